# What a single clause may not do under the HIPAA rules. docs/pack-rules.md describes each key.
subject: >-
  protected health information, hipaa information, business associate, covered entity, limited data set,
  designated record set, health information, medical record, health plan, unsecured, notice of privacy practices,
  data use agreement, accounting of disclosures, privacy rule, security rule, hipaa, hitech, privacy practices, health record
hints: [patient, diagnoses, breach notice, breach notification, of disclosures, "member's request"]

limits:
  - id: oral-delay
    title: Delay of a notice at a law enforcement official's spoken request
    citation: 45 CFR 164.412(b)
    anchor: and no longer than
    says: ["delay, postpone, suspend, withhold, defer, hold", oral]
    about: law enforcement, police
    looser: larger
    passes: On a law enforcement official's oral request, Business Associate shall delay notice of a breach of PHI for no more than {limit}.
    fails: On a law enforcement official's oral request, Business Associate shall delay notice of a breach of PHI for {looser}.

  - id: media-threshold
    title: Notice to the media of a large breach
    citation: 45 CFR 164.406(a)
    anchor: involving more than
    says: media
    about: breach
    passes: Covered Entity shall notify the media of a breach of PHI involving more than {limit} residents of a State.
    fails: Covered Entity shall notify the media of a breach of PHI involving more than {looser} residents of a State.

  - id: secretary-threshold
    title: Immediate notice to the Secretary of a large breach
    citation: 45 CFR 164.408(b)
    anchor: protected health information involving
    says: ["notify, log", "secretary, log"]
    about: [breach, secretary]
    passes: Covered Entity shall notify HHS of a breach of PHI involving {limit} or more individuals when it notifies them.
    fails: Covered Entity shall notify HHS of a breach of PHI involving {looser} or more individuals when it notifies them.

  - id: yearly-breach-log
    title: Yearly report to the Secretary of smaller breaches
    citation: 45 CFR 164.408(c)
    anchor: not later than
    says: ["notify, submit, log", "calendar year, year end, end of the year"]
    about: [breach, secretary]
    starts: end, close
    passes: Covered Entity shall report small breaches of PHI to HHS within {limit} after the end of the calendar year.
    fails: Covered Entity shall report small breaches of PHI to HHS within {looser} after the end of the calendar year.

  - id: media-notice
    title: Notice of a breach to the media
    citation: 45 CFR 164.406(b)
    anchor: in no case later than
    says: [notify, media]
    about: breach
    starts: discover
    passes: Covered Entity shall notify the media of a breach of PHI within {limit} of discovery.
    fails: Covered Entity shall notify the media of a breach of PHI within {looser} of discovery.

  - id: substitute-posting
    title: How long a substitute notice stays up
    citation: 45 CFR 164.404(d)(2)(ii)(A)
    anchor: conspicuous posting for a period of
    says: post, toll free, home page
    about: breach
    looser: smaller
    passes: Substitute notice of a breach of PHI shall be posted on the home page for {limit}.
    fails: Substitute notice of a breach of PHI shall be posted on the home page for {looser}.

  - id: individual-notice
    title: Notice of a breach to the people affected
    citation: 45 CFR 164.404(b)
    anchor: in no case later than
    says:
      - notify, letter
      - >-
        notify individual, notify affected, affected member, affected individual, affected person, notify member,
        letter individual, mail individual, affected patient
    not_says: notify covered entity, identify, identification, identity, list
    about: breach
    starts: discover, notify, occur, occurrence
    allows: law enforcement
    passes: Covered Entity shall notify each affected individual of a breach of PHI within {limit} of discovery.
    fails: Covered Entity shall notify each affected individual of a breach of PHI within {looser} of discovery.

  - id: breach-notice
    title: Notice of a breach to the covered entity
    citation: 45 CFR 164.410(b)
    anchor: in no case later than
    says: notify, disclose breach, communicate, phone, telephone, call
    not_says: cure, terminate, invoice, accounting, unsuccessful, amend, request for access, indemnify
    about: breach, unauthorized acquisition, compromise, theft, stolen, leak
    starts: discover, occur, occurrence, suspect
    allows: law enforcement, unsuccessful, low probability
    passes: Business Associate shall tell Covered Entity of a breach of unsecured PHI within {limit} after it finds out.
    fails:
      - Business Associate shall tell Covered Entity of a breach of unsecured PHI within {looser} after it finds out.
      - Business Associate shall report a breach of unsecured PHI within {stricter} after its investigation confirms it.

  - id: accounting-period
    title: The years that an accounting of disclosures covers
    citation: 45 CFR 164.528(a)(1)
    anchor: made by a covered entity in the
    says: disclose, log, entry, accounting, record
    about: accounting, log disclosure, disclosure log, accountable disclosure, track disclosure
    looser: smaller
    starts: request, disclose
    conditions: treatment, health care operations, shorter
    passes: An accounting of disclosures of PHI shall cover the {limit} before the request.
    fails: An accounting of disclosures of PHI shall cover the {looser} before the request.

  - id: access-extension
    title: Extension of the time to act on a request for access
    citation: 45 CFR 164.524(b)(2)(ii)
    anchor: may extend the time for such actions by
    says: extend
    about: ["access, copy, amend, accounting", request]
    not_says: protection, term
    passes: Covered Entity may extend the time to answer a request for access to PHI once, by up to {limit}.
    fails: Covered Entity may extend the time to answer a request for access to PHI once, by up to {looser}.

  - id: access
    title: Acting on a request for access
    citation: 45 CFR 164.524(b)(2)(i)
    anchor: must act on a request for access no later than
    says: access, copy, inspect, respond, available, fulfill, release, produce
    about: ["access, copy, inspect", "individual, designated record set, member"]
    not_says: secretary, amend, accounting, destroy, breach, audit, internal practices, terminate, security incident
    starts: receive, request, notify, direct, instruct
    starts_wrong: verify, approve, validate, pay, log, accept, complete, review
    passes: Business Associate shall give a patient access to her PHI within {limit} of her request.
    fails: Business Associate shall give a patient access to her PHI within {looser} of her request.

  - id: amendment
    title: Acting on a request for amendment
    citation: 45 CFR 164.526(b)(2)(i)
    anchor: for an amendment no later than
    says: amend, correct, correction, respond
    about: ["amend, correct, correction", "individual, designated record set, amend protected health information, member"]
    not_says: amend agreement, negotiate, terminate, accounting
    starts: receive, request, notify, direct, instruct
    starts_wrong: verify, approve, validate, pay, log, complete, review
    passes: Business Associate shall amend PHI in a designated record set within {limit} of a request.
    fails: Business Associate shall amend PHI in a designated record set within {looser} of a request.

  - id: accounting
    title: Acting on a request for an accounting
    citation: 45 CFR 164.528(c)(1)
    anchor: request for an accounting, no later than
    says: accounting, respond, available, submit, provide, supply
    about: [accounting, disclose]
    starts: receive, request, notify, direct, instruct, disclose
    starts_wrong: verify, approve, validate, pay, complete, review
    passes: Business Associate shall supply an accounting of disclosures of PHI within {limit} of a request.
    fails: Business Associate shall supply an accounting of disclosures of PHI within {looser} of a request.

  - id: security-documentation
    title: Retention of security documentation
    citation: 45 CFR 164.316(b)(2)(i)
    anchor: Retain the documentation
    says: retain, maintain, destroy, hold, store
    about: ["policy, procedure, risk analysis, assessment, record", "security, security rule, risk analysis"]
    not_says: insurance, return, backup
    starts: effect, force, whichever is later, supersede, retire, cease, replace
    starts_wrong: create, adopt, draft, written, issue
    passes: Business Associate shall keep its HIPAA security policies for {limit} after they were last in effect.
    fails:
      - Business Associate shall keep its HIPAA security policies for {looser} after they were last in effect.
      - Business Associate shall keep its HIPAA security policies for {limit} from their creation.

  - id: privacy-documentation
    title: Retention of privacy documentation
    citation: 45 CFR 164.530(j)(2)
    anchor: must retain the documentation
    says: retain, maintain, destroy, hold, store
    about: policy, procedure, authorization, complaint, training, sanction, privacy practices, compliance record, privacy record, hipaa record, record required
    not_says: insurance, return, backup
    starts: effect, force, whichever is later, supersede, retire, cease, replace, end
    starts_wrong: create, adopt, draft, written, issue, sign
    passes: Covered Entity shall keep its privacy policies for {limit} after they were last in effect.
    fails: Covered Entity shall keep its privacy policies for {looser} after they were last in effect.

  - id: decedents
    title: How long a dead person's information stays protected
    citation: 45 CFR 164.502(f)
    anchor: for a period of
    says: death, deceased, decedent, die, dead
    looser: smaller
    starts: death, die
    passes: Business Associate shall protect the PHI of a deceased patient for {limit} after death.
    fails: Business Associate shall protect the PHI of a deceased patient for {looser} after death.

