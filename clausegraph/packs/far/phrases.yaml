# The wordings of the phrases that the pack names, and the ways in which a contract takes clauses in.

may_add: [an entry in a list, under this agreement]

defined:
  the prime contract: [a document described, a party described]
  a law's name: [a law described]
  who stands for the Contractor: []
  who stands for the Government: []
  an officer who keeps a place: []

harmless:
  - {says: clauses are incorporated, may_add: [as if in full]}
  - {who: subcontractor, must: comply with the clauses, may_add: [as if in full, the buyer too]}
  - {who: subcontractor, must: pass the clauses on}
  - {who: subcontractor, must: keep the buyer informed}
  - {says: are struck out}
  - {says: the clauses stand}
  - {says: a breach of them has remedies}
  - {says: they apply in the prime's version}
  - {says: it is commercial}
  - {says: it is not commercial}
  - {says: labor standards apply}
  - {says: a stated total}
  - {says: a list's column heads}
  - {says: the rest of an entry}
  - {says: a term of the attachment}
  - {says: as the prime requires}

boilerplate:
  - {says: the parties take each other's places, may_add: [in the clauses, the buyer takes a place]}
  - {says: the clauses prevail, may_add: [in a conflict]}
  - {says: it is issued under a prime, may_add: [a party described, a document described]}
  - {says: where the text is found}

phrases:
  a FAR clause: §52 | §252
  a law's name: >-
    far/dfars | [defense] federal acquisition regulation [supplement] | [applicable/federal] law/statute/regulation
  a flow-down attachment: >-
    flow-down/flowdown/flowdowns | {far dfars federal government} [contract] {clauses provisions} | clauses incorporated by reference
  what the FAR regulates: >-
    <clause> | <the flow-downs> | far/dfars | flow-down/flowdown | prime contract | government/federal [prime/construction] contract/subcontract/project
    | from government | u.s./united-states government | dod | department of defense | covered defense information
  the regulated thing: <the flow-downs>
  the prime contract: "[<other>] [government/federal] prime contract | government contract"
  the flow-downs: >-
    (flow-down/flowdown/far/dfars/incorporated/federal/government/listed/foregoing/above/following | federal acquisition regulation)
      [contract] clauses/provisions | flowdowns/flow-downs | clauses listed/above/below/incorporated | clauses in <section>
  obeys the law: (<party> | party) <must> comply with <a law's name>  # and not with a clause, which takes it in
  all the prime's clauses: >-
    any_clauses/any_provisions/any_terms/any_mandatory/any_flow/any_far/any_applicable/any_required
    [{<word>}] (<the prime contract> | flow down | required by law/far)
  clauses listed in: clauses [{that are}] listed/identified/set-forth/specified/required in/at/by
  an entry in a list: >-
    [far/dfars] [clause/provision] <clause> [{<an alternate>}] [deviation] | [x] <clause> | pub l <number> [<number>]
    | e.o./executive-order <number> | section <number> of pub l <number> [<number>]
  a version: <date> | jan/feb/mar/apr/may/jun/jul/aug/sep/oct/nov/dec <number>
  an alternate: "[with] alternate/alt [i/ii/iii/iv/v/vi] [<a version>]"
  the rest of an entry: "{<a version> <an alternate>} | end of clause/provision"  # on a line of its own
  a list's column heads: <a column head> {<a column head>} | clause no [{<a column head>}]
  a column head: far/dfars/clause/number/title/date/reference/alternate/effective/deviation/variation
  the clauses: >-
    [{following applicable mandatory additional <a law's name> flow-down flowdown federal contract}] {and: clauses
      provisions <clause>} [{and: (of/from/in <the prime contract>) (of/from <the law>) (listed/identified/set-forth/
      specified [below/above | in/at {<section> <clause>}]) below (in effect on date of <the prime contract>) <clause>}]
  clauses are incorporated: >-
    [which/<the clauses> | this clause] (is/are | shall be) {(incorporated [<here> | into <this agreement>] [by [this] reference] [<here> | into <this agreement>])
      (flowed down [to <bound>] [from <the prime contract>]) (made part of <this agreement>) (applicable to <this agreement>) (binding on <bound>)}
    | [which/<the clauses>] [shall] {(applies [to {<this agreement> <bound>}]) (flows down [to <bound>]) (forms part of <this agreement>) (binds <bound>)}
    | <this agreement> (incorporates/includes | is subject to) [by reference] <the clauses> [by reference]
    | [<the law>] clauses incorporated (by reference | by/in full text) | <bound> is (bound by | subject to) <the clauses>
  as if in full: >-
    [with same force and effect] as if/though [they/it were] [given/set-forth/set-out/stated/written/included] [<here>] in full [text] [<here>]
    | by reference | in performing <this agreement> | in full
  comply with the clauses: "{(comply with) (be bound by) (abide by) observe} (<the clauses> | it/them)"
  the buyer too: <other> and
  pass the clauses on: >-
    {include insert (flow down) incorporate} [substance of] (<the clauses> | it/them | this clause) (in/to/into) [lower-tier] subcontracts/subcontractors
    [at tier] [as [they] required [by clauses]]
  are struck out: >-
    {<clause>} (is/are deleted/struck/stricken/removed/excluded/omitted/waived/inapplicable
      | does/do/shall/will not apply [to <this agreement>] | is/are not applicable/incorporated/included
      | not applicable | n-a | deleted/reserved)
    | <clauses left out> [to <this agreement>] [far/dfars] {<clause>}
  clauses left out: clauses [that/which] (does/do not apply | are not applicable) | deleted/excluded/inapplicable clauses
  strikes out: <are struck out> | <clauses left out>
  any of them: "[of] (<the flow-downs> [<listed here>] | this clauses | these clauses | <clause> | <section>)"
  listed here: "[listed/incorporated] (<here> | above/below)"
  the clauses stand: >-
    <any of them> [shall/will] (survive [<the end>] | is/are not negotiable/waived
      | is/are in addition to [and not in place/lieu of] other terms/provisions [of <this agreement>])
    | nothing <here> [shall/will] {waives limits reduces modifies} <any of them>
    | <other> failure to enforce <any of them> (is not | shall/will not be) waiver
    | <other> may add [{far dfars other additional}] clauses that <the prime contract> requires
  a failure to comply: (failure to comply with | breach/violation of | noncompliance with) <any of them>
  a breach of them has remedies: >-
    <bound> <must> {indemnify defend (hold harmless)} <other> [harmless] [from and] against/from/for
      {loss damage claim liability cost expense} (caused by | arising/resulting from | arising out of) [<bound>] <a failure to comply>
    | [<bound>] <a failure to comply> (is | shall/will be | constitutes) [material] breach/default [of/under <this agreement>]
    | <other> may terminate <this agreement> [for default/cause] (for [<bound>] <a failure to comply>
      | if <bound> (fails to comply with | breaches/violates) <any of them>)
  they apply in the prime's version: >-
    <any of them> (apply in version | are [version]) in effect (on date of | in/under) <the prime contract>
    | [effective] date/version of (clause | <any of them>) (is | shall/will be) (that | same as | date/version) [{stated in effect}] in/of <the prime contract>
  the parties take each other's places: >-
    <who stands for the Contractor> ([shall] means/refers-to/is-read-as | reads as | is replaced by | shall be read as)
      <bound>
    | references [in <the flow-downs>] to contracting officer [shall] (mean | [be deemed to] refer to) <who stands for
      the Government>
  who stands for the Contractor: contractor/offeror | <bound>
  who stands for the Government: >-
    government | contracting officer | (buyer/purchaser/customer | <other>) [purchasing/procurement representative]
    | prime contractor
  an officer who keeps a place: comptroller/inspector general | secretary [of {<name>}] | agency head
  keep the buyer informed: >-
    (send/give <other> | provide <other> with) copy of report [under <clause>]
    | (give/provide/send <other> [with] | provide) incident report number [to <other>]
    | report cyber incidents to <other> <short-deadline>
    | notify <other> <short-duration> before deadline in <the flow-downs>
  this instrument: "[this] agreement/contract/subcontract | this order | =terms | it"
  in the clauses: >-
    [wherever/as used] in (<the flow-downs> | such_clauses)
    | where necessary to make [context of] (<the flow-downs> | such_clauses) applicable [to <this agreement>]
    | unless context [otherwise] requires [otherwise] | as/where appropriate | terms
  the buyer takes a place: >-
    {government (contracting officer) (equivalent phrases)} [<will>] (means | reads as | refer to | is replaced by)
      <who stands for the Government>
    | contract [<will>] means <this agreement>
  the clauses prevail: <the flow-downs> [shall/will] {control govern prevail (take precedence)} [over <other terms>]
  a document: >-
    [terms/provisions of] (<an agreement> | <the flow-downs> | other terms/provisions [of <this agreement>])
  it is issued under a prime: is issued/awarded/placed (under | in support of) ({<name>} | <other>/u.s./government/prime)
  where the text is found: >-
    full text of (clause | <the flow-downs>) (is available | may be accessed/found) [electronically] (at [https]
      [www] acquisition gov | <on request>)

  # What a sentence may reach a flow-down by. These never clear: an unread sentence that holds one is asked about.
  a clause: clause | any_of foregoing/above | item/entry/row/line <word> is/are
  a paragraph: <section> (is/are | and/through)
  several lists: >-
    <some clauses> (and/or/with | as well as) [<word>] (those/others/rest/far/federal/above/else/earlier/ones)
    | far/federal/regulation [<word>] <the DFARS clauses> | above/preceding/foregoing and/or <the clauses ahead>
  some clauses: <word> =clause | <the clauses ahead> | <the DFARS clauses> | <the clauses of a section>
  # Each of those may reach them all, unless it stands within one of these.
  the clauses ahead: >-
    following [{far dfars federal flow-down additional contract}] clauses/provisions
    | [{far dfars federal flow-down}] [contract] clauses [listed/identified/set-forth] below
  the DFARS clauses: dfars [contract] clauses/provisions
  the clauses of a section: "[{far federal flow-down}] [contract] clauses [listed/identified/set-forth/incorporated] in/of/under <section>"
  no flow-down: >-
    this =clause | clause of this order/agreement/subcontract/contract | remaining clauses | clause headings/captions | headings/captions of clauses
    | [far/dfars] clauses [that are] not listed/named/cited (herein/here | in this order/agreement/subcontract/contract)
  of solicitations: applies to solicitations
  a word of a heading: >-
    far/dfars/federal/acquisition/regulation/supplement/defense/government/prime/contract/subcontract/order/purchase/agreement
    | flow/down/flowdown/clauses/provisions/terms/conditions/requirements/incorporated/by/reference/in/full/text/and/of
    | required/mandatory/applicable/additional/general/special/u.s./part/section/<section>/<clause>/<number>
  # The subjects of clauses, where their titles do not give them.
  52.203-13: credible evidence | inspector general | fraud | code of ethics/conduct
  52.203-17: whistleblower/reprisal | inspector general
  52.203-19: waste/fraud/abuse
  52.204-21: federal contract information
  52.204-23: kaspersky
  52.204-25: huawei/zte/hytera/hikvision/dahua | section 889 | covered telecommunications | router/camera
  52.204-27: tiktok/bytedance
  52.215-2: audit | comptroller general | inspect/examine [<word>] books/records
  52.222-35: veteran
  52.222-36: disability
  52.222-37: vets | file <identifier>
  52.222-41: wage determination | fringe benefits
  52.222-50: trafficking/recruiter/passport | forced labor | recruitment/recruiting/placement fee
  52.222-54: e-verify
  52.222-62: sick leave
  52.240-1: drone | unmanned aircraft
  252.204-7012: cyber incident | covered defense information | nist | 800-171

  # How the FAR itself says which subcontracts a clause goes in. Words that are not here leave that to a person.
  commercial things: "[acquisition of] {commercial-products commercial-services commercial-items commercial-components}"
  cots items: commercially available off-the-shelf [items]
  but for: (other than | excluding/except | is not) [subcontracts | when subcontract] [is] [for]
  only if cots is no: <but for> <cots items>
  only if commercial is no: <but for> [acquisition of] [commercial-products [and/or]] (commercial-services/commercial-items) [and/or commercial-components]
  only if prime_commercial is no: unless this is contract for <commercial things>
  only if for_dod is no: this clause does not apply to contracts of dod {<word>}
  only if small_business is no: except small business concerns [including entities {<word>}] that receive
  only if small_business is yes: with small business concerns [including subcontracts with small business concerns for <commercial things>]
  only if work_in_us is yes: >-
    (will be | are to be) performed (wholly or partially | in whole or in part) in united states | includes work performed in united states
  only if services or construction is yes: is for services except for commercial services {<word>} cots item or construction
  only if construction is yes: for construction [alterations and repairs] within united states
  only if service_labor is yes: subject to service contract labor standards statute
  only if labor_standards is yes: <only if service_labor is yes> or wage rate requirements construction statute
  only if lower_tiers is yes: offers further subcontracting opportunities | with further subcontracting possibilities
  only if federal_information is yes: >-
    in which subcontractor may have federal contract information residing in or transiting through information system
  only if defense_information is yes: >-
    for operationally critical support or for which subcontract performance will involve covered defense information
  only if federal_access is yes: >-
    when subcontractor (employees are required to have | performance requires) routine physical access to federally-controlled facility
    (or military installation | and-or routine access to federally-controlled information system)
  only if on_installation is yes: require (may require or permit subcontractor access to | work on) dod/government installation
  only if personal_data is yes: "{<word>} (system of records | handle personally identifiable information)"
  only if cost_based is yes: >-
    cost-reimbursement {<word>} | for which certified cost or pricing data are required
    | require subcontractor to furnish reports as discussed in paragraph of this clause
  only if cost_data is yes: >-
    meet applicability requirements of [far] §15.408
    | if paragraph of this clause requires submission of certified cost or pricing data for subcontract
  only if by_sea is yes: for types of supplies described in paragraph of this clause
  only if recovery_act is yes: funded (under | in whole or in part with) recovery act [funds]
  no limit: >-
    subcontract/that/which/if/and/is/are/has/have/of/in/for/hereunder/applicable/value/first-tier | expected/estimated to | performance period
    | (including | to include) [subcontracts] [and {<word>} instruments] for <commercial things> [and/including <cots items>]
    | [awarded/issued] (under | in performance of) [this] contract | at [subcontract] tier | regardless of dollar value
    | and/or ({other similar contractual} instruments | purchase [order]) | in contracts with agents
    | without alteration | except to identify parties | clause may be altered only as necessary to identify {<word>}
    | on date of (subcontract award | agreement on price or date of award whichever is later) | when entered into
    | when subcontractor employees will | [so that provisions] will be binding {<word>} | and [shall] require subcontractors {<word>}
    | flow down [is] required in accordance with {<word>} | unless exempted by {<word> <date>}

  # The attachment that `flowdown` writes. Its sentences are printed from here, so that `check` knows each of them.
  a term of the attachment: >-
    <its title> | <it incorporates> | <its versions> | <its omissions> | <its lower tiers> | <its parties>
    | <its exceptions> | <its notices> | <its required clauses>
  its title: Federal Flow-Down Clauses
  it incorporates: The clauses listed below are incorporated in this subcontract by reference, as if set out in full
  its versions: >-
    Each clause applies in the version dated below or, where no date is given, in the version that governs the prime contract
  its omissions: A paragraph that a clause itself says to leave out of subcontracts is left out
  its lower tiers: The subcontractor shall include each clause in its own subcontracts as that clause requires
  its parties: >-
    In these clauses, read this subcontract for the contract, the subcontractor for the Contractor or Offeror, and the
    buyer for the Government and its Contracting Officer
  its exceptions: >-
    The Government and its officers keep their own place wherever a clause gives a right or power that only they can
    exercise, such as to audit records, to inspect proprietary data, to take title or a license, or to debar
  its notices: >-
    A report or disclosure that a clause directs to a named Federal office still goes to that office
  its required clauses: The following clauses apply to this subcontract, and the subcontractor is bound by each of them
  # Before its conditional clauses. Since they apply in any case that the prime requires, no condition can narrow them.
  as the prime requires: <before a condition> {<a condition>} <after a condition>
  before a condition: The following clauses apply if
  after a condition: and in any other case in which the prime contract requires them in this subcontract
  a condition: >-
    [either] (<a figure> | <commercial is yes> | <commercial is no> | <cots is no> | <work_in_us is yes> | <services is yes>
    | <construction is yes> | <labor_standards is yes> | <service_labor is yes> | <small_business is yes>
    | <small_business is no> | <lower_tiers is yes> | <federal_information is yes> | <defense_information is yes>
    | <federal_access is yes> | <on_installation is yes> | <personal_data is yes> | <cost_based is yes>
    | <cost_data is yes> | <by_sea is yes> | <prime_commercial is no> | <recovery_act is yes>
    | <a person must judge> | <it is in the prime> | <it is in force> | <it is unread>)
  a figure: (<value is> | <performance_days is>) [not] [more than | at least] <dollars>/<period>
  value is: the value of this subcontract is
  performance_days is: the period of performance is
  commercial is yes: this subcontract is for commercial products or services
  commercial is no: this subcontract is not for commercial products or services
  cots is no: this subcontract is not only for commercially available off-the-shelf items
  work_in_us is yes: any work is performed in the United States
  services is yes: this subcontract is for services
  construction is yes: this subcontract is for construction in the United States
  labor_standards is yes: the service contract or construction wage statute covers the work
  service_labor is yes: the Service Contract Labor Standards statute covers the work
  small_business is yes: the subcontractor is a small business
  small_business is no: the subcontractor is not a small business
  lower_tiers is yes: this subcontract offers further subcontracting opportunities
  federal_information is yes: Federal contract information may be in the systems of the subcontractor
  defense_information is yes: the work involves covered defense information or operationally critical support
  federal_access is yes: the work needs routine access to a Federal facility, installation or information system
  on_installation is yes: the work may involve access to a Government installation
  personal_data is yes: the work involves personally identifiable information or a system of records
  cost_based is yes: this subcontract is priced on cost or calls for certified cost data or cost reports
  cost_data is yes: this subcontract calls for certified cost or pricing data or a cost determination
  by_sea is yes: supplies of a kind that the clause covers may be shipped by sea
  prime_commercial is no: the prime contract is not for commercial products or services
  recovery_act is yes: the Recovery Act funds this subcontract
  a person must judge: the condition stated in the clause is met
  it is in the prime: the clause is part of the prime contract
  it is in force: the clause is still in force
  it is unread: the version in the prime contract says so

  # Facts
  commercial items: "{commercial-products commercial-services commercial-items services}"
  not commercial: noncommercial/non-commercial | other than commercial
  a commercial subcontract: commercial [item/product/service] subcontract | subcontract/order [agreement] for commercial products/services/items
  it is commercial: >-
    this [subcontract/order/agreement] is ([subcontract/order] for [acquisition/purchase of] commercial <commercial items>
      | [subcontract/order] for [acquisition/purchase of] {commercial-products commercial-services commercial-items} | <a commercial subcontract>)
      [as defined in/at <the law>]
  it is not commercial: >-
    this [subcontract/order/agreement] is ([for] <not commercial> | not [subcontract] [for] commercial) [{products services items supplies subcontract commercial}]
  labor standards apply: >-
    [this] work/services/subcontract/order/agreement is/are (subject to | covered by) service contract (labor standards [statute] | act)
  goods only: >-
    no services/installation/labor is/are included/required/involved/ordered | goods/supplies/products only | off-the-shelf/cots
    | fob/f.o.b./qty/bill-of-lading
  work abroad: outside [of] united-states/u.s. | abroad/overseas/oconus | foreign corporation/company/subcontractor/supplier | gmbh/sarl/pty/plc/ltda
  not construction: <goods only> | not [for] construction | no construction
  no labor standards: <goods only> | (exempt from | not subject to | not covered by) service contract
  a large business: large business/concern | other than small | not small business
  no lower tiers: no [lower-tier] subcontracting | not subcontract | self-perform | off-the-shelf/cots
  no federal information: no/not [{have receive access to hold}] federal contract information
  no personal data: <goods only> | no/not [{have handle access to receive}] (personally identifiable | pii | personal information | system of records)
  priced by cost: cost reimbursement/plus | time and material | labor hour
  a fixed price: fixed price | ffp | lump sum | unit price

  # Rules
  accelerated payment: accelerated payment | §52.232-40
  federal construction: federal construction | §52.232-27
  a period after it is paid: >-
    <period> (after/of/from) ([<other>/it] receives | receipt of) [corresponding/government] [accelerated] payment [for that work] [from government]
  for satisfactory work: for (satisfactory | satisfactorily performed) work | on this federal construction project
  report: "[rapidly] report [<to DoD>]"
  a cyber incident: cyber incident [affecting/involving covered (defense information | contractor information system)]
  to DoD: "[directly] to (dod | department of defense)"
  within a period of discovery: <deadline> [after/of/from/following <becoming aware>]
  system images: images of [known] [affected] [information] systems [and [relevant] monitoring and packet capture data]
  once it is reported: after reporting <a cyber incident> [<to DoD>]
  for a period after the report: <duration> [from/after (submission of [cyber incident] report | date report is/was submitted)]
  a period after identification: <deadline> (of/from/after) [date of] identification
  records for audit: §52.215-2 | records/books [{available for government}] audit/examination
  a period after final payment: <period> after final payment
  the option to extend services: §52.217-8 | option to extend services
  a total extension: total extension of performance [hereunder] (shall not <period> | shall not exceed <period>)
  is presently: "{in <citation> which is presently currently now of}"
  the simplified acquisition threshold as a sum: simplified acquisition threshold [<is presently>] <dollars>
  the micro-purchase threshold as a sum: micro-purchase threshold [<is presently>] <dollars>
  a fee for it: "[<percent>] [acceleration/processing] fee/discount"
  recruitment fees: "[workers/employees] recruitment/recruiting/placement fees"
  withhold: "{withhold hold retain keep confiscate destroy conceal}"
  identity documents: "[worker/employee] (passport | identity/immigration documents)"
  supply: "{provide supply deliver use install}"
  report waste or fraud: >-
    report/communicate/disclose [concern about] [suspected] {waste fraud abuse} [on <the prime contract>] [to
      ({<an officer who keeps a place> (federal investigator)})]
