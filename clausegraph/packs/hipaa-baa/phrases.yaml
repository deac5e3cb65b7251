# The wordings of the phrases that pack.yaml names, and what a business associate agreement may harmlessly add.
# Each topic has its key phrases, then the conditions that the law allows on it, each of which matches whole, and then
# its "words for ...", which may stand in any order. A word that could narrow a duty, such as "backups", stands there only
# within a phrase that cannot: "including backups".

may_add: [small words, in handling PHI]

defined:
  PHI: [all that it handles, words for where PHI comes from, words of a definition, examples]
  electronic PHI: [all that it handles, words for where PHI comes from, words for electronic PHI, words of a definition]
  any breach: [words for breaches, words of a definition]
  any security incident: [words for incidents, words of a definition]
  unsecured PHI: []
  unsuccessful attempts: [words for unsuccessful attempts, plain words]
  subcontractors: [words for PHI, words for subcontractors, examples]
  the Secretary: [words for the Secretary]
  the Security Rule: [words for laws, words for the rules, plain words]
  the Privacy Rule: [words for laws, words for the rules, plain words]
  HIPAA by name: [words for laws, words for the rules, plain words]
  the services: [words for the services, plain words]
  required by law: [words for a legal mandate]
  discovery: [discovered when known or knowable, words for knowing]
  an individual: [words for individuals, plain words, everyday words]
  a record set: []

