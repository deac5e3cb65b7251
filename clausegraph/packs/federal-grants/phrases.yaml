# The wordings of the phrases that the pack names, and what such a contract may harmlessly add.

may_add: [small words, a named law, on this federal work, words for the project]

defined:
  the federal requirements: [words for the federal requirements, plain words]
  its records: [words for records, plain words]
  workers: [words for workers, plain words]
  the end of performance: []
  covered telecommunications: [words for telecommunications, plain words]
  an excluded party: [words for exclusion, plain words]
  the wage determination: [words for wages, plain words]
  both environmental acts: []
  a federal agency: [words for funding, words that introduce the parties, plain words]
  what is bought: []
  allowable costs: []
  a federal award: [words for funding, plain words]

harmless:
  # More on a regulated subject
  - {who: contractor or subrecipient, must: comply with, what: a named law}
  - {who: contractor or subrecipient, must: pay prevailing wages, may_add: [words for wages]}
  - {says: workers get prevailing wages, may_add: [words for wages]}
  - {who: contractor or subrecipient, must: compute wages on a standard week, may_add: [words for overtime]}
  - {who: contractor or subrecipient, must: submit payrolls}
  - {who: contractor or subrecipient, must: collect certifications, may_add: [words for lobbying]}
  - {who: contractor or subrecipient, must: disclose lobbying, may_add: [words for lobbying]}
  - {who: contractor or subrecipient, must: act on findings, may_add: [words for findings]}
  - {who: contractor or subrecipient, must: account for property, may_add: [words for property]}
  - {says: requests are certified}
  - {who: buyer or pass-through entity, must: identify the listing, may_add: [at each disbursement]}
  - {who: buyer or pass-through entity, must: monitor, may_add: [words for findings]}
  - {must: report, what: violations, may_add: [words for violations]}
  - {who: contractor or subrecipient, must: pass the terms on, may_add: [words for subcontracts]}
  - {who: contractor or subrecipient, must: report developments, may_add: [words for reports]}
  - {who: contractor or subrecipient, must: return other interest}
  - {who: contractor or subrecipient, must: liquidate obligations, may_add: [within the same period]}
  - {who: contractor or subrecipient, must: buy recovered materials, may_add: [words for recovered materials]}
  - {who: contractor or subrecipient, must: open, what: to the Government, may_add: [words for records, words for access]}
  - {who: contractor or subrecipient, must: submit the audit}
  - {who: contractor or subrecipient, must: repay disallowed costs}
  - {who: contractor or subrecipient, must: disclose conflicts}
  - {who: contractor or subrecipient, must: furnish bonds in full, may_add: [before starting]}
  - {who: contractor or subrecipient, must: keep, what: its records, when: for years after the end, regarding: a contractor by name, may_add: [words for records, and longer during a dispute]}
  - {who: contractor or subrecipient, must_not: induce a kickback, may_add: [words for kickbacks]}
  - {who: contractor or subrecipient, must_not: require, what: unsafe conditions, may_add: [words for safety]}
  - {who: contractor or subrecipient, must_not: use federal funds, what: influence, may_add: [words for lobbying]}
  - {who: contractor or subrecipient, may: invoice, may_add: [words for invoices]}
  - {who: contractor or subrecipient, may: terminate, when: on notice, regarding: a subrecipient by name}
  - {who: buyer or pass-through entity, may: terminate, when: if the award ends, may_add: [words for remedies]}
  - {who: buyer or pass-through entity, may: order changes}
  - {who: contractor or subrecipient, must_not: discriminate, may_add: [words for discrimination]}
  - {says: none is let}
  - {says: payrolls are due}
  - {says: closeout is done}
  - {says: no conditions are imposed}
  - {says: no money is spent, what: covered telecommunications, may_add: [words for telecommunications]}
  - {says: no one is made to work, what: unsafe conditions, may_add: [words for safety]}
  - {says: no one induces a kickback, may_add: [words for kickbacks]}
  - {says: each tier certifies, what: influence, may_add: [words for lobbying]}
  - {says: each tier discloses, what: lobbying or its certification, may_add: [words for lobbying]}
  - {says: the laws bind subcontracts}
  - {says: a stated total}
  - {says: it is not research}
  - {says: access lasts}
  # Sentences of their own
  - {says: is the subrecipient's contact, words: [words that introduce the parties]}
  - {says: reimbursement is chosen, words: [words for invoices]}
  - {says: a federal award pays, words: [words for funding]}
  - {says: the award's law applies, words: [words for funding]}
  - {says: the wage determination is accepted, words: [words for wages]}
  - {says: allowable costs are paid, words: [words for costs]}
  - {says: the rate is accepted, words: [words for costs]}
  - {says: property follows the guidance, words: [words for property]}
  - {says: the work is performed, words: [words for the work]}
  - {says: changes are agreed beforehand, words: [words for changes]}
  - {says: the work is warranted, words: [words for the work]}
  - {says: liquidated damages, words: [words for delay]}
  - {says: termination by agreement, words: [words for ending]}
  - {says: closeout leaves rights, words: [words for ending]}
  - {says: the federal terms prevail, words: [words for conflicts]}

phrases:
  # Signs
  federal in any words: federal/federally | <the Uniform Guidance>
  the Uniform Guidance: uniform guidance | uniform administrative requirements | §200
  a federal grant: >-
    federal [financial] grant/assistance/award/awarding | grant [to <word>] of/from (united states | federal | u.s.)
    | fema/hud/cdbg/arpa/slfrf/fta/usda/nih/nsf/epa [grant] funds/funding/award/grant/assistance
  a federal award: >-
    <a federal grant> | federal funds/funding/money/dollars | federally funded/assisted/sponsored | prime award
    | grant [to <other>] identified/described (in <section> | above/below)
  federal funds at a bank: >-
    federal funds rate | (wire transfer | wired | immediately available) [in/of] federal funds
    | federal funds wire/transfer | wire transferred in federal funds
  a federal award pays: >-
    (is/are/be | is being) funded/paid/financed/supported/reimbursed [for] [in whole or in part | in part |
      wholly/partly] with/by/from/under/through [funds/money from] [{<name>}] (<a federal award> | federal [{<name>}]
      grant)
    | is/are federally funded/assisted/sponsored
    | <a federal award> [will/may] [be used to] pay/fund/finance [for] this
    | (is/are/be) paid for [in part] with/by/from {<name>} grant | is subject to <the Uniform Guidance>
    | <other> (is paying | will pay) [<bound>] [for <this agreement>] with/from [federal] {<name> <everyday words>}
      grant
    | is/are financed/funded by grant | <other> has received <a federal grant> | <other> is recipient of {<name>} grant
    | <other> is recipient of [federal] grant | <other> is paying for [this] work with {<name>} grant
    | <other> is paying for [this] work/project with {<name>} grant
  what is bought: >-
    {replacement renovation construction repair removal operation installation rehabilitation improvements activities
      new budget plans specifications drawings} [{<word> <party> <count> <date> <term>}]
    | <term> [{<everyday words> <everyday link> <name> <number> <identifier>}] incorporated [by reference | herein]
    | {<everyday things> <everyday qualities>} [{<everyday words> <everyday link> <name> <number> <identifier>}]
    | <a federal award> described <here>
  a required provision: >-
    clean air act | byrd | §1352 | debarred | solid waste disposal act | davis-bacon | covered telecommunications
  a subaward's particular: >-
    assistance listing | cfda/aln/fain/uei | awarding official | budget period | unique entity identifier
  funds are obligated: funds/amount obligated | obligates <dollars>
  a subaward by title: subaward/sub-award/subgrant/sub-grant | subrecipient/sub-recipient agreement/contract
  a purchase by title: >-
    purchase order/agreement/contract | procurement | services/supply/construction/consulting/vendor contract/agreement
  a contractor's duty: >-
    contractor/vendor/supplier/consultant/seller/distributor/manufacturer shall/will/must/agrees/certifies
  federal provisions: >-
    <a subaward by title> | federal/federally/fema/grant [{required funded funding contract grant award}]
      provisions/requirements/terms/clauses/addendum/certifications | uniform guidance | appendix ii
  what the guidance regulates: >-
    <a federal award> | <the Uniform Guidance> | §180 | subaward/subrecipient/subgrantee
    | federal agency/government/share | grant-funded/grant-funds | <a required provision>
  the regulated thing: <its records>
  construction work: >-
    construction work/project/services/site/schedule/documents/contract
    | shall/will construct/build/erect/renovate/demolish/pave | renovation/demolition/paving/excavation/roofing
    | public works | general contractor
    | construction/repair/alteration/rehabilitation/replacement of [<word>] [<word>] building/road/bridge/facility/roof/
      main
  manual work: >-
    <construction work> | laborers/mechanics/janitorial/landscaping/hauling | debris removal
    | installation/repair work/services/crew
  research work: >-
    research work/project/services/study/plan/program | perform/conduct [<word>] research | experimental/prototype
    | clinical trial | research and development
  # Laws
  a law's name: >-
    <the Uniform Guidance>
    | [applicable] [federal [and/or] state [and/or local] | state and federal | federal] law/statute/regulation
    | implementing regulations | subpart a/b/c/d/e/f | appendix ii [to/of] | public law <number> [<number>]
    | executive order <number>
  at all times: at times | always
  issued under: >-
    [applicable] {standards orders regulations requirements provisions rules} ([issued/promulgated] (under | pursuant
      to) | of/in)
    | [applicable] clauses of/at/in
  its citation: >-
    {<citation> <statute> <as amended> (<statute> {<number> q}) (as supplemented/implemented by [department of labor
      regulations] [at/in]) (et seq)}
    | et seq. | which is (incorporated [herein] | part of <this agreement>) | incorporated here
    | and clauses in/at <citation> [which are incorporated [by reference]] | including clauses at <citation>
    | clauses [at/in/of] <citation> | which is/are [made] part of <this agreement> | contract clauses
    | [clauses at <citation>] being made part hereof | <citation> is made part of <this agreement>
  a named law: >-
    [with] ([<issued under>] [section <number> of | <section> of] {<words in a statute's name>} act/amendment [of
      <number>] [<its citation>] | <its citation>)
    | with {standards orders regulations} under them | with {<citation> <statute>} through/to <citation>
    | [with] buy america requirements [of/in] | [with] title vi of {<words in a statute's name>} act [of <number>]
    | [with] {procurement standards cost principles} of/in <the law>
  comply with: >-
    comply/abide/observe/follow/adhere/meet/obey/satisfy
    | (administer/carry-out/perform/conduct) [<this agreement> | funds | project] in
      conformity/accordance/keeping/compliance with
    | use funds
  has remedies: <other> (shall/will have | has/retains) [right to]
  on this federal work: as required by <the law>
  words for the project: >-
    work/project/job/contract/subaward/performance/performing | (under/in-connection-with) <a federal award>
    | (and/or/nor/including) [of] subcontractors | <bound> cause/require subcontractors | <this agreement>
    | (to/and) <a federal agency> | at/of [whatever] tier | federally funded/assisted | here | grant-funded/purchases
  the equal opportunity clause: equal [employment] opportunity clause | executive order 11246 | §60-1.4
  the equal opportunity clause is incorporated: >-
    is/are/be [hereby] (incorporated | [made] part of <this agreement>) | binds <bound> | <this agreement> incorporates
    | is made part hereof | applies as though printed here | applies as though written out here
  words for incorporating: >-
    clause/clauses/incorporated/reference/found/prescribed/provided/set-forth/set-out/full/printed | as though/if
    | at length | and shall be included in subcontract | <while it is in force> | set out in full in specifications
  discriminate: discriminate
  words for discrimination: >-
    or | because of | on basis/ground of | prohibited by law
    | against/employee/applicant/employment/hiring/promotion/discharge/pay/race/color/religion/sex/national/origin/age/
      disability/sexual/orientation/gender/identity
    | unlawfully
  while it is in force: >-
    (to extent [that] | insofar as | so far as | [for] so/as long as | wherever) ((it | that clause) remains/is (in
      force/effect | [legally] applicable) | [federal] law [continues to] requires [it] | required by [federal] law [in
      force] | it applies [by law]) [for/to federally assisted construction contracts]
    | for as long as it has legal effect | to extent it is in force and applies to federally assisted construction
    | insofar as federal law [still] (requires | continues to require) it [in federally assisted construction contracts]
  the Davis-Bacon Act: davis-bacon [and related] act | §3141
  the Davis-Bacon Act applies: >-
    <the Davis-Bacon Act> [<its citation>] [and <issued under> <citation>] (applies | is/are incorporated [by
      reference])
    | <the Davis-Bacon Act> [<its citation>] [and <citation>] [including clauses in <section>] are part of <this
      agreement>
  the Copeland Act: copeland [anti-kickback] act | §3145
  the Work Hours Act: contract work hours and safety standards act | §3702 | §3701 | §3704
  the rules on inventions: §401 | bayh-dole act
  inventions are governed by those rules: >-
    [rights to/in] inventions [made <here>] is/are/shall-be (governed by | subject to | determined under) <the rules on
      inventions> [<its citation>]
  the Clean Air Act: clean air act | <both environmental acts>
  the Water Pollution Control Act: (federal water pollution control | clean water) act | <both environmental acts>
  both environmental acts: clean air act [<its citation>] and (federal water pollution control | clean water) act
  words for laws and orders: >-
    <issued under> | =applicable/issued/promulgated/pursuant/standards/orders/regulations/sections/describes | <number>
    | rights to inventions [made by {<name>}] | prohibition/ban | domestic preference | telecommunications
  the debarment rules: §180 | executive orders 12549 and 12689
  the Byrd Amendment: byrd [anti-lobbying] amendment | §1352
  the Solid Waste Disposal Act: solid waste disposal act | §200.323
  the telecommunications ban: §200.216 | section 889
  the domestic preference: >-
    §200.322
  # Remedies and termination
  pursue remedies: >-
    stop/suspend/reject/withhold/set-off/hold-back/recover/sue/require/demand/complete/finish/take-over/obtain/call/
      draw/proceed/disallow/impose/pursue/exercise/seek/use/invoke/hire/assess/have
    | back-charge
  a remedy: >-
    remedy/remedies/damages/sanctions/penalties/relief | withhold/suspend [{proportionate}] payment
    | specific performance
  in breach: >-
    violates/breaches/defaults | is in default/breach
    | (fails to | does/has not) {perform (comply with) comply cure correct fix remedy}
  if the contractor is in breach: >-
    (if/when/should | in event [that]) (<bound> | other [party]) [materially] <in breach> | for cause/default
    | (for/upon | in event of) [<bound>] [{material substantial}] {breach default violation noncompliance}
    | (if/when) [{material substantial}] default/failure/breach/violation (continues | remains/stands
      uncured/uncorrected)
  words for remedies: >-
    <pursue remedies> | <a remedy> | <on notice> | by | <if the contractor is in breach> | <terminate> | or
    | (<short-deadline> | <short-duration>) [(of/after/following) [{written cure}] (notice/demand/warning | being
      told)]
    | <dollars> (per/for) day
    | (and | that | and that) [<bound>] (<in breach> | continues | remains uncured/uncorrected) | left uncured
    | in whole or in part | wholly or partly | at time | at law | in equity | without liability | in [sole] discretion
    | term/provision/obligation/conditions/material/default/breach/violation/notice/written/delivering/termination/
      payment/sums/losses/amounts/due/against/nonconforming/deficient/defective/goods/services/correction/corrected/
      repairs/cure/redone/re-performance/actual/costs/expense/excess/charge/substitute/elsewhere/others/bond/surety/
      claiming/specific/add/other/available/allowed/administrative/contractual/legal/equitable/right/liquidated/day/
      late/completion/delivery/resulting/enough/money/protect/court/describing/documents/part/immediately/warranty/
      deduct/price/law
    | reasonably/needed/cover/upon | back-charge/make/demand/second/letter/fix/problem/lateness/use/remedy
    | is not fixed/cured <short-deadline> | have others fix | failure/unexcused/delay
    | after <bound> has had <short-duration> to cure material breach | stating effective date
  terminate: "[immediately] =terminate/suspend/end/cancel/terminated"
  for convenience: >-
    for [<other>] [own] convenience | without cause | for any_reason | with or without cause | at [<other>] convenience
    | (when/if) it is in best interest
  on notice: >-
    (by/on/upon/with) [giving/providing/delivering [<bound>]] [<short-duration>] [{prior advance written}] notice
      [specifying/stating/giving {(effective date) extent reasons}]
    | by letter [sent <duration> ahead]
    | (by/on/upon/with) <short-deadline>/<short-duration> [written] notice [stating/giving {(effective date) reasons}]
  payrolls are due: certified payrolls (are due | shall/will be delivered/submitted [to <other>]) <weekly>
  collect certifications: >-
    obtain/collect/require (same [certification] | like certification | certification) | file required certification
  disclose lobbying: >-
    disclose lobbying | make disclosures that statute requires | pass up [to <other>] lower tier disclosure
  pay for: pay/compensate/reimburse
  receives payment: <bound> shall/will (be paid/compensated/entitled | receive) | settlement shall/will consist of
  work done: >-
    (conforming/satisfactory/allowable/acceptable/accepted/completed) work/services/goods/costs
    | (work/services/goods/costs/units) [properly/satisfactorily/previously]
      =performed/completed/delivered/accepted/incurred/executed/done/rendered
    | work in place | materials delivered
  words for settlement: >-
    <work done> | (on/upon/after | in event of) termination [for cause/convenience] | in [either/that/which] case/event
    | whereupon | if <bound> is in default | (through/before/up-to/prior-to) [that] [effective] (date | termination)
    | (less/minus | reduced by) [<other>] [{reasonable added excess extra}] (cost/expense/damages | completion costs)
    | (but no/not | excluding) [for] [anticipated/lost] profit [on unperformed work]
    | value/price/date/termination/reasonable/documented/demobilization/closeout/close-out/shutdown/wind-down/
      winding-up/closing/settlement/costs/expenses/profit/noncancellable/noncancelable/commitments/materials/
      irrevocably/ordered/completion/finish/leaving/site/owed/caused/breach/default/convenience/payment/properly
    | claimed <deadline> | after deducting resulting losses | without [anticipated] profit [on unperformed work]
    | close down | paying for accepted work | less added cost of completion | reasonable demobilization costs
    | (but/and) not anticipated profit
  if the award ends: >-
    [or] (if (<a federal agency> terminates/ends/withdraws (<a federal award> | funding) | <a federal award> ends) |
      upon loss of federal funding)
    | if <a federal agency> withdraws funding | upon termination of <a federal award>
    | sooner if <a federal agency> ends <a federal award>
  ending in any words: <terminating in any words> | default/breach
  order changes: order/make/direct changes [<in writing>]
  termination by agreement: >-
    (parties | either party) may terminate [<this agreement>] by [mutual] [written] agreement/consent [and <bound> may
      (terminate | do so) <on notice>]
    | <this instrument> may be ended/terminated by mutual [written] agreement/consent [[or] by <bound> <on notice>]
      [[or] by <other> <if the award ends>]
    | <bound> may terminate <on notice> and parties may terminate by mutual consent
  closeout is done: >-
    <other> <must> make final adjustments and (close subaward | confirm closeout) [<a pointer to the law>]
  no conditions are imposed: >-
    <other> has assessed <bound> {risk fraud noncompliance of} [as low] and imposes no specific conditions [at present |
      at this time]
  closeout leaves rights: >-
    closeout does/shall not affect
    | closeout shall proceed under <the law> and does not affect continuing responsibilities
  words for ending: >-
    <on notice> | <section> | <other>
    | right/disallow/costs/recover/funds/duties/audit/records/review/later/disallowances/through
  liquidated damages: >-
    liquidated damages of/in-amount-of <dollars> | <bound> <must> pay <dollars> for day
    | <bound> <must> pay <dollars> as liquidated damages
  words for delay: late/completion/carries/pay/per/day/calendar/delay | job/reasonable/estimate/loss | <party>
  # Labor
  workers: >-
    [every] {laborers mechanics workers} | anyone/person employed on work | site workers | covered employee
    | site labor
  words for workers: >-
    <workers> | employed/work/subcontractor/tier/project | watchperson/guard/overtime/purposes/works | who | or
    | by <bound> or [by] subcontractor
  the wage determination: >-
    [current] [prevailing] wage determination/decision | [wages and fringe benefits in] [current] wage determination
  pay wages: pay/compensate/make | payment
  pay prevailing wages: >-
    pay [and cause subcontractors to pay] [<workers>] [{wages rates at unconditionally <weekly>}] (not/no less than | at
      least | at or above) [{rates in}] (<the wage determination> | prevailing wages/rates)
  workers get prevailing wages: >-
    <workers> shall/will/must be paid [{wages rates at unconditionally <weekly> and}] (not/no less than | at least)
      prevailing wages/rates
  compute wages on a standard week: >-
    compute wages [of <workers>] on [basis of] <hours in a work week>
    | compute <workers> wages on <hours in a work week>
  submit payrolls: submit/deliver/furnish certified payrolls [to <other>] [<weekly>]
  wages or workers: wages | <workers> | them
  interest on federal money: interest earned | advance/advances | of/in interest | retain/keep interest
  words for wages: >-
    <the wage determination> | <workers> | [at] [rates] (no/not less than | at least | at or above)
    | not less often than | <weekly> | <other>
    | wages/rates/prevailing/determination/fringe/benefits/u.s./secretary/labor/department/issued/specifications/
      accompanied/attached/attachment/certified/payrolls/site/unconditionally/condition/award/employed/current
    | <section> | and cause subcontractors to pay | payment | award is conditioned on/upon acceptance | <identifier>
    | delivered/confirmed | determined/issued by [u.s.] (secretary/department of labor)
    | (in/with/accompanied) {bid solicitation package (invitation for bids)} | accepts as condition of award
    | which was included in solicitation | which was included | is attached
  the wage determination is accepted: >-
    <bound> accepts (<the wage determination> | it) | <the wage determination> (was/is [included] in | is attached)
    | award is conditioned on | and shall/will so condition subcontract
    | <the wage determination> accompanied [bid] solicitation | that determination was in bid package
    | award was conditioned upon <bound> acceptance of it
    | award is conditioned on <bound> acceptance of that determination
  induce a kickback: "[by means] induce/pressure/persuade/solicit"
  no one induces a kickback: >-
    (none of them | neither <bound> nor subcontractor) shall/will/may [by means] induce
    | neither it nor (<term> | subcontractor) may/shall [in way] induce
    | no <workers> [on (project | <term>)] may/shall be induced
  words for kickbacks: >-
    <workers> | by means | give up/back
    | surrender/relinquish/return/part/earned/compensation/pay/wages/rebate/entitled/due/owed/person/employee/anyone/
      employed/he/she
    | nor make unauthorized deductions | or | give up part of
    | to which (that person | he or she | they | worker) is/are entitled | compensation due | engaged
    | by whatever means | in way | is entitled to | that person
  pay workers: pay/compensate
  workers receive: <workers> shall/will/must receive
  a multiple of the basic rate: <multiple>
  words for overtime: >-
    <hours in a work week> | <multiple> [of] basic/regular rate [of pay]
    | pay/overtime/hours/worked/standard/week/workweek/basis/computed/computing/paying/excess
    | beyond standard [work] week | beyond 40/forty | hour beyond that | based on
  hours in a work week: >-
    hours/work [worked] <duration> [in/per] [work] week/workweek
    | (over/beyond/exceeding | in excess of) 40/forty [hours] (in/per) [work] week/workweek
    | [standard] [work] week/workweek of <duration> | <duration> [work] week/workweek | work <duration> <interval>
    | hours over/beyond 40/forty | standard 40/forty hour week/workweek | hours beyond standard forty hour workweek
  require: require/subject/expose | be made/required
  unsafe conditions: >-
    {unsanitary hazardous dangerous}
  no one is made to work: >-
    (no {<workers>} | none) shall/may/will be required/made | nobody may/shall be made/required
    | no one may/shall be made/required
  words for safety: >-
    <workers> | <unsafe conditions> | or | working/conditions/surroundings/health/safety
    | work in surroundings [or conditions] that are | that are
  report: report/refer/notify/tell/inform
  violations: violation
  words for violations: >-
    <section> | suspected/reported/wage/kickback/labor/standards/regional/office/acts/laws
    | which/who <must> report/inform/notify | <other> | <a federal agency> | suspected or reported
  # Environment, debarment and lobbying
  a federal agency: >-
    federal [awarding/funding] agency
    | [appropriate] [regional office of] (environmental protection agency | epa) [regional office]
    | [u.s./united-states] department of {<name>} | {<name>} administration/foundation
    | national institutes of {<name>} | hud/fta/eda/fema/doj/hhs/nih/nsf/usda/doe/cdc/hrsa | sponsor | agency
    | region <number> of environmental protection agency | united states government | grantor | funding agency | funder
  excluded: >-
    [presently/currently] {debarred suspended excluded disqualified (proposed for debarment) (declared
      ineligible) ineligible (voluntarily/otherwise excluded) (listed as excluded)} [or otherwise listed in/on
      [governmentwide] exclusions]
    | shown as excluded | excluded under executive orders 12549 and 12689
  an excluded party: >-
    excluded/barred party/person/firm | <excluded> | [is] listed in/on [governmentwide/government-wide] exclusions
    | party so listed | person that is <excluded>
  words for exclusion: >-
    system for award management | sam.gov/sam | <excluded> | before subcontracting/awarding | when subcontracting
    | if status changes | and <other> has verified/checked
    | by {signing submission execution} [of] this bid/proposal/agreement/contract
    | participation/participating/transaction/covered/assistance/programs/awards/activities/department/agency/listed/
      person/party/list/exclusions/governmentwide/government-wide/subcontract/status/change/lower-tier/verified/one
    | as listed in | and <other> has confirmed this | check sam.gov before hiring (<term> | subcontractor)
    | and hire none that is excluded | under executive orders 12549 and 12689 | and <other> has checked sam.gov
    | which <other> has confirmed through sam.gov | <other> has found no exclusion in sam.gov | by signing
    | by federal department or agency | which <other> has verified
  certifies that it is not excluded: >-
    (<bound> | it | [prospective] recipient of federal assistance funds) <affirms> [by {signing submission execution}
      [of] this bid/proposal/agreement/contract] that (neither it nor [of] principal/principals [nor/or affiliates/
      subcontractors] (is/are <an excluded party> | appears on exclusions list) | it [and principal/principals] (is/are
      not <an excluded party> | do/does not appear on [governmentwide] exclusions) [and that none of principal/
      principals is one])
  make an award: "[knowingly] (award/let/make/engage/hire/subcontract | enter into) | hire"
  none is let: >-
    no (subcontract/award | <term>) shall/will/may be let/awarded/made (to listed party | <to an excluded party>)
  make no award: (award/let/make/engage) no | award no work
  an exception is granted: exception/waiver/authorized/§180.135
  to an excluded party: >-
    (to/with) [party/person/firm/subcontractor] [who/that is] <an excluded party>
    | excluded/debarred subcontractor/firm | to anyone excluded
  an award above a sum: >-
    (award/contract/subcontract/subaward/bid/transaction) [that/which/they] [is/are] [of/for] [value/amount] [only if
      they/it] <dollars>
  lobbying certification: >-
    (anti-lobbying/lobbying) certification
    | certification (regarding/concerning lobbying | [required/prescribed] by/under <the Byrd Amendment>)
    | <the Byrd Amendment> certification
  file: file/sign/submit/complete/execute/deliver/give
  has filed the lobbying certification: >-
    ((<bound> | it) [has] | and has) =filed/signed/submitted/given/delivered [with bid] <lobbying certification>
    | <bound> (certifies | has certified) [to best of knowledge and belief] [under <the Byrd Amendment>] <that no
      federal funds pay for influence>
    | (<bound> | it) has signed and filed <lobbying certification> | makes <lobbying certification>
    | has filed <lobbying certification>
    | <bound> signed certification under <the Byrd Amendment> [<citation>/<statute>] is on file with <other>
  that no federal funds pay for influence: >-
    that (it has not [used/paid] and will not use/pay | it will not and has not used | no) [federal] [appropriated]
      funds [have/has been [paid/used] or will be paid/used | will be paid/used]
    | has not spent and will not spend federal appropriated funds
  each tier certifies: >-
    [tier] certifies [to tier above] <that no federal funds pay for influence>
    | tier bidding <dollars> shall so certify to tier above
  each tier discloses: >-
    [tier | subcontractor] (shall/must/will) disclose | disclosures are/shall-be/will-be forwarded/passed
    | disclosures are forwarded | disclosures of lobbying with non-federal funds shall be forwarded
  act on findings: >-
    correct [audit] findings/deficiencies | take [timely] corrective action on [audit] findings
    | tell/notify/advise <other> of [related] [audit] findings
  words for findings: >-
    (that concern | affecting | related/pertaining to) <this agreement> | on schedule <other> sets
    | by date <other> sets | findings/deficiencies/audit/timely | reports | based on risk assessment
    | through desk reviews
  account for property: account for property | manage equipment
  requests are certified: >-
    [<an officer>] official authorized/able to bind <bound> shall/will sign [on {invoice (financial report) (payment
      request)}] certification (required by | in) §200.415 [on {invoice (financial report) (payment request)}]
    | {invoices requests (financial reports) (payment requests)} (shall/will/must be certified as §200.415
      prescribes/requires | must bear/carry certification in §200.415)
  identify the listing: >-
    identify/state (that number | <assistance listing>) and dollar amount made available
    | identify/state dollar amount made available under (<a federal award> | <term>) and <assistance listing>
  at each disbursement: (at [time of] | with) disbursement/payment | under (<a federal award> | <term>)
  monitor: >-
    issue management decision [on] | review <bound> reports | follow up on deficiencies | (make/conduct) site visits
    | monitor <bound> [activities] | review reports
  use federal funds: use/spend [federal] [appropriated/subaward] funds
  influence: influence/lobbying
  lobbying or its certification: lobbying | certification | disclosures
  words for lobbying: >-
    <that no federal funds pay for influence> | <an award above a sum> | [and] [must/shall] disclose/forward | try to
    | attempting to | before work begins
    | influence/lobbying/lobby/certification/certifies/stating/disclosures/same/like/one/lower-tier/tier/above/up/
      subcontract/subrecipient/bidder/bid/undersigned/pay/person/organization/anyone/officer/employee/official/agency/
      member/congress/congressional/staff/obtaining/awarding/making/grant/loan/cooperative/other/award/non-federal/
      non-federally/funded/paid/takes-place/forwarded/passed/receives/recipient/standard/form/sf/lll/return/prohibited/
      required/used
    | officers/employees | done | tier to tier | (from/by/of) subcontractor | upward/personnel/likewise/<term>
    | and shall require bidder at tier for award <dollars> to file | and shall obtain one from | tier by tier
    | from tier to tier | <a federal award>
  # What is bought
  buy recovered materials: >-
    buy/procure/purchase/use/choose/select [{<words for recovered materials>}] (percentage of recovered materials |
      recovered content)
    | make maximum [practicable] use of [epa designated] products containing recovered materials
    | buy/procure/purchase [items] [designated/listed in <the law>] (with/containing) highest [practicable] percentage
      of recovered materials
  words for recovered materials: >-
    <a purchase above a sum>
    | buying/procuring/selecting/maximizing/only/items/products/designated/listed/epa/guidelines/containing/highest/
      percentage/recovered/materials/content/practicable/consistent/maintaining/satisfactory/level/competition/extent/
      conservation/recovery/resource
    | choosing | to extent {<citation> <a named law>} apply
  a purchase above a sum: >-
    [where/whenever/when/if] (purchase [price] [of item] | items [that] cost | costing) [or [value of] (quantity
      acquired in/during preceding/prior fiscal year | prior fiscal year purchases)] <dollars> [or [value of] quantity
      acquired in/during preceding/prior fiscal year <dollars> [in value]]
    | where/whenever/when/if item price or preceding/prior fiscal year purchases [of it] [exceeds] <dollars>
  obtain or supply: >-
    [use/obligate/expend/spend [{federal grant loan contract subaward project}] funds/money [paid/received <here>] to]
      [{extend renew (enter into) (contract for/to)} [and/or]]
      procure/obtain/provide/supply/use/install/purchase/deliver/furnish/buy [[and/or] {procure obtain provide supply
      use install purchase deliver extend renew furnish buy (enter into) (contract for/to)}]
    | spend/expend [{contract subaward}] money/funds [from <this agreement>] on/for
  covered telecommunications: >-
    covered telecommunications [or video surveillance] {equipment services systems}
    | {huawei zte hikvision dahua hytera} {equipment cameras routers products devices}
    | telecommunications or video surveillance {equipment services system} ((prohibited/barred by | described in)
      §200.216 | that §200.216 prohibits)
    | telecommunications [or video surveillance] {equipment services} (prohibited/barred/covered by | described in)
      §200.216
  no money is spent: >-
    no [{contract grant federal subaward}] (funds | <term>) may/shall/will be spent/used (on | to {buy obtain extend
      renew})
    | (funds | <term>) may/shall not be spent/used on
  supply none: supply/procure/provide/use no <covered telecommunications>
  words for telecommunications: >-
    <covered telecommunications> | <the telecommunications ban>
    | =prohibited/barred/described/defined/meaning/within/systems/substantial/essential/component/critical/technology
    | section 889 of public law <number> [<number>] | that use them | and shall not supply
    | [and] public law <number> [<number>] section 889 | including from {huawei zte hytera hikvision dahua affiliates}
    | with contract funds
  prefer domestic goods: >-
    prefer/purchase/use/buy | provide/give [domestic] preference | favor {(u.s. produced) domestic}
  made in the United States: >-
    =produced/made/manufactured in united states | united states goods
    | domestic {iron aluminum steel cement goods products} | u.s. produced/made
    | goods products and materials produced in (united states | <term>) | <term>
  words for domestic goods: >-
    to greatest/maximum extent practicable | [to extent] consistent with law | where practicable | as appropriate
    | purchase acquisition or use
    | and shall (so provide | include this requirement/paragraph) in {subcontracts (purchase orders)}
    | in buying anything
    | purchase/acquisition/use/goods/products/materials/iron/aluminum/steel/cement/other/manufactured/describes
    | otherwise/construction | and lawful
  should prefer domestic goods: >-
    <bound> should [{(to greatest/maximum extent practicable) (as appropriate) ([to extent] consistent with law)}]
      <prefer domestic goods>
  pass the terms on: >-
    (include/insert/put/incorporate/impose) (this/these requirement/provision/clause/section/article |
      requirements/provisions/clauses | <section> | it/them | <the federal requirements>) in/into/on
    | pass/flow them/requirements down | bind subcontractors to | remain answerable/responsible for
    | write (<section> | part two) into | (include/insert) this requirement/paragraph in
  words for subcontracts: >-
    <section> | [and] is/remains responsible for | to which they apply
    | lower-tier/nonexempt/subcontracts/subawards/purchase-orders/subrecipient/compliance/anyone/makes/further
    | subcontractors | and is responsible for subcontractors compliance | as applicable
  the laws bind subcontracts: >-
    <section> shall/must/will be included in {subcontracts (purchase orders)} [of/at tier]
    | subcontract shall/must contain/include {<section>}
    | <issued under> <citation> (bind <bound> | apply [to work] | are part of <this agreement>)
    | buy america requirements of <the law> apply [to work]
    | [<the law> and] [clauses/provisions at/in/of] {<citation>} [which] [apply and] is/are incorporated [by reference |
      in full | here]
    | grant [authorizing] statute requires davis-bacon wages | clauses at/in <citation> form part of <this agreement>
    | this article/section shall/must/will be inserted/included in subcontracts
    | buy america preferences of <the law> apply [as grant provides] | and shall be inserted in subcontract
  it is not research: >-
    (this [agreement/contract] is not [for | funding agreement for] | work involves/includes no) {experimental
      developmental research} work
    | (job/work/project | <term>) involves/includes no {experimental developmental development research} work [so §401
      is not triggered | and grant is not funding agreement under <citation>]
    | (job/work/project | <term>) involves/includes no {experimental developmental development research} work so §401
      does not apply
  the award's law applies: >-
    (grant | <a federal award>) is governed by <the Uniform Guidance> | <the Uniform Guidance> applies
    | (statute/law) [authorizing grant] requires/makes davis-bacon | <the Uniform Guidance> governs this procurement
    | (grant | <a federal award>) is governed by <the law>
    | [authorizing/program] (law/legislation/statute) requires (davis-bacon rates/wages | prevailing wages)
  changes are agreed beforehand: >-
    (change [orders] | budget transfers | changes in scope) [{<everyday words> <everyday link>}] (shall/must be
      priced/agreed | need/require <other> [prior] written approval)
    | change of [principal] investigator needs/requires <other> prior [written] approval
  words for changes: >-
    fixed/lump/sum/amount/price/unit/agreed/advance/before/changed/work/begins/done/negotiated/writing | <party>
    | bid/prices | after <other> cost or price analysis
  the work is warranted: <bound> warrants [work]
  furnish bonds: deliver/furnish/provide/post (performance [bond] and payment bonds | performance/payment bond)
  a share of the price: "[for/of | in amount of | equal to] <percent> of [contract] price/sum/amount"
  furnish bonds in full: >-
    <furnish bonds> (in/for | equal to | in penal sum of) full [contract/stipulated] price/sum/amount
    | <furnish bonds> [from licensed surety] equal to entire/full contract sum/price
  before starting: >-
    before starting/beginning/commencing [work]
  # The particulars of a subaward
  words of a form: >-
    <name> | <date> | <contact> | <number> | <identifier> | <a pointer to the law>
    | [of/for/to/by/under] <a federal award> | of federal financial assistance
    | as registered (with unique entity identifier | in sam/sam.gov) | de minimis rate is not used/charged
    | de minimis rate (is | is not) used/charged/applied | <term>
    | it/this/which/that/as/under/is/are/and/in/on/to/by/of | negotiated/likewise/current/each
    | bears/bearing/provided/made/funding/registered/sam.gov/matches/name/acting/number | <words that describe a party>
    | in federal funds | <everyday qualities>
    |
      project/program/office/department/phone/telephone/email/contact/amount/total/action/period/costs/rate/research/date/title
    | information/details/particulars/identifying/required/following/notifies/whose/<bound> | rather than contractor
    | it is not de minimis rate | for purposes of federal funding accountability and transparency act | <count>
    | <this agreement> | this action included | <a federal agency>
    | described/contacted/may-be/reached/subaward/pass-through-entity/subrecipient | and not contractor
    | has determined | de minimis rate not used | below/above/named/within-meaning/titled/falls
    | who can/may be reached at | which is negotiated and not de minimis rate | is made under | in amount of <dollars>
    | was made by
  a label's end: >-
    {is are was be shall will of for to on as from number no date amount equals totals runs likewise <term> <party>
      federal funds}
  a name: "{<name> <term> (<name> of/for <name>) (u.s. <name>) (<name> inc./corp./co./ltd./llc)} | <a federal agency>"
  a UEI: <uei>
  an identifier: <identifier> | <number> [<number>]
  a date: <date>
  two dates: >-
    [start/begin/commence [date] [on]] <date> [and] [to/through/until | end/ending/expire [date] [on]] <date>
    | begins <date> and ends <date> | start <date> end <date>
  a sum: <dollars>
  a rate: >-
    [de minimis [rate] [of]] <percent> [de minimis rate] [of/on [own] (modified total direct costs | mtdc) [mtdc]]
    | de minimis | <percent> of modified total direct costs de minimis rate
  a description: <word> <word> {<word> <party> <count> <period>}
  contact details: "[{<name> <number> <party> of for at phone email telephone}] <contact>"
  a listing number and title: <listing> [and] [title] [is] <a name> | <a name> [and] [number] [is] <listing>
  is a subaward: >-
    this [<word>] is/constitutes [{federal cost-reimbursement research}] subaward/sub-award
    | this [federal] subaward [agreement] is [made/issued] | it is subaward | issues this subaward
    | [this] notice of subaward | subaward agreement/no | this subaward [and terms] takes effect
    | this agreement is subaward | is subrecipient (and not | rather than) contractor | <bound> is subrecipient
    | <this agreement> is subaward | is subaward | issues this instrument as subaward
    | this [cost-reimbursement] agreement is subaward of federal financial assistance
    | relationship is that of subrecipient and not contractor
  what the acts exempt: open market | supplies | transportation/transmission | first tier | de minimis
  the subrecipient's name: >-
    name of (<bound> | subrecipient) [as registered (with unique entity identifier | in sam/sam.gov)]
    | (<bound> | subrecipient) [legal/registered] name [as registered (with unique entity identifier | in sam/sam.gov)]
    | name associated with <bound> unique entity identifier | <bound> as registered in sam/sam.gov
    | <bound> name as written above
  names the subrecipient: >-
    to <a name> [{<words that introduce the parties> of}] <bound>
    | <bound> [{<words that introduce the parties> of is as}] subrecipient | subrecipient is <bound>
    | issues/makes this subaward to <bound>
  the pass-through entity's name: name of (<other> | pass-through entity) | pass-through entity [name] | <other> name
  names the pass-through entity: >-
    [it is] issued by <a name> [<other>]
    | <other> [{<words that introduce the parties> of is as}] (pass-through entity | issues) | between <other>
  unique entity identifier: "[<bound>] (unique entity identifier/id [uei] | uei) | that identifier"
  award number: federal/prime award [identification/id] number/no [fain] | fain
  federal award date: federal/prime award [issue] date | date of federal/prime award
  period of performance: >-
    [subaward] (period of performance | performance period | project period) [start and end dates]
    | period of performance of this subaward
  budget period: "[subaward/current] budget period [start and end dates]"
  funds obligated now: >-
    [amount of] [federal] funds/amount obligated (by/in/under) [this] action/subaward/agreement [by <other>] [to
      <bound>]
    | (this agreement/subaward | <other>) obligates | federal funds obligated by this action
  funds obligated in all: >-
    total/cumulative [amount] [of] [federal] funds/amount obligated [to date] [to <bound>] [by <other>]
      [(including/inclusive-of) [this/current] [financial] obligation/action/subaward]
    | including that amount <other> has obligated total of
    | total [federal] funds obligated to <bound> [by <other>] this action included
    | counting that sum <other> has obligated total of
    | cumulative federal funds obligated to <bound> by <other> counting this action
  funds committed: >-
    total [amount of] [federal] [award/funds/amount/grant | <term> | <a federal award>] committed [to <bound>] [by
      <other>]
    | total amount of (<term> | <a federal award>) that <other> has committed to <bound>
    | total federal award amount committed [to <bound>] | <other> has committed total of
  project description: >-
    [federal award] project description [as required by ffata] | description of [federal award] project
    | <a federal award> supports/funds | [federal award] project is described as | federal award project is
  federal agency: "[name of] federal [awarding/funding] agency"
  awarding official: >-
    [contact information for] [<other>] awarding official [of (<other> | pass-through entity)] [contact [information]]
    | awarding official and contact information | contact for awarding official
  assistance listing: >-
    (assistance listings | aln/cfda) [{number no title program name aln}] | assistance listings number is
    | assistance listings number and title are
  says whether it is research: >-
    [this/federal/it] [award/subaward/<term>] is [not] [for] (research and development | r-d) [award]
    | [is [this] [federal] award [for]] (research and development | r-d) [r-d] [award] yes/no
    | whether award is for research and development yes/no | [yes/no] this award is [not] for research and development
    | (research and development | r-d) [award] no/yes
  the award's indirect cost rate: >-
    indirect cost rate for/of/on federal/prime award | federal/prime award indirect cost rate
    | (<a federal award> | <term>) carries [negotiated] indirect cost rate | <other> charges
    | indirect cost rate for <term>
  is the subrecipient's contact: >-
    <bound> contact is
  # The terms of a subaward
  the federal requirements: >-
    federal {statutes laws regulations requirements} [{<words for the federal requirements>}] [and] [with] terms [and
      conditions] of [<a federal agency>] (<a federal award> | award/grant | notice of award | <term>)
    | terms and conditions of <a federal award> and [with] [applicable] (federal {statutes laws regulations} | <the
      Uniform Guidance>)
    | federal requirements
    | requirements that federal {statutes regulations} and (<a federal award> | <term>) impose on subrecipients
    | requirements imposed by federal statutes regulations and (<term> | <a federal award>) terms and conditions
  words for the federal requirements: >-
    <the law> | <a federal award> | <section>
    |
      applicable/apply/govern/that/to/this/subaward/including/among/them/together/with/reproduced/attached/set-out/copy/received/furnished/notice/award/civil-rights
    | among them | incorporated/reference/general/grant/conditions | delivered/binds/here/everything | <term> | <party>
    | notice of award | copy of which is <section>
  submit: submit/provide/deliver/furnish/file/send/give
  periodic reports: >-
    (<yearly> [{financial performance progress technical programmatic expenditure}] | {financial performance
      progress technical programmatic expenditure} [report] and {financial performance progress technical programmatic
      expenditure}) reports
    | {financial performance progress technical programmatic expenditure} reports (<yearly> | <short-deadline> after/
      of [end of] <interval>)
  words for reports: >-
    <yearly> | <short-deadline> [(after/of/from/following) [end of] <interval>]
    | (so that | to let/enable/allow/support | in order to | enabling) [<other>] [can/may/to] meet/report/account/
      reporting
    | financial/performance/progress/technical/programmatic/expenditure/reports/own/responsibilities/obligations/
      additional/imposes/time/certification/prescribes/significant/significantly/material/materially/affect/impairs/
      delay/problem
    | by fifteenth of <interval>
    | january/february/march/april/june/july/august/september/october/november/december <number> | adverse
    | development that significantly affects work
    | to enable <other> to fulfill own obligations to (<term> | <a federal agency>)
    | in order that <other> may discharge responsibilities to (<term> | <a federal agency>) | <a federal agency>
    | <term> | by fifteenth of <interval> | may <number> | likely | at once
    | by january/february/march/april/may/june/july/august/september/october/november/december <number>
  report developments: >-
    report [significant] developments/delays
    | notify <other> [<in writing>] of {(conflicts of interest) (material delays) developments}
    | give [prompt] notice of problem | report [significant] adverse developments | notify <other> at once of problem
  sets the subrecipient's rate: >-
    <bound> has [{current approved federally negotiated}] indirect cost rate [negotiated with federal government] of <a
      rate>
    | indirect costs (are | shall/will be) paid/reimbursed/charged at ([<bound>] {federally negotiated approved}
      [indirect cost] rate [of <a rate>] | de minimis rate | rate that <bound> has negotiated with federal government
      [or if it has none at de minimis rate])
    | (<bound> indirect cost rate | indirect cost rate for this subaward) is [{federally negotiated approved} rate of]
      <a rate>
    | <bound> <must> apply/use/charge [federally] negotiated indirect cost rate of <a rate>
    | <other> accepts <bound> [federally] negotiated indirect cost rate of <a rate>
    | <other> <must> honor <bound> federally negotiated indirect cost rate of <a rate>
    | <bound> <must> recover indirect costs at [own] federally negotiated rate of <a rate>
    | <bound> has approved rate of <a rate> negotiated with federal government
    | <other> <must> pay/reimburse [<bound>] indirect costs at ([<bound>] {federally negotiated approved} rate [of <a
      rate>] | <term> | that rate)
    | (<bound> indirect costs shall/will be reimbursed | <other> <must> reimburse indirect costs) at <a rate> [being]
      approved rate [that] it/<bound> has negotiated with (federal government | cognizant federal agency)
    | <bound> <must> recover [facilities and administrative] indirect costs at <percent> of (mtdc | <term>) approved
      rate in current agreement with cognizant federal agency [which <other> recognizes in full]
  a de minimis rate: >-
    [<bound> [has/having no [{current federally}] negotiated [indirect cost] rate [and]] (elects [to charge/use] | has
      chosen | will/shall/may charge/use/apply) [this/federal] [subaward/award] [same]] (de minimis [indirect cost] rate
      [<a pointer to the law>] [of/at/is] <percent> | <percent> de minimis rate) [of/on [own] (modified total direct
      costs | mtdc)]
    | having no negotiated indirect cost rate <bound> chooses/elects <percent> de minimis rate [applied to modified
      total direct costs]
    | <bound> has chosen de minimis rate of <percent>
    | <bound> has no [federally] negotiated rate and has elected de minimis rate
    | <bound> has no [current] [federally] negotiated rate and has [likewise] elected de minimis rate of <percent> [of
      modified total direct costs] [<a pointer to the law>] [which <other> will pay]
  the rate is accepted: >-
    <other> accepts that/this/negotiated rate [and shall/will pay indirect costs at it]
    | <other> <must> honor that rate [without requiring supporting documentation]
  allowable costs are paid: >-
    <other> <must> reimburse/pay [<bound>] [for] [actual] (allowable costs | costs that are allowable)
    | costs/expenditures must/shall be {allowable allocable reasonable necessary}
    | <other> <must> pay [allowable] {allowable allocable reasonable} costs
    | [allowable] costs [properly/already] incurred [beforehand] (shall be reimbursed | remain payable)
    | only costs allowable under <the law> may be charged | <other> <must> reimburse/pay only costs that are allowable
    | only costs that are allowable | <other> remains liable for allowable costs accrued up to effective date
    | <other> <must> pay allowable costs | <other> <must> pay/reimburse <allowable costs>
  allowable costs: allowable costs
  words for costs: >-
    <the law> | <dollars> | pay/indirect/costs/incurred/up/amount/obligated/work/project/budget/approved/not-to-exceed
    | allocable/documented/noncancellable/commitments/termination | may be charged | cost principles | allowable
    | actual
  repay disallowed costs: >-
    repay/refund/return [{amounts costs}] [finally] (disallowed | found [on audit] to be unallowable) [amounts/
      costs] [<short-deadline> [after/of [final] [written] demand/decision/determination]]
  its records: >-
    [<bound>] [{project financial programmatic relevant pertinent job award subaward (federal award)}] {records books
      accounts (financial statements) (supporting documents/documentation)}
  words for records: >-
    <its records> | statistical/supporting/documents/records/pertinent/pertain/programmatic/financial/other | <term>
  open: permit/allow/give/grant/provide/let/open/make/afford
  the other party and auditors: >-
    <other> [and] [<other>] [independent/outside] auditors | <other> {<to the Government> <other>} [and] auditors
  to the Government: <a federal agency> | <the Comptroller General> | federal auditors
  words for access: >-
    <to the Government> | <other> | as needed/necessary
    | [for] as/so long as (<its records> | they) are retained/kept/held | at reasonable times | and to
    | access/inspect/examine/audit/see/copy/available/timely/right/meet/fulfill/monitoring/responsibilities/personnel/
      staff/interview/authorized/representatives/site/same/united-states/auditors/independent
    | duties | as provided by <the law> | provided by <citation> | and may interview <bound> personnel | on request
    | show them to | and interview staff | satisfy/obligations | as <other> needs
  the other party and auditors have access: >-
    <other> and [<other>] auditors (shall/will have access to | may {access inspect examine audit})
  the Comptroller General: comptroller general | inspector general
  the Government has access: >-
    {<other> <a federal agency> <the Comptroller General> (of united states) ([of] authorized representatives)}
      ([shall/will] have [same] [right [of]] [timely] access | may {examine inspect audit copy} | have same right | may
      do same)
    | [representatives of] {<a federal agency> <term> <the Comptroller General>} may likewise inspect
  access lasts: (rights | which) lasts [for] as/so long as (<its records> | they) are retained/kept
  for years after the end: >-
    <duration> after/from/following [<other>] (final payment | [grant] closeout | grant closes | [final] disposition)
  final reports: >-
    final [{financial performance technical invention other programmatic progress invoice property (payment request)
      final}] reports/invoice
  the end of performance: >-
    (end/conclusion/expiration | last day) [date] of [subaward] (period of performance | performance period | subaward)
    | [subaward] period of performance ends | end date | expiration or termination | period of performance concludes
  within a period of the end: >-
    <deadline> [after/of/from/following <the end of performance>] | <deadline> after that period ends
    | <deadline> after completion date
  within the same period: within same period/time | by same date | <short-deadline> after that date
  words for closeout: >-
    to close out | closeout/close-out | other reports | <words for reports>
    | so that <a federal award> may be closed out
  close out: (complete | comply with) closeout [{requirements procedures actions}] [of <the law>]
  liquidate obligations: >-
    liquidate [financial] obligations [incurred] [under (<this agreement> | <a federal award> | this federal subaward)]
    | pay outstanding obligations | settle outstanding obligations | settle financial obligations
  refund unobligated funds: >-
    refund/return/repay [to <other>] {unobligated unspent unused unexpended} funds/balances/cash [it has been paid |
      advanced] [to <other>]
    | return/refund overpayment | return/refund unspent/unused advances | remit funds to which it is not entitled
    | return money to which it is not entitled
    | refund [to <other>] unobligated funds that it is not authorized to retain
    | return funds it is not entitled to keep | return money it is not entitled to keep
  keep a profit: "{earn keep charge receive} {profit fee}"
  no profit is paid: >-
    no {fee profit} (is | shall/will be) payable/paid/allowed/charged/permitted
    | <bound> shall/will earn no {fee profit}
  a contractor by name: contractor/vendor/supplier/builder/consultant
  a subrecipient by name: subrecipient/subgrantee/subawardee/subaward/pass-through
  the request: >-
    [<bound>] [for] [{proper undisputed allowable eligible}] [<a federal award>] [reimbursement/payment] {invoices
      requests costs} [under <a federal award>] [within budget | up to amount obligated]
    | <bound> | allowable costs
  within a period of an invoice: >-
    [<at the latest>] <deadline> [after/of/from/following (receipt | receipt/receiving [of] [{proper correct complete
      <interval>}] invoice/request/billing/payment-request | proper/correct invoice)]
    | <deadline> (of/from/after) (receiving [proper] request/invoice | receipt)
  a time to pay: promptly  # a period is for the rule on payment to weigh
  unless it is improper: >-
    (unless | except where/when) it/<other> reasonably believes invoice/request/statement [to be | is] improper
  reimbursement is chosen: >-
    <bound> (has requested/asked [payment by | to be paid by] | elects) reimbursement
    | payment shall be by reimbursement | <bound> has asked to be reimbursed | payment is by reimbursement
    | payment will be by reimbursement | <bound> elects reimbursement and may bill
  invoice: invoice/bill | submit [<interval>] invoices/requests/statements
  property: property/equipment/goods
  an amount of interest: >-
    [for administrative expenses] [first] <dollars> [per year | <interval>] [of/in interest] [earned] [per year |
      <interval>] [on federal funds/advances] [for administrative expenses]
    | [in event of advance] interest of <dollars> [per year | <interval>]
  return other interest: >-
    return/remit (rest/remainder/balance | additional/excess interest) [<yearly>] [to department of health and human
      services payment management system]
    | return/remit (additional/excess) interest [<yearly>] to department of health and human services through
      payment management system
    | return/remit [excess] [<yearly>] to hhs payment management system
  words for invoices: >-
    <interval> | [or] (as/more) often [as (necessary | it wishes)] | (when/where) (paid/payment) [is] electronic
    | having elected reimbursement
    | certification/certified/electronically/electronic/transfer/invoice/payment/request/financial/report/signed/
      official/authorized/bind/costs/incurred/prescribes/reimbursement
    | at <bound> request | able/carry | for costs allowable under <the law> | with certification required by <citation>
    | <the law> | allowable | must bear/carry | having elected reimbursement
  an audit: audit
  a single audit: single [or program-specific] audit | §200.501 | audit under §200.f
  submit the audit: submit it/audit to federal audit clearinghouse [on time]
  have a single audit: >-
    (obtain/have/undergo/complete/procure | arrange for) (single [or program-specific] audit | audit (under | required
      by) §200.f/§200.501) [conducted/performed] [for that year]
    | have single audit | have audit performed/conducted under §200.f | be audited under §200.f/subpart f
    | have single audit performed under subpart f
  when it spends an amount: >-
    [only] [for/in fiscal year in which | [for] <interval> in which | if/when/should] (it/<bound>) expends/spends
      <dollars> [or more] [in/of (federal awards/funds/award-funds)] [in/during fiscal year]
    | <dollars> [or more] in/of federal awards/funds | if federal expenditures <dollars> [in fiscal year]
    | whenever it expends <dollars> in federal awards in fiscal year
    | for [fiscal] year in which federal expenditures reach <dollars>
    | if/when (it/<bound>) expends/spends <dollars> in/of federal awards/funds [from sources] [in/during fiscal year]
    | if/when (it/<bound>) expends <dollars> in federal awards during fiscal year
    | for fiscal year in which federal expenditures total <dollars>
  records are kept: >-
    <its records> shall/must/will be kept/retained/maintained | records shall be retained | <its records> will be held
  an audit report: audit report | reporting package | §200.512
  a period after the audit period: <period> after (end of [audit] period | end of fiscal year | fiscal year ends)
  for a period after the final report: >-
    <duration> [from/after/following [date] [of] [on which] (submission of | submitting | it/<party> submits | submittal
      of) final [financial/expenditure] report [on grant/award]]
    | <duration> from date final [financial] report is submitted
    | <duration> after/from/following <other> final [financial/expenditure] report
    | <duration> from submission of <bound> final financial report
    | <duration> following submission of <bound> final financial report
  and longer during a dispute: >-
    (and/or) longer (where/if/as) <the law> [so] requires [for [pending] {litigation claims audits property}]
    | and [thereafter] until [=any] {audit claim litigation} [begun/started [in/within that time/period]] is/are resolved
    | extended as <the law> provides [for {equipment litigation claims (audit findings)}]
    | (and [longer] | or longer) until [=any] [pending/open] {litigation claim audit (audit finding)} is/are resolved
    | or longer when/if (<the law> | federal rules) requires | [and] through pending {audit claim litigation}
    | [and] longer if/while {audit claim litigation} is/are open/pending
    | or until [=any] {audit claim litigation} pending is finally resolved if later
    | and longer until [=any] {litigation claim audit} begun in that period is resolved
    | or if later until [=any] {audit claim litigation} begun in that time/period is resolved [and final action taken]
    | subject to extensions in <the law> | including until [=any] {litigation claim audit} begun in that period is resolved
  property follows the guidance: >-
    [<bound> <must>] (make purchases | {use manage dispose} of equipment | {use manage dispose} equipment | procure
      goods) <a pointer to the law> [to/through <citation>]
    | purchases must/shall comply with | title to equipment vests in <bound> [subject to <the law>]
  words for property: >-
    <property> | (real/personal) property | with (subaward/grant) funds | <the law>
    |
      =title/vests/conditionally/bought/acquired/subject/inventory/disposition/rules/grant-funded/procurement/standards/services/dispose/use
    | with (award | <term>) funds | conditionally
  the work is performed: >-
    <bound> <must> [substantially] ((perform/complete/conduct | carry out) (research/work/project/services | statement
      of work) | furnish labor | build/rebuild/construct/install)
    | <bound> <must> achieve completion | <bound> <must> replace/repair/renovate
  words for the work: >-
    described/scope/statement/work/proposal/budget/approved | <duration> | <deadline> | <number> | <count> | <section>
    | after/from
    |
      substantial/completion/notice/proceed/defects/against/labor/materials/square/foot/drawings/specifications/shown/reach/finish/build/rebuild/install/construct/according/plan
    | <dollars>
    |
      water/sewer/main/street/road/roof/pump/station/park/school/building/facility/center/site/feet/equipment/architect/plans/documents/contract/professional/workmanlike/manner/accordance/acceptance/achieve
    | <party> | substantially | <date> | <term> | and warrants it
    | reaching/dated/three/classroom/addition/architect/plans
    | {<name>} (street/road/avenue/park/center/building/project/station/addition)
  words for funding: >-
    <name> | <identifier> | <number> | <the law> | <a federal agency> | <a federal award>
    | work/project/purchase/grant/award/funds/subject/u.s./program | <term>
    | whose/funds/pays/financing/through/block/federal/awarding/agency/bearing/statute/authorizing/requires/davis-bacon/
      wages
    | statute/authorizing/requires | legislation/program/contract
    | paying/economic/development/applicable/wage/rates/governed | <the Uniform Guidance> | <party>
    | public/works/department/commerce/u.s. | is subject to <the law>
    | selected/through/public/competitive/bidding/children/families/administration | was made by
  the federal terms prevail: >-
    federal sections/provisions/terms/requirements [shall/will] {prevail control govern} over {conflicting inconsistent
      other} term/provision of/in {exhibits attachments <section> (<bound> bid/proposal) <the main agreement>}
    | <a federal award> prevails in conflict
  take an inventory: take/conduct/perform/complete physical inventory [of [federal award] equipment/property]
  an acquisition cost: acquisition cost [of] <dollars>
  a fixed amount subaward of a sum: fixed amount subaward (of/for | in amount of) <dollars>
  disclose violations: >-
    disclose [{<in writing> to <other> <to the Government>}] credible evidence of
    | make disclosures required by §200.113 | report credible evidence of | make mandatory disclosures
    | disclose [conflicts of interest and] matters described in §200.113
  words for fraud: >-
    violation/criminal/crime/law/involving/civil/connected/described
    | {fraud bribery gratuity (conflict of interest)} | <to the Government>
  disclose conflicts: >-
    disclose/avoid [<in writing>] [potential] conflict of interest
  # Subjects. These only find sentences for a person to read, so they are loose.
  remedies in any words: >-
    remedy/remedies/sanctions/damages/withhold/set-off/penalties/reprocure/specific-performance/recourse/backcharge
    | breach/default/cure/violate [{<word> <party>}] may | sue/recover/replacement/cover/relief | set off | hold back
  terminating in any words: terminate/cancel | end [{or part of this}] contract/agreement/order
  cause in any words: cause/default/breach/fail/violate/noncompliance/fault | violation/nonperformance/material
  convenience in any words: >-
    convenience | without cause | any_reason | any_time | no reason | sees fit | best interest | discretion | at will
    | for any_or no | without [giving] reason | whenever/chooses/option | no longer | mutual agreement/consent
    | <other> interest
  notice in any words: notice/notify/writing/written/letter
  settlement in any words: >-
    settlement
    | pay/paid/payment/compensate/compensation/reimburse/entitled [{<word> <party>}]
      performed/completed/delivered/accepted/incurred/rendered
    | credited/settle/earned/owed/payable
    | pay/paid/payment/compensate/reimburse [{<word> <party>}] work/services/costs/date/termination
    | entitled to payment
  equal opportunity in any words: >-
    equal [employment] opportunity | §60 | §60-1.4 | 11246 | discriminate/nondiscrimination
  prevailing wages in any words: davis-bacon | prevailing [{<word>}] wage/rate | wage determination | §3141
  kickbacks in any words: copeland/kickback | give up [part of] compensation/wages/pay | §3145
  work hours in any words: work hours | §3702 | §3701 | cwhssa | overtime | workweek | work week
  overtime in any words: overtime | straight time | basic rate
  inventions in any words: invention/patent | §401 | bayh-dole
  clean air in any words: clean air | air pollution/quality | §7401
  clean water in any words: clean water | water pollution/quality | §1251 | clean air and water
  debarment in any words: >-
    debar/debarment/sam.gov | excluded party/person | exclusions | §180 | system for award management | suspended or
    | barred/ineligible/disqualified | is/are/been [not] suspended | excluded from federal
  lobbying in any words: lobby/byrd | §1352 | influence [{<word>}] congress | appropriated funds
  recovered materials in any words: >-
    recovered/recycled materials/content/products | solid waste | §200.323 | 6002 | §247 | recycled/recovered
    | post-consumer
  telecommunications in any words: >-
    <covered telecommunications> | telecommunications/huawei/zte/hikvision/dahua/hytera | §200.216 | 889
    | video surveillance
  domestic goods in any words: >-
    domestic | buy america/american | produced/made/manufactured in (united states | america | u.s.) | §200.322
    | american-made | u.s. made | united states [{<word>}] goods/products/materials/steel/iron | foreign | u.s.-made
    | iron/steel
  a subaward by name: subaward/sub-award/subgrant/sub-grant
  the subrecipient by name: >-
    <bound> [legal] name | name of <bound> | <name> <bound> | <bound> <name> | between/issued/awarded
    | name in sam/sam.gov
  the pass-through entity by name: pass-through | <name> <other> | between/issued
  a UEI in any words: <uei> | uei/ueid/duns | entity identifier/id | unique id/identifier
  an award number in any words: >-
    fain | award/grant [identification/id] number/id/identifier | award/grant =no | award/grant [{<word>}] <identifier>
    | federal award identification | <identifier> [{<word>}] award | bears number | grant no.
    | award/grant [{<word>}] <number> | bears number | =no. <identifier>
  an award date in any words: >-
    award [issue] date | date of [federal/prime] award | awarded/issued/dated/made [{<word> <party>}] <date>
    | <date> [{<word> <party>}] awarded | grant/award [{<word> <party>}] <date> | issued on <date> | issued on <date>
    | issued/awarded/dated on <date>
  a period of performance in any words: >-
    period of performance | performance/project period | <two dates> | end/ending date
    | begin/start/commence [on] <date> [{<word> <party>}] <date> | begin/start/commence [on] <date>
  a budget period in any words: budget period/year | funding period
  an obligation in any words: >-
    obligate [{<word> <party>}] <dollars> | <dollars> [{<word> <party>}] obligate | <funds obligated now>
    | amount of [this] subaward
  a total obligation in any words: >-
    total/cumulative/aggregate [{amount of federal funds}] obligated | obligated to date | so far
    | obligated [{<word> <party>}] total | obligated to <bound>
    | obligated [{<word> <party>}] <dollars> [{<word> <party>}] in | obligated since
  a commitment in any words: commit | total [{subaward award anticipated estimated}] amount/value/funding
  a project in any words: >-
    project description/title/summary | description of | purpose of [this/federal] award/subaward/project
    | entitled/titled | award funds/supports
  an agency in any words: >-
    federal [awarding/funding] agency | department of | national institute/science/endowment
    | {<name>} administration/foundation | nih/nsf/hhs/hud/usda/fema/epa/cdc/nasa | sponsor/agency is
  an official in any words: awarding/authorized/authorizing/grants official/officer | <contact> | contact information
  a listing in any words: assistance listing | aln/cfda | <listing> | catalog of federal
  research in any words: >-
    research and/or development | r-d | non-research | is [not] [for] research | research and development
  indirect costs in any words: >-
    indirect/overhead/f&a/idc/nicra | de minimis | facilities and administrative | negotiated rate
  federal requirements in any words: >-
    federal {statutes laws regulations requirements rules} | terms [and conditions] of (<a federal award> | award)
    | award terms | <the Uniform Guidance> | terms and conditions
  reports in any words: >-
    financial/performance/progress/programmatic/technical/expenditure/<interval> [{<word>}] reports | report <interval>
    | =reports
  access in any words: >-
    access/inspect/examine/examination/open/available | look at | audit/review [<bound>] records/books | see/copy
    | entry
  records in any words: records/books/ledgers/accounts/files | financial statements | <its records>
  keeping in any words: keep/retain/retention/preserve/destroy/discard
  closeout in any words: closeout/close-out/liquidate | final [{<word>}] report/invoice | final claim/accounting
  paying in any words: pay/reimburse/settle
  an invoice: invoice/billing | payment/reimbursement request
  interest on advances: interest [{<word>}] advance/advanced/federal | earn interest | interest earned
  fraud in any words: fraud/bribery/gratuity | §200.113
  words of the trade: >-
    grant/subaward/subrecipient/closeout/expenditures/procurement-standards/lower-tier/research/line-item/tier/contract
    | <workers>
  no federal money pays: >-
    no part of <this agreement> is/will-be funded/paid [for] by/with/from <a federal award>
    | <this agreement> is not funded/paid [for] by/with/from <a federal award>
  words in a statute's name: >-
    contract/work/hours/safety/standards/water/federal/disposal/recovery/health/public/service/national/science/foundation/labor/policy/age/education/housing/development/community/and/equal/employment/opportunity/workplace/funding/audit/claims/privacy/environmental/assistance/real/property/acquisition/policies
    | clean/air/pollution/control/solid/waste/conservation/civil/americans/with/disabilities/build/buy/america/american
    |
      energy/fair/drug-free/occupational/discrimination/rehabilitation/historic/preservation/accountability/transparency/hatch/false
    |
      single/uniform/relocation/trafficking/victims/protection/davis-bacon/copeland/anti-kickback/byrd/anti-lobbying/bayh-dole/resource/of
  the rules by name: <the Uniform Guidance>
  this instrument: >-
    [this] agreement/contract/subaward/subcontract | this order/letter | =terms | it | contract documents
