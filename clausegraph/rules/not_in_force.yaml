# Text that the eCFR prints although it may not bind anyone. An entry pauses a finding; it never decides one.
#
#   citations  what the entry covers, with everything beneath each
#   since      the first day on which it applies
#   words      if given, it applies only while the regulation's quoted text has one of these
#   basis      "reported": public commentary names the source. "unconfirmed": one third party's note, or none
reviewed: 2026-11
entries:
  - citations: [48 CFR 52.222-55]
    since: 2025-03-14
    status: Executive Order 14026, which this clause carries out, was revoked in March 2025
    source: Executive Order 14236
    basis: reported
  - citations: [41 CFR 60-1, 2 CFR 200 Appendix II(C), 48 CFR 52.222-21, 48 CFR 52.222-26]
    since: 2025-01-21
    status: Executive Order 11246, on which this text rests, was revoked on 2025-01-21
    source: Executive Order 14173
    basis: reported
  - citations: [41 CFR 60-1]
    since: 2026-10-26
    status: Part 60-1 was rescinded from 2026-10-26
    source: FR Doc. 2026-17114
    basis: unconfirmed
  - citations:
      - 45 CFR 164.509
      - 45 CFR 164.502(a)(5)(iii)
      - 45 CFR 164.520(b)(1)(ii)(F)
      - 45 CFR 164.520(b)(1)(ii)(G)
      - 45 CFR 164.520(b)(1)(ii)(H)
    since: 2025-06-18
    status: A court vacated this text on 2025-06-18
    source: Purl v. HHS
    basis: reported
  - citations: [16 CFR 910]
    since: 2024-05-07
    status: A court set this rule aside on 2024-08-20, before it took effect
    source: Ryan v. FTC
    basis: reported
  - citations: [29 CFR 541]
    since: 2024-11-15
    words: ["$844", "$1,128", "$132,964", "$151,164"]
    status: A court vacated the 2024 salary levels on 2024-11-15
    source: Texas v. DOL
    basis: reported
  - citations: [29 CFR 5.5(e)]
    since: 2024-06-24
    status: A court enjoined this paragraph on 2024-06-24; its later history was not checked
    source: AGC v. DOL
    basis: reported
  - citations: [32 CFR 170.3(e)]
    since: 2026-07-01
    status: Phase 2 was suspended in July 2026
    source: DoD Deviation 2026-O0025
    basis: unconfirmed
