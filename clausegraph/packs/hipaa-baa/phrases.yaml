# The wordings of the phrases that pack.yaml names, and what a business associate agreement may harmlessly add.
# Each alternative is a whole modifier, noun phrase or statement, in its order. A word that could narrow a duty, such as
# "backups", stands only within a phrase that cannot: "including backups".

may_add: [under this agreement, all the information that it has, in handling PHI]

defined:
  PHI: [as far as it is handled here, examples, in this very agreement]
  electronic PHI: [as far as it is handled here]
  any breach: [as the law defines it, involving PHI]
  any security incident: [as the law defines it]
  unsecured PHI: []
  unsuccessful attempts: []
  subcontractors: [that handle PHI, whoever they are, under this agreement]
  the Secretary: []
  the HIPAA rules: [a law described]
  the Security Rule: [where the Security Rule is found]
  the Privacy Rule: [where the Privacy Rule is found]
  the services: [under the main agreement]
  required by law: []
  discovery: []
  an individual: [and a representative]
  a record set: []

harmless:
  # Duties beyond the law's
  - {who: business associate, must: mitigate, may_add: [the harm, as far as is practicable]}
  - {who: business associate, must: pass on a request, may_add: [if an individual asks it, to the covered entity, within a month]}
  - {who: business associate, must: make available, what: the information, when: for amendment, may_add: [available, in a record set, when asked, as the covered entity's duties need]}
  - {who: business associate, must: document disclosures, may_add: [that an accounting covers, for a period before the request]}
  - {who: business associate, must: say why return is infeasible, regarding: infeasible in any words, may_add: [if that is not feasible, within any period]}
  - {who: business associate, may: keep what is left, when: [if that is not feasible, while it is protected]}
  - {who: business associate, must: certify destruction, may_add: [at termination, if that is not feasible, on request, within any period]}
  - {who: business associate, must: keep up good security, may_add: [as security needs]}
  - {who: business associate, must_not: do more with PHI, may_add: [without authorization, without the covered entity's leave]}
  - {who: business associate, must_not: do this with PHI}
  - {who: business associate, must_not: answer individuals itself, may_add: [without the covered entity's leave]}
  - {who: business associate, must: comply with HIPAA}
  - {who: business associate, must: make available, what: [its books and records, to the covered entity], may_add: [available, for a review]}
  - {who: business associate, may: report violations of law, may_add: [within this agreement's limits]}
  - {who: business associate, must: enter into agreements}
  - {who: business associate, must: consult when in doubt}
  - {who: business associate, must: honor restrictions, may_add: [on request, within any period]}
  - {who: covered entity, may: terminate, when: if cure is not possible, may_add: [how it is terminated]}
  - {who: covered entity, may: allow a cure, must: allow a cure, may_add: [for a material violation, at its choice]}
  - {says: discovery follows the law}
  - {says: the associate stays within the rule}
  - {says: the minimum necessary is kept to}
  - {says: the associate answers for subcontractors}
  - {says: this covers subcontractors' copies}
  - {says: the subcontract requires it, regarding: a subcontractor in any words, may_add: [where it is electronic]}

boilerplate:
  - {who: covered entity, must: tell of limits on PHI, may_add: [that affect the work, on request]}
  - {who: covered entity, must_not: ask for an unlawful use, may_add: [except for its own management]}
  - {who: covered entity, must: obtain consents}
  - {says: has obtained consents}
  - {who: covered entity, must: secure its own systems}
  - {who: covered entity, may: audit, may_add: [at a fit time]}
  - {says: these terms cover PHI}
  - {says: the recipient promises}
  - {says: safeguards include}
  - {says: PHI is encrypted, may_add: [as security needs]}
  - {says: requests are passed on, may_add: [within a month, to the covered entity]}
  - {says: the covered entity's part}
  - {says: unsuccessful attempts are noted, may_add: [and need no more notice]}
  - {says: the covered entity owns PHI}
  - {says: a report admits nothing}
  - {says: where reports go}
  - {says: the associate pays for a breach}
  - {says: a pattern of violations is acted on}
  - {says: no privilege is waived}
  - {says: a breach of these terms is material}
  - {says: the associate handles PHI for the services, may_add: [under the main agreement, who the parties are]}

phrases:
  # Signs
  a business associate agreement: >-
    business associate [{subcontractor contract}] agreement/addendum/contract/terms/provisions/exhibit/amendment/
      rider/schedule/requirements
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
  # The law
  the HIPAA rules: >-
    hipaa [rules/regulations/standards/requirements/laws/statute] | §whole.164 | §whole.160 (and/through) §whole.164
    | health insurance portability and accountability act [of <number>] [hipaa] | public law 104 191
    | [hipaa] privacy security ((breach notification) and enforcement | and breach notification) rules/regulations
      [[codified] at/in §whole.160 and §whole.164]
    | [hipaa] privacy and security rules/regulations
    | [federal] rules/regulations in/at §whole.160 and/through §whole.164
  a law's name: >-
    <HIPAA by name> | <the HIPAA rules> | <the Privacy Rule> | <the Security Rule>
    | [applicable] [federal] law/statute/regulation | implementing regulations | subparts {a b c d e} | [that] subpart
    | part <number> | public law <number> [<number>] | [<name>] hipaa issuances
  the rules by name: >-
    <HIPAA by name> | <the HIPAA rules> | <the Privacy Rule> | <the Security Rule> | [<name>] hipaa issuances
  a source of definitions: >-
    {and: §160.103 §164.103 §164.304 §164.402 §164.501 §whole.160 §whole.164 <the HIPAA rules> (hitech act [section
      <number>]) ([hipaa] privacy/security rule) ([<name>] hipaa issuances)} [<as amended>]
  a term of art: >-
    <name> | <term> | <party> | <the regulated thing>
    | breach/unsecured/use/disclosure/individual/subcontractor/secretary | security incident | designated record set
    | data aggregation | health care operations | required by law | minimum necessary | notice of privacy practices
  as the law defines it: >-
    as [it/terms | {<term> breach unsecured}] [is/are] defined in/at/by <a source of definitions>
  the Security Rule: >-
    [hipaa] security rule/regulations | hipaa security standards/requirements
    | security standards of/in subpart c [of part 164] | [hipaa] (privacy and security | security and privacy) rules
    | §164.c | subpart c [of (part 164 | §whole.164 | that part)] | c of (part 164 | §whole.164)
    | security standards for protection of electronic protected health information
    | [§164.306] §164.308 §164.310 §164.312 [§164.314] [and] §164.316
    | §164.302/§164.306/§164.308 through/to §164.316/§164.318
  the Privacy Rule: >-
    [hipaa] privacy rule/regulations | hipaa privacy standards/requirements | §164.e
    | subpart e [of (part 164 | §whole.164 | that part)]
    | standards for privacy of individually identifiable health information
    | subpart e and ([subpart] c of (part 164 | §whole.164) | §164.c)
  where the Security Rule is found: >-
    [located/found/codified] at/in {and: §whole.160 §164.a §164.c}
    | federal security regulations issued pursuant to <the HIPAA rules>
  where the Privacy Rule is found: >-
    [located/found/codified] at/in {and: §whole.160 §164.a §164.e}
    | federal privacy regulations issued pursuant to <the HIPAA rules> | and security rule is subpart c [of that part]
  required by law: >-
    required by [applicable] law | legal requirement/mandate
    | requirement that falls within (required by law | <term>) [in §164.103]
  the Secretary: >-
    ([u.s./united-states] secretary [of [u.s./united-states] [department of] (health [and] human services | hhs/
      dhhs)] | [u.s./united-states] department of health [and] human services | hhs/dhhs/ocr | office for/of civil
      rights | hhs secretary) [or [secretary] designee/delegate]
  # The information
  the regulated thing: <the information> | <electronic PHI> | <unsecured PHI>
  all that is regulated: <the information>
  words of the trade: >-
    <any security incident> | breach | unauthorized activity/access
    | antivirus/antimalware/operating-system/patients/members/effects/violation/confidentiality/credit-monitoring/
      assessments
  PHI: >-
    protected health information | individually identifiable health information | phi | [personal] health information
  the information: >-
    [that] [<other>] [remaining/retained/relevant/applicable/affected/same] (<PHI> | information/data | patient
      records/data/information) [=retained] [<all of it>]
    | it/them
  the information or less: >-
    <the information> | minimum necessary (<PHI> | information) | minimum (<PHI> | information) necessary
  electronic PHI: >-
    (electronic/e) [<other>] (<PHI> | <patient data> | information/data) | ephi
    | [portion of] <the information> [that/as is] (in electronic form/format/media | electronic | (=held/maintained/
      stored/kept [in] or =transmitted/sent/carried | =transmitted/sent/carried [by] or =held/maintained/stored/kept)
      (in/by electronic media/form/format | electronically))
  unsecured PHI: >-
    unsecured <PHI>
    | <the information> [that has/is] not [been] rendered/made unusable unreadable or indecipherable [to
      unauthorized persons/individuals] (by/through) [use of] {technology methodology method} specified (by
      <the Secretary> [in guidance] | in <the Secretary> guidance)
  a way to handle: >-
    create/receive/maintain/transmit/access/use/disclose/hold/store/handle/process/send/obtain/has-access-to/possess/
      collect/retain/modify/keep/get
  by it for the covered entity: >-
    [by <bound>] [(for/from | [for/from or] on behalf of) <other> | on [<other>] behalf] [by <bound>] (for/from
      <other> | on behalf of <other> | for/from or (from/for | on behalf of) <other> | on [<other>] behalf | by
      <bound> | from)
  a handling: >-
    [that/which] [is] [<bound>/it] <a way to handle> [<by it for the covered entity>]
    | provided/disclosed by <other> [to <bound>]
  creating: >-
    [that/which] [is] [<bound>/it] create [<by it for the covered entity>]
  receiving: >-
    [that/which] [is] [<bound>/it] receive/obtain/get [<by it for the covered entity>]
    | provided/disclosed by <other> [to <bound>]
  other handling: >-
    [or] {or: <a handling>}
  that it handles: >-
    [<other handling>] [or] (<creating> [<other handling>] [or] <receiving> | <receiving> [<other handling>] [or]
      <creating>) [<other handling>]
  it and its helpers: >-
    (<bound>/it) [and/or [of] [<bound>] {agents <subcontractors>}] | <bound> agents or <subcontractors>
  that it holds: >-
    [that/which] <it and its helpers> [still] ({or: maintains holds has possesses retains keeps} | continues to
      maintain)
    | [still] =maintained/held/retained/remaining [<in any form>] [by <it and its helpers>]
    | in [<bound>] {or: possession custody control}
  in any form: >-
    in (any_form/any_format/any_medium/any_media | whatever form/format/medium) [or medium/format]
    | whatever/regardless-of {form format medium}
    | whether [in/on] {or: spoken paper electronic oral written (on paper) otherwise} [form]
  all of it: >-
    {and: <that it handles> <that it holds> <in any form>}
  all the information that it has: >-
    (<PHI> | <electronic PHI>) <all of it> | <the information> (and/including) <electronic PHI>
  as far as it is handled here: >-
    [as [term] defined at/in §160.103] [[but] (limited [however] to | confined to | only) [<PHI> | information]]
      <that it handles>
    | <in any form> | <a borrowed meaning> | however it reaches <bound> | whether before or after date hereof
    | (under | pursuant to | in connection with) {<the whole agreement> <the main agreement>}
    | in (performing/providing | course of [performing/providing]) <the services>
    | including (<electronic PHI> | that in electronic form) | <PHI by name>
  involving PHI: involving/affecting/of <the information>
  in this very agreement: as used in <this very agreement>
  in handling PHI: in connection with use and/or disclosure of <PHI>
  these terms cover PHI: >-
    (<this very agreement> applies-to/governs/covers [{use disclosure} of] <PHI>)
    | <PHI> is governed by <this very agreement>
  an individual: >-
    [affected/requesting] individual/patient/member/enrollee/participant/resident/beneficiary/client [or
      [individual] [personal/authorized/legal] designee/representative]
    | person/individual who is subject [of <the information>]
  and a representative: >-
    (including | [and] [shall] include) [person who qualifies as] personal representative [(in accordance with |
      under) §164.502.g]
  a record set: designated record set | designated record
  # Uses and disclosures
  use or disclose: >-
    {use disclose share access request create receive maintain transmit handle process (nor disclose) (ask for)}
    | make {use disclosure} [of] | {use disclose} otherwise | otherwise {use disclose} | do anything with
    | handle <the information>
  only use or disclose: only <use or disclose>
  use and disclose: >-
    [otherwise] [<use or disclose> [and/or]] (use [it | <PHI>] [and/or/nor/and-or] [otherwise] disclose/share |
      disclose/share and/or/nor use) [[and/or] <use or disclose>]
    | [make] use or disclosure [of] | use access/request or disclose
    | use <the information> or (disclose/give) it to anyone [else]
  only use and disclose: only <use and disclose>
  only: >-
    only/solely | [only] as/when/where/if/to-extent [it/that is] [reasonably] necessary/needed/required
    | [only] to minimum extent necessary/needed
  disclose: disclose/share/disclosure/give/provide
  the services: >-
    [<other>/<bound>] services/engagement | {<a kind of service>} services/software/functions/work/support/platform
    | products and services | {<a kind of service>} services/activities including support | <term> functions/services
    | {functions activities services} (for | on behalf of | for or on behalf of) <other>
    | obligations/duties/work/functions/activities/tasks (under | described/specified in) <an agreement>
  for the services: >-
    (to | in order to | for [sole] purpose of | for | in | in connection with | in course of) [{and: perform provide
      deliver furnish fulfill (carry out) render do conduct support operate host maintain discharge (performance of)
      (provision of)}] [certain/following] (<the services> | <term>)
    | (for or on behalf of | on behalf of) <other> | on <other> behalf
    | for purposes specified/described/set-forth/set-out/stated in <an agreement> | to perform/carry-out <an agreement>
    | to perform {payment (health care operations)} activities
    | for following purposes in [rendering/performing] [of] services
    | (to | for purposes of | in order to) <a task> [[and/or] {<a task> (to <a task>)}]
    | as (<the services> | <term>) [reasonably] requires | for data aggregation [services]
  a task: >-
    {<a service>} [[<other>] {<a kind of service>} [services]]
  a service: >-
    adjudicate/administer/analyze/answer/appeal/archive/assess/audit/bill/book/code/collect/conduct/coordinate/
      deliver/dispose-of/edit/estimate/host/implement/maintain/manage/monitor/operate/pay/perform/post-payments/
      post-remittances/prepare/process/provide/pursue/relay/resolve/restore/retrieve/review/run/scan/schedule/secure/
      shred/store/submit/support/transcribe/translate/troubleshoot/verify/back-up/handle/send/check/print/mail/format/
      route/follow-up-on/measure/reconcile/advise-on/dispense/fill/calculate/respond-to/encrypt/migrate/invoice/index/
      proofread/arrange/identify/recover/determine/interpret/triage/track/test/sample/report
  a kind of service: >-
    accounting/accounts/actuarial/adjudication/administrative/advisory/alerts/answering/appeals/application/
      appointment/archiving/audit/backup/balances/benefit/billing/call/care/center/charting/charts/claims/clinical/
      cloud/coding/collection/compliance/consulting/coordination/credentialing/cycle/denial/desk/dictation/disaster/
      document/eligibility/encounters/enrollment/files/help/hosting/image/imaging/inquiries/intake/interpretation/
      legal/mailing/management/measurement/medical/messages/messaging/monitoring/network/notes/payment/pharmacy/
      platform/portal/practice/prior-authorization/processing/quality/questions/receivable/record/recovery/
      release-of-information/reminders/remittances/reporting/reports/requests/revenue/review/scheduling/shredding/
      software/solution/statements/storage/subrogation/support/systems/telehealth/tickets/transcription/translation/
      utilization/verification/viewing/visits/accuracy/findings/transcripts/trips/transportation/vision/hearing/dental/
      reserves/rates/forms/fax/e-signature/technical/diagnostic/radiology/prescriptions/formulary/laboratory/results/
      referrals/invoices/bills/maintenance/patient/member/online/monthly/quarterly/case/x-rays/database/
      insurance-claims/refunds/overpayments/retrieval/subscription/hosted/completed/off-site/phones/measures/
      valuations/referral/identification-cards/notices/printing/outreach
  under the main agreement: >-
    [that] [<bound> provides/performs/furnishes | provided/performed by <bound>] (for/to <other> [clinics/patients/
      members])
    | [that] <bound> provides/performs/furnishes | provided/performed by <bound>
    | (under | pursuant to | [as] described/specified/listed/named/contemplated/stated/defined/set-forth/set-out/
      called-for in/by) [separate] ([{<name> <term>}] <an agreement> | <term>) [and other [applicable] {contracts
      agreements}] [of same/even date | <dated>]
    | as (<an agreement> | <term>) describes/allows/permits/requires | named/described above | as directed
    | at <other> direction | at direction of <other>
  to the minimum necessary: >-
    [in | limited to | observing [always] | consistent with | subject to | (using | drawing on) no more than]
      [<other> | <the HIPAA rules>] minimum [amount] necessary [standard/policies] [to accomplish intended purpose]
    | <bound> use only as much as job needs
  except for the services: >-
    (except | other than | for [other] purpose other than) [<as the contract or the law allows> or] [<only>]
      <for the services>
  only for the services: only/solely [<only>] <for the services>
  within this agreement's limits: >-
    (except as/where | unless) [otherwise] {limited restricted prohibited provided specified stated} [<here> | by
      <some law>]
    | subject to [{limitations restrictions terms conditions} of/in/set-forth-in] (<this very agreement> | <numbered>)
    | except as [otherwise] {permitted required} <here> | except as restricted by applicable <term>
  if the covered entity did it: >-
    if [so] done/made/performed/used-or-disclosed/undertaken [directly] by {<other>} [itself]
    | were it made/done by <other> | if <other> did/made [it/so/same] [thing] [itself/yourself/ourselves]
    | if <other> acted [itself]
  breaking the rule: violate/contravene/break/breach [requirements of] {<the Privacy Rule> <some law>}
  as the covered entity could: >-
    (provided [that] | so/as long as | if) [it | that | {use disclosure} [of <the information>]] would/does/will not
      <breaking the rule> <if the covered entity did it> [unless permitted for <bound> under <the law>]
    | and/but in no manner/way that would <breaking the rule> <if the covered entity did it>
    | in manner/way that would not <breaking the rule> <if the covered entity did it>
    | [but] only in manner/ways that would be lawful/permissible/permitted under <the law>
      <if the covered entity did it>
    | provided [however] that [<except for its own management>] no {use disclosure} shall/will be made
      <in a way that the covered entity could not>
    | provided [that] {use disclosure} would be permissible/permitted under <the law> <if the covered entity did it>
    | subject to limits that <the law> would place/impose on <other>
    | [but] only in ways <the law> would permit [to] <other> [itself]
    | so/as long as {use disclosure} would be permissible/permitted under <the law> <if the covered entity did it>
    | provided [that] {use disclosure} <if the covered entity did it> would not <breaking the rule>
    | provided [in instance] that <other> could itself lawfully make {use disclosure} under <the law>
    | to extent <the law> would permit <other> to do same | but not in manner/way that <the law> forbids to <other>
  the associate stays within the rule: >-
    <bound> <must> stay within what <the Privacy Rule> would allow <other> to do [itself/yourself]
    | (<PHI> shall/will/may not be {or: stored accessed processed transferred} outside [of] united states)
    | no right to {or: (de-identify <PHI>) (to use it for {or: research marketing})} is granted
    | {research marketing (sale of <PHI>)} are prohibited
  in a way that the covered entity could not: >-
    [in manner/way] that/which (would (<breaking the rule> | (not be permissible/permitted/allowed | be
      impermissible/unlawful) under <some law>) <if the covered entity did it> | <if the covered entity did it> would
      <breaking the rule> | <other> could not [itself] [lawfully] [do/make] [itself] [under <some law>] | <some law>
      (does not permit/allow | [would] forbid/prohibit [to/for <other> [itself]] | would forbid/stop/bar <other> from
      doing [itself/yourself/ourselves]))
    | in manner/way <some law> [would] forbid/prohibit [to <other>]
    | in manner/way forbidden/prohibited to <other> by <some law> | in violation of <some law>
    | what <some law> forbids <other> to do
  nor in such a way: or/nor [<except for its own management>] <in a way that the covered entity could not>
  nor beyond the contract: >-
    <except as the contract or the law allows> or/nor [<except for its own management>]
      <in a way that the covered entity could not>
  nothing here authorizes a use: >-
    (nothing <here> authorizes/permits | <this agreement> does/do not authorize/permit) [<bound> to] {use disclosure
      disclose}
    | nothing in this form/letter/schedule/exhibit authorizes/permits {use disclosure}
    | no {use disclosure} shall/will/may be made | no {use disclosure} is permitted/authorized
  use: use | use but not disclose
  except for its own management: >-
    (except/save/excepting [only] | leaving aside | apart/aside from | other than | subject only to) ([for/under |
      as provided/permitted/stated/described/allowed/set-forth in/by/under] {<an excepted use> (for
      <an excepted use>)} [of this agreement] | as (<numbered> | next paragraph) allows/permits/provides)
    | with that [one] exception | {(data aggregation) <section>} aside
  an excepted use: >-
    <numbered> | next paragraph | that internal use
    | internal use allowed/permitted by/under/in [last sentence of] <numbered>
    | [providing] data aggregation [services] [to <other>]
    | [management and legal | business/company] {uses disclosures activities purposes} [set-forth/set-out/described/
      stated/permitted/allowed] in/by (<numbered> | next paragraph)
    | specific uses and disclosures set-forth/set-out herein/below
    | [{uses disclosures} for] [for] [<bound>] [own] <its own management> [or/and for data aggregation services]
      [[as] [otherwise] set-forth/permitted/described in/by (<numbered> | <this very agreement>)]
  as the law requires: >-
    as/when/where/if/to-extent/under [otherwise] [it] [is] <required by law> | as/when/if law [so] requires [it]
    | as required by <the law>
  allowed by: >-
    [otherwise] {permitted required authorized allowed (provided for) provided described (set forth) specified
      contemplated} (<here> | by/in/under {<an agreement>})
    | required (<here> | by {<an agreement>}) or [by] [applicable] law
    | {<an agreement>} {permits requires allows authorizes provides} [it] | law requires/compels [it]
    | [otherwise] <required by law> [to do so] | permitted or required
    | (it/<bound>) is/are <required by law> [to do so] | permitted under/by <the Privacy Rule>
    | [otherwise] {permitted required} (hereby/herein | or <required by law>) | agreed here
    | <this agreement> permits or law requires | <this agreement> or law requires
  as the contract or the law allows: >-
    {(as/what/when/where/to-extent [it/<bound>] [is/are] <allowed by> [or [is] <allowed by>]) (under
      <required by law>) (in accordance with <this very agreement>) (as [reasonably] necessary/needed
      <for the services> [<under the main agreement>])}
  except as the contract or the law allows: >-
    (except/save/beyond | [in manner/way | for purpose] other than | otherwise than)
      <as the contract or the law allows>
    | (unless [it is] | other than one) <allowed by> [or <allowed by>] | unless <allowed by> or <allowed by>
    | that is not <allowed by> or <allowed by> | [for anything else] except where <allowed by>
    | [for anything else] unless <this agreement> calls for it or it is <required by law>
    | that is neither (permitted or required by <this agreement>) nor <required by law>
    | other than one that <this agreement> permits or requires or that is <required by law>
    | outside what <this agreement> permits or requires [unless <required by law>]
    | other than as stated in <this agreement> or <as the law requires>
  nothing is otherwise used: no <the information> shall/will/may be used or/and disclosed [by <bound>]
  any other use is forbidden: >-
    use or disclosure [of <the information>] [that is] not <allowed by> [or <allowed by>] is prohibited
    | use or disclosure [of <the information>] [by <bound>] (that is neither permitted or required by
      <this agreement> nor <required by law> | other than one permitted or required hereunder or <required by law>) is
      prohibited
  only as the contract or the law allows: >-
    (only/solely) <as the contract or the law allows>
    | only/solely <for the services> or <as the contract or the law allows>
  for any other purpose: in/for other way/manner/purpose | otherwise
  make no use: make no {use disclosure} [of <the information>] | do nothing with <the information>
  make no other use: make no [other] {use disclosure} [of <the information>]
  its own management: >-
    [proper] (management [and/or/and-or] administration | management and administrative activities) [of <bound>
      [business]] [and/or legal responsibilities]
    | [present and future] legal responsibilities/obligations/duties [of <bound>]
  for its own management: >-
    {(for [sole] [purpose of] [<bound>] [own] <its own management>) (([to] carry-out/fulfill/meet/discharge/satisfy
      | [for] (discharge/fulfillment | carrying out) of) [<bound>] [own] <its own management>) (to [properly] manage
      and/or administer [<bound>] [own] business/company [properly])}
  inside the company: internally | inside [<bound>] company
  for those purposes: >-
    <for its own management>
    | for (such_purposes/such_reasons/such_ends/such_same | either/same/<count> purposes/reasons/ends) | therefor
    | to such_ends | for purposes [described/stated] in <numbered>
  disclose it: <use or disclose> [<the information>] | make disclosure
  disclosure is allowed: >-
    [provided however that] disclosure (<here> [<for those purposes>] | <for those purposes>) (is allowed/permitted
      | shall/will/must/may be made)
  if the law requires it or on assurances: >-
    reasonable/satisfactory [written] assurances | recipient promises in writing
  to hold it in confidence: confidential/confidentially/confidence/confidentiality
  to report a breach of confidence: notify/tell/report/inform/alert/apprise/told | made known
  on the law's conditions: >-
    [[but] only] ([<the law requires the disclosure> or] <assurances are had> | <assurances are had> or
      <the law requires the disclosure> | <the law requires the disclosure>)
  the law requires the disclosure: >-
    [if/where/when/as/under | provided [that] | so long as] [either] ([(disclosure/it/they) is/are]
      <required by law> | law [so] requires [it/that | disclosure])
  the recipient: >-
    (person/recipient/entity/transferee | third/receiving party) [or entity] [to whom/which (it | <the information>)
      is/was disclosed | receiving (it | <the information>) | of <the information>]
  assurances are had: >-
    [if/where/when/after/upon/on/with | provided [that] | so long as] ([<bound>/it] [has] [first] obtains/receives
      [<the recipient>] | (<the recipient> | to <the recipient> that/who) [has] [first] gives/provides/furnishes
      [<bound>]) <if the law requires it or on assurances> [in writing] [evidenced by written contract] [from
      <the recipient>] [in writing] <the three promises>
    | with/upon <the recipient> <if the law requires it or on assurances> <the three promises>
    | [if/where/when] <the recipient> promises in writing [to] <the three promises>
  the three promises: <holds it in confidence> [and] <uses it only as allowed> [and] <tells of a breach>
  who promises: >-
    [that] [<the recipient> | it/they | <the information>] (will/shall/must/would | agrees to) | [that] <the recipient>
  holds it in confidence: >-
    [<who promises>] [be] held/keep/maintain/remain/stay/treat/preserve [it/same | <the information>] [in/as]
      <to hold it in confidence>
  uses it only as allowed: >-
    [<who promises>] [be] use [<the information>] [or [be] (disclose/redisclose/share | pass [it] on)]
      [<the information>] only/solely {<an allowed end>}
  an allowed end: >-
    as/under <required by law> | as law requires | for (that | intended/original/stated) purpose/reason
    | for purpose/reason (for which (it/they | <the information>) was/were/is disclosed/provided/furnished/given/
      shared/released [to (it | <the recipient>)] | of disclosure | given | [for which] <bound> shared/provided/
      disclosed it)
  tells of a breach: >-
    [<who promises>] [promptly/immediately] notify/report/alert [to] <bound> [promptly/immediately] (of/about/to
      <a lapse> | <a lapse> | if it/they learn [that] <it was breached>)
    | [that] (<a lapse> will/shall be (reported | made known) to <bound> | <bound> will be told of <a lapse>)
  it was breached: confidentiality [of <the information>] (has been | was) breached/compromised/broken
  a lapse: >-
    [known] [confidentiality] breach/compromise [of confidentiality] [of <the information>] [<that it learns of>]
    | instance [<that it learns of>] (in which | where) <it was breached>
  that it learns of: >-
    of which (it | <the recipient>) is/becomes aware | it learns of | it becomes aware of
    | known to (it | <the recipient>) | that comes to attention
  the recipient promises: >-
    (<the recipient> | assurances) (<must> | promises to) {<holds it in confidence> <uses it only as allowed>
      <tells of a breach>}
  provide data aggregation: >-
    [{use disclose} <the information> to] provide/perform data aggregation [services]
    | {use disclose} <the information> for data aggregation [services/purposes]
  for the covered entity's operations: >-
    [to/for <other>] (<concerning> | for) (<other> health care operations | health care operations of <other>)
    | as permitted by/under <the law>
  de-identify PHI: >-
    de-identify <the information> [<that it handles>]
    | use <the information> to create de-identified information/data/health-information
  to the regulation's standard: >-
    (in accordance with | under | pursuant to | consistent with | as permitted/provided by/in | provided [that]
      de-identification conforms to) [standards/requirements of/in] (§whole.164.514/§164.514.a/§164.514.b/§164.502.d
      [[and/through/to] §164.514.b/§164.514.c | c] | <the Privacy Rule>)
  and use what is de-identified: and [may] {use disclose} [resulting] de-identified information/data
  report violations of law: >-
    {use disclose} <PHI> to report violations of law to [appropriate] {federal state} authorities
  consult when in doubt: >-
    consult with <other> before {using disclosing} <the information> if <bound>/it is uncertain whether {use
      disclosure} is authorized/permitted
  minimum necessary: minimum [amount] [of <the information>] necessary/needed
  keep to the minimum necessary: >-
    [make reasonable efforts to] (limit/restrict/confine/hold/keep [<bound>] {and: use disclosure request} [of/for
      <the information>] to | stick to | work with | limit that activity to | comply with | observe/follow/apply |
      only {use disclose request share (ask for)} | {use disclose request share (ask for)} [<the information>] (only
      [in accordance with] | in manner that complies with) | make {and: use disclosure request} [of/for
      <the information>] consistent with)
  the minimum: >-
    [<other> | <the law>] <minimum necessary> [<the information>] [standard/requirements/rule/policies [and
      procedures]] [and corresponding <other> policies and procedures] [to accomplish/achieve [intended] purpose | for
      task/job/purpose | to perform <the services>]
  the minimum necessary is kept to: >-
    {use disclosure request} [of <the information>] shall/will be (consistent with | limited to) <the minimum>
  # What may not be done with it
  do anything with: >-
    <use or disclose>
    | give/pass/furnish/provide/send/transfer/release/supply/feed/exploit/package/mine/analyze/apprise/publish/
      combine/make-available/text/contact/call
    | <sell>
    | post/compile/solicit/vend/offer/market/target/retain/keep/upload/show/incorporate/train/hand/let/allow/permit/
      place/display/pool/match
  sell: >-
    [directly or indirectly] ({sell rent lease license sublicense auction monetize trade commercialize resell} |
      receive/accept [direct or indirect] remuneration/payment in exchange for)
    | engage in sale of | vend/barter
  patients' information: >-
    <PHI> | <patient data> | information/data/it/them/charts | patient/member/enrollee/individual | claims histories
    | identifiable/named/identified | names/identifiers
    | =transcripts/recordings/images/scans/studies/results/histories
  for marketing: >-
    for [<bound>] [own] ({marketing advertising fundraising} [purposes/communications/campaigns] | promotional
      purposes/communications/campaigns)
    | to market/advertise/promote/solicit | advertisers/marketers
    | ad/advertising/marketing networks/partners/affiliates/firms | [targeted] ads/advertisements | own marketing
    | to mail/send advertisements
  for its own ends: >-
    for [<bound>] own [{commercial business research (product development) analytics}] purposes/benefit/ends/gain/
      use/account
    | for any_purpose | for any_lawful/any_business/any_commercial/any_other purpose | as it sees fit
    | for [<bound>] [own] product development/improvement
    | (to | for | including | and) {develop improve train build commercialize} [<bound>] [own] [{new commercial
      <word>}] products/models/algorithms/artificial-intelligence/ai
    | into ai/artificial-intelligence/machine-learning models
  to outsiders: >-
    [data] brokers/resellers | lenders/creditors/recruiters | life/disability insurers/insurance | credit bureaus
    | <an individual> employer | drug/pharmaceutical/device makers/manufacturers/companies | life sciences companies
    | <an individual> employers | to employers | hiring/promotion/employment decisions | public website
    | [personal injury] law firms | social media | ai developers | own products | media/press/journalists | debt buyers
  without authorization: >-
    (without | except with | unless [it/<bound>] has/obtains) [first] [obtaining] [{individual patient}] [{prior
      express valid written}] authorization [of/from {individual patient}]
    | (except | other than | unless) [as] [otherwise] {permitted authorized required provided} {(by/under <the law>)
      <required by law>}
    | other than <other> fees [for services] | (except/unless) [as] <required by law>
  except as marketing may be: >-
    (except | other than) [for] {or: (face-to-face communication [by <other>] [to <an individual>]) (promotional
      gift of nominal value [from/by <other>])}
  without the covered entity's leave: >-
    (without | except with | unless [it/<bound>] has/obtains) [first] [obtaining] [<other>] [{prior express
      written}] authorization/consent/approval/permission [of/from <other>]
    | (except | other than | unless) [as] [otherwise] {permitted directed instructed authorized required approved
      provided} [in writing] {<here> (by {<other>}) <required by law>}
  an authorization: >-
    (with/upon/under/after/if | =obtains/obtained/has/having | pursuant to) [{<word> <party>}] authorization/
      authorizes/consent
    | (under | in accordance/compliance with | permitted by) §164.508 | only | as permitted by/under <the law>
    | on behalf of <other> | on <other> behalf | at <other> direction/request | for <other>
  with no assurances: >-
    (without [obtaining/requiring] | with no) [{<word>}] assurance/undertaking | to whomever
    | to any_recipient/any_person <bound>/it selects/chooses/likes
  information that identifies nobody: >-
    de-identify/de-identification/anonymize/anonymous/aggregate/statistical | §164.514
  for payment: >-
    in exchange/return for [{direct indirect or}] payment/remuneration/fee/compensation/money | for royalties/profit
  or other such ends: or (<for marketing> | <for its own ends> | [for] (research | model training))
  do more with PHI: >-
    {or: de-identify aggregate re-identify (attempt to re-identify) offshore} [<the information>]
    | attempt re-identification
    | {or: store transfer transmit access process send disclose maintain use move} <the information> (outside [of]
      united states | offshore)
    | disclose <the information> for such_purposes unless [disclosure is] <required by law> | delegate/subcontract
    | use personally owned devices [to {or: <a way to handle>} <the information>]
    | train [{machine learning ai artificial intelligence}] models on <the information>
    | contact {or: individuals media patients} | conduct [own] research with <the information>
  do this with PHI: >-
    {or: use disclose} genetic information for underwriting
    | {or: block withhold deny impede} [<other> access to] <the information> [(because of | during/over) {fee
      payment dispute unpaid bill nonpayment}]
    | release/disclose <the information> to {or: employer union sponsor}
    | {or: request use disclose} more than minimum necessary | exceed minimum necessary standard
  # Safeguards
  apply: >-
    {and: use implement maintain apply employ establish adopt develop enforce keep have utilize take institute
      operate (keep up) (put/keep in place)}
  appropriate safeguards: >-
    [{and: reasonable appropriate adequate necessary industry-standard}] [<every kind of safeguard>] (safeguards |
      security measures/controls | protective measures | precautions) [and controls | in place]
  every kind of safeguard: >-
    administrative [and] {and: physical technical organizational} | physical [and] {and: administrative technical}
    | technical [and] {and: administrative physical organizational}
  comply with: >-
    abide by | comply/abide/adhere/follow/meet/observe/satisfy/conform/obey | be bound [by] | remain/be in compliance
  as the Security Rule requires: >-
    (as required by | in accordance/compliance with | consistent with | that comply with | that meet/satisfy |
      required by | pursuant to) [applicable] [requirements of] <the Security Rule>
  the whole Security Rule: >-
    [applicable] [requirements/provisions/standards/obligations of/under/in] {and: <the Security Rule>} [<as amended>]
  beyond the contract: >-
    (other than | otherwise than | except) [as] <allowed by> [or [as] <allowed by>] | <not provided for>
    | (other than | otherwise than | except) as (herein provided | <this agreement> provides/says/allows/permits)
  to prevent misuse: >-
    ([so as | in order | [reasonably] designed] to | that) ((prevent | guard/protect against | reduce risk of)
      ([misuse or] (<uses and disclosures> | misuse or disclosure) [of <the information>] [<in any form>]
      <beyond the contract> | <a misuse> | misuse) | prevent/stop/keep <the information> [<in any form>] from being
      {or: =used/disclosed/shared} <beyond the contract> | [reasonably and appropriately] protect/preserve/safeguard/
      secure/ensure [confidentiality/privacy/security [[and] {and: confidentiality integrity availability privacy
      security}] of] (<the information> | <electronic PHI>))
    | so that <the information> is/are not {or: =used/disclosed/shared} <beyond the contract> | against <a misuse>
    | for <the information>
  for electronic PHI: (for | <concerning> | as regards) <electronic PHI> | <where it is electronic>
  where it is electronic: >-
    if (<the information> is (electronic | in electronic form) | <electronic PHI> is concerned/involved)
  the Security Rule applies: >-
    (<the Security Rule> | §164.308 [administrative safeguards] §164.310 [physical safeguards] §164.312 [technical
      safeguards] and §164.316 [policies procedures and documentation requirements]) [shall/will] applies to <bound>
      [in same manner that sections/they apply to <other>] [and shall be implemented]
  comply with HIPAA: >-
    comply with [applicable] [requirements/provisions/obligations of/under] <the rules by name> [(applicable | that
      apply) to (it | <bound>)]
  keep up good security: >-
    encrypt/secure/protect/safeguard (<the information> | <electronic PHI>)
    | train [members of] {workforce staff employees personnel} [on/in {<things> safeguards}] | patch {<things>}
    | document applicable policies and procedures [<to prevent misuse>] | pass background check
    | take/complete privacy training | store <the information> only within united states | test {<things>}
    | (conduct/perform/maintain/implement/adopt/enforce/require) [{<interval> <everyday qualities> privacy security
      information risk penetration vulnerability multifactor}] {analysis assessment policies procedures program
      authentication testing training}
  as security needs: >-
    <interval> | in transit and at rest | at rest and in transit | before granting/receiving access | upon hire
    | <interval> thereafter | <short-deadline> of release [of patch] | for [{staff remote privileged}] access/accounts
    | of compliance with [obligations under] <the law>
    | of potential {risks vulnerabilities (risks to)} [of/to] {confidentiality integrity availability} of
      <the regulated thing> [that <bound> {or: <a way to handle>}]
    | that takes steps to ensure that {employees agents} [of <bound>] comply with <this agreement>
  safeguards include: >-
    (safeguards/measures | <bound> [security] program) [shall/will/must] include {<things> (encryption in transit
      and at rest) role-based-access-controls}
  PHI is encrypted: >-
    <the information> <is or will be> encrypted | [portable] {laptops devices backups} <is or will be> encrypted
    | [portable] {devices media laptops} holding <the regulated thing> <is or will be> encrypted
  # Reports
  who is told: >-
    <other> [designated] [{chief information privacy security compliance} officer/official/office/contact/manager/
      desk/director]
  report: >-
    report [it/them/same/matter/event] [to <who is told>] | (notify/alert/telephone/call) [<who is told>] [of it/them]
    | let <other> know | do that/so/same
    | give/provide/send/make/deliver/furnish/submit [[to] <who is told>] [with] [{prompt written}] notice/report/
      notification
    | (bring [it] to <other> attention | bring to attention of <who is told> | make known to <other>)
  to the covered entity: to <who is told>
  uses and disclosures: >-
    [{or: access acquisition intrusion loss} [or]] (use [of] [and/or/and-or] [access] [and/or] disclosure |
      disclosure and/or use) [[and/or] {or: access acquisition modification destruction}]
    | use or sharing
  not provided for: >-
    [that/which is] not [otherwise] {or: (provided for) permitted required authorized allowed contemplated} (by/in/
      under <this agreement> | herein/hereunder) [or <required by law>]
    | (in violation/breach of | contrary to | that violates | outside | inconsistent with | other than as permitted
      by/in) <this agreement> [or <some law>]
    | [in way/manner] [that | for which] <this agreement> (does/do not {or: allow permit (provide for) provide
      authorize sanction contemplate} | makes no provision)
  real or not: >-
    actual or [reasonably] suspected/attempted/potential | suspected/attempted or actual/successful | potential
  a misuse: >-
    [<real or not>] (<uses and disclosures> [of [either] [secured or unsecured] <the information>]
      [<that it knows of>] <not provided for> | (unauthorized/impermissible/improper/non-permitted/unpermitted)
      <uses and disclosures> [of <the information>] [in violation of applicable federal or state law])
    | <the information> (is | has been) used or/and disclosed/shared <not provided for>
  any breach: >-
    [<real or not>] (breach of/involving/affecting [<other>] [unsecured] <the information> | breach of [<other>]
      <unsecured PHI> | data/reportable breach | breach of security)
    | breach (to <other> | of which <bound>/it <becoming aware> | and | or <any security incident> | <deadline> |
      <promptly> | <in writing> | <a pointer to the law>)
  a breach: breach | <any breach>
  any security incident: >-
    [<real or not>] security incident [<concerning> [<other>] (<electronic PHI> | <PHI>)] [[whether] (attempted or
      successful | successful or unsuccessful)]
    | attempted or successful unauthorized access [to or] use disclosure modification or destruction of information
      or interference with [system] operations in information system
  an event: <a misuse> | <any breach> | <any security incident>
  becoming aware: >-
    [it/<bound>] [first] (becoming [so] aware | is aware | learning | [may] discover/discovery | finding out |
      knowledge | awareness | knows) [[of/about] it/them/same/event/incident/breach/occurrence | thereof]
  that it knows of: >-
    of/about which <becoming aware> | [that] (it/<bound>) <becoming aware> [of/about]
    | that comes to [<bound>] attention/knowledge
  if it knows: >-
    (if/upon/after/once/following/should | <short-deadline> after/of/from/following) [<bound>/it] [first] ((becoming/
      is aware | learning | knowledge | finding out) of/that | discover/discovery [of/that])
    | in event/case of | if there is
  if there is a misuse: >-
    <if it knows> [{or: <an event>} or/including [of]] <a misuse> [or/including [of] {or: <an event>}]
  if there is a breach: >-
    <if it knows> [{or: <an event>} or/including [of]] (<any breach> | breach) [or/including [of] {or: <an event>}]
  if there is an incident: >-
    <if it knows> [{or: <an event>} or/including [of]] <any security incident> [or/including [of] {or: <an event>}]
  once it knows: >-
    <that it knows of> | (if/upon/after/once/following) [<bound>] <becoming aware> | or [of] <an event> | of following
    | by/of <bound> [or] [{or: agents employees workforce contractors}] [or] [<bound>] <subcontractors> [or agents]
    | including [those] by/of [<bound>] {<subcontractors> agents employees workforce contractors}
  how it is told: >-
    by/via {email telephone phone mail (electronic mail)} | [and] (confirm [call/it] | follow up) in writing
    | with written confirmation | <bound> <must> do that/so | on <other> incident form
    | (together with | with) {and: <the details>}
    | provided [however] that if law enforcement official states in writing that notice would impede criminal
      investigation <bound> shall/may delay notice/report for period official specifies
    | (except for | subject [only] to | absent) [permitted] law enforcement delay | <throughout the term>
  as far as the breach rule requires: to extent required by (§164.410 | §164.d)
  discovery: >-
    discovery | <when it is known or knowable> | discovery date
    | [breach/it] is [first] (known [or <with diligence> would have been known] to <bound> | discovered [or
      <with diligence> would have been discovered] [by <bound>])
  within a period of discovery: >-
    [<at the latest>] [always] <deadline> [(after/of/from/following) [date/day] [of] [on which | when] [<bound>]
      (<discovery> | <becoming aware>) [of <an event>] [at latest]] [(with | as) discovery [is] determined under
      <the law> | within meaning of §164.410 | determined/established under <the law> | or treated as discovered under
      <the law>]
    | <duration> (after/from/following) [date] [<bound>/it] (<discovery> | <becoming aware>) [determined under
      <the law>]
    | <deadline> after [day] breach is or <with diligence> would have been (known to <bound> | discovered)
    | <duration> (after/from) [date] [<bound>/it] (<discovery> | <becoming aware>) [<an event>] in which to <report>
  soon after it knows: >-
    [<at the latest>] <short-deadline> [(after/of/from/following) [date/day] [of] [on which] [<bound>]
      <becoming aware> | thereafter | after/of initial notification/notice]
    | within same/like period
  notice is due: >-
    notice/report/notification (shall/will/must be made/given/provided/sent/delivered | is due) | due
    | that must happen | <bound> shall/will have
  of a breach: of <any breach> | of breach
  notify individuals: >-
    notify/inform <an individual> | give/provide/send notice to <an individual>
    | mail/send notices [required by <the law>] to <an individual>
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
  an attempt: >-
    [{routine trivial}] ([attempted but] unsuccessful [security] incidents/attempts [at/for unauthorized {or:
      (access [to]) (use [of]) (disclosure [of <the information>]) modification destruction}] | [blocked/firewall]
      pings [and other broadcast attacks] [on [<bound>] firewall] | [blocked] port scans | (failed/blocked/
      unsuccessful/rejected) {log-on login log-in ins authentication password attempts guesses probes})
  unsuccessful attempts: >-
    <an attempt> [that (do not compromise <the information> [or interfere with system operations] | compromise
      nothing)] [(such_as | like | including [but not limited to] | [which] include/means [but are not limited to])
      {<an attempt> (denial of service [attacks]) (similar events/activity)}] [((that/which do/does not | so/as long
      as no incident | provided [that] no incident | without) result in | that result in no) [successful]
      [unauthorized] access [to] [[or] {or: use disclosure modification alteration loss destruction}] [of
      <the regulated thing>] | that (do not compromise <the information> | compromise nothing)]
  unsuccessful attempts are noted: >-
    (this section/paragraph/sentence | <section>) [<will>] (is | constitutes | serves as | be deemed [as])
      [{standing ongoing sufficient}] notice [by <bound>] [to <other>] [under <section>] (of [[ongoing] {existence
      occurrence} of] | if <bound> [periodically] receives) <unsuccessful attempts>
    | notice is [deemed] given/provided [and no notice will be provided] of/for <unsuccessful attempts>
    | <unsuccessful attempts> (are deemed reported | (will/need not be | are not) reported [individually/separately]
      | may/shall/will [instead] be reported [only] [<interval>] in {aggregate summary form <interval>} [<on request>])
    | [please] treat this section as <bound> [ongoing/standing] notice of <unsuccessful attempts>
  and need no more notice: >-
    [for which] no [additional] {notice report reporting} [of them] [to <other>] <is or will be> required/due/given
  a report admits nothing: >-
    [<bound>] {report notice notification response} [of <an event>] [under <section>] (is not | shall/will not be
      [construed as] | does not constitute) admission/acknowledgment [by <bound>] of {fault liability} [by <bound>]
  where reports go: >-
    reports/notices/notifications (go | shall/will/must be sent/made/addressed/directed/given) to <who is told>
      [<how it is told>] [with written confirmation] [at <contact>]
  the associate pays for a breach: >-
    [if <bound> caused breach] <bound> <must> {bear pay reimburse repay} [<other> [for] | for] {<losses>} [incurred
      by <other>] [(of/for | [reasonably] associated with | arising/resulting from) (breach | <an event> | {notifying
      individuals credit-monitoring})] [caused by (<it and its helpers> | <bound> or one of <subcontractors>) |
      <bound> causes]
  mitigate: >-
    [(take [{reasonable prompt corrective practical practicable}] steps/action/measures | do what (is practicable |
      <bound> reasonably can)) to] mitigate/reduce/lessen/limit ([{known harmful resulting}] {effects harm} |
      <as far as is practicable>)
    | reimburse <other> [for] {<losses>} [for/of (breach | <an event>) [caused by <it and its helpers>]]
    | communicate to <other> actions taken [pursuant to this paragraph]
  the harm: >-
    [{known harmful resulting}] {effects harm}
    | that is known [or <with diligence> should have been known] [to <bound>]
    | (of | due to | resulting/arising from | caused by) ({<an event>} | [reported] event | breach [for which
      <it and its helpers> is responsible] | violation [of [that] <this agreement>] | <uses and disclosures> of
      <the information> by <bound> [<not provided for>])
  as far as is practicable: (to [greatest/maximum] extent | as/so far as) [reasonably] practicable/possible/feasible
  # What a notice of a breach says
  as far as is known: >-
    (to extent | if/wherever | insofar as | as/so far as) [reasonably] possible/known/available/practicable
    | as/so far as <bound> can | as best <bound> can tell
  when it is had: >-
    [[either] (at that time | at time of notice/notification | with notice/it | therewith | then) or] [or]
      [promptly] [thereafter/afterward] as [soon as] (it/they/information/facts (becomes available | comes to light |
      emerge | are ascertained) | <bound> learns/gets [them/it] | more is learned)
    | [at that time | at time of notice/notification | with notice/it] or promptly thereafter/afterward
    | [promptly] as they emerge | (with prompt updates | supplemented [it] [promptly])
  was involved: >-
    (was/is | has been) [or [is/<bound>] reasonably believed [by <bound>] (to have been | to be | was)] (affected/
      involved/breached | {or: accessed seen acquired used disclosed taken shared modified destroyed compromised})
      [during/in breach]
  affected individuals: >-
    [identity/identification/names of] (<an individual> | everyone/person) [affected [or reasonably believed to (be
      | have been) affected] | whose [unsecured] (<the information> | <unsecured PHI>) <was involved>]
  other details: >-
    [{other available additional}] (details/particulars/information/facts | everything/anything else [available])
      ([that] <other> (needs/requires | must include/put/provide/give | is required to include/furnish/provide) [(for/
      in [<other>] [own] [individual/patient] notices/notifications/letters [to (<an individual> | families)] | (to
      notify | to) <an individual>)] | required for notification | (called for | [as] required) by <the law> | that
      <the law> requires)
    | other [available] details/particulars/information | content <the law> (calls for | requires)
  what happened: >-
    [[brief] description of] (what happened/occurred [and when] | types/kinds/categories of [secured or unsecured]
      <the information> [that was] involved | date of (breach/incident/discovery | discovery of breach/incident) [if
      known] | discovery date | dates of breach and discovery | circumstances | corrective action [taken] |
      [recommended] protective steps | [protective] steps <an individual> should take [to protect themselves] | what
      (<bound> is doing | is being done) to {and: (investigate [incident/breach]) (mitigate harm [to individuals])
      (protect against future incidents/breaches) (to mitigate harm [to individuals]) (to protect against future
      incidents/breaches)} | [<bound>] {investigation mitigation response} | contact information)
  the details: <affected individuals> | <other details> | <what happened>
  identifying individuals: identify/identification/identities/identity [of] [affected] <an individual>
  give the details: >-
    identify/name [in notice] [<as far as is known>] [for <other>] <affected individuals>
    | supply/provide/furnish/give/include/pass-on/add [[to] <other>] [with] [<as far as is known> |
      <when it is had>] (<other details> | identity/identification/names of <an individual>)
    | supplement notice/report/notification
    | send/provide/supply ([missing] details/information | rest | [prompt] updates) <when it is had>
  the notice gives the details: >-
    ([<bound>] [{breach written}] notice/notification/report [of {breach incident}] [<a pointer within>] | it | that
      notice) <must> [<as far as is known>] {and: include identify contain describe state document name supply list
      give furnish (set out/forth)} [<as far as is known>] [following] <the details>
    | (information/facts/anything ([later] obtained/learned [later] | <bound> learn later) | <other details>) <must>
      (be supplied/furnished/submitted/provided | follow | accompany notice/notification or follow) promptly
  more details: >-
    <as far as is known> | <when it is had> | <the details>
    | [and [<bound>] shall/will/must] (include/contain/furnish/supply/give/provide/state/describe [<other>] [or be
      promptly supplemented with] [<when it is had>]) <the details>
  when it is known or knowable: >-
    ((first/earliest day | day) [on which | that | when] | when | once) ((it/breach/event/incident | <any breach>)
      is/becomes [first] known/discovered [to/by <whose knowledge counts>] | (<whose knowledge counts> | it) [first]
      knows/knew/learns [of/about] [it | breach]) or [<with diligence>] [it] would/should [<with diligence>] have
      [been] [so] known [of/about it/breach] [to/by <whose knowledge counts>] [<with diligence>] [to
      <whose knowledge counts> | including through {or: workforce agents}]
  discovered when known or knowable: >-
    ((<any breach> | breach/incident [<a pointer within>]) <is or will be> [treated/deemed/considered] [as]
      discovered [by <bound>] | discovery [of breach] occurs | <bound> (discover breach | [<must>] count/treat breach
      as discovered | <is or will be> (treated/regarded as | deemed to have) [having] discovered breach) | time/clock
      runs/starts) [on/from | as of] <when it is known or knowable>
  with diligence: >-
    (by/with/through/using/exercising) [{exercise of using}] reasonable diligence
    | (had <bound> been | if <bound> had been | by being) reasonably diligent
  whose knowledge counts: >-
    <bound> [(or/including) [to/through] [of] [<bound>] [other] [person who is member of] {or: workforce member
      employees officers staff agents (other agents)} [of <bound> | thereof]] [<but the wrongdoer>]
  but the wrongdoer: >-
    (other than | apart from | except/excluding/besides) (wrongdoer | person ([who] committed/committing [it/breach]
      | responsible))
  discovery follows the law: >-
    discovery [of breach] (is | shall/will be) determined <a pointer to the law>
    | breach <is or will be> deemed/treated [as] discovered <a pointer to the law>
    | <bound> <is or will be> deemed to have discovered breach <a pointer to the law>
    | time of discovery <is or will be> fixed by <the law> | knowledge is imputed to <bound> as provided in <the law>
    | [actual and constructive] knowledge of [<bound>] { workforce member employee volunteer agent (other workforce
      member)} [of <bound>] [<but the wrongdoer>] (is attributed/imputed to <bound> | counts as <bound> knowledge)
  # Subcontractors
  subcontractors: >-
    subcontractor/sub-contractor/sub-processor/subprocessor | agents/contractors and/or/including subcontractors
    | subcontractor and/or agent
    | (person/company/entity) [or company/entity] (outside | other than [member of] | who is not member of | not of)
      [<bound>] [own] workforce [member]
    | person/entity to whom <bound> delegates | third party to whom <bound> provides/discloses <PHI>
    | downstream party/vendor
  handles: >-
    handle/access/have-access-to | [{or: <a way to handle>} [or]] create [or] receive [[or] {or: <a way to handle>}]
    | receive or (have access to | access/handle)
  for it: for/from (<bound> | it) | on behalf of <bound> | on [<bound>] behalf
  that handle PHI: >-
    [that/who] [will/may] <handles> <the information> [<for it>] | with access to <the information>
    | to whom/which <bound>/it (provides/discloses <the information> | delegates {or: function activity service})
  that handle electronic PHI: >-
    [that/who] [will/may] <handles> <electronic PHI> [<for it>]
  whoever they are: >-
    including [<bound>] {lower-tier affiliate (hosting provider) vendor agent <things>} | affiliated or otherwise
    | whether or not affiliated | [of] own <subcontractors> | {<things>} or other <subcontractors> | at any_tier
  before they act: >-
    (before | prior to) (<subcontractors> [<whoever they are>] <that handle PHI> | <whoever they are>
      <that handle PHI> | it/they <that handle PHI> | {granting making allowing giving sharing disclosing}
      [<subcontractors>] (access/disclosure | <PHI>))
    | (if | to extent [that]) (<subcontractors> <that handle PHI> | <bound> (uses/engages/hires <subcontractors>
      [<for the services>] [under <this agreement>] [and <subcontractors> <that handle PHI>] | discloses
      <the information> to <subcontractors>))
    | in advance | first/beforehand
  ensure: >-
    ensure/require/cause/bind/obligate/oblige/commit [that] | have/bind it/them | make sure [that] [it/they]
    | see to it that
    | (enter into | execute/obtain/sign/secure/get) [<a contract> | [{reasonable satisfactory written}] assurances]
    | impose | flow-down/hold
  a contract: >-
    [{binding written signed}] [<bound> | business associate] contract/agreement/instrument [(meeting | conforming
      to | that complies with) <the law>]
  agreeing: >-
    by/in/through/under <a contract> | by entering into <a contract> | from/with/on <subcontractors>
    | [that] [it/they] [to | will/shall/must | has] [first] [to] (agree/commit/undertake | be/is bound | (sign/
      execute | enter into) <a contract> [with <bound>])
    | [obtain] [{reasonable satisfactory written}] assurances [from them]
    | that they agree to such_restrictions and conditions
    | (requiring/obligating <subcontractors> | in which it agrees)
    | [agreement from <subcontractors>] to notify <bound> of {or: (breach [of confidentiality]) <an event>}
      [<short-deadline> [of when it becomes aware of breach or incident]]
    | identifying <other> as third-party beneficiary [with rights of {and: enforcement indemnification} from
      <subcontractors> in event of violation of [<subcontractors>] agreement]
  terms: restrictions/conditions/requirements/terms/obligations/protections/duties/provisions
  no weaker: (at least as | no less) {stringent restrictive protective strict} [as/than]
  the same restrictions: >-
    [substantially] same/identical [or more stringent/restrictive] {and: <terms>}
    | {and: <terms>} [that/which are] [substantially similar to and] <no weaker> | {and: <terms>} identical to
    | any_restriction [and] [{and: <terms>}] that (binds | apply to) <bound>
  the same terms: >-
    [to/that] [accept/assume/observe/contain/impose | [to] (agree to | be bound by | comply with | abide by | adhere
      to | protect <the information> under)] <the same restrictions> [[such_found/such_that | that/which/as] (apply/
      applicable to | bind | are imposed on) (<bound> | it) | [that] <this agreement> puts/places/imposes on <bound> |
      [as] [found/contained/set-forth] [in] <this very agreement> | [that] <bound> accepts here | as this one |
      imposed on <bound>] [(<concerning> | for) <the information> | with respect thereto]
  the Security Rule too: >-
    [to] [agree/agreeing to] comply/compliance with <the whole Security Rule> [<for electronic PHI>]
    | <for electronic PHI> to comply with <the whole Security Rule>
    | including (compliance | duty to comply) with <the whole Security Rule> [<for electronic PHI>]
    | <the Security Rule> compliance [included | among them]
    | [to] agree to <apply> <appropriate safeguards> [<to prevent misuse>]
  comply with the Security Rule: comply with <the whole Security Rule>
  subcontractors agree: >-
    <subcontractors> shall/will/must [first] agree/sign/execute/be-bound/enter-into [<a contract> [with <bound>]]
  the subcontract requires it: >-
    [that/this] contract/agreement shall/will/must require/oblige/bind/commit (it/them | <subcontractors>) to
      (comply with | follow) <the whole Security Rule> [<for electronic PHI>]
  no subcontractor acts: >-
    no <subcontractors> (shall/will/may | shall/will be permitted to) <handles> <the information> [<for it>]
  let a subcontractor act: let/allow/permit <subcontractors> [to] <handles> <the information> [<for it>]
  share with subcontractors: >-
    disclose/provide/give <the information> to <subcontractors>
    | engage/use/hire <subcontractors> [to <handles> <the information>]
  only if: >-
    (only if/after/when/once/where | provided [that] | so/as long as | on condition that) (<subcontractors> | it/they)
  unless: unless/until (<subcontractors> | it/they)
  enter into agreements: enter into [written] business associate agreements
  the associate answers for subcontractors: >-
    <bound> is/remains responsible/liable/answerable [to <other>] for ([{acts omissions performance} of]
      <subcontractors> [performance | acts and omissions] | performance)
    | no subcontract [shall] relieves <bound> of liability/responsibility
  # Individuals' rights
  who gets it: >-
    <other> [or <other>] [or [<as the covered entity directs> | if requested by <other>] [to] <an individual> [if
      <other> so directs]]
    | <an individual>
  make available: >-
    (make/provide/furnish/give/supply/deliver/produce/send/open/transmit/export | hand/turn over | maintain/keep/
      collect and [shall/will] [<within a month>] make/transmit/provide/deliver) [available] [[to] <who gets it>] [with]
    | let | allow/permit/grant/provide/afford [<who gets it>] access to
  available: available | to <who gets it> | at <other> disposal
  in a record set: >-
    [that] [it/<bound>] [holds/maintains/contained/held/maintained] in <a record set>
    | (if | to extent [that]) <bound>/it maintains/holds/has <the information> in <a record set>
    | about (<an individual> | him [or her])
  when asked: >-
    <on request> | <within a month>
    | if <an individual> wants/asks/requests [to {see inspect copy (get copy)} [of records] | {access amendment
      accounting}]
    | [of] notice by <other> [to <bound>] that it has received request for <an accounting>
    | in [reasonable] time and manner
  in some format: >-
    in [electronic] form [and format] [requested] [if readily producible] | electronically if so requested
    | in electronic form where requested
    | through {export tools admin console portal platform (in <the services>)} or otherwise
  as the covered entity's duties need: >-
    [as] [reasonably] necessary/needed/required to <an aim> | <so that it can> <answer an individual>
    | for <other> or <other> to <answer an individual>
    | <its obligations> to provide access [to <the information>] [under <some law>]
  answer an individual: >-
    respond to [<an individual>] request [by/from <an individual>] [for {access amendment accounting}] [of
      disclosures] [to/of <the information>] [about him [or her]]
    | (provide/give/afford/grant) [<an individual>] (access | accounting | right of inspection and copying
      [conferred by <the law>])
    | let <an individual> {or: inspect copy see} it
  for an individual's access: >-
    [(under | in accordance with | pursuant to | [as] required by)] §164.524 | as §164.524 requires/provides
    | to meet §164.524 | for [purposes of] [<an individual>] {access inspection copying}
    | (<concerning> | for/upon | in response to | to satisfy/fulfill) [<an individual>] right/request of/for/to
      {access inspection copying inspect copy} [to <the information>]
    | (so [that] | if) (<an individual> [wants/asks/requests to | can/may] {access see inspect copy (get/obtain
      copy)} [it] | access may be given)
    | (<so that it can> | to) (provide/give/afford/grant) [<an individual>] (access [to <the information>] | right
      of inspection and copying [conferred by <the law>])
    | <so that it can> (answer | respond to) [<an individual>] request for access [to <the information>]
  or for amendment: and <for amendment>
  a request for access: >-
    §164.524 | right/request of/for/to access/inspection/inspect | access request | inspection and copying | for access
  act on a request: <make available> | <provide an accounting> | respond/answer/act/fulfill | <pass on a request>
  act on an amendment: <act on a request> | <incorporate amendments>
  outside a record set: >-
    <a record set> | psychotherapy notes | directly | §164.524 | §164.526 | §164.528
    | treatment/payment/exempt/excluded/excepted
  within a period of a request: >-
    [<at the latest>] <deadline> [(after/of/from/following) [date of] <a request> [or <an individual>] [for access
      to <the information>]]
  for amendment: >-
    for [purposes of] {amendment correction} | when record needs amending/correcting
    | [<so that it can> respond to] [<an individual>] request (to amend/correct | for amendment) [of <the information>]
  incorporate amendments: >-
    {and: incorporate make add enter implement apply} [therein] [requested/<other>/whatever] {amendments
      corrections} [thereto | to/in <the information>]
    | amend/correct (<the information> | <a record set>)
    | incorporate/make/add changes <other> directs/requests/sends/approves/accepts [<bound>]
  as the covered entity directs: >-
    or take other measures
    | [that/as] <other> [has] {or: directs requests approves adopts sends accepts (agrees to) specifies instructs
      submits} [<bound> | it]
    | [as] {or: directed requested approved accepted (agreed to) instructed} by <other> [or <an individual>]
    | at <other> direction/request | when required by <some law> | as determined by and under direction of <other>
  for an accounting: accounting | §164.528 | account of/for disclosures
  an accounting: >-
    [<an individual> [request for]] (accounting [of disclosures] | account of disclosures) [of <the information>]
      [to <who gets it>]
  provide an accounting: provide/give/furnish/deliver/make-available [[to] <other>] [with] <an accounting>
  what an accounting needs: >-
    (<the information> | documentation/record/log/entries/particulars/details | what) [[that] <other> needs/requires
      | [that is] required/needed/necessary [to be maintained]]
  to make an accounting: >-
    (for | to provide/give/render | <so that it can> (provide/give/render | respond to)) <an accounting>
    | to account for (them | disclosures) | to accounting | under §164.528 | of which <bound> is aware
  document disclosures: >-
    {and: document record track log (write down) (keep track of) (keep/maintain [running] log/record/accounting/list
      of)} [{and: date recipient content description purpose} of] [<bound>] [accountable] disclosures [of
      <the information>]
    | (maintain/keep/record) information/details (required/needed | <other> need) <to make an accounting>
    | record for disclosure information required to be recorded by covered entities
  that an accounting covers: >-
    [that] <bound>/it makes [on <other> behalf]
    | as would be required (<to make an accounting> | <so that it can> <answer an individual>)
    | if <bound> [does] make disclosure | subject to accounting
    | except for disclosures [of <the information>] [by <bound>] that are excluded from accounting [obligation] as
      set forth in §164.528 [or regulations issued]
  for a period before the request: >-
    (in/during) prior/previous/preceding <duration>
    | [made] [in] <duration> (preceding/before/prior-to) [date of] [<an individual>] request
    | (going/reaching back | covering | look back period) <duration> [(from/before) [date of] [<an individual>]
      request]
    | disclosures [made] [in/during/for/over] <duration> | goes back <duration>
  pass on a request: >-
    forward/refer/send/direct/pass [[to] <other>] [that] [<an individual>] request [[received/made] [directly] from/
      by <an individual>]
    | pass/forward it [on]
  if an individual asks it: >-
    (if/should | in event [that]) ((<an individual> | parent) (contacts/asks <bound> | writes to <bound> | requests
      {access amendment accounting} [to <the information>] [directly] from <bound>) [directly] [about rights | to
      exercise [privacy] right] | <bound> receives request [directly] from <an individual> | request [for {access
      amendment accounting}] is delivered/made/sent directly to <bound>)
    | if <an individual> comes [straight] to <bound> with request [about records]
  requests are passed on: >-
    requests [[that] (received/made/come) [directly/straight]] [from {<an individual> parents} | to <bound>]
      <is or will be> forwarded/referred/sent/passed [on]
  answer individuals itself: >-
    respond directly to <an individual> [requests] [<concerning> rights]
    | respond to <an individual> [request] directly | notify <an individual> [or <the Secretary>] directly
    | take action concerning <an individual> request [for {access amendment accounting}]
      <without the covered entity's leave>
  honor restrictions: >-
    honor/comply-with/abide-by <limits on PHI> [<that affect the work>]
    | restrict use or disclosure of [<an individual>] <the information>
  # The covered entity's duties, delegated
  when it carries out: >-
    (([if and] to extent [that] | if/whenever | insofar as | in event [that]) ([<bound>/it] [is-to/are-to/
      is-required-to/agrees-to/will/undertakes-to] (carry out | perform/undertake/discharge/assume | take on | handle)
      | <other> delegates | <other> relies on <bound> to carry out) | in carrying out) [one [or more]] [of]
      <the covered entity's duty>
  the covered entity's duty: >-
    (<other> [own] [<the Privacy Rule> | hipaa] obligation/duty/function/responsibility | obligation/duty/function/
      responsibility [under <the Privacy Rule>] of <other> | <the Privacy Rule> obligation/duty of <other> |
      obligation/duty <other> has) [under {<the Privacy Rule> <the HIPAA rules>}]
    | something <the Privacy Rule> requires <other> to do | delegated obligation/duty/function
    | obligation/duty/function/job that <the Privacy Rule> places/imposes/assigns/lays on/to <other>
  comply with the Privacy Rule: >-
    (comply with | abide by | adhere to | follow/meet/observe/satisfy/obey) ([applicable/same] [requirements/
      provisions/parts of] [relevant] (<the Privacy Rule> | <the HIPAA rules> | that rule/subpart) [requirements/
      provisions/regulations] [<that bind the covered entity>] | [same] requirements/provisions/rules [thereof]
      <that bind the covered entity>)
  that bind the covered entity: >-
    (that [would] apply to | applicable to | that [would] govern) <other> | to which <other> (is | would be) subject
  in performing it: >-
    (in/when/for) (performing/doing/discharging | performance [of] | carrying out) [it/them/thereof | [that]
      obligation/duty/function/job/task]
    | in carrying it/them out | for that obligation/task
    | (such_as | including) ({delivering releasing mailing distributing} | distribution of) [<other>] (notice of
      privacy practices | privacy notices) [through portal]
    | including responding to requests for records
  # The Secretary
  its books and records: >-
    [<bound>] [internal] (books [{and: <what is kept with them>} [and]] [and] records | {and:
      <what is kept with them> books} and records) [and {and: <what is kept with them>}]
    | records related to {use disclosure} of <the information> including policies procedures and practices
  what is kept with them: >-
    [internal] practices/policies/procedures/agreements
  privilege: privilege/privileged
  to the Secretary: >-
    to [<other> and [to]] <the Secretary> [[<other>] and <other>] | to <other> and [appropriate] federal agencies
    | <the Secretary> {examine inspect see review} | at disposal of <the Secretary>
    | to <other> or at request of <other> [or <the Secretary>] to <the Secretary>
  for a review: >-
    (<concerning> | on | bearing on) ([<bound>] ({use disclosure sharing protection safeguarding} [of]
      <the information>) | compliance with <this agreement>)
    | upon/on/at [{written reasonable}] request/notice | if/when requested
    | in time and manner designated by [<other> or] <the Secretary> | <within a month>
    | (for [purposes of | use in] | to | so [that] <the Secretary> can/may | to allow/enable/permit <the Secretary>
      to) determining/assessing/verifying/evaluating/deciding ([{<other> <bound>}] compliance [and ours | by
      {<party>}] | whether <other> (comply | is/are complying | has complied | is in compliance)) [with <the law>]
    | including {and: policies procedures practices} | for {inspection review audit copying} | and to <other>
  no privilege is waived: >-
    (nothing <here> [shall/will | is intended to] waives | <this agreement> does not waive) [applicable]
      [attorney-client/legal] privilege [or protection] [including with respect to {trade-secrets
      confidential-commercial-information work-product}]
  # Termination
  return or destroy: >-
    [either] [securely] ((return/surrender | hand/deliver/give back) [to <other>] or
      [<as the covered entity chooses>] [securely] destroy/delete | destroy or return | return/destroy/delete)
  it ends: >-
    {or: ([either] <an agreement>) <term> ([<other>] subscription/engagement)} {or: ends terminates expires (is
      terminated)} [<for any cause>]
  at termination: >-
    (upon/on/at/following/after | <short-deadline> after/of/following) <the end>
    | (when/once/after/if | <short-deadline> after | however) <it ends> | upon <an agreement> {expiration termination}
  after termination: >-
    (after/following/beyond) (<the end> | <an agreement> ends/terminates/expires)
    | indefinitely/perpetually/permanently | in perpetuity | forever/permanent
  feasible: feasible/infeasible/unfeasible
  as the covered entity chooses: >-
    at [<other>] {option election direction discretion choice} [of <other>] [and according to <other> instructions]
    | as {directed instructed chosen determined} by [and under direction of] <other>
    | as <other> directs/chooses/elects/instructs | according to <other> instructions
    | on <other> instruction/direction | if <other> [so] directs/instructs/agrees/prefers | if agreed to by <other>
  how it is returned: >-
    at <other> {option election direction discretion choice} [and according to <other> instructions]
    | at {option election direction} of <other> | as <other> directs/chooses/elects/instructs
    | as {directed determined} by [and under direction of] <other> | to <other> | or earlier if directed by <other>
    | <short-deadline> | securely | if =any | (if | to extent) [it is] feasible | provided [that] doing so is feasible
    | except as [otherwise] provided (in <numbered> [of this section] | below) | during performance of {<an agreement>}
    | in standard [export] format | by secure export | <in any form> | <that it holds>
    | (including/and) [in] {([<the information> | that] [<bound>] <subcontractors> hold) ((<the information> | that)
      held by [<bound>] <subcontractors>) <the information> (voice recordings) ([<subcontractors>] {copies backups
      replicas snapshots holdings (backup media)})}
    | or [<as the covered entity chooses>] [securely] destroy/delete it/them
  keep: keep/retain/maintain/hold | preserve/archive/hold-on-to
  keep copies: <keep> copies [thereof | of <the information>]
  keep no copies: <keep> no copies [of <the information> | thereof]
  keeping no copies: >-
    [and] keep/retain/reserve no copies [of <the information> | thereof] | without keeping/retaining copies
    | no copies/information shall/will/may be kept/retained [by <bound>]
  unless told to: >-
    unless [otherwise] directed/instructed [to do so] [by <other>]
    | (unless retention is | except as) <required by law> | if feasible | provided [that] doing so is feasible
  returning it: >-
    (return [<the information>] or destruction/destroy | destruction/destroy or return) [of] [some of] [particular]
      [<the information>]
    | that/this/it | doing so | giving it back or destroying it
  not feasible: is/are (infeasible | not feasible) | would be infeasible | would not be feasible
  if that is not feasible: >-
    (if [for (some | particular records)] | in event [that] | [if and] to extent [that] | upon mutual agreement [of
      <both sides>] that) [{<party> parties} [reasonably] determines/agree [that]] (<returning it> <not feasible> | it
      <not feasible> [for <bound>] to <returning it> | neither [return nor destruction | course] is/are feasible |
      <bound> can not feasibly <returning it>) [for [some [of] | particular] <the information>]
    | [for | as to] (<the information> | anything) that can not [feasibly] be returned or destroyed
    | in that/which case/event | should <returning it> be/prove infeasible [as to <the information>]
    | <the information> whose <returning it> <not feasible>
  extend the protections: >-
    [continue [to] | keep | go on] (extend/apply/continue/maintain/accord [<the information>] ({and: protections
      terms requirements limitations restrictions} (of/in <the whole agreement> | hereof) | <the whole agreement>
      [protections] | protections) [to <what is kept>] | protect/safeguard <what is kept> (hereunder | under
      <the whole agreement> | in accordance with <the whole agreement>) | keep <what is kept> under protections of
      <the whole agreement>)
    | keep/continue protecting <what is kept>
  what is kept: <the information> [concerned] | what remains
  the protections continue: >-
    ({protections terms requirements obligations} (of/in <the whole agreement> | hereof) | <the whole agreement>)
      [shall/will] (continue [to apply/protect] | survive termination <concerning> <the information> | survive and
      extend | extend/apply | stay in place) [[to] <what is kept>]
    | [shall/will] remain/stay (under | subject to) [protections of] <the whole agreement> | <while it is protected>
  while it is protected: as/so long as <bound>/it continues to comply with [provisions of] <the whole agreement>
  while it keeps it: >-
    [for] as/so long as (<bound>/it {or: maintains retains holds has keeps} <the information> | <the information> is
      =held/retained/maintained/kept)
    | for time it retains <the information> | while it is held | until destroyed | thereafter
  limit further uses: limit/confine/restrict use and/or disclosure [of <the information>]
  and limits further uses: >-
    and =limits/confines/restricts use and/or disclosure [of <the information>]
    | uses and disclosures shall/will be confined/limited
  use it only: >-
    [be] {use disclose share} [<the information>] only/solely
  to what makes return infeasible: >-
    to/for purposes/reasons ((that/which make/render | making/rendering) (<returning it> | return [of
      <the information>]) (infeasible | not feasible) | (occasioning/causing | responsible for | giving rise to)
      infeasibility | that (prevent | stand in way of) <returning it>)
  say why return is infeasible: >-
    [so] notify <other> [why | of conditions/reasons [that make <returning it> infeasible]]
    | provide/give [[to] <other>] [with] [written] notification/notice/explanation [of conditions/reasons that make
      <returning it> infeasible]
    | (explain/say) (why | circumstances) | give/state [written] reasons
    | identify [in writing] <the information> that can not feasibly be {or: returned destroyed}
  keep what is left: <keep> <the information>
  what may be kept: >-
    <feasible> | <required by law> | law requires | <information that identifies nobody> | <for its own management>
    | can not | impossible/impracticable | documentation
  certify destruction: >-
    [so] certify [{or: return destruction completion}] | certify that it has done so
    | provide/give/deliver [[to] <other>] [with] [written] certificate/certification/confirmation [of {or: return
      destruction}]
  this covers subcontractors' copies: >-
    this provision/section/requirement/obligation [shall/will] applies/extends to <the information> [that is] (in
      possession of | held by) {<subcontractors> agents} [of <bound>]
  terminate: >-
    [immediately/so] =terminate/end/cancel/terminated [(it/agreements/contracts | <the whole agreement> | [{<name>}]
      <the main agreement>) [[and | along with] {and: <an agreement> <term> ([<other>/<bound>] (subscription/services/
      engagement/work | service contract/arrangement)) ([{<name>}] <the main agreement>) (including <this agreement>)}]]
  authorizes termination: >-
    <bound> authorizes (termination of {<an agreement> services} by <other> | <other> to <terminate>)
  a violation is grounds for termination: >-
    (material breach | breach/violation of material term) [of <this agreement> | hereof] by <bound> [as determined
      by <other>] [that is not cured <time to cure>] [shall/will] (provide/constitute/be | is) grounds for [immediate]
      termination [of <an agreement>]
    | (noncompliance | failure to comply) by <bound> [or of {staff agents subcontractors}] with requirement [in/of
      (<a business associate agreement> | [hipaa] <bound> provisions)] [<section>] may subject <bound> to termination
      [under [applicable] default or other termination provision of <this agreement>]
    | violation by <bound> of material term (of <this agreement> | hereof) as determined by <other> (is grounds for
      <other> to | shall entitle <other> to) <terminate>
  violates a material term: >-
    [has/have] (violated/breached/broken/commits/committed material term/provision/obligation/breach/violation |
      materially breached/violated | is in (material breach/violation | violation of material term)) [[of]
      <the whole agreement> | hereof | of it]
  for a material violation: >-
    (if/should | in event [that] | upon determining/determination that | upon <other> determination that) [<other>/
      it [reasonably] determines/finds/believes/decides/concludes/learns [in sole discretion] [that]] (<bound> | other
      party) <violates a material term>
    | (upon/for | in event of) [<other> knowledge/determination of] [<bound>] material breach/violation [of
      <the whole agreement>] [by <bound>]
    | if (<bound> | other party) fails to cure material breach [of <the whole agreement>] [<time to cure>]
  time to cure: >-
    <a time to cure> [(after/of/from/following) [receiving/receipt-of | being told of] [written] (notice [of breach/
      violation] | it) | written notice]
    | within [reasonable] time/period [period | of time] [specified/set by <other>]
  a time to cure: <short-deadline> | <short-duration>
  cure: >-
    {or: cure fix remedy correct (end violation) (cure/fix/remedy/correct breach/violation/it/problem)}
  if cure is not possible: >-
    if ([<other> determines [that] | it is determined by <other> that] cure is (not possible/feasible | impossible)
      | <bound> (does not | fails to) <cure> [<time to cure>])
    | if (no cure is possible | cure is not made/effected)
  allow a cure: >-
    [first] provide/give/afford/offer/allow [<bound>] [with] [written notice and] [reasonable] (opportunity |
      <a time to cure> | time | chance) ([for <bound>] to <cure> | for cure) [<time to cure>] [first]
  at its choice: (in/at) [sole] discretion/option/election | but <other> do/does not have to
  how it is terminated: >-
    <at its choice> | and [<bound>/it] (has/does not | fails/failed to) <cure> [<time to cure>]
    | (that | and violation/breach) (remains uncured | is not cured/corrected) <time to cure>
    | with or without [affording/giving/offering] opportunity/time to cure
    | (by/on/with) [giving] [<short-duration>] [prior] [written] notice
    | by (emailing/notifying <bound> | writing to <bound> | saying so)
    | effective (immediately | on date stated in notice)
    | without [paying] {or: penalty liability ([early] termination/cancellation fee/charge)}
    | without [penalty or] prejudice to other remedy | without limiting <numbered>
    | notwithstanding (anything to contrary in <the main agreement> | provision of <the main agreement> to contrary
      | other provision of <an agreement>)
    | regardless of minimum term | and receive [pro-rata] refund of [unused] prepaid fees
    | [either] <promptly> or [at election] (after (cure period [<other> (specifies | chooses to allow)] | allowing
      <short-duration> to cure) | upon failure to cure <time to cure>)
    | after ([giving] [<bound>] opportunity to cure | [reasonable] cure period) | <if cure is not possible> or
  a breach of these terms is material: >-
    material breach of <this agreement> [shall/will] (be deemed | constitute | is) material breach of <an agreement>
    | termination of <this agreement> [shall/will] [automatically] terminate [business relationship and] services
      agreements [between parties]
  a pattern of violations is acted on: >-
    if (<bound> knows of <a pattern> of <subcontractors> that <is a material breach> (<bound> | it) | (<other> | it
      | either party) knows of <a pattern> of (<bound> | other party) that <is a material breach> (<other> | it |
      nonbreaching party)) <must> take reasonable steps to [get breaching party to] <cure> [and if steps [taken] are
      unsuccessful terminate <an agreement> if feasible] [and if not feasible report problem to <the Secretary>]
  a pattern: pattern of activity or practice
  is a material breach: >-
    constitutes material breach [or violation] [of (other party | <subcontractors> | <bound>) obligation under
      <an agreement>]
  # The covered entity's own part
  a limit on PHI: >-
    [{privacy patient client agreed}] (restriction/limitation/limit/revocation [on/in [{<other>}] ([authority to]
      {or: use disclosure disclose} [of] <the information> | notice of privacy practices | privacy notice)] [(that
      <other>/it has agreed to | to which it has agreed) [or is required to abide by] | agreed upon with
      <an individual>])
    | (revoked/withdrawn | {or: (change in) modification revocation} [of]) [<an individual>] authorization/
      permission [by <an individual>] [to use or disclose <the information>]
    | privacy notice limitations | confidential communication requests
    | change in/to ([<other>] notice of privacy practices | how <other> uses or discloses <the information>)
  limits on PHI: >-
    {<a limit on PHI> (of <a limit on PHI>)}
  tell of limits on PHI: >-
    (notify <bound> | let <bound> know) [<a manner>] of/about/if <limits on PHI>
    | provide/give <bound> [with] [current] notice of privacy practices [that <other> produces | adopted]
  that affect the work: >-
    [that/which | (to extent that | if) {or: change restriction limitation revocation}] [may/might/could] (affect/
      impact/limit | bears on) ([<bound>/our] ({use disclosure handling} of <the information> | [<name>] work/services/
      processing/billing | <term>) | work of <bound> | how <bound> uses or discloses <the information> | what <bound>
      do) [or otherwise affect ability to perform/fulfill obligations]
  ask for an unlawful use: >-
    {or: request ask require cause direct instruct} ([that] <bound> [to] (({or: use disclose process handle}
      <the information> | make {or: use disclosure} [of <the information>] | do anything [with <the information>] |
      act) <an unlawful use> | break/violate <some law>) | {or: use disclosure} <an unlawful use>)
  an unlawful use: >-
    <in a way that the covered entity could not> | unlawfully
    | [in manner/way] [that] (would not be permissible/permitted/allowed under <some law> [including without
      limitation <some law>] [<if the covered entity did it>] | does not comply with {<some law> <this agreement>} |
      would violate <some law> | <some law> (would not let/allow <other> [to] do | [would] forbids/prohibits [<other>
      to do]))
  consents: >-
    [from individuals] [{necessary required patient}] {consents authorizations permissions (other permissions)}
      [[that may be] needed/required/necessary (under <some law> | for <bound> to (deliver/provide/perform
      (<the services> | <term>) | fulfill obligations) | for use of <the services>)] [(prior to | before) placing/
      furnishing (<the information> | <other> content [including without limitation <PHI>]) (on <the services> | to
      <bound>)]
  obtain consents: obtain <consents>
  has obtained consents: (<other> [<affirms> that it] | it) has obtained [or will obtain] <consents>
  secure its own systems: >-
    secure/protect/safeguard/manage [<other>] [own] {devices networks systems passwords credentials accounts ([end]
      user credentials/permissions)}
    | keep [<other>] [own] {passwords credentials} safe/secure
  audit: >-
    ({audit inspect examine monitor review} | conduct inspection/audit of) [<bound>] {(compliance with
      <this agreement>) facilities systems books records practices policies procedures logs premises} [of <bound>]
      [<concerning> [<bound>] {use disclosure} of <the information>]
  the covered entity's part: >-
    <other> <will> control [timing and content of] notice/notification of/to {members patients individuals
      regulators media}
    | <other> <will> only use and disclose <PHI> to <bound> in accordance with obligations under <the law> [and with
      <some law>]
    | <other> <must not> agree to restriction [requests] [or place restrictions in notice of privacy practices] that
      would cause <bound> to violate {<this agreement> <some law>}
  the covered entity owns PHI: >-
    [as between parties] (<the information> (is [and remains] | [shall/will] [be and] remain | shall/will be) [{sole
      exclusive}] property of <other> | <other> owns/retains [{ownership right title interest} of/in]
      <the information> | <bound> (acquires/has/obtains no | shall/will acquire/have no | shall/will not acquire/have)
      {ownership right title interest} in/to/of <the information>)
  the associate handles PHI for the services: >-
    (<bound> [will] (provides/performs/furnishes/supplies/renders/offers [certain] <the services> [[to] [for] [or on
      behalf of] <other>] | {and: <a task>} {<a kind of service>} [for <other>]) | <other> (has/have engaged/hired/
      retained | is engaging) <bound> <for the services>)
    | [<bound>] will/may <handles> <patient data> (for <other> | on behalf of <other> | in doing so)
    | <other> (wishes to | will | may) disclose [certain] <the information> to <bound> [some of which may constitute/
      include <PHI>]
  # Meanings that the regulation fixes
  means: >-
    [shall/will] (means | refers to | is defined as)
  says when a breach is discovered: >-
    (discovery [date] [of breach] | date of discovery) (<means> | [shall/will] occurs | [shall/will] be deemed to
      occur)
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
    | (=are/is not | do/does not count as | shall/will not be deemed/considered/accounted/treated) [as]
      <subcontractors>
  who is no subcontractor: >-
    workforce/employees/conduit/courier/postal/carrier/janitorial/treatment | <the law> | no/without access
    | (never | do/does not) <a way to handle>
  says what a breach is: breach [of unsecured <PHI>] <means>
  the regulation's breach: acquisition/access/use/disclosure/defined/compromise | =meaning | <the law>
  says what an incident is: <any security incident> <means>
  the regulation's incident: attempt/unauthorized/defined | =meaning | <the law>
  # Records of compliance
  HIPAA documentation: >-
    [{hipaa privacy security written required}] {documentation policies procedures assessments} [required/described
      by/in/under <the law>]
    | [written] hipaa security rule {policies procedures (risk analyses)}
  for a period after it was last in effect: >-
    <duration> [[counted] from/after [later of] [date/day] [of] [document/it was] creation/created or [date] [when]
      [it/they was/were] last in effect [whichever is/comes later]]
  # Subjects. These only find sentences for a person to read, so they are loose.
  a leave to use: >-
    may/can/permitted/authorize/allowed/permission/entitled/only/solely/free/limited/confined/licensed | right to
    | purposes of/for | =uses
  a purpose: >-
    (use/disclose/share/handle/access/process/work-with) [{or and disclose use to only <other>}]
      (<information in any words> | it)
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
    report/notify/notice/notification/tell/inform/alert/advise/know/hear/communicate/disclose-to/word/email/
      telephone/apprise
    | make known | write to | unreported | escalate/call/flag/attention
  a misuse in any words: >-
    misuse/wrongly/improperly/impermissibly/mishandle
    | (unauthorized/impermissible/improper/unpermitted/non-permitted/wrongful) [{<word> or}] use/disclosure/access
    | (use/disclosure/disclosed/shared/handling) [{<word> <party> <section>}] (not | in violation | violates |
      outside/contrary/inconsistent)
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
    (carry out | perform/undertake/discharge/assume/handle | take on/over) [{one or more of}] (<other> [{own
      <the Privacy Rule>}] obligation/duty/function/task/responsibility | something | obligation/duty/function/task/
      responsibility [{<word>}] of <other>)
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
  the Security Rule in any words: <the Security Rule> | security standards/requirements
