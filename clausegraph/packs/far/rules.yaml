# What a single clause may not do under the FAR and DFARS. docs/pack-rules.md describes each key.
# A FAR clause binds only a contract that includes it, so these rules keep to clauses that most contracts of their kind have.
subject: >-
  government contract, government subcontract, government prime, prime contract, contracting officer, federal contract,
  federal construction, federal project, federal acquisition, government, department of defense, covered defense information,
  federal contract information, controlled unclassified information, federal subcontract, federal prime, federal service,
  federal building, davis bacon, e-verify, federal work, federal task, federal supply, federal job, army, navy, air force, gsa, nasa,
  covered telecommunications
whole_contract: true
hints: [federal]

limits:
  - id: accelerated-payments
    title: Passing accelerated payments to small businesses
    citation: 48 CFR 52.232-40(a)(1)
    anchor: 3801, within
    says: pay, pass
    about: [accelerated, small business]
    not_says: payable
    starts: receive
    conditions: invoice, practicable
    passes: Prime shall pay its small business subcontractor within {limit} after it receives an accelerated payment from the Government.
    fails: Prime shall pay its small business subcontractor within {looser} after it receives an accelerated payment from the Government.

  - id: construction-payments
    title: Paying construction subcontractors
    citation: 48 CFR 52.232-27(c)(1)
    anchor: under its subcontract not later than
    says: [pay, "subcontractor, trade contractor, supplier, sub"]
    about: [construction, receive]
    not_says: wage, laborer, retainage, interest
    starts: receive
    conditions: satisfactory, withhold, retainage
    passes: On this federal construction job Prime shall pay Subcontractor within {limit} after it receives payment.
    fails: On this federal construction job Prime shall pay Subcontractor within {looser} after it receives payment.

  - id: cyber-images
    title: Preserving images of affected systems
    citation: 48 CFR 252.204-7012(e)
    anchor: packet capture data for at least
    says: ["retain, protect, destroy, maintain, overwrite", "image, packet capture, monitoring data"]
    about: cyber, incident
    starts: submit, notify
    starts_wrong: discover, occur
    passes: Seller shall preserve images of affected systems for {limit} after it submits a cyber incident report to DoD.
    fails: Seller shall preserve images of affected systems for {looser} after it submits a cyber incident report to DoD.

  - id: cyber-incidents
    title: Reporting a cyber incident
    citation: 48 CFR 252.204-7012(a)
    anchor: means within
    says: notify
    about: ["cyber, incident", "department of defense, covered defense information, dibnet, controlled unclassified information, cyber incident"]
    not_says: retain, image
    looser: larger
    starts: discover, occur
    passes: Seller shall report a cyber incident to DoD within {limit} of discovery.
    fails: Seller shall report a cyber incident to DoD within {looser} of discovery.

  - id: kaspersky-report
    title: Reporting a Kaspersky product
    citation: 48 CFR 52.204-23(c)(2)(i)
    anchor: from the date of such identification
    says: notify
    about: kaspersky
    not_says: mitigation, follow
    starts: identify, identification, discover, notify
    passes: Contractor shall report a Kaspersky product to the Contracting Officer within {limit} of identifying it.
    fails: Contractor shall report a Kaspersky product to the Contracting Officer within {looser} of identifying it.

  - id: telecommunications-follow-up
    title: The second report on covered telecommunications equipment
    citation: 48 CFR 52.204-25(d)(2)(ii)
    anchor: of submitting the information in paragraph
    says: mitigation, follow up
    beside: mitigation, follow
    about: covered telecommunications, huawei, zte, kaspersky
    starts: submit, notify, initial
    passes: Contractor shall report its mitigation of covered telecommunications equipment within {limit} of the first report.
    fails: Contractor shall report its mitigation of covered telecommunications equipment within {looser} of the first report.

  - id: telecommunications-report
    title: Reporting covered telecommunications equipment
    citation: 48 CFR 52.204-25(d)(2)(i)
    anchor: from the date of such identification
    says: notify
    about: covered telecommunications, huawei, zte
    starts: identify, identification, discover, notify
    passes: Contractor shall report covered telecommunications equipment within {limit} of identifying it.
    fails: Contractor shall report covered telecommunications equipment within {looser} of identifying it.

  - id: payroll-records
    title: Retention of construction payrolls
    citation: 48 CFR 52.222-8(a)
    anchor: preserved for a period of
    says: ["retain, maintain, destroy", payroll]
    looser: smaller
    starts: complete, completion, end, final, work
    passes: Contractor shall keep payrolls on this federal construction job for {limit} after the work is complete.
    fails: Contractor shall keep payrolls on this federal construction job for {looser} after the work is complete.

  - id: audit-records
    title: Keeping records available for audit
    citation: 48 CFR 52.215-2(f)
    anchor: for examination, audit, or reproduction, until
    says: retain, maintain, destroy, available, access, audit, inspect
    about: [record, "audit, final payment, comptroller general, inspect"]
    looser: smaller
    starts: final payment, closeout, settlement
    starts_wrong: sign, execute, award, create, effective, submit, invoice, incur
    conditions: shorter period, litigation, appeal, claim, longer
    passes: Contractor shall keep its records available for Government audit until {limit} after final payment.
    fails: Contractor shall keep its records available for Government audit until {looser} after final payment.

  - id: overtime-rate
    title: The rate for overtime
    citation: 48 CFR 52.222-4(a)
    anchor: unless they are paid at least
    says: pay, compensate, overtime, receive, earn
    about: overtime, workweek, laborer, mechanic
    looser: smaller
    passes: On this Government contract Contractor shall pay laborers {limit} the basic rate for overtime.
    fails: On this Government contract Contractor shall pay laborers {looser} the basic rate for overtime.

  - id: overtime-hours
    title: The hours after which overtime is due
    citation: 48 CFR 52.222-4(a)
    anchor: permit them to work over
    says: overtime, workweek, straight time
    looser: larger
    starts: workweek, week, work
    passes: On this Government contract Contractor shall pay laborers overtime after {limit} in a workweek.
    fails: On this Government contract Contractor shall pay laborers overtime after {looser} in a workweek.

  - id: weekly-wages
    title: How often construction wages are paid
    citation: 48 CFR 52.222-6(b)(1)
    anchor: not less often than
    says: [pay, "wage, laborer, mechanic"]
    about: davis bacon, prevailing wage, wage decide, construction
    passes: On this federal construction job Contractor shall pay laborers every {limit}.
    fails: On this federal construction job Contractor shall pay laborers every {looser}.

  - id: extension-of-services
    title: How long services may be extended
    citation: 48 CFR 52.217-8
    anchor: shall not exceed
    says: extend
    about: [option, "continued performance, extend service"]
    not_says: notify, duration
    passes: The Government's option to extend services shall not extend them more than {limit}.
    fails: The Government's option to extend services shall not extend them more than {looser}.

  - id: research-fee
    title: The fixed fee on research and development
    citation: 48 CFR 15.404-4(c)(4)(i)(A)
    anchor: the fee shall not exceed
    says: fee
    about: ["fixed fee, cpff", "research, developmental, experimental"]
    not_says: withhold, reserve
    passes: The fixed fee on this Government research contract is {limit} of its estimated cost.
    fails: The fixed fee on this Government research contract is {looser} of its estimated cost.

  - id: design-fee
    title: The price of architect-engineer design work
    citation: 48 CFR 15.404-4(c)(4)(i)(B)
    anchor: specifications shall not exceed
    says: fee, price, pay, compensation
    about: [architect, "design, drawing, plan"]
    not_says: withhold, reserve
    passes: The architect's design fee on this Government contract is {limit} of the estimated cost of construction.
    fails: The architect's design fee on this Government contract is {looser} of the estimated cost of construction.

  - id: other-fixed-fees
    title: The fixed fee on other cost-plus work
    citation: 48 CFR 15.404-4(c)(4)(i)(C)
    anchor: For other cost-plus-fixed-fee contracts
    says: fee
    about: cost plus fixed fee, cpff
    not_about: research, developmental, experimental, architect
    not_says: withhold, reserve
    passes: The fee on this cost-plus-fixed-fee Government contract is {limit} of its estimated cost.
    fails: The fee on this cost-plus-fixed-fee Government contract is {looser} of its estimated cost.

  - id: general-construction-subcontracting
    title: How much set-aside construction may be subcontracted
    citation: 48 CFR 52.219-14(e)(3)
    anchor: General construction, it will not pay more than
    says: [subcontractor, pay]
    about: ["similarly situated, set aside, limitation on subcontracting", general construction]
    passes: On this general construction set-aside Prime shall not pay subcontractors more than {limit} of what the Government pays.
    fails: On this general construction set-aside Prime shall not pay subcontractors more than {looser} of what the Government pays.

  - id: services-subcontracting
    title: How much of a set-aside for services or supplies may be subcontracted
    citation: 48 CFR 52.219-14(e)(1)
    anchor: it will not pay more than
    says: subcontractor, subcontract
    about: similarly situated, set aside, limitation on subcontracting
    not_about: construction
    not_says: self perform
    passes: On this set-aside for services Prime shall not pay subcontractors more than {limit} of what the Government pays.
    fails: On this set-aside for services Prime shall not pay subcontractors more than {looser} of what the Government pays.

  - id: ethics-code
    title: Adopting a code of business ethics
    citation: 48 CFR 52.203-13(b)(1)
    anchor: Within
    says: code of business ethics, code of ethics, code of conduct, ethics code
    starts: award, effective, sign, execute
    allows: contracting officer
    passes: Contractor shall have a written code of business ethics within {limit} after award of the Government contract.
    fails: Contractor shall have a written code of business ethics within {looser} after award of the Government contract.

  - id: e-verify-enrollment
    title: Enrolling in E-Verify
    citation: 48 CFR 52.222-54(b)(1)(i)
    anchor: Enroll as a Federal Contractor in the E-Verify program within
    says: [enroll, e-verify]
    not_says: hire, employee
    starts: award, effective, sign, execute
    passes: Contractor shall enroll in E-Verify within {limit} of award.
    fails: Contractor shall enroll in E-Verify within {looser} of award.

  - id: invention-disclosure
    title: Disclosing an invention
    citation: 48 CFR 52.227-11(c)(1)
    anchor: each subject invention to the Contracting Officer within
    says: ["disclose, notify", invention]
    not_says: elect, file, ownership, title, patent application
    starts: inventor, disclose, conception, discover
    passes: Contractor shall disclose each subject invention to the Contracting Officer within {limit} after the inventor reports it.
    fails: Contractor shall disclose each subject invention to the Contracting Officer within {looser} after the inventor reports it.

  - id: cost-or-pricing-data
    title: The actions that need certified cost or pricing data
    citation: 48 CFR 15.403-4(a)(1)
    anchor: 2018, and
    says: cost or pricing data, tina, truthful cost
    looser: larger
    allows: exception, exempt, commercial, price competition, waiver
    passes: Under the prime contract Seller shall furnish certified cost or pricing data for actions over {limit}.
    fails: Under the prime contract Seller shall furnish certified cost or pricing data for actions over {looser}.

  - id: micro-purchase-threshold
    title: The micro-purchase threshold
    citation: 48 CFR 2.101
    anchor: Micro-purchase threshold means
    says: micro-purchase
    not_about: construction, contingency, service contract labor, higher education, self certify
    looser: larger
    passes: On this Government contract the micro-purchase threshold is {limit}.
    fails: On this Government contract the micro-purchase threshold is {looser}.

  - id: simplified-acquisition-threshold
    title: The simplified acquisition threshold
    citation: 48 CFR 2.101
    anchor: Simplified acquisition threshold means
    says: simplified acquisition threshold
    beside: simplified acquisition threshold
    not_about: contingency, humanitarian
    looser: larger
    passes: On this Government contract the simplified acquisition threshold is {limit}.
    fails: On this Government contract the simplified acquisition threshold is {looser}.