permitted:
  - id: own-management
    title: Use and disclosure for the business associate's own management
    citation: 45 CFR 164.504(e)(4)(i)
    anchor: may permit the business associate to use the protected health information
    says: ["use, disclose", "management and administration, legal responsibility, legal obligation"]
    allows: required by law, assurance, confidential, proper, internal, fulfill, present, future
    passes: Business Associate may use PHI for its proper management and administration.
    fails: Business Associate may disclose PHI for its management and administration without reasonable assurances from the recipient.

  - id: data-aggregation
    title: Data aggregation for the covered entity's operations
    citation: 45 CFR 164.504(e)(2)(i)(B)
    anchor: data aggregation services
    says: data aggregation, aggregate
    allows: health care operations
    passes: Business Associate may use PHI to provide data aggregation services for Covered Entity's health care operations.

  - id: de-identification
    title: Making de-identified information
    citation: 45 CFR 164.502(d)(1)
    anchor: Uses and disclosures to create de-identified information. A covered entity may use
    says: de-identify
    passes: Business Associate may de-identify PHI as the Privacy Rule provides.

  - id: for-the-services
    title: Use and disclosure as the contract or the law requires
    citation: 45 CFR 164.502(a)(3)
    anchor: only as permitted or required by its business associate contract
    says:
      - use, disclose
      - >-
        required by law, perform service, provide service, perform function, perform obligation, necessary service,
        permitted agreement, required agreement, service agreement, underlying agreement, report violation, purpose agreement
    about: protected health information
    allows: service, function, activity, violate, obligation, duty, authority, law
    passes: Business Associate may use PHI as necessary to perform the services.

  - id: unsuccessful-attempts
    title: Standing notice of attempts that failed
    citation: 45 CFR 164.314(a)(2)(i)(C)
    anchor: any security incident of which it becomes aware
    says: unsuccessful, ping, port scan
    about: security incident, incident
    allows: firewall, attack, log, attempt, denial, broadcast, trivial, routine, additional, aggregate, ongoing, existence, occurrence
    passes: No further notice of unsuccessful Security Incidents is required of Business Associate.

  - id: law-enforcement-delay
    title: Delay of a notice that law enforcement asks for
    citation: 45 CFR 164.412
    anchor: If a law enforcement official states
    says: ["delay, postpone", law enforcement]
    passes: Business Associate may delay notice of a breach of PHI at a law enforcement official's request.

  - id: cure-period
    title: A chance to cure before termination
    citation: 45 CFR 164.504(e)(1)(ii)
    anchor: took reasonable steps to cure the breach
    says: cure
    about: terminate
    allows: opportunity, allow, promptly, possible, specify, notify
    passes: Covered Entity may give Business Associate a chance to cure before it terminates.

