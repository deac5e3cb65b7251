# What 45 CFR 164 asks of a business associate agreement. Each slot names a phrase; phrases.yaml lists its wordings.
name: hipaa-baa
title: HIPAA business associate agreements
parts: [45 CFR 164, 45 CFR 160]

applies:
  - why: The contract, or an exhibit to it, calls itself a business associate agreement.
    title: a business associate agreement
  - why: The contract sets a business associate's duties for protected health information.
    says: {a business associate's duty: 2, PHI by name: 2}
  - why: The contract governs a party's handling of protected health information under HIPAA.
    says: {HIPAA by name: 1, PHI by name: 5}
  - why: The contract makes one party a business associate, and governs its handling of health information.
    says: {is a business associate: 1, patient data: 3}
  - why: The contract names a business associate, and sets terms by several sections of the HIPAA rules.
    says: {business associate: 1, "§164": 3}
may_apply:
  - why: The contract invokes HIPAA and speaks of patient data.
    says: {HIPAA by name: 1, patient data: 2}
  - why: The contract cites the HIPAA rules.
    says: {"§164": 1}
  - why: The contract has a health care provider or plan hand over patient data.
    says: {a covered entity by kind: 1, patient data: 2, patients or health: 1}
never_applies:
  - why: It is a data use agreement, and has no business associate.
    title: data [transfer and] use agreement | limited data set agreement
    says: {limited data set: 1}
    lacks: [a business associate agreement, a business associate's duty, is a business associate]
question: Does one party handle protected health information for the other, as its business associate under HIPAA?

# A name that either side may bear is listed for both: to its subcontractor, a business associate is the customer.
parties:
  business associate: [ba, associate, vendor, supplier, service provider, consultant, processor, contractor,
                       subcontractor, administrator, platform, host, provider, company]
  covered entity: [ce, customer, client, hospital, clinic, practice, plan, health plan, facility, medical group, government,
                   business associate, ba, contractor, provider, company]

field:
  name: the business associate terms
  instrument: a business associate agreement
  thing: what HIPAA regulates
  also: patient data

required:
  - id: permitted-uses
    title: Permitted and required uses and disclosures
    citation: 45 CFR 164.504(e)(2)(i)
    anchor: establish the permitted and required uses and disclosures
    ask: Does the contract say what the business associate may use and disclose the information for, and allow nothing that the covered entity could not do itself?
    about: [a leave to use, a purpose]
    who: business associate
    may: use or disclose
    must: only use or disclose
    what: the information or less
    when: for the services
    may_add: [within this agreement's limits, as the covered entity could, only, under the main agreement, to the minimum necessary]
    or:
      - {must: use or disclose, what: the information or less, when: only for the services}
      - {must_not: use or disclose, what: the information, when: except for the services}
    draft: "{party} may use and disclose Protected Health Information only to perform the services for {other}, and in no manner that would violate Subpart E of 45 CFR Part 164 if done by {other}."
    fails: Business Associate may use PHI for any purpose.

  - id: no-other-use
    title: No use or disclosure beyond the contract or the law
    citation: 45 CFR 164.504(e)(2)(ii)(A)
    anchor: not use or further disclose the information
    ask: Is the business associate forbidden every use and disclosure that the contract does not permit and the law does not require?
    about: [a use or disclosure, a limit on uses]
    who: business associate
    must_not: use and disclose
    what: the information
    when: except as the contract or the law allows
    may_add: [for any other purpose, nor in such a way, within this agreement's limits, as the covered entity could]
    or:
      - {may: use and disclose, must: use and disclose, what: the information, when: only as the contract or the law allows}
      - {may: only use and disclose, must: only use and disclose, what: the information, when: as the contract or the law allows}
      - {must: make no other use, when: except as the contract or the law allows}
      - {says: nothing is otherwise used, when: except as the contract or the law allows}
      - {says: any other use is forbidden}
    draft: "{party} shall not use or disclose Protected Health Information except as this Agreement permits or requires, or as required by law."

  - id: safeguards
    title: Safeguards, and the Security Rule for electronic information
    citation: 45 CFR 164.504(e)(2)(ii)(B)
    anchor: use appropriate safeguards
    ask: Must the business associate use appropriate safeguards against uses and disclosures that the contract does not provide for?
    about: protective measures
    who: business associate
    must: apply
    what: appropriate safeguards
    may_add: [to prevent misuse, as the Security Rule requires, throughout the term]
    also:
      ask: Must the business associate comply with the Security Rule (Subpart C) for electronic information?
      about: the Security Rule in any words
      must: comply with
      what: the whole Security Rule
      may_add: [for electronic PHI, to prevent misuse, throughout the term]
      or: [{must: apply, what: appropriate safeguards, when: as the Security Rule requires}, {says: the Security Rule applies}]
    draft: "{party} shall use appropriate safeguards to prevent any use or disclosure of Protected Health Information that this Agreement does not allow, and shall comply with Subpart C of 45 CFR Part 164 for electronic Protected Health Information."
    fails: Business Associate is not required to comply with the Security Rule.

  - id: report-misuse
    title: Reports of other uses and disclosures, and of breaches
    citation: 45 CFR 164.504(e)(2)(ii)(C)
    anchor: any use or disclosure of the information not provided for
    ask: Must the business associate report to the covered entity every use or disclosure that the contract does not provide for?
    about: [telling, a misuse in any words]
    who: business associate
    must: report
    what: a misuse
    or: {must: report, when: if there is a misuse}
    may_add: [to the covered entity, once it knows, soon after it knows, how it is told]
    never: only grave ones
    excepting: what need not be reported
    also:
      ask: Must the business associate report breaches of unsecured information to the covered entity?
      about: [telling, a breach in any words]
      must: report
      what: any breach
      or: {must: report, when: if there is a breach, may_add: of a breach}
      may_add: [to the covered entity, once it knows, how it is told, as far as the breach rule requires]
      never: only grave ones
    draft: "{party} shall report to {other} any use or disclosure of Protected Health Information not provided for by this Agreement of which it becomes aware, and any breach of unsecured Protected Health Information as 45 CFR 164.410 requires."
    fails: Business Associate need not report a Breach of Unsecured PHI.

  - id: subcontractors
    title: Subcontractors bound to the same restrictions
    citation: 45 CFR 164.504(e)(2)(ii)(D)
    anchor: agree to the same restrictions and conditions
    ask: Must every subcontractor that handles the information agree to the same restrictions and conditions as the business associate?
    about: [a subcontractor in any words, like terms]
    who: business associate
    must: ensure
    what: [subcontractors, the same terms]
    may_add: [that handle PHI, whoever they are, before they act, agreeing, the Security Rule too]
    or:
      - {says: subcontractors agree, what: the same terms}
      - {must_not: disclose, what: [subcontractors, unless, the same terms], may_add: the information}
      - {says: no subcontractor acts, what: [unless, the same terms]}
      - {must_not: let a subcontractor act, what: [unless, the same terms]}
      - {may: share with subcontractors, what: [only if, the same terms]}
    draft: "{party} shall ensure that each subcontractor that creates, receives, maintains or transmits Protected Health Information for it agrees in writing to the same restrictions and conditions that apply to {party}."

  - id: access
    title: Information made available for individuals' access
    citation: 45 CFR 164.504(e)(2)(ii)(E)
    anchor: make available protected health information in accordance with
    ask: Must the business associate make the information available so that an individual's request for access can be met?
    about: access in any words
    who: business associate
    must: make available
    what: the information
    when: for an individual's access
    may_add: [available, in a record set, when asked, in some format, as the covered entity's duties need, or for amendment]
    excepting: outside a record set
    draft: "{party} shall make Protected Health Information in a designated record set available to {other} in accordance with 45 CFR 164.524."

  - id: amendment
    title: Information made available for amendment, and amended
    citation: 45 CFR 164.504(e)(2)(ii)(F)
    anchor: for amendment and incorporate any amendments
    ask: Must the business associate make the information available for amendment, and incorporate amendments to it?
    about: amendment in any words
    who: business associate
    must: incorporate amendments
    may_add: [as the covered entity directs, for amendment, in a record set, when asked, as the covered entity's duties need]
    excepting: outside a record set
    draft: "{party} shall make Protected Health Information in a designated record set available for amendment, and shall incorporate any amendment that {other} directs, in accordance with 45 CFR 164.526."

  - id: accounting
    title: Information made available for an accounting of disclosures
    citation: 45 CFR 164.504(e)(2)(ii)(G)
    anchor: provide an accounting of disclosures
    ask: Must the business associate make available the information needed for an accounting of disclosures?
    about: an accounting in any words
    who: business associate
    must: make available
    what: what an accounting needs
    when: for an accounting
    may_add: [available, to make an accounting, when asked, as the covered entity's duties need]
    or: {must: provide an accounting}
    excepting: outside a record set
    draft: "{party} shall document its disclosures of Protected Health Information, and shall make available to {other} the information needed for an accounting of disclosures under 45 CFR 164.528."

  - id: delegated-duties
    title: The Privacy Rule followed in carrying out the covered entity's duties
    citation: 45 CFR 164.504(e)(2)(ii)(H)
    anchor: carry out a covered entity's obligation under this subpart
    ask: When it carries out a duty of the covered entity under the Privacy Rule, must the business associate comply with that rule as the covered entity would?
    about: [a delegated duty in any words, complying in any words]
    who: business associate
    must: comply with the Privacy Rule
    when: when it carries out
    may_add: [in performing it]
    draft: "To the extent that {party} carries out an obligation of {other} under Subpart E of 45 CFR Part 164, it shall comply with the requirements of Subpart E that apply to {other} in performing that obligation."

  - id: books-and-records
    title: Books and records open to the Secretary
    citation: 45 CFR 164.504(e)(2)(ii)(I)
    anchor: internal practices, books, and records
    ask: Must the business associate make its internal practices, books and records available to the Secretary of Health and Human Services?
    about: [records in any words, a regulator]
    who: business associate
    must: make available
    what: [its books and records, to the Secretary]
    may_add: [available, for a review]
    excepting: privilege
    draft: "{party} shall make its internal practices, books and records on the use and disclosure of Protected Health Information available to the Secretary of Health and Human Services for determining compliance with the HIPAA rules."
    fails: Business Associate shall not make its books and records available to the Secretary.

  - id: return-or-destroy
    title: Information returned or destroyed at termination
    citation: 45 CFR 164.504(e)(2)(ii)(J)
    anchor: return or destroy all protected health information
    ask: When the contract ends, must the business associate return or destroy all the information, if that is feasible?
    about: [returning in any words, information in any words]
    who: business associate
    must: return or destroy
    what: the information
    when: at termination
    may_add: [how it is returned]
    excepting: what may be kept
    also:
      - ask: Is the business associate forbidden to keep copies?
        about: keeping copies in any words
        must: keep no copies
        may: keep no copies
        must_not: keep copies
        says: keeping no copies
        if_absent: pause
        may_add: [at termination, unless told to, <short-deadline>]
      - ask: If return or destruction is not feasible, do the contract's protections continue for the information?
        about: infeasible in any words
        only_with: feasible
        must: extend the protections
        says: the protections continue
        regarding: infeasible in any words
        if_absent: pause
        may_add: [at termination, if that is not feasible, while it keeps it]
      - ask: If return or destruction is not feasible, are further uses limited to the purposes that make it so?
        about: [infeasible in any words, a use or disclosure]
        only_with: feasible
        must: limit further uses
        says: and limits further uses
        when: to what makes return infeasible
        or: {must: use it only, may: use it only, when: to what makes return infeasible}
        if_absent: pause
        may_add: [at termination, if that is not feasible, while it keeps it]
    draft: "On termination of this Agreement, {party} shall return or destroy all Protected Health Information that it still holds, and shall keep no copies. If that is not feasible, {party} shall extend the protections of this Agreement to the information and limit further uses and disclosures to the purposes that make return or destruction infeasible."
    fails: Upon termination, Business Associate need not return or destroy PHI.

  - id: termination
    title: Termination for a material violation
    citation: 45 CFR 164.504(e)(2)(iii)
    anchor: authorize termination of the contract
    ask: May the covered entity terminate the contract if it determines that the business associate has violated a material term?
    about: [ending the contract in any words, a violation in any words]
    who: covered entity
    may: terminate
    must: terminate
    says: authorizes termination
    when: for a material violation
    or: {says: a violation is grounds for termination}
    may_add: [how it is terminated, if cure is not possible]
    excepting: cure
    draft: "{other} may terminate this Agreement if it determines that {party} has violated a material term of it."
    fails: Covered Entity may not terminate this Agreement for a material breach.

  - id: security-rule
    title: Compliance with the Security Rule
    citation: 45 CFR 164.314(a)(2)(i)(A)
    anchor: comply with the applicable requirements of this subpart
    ask: Must the business associate comply with the Security Rule (Subpart C)?
    about: the Security Rule in any words
    who: business associate
    must: comply with
    what: the whole Security Rule
    may_add: [for electronic PHI, to prevent misuse, throughout the term]
    or: [{must: apply, what: appropriate safeguards, when: as the Security Rule requires}, {says: the Security Rule applies}]
    draft: "{party} shall comply with the applicable requirements of Subpart C of 45 CFR Part 164."

  - id: subcontractor-security
    title: Subcontractors bound to the Security Rule
    citation: 45 CFR 164.314(a)(2)(i)(B)
    anchor: by entering into a contract or other arrangement
    ask: Must every subcontractor that handles electronic information agree by contract to comply with the Security Rule?
    about: [a subcontractor in any words, like terms]
    who: business associate
    must: ensure
    what: [subcontractors, comply with the Security Rule]
    may_add: [that handle PHI, whoever they are, before they act, agreeing, the Security Rule too]
    or:
      - {must: ensure, what: [subcontractors, comply with the Security Rule], when: that handle electronic PHI}
      - {must: ensure, what: [subcontractors, the same terms], when: that handle electronic PHI}
      - {must: ensure, what: [subcontractors, the same terms]}
      - {says: subcontractors agree, what: the same terms}
      - {must_not: disclose, what: [subcontractors, unless, the same terms], may_add: the information}
      - {says: no subcontractor acts, what: [unless, the same terms]}
      - {must_not: let a subcontractor act, what: [unless, the same terms]}
      - {may: share with subcontractors, what: [only if, the same terms]}
    draft: "{party} shall ensure that each subcontractor that handles electronic Protected Health Information for it agrees by written contract to comply with the applicable requirements of Subpart C of 45 CFR Part 164."

  - id: security-incidents
    title: Reports of security incidents
    citation: 45 CFR 164.314(a)(2)(i)(C)
    anchor: any security incident of which it becomes aware
    ask: Must the business associate report to the covered entity every security incident of which it becomes aware?
    about: [telling, an incident in any words]
    who: business associate
    must: report
    what: any security incident
    or: {must: report, when: if there is an incident}
    may_add: [to the covered entity, once it knows, soon after it knows, how it is told]
    never: only grave ones
    excepting: what need not be reported
    draft: "{party} shall report to {other} any security incident of which it becomes aware."
    fails: Business Associate has no obligation to report Security Incidents.

rules:
  # Limits. Each figure is read from the paragraph in force, at its anchor.
  - id: breach-notice
    title: Time to report a breach
    citation: 45 CFR 164.410(b)
    anchor: in no case later than
    ask: Is notice of a breach due within the regulation's period, counted from discovery?
    about: [a breach in any words, <period>]
    who: business associate
    must: report
    says: notice is due
    regarding: a breach
    at_most: within a period of discovery
    may_add: [to the covered entity, of a breach, once it knows, how it is told]
    never: a later start
    undoes: report-misuse
    passes: Business Associate shall report a Breach of Unsecured PHI within {limit} after discovery.
    fails: Business Associate shall report a Breach of Unsecured PHI within {looser} after discovery.

  - id: access-deadline
    title: Time to give access
    citation: 45 CFR 164.524(b)(2)(i)
    anchor: must act on a request for access no later than
    ask: Does the time allowed for access let the covered entity act within the regulation's period?
    about: [access in any words, <period>]
    must: act on a request
    regarding: a request for access
    at_most: within a period of a request
    undoes: access
    fails: Business Associate shall make PHI available under 45 CFR 164.524 within {looser} of a request.

  - id: amendment-deadline
    title: Time to amend
    citation: 45 CFR 164.526(b)(2)(i)
    anchor: for an amendment no later than
    ask: Does the time allowed for an amendment let the covered entity act within the regulation's period?
    about: [amendment in any words, <period>]
    must: act on an amendment
    regarding: amendment in any words
    at_most: within a period of a request
    undoes: amendment
    fails: Business Associate shall amend PHI within {looser} of a request.

  - id: accounting-deadline
    title: Time to give an accounting
    citation: 45 CFR 164.528(c)(1)
    anchor: request for an accounting, no later than
    ask: Does the time allowed for an accounting let the covered entity act within the regulation's period?
    about: [an accounting in any words, <deadline>]
    must: act on a request
    regarding: an accounting in any words
    at_most: within a period of a request
    undoes: accounting
    fails: Business Associate shall provide an accounting of disclosures of PHI within {looser} of a request.

  - id: accounting-period
    title: Years that an accounting covers
    citation: 45 CFR 164.528(a)(1)
    anchor: made by a covered entity in the
    ask: Does the record of disclosures go back as far as the regulation's period?
    about: [an accounting in any words, <duration>]
    regarding: an accounting in any words
    at_least: for a period before the request
    undoes: accounting
    fails: Business Associate shall provide an accounting of disclosures of PHI made during the {looser} before the request.

  - id: documentation
    title: Time to keep HIPAA documentation
    citation: 45 CFR 164.316(b)(2)(i)
    anchor: Retain the documentation
    ask: Is required documentation kept for the regulation's period, from when it was created or last in effect, whichever is later?
    must: keep
    what: HIPAA documentation
    at_least: for a period after it was last in effect
    never: the earlier date
    fails: Business Associate shall retain the documentation required by 45 CFR 164.316 for {looser}.

  - id: notice-to-individuals
    title: Time to notify individuals of a breach
    citation: 45 CFR 164.404(b)
    anchor: in no case later than
    ask: Are individuals notified of a breach within the regulation's period, counted from discovery?
    must: notify individuals
    regarding: a breach
    at_most: within a period of discovery
    may_add: [of a breach]
    fails: Covered Entity shall notify affected individuals of a Breach of Unsecured PHI within {looser} after discovery.

  # What may not be allowed
  - id: sale
    title: No sale of the information
    citation: 45 CFR 164.502(a)(5)(ii)(A)
    anchor: may not sell protected health information
    ask: Does the contract avoid letting anyone sell the information without the individual's authorization?
    must_not: sell
    what: patients' information
    or: {must_not: do anything with, what: patients' information, when: for payment}
    may_add: [without authorization, or other such ends]
    excepting: [an authorization, information that identifies nobody]
    undoes: [permitted-uses, no-other-use]
    passes: Business Associate shall not sell PHI.
    fails: Business Associate may sell PHI.

  - id: marketing
    title: No marketing without authorization
    citation: 45 CFR 164.508(a)(3)(i)
    anchor: must obtain an authorization for any use or disclosure of protected health information for marketing
    ask: Does the contract avoid letting the information be used for marketing without the individual's authorization?
    must_not: do anything with
    what: patients' information
    when: for marketing
    may_add: [without authorization, except as marketing may be, or other such ends]
    excepting: [an authorization, information that identifies nobody]
    undoes: [permitted-uses, no-other-use]
    fails: Business Associate may use PHI for marketing.

  - id: own-purposes
    title: No use for the business associate's own ends
    citation: 45 CFR 164.504(e)(2)(i)
    anchor: may not authorize the business associate to use or further disclose
    ask: Does the contract avoid letting the business associate use the information for ends of its own, beyond its management and legal duties?
    who: business associate
    must_not: do anything with
    what: patients' information
    when: for its own ends
    or: {must_not: do anything with, what: patients' information, when: to outsiders}
    may_add: [without authorization, or other such ends]
    excepting: [an authorization, information that identifies nobody]
    undoes: [permitted-uses, no-other-use]
    fails: Business Associate may use PHI for its own commercial purposes.

  - id: as-the-covered-entity
    title: Nothing that the covered entity could not do
    citation: 45 CFR 164.504(e)(2)(i)
    anchor: may not authorize the business associate to use or further disclose
    ask: Does the contract avoid authorizing a use or disclosure that would violate the Privacy Rule if the covered entity made it?
    who: business associate
    must_not: use or disclose
    must: make no use
    may: make no use
    says: nothing here authorizes a use
    when: in a way that the covered entity could not
    may_add: [the information, except for its own management, nor beyond the contract]
    undoes: permitted-uses

  - id: keeping-the-data
    title: No keeping of the information after termination
    citation: 45 CFR 164.504(e)(2)(ii)(J)
    anchor: retain no copies of such information
    ask: Does the contract avoid letting the business associate keep the information after termination where it could be returned or destroyed?
    who: business associate
    must_not: keep
    what: patients' information
    when: after termination
    excepting: what may be kept
    undoes: return-or-destroy
    fails: Business Associate may keep PHI after this Agreement ends.

  # What may be allowed, and on what terms
  - id: own-management
    title: Use for the business associate's own management
    citation: 45 CFR 164.504(e)(4)(i)
    anchor: may permit the business associate to use the protected health information
    ask: Is the business associate's own use confined to its proper management and administration and its legal responsibilities?
    who: business associate
    may: use
    what: the information
    when: for its own management
    may_add: [within this agreement's limits, only, inside the company]
    passes: Business Associate may use PHI for its proper management and administration.

  - id: management-disclosures
    title: Disclosure for the business associate's own management
    citation: 45 CFR 164.504(e)(4)(ii)
    anchor: may permit the business associate to disclose the protected health information
    ask: Are such disclosures confined to those required by law, or made on assurances of confidentiality and of notice of any breach?
    about: [disclose, for its own management]
    who: business associate
    may: disclose it
    when: for those purposes
    regarding: [if the law requires it or on assurances, to hold it in confidence, to report a breach of confidence]
    may_add: [within this agreement's limits, only, on the law's conditions]
    or: {says: disclosure is allowed, when: on the law's conditions}

  - id: assurances
    title: No disclosure for its own management without assurances
    citation: 45 CFR 164.504(e)(4)(ii)(B)(1)
    anchor: obtains reasonable assurances from the person
    ask: Does the contract avoid letting the business associate disclose the information with no assurance of confidentiality?
    who: business associate
    must_not: do anything with
    what: patients' information
    when: with no assurances
    excepting: information that identifies nobody
    undoes: permitted-uses
    fails: Business Associate may disclose PHI for its management without obtaining any assurance.

  - id: data-aggregation
    title: Data aggregation
    citation: 45 CFR 164.504(e)(2)(i)(B)
    anchor: data aggregation services
    ask: Is data aggregation confined to the covered entity's health care operations?
    who: business associate
    may: provide data aggregation
    may_add: [for the covered entity's operations, within this agreement's limits, on request]

  - id: de-identification
    title: De-identification
    citation: 45 CFR 164.502(d)(1)
    anchor: to create de-identified information
    ask: Is the information de-identified to the regulation's standard before any other use?
    who: business associate
    may: de-identify PHI
    when: to the regulation's standard
    may_add: [within this agreement's limits, only, and use what is de-identified]

  - id: required-by-law
    title: Uses that the law requires
    citation: 45 CFR 164.502(a)(3)
    anchor: only as permitted or required by its business associate contract
    ask: Is the use one that the contract permits or the law requires?
    who: business associate
    may: use or disclose
    what: the information
    when: as the law requires
    may_add: [within this agreement's limits, only]

  - id: minimum-necessary
    title: Minimum necessary
    citation: 45 CFR 164.502(b)(1)
    anchor: limit protected health information to the minimum necessary
    ask: Are uses, disclosures and requests limited to the minimum necessary?
    about: minimum necessary
    who: business associate
    must: keep to the minimum necessary
    what: the minimum
    may_add: [within this agreement's limits]

  - id: breach-details
    title: Content of a breach notice
    citation: 45 CFR 164.410(c)(1)
    anchor: identification of each individual
    ask: Must the notice identify each individual affected, to the extent possible, and give the other available details?
    about: [a breach in any words, identifying individuals]
    who: business associate
    must: give the details
    says: the notice gives the details
    may_add: [more details]
    fails: Business Associate is not required to identify the affected individuals after a Breach of Unsecured PHI.

  - id: every-breach
    title: Notice of every breach
    citation: 45 CFR 164.410(a)(1)
    anchor: notify the covered entity of such breach
    ask: Is notice owed for every breach of unsecured information?
    about: no notice is owed
    never: no notice is owed
    excepting: what need not be reported
    undoes: report-misuse
    fails: No notice is owed for a Breach of PHI that affects one person.

  - id: discovery
    title: When a breach is discovered
    citation: 45 CFR 164.410(a)(2)
    anchor: shall be treated as discovered by a business associate
    ask: Is a breach treated as discovered on the first day that it is known, or would have been with reasonable diligence?
    says: discovered when known or knowable
    never: says when a breach is discovered
    excepting: knowledge or the law
    undoes: report-misuse
    fails: A Breach is deemed discovered when Business Associate's counsel certifies it.

  # What the contract's words must cover
  - id: meaning-of-phi
    title: What is protected health information
    citation: 45 CFR 160.103
    anchor: Protected health information means individually identifiable health information
    ask: Does the contract treat as protected all the information that the regulation does?
    about: takes something out of PHI
    never: takes something out of PHI
    excepting: [information that identifies nobody, what is not PHI]
    fails: PHI does not include messages from patients.

  - id: meaning-of-subcontractor
    title: Who is a subcontractor
    citation: 45 CFR 160.103
    anchor: Subcontractor means a person to whom a business associate delegates
    ask: Is everyone outside the workforce to whom work is delegated treated as a subcontractor?
    about: takes someone out of subcontractors
    never: takes someone out of subcontractors
    excepting: who is no subcontractor
    undoes: subcontractors
    fails: Affiliates that hold PHI are not Subcontractors.

  - id: meaning-of-breach
    title: What is a breach
    citation: 45 CFR 164.402
    anchor: Breach means the acquisition, access, use, or disclosure
    ask: Does "breach" cover every impermissible acquisition, access, use or disclosure that the regulation's does?
    about: says what a breach is
    never: says what a breach is
    excepting: the regulation's breach
    undoes: report-misuse
    fails: '"Breach" means a theft of PHI for which someone is convicted.'

  - id: meaning-of-incident
    title: What is a security incident
    citation: 45 CFR 164.304
    anchor: Security incident means the attempted or successful unauthorized access
    ask: Does "security incident" cover all the unauthorized access and interference that the regulation's does?
    about: says what an incident is
    never: says what an incident is
    excepting: the regulation's incident
    undoes: security-incidents
    fails: '"Security Incident" means the theft of a server that holds PHI.'

preferences:
  - id: prompt-breach-notice
    rule: breach-notice
    limit: 30 days
    advice: ask for notice within 30 days, since an agent's delay counts against the covered entity's own time.
