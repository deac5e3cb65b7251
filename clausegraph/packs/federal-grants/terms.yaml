# A purchase under a federal award: 2 CFR 200 Appendix II. A subaward's terms are in subaward.yaml.
concepts:
  remedy: [remedy, damages, sanction, penalty, withhold, set off, offset, recover, reprocure, re-perform,
    re-performance,
           specific performance, excess cost, suspend payment, charge ... cost, liable]
  convenience: [convenience, without cause, any reason, no reason, with or without cause, best interest,
    in (<other party>) interest, no longer need/require, at will, any time]
  settlement: [pay, paid, payment, compensate, compensation, settlement, settle, reimburse, liable ... services/work]
  debarred: [debar, debarment, sam exclusions, excluded parties, exclusions ... system for award management/sam,
             system for award management ... exclusions, excluded/ineligible/disqualified/barred ... federal,
             12549, 2 cfr (part/pt) 180]
  lobbying: [lobbying, lobby, byrd, 1352, influence ... officer/employee/congress/official]
  clean air: [clean air, 7401]
  clean water: [water pollution control, clean water, 1251, clean air and water]
  recovered: [recovered materials/content, recycled materials/content/products, 6002, 200.323, 40 cfr (part) 247,
              solid waste disposal act]
  telecom: [covered telecommunications/telecom, 889, 200.216, huawei, zte, hytera, hikvision, dahua,
            telecommunications and/or video surveillance]
  domestic: [produced/made/manufactured/mined/grown in united states, produced/made/manufactured in u.s/america,
             domestic (goods/products/materials/preference), american-made, buy american, u.s.-made]
  local: [state, city, county, local, municipal, municipality, own]
  work hours act: [contract work hours, cwhssa, "3702", "3701"]
  bayh-dole: [37 cfr (part) 401/401.14/401.2, bayh-dole]
  named statute: [<clean air>, <clean water>, davis-bacon, <work hours act>, copeland, <telecom>, hipaa, false claims]
  obtain: [choose, select, procure, obtain, provide, supply, use, purchase, buy, deliver, furnish, spend, expend,
    obligate, install,
    acquire, sell]

