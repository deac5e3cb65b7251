# A subaward: 2 CFR 200.332. The citations are today's; on an earlier date each anchor finds the paragraph's old number.
concepts:
  subrecipient: [subrecipient, sub-recipient, subawardee, subgrantee]
  awardee: [<subrecipient>, <party>, grantee, awardee, recipient]
  passer: [pass-through/passthrough (entity/agency/organization), pte, prime recipient/awardee/grantee/institution,
    grantor]
  own paper: [subaward, sub-award, subgrant, agreement, contract, letter, notice, memorandum, mou, amendment,
    modification, instrument, action, order]
  funding: [award, grant, cooperative agreement, noa]
  federal source: [federal, federally, prime, parent, sponsor, united states government, <federal agency>]
  federal agency: [u.s department/agency/army/navy/fish/forest/geological/small/economic/election/environmental,
    united states department/agency, department of justice/energy/defense/interior/treasury/army/navy/state,
    department of air force, department of homeland security, department of housing and urban development,
    department of veterans affairs, national institute/science/endowment/oceanic/aeronautics/park/highway/archives,
    national telecommunications, federal emergency/transit/highway/aviation/railroad/motor,
    environmental protection agency, centers for disease/medicare, administration for children/community,
    health resources and services, substance abuse and mental health services administration,
    food and drug administration, food and nutrition service, bureau of justice/reclamation/land/indian,
    office on violence against women, office of naval/juvenile, office of justice programs, office for victims of crime,
    institute of museum and library, institute of education sciences, small business administration, americorps,
    economic development administration, employment and training administration, appalachian regional commission,
    corporation for national and community, natural resources conservation service, indian health service,
    nih, nsf, hhs, hud, usda, fema, epa, cdc, nasa, doj, hrsa, samhsa, noaa, usaid, darpa, dod, usdot, usdol, fta, fhwa,
    imls, nifa, ntia, nhtsa]
  uei: [uei, ueid, (unique) entity identifier/id/identification, unique id/identifier]
  fain: [fain, federal/prime award/grant (identification/id/identifying) number/no/id/identifier]
  listing: [assistance listing, aln, cfda, catalog of federal domestic assistance, al number/no]
  indirect: [indirect, f&a cost/rate/<percent>, facilities and/& administrative/administration, overhead, idc, nicra]
  rate basis: [negotiate, minimis, nicra, rate agreement, approved ... rate, rate ... approved, cognizant,
    predetermined]
  negotiated rate: [negotiated/approved (indirect) (cost) rate, nicra, rate agreement, rate ... negotiated/approved,
    negotiated/approved ... rate]
  r and d: [research and/&/or development, r&d, non-r&d, non-research]
  in total: [total, cumulative, cumulatively, aggregate, altogether, in all, to date, so far, combined, overall,
    all (federal) funds/money/obligations/subawards/awards/grants/agreements/sources,
    all (of) other/prior/earlier/previous,
    including/counting/inclusive/plus (of) (current/present) <own paper>/obligation/grant/award/one/sum/amount,
    inclusive of, including that,
    counting, together with, added to, brings]
  other total: [total ... commit, commit ... total, total (project/program) cost/budget, total direct]
  official: [awarding/authorized/authorizing/approving/grants/grant/award/contracting/signing official/officer,
    official/officer ... made/make/issue/sign/responsible/approve ... award/subaward, grants management officer]
  award terms: [terms/conditions/requirements/provisions/articles ... <funding>,
    <funding> terms/conditions/requirements,
    general/standard/research terms and/& conditions, grant general conditions, notice of (grant) award,
    federal/prime award ... terms/conditions]
  federal terms: [<award terms>, <uniform guidance>, federal statutes/regulations/requirements/rules]
  federal law: [federal, prime, cfr, u.s.c, <uniform guidance>, <federal agency>]
  hand in: [submit, provide, file, send, deliver, furnish, give, render, transmit, upload, complete, enter, prepare,
    supply, forward, email, turn in, hand in, present]
  periodic: [quarterly, monthly, annual, annually, semiannual, semiannually, semi-annual, weekly, interim, yearly,
    each/every/per (calendar/fiscal) month/quarter/year/january/march/april/july/october, twice year, every ... months]
  reports: [financial/performance/progress/program/programmatic/expenditure/technical/fiscal/narrative/status/activity
    ... report, <periodic> ... report, report ... <periodic>, progress/financial summary/update/narrative/data,
    statement of expenditures/expenses/spending, performance/outcome/participant/program/service data/statistics]
  final papers: [final/last/closing ... report/invoice/claim/accounting/bill/request/statement/reconciliation/voucher,
    invoice marked final, closeout/close-out package/report/documents/forms]
  wind up: [liquidate, refund/return/repay/remit ... unspent/unused/unexpended/unobligated/unearned/balance/advance]
  at the end: [after/following/of/from/upon/when/once ... end/expiration/expiry/expire/termination/completion/over/close
    ,
    days ... after/following/of/from, days to, by/than <date>, due, closeout/close-out, close]
  struck: [is/are (hereby) deleted/struck/stricken/waived/void, does/do/shall/will not apply,
    has/have no (further) effect]
  books: [records, books, financial statements, accounts, files, ledgers]
  look at: [access, inspect, inspection, examine, examination, review, audit, look at, go through, see, copy, open,
    available]

