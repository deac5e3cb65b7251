# What 2 CFR 200.332 asks of a subaward. The citations are today's; on an earlier date each anchor finds the old number.
required:
  - id: subaward-identified
    title: Clearly identified as a subaward
    citation: 2 CFR 200.332(b)
    anchor: clearly identified to the subrecipient as a subaward
    ask: Is the agreement clearly identified as a subaward?
    only_if: {fact: instrument, is: subaward}
    about: a subaward by name
    says: is a subaward
    may_add: the rest of a form
    draft: This agreement is a subaward of a federal award.

  - id: subrecipient-name
    title: Subrecipient's name
    citation: 2 CFR 200.332(b)(1)(i)
    anchor: must match the name associated with
    ask: Is the subrecipient named?
    only_if: {fact: instrument, is: subaward}
    about: the subrecipient by name
    if_absent: pause
    gives: the subrecipient's name
    value: a name
    may_add: the rest of a form
    or: {says: names the subrecipient}

  - id: unique-entity-identifier
    title: Subrecipient's unique entity identifier
    citation: 2 CFR 200.332(b)(1)(ii)
    anchor: subrecipient's unique entity identifier
    ask: Is the subrecipient's unique entity identifier given?
    only_if: {fact: instrument, is: subaward}
    about: a UEI in any words
    gives: unique entity identifier
    value: a UEI
    may_add: the rest of a form

  - id: award-number
    title: Federal Award Identification Number
    citation: 2 CFR 200.332(b)(1)(iii)
    anchor: federal award identification number
    ask: Is the Federal Award Identification Number given?
    only_if: {fact: instrument, is: subaward}
    about: an award number in any words
    gives: award number
    value: an identifier
    may_add: the rest of a form

  - id: award-date
    title: Federal award date
    citation: 2 CFR 200.332(b)(1)(iv)
    anchor: federal award date
    ask: Is the date of the federal award given?
    only_if: {fact: instrument, is: subaward}
    about: an award date in any words
    gives: federal award date
    value: a date
    may_add: the rest of a form

  - id: performance-period
    title: Period of performance
    citation: 2 CFR 200.332(b)(1)(v)
    anchor: period of performance start and end date
    ask: Are the start and end dates of the period of performance given?
    only_if: {fact: instrument, is: subaward}
    about: a period of performance in any words
    gives: period of performance
    value: two dates
    may_add: the rest of a form

  - id: budget-period
    title: Budget period
    citation: 2 CFR 200.332(b)(1)(vi)
    anchor: budget period start and end date
    ask: Are the start and end dates of the budget period given?
    only_if: {fact: instrument, is: subaward}
    about: a budget period in any words
    gives: budget period
    value: two dates
    may_add: the rest of a form

  - id: amount-obligated
    title: Federal funds obligated by this subaward
    citation: 2 CFR 200.332(b)(1)(vii)
    anchor: [federal funds obligated in the subaward, federal funds obligated by this action]
    ask: Is the amount of federal funds that this subaward obligates given?
    only_if: {fact: instrument, is: subaward}
    about: an obligation in any words
    gives: funds obligated now
    value: a sum
    may_add: the rest of a form

  - id: total-obligated
    title: Total federal funds obligated to the subrecipient
    citation: 2 CFR 200.332(b)(1)(viii)
    anchor: total amount of federal funds obligated to the subrecipient
    ask: Is the total of federal funds obligated to the subrecipient given?
    only_if: {fact: instrument, is: subaward}
    about: a total obligation in any words
    gives: funds obligated in all
    value: a sum
    may_add: the rest of a form

  - id: total-committed
    title: Total federal award committed to the subrecipient
    citation: 2 CFR 200.332(b)(1)(ix)
    anchor: federal award committed to the subrecipient
    ask: Is the total of the federal award committed to the subrecipient given?
    only_if: {fact: instrument, is: subaward}
    about: a commitment in any words
    gives: funds committed
    value: a sum
    may_add: the rest of a form

  - id: project-description
    title: Federal award project description
    citation: 2 CFR 200.332(b)(1)(x)
    anchor: federal award project description
    ask: Is the federal award's project described?
    only_if: {fact: instrument, is: subaward}
    about: a project in any words
    if_absent: pause
    gives: project description
    value: a description
    may_add: the rest of a form

  - id: agency-and-contact
    title: Federal agency, pass-through entity and awarding official
    citation: 2 CFR 200.332(b)(1)(xi)
    anchor: contact information for awarding official
    ask: Is the federal agency named?
    only_if: {fact: instrument, is: subaward}
    about: an agency in any words
    if_absent: pause
    gives: federal agency
    value: an agency by name
    may_add: the rest of a form
    also:
      - {ask: Is the pass-through entity named?, about: the pass-through entity by name, gives: the pass-through entity's name, value: a name, may_add: the rest of a form, or: {says: names the pass-through entity}}
      - {ask: Is contact information given for the awarding official?, about: an official in any words, gives: awarding official, value: contact details, may_add: the rest of a form}

  - id: assistance-listing
    title: Assistance Listings title and number
    citation: 2 CFR 200.332(b)(1)(xii)
    anchor: assistance listings
    ask: Are the Assistance Listings number and title given?
    only_if: {fact: instrument, is: subaward}
    about: a listing in any words
    gives: assistance listing
    value: a listing number and title
    may_add: the rest of a form

  - id: research-and-development
    title: Whether the award is for research and development
    citation: 2 CFR 200.332(b)(1)(xiii)
    anchor: identification of whether the
    ask: Does it say whether the award is for research and development?
    only_if: {fact: instrument, is: subaward}
    about: research in any words
    says: says whether it is research
    may_add: the rest of a form

  - id: award-indirect-rate
    title: Indirect cost rate for the federal award
    citation: 2 CFR 200.332(b)(1)(xiv)
    anchor: indirect cost rate for the federal award
    ask: Is the indirect cost rate for the federal award given?
    only_if: {fact: instrument, is: subaward}
    about: indirect costs in any words
    gives: the award's indirect cost rate
    value: a rate
    may_add: the rest of a form

  - id: award-requirements
    title: The requirements of federal law and of the award
    citation: 2 CFR 200.332(b)(2)
    anchor: terms and conditions of the federal award
    ask: Must the subrecipient comply with federal statutes and regulations and with the terms of the federal award?
    only_if: {fact: instrument, is: subaward}
    about: federal requirements in any words
    who: contractor or subrecipient
    must: comply with
    what: the federal requirements
    may_add: [in this work, which are attached]
    draft: "{party} shall comply with the federal statutes and regulations that govern this subaward, including 2 CFR Part 200, and with the terms and conditions of the federal award."

  - id: additional-requirements
    title: The pass-through entity's own requirements, including reports
    citation: 2 CFR 200.332(b)(3)
    anchor: any additional requirements that the pass-through entity imposes
    ask: Are the financial and performance reports that the subrecipient must make identified?
    only_if: {fact: instrument, is: subaward}
    about: reports in any words
    if_absent: pause
    who: contractor or subrecipient
    must: submit
    what: periodic reports
    may_add: [more reports]
    draft: "{party} shall submit quarterly financial reports and annual performance reports to {other}."

  - id: indirect-rate
    title: The subrecipient's indirect cost rate
    citation: 2 CFR 200.332(b)(4)
    anchor: ["(4) indirect cost rate", indirect cost rate negotiated between the subrecipient and the federal government]
    ask: Does it set the subrecipient's indirect cost rate, as negotiated or de minimis?
    only_if: {fact: instrument, is: subaward}
    about: indirect costs in any words
    says: sets the subrecipient's rate
    or: {says: a de minimis rate, regarding: a subrecipient by name}
    draft: "Indirect costs are paid at the rate that {party} has negotiated with the Federal Government or, if it has none, at the de minimis rate."

  - id: records-access
    title: Access to records for the pass-through entity and auditors
    citation: 2 CFR 200.332(b)(5)
    anchor: permit the pass-through entity and auditors
    ask: Must the subrecipient let the pass-through entity and auditors see its records and financial statements?
    only_if: {fact: instrument, is: subaward}
    about: [access in any words, records in any words]
    who: contractor or subrecipient
    must: open
    what: [its records, the other party and auditors]
    may_add: [to see its records, at any fit time]
    or: {says: the other party and auditors have access, what: its records}
    draft: "{party} shall permit {other} and auditors to have access to its records and financial statements."

  - id: closeout
    title: Closeout
    citation: 2 CFR 200.332(b)(6)
    anchor: closeout of the subaward
    ask: Does it set terms for closing out the subaward?
    only_if: {fact: instrument, is: subaward}
    about: closeout in any words
    who: contractor or subrecipient
    must: submit
    what: final reports
    may_add: [to close out]
    or: {must: close out}
    draft: "To close out this subaward, {party} shall submit its final reports, liquidate all financial obligations and refund any unobligated funds in accordance with 2 CFR 200.344."