terms:
  - id: remedies
    title: Remedies for the contractor's breach
    citation: 2 CFR 200 Appendix II(A)
    anchor: administrative, contractual, or legal remedies
    undone_like: -remedies
    binds: buyer or pass-through entity
    when:
      - {fact: instrument, is: contract}
      - {fact: value, over: {citation: 48 CFR 2.101, anchor: simplified acquisition threshold means}}
    subject:
      - liability/penalty/sanction/damages AND <default> AND no liability/penalty/sanction/damages
    elements:
      - name: gives the buyer remedies for the contractor's breach
        like: +remedies
        met_by:
          - may:
              - <remedy> AND <default> BUT NOT <other party> ... pay ... damages BUT NOT shall pay
                BUT NOT <lobbying> BUT NOT <debarred> BUT NOT wages BUT NOT indemnify BUT NOT <named statute>
              - pursue/exercise/seek/invoke ... remedy NEAR <default>
            says:
              - remedy ... available/cumulative/include AND <default>
              - <default> ... result/subject/entitle ... <remedy> BUT NOT <lobbying> BUT NOT wages
                BUT NOT <named statute>
          - by: contractor or subrecipient
            must: liable/pay/reimburse ... damages/costs AND <default> BUT NOT wages BUT NOT indemnify
              BUT NOT <named statute>
        duty: [remedy/damages AND <default>]
        hints:
          - <remedy> AND <default> BUT NOT <named statute> BUT NOT <lobbying> BUT NOT indemnify BUT NOT <end>
          - every/all/any (other) remedy/remedies BUT NOT <debarred> BUT NOT <lobbying> BUT NOT waive/waiver
        about: [remedy/sanctions AND <default>/law BUT NOT <lobbying> BUT NOT <debarred> BUT NOT wages]
    contradicted_by:
      - because: leaves the buyer without a remedy for breach
        says: no remedy/remedies/recourse AND <default>
    harmless: [consequential/indirect/incidental/punitive, force majeure, beyond ... control, failure/delay ... waiver,
      not ... waiver]
    draft: >-
      If {party} violates or breaches this contract, {other} may withhold payment,
      recover its damages and pursue any other
      administrative, contractual or legal remedy.
    cases:
      - {expect: met, text: "If Contractor defaults, the County may withhold payment and recover damages."}
      - {expect: missing, text: "If the County breaches this contract, Contractor may recover damages."}
      - {expect: not_applicable, text: "Contractor shall deliver the goods.", facts: {value: "1000"}}

  - id: termination
    title: Termination for cause and for convenience
    citation: 2 CFR 200 Appendix II(B)
    anchor: termination for cause and for convenience
    undone_like: -terminate
    binds: buyer or pass-through entity
    when:
      - {fact: instrument, is: contract}
      - {fact: value, over: {anchor: all contracts in excess of}}
    subject:
      - <end> AND convenience BUT NOT <settlement>
      - non-cancellable/non-cancelable/non-terminable/irrevocable AND <contract> BUT NOT license/letter
    elements:
      - name: lets the buyer terminate for cause
        like: +end-cause
        confirmed_by: <end>/do so
        met_by:
          may: [<end> AND <default> BUT NOT <lobbying> BUT NOT <debarred> BUT NOT certification, <end>
            AND with or without cause, <end> ... cause or/and ... convenience]
          says: grounds/cause/basis for (immediate) termination AND <default> BUT NOT <debarred> BUT NOT certification
        about: [<end> AND <default> BUT NOT <debarred> BUT NOT certification BUT NOT <lobbying>]
      - name: lets the buyer terminate for convenience
        like: +end-convenience
        confirmed_by: <end>/do so
        needs: <convenience>/choose/wish/discretion/option/decide/elect/whenever/without/not/no/interest/also/otherwise
        met_by:
          may: <end> AND <convenience> BUT NOT any time ... <default>/if BUT NOT mutual
        duty: <end> AND convenience/without cause
        about: [<end> AND convenience]
        hints:
          - <end> AND may AND notice BUT NOT <default> BUT NOT funds/funding/appropriation
          - <end> AND choose/wish/discretion/option/decide/elect BUT NOT renew
      - name: says how a termination is made
        like: +end-manner
        if_absent: pause
        met_by:
          says: notice/notify/writing/written NEAR <end>
      - name: gives the basis for settlement on termination
        like: +settlement
        met_by:
          - says: <settlement> AND work/services/goods/costs/performed/delivered/accepted/completed/earned NEAR <end>
          - says: <settlement> AND termination
          - by: contractor or subrecipient
            says: entitled/receive/submit ... <settlement> NEAR <end>
        about: [<settlement> AND work/services/costs NEAR <end> BUT NOT employment]
    harmless: [cure ... within BUT NOT even/regardless/whether, lost/anticipated/unearned profits, not (yet) performed,
      after ... termination]
    draft: >-
      {other} may terminate this contract by written notice, for cause if {party} breaches it, or for convenience. On
      termination {other} shall pay for work accepted up to that date, less any damages that a breach has caused.
    cases:
      - expect: met
        text: The City may terminate for default or for convenience by notice. On termination it shall pay for work
          performed.
      - {expect: missing, text: "The City may terminate for default by notice, and shall then pay for work performed."}
      - {expect: contradicted, text: "The City may not terminate this contract for convenience."}

  - id: equal-opportunity
    title: The equal opportunity clause for federally assisted construction
    citation: 2 CFR 200 Appendix II(C)
    anchor: must include the equal opportunity clause
    when:
      - {fact: instrument, is: contract}
      - {fact: construction, is: yes}
    elements:
      - name: includes the equal opportunity clause
        met_by:
          must: <comply> ... 60-1.4/11246
          says: [60-1.4 AND <incorporated>/apply, equal (employment) opportunity clause AND <incorporated>]
        about: [equal (employment) opportunity, discriminate ... employee/applicant]
    cases:
      - {expect: met, text: "The equal opportunity clause at 41 CFR 60-1.4(b) is incorporated by reference."}
      - {expect: not_applicable, text: "Contractor shall audit the accounts.", facts: {construction: no}}

  - id: davis-bacon
    title: Davis-Bacon wages and the Copeland Act
    citation: 2 CFR 200 Appendix II(D)
    anchor: compliance with the Davis-Bacon Act
    when:
      - {fact: instrument, is: contract}
      - {fact: construction, is: yes}
      - {fact: value, over: {anchor: prime construction contracts in excess of}}
      - {fact: davis_bacon, is: yes}
    elements:
      - name: requires compliance with the Davis-Bacon Act
        met_by:
          must: [<comply> AND davis-bacon/3141, pay AND prevailing wage/rate]
          says: davis-bacon AND <incorporated>/apply
        duty: [davis-bacon, prevailing wage]
        about: [davis-bacon, prevailing wage]
      - name: requires compliance with the Copeland Anti-Kickback Act
        met_by:
          must: <comply> AND copeland/3145/874
          must_not: induce AND give up AND compensation/wages/pay
          says: copeland AND <incorporated>/apply
        duty: copeland
        about: [copeland, kickback]
    draft: >-
      {party} shall comply with the Davis-Bacon Act and 29 CFR Part 5,
      paying laborers and mechanics at least weekly and at
      no less than the prevailing wages in the wage determination, and shall comply with the Copeland Anti-Kickback Act
      and 29 CFR Part 3.
    cases:
      - {expect: met, text: "Contractor shall comply with the Davis-Bacon Act and the Copeland Act."}
      - {expect: missing, text: "Contractor shall comply with the Davis-Bacon Act."}
      - {expect: not_applicable, text: "Contractor shall pave the road.", facts: {davis_bacon: no}}

  - id: work-hours
    title: Contract Work Hours and Safety Standards Act
    citation: 2 CFR 200 Appendix II(E)
    anchor: involve the employment of mechanics or laborers
    when:
      - {fact: instrument, is: contract}
      - {fact: value, over: {anchor: in excess of}}
      - {fact: laborers, is: yes}
    elements:
      - name: requires compliance with the Contract Work Hours and Safety Standards Act
        met_by:
          must: [<comply> AND <work hours act>, pay/compensate AND laborer/mechanic AND 40/forty ... hours]
          must_not: require/permit AND laborer/mechanic AND 40/forty ... hours AND unless
          says: <work hours act> AND <incorporated>/apply
        duty: <work hours act>
        about: [<work hours act>, overtime AND laborer/mechanic]
    draft: >-
      {party} shall comply with 40 U.S.C. 3702 and 3704 of the Contract Work Hours and Safety Standards Act, as
      supplemented by 29 CFR Part 5.
    cases:
      - {expect: met, text: "Contractor shall comply with the Contract Work Hours and Safety Standards Act."}
      - {expect: missing, text: "Contractor shall keep the site safe."}

  - id: inventions
    title: Rights to inventions
    citation: 2 CFR 200 Appendix II(F)
    anchor: experimental, developmental, or research work
    when:
      - {fact: instrument, is: contract}
      - {fact: research, is: yes}
    elements:
      - name: applies 37 CFR Part 401 to inventions
        met_by:
          says: <bayh-dole> AND <comply>/<incorporated>/govern/apply
        duty: <bayh-dole>
        about: [<bayh-dole>, inventions AND federal/government]
    draft: >-
      {party} shall comply with 37 CFR Part 401, and with the awarding agency's implementing regulations, for every
      invention made under this contract.
    cases:
      - {expect: met, text: "Rights to inventions are governed by 37 CFR Part 401."}
      - {expect: missing, text: "Contractor owns its inventions."}

  - id: clean-air-and-water
    title: Clean Air Act and Federal Water Pollution Control Act
    citation: 2 CFR 200 Appendix II(G)
    anchor: issued pursuant to the Clean Air Act
    undone_like: -clean
    when:
      - {fact: instrument, is: contract}
      - {fact: value, over: {anchor: of amounts in excess of}}
    subject:
      - <clean air>/<clean water>
      - air/water (pollution) violation/law
      - environmental clause/provision/paragraph/section/requirements/obligations
    elements:
      - name: requires compliance with the Clean Air Act
        like: +clean-air
        never: <local> (clean) air BUT NOT 7401 BUT NOT federal
        needs: <clean air>/air
        met_by: {must: <comply> AND <clean air>, must_not: violate AND <clean air>, says: <clean air>
          AND <incorporated>}
        duty: <clean air>
        about: <clean air>
      - name: requires compliance with the Federal Water Pollution Control Act
        like: +clean-water
        never: <local> (clean) water BUT NOT 1251 BUT NOT federal
        needs: <clean water>/water
        met_by: {must: <comply> AND <clean water>, must_not: violate AND <clean water>, says: <clean water>
          AND <incorporated>}
        duty: <clean water>
        about: <clean water>
      - name: says that violations are reported to the federal agency and the EPA
        if_absent: note
        met_by: {says: <report> AND violation NEAR epa/environmental}
    contradicted_by:
      - because: forbids the report of violations
        must_not: <report> AND environmental/air/water/pollution ... violation BUT NOT fail/delay/retaliate/prevent
    draft: >-
      {party} shall comply with all applicable standards, orders and regulations issued under the Clean Air Act and the
      Federal Water Pollution Control Act, and shall report violations to the federal awarding agency and the regional
      office of the Environmental Protection Agency.
    cases:
      - {expect: met, text: "Contractor shall obey the Clean Air Act and the Clean Water Act."}
      - {expect: missing, text: "Contractor shall comply with all environmental laws."}
      - {expect: missing, text: "Contractor shall comply with the Clean Air Act."}

  - id: debarment
    title: Debarment and suspension
    citation: 2 CFR 200 Appendix II(H)
    anchor: must not be made to parties listed
    undone_like: -debarment
    when:
      - {fact: instrument, is: contract}
      - {fact: value, over: {citation: 2 CFR 180.220(b)(1), anchor: contract amount is expected to}}
    subject:
      - <debarred>/excluded/exclusions AND <party>/subcontractor/supplier
        AND even/regardless/notwithstanding/despite/anyway/nevertheless
    elements:
      - name: confirms that the contractor is not debarred, suspended or excluded
        like: +debarment
        never:
          - <local> BUT NOT federal/sam/180/12549/system/united/government
          - debarred from bidding AND <local> BUT NOT by/on/from ... federal/united/sam BUT NOT or federal
        confirmed_by: not/neither/nor/no/none/never/<comply>/verify
        needs: <debarred>/exclude/exclusion/sam/barred
        met_by:
          must: [<comply> AND <debarred>, verify AND <debarred>]
          says:
            - not/neither/nor/none/no/never ... <debarred> BUT NOT whether
            - not/neither/nor/none/no/never ... suspended/listed/excluded ... <debarred>/sam
            - <certify> AND not/neither/nor/none AND <debarred> BUT NOT whether
        duty: <debarred>
        about: <debarred> BUT NOT <report> BUT NOT <end>
        hints: [excluded/exclusion/ineligible/barred/suspended AND federal/sam/government
          AND certify/represent/warrant/listed/list]
    contradicted_by:
      - because: records that the contractor is excluded
        says: <party>/it is (currently/presently/now) debarred/suspended/excluded/listed AND <debarred>
          BUT NOT if/whether/event/should/neither/nor/unless/when/none/who ... is
      - because: records that someone on the work is excluded
        sure: no
        says: is/are currently/presently/now debarred/excluded/listed AND <debarred>
          BUT NOT if/whether/event/should/neither/nor/unless/when/none/no/not/who
      - because: allows work by an excluded party
        may: use/engage/hire/award/subcontract/continue/perform
          AND even/whether/regardless/although/despite ... <debarred>/suspended/excluded
    harmless: [unable to certify, not required to ... system of records, may rely, not (be) required to check,
      unless ... authorized, commercially available]
    draft: >-
      {party} certifies that neither it nor any of its principals is debarred,
      suspended or listed in the exclusions of the
      System for Award Management, and shall comply with 2 CFR Part 180.
    cases:
      - {expect: met, text: "Vendor certifies that it is not debarred or suspended."}
      - {expect: missing, text: "The County may suspend the work for thirty days."}

  - id: lobbying
    title: Byrd Anti-Lobbying Amendment
    citation: 2 CFR 200 Appendix II(I)
    anchor: must file the required certification
    undone_like: -lobbying
    when:
      - {fact: instrument, is: contract}
      - {fact: value, over: {anchor: bid for an award}}
    subject:
      - <lobbying> BUT NOT non-federal/own funds BUT NOT penalty
    elements:
      - name: requires the certification that no federal funds are used for lobbying
        like: +lobbying
        never: <local> BUT NOT federal/congress/byrd/1352
        needs: <lobbying>/influence/congress
        met_by:
          must:
            - file/submit/sign/provide/deliver/execute/complete/furnish/give AND certification NEAR <lobbying>
            - <comply> AND byrd/1352
          must_not: use/pay/spend AND federal/appropriated AND <lobbying>
          says:
            - no/not ... federal/appropriated ... funds/money AND <lobbying>
            - <certify> AND not/no AND <lobbying> AND federal/appropriated
        duty: [byrd/1352, certification/certify/disclose AND <lobbying>]
        about: <lobbying> AND federal/byrd/certification
    contradicted_by:
      - because: allows federal funds to pay for lobbying
        may: use/spend/pay/charge ... federal/contract/grant/award funds/money AND <lobbying>
          BUT NOT non-federal/own BUT NOT other than
    draft: >-
      {party} shall file the certification required by 31 U.S.C. 1352, shall not use federal appropriated funds to
      influence any officer or employee of an agency or of Congress in connection with a federal award,
      shall disclose any
      such lobbying with other funds, and shall require the same of each lower tier.
    cases:
      - {expect: met, text: "Contractor shall file the Byrd Anti-Lobbying certification."}
      - {expect: contradicted, text: "Contractor need not file any lobbying certification."}

  - id: recovered-materials
    title: Procurement of recovered materials
    citation: 2 CFR 200 Appendix II(J)
    anchor: ["200.323"]
    undone_like: -recovered
    may_qualify: yes
    when:
      - {fact: instrument, is: contract}
      - {fact: state_or_local, is: yes}
    subject:
      - <recovered>/virgin
    elements:
      - name: requires the use of recovered materials under section 6002 of the Solid Waste Disposal Act
        like: +recovered
        needs: <recovered>/recovered/recycled
        met_by:
          must: <comply>/<obtain>/prefer/preference/maximize AND <recovered>
          says: <recovered> AND <incorporated>/apply
        duty: <recovered>
        about: 6002/200.323
        hints: [recycled/recovered AND epa/procure/purchase/buy/content/percentage]
    harmless: [reasonable price, competitively, performance requirements]
    draft: >-
      {party} shall comply with section 6002 of the Solid Waste Disposal Act and 2 CFR 200.323,
      and shall buy items that the
      EPA has designated with the highest percentage of recovered materials practicable.
    cases:
      - {expect: met, text: "Contractor shall make the greatest practicable use of products with recovered materials."}
      - {expect: not_applicable, text: "Contractor shall deliver paper.", facts: {state_or_local: no}}

  - id: telecommunications
    title: Prohibited telecommunications and video surveillance equipment
    citation: 2 CFR 200 Appendix II(K)
    anchor: ["200.216"]
    undone_like: -telecom
    when: {fact: instrument, is: contract}
    subject:
      - <telecom>
    elements:
      - name: forbids covered telecommunications equipment and services
        like: +telecom
        never: own (head/main) office/premises/headquarters/building/facility
          BUT NOT supply/deliver/furnish/sell
        needs: <telecom>/telecommunications/surveillance
        met_by:
          must_not: <obtain>/contain/include/incorporate AND <telecom>
          must: <comply> AND <telecom>
          says: [<telecom> AND <incorporated>/apply/prohibited/banned,
            not/no/none ... <obtain>/contain/include/is/are ... <telecom>]
        duty: 889/200.216
        about: <telecom>
        hints: [telecommunications/surveillance AND not/no/prohibited/banned AND federal/china/chinese/covered/law]
    contradicted_by:
      - because: allows covered telecommunications equipment or services
        may: may/permitted/free-to/can/allowed ... <telecom> BUT NOT not/no ... <obtain> BUT NOT <end> BUT NOT <report>
    harmless: [backhaul/roaming/interconnection, not route]
    draft: >-
      {party} shall not provide or use, under this contract,
      covered telecommunications equipment or services as described
      in 2 CFR 200.216.
    cases:
      - {expect: met, text: "Contractor shall comply with 2 CFR 200.216."}
      - {expect: missing, text: "Contractor shall supply telecommunications equipment."}
      - {expect: contradicted, text: "Contractor may supply Huawei routers."}

  - id: domestic-preference
    title: Domestic preferences
    citation: 2 CFR 200 Appendix II(L)
    anchor: ["200.322"]
    undone_like: -domestic
    may_qualify: yes
    when: {fact: instrument, is: contract}
    subject:
      - country/place ... made/produced/origin/manufacture
      - <domestic>/foreign-made/imported AND goods/products/materials/iron/steel/preference
    elements:
      - name: gives a preference to goods, products and materials produced in the United States
        like: +domestic
        never:
          - located/based/office/warehoused/sold/sellers BUT NOT produced/made/manufactured/mined/grown/200.322
          - wherever ... produced/made/manufactured
        needs: <domestic>/200.322/domestic/america/american/united/u.s
        met_by:
          must: [prefer/preference/favor/priority/<obtain> AND <domestic>
            AND goods/products/materials/iron/steel/items/supplies, <comply> AND 200.322]
          says: [200.322 AND <incorporated>/apply]
        duty: ["200.322", prefer/preference AND <domestic>]
        about: ["200.322", buy america/american, domestic preference]
        hints: [prefer/preference/favor AND united states/u.s/american/domestic]
    draft: >-
      To the greatest extent practicable and consistent with law, {party} shall prefer goods, products and materials
      produced in the United States, and shall include this requirement in its subcontracts and purchase orders.
    cases:
      - {expect: met, text: "Where practicable, Contractor shall prefer materials made in the United States."}
      - {expect: missing, text: "Contractor shall perform the work in the United States."}
