name: federal-grants
title: Purchases and subawards under federal awards
parts: [2 CFR 200]

applies:
  - why: The contract calls itself a subaward, and federal funds pay for it.
    title: <subaward>
    says:
      federal: 1
  - why: The contract obligates federal funds, and has particulars that a subaward must have.
    says:
      obligate AND <dollars>: 1
      <federal award>: 1
      <award particular>: 1
  - why: The contract says that a federal award pays for it.
    says:
      <federally funded> BUT NOT no/not/none ... <federally funded> BUT NOT if ... <federally funded>: 1
  - why: The contract invokes the Uniform Guidance, and speaks of federal funds.
    says:
      <uniform guidance>: 1
      <federal award>: 1
  - why: The contract speaks of a federal awarding agency or grant, and has provisions that federal awards require.
    says:
      federal awarding/grant: 1
      <required provision>: 2

facts:
  instrument:
    question: Is this a contract to buy goods or services, or a subaward that passes on part of a federal program?
    kind: choice
    choices: [contract, subaward]
    read:
      subaward:
        - why: It calls itself a subaward.
          title: <subaward> BUT NOT under/for/to ... <subaward> BUT NOT <purchase>
        - why: It calls itself a subaward.
          says:
            <contract> is/constitutes (federal) subaward/sub-award/subgrant BUT NOT if/whether: 1
        - why: It speaks of itself as a subaward, and obligates federal funds.
          says:
            subaward/sub-award/subgrant BUT NOT not/receive/receives/holds subaward BUT NOT funded/paid ... subaward: 1
            obligate AND <dollars>: 1
            <listing>/<fain>/<uei>/listing/catalog: 1
        - why: Like a subaward, it obligates federal funds, identifies the award and sets an indirect cost rate.
          says:
            obligate AND federal AND <dollars>: 1
            <award particular>: 1
            indirect AND rate: 1
      contract:
        - why: It calls itself a purchase.
          title: <purchase>
        - why: It speaks of itself as a purchase.
          says:
            pay/apply/use ... for/to purchase/order BUT NOT <subaward>/subrecipient: 1
        - why: It binds a contractor or a vendor.
          says:
            contractor/vendor/supplier/consultant/seller/distributor/manufacturer shall/will/must/agrees/certifies BUT NOT subrecipient shall/will/must: 2
        - why: It says that it is not a subaward.
          says:
            <contract> is (procurement) contract ... not subaward: 1
  value:
    question: What is the total value of this contract in US dollars, with all its options?
    kind: dollars
    stated_as: <stated value> BUT NOT <partial amount>
  construction:
    question: Is this a contract for construction, alteration or repair of a building or public work?
    read:
      yes:
        - why: It calls itself a construction contract.
          title: construction contract/agreement/subcontract
    assume: no
    unless: <construction work>
  davis_bacon:
    question: Does the statute behind the federal program require Davis-Bacon prevailing wages?
  laborers:
    question: Will the work employ laborers or mechanics?
    read:
      yes:
        - why: It calls itself a construction contract.
          title: construction contract/agreement/subcontract
    assume: no
    unless: [<construction work>, <manual work>]
  research:
    question: Is this a contract with a small business or a nonprofit for experimental, developmental or research work?
    assume: no
    unless: <research work>
  state_or_local:
    question: Is the buyer a state agency, or an agency of a county, city or other political subdivision?
    assume: yes

# A name that either side may bear is listed for both: a subrecipient is the buyer in its own purchases.
parties:
  contractor or subrecipient: [contractor, vendor, supplier, consultant, seller, provider, service provider, bidder,
    offeror,
                               proposer, undersigned, applicant, participant, subawardee, subgrantee, subrecipient,
                               recipient, grantee, subcontractor, company]
  buyer or pass-through entity: [buyer, purchaser, owner, pass-through entity, pte, non-federal entity, county, city,
    town,
                                 state, district, authority, agency, department, customer, client, recipient, grantee,
                                 subrecipient, subcontractor, company]

exhibits: [federal, <uniform guidance>, certification, assurances, award, grant]

concepts:
  uniform guidance: [uniform guidance, uniform administrative requirements, 2 cfr (part) 200,
                     2 cfr 200.326/200.327/200.331/200.332]
  federal grant: [federal (financial) grant/assistance/award, grant of/from united states, grant from federal,
                  fema/hud/cdbg/arpa/slfrf/fta/usda/nih/nsf/epa (grant) funds/funding/award/grant/assistance]
  federal award: [<federal grant>, federal funds/funding/money/dollars, federally funded/assisted/sponsored,
    federal awarding]
  bought: [<contract>, project, work, purchase, services, goods, equipment, them]
  federally funded:
    - <bought> (is/are/be/will/may) (be) (being) funded/paid/financed/supported/reimbursed ... <federal award>
    - <bought> is/are/be (being) funded/paid/financed (for) under/by/from/with federal ... grant
    - <bought> is/are federally funded/assisted/sponsored
    - <federal award> (will/may) (be) (used) (to) pay/fund/finance (for) <bought>
    - <federal grant> ... apply/pay/use/spend ... purchase/order/contract
    - pay (for) (<bought>) with/from/using (funds/money) (from) <federal grant>
  required provision: [clean air act, byrd, 1352, debarred, solid waste disposal act, 200.216, 200.322, 200.323,
    davis-bacon,
                       covered telecommunications]
  award particular: [<listing>, fain, awarding official, budget period]
  subaward: [subaward, sub-award, subgrant, sub-grant, subrecipient/sub-recipient agreement/contract]
  purchase: [purchase order/agreement/contract, procurement,
    services/supply/construction/consulting/vendor contract/agreement]
  construction work: [construction work/project/services/site/schedule/documents,
    shall/will construct/build/erect/renovate/demolish/pave,
                      renovation, demolition, paving, excavation, roofing, public works project, general contractor,
                      construction/repair/alteration/rehabilitation/replacement of ...
                      building/road/bridge/facility/roof/main]
  manual work: [laborers, mechanics, debris removal, janitorial, landscaping, installation work/services/crew, hauling,
    repair work]
  research work: [research work/project/services/study/plan/program, perform/conduct ... research, experimental,
    prototype,
                  clinical trial, research and development]
