terms:
  - id: safeguards
    title: Service provider bound to implement and maintain safeguards
    citation: 16 CFR 314.4(f)(2)
    anchor: by contract to implement and maintain
    undone_like: -safeguards
    subject: <safeguards>
    elements:
      - name: requires the service provider to implement and maintain safeguards for customer information
        like: +safeguards
        confirmed_by: <safeguards>/protections/measures/controls/program
        met_by:
          must:
            - <implement> ... <safeguards> NEAR <data>
            - <implement> AND <safeguards> AND <data>
            - protect/secure ... <data> AND with/using/through/by ... <safeguards>
            - <comply> ... <safeguards rule> BUT NOT is/are ... subject to
        duty: [<safeguards> NEAR <data>, <safeguards rule>]
        about: [security/secure AND <data> AND protect/protection/maintain/program/controls, encrypt AND <data>]
    harmless:
      - de-identified/deidentified/anonymized/aggregated/publicly
      - guarantee/warrant ... never/all/every/impenetrable/perfect
    draft: >-
      {party} shall implement and maintain administrative, technical and physical safeguards that are appropriate to
      protect the customer information to which it has access, for as long as it holds or can reach that information.
    cases:
      - expect: met
        text: "Vendor shall keep a written information security program that protects Customer Information."
      - {expect: missing, text: "Vendor shall hold Customer Information in confidence and not disclose it to anyone."}
      - {expect: missing, text: "Lender shall maintain safeguards for Customer Information."}
      - {expect: contradicted, text: "Vendor is not required to maintain safeguards for Customer Information."}