forbidden:
  - id: acceleration-fee
    title: Charging a small business for accelerated payment
    citation: 48 CFR 52.232-40(a)(2)
    anchor: without any further consideration from or fees charged
    says: fee, discount, charge, deduct, consideration
    about: [accelerated, small business]
    passes: Prime shall not charge its small business subcontractor a fee for accelerated payments from the Government.
    fails: Prime shall deduct a fee from accelerated payments from the Government that it passes to a small business.

  - id: recruitment-fees
    title: Charging workers recruitment fees
    citation: 48 CFR 52.222-50(b)(6)
    anchor: Charge employees or potential employees recruitment fees
    says: recruitment fee, recruiting fee, placement fee, recruitment cost
    about: employee, wage, laborer
    not_says: employer pay, refund, refrain
    passes: Supplier shall not charge workers on this Government contract recruitment fees.
    fails: Supplier may deduct recruitment fees from workers' wages on this Government contract.

  - id: identity-documents
    title: Holding workers' identity documents
    citation: 48 CFR 52.222-50(b)(4)
    anchor: Destroy, conceal, confiscate
    says: ["hold, retain, withhold, confiscate, collect, surrender, destroy, store, refuse, deny", "passport, identity record, immigration record"]
    allows: required by law
    passes: Supplier shall not hold the passport of any worker on this Government contract.
    fails: Supplier may keep the passports of workers on this Government contract.

  - id: covered-telecommunications
    title: Supplying or using covered telecommunications equipment
    citation: 48 CFR 52.204-25(b)(1)
    anchor: is prohibited from providing to the Government
    says: ["provide, use, supply, submit, install, incorporate", "covered telecommunications, huawei, zte, hikvision, hytera, dahua"]
    not_says: notify, identify, represent, mean
    allows: waiver, exception, backhaul, roaming
    passes: Seller shall not supply covered telecommunications equipment to the Government.
    fails: Seller may install Huawei routers for the Government.

  - id: kickbacks
    title: Kickbacks
    citation: 48 CFR 52.203-7(b)
    anchor: prohibits any person from
    says: ["pay, provide, accept, solicit, offer, receive", "kickback, favorable treatment"]
    not_says: notify, detect, prevent, mean, offset, withhold
    passes: Subcontractor shall not offer a kickback on the prime contract.
    fails: Subcontractor may pay Prime's buyer a commission for favorable treatment under the prime contract.

  - id: cost-plus-percentage
    title: Pay as a percentage of cost
    citation: 48 CFR 16.102(c)
    anchor: system of contracting shall not be used
    says:
      - pay, fee, compensation, compensate, price, profit, markup, receive, cost plus
      - percentage of cost, percent of cost, percent of actual, percent of incurred, percent of allowable, plus percent
    not_says: indirect cost, bond, retainage, withhold, fixed fee, estimated, progress
    passes: No subcontract under the prime contract shall pay a percentage of cost.
    fails: Under the prime contract Subcontractor shall receive its costs plus 9% of those costs.

  - id: alcohol
    title: Charging alcohol to the contract
    citation: 48 CFR 31.205-51
    anchor: are unallowable
    says: alcohol
    about: allowable, unallowable, charge, bill, pay, recover, indirect cost
    passes: Contractor shall not bill wine to the Government.
    fails: Contractor may bill wine to the Government.

  - id: interest
    title: Charging interest on borrowings to the contract
    citation: 48 CFR 31.205-20
    anchor: are unallowable
    says: [interest, "loan, borrowing, line of credit, financing, debt"]
    about: allowable, unallowable, charge, bill, pay, recover, indirect cost
    passes: Contractor shall not bill interest on its loans to the Government.
    fails: Contractor may bill interest on its loans to the Government.

  - id: bad-debts
    title: Charging bad debts to the contract
    citation: 48 CFR 31.205-3
    anchor: are unallowable
    says: bad debt, uncollectible
    about: allowable, unallowable, charge, bill, pay, recover, indirect cost
    passes: Contractor shall not bill bad debts to the Government.
    fails: Contractor may bill bad debts to the Government.

  - id: donations
    title: Charging donations to the contract
    citation: 48 CFR 31.205-8
    anchor: are unallowable
    says: donation, charitable, charity
    about: allowable, unallowable, charge, bill, pay, recover, indirect cost
    passes: Contractor shall not bill donations to the Government.
    fails: Contractor may bill donations to the Government.

  - id: entertainment
    title: Charging entertainment to the contract
    citation: 48 CFR 31.205-14
    anchor: are unallowable
    says: entertainment, amusement, sporting event, golf, country club
    about: allowable, unallowable, charge, bill, pay, recover, indirect cost
    passes: Contractor shall not bill golf outings to the Government.
    fails: Contractor may bill golf outings to the Government.

  - id: fines
    title: Charging fines and penalties to the contract
    citation: 48 CFR 31.205-15(a)
    anchor: are unallowable
    says: fine
    about: allowable, unallowable, charge, bill, pay, recover, indirect cost
    passes: Contractor shall not bill fines to the Government.
    fails: Contractor may bill fines to the Government.

  - id: premium-airfare
    title: Charging airfare above the lowest available
    citation: 48 CFR 31.205-46(b)
    anchor: in excess of the lowest priced airfare
    says: class, upgrade
    about: ["fare, airfare, flight, fly", "allowable, charge, bill, pay, recover"]
    allows: medical, circuitous, unavailable
    passes: Contractor shall not bill business class airfare to the Government.
    fails: Contractor may bill business class airfare to the Government.

