# The wordings of the phrases that the pack names, and what such a contract may harmlessly add.
# Each alternative is a whole modifier, noun phrase or statement, in its order.

may_add: [under an act, and its subcontractors]

defined:
  the federal requirements: [which are attached]
  its records: []
  workers: []
  the end of performance: []
  covered telecommunications: [and what uses them]
  an excluded party: []
  the wage determination: []
  both environmental acts: [laws and orders]
  a federal agency: []
  what is bought: []
  allowable costs: []
  a federal award: []

harmless:
  # More on a regulated subject
  - {who: contractor or subrecipient, must: comply with, what: laws and orders, may_add: [in this work]}
  - {who: contractor or subrecipient, must: comply with it}
  - {who: contractor or subrecipient, must: pay wages, when: at prevailing rates, may_add: [wages or workers, <weekly>, in this work]}
  - {who: contractor or subrecipient, must: compute wages on a standard week}
  - {who: contractor or subrecipient, must: submit payrolls}
  - {who: contractor or subrecipient, must: collect certifications, may_add: [from each tier]}
  - {who: contractor or subrecipient, must: disclose lobbying}
  - {who: contractor or subrecipient, must: act on findings}
  - {who: contractor or subrecipient, must: account for property, may_add: [within a period of the end]}
  - {says: requests are certified}
  - {who: buyer or pass-through entity, must: identify the listing, may_add: [at each disbursement]}
  - {who: contractor or subrecipient, must: report, what: violations, may_add: [to those who enforce]}
  - {who: buyer or pass-through entity, must: report, what: violations, may_add: [to an agency]}
  - {who: contractor or subrecipient, must: pass the terms on}
  - {who: contractor or subrecipient, must: report developments}
  - {who: contractor or subrecipient, must: return other interest}
  - {who: contractor or subrecipient, must: liquidate obligations, may_add: [within the same period]}
  - {who: contractor or subrecipient, must: open, what: to the Government, may_add: [to see its records, at any fit time]}
  - {who: contractor or subrecipient, must: submit the audit}
  - {who: contractor or subrecipient, must: repay disallowed costs}
  - {who: contractor or subrecipient, must: disclose conflicts}
  - {who: contractor or subrecipient, must: check the exclusions}
  - {who: contractor or subrecipient, must: treat people alike}
  - {who: contractor or subrecipient, must: consider small businesses}
  - {who: contractor or subrecipient, must: ask before changing}
  - {who: contractor or subrecipient, must: furnish bonds in full, may_add: [before starting]}
  - {who: contractor or subrecipient, must: keep, what: its records, when: for years after the end, regarding: a contractor by name, may_add: [and longer during a dispute]}
  - {who: contractor or subrecipient, must_not: induce a kickback}
  - {who: contractor or subrecipient, must_not: require unsafe work}
  - {who: contractor or subrecipient, must_not: lobby with federal funds}
  - {who: contractor or subrecipient, may: invoice, may_add: [how it is invoiced]}
  - {who: contractor or subrecipient, may: terminate, when: on notice, regarding: a subrecipient by name}
  - {who: buyer or pass-through entity, may: terminate, when: if the award ends, may_add: [on notice]}
  - {who: buyer or pass-through entity, may: order changes}
  - {who: contractor or subrecipient, must_not: discriminate}
  - {says: exclusions are respected}
  - {says: payrolls are due}
  - {says: closeout is done}
  - {says: no conditions are imposed}
  - {says: no money is spent, may_add: [and what uses them]}
  - {says: no one is made to work}
  - {says: no one induces a kickback}
  - {says: each tier certifies}
  - {says: each tier discloses}
  - {says: the laws bind subcontracts}
  - {says: a stated total}
  - {says: it is not research}
  - {says: access lasts}
  - {says: violators pay}

