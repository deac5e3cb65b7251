# What a single clause may not do under the FTC Safeguards Rule. docs/pack-rules.md describes each key.
subject: >-
  customer information, safeguards rule, financial institution, qualified individual, glba, gramm leach,
  notification event, information security program, federal trade commission, customer data, consumer information
hints: [safeguard, credit application, borrower, dealership, lender]

limits:
  - id: commission-threshold
    title: How many consumers make an event reportable
    citation: 16 CFR 314.4(j)(1)
    anchor: involves the information of at least
    says: consumer, customer, individual, people, person
    about: [federal trade commission, notify]
    passes: Lender shall notify the FTC of a notification event that involves at least {limit} consumers.
    fails: Lender shall notify the FTC of a notification event that involves at least {looser} consumers.

  - id: commission-notice
    title: Notice to the Commission
    citation: 16 CFR 314.4(j)(1)
    anchor: as soon as possible, and no later than
    says: ["notify, file", "federal trade commission, commission"]
    starts: discover, occur
    allows: law enforcement, encrypt
    passes: Lender shall notify the FTC of a notification event within {limit} of discovery.
    fails: Lender shall notify the FTC of a notification event within {looser} of discovery.

  - id: small-institutions
    title: The size under which some elements do not apply
    citation: 16 CFR 314.6
    anchor: fewer than
    says: ["exempt, exception, exemption, maintain, hold, retain", consumer]
    not_about: notification event, federal trade commission
    looser: larger
    passes: Lender is exempt from the written risk assessment while it holds customer information on fewer than {limit} consumers.
    fails: Lender is exempt from the written risk assessment while it holds customer information on fewer than {looser} consumers.

  - id: disposal
    title: Disposal of customer information after its last use
    citation: 16 CFR 314.4(c)(6)(i)
    anchor: in any format no later than
    says: destroy, retain
    about: ["customer information, customer data, customer record", "last, destroy"]
    not_says: log, policy
    starts: last, use, terminate, end
    allows: required by law, business purpose, business operation, infeasible, regulation, legal hold
    passes: Vendor shall dispose of customer information within {limit} after its last use.
    fails: Vendor shall dispose of customer information within {looser} after its last use.

  - id: penetration-tests
    title: How often penetration tests are run
    citation: 16 CFR 314.4(d)(2)(i)
    anchor: Annual penetration testing
    says: penetration test
    beside: penetration test
    allows: continuous monitoring
    passes: Vendor shall run a penetration test of the systems that hold customer information every {limit}.
    fails: Vendor shall run a penetration test of the systems that hold customer information every {looser}.

  - id: vulnerability-assessments
    title: How often vulnerability assessments are run
    citation: 16 CFR 314.4(d)(2)(ii)
    anchor: at least every
    says: vulnerability assessment, scan
    allows: continuous monitoring
    passes: Vendor shall run vulnerability scans of the systems that hold customer information every {limit}.
    fails: Vendor shall run vulnerability scans of the systems that hold customer information every {looser}.

  - id: board-report
    title: How often the Qualified Individual reports to the board
    citation: 16 CFR 314.4(i)
    anchor: regularly and at least
    says: ["notify, brief, present", "board, governing body, senior officer"]
    passes: The Qualified Individual shall report in writing to the board every {limit}.
    fails: The Qualified Individual shall report in writing to the board every {looser}.

