# A subaward: 2 CFR 200.332. The citations are today's; on an earlier date each anchor finds the paragraph's old number.
concepts:
  subrecipient: [subrecipient, sub-recipient, subawardee, subgrantee]
  is: [is, are, was, of, no, number, shall/will be, dated]
  uei: [uei, unique entity identifier/id]
  fain: [fain, federal award (identification/id) number/no, federal award id, prime/federal award/grant number/no]
  listing: [assistance listing, aln, cfda, catalog of federal domestic assistance]
  indirect: [indirect (cost), f&a, facilities and administrative, overhead, idc, nicra]
  entity: [inc, llc, ltd, corporation, university, college, institute, center, foundation, association, county, city,
    council,
           services, coalition, alliance, network, partners, society, nonprofit, trust, district, agency, hospital]
  federal agency: [u.s/us department/agency, united states department/agency, department of,
    national institute/science/endowment,
                   federal emergency, environmental protection agency, centers for, administration, nih, nsf, hhs, hud,
                   usda,
                   fema, epa, cdc, nasa, doe, dol, doj, hrsa, samhsa]
  period: [<date> (to/through/until/and) (end/ends/ending) (date/on) <date>, <date> ... <date>]
  sum: [(<is>) (amount) (<is>) <dollars>]
  contact: [phone, telephone, tel, email, e-mail, gov, org, edu, com, street, avenue, suite, box, <code>,
    <number> <number>]
  not given: [<blank>, tbd, to be determined/provided/assigned/confirmed, pending]