boilerplate:
  - {says: a price is paid, regarding: a contractor by name, may_add: [terms of payment]}
  - {says: is the subrecipient's contact, may_add: [a party described]}
  - {says: reimbursement is chosen, may_add: [how it is invoiced]}
  - {says: a federal award pays, may_add: [what is paid for, from an agency]}
  - {says: the award's law applies}
  - {says: the wage determination is accepted}
  - {says: allowable costs are paid, may_add: [within the award]}
  - {says: the rate is accepted}
  - {says: the budget is kept straight}
  - {says: property follows the guidance}
  - {says: the work is performed, may_add: [as specified, in good time]}
  - {says: changes are agreed beforehand}
  - {says: the work is warranted}
  - {says: liquidated damages}
  - {says: termination by agreement}
  - {says: closeout leaves rights}
  - {says: the federal terms prevail, may_add: [in a conflict, in a conflict with the law]}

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
    (is/are/be | is being) funded/paid/financed/supported/reimbursed [for] [in whole or in part | in part | wholly/
      partly] with/by/from/under/through [funds/money from] ([{<name>}] <a federal award> | [federal] {<name> <term>}
      grant)
    | is/are federally funded/assisted/sponsored
    | <a federal award> [will/may] [be used to] pay/fund/finance [for] this
    | {<name>} grant from <a federal agency> (pays for | funds) <what is paid for>
    | is subject to <the Uniform Guidance>
    | <other> (is paying | will pay) [<bound>] [for <what is paid for>] with/from [federal] {<name> <term>} grant
    | is/are financed/funded by grant
    | <other> (has received | is recipient of) (<a federal grant> | [federal] [{<name> <term>}] grant)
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
    <a subaward by title>
    | federal/federally/fema/grant [{required funded funding contract grant award}] provisions/requirements/terms/
      clauses/addendum/certifications
    | uniform guidance | appendix ii
  what the guidance regulates: >-
    <a federal award> | <the Uniform Guidance> | §180 | subaward/subrecipient/subgrantee
    | federal agency/government/share | grant-funded/grant-funds | <a required provision>
  the regulated thing: <its records>
  construction work: >-
    construction work/project/services/site/schedule/documents/contract
    | shall/will construct/build/erect/renovate/demolish/pave | renovation/demolition/paving/excavation/roofing
    | public works | general contractor
    | construction/repair/alteration/rehabilitation/replacement of [<word>] [<word>] building/road/bridge/facility/
      roof/main
  manual work: >-
    <construction work> | laborers/mechanics/janitorial/landscaping/hauling | debris removal
    | installation/repair work/services/crew
  research work: >-
    research work/project/services/study/plan/program | perform/conduct [<word>] research | experimental/prototype
    | clinical trial | research and development
  no federal money pays: >-
    no part of <this agreement> is/will-be funded/paid [for] by/with/from <a federal award>
    | <this agreement> is not funded/paid [for] by/with/from <a federal award>
  # Laws
  a law's name: >-
    <the Uniform Guidance> | [applicable] [federal] law/statute/regulation
    | (<a federal agency> | <term>) [implementing] regulations/requirements/rules | implementing regulations
    | subpart a/b/c/d/e/f | appendix ii [to/of <the Uniform Guidance> | to part 200] | public law <number> [<number>]
    | executive orders <number> [and <number>] | <another act>
  the rules by name: <the Uniform Guidance>
  another act: >-
    (solid waste disposal | resource conservation and recovery | build america buy america | buy america/american |
      civil rights | rehabilitation | age discrimination | americans with disabilities | public health service |
      national science foundation | housing and community/urban development | older americans | fair housing |
      drug-free workplace | false claims | hatch | national environmental policy | national historic preservation |
      uniform relocation | single audit | trafficking victims protection | occupational safety and health | fair labor
      standards | energy policy and conservation | federal funding accountability and transparency | violence against
      women) act [of <number>] [ffata]
  an act: >-
    <the Davis-Bacon Act> | <the Copeland Act> | <the Work Hours Act> | <the Clean Air Act>
    | <the Water Pollution Control Act> | <the Byrd Amendment> | <the Solid Waste Disposal Act>
    | title vi of <another act> | [public law <number> [<number>]] section 889 [of public law <number> [<number>]]
  its citation: >-
    {and: <citation> <statute> <as amended> (<statute> {<number> q}) (as supplemented/implemented by [department of
      labor regulations] [at/in]) (et seq)}
  incorporated: >-
    [which is/are | being] (incorporated [herein | here | by reference] | [made] part (of <this agreement> | hereof))
  a law or order: >-
    (<an act> | <a law>) [<its citation>] | [incorporated] [contract] clauses at/in/of <citation>
    | [applicable] ([federal] procurement standards | conflict of interest rules/requirements | cost principles |
      buy america requirements/preferences | telecommunications prohibition/ban/restrictions | domestic preference |
      whistleblower protections | mandatory disclosure requirements | <numbered> requirements) of/in <a law>
    | [federal] ({civil-rights nondiscrimination} laws | procurement standards | cost principles)
    | (<a federal agency> | <term>) ([grant] general [terms and] conditions | grants policy statement | award
      conditions)
    | preference (in §200.322 for goods produced in united states | for goods produced in united states in §200.322)
  laws and orders: >-
    [[applicable] {standards orders regulations requirements provisions rules} ([issued/promulgated] (under |
      pursuant to) | of/in)] {and: <a law or order> (with <a law or order>) (including <a law or order>) <incorporated>}
    | [applicable] {standards orders regulations} under them | [which] implement executive orders 12549 and 12689
  under an act: >-
    (under | pursuant to | in accordance/keeping with | as required/provided by/in) {and: <a law or order>}
      [<incorporated>]
    | as {and: <a law or order>} require
  comply with: >-
    comply-with/abide-by/observe/follow/adhere-to/meet/obey/satisfy
    | (administer/carry-out/perform/conduct/use) [<this agreement> | funds | project] in conformity/accordance/
      keeping/compliance with
  comply with it: comply with it/them
  and its subcontractors: and [of] subcontractors [at/of any_tier]
  in this work: >-
    (in performing | in performance of | under/on/for) (<this agreement> | work/project | <term>)
    | in buying anything for <this agreement> | on this federally funded/assisted work/contract/project
  the equal opportunity clause: equal [employment] opportunity clause | executive order 11246 | §60-1.4
  the clause as cited: >-
    [equal [employment] opportunity] clause [for federally assisted construction contracts] [set-forth/found/
      prescribed] [at/in] §60-1.4 [(prescribed/issued/adopted/required by/under | under | referenced in <section> to
      part 200 under) {and: <a law>}]
    | <the equal opportunity clause>
  the equal opportunity clause is incorporated: >-
    is/are/be (incorporated [by reference] [herein | in/into <this agreement>] [by reference] | [made] part (of
      <this agreement> | hereof)) [as though/if set-forth/set-out/printed/written [out] [in full | at length | here]]
      [and [shall be included in] [nonexempt] subcontracts]
    | binds <bound> | <this agreement> incorporates | applies as though printed/written [out] here
  while it is in force: >-
    (to extent [that] | insofar as | so far as | [for] so/as long as) ((it | that clause) (remains/is [legally] (in
      [legal] force/effect | applicable) | has legal effect | applies [by law]) [and applies] | [current] [federal]
      law [continues to | still] requires [it] | [current] federal law gives it effect | required by [federal] law [in
      force]) [for/to/in federally assisted construction [contracts]] [following/given revocation of executive order
      11246]
  discriminate: >-
    [unlawfully] discriminate [against {or: employee/employees applicant} [for employment]] [in {or: employment
      hiring promotion discharge pay}] [on basis prohibited by [federal] law | (because of | on basis/ground of) {or:
      race color religion sex (national origin) age disability (sexual orientation) (gender identity) (other [legally]
      protected status/characteristic)}]
  treat people alike: >-
    hire and treat employees/workers without regard to {or: race color religion sex (national origin) age disability
      (sexual orientation) (gender identity)}
  consider small businesses: >-
    (consider | take steps [in §200.321] to consider) (small minority women veteran-owned and labor surplus area
      businesses | businesses described in §200.321) [when subcontracting]
    | take steps in §200.321 when subcontracting
  the Davis-Bacon Act: davis-bacon [and related] act | §3141
  the Davis-Bacon Act applies: >-
    <the Davis-Bacon Act> [<its citation>] [and <laws and orders>] (applies | is/are incorporated [by reference] |
      are part of <this agreement>)
  the Copeland Act: copeland [anti-kickback] act | §3145
  the Work Hours Act: contract work hours and safety standards act | §3702 | §3701 | §3704
  the rules on inventions: §401 | bayh-dole act
  inventions are governed by those rules: >-
    [rights to/in] [resulting] inventions [made <here> | rights] (is/are | shall/will be) (governed by | subject to
      | determined under) <the rules on inventions> [<its citation>]
  the Clean Air Act: clean air act | <both environmental acts>
  the Water Pollution Control Act: (federal water pollution control | clean water) act | <both environmental acts>
  both environmental acts: clean air act [<its citation>] and (federal water pollution control | clean water) act
  if there is research: >-
    (if/should | to extent) [award is funding agreement under §401.2 and] ((<this agreement> | work) [come to]
      involves/includes {or: experimental developmental research} work/activity | {or: experimental developmental
      research} work is/be performed/added) [under [federal] funding agreement [as defined in §401.2]]
  the debarment rules: §180 | executive orders 12549 and 12689
  the Byrd Amendment: byrd [anti-lobbying] amendment | §1352
  the Solid Waste Disposal Act: >-
    [section 6002 of] solid waste disposal act | §200.323
  the telecommunications ban: §200.216 | section 889
  the domestic preference: §200.322
  # Remedies and termination
  a remedy: >-
    [other] [available] [{administrative contractual legal equitable}] {remedy sanctions penalties relief}
    | [actual/resulting/liquidated] damages | withhold/suspend/hold-back [proportionate] (payment | sums due)
    | specific performance
  a remedy taken: >-
    (pursue/exercise/seek/use/invoke/impose/apply/recover/assess/obtain | sue for) {<a remedy> losses
      specific-conditions} [[available/allowed] (at law or in equity | by/under law | under <this agreement>) | in
      <citation>]
    | (withhold/suspend/hold-back/offset/set-off) [proportionate] (payment | sums due) | stop/suspend work
    | reject [nonconforming/defective] work/goods | require (correction | defective work to be redone/corrected)
    | (correct/complete/finish | take over) (work/deficiencies/project | <term>)
    | (call/draw on | proceed against | claim on) [performance] bond/surety | disallow costs
    | add/impose [specific] conditions | hire others | have defects fixed
    | assess liquidated [delay] damages of <dollars> per day | charge cost to <bound>
  pursue remedies: >-
    {<a remedy taken> (<a remedy taken> <at its expense>)}
  has remedies: <other> (shall/will have | has/retains) [right to] <a remedy> [available] [at law and/or in equity]
  at its expense: >-
    at <bound> expense/cost | in court
    | including liquidated damages of <dollars> (per/for) day [of late completion | of delay]
    | after [written] notice and opportunity/chance to object/respond/cure
  in breach: >-
    ({or: violates breaches defaults} | is in default/breach | (fails to | does/has not) {or: perform comply})
      [[with/under] ([material] term/provision/obligation [of <this agreement>] | <this agreement> | it)]
    | (fails to | does/has not) cure/correct/fix/remedy [material] default/breach [<after notice>]
  after notice: >-
    (<short-deadline> | <short-duration>) [(of/after/following) [{written cure}] (notice/demand/warning | being
      told) [for cure | to <bound> [and surety]]]
  if the contractor is in breach: >-
    (if/should | in event [that]) (<bound> | other [party]) [materially] <in breach> | for cause
    | (for/upon | in event of) [<bound>] [{material substantial}] {or: breach default violation noncompliance} [by
      <bound>] [(left uncured | that remains uncured) <after notice>]
    | if [{material substantial}] default/failure/breach/violation (continues | remains/stands uncured/uncorrected)
      [<after notice>]
  terminate: >-
    [immediately] [suspend or] =terminate/end/cancel/terminated [<this agreement> | it] [in whole or [in] part |
      wholly or partly] [<this agreement>]
  for convenience: >-
    for [<other>] [own] convenience | without cause | for any_reason | with or without cause | at [<other>] convenience
    | if it is in [<other>] best interest
  on notice: >-
    (by/on/with) [giving/providing/delivering [<bound>]] [<short-duration> | <short-deadline>] [{prior advance
      written}] notice [to <bound>] [specifying/stating/giving {and: (effective date) extent reasons}]
    | by letter [sent <duration> ahead]
  how it may be ended: >-
    <on notice> | in whole or [in] part | at any_time | in [sole] discretion | whereupon
    | after [written] notice and opportunity/chance to object/respond/cure
    | with written notice and opportunity to object
  for cause or convenience: >-
    <if the contractor is in breach> [<on notice>] or/and <for convenience>
    | for cause <if the contractor is in breach> or <for convenience>
    | <for convenience> [<on notice>] or/and <if the contractor is in breach>
    | <if the contractor is in breach> or ([if] <the award ends>)
  pay for: pay/compensate/reimburse [<bound>] [for]
  receives payment: >-
    <bound> shall/will (be paid/compensated [for] | be entitled to payment for | receive) | paying for
    | settlement (shall/will consist of | consists of)
  work done: >-
    [value/price of] ([remaining] (conforming/satisfactory/allowable/acceptable/accepted/completed) (work/services/
      goods/costs | <term>) [[properly] performed/delivered/incurred] | work/services/goods/units [properly/
      satisfactorily/previously] =performed/completed/delivered/accepted/executed/done/rendered | costs properly
      incurred | work in place | materials delivered)
  how it is settled: >-
    <work done> | (on/after | in event of) termination [for cause/convenience] | in either/that/which case/event
    | whereupon
    | (through/before/to/up-to/prior-to) ([that] [effective/termination] date [of termination] | termination)
    | (less/minus | reduced by | after deducting) [<other>] [{reasonable added excess extra resulting}] {and: cost
      expense damages losses ([added/excess/extra] (completion costs | cost))} [of completion/finishing | [that]
      default/breach [has] caused]
    | (but/and no/not | excluding/without) [for] [anticipated/lost/unearned] profit [on unperformed/unfinished work]
    | [{reasonable documented}] {demobilization closeout close-out shutdown wind-down cancellation settlement} costs/
      expenses
    | noncancellable/noncancelable commitments/materials [properly incurred]
  the award ends: >-
    (<a federal agency> | <term>) terminates/ends/withdraws (<a federal award> | funding) | <a federal award> ends
  if the award ends: >-
    [or] (if <the award ends> | upon (loss of federal funding | termination of <a federal award>))
  ending in any words: <terminating in any words> | default/breach
  order changes: order/make/direct changes [<in writing>]
  ask before changing: >-
    obtain [<other>] [prior] written approval (before/to/for) {or: (change [in] {or: (scope [of work]) services
      ([principal] investigator)}) ([issue/make] [lower-tier] subaward) (subawarding work) (buy [unbudgeted] equipment
      [costing <dollars> per unit])}
  termination by agreement: >-
    (parties | either party) may terminate [<this agreement>] by [mutual] [written] agreement/consent [and <bound>
      may (terminate | do so) <on notice>]
    | <this instrument> may be ended/terminated by mutual [written] agreement/consent [[or] by <bound> <on notice>]
      [[or] by <other> <if the award ends>]
    | <bound> may terminate <on notice> and parties may terminate by mutual consent
  closeout is done: >-
    <other> <must> make final adjustments/payment and (close subaward | confirm closeout)
    | <other> <must> close [out] this subaward
  no conditions are imposed: >-
    <other> has assessed <bound> {risk fraud noncompliance of} [as low] and imposes no specific conditions [at
      present | at this time]
    | [based on <other> risk evaluation/assessment] no specific conditions are imposed
    | de minimis rate is not used/charged | no (cost sharing | match) is required
    | <bound> is not required to (contribute/provide matching funds | share costs)
    | (united states | federal government) is not party [to <this agreement>]
  closeout leaves rights: >-
    <other> rights to audit and recover disallowed costs survive closeout
    | closeout [shall proceed under <the law> and] does/shall not affect {([<other>] right to {and: (disallow costs)
      (recover (funds | disallowed costs)) audit} [on later {audit review}]) (audit rights) (later disallowances)
      ([other] [continuing] duties/responsibilities [[described] in/under (<numbered> | <citation>)])}
  liquidated damages: >-
    [([unexcused] late completion | unexcused delay) (carries | shall incur) | <bound> <must> pay] liquidated
      damages of/in-amount-of <dollars> (per/for [calendar] day | <interval>) [of [unexcused] delay | of late completion]
    | liquidated damages for [unexcused] delay are <dollars> per day
    | <bound> <must> pay <dollars> (as liquidated damages for day | for day [of delay] as liquidated damages) [of
      delay]
  # Labor
  workers: >-
    ({laborers mechanics workers} | site workers/labor | covered employee) [<on the work>]
    | anyone/person/employee <on the work>
  on the work: >-
    employed/engaged on/in (work/project/site | <term>) [by <bound> or [by] subcontractor [at/of any_tier]]
  the wage determination: >-
    [<who sets wages>] [current] [prevailing] wage determination/decision [<identifier>] [of/by <who sets wages> |
      issued by <who sets wages>] [<where it was given>]
    | <who sets wages> determination [<where it was given>]
  who sets wages: >-
    [u.s.] secretary/department of labor | labor department
  where it was given: >-
    {and: ([which was/is] [included/published/issued] in/with (solicitation | bid package/documents | invitation for
      bids)) ([which] accompanied [bid] solicitation) ([which] [is] attached as <section>) ((which <bound> accepts |
      accepted by <bound>) [as condition of award]) (<incorporated>)}
  pay wages: pay/compensate [and cause subcontractors to pay] | make payment
  wages or workers: wages | <workers> | them
  at prevailing rates: >-
    [unconditionally] [at] [wages/rates] (not/no less/lower than | at least | at or above) (([prevailing] {and:
      wages rates ([fringe] benefits)} | such_in) [in] <the wage determination> | <the wage determination> |
      prevailing {and: wages rates (fringe benefits)} [determined by <who sets wages>])
  the wage determination is accepted: >-
    <bound> accepts (<the wage determination> | that determination) [as condition of award] [and shall/will so
      condition subcontract]
    | (<the wage determination> | that determination) (was/is [included] in (solicitation | bid package) |
      accompanied [bid] solicitation | is (attached [as <section>] | incorporated))
    | award is/was conditioned on [[<bound>] acceptance of] (<the wage determination> | that determination | it)
      [which <bound> accepts]
    | as condition of award <bound> accepts <the wage determination>
  payrolls are due: >-
    certified payrolls (are due | delivered [to <other>] | shall/will be delivered/submitted [to <other>]) <weekly>
  submit payrolls: >-
    [post (determination/rates) [on site | onsite] and] submit/deliver/furnish/send [<other>] [<weekly>] certified
      payrolls [to <other>] [<weekly>]
  a kickback: >-
    [by whatever/any_means] (<workers> | anyone/employee/person) [by whatever means | by any_means] to (give up/back
      | surrender/relinquish/return) [part of] [earned] compensation/pay/wages [to which (that person | he or she |
      they | worker) is/are entitled | due/owed/earned [to that person] | that worker is due]
  induce a kickback: >-
    [by any_means] induce/pressure/persuade <a kickback>
  no one induces a kickback: >-
    (none of them | nobody | neither (<bound> | it) nor (subcontractor | <term>)) shall/will/may <induce a kickback>
  compute wages on a standard week: >-
    compute (wages [of <workers>] | <workers> wages) on [basis of] <hours in a work week>
  pay workers: pay/compensate [<workers>]
  workers receive: <workers> (shall/will/must receive | earn)
  a multiple of the basic rate: >-
    [at] [rate of] [at least | no/not less than] <multiple> [of] [basic/regular rate [of pay]]
  for overtime: >-
    [for] <hours in a work week> | [for] hours [worked] beyond (standard [work] week/workweek | that)
    | for additional/excess hours
    | wages [of <workers>] shall be computed on [basis of] (<hours in a work week> | standard <duration> of <duration>)
  hours in a work week: >-
    hours/work [worked] <beyond> [in/per] [work] week/workweek
    | hours [worked] (over/beyond/exceeding | in excess of) 40/forty [hours] [(in/per) [work] week/workweek]
    | [standard] [work] week/workweek of <duration> | [standard] <duration> [work] week/workweek
    | work <beyond> <interval> | standard 40/forty hour week/workweek
  violators pay: >-
    (<bound> is | violators are) liable for unpaid wages and [statutory] liquidated damages [which <other> may
      withhold]
    | <other> may withhold unpaid wages and [statutory] liquidated damages
  unsafe work: >-
    to work (in/under [surroundings [or [under] [working] conditions] that are] | under working conditions that are)
      <unsafe conditions> [{or: conditions surroundings}] [to health or safety]
  unsafe conditions: unsanitary hazardous or dangerous | unsanitary or hazardous or dangerous
  require unsafe work: (require <workers> | be made/required) <unsafe work>
  no one is made to work: >-
    (no <workers> | none/nobody | no one) shall/may/will be required/made <unsafe work>
    | they can/may/shall not be required/made <unsafe work>
  report: (report/refer [it/them] | notify <other>)
  violations: >-
    [suspected or reported] [davis-bacon and/or copeland [act]] violation [of ({or: <section> (this section/
      paragraph/article) such_acts such_laws} | labor standards in <this agreement>)]
  to an agency: >-
    to {and: <a federal agency> <term> (to <a federal agency>)}
  to those who enforce: >-
    [through <other>] to {and: <other> <a federal agency> <term> (to <a federal agency>)}
    | (which/who | and <other>) <must> report it/them to {and: <a federal agency> <term>}
  # Environment, debarment and lobbying
  a federal agency: >-
    federal [awarding/funding] agency
    | [appropriate] [regional office of] (environmental protection agency | epa) [regional office | region <number>]
    | u.s./united-states (department of {<name>} | {<name>} administration/agency)
    | federal {<name>} administration/agency
    | department of (justice/commerce/energy/defense/agriculture/treasury | health and human services | housing and
      urban development | homeland security)
    | economic development administration | health resources and services administration | national science foundation
    | national institutes of {<name>} | hud/fta/eda/fema/doj/hhs/nih/nsf/usda/doe/cdc/hrsa | sponsor | agency
    | region <number> of environmental protection agency | united states government | grantor | funding agency | funder
  the exclusions: >-
    [governmentwide/government-wide] exclusions [list] [in/at (system for award management [sam] | sam.gov/sam)]
  excluded: >-
    [presently/currently] {or: debarred suspended excluded disqualified ineligible (proposed for debarment)
      (declared ineligible) (voluntarily/otherwise excluded/disqualified) (excluded in system for award management)
      (listed/shown as excluded) ([otherwise] [listed] in/on <the exclusions>)} [<from what>]
  from what: >-
    in (system for award management | sam.gov/sam) | under executive orders 12549 and 12689 [and {<citation>}]
    | from (federal programs/awards | participation in (this [covered] transaction | federal assistance programs [or
      activities]) [by federal department or agency])
  plainly excluded: >-
    [presently/currently] (debarred [or] suspended | suspended [or] debarred | excluded [<from what>] | listed/shown
      as excluded | [listed] in/on <the exclusions> | excluded party/person) [[or] <excluded> | <from what>]
  an excluded party: >-
    excluded/barred party/person/firm | [party/person/firm [that/who is]] <excluded> [party/person/firm]
    | party so listed | listed party
  a participant: <bound> | it | prospective (recipient of federal assistance funds | lower tier participant)
  certifies that it is not excluded: >-
    [by signing] <a participant> <affirms> [by {signing submission execution} [of] this bid/proposal/agreement/
      contract] that (neither it nor [of] principal/principals [nor/or affiliates/subcontractors] (is/are
      (<plainly excluded> | <term>) | appears on <the exclusions>) | (it | <bound>) [and [<bound>] principal/
      principals] (is/are not (<plainly excluded> | <term>) | do/does not appear on <the exclusions>) [and that none
      of principal/principals is one]) [[and] that it (complies with lobbying restrictions/limits of/in
      <the Byrd Amendment> | has filed/furnished <lobbying certification>)]
  it was checked: >-
    [which] <other> has (verified/confirmed/checked [this] [in/through] | found no exclusion in) sam.gov/sam
    | which <other> has verified
  check the exclusions: >-
    (check (sam.gov/sam | system for award management) before subcontracting | verify subcontractor eligibility
      [before award] | disclose change [in status])
  make an award: >-
    [knowingly] (award/let/make [covered] subcontract/award/work | engage/hire/subcontract | enter into [lower-tier]
      [covered] subcontract/transaction)
  exclusions are respected: >-
    no (subcontract/award | <term>) shall/will/may be let/awarded/made <to an excluded party>
    | <a participant> agrees that it shall not <make an award> <to an excluded party> [<unless the agency excepts it>]
    | <a participant> shall provide immediate written notice to (<other> | person to whom this proposal is
      submitted) if at any_time it learns that certification [regarding debarment and suspension] was erroneous when
      submitted or has become erroneous by reason of changed circumstances
  make no award: (award/let/make/engage) no [covered] subcontract/award/work [of <dollars>]
  an exception is granted: exception/waiver/authorized/§180.135
  unless the agency excepts it: unless [responsible] <a federal agency> grants exception
  to an excluded party: >-
    (to/with) [anyone/subcontractor] [who/that is] <an excluded party> | excluded/debarred subcontractor/firm
  an award above a sum: >-
    [for/whose] (award/contract/subcontract/subaward/bid/transaction) [that/which/they] [is/are] [of/for] [value/
      amount] [only if they/it] <dollars>
  lobbying certification: >-
    (anti-lobbying/lobbying) certification [[required/prescribed] by/under <the Byrd Amendment>]
    | [signed] certification (regarding/concerning lobbying | [required/prescribed] by/under <the Byrd Amendment>
      [<its citation>])
    | <the Byrd Amendment> certification
  file: file/sign/submit/complete/execute/deliver/give
  no federal funds pay: >-
    that (it has not [used/paid] and will not use/pay | it will not and has not used) [federal] [appropriated] funds
    | that no [federal] [appropriated] funds have/has been [paid/used] or will be paid/used [by or on behalf of
      (undersigned | <bound>)]
  an official: >-
    {or: ([agency/federal/congressional] {or: officer employee official staff personnel} [of (agency/congress |
      member [of congress]) [or of member]]) (member of congress) (member {or: officer employee} of congress) (member
      employee)}
  to influence: >-
    [(to [pay] anyone/person [or organization])] (to/for) influence [or attempt/try to influence] <an official> [(in
      connection with | concerning/in/about) [obtaining | making of] federal {or: award contract grant loan (other
      award) (cooperative agreement)}]
    | for lobbying [prohibited by <the Byrd Amendment>]
  that no federal funds pay for influence: <no federal funds pay> <to influence>
  has filed the lobbying certification: >-
    ((<bound> | it) [has] | has) {and: =filed/signed/submitted/given/delivered} [with bid] <lobbying certification>
      [<statute>] [with bid] [<that no federal funds pay for influence>]
    | <bound> (certifies | has certified) [to best of knowledge and belief] [under <the Byrd Amendment>]
      <that no federal funds pay for influence>
    | makes <lobbying certification>
    | <bound> signed certification under <the Byrd Amendment> [<citation>/<statute>] is on file with <other>
  from each tier: from [lower-tier] subcontractor [at any_tier] | at any_tier | before work begins
  collect certifications: >-
    obtain/collect/require (same [certification] | like certification | certification | one)
    | file required certification [<that no federal funds pay for influence>]
  each tier certifies: >-
    tier certifies [to tier above] <that no federal funds pay for influence>
    | <bound> and subcontractor [<an award above a sum>] shall certify to tier above
      <that no federal funds pay for influence>
  other lobbying: >-
    lobbying [done | paid [for] | that takes place] with (non-federal funds | other money/funds) [[that takes place]
      in connection with [obtaining] federal award]
  disclose lobbying: >-
    [certify and] disclose (<other lobbying> [on [standard] form [sf] lll] | lobbying as (that section | <the law>)
      requires)
    | make disclosures that statute requires
    | (pass up | forward) [to <other>] ([lower tier] disclosure | standard form lll disclosures of <other lobbying>)
  each tier discloses: >-
    [tier | subcontractor] shall/must/will disclose <other lobbying>
    | <other lobbying> shall/must/will be disclosed [on [standard] form [sf] lll]
    | disclosures [of <other lobbying>] [<is or will be>] forwarded/passed [[from] tier to tier | tier by tier] [up]
      [to <other>]
  lobby with federal funds: use/spend [federal] [appropriated/subaward] funds <to influence>
  # What is bought
  designated items: >-
    [epa designated] items/products [designated/listed in/at/under <the law>]
  buy recovered materials: >-
    (buy/procure/purchase/use/choose/select) [only] [<designated items>] [with/containing] highest [practicable]
      (percentage of recovered materials | recovered content) [practicable] [(consistent with | while) [maintaining]
      satisfactory [level of] competition]
    | make maximum [practicable] use of [epa designated] products containing recovered materials
  for designated items: for <designated items> | [including] by <buy recovered materials>
  a purchase above a sum: >-
    [where/whenever/when/if/whose] (purchase [price] [of item] | items [that] cost | costing) [or [value of]
      (quantity acquired in/during preceding/prior fiscal year | prior/preceding fiscal year purchases)] <dollars> [or
      [value of] quantity acquired in/during preceding/prior fiscal year <dollars> [in value]]
    | where/whenever/when/if item price or preceding/prior fiscal year purchases [of it] [exceeds] <dollars>
  obtain or supply: >-
    [use/obligate/expend/spend [{federal grant loan contract subaward project}] funds/money [[paid/received] <here>]
      to] [{or: extend renew (enter into) (contract for/to)} [or]] procure/obtain/provide/supply/use/install/purchase/
      deliver/furnish/buy [[or] {or: procure obtain provide supply use install purchase deliver extend renew furnish
      buy (enter into) (contract for/to)}] [and shall not supply [to <other>]] [under <this agreement>]
    | [supply/furnish or] spend/expend [{contract subaward project}] money/funds [from <this agreement> | paid under
      <this agreement>] on/for
  covered telecommunications: >-
    (covered telecommunications [or video surveillance] {equipment services systems} [[as] prohibited/barred/
      described/defined by/in <the ban>] | telecommunications [or video surveillance] {equipment services system}
      (prohibited/barred/covered/described by/in <the ban> | that §200.216 prohibits))
    | {huawei zte hikvision dahua hytera} {equipment cameras routers products devices}
  the ban: >-
    {and: §200.216 ([public law <number> [<number>]] section 889 [of public law <number> [<number>]])}
  and what uses them: >-
    including ([of/from] [covered] {or: huawei zte hytera hikvision dahua affiliates (huawei technologies company)
      (zte corporation)} [equipment] | systems that use them as substantial or essential component)
    | under <this agreement> | with contract funds | and shall not supply [it/them] (to <other> | for (work | <term>))
  no money is spent: >-
    (no [{contract grant federal subaward}] (funds | <term>) [under <this agreement>] may/shall/will | (funds |
      <term>) may/shall not) be spent/used (on | to {or: buy obtain extend renew}) <covered telecommunications>
  supply none: supply/procure/provide/use no <covered telecommunications>
  prefer domestic goods: >-
    prefer/purchase/use/buy/favor | provide/give [domestic] preference (to/for) [purchase acquisition or use of]
  made in the United States: >-
    {goods products materials iron aluminum steel cement (other [manufactured] products)} =produced/made/
      manufactured in (united states | <term>)
    | (domestic | u.s. produced/made) {iron aluminum steel cement goods products materials}
  as far as it can: >-
    (to greatest/maximum extent | as far as) practicable/practical [and lawful] | [to extent] consistent with law
    | as appropriate | including {iron aluminum steel cement (other manufactured products)}
  should prefer domestic goods: <bound> should [{<as far as it can>}] <prefer domestic goods>
  its subcontracts: >-
    [{lower-tier nonexempt applicable}] {and: (subcontracts/subawards [at/of any_tier]) ([[as] applicable] purchase
      orders)} [at/of any_tier] [as applicable | to which they apply]
  pass the terms on: >-
    (include/insert/put/incorporate/impose/write) ([this] requirement/provision/clause/section/article/paragraph |
      <section> | it/them | <the federal requirements>) in/into/on <its subcontracts> [and <section> in
      <its subcontracts>] [and (is/remains responsible | answers) for subcontractors compliance]
    | pass/flow them/requirements down [to lower-tier subrecipient/subcontractor] | so provide in <its subcontracts>
    | bind subcontractors [at any_tier] to them
  the laws bind subcontracts: >-
    [<section> | this article/section] shall/must/will be included/inserted in <its subcontracts>
    | subcontract shall/must contain/include {<section>}
    | [[that] determination and] <laws and orders> (bind <bound> | apply [to work | as grant provides] | are/form
      part of <this agreement> | [apply and] is/are incorporated [by reference | in full | here])
    | {iron steel (manufactured products) (construction materials)} [incorporated into project] shall/must satisfy
      <laws and orders> [unless (<a federal agency> | <term>) (grants waiver | waives requirement) | unless [federal]
      waiver applies]
  it is not research: >-
    (this [agreement/contract] is not [for | funding agreement for] | [this] (job/work/project | <term>) involves/
      includes no) {or: experimental developmental development research} [work] [so §401 (is not triggered | does not
      apply) | and grant is not funding agreement under <citation>]
    | no research [work] is contemplated
  furnish bonds: deliver/furnish/provide/post (performance [bond] and payment bonds | performance/payment bond)
  a share of the price: >-
    [for/of | in amount of | equal to] <percent> of [contract] price/sum/amount
  furnish bonds in full: >-
    <furnish bonds> (in/for | equal to | in penal sum of) full [contract/stipulated] price/sum/amount
    | <furnish bonds> [from licensed surety] equal to entire/full contract sum/price
  before starting: before starting/beginning/commencing [work]
  # The work and its price
  what is bought: >-
    [{<things>}] {replacement renovation construction repair removal installation rehabilitation improvements} [of
      {<things> <name>}] [<as specified>]
  what is paid for: >-
    [this] work/project/job/purchase/grant | <term> | <this agreement>
  from an agency: >-
    [to <other>] from/by/through {<a federal agency> <term>} [hud] | which funds <this agreement>
  the award's law applies: >-
    (grant | <a federal award>) is governed by <the Uniform Guidance>
    | <the Uniform Guidance> (applies | governs this procurement)
    | [whose] [grant] [authorizing/program] law/legislation/statute [authorizing grant] [<statute>] requires
      (davis-bacon rates/wages | prevailing wages)
  the work is performed: >-
    <bound> <must> [substantially] ((perform/complete/conduct | carry out) (research/work/project/services |
      statement of work | work plan [and budget] | <term>) | [furnish {labor materials equipment} to] (build/rebuild/
      construct/install/replace/repair/renovate) [<number>/<count> [square] feet of] [{<name>} street/road/avenue/park/
      center] {<things>} [on/at {<name> <number>}])
    | [<bound> <must>] (achieve/reach [substantial] completion | finish)
  as specified: >-
    ([as] described/shown/specified in/on | in/according-to | in accordance/conformity with) [<other>] {and:
      <section> plans drawings specifications addenda (contract documents) (statement/scope of work) (in <section>)
      <term>} [for project <number> [<number>]] [<incorporated>]
  in good time: >-
    (<deadline> | <duration>) (of/after/from) notice to proceed | by <date>
    | in [good and] professional/workmanlike manner
  the work is warranted: >-
    [<bound>] warrants/guarantees (work | <term>) [against (defects | defective materials and workmanship)]
      <duration> [after/from/following [substantial/final] completion/acceptance]
  prices are paid: party bears own costs
  a price is paid: >-
    <other> <must> pay [<bound>] ([{firm fixed total contract stipulated lump}] price [of <dollars>] | ([{firm fixed
      total contract stipulated lump}] sum of <dollars> | <dollars>) in [<interval>] progress payments)
    | <other> <must> pay <bound> fixed/stipulated/lump sum of <dollars> for (work | <term>)
    | ([lump sum] price | contract sum) is <dollars> | progress payments are due
    | <other> <must> pay [<bound>] fixed/stipulated/lump sum of <dollars>
  terms of payment: >-
    in [<interval>] progress payments [for approved work]
    | (less/retaining/holding) <percent> [retainage] [until final acceptance | payable/released after/upon acceptance]
    | <period> after [approved] [<interval>] application
  changes are agreed beforehand: >-
    change [orders] shall/must be priced/agreed [in advance] (as/by [agreed/negotiated] lump sum [negotiated in
      advance] [or at bid unit prices]) [after <other> cost or price analysis]
    | {(changes in/of {or: scope ([principal] investigator)}) (budget transfers) subawards} need/require <other>
      [prior] written approval/consent
  # The particulars of a subaward
  the rest of a form: >-
    <a party described> | <a pointer to the law> | <date>
    | (phone/telephone/email | who can/may be reached at) <contact> | <a federal agency> | <term>
    | of (federal financial assistance | <a federal award>) | in federal funds | [as] negotiated
    | within meaning of <the law> | governed by <the law>
    | [it is not] de minimis rate [is] [not] [used/charged/applied] | rather than contractor | and not contractor
    | (for purposes of | under | as required by) federal funding accountability and transparency act [ffata]
    | <other> has determined [under <the law>] that | which is name associated with | [subaward] no. <identifier>
    | <dated> | from <a proper name> | to <bound> (identified/named below) | to <a proper name> | and that
  a label's end: >-
    [number | no.] [date/amount] [{(of/for/to <term>/<party>) (of/in federal funds)}] [likewise] (is/are/was/equals/
      totals/runs | shall/will be) [likewise] [of/for/to/on/as/from]
    | {number date amount (of/for/to <term>/<party>) (of/in federal funds)} | of/for/to/on/as/from
  a name: >-
    {<name> <count> <term> (<name> of/for <name>) (u.s. <name>) (<name> inc./corp./co./ltd./llc)} | <a federal agency>
  an agency by name: >-
    [{<name> of for}] (<a federal agency> | {<name>} administration/foundation/agency | department of {<name>})
  a UEI: <uei>
  an identifier: <identifier> | <number> [<number>]
  a date: <date>
  two dates: >-
    [start/begin/commence [date] [on]] <date> [and] [to/through/until | end/ending/expire [date] [on]] <date>
    | begins <date> and ends <date> | start <date> end <date>
  a sum: <dollars>
  a rate: >-
    [[<other>] negotiated rate of] <percent> [of/on [own] (modified total direct costs | mtdc) [mtdc]]
    | <a de minimis rate> | de minimis
  a description: <word> <word> {<word> <count> <period> (<other> <word>)}
  contact details: >-
    [{<name> <number> <count> <term> <party> of for at phone email telephone}] <contact>
  a listing number and title: >-
    <listing> [and] [title/titled] [is] {<a proper name> (to <a proper name>)} | <a name> [and] [number] [is] <listing>
  is a subaward: >-
    (this [<word>] | funding under this letter) is/constitutes [{federal cost-reimbursement research}] subaward/
      sub-award
    | this [federal] subaward [agreement] is made/issued | it is subaward | issues/makes/grants this [federal] subaward
    | [this] notice of subaward | subaward agreement/no | this subaward [and terms] takes effect
    | this agreement is [federal] subaward | is subrecipient (and not | rather than) contractor
    | <bound> is subrecipient | <this agreement> is subaward | is subaward | issues this instrument as subaward
    | this [cost-reimbursement] agreement is subaward of federal financial assistance
    | relationship is that of subrecipient and not contractor
  what the acts exempt: open market | supplies | transportation/transmission | first tier | de minimis
  the subrecipient's name: >-
    (name of (<bound> | subrecipient) | (<bound> | subrecipient) [legal/registered] name) [<as registered>]
    | <bound> <as registered> | name associated with <bound> unique entity identifier | <bound> name as written above
  as registered: >-
    as registered (with [<bound>] unique entity identifier [in sam/sam.gov] | in sam/sam.gov)
    | matching sam/sam.gov registration
  names the subrecipient: >-
    to <a name> [<a kind of body>] <bound> | <bound> [<a kind of body>] [is/as] subrecipient | subrecipient is <bound>
    | issues/makes this subaward to <bound>
  the pass-through entity's name: name of (<other> | pass-through entity) | pass-through entity [name] | <other> name
  names the pass-through entity: >-
    [it is] issued by <a name> [<other>] [pass-through entity]
    | <other> [{<name>}] [<a kind of body>] [[acting] is/as/and] (pass-through entity | issues) | between <other>
  unique entity identifier: >-
    [<bound>] (unique entity identifier/id [uei] | uei) | that identifier
  award number: federal/prime award [identification/id] number/no [fain] | fain
  federal award date: federal/prime award [issue] date | date of federal/prime award
  period of performance: >-
    [subaward] (period of performance | performance period | project period) [start and end dates]
    | period of performance of this subaward
  budget period: >-
    [subaward/current] budget period [start and end dates]
  funds obligated now: >-
    [amount of] [federal] funds/amount obligated (by/in/under) [this] action/subaward/agreement [by <other>] [to
      <bound>]
    | (this agreement/subaward/action | <other>) obligates | federal funds obligated by this action
  funds obligated in all: >-
    total/cumulative [amount] [of] [federal] funds/amount [<other> has] obligated [to date] [to <bound>] [by
      <other>] [(including/inclusive-of) [this/current] [financial] obligation/action/subaward]
    | including that amount <other> has obligated total of
    | total [federal] funds obligated to <bound> [by <other>] this action included
    | counting that sum <other> has obligated total of
    | cumulative federal funds obligated to <bound> by <other> counting this action
  funds committed: >-
    total [amount of] [federal] [award/funds/amount/grant | <term> | <a federal award>] committed [to <bound>] [by
      <other>]
    | total amount of (<term> | <a federal award>) [that] <other> has committed to <bound>
    | total federal award amount committed [to <bound>] | <other> has committed total of
  project description: >-
    [federal award] project description [as required by ffata] | description of [federal award] project
    | [federal [award]] project is described as | federal award project is
  federal agency: >-
    [name of] (federal [awarding/funding] | awarding) agency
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
    [<other>] indirect cost rate for/of/on [<other>] federal/prime award | federal/prime award indirect cost rate
    | (<a federal award> | <term>) carries [negotiated] indirect cost rate | <other> charges
    | indirect cost rate for <term>
  is the subrecipient's contact: <bound> contact is
  # The terms of a subaward
  the award's terms: >-
    terms [and conditions] of [<other> | <a federal agency>] (<a federal award> | [<term>] award/grant | notice of
      award | <term>)
    | (<a federal award> | <term>) terms [and conditions]
  that govern it: >-
    (that apply/govern | applicable) [to] (this subaward | <a federal award> | award | <term>)
    | including <laws and orders>
  the federal requirements: >-
    [requirements (imposed by | of)] [applicable] federal {and: statutes laws regulations requirements}
      [{<that govern it>}] (and | together with) [with] <the award's terms> [{<that govern it>}]
    | <the award's terms> and [with] [applicable] (federal {and: statutes laws regulations} | <the Uniform Guidance>)
    | federal requirements
    | requirements that federal {and: statutes regulations} and (<a federal award> | <term>) impose on subrecipients
  which are attached: >-
    [which is/are] (attached as | reproduced/set-out in) <section> | which <other> has delivered to <bound>
    | which <bound> has received | <incorporated> | furnished with <this agreement>
  submit: submit/provide/deliver/furnish/file/send/give [[to] <other>]
  a kind of report: financial/performance/progress/technical/programmatic/expenditure
  periodic reports: >-
    [<yearly>] {and: <a kind of report>} reports [to <other>] (<when reports are due> | and [<yearly>] {and:
      <a kind of report>} reports [<when reports are due>])
    | <yearly> [{and: <a kind of report>}] reports
  when reports are due: >-
    <yearly> | <short-deadline> [after/of/from/following [end of]] <yearly>
    | [<yearly>] by {and: (january/february/march/april/may/june/july/august/september/october/november/december
      <number>)}
    | by fifteenth of <yearly>
  more reports: >-
    <periodic reports> | [<yearly>] {and: <a kind of report>} reports <when reports are due> | to <other>
  its obligations: >-
    [<other>] [own] [{and: monitoring reporting other}] {obligations responsibilities requirements} [to
      (<a federal agency> | <term>) | under/of (<the law> | <a federal award>)]
  report developments: >-
    report [significant] [adverse] {or: developments problems delays} [[that] [significantly/materially] affect/
      impairs work/project]
    | notify <other> [<a manner>] of {(conflicts of interest) (material delays) developments problem}
  sets the subrecipient's rate: >-
    <bound> has [{current approved federally negotiated}] indirect cost rate [negotiated with federal government] of
      <a rate>
    | indirect costs (are | shall/will be) paid/reimbursed/charged at ([<bound>] {federally negotiated approved}
      [indirect cost] rate [of <a rate>] | rate that <bound> has negotiated with federal government [or if it has none
      at de minimis rate])
    | (<bound> indirect cost rate | indirect cost rate for this subaward) is {federally negotiated approved} rate of
      <a rate>
    | <bound> <must> apply/use/charge [federally] negotiated indirect cost rate of <a rate>
    | <other> accepts <bound> [federally] negotiated indirect cost rate of <a rate>
    | <other> <must> honor <bound> federally negotiated indirect cost rate of <a rate>
    | <bound> <must> recover indirect costs at [own] federally negotiated rate of <a rate>
    | <bound> has approved rate of <a rate> negotiated with federal government
    | <other> <must> pay/reimburse [<bound>] indirect costs at ([<bound>] {federally negotiated approved} rate [of
      <a rate>] | <term> | that rate)
    | (<bound> indirect costs shall/will be reimbursed | <other> <must> reimburse indirect costs) at <a rate>
      [being] approved rate [that] it/<bound> has negotiated with (federal government | cognizant federal agency)
    | <bound> <must> recover [facilities and administrative] indirect costs at <percent> of (mtdc | <term>) approved
      rate in current agreement with cognizant federal agency [which <other> recognizes in full]
  a de minimis rate: >-
    [<bound> [has/having no [{current federally}] negotiated [indirect cost] rate [and]] (elects [to charge/use] |
      has chosen | may charge/use/apply) [this] [federal] [subaward/award] [same]] (de minimis [indirect cost] rate
      [<a pointer to the law>] [of/at/is] <percent> | <percent> de minimis rate) [of/on [own] (modified total direct
      costs | mtdc)]
    | having no negotiated indirect cost rate <bound> chooses/elects <percent> de minimis rate [applied to modified
      total direct costs]
    | <bound> has chosen de minimis rate of <percent>
    | <bound> has no [federally] negotiated rate and has elected de minimis rate
    | <bound> has no [current] [federally] negotiated rate and has [likewise] elected de minimis rate of <percent>
      [of modified total direct costs] [<a pointer to the law>] [which <other> will pay]
  the rate is accepted: >-
    <other> <must> pay that rate | <other> accepts that/this/negotiated rate [and shall/will pay indirect costs at it]
    | <other> <must> honor that rate [without requiring supporting documentation]
  allowable costs are paid: >-
    <other> <must> reimburse/pay [<bound>] [for] [only] [actual/documented] (<allowable costs> | costs that are
      {and: allowable allocable reasonable})
    | costs/expenditures must/shall be {and: allowable allocable reasonable necessary}
    | allowable costs [properly/already] incurred [beforehand | before/through termination] (<is or will be>
      reimbursed/paid | remain payable)
    | only costs [that are] allowable under <the law> may be charged
    | <other> remains liable for allowable costs accrued up to effective date
    | payments shall/will not exceed amount obligated
  the budget is kept straight: >-
    costs must/shall be charged/classified consistently [as direct or indirect] [and may not be charged twice]
    | disallowed amounts/costs shall/must/will be refunded/repaid
    | publications shall/will/must acknowledge (<a federal agency> | <term>) support
    | [approved | first year | current] budget (is | consists of) {and: (<dollars> for/in {and: personnel salaries
      benefits supplies travel food transportation equipment ([modified total] direct/indirect costs)})}
    | [later] {(funding beyond first budget period) (budget periods)} ((will be funded/obligated by [written]
      amendment subject to | [require written amendment and] (depend on | is contingent upon)) {and: (written
      amendment) (continued federal funding/appropriations) (satisfactory progress/performance) (available funds)
      (<a federal agency> funding)})
    | prior written approval is required for {scope changes ([lower-tier] subawards) ((equipment purchase |
      purchases of equipment) of/costing <dollars> per unit)}
  allowable costs: allowable costs
  within the award: up to amount obligated | incurred | within [approved] budget
  repay disallowed costs: >-
    repay/refund/return [{amounts costs}] [finally] (disallowed | found [on audit] to be unallowable) [amounts/
      costs] [<short-deadline> [after/of [final] [written] demand/decision/determination]]
  its records: >-
    [<bound>] [{and: project financial programmatic relevant pertinent job award subaward supporting (federal
      award)}] {and: records books accounts (financial statements/records) (supporting documents/documentation)
      (statistical/other records)} [(pertinent to | of) this [federal] subaward]
  open: permit/allow/give/grant/provide/let/open/make/afford [them] [available]
  the other party and auditors: >-
    [to] <other> [and] [<other>] [independent/outside] auditors [{and: <a federal office>}]
    | [to] <other> {and: <a federal office> <other>} [and] auditors
  a federal office: <a federal agency> | <the Comptroller General> | federal auditors | <term>
  to the Government: >-
    [to] [{and: <other>} [and]] {and: <a federal office>}
  to see its records: >-
    [to] ([have] [same] access [to] | {and: inspect examine audit see copy}) [site and] (<its records> | them) [and
      personnel]
    | <its records> | available | [same] access
  at any fit time: >-
    [for] as/so long as (<its records> | they) are retained/kept/held | at reasonable times | on request
    | as needed/necessary for {and: monitoring audit} | and [may] interview [<bound>] personnel/staff
  the other party and auditors have access: >-
    <other> and [<other>] auditors (shall/will have access to | may {access inspect examine audit})
  the Comptroller General: comptroller general | inspector general
  the Government has access: >-
    [{and: <other> <a federal office>} [and]] <the Comptroller General> [of united states] [[and] {and:
      <a federal office> ([of] authorized representatives)}] ([shall/will] have [same] ([right of] [timely] access |
      right) | may [likewise] ({and: examine inspect audit copy} | do same)) [[to] [site and] (<its records> [which] |
      them) [and [to] personnel [for interview]]]
  access lasts: (rights | which) lasts [for] as/so long as (<its records> | they) are retained/kept
  for years after the end: >-
    <duration> after/from/following [<other>] (final payment | [grant] closeout | grant closes | [final] disposition)
  final reports: >-
    {and: (final {and: <a kind of report> invention property other required} reports) ([<bound>] final invoice)
      (property inventory) (final payment request) (final reports)}
  the end of performance: >-
    (end/conclusion/expiration | last day) [date] of [subaward] (period of performance | performance period |
      subaward) [or earlier termination]
    | [subaward/<bound>] period of performance ends/concludes [or <this agreement> is terminated] | end date
    | expiration or termination
  within a period of the end: >-
    <deadline> [after/of/from/following <the end of performance>] | <deadline> after that period ends
    | <deadline> after completion date
  within the same period: within same period/time | by same date | <short-deadline> after that date
  to close out: to close out [this subaward] | at closeout | so that <a federal award> may be closed out | to <other>
  close out: (complete | comply with) closeout [{requirements procedures actions}] [of <the law>]
  liquidate obligations: >-
    liquidate [financial] obligations [incurred] [under (<this agreement> | <a federal award> | this federal subaward)]
    | pay outstanding obligations | settle outstanding obligations | settle financial obligations
  refund unobligated funds: >-
    refund/return/repay [to <other>] ({or: unobligated unspent unused unexpended} funds/balances/cash/advances [it
      has been paid | advanced | that it is not authorized to retain] | overpayment | funds/money (to which it is not
      entitled | it/<bound> is/are not entitled to keep)) [to <other>]
  account for property: >-
    account for [grant-funded] property [bought/acquired with [award/subaward/grant/federal] funds] | manage equipment
  keep a profit: >-
    {or: earn keep charge receive} {or: profit fee} [from this subaward]
  no profit is paid: >-
    no {fee profit} (is | shall/will be) payable/paid/allowed/charged/permitted
    | <bound> shall/will earn no {fee profit}
  a contractor by name: contractor/vendor/supplier/builder/consultant
  a subrecipient by name: subrecipient/subgrantee/subawardee/subaward/pass-through
  the request: >-
    [<bound>] [for] [{proper undisputed allowable eligible documented}] [<a federal award>] [reimbursement/payment]
      {invoices requests costs} [under <a federal award>] [within budget | up to amount obligated]
    | <bound> | allowable costs
  within a period of an invoice: >-
    [<at the latest>] <deadline> [after/of/from/following (receipt | [receipt/receiving [of]] [{proper correct
      complete <interval>}] invoice/request/billing/payment-request [bearing certification (in | required by) §200.415])]
  unless it is improper: >-
    (unless | except where/when) it/<other> reasonably believes invoice/request/statement [to be | is] improper
  reimbursement is chosen: >-
    <bound> (has requested/asked [payment by | to be paid by] | elects) reimbursement
    | [at <bound> request] payment <is or will be> by reimbursement [on <monthly> invoices]
    | <bound> has asked to be reimbursed
  invoice: invoice/bill | submit [<monthly>] invoices/requests/statements
  how it is invoiced: >-
    <monthly> | or (as/more) often [as (necessary | it wishes)] when (paid/payment) [is] electronic/electronically
    | having elected reimbursement | with certification required by <citation> | may <invoice>
  an amount of interest: >-
    [for administrative expenses] [first] <dollars> [per year | <annual>] [of/in interest] [earned] [per year] [on
      ([advances of] federal funds | federal advances)] [for administrative expenses]
  interest on federal money: interest earned | advance/advances | of/in interest | retain/keep interest
  return other interest: >-
    return/remit (rest/remainder/balance/excess | additional/excess interest) [<yearly>] to [department of health
      and human services | hhs] [through] payment management system
  requests are certified: >-
    [<an officer>] official authorized/able to bind <bound> shall/will sign [on {invoice (financial report) (payment
      request)}] certification (required by | in) §200.415 [on {invoice (financial report) (payment request)}]
    | {invoices requests (financial reports) (payment requests)} shall/will/must (be certified as §200.415
      prescribes/requires | bear/carry certification (in | required by) §200.415) [signed by official authorized to
      bind <bound>]
  identify the listing: >-
    (identify/state | tell <bound>) {and: (that number) <assistance listing> ([dollar] amount made available [under
      ([that] <a federal award> | <term>)])}
  at each disbursement: >-
    (at [time of] | with) any_disbursement/any_payment/any_time | at [time of] disbursement | with any_disbursement
  monitor: >-
    monitor <bound> [activities] [based on risk assessment] | review [<bound>] reports | follow up on deficiencies
    | (make/conduct) site visits | issue management decision [on <findings>]
  findings: >-
    [related/identified] [audit] findings/deficiencies [(that concern/pertain [to] | affecting | related/pertaining
      to) <this agreement>]
    | such_pertaining to <this agreement>
  act on findings: >-
    (correct/disclose | take [timely] corrective action on | notify <other> of) <findings> | cooperate with site visits
  an audit: audit
  a single audit: single [or program-specific] audit | §200.501 | audit under §200.f
  submit the audit: >-
    submit ([single] [audit] <an audit report> [to federal audit clearinghouse] | it/audit/report to federal audit
      clearinghouse) [on time]
  the audit is submitted: >-
    [<bound>] [single] [audit] <an audit report> [and data collection form] (is due | <must> be submitted) [to
      federal audit clearinghouse]
  by the earlier date: >-
    (within/by earlier of <duration> after <the report comes> or <a period after the audit period>)
    | <deadline> after <the report comes> or <a period after the audit period> whichever is earlier
  the later date: whichever is/comes later | later of
  a period after the report comes: <period> after <the report comes>
  the report comes: receipt [of [auditor] report] | [it] receiving ([auditor] report | it)
  have a single audit: >-
    (obtain/have/undergo/complete/procure | arrange for) (single [or program-specific] audit [conducted/performed] |
      audit [conducted/performed] (under | required by) (§200.f/§200.501 | subpart f)) [for that year]
    | obtain subpart f audit | be audited under (§200.f | subpart f)
  an audit is required: <a single audit> [under (subpart f | §200.f)] is required
  when it spends an amount: >-
    ([for/in] (fiscal year | <annual>) in which | if/should) ((it/<bound>) expends/spends <dollars> [or more] in/of
      federal awards/funds/award-funds [from any_sources] | federal expenditures [reach/total] <dollars>) [in/during
      fiscal year]
    | <dollars> [or more] in/of federal awards/funds
  records are kept: >-
    (<its records> | which) shall/must/will be kept/retained/maintained | records shall be retained
    | <its records> will be held
  an audit report: audit report | reporting package | §200.512
  a period after the audit period: <period> after (end of [audit] period | end of [fiscal] year | [fiscal] year end)
  for a period after the final report: >-
    <duration> [from/after/following [date] [of] [on which] [submission of | submitting | it/<party> submits |
      submittal of] [<bound>] final [financial/expenditure] report [on grant/award]]
    | <duration> from date final [financial] report is submitted
    | <duration> after/from/following <other> final [financial/expenditure] report
    | <duration> from submission of <bound> final financial report
    | <duration> following submission of <bound> final financial report
  and longer during a dispute: >-
    (and/or) longer (where/if/as) <the law> [so] requires [for [pending] {litigation claims audits property}]
    | and [thereafter] until [=any] [pending] {audit claim litigation} [begun/started [in/within that time/period]]
      is/are resolved
    | extended as <the law> provides [for {equipment litigation claims (audit findings)}]
    | (and [longer] | or longer) until [=any] [pending/open] {litigation claim audit (audit finding)} is/are resolved
    | or longer when/if (<the law> | federal rules) requires | [and] through pending {audit claim litigation}
    | [and] longer if/while {audit claim litigation} is/are open/pending
    | or until [=any] {audit claim litigation} pending is finally resolved if later
    | and longer until [=any] {litigation claim audit} begun in that period is resolved
    | or if later until [=any] {audit claim litigation} begun in that time/period is resolved [and final action taken]
    | subject to extensions in <the law>
    | including until [=any] {litigation claim audit} begun in that period is resolved
    | (and/or) longer (where/if/while) {or: litigation claim audit <the law>} (requires | remains unresolved/open)
    | or until [=any] [pending] {or: audit claim litigation} is resolved if later
    | [provided [however] that] if {or: litigation claim audit} begins before that period (ends | runs out) (records
      shall/will be kept | it will keep/hold them) until matter is resolved [and final action taken]
  property follows the guidance: >-
    [<bound> <must>] (make purchases | {and: use manage dispose} [of] equipment | procure goods) (under | in
      accordance with | pursuant to) §200 [to/through §200]
    | purchases must/shall comply with [procurement standards of/in] §200 [to/through §200]
    | title to equipment [bought/acquired with [award/subaward/grant] funds] vests [conditionally] in <bound>
      [conditionally] subject to §200
  the federal terms prevail: >-
    federal [award] sections/provisions/terms/requirements [shall/will] {prevail control govern} [over {conflicting
      inconsistent other} term/provision [of/in {exhibits attachments <section> (<bound> bid/proposal)
      <the main agreement>}]]
    | <a federal award> prevails/controls
  these terms prevail: >-
    <this very agreement> [<will>] (overrides/supersedes | controls/prevails over) [{conflicting inconsistent} term
      of/in] <bound> {bid proposal quote invoices terms}
    | this exhibit/addendum/attachment/rider [<will>] {control govern prevail}
  a document: >-
    <this agreement> | other terms/provisions of <this agreement> | <bound> bid/proposal | plans/specifications
  the Government keeps its license: >-
    (federal government | <a federal agency>) reserves royalty-free non-exclusive/nonexclusive and irrevocable
      license/right to reproduce publish or otherwise use [work] [for federal [government] purposes] and to authorize
      others to (do so | use) [for federal [government] purposes] [copyright in work developed under {or: grant
      sub-grant subaward contract (contract under grant)} [or rights of copyright to which contractor purchases
      ownership]]
  take an inventory: take/conduct/perform/complete physical inventory [of [federal award] equipment/property]
  an acquisition cost: acquisition cost [of] <dollars>
  a fixed amount subaward of a sum: fixed amount subaward (of/for | in amount of) <dollars>
  disclose violations: >-
    (disclose/report) [<in writing>] [to {and: <other> <a federal office>}] credible evidence of (violation
      described/listed in §200.113 | <a crime>)
    | make [prompt] [mandatory/written] disclosures (required by | under) §200.113 | make mandatory disclosures
    | disclose [conflicts of interest and] matters described in §200.113
  a crime: >-
    [violation of federal criminal law involving] fraud [conflict of interest] bribery or gratuity [violations]
  disclose conflicts: disclose/avoid [<in writing>] [potential] conflict of interest [to <other>]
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
    | pay/paid/payment/compensate/compensation/reimburse/entitled [{<word> <party>}] performed/completed/delivered/
      accepted/incurred/rendered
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
  debarment by name: >-
    debar/debarment/sam.gov | excluded party/person | §180 | system for award management | excluded from federal
    | sam exclusions | exclusions list
  debarment in any words: >-
    <debarment by name> | exclusions | suspended or | barred/ineligible/disqualified | is/are/been [not] suspended
  lobbying in any words: lobby/byrd | §1352 | influence [{<word>}] congress | appropriated funds
  lobbying or its certificate: <lobbying in any words> | certification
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
  this instrument: >-
    [this] agreement/contract/subaward/subcontract | this order/letter | =terms | it | contract documents