harmless:
  # Duties beyond the law's
  - {who: business associate, must: mitigate, may_add: [words for PHI, words for reports, words for harm]}
  - {who: business associate, must: pass on a request, may_add: [words for PHI, words for individuals' rights, words for a record set, words for a request]}
  - {who: business associate, must: make available, what: the information, when: for amendment, may_add: [words for PHI, words for individuals' rights, words for a record set]}
  - {who: business associate, must: document disclosures, may_add: [words for PHI, words for individuals' rights, words for an accounting]}
  - {who: business associate, must: say why return is infeasible, regarding: infeasible in any words, may_add: [words for PHI, words for infeasibility, within any period]}
  - {who: business associate, may: keep, when: [if that is not feasible, while it is protected], may_add: [words for PHI, words for infeasibility, and limits further uses]}
  - {who: business associate, must: certify destruction, may_add: [words for PHI, words for certifying, on request, within any period]}
  - {who: business associate, must: keep up good security, may_add: [words for PHI, words for safeguards, words for good security]}
  - {who: business associate, must_not: do more with PHI, may_add: [words for PHI, words for other uses, without authorization, without the covered entity's leave]}
  - {who: business associate, must_not: never do this with PHI}
  - {who: business associate, must_not: answer individuals itself, may_add: [words for PHI, words for individuals' rights, words for a request, without the covered entity's leave]}
  - {who: business associate, must: comply with, what: HIPAA by name, may_add: [words for PHI, words for complying]}
  - {who: business associate, must: make available, what: [its books and records, to the covered entity], may_add: [words for PHI, words for reviews]}
  - {who: business associate, may: report violations of law, may_add: [within this agreement's limits]}
  - {who: business associate, may: share with subcontractors, when: on the same terms, may_add: [words for PHI, words for flowing down, within this agreement's limits]}
  - {who: business associate, must: enter into agreements, may_add: [words for flowing down, words for complying]}
  - {who: business associate, must: consult, may_add: [words for PHI, words for consulting]}
  - {who: business associate, must: honor restrictions, may_add: [words for limits on PHI, within any period]}
  - {who: covered entity, may: terminate, when: if cure is not possible, may_add: [words for terminating]}
  - {says: discovery follows the law}
  - {says: the associate stays within the rule}
  - {who: covered entity, may: allow a cure, must: allow a cure, may_add: [for a material violation, words for terminating]}
  - {says: the minimum necessary is kept to, may_add: [words for PHI, words for the minimum]}
  - {says: duties last while PHI is held, may_add: [words for PHI]}
  - {says: these terms cover PHI, words: [words for meanings]}
  - {says: the associate answers for subcontractors}
  - {says: this covers subcontractors' copies, may_add: [words for PHI, words for returning]}
  # Sentences of their own
  - {who: covered entity, must: tell, what: limits on PHI, words: [words for PHI, words for limits on PHI]}
  - {who: covered entity, must_not: ask for an unlawful use, when: an unlawful use, words: [words for PHI, words for unlawful requests]}
  - {says: the covered entity obtains consents, words: [words for PHI, words for consents]}
  - {who: covered entity, must: secure its own systems, words: [words for its own systems]}
  - {who: covered entity, may: audit, words: [words for PHI, words for audits]}
  - {says: the recipient promises, words: [the information]}
  - {says: the subcontract requires it, regarding: subcontractors, may_add: [words for flowing down, electronic PHI, words for complying]}
  - {says: safeguards include, words: [words for PHI, words for safeguards, words for good security]}
  - {says: PHI is encrypted, words: [words for good security]}
  - {says: requests are passed on, words: [words for a request, within any period, to the covered entity]}
  - {says: the covered entity's part, words: [words for PHI, words for limits on PHI, words for complying]}
  - {says: unsuccessful attempts are noted, words: [words for unsuccessful attempts]}
  - {says: the covered entity owns PHI, words: [words for PHI, words for ownership]}
  - {says: a report admits nothing, words: [words for admissions]}
  - {says: the notice gives the details, words: [words for a notice's content]}
  - {says: where reports go, words: [words for notices, an address]}
  - {says: the associate pays for a breach, words: [words for a breach's costs]}
  - {says: a pattern of violations, words: [words for a pattern]}
  - {says: no privilege is waived, words: [words for privilege]}
  - {says: a breach of these terms is material, words: [the main agreement]}
  - {says: PHI is governed by these terms, words: [words for conflicts]}
  - {says: the associate handles PHI for the services, words: [words for the services, words for the background]}

phrases:
  # Signs
  a business associate agreement: >-
    business associate [{subcontractor contract}] agreement/addendum/contract/terms/provisions/exhibit/amendment/rider/
      schedule/requirements
    | baa
    | hipaa [{privacy security compliance subcontractor}] agreement/addendum/rider/terms/schedule/exhibit/provisions
  a business associate's duty: business-associate/ba shall/will/must/agrees/may
  is a business associate: is/are/as/be/become [<word>] business associate
  PHI by name: protected health information | individually identifiable health information | phi | ephi
  HIPAA by name: >-
    hipaa [{privacy security breach notification enforcement}] [rules/regulations/standards/requirements/laws]
    | hitech [act] | §164 | §160 | health insurance portability and accountability act [of <number>]
    | health information technology for economic and clinical health act [of <number>]
    | [federal] [health] {privacy security (breach notification) enforcement omnibus} rules
    | federal [health] {privacy security} standards/regulations | privacy/security regulations
  patient data: >-
    <PHI by name> | diagnoses/prescriptions/charts | member/enrollee/patient/protected content
    | patient/health/medical/member/clinical/enrollee/participant information/data/records/files/charts/lists/names
  a covered entity by kind: >-
    hospital/clinic/physician/health-plan/medical-group/medical-center/pharmacy/health-system | dentist
  patients or health: patient/health/medical/enrollee | =clinical
  what HIPAA regulates: >-
    <PHI> | <PHI by name> | hipaa | §164 | business associate | limited data set | designated record set
    | patient records/charts/information/data/names | psychotherapy notes | privacy/security rule
  a law's name: >-
    <HIPAA by name>
    | [other] [applicable] [federal [and/or] state [and/or local] | state and federal | federal] law/statute/regulation
    | implementing regulations | subparts {a b c d e} | subpart | part <number> | public law <number> [<number>]
    | <name> hipaa issuances
  the regulated thing: <the information> | <electronic PHI> | <unsecured PHI>
  words of the trade: >-
    {security confidentiality privacy integrity availability protection safeguarding handling risks vulnerabilities} of/
      to/for [<other>] (<PHI> | <electronic PHI>)
    | <any breach> | <any security incident> | <HIPAA by name> | <the services> | unauthorized activity/access
    | antivirus/antimalware/operating-system/patients/members/effects/violation/confidentiality/credit-monitoring
    | risk assessment | assessments/summary/notification | <subcontractors> | <the law>
  # The information
  PHI: >-
    protected health information | individually identifiable health information | phi | [personal] health information
  the information: >-
    <PHI> | information/data/it/them | patient records/data/information | minimum necessary (<PHI> | information)
    | minimum (<PHI> | information) necessary
  electronic PHI: >-
    (electronic/e) [<other>] (<PHI> | information/data) | ephi
    | <the information> [that/as is] [{=held/maintained/transmitted/sent/stored/kept in by}] electronic media/form/
      format
    | <the information> [that is] =held/maintained/transmitted/stored/kept electronically
    | <the information> [that] is electronic | <the information> in electronic form | electronic <patient data>
    | (portion of <the information> | so much thereof | that information) (that/as is | kept) [in] ([electronic]
      form/media | electronic <PHI>)
    | <the information> {stored kept carried sent in by} electronic media
  words for electronic PHI: electronic/electronically/media/form/format | =stored/sent | =carried/kept
  handles: >-
    handle/access/have-access-to/hold/maintain/possess/receive/obtain/process/have/keep/retain/get
    | <a way to handle> [and/or] {<a way to handle>} | has/have access to
  a way to handle: >-
    create/receive/maintain/transmit/access/use/disclose/hold/store/handle/process/send/obtain/have-access-to/
      possess/collect/retain/modify
    | =keeps | get
  words for PHI: >-
    <the information> | that/which/who [<party>/it/they] [may/will] [still] {<handles> (otherwise <a way to handle>)}
    | <the information> (<party>/it) [still] {<handles>}
    | (that | <the information>) <party>/it {<handles>} from/for <other> or {<a way to handle>}
    | =received/maintained/held/obtained/accessed/handled/processed/owned/receiving/maintaining/handling [by <party>]
    | <a way to handle> [and/or] {<a way to handle>} (by/for/from | on behalf)
    | or =created/transmitted/stored/create/receive/creates/receives [{<a way to handle>}]
    | =creating {<a way to handle>} | =provided/disclosed/furnished [by <other>] [to <bound>] | [from/for] or on behalf
    | (including/and/or) <electronic PHI> | <in any form> | in [<bound>] {possession custody control}
    | in course/performance of <the services> | in performing/providing <the services> | relevant/responsive
    | ephi as used | (<party>/it) [still] <a way to handle> [and/or] {<a way to handle> (has access to)}
    | covered entities | <bound>/it get from <other> | of <other>
    | <the information> <bound>/it {<handles>} from <other> or {<a way to handle>} for <other>
    | {use disclosure} of <the information> by <bound> | on <other> behalf by <bound>
  in any form: >-
    in [whatever] {form format medium media} | whatever/regardless-of {form format medium}
    | whether [or not] [in] {spoken paper electronic oral written encrypted on} [or otherwise] [form]
  words for where PHI comes from: >-
    <PHI by name> | <a borrowed meaning> | information/includes/course/performing/providing/services/otherwise
    | [but] (limited [however] to | only) [<PHI> | information] [that/which] [is] [<bound>] (create [or]
      [{<a way to handle>}] [or] receive/obtain | receive/obtain [{<a way to handle>}] [{from for or on behalf of
      <other>}] [or] create | receive [by <bound>] from or on behalf of <other>) [{<a way to handle>}]
    | by | however it reaches <bound> | whether before or after date hereof
    | (under | pursuant to | in connection with | services/work under/of) {<an agreement>} | extent
    | including that in electronic form | unless otherwise provided | confined to | as used
    | whether [in/on] {paper electronic spoken oral recorded written otherwise} | paper electronic or spoken/otherwise
    | comes into <bound> hands | including {<everyday things> <a kind of service>} | or another <bound> of <other>
  all that it handles: >-
    <the information> | <in any form>
    | [that/which] [is] [<bound>/it] [<a way to handle> from [<other>] or [that <bound>/it]] [{<a way to handle>}]
      [or] create [or] {<a way to handle>} [by <bound>] [<for the covered entity>] [by <bound>]
    | [that/which] [is] [<bound>/it] [provided/disclosed by <other> to <bound> or] {<a way to handle>} [by <bound>]
      [<for the covered entity>] or create [by <bound>] [<for the covered entity>]
  for the covered entity: (for/from | [for/from or] on behalf of) <other> | on [<other>] behalf
  words of a definition: >-
    of/to/in/on/at/for/from/with/as/that/this/which/is/are/be/been/has/have/it/or/other/under/same/term/applicable/
      set-forth/described
    | in connection with | with respect to | pursuant to | in accordance with | relating/related to
  these terms cover PHI: >-
    <this very agreement> applies-to/governs/covers [{use disclosure} of] <PHI> [[that] <bound> {<a way to handle>} (for
      | on behalf of) <other>]
  in handling PHI: in connection with {use disclosure} of <PHI>
  an individual: >-
    [affected/requesting] individual/patient/member/enrollee/participant/resident/beneficiary
    [or [individual] [personal/authorized] designee/representative] | person who is subject of <the information>
  words for individuals: >-
    <a borrowed meaning> | include/person/qualifies/personal/representative/subject/<PHI> | is/was/enrolled
  a record set: designated record set | designated record
  the Secretary: >-
    [u.s./united-states] secretary [of [u.s./united-states] [department of] (health [and] human services | hhs/dhhs)]
    | [u.s./united-states] department of health [and] human services | hhs/dhhs/ocr | office for/of civil rights
    | hhs secretary
  words for the Secretary: or [secretary] designee/delegate | <a borrowed meaning>
  the Security Rule: >-
    [hipaa] security rule/regulations | hipaa security standards
    | [hipaa] (privacy and security | security and privacy) rules | §164.c | subpart c
    | security standards for protection of electronic protected health information
    | {§164.306 §164.308 §164.310 §164.312 §164.314 §164.316} [and/through/to] §164.316/§164.318
    | hipaa security requirements | subpart c of part 164
  the Privacy Rule: >-
    [hipaa] privacy rule/regulations | hipaa privacy standards | §164.e | subpart e
    | standards for privacy of individually identifiable health information | hipaa privacy requirements
    | subpart e of part 164
  words for the rules: >-
    subpart/a/e/c/d/individually/identifiable/health/information/protection/electronic/protected/modifications
    | issuances/implementing | <other> | dod/mhs | (privacy/security standards) | issued by <the Secretary>
    | as amended by <number>
  required by law: >-
    required by [applicable] law | legal requirement/mandate | requirement that falls within required by law
  words for a legal mandate: >-
    <a borrowed meaning> | requirement/mandate | that falls within (<term> | required by law) [in <citation>]
  # Uses and disclosures
  use or disclose: >-
    {use disclose share access request create receive maintain transmit handle process (nor disclose) (ask for)}
    | make {use disclosure} [of] | {use disclose} otherwise | otherwise {use disclose} | do anything with | do so
    | handle <the information>
  only use or disclose: only <use or disclose>
  use and disclose: >-
    [<use or disclose> [and/or]] (use [it | <PHI>] [and/or/nor/and-or] [otherwise] disclose/share | disclose/share
      and/or/nor use) [[and/or] <use or disclose>]
    | make use or disclosure of | use access/request or disclose | [otherwise] (use or disclosure)
    | otherwise use or disclose | access use or disclose | use <the information> or (disclose/give) it to anyone [else]
    | use or/and disclosure [of]
  only use and disclose: only <use and disclose>
  only: only/solely | [only] as/when/where/if/to-extent [it is] [reasonably] necessary/needed/required
  disclose: disclose/share/disclosure/give/provide
  the services: >-
    services/functions/activities/work/duties/obligations/tasks/engagement
    | {<a kind of service>} services/software/functions/work/support/platform
  for the services: >-
    (to | in order to | for [sole] purpose of | for | in | in connection with | in course of) [{perform provide deliver
      furnish fulfill (carry out) render do conduct support (performance of) (provision of)}] [<other>]
      [certain/following] (<the services> | <term>)
    | on behalf of <other> | on <other> behalf
    | for purposes specified/described/set-forth/set-out/stated in <an agreement> | to perform/carry-out <an agreement>
    | to perform {payment (health care operations)} activities
    | (to | for purposes of | in order to) {<a service> <a kind of service>} [<other>] <a kind of service> | to back up
    | for following purposes in [rendering/performing] [of] services | to [minimum] extent necessary/needed <to serve>
    | <to serve> | as (<the services> | <term>) [reasonably] requires
  to serve: >-
    to {perform provide deliver support secure discharge furnish operate maintain} [<other>/<bound>] (<the services> |
      <term>)
  a service: >-
    adjudicate/administer/analyze/answer/appeal/archive/assess/audit/bill/book/code/collect/conduct/coordinate/deliver/dispose/edit/estimate/host/implement/maintain/manage/monitor/operate/pay/perform/post/prepare/process/provide/pursue/relay/resolve/restore/retrieve/review/run/scan/schedule/secure/shred/store/submit/support/transcribe/translate/troubleshoot/verify/back-up/handle/take/send
    |
      check/present/print/mail/format/address/route/display/follow-up/verify/report/measure/reconcile/advise/dispense/fill/calculate/respond/prepare/broker/encrypt/migrate/host
    | invoice/defend/support/back-up
  a kind of service: >-
    accounting/accounts/actuarial/adjudication/administrative/advisory/alerts/answering/appeals/application/appointment/archiving/audit/backup/balances/benefit/billing/call/care/center/charting/charts/claims/clinical/cloud/coding/collection/compliance/consulting/coordination/credentialing/cycle/denial/desk/dictation/disaster/document/eligibility/encounters/enrollment/files/help/hosting/image/imaging/inquiries/intake/interpretation/legal/mailing/management/measurement/medical/messages/messaging/monitoring/network/notes/payment/payers/pharmacy/platform/portal/practice/prior-authorization/processing/quality/questions/receivable/record/recovery/release-of-information/reminders/remittances/reporting/reports/requests/revenue/review/scheduling/shredding/software/solution/statements/storage/studies/subrogation/support/systems/telehealth/tickets/transcription/translation/utilization/verification/viewing/visits
    |
      accuracy/findings/transcripts/trips/transportation/items/mail/vision/hearing/dental/reserves/rates/forms/fax/signature/e-signature/technical/diagnostic/radiology/prescriptions/formulary/laboratory/results/referrals/invoices/bills/collections/maintenance/patient/member/staff/medical/online/monthly/quarterly
    | case/computers/x-rays/liability/professional/regulatory/matters/drug/compute/database/returned/reports
    | insurance-claims
  words for the work: >-
    <a service> | <a kind of service> | <the services> | <to the minimum necessary> | <an agreement> | <only>
    | =described/specified/listed/named/contemplated/stated/defined/above/requires/necessary/needed | set forth/out
    | for or on behalf | as <this agreement> allows/permits | to do so | at <other> direction | at direction of <other>
    | other duties | following purposes | patient/member [and provider] | so far as is needful/necessary/needed
    | limited to minimum necessary | minimum | describes/forms/staff/electronic-health-record/release
    | subscription/system | observing [always] minimum necessary
    |
      replicate/decide/drug/page/lost/exchange/alerts/device/families/dental/provider/data-aggregation/health-care-operations/lawfully
    | recipients [that] <other> designates | as <section> allows | when specified | data aggregation services
    | [<bound>] use only as much as job needs | <interval>
  words for the services: >-
    <a service> | <a kind of service> | (for/to) <other> | <the main agreement> | <the services>
    | provides/performs/furnishes/specified/products/certain/engaged | <interval> | provided/performed by <bound>
  except for the services: >-
    (except | other than | for [other] purpose other than) [<as the contract or the law allows> or] [<only>] <for the
      services>
  only for the services: only/solely [<only>] <for the services>
  within this agreement's limits: >-
    (except as/where | unless) [otherwise] {limited restricted prohibited provided specified stated} [<here> | by <the
      law>]
    | subject to [{limitations restrictions terms conditions}] [of/in/set-forth-in] <this very agreement>
    | subject to [{limitations restrictions terms conditions}] [of/in] <numbered>
    | except as [otherwise] {permitted required} <here> | except as restricted by applicable <term>
    | except as [otherwise] limited in this section | except that
  if the covered entity did it: >-
    if [so] done/made/performed/used-or-disclosed/undertaken [directly] by {<other>} [itself]
    | were it made/done by <other> | if <other> did/made [it/so/same] [thing] [itself/yourself]
    | if <other> acted [itself]
  breaking the rule: >-
    violate/contravene/break/breach [requirements of] {<the Privacy Rule> <the law> (of <citation>)}
  as the covered entity could: >-
    (provided [that] | so/as long as | if) [it | that | {use disclosure} [of <the information>]] would/does/will not
      <breaking the rule> <if the covered entity did it> [unless permitted for <bound> under <the law>]
    | and/but in no manner/way that would <breaking the rule> <if the covered entity did it>
    | in manner/way that would not <breaking the rule> <if the covered entity did it>
    | [but] only in manner/ways that would be lawful/permissible/permitted under <the law> <if the covered entity did
      it>
    | provided [however] that [<except for its own management>] no {use disclosure} shall/will be made <in a way that
      the covered entity could not>
    | provided [that] {use disclosure} would be permissible/permitted under <the law> <if the covered entity did it>
    | subject to limits that <the law> would place/impose on <other>
    | [but] only in ways <the law> would permit [to] <other> [itself]
    | so/as long as {use disclosure} would be permissible/permitted under <the law> <if the covered entity did it>
    | provided [that] {use disclosure} <if the covered entity did it> would not <breaking the rule>
    | provided [in instance] that <other> could itself lawfully make {use disclosure} under <the law>
    | to extent <the law> would permit <other> to do same | but not in manner/way that <the law> forbids to <other>
  the associate stays within the rule: >-
    <bound> <must> stay within what <the Privacy Rule> would allow <other> to do [itself/yourself]
  in a way that the covered entity could not: >-
    [in manner/way] that would <breaking the rule> <if the covered entity did it>
    | that <other> could not [lawfully] [do/make] [itself] | in violation of <the law>
    | [in manner/way] that (<the Privacy Rule> | <the law>) would forbid/prohibit [to/for <other> [itself]]
    | [in manner/way] that would not be permissible/permitted under <the law> <if the covered entity did it>
    | [in manner/way] which would <breaking the rule> <if the covered entity did it>
    | [in manner/way] that <the Privacy Rule> does not permit/allow
    | [in manner/way] that <the Privacy Rule> would stop/bar <other> from doing [itself/yourself]
    | [in manner/way] that would be impermissible/unlawful under <the law> <if the covered entity did it>
    | [in manner/way] that/which <if the covered entity did it> would <breaking the rule>
    | that <other> could not [itself] [lawfully] make/do [itself] under <the law>
    | [in manner/way] that <the law> would forbid/stop/bar <other> from doing [itself/ourselves]
    | what <the law> forbids <other> to do
  nothing here authorizes a use: >-
    (nothing <here> authorizes/permits | <this agreement> does/do not authorize/permit) [<bound> to] {use disclosure
      disclose}
    | nothing in this form/letter/schedule/exhibit authorizes/permits {use disclosure}
    | no {use disclosure} shall/will/may be made | no {use disclosure} is permitted/authorized
  use: use | use but not disclose
  except for its own management: >-
    (except/save/excepting | apart/aside from | other than | subject only to) [{<words of an exception>}] (<numbered> |
      <here> | next paragraph | <for its own management> | management | data aggregation [services]) [{<words of an
      exception>}]
    | with that [one] exception
    | (apart/aside from | other than | except for/under) (that internal use | company purposes [in next paragraph] | use
      described in {<name> <number> <section>} | as next paragraph allows | <section>)
    | {(data aggregation) <section>} aside
  words of an exception: >-
    as/for/what/in/under/by/specific/uses/disclosures/purposes/activities/provided/permitted/set-forth/set-out/
      described/stated/allowed/allows/above/below/paragraph/clause/proper/management
    | <numbered> | <here> | <for its own management> | data aggregation [services] | legal responsibilities
    | of <bound> | <bound> [own] [proper] (management [and administration] | legal) | legal
  as the law requires: >-
    as/when/where/if/to-extent/under [otherwise] [it] [is] <required by law> | as/when/if law [so] requires [it]
    | as required by <the law>
  to the minimum necessary: >-
    [only] to minimum extent necessary/needed
    | [in | limited to | observing | consistent with | subject to] [<other>] minimum [amount] necessary [standard/
      policies] [to accomplish intended purpose]
  allowed by: >-
    [otherwise] {permitted required authorized allowed (provided for) provided described (set forth) specified
      contemplated} (<here> | by/in/under {<an agreement>})
    | required (<here> | by {<an agreement>}) or [by] [applicable] law
    | permitted or required (<here> | by/in/under {<an agreement>}) or [by] [applicable] law
    | {<an agreement>} {permits requires allows authorizes provides} [it] | law requires/compels [it]
    | [otherwise] <required by law> [to do so] | permitted or required
    | (it/<bound>) is/are <required by law> [to do so] | permitted under/by <the Privacy Rule>
    | [otherwise] {permitted required} (hereby/herein | or <required by law>) | agreed here
    | <this agreement> permits or law requires | <this agreement> or law requires
  as the contract or the law allows: >-
    {(as/what/when/where/to-extent [it/<bound>] [is/are] <allowed by> [or [is] <allowed by>]) (under <required by law>)
      (in accordance with <this very agreement>) (as [reasonably] necessary/needed <for the services>)}
  except as the contract or the law allows: >-
    (except/save/beyond | [in manner/way | for purpose] other than | otherwise than) <as the contract or the law allows>
    | (unless [it is] | other than one) <allowed by> [or <allowed by>] | unless <allowed by> or <allowed by>
    | [for anything else] except where <allowed by>
    | [for anything else] unless <this agreement> calls for it or it is <required by law>
    | that is neither (permitted or required by <this agreement>) nor <required by law>
    | other than one that <this agreement> permits or requires or that is <required by law>
    | outside what <this agreement> permits or requires [unless <required by law>]
    | other than as stated in <this agreement> or <as the law requires>
  nothing is otherwise used: no <the information> shall/will/may be used or/and disclosed [by <bound>]
  any other use is forbidden: >-
    use or disclosure [of <the information>] [that is] not <allowed by> [or <allowed by>] is prohibited
    | use or disclosure [of <the information>] [by <bound>] (that is neither permitted or required by <this agreement>
      nor <required by law> | other than one permitted or required hereunder or <required by law>) is prohibited
  only as the contract or the law allows: >-
    (only/solely) <as the contract or the law allows>
    | only/solely <for the services> or <as the contract or the law allows>
  for any other purpose: in/for [other] way/manner/purpose | nor
  make no use: make no {use disclosure} | do nothing with <the information>
  make no other use: make no [other] {use disclosure} [of <the information>]
  for its own management: >-
    [proper] management [and/or/and-or] administration [and/or legal responsibilities] | management and legal purposes
    | [properly] manage and/or administer | legal responsibilities/obligations/duties
    | carry out legal responsibilities
  the covered entity's part: >-
    <other> (shall/will only use and disclose [<PHI>] | is [solely] responsible for configuring | shall/will configure |
      shall not agree to restriction)
    | <other> <will> control notification of {members individuals regulators}
    | <other> <will> only use and disclose <PHI> to <bound> in accordance with obligations under <the law>
  words for its own management: >-
    <only> | own/proper/properly/company/necessary/needed/carry-out/fulfill/fulfillment/meet/discharge/satisfy
    | for [sole] purpose of | present and future legal | of [<bound>] business | inside [<bound>] company | internal
    | as [internal] quality review | may necessitate | where/when [that is] necessary | where <bound> need to
    | make that necessary | carrying out of | manage and administer [<bound>] [own] business
  for those purposes: >-
    <for its own management> | for [either/same/<count>] purposes/reasons/ends | therefor
    | for [sole] purpose of <for its own management> | for purposes | for purpose in <section> | to ends
  disclosure is allowed: >-
    [provided however that] [no] disclosure [<here> | <for those purposes>] (is allowed/permitted | shall/will/must/may
      be [made])
    | disclosures <for those purposes> are allowed/permitted
  if the law requires it or on assurances: >-
    reasonable/satisfactory [written] assurances | recipient promises in writing
  to hold it in confidence: confidential/confidentially/confidence/confidentiality
  to report a breach of confidence: >-
    notify/tell/report/inform/alert/apprise [{<words of assurance>}] breach/compromise
    | breach/compromise [{<words of assurance>}] reported
    | notify/tell/inform [{<words of assurance>}] confidentiality has been breached
  words of assurance: >-
    <the information> | <required by law> | <bound> | third party | receiving party
    | purpose (for which | of disclosure)
    |
      from/person/recipient/transferee/to/whom/which/that/is/are/was/were/be/been/has/if/where/when/provided/and/after-obtaining/after-receiving/after-person/upon/will/shall/would/must/it/they/in/only/solely/as/for/of/on/under/about/however/either/first/therefor/disclosure/disclose/redisclose/obtains/gives/furnished/reasonable/written/assurances/remain/stay/hold/keep/maintain/use/pass/reason/law/shared/requires/instance/aware/becomes/known/learn/confidence/confidentiality/agrees/promises/notify/tell/report/inform/alert/apprise/breach/compromise/intended/released/attention/comes/made/ends/section/promptly/by/entity/immediately
    | unless <required by law> | but only | (used/use/disclose) or (disclosed/redisclose/disclose/shared)
    | or (as/for/if/where/when/upon/after/made/recipient/<bound>) | becomes aware | pass it on | <party> | third party
    |
      receiving/given/made/known/evidenced/holds/writing/comes/attention/only-for/first/requires/so/learns/breached/notified/stay/provided/third
    | subject/original/redisclose/solely/purpose/disclosure | for purpose
    |
      transfer/advised/treat/compromised/assured/reasonably/receive/learning/receipt/prior/kept/preserve/intended/contract/holds/released
  on the law's conditions: >-
    [[but] only] ([<the law requires the disclosure> or] <assurances are had> | <assurances are had> or
      <the law requires the disclosure>)
    | [but] only <the law requires the disclosure> | <the law requires the disclosure>
  the law requires the disclosure: >-
    [if/where/when/as/under | provided [that] | so long as] [either] ([(disclosure/it/they) is/are]
      <required by law> | law [so] requires [it | disclosure])
  the recipient: >-
    (person/recipient/entity/transferee | third/receiving party) [or entity] [to whom/which (it | <the information>)
      is/was disclosed | receiving (it | <the information>) | of <the information>]
  assurances are had: >-
    [if/where/when/after/upon/on/with | provided [that] | so long as] ([<bound>/it] [has] [first] obtains/receives
      [<the recipient>] | (<the recipient> | to <the recipient> that/who) [has] [first] gives/provides/furnishes
      [<bound>]) <if the law requires it or on assurances> [in writing] [evidenced by written contract] [from
      <the recipient>] [in writing] that <holds it in confidence> [and] <uses it only as allowed> [and]
      <tells of a breach>
    | [if/where/when] <the recipient> promises in writing [to | that] <holds it in confidence> [and]
      <uses it only as allowed> [and] <tells of a breach>
  holds it in confidence: >-
    [that] [<the recipient> | it/they | <the information>] [will/shall/must/would | agrees to] [be] [held/keep/
      maintain/remain/stay/treat] [it | data | <the information>] [in/as] <to hold it in confidence>
  uses it only as allowed: >-
    [that] [<the recipient> | it/they | <the information>] [will/shall/must/would | agrees to] [be] use [it |
      <the information>] [or [be] (disclose/redisclose/share | pass [it] on)] [it | <the information>] only/solely
      {<an allowed end>}
  an allowed end: >-
    as/under <required by law> | as law requires
    | for [that] [intended/original] purpose/reason [for which (it/they | <the information>) was/were/is (disclosed/
      provided/furnished/given/shared/released) [to (it | <the recipient>)] | of disclosure | <bound> shared it]
  tells of a breach: >-
    [that] [<the recipient> | it/they | <the information>] [will/shall/must/would | agrees to] [promptly/
      immediately] notify/report/alert [to] <bound> [promptly/immediately] [of/about/if] <a lapse>
    | [that] <a lapse> will/shall be (reported | made known) to <bound>
  a lapse: >-
    [known] breach/compromise [of confidentiality] [of <the information>] [of which (it | <the recipient>) is/
      becomes aware | it learns of]
    | [instances] [of which it is/becomes aware] [in which | where | they/it learn] confidentiality [of
      (<the information>)] has been breached/compromised
  the recipient promises: >-
    (<the recipient> | assurances) (<must> | promises to) {<holds it in confidence> <uses it only as allowed>
      <tells of a breach>}
  provide data aggregation: >-
    [{use disclose} <the information> to] provide/perform data aggregation [services]
    | {use disclose} <the information> for data aggregation [services/purposes]
  for the covered entity's operations: >-
    (<other> | of <other>) health care operations | health care operations of <other> | as permitted by/under <the law>
  de-identify PHI: >-
    de-identify <the information> | use <the information> to create de-identified information/data/health-information
  to the regulation's standard: >-
    (in accordance with | under | pursuant to | consistent with | as permitted/provided by/in | provided [that]
      de-identification conforms to) [standards/requirements of/in] (§164.514/§164.502 [c] | <the Privacy Rule>)
  and use what is de-identified: and [may] {use disclose} [resulting] de-identified information/data
  report violations of law: >-
    {use disclose} <PHI> to report violations of law to [appropriate] {federal state} authorities
  consult: consult
  words for consulting: >-
    before {using disclosing}
    | (if/when/whenever) <bound>/it is uncertain whether {use disclosure} is authorized/permitted
  minimum necessary: minimum [amount] [of <the information>] necessary/needed
  keep to the minimum necessary: >-
    [make reasonable efforts to] (limit/restrict/confine/hold/stick/keep/comply/make | [only] {use disclose request
      share (ask for)})
  words for the minimum: >-
    only/use/disclose/disclosure/request/itself/yourself/ourselves/amount/standard/requirements/rule/policies/
      procedures/accomplish/achieve/perform/carry-out/do/intended/purpose/job/task/manner/complies/consistent/
      corresponding
    | <the services> | <minimum necessary> | <within this agreement's limits>
  the minimum necessary is kept to: >-
    <bound> <must> make reasonable efforts to limit [{use disclosure request of for to <the information>}] <minimum
      necessary>
    | {use disclosure request} shall/will be (consistent with | limited to) [<other>] <minimum necessary>
  # What may not be done with it
  do anything with: >-
    <use or disclose>
    | give/pass/furnish/provide/send/transfer/release/supply/feed/exploit/package/mine/analyze/apprise/publish/combine/
      make-available/text/contact/call
    | <sell>
    | post/compile/solicit/vend/offer/market/target/retain/keep/upload/show/incorporate/train/hand/let/allow/permit/
      place/display/pool/match
  sell: >-
    [directly or indirectly] ({sell rent lease license sublicense auction monetize trade commercialize resell} |
      receive/accept [direct or indirect] remuneration/payment in exchange for)
    | engage in sale of | vend/barter
  patients' information: >-
    <PHI> | <patient data> | information/data/it/them/charts | patient/member/enrollee/individual | claims histories
    | identifiable/named/identified | names/identifiers | =transcripts/recordings/images/scans/studies/results/histories
  for marketing: >-
    for [<bound>] [own] {marketing advertising fundraising promotional} [purposes/communications/campaigns]
    | to market/advertise/promote/solicit | advertisers/marketers
    | ad/advertising/marketing networks/partners/affiliates/firms | [targeted] ads/advertisements | own marketing
    | to mail/send advertisements
  for its own ends: >-
    for [<bound>] own [{commercial business research (product development) analytics}] purposes/benefit/ends/gain/use/
      account
    | for any_purpose | for any_lawful/any_business/any_commercial/any_other purpose | as it sees fit
    | for [<bound>] [own] product development/improvement
    | (to | for | including | and) {develop improve train build commercialize} [<bound>] [own] [{new commercial <word>}]
      products/models/algorithms/artificial-intelligence/ai
    | into ai/artificial-intelligence/machine-learning models
  to outsiders: >-
    [data] brokers/resellers | lenders/creditors/recruiters | life/disability insurers/insurance | credit bureaus
    | <an individual> employer | drug/pharmaceutical/device makers/manufacturers/companies | life sciences companies
    | <an individual> employers | to employers | hiring/promotion/employment decisions | public website
    | [personal injury] law firms | social media | ai developers | own products | media/press/journalists | debt buyers
  without authorization: >-
    (without | except with | unless [it/<bound>] has/obtains) [first] [obtaining] [{individual patient}] [{prior express
      valid written}] authorization [of/from {individual patient}]
    | (except | other than | unless) [as] [otherwise] {permitted authorized required provided} {(by/under <the law>)
      <required by law>}
    | other than <other> fees [for services] | (except/unless) [as] <required by law>
  without the covered entity's leave: >-
    (without | except with | unless [it/<bound>] has/obtains) [first] [obtaining] [<other>] [{prior express written}]
      authorization/consent/approval/permission [of/from <other>]
    | (except | other than | unless) [as] [otherwise] {permitted directed instructed authorized required approved
      provided} [in writing] {<here> (by <other>) <required by law>}
  an authorization: >-
    (with/upon/under/after/if | =obtains/obtained/has/having | pursuant to) [{<word> <party>}]
      authorization/authorizes/consent
    | (under | in accordance/compliance with | permitted by) §164.508 | only | as permitted by/under <the law>
    | on behalf of <other> | on <other> behalf | at <other> direction/request | for <other>
  with no assurances: >-
    (without [obtaining/requiring] | with no) [{<word>}] assurance/undertaking | to whomever
    | to any_recipient/any_person <bound>/it selects/chooses/likes
  information that identifies nobody: de-identify/de-identification/anonymize/anonymous/aggregate/statistical | §164.514
  do more with PHI: >-
    {de-identify aggregate re-identify (attempt [to] re-identify) (attempt re-identification) offshore advertise}
    | {store transfer transmit access process send disclose maintain use} <the information> (outside [of] united states
      | offshore)
    | {request use disclose} more than minimum necessary | delegate/subcontract | use personally owned devices
    | train {machine learning ai artificial intelligence} models on <the information>
    | contact {individuals media patients} | disclose it for that purpose
    | conduct [own] research with <the information> | nor store <the information> outside united states
    | hold back <the information> over unpaid bill | de-identify them for own benefit
    | put advertising in {<everyday things>} | move it outside united states
  words for other uses: >-
    <sell> | <for marketing> | research | <for its own ends>
    | work/involving/employment/related/decisions/purposes/use/disclose/create/receive/maintain/transmit/de-identified
  # Safeguards
  apply: >-
    use/implement/maintain/apply/employ/establish/adopt/develop/enforce/keep/have/utilize/take/put/keep-up
    | institute/operate
  appropriate safeguards: safeguards | security measures/controls | protective measures | precautions
  comply with: >-
    abide by | comply/abide/adhere/follow/meet/observe/satisfy/conform/obey | be bound [by] | remain/be in compliance
  as the Security Rule requires: >-
    (as required by | in accordance/compliance with | consistent with | that comply with | that meet/satisfy | required
      by | pursuant to) [applicable] [requirements of] <the Security Rule>
  beyond the contract: >-
    (other than | otherwise than | except) [as] <allowed by> [or [as] <allowed by>] | <not provided for>
    | except as <this agreement> provides | otherwise than as (herein provided | <this agreement> provides)
    | except as <this agreement> says
  words for safeguards: >-
    {confidentiality integrity availability} of <electronic PHI> | <the Security Rule>
    | [misuse or] (<uses and disclosures> | disclosure) [of {<the information> <electronic PHI> <in any form>}]
      <beyond the contract>
    | <not provided for> [{access <uses and disclosures>}] | <appropriate safeguards>
    | (administrative {physical technical organizational} | physical {administrative technical} | technical
      {administrative physical organizational})
    | [written] policies and procedures [and documentation]
    | including [but not limited to] {<kinds of safeguards> <everyday things> in at of} | industry standard
    | ensure (that | {confidentiality integrity availability security privacy compliance})
    | [written] [information] security program | =confidentiality/security/privacy/integrity/availability
    | appropriate/reasonable/necessary/adequate/sufficient/designed/place/controls/measures/protect/prevent/stop/
      guard/against/preserve/secure/reduce/risk/misuse/ways/manner/implement/maintain/establish/enforce/applicable/
      requirements/provisions/standards/implementation/specifications/relevant/obligations/loss/threats/anticipated
    | (from being | use or) {=used/disclosed/shared} [<beyond the contract>] | as it relates/applies to | sections
    | misuse or disclosure
    | (keep <the information> from being | so that <the information> is not) {=used/disclosed/shared}
      <beyond the contract>
    | technical and organizational | document [applicable] policies and procedures
    | so that <the information> is/are not {=used/disclosed/shared} <beyond the contract>
    | keep <the information> [<in any form>] from being | keep in effect/force
    | (where/if/when) <electronic PHI> is concerned | as regards | safeguard <the information> from | to be and remain
    | as to <electronic PHI>
  words for complying: >-
    applicable/relevant/requirements/provisions/standards/obligations/apply/directly/same/manner/sections/additional
    | as they apply | to extent applicable | <the Security Rule>
  the Security Rule applies: >-
    (<the Security Rule> | §164.308 {<words for safeguards> <kinds of safeguards> §164.310 §164.312 §164.314 §164.316
      policies procedures}) [{<words for safeguards> <kinds of safeguards> policies procedures}] [shall/will] applies to
      <bound>
  keep up good security: >-
    encrypt/secure/protect/safeguard <the information> | encrypt <electronic PHI>
    | train [members of] {workforce staff employees personnel} | patch
    | (conduct/perform/maintain/implement/adopt/enforce/require) [{<words for safeguards> <interval> periodic regular
      thorough information}] analysis/assessment/policies/procedures/program/authentication/testing/training
    | pass background check | take privacy training | test {restore backup disaster recovery plan claims system from}
  words for good security: >-
    <electronic PHI> | <interval> | <everyday qualities>
    |
      staff/personnel/workforce/employees/systems/software/devices/laptops/network/applications/risk/assessment/test/plan/recovery/disaster/contingency/logs/vulnerability/patch/results/report/summary/privacy/security/background/checks
    | comply/compliance/steps/take/ensure/privileged/remote/accounts/potential/vulnerabilities/operating-system
    | of release [of patch] | <this agreement> | <short-deadline> | <kinds of safeguards> | policies/procedures
    | hire/patient/antivirus/antimalware/installed | portable/holding/devices/access-to/has | <words for PHI>
    | employees or agents
  safeguards include: (safeguards/measures | <bound> [security] program) [shall/will/must] include
  PHI is encrypted: >-
    <the information> <is or will be> encrypted | {laptops devices backups} <is or will be> encrypted
    | [portable] {devices media laptops} holding <the regulated thing> <is or will be> encrypted
  # Reports
  report: >-
    report/notify/inform/tell/advise/alert | let <other> know | do that/so/same
    | give/provide/send/make/deliver/furnish/submit [[to] <other>] [with] [{prompt written}] notice/report/notification
    | telephone/call <other> | bring to <other> attention | make known to <other> | escalate
    | give [<other>] [{privacy security compliance chief officer official}] [written] notice | bring to attention of
  uses and disclosures: >-
    [{access acquisition intrusion loss}] (use [of] [and/or/and-or] [access] [and/or] disclosure | disclosure and/or
      use) [[and/or] {access acquisition modification destruction}]
    | <PHI> (is | has been) used or/and disclosed/shared | use or sharing
  not provided for: >-
    not [otherwise] {(provided for) permitted required authorized allowed contemplated} [by/in/under <this agreement>]
      [or <required by law>]
    | (in violation/breach of | contrary to | violates | outside | inconsistent with | other than as permitted by/in)
      {<this agreement> <the law>}
    | [in way/manner] [that | for which] <this agreement> does/do not {allow permit (provide for) provide authorize}
    | unauthorized/impermissible/improper/non-permitted/unpermitted
    | [that | for which] <this agreement> (does not sanction/contemplate | makes no provision)
    | not provided for hereunder/herein | that is not allowed/permitted by <this agreement>
  any breach: >-
    breach of/involving/affecting [<other>] [unsecured] <the information> | breach of unsecured
    | data/reportable breach | breach of security
    | breach (to <other> | of which | and/or | <deadline> | <promptly> | <in writing> | <a pointer to the law>)
    | breach of <unsecured PHI>
  a breach: breach | <any breach>
  any security incident: >-
    security incident [(involving/affecting/of/concerning | with respect to | relating to) [<other>] <electronic PHI>]
    | attempted or successful unauthorized access
  becoming aware: >-
    [it/<bound>] [first] (becoming/becomes [so] aware | is aware | learning/learns | [may] discovers | discovery
      | finding/finds out | knowledge | awareness | knows)
  discovery: >-
    <becoming aware> | <discovered when known or knowable> | discovery date | awareness
    | [breach] is first known [or by/with reasonable diligence would have been known] [to <bound>]
  within a period of discovery: >-
    [<at the latest>] <deadline> [(after/of/from/following) [date/day] [of] [on which | when] [<bound>] <discovery> [at
      latest]]
    | [due] <duration> (after/from) [date] [<bound>/it] <discovery>
    | <deadline> after [day] breach is [or by exercise of reasonable diligence would have been] known/discovered [to
      <bound>]
  words for reports: >-
    <becoming aware> | (if/when/whenever/upon/after/once/following/should) [<bound>] <becoming aware>
    | in event/case of | if there is breach | including breaches | secured or unsecured
    | [to] <other> [designated] [information] {privacy security compliance office}
      officer/official/office/contact/manager/desk
    | by/of <bound> (and/or) {<bound> of by subcontractors agents employees workforce contractors}
    | including [those] by/of [<bound>] {subcontractors agents employees workforce contractors}
    | (by/via) {email telephone phone mail}
    | including [{<everyday words> <a link>}] {ransomware credentials compromised misdirected login intrusion}
    | actual or suspected/attempted/potential
    |
      suspected/reasonably/potential/involving/affecting/written/writing/event/occurrence/meaning/notification/notice/report/manner/content/prescribed/way/matter/either
    | attempted or successful | successful or unsuccessful | secured or unsecured | within meaning of
    | within same period | (except for | subject to | absent) [permitted] law enforcement delay
    | <uses and disclosures> | <not provided for> | [with | as] discovery [is] determined under <the law>
    | after discovery as discovery is determined under <the law> | as determined under <the law>
    | with <the details> [{<words for a notice's content>}]
    | supplemented/supplement/updates/supply/furnish/information | <the details>
    | security/belief/reasonable/detailing/acquisition/access | or intrusion | of initial notification
    | <bound> discovers it | <bound> will/shall do that/so | discovering it
    | content [that] <the law> (calls for | requires) | [and] confirm [call/it] in writing | with written confirmation
    | security intrusion | including misdirected {<everyday things>} | [on] <other> incident form | of which it learns
    | when it becomes aware | successful ones | to <other> chief privacy officer | report matter
    | after breach is discovered | together with information that <the law> requires | that section requires
    | to <other> {chief information security compliance privacy operations} officer/director/desk
    | that comes to knowledge | within like period | has occurred | whether attempted or successful | electronic mail
    | and follow up in writing | either of | of following
  other helpers: "{agents affiliates vendors contractors third-party hosting-provider (lower-tier subcontractors)}"
  notice is due: >-
    notice/report/notification (shall/will/must be made/given/provided/sent/delivered | is due) | due
    | <bound> shall/will have | that must happen
  notify individuals: >-
    notify/inform <an individual> | give/provide/send notice to <an individual>
    | mail/send notices [required by <the law>] to <an individual>
  to the covered entity: to <other>
  only grave ones: >-
    intentional/deliberate/willful/wilful/knowing/malicious/criminal/material/significant/substantial/serious/major
    | gross negligence | [financial] harm/loss | <count>
    | (to | notify) (own | <bound>) [{<word>}] committee/board/insurer/counsel/management/officer/department/directors
  a later start: >-
    after/from/of/following [{<word> <party>}] investigation/confirmation/confirm/determination/determine/conclude/
      verify/complete/finish/certify/remediate
    | calendar/fiscal quarter | known to <other>
  what need not be reported: >-
    <unsuccessful attempts> | successful | law enforcement | §164.412 | §164.402 | low probability
    | unintentional/inadvertent | good faith | =secured/encrypted | media | directly to <an individual>
    | notify/notice/notification [to] (<an individual> | <the Secretary>) | names/identities
  words for breaches: >-
    <a borrowed meaning> | <the regulated thing> | <uses and disclosures> | <not provided for>
    | manner/compromises/security/privacy/unsecured/involving/terms | <the law> | breach
  words for incidents: >-
    <a borrowed meaning> | <the regulated thing>
    | use/disclosure/modification/destruction/interference/system/operations | as <the law> defines it
    | whether [or not] [attempt] {succeeds fails successful unsuccessful} | <uses and disclosures>
    | attempted/successful/unauthorized/access
  unsuccessful attempts: >-
    [attempted but] unsuccessful [security] incidents/attempts | pings | port scans | rejected authentication attempts
    | firewall pings | blocked log-ins | blocked log-in attempts | failed password guesses
  unsuccessful attempts are noted: >-
    [<other> agrees that] (this section/paragraph/sentence | <section>) [<will>] (is | constitutes | serves as | be
      deemed [as]) [{standing ongoing sufficient}] notice [{by to <party> under <section>}] (of | if <bound>
      [periodically] receives) [{ongoing existence occurrence of routine trivial}] <unsuccessful attempts>
    | notice is [deemed] given/provided [and no notice will be provided] of/for [{routine trivial}] <unsuccessful
      attempts>
    | <unsuccessful attempts> [{<words for unsuccessful attempts> <filler>}] (are deemed reported | (will/need not be |
      are not) reported [individually/separately] | (may [instead] be | <is or will be>) reported [only] in {aggregate
      summary <interval>})
    | [please] treat this section as <bound> [ongoing/standing] notice of <unsuccessful attempts>
    | unsuccessful attempts may be reported <interval> in aggregate
  words for unsuccessful attempts: >-
    (of/to) <the regulated thing> | <interval> | <on request> | <unsuccessful attempts>
    | on/of/to <bound> {firewall systems network products services}
    | [and | for which] no [additional] {notice report reporting} [of them] [to <other>] <is or will be>
      required/due/given
    | routine/trivial/aggregate/summary/include/means/similar/combination/ongoing/general/operation/products/services
    | broadcast attacks [on firewall] | denial of service [attacks]
    | (failed/blocked/unsuccessful) {log-on login log-in ins attempts probes} | attempts
    | malware/worms/viruses [that are/is] blocked
    | attempts at/for [unauthorized] {access use disclosure modification destruction interference (access to) (use of)
      (disclosure of) <the regulated thing> (for general interference)}
    | interception of encrypted information where key is not compromised | include but are not limited to
    | ((that/which do/does not | so/as long as no incident | provided [that] no incident | without) result in
      [successful] | that result in no) [unauthorized] {access to use disclosure modification alteration loss
      destruction interference in}
    | like | similar events/activity | that do not compromise <the information> | with system operations
  as far as is known: >-
    (to extent | if/where | insofar as | as/so far as) [reasonably] [then] possible/known/available/practicable
    | as [soon as] it/they/information/facts (becomes available | emerge | are ascertained) | as/so far as <bound> can
    | as <bound> learns/gets [them]
  the details: identification/identity/identities/details/particulars
  identifying individuals: identify/identification/identities/identity [of] [affected] <an individual>
  give the details: >-
    identify [<as far as is known>] [for <other>] (<an individual> | everyone)
    | supply/provide/furnish/give/include [[to] <other>] [with] [<as far as is known>] [{other available additional}]
      (<the details> | information [that] (<other> | <the law>) (needs/requires | is required | must))
    | give <other> names of {<an individual> affected} | pass on [as it becomes available] information
  the notice gives the details: >-
    [<bound>] [{breach written}] (notice/notification/report) [of {breach incident} [as described above]] shall/will/
      must [<as far as is known>] {include identify contain describe state document satisfy name meet supply}
    | <bound> <must> (send/provide more/additional details | supplement)
    | it <must> include [<as far as is known>] identification
    | (notice/report) [under <section>] shall/will/must list/say/tell | breach report must meet that section
    | (notice/notification/report) [under <section>] (shall/will/must | is to) (name/list/give | set out/forth | be
      accompanied)
  words for a notice's content: >-
    <the information> | <an individual> | <the law> | <party> | <as far as is known> | <the details>
    | so that <other> can/may
    | identify/names/whose/affected/unsecured/secured/has/have/been/being/is/are/was/were/reasonably/believed/during/
      breach/furnish/provide/supply/give/other/available/required/must/include/notices/notification/needs/own/called/
      for/to/of/in/by/that/at/time/promptly/prompt/thereafter/description/brief/what/happened/date/discovery/types/
      involved/steps/taken/mitigate/investigate/harm/nature/incident/corrective/action/prevent/recurrence/contact/
      number/circumstances/or/specified/set-forth/supplement/updates/kinds/categories/should/do/done/doing/about/when/
      containment/measures/questions/put/notify/satisfy/comply/requirements/state/shall/will/be/facts/more/with/whom/
      protect/against/themselves/future/occurred/concerned/learn/content/prescribed/manner/everyone/who/relevant/later/
      follow/accompanied/described/continuing/basis/soon/find/proceeds/people/families/necessary/them/potential/losses
    | =accessed/acquired/used/disclosed/modified/destroyed/compromised | anything else
    | notices/notification/notify [to] [{<an individual> <the Secretary>}] [and/or] media | <the Secretary>
    | best/tell/write/patients/updated/emerge/far/list/say/clients | <bound> can | other facts
    | letters/naming/put/giving/possible | as best <bound> can tell | that section
    | whatever/bound/supplied/comes/hand/rolling/communicate/matters/set/out/insofar/identity/concerned/item/
      remaining/followed/calls/members/mitigate/pass/section
  where reports go: >-
    reports/notices/notifications (go | shall/will/must be sent/made/addressed/directed/given) (to <other> | by/in)
  discovered when known or knowable: >-
    ((first/earliest day | day) [on which | that | when] | when | once) ((it/breach/event/incident | <any breach>)
      is/becomes [first] known/discovered [to/by <whose knowledge counts>] | (<whose knowledge counts> | it) [first]
      knows/knew/learns [of/about] [it | breach]) or [<with diligence>] [it] would/should [<with diligence>] have
      [been] [so] known [of/about it] [to/by <whose knowledge counts>] [<with diligence>] [to <whose knowledge counts>]
  with diligence: >-
    (by/with/through/using/exercising) [{exercise of using}] reasonable diligence
    | (had <bound> been | if <bound> had been | by being) reasonably diligent
  whose knowledge counts: >-
    <bound> [or [to] [of] [{<bound> other person who is member of}] {workforce member employees officers staff
      agents} [of <bound>] [or other agents]] [<but the wrongdoer>]
  but the wrongdoer: (other than | apart from) (wrongdoer | person [who] committed/committing [it/breach])
  discovery follows the law: >-
    discovery [of breach] (is | shall/will be) determined <a pointer to the law>
    | time of discovery <is or will be> fixed by <the law> | knowledge is imputed to <bound> as provided in <the law>
  words for knowing: >-
    <any breach> | <but the wrongdoer> | <bound> count/discover
    | discovery/discover/of/occurs/on/as/is/be/shall/will/treat/deemed/considered/count/event/incident/described/
      above/breach/clock/starts/by
  mitigate: >-
    [take [{reasonable prompt corrective}] steps/action/measures to] mitigate/reduce/cure/remedy/contain
  words for harm: >-
    to [greatest/maximum] extent [reasonably] practicable/possible/feasible | <any breach> | <any security incident>
    | harmful/effect/harm/known/resulting/arising/caused/due/violation/deficiencies/requirements/intrusion/exercising/
      diligence
    | should have been known | of <this agreement> | reimburse/notification/expenses/credit-monitoring
    | communicate/actions/taken | pursuant to this paragraph
    | (use or disclosure [of <the information>] | caused) by <bound> | by exercising | of that agreement
    | that is known
  a report admits nothing: (is not | shall/will not be [construed as] | does not constitute) admission/acknowledgment
  words for admissions: >-
    <section> | <bound> | report/notice/notification/reporting/response/fault/liability/breach/security-incident
  the associate pays for a breach: >-
    <bound> <must> {bear pay reimburse} [<other> for] [{reasonable actual}] {costs expenses}
    | <bound> <must> reimburse <other> [for] [reasonable] costs | if <bound> caused breach <bound> <must> pay for
    | <bound> <must> repay <other>
  words for a breach's costs: <words for losses> | <any breach> | breach <bound> causes | printing/postage
  # Subcontractors
  subcontractors: >-
    subcontractor/sub-contractor/sub-processor/subprocessor | agents/contractors and/or/including subcontractors
    | (person/company/entity) [or company/entity] (outside | other than [member of] | who is not member of) [<bound>]
      [own] workforce [member]
    | person/entity to whom <bound> delegates | person not of [<bound>] workforce
    | third party to whom <bound> provides/discloses <PHI> | downstream party/vendor
  let a subcontractor act: let/allow/permit <subcontractors> [to] {<handles>}
  words for subcontractors: >-
    <a borrowed meaning> | including [<bound>] {affiliate (hosting provider) vendor agent}
    | function/activity/service/at-tier/delegates/person/entity | affiliated or otherwise | whether or not affiliated
  ensure: >-
    ensure/require/cause/bind/obligate/oblige/have/commit | make sure | see to it | enter into
    | execute/obtain/sign/secure | impose | get | hold <subcontractors> to | exact/flow-down | see to it
  agree: >-
    agree/accept/sign/execute/commit/undertake/bound/bind/contract/agreement/assurances/comply/abide/adhere/impose/
      subject/instrument
    | assume/contract | take on
  terms: restrictions/conditions/requirements/terms/obligations/protections/duties/provisions
  no weaker: (at least as | no less) {stringent restrictive protective strict} [as/than]
  the same restrictions: >-
    [substantially] same/identical [or more stringent/restrictive] {<terms>}
    | {<terms>} [{that are which is substantially similar to}] <no weaker>
    | {<terms>} substantially similar to and <no weaker> | substantially same provisions as | {<terms>} identical to
    | same {<terms>} as this one | any_restriction [and] [{<terms>}] that (binds | apply to) <bound>
  subcontractors agree: >-
    <subcontractors> shall/will/must [first] agree/sign/execute/be-bound/enter-into
    | subcontractor or agent shall/will/must agree/sign/execute
  the subcontract requires it: >-
    that/this contract/agreement (shall/will/must) [require/oblige/bind]
    | contract/agreement shall/will/must require/oblige/bind | (it/they) must/shall/will agree
    | that contract/agreement shall/will/must oblige/require <subcontractors> to comply with
  no subcontractor acts: >-
    no <subcontractors> shall/will/may {<handles>} | no <subcontractors> shall/will be permitted to {<handles>}
  enter into agreements: enter into [written] business associate agreements
  only if: only if/after/when/once/where | provided [that] | so/as long as | on condition that | only under
  on the same terms: >-
    subject to <numbered> | <only if> [<bound>] {<words for flowing down> to in that with} <the same restrictions>
  unless: unless/until/without
  share with subcontractors: >-
    disclose/provide/give <the information> to <subcontractors> | engage/use/hire <subcontractors>
    | engage <subcontractors>
  words for flowing down: >-
    [<subcontractors>/it/they] agree to | imposed upon | <subcontractors> | <agree> | <terms> | <this very agreement>
    | <the same restrictions> | <words for PHI> | (lower-tier/downstream) <subcontractors>/party
    |
      written/binding/first/previously/beforehand/enter/arrange/obligating/require/containing/contained/found/apply/applicable/satisfactory/reasonable/obtain/will/shall/they/protect/complies/compliance/other/turn/engage/set-forth/meeting/holds/whereby/undertakes/included/following/signed
    | in advance | as condition precedent
    | (before | prior to) [{granting making allowing giving sharing disclosing}] [<subcontractors> | <PHI> is | it]
      [access/disclosure | {<handles> shared}]
    | (if/when/where | to extent [that]) (<subcontractors> [will] {<handles>} | <bound> uses/engages/hires/discloses)
    | <subcontractors> [will/may] {<handles>} | <bound> {provides discloses delegates gives} [access] | with access
    | agree to <apply> [{reasonable appropriate}] safeguards | <the Security Rule> | to provide <the services>
    | (before | prior to) receipt | before <subcontractors> {<handles>} | and [to] agree/agrees to
    | [and] that they agree to | [to] notify <bound> of <words of assurance> | to protect | third-party beneficiary
    | identifying/rights/enforcement/indemnification/similar/substantially
    | in event of violation of [written] business associate agreement | <subcontractors> or agents
    | <subcontractors> [or agent] {<handles>} | may allow <subcontractors> to {<handles>}
    | [to] notify <bound> of [{breach of confidentiality security incident or}] incident [<short-deadline> of when it
      becomes aware of breach or incident]
    | may allow/permit <subcontractors> to {<a way to handle>}
    | (if/where/when) (<the information> is electronic | <electronic PHI> is involved) | commit
    | that <this agreement> puts/places/imposes on/upon <bound> | {<everyday things>} or other <subcontractors>
    | including {<everyday things>} | that one that {<handles>}
    | accepting/agreeing/accepted/here/by-which/found/implement | until <subcontractors> has signed
    | in which it agrees
    | assumes/observe/imposing/identical/among/govern/handling/obligation/duty/contracted/provisioned
    | by which it assumes | with regard to that information | in it | bound by | by entering into contract
    | in event of violation of {subcontractor agent <subcontractors>} agreement
  words for a record set: >-
    <a record set> | (if | to extent [that] | where) <bound>/it maintains/holds/has <the information> in <a record set>
    | designated record | which includes billing records | (forming part of | residing in) <a record set>
  the associate answers for subcontractors: >-
    <bound> is/remains responsible/liable for [{acts omissions performance} of] subcontractors [performance]
    | <bound> remains responsible for performance | no subcontract [shall] relieves <bound> of liability/responsibility
    | <bound> remains answerable for <subcontractors> acts and omissions
  # Individuals' rights
  make available: >-
    make/provide/furnish/give/supply/deliver/produce/send/open/afford/transmit/export/place/let/get | lay open
    | hand/turn over | allow/permit/grant access | maintain and [shall/will] make/transmit/provide | keep and provide
    | tender/pull | place at <other> disposal
  for an individual's access: >-
    §164.524 | right/request of/for/to {access inspection copying inspect copy} | for {access inspection copying}
    | <an individual> [{wants asks requests to can may}] access/see/inspect/copy/get-copy
    | (provide/give/afford/grant) [<an individual>] access | access (request | may be given)
    | access to [<the information>] [{<a record set> in to by <other> or}] <an individual> | see or copy
    | give <an individual> access | <an individual> may have access | <an individual> can inspect or obtain copy
    | <an individual> asks to see or copy | <an individual> wants to see or get copy
  words for individuals' rights: >-
    (to/by/of/for/with/or/and/about/concerning) <an individual>
    | <an individual> (request/right/designee | may/can {inspect copy see access} | wants/asks/requests) | <on request>
    | <a request> | (request/requests) from <an individual> | <to help the covered entity> | <within any period>
    | or otherwise | in [reasonable] time and manner | in form and format [requested] [if readily producible]
    | as [reasonably] necessary/needed/required | <for an individual's access>
    | (when/if/whenever) <an individual> wants/asks/requests | that it has received
    |
      available/request/respond/response/answer/access/inspection/copying/copy/obligations/requirements/duties/rights/meet/satisfy/fulfill/comply/necessary/needed/required/designee/directly/form/format/manner/time/conferred/person/render/contained/electronic-format/prescribed/corresponding/records
    | {designated communicated agreed approved accepted directed instructed} [to] by <other> | as directed/instructed
    | or at <other> direction | as determined by and under direction of <other>
    | through {export tools admin console portal <the services>} | <the law> | <other> {policies procedures}
    | when required by <the law> | regulations issued | get copy | to give <an individual>
    | so that <an individual> may/can {inspect copy see access} | so that <other> can respond | get it to <other>
    | to {health information management} department | including {<everyday things> x-ray images} | within same period
    | in satisfaction of <the law> | in electronic format requested [if readily producible]
    | to enable <an individual> access | so as to enable <other> to grant | at <other> disposal
  to help the covered entity: >-
    so [that] {<other>} can/may [provide/give/grant]
    | to allow/enable/permit/help/assist {<other>} [to/in] [provide/give/grant] | for {<other>} to [provide/give/grant]
    | <other> needs/requires | would be required | [required/necessary/needed] to provide | this lets <other>
  a request for access: >-
    §164.524 | right/request of/for/to access/inspection/inspect | access request | inspection and copying | for access
  act on a request: <make available> | <provide an accounting> | respond/answer/act/fulfill | <pass on a request>
  act on an amendment: <act on a request> | <incorporate amendments>
  within a period of a request: "[<at the latest>] <deadline> [(after/of/from/following) [date of] <a request>]"
  outside a record set: >-
    <a record set> | psychotherapy notes | directly | §164.524 | §164.526 | §164.528
    | treatment/payment/exempt/excluded/excepted
  for amendment: >-
    for [purposes of] {amendment correction} | when record needs amending/correcting | request to amend/correct
  incorporate amendments: >-
    {incorporate make add enter implement apply} [therein] [requested] {amendments corrections}
    | amend/correct (<the information> | <a record set>) | incorporate changes | make changes <other> directs/requests
    | {incorporate make add} <other> {amendments corrections} | incorporate whatever amendments | put in changes
    | make record available to be amended | add to them amendment | enter in records amendment
    | write <other> amendments to record | apply [to hosted systems] amendment
  as the covered entity directs: >-
    or take other measures | <other> {directs requests approves adopts sends accepts (agrees to) specifies instructs}
    | when required by <the law> | <for amendment> | {directed requested approved accepted (agreed to)} by <other>
    | <other> relays/submits/designates/provides | <other> (has accepted/agreed [to] | notifies to it | sends)
  for an accounting: accounting | §164.528 | account of/for disclosures | account to <an individual>
  provide an accounting: provide/give/furnish/deliver/make-available [[to] <other>] [with] accounting
  what an accounting needs: >-
    <the information> | documentation/record/log | what | entries | particulars | disclosure information
  words for an accounting: >-
    <for an accounting> | <what an accounting needs> | <for a period before the request> | <bound>/it makes
    | log/disclosures/collected/accountable/date/recipient/address/name/content/description/brief/purpose/made/
      recorded/documented
    | as would be required
    | except [for] disclosures [{<words for PHI> of by <bound> that are}] excluded/excepted/exempt (by/under <the law>)
    | of which <bound> is aware
    | except [for] disclosures [{<words for PHI> of by <bound> that are}] excluded/excepted/exempt from accounting
      obligation
    | to provide accounting | <other> needs/requires | to give [<an individual>] accounting | as is required
    | showing what was shared with whom when and why | render/whatever | that section calls for | entry
    | recorded by covered entities
  document disclosures: >-
    {document record track log (keep/maintain log/record/accounting of)} [<bound>] [accountable] disclosures
    | keep track of | record {date recipient content purpose} of [accountable] disclosure | keep/retain that record
    | (maintain/keep/record/log) (information/details) [{required needed <other> need}] (to provide | for) accounting
    | record for disclosure | keep running list of disclosures
    | write down {date recipient content purpose} of disclosure [subject to accounting]
    | note/preserve {date recipient content description purpose} of accountable disclosure
    | write down [<bound>] disclosures
  for a period before the request: >-
    (in/during) prior/previous/preceding <duration>
    | [made] [in] <duration> (preceding/before/prior-to) [date of] [<an individual>] request
    | (going/reaching back | covering | look back period) <duration> [(from/before) [date of] [<an individual>]
      request]
    | disclosures [made] [in/during/for/over] <duration> | goes back <duration>
  pass on a request: >-
    forward/refer/send/direct/pass/give/deliver/provide/furnish/supply [[to] <other>] [that] [<an individual>] request
    | pass request to <other>
  requests are passed on: >-
    requests [{received directly from made to <an individual> <bound> (under <section>)}] shall/will/must be forwarded/
      referred/sent
    | requests that come directly from <an individual> <is or will be> passed/forwarded/sent
    | requests that come straight from <an individual> <is or will be> passed/forwarded/sent
  answer individuals itself: >-
    respond directly | respond to <an individual> [request] directly
    | notify <an individual> [or <the Secretary>] directly | take action concerning <an individual> request
  words for a request: >-
    <the information> | <an individual> | <within any period>
    | amendment/accounting/disclosures/request/access/directly/copy/restrict
    | (if/when/should | in event [that]) (<an individual> {requests asks submits makes contacts} | <bound> receives |
      request [for {access amendment accounting}] is delivered/made/sent)
    | <other> | directly | by <bound> | if (parent | <an individual>) writes to <bound> | <short-duration>
  unsecured PHI: >-
    unsecured <PHI>
    | <the information> [that has/is] not [been] rendered/made unusable unreadable or indecipherable [to unauthorized
      persons/individuals] (by/through) [use of] {technology methodology method} specified (by <the Secretary> [in
      guidance] | in <the Secretary> guidance)
  # The covered entity's duties, delegated
  when it carries out: >-
    ([if and] to extent [that] | if/when/where/whenever | insofar as | in event [that]) ([<bound>/it] [is-to/are-to/
      is-required-to/agrees-to/will/undertakes-to] (carry out | perform/undertake/discharge/assume | take on) |
      <other> delegates) [one [or more] of]
    | in carrying out | to extent [that] <an agreement> assigns [to] <bound> | whenever/when <bound>/it does/performs
    | where <bound> is to perform/discharge | to extent <other> relies on <bound> to carry out
    | whenever/where <bound> undertakes
  the covered entity's duty: >-
    <other> [own] [<the Privacy Rule> | hipaa] obligation/duty/function/responsibility
    | obligation/duty/function/responsibility [under <the law>] of <other>
    | something <the Privacy Rule> requires <other> to do | delegated obligation/duty/function
    | obligation/duty/function/job that <the Privacy Rule> places/imposes/assigns on/to <other>
    | <other> obligation under <the law> | obligation/duty <other> has under <the law>
    | obligation of <other> under <the law> | obligation/duty that <the Privacy Rule> lays upon <other>
  the Privacy Rule's requirements: >-
    <the Privacy Rule> | <HIPAA by name> | (requirements/provisions/parts of) that rule/subpart/standards
    | that rule/subpart | [same] requirements/provisions [of standards] that [would] apply-to/govern <other>
  words for delegated duties: >-
    <the Privacy Rule's requirements> | when performing/doing/carrying-out | would apply/govern
    | apply/applicable/relevant/performance/performing/obligation/duty/function/same/distribution/mailing/delivering/
      notice-of-privacy-practices/privacy-notices/manner/extent/discharging/carrying-out/parts/doing/job/govern
    | when <other> performs | carrying [it/them] out | to which <other> is subject
    | whether delegated directly or through <other> | in performing it
    | as {delivering releasing mailing} {<everyday words> <a link> notice-of-privacy-practices}
    | as emailing notice of privacy practices | in performing/discharging (it | duty) | that govern <other> | by same
    | would govern <other> [own] | including distribution of notice of privacy practices | in carrying it out
    | <other> would have to meet if <other> did it [yourself/itself] | to which <other> would be subject
    | is entrusted to <bound> | of that rule
  # The Secretary
  its books and records: >-
    books [{<what is kept with them>} [and]] [and] records | {<what is kept with them>} and records
    | records [{<words for reviews> <words for PHI> to of related including}] policies procedures and practices
    | books records and [internal] policies and procedures
  what is kept with them: "[internal] practices/policies/procedures/agreements"
  privilege: privilege/privileged
  no privilege is waived: >-
    (nothing <here> [shall/will] waives | <this agreement> does not waive) [applicable] [attorney-client/legal]
      privilege
    | nothing <here> is intended to waive attorney-client privilege
  words for privilege: protection/trade/secrets/confidential/commercial/information/work-product
  to the Secretary: >-
    to/and <the Secretary> | to <other> and [appropriate] federal agencies
    | <the Secretary> ({examine inspect see review} | [with] access to) | at disposal of <the Secretary>
    | at request of <other> [to] <the Secretary>
    | <other> or at request of <other> [or <the Secretary>] to <the Secretary>
  an unlawful use: >-
    <in a way that the covered entity could not> | would not be permissible/permitted/allowed
    | would not let/allow <other> do | does not comply | would violate | <the law> [would] forbids/prohibits
    | unlawfully
  words for reviews: >-
    <what is kept with them> | upon/on/at/following/after [{written reasonable}] request/notice | if/when requested
    | <within any period> | <the Secretary> | <uses and disclosures>
    | (for [purposes of] | to | so [that]) [{allow enable permit}] [<the Secretary>] [to/can/may] determining/
      assessing/verifying/ascertain/evaluating/deciding [whether]
    | in time and manner | at request of [<other> or] <the Secretary> [or <other>] | or [secretary] designee
    | as <the Secretary> designates | (and/or/to) state {regulators examiners auditor insurance commissioner}
    | available/internal/reasonable/notice/inspection/review/audit/copying/compliance/complying/regulators/
      safeguarding/protection/sharing/use/disclosure/requirements
    | and security | is following | =designates | for use in determining | that <the Secretary> may/can determine
    | at time and in manner | at disposal of | using and sharing | comply/complies | compliance by {<party>}
    | designated/specified by {<other> <the Secretary>} | for use in determining whether | has complied
    | to <other> {auditor controller} | on using and sharing | so <the Secretary> can decide whether | whether
    | bearing on | having to do with | in order that | may ascertain/be-determined | is in compliance with
    | at time and place | evaluating/determination | on how <the information> is used and disclosed
    | with (privacy standards | <term>) | by <other> {<party>} | whether <party> is/are
  # Termination
  return or destroy: >-
    return/destroy/delete | [either] return [to <other>] or [securely] destroy/delete | destroy or return
    | give back or destroy | return [to <other>] or destroy
    | (surrender | hand/deliver/give back) [to <other>] or destroy
  at termination: >-
    (upon/on/at/following/after) <the end>
    | (when/once/after/if) {<an agreement> (<other> subscription) engagement} {ends terminates expires (is terminated)}
      [for reason]
    | <short-deadline> after/of/following <the end> | howsoever/however arising | however engagement ends
    | <short-deadline> after <an agreement>/<term> {ends terminates expires} [for reason] | however it ends
    | upon <an agreement> {expiration termination} | however <this instrument> ends
    | <short-deadline> after <this instrument> ends however it ends
  after termination: >-
    (after/following/beyond) (<the end> | <an agreement> ends/terminates/expires)
    | indefinitely/perpetually/permanently | in perpetuity | forever/permanent
  for payment: >-
    in exchange/return for [{direct indirect or}] payment/remuneration/fee/compensation/money | for royalties/profit
  feasible: feasible/infeasible/unfeasible
  as the covered entity chooses: >-
    at [<other>] {option election direction discretion choice} [of <other>]
    | as {directed instructed chosen determined} by [and under direction of] <other>
    | as <other> directs/chooses/elects/instructs | according to <other> instructions
    | on/upon <other> instruction/direction
  words for returning: >-
    [or] <as the covered entity chooses> | or [securely] destroy/delete/return | or earlier if directed by <other>
    | or (<as the covered entity chooses> | if <other> [so] directs/instructs/agrees/prefers | if agreed to by
      <other>) [securely] destroy
    | destroy it/them if <other> [so] directs/prefers | (if/where/when/to-extent) [it is] feasible
    | provided [that] doing so is feasible | except as [otherwise] provided (in <numbered> [of this section] | below)
    | <short-deadline> | if any
    | (and/or/including) [{<words for PHI> material of in by}] [lower-tier/downstream] {<subcontractors> agents
      parties} [still] [{<handles>}]
    | and other [<name>] data | during performance | of {<an agreement>} | =retained/remaining/still/securely
    | [in] standard [export] format
    | (and/including) [in] [{<everyday words>}] {copies backups replicas snapshots files papers}
    | (by/of) <bound> {agents <subcontractors>} | <short-deadline> (after/of/from/following) <the end>
    | return or destroy at <bound> option/election | remaining in [<bound>] or <subcontractors> hands
    | including {<everyday things> voice files material} | continues to maintain | by secure export
    | including [{<everyday things>}] backup media
  keep: keep/retain/maintain/hold | preserve/archive/hold-on-to
  keep copies: <keep> copies | <keep> copy
  keep no copies: <keep> no copies
  keeping no copies: >-
    and keep/retain no copies | without keeping/retaining copies
    | no copies/information shall/will/may be kept/retained | reserving/leaving no copy [in possession]
    | and no copies shall be kept | no copies/information shall/will/may be kept/retained by <bound>
  unless told to: >-
    unless [otherwise] directed/instructed [to do so] [by <other>]
    | (unless retention is | except as) <required by law>
  returning it: >-
    {return destruction destroy} [of] [some of] [<the information>] | that/this/it | doing so
    | giving it back or destroying it | neither course
  not feasible: is/are (infeasible | not feasible) | would be infeasible | would not be feasible
  if that is not feasible: >-
    (if/where/when | in event [that] | [if and] to extent [that]) [{<party> parties} [reasonably] determines/agree
      [that]] (<returning it> <not feasible> | it <not feasible> [for <bound>] to <returning it> | neither [return nor
      destruction] is/are feasible | <bound> can not feasibly <returning it>)
    | (<the information> | anything) that can not [feasibly] be {returned destroyed} | in that/which case/event
    | should <returning it> be/prove infeasible | upon mutual agreement [of parties] that <returning it> <not feasible>
    | where/if neither [course] is feasible
    | (<the information> | anything) that can not [feasibly] be {returned destroyed}
    | as to <the information> for which that is infeasible | to extent that is not feasible
    | if <returning it> of particular <the information> is not feasible
    | should that be infeasible [as to <the information>] | if and to extent [that] neither course is feasible
    | <the information> whose <returning it> <not feasible> | if that is infeasible for particular <the information>
    | failing feasibility | (if/where) that is not feasible for some [of] <the information>
  extend the protections: >-
    extend/apply [{protections terms requirements limitations restrictions} of/in] <this agreement> [protections]
    | extend/apply protections [hereof]
    | protect/safeguard <the information> (<here> | in accordance with <this agreement>)
    | keep protecting [that] <the information> | keep giving it <this agreement> protections
    | continue to protect <the information> in accordance with <this agreement>
    | (keep | go on | continue [to]) (applying <this agreement> | protecting <the information> under <this agreement>)
    | continue to apply <this agreement> protections | keep protecting that data under terms
    | continue to protect it under <this agreement> | keep protecting records under <this agreement>
    | [continue to] accord [remaining] <the information> protections of <this agreement>
    | maintain protections of <this agreement>
    | keep (<the information> | what remains) under protections of <this agreement>
    | continue protections of <this agreement> | go on protecting that information under <this agreement>
  the protections continue: >-
    ({protections terms requirements obligations} of <this agreement> | <this agreement>) [shall/will] (continue [to
      apply] | survive | extend | apply)
    | shall/will remain (under | subject to) [protections of] <this agreement>
    | <bound> continues to comply with [provisions of] <this agreement> | <while it is protected>
    | remains subject to protections of <this agreement> | protections in <this agreement> stay in place
    | <this agreement> will continue to protect | protections of <this agreement> shall/will survive and extend to
    | protections of <this agreement> will continue to apply to it | <this agreement> shall/will go on protecting
    | stays under protections of <this agreement>
  while it is protected: as/so long as <bound>/it continues to comply with [provisions of] <this agreement>
  limit further uses: limit/confine/restrict {use disclosure}
  and limits further uses: and =limits/confines/restricts {use disclosure}
  use it only: "{use disclose share} [<the information>] only/solely"
  to what makes return infeasible: >-
    purposes/reasons (that/which make/render | making) <returning it> (infeasible | not feasible)
    | purposes occasioning/causing infeasibility | purposes that prevent <returning it>
    | purposes that make it infeasible | purposes that prevent return or destruction
    | purposes (responsible for | giving rise to) infeasibility
    | purposes by reason of which <returning it> <not feasible> | purposes that stand in way of <returning it>
  say why return is infeasible: >-
    [so] notify/advise/tell/inform <other> | provide/give [to] <other> [with] [written] notification/notice/explanation
    | explain | give/state [written] reasons | say why
  words for infeasibility: >-
    <if that is not feasible>
    | [for] as/so long as (<bound>/it {maintains retains holds has keeps} | it is =held/retained/maintained/kept)
    | for time it retains | why | of conditions/reasons | that make <returning it> infeasible
    | <to what makes return infeasible> | =retained/concerned/termination/written | <at termination> | content
    | [for] as/so long as <bound>/it {<handles>} | terms of <this agreement> | make no/not [further] {use disclosure}
    | what remains | for that part | as under legal hold | identify | thereafter
    | ([for] as/so long as) <bound> hold it | [for] as/so long as <the information> is held | affected
    | as when court has ordered it preserved | say why
    | upon mutual agreement of <other> and <bound> that <returning it> <not feasible> | while it is held
    | until destroyed
  what may be kept: >-
    <feasible> | <required by law> | law requires | <information that identifies nobody> | <for its own management>
    | can not | impossible/impracticable | documentation
  certify destruction: >-
    [so] certify
    | provide/give/deliver [[to] <other>] [with] [written] certificate/certification/assurance/confirmation | confirm
  words for certifying: =return/destruction/returned/destroyed/done/either/officer/signed/completion
  this covers subcontractors' copies: >-
    this provision/section/requirement/obligation [shall/will] applies/extends to <the information> [that is] (in
      possession of | held by) {<subcontractors> agents} [of <bound>]
  duties last while PHI is held: >-
    obligations/duties/protections [<here> | of <bound>] [shall/will] continue/survive/last until [of] <the information>
    [{<words for PHI> by to <party>}] is [either] {returned destroyed}
  terminate: "[immediately/so] =terminate/end/cancel/terminated"
  authorizes termination: >-
    <bound> authorizes (termination of {<an agreement> services} by <other> | <other> to terminate)
  a violation is grounds for termination: >-
    (material breach | breach/violation of material term) [of <this agreement>] by <bound> [that is not cured <time to
      cure> [of time]] [shall/will] (provide/constitute/be | is) grounds for [immediate] termination
    | (noncompliance | failure to comply) by <bound> [or of {staff agents subcontractors}] with requirement [in/of (<a
      business associate agreement> | [hipaa] <bound> provisions)] [<section>] may subject <bound> to termination
    | violation by <bound> of material term of <this agreement> as determined by <other> shall/will constitute grounds
      for [immediate] termination
    | violation by <bound> of material term (of <this agreement> | hereof) as determined by <other> (is grounds for
      <other> to | shall entitle <other> to) terminate
  violates a material term: >-
    [has/have] (violated/breached/broken/commits/committed material term/provision/obligation/breach/violation |
      materially breached/violated | is in material breach/violation)
    | [has/have] (breached/violated/broken material provision | broken material meaning important term)
    | is in violation of material term
  for a material violation: >-
    (if/when/where/should | in event [that] | upon determining/determination that | upon <other> determination that)
      [<other>/it [reasonably] determines/finds/believes/decides/concludes/learns [that]] (<bound> | other party)
      <violates a material term>
    | (upon/on/for | in event of) [<other> knowledge/determination of] [<bound>] material breach/violation
    | if (<bound> | other party) fails to cure material breach
    | if/when <other>/it determines in sole discretion that <bound> <violates a material term>
    | where <other>/it finds/determines that <bound> <violates a material term>
  time to cure: >-
    (<short-deadline> [(after/of/from/following) [receiving/receipt-of | being told of] [written] notice/it] | within
      [reasonable] time [period] [specified/set by <other>])
    | <short-deadline> after/of/from/following [receiving] [written] notice of breach/violation
    | within reasonable period [of time]
  a time to cure: <short-deadline> | <short-duration>
  cure: "{cure fix remedy (end violation) (cure/fix/remedy breach/violation/it/problem)}"
  if cure is not possible: >-
    (if/where) ([<other> determines [that] | it is determined by <other> that] cure is not possible/feasible | <bound>
      (does not | fails to) <cure> [<time to cure>])
    | if no cure is possible
  allow a cure: >-
    provide/give/afford/offer/allow [<bound>] [with] [written notice and] [reasonable] (opportunity | <a time to cure> |
      time | chance) [for <bound>] to <cure>
    | [first] allow <short-duration> to correct violation
  words for terminating: >-
    <an agreement> | <term> | <time to cure> | <if cure is not possible> | or | of <this agreement> | other party
    | and [<bound>/it] (has/does not | fails to) <cure>
    | that (remains uncured | is not cured) <a time to cure> [after/of [written] notice]
    | with or without [affording/giving] opportunity to cure
    | (by/on/upon/with) [giving] [<short-duration>] [prior] [written] notice
    | (in/at) [sole] discretion/option/election
    | without [paying] {penalty liability ([early] termination/cancellation fee)}
    | without [penalty or] prejudice to other remedy | failing which it may | but <other> do/does not have to
    | notwithstanding (anything to contrary in <the main agreement> | other arrangement between parties)
    | immediately/written/notice/right-away/writing/effective/receive/pro-rata/refund/prepaid/fees/related/
      underlying/either/period/choose/emailing/notifying/subscription/services/work/cause
    | and violation/breach remains uncured <a time to cure> [after/of [written] notice] | (if/where) cure is impossible
    | after [giving] [<bound>] opportunity to cure | after [applicable/reasonable] cure period | cure period
    | if violation/breach remains uncured | specify | so terminate | breach/violation
    | under [applicable] default or other termination provision | for default
    | either forthwith or upon lapse of cure period as it elects to afford | including <this agreement> | and work
    | at election | after allowing <short-duration> to cure | along with {<everyday things>}
    | and <bound> have not fixed problem <short-deadline> after <other> tell <bound> | without early termination charge
    | sooner
    | if violation is incurable or remains uncured (<short-deadline> | <short-duration>) after [written] notice
    | notwithstanding <numbered> | by <other>
    | or allow <short-duration> for cure and terminate if (cure is not | none is) effected
    | and has failed to remedy violation <short-deadline> after notice
    | and violation is not corrected <short-deadline> after written notice [or can not be corrected]
    | with no cancellation fee | without termination charges | and receive refund of unused prepaid fees
    | despite <numbered> | having immediate effect | notwithstanding other provision of <an agreement>
    | regardless of minimum term | by (emailing/notifying | writing to | saying so)
    | material breach/violation by <bound>
  a breach of these terms is material: >-
    material breach of <this agreement> [shall/will] (be deemed | constitute | is) material breach of <an agreement>
    | termination of <this agreement> [shall/will] [automatically] terminate [business relationship and] [services]
      [agreements]
  a pattern of violations: >-
    (if/when | in event) (<party> | it | either party) knows/knew/learns of pattern of activity or practice
  words for a pattern: >-
    <the Secretary> | <the law> | if [not] feasible | if steps [taken] are/were unsuccessful
    | <bound> will not be in compliance
    | constitutes/material/breach/violation/obligation/nonbreaching/non-breaching/breaching/take/reasonable/steps/get/
      cure/end/terminate/report/problem/subcontractor/between/compliance
    | <party> | <an agreement> | <will> take | other party | that constituted
  # The covered entity's own part
  tell: notify/inform/tell/advise/provide/give/furnish | let <bound> know | let <bound> know if
  limits on PHI: limitation/restriction/change/revocation/revoked | notice of privacy practices
  honor restrictions: >-
    honor/comply-with/abide-by [{<words for limits on PHI>}] restrictions | restrict use or disclosure
    | comply to extent that changes may affect
  words for limits on PHI: >-
    <limits on PHI> | <an individual> | <term> | <uses and disclosures> | to extent [that] | if | is required to
    | upon notification | [that/which] [may/might/could] [otherwise] affect/impact/limit | (has/have) agreed to
    | <other> agrees to
    | notice/privacy/practices/permission/authorization/authority/use/disclose/disclosure/handling/agreed/abide/
      permitted/produces/confidential/communications/contact/request/services/work/current/adopted/legal/representative/
      how/ability/withdrawn/modification/fulfill/perform/obligations/what/do/notifies/corresponding
    | bears upon | that would cause <bound> to violate | place | requests | <party> | <the law>
    | services/functions/obligations/duties/program/timely/manner
    | family/withdraws/patient/alternative/address/gives/know/affects | or is required to abide by
    | upon notification by <other>
  ask for an unlawful use: >-
    {request ask require cause direct instruct} [that] <bound> [to] ({use disclose process} | make {use disclosure} | do
      anything)
    | ask/request <bound> to act | instruct <bound> to handle <PHI>
  words for unlawful requests: >-
    <the Privacy Rule> | <the law> | <in a way that the covered entity could not> | <except for its own management>
    | <if the covered entity did it> | manner/way/done | would not be permissible/permitted/allowed
    | would not let/allow <other> do | does not comply | would violate
    | <the law> [would] forbids/prohibits [<other> to do] | <this agreement>
    | except [as/for] [otherwise] [permitted/provided] {<here> (providing data aggregation services) <for its own
      management> (management and administrative activities) (to <other>) (of <bound>) (as otherwise permitted)}
    | would not be permissible | <party> | handle/unlawfully | applicable/regulations
    | for management and administrative activities of <bound> as otherwise permitted by <this agreement>
    | except for providing data aggregation services to <other> | if done by <other>
  the covered entity obtains consents: >-
    (<other> | it) (<must> | has [obtained or will] | is responsible for) obtain [from individuals] [{necessary required
      patient}] {consents authorizations permissions (other permissions)}
    | (<other> | it) has obtained [{necessary required patient}] {consents authorizations permissions}
  words for consents: >-
    <the law> | <the services> | that may be | prior to | before
    | needed/required/necessary/deliver/provide/perform/
      furnishing/placing/content/individuals/fulfill/obligations/warrants
    | <party> | may be
  secure its own systems: >-
    secure/protect/safeguard/keep [own/<other>] [own] {devices networks systems passwords credentials accounts}
    | managing [own] users credentials/permissions
    | (implement/use/maintain) [{legally appropriate privacy security}] safeguards [in order] to protect [<other>]
      <PHI> in compliance with
    | managing end users permissions
  words for its own systems: >-
    user/credentials/safe/secure/access/devices/networks/systems/passwords/accounts/enabling/multi-factor/authentication
    | {<the law> <this very agreement>} | end/users/permissions/managing
  audit: "{audit inspect examine monitor review (conduct inspection/audit)}"
  words for audits: >-
    <on request> | <the law> | after [providing]
    | reasonable/notice/business/hours/normal/during/use/disclosure/verify/
      determine/compliance/facilities/systems/books/records/practices/policies/procedures/logs
    | <interval> | <party> | <the regulated thing> | site/plant/premises/security/privacy/relating
  the covered entity owns PHI: >-
    <the information> (is [and remains] | [shall/will] [be and] remain | shall/will be) [{sole exclusive}] property of
      <other>
    | <other> owns/retains [{ownership right title interest} of/in] <the information>
    | <bound> (acquires/has/obtains no | shall/will [not] acquire/have [no]) {ownership right title interest} [in/to/of]
      <the information>
  words for ownership: >-
    right/title/interest/ownership | including {de-identified derived data information copies backups}
    | as between parties | regardless of whether [compliant] business associate agreement is in place
    | regardless of whether [compliant] <party> agreement is in place
  PHI is governed by these terms: <PHI> is governed by <this very agreement>
  the associate handles PHI for the services: >-
    <bound> ([will] (provides/performs/furnishes/supplies/renders/offers [{<name> certain}] <the services> |
      administers/adjudicates/operates/hosts) | acts as | is itself)
    | <other> (has/have engaged/hired/retained | is engaging) <bound>
    | <bound> (is/are/become | meets definition of | will be [acting as]) [<other>] business associate
    | <other> (wishes to | will | may) disclose [certain] <the information> to <bound>
  words for the background: >-
    <party> | <an agreement> | <term> | <the law> | in doing so | acts as | business associate | covered entity
    | on behalf of <other>
    | [and] [will/may] {<handles>} <patient data> (for <other> | on behalf of <other> | in doing so)
    | some of which may constitute/include <PHI> | involves <patient data> | because/definition/meets/separate/order
    | <name> | that work involves/requires [us to review] <patient data> | which makes <bound> <bound> | since/because
    | <other> is <other>
  # Meanings that the regulation fixes
  means: "[shall/will] (means | refers to | is defined as)"
  says when a breach is discovered: >-
    (discovery [date] [of breach] | date of discovery) (<means> | [shall/will] occurs | [shall/will] be deemed to occur)
    | (is | shall/will be) [deemed/treated/considered] [as | to be] discovered [only] on/when/upon/once/as-of
    | <bound> (discover breach | count/treat breach as discovered) [only] on/when/upon/once
  knowledge or the law: diligence/diligent | would/should have known | <the law>
  no notice is owed: >-
    no notice/notification/report [of kind] (is | shall/will be) owed/required/due/given/made for/of [{<word>}] breach
  the earlier date: whichever is/comes earlier/first/sooner
  takes something out of PHI: >-
    <PHI> (does/shall/will not include/cover | excludes)
    | (is/are not | do/does not count as | shall/will not be deemed/considered) <PHI>
  what is not PHI: >-
    employment/education/employer/deceased/ferpa/business-contact | <the law> | no longer | does not identify
  takes someone out of subcontractors: >-
    <subcontractors> (does/shall/will not include | excludes)
    | (=are/is not | do/does not count as | shall/will not be deemed/considered/accounted/treated) [as] <subcontractors>
  who is no subcontractor: >-
    workforce/employees/conduit/courier/postal/carrier/janitorial/treatment | <the law> | no/without access
    | (never | do/does not) {<handles>}
  says what a breach is: breach [of unsecured <PHI>] <means>
  the regulation's breach: acquisition/access/use/disclosure/defined/compromise | =meaning | <the law>
  says what an incident is: <any security incident> <means>
  the regulation's incident: >-
    attempt/unauthorized/defined | =meaning | <the law>
  # Records of compliance
  HIPAA documentation: >-
    [{hipaa privacy security written required}] {documentation policies procedures assessments} [required/described
      by/in/under <the law>]
    | [written] hipaa security rule {policies procedures (risk analyses)}
  for a period after it was last in effect: >-
    <duration> [[counted] from/after {date day of creation created it they document was were when last in effect}
      [whichever is/comes later]]
    | <duration> from later of creation or date they/it were/was last in effect
  # Subjects. These only find sentences for a person to read, so they are loose.
  a leave to use: >-
    may/can/permitted/authorize/allowed/permission/entitled/only/solely/free/limited/confined/licensed | right to
    | purposes of/for | =uses
  a purpose: >-
    (use/disclose/share/handle/access/process/work-with) [{or and disclose use to only <other>}] (<information in any
      words> | it)
    | {use disclosure} of <information in any words> is/are | permitted uses
    | use and disclosure of <information in any words>
    | <information in any words> [{is may be shall will only}] used/disclosed/shared
  a use or disclosure: use/disclose/disclosure/share/divulge/handle/release/reveal | do anything [else] with
  a limit on uses: >-
    other than [as] | except as/to/for/where/when | only/solely as/to/for/in/when/where | only use/disclose/share
    | beyond/nothing-else/no-other/confine/save/else | other use/purpose/way | apart from | as law compels
    | unless [{it is <word>}] permitted/required/authorized/allows/law | in manner not permitted
    | outside <this agreement> | except | limit [{<word>}] use | not [otherwise] permitted/required/authorized
  protective measures: >-
    safeguard/precaution | security/protective/reasonable/appropriate measures/program/controls
    | physical/technical/appropriate protections/controls | secure/protect/encrypt [or otherwise protect] anything
  telling: >-
    report/notify/notice/notification/tell/inform/alert/advise/know/hear/communicate/disclose-to/word/email/telephone/
      apprise
    | make known | write to | unreported | escalate/call/flag/attention
  a misuse in any words: >-
    misuse/wrongly/improperly/impermissibly/mishandle
    | (unauthorized/impermissible/improper/unpermitted/non-permitted/wrongful) [{<word> or}] use/disclosure/access
    | (use/disclosure/disclosed/shared/handling) [{<word> <party> <section>}] (not | in violation | violates | outside/
      contrary/inconsistent)
    | (use/disclosure) [{<word> <party>}] (makes no provision | does not provide/sanction/contemplate)
  a breach in any words: >-
    breach of/involving/affecting [<other>] [unsecured] <information in any words> | unsecured | §164.410 | leak/hack
    | data/security/privacy/reportable breach | any_breach | =breaches | of breach | breach notice/notification
    | breach [{<word> <party>}] <PHI> | report breach
  an incident in any words: <any security incident> | security event | incident/intrusion/cyberattack
  a subcontractor in any words: >-
    <subcontractors>
    | subcontract/downstream/lower-tier/anyone/helpers/agents/outside-company/any_person/any_entity/partners
    | another/other company/firm | third party | delegate
  like terms: >-
    same/identical/equivalent/similar/like [{<word>}] <terms>/rules/promises/limits/standards
    | flow/pass [{<word>}] down/through | bound/bind/stringent/protective/restrictive/mirror/impose
    | <the Security Rule> | agree in writing | agree to [{<word>}] <terms> | written agreement/contract/assurances
    | promises | sign/execute/enter [{<word> <party>}] agreement/contract
  access in any words: >-
    <a request for access>
    | <an individual> [{may can is to request right seek wants asks wishes}] access/inspect/see/view/copy
    | access to [<other> or] <an individual> | individual/patient rights | provide/give/allow/afford access
    | copy of records | requests for copies
  amendment in any words: >-
    §164.526 | amend/correct/correction/rectify/fix [{to of in <other> requested}] (<information in any words> | it)
    | for amendment/correction | incorporate/make/add/enter [therein] amendment/correction | give effect
    | amendment/correction request | request [for/to] amendment/correction | individual/patient rights
    | access amendment | needs amending | changes <other> directs
    | correction/amendment/amend/correct [{<word>}] individual/patient
    | correct/change/update/alter/append [{<word>}] record/chart | attach/append/effect [to] amendment
    | alter or append
  an accounting in any words: >-
    accounting | §164.528 | account of/for disclosures
    | list/log/record/history/track/document [of] [<bound>] disclosures | disclosure log/history/records
    | individual/patient rights
  a delegated duty in any words: >-
    (carry out | perform/undertake/discharge/assume/handle | take on/over) [{one or more of}] (<other> [{own <the
      Privacy Rule>}] obligation/duty/function/task/responsibility | something |
      obligation/duty/function/task/responsibility [{<word>}] of <other>)
    | =delegated | <other> delegates | in place of <other> | stand in for | acting for <other> | in <other> stead
    | <the Privacy Rule> obligation/duty/task/function/job | task/job that <the law> assigns
    | (obligation/duty/task/function) [{<word> <party>}] <the Privacy Rule> [{<word>}] <other>
    | (carry out | perform/undertake/discharge/assume | take on) [{<word> <party>}] <the Privacy Rule>
    | duty/obligation of <other> under <the law>
  complying in any words: >-
    comply/follow/meet/observe/abide/adhere/bound/obey/apply/subject/conform/standard/governed/held/compliance/same
    | require/as-would/would
  records in any words: =books/records/practices/policies/procedures/documents/files
  a regulator: >-
    <the Secretary> | =regulator/regulators
    | federal/government [health/privacy] government/agencies/authorities/officials
  information in any words: <PHI> | <patient data> | <a record set> | information/data/records/files/content
  returning in any words: >-
    =return/returned/destroy/delete/erase/purge/wipe/dispose/shred/surrender | give/hand/send [{<word>}] back
    | be destroyed/deleted/erased/purged | destruction
  keeping copies in any words: >-
    keep/retain/maintain [no] copies | no copies | copies [shall/will/may] be kept/retained
    | no/not/neither/nothing/none/without [{<word> <party>}] copy/duplicate/keep/retain
  infeasible in any words: >-
    infeasible/unfeasible/impossible/impracticable/feasible | not [be] possible/returned/practicable/practical
    | neither return | can not [feasibly] [be] [feasibly] return/destroy | infeasibility
  ending the contract in any words: >-
    =terminate/terminated/end/cancel/cancelled/termination/exit/rescind | walk away | call [it] off
    | determine <this agreement> | terminable
  a violation in any words: >-
    material/materially/violation/violated/default/for-cause/noncompliance/broken/break/cure/recourse
    | breach of <this agreement> | breach by <bound>
  kinds of safeguards: >-
    administrative/physical/technical/organizational/encryption/encrypted/transit/rest/role-based/access-controls/audit/logging/monitoring/multifactor/multi-factor/authentication/training/backup/analysis/written/program/documentation/document/industry/standard
  never do this with PHI: >-
    {use disclose} genetic information for underwriting
    | {block withhold deny impede} <other> access to <the information> [because of {<everyday words>}]
    | release/disclose <the information> to {employer union sponsor}
  where it is electronic: (if/where/when) <the information> is (electronic | in electronic form)
  the Security Rule in any words: <the Security Rule> | security standards/requirements
  the rules by name: <HIPAA by name> | <the Privacy Rule> | <the Security Rule> | <name> hipaa issuances
  soon after it knows: >-
    [<at the latest>] <short-deadline> [(after/of/from/following) [date/day] [of] [on which] <becoming aware>]
  and its other helpers: >-
    <other helpers> (and/or) <subcontractors> | (and/or/including) <other helpers> | <other helpers> including