terms:
  - id: subaward-identified
    title: Clearly identified as a subaward
    citation: 2 CFR 200.332(b)
    anchor: clearly identified to the subrecipient as a subaward
    when: {fact: instrument, is: subaward}
    elements:
      - name: identifies it as a subaward
        given_as:
          - label: subaward/sub-award
            unless:
              - not/no/nor/neither ... subaward/sub-award BUT NOT but (is) subaward/sub-award
              - lower-tier/further/other/another/any/existing/separate/prior (<party>) subaward/sub-award
              - rather than subaward/sub-award
              - whether/if ... subaward/sub-award
              - <party> may/shall/will/must ... make/issue/enter ... subaward/sub-award
          - {sure: no, label: subgrant/sub-grant/<subrecipient>/subaward/sub-award}
    contradicted_by:
      - because: says that it is not a subaward
        gives:
          - not (be) (constitute/create/considered/deemed/treated) (as) (federal) subaward/sub-award BUT NOT if/whether
            BUT NOT that/which is/are not BUT NOT shall/may/must/will not subaward/sub-award BUT NOT lower-tier
      - because: says that the other party is not a subrecipient
        sure: no
        gives: not (be) (regarded/considered/deemed/treated) (as) <subrecipient> BUT NOT if/whether
    draft: This agreement is a subaward of a federal award, as 2 CFR Part 200 defines that term.
    cases:
      - {expect: met, text: "This agreement is a subaward."}
      - {expect: missing, text: "The Center shall run the program."}

  - id: subrecipient-name
    title: Subrecipient's name
    citation: 2 CFR 200.332(b)(1)(i)
    anchor: must match the name associated with
    when: {fact: instrument, is: subaward}
    elements:
      - name: names the subrecipient
        given_as:
          - value: name
            single: yes
            label:
              - <awardee>/organization/entity (organization/entity/institution/agency) (legal/registered) name
              - legal/registered (entity/business) name (of) (local) (<awardee>/agency/organization/entity/institution)
              - name of (<awardee>/organization) <awardee>/organization
              - name/<awardee> ... sam/sam.gov/registration
              - name ... issued
            unless: [<passer>, contact/official/director/investigator/signer/signatory/representative name]
          - value: name
            label:
              - <awardee> (organization/entity/institution/agency)
              - subaward/subgrant/issued/awarded/offered/made to
              - accepted/agreed for/by
            unless: [<passer> name, prime recipient/grantee/awardee, official/contact/director/pi ... of/for <awardee>,
              payment/payable/notice ... made/issued to]
          - {value: name, label: to/offers AND <uei>}
          - {sure: no, label: <awardee>/<uei>/between/dear/inc/corporation/association/foundation}
    contradicted_by:
      - because: shows that the name may not be the registered one
        sure: no
        gives:
          - working/provisional/informal/temporary name
          - name ... not (yet) (been) confirmed/verified/checked
          - differ/different/not/another/former ... name/match AND <uei>/sam/registered/registration BUT NOT if
          - <uei> ... belongs/registered/assigned/issued to ... another/different/parent/affiliate/sponsor
    cases:
      - {expect: met, text: "Subrecipient name: Larkfield Food Network"}
      - {expect: missing, text: "The funds are for a food program."}

  - id: unique-entity-identifier
    title: Subrecipient's unique entity identifier
    citation: 2 CFR 200.332(b)(1)(ii)
    anchor: subrecipient's unique entity identifier
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the subrecipient's unique entity identifier
        given_as:
          - value: uei
            label: [<uei>, identifier/id/number AND sam/sam.gov/management]
            unless: [<passer>/<other party> (sam/sam.gov) <uei>, <uei> of/for <passer>/<other party>]
          - {value: uei, label: <subrecipient>/<party> (sam/sam.gov) <uei>}
          - {sure: no, value: uei, label: <uei>/sam/identifier/id/registered/registration/<awardee>,
             unless: <passer> (sam/sam.gov) <uei>}
    cases:
      - {expect: met, text: "Subrecipient UEI: K7LMN2PQ4RS8"}
      - {expect: missing, text: "Subrecipient UEI: TBD"}

  - id: award-number
    title: Federal Award Identification Number
    citation: 2 CFR 200.332(b)(1)(iii)
    anchor: federal award identification number
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the Federal Award Identification Number
        given_as:
          - {value: identifier, label: <fain>}
          - value: identifier
            label:
              - <federal source> (notice) (of) <funding>
              - <funding> AND <federal source>
              - identification/identifying number AND <funding>
            unless: [<uei>, <own paper>/file/vendor/application/project/account number/no/id BUT NOT cooperative,
              state (grant/award) number/no]
          - {sure: no, value: identifier, label: <funding>/<fain>/<federal source>,
             unless: [<uei>, subaward/sub-award number/no/<code>]}
    cases:
      - {expect: met, text: "FAIN: 90XY0123"}
      - {expect: missing, text: "FAIN: ________"}

  - id: award-date
    title: Federal award date
    citation: 2 CFR 200.332(b)(1)(iv)
    anchor: federal award date
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the date of the federal award
        given_as:
          - value: date
            label:
              - <federal source> (notice) (of) <funding> (issue/notice/issuance/signature) date
              - date (of) <federal source> (notice) (of) <funding>
          - value: date
            label:
              - date (of) (notice) (of) <funding> AND <federal source>
              - <funding> (issue/notice) date AND <federal source>
              - notice of <funding> (issue) date
              - <funding> ... dated/made/issued/signed/executed/approved AND <federal source>/<fain>/<listing>
              - made/issued/signed/executed/approved/received (that) (federal/prime) <funding>
              - made/issued/signed/awarded it NEAR federal/prime <funding>
              - issued/signed AND <federal source> AND it/<funding>/<fain>/funds
              - awarded (it) on/by/<date> AND <federal source>
              - was/were awarded AND <federal source>
              - awarded (to) <other party>/us AND <federal source> AND <funding>
            unless:
              - <own paper> (is/was) (hereby) dated/made/issued/signed/executed/entered/effective BUT NOT cooperative
              - <other party> (hereby) made/issued/signed/approved/awarded (that) <funding>/it BUT NOT <federal agency>
              - date of <own paper>
              - subaward/sub-award (issue/award) date
              - <negotiated rate>
              - terms and conditions ... dated/issued
              - application/proposal/budget ... dated
          - sure: no
            value: date
            label: [<funding>/<fain>/<federal agency>/sponsor, made/issued/awarded (it) on NEAR <funding>, signed it on]
            unless: [subaward/sub-award (issue/award) date, date of <own paper>, <own paper> is made/entered]
    cases:
      - {expect: met, text: "Federal award date: March 3, 2025"}
      - {expect: missing, text: "Federal award date: to be determined"}

  - id: performance-period
    title: Period of performance
    citation: 2 CFR 200.332(b)(1)(v)
    anchor: period of performance start and end date
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the start and end dates of the period of performance
        given_as:
          - value: period
            label: [period/term/dates/time of performance, performance (and) (budget) period/dates/term/start]
            unless: [federal/prime (award) (project) period of performance BUT NOT subaward,
              federal/prime award performance]
          - value: period
            label:
              - performance/perform/pop
              - project/subaward/award/grant/agreement/contract/activity/service (and) (budget) period/term/dates
              - term
              - work/services/project/activities/program/<own paper> ... start/begin/commence/run/effective/effect/from
              - carry out
            unless: [federal/prime (award) (project/performance) period/term, federal/prime award ... runs/performance,
              budget ... same/identical BUT NOT <date>, budget period/year BUT NOT and BUT NOT also]
          - {sure: no, value: period, label: <date>/day}
          - {sure: no, label: <date> AND <number>/twelve/eighteen/one/two/three months/years AND term/period/perform}
    cases:
      - {expect: met, text: "The period of performance is July 1, 2025 to June 30, 2026."}
      - {expect: missing, text: "The period of performance will be agreed later."}

  - id: budget-period
    title: Budget period
    citation: 2 CFR 200.332(b)(1)(vi)
    anchor: budget period start and end date
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the start and end dates of the budget period
        given_as:
          - value: period
            label: [budget (and) (performance/project) period/dates/year/term/start, budget and ... period,
              budget same/identical]
          - {value: period, label: [budget, funding/spending period/year]}
          - {sure: no, value: period, label: budget/year/funds/spend/costs/expenses/money}
          - {sure: no, label: budget period/year AND <date>/<number>
              AND begin/start/run/from/month/first/initial/single}
    cases:
      - {expect: met, text: "Budget period: 07/01/2025 - 06/30/2026"}
      - {expect: missing, text: "The budget is attached."}

  - id: amount-obligated
    title: Federal funds obligated by this subaward
    citation: 2 CFR 200.332(b)(1)(vii)
    anchor: [federal funds obligated in the subaward, federal funds obligated by this action]
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the amount of federal funds that this subaward obligates
        given_as:
          - value: dollars
            label:
              - obligate (by/in/under/with/through) (current/present) <own paper>/hereby/hereunder/here/herein/now
              - <own paper>/hereby (hereby) obligates
              - funded/awarded/amount (by/in/of) action
              - current/new obligation/action
            unless:
              - including/counting/inclusive/plus/with (of) (current/present) (financial) <own paper>/obligation/one
                BUT NOT obligate with
              - cumulative/altogether
              - direct/indirect costs funded
              - <own paper> included
              - obligate under/by ... other/all/prior/earlier
              - previously/already obligated BUT NOT <own paper> obligates
          - {value: dollars, label: <other party> (is/are) (hereby/now) obligating AND with/by/under <own paper>,
             unless: total/cumulative/altogether/including/counting}
          - value: dollars
            label: obligate
            unless: [<in total> BUT NOT <other total>, previously/already/prior/earlier/previous,
              not (yet) (be/been) obligate,
              insurance/liability/match]
          - {sure: no, value: dollars, label: obligate/obligation}
          - sure: no
            value: dollars
            label: [subaward/sub-award/subgrant/<funding> AND amount/sum/funds/provide/exceed/up, federal funds/share,
              awards/grants <party>]
            unless: [spend/expend/audit/insurance/liability/match, previously/prior]
    cases:
      - {expect: met, text: "Federal funds obligated by this action: $80,000"}
      - {expect: missing, text: "Federal funds obligated by this action: TBD"}

  - id: total-obligated
    title: Total federal funds obligated to the subrecipient
    citation: 2 CFR 200.332(b)(1)(viii)
    anchor: total amount of federal funds obligated to the subrecipient
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the total of federal funds obligated to the subrecipient
        given_as:
          - value: dollars
            label:
              - total/cumulative/aggregate (amount/sum) (of) (all) (federal) (funds/money/dollars/funding) obligate
            unless:
              - total (amount) (of) (federal) (funds) obligated by/in/under <own paper>
                BUT NOT and ... other/all/prior/earlier BUT NOT including/cumulative
              - total ... previously/prior BUT NOT including/plus/with/and
          - value: dollars
            label: [obligate AND <in total>, cumulative (federal) (total) funding/amount/total/funds]
            unless:
              - <other total> BUT NOT total ... obligate ... and ... commit
              - total (amount) (of) (federal) (funds) obligated by/in/under <own paper>
                BUT NOT and ... other/all/prior/earlier BUT NOT including/cumulative
              - <own paper> (hereby) obligates total of BUT NOT other/prior/earlier/including/date
              - total ... previously/prior BUT NOT including/plus/with/and
          - sure: no
            value: dollars
            label: [obligate/obligation BUT NOT of which, <in total> AND federal BUT NOT commit/spend/expend/audit]
          - {sure: no, label: obligate AND <dollars> AND only/first/sole/<in total>, unless: [installment/increment,
              <other total>]}
          - {sure: no, label: no other/prior/earlier/previous ... obligate/subaward/funds/funding}
    cases:
      - {expect: met, text: "Total federal funds obligated to the Subrecipient: $120,000"}
      - {expect: missing, text: "Federal funds obligated by this action: $80,000"}

  - id: total-committed
    title: Total federal award committed to the subrecipient
    citation: 2 CFR 200.332(b)(1)(ix)
    anchor: federal award committed to the subrecipient
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the total of the federal award committed to the subrecipient
        given_as:
          - value: dollars
            label: commit
            unless: [match/share/in-kind/non-federal BUT NOT federal share, not ... commit BUT NOT not exceed]
          - sure: no
            value: dollars
            label: [commit, total/full/entire/maximum/ceiling/life/anticipated AND subaward/<funding>/federal/funding]
            unless: [spend/expend/audit/insurance/liability, total (amount) (of) federal/prime award BUT NOT <awardee>]
    cases:
      - {expect: met, text: "Total amount committed to the Subrecipient: $240,000"}
      - {expect: missing, text: "The Subrecipient is committed to the program."}

  - id: project-description
    title: Federal award project description
    citation: 2 CFR 200.332(b)(1)(x)
    anchor: federal award project description
    when: {fact: instrument, is: subaward}
    elements:
      - name: describes the federal award's project
        given_as:
          - value: description
            label:
              - project/award/ffata/program/grant description/summary/abstract/purpose
              - description/purpose/summary of (that) (federal/prime) (award) project/award/grant/program
            unless: [subaward/sub-award project description BUT NOT federal, as required by ... ffata
              BUT NOT description]
          - value: description
            label:
              - federal/federally/prime/funded/sponsor (award/approved/funded) project
              - for purpose of AND <funding> AND <federal source>
              - (that) <funding> (<code>) (which/that) supports/finances/pays/aims/helps/tests/studies/seeks/enables
              - federal/prime/that/which <funding> (which/that) funds/provides
              - <funding> provides
              - federal/prime <funding> is to
              - <funding> is meant/intended/designed to
              - <funding>/<fain> AND <federal source> AND to
                improve/reduce/expand/increase/develop/support/strengthen/help/prevent/lower/plan/build/study/restore
            unless: [<dollars>/<percent>, project period/director/number/title/manager, see/refer, comply/terms,
              provides (funds/funding/money) that/to BUT NOT to improve/reduce/expand/support/help]
          - {sure: no, label: [project/program title/name, purpose/description/scope/abstract]}
          - {sure: no, label: <funding>/project/program AND fund/support/pay/provide/aim/goal/serve/operate/deliver}
    cases:
      - {expect: met, text: "Project description: meals for older adults in rural counties."}
      - {expect: missing, text: "Project description: [to come]"}

  - id: agency-and-contact
    title: Federal agency, pass-through entity and awarding official
    citation: 2 CFR 200.332(b)(1)(xi)
    anchor: contact information for awarding official
    when: {fact: instrument, is: subaward}
    elements:
      - name: names the federal agency
        given_as:
          - value: name
            label: [federal (awarding/funding/grantor/sponsoring) agency/sponsor/source/funder (name),
              prime (awarding) sponsor/agency, name of federal (awarding) agency]
          - label: <federal agency>
            unless: [comply/debar/suspend/excluded/violation/inspect/auditor, shall/may/must not, <negotiated rate>]
          - {value: name, label: [awarding/funding agency, sponsor, federal agency]}
          - {sure: no, label: [<federal agency>, department/administration/bureau/office/institute of/for
              AND <funding>/federal/funds]}
      - name: names the pass-through entity
        given_as:
          - {value: name, label: [<passer> (legal) (name), name of <passer>]}
          - value: name
            label: [<other party>, issued/regranted/awarded by, between, from, <passer> and ... official]
          - label: <passer> AND is/as AND <other party>
          - value: name
            label: <funding> to
          - {sure: no, label: <passer>/<other party>/<official>}
      - name: gives contact information for the awarding official
        given_as:
          - value: contact
            label: awarding official/officer
            unless: [federal (agency) awarding official/officer]
          - value: contact
            label: [<official>, <passer>/<other party> (administrative/grants) official]
            unless: [<awardee> (authorized/authorizing/signing) official/officer, official/officer of/for <awardee>,
              federal (agency) (awarding/grants) (management) official/officer]
          - sure: no
            value: contact
            label: [contact/official/officer/reach/questions/notices, manager/director/administrator/coordinator]
            unless: <awardee> (authorized/project/program) contact/official/director
          - {sure: no, label: <official> AND letterhead/above/below}
    cases:
      - expect: met
        text: "Federal agency: U.S. Department of Agriculture. Pass-through entity: State Food Council. Awarding
          official: Grants Director, phone 555-0100."
      - expect: missing
        text: "Federal agency: U.S. Department of Agriculture. Pass-through entity: State Food Council."

  - id: assistance-listing
    title: Assistance Listings title and number
    citation: 2 CFR 200.332(b)(1)(xii)
    anchor: assistance listings
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the Assistance Listings number
        given_as:
          - {value: listing number, label: <listing>}
          - {value: listing number, label: listing/catalog/catalogue/program}
          - {sure: no, value: listing number, label: <number>, unless: cfr/section/far/u.s.c/statutes/code}
      - name: gives the Assistance Listings title
        given_as:
          - value: name
            label: [<listing> (program) title/name, federal program (title/name), program title/name]
            unless: [title/name and/& number/no, number/no and/& title/name, <listing> ... <number> BUT NOT cfr]
          - {value: listing title, label: <listing>/listing/catalog/catalogue/program}
          - {sure: no, value: listing title, label: <number>}
          - {sure: no, label: [<listing>/listing AND program/grants AND <number>, under/from ... program, block grant]}
    cases:
      - {expect: met, text: "Assistance Listing: 10.565, Commodity Supplemental Food Program"}
      - {expect: missing, text: "Assistance Listing: TBD"}

  - id: research-and-development
    title: Whether the award is for research and development
    citation: 2 CFR 200.332(b)(1)(xiii)
    anchor: identification of whether the
    when: {fact: instrument, is: subaward}
    elements:
      - name: says whether the award is for research and development
        given_as:
          - {value: answer, label: <r and d>, unless: <r and d> (general) terms}
          - label:
              - <r and d> (<funding>/subaward) yes/no/y/n
              - is/are (not) (for/considered/classified/designated/identified) (as) (for) <r and d>
              - not/no/neither/rather ... <r and d> AND <funding>/subaward/project/funds/work/program
              - <funding>/subaward/project funds/supports/constitutes/involves <r and d>
              - <funding>/subaward type/classification/category (is) <r and d>
              - type/kind of <funding>/activity/project <r and d>
              - not support/fund/involve/include/constitute <r and d>
              - supports/funds/involves/includes no <r and d>
              - non-r&d/non-research
              - is/are (not) research <funding>/subaward
            unless: [<blank>, whether/if, yes/y (or) no/n, <r and d> (general) terms, tbd, to be determined,
              is <funding>/subaward/project (for) <r and d>, not (yet) (been) determined/stated/decided]
          - {sure: no, label: [<r and d>, research <funding>/subaward], unless: [<blank>, <r and d> (general) terms]}
    cases:
      - {expect: met, text: "This award is not for research and development."}
      - {expect: missing, text: "The Subrecipient shall serve meals."}

  - id: award-indirect-rate
    title: Indirect cost rate for the federal award
    citation: 2 CFR 200.332(b)(1)(xiv)
    anchor: indirect cost rate for the federal award
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the indirect cost rate for the federal award
        given_as:
          - value: percent
            label: [<indirect> AND federal/prime <funding>, <passer> (own/negotiated) <indirect>]
            unless: [if/whether ... minimis BUT NOT <percent>]
          - value: percent
            label: [<indirect> AND <funding>, <indirect> BUT NOT <awardee>/subaward/sub-award]
            unless: [if/whether ... minimis BUT NOT <percent>, including ... minimis BUT NOT <percent>, regardless]
          - {sure: no, label: <indirect>/mtdc/minimis AND <percent>/percent/minimis/none/waive/zero, unless: <blank>}
          - {sure: no, label: no/not ... <indirect>}
    cases:
      - {expect: met, text: "Indirect cost rate for the federal award: 12%"}
      - {expect: missing, text: "Indirect cost rate: TBD"}

  - id: award-requirements
    title: The requirements of federal law and of the award
    citation: 2 CFR 200.332(b)(2)
    anchor: terms and conditions of the federal award
    when: {fact: instrument, is: subaward}
    elements:
      - name: passes on the requirements of federal statutes and regulations and the terms of the federal award
        met_by:
          must:
            - <comply>/use/administer/spend/perform/conduct/operate AND <award terms> AND <federal law>
            - carry out AND <award terms> AND <federal law>
          says: <award terms> AND <incorporated>/apply/flow/bind/govern/subject/pass AND <federal law>
            BUT NOT only/alone/solely BUT NOT may BUT NOT not apply/flow/bind
        duty: [<award terms> AND <federal law>, <uniform guidance>, federal statutes/regulations/requirements/rules]
        about: [<comply>/apply/bind/govern AND <uniform guidance>, <comply> AND <award terms>,
          <comply>/apply/bind AND federal statutes/regulations/requirements/rules]
        hints: <award terms> AND <federal law> AND place/impose/extend/assume/accept/undertake/responsible
    contradicted_by:
      - because: keeps the federal requirements from the subrecipient
        gives:
          - not/none/no ... flow/pass/apply/bind/extend AND <award terms>/<uniform guidance> AND <awardee>/subaward
            BUT NOT except/unless/if/where/extent BUT NOT by ... nature/terms
          - neither/none (of) <uniform guidance>/<award terms> AND bind/apply/flow AND <awardee>/subaward
          - bind/apply/govern (to/on/upon) <passer>/<other party> alone/only/exclusively AND <federal terms>
            BUT NOT except/unless/if/where/extent/that/which
          - only/solely (to/on/upon) <passer>/<other party> AND bind/bound/apply/govern AND <federal terms>
            BUT NOT except/unless/if/where/extent/that/which
      - because: may keep the federal requirements from the subrecipient
        sure: no
        gives:
          - none/neither/nothing/not ... flow/pass/enforceable/bind AND <awardee> NEAR <federal terms>
            BUT NOT nothing ... relieve/limit/excuse
          - bind/apply/govern ... alone/only/solely/exclusively AND <federal terms> BUT NOT <awardee>/if/where/extent
    draft: >-
      {party} shall comply with the federal statutes and regulations that govern this subaward,
      including 2 CFR Part 200,
      and with the terms and conditions of the federal award.
    cases:
      - {expect: met, text: "Subrecipient shall comply with 2 CFR Part 200 and the terms of the Federal award."}
      - {expect: missing, text: "Subrecipient shall obey the law."}

  - id: additional-requirements
    title: The pass-through entity's own requirements, including reports
    citation: 2 CFR 200.332(b)(3)
    anchor: any additional requirements that the pass-through entity imposes
    when: {fact: instrument, is: subaward}
    elements:
      - name: identifies the financial and performance reports that the subrecipient must make
        met_by:
        - by: buyer or pass-through entity
          says: <other party> require/need AND <reports> AND by/within/<periodic> BUT NOT may/not/no
        - must:
            - <hand in> AND <reports> BUT NOT final/closeout ... report BUT NOT audit report BUT NOT can <hand in>
            - <hand in> AND <periodic> ... report BUT NOT can <hand in>
            - <hand in>/report AND data/counts/figures/statistics/information/numbers/results AND report
              AND federal/own/sponsor/needs/requires/<periodic> BUT NOT final BUT NOT can <hand in>
                BUT NOT program income
            - <hand in> AND <periodic> AND need/require ... report BUT NOT final
            - report AND <periodic> AND progress/expenses/expenditures/spent/spending/performance/outcomes/results
              BUT NOT can <hand in> BUT NOT program income
          says:
            - <reports> AND due/owed BUT NOT final ... report BUT NOT not/no
            - send/submit ... data/counts/figures/summary/statistics AND by/within/<periodic> AND report
              BUT NOT may/if/final/not/no BUT NOT <other party> shall/will/must
            - send/give/submit/email (to) <other party> AND <reports> AND by/within/<periodic> BUT NOT may/if/can/final
        given_as:
          sure: no
          label: <party> shall/must/will <hand in> AND <reports>
          unless: [final/closeout/audit, not/no/may/efforts/if]
        duty: [<reports> BUT NOT final/closeout, any/no reports, reporting requirements/obligations/duties]
        about: [report AND <periodic> BUT NOT final, additional requirements, <hand in> AND <reports> BUT NOT final]
        hints: <hand in>/due AND report/data/counts/results/summary/figures/statistics BUT NOT final/audit
    contradicted_by:
      - because: does away with the reports
        gives: reporting/reports (condition/clause/paragraph/section/provision/requirement) <struck> BUT NOT final/if
      - because: may do away with the reports
        sure: no
        gives: no (further/other) <reports>/reports BUT NOT final/closeout BUT NOT no later/less/payment/reimbursement
    may_qualify: yes  # the pass-through entity chooses what it needs, and when
    draft: >-
      {party} shall submit the financial and performance reports, with the certifications of 2 CFR 200.415, that {other}
      needs to meet its own responsibilities under the federal award.
    cases:
      - {expect: met, text: "Subrecipient shall submit financial and progress reports each quarter."}
      - {expect: missing, text: "Subrecipient shall serve meals."}

  - id: indirect-rate
    title: The subrecipient's indirect cost rate
    citation: 2 CFR 200.332(b)(4)
    anchor: [(4) indirect cost rate, indirect cost rate negotiated between the subrecipient and the federal government]
    when: {fact: instrument, is: subaward}
    elements:
      - name: sets the subrecipient's indirect cost rate
        given_as:
          - value: percent
            label: [<awardee>/subaward (negotiated/approved) <indirect>,
              <indirect> (cost) rate for/of <awardee>/subaward]
          - value: percent
            label:
              - <indirect>/mtdc/minimis AND <awardee>/subaward/elect/election/parties
              - modified total direct AND <awardee>/subaward/parties
              - negotiated rate AND <awardee> AND recover/charge/reimburse/apply/use BUT NOT not/no
              - <indirect> AND <rate basis> BUT NOT federal/prime <funding> BUT NOT <passer>/<other party>
            unless: [<passer>/<other party> (own) (negotiated) <indirect>, later/discretion,
              may negotiate/request/propose,
              including ... minimis BUT NOT <percent>, capped/cap/limited/maximum/exceed BUT NOT <rate basis>]
          - label: <indirect> AND <negotiated rate> AND <awardee> AND apply/accept/use/reimburse/charge/recover/honor
            unless: [<blank>, tbd/later/discretion, not/no/never/if, to/will/shall be negotiated/determined/agreed]
          - sure: no
            label:
              - <indirect>/rate AND <rate basis>
              - <indirect>/mtdc AND <percent>/percent BUT NOT federal/prime <funding>
              - <indirect> AND none/waive/forgo/zero/elect
              - no/not ... <indirect>
            unless: [<blank>, to/will/shall be negotiated/determined/agreed/decided]
    contradicted_by:
      - because: denies the subrecipient its negotiated or de minimis rate
        gives:
          - not (be) recognize/accept/honor/apply/pay/allow/use/reimburse/charge/claim/elect
            AND <negotiated rate>/minimis
            BUT NOT excess/above/exceed/if/unless/more/higher/both/twice BUT NOT not (be) required/forced
          - regardless/notwithstanding/even/despite/instead/although/irrespective/lieu/rather/whether/whatever
            ... <negotiated rate> AND <indirect>/minimis/<percent> BUT NOT elect/choose/chose/chosen/voluntarily/request
          - <indirect> (costs) (are/is/will/shall/may) not (be) allowed/allowable/reimbursed/paid/permitted/charged
            BUT NOT excess/above/exceed BUT NOT statute BUT NOT on/as/twice
          - no <indirect> (costs) (are/will/shall/may) (be) allowed/allowable/reimbursed/paid/charged
            BUT NOT statute BUT NOT elect BUT NOT on/excess/above
          - not (be) recognize/accept/honor (that) rate NEAR <negotiated rate>
            BUT NOT excess/above/exceed/if/unless/higher
          - must/shall/required (to) waive/forgo/give ... <negotiated rate>/<indirect>
      - because: may hold the subrecipient below its negotiated or de minimis rate
        sure: no
        gives:
          - <indirect> AND cap/capped/limited/maximum/only/ceiling/reduced/disallowed/unallowable
            BUT NOT federal/prime <funding> BUT NOT statute/law
          - must/required/require ... minimis BUT NOT if/no/not/never
          - in place/lieu of ... <negotiated rate>
          - <negotiated rate> AND disregard/ignore/superseded/override/inapplicable/void/lower
          - not (be) reimburse/pay/recover/charge/claim/allow/fund (for) (any) <indirect> BUT NOT excess/above/exceed/on
    draft: >-
      The indirect cost rate for this subaward is the approved rate that {party} has negotiated with the Federal
      Government
      or, if it has none, the de minimis rate of 2 CFR 200.414(f).
    cases:
      - {expect: met, text: "The Subrecipient's negotiated indirect cost rate of 22% applies."}
      - {expect: contradicted, text: "Indirect costs are capped at 5%, regardless of any negotiated rate."}

  - id: records-access
    title: Access to records for the pass-through entity and auditors
    citation: 2 CFR 200.332(b)(5)
    anchor: permit the pass-through entity and auditors
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the pass-through entity and auditors access to records and financial statements
        met_by:
          - must: <provide> AND <books> AND auditor/audit AND <look at> BUT NOT audit report
          - by: buyer or pass-through entity
            says:
              - auditor ... may/can/have/has/right/entitled/enjoy/given/granted ... <look at> AND <books>
                BUT NOT <party> auditor
              - shall/will/must be allowed/permitted/admitted/given/granted/afforded ... <books> AND auditor
                BUT NOT <party> auditor
          - says: <books> ... are/be/remain (made/kept) open/available/subject/accessible AND auditor
              BUT NOT may/option/discretion BUT NOT <other party> (own) <books>
        given_as:
          sure: no
          label: auditor AND <books>
          unless: [may/option/consent/discretion/not/no/neither, <party> auditor, <other party> (own) <books>]
        duty: [<look at>/show AND <books>]
        about: access/inspect/examine/inspection/examination AND <books>
        hints: <look at>/show/produce AND <books>
    contradicted_by:
      - because: denies access to the subrecipient's records
        gives:
          - neither/nor ... auditor ... have/may/given/entitled ... access/inspect/examine/review/right
          - auditor (shall/will/may/do/does/have/has) (have) no/not (have/be) (any/given/allowed/permitted/entitled)
            (to)
            access/inspect/examine/right
          - no (outside/independent/state/federal) auditor ... access/inspect/examine
          - not (be) obliged/required/obligated to ... <books> AND auditor BUT NOT keep/retain
          - access/audit/records/inspection (condition/clause/paragraph/section/provision/rights) <struck> BUT NOT if
        may: refuse/deny/decline/withhold ... access/inspection/inspect/<books>
    harmless: [privilege/privileged, personally identifiable, victims]
    draft: >-
      {party} shall permit {other} and auditors to have access to its records and financial statements.
    cases:
      - expect: met
        text: "Subrecipient shall give the County and its auditors access to its records and financial statements."
      - {expect: missing, text: "Subrecipient shall keep its records for three years."}
      - {expect: contradicted, text: "Subrecipient is not required to give auditors access to its records."}

  - id: closeout
    title: Closeout
    citation: 2 CFR 200.332(b)(6)
    anchor: closeout of the subaward
    when: {fact: instrument, is: subaward}
    elements:
      - name: sets terms for closing out the subaward
        met_by:
          must:
            - submit/liquidate/refund/return/complete/<comply>/<provide> NEAR closeout/close-out/200.344
            - <hand in>/<wind up> AND <final papers> AND <at the end>
            - <wind up> AND <at the end>
            - close ... out
          says:
            - send/give/submit (to) <other party> <final papers> AND <at the end> BUT NOT may/if/can
            - <final papers> AND due/days AND <at the end> BUT NOT
              may/no/not/optional/encouraged/retain/keep/kept/preserve
            - closeout/close-out/closed AND 200.344 BUT NOT may/no/not
        duty: [closeout/close-out, <final papers>]
        about: [closeout/close-out AND shall/will/must/due/days, <final papers> AND <hand in>/due
          BUT NOT retain/keep/kept/preserve]
    contradicted_by:
      - because: does away with closeout
        gives:
          - no (formal) closeout/close-out AND apply/required/needed/necessary/occur/conducted
          - waive (all/any) (formal) closeout/close-out
          - closeout/close-out (condition/clause/paragraph/section/provision/requirement/procedure/terms) <struck> BUT
            NOT if
      - because: may do away with closeout
        sure: no
        gives: [no (formal) <final papers> BUT NOT no later/payment/reimbursement/funds/costs/further,
          <party> may keep/retain ... unspent/unused/unexpended/balance]
    draft: >-
      To close out this subaward, {party} shall submit its final reports, liquidate its obligations and refund any
      unobligated funds within the periods that 2 CFR 200.344 sets.
    cases:
      - {expect: met, text: "At closeout, Subrecipient shall submit its final reports and refund unspent funds."}
      - {expect: missing, text: "Subrecipient shall serve meals."}
