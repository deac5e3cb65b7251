name: ftc-safeguards
title: FTC Safeguards Rule service provider contracts
parts: [16 CFR 314]

applies:
  - why: The contract invokes the Safeguards Rule and gives a service provider customer information.
    says:
      <safeguards rule>: 1
      <consumer data>: 1
  - why: The contract invokes the Gramm-Leach-Bliley Act and gives a service provider customer information.
    says:
      <glba>: 1
      <consumer data>: 2
      service provider/vendor/supplier/contractor/processor/provider/servicer: 2
  - why: A lender or other financial institution gives a service provider its customers' nonpublic personal information.
    says:
      nonpublic/non-public personal (financial) information: 1
      <financial institution>: 1
      <consumer data>: 2
      service provider/vendor/supplier/contractor/processor/provider/servicer: 2

parties:
  service provider: [service provider, vendor, supplier, contractor, processor, servicer, consultant, provider, company]
  financial institution: [financial institution, institution, lender, dealer, dealership, creditor, broker, bank,
    client,
                          customer, school, college, university, company]

definable: [data, safeguards]
exhibits: [security, safeguard, privacy, data protection, <glba>]

concepts:
  safeguards: [safeguards, security/protective/technical/physical measures/controls/protections/practices/procedures,
               security program/programme, administrative ... technical/physical]
  safeguards rule: [safeguards rule, standards for safeguarding customer information, 16 cfr (part) 314/314.4/314.3]
  glba: [gramm-leach-bliley, glba, glb]
  consumer data: [customer/consumer/borrower information/data/records, nonpublic/non-public personal, npi]
  financial institution: [financial institution, lender, mortgage, dealership, finance company, loan, creditor]
  data: [information, data, records, npi, files]
