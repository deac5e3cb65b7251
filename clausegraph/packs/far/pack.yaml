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

parties:
  subcontractor: [subcontractor, seller, vendor]
  buyer: [buyer, customer]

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
  # Each assumption is the answer on which more must flow down.
  work_in_us:
    question: Will any of the work under this subcontract be performed in the United States?
    assume: yes
    unless:
      - perform/work/services/site/located/based/incorporated/organized ... <abroad> BUT NOT private security BUT NOT plan BUT NOT apply
      - foreign corporation/company/subcontractor/supplier
      - gmbh/sarl/pty/plc/ltda
  services:
    question: Is this subcontract for construction, or for services other than those that come with a COTS item?
    read:
      yes:
        - {why: It is for services or construction., has_prime: yes, says: {<labor standards apply> BUT NOT <supposing>: 1}}
    assume: yes
    unless: [<goods only>]
  construction:
    question: Is this subcontract for construction, alteration or repair within the United States?
    assume: yes
    unless: [<goods only>, not (for) construction, no construction]
  labor_standards:
    question: Is this subcontract subject to the Service Contract Labor Standards or the construction wage rate statute?
    read:
      yes:
        - {why: It says so., has_prime: yes, says: {<labor standards apply> BUT NOT <supposing>: 1}}
    assume: yes
    unless: [<goods only>, exempt/not-subject/not-covered ... service contract labor/act]
  small_business:
    question: Is the subcontractor a small business concern?
    assume: yes
    unless: [large business/concern, other than small, not small business]
  lower_tiers:
    question: Does this subcontract offer further subcontracting opportunities?
    assume: yes
    unless: [no (further/lower-tier) subcontracting, not subcontract BUT NOT without, self-perform, off-the-shelf/cots]
  federal_information:
    question: May the subcontractor have Federal contract information in its information systems?
    assume: yes
    unless: [no/not ... federal contract information BUT NOT shall not]
  personal_data:
    question: Will the subcontractor's employees handle personally identifiable information or a system of records?
    assume: yes
    unless: [<goods only>, no/not ... personally-identifiable/pii/personal-information/system-of-records BUT NOT shall not]
  cost_based:
    question: >-
      Is this subcontract cost-reimbursement, incentive, time-and-materials, labor-hour or price-redeterminable, or does
      it call for certified cost or pricing data or for cost, funding or performance reports?
    read:
      yes:
        - {why: It calls itself so., has_prime: yes, title: [cost reimbursement/plus, time and material, labor hour]}
    assume: yes
    unless: [fixed price, ffp, lump sum, unit price]
  prime_commercial:
    question: Is the prime contract itself for commercial products or commercial services?
  recovery_act:
    question: Is this subcontract funded under the American Recovery and Reinvestment Act of 2009?

concepts:
  abroad: [outside (of) united-states/u.s, abroad, overseas, oconus]
  goods only:
    - no services/installation/labor is/are included/required/involved/ordered
    - goods/supplies/products only
    - items/goods/products/supplies are ... off-the-shelf/cots
    - fob/f.o.b/qty/bill-of-lading
  labor standards apply:
    - work/services/subcontract/order/agreement is/are subject-to/covered-by service contract labor/act
  commercial items: [commercial item/product/service]
  noncommercial: [noncommercial, non-commercial, other than commercial, not (for) commercial]
  is commercial:
    - subcontract/order/agreement is (subcontract) for (acquisition/purchase) (of) <commercial items>
    - is commercial (item/product/service) subcontract
    - is subcontract for <commercial items>
    - under subcontract/order are <commercial items>
  supposing: [if, unless, whether, when, where, to extent, in event]
