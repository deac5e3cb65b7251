# A customer's positions on a vendor's paper. Copy this file and make it your own; docs/playbooks.md explains each key.
name: example
them: [Vendor, Business Associate, Supplier, Contractor]
us: [Customer, Covered Entity, Client]

positions:
  - title: Breach notice
    ask: Must the vendor tell us of a breach within 5 days of discovering it?
    why: We need the rest of our own time to tell the people affected.
    about: breach
    must: report or notify or notice
    at_most: 5 days
    preferred: "{them} shall report any breach to {us} within 5 days after discovery."
    fallback: 10 days
    comment: We have our own deadlines to meet after a breach, and need to hear of it early.

  - title: Cyber insurance
    ask: Must the vendor carry at least $2,000,000 of cyber insurance?
    why: An indemnity is worth only what the vendor can pay.
    about: insurance or coverage
    must: maintain or carry or obtain
    at_least: $2,000,000
    preferred: "{them} shall maintain cyber liability insurance of at least $2,000,000."
    fallback: $1,000,000
    comment: We ask this of every vendor that holds our data.

  - title: Costs of a breach
    ask: Must the vendor pay our costs of a breach that it causes?
    why: Notices and credit monitoring are most of what a breach costs.
    about: reimburse or indemnify or cost or expense
    preferred: "{them} shall reimburse {us} for the costs of any breach that {them} causes."
    fallback: The same, capped at three times the yearly fees.
    comment: The party that causes a breach should bear its cost.

  - title: No training on our data
    ask: Is the vendor forbidden to train models on our data?
    why: Data that went into a model cannot be returned or destroyed.
    about: train or machine learning or artificial intelligence or AI
    preferred: "{them} shall not use the data of {us} to train any machine learning model."
    comment: Our data may be used only to serve us.
