# Terms of a commercial licence that a federal agency cannot accept.
# A rule that cites the FAR (48 CFR 52) binds every agency that buys commercial software. One that cites the GSAR
# (48 CFR 552) binds only under GSA contracts. Its title says so, and it only asks: it accuses nothing.
name: government-software
title: Commercial licences for a federal agency
parts: [48 CFR 52.212-4, 48 CFR 52.232-39, 48 CFR 552.212-4]

applies:
  - why: It is a licence or subscription, and its customer is the Government.
    title: a software licence
    says: {the Government as customer: 1}
  - why: It calls itself a licence or subscription, and its customer is the Government.
    says: {this licence: 1, the Government as customer: 1, software: 1}
never_applies:
  - why: It is the Government's own contract or solicitation.
    says: {the Government's own voice: 3}

parties:
  customer: [you, client, licensee, subscriber, ordering activity, government, agency, end user]
  supplier: [we, provider, licensor, vendor, company, contractor]

field: {name: the Government's rights as a customer, only_subjects: yes}

rules:
  - id: indemnity
    title: No indemnity by the Government
    citation: 48 CFR 52.232-39(a)
    anchor: any clause requiring the Government to indemnify
    ask: Is the customer free of any duty to indemnify the supplier or anyone else, unless a statute authorizes it?
    about: an indemnity in any words
    who: customer
    must_not: indemnify
    may_add: [for any loss]
    draft: "{party} shall not indemnify {other}."
    fails:
      - Customer shall indemnify, defend and hold harmless Supplier from all claims.
      - You agree to indemnify us against any losses.

  - id: changes
    title: No one-sided change of terms or prices
    citation: 48 CFR 52.212-4(c)
    anchor: may be made only by written agreement of the parties
    ask: Can the terms and prices be changed only by written agreement of both parties?
    about: a one-sided change
    who: supplier
    must_not: change the terms
    may_add: [at any time]
    draft: "{other} shall not change this Agreement."
    fails: Supplier may modify this Agreement at any time.

  - id: disputes
    title: Disputes go by the Contract Disputes Act, and not to arbitration
    citation: 48 CFR 52.212-4(d)
    anchor: shall be a dispute to be resolved in accordance with
    ask: Are disputes left to the Contract Disputes Act, with no binding arbitration?
    about: arbitration in any words
    says: the Contract Disputes Act applies
    draft: Any dispute shall be resolved under the Contract Disputes Act.

  - id: taxes
    title: No taxes on top of the price
    citation: 48 CFR 52.212-4(k)
    anchor: The contract price includes all applicable
    ask: Does the price include all taxes and duties, unless the Government's contract says otherwise?
    about: taxes passed on
    says: the price includes taxes
    draft: The fees include all applicable taxes and duties.

  - id: future-fees
    title: No penalties, interest or legal costs (GSA contracts only)
    citation: 48 CFR 552.212-4(u)(1)
    anchor: requiring the Government to pay any future fees
    ask: Is the customer free of future fees, penalties, interest and legal costs that no statute authorizes?
    about: a penalty or legal costs

  - id: law-and-venue
    title: Federal law, forum and time limits (GSA contracts only)
    citation: 48 CFR 552.212-4(w)(1)(iii)
    anchor: This agreement is governed by Federal law
    ask: Does the licence avoid state or foreign law, a forum of its own choice, and its own time limit for claims?
    about: a law, forum or time limit
    says: federal law governs
    draft: This Agreement is governed by Federal law.

  - id: termination
    title: No one-sided termination or suspension (GSA contracts only)
    citation: 48 CFR 552.212-4(w)(1)(iv)
    anchor: shall not unilaterally revoke, terminate or suspend
    ask: Must the supplier go on performing, with no right of its own to revoke, terminate or suspend?
    about: a one-sided end
    says: the supplier goes on performing
    draft: "{other} shall not unilaterally revoke, terminate or suspend any rights granted to {party}."

  - id: injunctions
    title: No equitable relief against the Government (GSA contracts only)
    citation: 48 CFR 552.212-4(w)(1)(v)
    anchor: equitable or injunctive relief, including the award of attorney fees
    ask: Is equitable or injunctive relief against the customer confined to what a statute provides?
    about: equitable relief

  - id: renewal
    title: No automatic renewal (GSA contracts only)
    citation: 48 CFR 552.212-4(w)(1)(vii)
    anchor: shall not renew automatically
    ask: Does each renewal need the Government's express consent beforehand?
    about: renewal without consent
    says: it does not renew itself
    draft: This Agreement shall not renew automatically.

  - id: defense
    title: The Department of Justice conducts the defense (GSA contracts only)
    citation: 48 CFR 552.212-4(w)(1)(viii)
    anchor: has the sole right to represent the United States
    ask: Does the Department of Justice keep the sole right to represent the United States?
    about: control of the defense

  - id: audits
    title: Audits at the supplier's expense (GSA contracts only)
    citation: 48 CFR 552.212-4(w)(1)(ix)(C)
    anchor: will be performed at the contractor's expense
    ask: Does the supplier bear the cost of any audit that it asks for?
    about: an audit of the customer
    says: the supplier pays for audits
    draft: Any audit shall be at the expense of {other}.

  - id: assignment
    title: No assignment without approval (GSA contracts only)
    citation: 48 CFR 552.212-4(w)(1)(xi)
    anchor: may not be assigned
    ask: Does the supplier need the Government's approval to assign the licence?
    about: a free assignment

  - id: confidential-prices
    title: The licence and its prices are not confidential (GSA contracts only)
    citation: 48 CFR 552.212-4(w)(1)(xii)
    anchor: neither the agreement nor the contract price list
    ask: Are the licence and its price list left out of what is confidential?
    about: [secret, prices or the licence itself]

harmless:
  - {says: the supplier indemnifies, may_add: [for any loss]}

phrases:
  # Signs
  a software licence: >-
    (subscription/saas | (cloud/software/hosted service) | commercial supplier) agreement/terms/addendum
    | eula | terms of service/use | software/end-user license/licence
  this licence: this [<name>] [<name>] (<a software licence> | license/licence agreement)
  software: software/saas/cloud
  the Government: >-
    [{agency instrumentality department} of] (u.s./united-states/federal government | federal agency) | united states of america
  the Government as customer: >-
    customer/client/licensee/subscriber (means/is | or) (<the Government> | ordering activity)
    | <the Government> [as] customer/licensee/client | ordering activity (shall/will/may/agrees/means | under gsa)
    | between {<word>} and [{<name> of} agency/instrumentality of] <the Government>

  # What may not be agreed
  indemnify: "{indemnify defend (hold harmless)} [and hold] [<other>] [harmless] | hold <other> harmless"
  for any loss: "[from and] from/against/for {claims losses damages liabilities costs expenses}"
  change the terms: "{change modify amend revise update increase} (<this agreement> | terms [and conditions] | prices/fees)"
  at any time: at time | from time to time | in [sole] discretion | [with or] without notice

  # Subjects. A sentence that holds one is shown, unless it is wholly read. No other is read at all, so each is wide.
  a few words: <word> [<word>] [<word>] [<word>] [<word>] [<word>]
  then: "{<word> <party> <period> <dollars> <percent> <section> shall/will/must/may/can/not/no/only/if/unless/except}"
  the supplier may: >-
    (<other> | <name> | party | <bound> or <other>) (<may> | might need to | reserve right at time to | is at liberty to)
    [at time | in sole discretion | at option] [<a few words>]
  the customer pays: >-
    <bound> [<must>] [alone/solely] (pay/bear/carry/cover/reimburse/repay/compensate/assume/absorb/fund/owe | is/be [solely] responsible/liable/answerable)
    | <bound> <must> answerable | at/for <bound> [own/sole] expense/cost/account | borne/reimbursed by <bound> | charged/billed/passed [on/through] to <bound>
  a claim: claim/suit/sue/action/complaint/judgment/award/losses/liabilities
  an indemnity in any words: >-
    =indemnify/indemnifies/indemnified/indemnity/fine/fines | <bound> [<then>] indemnification | harmless | make <party> whole | <bound> covered claims
    | <bound> [<then>] (protect/save/keep/shield/insulate/defend/reimburse <other> | liability to third parties) | sues/against <other>
    | <the customer pays> [<then>] <a claim> | <a claim> [<then>] <the customer pays> | damages awarded | <other> suffers/incurs/spends | loss occasioned/suffered/incurred
  the terms: <this agreement> | terms/prices/pricing/fees/rates/charges/policies/support/features/functionality/service-levels/schedule
  changed: change/modify/amend/revise/rewrite/update/increase/adjust/raise/rise/go-up/alter/vary/replace/substitute/withdraw/withdrawn/reset/escalate/uplift
  a one-sided change: >-
    <the supplier may> (<changed> | make changes/modifications) [<a few words> | <party>] <the terms> | <other> <may> <then> <changed> [<word>] [<word>] [<word>] <the terms>
    | <the terms> [which/that] [may/will/can/shall/is/are | is/are subject to] [be] [annual/automatically] <changed> | then-current [<word>] (=terms | prices/fees/rates/policies)
    | <the terms> as [may be] (<changed> | posted/published) | new/revised/updated/amended/latest [version of] <the terms> | <changed> =periodically
    | continue/continued [to] use [<a few words>] after/constitutes/means | deemed [to] [have] accept | accept [<then>] <changed> | <the supplier may> modify delete
    | <other> [<a few words>] <changed> [these] <the terms> | <other> <may> <then> at any_time | <other> standard/published/prevailing prices/pricing/rates
    | reprice/index/cpi/inflation/announce/rate-card/list-price/sees-fit | <other> <must not> <change the terms>
  arbitration in any words: >-
    arbitration/arbitrate/arbitrator/arbitral/mediation/mediator/umpire/referee/judge/jams/aaa/icc/lcia/uncitral/jury/controversy/appeal
    | right to trial | class action/proceeding | out of court | <bound> [<must>] waive/release | disputes act | binding decision/determination
    | dispute/disagreement/claim [<then>] (panel/neutral/expert/individually | finally/binding/conclusively)
  taxes passed on: >-
    tax/taxation/vat/gst/levy/levies/impost/tariff/excise/surcharge/remit/withholding | =customs/assessments | import/stamp duties
    | government/governmental/regulatory charges/fees | authority imposes/assesses | added to invoice | net of | gross [<word>] up
  a penalty or legal costs: >-
    late/overdue/delinquent/past-due/overage/true-up/shortfall/forfeit/penalty/accelerate/liquidated/loser/winner | (collect/accrue/bear/charge/pay/carry) interest
    | interest at | <percent> [per] month/monthly/annum/year | collection costs/fees | costs of collection/enforcing/enforcement | early termination
    | (termination/cancellation/reinstatement/reactivation/exit/finance/handling/remaining/additional/extra | <dollars> [<word>]) fee/charge | service charge
    | prevailing/successful/losing party | attorneys/lawyers/legal/counsel fees/costs/expenses | immediately due | at/for <bound> [own/sole] expense/cost/account
    | rest/remainder/balance/remaining/unexpired [of] [<word>] term [<then>] due/payable | (twice | <multiple>) [<word>] price/fee/rate
  a law, forum or time limit: >-
    (governed/construed/interpreted/read [<a few words>] | subject to | under) laws of | governing/case law | state/commonwealth of | ucita/enacted
    | governed/construed/interpreted/read [<a few words>] <name> law | =sue | law [<a few words>] [shall/will] =governs/govern/controls
    | <name> law [shall/will] applies | exclusive/personal jurisdiction | venue/forum/tribunal/situs | courts [located/sitting] of/in | <name> county/courts
    | lawsuit/litigation/proceedings | <a claim> [<then>] (brought/filed/commenced/started/raised/lapses/heard/accrues) | barred
    | limitation period | statute of limitations
  ended: terminate/discontinue/disable/cancel/disconnect/throttle/withhold/shut/cut-off/turn-off/switch-off/lock/rescind/interrupt/withdraw
  a one-sided end: >-
    suspend/suspension/revoke/deactivate/pause/freeze/halt/block/retire/sunset/walk-away/end-of-life/nonpayment/failure-to-pay/loss-of-access
    | <the supplier may> (<ended> | end/stop/cease/close | deny/restrict/limit access | bring <this agreement> to end) | <other> <may> <then> <ended>
    | may/will/shall be [<word>] <ended> | revocable [<a few words> | in <other> sole] discretion | <ended> <bound> access/right/account/license
    | (<this agreement> | license/access/rights/subscription) [shall/will/is] [immediately/automatically] (ends/ceases/lapses/void/terminates | be void)
    | accounts [<then>] deleted/closed | arrears | <other> <need not> provide/perform/continue
    | <bound> [shall/will] lose [<word>] access/right/license | software/key/device [<a few words>] lock/disable | <the supplier goes on performing>
  equitable relief: injunctive/injunction/enjoin/irreparable/restrain/equity/equitable/inadequate/bond | specific performance | order compelling/requiring | court <may> order
  renewal without consent: >-
    renew/renewal/evergreen/prolong/anniversary/recurring/successive/indefinitely/tacit/rolls-over/year-to-year/month-to-month
    | automatically [be] extend/start/begin | extend/begin/continue automatically | extend/continue [<a few words>] for additional/another/further/like | extend [<then>] unless
    | further/next/new/fresh [<word>] term/period [<then>] begins/starts/commences/unless | until [<bound>] cancel | converts to paid
  control of the defense: defend/defense/settle/settlement/tender/counsel | handling/conduct/control of <a claim>
  an audit of the customer: >-
    audit/auditor/inspect/inspection/inspector/examine/verification/books/metering | <bound> records/premises/facilities | <other> <may> [<a few words>] verify
    | cost/expense of review | license/compliance/usage review
  a free assignment: >-
    <the supplier may> (assign | transfer/hand/sell (<this agreement> | rights)) | freely assign/transferable | assignable by | successor/novate/delegate/merger
    | <other> needs no | change of control | assign/transfer/pass [<then>] (acquirer/acquisition | buyer/purchaser/sale of [<word>] business/assets)
  secret: >-
    confidential/confidence/secret/proprietary/nonpublic | not [be] disclose/reveal/share/publish/divulge/tell | tell no one | <neither party> <may> disclose/reveal | =public
  prices or the licence itself: >-
    pricing/prices/discounts/rates/fees | price list | commercial/financial terms | make <this agreement> | (terms [and conditions] | existence/contents) of <this agreement> | what it/<bound> pays

  # Sound wordings
  the supplier indemnifies: <other> <must> {indemnify defend (hold harmless)} <bound> [harmless]
  federal law governs: <this agreement> (is | shall/will be) governed [exclusively] by [u.s./united-states] federal law
  the Contract Disputes Act applies: dispute (is | shall/will be) resolved under/in-accordance-with contract disputes act
  the price includes taxes: price/fees (include | is/are inclusive of) [applicable] [{federal state local}] taxes [and duties]
  the supplier goes on performing: >-
    <other> <must not> [unilaterally] {revoke terminate suspend} (<this agreement> | rights [granted to <bound>])
  it does not renew itself: <this agreement> <must not> (renew automatically | automatically renew)
  the supplier pays for audits: audit (is | shall/will be) [performed] at (<other> expense | expense of <other>)
