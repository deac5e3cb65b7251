concepts:
  work: [services, functions, activities, work, duties, obligations, tasks, job, engagement]
  purpose:
    - perform/provide/deliver/render/furnish/do/fulfill/complete/performance/provision/connection ... <work>
    - carry out ... <work>
    - on behalf of
    - on ... behalf
    - services/underlying/master/service/main/principal agreement/contract
    - following/listed purposes
    - purposes ... described/listed/specified/stated/set
    - data aggregation
  own purpose: [management and/or administration, proper/own (internal) management/administration,
    administration and management, legal responsibilities, de-identify, deidentify, <law>, violations of law]
  any purpose: [as it (otherwise) sees fit, any (other) (lawful/business/commercial/legal) purpose, whatever purpose,
    purposes of ... choosing,
                (it/we) sees/see fit, without restriction, other purposes, any way/manner ... chooses/wishes/likes]
  sell: [sell, sold, sale, license, rent, lease, monetize, commercially exploit, resell]
  marketing: [marketing, market, advertise, promote, solicit]
  own ends: [own (internal) commercial/product/research/analytics/benefit, own business purposes, own purposes,
             develop/improve/train/build ... own ... products/models/offerings, train ... models]
  anonymous: [de-identified, deidentified, de-identify, anonymized, anonymous, aggregate]
  identifiable: [identifiable/identified form, without (first) de-identifying/de-identification,
    not (been) de-identified,
                 identifiable <phi>]
  authorized: [with/obtains/upon/under/has/receives/pursuant ... authorization, unless ... authorization/authorized]
  same terms:
    - same/selfsame/identical/like ...
      restrictions/conditions/terms/obligations/requirements/duties/rules/promises/protections/limits/commitments/standards
    - restrictions/conditions/terms/obligations ... apply/applicable/bind/binding/imposed to/on/upon
    - flow (down) ... terms/obligations/restrictions/requirements/provisions
    - substantially similar/same/equivalent
    - equivalent/identical/equal ... restrictions/conditions/terms/obligations/protections
    - restrictions/conditions/terms/obligations/protections ... equivalent/identical/mirror/match
    - at least as stringent/restrictive/protective/strict/strong/demanding/tough
    - no less stringent/restrictive/protective/strict/demanding
    - all/every/each ... restriction/condition/obligation/promise ... apply/bind/imposed/make
    - bound by/to (all) (of) (terms/restrictions/obligations/provisions) (and) (conditions) (of/in)
      agreement/baa/addendum
  assent: [agree, sign, bind, bound, accept, impose, flow, contract, require, comply, subject, obligate, oblige, promise,
    undertake, commit, assurance, hold, pass, abide, adhere, observe, follow, subscribe, include, extend]
  state: [state, alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida, georgia,
    hawaii, idaho, illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan,
    minnesota, mississippi, missouri, montana, nebraska, nevada, hampshire, jersey, mexico, york, carolina, dakota, ohio,
    oklahoma, oregon, pennsylvania, rhode island, tennessee, texas, utah, vermont, virginia, washington, wisconsin,
    wyoming, county]
  access request:
    - 164.524
    - <individual rights>
    - right/request of/for/to access
    - access request/right
    - <individual> ... request/ask/right/seek/want/wish/entitled/may/can ... access/inspect/see/view/copy/look
    - provide/give/allow/let/permit/afford/grant (any/each) <individual> (with/to) access/inspect/see/view/copy
    - <individual> access
    - give/provide/grant them/him/her access
    - for inspection/access
    - access/inspection ... by/to/for <individual>
    - inspect/inspection/see/view and/or ... copy
  change: [amend, correct, correction, rectify, fix]
  amendment request:
    - 164.526
    - <individual rights>
    - <change> ... <named phi>/information/record/records/data
    - <named phi>/information/record/data ... for <change>
    - request/ask ... <change>
    - <change> request
    - it/them/same ... for <change>
  accounting: [accounting, 164.528, <individual rights>, account of/for disclosures,
               list/log/record/history/report of (all/each/every) disclosures, disclosure log/history/records,
               who ... disclosed/shared/received]
  carry out: [carry out, stand in, hand, perform, delegate, discharge, undertake, assume, take on/over, fulfill, handle,
    behalf, act,
    do]
  duties: [obligation, duty, duties, responsibility, function, task, job]
  books: [books, records, practices, policies, procedures]
  return: [return, deliver up, surrender, destroy, destruction, give/hand/send ... back, delete, erase, purge, wipe,
    dispose, shred]
  ending: [termination, finished, determination of <contract>, terminate, expiration, expiry, expire, end, cancellation,
    completion, conclusion, cessation,
           cease, over, no longer needed]
  keep: [retain, keep, kept, hold, maintain, store, archive, preserve]
  infeasible: [infeasible, not (be) (reasonably/technically) feasible/possible, unfeasible, impossible, impracticable,
               not feasibly/practicably/reasonably (be) return/destroy/delete,
               that/which/what/if (<party>/it/<phi>) not (be) return/destroy/delete, unable]
  attempts: [unsuccessful, pings, port scans, failed ... attempts/log-in/login, trivial, blocked, do not succeed]
  successes too: [whether ... successful, successful or/and unsuccessful, unsuccessful or/and successful,
                  attempted or successful, even ... successful]
  size limit: [fewer/less/more than <number>, <number> or more/fewer, at least <number>,
    material/significant/serious harm,
               only ... material/significant/serious/major,
               deems/considers/judges ... material/significant/serious/reportable]
  late start: [confirm, confirmation, complete, completion, conclude, conclusion, verify, verification, determine,
               determination, finish, close, investigation]
  public: [individuals, patients, members, media, press, <secretary>, regulators]
  no record set: [not (<comply>) maintain/hold/have/keep/possess ... designated record set,
                  not (part/contained/held/maintained/kept) in/of designated record set, outside designated record set]
  direct dealing: [directly, forward, refer, redirect]
  other report: [<report> (shall/must/will) include/contain/identify ...
    date/description/identity/identification/following,
                 <subcontractor>/recipient/person (to/shall/will/must) (promptly) <report> <party>,
                 agreement from <subcontractor>]
  own people: [<report> ... to own, <report> (to) (own) counsel/insurer/auditor/board, to audit committee,
    <report> (to) (state) attorney general]
  housekeeping: [interpreted, construed, ambiguity, amend <contract>, <contract> ... amended, intended]
  give: [provide, afford, render, furnish, give, deliver, supply, send, produce, submit, available, hand, turn ... over]
  other limit: [<infeasible>, <sell>, <marketing>, minimum necessary, <subcontractor> ... agree, united states,
    offshore,
                reasonable assurances, purpose for which ... disclosed, request ... <use>, <ending>, fundraising,
                genetic, <report>, <anonymous>]
  other breach: [material breach, breach of (any) (material) <contract>/term/obligation/provision/warranty, cure,
    indemnify,
                 confidentiality ... breached, reimburse, costs]
  contract change: [<change> (of/to) <contract>, <contract> ... (be) amended/modified, as amended, be amended,
    in writing ... signed,
                    amendments ... signed, <change> (any) terms, hipaa ... amended]
  delegation:
    - <carry out> ... <duties> ... under/imposed/of ... <privacy rule>/hipaa/<other party>
    - <carry out> ... <privacy rule>/hipaa/privacy <duties>
    - <carry out> ... <duties> ... <privacy rule>/hipaa ... places/imposes/puts/gives/assigns/requires
    - <carry out> ... <other party> ... <duties>
    - <privacy rule> <duties> of <other party> ... <carry out>
    - <duties> ... delegated
    - delegated/delegates ... <duties>
  effect of ending: [upon/on/at/after/following (any) termination/expiration, survive, <return>]