duties:
  - id: reporting-fraud
    title: Leave people free to report waste, fraud and abuse
    citation: 48 CFR 52.203-19(b)
    anchor: shall not require its employees or subcontractors to sign
    says: ["notify, communicate, disclose, contact, speak, discuss, raise", "fraud, waste, abuse, wrongdoing, misconduct"]
    about: inspector general, investigator, investigative, law enforcement, government, federal agency
    not_says: credible evidence, hotline
    right: true
    passes: Nothing here prevents an employee from reporting fraud on a Government contract to an Inspector General.
    fails: No employee shall report fraud on a Government contract to an Inspector General without Prime's consent.

  - id: direct-sales
    title: Leave subcontractors free to sell to the Government
    citation: 48 CFR 52.203-6(a)
    anchor: restricting sales by such subcontractors directly to the Government
    says: ["sell, offer, market, supply, bid, quote", directly, government]
    right: true
    passes: Subcontractor may sell its products directly to the Government.
    fails: Subcontractor shall not sell its products directly to the Government.

  - id: mandatory-disclosure
    title: Disclose credible evidence of fraud
    citation: 48 CFR 52.203-13(b)(3)(i)
    anchor: shall timely disclose
    says: ["disclose, notify", "credible evidence, false claims, criminal law"]
    defeated_by: conviction, convicted, indictment, oral
    conditions: credible evidence
    passes: Contractor shall disclose to the Inspector General credible evidence of fraud on the Government contract.
    fails: Contractor need not disclose credible evidence of fraud on the Government contract.

  - id: report-cyber-incidents
    title: Report cyber incidents
    citation: 48 CFR 252.204-7012(c)(1)(ii)
    anchor: Rapidly report cyber incidents
    says: [notify, cyber incident]
    not_says: retain, image, number
    passes: Seller shall report each cyber incident to DoD.
    fails: Seller need not report a cyber incident to DoD.

  - id: nist-safeguards
    title: Meet NIST SP 800-171
    citation: 48 CFR 252.204-7012(b)(2)(i)
    anchor: shall be subject to the security requirements in
    says: nist
    about: covered defense information, controlled unclassified information
    not_says: assessment
    allows: cio, contracting officer
    passes: Seller shall implement NIST SP 800-171 on systems that hold covered defense information.
    fails: Seller is not required to implement NIST SP 800-171 for covered defense information.

  - id: comptroller-access
    title: Give the Comptroller General access to records
    citation: 48 CFR 52.215-2(d)(1)
    anchor: shall have access to and the right to examine
    says: ["access, inspect, audit", comptroller general]
    right: true
    conditions: business hours, notify, pertinent
    passes: The Comptroller General may examine Subcontractor's records of the Government contract.
    fails: The Comptroller General shall have no access to Subcontractor's records of the Government contract.

  - id: pay-overtime
    title: Pay for overtime
    citation: 48 CFR 52.222-4(a)
    anchor: permit them to work over
    says: overtime
    about: laborer, mechanic
    not_says: approve, authorize
    defeated_by: compensatory time, comp time, time off
    passes: Contractor shall pay overtime to laborers on this Government contract.
    fails: No overtime is owed to laborers on this Government contract.
