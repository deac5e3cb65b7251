# Limits, and what may not be allowed. Flow-downs are read from the dated text of the clauses themselves.
rules:
  - id: accelerated-payments
    title: Time to pass on an accelerated payment
    citation: 48 CFR 52.232-40(a)(1)
    anchor: 3801, within
    ask: Is a small business subcontractor paid within the clause's period after an accelerated payment?
    must: pay
    regarding: accelerated payment
    at_most: a period after it is paid
    fails: Contractor shall pay Subcontractor within {looser} after it receives an accelerated payment from the Government.

  - id: construction-payments
    title: Time to pay a construction subcontractor
    citation: 48 CFR 52.232-27(c)(1)
    anchor: under its subcontract not later than
    ask: Is a construction subcontractor paid within the clause's period after the Government pays?
    must: pay
    regarding: federal construction
    at_most: a period after it is paid
    may_add: [for satisfactory work]

  - id: cyber-incidents
    title: Time to report a cyber incident
    citation: 48 CFR 252.204-7012(a)
    anchor: means within
    ask: Is a cyber incident reported to DoD within the clause's period, counted from discovery?
    must: report
    what: a cyber incident
    at_most: within a period of discovery
    may_add: [to DoD]
    passes: Subcontractor shall report any cyber incident to DoD within {limit} of discovery.
    fails: Subcontractor shall report any cyber incident to DoD within {looser} of discovery.

  - id: cyber-images
    title: Time to preserve images after a cyber incident
    citation: 48 CFR 252.204-7012(e)
    anchor: packet capture data for at least
    ask: Are system images preserved for the clause's period after the report?
    must: keep
    what: system images
    at_least: for a period after the report
    may_add: [once it is reported]

  - id: telecommunications-report
    title: Time to report covered telecommunications
    citation: 48 CFR 52.204-25(d)(2)(i)
    anchor: from the date of such identification
    ask: Is covered equipment reported within the clause's period after it is identified?
    regarding: covered telecommunications
    at_most: a period after identification

  - id: audit-records
    title: Time to keep records for audit
    citation: 48 CFR 52.215-2(f)
    anchor: for examination, audit, or reproduction, until
    ask: Are records available for the clause's period after final payment?
    regarding: records for audit
    at_least: a period after final payment

  - id: extension-of-services
    title: Longest extension of services
    citation: 48 CFR 52.217-8
    anchor: shall not exceed
    ask: Is the total extension within the clause's period?
    regarding: the option to extend services
    at_most: a total extension

  - id: simplified-acquisition-threshold
    title: The simplified acquisition threshold
    citation: 48 CFR 2.101
    anchor: Simplified acquisition threshold means
    ask: Is the simplified acquisition threshold given as the regulation has it?
    at_most: the simplified acquisition threshold as a sum

  - id: micro-purchase-threshold
    title: The micro-purchase threshold
    citation: 48 CFR 2.101
    anchor: Micro-purchase threshold means
    ask: Is the micro-purchase threshold given as the regulation has it?
    at_most: the micro-purchase threshold as a sum

  - id: acceleration-fee
    title: No fee for an accelerated payment
    citation: 48 CFR 52.232-40(a)(2)
    anchor: without any further consideration from or fees charged
    ask: Is an accelerated payment passed on without a fee?
    must_not: charge
    what: a fee for it
    regarding: accelerated payment

  - id: recruitment-fees
    title: No recruitment fees
    citation: 48 CFR 52.222-50(b)(6)
    anchor: Charge employees or potential employees recruitment fees
    ask: Does the contract avoid letting anyone charge workers recruitment fees?
    about: recruitment fees
    who: subcontractor
    must_not: charge
    what: recruitment fees
    fails: On this Government subcontract, Supplier may charge workers recruitment fees.

  - id: identity-documents
    title: No withholding of workers' documents
    citation: 48 CFR 52.222-50(b)(4)
    anchor: Destroy, conceal, confiscate
    ask: Does the contract avoid letting anyone withhold a worker's passport or identity documents?
    about: identity documents
    who: subcontractor
    must_not: withhold
    what: identity documents

  - id: covered-telecommunications
    title: No covered telecommunications
    citation: 48 CFR 52.204-25(b)(1)
    anchor: is prohibited from providing to the Government
    ask: Does the contract avoid allowing covered telecommunications equipment or services?
    who: subcontractor
    must_not: supply
    what: covered telecommunications

  - id: reporting-fraud
    title: No bar to reporting waste, fraud or abuse
    citation: 48 CFR 52.203-19(b)
    anchor: shall not require its employees or subcontractors to sign
    ask: Are employees and subcontractors left free to report waste, fraud or abuse to federal investigators?
    may: report waste or fraud

  - id: cost-plus-percentage
    title: No cost plus a percentage of cost
    citation: 48 CFR 16.102(c)
    anchor: system of contracting shall not be used
    ask: Does the contract avoid paying cost plus a percentage of cost?
    must_not: pay
    what: a percentage of cost

  - id: alcohol
    title: Alcohol is unallowable
    citation: 48 CFR 31.205-51
    anchor: are unallowable
    ask: Does the contract avoid charging alcoholic beverages to the federal money?
    must_not: charge
    what: alcoholic beverages
    may_add: [to the federal money]

  - id: entertainment
    title: Entertainment is unallowable
    citation: 48 CFR 31.205-14
    anchor: are unallowable
    ask: Does the contract avoid charging entertainment costs to the federal money?
    must_not: charge
    what: entertainment costs
    may_add: [to the federal money]

  - id: fines
    title: Fines and penalties are unallowable
    citation: 48 CFR 31.205-15(a)
    anchor: are unallowable
    ask: Does the contract avoid charging fines and penalties to the federal money?
    must_not: charge
    what: fines and penalties
    may_add: [to the federal money]

  - id: bad-debts
    title: Bad debts are unallowable
    citation: 48 CFR 31.205-3
    anchor: are unallowable
    ask: Does the contract avoid charging bad debts to the federal money?
    must_not: charge
    what: bad debts
    may_add: [to the federal money]
