# What a single clause may not do under the Uniform Guidance. docs/pack-rules.md describes each key.
# Where a rule has two anchors, the second is the wording before October 2024.
subject: >-
  federal award, subaward, subrecipient, pass-through entity, uniform guidance, federal agency, single audit,
  federal program, federal share, federal cost, federally sponsored, federal interest, federal dollars, federal project,
  de minimis, modified total direct costs, federal subaward, grant agreement, federal cash, federal advance, covered transaction,
  cooperative agreement, fema, hud, cdbg, nih, nsf, usda, arpa, program income, federal purposes, lower tier
whole_contract: true
hints: [federal, grantee, grant fund, grant money, grant-funded, the grant, this grant]

limits:
  - id: single-audit-threshold
    title: The spending at which an audit is due
    citation: 2 CFR 200.501(a)
    anchor: that expends
    says: expend, threshold, audit
    about: [audit, "single, program specific, expend, threshold"]
    not_says: questioned cost, type, fee
    passes: Subrecipient shall obtain a single audit for a year in which it spends {limit} or more in Federal awards.
    fails:
      - Subrecipient shall obtain a single audit for a year in which it spends {looser} or more in Federal awards.
      - Subrecipient shall obtain a single audit if it spends more than {limit} in Federal awards.

  - id: audit-report-after-year-end
    title: Submission of the audit, counted from the end of the year
    citation: 2 CFR 200.512(a)(1)
    anchor: months after the end of the audit period
    says: submit, file, due, reporting package
    about: [audit, "reporting package, clearinghouse, single audit, data collection form"]
    beside: end, close, fiscal, audit period
    not_says: retain, management decide
    looser: larger
    starts: end, close
    passes: Subrecipient shall submit its single audit reporting package within {limit} after its fiscal year ends.
    fails: Subrecipient shall submit its single audit reporting package within {looser} after its fiscal year ends.

  - id: audit-report-after-receipt
    title: Submission of the audit, counted from the auditor's report
    citation: 2 CFR 200.512(a)(1)
    anchor: must be submitted within
    says: submit, file, due, reporting package
    about: [audit, "reporting package, clearinghouse, single audit, data collection form"]
    not_says: retain, management decide
    looser: larger
    starts: receive, issue
    passes: Subrecipient shall submit its single audit reporting package within {limit} after it receives the auditor's report.
    fails: Subrecipient shall submit its single audit reporting package within {looser} after it receives the auditor's report.

  - id: management-decision
    title: The management decision on an audit finding
    citation: 2 CFR 200.521(d)
    anchor: must do so within
    says: management decision
    starts: accept, receive, submit
    passes: The pass-through entity shall issue a management decision within {limit} of the clearinghouse's acceptance of the audit.
    fails: The pass-through entity shall issue a management decision within {looser} of the clearinghouse's acceptance of the audit.

  - id: equipment-records
    title: Retention of property records
    citation: 2 CFR 200.334(c)
    anchor: after final disposition
    says: ["retain, maintain, destroy", "equipment record, property record, record equipment, record property, record real property"]
    starts: disposition, destroy, sell
    starts_wrong: buy, acquire, acquisition, notify, end, submit
    passes: Subrecipient shall keep equipment records for {limit} after final disposition.
    fails: Subrecipient shall keep equipment records for {looser} after final disposition.

  - id: record-retention
    title: Retention of award records
    citation: 2 CFR 200.334
    anchor: from the date of submission of
    says: retain, maintain, destroy, hold, store, available
    about: record
    not_says: insurance, interest earned, inventory
    looser: smaller
    starts: final report, final financial, final expenditure, closeout, close out, final payment, submit, whichever is later
    starts_wrong: sign, execute, effective, create, begin, award date, incur, transaction, generate, date agreement
    conditions: litigation, claim, audit, longer, transfer
    passes: Subrecipient shall keep award records for {limit} after it submits its final financial report.
    fails:
      - Subrecipient shall keep award records for {looser} after it submits its final financial report.
      - Subrecipient shall keep each award record for {limit} after its creation.

  - id: subrecipient-liquidation
    title: A subrecipient's liquidation of obligations
    citation: 2 CFR 200.344(c)
    anchor: [A subrecipient must liquidate, must liquidate all financial obligations]
    says: [liquidate, "subrecipient, subaward"]
    starts: end, period of performance, terminate
    allows: extend
    passes: Subrecipient shall liquidate its obligations within {limit} after the period of performance ends.
    fails: Subrecipient shall liquidate its obligations within {looser} after the period of performance ends.

  - id: recipient-liquidation
    title: A recipient's liquidation of obligations
    citation: 2 CFR 200.344(c)
    anchor: must liquidate all financial obligations
    says: [liquidate, obligation]
    not_about: subrecipient, subaward
    starts: end, period of performance, terminate
    allows: extend
    passes: Recipient shall liquidate its obligations under the Federal award within {limit} after the period of performance ends.
    fails: Recipient shall liquidate its obligations under the Federal award within {looser} after the period of performance ends.

  - id: recipient-final-reports
    title: A recipient's final reports
    citation: 2 CFR 200.344(b)
    anchor: [A recipient must submit all reports, The recipient must submit]
    says: [notify, "final, closeout, close out, period of performance"]
    about: recipient
    not_about: subrecipient, subaward, pass-through entity
    not_says: retain, destroy, audit, maintain
    starts: end, period of performance, terminate
    allows: extend
    passes: Recipient shall submit its final reports on the Federal award within {limit} after the period of performance ends.
    fails: Recipient shall submit its final reports on the Federal award within {looser} after the period of performance ends.

  - id: subrecipient-final-reports
    title: A subrecipient's final reports
    citation: 2 CFR 200.344(b)
    anchor: A subrecipient must submit
    says: [notify, "final, closeout, close out, period of performance"]
    not_says: retain, destroy, audit, maintain, terminate agreement
    starts: end, period of performance, terminate
    allows: extend
    passes: Subrecipient shall submit its final reports within {limit} after the period of performance ends.
    fails: Subrecipient shall submit its final reports within {looser} after the period of performance ends.

  - id: quarterly-reports
    title: Quarterly and semiannual reports
    citation: 2 CFR 200.329(c)(1)
    anchor: semiannually must be due no later than
    says: [notify, "quarter, quarterly, semiannual"]
    about: performance notify, financial notify, progress notify
    starts: end, period, quarter, close
    allows: extend
    passes: Subrecipient shall submit a performance report within {limit} after each quarter ends.
    fails: Subrecipient shall submit a performance report within {looser} after each quarter ends.

  - id: reimbursement
    title: Payment of a request for reimbursement
    citation: 2 CFR 200.305(b)(3)
    anchor: must make payment within
    says: [pay, "invoice, request, billing, bill, voucher, claim, cost"]
    about: subrecipient, subaward, pass-through entity, reimbursement method
    not_says: contractor, vendor, supplier, refund, submit invoice, submit request, submit final, subrecipient submit, disallow, wage
    starts: receive invoice, receive request, receive pay, receive proper, receive bill, receive complete, submit, invoice, request
    starts_wrong: approve, accept, fund, receive federal award, corresponding, draw, drawdown, audit, review, sponsor, federal agency
    allows: improper, dispute, proper
    passes: Pass-Through Entity shall pay each invoice of Subrecipient within {limit} of receipt.
    fails:
      - Pass-Through Entity shall pay each invoice of Subrecipient within {looser} of receipt.
      - Pass-Through Entity shall pay each invoice of Subrecipient within {stricter} after its board approves it.

  - id: interest-kept
    title: Interest that may be kept on advances
    citation: 2 CFR 200.305(b)(12)
    anchor: [may retain up to, Interest earned amounts up to]
    says: interest
    about: advance, earn
    looser: larger
    passes: Subrecipient may keep up to {limit} a year of the interest earned on advances.
    fails: Subrecipient may keep up to {looser} a year of the interest earned on advances.

  - id: fixed-amount-subawards
    title: The largest fixed amount subaward
    citation: 2 CFR 200.333
    anchor: based on fixed amounts up to
    says: fixed amount, fixed price subaward, lump sum subaward
    looser: larger
    passes: This is a fixed amount subaward of {limit}.
    fails: This is a fixed amount subaward of {looser}.

  - id: de-minimis-rate
    title: The de minimis rate for indirect costs
    citation: 2 CFR 200.414(f)
    anchor: may elect to charge a de minimis rate of
    says: de minimis
    looser: larger
    passes: Subrecipient will charge the de minimis rate of {limit} of modified total direct costs.
    fails: Subrecipient will charge a de minimis rate of {looser} of modified total direct costs.

  - id: subaward-share-of-base
    title: How much of each subaward bears indirect costs
    citation: 2 CFR 200.1
    anchor: and up to the first
    says: subaward, subcontract
    about: modified total direct costs
    looser: larger
    passes: Modified total direct costs shall include the first {limit} of each subaward.
    fails: Modified total direct costs shall include the first {looser} of each subaward.

  - id: equipment-disposal
    title: The value under which equipment may be disposed of freely
    citation: 2 CFR 200.313(e)(1)
    anchor: [Equipment with a current fair market value of, current per unit fair market value of]
    says: ["sell, destroy, retain, disposition", "market value, worth, value"]
    about: equipment
    not_says: supplies
    looser: larger
    passes: Subrecipient may sell equipment with a fair market value of {limit} or less.
    fails: Subrecipient may sell equipment with a fair market value of {looser} or less.

  - id: unused-supplies
    title: The value of unused supplies that must be accounted for
    citation: 2 CFR 200.314(a)
    anchor: residual inventory of unused supplies exceeding
    says: unused supplies, residual, leftover
    looser: larger
    passes: Subrecipient shall compensate the Federal agency for unused supplies exceeding {limit}.
    fails: Subrecipient shall compensate the Federal agency for unused supplies exceeding {looser}.

  - id: equipment-threshold
    title: The cost at which property is equipment
    citation: 2 CFR 200.1
    anchor: for financial statement purposes, or
    says: [equipment, "mean, define, acquisition cost, unit, threshold, treat, classify, capitalize"]
    not_says: market value, approve, special purpose
    looser: larger
    passes: Under this subaward, equipment means property with a unit cost of {limit} or more.
    fails: Under this subaward, equipment means property with a unit cost of {looser} or more.

  - id: inventory
    title: How often equipment is counted
    citation: 2 CFR 200.313(d)(2)
    anchor: at least once every
    says: inventory, physically count
    about: equipment, property
    passes: Subrecipient shall take a physical inventory of equipment every {limit}.
    fails: Subrecipient shall take a physical inventory of equipment every {looser}.

  - id: bid-guarantee
    title: The bid guarantee on construction
    citation: 2 CFR 200.326(a)
    anchor: A bid guarantee from each bidder equivalent to
    says: bid guarantee, bid bond, bid security
    looser: smaller
    passes: Each bidder on this federally funded project shall give a bid bond of {limit} of its price.
    fails: Each bidder on this federally funded project shall give a bid bond of {looser} of its price.

  - id: bonds
    title: Performance and payment bonds on construction
    citation: 2 CFR 200.326(b)
    anchor: A performance bond on the
    says: performance bond, payment bond
    looser: smaller
    passes: Contractor shall give a performance bond for {limit} of the price of this federally funded work.
    fails: Contractor shall give a performance bond for {looser} of the price of this federally funded work.

  - id: weekly-wages
    title: How often Davis-Bacon wages are paid
    citation: 2 CFR 200 Appendix II(D)
    anchor: required to pay wages not less than
    says: [pay, "wage, laborer, mechanic, employee"]
    about: davis bacon, prevailing wage
    passes: On this federally funded work Contractor shall pay prevailing wages every {limit}.
    fails: On this federally funded work Contractor shall pay prevailing wages every {looser}.

  - id: davis-bacon-threshold
    title: The contracts to which Davis-Bacon applies
    citation: 2 CFR 200 Appendix II(D)
    anchor: prime construction contracts in excess of
    says: davis bacon, prevailing wage
    looser: larger
    passes: Subrecipient shall put the Davis-Bacon clause in construction contracts over {limit}.
    fails: Subrecipient shall put the Davis-Bacon clause in construction contracts over {looser}.

  - id: overtime-rate
    title: The rate for overtime
    citation: 2 CFR 200 Appendix II(E)
    anchor: compensated at a rate of not less than
    says: pay, compensate, overtime, receive, earn
    about: overtime, workweek, laborer, mechanic
    looser: smaller
    passes: On this federally funded work Contractor shall pay laborers {limit} the basic rate for overtime.
    fails: On this federally funded work Contractor shall pay laborers {looser} the basic rate for overtime.

  - id: overtime-hours
    title: The hours after which overtime is due
    citation: 2 CFR 200 Appendix II(E)
    anchor: standard work week of
    says: overtime, workweek, straight time
    looser: larger
    starts: workweek, week, work
    passes: On this federally funded work Contractor shall pay laborers overtime after {limit} in a workweek.
    fails: On this federally funded work Contractor shall pay laborers overtime after {looser} in a workweek.

  - id: overtime-threshold
    title: The contracts to which the overtime law applies
    citation: 2 CFR 200 Appendix II(E)
    anchor: awarded by the non-Federal entity in excess of
    says: work hours, overtime, safety standards
    looser: larger
    passes: Subrecipient shall put the overtime clause in contracts over {limit}.
    fails: Subrecipient shall put the overtime clause in contracts over {looser}.

  - id: termination-threshold
    title: The contracts that must address termination
    citation: 2 CFR 200 Appendix II(B)
    anchor: All contracts in excess of
    says: [terminate, "cause, convenience"]
    looser: larger
    passes: Subrecipient shall provide for termination for cause and convenience in contracts over {limit}.
    fails: Subrecipient shall provide for termination for cause and convenience in contracts over {looser}.

  - id: clean-air-threshold
    title: The contracts that must carry the clean air and water terms
    citation: 2 CFR 200 Appendix II(G)
    anchor: subgrants of amounts in excess of
    says: clean air, water pollution, clean water
    looser: larger
    passes: Subrecipient shall put the Clean Air Act clause in contracts over {limit}.
    fails: Subrecipient shall put the Clean Air Act clause in contracts over {looser}.

  - id: lobbying-threshold
    title: The awards that need a lobbying certification
    citation: 2 CFR 200 Appendix II(I)
    anchor: bid for an award exceeding
    says: certify, lobbying, byrd
    about: lobbying, byrd, influence
    not_says: penalty
    looser: larger
    passes: Subrecipient shall collect a lobbying certification for each award over {limit}.
    fails: Subrecipient shall collect a lobbying certification for each award over {looser}.

  - id: recovered-materials-threshold
    title: The purchases that must favor recovered materials
    citation: 2 CFR 200.323
    anchor: purchase price of the item exceeds
    says: recovered material, recycled
    looser: larger
    passes: Subrecipient shall buy recovered materials where an item's price exceeds {limit}.
    fails: Subrecipient shall buy recovered materials where an item's price exceeds {looser}.

  - id: self-certified-micro-purchases
    title: The highest micro-purchase threshold that may be self-certified
    citation: 2 CFR 200.320(a)(1)(iv)
    anchor: may self-certify a threshold up to
    says: [micro-purchase, self certify]
    not_about: cognizant
    looser: larger
    passes: Subrecipient may self-certify a micro-purchase threshold of up to {limit}.
    fails: Subrecipient may self-certify a micro-purchase threshold of up to {looser}.

  - id: covered-contracts
    title: The contracts that must be screened for exclusions
    citation: 2 CFR 180.220(b)(1)
    anchor: expected to equal or exceed
    says: covered transaction, debar, sam, exclusion, excluded
    looser: larger
    passes: Subrecipient shall check SAM exclusions before it awards a contract of {limit} or more.
    fails: Subrecipient shall check SAM exclusions before it awards a contract of {looser} or more.

  - id: pre-award-costs
    title: How early costs may be incurred without approval
    citation: 2 CFR 200.308(g)(1)
    anchor: Incur project costs
    says: [pre-award, incur]
    looser: larger
    starts: award, begin, period of performance
    passes: Recipient may incur pre-award costs up to {limit} before the Federal award date.
    fails: Recipient may incur pre-award costs up to {looser} before the Federal award date.

