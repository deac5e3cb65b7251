name: far
title: Federal Acquisition Regulation clauses and flow-downs
parts: [48 CFR 52]

applies:
  - why: A prime contract was supplied, so this is checked as its subcontract.
    has_prime: yes
  - why: The contract cites FAR clauses.
    cites: {48 CFR 52: 1}
  - why: The contract cites DFARS clauses.
    cites: {48 CFR 252: 1}

facts:
  value:
    question: What is the total value of this contract in US dollars, with all its options?
    kind: dollars
    stated_as: <stated value> BUT NOT <partial amount>
  commercial:
    question: Is this subcontract for commercial products or commercial services?
    read:
      no:
        - why: It says that it is not commercial.
          title: <noncommercial>
        - why: It says that it is not commercial.
          says:
            subcontract/order/agreement is (for) <noncommercial> BUT NOT <supposing>: 1
      yes:
        - why: It calls itself commercial.
          title:
            - commercial (item/product/service) subcontract BUT NOT <noncommercial>
            - subcontract/order (agreement) for <commercial items> BUT NOT <noncommercial> BUT NOT <number>
        - why: It says that it is for commercial products or services.
          says:
            <is commercial> BUT NOT <supposing> BUT NOT <noncommercial> BUT NOT not ... commercial: 1
  cots:
    question: Is this subcontract only for commercially available off-the-shelf (COTS) items?
  performance_days:
    question: For how many days will this subcontract be performed?
    kind: number

concepts:
  commercial items: [commercial item/product/service]
  noncommercial: [noncommercial, non-commercial, other than commercial, not (for) commercial]
  is commercial:
    - subcontract/order/agreement is (subcontract) for (acquisition/purchase) (of) <commercial items>
    - is commercial (item/product/service) subcontract
    - is subcontract for <commercial items>
    - under subcontract/order are <commercial items>
  supposing: [if, unless, whether, when, where, to extent, in event]
