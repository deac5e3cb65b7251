name: plan-security
title: Security terms in a health plan's documents
parts: [45 CFR 164.314(b)(2)]
applies:
  - why: It amends a health plan.
    title: plan amendment
parties:
  plan sponsor: [sponsor, employer]
  group health plan: [plan]

required:
  - id: agents
    title: Agents bound to protect the information
    citation: 45 CFR 164.314(b)(2)(iii)
    anchor: any agent to whom it provides
    ask: Must the sponsor ensure that its agents agree to protect the information?
    about: agent/subcontractor
    who: plan sponsor
    must: ensure
    what: [its agents, protect the information]
    draft: "{party} shall ensure that its agents agree to protect the information."

  - id: incidents
    title: Reports of security incidents
    citation: 45 CFR 164.314(b)(2)(iv)
    anchor: any security incident
    ask: Must the sponsor report to the plan every security incident of which it becomes aware?
    about: incident
    who: plan sponsor
    must: report
    what: security incident
    may_add: of which it becomes aware
    passes: Employer will report any security incident in writing.
    fails: Sponsor need not report a security incident.

phrases:
  its agents: agents [and subcontractors]
  protect the information: "[agree to] protect/safeguard information/data"