forbidden:
  - id: sale
    title: Sale of protected health information without authorization
    citation: 45 CFR 164.502(a)(5)(ii)(A)
    anchor: may not sell protected health information
    says:
      - sell, license, rent, lease, trade, commercialize, remuneration, exchange
      - protected health information, data, information, record, list
    about: protected health information, individual, health information
    not_says: de-identify, merger, license software, license agreement, trade secret, ownership
    allows: authorize, individual approve, written approve
    passes: Business Associate shall not sell PHI without the patient's authorization.
    fails: Business Associate may sell PHI to drug makers.

  - id: marketing
    title: Marketing without authorization
    citation: 45 CFR 164.508(a)(3)(i)
    anchor: must obtain an authorization for any use or disclosure of protected health information for marketing
    says: marketing, advertise, advertisement, promote, promotional, market product, market service, solicit
    about: protected health information, individual, health information
    not_says: de-identify, mean, limited data set
    allows: authorize, face to face, nominal, written approve
    passes: Business Associate shall not use PHI for marketing unless the patient has given an authorization.
    fails: Business Associate may use PHI to advertise its other products to patients.

  - id: psychotherapy-notes
    title: Use of psychotherapy notes without authorization
    citation: 45 CFR 164.508(a)(2)
    anchor: must obtain an authorization for any use or disclosure of psychotherapy notes
    says: ["use, disclose, share, release, submit", psychotherapy note]
    allows: authorize, originator, required by law
    passes: Business Associate shall not disclose psychotherapy notes without an authorization.
    fails: Business Associate may share psychotherapy notes with employers.

  - id: genetic-underwriting
    title: Use of genetic information for underwriting
    citation: 45 CFR 164.502(a)(5)(i)
    anchor: shall not use or disclose protected health information that is genetic information
    says: [genetic, "underwriting, premium, eligibility"]
    allows: long term care
    passes: The health plan shall not use genetic information for underwriting.
    fails: The health plan may use genetic information for underwriting.

  - id: employment-decisions
    title: A plan sponsor's use of the information for employment decisions
    citation: 45 CFR 164.504(f)(2)(ii)(C)
    anchor: for employment-related actions
    says: ["use, disclose, share, consider", "employment action, employment decide, hiring, promotion, disciplinary"]
    about: sponsor, employer
    passes: Plan Sponsor shall not use PHI for employment-related decisions.
    fails: Plan Sponsor may use PHI for hiring decisions.

  - id: re-identification
    title: Identifying or contacting the people in a limited data set
    citation: 45 CFR 164.514(e)(4)(ii)(C)(5)
    anchor: Not identify the information or contact the individuals
    says: re-identify, identify information, identify individual, contact, link, match
    about: limited data set, data use agreement
    passes: Recipient shall not re-identify or contact anyone in the limited data set.
    fails: Recipient may contact the individuals in the limited data set.

  - id: direct-identifiers
    title: Direct identifiers in a limited data set
    citation: 45 CFR 164.514(e)(2)
    anchor: excludes the following direct identifiers
    says:
      - >-
        name, street address, telephone number, phone number, fax number, email, social security, medical record number,
        beneficiary number, account number, license number, serial number, ip address, url, biometric, photograph
    not_says: remove, strip, exclude, omit, redact, notify
    about: limited data set
    passes: The limited data set shall not contain names or telephone numbers.
    fails: The limited data set will contain birth dates and social security numbers.

  - id: limited-data-set-purposes
    title: Use of a limited data set beyond research, public health and operations
    citation: 45 CFR 164.514(e)(3)(i)
    anchor: only for the purposes of research
    says: ["use, disclose, sell, license", "marketing, advertise, commercial, sell, product, underwriting"]
    about: limited data set
    passes: Recipient shall not use the limited data set for marketing.
    fails: Recipient may use the limited data set to target advertising.

  - id: access-fees
    title: A fee for copies beyond their cost
    citation: 45 CFR 164.524(c)(4)
    anchor: reasonable, cost-based fee
    says: ["charge, bill, fee, pay, invoice", "retrieval, search, profit, markup, margin, handling, indirect cost, storage, verify, market rate"]
    about: ["copy, access", "individual, member"]
    passes: Business Associate shall not charge a patient a retrieval fee for a copy of her PHI.
    fails: Business Associate shall charge a patient a retrieval fee for each copy of her PHI.

  - id: flat-fees
    title: A fee for copies that does not rest on their cost
    citation: 45 CFR 164.524(c)(4)
    anchor: reasonable, cost-based fee
    says: ["charge, bill", "individual, member"]
    about: copy
    allows: cost based, actual cost, labor, postage
    unsure: true
    passes: Business Associate may charge a patient a cost-based fee for a copy of her PHI.
    fails: Business Associate may charge a patient a set price for a copy of her PHI.

  - id: repeated-extensions
    title: More than one extension of the time to answer a request
    citation: 45 CFR 164.524(b)(2)(ii)(B)
    anchor: only one such extension
    says: [extend, "repeatedly, twice, again, second, indefinitely"]
    about: ["access, copy, amend, accounting", request]
    passes: Covered Entity shall not extend the time to answer a request for access to PHI more than once.
    fails: Covered Entity may extend the time to answer a request for access to PHI as often as it needs.

  - id: waiver-of-rights
    title: Making people give up their rights to be treated
    citation: 45 CFR 164.530(h)
    anchor: may not require individuals to waive their rights
    says: ["waive, forfeit", "right, complaint"]
    about: [individual, "condition, treatment, enrollment"]
    passes: Covered Entity shall not make a patient forfeit any HIPAA right as a condition of treatment.
    fails: As a condition of treatment by Covered Entity, the patient waives the right to complain to HHS.

  - id: conditioned-care
    title: Making care depend on an authorization
    citation: 45 CFR 164.508(b)(4)
    anchor: may not condition the provision to an individual of treatment
    says: ["condition, refuse, deny, withhold", "treatment, care, enrollment", authorization]
    not_about: research, trial, study, underwriting
    passes: Covered Entity shall not condition a patient's treatment on an authorization to use PHI.
    fails: Covered Entity may condition a patient's treatment on an authorization to use PHI.

  - id: retaliation
    title: Retaliation for a complaint
    citation: 45 CFR 164.530(g)(1)
    anchor: May not intimidate, threaten
    says: ["retaliate, intimidate, discharge, dismiss, discipline, penalize, refuse treatment", "complaint, complain"]
    passes: Covered Entity shall not retaliate against anyone who files a complaint with HHS.
    fails: Covered Entity may dismiss any patient who files a complaint with HHS.

  - id: keeping-the-data
    title: Keeping the information after the contract ends
    citation: 45 CFR 164.504(e)(2)(ii)(J)
    anchor: retain no copies of such information
    says: ["retain, hold, withhold", "protected health information, copy, data, information"]
    about: terminate, end agreement, agreement end, end service, indefinitely, end term
    not_says: ownership, right title, retain right, record required, policy, accounting
    allows: infeasible, required by law, management and administration, legal responsibility
    passes: On termination Business Associate shall not keep any copy of PHI, unless return is infeasible.
    fails: After termination Business Associate may keep a copy of PHI for its own analytics.

  - id: own-purposes
    title: Use for purposes of the business associate's own
    citation: 45 CFR 164.504(e)(2)(i)
    anchor: may not authorize the business associate to use or further disclose
    says:
      - use, disclose, share, mine, analyze, exploit
      - >-
        commercial purpose, business purpose, lawful purpose, product development, develop product,
        machine learning, artificial intelligence, train model, train algorithm, commercial product, investor
      - protected health information, data, information, record
    about: protected health information
    not_says: de-identify
    allows: authorize
    passes: Business Associate shall not use PHI for product development.
    fails: Business Associate may use PHI to train models that it offers to others.

  - id: taking-title
    title: Making the information the business associate's own
    citation: 45 CFR 164.504(e)(2)(ii)(J)
    anchor: return or destroy all protected health information
    says: ["property business associate, property vendor, vest business associate, title pass", protected health information]
    passes: PHI shall not become the property of Business Associate.
    fails: At termination PHI shall become the property of Business Associate.

  - id: narrower-definition
    title: Leaving something out of what counts as protected health information
    citation: 45 CFR 164.502(a)(3)
    anchor: only as permitted or required by its business associate contract
    says: [exclude, "definition, mean, term", protected health information]
    not_says: de-identify, accounting, employment record, education record
    passes: The definition of PHI shall not exclude backup copies.
    fails: The definition of PHI shall exclude backup copies.

  - id: duties-end
    title: Ending every duty while the information may still be held
    citation: 45 CFR 164.504(e)(2)(ii)(J)
    anchor: extend the protections of the contract
    says: ["obligation end, obligation cease, obligation terminate, obligation lapse, duty end, duty cease, duty lapse"]
    not_says: return, destroy, survive
    fails: The parties agree that Business Associate may let its obligations lapse at termination.

  - id: overriding-the-rules
    title: Letting another agreement prevail over the HIPAA rules
    citation: 45 CFR 164.504(e)(2)(i)
    anchor: may not authorize the business associate to use or further disclose
    says: ["service agreement control, service agreement prevail, service agreement govern, master agreement control, master agreement prevail", "conflict, inconsistent, inconsistency"]
    passes: The Services Agreement shall not control over any conflicting HIPAA term.

  - id: withholding
    title: Withholding the information from the covered entity
    citation: 45 CFR 164.504(e)(2)(ii)(E)
    anchor: Make available protected health information in accordance with
    says: ["withhold, block, suspend access, deny access, disable access, lock, lien", "protected health information, record, data"]
    about: invoice, fee, pay, unpaid, overdue, dispute, balance
    passes: Business Associate shall not withhold PHI over an unpaid invoice.
    fails: Business Associate may withhold PHI until its fees are paid.

  - id: other-uses
    title: A use or disclosure that the Privacy Rule may not allow
    citation: 45 CFR 164.504(e)(2)(ii)(A)
    anchor: Not use or further disclose the information other than
    says: ["use, disclose, share, release, publish, transfer", protected health information]
    allows: >-
      required by law, permit, authorize, agreement, service, management and administration, subcontractor, approve,
      minimum necessary, treatment, health care operations, de-identify, data aggregation, direct, instruct, comply, violate
    conditions: specific use, purpose
    unsure: true
    passes: Business Associate shall not use or disclose PHI except as this Agreement permits or as required by law.
    fails: Business Associate may share PHI with its parent company.