forbidden:
  - id: cost-plus-percentage
    title: Pay as a percentage of cost
    citation: 2 CFR 200.324(c)
    anchor: methods of contracting
    says:
      - pay, fee, compensation, compensate, price, profit, markup, receive, cost plus
      - >-
        percentage of cost, percentage of construction, percent of cost, percent of construction, percent of actual,
        percent of total cost, percent of final, percent of allowable, percent of incurred, percent markup, plus percent
    not_says: de minimis, indirect cost, bond, retainage, match, cost share, withhold, fixed fee
    passes: No fee under this federally funded contract shall be a percentage of cost.
    fails: Under this federally funded contract the City shall pay Engineer its costs plus 12% of those costs.

  - id: drafter-competes
    title: Letting the drafter of a solicitation compete for it
    citation: 2 CFR 200.319(b)
    anchor: must be excluded from competing
    says: bid, compete, submit proposal, eligible
    about: ["draft, develop, prepare, written", "specification, statement of work, invitation, request for proposal, solicitation"]
    not_says: draft, prepare, develop, exclude
    passes: Consultant will draft the specifications for this federally funded purchase and shall not bid on it.
    fails: Consultant will draft the specifications for this federally funded purchase and may bid on it.

  - id: excluded-parties
    title: Dealing with an excluded or debarred party
    citation: 2 CFR 180.305(a)
    anchor: may not enter into a covered transaction with an excluded person
    says: ["enter, award, subaward, subcontract, engage, hire, use, agreement, business, retain", "debar, excluded person, sam exclusion"]
    not_says: verify, certify, notify, terminate, represent
    allows: federal agency, agency exception, grant exception, agency authorize, authorize department
    passes: Subrecipient shall not contract with a debarred firm unless the Federal agency grants an exception.
    fails: Subrecipient may hire a debarred firm that offers the lowest price.

  - id: covered-telecommunications
    title: Spending award funds on covered telecommunications equipment
    citation: 2 CFR 200.216(a)
    anchor: prohibited from obligating or expending
    says: ["buy, use, obtain, expend, install, supply, provide, charge", "covered telecommunications, huawei, zte, hikvision, hytera, dahua"]
    passes: Subrecipient shall not buy covered telecommunications equipment with award funds.
    fails: Subrecipient may buy Hikvision cameras with award funds.

  - id: alcohol
    title: Charging alcohol to the award
    citation: 2 CFR 200.423
    anchor: alcoholic beverages
    says: alcohol
    about: charge, cost, pay, allowable, budget, expend, fund
    allows: own funds
    passes: Subrecipient shall not charge alcohol to the Federal award.
    fails: Subrecipient may charge wine for its gala to the Federal award.

  - id: entertainment
    title: Charging entertainment to the award
    citation: 2 CFR 200.438
    anchor: are unallowable
    says: entertainment, amusement, sporting event, golf, concert ticket, theater ticket
    about: charge, cost, pay, allowable, budget, expend, fund
    allows: programmatic purpose, approve, own funds
    passes: Subrecipient shall not charge entertainment to the Federal award.
    fails: Subrecipient may charge a staff golf outing to the Federal award.

  - id: fines
    title: Charging fines and penalties to the award
    citation: 2 CFR 200.441
    anchor: are unallowable
    says: ["charge, pay, allowable, recover, bill", "fine, fines penalty"]
    about: charge, allowable, federal award, fund
    allows: approve, comply specific, own funds
    passes: Subrecipient shall not charge fines to the Federal award.
    fails: Subrecipient may charge its traffic fines to the Federal award.

  - id: bad-debts
    title: Charging bad debts to the award
    citation: 2 CFR 200.426
    anchor: are unallowable
    says: bad debt, uncollectible
    passes: Subrecipient shall not charge bad debts to the Federal award.
    fails: Subrecipient may charge bad debts to the Federal award.

  - id: lobbying
    title: Spending award funds on lobbying
    citation: 2 CFR 200.450(a)
    anchor: certain influencing activities
    says: ["charge, use, pay, expend, allowable, bill", "lobbying, lobbyist, influence"]
    not_says: disclose, certify, notify
    allows: own funds
    passes: Subrecipient shall not use award funds for lobbying.
    fails: Subrecipient may use award funds to pay a lobbyist.

  - id: gratuities
    title: Taking gifts from contractors
    citation: 2 CFR 200.318(c)(1)
    anchor: solicit nor accept gratuities
    says: ["accept, solicit, receive", "gratuity, gift, favor, kickback"]
    allows: nominal
    passes: Subrecipient's staff shall not accept gifts from contractors.
    fails: Subrecipient's staff may accept gifts from bidders.

  - id: conflicted-staff
    title: Letting someone with a conflict of interest choose the contractor
    citation: 2 CFR 200.318(c)(1)
    anchor: may participate in the selection
    says: ["participate, select, evaluate, award, vote, administer", "conflict of interest, financial interest, family, spouse, relative, ownership interest"]
    not_says: disclose, standard, policy
    passes: No employee of Subrecipient shall participate in an award in which she has a financial interest.
    fails: An employee of Subrecipient may evaluate a bid from a firm that her spouse owns.

  - id: profit
    title: Keeping a profit from the award
    citation: 2 CFR 200.400(g)
    anchor: earn or keep any profit
    says: ["earn, retain, receive, charge", profit]
    about: subrecipient, recipient
    not_says: non profit, organization, contractor
    allows: authorize, fixed amount
    passes: Subrecipient shall not earn a profit on the Federal award.
    fails: Subrecipient may keep a profit on the Federal award.

  - id: encumbrance
    title: Encumbering equipment without approval
    citation: 2 CFR 200.313(a)(2)
    anchor: encumber
    says: ["encumber, pledge, mortgage, lien, collateral", "equipment, property"]
    allows: approve
    passes: Subrecipient shall not encumber equipment without the Federal agency's approval.
    fails: Subrecipient may pledge equipment bought with award funds as collateral.

