name: hipaa-baa
title: HIPAA business associate agreements
parts: [45 CFR 164, 45 CFR 160]

applies:
  - why: The contract, or an exhibit to it, calls itself a business associate agreement.
    title: [business associate, baa, hipaa ... agreement/addendum/rider/terms/schedule/exhibit]
    says:
      <named phi>: 1
  - why: The contract sets a business associate's duties for protected health information.
    says:
      <associate> shall/will/must/agrees/may: 2
      <named phi>: 2
  - why: The contract governs a party's handling of protected health information under HIPAA.
    says:
      hipaa/hitech/portability/164: 1
      <named phi>: 5
  - why: The contract makes one party a business associate, and governs its handling of health information.
    says:
      is/are/as/be (<named phi>) (<number>) <associate> BUT NOT not ... <associate> BUT NOT if ... <associate>: 1
      <named phi>/<patient data>: 3
  - why: The contract speaks of a business associate, and sets several of the duties that HIPAA requires of one.
    says:
      <associate>/hipaa: 1
      <named phi>: 1
      <telltale duty>: 2

# A name that either side may bear is listed for both, and in the second list from the top of the chain downward:
# in a subcontractor's agreement, "Business Associate" is the customer.
parties:
  business associate: [business associate, ba, associate, vendor, supplier, service provider, consultant, processor,
                       contractor, subcontractor, provider, company]
  covered entity: [covered entity, ce, customer, client, hospital, clinic, practice, plan, health plan, facility,
                   business associate, ba, subcontractor, contractor, provider, company]

definable: [named phi, impermissible use, breach, security incident, secretary, subcontractor]
outsiders: [subcontractor, individual, secretary]
exhibits: [hipaa, business associate, baa, privacy, security, data protection, <named phi>]

undermined_by:
  - because: takes some information out of what the agreement protects
    sure: no
    gives:
      - excluded from (definition) (of) <named phi> BUT NOT <anonymous> BUT NOT employment/education
      - is/are/be not (considered/deemed/treated) (as) (to) (be) <named phi> BUT NOT <anonymous>
        BUT NOT if/that/which/whether ... not
      - <named phi> (does/shall/will) not include BUT NOT <anonymous> BUT NOT employment/education/deceased
      - <named phi> excludes BUT NOT <anonymous> BUT NOT employment/education/deceased
  - because: gives a permission that overrides the business associate terms
    sure: no
    may: may AND notwithstanding/despite/regardless (anything) (in/of) <associate>/hipaa/baa
      BUT NOT <other party> may BUT NOT <own purpose> BUT NOT <anonymous> BUT NOT notwithstanding ... <associate> may
  - because: lets another agreement prevail over this one
    sure: no
    says:
      - <other agreement> (shall/will) control/prevail/govern/supersede AND conflict/inconsistent/inconsistency
        BUT NOT <except> BUT NOT not/other ... <named phi>/hipaa/privacy BUT NOT otherwise
        BUT NOT stricter/protective/restrictive

concepts:
  other agreement: [master/services/service/underlying/main/principal agreement/contract, msa, order form,
    terms of service]
  telltale duty: [164.524, 164.526, 164.528, 164.410, designated record set, accounting of disclosures,
    breach of unsecured,
                  same restrictions and conditions, internal practices books, subpart c/e]
  associate: [business associate, ba]
  named phi: [protected health information, individually identifiable health information, phi, ephi, e-phi]
  patient data: [patient/health/medical/member information/data/records]
  phi: [<named phi>, information, data, records, record set, charts, files]
  use: [use, disclose, divulge, disclosure, share, access, process, handle, release]
  law: [required by ... law, law requires/compels/demands/obliges, legally required/compelled, required under ... law]
  security rule: [security rule/standards/regulations, subpart c, subparts and c, 164.308 ... 164.310/164.312,
                  164.302 ... 164.318, privacy and security rules, security and privacy rules, 164.306]
  privacy rule: [privacy rule/standards/regulations, subpart e, privacy and security rules]
  secretary: [secretary, hhs, dhhs, health and human services, health human services, office for/of civil rights, ocr,
              federal (government/health/privacy) agencies/regulators/authorities/officials, government regulators]
  subcontractor: [subcontractor, sub-contractor, subcontract, agent, subprocessor, sub-processor, downstream, delegate,
                  lower-tier, third party/parties, vendors, anyone, any person/entity/company/firm,
                  outside/another company/firm,
                  helpers, contractors]
  individual: [individual, patient, member, enrollee, person, people, participant, resident, beneficiary, someone,
    client]
  breach: [breach ... unsecured, breach of/involving/affecting (<associate>) (covered-entity/ce) <named phi>, 164.410,
           unsecured ... breach, breach notification, data/security/privacy/reportable breach, breach of security,
           any/each/every (actual/suspected/known/potential) (or) (suspected/actual) breach, or/and breach, subpart d,
           discovery/discovering (of) breach]
  security incident: [security (and/or) (privacy) incident/event, 164.304,
                      attempted or successful unauthorized, interference with system operations]
  unpermitted: [not (otherwise/expressly/specifically/hereby/herein/so) (be)
    provided/permitted/authorized/allowed/contemplated/sanctioned/covered,
                in violation of, violates, contrary to, other than as, outside, inconsistent with, in breach of, beyond,
                not (otherwise/expressly) permit/allow/authorize, not provide for, not supposed, should not,
                not in accordance/compliance, prohibited, forbids, not comply]
  impermissible use:
    - use/disclosure/disclose/share ... <unpermitted>
    - use/disclosure/disclose/share ... <phi> ... <unpermitted>
    - use/disclosure/disclose/share ... <contract> (does/do) not
    - unauthorized/impermissible/improper/unpermitted/non-permitted/nonpermitted/prohibited/unlawful/wrongful ...
      use/disclosure
    - misuse
  individual rights: [164.524 through/to 164.528]
