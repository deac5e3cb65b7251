name: federal-grants
title: Purchases and subawards under federal awards
parts: [2 CFR 200]

applies:
  - why: The contract calls itself a subaward, and federal funds pay for it.
    title: a subaward by title
    says: {federal in any words: 1}
  - why: The contract obligates federal funds, and has particulars that a subaward must have.
    says: {funds are obligated: 1, a federal award: 1, a subaward's particular: 1}
  - why: The contract says that a federal award pays for it.
    says: {a federal award pays: 1}
  - why: The contract invokes the Uniform Guidance, and speaks of federal funds.
    says: {the Uniform Guidance: 1, a federal award: 1}
  - why: The contract speaks of a federal grant, and has provisions that federal awards require.
    says: {a federal grant: 1, a required provision: 2}
  - why: The contract invokes the Uniform Guidance, and has provisions that federal awards require.
    says: {the Uniform Guidance: 1, a required provision: 3}
may_apply:
  - why: The contract cites the Uniform Guidance.
    says: {the Uniform Guidance: 1}
  - why: The contract mentions federal funds.
    says: {a federal award: 1}
    lacks: federal funds at a bank
question: Is this contract paid for, in whole or in part, with a federal grant or other federal financial assistance?
never_applies:
  - why: The contract says that no federal money pays for it.
    says: {no federal money pays: 1}
  - why: It is the Government's own contract.
    says: {the Government's own voice: 3}

# A name that either side may bear is listed for both: a subrecipient is the buyer in its own purchases.
parties:
  contractor or subrecipient: [contractor, subrecipient, builder, vendor, supplier, consultant, seller, provider, service provider,
                               bidder, offeror, proposer, undersigned, applicant, participant, subawardee, subgrantee,
                               recipient, grantee, subcontractor, company]
  buyer or pass-through entity: [buyer, pass-through entity, purchaser, owner, pte, non-federal entity, prime recipient,
                                 county, city, town, state, district, authority, university, customer, client, recipient,
                                 grantee, company]

field:
  name: the federal terms
  instrument: federal provisions
  thing: what the guidance regulates

facts:
  instrument:
    question: Is this a contract to buy goods or services, or a subaward that passes on part of a federal program?
    kind: choice
    choices: [contract, subaward]
    read:
      subaward:
        - {why: It calls itself a subaward., title: a subaward by title}
        - {why: It calls itself a subaward., says: {is a subaward: 1}}
        - why: Like a subaward, it obligates federal funds and identifies the award.
          says: {funds are obligated: 1, a subaward's particular: 2}
      contract:
        - {why: It calls itself a purchase., title: a purchase by title}
        - {why: It binds a contractor or a vendor., says: {a contractor's duty: 2}}
  value:
    question: What is the total value of this contract in US dollars, with all its options?
    kind: dollars
    stated_as: a stated total
    unless: more money later
  construction:
    question: Is this a contract for construction, alteration or repair of a building or public work?
    read:
      yes: {why: It calls itself a construction contract., title: construction contract/agreement/subcontract}
    assume: no
    unless: construction work
  davis_bacon:
    question: Does the statute behind the federal program require Davis-Bacon prevailing wages?
  laborers:
    question: Will the work employ laborers or mechanics?
    read:
      yes: {why: It calls itself a construction contract., title: construction contract/agreement/subcontract}
    assume: no
    unless: manual work
  research:
    question: Is this a contract with a small business or a nonprofit for experimental, developmental or research work?
    assume: no
    unless: research work
  state_or_local:
    question: Is the buyer a state agency, or an agency of a county, city or other political subdivision?
    assume: yes