permitted:
  - id: debarment-certification
    title: A certification that a party is not excluded
    citation: 2 CFR 180.300(b)
    anchor: Collecting a certification from that person
    says: ["certify, represent, warrant, presently, currently", "debar, excluded"]
    passes: Subrecipient certifies that it is not presently debarred.

duties:
  - id: litigation-hold
    title: Keep records until disputes are resolved
    citation: 2 CFR 200.334(a)
    anchor: must be retained until all litigation
    says: ["retain, destroy, extend", "litigation, lawsuit, claim, audit"]
    about: record
    not_says: available, access
    undone_by: destroy
    passes: Subrecipient shall keep award records until any audit or litigation is resolved.
    fails: Subrecipient may destroy award records on schedule even if an audit is pending.

  - id: access-to-records
    title: Give the government access to records
    citation: 2 CFR 200.337(a)
    anchor: right of access to any
    says: access, inspect, available, audit
    about: ["inspector general, comptroller general, federal agency, pass-through entity, federal auditor", record]
    not_says: single audit, retain, destroy
    right: true
    allows: victim
    conditions: business hours, notify, pertinent
    passes: The Comptroller General shall have access to Subrecipient's records of the award.
    fails: The Comptroller General shall have no access to Subrecipient's records.

  - id: mandatory-disclosure
    title: Disclose credible evidence of fraud
    citation: 2 CFR 200.113
    anchor: [must promptly disclose, must disclose]
    says: disclose, notify
    about: fraud, bribery, gratuity, false claims, criminal
    defeated_by: conviction, convicted, indictment, oral
    conditions: credible evidence
    passes: Subrecipient shall promptly disclose in writing credible evidence of fraud on the award.
    fails: Subrecipient need not disclose fraud on the award that it has remedied.

  - id: conflict-disclosure
    title: Disclose conflicts of interest
    citation: 2 CFR 200.112
    anchor: must disclose in writing any potential conflict of interest
    says: ["disclose, notify", conflict of interest]
    defeated_by: oral
    passes: Subrecipient shall disclose in writing any potential conflict of interest.
    fails: Subrecipient need not disclose conflicts of interest.

  - id: federal-license
    title: Leave the government its license to copyrighted work
    citation: 2 CFR 200.315(b)
    anchor: reserves a royalty-free
    says: ["license, reproduce, right", "government, federal agency, federal purposes"]
    about: copyright, work, publish
    right: true
    conditions: federal purposes, government purposes
    passes: The Federal agency shall have a royalty-free license to reproduce any copyrighted work under the subaward.
    fails: The Federal agency shall have no license to any copyrighted work under the subaward.

  - id: ceiling-price
    title: Put a ceiling on a time-and-materials contract
    citation: 2 CFR 200.318(j)(1)
    anchor: ceiling price
    says: ceiling, maximum, limit
    about: time and materials, labor hour
    passes: This federally funded time-and-materials contract shall have a ceiling price.
    fails: This federally funded time-and-materials contract has no ceiling price.

  - id: right-to-terminate
    title: Let the buyer terminate for cause and for convenience
    citation: 2 CFR 200 Appendix II(B)
    anchor: must address termination for cause and for convenience
    says: [terminate, "cause, convenience, reason"]
    not_says: contractor terminate, vendor terminate, pay, entitled
    not_about: subaward
    right: true
    conditions: notify, cure, default
    passes: The County may terminate this federally funded contract for cause or for convenience.
    fails: The County shall not terminate this federally funded contract for convenience.

  - id: screen-for-exclusions
    title: Verify that a lower-tier party is not excluded
    citation: 2 CFR 180.300
    anchor: you must verify
    says: ["verify, screen, search, certify", "sam, exclusion, excluded, debar"]
    not_says: erroneous
    passes: Subrecipient shall verify in SAM that each contractor is not excluded.
    fails: Subrecipient need not check SAM exclusions for its contractors.

  - id: report-exclusion
    title: Tell the tier above of a change in status
    citation: 2 CFR 180.365
    anchor: must provide immediate written notice
    says: notify
    about: [debar, "erroneous, change circumstance, become, principal"]
    defeated_by: oral
    passes: Subrecipient shall give immediate written notice if it learns that it has become debarred.
    fails: Subrecipient need not give notice if a principal becomes debarred.

  - id: negotiated-rate
    title: Accept a negotiated indirect cost rate
    citation: 2 CFR 200.414(d)
    anchor: [must accept all federally negotiated, Pass-through entities are subject to the requirements]
    says: ["accept, honor, recognize, recover, apply, use, pay", "negotiated rate, negotiated indirect cost, nicra"]
    not_says: de minimis
    allows: statute, regulation
    passes: Pass-Through Entity shall accept Subrecipient's federally negotiated indirect cost rate.
    fails: Pass-Through Entity will not honor Subrecipient's federally negotiated indirect cost rate.

  - id: refund-balances
    title: Refund unobligated funds
    citation: 2 CFR 200.344(e)
    anchor: must promptly refund any
    says: ["refund, return, retain", "unobligated, unspent, unexpended, unused fund"]
    not_about: fixed amount
    undone_by: retain
    allows: authorize
    passes: Subrecipient shall promptly refund any unobligated balance.
    fails: Subrecipient may keep any unobligated balance.

  - id: have-the-audit
    title: Have the single audit
    citation: 2 CFR 200.501(a)
    anchor: must have a single or program-specific audit
    says: single audit, program specific audit
    not_says: submit, cost
    allows: for profit, program specific
    passes: Subrecipient shall obtain a single audit when the Uniform Guidance calls for one.
    fails: Subrecipient is exempt from the single audit, however much it spends.

  - id: competition
    title: Buy through full and open competition
    citation: 2 CFR 200.319(a)
    anchor: full and open competition
    says: competition, competitive, competitively
    not_says: noncompetitive, non competitive, draft
    allows: micro-purchase, emergency, exigency, single source, inadequate, federal agency, simplified acquisition threshold
    passes: Subrecipient shall buy under the award through full and open competition.
    fails: Subrecipient need not use competition for purchases under the award.
