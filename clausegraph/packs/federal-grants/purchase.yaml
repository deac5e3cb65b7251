# What 2 CFR 200 Appendix II asks of a purchase under a federal award.
required:
  - id: remedies
    title: Remedies for the contractor's breach
    citation: 2 CFR 200 Appendix II(A)
    anchor: administrative, contractual, or legal remedies
    ask: Does the buyer have remedies if the contractor violates or breaches the contract?
    only_if: [{fact: instrument, is: contract}, {fact: value, over: {citation: 48 CFR 2.101, anchor: simplified acquisition threshold means}}]
    about: remedies in any words
    who: buyer or pass-through entity
    may: pursue remedies
    says: has remedies
    when: if the contractor is in breach
    regarding: a remedy
    may_add: [at its expense]
    draft: "If {party} violates or breaches this contract, {other} may withhold payment, recover its damages and pursue any other administrative, contractual or legal remedy."

  - id: termination
    title: Termination for cause and for convenience
    citation: 2 CFR 200 Appendix II(B)
    anchor: termination for cause and for convenience
    ask: May the buyer terminate the contract for cause?
    only_if: [{fact: instrument, is: contract}, {fact: value, over: {anchor: all contracts in excess of}}]
    about: [terminating in any words, cause in any words]
    who: buyer or pass-through entity
    may: terminate
    when: if the contractor is in breach
    may_add: [how it may be ended, for cause or convenience]
    also:
      - ask: May the buyer terminate the contract for its convenience?
        about: [terminating in any words, convenience in any words]
        may: terminate
        when: for convenience
        may_add: [how it may be ended, for cause or convenience]
      - ask: Does it say how a termination is made?
        about: [terminating in any words, notice in any words]
        may: terminate
        when: on notice
        may_add: [how it may be ended, for cause or convenience]
        or: [{may: terminate, when: [on notice, if the contractor is in breach]}, {may: terminate, when: [on notice, for convenience]}]
        if_absent: pause
      - ask: Does it give the basis for settlement on termination?
        about: settlement in any words
        must: pay for
        says: receives payment
        what: work done
        regarding: ending in any words
        may_add: [how it is settled]
    draft: "{other} may terminate this contract by written notice, for cause if {party} breaches it, or for convenience. On termination {other} shall pay for work accepted up to that date, less any damages that a breach has caused."
    fails: The City may not terminate this contract for convenience.

  - id: equal-opportunity
    title: The equal opportunity clause for federally assisted construction
    citation: 2 CFR 200 Appendix II(C)
    anchor: must include the equal opportunity clause
    ask: Is the equal opportunity clause included?
    only_if: [{fact: instrument, is: contract}, {fact: construction, is: yes}]
    about: equal opportunity in any words
    who: contractor or subrecipient
    must: comply with
    what: the equal opportunity clause
    may_add: [the clause as cited, while it is in force]
    or: {says: the equal opportunity clause is incorporated, what: the equal opportunity clause}

  - id: davis-bacon
    title: Davis-Bacon wages and the Copeland Act
    citation: 2 CFR 200 Appendix II(D)
    anchor: compliance with the Davis-Bacon Act
    ask: Must the contractor comply with the Davis-Bacon Act?
    only_if: [{fact: instrument, is: contract}, {fact: construction, is: yes}, {fact: value, over: {anchor: prime construction contracts in excess of}}, {fact: davis_bacon, is: yes}]
    about: prevailing wages in any words
    who: contractor or subrecipient
    must: comply with
    what: the Davis-Bacon Act
    may_add: [laws and orders, in this work]
    or: [{must: pay wages, when: [the Davis-Bacon Act, at prevailing rates], may_add: [wages or workers, <weekly>]}, {says: the Davis-Bacon Act applies}]
    also:
      ask: Must the contractor comply with the Copeland Anti-Kickback Act?
      about: kickbacks in any words
      must: comply with
      what: the Copeland Act
      may_add: [laws and orders, in this work]
      or: {must_not: induce a kickback, when: the Copeland Act}
    draft: "{party} shall comply with the Davis-Bacon Act and 29 CFR Part 5, and with the Copeland Anti-Kickback Act and 29 CFR Part 3."

  - id: work-hours
    title: Contract Work Hours and Safety Standards Act
    citation: 2 CFR 200 Appendix II(E)
    anchor: involve the employment of mechanics or laborers
    ask: Must the contractor comply with the Contract Work Hours and Safety Standards Act?
    only_if: [{fact: instrument, is: contract}, {fact: value, over: {anchor: in excess of}}, {fact: laborers, is: yes}]
    about: work hours in any words
    who: contractor or subrecipient
    must: comply with
    what: the Work Hours Act
    excepting: what the acts exempt
    may_add: [laws and orders, in this work]
    or: {must: pay workers, when: [the Work Hours Act, a multiple of the basic rate], may_add: [workers, for overtime]}
    draft: "{party} shall comply with the Contract Work Hours and Safety Standards Act (40 U.S.C. 3702 and 3704), as supplemented by 29 CFR Part 5."

  - id: inventions
    title: Rights to inventions
    citation: 2 CFR 200 Appendix II(F)
    anchor: experimental, developmental, or research work
    ask: Does 37 CFR Part 401 govern inventions?
    only_if: [{fact: instrument, is: contract}, {fact: research, is: yes}]
    about: inventions in any words
    must: comply with
    what: the rules on inventions
    may_add: [laws and orders, if there is research]
    or: {says: inventions are governed by those rules}
    draft: "{party} shall comply with 37 CFR Part 401."

  - id: clean-air-and-water
    title: Clean Air Act and Federal Water Pollution Control Act
    citation: 2 CFR 200 Appendix II(G)
    anchor: issued pursuant to the Clean Air Act
    ask: Must the contractor comply with all standards, orders and regulations under the Clean Air Act?
    only_if: [{fact: instrument, is: contract}, {fact: value, over: {anchor: of amounts in excess of}}]
    about: clean air in any words
    who: contractor or subrecipient
    must: comply with
    what: the Clean Air Act
    may_add: [laws and orders, in this work]
    also:
      - ask: Must the contractor comply with those under the Federal Water Pollution Control Act?
        about: clean water in any words
        must: comply with
        what: the Water Pollution Control Act
        may_add: [laws and orders, in this work]
      - ask: Are violations reported to the federal agency and the EPA?
        must: report
        what: violations
        may_add: [to those who enforce]
        if_absent: note
    draft: "{party} shall comply with all applicable standards, orders and regulations issued under the Clean Air Act and the Federal Water Pollution Control Act, and shall report violations to the federal awarding agency and the regional office of the Environmental Protection Agency."

  - id: debarment
    title: Debarment and suspension
    citation: 2 CFR 200 Appendix II(H)
    anchor: must not be made to parties listed
    ask: Does the contractor confirm that it is not debarred, suspended or excluded?
    only_if: [{fact: instrument, is: contract}, {fact: value, over: {citation: 2 CFR 180.220(b)(1), anchor: contract amount is expected to}}]
    about: debarment in any words
    who: contractor or subrecipient
    says: certifies that it is not excluded
    may_add: [it was checked]
    or: {must: comply with, what: the debarment rules, may_add: laws and orders}
    draft: "{party} certifies that neither it nor any of its principals is debarred, suspended or excluded, and shall comply with 2 CFR Part 180."

  - id: lobbying
    title: Byrd Anti-Lobbying Amendment
    citation: 2 CFR 200 Appendix II(I)
    anchor: must file the required certification
    ask: Must the contractor certify that no federal funds are used for lobbying?
    only_if: [{fact: instrument, is: contract}, {fact: value, over: {anchor: bid for an award}}]
    about: lobbying in any words
    who: contractor or subrecipient
    must: file
    what: lobbying certification
    may_add: [from each tier]
    or: [{says: has filed the lobbying certification}, {must: comply with, what: the Byrd Amendment, may_add: laws and orders}]
    draft: "{party} shall file the certification required by 31 U.S.C. 1352, and shall disclose any lobbying with non-federal funds."

  - id: recovered-materials
    title: Procurement of recovered materials
    citation: 2 CFR 200 Appendix II(J)
    anchor: ["200.323"]
    ask: Must the contractor comply with section 6002 of the Solid Waste Disposal Act, on recovered materials?
    only_if: [{fact: instrument, is: contract}, {fact: state_or_local, is: yes}]
    about: recovered materials in any words
    who: contractor or subrecipient
    must: comply with
    what: the Solid Waste Disposal Act
    may_add: [laws and orders, for designated items]
    or: {must: buy recovered materials}
    draft: "{party} shall comply with section 6002 of the Solid Waste Disposal Act and 2 CFR 200.323."

  - id: telecommunications
    title: Prohibited telecommunications and video surveillance equipment
    citation: 2 CFR 200 Appendix II(K)
    anchor: ["200.216"]
    ask: Are covered telecommunications equipment and services forbidden?
    only_if: {fact: instrument, is: contract}
    about: telecommunications in any words
    who: contractor or subrecipient
    must_not: obtain or supply
    what: covered telecommunications
    may_add: [and what uses them]
    or: [{must: supply none}, {must: comply with, what: the telecommunications ban, may_add: laws and orders}]
    draft: "{party} shall not provide or use, under this contract, covered telecommunications equipment or services as described in 2 CFR 200.216."
    fails: Contractor may use covered telecommunications equipment.

  - id: domestic-preference
    title: Domestic preferences
    citation: 2 CFR 200 Appendix II(L)
    anchor: ["200.322"]
    ask: Is a preference given to goods, products and materials produced in the United States?
    only_if: {fact: instrument, is: contract}
    about: domestic goods in any words
    who: contractor or subrecipient
    must: prefer domestic goods
    says: should prefer domestic goods
    what: made in the United States
    may_add: [as far as it can, in this work]
    or: {must: comply with, what: the domestic preference, may_add: laws and orders}
    draft: "To the greatest extent practicable and consistent with law, {party} shall prefer goods, products and materials produced in the United States, and shall include this requirement in its subcontracts and purchase orders."
