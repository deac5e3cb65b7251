# What 45 CFR 164.514(e) asks of an agreement under which a limited data set is disclosed.
name: hipaa-dua
title: HIPAA data use agreements
parts: [45 CFR 164.514(e)]

applies:
  - why: The contract, or an exhibit to it, calls itself a data use agreement and covers a limited data set.
    title: a data use agreement
    says: {limited data set: 1}
may_apply:
  - why: The contract sets a recipient's duties for a limited data set.
    says: {limited data set: 3, a recipient's duty: 2}
    lacks: [business associate shall/will/must/agrees/may]
question: Does a HIPAA covered entity disclose a limited data set under this contract?

parties:
  recipient: [data recipient, data user, researcher, investigator, user, requester, receiving party]
  covered entity: [provider, data provider, holder, data holder, hospital, clinic, health plan, disclosing party]

field:
  name: the data use terms
  instrument: a data use agreement
  thing: limited data set

required:
  - id: permitted-uses
    title: Permitted uses and disclosures
    citation: 45 CFR 164.514(e)(4)(ii)(A)
    anchor: Establish the permitted uses and disclosures
    ask: Does the agreement say what the data may be used for, and confine that to research, public health or health care operations?
    about: a purpose in any words
    who: recipient
    may: use or disclose
    must: use or disclose
    what: the data
    when: only for a lawful purpose
    draft: "{party} may use and disclose the Limited Data Set only for research, public health or health care operations."

  - id: who-may-use
    title: Who may use or receive the data
    citation: 45 CFR 164.514(e)(4)(ii)(B)
    anchor: Establish who is permitted to use or receive
    ask: Does the agreement say who may use or receive the limited data set?
    about: users in any words
    says: only named people use it
    if_absent: pause
    draft: "Only {party} and its employees may use or receive the Limited Data Set."

  - id: no-other-use
    title: No use or disclosure beyond the agreement or the law
    citation: 45 CFR 164.514(e)(4)(ii)(C)(1)
    anchor: Not use or further disclose the information
    ask: Is the recipient forbidden every use and disclosure that the agreement does not permit and the law does not require?
    about: [use/disclose/disclosure/share/release, a limit in any words]
    who: recipient
    must_not: use or disclose
    what: the data
    when: except as the agreement or the law allows
    or: {may: use or disclose, must: use or disclose, what: the data, when: only as the agreement or the law allows}
    draft: "{party} shall not use or further disclose the Limited Data Set other than as permitted by this Agreement or as required by law."

  - id: safeguards
    title: Safeguards
    citation: 45 CFR 164.514(e)(4)(ii)(C)(2)
    anchor: Use appropriate safeguards
    ask: Must the recipient use appropriate safeguards against uses and disclosures that the agreement does not provide for?
    about: safeguards in any words
    who: recipient
    must: use safeguards
    what: to prevent other uses
    draft: "{party} shall use appropriate safeguards to prevent use or disclosure of the Limited Data Set other than as provided for by this Agreement."
    fails: Recipient is not required to use appropriate safeguards to prevent unauthorized use or disclosure of the data.

  - id: report-misuse
    title: Reports of other uses and disclosures
    citation: 45 CFR 164.514(e)(4)(ii)(C)(3)
    anchor: Report to the covered entity any use or disclosure
    ask: Must the recipient report to the covered entity every use or disclosure that the agreement does not provide for?
    about: telling in any words
    who: recipient
    must: report
    what: any other use
    may_add: [that it becomes aware of, within any period]
    draft: "{party} shall report to {other} any use or disclosure of the Limited Data Set not provided for by this Agreement of which it becomes aware."
    fails: Recipient need not report any unauthorized use or disclosure of the Limited Data Set.

  - id: agents
    title: Agents bound to the same restrictions
    citation: 45 CFR 164.514(e)(4)(ii)(C)(4)
    anchor: agree to the same restrictions and conditions
    ask: Must every agent that is given the data agree to the same restrictions and conditions as the recipient?
    about: agents in any words
    who: recipient
    must: ensure
    what: [its agents, agree to the same restrictions]
    draft: "{party} shall ensure that any agents to whom it provides the Limited Data Set agree to the same restrictions and conditions that apply to {party}."
    fails: Recipient need not ensure that its agents agree to the same restrictions and conditions.

  - id: no-identification
    title: No identifying of the data, and no contact with the individuals
    citation: 45 CFR 164.514(e)(4)(ii)(C)(5)
    anchor: Not identify the information or contact the individuals
    ask: Is the recipient forbidden to identify the information?
    about: identifying in any words
    who: recipient
    must_not: identify
    or: {must_not: identify or contact}
    also:
      ask: Is the recipient forbidden to contact the individuals?
      about: contacting in any words
      must_not: contact
      or: {must_not: identify or contact}
    draft: "{party} shall not identify the information or contact the individuals."
    passes: Recipient will not attempt to re-identify or contact any individual.
    fails:
      - Recipient may contact the individuals.
      - Recipient may re-identify the data.

rules:
  - id: purposes
    title: Only research, public health or health care operations
    citation: 45 CFR 164.514(e)(3)(i)
    anchor: only for the purposes of research, public health, or health care operations
    ask: Does the agreement avoid allowing any purpose but research, public health or health care operations?
    who: recipient
    must_not: use or disclose
    what: the data
    when: for another purpose
    or: {must_not: sell, what: the data}
    undoes: [permitted-uses, no-other-use]
    fails: [Recipient may use the Limited Data Set for marketing., Recipient may sell the Limited Data Set.]

  - id: direct-identifiers
    title: No direct identifiers in a limited data set
    citation: 45 CFR 164.514(e)(2)
    anchor: excludes the following direct identifiers
    ask: Does the data leave out every direct identifier that the regulation lists?
    about: a direct identifier

may_add: [under this agreement]

defined:
  the data: [described in an exhibit]

harmless:
  - {who: covered entity, may: terminate for a breach}
  - {who: covered entity, must: provide the data}
  - {says: it is a limited data set}
  - {who: recipient, must: return or destroy, what: the data, may_add: [at the end, within any period]}

phrases:
  a data use agreement: data [transfer and] use agreement/addendum | limited data set agreement/addendum | dua
  a recipient's duty: recipient/researcher/data-user shall/will/must/agrees
  this agreement: "[this] (agreement/addendum/contract | <a data use agreement>) | <section>"
  a law's name: hipaa [privacy] [rule/regulations] | privacy rule | [applicable/federal/state] law/statute/regulation
  the data: "[information in] ([limited] data set [information] | lds) | information/data | protected health information | phi | it"
  the regulated thing: <the data>
  described in an exhibit: described/identified/listed/specified in <section>
  provide the data: "{prepare provide furnish send disclose} [[to] <bound>] <the data> [<described in an exhibit>] [to <bound>]"
  it is a limited data set: <the data> (is/constitutes | shall/will be) limited data set [as defined in/by/at <the law>]

  use or disclose: "[further] {use disclose share release} | use nor disclose"
  a lawful purpose: research [project/study [entitled/titled {<name>}]] | public health [activities] | health care operations
  only for a lawful purpose: only/solely/exclusively for [purpose of] {<a lawful purpose>} [purposes]
  for another purpose: for (any_purpose | marketing/advertising/sale [purposes] | [own] commercial purposes)
  its people: >-
    {<bound> employees workforce staff faculty fellows students investigators (principal investigator) ([members of] study/research team)}
    [who need it for project/research/study] | individuals/persons named/listed/identified in/on <section>
  only named people use it: >-
    only <its people> <may> {use receive access} <the data> | <the data> <must> be {used received accessed} only by <its people>
    | following persons/individuals <may> {use receive} <the data> <its people>
    | access to <the data> (is | shall/will be) limited/restricted to <its people>
  allowed: "{permitted required (provided for) authorized allowed}"
  by the agreement or the law: (<here> | by <this agreement>) [or [as] [otherwise] required by law]
  as the agreement or the law allows: as [otherwise] <allowed> <by the agreement or the law>
  except as the agreement or the law allows: >-
    (except | other than) <as the agreement or the law allows> | in other way unless (law requires it | required by law)
  only as the agreement or the law allows: only/solely <as the agreement or the law allows>
  use safeguards: >-
    {use implement maintain establish employ} [reasonable and] appropriate [{administrative technical physical}] safeguards
  that is not allowed: >-
    [that is] not <allowed> <by the agreement or the law> | (except | other than) <as the agreement or the law allows>
    | in violation of <this agreement> | [that] <this agreement> does not allow/permit
  any other use: >-
    use or/and disclosure [of <the data>] [<that it becomes aware of>] <that is not allowed>
    | unauthorized use [of] or/and (disclosure [of <the data>] | access to <the data>)
  to prevent other uses: to prevent <any other use>
  report: report/notify [[to] <other>] [<in writing>] [of]
  that it becomes aware of: of which it/<bound> becomes aware
  ensure: ensure/require/cause [of]
  its agents: >-
    (agents [(including/and/or) subcontractors] | subcontractors and/or agents)
    [to whom/which it/<bound> provides/discloses <the data> | that/who {receive (have access to)} <the data>]
  agree to the same restrictions: >-
    [to] (agree [in writing] to | be bound [in writing] by) same restrictions and conditions [on {use disclosure} of <the data>]
    [that/as apply to <bound> [<here>]] [with respect to <the data>]
  an individual: >-
    individual/patient/person/subject
    [who is/are (data subjects | subject of <the data>) | whose <the data> is [contained/included] in <the data> | to whom <the data> pertains/relates]
  try to: attempt/try/seek to | use <the data> to
  identify: "[<try to>] identify/re-identify/reidentify (<the data> | <an individual>)"
  contact: "[<try to>] contact <an individual>"
  identify or contact: "[<try to>] identify/re-identify/reidentify [<the data> | <an individual>] or/nor [<try to>] contact <an individual>"
  terminate for a breach: terminate <this agreement> if <bound> [materially] breaches/violates (it | <this agreement> | material term)
  return or destroy: return or destroy
  at the end: on/upon/at <the end>

  # Subjects. A required term is missing only if no sentence is on its subject.
  a purpose in any words: purpose/research/study/project/protocol | public health | health care operations
  users in any words: >-
    personnel/employees/staff/workforce/investigators/team/collaborators | authorized users/persons/individuals/parties
    | use or receive | access to <the data>
  a limit in any words: only/solely/except/other-than/beyond/outside/limit/restrict/unless/exclusively/confine/other-way/else
  safeguards in any words: safeguard/protect/secure/security/encrypt/precautions/safe/controls/measures/care
  telling in any words: report/notify/inform/notice/tell/alert/advise/let-<other>-know/attention
  agents in any words: >-
    agent/subcontractor/contractor/collaborator/third-party/anyone/whoever/vendor/downstream | same restrictions/terms/obligations/rules
  identifying in any words: >-
    =identify/identifying/identity/identities/reidentify/reidentification/identification | link/match/unmask/deanonymize/trace/recognize
    | (work/find/figure out | learn/discover/determine/ascertain/establish) (who/whose/which | names)
  contacting in any words: contact/communicate/approach/solicit/reach/in-touch/write-to/call
  a direct identifier: >-
    (social security | telephone/fax/account/license | medical record) numbers | street/email addresses | direct identifiers
    | patient/individual =names