duties:
  - id: discovery
    title: An event counts as discovered when anyone on the staff knew of it
    citation: 16 CFR 314.4(j)(2)
    anchor: shall be treated as discovered
    says: [discover, "treat, deem, consider, mean, occur, regard, impute, count"]
    about: event, incident, breach
    defeated_by: verify, investigation, counsel, senior management, executive, forensic, decide, board, qualified individual
    allows: committing
    passes: A notification event is treated as discovered on the first day that it is known to any employee.
    fails: A notification event is deemed discovered when outside counsel confirms it.

  - id: notify-commission
    title: Notify the Commission
    citation: 16 CFR 314.4(j)(1)
    anchor: you must notify the Federal Trade Commission
    says: [notify, "federal trade commission, commission"]
    allows: law enforcement, encrypt
    passes: Lender shall notify the FTC of each notification event.
    fails: Lender need not notify the FTC of a notification event at a vendor.

  - id: encryption
    title: Encrypt customer information in transit and at rest
    citation: 16 CFR 314.4(c)(3)
    anchor: Protect by encryption all customer information
    says: encrypt, unencrypted, clear text, plain text, plaintext, cleartext
    not_says: notify, acquisition
    defeated_by: unencrypted, clear text, plain text, plaintext, cleartext
    allows: [infeasible, qualified individual]
    passes: Vendor shall encrypt customer information in transit and at rest.
    fails:
      - Vendor shall encrypt customer information, except on backup tapes.
      - Vendor may send customer information in plain text.

  - id: multi-factor
    title: Require multi-factor authentication
    citation: 16 CFR 314.4(c)(5)
    anchor: Implement multi-factor authentication
    says: multi-factor authentication, single factor, password
    about: multi-factor authentication, single factor, log, access
    defeated_by: single factor
    allows: qualified individual
    passes: Vendor shall require MFA of anyone who reaches customer information.
    fails: MFA is not required for Vendor's administrators who reach customer information.

  - id: provider-safeguards
    title: Bind service providers to safeguards
    citation: 16 CFR 314.4(f)(2)
    anchor: Requiring your service providers by contract
    says: safeguard, security measure, security control
    not_says: assess, assessment, audit, mean
    passes: Vendor shall implement and maintain safeguards for customer information.
    fails: Vendor has no duty to maintain safeguards for customer information.

  - id: provider-assessment
    title: Assess service providers periodically
    citation: 16 CFR 314.4(f)(3)
    anchor: Periodically assessing your service providers
    says: ["assess, audit, evaluate, review, monitor", "service provider, vendor, provider, safeguard"]
    not_says: risk assessment, log
    right: true
    conditions: notify, business hours
    passes: Lender may assess Vendor's safeguards for customer information.
    fails: Lender shall not assess or audit Vendor's safeguards for customer information.

  - id: keep-responsibility
    title: Keep responsibility when the Qualified Individual is an outsider
    citation: 16 CFR 314.4(a)(1)
    anchor: Retain responsibility for compliance
    says: responsibility, responsible, designate, oversee, oversight
    about: qualified individual
    defeated_by: pass, transfer, shift, assume responsibility
    passes: Dealer shall retain responsibility for compliance and shall oversee the Qualified Individual.
    fails: Dealer need not oversee the Qualified Individual whom Vendor supplies.

  - id: incident-plan
    title: Keep a written incident response plan
    citation: 16 CFR 314.4(h)
    anchor: Establish a written incident response plan
    says: incident response plan
    defeated_by: oral, informal, unwritten
    passes: Vendor shall keep a written incident response plan for customer information.
    fails: No incident response plan is required for customer information.

  - id: risk-assessment
    title: Base the program on a written risk assessment
    citation: 16 CFR 314.4(b)(1)
    anchor: The risk assessment shall be written
    says: risk assessment
    defeated_by: oral, informal, unwritten
    passes: Vendor shall prepare a written risk assessment for customer information.
    fails: The risk assessment for customer information need not be in writing.

  - id: board-reporting
    title: Report in writing to the board
    citation: 16 CFR 314.4(i)
    anchor: to report in writing
    says: [notify, "board, governing body"]
    defeated_by: oral, informal
    passes: The Qualified Individual shall report in writing to the board.
    fails: The Qualified Individual need not report to the board.

  - id: training
    title: Train staff in security awareness
    citation: 16 CFR 314.4(e)(1)
    anchor: security awareness training
    says: training
    about: security, awareness
    passes: Vendor shall give security awareness training to staff who handle customer information.
    fails: Security training is optional for staff who handle customer information.

  - id: activity-logs
    title: Monitor and log what users do
    citation: 16 CFR 314.4(c)(8)
    anchor: monitor and log the activity of authorized users
    says: ["log, monitor", "activity, user"]
    not_says: password
    passes: Vendor shall log the activity of users of customer information.
    fails: Vendor is not required to log user activity on customer information.

  - id: need-to-know
    title: Limit access to what each user needs
    citation: 16 CFR 314.4(c)(1)(ii)
    anchor: Limit authorized users' access only to customer information
    says: [access, "limit, restrict, unrestricted, need"]
    not_says: multi-factor authentication, password
    defeated_by: unrestricted
    conditions: need, duty, job, authorize
    passes: Vendor shall limit access to customer information to staff who need it for their duties.
    fails: Vendor's staff shall have unrestricted access to customer information.
