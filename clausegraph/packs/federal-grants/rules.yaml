# Limits, and what may not be allowed. Each figure is read from the paragraph in force, at its anchor.
rules:
  - id: single-audit-threshold
    title: Spending that calls for a single audit
    citation: 2 CFR 200.501(a)
    anchor: that expends
    ask: Is a single audit required from the regulation's amount upward?
    about: a single audit
    who: contractor or subrecipient
    must: have a single audit
    regarding: an audit
    at_most: when it spends an amount
    or: {regarding: a single audit, at_most: when it spends an amount, may_add: an audit is required}
    passes: Subrecipient shall have a single audit for any fiscal year in which it expends {limit} or more in Federal awards.
    fails: Subrecipient shall have a single audit for any fiscal year in which it expends {looser} or more in Federal awards.

  - id: audit-report
    title: Time to submit the audit report
    citation: 2 CFR 200.512(a)(1)
    anchor: months after the end of the audit period
    ask: Is the audit report due by the earlier of the regulation's two dates?
    must: submit the audit
    says: the audit is submitted
    at_most: a period after the audit period
    may_add: [by the earlier date]
    never: the later date

  - id: audit-report-received
    title: Time to pass on the auditor's report
    citation: 2 CFR 200.512(a)(1)
    anchor: [must be submitted within, earlier of]
    ask: Is the auditor's report passed on within the regulation's period after it is received?
    must: submit the audit
    says: the audit is submitted
    at_most: a period after the report comes

  - id: record-retention
    title: Time to keep records
    citation: 2 CFR 200.334
    anchor: from the date of submission of
    ask: Are records kept for the regulation's period, counted from the final financial report?
    about: [keeping in any words, records in any words]
    must: keep
    what: its records
    or: {says: records are kept, at_least: for a period after the final report}
    at_least: for a period after the final report
    may_add: [and longer during a dispute]
    passes: Subrecipient shall retain all Federal award records for {limit} from the date it submits its final financial report.
    fails: Subrecipient shall retain all Federal award records for {looser} from the date it submits its final financial report.

  - id: final-reports
    title: Time for a subrecipient's final reports
    citation: 2 CFR 200.344(b)
    anchor: [A subrecipient must submit, must submit]
    ask: Are final reports due within the regulation's period after the period of performance?
    who: contractor or subrecipient
    must: submit
    what: final reports
    at_most: within a period of the end
    may_add: [to close out]
    undoes: closeout
    fails: Subrecipient shall submit its final reports on the Federal award within {looser} after the end of the period of performance.

  - id: liquidation
    title: Time to liquidate a subrecipient's obligations
    citation: 2 CFR 200.344(c)
    anchor: [A subrecipient must liquidate, must liquidate all financial obligations]
    ask: Are obligations liquidated within the regulation's period after the period of performance?
    who: contractor or subrecipient
    must: liquidate obligations
    at_most: within a period of the end
    undoes: closeout
    fails: Subrecipient shall liquidate all financial obligations under the Federal award within {looser} after the end of the period of performance.

  - id: reimbursement
    title: Time to pay a request for reimbursement
    citation: 2 CFR 200.305(b)(3)
    anchor: must make payment within
    ask: Is a proper request for reimbursement paid within the regulation's period after receipt?
    about: [paying in any words, an invoice]
    who: buyer or pass-through entity
    must: pay
    regarding: a subrecipient by name
    at_most: within a period of an invoice
    may_add: [the request, unless it is improper]
    fails: Pass-through Entity shall pay Subrecipient's Federal award invoices within {looser} after receipt.

  - id: interest-kept
    title: Interest that may be kept
    citation: 2 CFR 200.305(b)(12)
    anchor: [may retain up to, Interest earned amounts up to]
    ask: Is interest on federal advances returned, beyond the regulation's yearly amount?
    about: interest on advances
    may: keep
    regarding: interest on federal money
    at_most: an amount of interest
    fails: Subrecipient may retain up to {looser} of interest per year on Federal funds.

  - id: fixed-amount-subawards
    title: Size of a fixed amount subaward
    citation: 2 CFR 200.333
    anchor: based on fixed amounts up to
    ask: Is a fixed amount subaward within the regulation's amount?
    at_most: a fixed amount subaward of a sum

  - id: de-minimis-rate
    title: The de minimis rate
    citation: 2 CFR 200.414(f)
    anchor: may elect to charge a de minimis rate of
    ask: Is the de minimis rate no higher than the regulation's?
    about: de minimis
    at_most: a de minimis rate
    fails: Subrecipient will charge the Federal award a de minimis rate of {looser}.

  - id: equipment-threshold
    title: Cost from which an item is equipment
    citation: 2 CFR 200.1
    anchor: for financial statement purposes, or
    ask: Is an item treated as equipment from the regulation's cost upward?
    regarding: equipment
    at_most: an acquisition cost

  - id: inventory
    title: How often equipment is inventoried
    citation: 2 CFR 200.313(d)(2)
    anchor: at least once every
    ask: Is a physical inventory taken as often as the regulation says?
    must: take an inventory
    at_most: <interval>
    fails: Subrecipient shall take a physical inventory of Federal award equipment every {looser}.

  - id: bonds
    title: Performance and payment bonds
    citation: 2 CFR 200.326(b)
    anchor: A performance bond on the
    ask: Are the performance and payment bonds for the regulation's share of the price?
    who: contractor or subrecipient
    must: furnish bonds
    at_least: a share of the price
    may_add: [before starting]

  - id: weekly-wages
    title: How often wages are paid
    citation: 2 CFR 200 Appendix II(D)
    anchor: required to pay wages not less than
    ask: Are laborers and mechanics paid as often as the regulation says?
    must: pay wages
    what: wages or workers
    may_add: [at prevailing rates, in this work]
    at_most: <interval>
    undoes: davis-bacon
    fails: On this federally funded work, wages shall be paid every {looser}.

  - id: overtime-rate
    title: Overtime pay
    citation: 2 CFR 200 Appendix II(E)
    anchor: compensated at a rate of not less than
    ask: Is overtime paid at no less than the regulation's multiple of the basic rate?
    about: overtime in any words
    must: pay workers
    says: workers receive
    may_add: [workers, for overtime, in this work]
    at_least: a multiple of the basic rate
    undoes: work-hours

  - id: overtime-hours
    title: Hours before overtime
    citation: 2 CFR 200 Appendix II(E)
    anchor: standard work week of
    ask: Does overtime start after the regulation's number of hours a week?
    at_most: hours in a work week
    undoes: work-hours

  - id: lobbying-threshold
    title: Size of award that needs the lobbying certification
    citation: 2 CFR 200 Appendix II(I)
    anchor: bid for an award exceeding
    ask: Is the certification required from the regulation's amount upward?
    regarding: lobbying or its certificate
    at_most: an award above a sum
    undoes: lobbying

  - id: covered-contracts
    title: Size of contract that is screened for exclusions
    citation: 2 CFR 180.220(b)(1)
    anchor: expected to equal or exceed
    ask: Are contracts screened for exclusions from the regulation's amount upward?
    regarding: debarment by name
    at_most: an award above a sum
    undoes: debarment

  - id: clean-air-threshold
    title: Size of contract that needs the clean air and water terms
    citation: 2 CFR 200 Appendix II(G)
    anchor: subgrants of amounts in excess of
    ask: Do the clean air and water terms apply from the regulation's amount upward?
    regarding: clean air in any words
    at_most: an award above a sum
    undoes: clean-air-and-water

  - id: recovered-materials-threshold
    title: Size of purchase that needs recovered materials
    citation: 2 CFR 200.323
    anchor: purchase price of the item exceeds
    ask: Are recovered materials required from the regulation's amount upward?
    regarding: recovered materials in any words
    at_most: a purchase above a sum
    undoes: recovered-materials

  - id: cost-plus-percentage
    title: No cost plus a percentage of cost
    citation: 2 CFR 200.324(c)
    anchor: methods of contracting
    ask: Does the contract avoid paying cost plus a percentage of cost, or a percentage of construction cost?
    must_not: pay
    what: a percentage of cost
    fails: Under this federally funded contract the County shall pay Contractor its costs plus a fee of 12% of those costs.

  - id: excluded-parties
    title: No award to an excluded party
    citation: 2 CFR 180.305(a)
    anchor: may not enter into a covered transaction with an excluded person
    ask: Does the contract avoid allowing an award to a debarred, suspended or excluded person?
    must_not: make an award
    what: to an excluded party
    or: {must: make no award, what: to an excluded party}
    may_add: [unless the agency excepts it]
    excepting: an exception is granted
    undoes: debarment

  - id: federal-access
    title: The Government's access to records
    citation: 2 CFR 200.337(a)
    anchor: right of access to any
    ask: Do the federal agency, Inspectors General and the Comptroller General have access to the records?
    about: the Comptroller General
    says: the Government has access
    may_add: [at any fit time]

  - id: monitoring
    title: The pass-through entity monitors the subrecipient
    citation: 2 CFR 200.332(e)
    anchor: Monitor the activities of
    ask: Is it the pass-through entity that monitors the subrecipient's activities?
    about: monitor
    who: buyer or pass-through entity
    must: monitor
    may: monitor

  - id: mandatory-disclosure
    title: Disclosure of fraud, bribery and gratuities
    citation: 2 CFR 200.113
    anchor: [must promptly disclose, must disclose]
    ask: Must credible evidence of fraud, conflict of interest, bribery or gratuity violations be promptly disclosed?
    about: fraud in any words
    who: contractor or subrecipient
    must: disclose violations

  - id: refund-balances
    title: Refund of unobligated funds
    citation: 2 CFR 200.344(e)
    anchor: must promptly refund any
    ask: Are unobligated funds promptly refunded?
    who: contractor or subrecipient
    must: refund unobligated funds
    may_add: [to close out]
    undoes: closeout

  - id: profit
    title: No profit from federal assistance
    citation: 2 CFR 200.400(g)
    anchor: earn or keep any profit
    ask: Does the subaward avoid letting the subrecipient earn or keep a profit?
    regarding: a subrecipient by name
    must_not: keep a profit
    says: no profit is paid

  - id: federal-license
    title: The Government's license to copyrighted work
    citation: 2 CFR 200.315(b)
    anchor: reserves a royalty-free
    ask: Does the federal agency keep a royalty-free, nonexclusive and irrevocable right to use the work?
    about: [copyright, federal]
    says: the Government keeps its license

  - id: alcohol
    title: Alcohol is unallowable
    citation: 2 CFR 200.423
    anchor: alcoholic beverages
    ask: Does the contract avoid charging alcoholic beverages to the federal money?
    must_not: charge
    what: alcoholic beverages
    may_add: [to the federal money]

  - id: entertainment
    title: Entertainment is unallowable
    citation: 2 CFR 200.438
    anchor: are unallowable
    ask: Does the contract avoid charging entertainment costs to the federal money?
    must_not: charge
    what: entertainment costs
    may_add: [to the federal money]

  - id: fines
    title: Fines and penalties are unallowable
    citation: 2 CFR 200.441
    anchor: are unallowable
    ask: Does the contract avoid charging fines and penalties to the federal money?
    must_not: charge
    what: fines and penalties
    may_add: [to the federal money]

  - id: bad-debts
    title: Bad debts are unallowable
    citation: 2 CFR 200.426
    anchor: are unallowable
    ask: Does the contract avoid charging bad debts to the federal money?
    must_not: charge
    what: bad debts
    may_add: [to the federal money]