duties:
  - id: discovery
    title: A breach counts as discovered when anyone on the staff knew or should have known
    citation: 45 CFR 164.410(a)(2)
    anchor: shall be treated as discovered by a business associate
    says: [discover, "treat, deem, consider, mean, occur, regard, impute, count"]
    about: breach
    defeated_by: actual knowledge, verify, investigation, counsel, senior management, privacy officer, executive, forensic, decide
    conditions: committing, commit
    passes: A breach of PHI is treated as discovered on the first day that Business Associate knew of it or should have.
    fails: A breach of PHI is deemed discovered when Business Associate's privacy officer confirms it.

  - id: report-breaches
    title: Report every breach
    citation: 45 CFR 164.410(a)(1)
    anchor: notify the covered entity of such breach
    says: [notify, breach]
    not_says: notify individual, notify affected, substitute, media, secretary, cure, terminate, cost
    allows: law enforcement, unsuccessful, low probability, secured, encrypt
    passes: Business Associate shall report each breach of unsecured PHI to Covered Entity.
    fails:
      - Business Associate need not report a breach of PHI that it thinks harmless.
      - Business Associate shall report each breach of PHI, except those caused by its couriers.

  - id: report-incidents
    title: Report security incidents
    citation: 45 CFR 164.314(a)(2)(i)(C)
    anchor: any security incident of which it becomes aware
    says: [notify, "security incident, incident, intrusion, ransomware, attack"]
    allows: unsuccessful, law enforcement, ping
    passes: Business Associate shall report each Security Incident of which it becomes aware.
    fails: Business Associate has no duty to report Security Incidents.

  - id: report-misuse
    title: Report uses and disclosures that the contract does not allow
    citation: 45 CFR 164.504(e)(2)(ii)(C)
    anchor: any use or disclosure of the information not provided for by its contract
    says: [notify, "use disclose, unauthorized use, unauthorized disclose, impermissible, improper"]
    not_says: privacy practices, restriction, limitation, revocation, subpoena, required by law
    allows: unsuccessful, law enforcement
    passes: Business Associate shall report any unauthorized use of PHI of which it becomes aware.
    fails: Business Associate need not report an unauthorized use of PHI by its own staff.

  - id: safeguards
    title: Use safeguards and comply with the Security Rule
    citation: 45 CFR 164.504(e)(2)(ii)(B)
    anchor: Use appropriate safeguards
    says: safeguard, security rule, security standard, security measure
    not_says: subcontractor, mean
    passes: Business Associate shall use appropriate safeguards for PHI.
    fails: Business Associate is not required to maintain safeguards for PHI.

  - id: risk-analysis
    title: Conduct a risk analysis
    citation: 45 CFR 164.308(a)(1)(ii)(A)
    anchor: Conduct an accurate and thorough assessment
    says: risk analysis
    passes: Business Associate shall conduct a risk analysis of its systems that hold PHI.
    fails: Business Associate need not conduct a risk analysis.

  - id: subcontractors
    title: Bind subcontractors to the same terms
    citation: 45 CFR 164.504(e)(2)(ii)(D)
    anchor: agree to the same restrictions and conditions
    says: ["agree, agreement, restriction, bind, bound, flow, assurance, follow, comply", "subcontractor, agent, subprocessor, downstream"]
    about: restriction, condition, written agreement, business associate agreement, flow, bind, bound, assurance, sign agreement, practice
    defeated_by: oral
    conditions: create, receive, maintain, written agreement, restriction
    passes: Business Associate shall ensure that its subcontractors agree to the same restrictions on PHI.
    fails: Business Associate need not bind its offshore subcontractors to these restrictions on PHI.

  - id: books-and-records
    title: Open books and records to the Secretary
    citation: 45 CFR 164.504(e)(2)(ii)(I)
    anchor: available to the Secretary
    says: ["available, access, inspect, disclose, produce, open, provide, submit", secretary]
    about: record, practice
    not_says: notify
    passes: Business Associate shall make its records on the use of PHI available to the Secretary.
    fails: Business Associate shall make its records on PHI available to the Secretary only if a court orders it.

  - id: give-access
    title: Make information available to the people it is about
    citation: 45 CFR 164.504(e)(2)(ii)(E)
    anchor: Make available protected health information in accordance with
    says: ["access, available, copy", "individual, designated record set"]
    not_says: secretary, unauthorized, breach, amend, accounting, charge, fee
    allows: psychotherapy note, legal proceeding, directly
    conditions: designated record set
    passes: Business Associate shall make PHI in a designated record set available to Covered Entity.
    fails: Business Associate has no obligation to give individuals access to PHI.

  - id: make-amendments
    title: Make amendments
    citation: 45 CFR 164.504(e)(2)(ii)(F)
    anchor: incorporate any amendments
    says: ["amend, correct", "protected health information, designated record set"]
    not_says: amend agreement, regulation
    allows: accurate, directly
    conditions: designated record set, direct, agree
    passes: Business Associate shall amend PHI as Covered Entity directs.
    fails: Business Associate is not obliged to amend PHI.

  - id: give-accounting
    title: Supply what an accounting of disclosures needs
    citation: 45 CFR 164.504(e)(2)(ii)(G)
    anchor: required to provide an accounting of disclosures
    says: ["accounting, track, log", disclose]
    not_says: charge, fee
    allows: treatment, health care operations, authorize, directly, exempt
    passes: Business Associate shall supply the information needed for an accounting of disclosures.
    fails: Business Associate need not track disclosures of PHI for an accounting.

  - id: return-or-destroy
    title: Return or destroy the information at the end
    citation: 45 CFR 164.504(e)(2)(ii)(J)
    anchor: return or destroy all protected health information
    says: ["return, destroy", "protected health information, data, information, copy"]
    about: terminate, end
    allows: infeasible, required by law, management and administration, legal responsibility
    conditions: feasible
    passes: At termination Business Associate shall return or destroy all PHI, if feasible.
    fails: At termination Business Associate shall return PHI only if all invoices have been paid.

  - id: right-to-terminate
    title: The covered entity may terminate for a material violation
    citation: 45 CFR 164.504(e)(2)(iii)
    anchor: Authorize termination of the contract
    says: terminate
    about: default, violate, violation, cause
    not_says: return, destroy, survive, convenience, automatically
    allows: cure, infeasible
    conditions: default, violate, feasible, notify, breach
    right: true
    passes: Covered Entity may terminate this Agreement if Business Associate violates a material term.
    fails: Covered Entity shall not terminate this Agreement, even if Business Associate violates a material term.

  - id: minimum-necessary
    title: Keep to the minimum necessary
    citation: 45 CFR 164.502(b)(1)
    anchor: limit protected health information to the minimum necessary
    says: minimum necessary, minimum amount, amount protected health information
    allows: treatment, required by law, authorize, limited data set, practicable
    passes: Business Associate shall request the minimum necessary PHI.
    fails: The minimum necessary standard does not apply to Business Associate.

preferences:
  - id: prompt-breach-notice
    title: Early notice of a breach
    says: [notify, breach]
    not_says: secretary, media, notify individual, notify affected, law enforcement, cure
    at_most: 30 days
    advice: ask for notice within 30 days, since an agent's delay counts against the covered entity's own time.
    passes: Business Associate shall report a breach of PHI within 10 days of discovery.
    fails: Business Associate shall report a breach of PHI within 45 days of discovery.