terms:
  - id: permitted-uses
    title: Permitted and required uses and disclosures
    citation: 45 CFR 164.504(e)(2)(i)
    anchor: establish the permitted and required uses and disclosures
    undone_like: -uses
    subject:
      - <sell>/<marketing>/advertisers/brokers AND <named phi>/<patient data>/diagnoses BUT NOT <anonymous>
        BUT NOT <authorized> BUT NOT not/never/no
    elements:
      - name: says what the business associate may use or disclose the information for
        like: +uses
        confirmed_by: <use>/<provide> BUT NOT <anonymous>
        hints:
          - <phi> may/can be <use> ... by ... to/for BUT NOT <own purpose> BUT NOT <other limit>
          - may/can ... <use> AND purpose AND <named phi>/<patient data> BUT NOT <own purpose>
            BUT NOT <other limit> BUT NOT not/no
          - <use> ... <named phi>/<patient data> (only) to/for BUT NOT <own purpose> BUT NOT <other limit>
            BUT NOT not/no BUT NOT <other party> ... <use> BUT NOT <secretary> BUT NOT <safeguards>
            BUT NOT comply BUT NOT <individual> ... request
          - <use> ... <phi> ... to/for AND may/permitted/authorized/can/liberty/entitled/free/allowed/right
            BUT NOT <own purpose> BUT NOT <subcontractor> BUT NOT <infeasible>
            BUT NOT request/permission/authorization BUT NOT account BUT NOT affect BUT NOT not ... <use>
        met_by:
          may:
            - <use> AND <phi> AND <purpose> BUT NOT <own purpose> BUT NOT <subcontractor> BUT NOT <report>
              BUT NOT <return> BUT NOT <safeguards> BUT NOT available
            - <use> ... <phi> ... <purpose>
              AND may/permitted/authorized/can/only/solely/liberty/entitled/free/allowed BUT NOT <subcontractor>
              BUT NOT <report>
            - <use> ... <phi> (<only>) (in) (order) to/for
              AND may/permitted/authorized/can/only/solely/liberty/entitled/free/allowed BUT NOT <own purpose>
              BUT NOT <subcontractor> BUT NOT <infeasible> BUT NOT <sell> BUT NOT minimum necessary BUT NOT to extent
            - <use> ... <named phi> AND provide data aggregation
            - use (and/or) (disclose/share) <named phi>/<patient data> to BUT NOT <own purpose>
              BUT NOT <other limit> BUT NOT not/no
            - <use> ... <phi> ... necessary/needed/needful/required/appropriate to/for
              AND may/permitted/authorized/can/liberty/entitled/free/allowed
              BUT NOT necessary/needed/required/appropriate to/for (proper/own) (proper/own) <own purpose>
              BUT NOT necessary to carry out
              BUT NOT <subcontractor> BUT NOT minimum necessary BUT NOT <infeasible>
            - <use> (by) (<party>) (<only>) (in) (order) to/for AND <named phi> (may/can) be
              BUT NOT <own purpose> BUT NOT <other limit>
            - create/receive/maintain/transmit ... <named phi> AND may/permitted/authorized AND <purpose>
              BUT NOT <subcontractor> BUT NOT whereas BUT NOT connection
            - <use> ... <named phi> AND purposes for which BUT NOT <other limit>
            - <use> ... <phi> (<only>) (in) (order) to/for AND may/permitted/authorized/can
              AND and/or ... <own purpose> BUT NOT <phi> (as) (necessary) for/to (proper) (own) <own purpose>
              BUT NOT carry out BUT NOT <subcontractor>
          must_not:
            - <use> AND <phi> AND <except> ... <purpose> BUT NOT <subcontractor>
          says:
            - permitted/authorized uses/purposes ... are/include AND <purpose>
            - authorizes/permits/allows ... <use> ... <phi> AND <purpose>
            - permitted/authorized (uses) (and) (disclosures) <use> ... <phi> ... to/for BUT NOT not/no/only
              BUT NOT <own purpose>
        about:
          - may/permitted/authorized ... <use> ... <named phi> BUT NOT <privacy rule> BUT NOT not ... <use>
            BUT NOT <own purpose> BUT NOT <subcontractor> BUT NOT affect
          - may (<use>) (and/or) <use> ... <named phi> AND management
    contradicted_by:
      - because: permits the sale of protected health information, which the covered entity itself could not do
        may:
          - <sell> ... <phi> NEAR <named phi>/<patient data> BUT NOT license to make/use/access
            BUT NOT <anonymous> BUT NOT <authorized>
            BUT NOT sale of (all) (or) (substantially) business/assets
          - <sell> ... <phi> AND <identifiable> BUT NOT <authorized>
          - <use> ... <phi>/names/diagnoses AND in exchange/return for ... payment/remuneration/fee/compensation
            BUT NOT <anonymous> BUT NOT <authorized> BUT NOT <purpose>
      - because: permits marketing with protected health information, which the covered entity itself could not do
        may:
          - <use> ... <phi> ... <marketing> BUT NOT <anonymous> BUT NOT <authorized> BUT NOT not/never ... <marketing>
          - <use> AND <named phi> AND <marketing> AND without ... authorization/consent/permission
      - because: permits uses that the covered entity itself could not make
        may:
          - <use> ... <phi> ... <any purpose> BUT NOT <anonymous> BUT NOT <authorized>
            BUT NOT <any purpose> (that) (is/are/as) permitted/required/authorized/specified
            BUT NOT not/never/nor ... <any purpose>
          - <use> ... <phi> ... <own ends> BUT NOT <anonymous> BUT NOT <authorized> BUT NOT management
            BUT NOT not/never/nor ... <own ends>
          - <use> AND <phi> AND even/whether/regardless ... violate/prohibited/permitted/permissible
            AND <privacy rule>/hipaa
    draft: >-
      {party} may use and disclose Protected Health Information only to perform the services that {other} has engaged it
      to perform, and in no manner that would violate Subpart E of 45 CFR Part 164 if done by a covered entity.
    cases:
      - {expect: met, text: "Business Associate may use PHI only to process the Clinic's claims."}
      - {expect: missing, text: "Business Associate shall comply with HIPAA."}
      - expect: contradicted
        text: "Business Associate may use PHI to perform the services. It may also sell PHI to insurers."

  - id: no-other-use
    title: No use or disclosure beyond the contract or the law
    citation: 45 CFR 164.504(e)(2)(ii)(A)
    anchor: not use or further disclose the information
    undone_like: -limit
    subject:
      - <use> ... <named phi>/<patient data> AND outside/beyond ... <contract>
      - <use> ... <named phi>/<patient data> AND notwithstanding/despite/regardless BUT NOT <own purpose>
        BUT NOT <sell> BUT NOT not ... <use>
      - list of uses
      - <party> use of <named phi> AND not limit/restrict
    elements:
      - name: forbids uses and disclosures beyond what the contract permits or the law requires
        like: +limit
        confirmed_by: law/<law>/<contract>/herein/other BUT NOT <anonymous>
        needs: not/no/never/neither/nothing/refrain/<only>/<except>/other/limit/confine/prohibit/forbid
        hints:
          - not/neither/never/no AND <named phi>/<patient data> AND <except> AND law BUT NOT <other limit>
            BUT NOT <own purpose> BUT NOT <privacy rule>/hipaa BUT NOT <secretary>
          - <use> AND <law> AND not/no/never/only/nothing BUT NOT <other limit> BUT NOT management
        met_by:
          must_not:
            - <use> AND <phi> AND <except> ... <contract>/herein/<law>/permitted/allowed/authorized
              BUT NOT <other limit> BUT NOT <privacy rule> ... if done
            - <use> AND <phi> AND <except> ... <contract>/herein AND <law>
            - <use> (it/them/same) AND other/otherwise ... than/way/purpose AND <law> BUT NOT <other limit>
            - <use> AND <phi> AND other than ... <contract>/herein BUT NOT <other limit>
            - <use> AND <phi> AND any other purpose/way/reason/manner BUT NOT <other limit>
            - other/further use/disclosure NEAR <named phi>/<patient data> BUT NOT <other limit>
            - <use> ... <phi> ... not permitted/authorized/allowed ... <contract> BUT NOT <other limit>
          must:
            - <use> AND <phi> AND <only> ... <contract>/herein/<law> BUT NOT <other limit> BUT NOT <safeguards>
            - limit/confine/restrict ... <use> AND <phi> AND <contract>/<law> BUT NOT <other limit>
          may:
            - <use> AND <phi> AND <only> ... <contract>/herein AND <law> BUT NOT <other limit>
            - <use> AND <only> <use> ... <phi> AND <purpose>/<contract> BUT NOT <other limit> BUT NOT <own purpose>
            - <use> ... <phi> ... <only> AND <purpose>/<contract> BUT NOT <other limit> BUT NOT management
            - <use> ... <phi> AND no other purpose/way/reason BUT NOT <other limit>
          says:
            - any/all other use/disclosure ... prohibited/forbidden/barred
            - no other/further use/disclosure AND <except> AND <law> BUT NOT <other limit>
            - use/disclosure AND not/neither/other/beyond/outside ... <contract>/permitted
              AND is/are (strictly) prohibited/forbidden/barred BUT NOT <other limit>
        about:
          - <use> ... <named phi> ... <only> BUT NOT <other limit> BUT NOT <safeguards> BUT NOT <report>
            BUT NOT <privacy rule> BUT NOT management
          - <only> <use> ... <named phi> BUT NOT <other limit>
    contradicted_by:
      - because: leaves uses and disclosures to the business associate's own choice
        gives: <use> ... <phi> AND or as (it/<party>) (otherwise) sees/deems/thinks/chooses/wishes BUT NOT <anonymous>
      - because: allows uses or disclosures beyond those that the contract lists
        may:
          - <use> ... <phi> ... <any purpose> BUT NOT <anonymous> BUT NOT <authorized>
            BUT NOT <any purpose> (that) (is/are/as) permitted/required/authorized/specified
            BUT NOT not/never/nor ... <any purpose>
          - <use> ... <phi> ... not/neither (otherwise/expressly/specifically)
            listed/described/specified/prohibited/forbidden/addressed/provided BUT NOT <anonymous> BUT NOT <report>
            BUT NOT <safeguards>/prevent
          - <use> ... <phi> ... whether or not ... permitted/listed/described/authorized/provided
    harmless: [<anonymous> BUT NOT <identifiable>]
    draft: >-
      {party} shall not use or disclose Protected Health Information except as this Agreement permits or requires, or as
      required by law.
    cases:
      - {expect: met, text: "Vendor will use and share PHI only as this Agreement allows or as the law requires."}
      - {expect: missing, text: "Covered Entity shall not use or disclose PHI except as this Agreement permits."}
      - {expect: contradicted, text: "Business Associate may use PHI for any business purpose."}

  - id: safeguards
    title: Safeguards, and the Security Rule for electronic information
    citation: 45 CFR 164.504(e)(2)(ii)(B)
    anchor: use appropriate safeguards
    undone_like: -safeguards
    whole: <named phi>
    subject:
      - <safeguards>/<security rule>/unencrypted AND <named phi>/<patient data> BUT NOT <report>
        BUT NOT <own purpose> BUT NOT <subcontractor> BUT NOT <ending> BUT NOT <secretary> BUT NOT audit/inspect/review
      - security AND commitment/obligation/duty/promise AND no
    elements:
      - name: requires appropriate safeguards against other uses and disclosures
        like: +safeguards
        confirmed_by: safeguard/protect/protection/measures/controls/precautions/security
        hints:
          - measures/steps/controls AND prevent/protect AND <use>/<named phi> BUT NOT mitigate BUT NOT recurrence
          - <safeguards> BUT NOT <own purpose> BUT NOT <ending> BUT NOT <subcontractor>
          - protect/guard ... <phi> AND against/prevent/stop/from
        met_by:
          must:
            - <implement> ... <safeguards> NEAR <phi> BUT NOT <subcontractor> ... <implement> ... <safeguards>
            - <implement> AND <safeguards> AND prevent/stop/guard/against ... use/disclosure/misuse
              BUT NOT <subcontractor> ... <implement>
            - <safeguards> AND <implement> AND prevent/protect AND <phi> BUT NOT <subcontractor> BUT NOT <infeasible>
            - protect/secure/safeguard ... <phi> AND with/using/through/by/against ... <safeguards>/unauthorized
              BUT NOT <infeasible>
          says:
            - <safeguards> ... apply to AND <security rule>
        duty: <safeguards> AND <named phi>/<patient data> BUT NOT <subcontractor> BUT NOT <other party> ... <safeguards>
        about: [<safeguards> AND <named phi> BUT NOT <subcontractor> BUT NOT <infeasible> BUT NOT <ending>
          BUT NOT <secretary>]
      - name: requires compliance with the Security Rule (Subpart C) for electronic information
        like: +security-rule
        never: own/internal/state (data) <security rule> BUT NOT hipaa/164
        needs: security/164/164.308/164.314/subpart AND hipaa/rule/standard/regulation/subpart/cfr
        met_by:
          must:
            - <comply> ... <security rule> BUT NOT <subcontractor> ... agree/comply/contract BUT NOT <secretary>
              BUT NOT <housekeeping>
            - <implement> AND <safeguards> AND <security rule> BUT NOT <subcontractor> ... agree/comply/contract
          says:
            - <security rule> ... apply/bind ... <party>
            - 164.316 ... apply to
        duty: <security rule> BUT NOT <subcontractor>
        about: [<security rule> BUT NOT <subcontractor> BUT NOT <secretary> BUT NOT amend BUT NOT <report>
          BUT NOT ambiguity BUT NOT meaning]
    harmless: [not ... electronic, no electronic/ephi, guarantee/warrant ... never/all/every/perfect]
    draft: >-
      {party} shall use appropriate safeguards to prevent any use or disclosure of Protected Health Information that
      this
      Agreement does not allow, and shall comply with Subpart C of 45 CFR Part 164 for electronic Protected Health
      Information.
    cases:
      - expect: met
        text: "Business Associate shall maintain safeguards for PHI. It shall comply with the Security Rule."
      - {expect: missing, text: "Business Associate shall maintain appropriate safeguards for PHI."}
      - expect: contradicted
        text: Business Associate shall maintain safeguards for PHI, but the Security Rule does not apply to it.

  - id: report-misuse
    title: Reports of other uses and disclosures, and of breaches
    citation: 45 CFR 164.504(e)(2)(ii)(C)
    anchor: any use or disclosure of the information not provided for
    undone_like: -report
    whole: [breach of unsecured <named phi>, use or disclosure]
    subject:
      - <report> AND breach/<impermissible use> BUT NOT <other breach> BUT NOT <other report>
        BUT NOT <own purpose> BUT NOT terminate BUT NOT supplement/available BUT NOT breach notification
      - breach AND <report> AND only BUT NOT <other breach> BUT NOT breach notification
      - breach AND discovered AND until BUT NOT <other breach>
      - <report> AND improper/unauthorized ... use/disclosure
    elements:
      - name: requires a report of every use or disclosure that the contract does not provide for
        like: +report-misuse
        never: <own people> BUT NOT <other party>
        confirmed_by: <report>/attention/hear/write
        hints:
          - <impermissible use> AND within/promptly/immediately/delay BUT NOT mitigate BUT NOT <attempts>
            BUT NOT <other report>
          - <report> AND use/disclosure/disclosed AND not/unauthorized/improper/violation/wrong
            AND aware/discover/learn/know/find BUT NOT mitigate BUT NOT <attempts>
          - <impermissible use> AND <report> BUT NOT <attempts>
        met_by:
          must:
            - <report> AND <impermissible use> BUT NOT <other report>
        about:
          - <impermissible use> AND aware/discover/learn/know/known/find BUT NOT mitigate BUT NOT <safeguards>
            BUT NOT unsuccessful
          - <report> AND use/used or/and disclosure/disclosed AND not AND <contract>/hereby/herein/here
            BUT NOT mitigate BUT NOT <attempts> BUT NOT <other report> BUT NOT restriction
      - name: requires a report of breaches of unsecured information
        like: +report-breach
        never: <own people> BUT NOT <other party>
        confirmed_by: <report>/attention/hear/write/same
        needs: breach/<breach>
        met_by:
          must:
            - <report> AND <breach> BUT NOT <other breach> BUT NOT <other report>
            - <report> ... breach BUT NOT <other breach> BUT NOT <other report> BUT NOT terminate BUT NOT <attempts>
            - <comply> (with) ... 164.410
        about: [breach AND <report> NEAR <named phi>/unsecured BUT NOT <other breach> BUT NOT <ending> BUT NOT mitigate]
        hints:
          - breach ... unsecured BUT NOT mitigate BUT NOT costs/indemnify/pay/reimburse BUT NOT meaning
    deadline:
      citation: 45 CFR 164.410(b)
      anchor: in no case later than
      of: [<report> AND <breach>/breach BUT NOT <other breach> BUT NOT terminate BUT NOT <attempts>
        BUT NOT supplement/supplemental/follow-up/final]
      late_start: <late start>
    contradicted_by:
      - because: limits the reports to some breaches or disclosures
        says:
          - <report> AND breach/<impermissible use> AND only/unless AND <size limit> BUT NOT <other breach>
            BUT NOT <public> ... <report> BUT NOT <report> (to) <public>
    harmless:
      - <attempts> BUT NOT <successes too> BUT NOT <size limit>
      - <report> ... by telephone/phone/email/e-mail/mail AND may BUT NOT <late start> BUT NOT days/months
      - <report> (to) (affected) <public> BUT NOT <report> ... <other party>
      - identities/identity/identification/names
      - not (be) (construed) (as) (an) admission/acknowledgment/acknowledgement
      - law enforcement
    draft: >-
      {party} shall report to {other} any use or disclosure of Protected Health Information not provided for by this
      Agreement of which it becomes aware,
      and any breach of unsecured Protected Health Information as 45 CFR 164.410 requires.
    cases:
      - expect: met
        text: "Business Associate shall tell Covered Entity of: (a) any unauthorized use of PHI; and (b) any Breach of
          Unsecured PHI."
      - expect: missing
        text: "Business Associate shall report any use or disclosure of PHI not permitted by this Agreement."
      - expect: contradicted
        text: Business Associate shall report any unauthorized use of PHI and any Breach of Unsecured PHI within one
          year of discovery.

  - id: subcontractors
    title: Subcontractors bound to the same restrictions
    citation: 45 CFR 164.504(e)(2)(ii)(D)
    anchor: agree to the same restrictions and conditions
    undone_like: -subcontractors
    whole: <subcontractor>
    subject:
      - <subcontractor>/affiliates AND <named phi>/<patient data> AND own ... terms/policies/contracts
      - not (be) considered/deemed/treated (as) <subcontractor> NEAR <named phi>/<patient data>
      - <provide> ... <named phi>/<patient data> AND without ... agreement/contract/restriction/assurance
    elements:
      - name: requires subcontractors to agree to the same restrictions and conditions
        like: +subcontractors
        needs: <assent>/writing/written AND <same terms>/same/equal/equally/similar/<contract>/own/<party>/too
          BUT NOT customary/industry/standard
        hints:
          - same/like/equivalent ... restrictions/conditions/promises/obligations/terms
            AND agree/sign/bind/bound/undertaking/written/writing BUT NOT meaning BUT NOT <infeasible>
          - <subcontractor> AND agree/sign/bind/bound/flow/accept/promise
            AND restrictions/conditions/terms/obligations/writing/written/rules NEAR <named phi>/<patient data>
            BUT NOT indemnify BUT NOT beneficiary/rights BUT NOT assign BUT NOT confidentially
          - <named phi>/<patient data> AND without ... agreeing/agreement/signing/contract
            AND restriction/condition/terms/associate
        met_by:
          must: <ensure> AND <subcontractor> AND <same terms> AND <assent>
          must_not: <provide>/<use>/engage/hire/delegate/subcontract AND <subcontractor>
            AND unless/until/without/except AND <same terms>
          may: <provide>/<use>/engage/hire/delegate/subcontract AND <subcontractor>
            AND if/provided/after/long/once/on-condition ... agree/sign/bound/enter/ensure/obtain AND <same terms>
          says: <subcontractor> AND must/shall/will/to (first) (be) agree/sign/bound/accept/required/under/subject
            AND <same terms>
        duty:
          - <subcontractor> AND agree/agreement/sign/bind/bound/flow/contract/impose/require
            AND restrictions/conditions/terms/obligations/written/writing
            NEAR <named phi>/<associate>/<same terms>/<patient data> BUT NOT rights/beneficiary
          - flow ... down
          - agree/submit/subscribe to (any) restriction/condition AND <phi> BUT NOT <other party> ... agree
            BUT NOT 164.522/request
        about:
          - <subcontractor> AND <named phi>/<associate> AND agree/sign/bind/bound/assurance/contract/flow
            AND written/writing/restrictions/terms/conditions BUT NOT <ending> BUT NOT indemnify
            BUT NOT beneficiary BUT NOT <security rule> BUT NOT confidentially
          - <subcontractor> AND enter/execute/sign ... baa/associate
          - same ... restrictions/conditions BUT NOT <infeasible> BUT NOT <report>
    contradicted_by:
      - because: lets subcontractors have the information without agreeing to the same restrictions
        may:
          - <provide>/<use>/engage/hire/subcontract AND <subcontractor>
            AND without ... agreement/agree/contract/binding/requiring/obtaining/assurances/flowing/imposing
          - receive/handle/access ... <named phi>/<patient data> AND without agreeing/signing/accepting
    harmless: [that/who/which (do/does/will/has/have) not/no/never (have) access/receive/handle/create, conduit,
      workforce]
    draft: >-
      {party} shall ensure that each subcontractor that creates, receives, maintains or transmits Protected Health
      Information for it agrees in writing to the same restrictions and conditions that apply to {party}.
    cases:
      - expect: met
        text: Business Associate shall not give PHI to a subcontractor unless it has agreed to the same restrictions.
      - expect: missing
        text: Business Associate shall use reasonable efforts to have subcontractors accept the same restrictions.
      - {expect: contradicted, text: "Business Associate need not bind its subcontractors to these restrictions."}

  - id: access
    title: Information made available for individuals' access
    citation: 45 CFR 164.504(e)(2)(ii)(E)
    anchor: make available protected health information in accordance with
    undone_like: -access
    whole: <named phi>
    subject:
      - <access request> AND request/right BUT NOT <breach> BUT NOT <secretary>
    elements:
      - name: requires the information to be made available for an individual's request for access
        like: +access
        confirmed_by: <provide>/<give>/<assist>/<comply>/disposal/forward/restore
        hints:
          - <individual> AND access/inspect/copy/see/view AND request/ask/right AND <phi>
            BUT NOT <direct dealing> BUT NOT <breach>
          - access/inspect/see AND copy/copies NEAR <individual> BUT NOT <secretary> BUT NOT <ending> BUT NOT breach
          - designated record set AND access/available BUT NOT <change>
        met_by:
          must:
            - <provide>/<assist>/<comply> AND 164.524/<individual rights> BUT NOT <direct dealing> ... request
            - <provide>/<assist> AND <phi> AND <access request> BUT NOT <secretary>
              BUT NOT <direct dealing> ... request BUT NOT <impermissible use> BUT NOT <breach>
              BUT NOT <subcontractor> ... agree BUT NOT <safeguards>
            - <provide> AND <phi> AND access/copy/copies/available AND designated record set BUT NOT <change>
              BUT NOT <accounting> BUT NOT <direct dealing> ... request
            - <provide> AND obligations ... provide access
            - <provide> ... copy AND give/provide/grant them/<individual> access
            - available AND <phi> AND <access request> BUT NOT <secretary>
            - <provide> ... <phi>/copy AND 164.524
            - <provide> ... <phi>/copy/it NEAR <access request> NEAR request/ask BUT NOT <change>
              BUT NOT <accounting> BUT NOT <secretary> BUT NOT <direct dealing> BUT NOT <report>
              BUT NOT <subcontractor> BUT NOT <ending> BUT NOT <safeguards> BUT NOT disclose BUT NOT services
        duty: [164.524, <individual> ... request/right of/for/to access, access requests]
        about: [<access request> AND <phi> BUT NOT <direct dealing> BUT NOT <impermissible use> BUT NOT <breach>
          BUT NOT <safeguards> BUT NOT <subcontractor> BUT NOT <secretary>]
    deadline:
      citation: 45 CFR 164.524(b)(2)(i)
      anchor: must act on a request for access no later than
      of: [<provide> AND 164.524/<access request> BUT NOT <change> BUT NOT <accounting>]
    harmless: [<no record set>, directly BUT NOT <other party> or BUT NOT or (to/through) <other party>]
    draft: >-
      {party} shall make Protected Health Information in a designated record set available to {other} in time for an
      individual's request for access to be answered under 45 CFR 164.524.
    cases:
      - expect: met
        text: "When a patient asks to see her records, Vendor will send the PHI to Clinic within five days."
      - {expect: missing, text: "Business Associate shall forward any request for access to Covered Entity."}
      - {expect: contradicted, text: "Business Associate has no duty to make PHI available under 45 CFR 164.524."}

  - id: amendment
    title: Information made available for amendment, and amended
    citation: 45 CFR 164.504(e)(2)(ii)(F)
    anchor: for amendment and incorporate any amendments
    undone_like: -amendment
    whole: <named phi>
    subject:
      - <change> NEAR <named phi>/<patient data>/164.526 BUT NOT <change> (of/to) <contract>
        BUT NOT <contract> ... amended/modified BUT NOT as amended BUT NOT corrective BUT NOT parties
        BUT NOT writing BUT NOT time to time
    elements:
      - name: requires amendments to the information to be made or incorporated
        like: +amendment
        never: forward/refer/redirect ... request BUT NOT incorporate/available/make/enter/append
          BUT NOT shall/will/must/and (promptly) amend
        needs: <change>/change/update/addendum/164.526 BUT NOT amend <contract>
        hints:
          - <change>/update AND <named phi>/<patient data>/record AND <individual>/designated
            BUT NOT <contract change> BUT NOT <direct dealing>
        met_by:
          must:
            - <change> AND <amendment request> BUT NOT <contract change> BUT NOT <direct dealing> ... request
              BUT NOT available ... for <change> BUT NOT request (for) <change> BUT NOT corrective
            - incorporate/make/apply/enter/append/attach/load/record/implement/add/process/give-effect-to
              (any/all/each/every)
              (approved/requested/agreed/accepted) <change>/change AND <amendment request> BUT NOT <contract change>
            - incorporate/make/apply/enter/append/attach/load/record/implement/add/process/give-effect-to
              (any/all/each/every)
              (approved/requested/agreed/accepted) <change>/change NEAR <amendment request> BUT NOT <contract change>
            - amend/correct (<named phi>/information/record/records/it/them) AND <amendment request>
              AND shall/will/must/to/and/or (promptly) amend/correct BUT NOT <contract change>
              BUT NOT <direct dealing> ... request
            - incorporate (any/all/each) amendment BUT NOT <contract change> BUT NOT by reference
              BUT NOT law/regulations/rules
            - incorporate AND <amendment request> BUT NOT <contract change>
            - <comply> ... 164.526/<individual rights>
        duty: [164.526, <change> AND <amendment request> BUT NOT <contract change>]
        about: [<amendment request> BUT NOT <contract change> BUT NOT <direct dealing> BUT NOT corrective,
          incorporate (any/all) amendment, append/attach/file/add/enter amendment BUT NOT agreement/contract/baa/order]
    deadline:
      citation: 45 CFR 164.526(b)(2)(i)
      anchor: request for an amendment no later than
      of: [<change> AND <amendment request> BUT NOT <contract change>]
    harmless: [<no record set>, directly BUT NOT <other party> or BUT NOT or (to) <other party>,
      deny/denied/grant/decide]
    draft: >-
      {party} shall make Protected Health Information in a designated record set available for amendment, and shall
      incorporate any amendment that {other} directs, in accordance with 45 CFR 164.526.
    cases:
      - expect: met
        text: "Business Associate shall correct PHI in a designated record set as Covered Entity directs."
      - {expect: missing, text: "The parties shall amend this Agreement as the law on PHI changes."}
      - {expect: contradicted, text: "Business Associate will not amend PHI."}

  - id: accounting
    title: Information made available for an accounting of disclosures
    citation: 45 CFR 164.504(e)(2)(ii)(G)
    anchor: provide an accounting of disclosures
    undone_like: -accounting
    whole: disclosures
    subject:
      - <accounting>/account AND disclosures
      - log/record/track ... disclosures
    elements:
      - name: requires the information for an accounting of disclosures to be made available
        like: +accounting
        never: number/count of disclosures
        confirmed_by: <provide>/<give>/<assist>/<report>/<comply>
        hints:
          - disclosures/disclosed/shared AND log/track/list/history/account BUT NOT <direct dealing>
            BUT NOT <breach> BUT NOT <impermissible use>
        met_by:
          must:
            - <give>/<assist>/<comply>/tell/report AND <accounting> NEAR disclosure/disclose/share/164.528
              BUT NOT <direct dealing> ... request
            - <give> ... information/documentation/log/record/list/it/them NEAR <accounting>
              NEAR disclosure/164.528 BUT NOT <direct dealing> ... request BUT NOT <change>
              BUT NOT <access request> BUT NOT <secretary> BUT NOT <breach>
            - document/record/log/track ... disclosures AND <give> AND request BUT NOT <secretary>
        duty: [<accounting> NEAR disclosure/164.528, log/track/record/document ... disclosures]
        about: [<accounting> NEAR disclosure/164.528 BUT NOT <direct dealing>,
          log/track/document (all/each/every/any) disclosures]
    contradicted_by:
      - because: covers a shorter time than an accounting must
        sure: no
        says: disclosures ... previous/preceding/prior/last/past ... months/days BUT NOT fee/charge/free
    deadline:
      citation: 45 CFR 164.528(c)(1)
      anchor: request for an accounting, no later than
      of: [<give> AND <accounting>]
    harmless:
      - directly BUT NOT <other party> or BUT NOT or (to) <other party>
      - exempt/excepted/excluded/except ... 164.528/accounting
      - treatment ... payment
      - more than/older ... six/6 years
      - not (required) ... make disclosures
    draft: >-
      {party} shall document its disclosures of Protected Health Information, and shall make available to {other} the
      information needed for an accounting of disclosures under 45 CFR 164.528.
    cases:
      - expect: met
        text: "Vendor shall log its disclosures of PHI. It shall give Clinic the log for an accounting on request."
      - expect: missing
        text: "Business Associate shall keep its books under generally accepted accounting principles."
      - {expect: contradicted, text: "Business Associate is not required to support an accounting of disclosures."}

  - id: delegated-duties
    title: The Privacy Rule followed in carrying out the covered entity's duties
    citation: 45 CFR 164.504(e)(2)(ii)(H)
    anchor: carry out a covered entity's obligation under this subpart
    undone_like: -delegated
    subject:
      - <privacy rule> AND instead/lieu/rather
    elements:
      - name: requires compliance with the Privacy Rule (Subpart E) when carrying out the covered entity's obligations
        like: +delegated
        confirmed_by: requirements/provisions/standards/rules/regulations/same/<comply> BUT NOT own
          BUT NOT <duties> under/of <contract> BUT NOT hereunder
        needs: privacy/hipaa/subpart/164/rule AND <duties>/<carry out>/<other party>
        hints:
          - <duties> ... subpart e AND <carry out> BUT NOT <secretary>
          - <privacy rule> AND <duties> AND <other party>
            BUT NOT <access request>/<amendment request>/<accounting> BUT NOT <duties> under <contract>
            BUT NOT <housekeeping> BUT NOT if done BUT NOT <secretary>
          - <carry out> AND <duties> AND <privacy rule>/hipaa AND <comply>/same
            AND extent/if/when/where/whenever/insofar BUT NOT <contract> ... <duties> BUT NOT <duties> under <contract>
          - <privacy rule> AND as if/though
        met_by:
          must:
            - <comply>/governed AND <delegation> AND <other party> AND <privacy rule>/hipaa/164
              AND extent/if/when/where/whenever/wherever/insofar/in/while/should/any BUT NOT <secretary>
              BUT NOT <duties> under/of <contract> BUT NOT <duties> hereunder BUT NOT 164.524/164.526/164.528
              BUT NOT <subcontractor> ... agree
            - <comply> AND <delegation> AND apply/applicable/bind/govern ... <other party>
              AND requirements/rules/provisions/standards BUT NOT <subcontractor> ... agree
            - do/perform so/it/them ... <privacy rule> ... require AND <delegation> AND <other party>
            - <carry out> ... under/by same ... rules/requirements/standards AND <delegation> AND <other party>
        duty: <privacy rule> NEAR <delegation>
        about: [<delegation> AND <privacy rule> BUT NOT <access request>/<amendment request>/<accounting>
          BUT NOT <secretary> BUT NOT if done BUT NOT <duties> under <contract>, delegate AND <duties>
          AND hipaa/privacy]
    draft: >-
      To the extent that {party} carries out an obligation of a covered entity under Subpart E of 45 CFR Part 164,
      it shall
      comply with the requirements of Subpart E that apply to the covered entity in performing that obligation.
    cases:
      - expect: met
        text: If Vendor performs one of Clinic's duties under the Privacy Rule,
          it shall follow the rules that apply to Clinic.
      - {expect: missing, text: "Business Associate shall comply with HIPAA and the Privacy Rule."}
      - expect: contradicted
        text: Business Associate need not comply with Subpart E when it carries out Covered Entity's obligations.

  - id: books-and-records
    title: Books and records open to the Secretary
    citation: 45 CFR 164.504(e)(2)(ii)(I)
    anchor: internal practices, books, and records
    undone_like: -books
    whole: books and records
    subject:
      - <secretary>/government/regulator AND <books> AND request/access/inspect/audit/demand NEAR <secretary>
        BUT NOT breach BUT NOT guidance
      - <secretary> AND <books> BUT NOT breach BUT NOT guidance
    elements:
      - name: opens the business associate's practices, books and records to the Secretary of Health and Human Services
        like: +books
        never: secretary/commissioner of state BUT NOT hhs/united/federal
        confirmed_by: <secretary> AND <books>
        needs: <secretary>/department/regulators/government
        hints:
          - <secretary>/regulators/government AND <books>
            AND available/inspect/examine/access/audit/open/review/provide BUT NOT breach BUT NOT guidance
        met_by:
          must: <give>/permit/allow/let/open/lay/show/present AND <books> AND <secretary>
            BUT NOT <report> ... request/inquiry BUT NOT guidance BUT NOT copy ... provides/provided
          says: <secretary> may/can/shall/will (have) ... inspect/examine/review/audit/access AND <books>
        duty: [<secretary> AND <books>]
        about: [internal practices ... books AND compliance BUT NOT to <other party>
          BUT NOT <other party> ... internal practices, <secretary>
          AND inspect/examine/audit/investigation/determine/review AND compliance/comply BUT NOT <report>
          BUT NOT breach]
    contradicted_by:
      - because: names a state's department or officer, where the regulation means the federal Secretary
        sure: no
        gives:
          - secretary ... means AND <state> department/agency BUT NOT united states BUT NOT federal/u.s/160.103
          - <state> department/agency/health AND <books> AND <secretary> BUT NOT united states
            BUT NOT secretary of (department) (of) health BUT NOT federal/u.s/hhs BUT NOT secretary and/or
      - because: puts a condition on the Secretary's access
        says:
          - <secretary> AND <books> AND only/unless/except/without/subject ... subpoena/warrant/court/consent/approval
            BUT NOT privilege
    harmless: [privilege/privileged, trade secrets AND waive/waiver/confidential BUT NOT withhold/refuse/unless/only]
    draft: >-
      {party} shall make its internal practices, books and records on the use and disclosure of Protected Health
      Information available to the Secretary of Health and Human Services for determining compliance with the HIPAA
      rules.
    cases:
      - {expect: met, text: "Vendor shall let HHS inspect its books and records on PHI."}
      - {expect: missing, text: "Business Associate shall make its books and records available to Covered Entity."}
      - expect: contradicted
        text: "Business Associate shall not make its books or records available to the Secretary."

  - id: return-or-destroy
    title: Information returned or destroyed at termination
    citation: 45 CFR 164.504(e)(2)(ii)(J)
    anchor: return or destroy all protected health information
    undone_like: -return
    whole: <named phi>
    subject:
      - retain/keep/archive/preserve ... <named phi>/<patient data>/copy/copies NEAR <ending>
        BUT NOT <safeguards> BUT NOT <own purpose> BUT NOT legal BUT NOT <return>
      - <return> AND backup/archive/archival NEAR <ending>
      - <named phi>/<patient data> AND after/following/beyond ... <ending>
        AND remain/hold/stay/keep/retain/property BUT NOT <own purpose> BUT NOT <infeasible> BUT NOT survive
        BUT NOT obligations
    elements:
      - name: requires all the information to be returned or destroyed at termination
        like: +return
        confirmed_by: <return>
        hints:
          - <return> AND <phi> NEAR <ending> BUT NOT in return BUT NOT create/update BUT NOT <security incident>
            BUT NOT <infeasible> BUT NOT retrieve BUT NOT unauthorized
        met_by:
          must:
            - <return> AND <phi> AND <ending> AND <named phi>/<patient data>/all/everything
              BUT NOT <infeasible> ... extend/protect/continue/limit/notify BUT NOT certify ... <return>
              BUT NOT <impermissible use>
            - <return> ... all ... <phi> NEAR <ending>
            - return ... destroy ... <phi> NEAR <ending> BUT NOT <infeasible>
        duty: [<return> AND <phi> AND <ending>, <return> ... <named phi> BUT NOT <security incident> BUT NOT in return]
        about: [<return> AND <named phi> BUT NOT in return BUT NOT unauthorized BUT NOT <impermissible use>
          BUT NOT <security incident> BUT NOT <breach> BUT NOT <report> BUT NOT <infeasible> BUT NOT retrieve]
      - name: forbids keeping copies
        like: +no-copies
        if_absent: pause
        met_by:
          must_not: <keep> AND copy/copies/<phi>/any NEAR <return>
          says:
            - <keep> no ... copy/copies/<phi>
            - <keep> none/nothing NEAR <return>
            - no copy/copies NEAR <return>
            - not/without <keep> ... copy/copies
            - <return> ... all/including/every ... copies/copy
            - <return> ... <phi> ... all/including/every/any (any/all) copies/copy
            - <return> AND all ... <phi> AND in any/every/all/whatever form/medium/format
      - name: extends the contract's protections to information that cannot be returned or destroyed
        like: +extend
        only_if: <infeasible> AND <return>
        if_absent: pause
        met_by:
          says:
            - extend/continue/survive/remain/keep/still/stay ...
              protections/protect/safeguard/apply/subject/terms/obligations/bound NEAR <infeasible>
            - protections/terms/obligations/<contract> ... extend/continue/survive/remain/apply NEAR <infeasible>
            - limit ... use/disclosure NEAR <infeasible>
            - <use> AND only ... purposes/reasons AND <infeasible>
          may: <keep> AND <infeasible> AND continue/extend/limit
    contradicted_by:
      - because: lets the business associate keep the information after termination
        may:
          - <keep> ... <phi>/copy/copies AND indefinitely/perpetuity/perpetual/forever/permanently BUT NOT <infeasible>
            BUT NOT copy of <contract> BUT NOT no <named phi>
          - <keep> ... <phi>/copy/copies AND whether/even/regardless ... feasible
          - <keep> ... <named phi>/copy/copies AND may/right/entitled/can
            AND after/following/beyond/survive/notwithstanding/upon ... <ending> BUT NOT <infeasible>
            BUT NOT management BUT NOT <law> BUT NOT legal BUT NOT copy of <contract> BUT NOT no <named phi>
          - <keep> ... <phi>/copy/copies AND <own ends>/<any purpose>/development/research/analytics
            NEAR <ending> BUT NOT management
          - <keep> ... <named phi>/<patient data> ... years/months after ... <ending> BUT NOT <infeasible>
            BUT NOT <law> BUT NOT records/documentation of
          - withhold/<keep> ... <phi> AND until/unless ... paid/pay/payment/fees/invoices
      - because: ends the business associate's obligations,
          which must outlast the contract for information that it still holds
        sure: no
        says: all ... obligations/duties ... end/cease/terminate/expire AND termination/expiration
          BUT NOT <except> BUT NOT <return> BUT NOT survive
      - because: lets the business associate keep copies, for a reason that the regulation may not allow
        sure: no
        may: <keep> ... <named phi>/copy/copies AND may/right/entitled/can NEAR <ending> NEAR <return>
          BUT NOT <infeasible> BUT NOT management BUT NOT <law> BUT NOT legal
    harmless:
      - <infeasible> BUT NOT whether/even/regardless ... feasible BUT NOT inconvenient/costly/expensive
      - <anonymous> BUT NOT <identifiable>
      - at (<party>) option/election/choice AND return ... destroy
      - if/where/extent feasible AND <return> BUT NOT may/but BUT NOT commercially
        BUT NOT need/required/obligation/obligated
    draft: >-
      On termination of this Agreement, {party} shall return or destroy all Protected Health Information that it still
      holds, and shall keep no copies. If that is not feasible,
      {party} shall extend the protections of this Agreement to
      the information and limit further uses and disclosures to the purposes that make return or destruction infeasible.
    cases:
      - {expect: met, text: "When this Agreement ends, Vendor will give back or delete all PHI and keep no copies."}
      - {expect: missing, text: "On termination, Business Associate may return or destroy the PHI."}
      - expect: contradicted
        text: On termination Vendor shall destroy all PHI and keep no copies. Vendor may retain PHI in its archive
          indefinitely.

  - id: termination
    title: Termination for a material violation
    citation: 45 CFR 164.504(e)(2)(iii)
    anchor: authorize termination of the contract
    undone_like: -terminate
    binds: covered entity
    subject:
      - <end> AND <default> BUT NOT <effect of ending>
      - right to <end>
      - remedy/recourse AND <default> AND only/sole/exclusive
    elements:
      - name: lets the covered entity terminate when the business associate violates a material term
        like: +terminate
        confirmed_by: <end>/discharge
        hints:
          - <default> ... material/important/significant/essential term/provision/obligation
            AND may/can/liberty/right/entitled BUT NOT suspend/withhold/audit BUT NOT <effect of ending>
          - <end> AND <default> AND material/materially BUT NOT <effect of ending> BUT NOT as authorized
        met_by:
          may:
            - <end> AND <default> AND <contract>/it/right BUT NOT <effect of ending>
            - <end> ... <contract> NEAR material/materially ... <default> BUT NOT <effect of ending>
              BUT NOT convenience BUT NOT automatically
          says:
            - authorizes/permits/allows ... <end> AND <default>
            - grounds/cause/basis for (immediate) (<other party>) (to) termination AND <default>
            - entitle/allow/permit/authorize <other party> to <end> AND <default>
            - <default> AND subject ... to termination
        duty: [right to <end> AND <default>, <end> ... <contract> AND <default>]
        about:
          - <end> ... <contract> AND <default> BUT NOT <effect of ending> BUT NOT as authorized
          - <end> ... <contract> AND any time/reason AND may BUT NOT <effect of ending>
    contradicted_by:
      - because: makes termination depend on the business associate's consent
        says:
          - <end> AND <default> AND only/unless/without/requires ... <party> ...
            consent/approval/agrees/agreement/concurs
          - <end> AND <default> AND and/if/provided (that) <party> agrees/consents to termination/it
          - <end> AND <default> AND only/unless/without ... consent/approved/agreed ... by/of <party>
      - because: leaves the covered entity no right to terminate
        says:
          - sole/exclusive/only remedy/recourse AND <default> BUT NOT remedy ... <end>
          - non-cancellable/noncancellable/non-cancelable/non-terminable/irrevocable AND <default>/reason
        must_not: <end> ... <contract> AND any reason BUT NOT <except>
    harmless: [not feasible/possible, infeasible, cure ... within BUT NOT even/regardless/whether/consent,
      without (further) liability/penalty]
    draft: >-
      {other} may terminate this Agreement if it determines that {party} has violated a material term of it.
    cases:
      - expect: met
        text: "Covered Entity may end this Agreement if Business Associate breaks it and does not cure in ten days."
      - {expect: missing, text: "Business Associate may terminate this Agreement if Covered Entity breaches it."}
      - expect: contradicted
        text: "Covered Entity may not terminate this Agreement for a breach by Business Associate."

  - id: security-rule
    title: Compliance with the Security Rule
    citation: 45 CFR 164.314(a)(2)(i)(A)
    anchor: comply with the applicable requirements of this subpart
    undone_like: -safeguards
    elements:
      - name: requires compliance with the Security Rule (Subpart C)
        like: +security-rule
        never: own/internal/state (data) <security rule> BUT NOT hipaa/164
        needs: security/164/164.308/164.314/subpart AND hipaa/rule/standard/regulation/subpart/cfr
        met_by:
          must:
            - <comply> ... <security rule> BUT NOT <subcontractor> ... agree/comply/contract BUT NOT <secretary>
              BUT NOT <housekeeping>
            - <implement> AND <safeguards> AND <security rule> BUT NOT <subcontractor> ... agree/comply/contract
          says:
            - <security rule> ... apply/bind ... <party>
            - 164.316 ... apply to
        duty: <security rule> BUT NOT <subcontractor>
        about: [<security rule> BUT NOT <subcontractor> BUT NOT <secretary> BUT NOT amend BUT NOT <report>
          BUT NOT ambiguity BUT NOT meaning]
    harmless: [not ... electronic, no electronic/ephi]
    draft: >-
      {party} shall comply with the applicable requirements of Subpart C of 45 CFR Part 164.
    cases:
      - {expect: met, text: "Business Associate shall comply with the HIPAA Security Rule."}
      - {expect: missing, text: "Business Associate shall comply with all applicable laws."}

  - id: subcontractor-security
    title: Subcontractors bound to the Security Rule
    citation: 45 CFR 164.314(a)(2)(i)(B)
    anchor: by entering into a contract or other arrangement
    undone_like: -subcontractors
    whole: <subcontractor>
    elements:
      - name: requires subcontractors to agree by contract to comply with the Security Rule
        like: +subcontractors
        met_by:
          must: <ensure> AND <subcontractor> AND <same terms>/<security rule>
            AND agree/sign/bound/bind/contract/written/writing/require
          must_not: <provide>/<use>/engage/hire/delegate/subcontract AND <subcontractor>
            AND unless/until/without/except AND <same terms>/<security rule>
          may: <provide>/<use>/engage/hire/delegate/subcontract AND <subcontractor>
            AND if/provided/after/long/once/on-condition ... agree/sign/bound/enter/ensure/obtain
            AND <same terms>/<security rule>
          says: <subcontractor> AND must/shall/will/to (first) (be) agree/sign/bound/accept/required/under/subject
            AND <same terms>/<security rule>
        duty: [<subcontractor> AND <security rule>, <subcontractor>
          AND agree/agreement/sign/bind/bound/flow/contract/impose/require
          AND restrictions/conditions/terms/obligations/written/writing
          NEAR <named phi>/<associate>/<same terms>/<patient data> BUT NOT rights/beneficiary]
        about:
          - <subcontractor> AND <safeguards> AND agree/sign/bind/bound/contract
          - <subcontractor> AND enter/execute/sign ... baa/associate
    harmless: [that/who/which (do/does/will/has/have) not/no/never (have) access/receive/handle/create, conduit,
      workforce]
    draft: >-
      {party} shall ensure that each subcontractor that handles electronic Protected Health Information for it agrees by
      written contract to comply with the applicable requirements of Subpart C of 45 CFR Part 164.
    cases:
      - expect: met
        text: "Business Associate shall require each subcontractor to agree in writing to follow the Security Rule."
      - {expect: missing, text: "Business Associate shall comply with the Security Rule."}

  - id: security-incidents
    title: Reports of security incidents
    citation: 45 CFR 164.314(a)(2)(i)(C)
    anchor: any security incident of which it becomes aware
    undone_like: -incidents
    whole: <security incident>
    subject:
      - incident/ransomware/malware/intrusion/attack AND <report> BUT NOT <other report> BUT NOT supplement/available
      - <security incident> AND not ... <report> BUT NOT <other report>
      - <report> AND breach/event AND until/only BUT NOT <other breach> BUT NOT <other report>
        BUT NOT breach notification
    elements:
      - name: requires a report of security incidents
        like: +report-incident
        never: <own people> BUT NOT <other party>
        confirmed_by: <report>/attention/hear/write/same
        needs: incident/security/system/<security incident>
        hints:
          - incident AND security/system/electronic AND within/promptly BUT NOT <attempts> BUT NOT <other report>
            BUT NOT mitigate/respond
          - <security incident> BUT NOT <attempts> BUT NOT mitigate BUT NOT meaning BUT NOT <other report>
            BUT NOT costs/indemnify/insurance BUT NOT procedures/plan
        met_by:
          must: <report> AND <security incident> BUT NOT <other report>
            BUT NOT constitutes/deemed/serves ... notice BUT NOT notice ... deemed
        duty: <security incident> AND <report>
        about:
          - <security incident> AND aware/discover/learn/know BUT NOT <other report> BUT NOT mitigate BUT NOT <attempts>
          - <report> AND incident/intrusion/attack/cyberattack/compromise AND security/system/electronic
            BUT NOT <attempts>
          - <report> AND access ... modification ... destruction
      - name: requires a report of breaches of unsecured information
        like: +report-breach
        never: <own people> BUT NOT <other party>
        confirmed_by: <report>/attention/hear/write/same
        needs: breach/<breach>
        met_by:
          must:
            - <report> AND <breach> BUT NOT <other breach> BUT NOT <other report>
            - <report> ... breach BUT NOT <other breach> BUT NOT <other report> BUT NOT terminate BUT NOT <attempts>
            - <comply> (with) ... 164.410
        if_absent: pause
        hints:
          - breach ... unsecured BUT NOT mitigate BUT NOT costs/indemnify/pay/reimburse BUT NOT meaning
    contradicted_by:
      - because: gives "security incident" a meaning of its own
        sure: no
        gives: security incident (shall/will) means BUT NOT attempt/164.304/cfr/hipaa
      - because: limits the reports to some security incidents
        says:
          - <report> AND <security incident> AND only/unless AND <size limit>
          - <report> AND <security incident> that/which/if affects/involves ... <number> (or) (more)
            individuals/patients/people/records
          - <report> AND <security incident> AND only if/when/where ... breach
    harmless:
      - <attempts> BUT NOT <successes too> BUT NOT <size limit>
      - <report> ... by telephone/phone/email/e-mail/mail AND may BUT NOT <late start> BUT NOT days/months
      - <report> (to) (affected) <public> BUT NOT <report> ... <other party>
      - identities/identity/identification/names
      - not (be) (construed) (as) (an) admission/acknowledgment/acknowledgement
      - law enforcement
      - not (directly) involve/affect/touch/hold/contain <other party>/<named phi>
    draft: >-
      {party} shall report to {other} any security incident of which it becomes aware, including any breach of unsecured
      Protected Health Information as 45 CFR 164.410 requires.
    cases:
      - expect: met
        text: >-
          Business Associate shall report any Security Incident and any Breach of Unsecured PHI. It need not report
          unsuccessful Security Incidents, such as pings.
      - {expect: missing, text: "Business Associate shall report any Breach of Unsecured PHI."}
      - {expect: contradicted, text: "Business Associate has no duty to report Security Incidents."}