terms:
  - id: subaward-identified
    title: Clearly identified as a subaward
    citation: 2 CFR 200.332(b)
    anchor: clearly identified to the subrecipient as a subaward
    when: {fact: instrument, is: subaward}
    elements:
      - name: identifies it as a subaward
        met_by: {gives: subaward/sub-award BUT NOT not subaward}
        about: subgrant/sub-grant/<subrecipient>
    draft: This agreement is a subaward of a federal award, as 2 CFR Part 200 defines that term.
    cases:
      - {expect: met, text: "This agreement is a subaward."}
      - {expect: missing, text: "The Center shall run the program."}

  - id: subrecipient-name
    title: Subrecipient's name
    citation: 2 CFR 200.332(b)(1)(i)
    anchor: must match the name associated with
    when: {fact: instrument, is: subaward}
    elements:
      - name: names the subrecipient
        met_by:
          gives:
            - <subrecipient> (legal) name BUT NOT name ... <not given>
            - <entity> ... <subrecipient>
            - <subrecipient> ... <entity>
        about: <subrecipient>
    cases:
      - {expect: met, text: "Subrecipient name: Larkfield Food Network"}
      - {expect: missing, text: "The funds are for a food program."}

  - id: unique-entity-identifier
    title: Subrecipient's unique entity identifier
    citation: 2 CFR 200.332(b)(1)(ii)
    anchor: subrecipient's unique entity identifier
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the subrecipient's unique entity identifier
        hints: <uei> BUT NOT <uei> ... <not given> BUT NOT later/shall/will/must
        met_by:
          gives:
            - <uei> (<uei>) (<is>) (<is>) <code> BUT NOT pass-through/pte (entity) <uei>
            - <subrecipient> <uei> (<uei>) (<is>) <code>
        about: <uei> ... <code>/<number> BUT NOT pass-through/pte (entity) <uei>
    cases:
      - {expect: met, text: "Subrecipient UEI: K7LMN2PQ4RS8"}
      - {expect: missing, text: "Subrecipient UEI: TBD"}

  - id: award-number
    title: Federal Award Identification Number
    citation: 2 CFR 200.332(b)(1)(iii)
    anchor: federal award identification number
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the Federal Award Identification Number
        hints: <fain> BUT NOT <fain> ... <not given> BUT NOT later/shall/will/must
        met_by:
          gives:
            - <fain> (<fain>) (<is>) (<is>) (<number>) <code>
        about: [<fain> (<fain>) (<is>) (<is>) <number>, award number/no <code>]
    cases:
      - {expect: met, text: "FAIN: 90XY0123"}
      - {expect: missing, text: "FAIN: ________"}

  - id: award-date
    title: Federal award date
    citation: 2 CFR 200.332(b)(1)(iv)
    anchor: federal award date
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the date of the federal award
        hints: award date BUT NOT award date ... <not given> BUT NOT later/shall/will/must
        met_by:
          gives:
            - federal/prime award (issue/notice) date (<is>) <date>
            - date of (federal/prime) award (<is>) <date>
            - federal/prime award ... dated/made/issued/awarded/signed (on) <date>
            - federal award date ... agency <date>
        about: award date (<is>) <date>
    cases:
      - {expect: met, text: "Federal award date: March 3, 2025"}
      - {expect: missing, text: "Federal award date: to be determined"}

  - id: performance-period
    title: Period of performance
    citation: 2 CFR 200.332(b)(1)(v)
    anchor: period of performance start and end date
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the start and end dates of the period of performance
        hints: period of performance BUT NOT period of performance ... <not given> BUT NOT later/shall/will/must
        met_by:
          gives:
            - period of performance ... <period>
            - performance/project period ... <period>
            - term of <contract> ... <period>
        about: [period of performance ... <date>,
          begin/start/commence ... <date> ... end/expire/through ... <date> BUT NOT budget]
    cases:
      - {expect: met, text: "The period of performance is July 1, 2025 to June 30, 2026."}
      - {expect: missing, text: "The period of performance will be agreed later."}

  - id: budget-period
    title: Budget period
    citation: 2 CFR 200.332(b)(1)(vi)
    anchor: budget period start and end date
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the start and end dates of the budget period
        hints: budget period BUT NOT budget period ... <not given> BUT NOT later/shall/will/must
        met_by:
          gives:
            - budget period ... <period>
            - budget period ... same ... period of performance
        about: budget period/year ... <date>
    cases:
      - {expect: met, text: "Budget period: 07/01/2025 - 06/30/2026"}
      - {expect: missing, text: "The budget is attached."}

  - id: amount-obligated
    title: Federal funds obligated by this subaward
    citation: 2 CFR 200.332(b)(1)(vii)
    anchor: [federal funds obligated in the subaward, federal funds obligated by this action]
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the amount of federal funds that this subaward obligates
        hints: obligated by/in action/subaward BUT NOT obligated by/in action/subaward ... <not given>
          BUT NOT later/shall/will/must
        met_by:
          gives:
            - obligated by/in/under/with action/subaward/agreement ... <dollars>
            - action/subaward/agreement obligates ... <dollars>
            - <dollars> ... obligated by/in/under/with action/subaward/agreement
            - amount (funded/obligated) action <sum>
        about: obligate ... <dollars> BUT NOT total
    cases:
      - {expect: met, text: "Federal funds obligated by this action: $80,000"}
      - {expect: missing, text: "Federal funds obligated by this action: TBD"}

  - id: total-obligated
    title: Total federal funds obligated to the subrecipient
    citation: 2 CFR 200.332(b)(1)(viii)
    anchor: total amount of federal funds obligated to the subrecipient
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the total of federal funds obligated to the subrecipient
        hints: total ... obligated BUT NOT total ... obligated ... <not given> BUT NOT later/shall/will/must
        met_by:
          gives:
            - total/cumulative ... obligated ... <dollars>
            - total/cumulative ... obligated ... including ... <dollars>
            - <dollars> ... total ... obligated
    cases:
      - {expect: met, text: "Total federal funds obligated to the Subrecipient: $120,000"}
      - {expect: missing, text: "Federal funds obligated by this action: $80,000"}

  - id: total-committed
    title: Total federal award committed to the subrecipient
    citation: 2 CFR 200.332(b)(1)(ix)
    anchor: federal award committed to the subrecipient
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the total of the federal award committed to the subrecipient
        hints: total ... committed BUT NOT total ... committed ... <not given> BUT NOT later/shall/will/must
        met_by:
          gives:
            - committed/commits/commitment ... <dollars>
            - committed to <subrecipient> ... <dollars>
            - <dollars> ... committed
        about: total (anticipated/estimated) (subaward/award) amount/value ... <dollars> BUT NOT obligated
    cases:
      - {expect: met, text: "Total amount committed to the Subrecipient: $240,000"}
      - {expect: missing, text: "The Subrecipient is committed to the program."}

  - id: project-description
    title: Federal award project description
    citation: 2 CFR 200.332(b)(1)(x)
    anchor: federal award project description
    when: {fact: instrument, is: subaward}
    elements:
      - name: describes the federal award's project
        met_by:
          gives:
            - project/award description BUT NOT description ... <not given>
            - description of (federal) project/award BUT NOT description ... <not given>
            - purpose of (federal) award/project is
        about: [project title, federal award ... supports/funds]
    cases:
      - {expect: met, text: "Project description: meals for older adults in rural counties."}
      - {expect: missing, text: "The Subrecipient shall keep records."}

  - id: agency-and-contact
    title: Federal agency, pass-through entity and awarding official
    citation: 2 CFR 200.332(b)(1)(xi)
    anchor: contact information for awarding official
    when: {fact: instrument, is: subaward}
    elements:
      - name: names the federal agency
        met_by:
          gives:
            - <federal agency> NEAR federal/award/grant/funds/agency
        about: federal (awarding) agency BUT NOT shall/must/may
      - name: names the pass-through entity
        met_by:
          gives:
            - pass-through/passthrough/pte
        about: prime recipient
      - name: gives contact information for the awarding official
        met_by:
          gives:
            - awarding/authorized/grants official/officer AND <contact> BUT NOT official ... <not given>
            - awarding official NEAR <contact> BUT NOT official ... <not given>
        about: contact AND <contact>
    cases:
      - expect: met
        text: "Federal agency: U.S. Department of Agriculture. Pass-through entity: State Food Council. Awarding
          official: Grants Director, phone 555-0100."
      - expect: missing
        text: "Federal agency: U.S. Department of Agriculture. Pass-through entity: State Food Council."

  - id: assistance-listing
    title: Assistance Listings title and number
    citation: 2 CFR 200.332(b)(1)(xii)
    anchor: assistance listings
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the Assistance Listings number
        hints: <listing> BUT NOT <listing> ... <not given> BUT NOT later/shall/will/must
        met_by:
          gives:
            - <listing> ... <number> BUT NOT <listing> ... <not given> BUT NOT <listing> ... cfr
    cases:
      - {expect: met, text: "Assistance Listing: 10.565, Commodity Supplemental Food Program"}
      - {expect: missing, text: "Assistance Listing: TBD"}

  - id: research-and-development
    title: Whether the award is for research and development
    citation: 2 CFR 200.332(b)(1)(xiii)
    anchor: identification of whether the
    when: {fact: instrument, is: subaward}
    elements:
      - name: says whether the award is for research and development
        met_by:
          gives:
            - research and/& development AND yes/no/not/is
            - r&d AND yes/no/not/is
        about: [research and/& development, r&d]
    cases:
      - {expect: met, text: "This award is not for research and development."}
      - {expect: missing, text: "The Subrecipient shall serve meals."}

  - id: award-indirect-rate
    title: Indirect cost rate for the federal award
    citation: 2 CFR 200.332(b)(1)(xiv)
    anchor: indirect cost rate for the federal award
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the indirect cost rate for the federal award
        hints: <indirect> rate BUT NOT <indirect> rate ... <not given> BUT NOT later/shall/will/must
        met_by:
          gives:
            - <indirect> ... <percent>
            - <indirect> rate ... federal award ... <percent>
            - <percent> ... <indirect>
            - <indirect> AND de minimis BUT NOT rate ... <not given> BUT NOT if BUT NOT including
        about: <indirect> AND none/no/waive/negotiated
    cases:
      - {expect: met, text: "Indirect cost rate for the federal award: 12%"}
      - {expect: missing, text: "Indirect cost rate: TBD"}

  - id: award-requirements
    title: The requirements of federal law and of the award
    citation: 2 CFR 200.332(b)(2)
    anchor: terms and conditions of the federal award
    when: {fact: instrument, is: subaward}
    elements:
      - name: passes on the requirements of federal statutes and regulations and the terms of the federal award
        met_by:
          must: <comply>/use/administer AND terms/conditions/requirements ... federal/prime award/grant
          says: terms/conditions ... federal/prime award/grant AND <incorporated>/apply/flow/bind
        about: <comply> AND <uniform guidance>
    draft: >-
      {party} shall comply with the federal statutes and regulations that govern this subaward,
      including 2 CFR Part 200,
      and with the terms and conditions of the federal award.
    cases:
      - {expect: met, text: "Subrecipient shall comply with 2 CFR Part 200 and the terms of the Federal award."}
      - {expect: missing, text: "Subrecipient shall obey the law."}

  - id: additional-requirements
    title: The pass-through entity's own requirements, including reports
    citation: 2 CFR 200.332(b)(3)
    anchor: any additional requirements that the pass-through entity imposes
    when: {fact: instrument, is: subaward}
    elements:
      - name: identifies the financial and performance reports that the subrecipient must make
        met_by:
          must: submit/provide/file/send/deliver/furnish/give
            AND financial/performance/progress/programmatic/expenditure/technical ... reports
          says: financial/performance/progress/programmatic/expenditure ... reports ... due
        about: [reports AND quarterly/monthly/annual/final, additional requirements]
    draft: >-
      {party} shall submit the financial and performance reports, with the certifications of 2 CFR 200.415, that {other}
      needs to meet its own responsibilities under the federal award.
    cases:
      - {expect: met, text: "Subrecipient shall submit financial and progress reports each quarter."}
      - {expect: missing, text: "Subrecipient shall serve meals."}

  - id: indirect-rate
    title: The subrecipient's indirect cost rate
    citation: 2 CFR 200.332(b)(4)
    anchor: [(4) indirect cost rate, indirect cost rate negotiated between the subrecipient and the federal government]
    when: {fact: instrument, is: subaward}
    elements:
      - name: sets the subrecipient's indirect cost rate
        met_by:
          gives:
            - <indirect> AND <percent> AND <subrecipient>/subaward/you
            - <indirect> AND negotiated/approved/minimis AND <subrecipient>/subaward/you BUT NOT rate ... <not given>
        about: <indirect> AND <percent>/minimis/negotiated
    contradicted_by:
      - because: denies the subrecipient its negotiated or de minimis rate
        gives:
          - not (be) recognize/accept/honor/apply/pay/allow ... negotiated/approved/minimis AND <indirect>
            BUT NOT excess/above/exceed/if
          - <indirect> AND regardless/notwithstanding/even/despite/instead ... negotiated/approved
          - <indirect> (costs) (are/will/shall) not (be) allowed/allowable/reimbursed/paid
            BUT NOT excess/above/exceed BUT NOT statute
          - no <indirect> (costs) (are/will/shall/may) (be) allowed/allowable/reimbursed/paid/charged
            BUT NOT statute BUT NOT elect
    draft: >-
      The indirect cost rate for this subaward is the approved rate that {party} has negotiated with the Federal
      Government
      or, if it has none, the de minimis rate of 2 CFR 200.414(f).
    cases:
      - {expect: met, text: "The Subrecipient's negotiated indirect cost rate of 22% applies."}
      - {expect: contradicted, text: "Indirect costs are capped at 5%, regardless of any negotiated rate."}

  - id: records-access
    title: Access to records for the pass-through entity and auditors
    citation: 2 CFR 200.332(b)(5)
    anchor: permit the pass-through entity and auditors
    when: {fact: instrument, is: subaward}
    elements:
      - name: gives the pass-through entity and auditors access to records and financial statements
        met_by:
          - must: <provide> AND records/books AND auditor/audit AND access/available/inspect/examine/open/review
          - by: buyer or pass-through entity
            says: auditor ... may/have/has/right ... access/inspect/examine/review AND records/books
        duty: access/inspect AND records/books
        about: access/inspect/examine AND records/books
    harmless: [privilege/privileged, personally identifiable, victims]
    draft: >-
      {party} shall permit {other} and auditors to have access to its records and financial statements.
    cases:
      - expect: met
        text: "Subrecipient shall give the County and its auditors access to its records and financial statements."
      - {expect: missing, text: "Subrecipient shall keep its records for three years."}
      - {expect: contradicted, text: "Subrecipient is not required to give auditors access to its records."}

  - id: closeout
    title: Closeout
    citation: 2 CFR 200.332(b)(6)
    anchor: closeout of the subaward
    when: {fact: instrument, is: subaward}
    elements:
      - name: sets terms for closing out the subaward
        met_by:
          must:
            - submit/liquidate/refund/return/complete/<comply>/<provide> NEAR closeout/close-out/200.344
            - submit/liquidate/<provide> AND final ... report/invoice
              AND after/following/of ... end/expiration/termination/completion
            - close ... out
        duty: closeout/close-out
        about: [closeout/close-out, final ... report/invoice]
    draft: >-
      To close out this subaward, {party} shall submit its final reports, liquidate its obligations and refund any
      unobligated funds within the periods that 2 CFR 200.344 sets.
    cases:
      - {expect: met, text: "At closeout, Subrecipient shall submit its final reports and refund unspent funds."}
      - {expect: missing, text: "Subrecipient shall serve meals."}
