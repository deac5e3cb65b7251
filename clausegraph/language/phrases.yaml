# The wording that every pack shares. docs/packs.md explains the notation.
# Everything here says what may be *read*. Words that are not here are unread, and go to a person.

may_add: [and, a pointer to the law, promptly, in writing, at all times, at no cost, the parties agree that, if applicable,
          under this agreement, linking words]

# The rules ask for these by name.
asked: [or, a party in its place, a thing of the bound party's, a turn, a harmless turn, a harmless choice,
        a qualifier, precedence, a section prevails, a borrowed meaning, a plain statement, takes in,
        terms kept elsewhere, a negation, a denial, an exception, a proviso, an override, as it pleases,
        a note to the drafter, an express limit, a lawful exception, sets aside, narrows a term,
        is on the receiving end, strikes out, the flow-downs, all the prime's clauses, <clause>, clauses listed in]

never: [by the bound party's leave, for a price]

defined:
  a period: [after an event, a pointer to the law]
  an amount: []
  a party: [words that introduce the parties, plain words]
  this agreement: [words for documents, plain words, everyday words]
  the main agreement: [words for documents, plain words, everyday words]
  a kind of day: [words for days, plain words]
  the effective date: [words for the term, plain words]
  an affiliate: [words for affiliates, plain words]
  the law: [words for laws, plain words]

harmless:
  - {who: <bound>, must: a further duty}
  - {who: <bound>, must_not: a further act}
  - {who: <other>, may: look into, words: [everyday things, everyday qualities, <party>, on request]}
  - {says: a party's full name, words: [words that describe a party]}
  - {says: an address, words: [words that describe a party]}
  - {says: a list follows}
  - {says: the main agreement's general terms apply}
  - {says: a courtesy, words: [words for a letter]}
  - {says: who the parties are, words: [words that introduce the parties]}
  - {says: what the agreement is for, words: [words that introduce the parties, words for documents]}
  - {says: a signature block, words: [words that introduce the parties]}
  - {says: words of agreement, words: [words that introduce the parties]}
  - {says: other terms have their legal meaning, words: [words for meanings]}
  - {says: references are to the law as amended, words: [words for citing]}
  - {says: ambiguity favors compliance, words: [words for ambiguity]}
  - {says: headings do not count, words: [words for headings]}
  - {says: these terms prevail, words: [words for conflicts]}
  - {says: a section prevails, words: [words for conflicts]}
  - {says: the law prevails, words: [words for conflicts, the law]}
  - {says: governing law, words: [words for law and courts]}
  - {says: how notices are given, words: [words for notices]}
  - {says: no third party gains rights, words: [words for third parties]}
  - {says: amendments are agreed in writing, words: [words for amendments]}
  - {says: the parties keep pace with the law, words: [words for amendments, words for changes in the law]}
  - {says: entire agreement, words: [words for the entire agreement]}
  - {says: severability, words: [words for severability]}
  - {says: no waiver, words: [words for waivers]}
  - {says: counterparts, words: [words for signing]}
  - {says: no assignment, words: [words for assignment]}
  - {says: independent contractors, words: [words for the relationship]}
  - {says: duties survive, words: [words for survival]}
  - {says: when the agreement runs, words: [words for the term]}
  - {says: indemnity, words: [words for losses]}
  - {says: damages are limited, words: [words for damages]}
  - {says: insurance, words: [words for insurance]}
  - {says: prices are paid, words: [words for prices]}
  - {says: remedies are cumulative}
  - {must: obey the law, words: [words for obeying]}
  - {says: leaves the law in force, words: [words for obeying]}

phrases:
  # Force
  must: >-
    [<affirms> [that] (it | <party>)] shall/will/must [<adverb>] [continue-to]
    | (=agree/agrees/covenant/covenants/undertake/undertakes/promise/promises/commit/commits | <affirms> and
      agrees/covenants) to
    | is/are [<adverb>] required/obligated/obliged/bound to | shall/will be required/obligated/obliged to
    | (is/are | shall/will be) [solely] responsible for | is/are to | has/have to | =agrees
  must not: >-
    shall/will/must/may/can not/never/neither | (agrees/covenants/undertakes/promises) (not/never to | to not/never)
    | is/are (prohibited/forbidden/barred from | not permitted/allowed/authorized/entitled to)
    | shall/will/must (refrain from | be prohibited from | not be permitted/entitled/allowed to | have no right to)
    | has/have no right to | in no event shall/will/may | and/but not | nor [shall/will/may] | does/do not
    | waives/relinquishes/forfeits/gives-up [right to]
    | shall/will not and shall/will (cause/require {directors officers employees agents subcontractors workforce staff
      contractors} not to | ensure that {directors officers employees agents subcontractors workforce staff contractors}
      do/shall/will not)
    | agrees to refrain from | (has/have | shall/will have) no authority to | may never | shall/will/must never
  may: >-
    may/can | (is/are | shall/will be) permitted/authorized/allowed/entitled/free to
    | (has/have/reserves/retains | shall/will have) right to | may but (need not | is not obliged/required to)
    | (is/are | shall/will [nonetheless/nevertheless] be) [nevertheless/nonetheless] (at liberty | entitled/free) to
    | is/are granted [{perpetual irrevocable worldwide}] license/right to | may but need not first
  need not: >-
    need not | (is/are not | shall/will not be) required/obligated/obliged/expected/bound to
    | (has/have/undertakes/assumes/owes | shall/will have | is/are under | shall/will be under) no
      obligation/duty/responsibility to
    | (does/do/shall/will) not have/need to | (is/are | shall/will be) excused/exempt/relieved from
    | (is/are not | shall/will not be) responsible for | [shall/will] not be under obligation/duty to
    | has/have no [further] obligation/duty | does/do not promise/undertake/agree to
    | may refuse/decline/withhold/suspend/deny [to] | (is/are | shall/will be) free/entitled to refuse/decline/withhold
    | has/have no [further] responsibility/liability for
  tries: >-
    [shall/will/agrees-to] ( (use/make/exercise/take) {commercially reasonable best good faith diligent}
      efforts/endeavors/endeavours to | endeavor/endeavour/try/strive/aim/attempt/seek/intend/hope/plan/expect to |
      consider [whether-to])
    | is/are encouraged/invited/urged/requested [but not required] to | should | encourage/urge/invite
    | will/shall encourage/urge | intends/plans/hopes/aims to work toward | [shall/will] do best [not] to
    | [generally] aims | is/are welcome/free [though/but not obliged/required] to | is/are invited/encouraged
    | will/shall think about | will/shall ask but need not require | shall/will endeavor/try
    | shall/will suggest/recommend/encourage/urge | is/are urged/encouraged | will/shall try/strive/aim
    | may choose/elect/decide whether to | (shall/will) give thought/consideration to | aspires | should ideally
    | shall/will (bear in mind | weigh | express preference)
  affirms: "{agrees acknowledges represents warrants covenants certifies understands confirms}"
  adverb: promptly/immediately/first/always/thereafter/likewise/either | at times | nevertheless/nonetheless/however
  both parties: "[either] party | [either/both] of parties | [either] side"
  neither party: neither party | no party
  a negation: not/no/never/neither/nor/unless/except/only/without/excluding/other-than
  an exception: >-
    unless/except/save/until/other-than/only/before/later-than/less-than/more-than
    | without [first] notice/giving/consent/authorization
  a proviso: provided | so/as long as | on condition | subject to | if they | on condition that
  a denial: not/no/never/neither/nor/except/excluding/other-than | exclusive of
  an override: >-
    notwithstanding/despite/regardless-of/irrespective-of/whatever [{anything to contrary in else}] (<section> | <this
      very agreement>)
    | (<section> | contrary) notwithstanding | anything in <section> | in spite of <section>
  sets aside: >-
    ({<section>} | this section/article/paragraph/clause) (does/do/shall/will not apply | ceases to apply | no longer
      applies | [shall/will] lapse | yields to | is/are/shall-be/will-be
      suspended/deleted/void/waived/inapplicable/inoperative/struck/stricken/cancelled/superseded/tolled |
      has/have/shall-have no force/effect)
    | suspends/waives/voids/releases/trumps [{<party> from duties obligations under}] {<section>}
    | periods in <section> shall/will be tolled/suspended
  by the bound party's leave: >-
    (if/when/where/as/that/whenever/unless/to-extent | provided that | as/so long as) [{<word>}] <bound> [{<word> has}]
      deems/considers/chooses/elects/wishes/approves/consents/prefers/sees-fit/agrees-in-writing
    | in/at <bound> [sole] [and absolute] discretion/pleasure/convenience/judgment/opinion
    | in/at sole [and absolute] discretion of <bound> | subject to <bound> [prior] [written] approval/consent
  as it pleases: >-
    (if/when/where/as/that/whenever/to-extent) (it deems/considers/finds [it]
      appropriate/practical/practicable/necessary/convenient/advisable/warranted/reasonable | it/they sees/thinks fit |
      commercially | convenient)
    | (if/where/when/as) [<bound>] [<word>] budget/resources/staffing/schedule/workload permits/allows | at pleasure
    | in [sole] judgment/opinion | as courtesy/advisory | on voluntary basis
    | without (insisting | being bound | [warranty or] obligation)
  for a price: >-
    (if/once/after/upon | provided [that] | as/so long as | subject to | on condition) [<word>/<party>] [<word>/<party>]
      [has/have] pays/payment/prepaid/prepays/purchases/buys/subscribes
    | if <other> is/are on [<other>] {<name> premium paid} plan/tier
  an express limit: >-
    (only/solely/exclusively) (if/when/where/for/to/in/on/upon/after/during/with/at/once/that | <deadline>)
    | (report/notify/return/destroy/provide/disclose/to/of/at) [{<word>}] only | alone
    | and [of/to] no/nothing other/else/later/outside | but/though not/no/never | and not/never
    | excluding/except/unless/save | other/rather than | instead of | in lieu/place of | leaving out | provided that
    | (as/so) long as | on condition
  a lawful exception: >-
    <the law> | law/laws/legal/legally/lawful
    | <other> [{otherwise so has first}] directs/instructs/agrees/consents/requests/approves/authorizes/specifies/asks
    | {directed instructed agreed requested approved authorized} [otherwise] [in writing] by <other>
    | otherwise directed/instructed/agreed/provided | as [otherwise] provided/permitted/described/stated/set-forth
    | <section> | sooner/earlier/shorter/stricter | not limited | not later/more/less than | limitation | <dollars>
  narrows a term: >-
    <an express limit> | excludes | does/do/shall not include/cover/count/extend | is/are not | and nothing
    | only/solely
  small words: >-
    be/been/being/has/have/had/who/whom/whose/this/they/there/under/into/about/him/her/behalf/however/therefore/accordingly/likewise/similarly
    | <party> | relating/related/pertaining to | regarding/concerning | in connection with | with respect/regard to
    | in respect of | as to | in order to | and or | <this very agreement>
    | terms/requirements/provisions/violation/purposes of <this very agreement> | <a pointer within> | him or her
    | parties | of this section | that <this agreement> covers | as are/is
    | is/are (attached/incorporated/required/applicable/imposed/subject)
  # Outside a subject, the bound party is read only here or by a phrase that names it. So is the other, as a source.
  a party in its place: >-
    <bound> agreement/personnel/staff/employees/affiliate/systems/records
    | <bound> [still] creates/receives/maintains/transmits/holds/gets/obtains/performs/delegates/knew/shared/stores/
      keeps/becomes/is/does/handles/discovers/learns
    | <the regulated thing> [that] <bound> still has/have | <bound> =uses/discloses | had <bound> been
    | <bound> accepts as condition
    | (=received/created/maintained/transmitted/held/caused/committed/believed/used/disclosed/made/incurred/
      performed/engaged | use/disclosure [of <the regulated thing>]) by <bound>
    | restrictions/conditions/terms/requirements/obligations/provisions/standards/rules [that/as/which] [are] apply/
      applicable to <bound>
    | (known/committed/obligated/delivered/awarded/imposed | direction/directly/writing/entity/subaward |
      <citation>) to/on <bound>
    | bind <bound>
    | (agents/subcontractors/employees/workforce/administration/responsibilities/obligations/duties/work/records/
      books/track) of <bound>
    | (creates/receives/maintains/transmits/handles/performs/acts/stores/sends/agents/subcontractors)
      [<the regulated thing>] (for | on behalf of | on) <bound>
    | necessary/needed/infeasible/feasible for <bound> to
    | notify/inform/advise/tell/give/send/provide/email/audit/inspect/monitor/review/visit <bound>
    | directly from <bound> | agreement/contract (between/with) <bound> | means/including <bound> | <other> and <bound>
    | <bound> and <other>
    | (=received/obtained/provided/incurred/disclosed/created/collected/requested/directed/request | receives/gets/
      obtains/assistance | for or) [directly] from/by <other>
    | after/when/if <other> asks/requests/submits
    | <other> [{<party>}] [or <party>] [{own written prior reasonable}] (compliance/obligations/duties/
      responsibilities/behalf/request/notice/rights/direction/instructions/option/election/choice/minimum/privacy/
      policies/patients/members | data/information/phi)
    | upon/at <other> [{prior written reasonable}] request/direction
  a thing of the bound party's: >-
    <bound> [and/or <party>] [{own proper internal legal}] use/handling/disclosure/compliance/obligations/duties/
      responsibilities/management/administration/practices/books/records/work/performance/breach/default/violation/
      failure/subcontractors/agents/employees/workforce/affiliate/personnel/staff/systems/possession/custody/
      facilities/premises/site/operations/services/charges/cost/expense/name/project/financial/security/policies/
      discovery/receipt
    | (creates/receives/maintains/transmits/handles/performs/acts/stores/sends) [<other>] [<the regulated thing>] on
      <bound> behalf
  # In a duty, an "or" is read only here or by a phrase that would not take "and".
  a harmless choice: >-
    <handling> [of] or [otherwise] (<handling> | has access)
    | <an occasion> or [{agreed revoked security unauthorized other}] <an occasion> | <a ground> or <a ground>
    | (was/were | has/have been | affected) or (is/are/reasonably) | known [to <bound>] or
    | (provide/furnish/include | <citation>) or [be] promptly as/thereafter/supplemented | for or (from | on behalf)
    | from [<other>] or (on behalf | that <bound>)
    | (by/of/that/with) (<bound> | it) [agents] or [<bound>] (subcontractors/agents | one of) | subcontractor or agent
    | laborer or mechanic | permits/authorized or requires
    | (<this agreement> | law/purpose/mandate/requires) or (as required | for purpose/reason | what | [other]
      applicable law)
    | directed or agreed | cure breach/violation or end | return/destroy or return/destroy | return or destruction
    | secured or unsecured | federal/state or state/local | to <other> or (to <word> | if/as/at)
    | <other> or (<other> | <bound> compliance) | (by/with) (<other> | individual) or [legal] individual/representative
    | (<section> | this section) or <section> | audits or property | attempts or interception | surroundings or under
    | =obtained/paid/used/been or <must> | or other applicable law | or last in effect whichever is/comes later
    | compromised or combination | of <the regulated thing> or for
    | (required by | under) [{<the law>}] <the law> or <the law>
  handling: >-
    create/receive/maintain/transmit/use/disclose/access/acquire/modify/destroy/store/hold/keep/send/process/obtain/
      handle/disclosure/acquisition/modification/destruction/interference
  an occasion: >-
    breach/violation/incident/intrusion/default/restriction/revocation/authorization/change/modification/limitation/
      claim/audit/litigation/completion/termination/expiration/contract/agreement/confidentiality/acquisition/practices
  # These are read only within a harmless turn.
  a turn: >-
    <duration> after/following [date of] request | <a ground> and <a ground> | that/which/as apply/applicable to
  a harmless turn: >-
    that/which/as apply/applicable to (<bound> | it/them/business-associate/covered-entity | <the regulated thing> |
      <this agreement> | [federal] work/services/project/award)
    | (requirements/provisions/standards/rule/subpart/parts | <the law> | <term>) that/which/as apply/applicable to
      <other>
  a ground: >-
    [otherwise] =debarred/suspended/excluded/ineligible/unsanitary/hazardous/dangerous/fraud/bribery/gratuity/
      modification/destruction
  a pointer within: >-
    [as] (described/specified/provided/defined/stated/required/contemplated/set-forth/set-out/permitted) ([for]
      in/by/under (<numbered> | <this very agreement>) | above/below)
    | (under/in | pursuant to | in accordance with) <numbered>
  # These only turn an accusation into a question, or keep a required term open.
  a qualifier: >-
    <a negation> | if/until/where/when/whenever/provided/solely/subject/upon/extent/absent/save/long-as
    | consent/authorization/approval/request/direction/instruction/permit/law/instead/limited/alone
  a plain statement: >-
    <party> (<may> | <need not> | <must not>) [<word>] | <precedence> | non-binding | not binding
    | <section> deleted/void/waived/suspended/optional
  is on the receiving end: >-
    shall/will/must be/have/receive/hear/get/enjoy | from/by <bound>
    | permit/allow/authorize/grant/let/license/release/excuse <bound>
  precedence: >-
    notwithstanding/despite/regardless-of/irrespective-of/whatever/whatsoever/anything [anything/provision/term/
      other/contrary/foregoing/else/in/to] [to/in/else/other] [contrary/provision/term] (<section> | <this agreement>
      | section/exhibit/provision/term/contrary/foregoing/herein/above)
    | (<section> | contrary) notwithstanding | order of precedence | takes/take priority/precedence | prevail/override
    | (=conflict/conflicts/inconsistency/inconsistencies) between/among | conflicts with <section>
    | supersedes/replaces (<section> | <this very agreement>) | non-binding | not [legally] binding/enforceable
    | no [legal/binding] force/effect | [for] information only | conflicts/inconsistent with <an agreement>
    | <the main agreement> [shall/will] controls/governs
  takes in: incorporate/apply/flow/bound-by/subject-to/part-of/following/comply/deemed-to-include
  terms kept elsewhere: >-
    (federal/privacy/security/hipaa/award/grant/data-protection/additional/further/other/required/special) [<word>]
      terms/provisions/requirements/clauses/conditions/addendum/obligations
    | certifications/assurances | <section> is attached and (forms/is [made]) part of
  a note to the drafter: parties may wish to | drafting/drafter note | note to drafter | bracketed language
  strikes out: >-
    (<clause> | {<clause>}) (is/are [hereby] deleted/struck/stricken/removed/excluded/omitted/waived/inapplicable |
      does/do/shall/will not apply [to <this agreement>] | is/are not applicable/incorporated/included | not applicable
      | n-a | deleted/reserved)
    | clauses [that/which] (does/do not apply | are not applicable) | deleted/excluded/inapplicable clauses
  # Harmless anywhere
  and: >-
    and | as well as | in addition | additionally | in particular | together with | along with | either | plus
    | including [but not limited to | without limitation] | without limitation | for avoidance of doubt | moreover
    | furthermore | as follows | following | without limiting [generality of] foregoing | in case | as case may be
    | too | that is whole list | so that <other> can do so
  a pointer to the law: >-
    [and/or] (in accordance/compliance/conformity/keeping with | pursuant to | under | per | see | consistent with | in
      manner/way/time [and manner] [that] <the law> requires/prescribes/provides/specifies | (as | to extent | in
      manner/way | in time and manner) required/provided/specified/described/defined/set-forth/set-out/prescribed/
      contemplated/mandated/determined/amended [for] by/in/at/under | required by/under) [<the law>] [<as amended>] <the
      law> [<as amended>]
    | as <the law> requires/provides/prescribes/directs | <as amended> | <citation> | <statute>
    | in manner/way [that] <the law> requires/prescribes/provides/specifies
    | (conforming to | in line with | found at | prescribed by) <the law> | as <the law> require
  the law: >-
    [{applicable relevant federal corresponding}] {<citation> <clause> <statute> <a law's name>} [{<citation> <statute>
      <a law's name> (of <the rest of a law>) (at <citation>) (et seq)}]
    | corresponding {<citation>}
    | [applicable/relevant] requirements/provisions/standards/terms of {<citation> <clause> <statute> <a law's name>}
      [of <the rest of a law>]
    | <section> of <the rest of a law> | <a law's name> of <citation>
  the rest of a law: "{<citation> <statute> <a law's name> (part <number>)}"
  a law's name: >-
    [applicable] [federal [and/or] state [and/or local] | state and federal | federal] law/statute/regulation
    | implementing regulations | subpart a/b/c/d/e/f | subparts {c d e} | subpart
    | [federal] {civil-rights nondiscrimination export-control} laws
  as amended: >-
    (as | as it/they/same may be | as may be) [in effect or] {amended modified revised supplemented updated} [from time
      to time]
    | as amended supplemented or superseded | as they change over time
  promptly: >-
    promptly/immediately/timely/forthwith/quickly | without [unreasonable/undue] delay | in [reasonably] timely manner
    | as soon as [reasonably] practicable/possible/practical | right away | at once | on timely basis | at that time
  in writing: in writing | by written notice | by [{prior signed}] written contract/agreement | by reference
  at all times: >-
    at times | always | during/throughout term [of <this agreement> | hereof] | [for] as/so long as it holds <word>
    | [for] as/so long as <while it is held>
  at no cost: >-
    at no [additional/extra] cost/charge/expense [to <other>] | at (own/sole | <bound> [own/sole]) {cost expense}
    | free of charge | without charge
  the parties agree that: >-
    (<party> and <party> | parties) <affirms> [that | as follows] | <party> <affirms> (that | as follows)
    | it is {agreed understood} that
    | [now therefore] in consideration of [mutual] {promises covenants premises} [contained] [herein/below]
    | now therefore
  if applicable: if/as/where/when applicable | to extent applicable
  under this agreement: >-
    under/pursuant-to <this very agreement> | hereunder | for purposes of <this agreement> | in <this very agreement>
  # Pieces
  this agreement: >-
    [this] [{hipaa <bound> (business associate) federal}] agreement/baa/addendum/contract/exhibit/subaward/subcontract/
      attachment/rider/order/purchase-order/task-order/schedule
    | this section/article/paragraph/appendix/annex | <section> | these terms | this letter
  this very agreement: >-
    this [{hipaa <bound> (business associate) federal}]
      agreement/baa/addendum/contract/exhibit/subaward/subcontract/attachment/rider/section/article/schedule/appendix
    | baa/addendum | business associate agreement | this letter | this exhibit/annex
  the main agreement: >-
    [{underlying master main principal existing related applicable separate written services service subscription
      consulting license vendor}] agreement/contract/arrangement
    | msa | terms of service/use | order form | statement/scope of work | sow | purchase order
    | [{subscription service}] terms | service order | <term> agreement/contract
    | {<everyday things>} agreement/contract | engagement
  an agreement: <this agreement> | <the main agreement>
  here: herein/hereunder/hereby | in/under/by <this agreement> | in <section> [of <this agreement>] | above/below
  a party: <party> | party | {<name>} inc./llc/corp./ltd./co./corporation/company | {<name>} pllc/llp/p.c.
  a period: "[period of] <period> [period]"
  an amount: <dollars> | <percent>
  after an event: >-
    after/of/from/following [date of] {discovery request receipt notice termination written <party> breach determined}
  within any period: >-
    [<at the latest>] <short-deadline> [(after/of/from/following) [date/day] [of] [on which] (<a request> | <becoming
      aware>)]
    | <short-deadline> (after/of/from/following) <a request>
  at the latest: >-
    [but/and] (in no event/case | in event/case/events/cases | never | at latest | not to exceed) | but | at latest
    | in no event/case | in any event | at outside | in no circumstances | and/but not later than | at very latest
    | outside limit being
  a request: >-
    [it/<bound>] [receipt-of/receiving/receives] [<other>] [{written reasonable prior}]
      request/notice/demand/direction/instruction/asking/notification [from/by/of <other>] [therefor/therefore]
    | <other> requests/asks/directs | receipt | being asked | receiving it | [<other>] [support/service] ticket
    | <other> [submits] [support/service] request/order | hearing from <other> | [<other>] demand | <other> notice
  on request: >-
    upon/on/at/following/after <a request> | if/when/as/whenever [so] requested/directed/asked/instructed [by <other>]
    | if/when/whenever <other> [so] requests/asks/directs/instructs
    | upon/on/with <short-duration> [{prior written advance}] notice
    | in time and manner [reasonably] designated/specified/requested/agreed by <other> | ask | when/whenever needed
    | being asked
  becoming aware: >-
    [it/<bound>/first] [first] (becoming/becomes/became [so] aware | learning/learns/learned | discovery/discovering/
      discovered | finding/finds out | knowledge | awareness) [of/about] [it/them/thereof/same/that/event/incident/
      occurrence/one]
    | knows [about] | first knows | (it | of following) comes to [<bound>] attention/knowledge | learning of it
  the end: >-
    [effective date of] {termination expiration expiry cancellation conclusion completion end (other conclusion)} [of
      ([applicable] {<an agreement>} | services | term)] [for any_reason/any_cause | for whatever reason/cause |
      regardless of reason/cause] [howsoever/however arising]
  a borrowed meaning: >-
    [{as that is are it to them term terms given ascribed assigned attributed set forth out provided defined specified
      described found stated used in at under by for of same meaning <term> codified}] <the law>
    | carries meaning assigned at/in <the law> | what <the law> says [it is | it means] | <the law> section <number>
    | within meaning of <the law>
  a label's end: "{is are was be shall will of for to on as from number no date amount equals totals}"
  words that ask nothing: <and> | <a pointer to the law> | <under this agreement> | <linking words>  # a repeat may drop them
  a pointer: >-
    [<party> | {<name>} | parties | party] (<must> (comply with | abide by | adhere to | observe | follow | meet) | is/
      are subject to) [{applicable requirements provisions terms of}] <the law> [<as amended>]
    | see <the law>
  # Boilerplate. A topic's key phrases say, in order, who does what. Its "words for ..." and the filler may stand in
  # any order, so they hold no lone force, negation or verb that could make a second statement, and name a party, a
  # section, the law or the regulated thing only where that can do no harm.
  plain words: >-
    of/to/in/on/at/for/from/with/as/that/this/which/who/is/are/be/been/being/has/have/it/they/them/or/either/other
    | between/among/under/into/upon/herein/hereunder/hereof/hereto/thereof/thereto/thereunder/therein/above/below
    | <party> | party/shall/will/must/agree/acknowledge/agreement/applicable/same/there/set-forth/described/provided-in
    | <an agreement> | in connection with | with respect to | pursuant to | in accordance with | relating/related to
  filler: >-
    of/to/in/on/at/by/for/from/with/as/that/this/which/who/is/are/be/been/being/has/have/they/them/either/other/between/among/under/into/upon/herein/hereunder/hereof/hereto/thereof/thereto/thereunder/therein/above/below/here/there/applicable/same/set-forth/set-out/described/specified/stated/otherwise/likewise
    | <and> | <promptly> | <in writing> | <the parties agree that> | <if applicable> | <at no cost> | <this instrument>
    | <both sides> | <concerning>
    | <concerning> [{use disclosure privacy security handling protection <bound> of matter}] <the regulated thing>
    | (in accordance with | pursuant to | as required by | as defined in) <the law>
  concerning: >-
    concerning/regarding/about/involving/affecting | with respect/regard to | relating/related/pertaining/as to
    | in connection with
  this instrument: >-
    [this] [{hipaa <bound> (business associate) federal}] agreement/baa/addendum/contract/subaward/subcontract/rider
    | this exhibit/attachment/schedule/appendix/annex/letter/form | =terms | it | contract documents
  both sides: parties/sides | <party> and <party> | of us
  is or will be: is/are | shall/will/must be
  will: shall/will
  a provision: "{provision term clause part portion paragraph covenant condition} [(of/in <this instrument>) | hereof]"
  an officer: "[{authorized executive}] {officer representative official signatory director president manager}"
  a courtesy: >-
    thank you for [again] selecting/choosing/retaining/engaging | sincerely | very truly yours | dear
    | please/kindly sign/countersign [below] [and return/send [back] [enclosed/signed] [<count>] copy [back] [to
      me/us/<party>]]
    | if (foregoing/this | <this instrument>) [correctly/accurately] reflects/matches/states [our/your/<party>]
      understanding/agreement
    | re | this letter once countersigned (will be [our/that] agreement [on subject] | is [<bound>] contract/agreement)
    | once countersigned this letter will be that/our agreement
  words for a letter: >-
    <words that introduce the parties> | our/your/firm/engagement/please/below | one/copy/advise/under/letter
  who the parties are: >-
    [by and] between/among [{<words that describe a party> of on}] <party> | is/are [made and] entered into
    | <other> is/are [hipaa] <other>
    | <bound> (is/are | acts/serves as | will be [acting as]) [<other>] [hipaa] (<bound> | business-associate/
      subrecipient/subcontractor)
    | <other> is/are [hipaa] covered-entity/pass-through-entity/health-plan/business-associate | is issued by
    | last updated/revised <date> | dated <date>
    | makes/make/issues this [{<name>}] agreement/contract/subaward/instrument
    | [that] work makes <bound> <other> <bound> | is executed/made/dated/effective [as of | on] <date>
    | intending to be legally bound | enter-into/adopt/execute/sign <this instrument>
    | parties sign/enter [into] this agreement to satisfy/comply | agree to (<this instrument> | following terms)
    | effective/start date [is] <date> | version <number>
    | (agreement/contract/form | standard form) [no./number] (<identifier> | <number> | <name> <number>) | made <date>
    | <this instrument> (is | are contract) [made] [by and] between
    | (make/makes | agree as follows on) [this agreement on] <date> | [<word>] contract/agreement no./no <identifier>
    | <bound> meets definition of <bound> | <other> meets definition of <other>
    | enter into this {<everyday things>} agreement | <this instrument> is made <date> between
    | <this instrument> is made on <date> between
  words that introduce the parties: <words that describe a party> | <blank> | <party> | <an agreement>
  words that describe a party: >-
    <name> | <date> | <number> | <contact> | <identifier> | <citation> | <the law> | <term> | <count>
    | new/general/national/local/medical/clinical/independent/community/competitive/bids
    |
      made/entered/effective/dated/date/day/executed/signed/issued/first/written/last/named/identified/listed/referred/known/selected/shown/called
    |
      corporation/company/nonprofit/non-profit/not-for-profit/limited-liability/partnership/professional/public/private/inc./corp./co./ltd./llc/l.l.c./p.c./l.p./llp/pllc/m.d./d.d.s./ph.d.
    |
      organized/existing/laws/state/having/principal/place/business/offices/located/address/behalf/itself/affiliates/collectively/individually/together/hereinafter/acting/municipal/municipality/home-rule/authority/nonstock/body/corporate/political/subdivision/county/city/town/department
    |
      healthcare/health-care/practice/organization/entity/institution/higher/education/educational/group/plan/provider/administrator/pass-through/subrecipient/covered
    |
      now/therefore/good/valuable/consideration/mutual/promises/covenants/contained/receipt/sufficiency/acknowledged/follows/premises/intending/legally/bound/witnesseth
    |
      supplements/part/attached/foregoing/conditions/meaning/within/defined/signature/title/name/letter/through/herewith/document/even/insert/rev/number/no./order-form/sealed-bid/bidder/lowest/responsible
    | takes effect | satisfactory assurances | by and through
    |
      awarded/whom/after/bidding/sealed/re/ms/mr/dr/member/managing/chief/executive/manager/director/president/counsel/attorney/assistant
    | p.a./pass/dental/offices/services/practice/health/hospital/center/council/through/selected/public/client
    |
      limited/liability/association/insurer/doing/trustees/undersigned/authorized/partner/acting/common/control/clinics/hospitals
    | responsive/cost-reimbursable | publicly/advertised/invitation | was awarded
  what the agreement is for: >-
    <this very agreement> (supplements/amends | forms/is [made] part of | is incorporated [by reference] into/in | is
      attached to)
    | and (supplements | forms/is part of | is incorporated into) | <this instrument> consists of
    | <this very agreement> is intended to comply/satisfy/ensure
    | purpose of <this very agreement> is to comply/satisfy/ensure/set-forth
    | terms of <this agreement> are incorporated into
    | (<this very agreement> | it) (is/constitutes | will be) [parties] (business associate | <bound>)
      agreement/contract
    | <this instrument> comprises | and comprises
  words for documents: >-
    <name> | <date> | <section> | <term> | <number> | <identifier> | <the main agreement>
    |
      supplements/part/made/incorporated/reference/attached/dated/exhibit/attachment/schedule/together/including/amended/terms/conditions/documents/entered/services/provides/performs/means/written
    | plans/drawings/specifications/solicitation/bids/proposal/invitation/application/budget/approved/form
    | that may be entered into | intent/business/relationship
  words of agreement: >-
    parties/sides [therefore] agree | <party> and <party> agree | in witness whereof | now therefore
    | parties [amend and] restate [prior] <this agreement> in entirety | agree/covenant as follows
  a signature block: >-
    by/title/name/date/signature/signed <blank>
    | (accepted/agreed/approved [for/by] | signed for) (<party> | <name> | practice) | (<party> | {<name>}) by <blank>
    | authorized signatory/officer/representative [of <party>] <blank> | <party> by authorized officer
    | for (<party> | {<name>}) <blank> | {<name>} <blank> | <party> by/title/name/date/signature
    | signed/executed by [parties] authorized representatives/officers/officials [of (parties | <party> and <party>)]
    | signed by authorized representatives | signature [page] follows | (<party> | <name> | inc./llc) by {<name>}
    | approved as to form | for {<party> <name>} [{<name>}] <date> | <an officer> [of/for] <party> <blank>
    | parties have (signed/executed | caused) <this instrument> [to be signed/executed]
    | (<party> | {<name>}) <blank> <an officer> | approved {<name> <party> of} by {<name>}
    | (<party> | {<name>}) <blank> {<name>} | office of [general] counsel
    | parties have signed <this instrument> [including <section>] by authorized representatives
    | signed for <party> <blank>
  a party's full name: >-
    <party> [inc./llc] <blank> | (<party> | {<name>}) inc./llc/corp./ltd./p.c./llp
    | {<name> of} (hospital/center/college/university/institute/department/division)
  a list follows: >-
    in <this very agreement> | as used <here> | following definitions apply | in addition
    | following information/details/particulars (is/are provided | apply)
    | identifying particulars/information/details are | parties <affirms> [as follows]
    | [key] legal terms of <this instrument> are as follows | following information is furnished
  an address: >-
    <number> {<name>} street/st/avenue/ave/road/rd/drive/boulevard/parkway/lane/square/way | <name> <name> <number>
    | (office/department/division of | attn/attention) {<name>} | suite/box <number>
  the main agreement's general terms apply: >-
    <the main agreement> {notice assignment venue (governing law) payment} provisions/clauses [otherwise] apply
    | except as amended/modified by <this agreement> <an agreement> [shall/will] remain in full force and effect
    | <the main agreement> {notice assignment venue (governing law) payment liability} terms/provisions [otherwise]
      apply
    | <the main agreement> provisions on {<name> notice assignment venue (governing law) payment (limitation of
      damages/liability)} apply
    | {notice assignment venue (governing law) (dispute resolution) <name>} provisions of (<the main agreement> |
      <term>) apply
  other terms have their legal meaning: >-
    (has/have/bear/carry/take | <will> have/bear/carry) [same] (meaning/definition/sense [{given ascribed assigned
      attributed provided stated specified found defined (set forth/out) as that to it them there here terms is are used
      have}] (in/by/under/at/from) {<a named source>} | [that/those] meaning/definition here | (<a named source> |
      regulatory/official) [{regulatory official}] meaning/definition [from <a named source>])
    | (mean/means what | have meaning [that]) (they mean in/under <a named source> | <a named source> (says [they mean]
      | gives them))
    | <is or will be> [used/read/construed/interpreted] (as [they are] [there] defined/used | defined | in same sense
      as) (in/by/under) <a named source>
    | <is or will be> construed/interpreted in accordance with <a named source>
    | mean same [here] as in <a named source> | terms follow <a named source> | <a named source> definitions apply
    | definitions in/of <a named source> (apply | are adopted/incorporated)
    | {terms words} [{used defined given meaning}] in/by <a named source> (mean same | carry/have [that/same] meaning)
    | {terms words} {defined given meaning} in/by {<a named source>} carry/have [that/same] meaning/definition here
    | terms that <a named source> define are used here in same sense
    | (has/have | <will> have) [same] meaning [{given assigned to it them terms}] (in/by/under) <a named source>
      [through <a named source>]
    | (<is or will be> | are to be) (construed/understood/read/used) as [they are] [therein] (in <a named source> | <a
      named source> construe/define them | defined)
    | {terms words} defined in <a named source> carry same sense here
    | take meaning from <a named source> [through <a named source>]
  a named source: "[{applicable federal}] (<citation> | <statute> | <the rules by name> | regulations) [{<the law>}]"
  references are to the law as amended: >-
    {reference citation} [in <this instrument> | herein] to [{section provision regulation statute law federal state in
      of <the law>}] [<will>] (means/includes/is/are | refers to) [to] [{that section regulation provision statute law
      them it version}] (<as amended> | [as | that is] in effect/force | amendments)
    | {statutory regulatory} references/citations (include [later] amendments | are to [{section provision}] <as
      amended>)
    | <the law> are cited <as amended>
  words for citing: >-
    <the law> | <as amended> | successor/provision/section/time/relevant/later/amendments/effect/force
    | for which compliance is required
  ambiguity favors compliance: >-
    <is or will be> resolved/interpreted/construed/read [{broadly as so necessary in favor of meaning manner way
      construction interpretation that to}] (permit/allow/enable [{<party> parties}] [to] comply/compliance |
      complies/comply/consistent/compliance with <the law> | [<the law>] compliance | implement and comply)
    | <is or will be> resolved in favor of <the law> compliance
    | <is or will be> interpreted as broadly as necessary to implement and comply with
    | <is or will be> interpreted in manner to permit compliance
    | <is or will be> resolved in favor of reading that permits <other> to comply
  words for ambiguity: >-
    ambiguity/ambiguous/unclear/doubts/reading/meaning/provision/comply/consistent/requirements | <the law>
    | in <the main agreement>
  words for meanings: >-
    <the law> | <name> | in <numbered> | <term> | <party> | <the regulated thing>
    |
      capitalized/terms/words/phrases/expressions/used/defined/definitions/following/lowercase/undefined/remaining/technical/like/promulgated/amended/time/whether-or-not
    | [but] not [otherwise] defined | unless [otherwise] defined/specified/provided/indicated
    | unless context otherwise requires | without definition
    | except as (<this agreement> | <section>) otherwise provides | or failing that
    |
      breach/unsecured/security-incident/designated-record-set/protected-health-information/electronic/disclosure/use/data-aggregation/health-care-operations/individual/subcontractor/minimum-necessary/required-by-law/secretary/notice-of-privacy-practices
    | of art | whether or not capitalized
  headings do not count: >-
    {headings captions titles} [{in of are is used inserted included provided <this instrument> herein articles sections
      paragraphs}] [only/solely] for [ease of] {convenience reference} [of reference | purposes] [only]
  words for headings: >-
    section/paragraph/article/descriptive
    | (do/does/shall/will not | have no effect on) [be used to] {affect limit define alter enlarge control construe
      interpret} [{meaning interpretation construction of}]
    | meaning/interpretation/construction/provision
  these terms prevail: >-
    [terms/provisions [and conditions] of] (<this very agreement> | this form) [<will>] {control govern prevail win
      (takes priority/precedence)} [over <other terms>]
    | (<this very agreement> | and/it) [<will>] (overrides/supersedes | controls/prevails over | takes
      precedence/priority over | ranks ahead of) <other terms>
    | <this very agreement> is controlling
    | more {restrictive protective stringent} [term/provision] [<will>] control/govern/prevail/apply
    | order of precedence is <this very agreement> | (follow | go by) <this very agreement>
    | <this very agreement> [<will>] (takes priority/precedence | controls/prevails) over other exhibits
  a section prevails: >-
    <section> [<will>] (controls/governs/prevails | takes priority/precedence | is controlling) [over (<other terms> |
      [{conflicting inconsistent other}] [term/provision of/in] {<section> exhibits (<bound> bid/proposal) (contract
      documents)})]
  other terms: >-
    [anything [different | to contrary | inconsistent] in | [{conflicting inconsistent contrary other earlier}] term/
      provision of/in] ({<the main agreement>} [terms] | them | <bound> {quotes invoices terms})
    | {conflicting inconsistent contrary earlier} {order form quotes invoices proposal purchase documents sales
      online services <the main agreement> <bound> terms}
  the law prevails: >-
    {<citation> <statute> <the rules by name> (federal law/regulations)} [<will>] (control/govern/prevail | prevails
      over {plans specifications <the main agreement>})
  the rules by name: code of federal regulations
  words for conflicts: >-
    <the main agreement>
    |
      if/where/event/case/extent/conflict/inconsistency/inconsistent/contradiction/contradicts/disagree/differ/provisions/conditions/matter/questions/subject-matter/mandatory/documentation/online/contemporaneously/executed/confidentiality
    | <bound> documentation/terms | says something different | where they differ | letter
    | {billing services online} order/terms | where <the regulated thing> is concerned | our engagement letter
    | {quotes invoices} | where two differ | say different things | if they are inconsistent | <bound> quote/invoice
  the regulated thing: regulated information
  governing law: >-
    [<is or will be>] {governed construed interpreted enforced} (by/under | in accordance with) [and
      construed/interpreted (under | in accordance with)] {<a body of law> (by/under <a body of law>)}
    | {<a body of law>} [<will>] applies/governs/controls
    | <a place for suits> [<will>] (has/have [exclusive] jurisdiction)
    | venue/jurisdiction [{for of action disputes arising under <this instrument>}] (lies | <will> lie/be | is)
      [exclusively] in <a place for suits>
    | action/suit/dispute/claim/proceeding [{arising relating out of to under <this instrument>}] <is or will be>
      brought/filed/heard/litigated/resolved [exclusively/only] in <a place for suits>
    | submits/consents to [{exclusive personal}] [jurisdiction [and venue] of] <a place for suits>
    | waives [right to] (trial by jury | jury trial) | <is or will be> resolved/settled by binding arbitration
    | prevailing party [in {legal action suit dispute arbitration other proceeding arising out of to enforce <this
      instrument>}] (may | <will> be entitled to | is entitled to) recover
    | <other> may seek {injunctive equitable injunction} [relief] | {<a body of law>} <will> [otherwise] govern
    | is (subject to | to be read under) <a body of law>
  a body of law: >-
    [applicable] [internal] laws of [state/commonwealth of] {<name>} | {<name> federal state applicable} law
    | law of state (where | in which) <party> is located | law that governs <the main agreement>
  a place for suits: >-
    [{<name> state federal superior district circuit}] courts [located/sitting] [of/in/for] [{<name> county state of}]
    | {<name> county}
  words for law and courts: >-
    from other party
    | proceeding/disputes/action/claim/attorneys/fees/costs/incurred/reasonable/court/exclusive/over/where-it-is-silent
    | without regard/reference/giving-effect to [{conflicts choice of laws}] (principles/rules/provisions [of conflicts
      of law] | conflicts/choice of law)
    | [to] extent not preempted/governed/superseded by (federal law | <the law>)
    | except [to extent | where | as] (preempted/superseded by (federal law | <the law>) | federal law (takes priority |
      applies/controls/governs/preempts))
    | (subject to | alongside | along with) [controlling/applicable] federal law
    | matters not controlled/governed by federal law
    | (unless | where | to extent [that]) federal law (controls | overrides it | does not) | without posting bond
    | except where preempted by <name> | save where preempted
  how notices are given: >-
    [{written formal legal}] notices [{required permitted given under <this instrument> hereunder to <party> other
      communications}] ((<is or will be> | may be) (in writing | given/sent/delivered/addressed/hand-delivered) |
      [<will>] go/goes to | (<is or will be> [deemed] effective/given | take effect | count) (on/upon/when
      receipt/delivery/received/delivered | <period> after mailing))
    | send/deliver/give/address [{legal formal}] notices to | party may change address
  words for notices: >-
    <name> | <contact> | <number> | <the main agreement>
    | to <party> [{privacy security compliance general}] [officer/official/counsel/office]
    |
      notice/written/delivered/delivery/sent/hand/personally/person/mail/email/e-mail/certified/registered/first-class/return-receipt/requested/postage/prepaid/courier/overnight/nationally/facsimile/recognized/address/addressed/listed/shown/signature/page/attention/receipt/contact/account/owner/designated/office/copy/file/service/via/confirmation/president/official/recipient/addressee/principal/main/order-form/preamble/top
    | privacy officer/official/desk | telephone | effective on/upon/when receipt/delivery/received
    | giving other [<duration>] [written] notice | appearing/record/chief
  no third party gains rights: >-
    [there] are no [intended] third-party beneficiaries
    | (has/creates no | are not | is not) [intended] third-party beneficiaries/rights
    | (nothing [{express implied}] (<here> | in it) [{express implied}] | <this instrument> does/is not) [is]
      [intended/construed to | <will>] {confer create give grant} [{<words for third parties> on upon in to for}] <a
      stranger>
    | creates/confers/gives no [{partnership (joint venture)}] ({rights remedies} in/on/upon/to/for <a stranger> | third
      party rights)
    | gives <a stranger> no rights | is [made] (solely for | for sole) benefit of <both sides>
    | benefits only <both sides> | nobody/no-one else (has rights | can/may enforce)
    | individuals/members/patients are not third-party beneficiaries | benefits only signatories
    | benefits only <both sides>
  a stranger: >-
    (person/persons/anyone/entity/one) [or entity] (other than | but) [{<both sides> <party> successors assigns
      permitted}] (<both sides> | successors/assigns)
    | third party/parties | anyone else | strangers [to it]
  words for third parties: >-
    nor <will> anything [herein] confer
    |
      rights/remedies/benefits/obligations/liabilities/whatsoever/successors/assigns/permitted/individuals/members/patients
  amendments are agreed in writing: >-
    (may/can/shall/will [only] be | is) <changed> [only] by/in/through/with <a signed writing>
    | (may/can/shall/will not be <changed> | neither (party | of <party>) may/can <changed> [<this instrument>]) (except
      by/in/through | without | unless by/in) <a signed writing>
    | <a change> (<is or will be> | has/have to be) [made] (in writing | written [down] | <a signed writing>) [and
      <signed by both>]
    | <a change> (need/require <a signed writing> | (takes effect | is effective/valid/binding) only (when/if/once)
      (<both sides> have signed it | [in writing and] <signed by both>))
    | no <a change> <is or will be> effective/valid/binding unless [it is] [made] (in [signed] writing | written) [and]
      [<signed by both>]
    | <both sides> may <changed> <this instrument> only by <a signed writing> | amendable only in writing
    | (alterations | <a change>) are void unless <signed by both> | <a change> require signature of <both sides>
    | no <a change> <will> bind party that has not signed it
  changed: "{amended modified changed altered varied waived assigned transferred}"
  a change: >-
    {amendment modification change waiver alteration assignment} [(to/of [<a provision> | <this instrument>])]
  signed by both: >-
    signed/executed/initialed/approved by ([<an officer> of] (<both sides> | party [to be] charged) | <other>
      [{<everyday things> <an officer> general purchasing}])
    | signed | <both sides> sign
  a signed writing: >-
    [{written signed mutual}] {writing instrument document agreement amendment modification consent ok signatures
      (change order)} [in writing] [[that] <signed by both> | of/from <both sides>]
    | [<both sides> | other | our] [{written signed}] signatures/consent | signed/written agreement of <both sides>
  the parties keep pace with the law: >-
    <both sides> (<will> | agree to) [promptly] [take action as is [reasonably] necessary to | negotiate in good faith
      [to]] (amend/modify/update/revise <this instrument> | negotiate/execute [in good faith] amendment/change |
      amendment)
    | (may/shall/will) be {modified amended updated} [by <a signed writing>] [from time to time] (as is necessary/needed
      | as <the law> [may] [from time to time] requires)
    | who will update it | shall/will be amended as changes in law require
    | <both sides> <will> amend it as changes in <the law> may require
  words for changes in the law: >-
    <the law> | (as [is/are] | that are | as may be) [reasonably] necessary/needed/required | from time to time
    | in good faith | for (<other> | <both sides>) to
    | (if/when | because) [change in] <the law> (changes | [so] requires)
    | [that] change in <the law> (requires/require | makes necessary)
    |
      comply/compliance/conform/remain/keep-pace/reflect/match/changes/requirements/necessary/needed/ensure/regulations/law/federal/state/new
  words for amendments: amendment/written/mutual/signed | by <a signed writing>
  entire agreement: >-
    <this instrument> [[together] with/and {<its attachments>} [as amended by <this instrument>]]
      (is/are/constitutes/contains/represents/states/embodies | sets forth/out | make up | is intended by parties as)
      [parties] [{final integrated exclusive}] (entire/complete/whole) [and {final integrated exclusive}] {agreement
      understanding bargain expression}
    | (<this instrument> | and) supersedes/replaces {prior previous earlier contemporaneous} [{oral written}]
      {agreements understandings negotiations representations discussions proposals communications}
    | this is parties entire/complete/whole agreement
  its attachments: exhibits/attachments/schedules | <section> | <the main agreement>
  words for the entire agreement: >-
    subject-matter/subject/project | [whether] oral or written | [whether] written or oral
  severability: >-
    (remainder/rest/balance | remaining/other provisions/terms) [of <this instrument>] [<will>] [still]
      (remain/continue/stay/stands/applies | not be affected/impaired | be/is/are unaffected)
    | {provisions terms} [of <this instrument>] are severable
    | {invalidity unenforceability} of [one] <a provision> does/shall/will not impair/affect [{validity enforceability
      of}] (others | other provisions | remainder/rest)
  words for severability: >-
    (if | in event [that] | should) [one] <a provision> (is/be) [held/found/determined/declared] [to be] {invalid
      illegal unenforceable void (contrary to law)} [by court [of competent jurisdiction]]
    | if court (strikes [out] | finds/holds) [one] <a provision> [{invalid unenforceable}]
    | (it | that provision) <will> be severed | full/force/effect/thereby | valid and enforceable
  no waiver: >-
    no {failure delay} [{by of on part party either <other> in to}] {exercise enforce} [{<words for waivers> <this
      instrument> of under}] [<will>] <is a waiver>
    | {failure delay} [{by of on part party either <other> in to}] {exercise enforce (insist on/upon)} [{<words for
      waivers> <this instrument> of under}] (shall/will/does/is) not (<is a waiver> | waive)
    | waiver [{of with respect to one <words for waivers> <this instrument>}] (shall/will/does/is) not <is a waiver>
    | no waiver <is or will be> effective/binding unless in writing [and <signed by both>]
    | waivers are effective only if (written | in writing)
    | nothing [<here>] waives [<other>] [governmental/sovereign] immunity
    | <other> does not waive [governmental/sovereign] immunity | choosing one remedy does not forfeit/waive another
    | failure to enforce provision on one occasion is not waiver of it
  is a waiver: "[be] [operate/construed/deemed/constitute/act] [as] [to be] [continuing] (waiver | continuing)"
  words for waivers: >-
    right/remedy/power/provision/breach/default/event/subsequent/subsequently/later/strict/performance/compliance
    | or as bar to | to [subsequently] {enforce compel} | or limitation of that party right
  counterparts: >-
    may be executed/signed [electronically and] in [one or more | <count> | two or more | multiple/several | number of]
      counterparts
    | <both sides> may execute/sign <this instrument> in [number of] counterparts
    | may be executed/signed electronically
    | {electronic facsimile digital scanned pdf} signatures (<is or will be> {valid binding effective} | have same
      effect)
    | electronic acceptance has same effect as signature
    | (person/individual signing [below] | signatory | party) {represents warrants} that (he or she | it | they)
      (has/have authority | is/are authorized) to {sign execute bind (enter into)}
  words for signing: >-
    of which (<is or will be> [deemed] original | together [<will>] constitute/form)
    | which together [<will>] constitute/form
    | one/original/instrument/document/electronic/electronically/signature/pdf/copies/behalf/named
  no assignment: >-
    ((<bound> | and) <must not> | neither party may/shall/will) {assign transfer delegate} [{<this instrument> rights
      duties obligations hereunder under}] without [{<other> other party prior written}] consent/approval/permission
    | (may/shall/will) not be {assigned transferred} without [{<other> other party prior written}] consent/approval
    | may/shall not assign <this instrument>
    | (is binding on/upon | <will> be binding on/upon | binds [and benefits] | and [<will>] inures to benefit of)
      [{<both sides> permitted heirs}] successors
    | [attempted] assignment in violation of this section is void | no assignment relieves <bound> of obligations
    | neither may/shall {assign transfer} <this instrument> without consent | may not be assigned by <bound>
    | and binds successors
  words for assignment: >-
    successors/assigns/permitted/heirs | of (<other> | other party) | which <will> not be unreasonably withheld
    | is binding on/upon and inures to benefit of
  independent contractors: >-
    (<bound> | <both sides>) (is/are | acts [at times] as) [and <will> remain] independent
      contractors/entities/businesses/parties
    | (nothing [<here>] [<will>] | <this instrument> does not) [be construed/deemed to] creates/establishes {partnership
      (joint venture) agency employment} [relationship]
    | no {partnership (joint venture) agency} is created | neither party is [other] {agent partner employee}
    | party is independent of other | <bound> is not [<other>] {agent employee partner} [of <other>]
    | <bound> {staff employees workers} are not <other> employees | party is independent
    | no agency relationship is created
  words for the relationship: >-
    [and] not [as] [<other>] {agent employee partner (joint venturer)} [of <other>]
    | under federal common law [of agency] | in performing services
  duties survive: >-
    [<will>] survive [<the end> | <an agreement>]
    | {obligations duties promises <section>} [<here>] [<will>] (last/continue) (after (<the end> | closeout | <this
      instrument> ends) | [for] as/so long as <while it is held>)
    | {obligations duties} continue (afterward | thereafter) | and <section> <will> survive
  while it is held: >-
    {<bound> it subcontractors (of subcontractors)} {holds retains maintains keeps possesses has creates receives
      transmits} <the regulated thing>
  words for survival: >-
    <section> | this section/paragraph/article | effect of termination | <party>
    |
      obligations/duties/provisions/protections/covenants/commitments/promises/indemnification/confidentiality/retention/repayment/closeout/paragraph/part/indefinitely
    | rights and obligations | [that/which] by nature [should] | ([for] as/so long as | while) <while it is held>
    | until <the regulated thing> is {returned destroyed}
    | regardless of whether [compliant] (business associate | <party>) agreement is in place
    | audit/recordkeeping/record/access
  when the agreement runs: >-
    (<this instrument> | term of <this instrument>) [<will>] (take effect | be/is/becomes effective |
      begins/commences/starts | applies from)
    | (<this instrument> | term of <this instrument> | and) [<will>] (runs/lasts/continues/applies |
      remains/stays/continues in [full force and] effect/force | be/is coterminous)
    | (<this instrument> | and) [<will>] [automatically] (ends/terminates/expires) <at its end> | effective date is
    | (<this instrument> | and) remains effective | <this instrument> <will> commence/run (on/from) effective date
    | and <will> expire with (<the main agreement> | <term>)
    | <this instrument> lasts for life of (<the main agreement> | <term>)
  at its end: >-
    (on | as of) <date>/<blank> | (when/once | on date) <it is over>
    | upon/on/with/by {completion termination expiration} of {<the main agreement> services duties <bound> under}
    | when [of] <the regulated thing> [{provided created received by to from on behalf of <party>}] is/has-been
      {returned destroyed} [to <other>]
  it is over: >-
    (<the main agreement> | [<party>] [<everyday things>] services/work/subscription) {ends expires terminates ceases
      does (is terminated)}
    | <party> stop providing services | <other> terminates [for cause] [as authorized in <section> [of this section]]
    | <term> {ends expires terminates does (is terminated)}
  words for the term: >-
    <date> | <blank> | <the main agreement>
    |
      effective/date/first/written/last/signed/signature/signing/countersignature/execution/acceptance/concurrently/coterminous/term/through/throughout/duration/extensions/thereafter/full/force/effect
    | (on day | when | once) (<party> | <both sides>) [have] sign/signed/accepts/countersign [it | order form]
    | for [initial term of] <duration> | until <date> | (until | and) <it is over> | or <at its end>
    | ([for] as/so long as | while | or/and) (<while it is held> | [<party>] (<the main agreement> | subscription)
      (remains in force/effect | is in effect | does | lasts) | <bound> (provides [the] services [to <other>] | work for
      <other>) | hold <the regulated thing> | <the regulated thing> remains with {<bound> <term> subcontractor})
    | (until/unless | or it is) [{earlier sooner}] terminated [earlier] [for cause] [<here> | in accordance with
      (<section> | terms) | as provided <here>]
    | (until/and) [of] <the regulated thing> [{provided created received by to from on behalf of <party>}] is/has-been
      {returned destroyed} [to <other>]
    | renews <interval> | unless either party/side gives <duration> written notice | whichever is sooner/earlier/later
    | ([for] as/so long as) (<the main agreement> | <term>) is in force/effect | <term>
    | through {<everyday things>} period | goes with {<everyday things>} order <other> signed | today
    | until engagement ends
  the effective date: <date> | date
  a kind of day: "[calendar/business] day | weekday | monday"
  words for days: >-
    calendar/monday/friday/saturday/sunday/through/federal/legal/holiday/other-than/excluding/except/weekend
  an affiliate: entity/company that [directly or indirectly] controls
  words for affiliates: controlled/common/control/directly/indirectly/ownership
  indemnity: >-
    (<bound> | party) <must> {indemnify defend (hold harmless) (hold <other> harmless)} [<other>]
    | <bound> <must> reimburse <other>
    | (party | and) (is/are responsible | bears responsibility | answers | answerable | responsible) for own
      [{negligent}] {negligence acts omissions conduct}
    | answerable for own negligence | and [<must>] indemnify <other>
  words for losses: >-
    <party> | <the law> | <the regulated thing> | <term> | <the main agreement>
    |
      contracting/agency/against/officers/directors/employees/agents/affiliates/trustees/successors/third-party/claims/losses/damages/liabilities/costs/expenses/fines/penalties/judgments/settlements/reasonable/reasonably/attorneys/fees/arising/resulting/result/out/caused/attributable/flowing/incurred/imposed/committed/reached/associated
    |
      breach/violation/negligence/negligent/willful/misconduct/error/acts/omissions/failure/subcontractors/workforce/member/actions/demands/suits
    |
      notification/notifying/notice/responding/credit/monitoring/investigation/mitigation/remediation/unauthorized/use/disclosure/security-incident/unsecured/individuals/affected/legal/extent/degree/fault/bodily/injury/property/own/civil/criminal/monetary/one
    | to [fullest] extent permitted/allowed by [state] law | to extent law allows | failure to comply
    | <other> undertakes or provides | faculty/hereof/work
  damages are limited: >-
    [{total aggregate monetary}] liability [in/for damages] [<here>] (<is or will be> limited/capped/subject | counts
      toward | <will> not exceed | <will> <dollars>)
    | (neither party (is | <will> be) | in no event <will> [either] party be) liable [to other] for {lost profits
      indirect consequential incidental special punitive exemplary damages}
    | <bound> gives no indemnity | no liability cap in (<the main agreement> | <term>) <will> apply
    | [<term>] liability cap does not apply
  words for damages: >-
    <dollars> | <duration> | <party> | <the main agreement>
    |
      fees/paid/payable/before/preceding/claim/arose/amount/damages/total/aggregate/subject/monetary/cap/limit/limitation-of-liability
    | except for {breaches (of <this agreement>) (gross negligence) (willful misconduct) indemnity} | to this section
    | aggregate/direct/enhanced
  insurance: >-
    (<bound> | party) <must> {carry maintain obtain procure keep} [<at no cost>] [in force] [{statutory commercial
      general cyber professional liability privacy network security automobile reasonable workers compensation builder
      risk coverage}] insurance/coverage
    | [and] <must> {carry maintain} [<dollars> in] [{commercial general cyber privacy professional builder risk}]
      liability insurance
  words for insurance: >-
    <dollars> | <other> | <on request>
    |
      coverage/limits/per/claim/occurrence/aggregate/certificate/policy/amount/term/during/throughout/errors/omissions/naming/additional/insured/general/liability/automobile/workers/compensation/insurance/evidencing/customary/appropriate/before-starting-work
    | not less than | at least | [<will>] provide/furnish [<other>] certificate/evidence | for <duration> thereafter
  prices are paid: >-
    <other> <must> pay [<bound>] [{firm fixed total contract}] (<dollars> | price/fees/sum/amount)
    | <other> <must> pay [<bound>] [stipulated/lump] sum | price is <dollars> | fees [and billing dates] are
    | compensation is as stated | late amounts bear interest | progress payments are due
    | {fees commissions compensation charges prices (service levels)} [of <party>] is/are [as]
      stated/fixed/payable/set/described/governed
    | <the main agreement> sets/states [<party>] fees
    | {fees charges prices payment} [and billing dates] [for services] <is or will be> [as | those]
      covered/listed/billed/stated/governed/fixed/due
    | overdue amounts accrue/bear interest | party bears own costs | <other> <must> pay [undisputed] invoices
  words for prices: >-
    <dollars> | <percent> retainage | <percent> per month | <party> | <the main agreement> | <a stated total>
    | <interval> | <a time to pay>
    | per/month/monthly/invoice/progress/payments/less/retainage/until-final-acceptance/services/work/undisputed/
      price/fees/subscription/due/payable/installments/order/form/cents/billed/hourly/rates/shown/separate/letter
    | certified [<interval>] by {architect engineer} | supported by lien waivers
  a time to pay: <period> (after/of/from) [receipt of] [{proper correct approved <interval>}] invoice/application
  a further duty: >-
    {carry maintain} [<dollars> of/in] {commercial general cyber professional privacy liability} insurance [of <dollars>
      [per occurrence/claim]]
    | cooperate [reasonably] with <other> [in {investigation audit review mitigation inquiry}]
    | attend [<interval>] [program/project/progress] meetings
    | conduct [appropriate/reasonable] due diligence on subcontractors
    | inform employees [in writing] of whistleblower rights [and protections]
    | designate/appoint {privacy security project} officer/official/manager/contact
    | (take/carry-out/implement) [{timely prompt reasonable}] corrective action [plan]
    | keep [{client <other>}] information confidential | send/submit [<other>] (bill/invoice) <interval>
    | provide/give <other> [with] (certificate of insurance | [{written current}] summary/report [detailing results] of
      [results of] [risk] assessment/audit/test) [<on request>]
    | (keep/maintain) antivirus [and antimalware] [installed] [and active] | warrant work/project [for] <duration>
    | (notify/tell) <other> of request
  a further act: >-
    (assign/subcontract | amend terms of) [<this instrument>] without <other> [prior] [written] approval/consent
    | retaliate against whistleblower
  look into: >-
    {audit inspect monitor review visit verify}
  examples: including [but not limited to | without limitation] {<everyday words> <a link> <the regulated thing>}
  a reason: (so that | in order to | to enable/allow/permit/help) [<other>] [can/may/to] {<everyday words> <a link>}
  everyday link: >-
    <a link> | before/after | <short-deadline> | <duration> | <interval> | <dollars> | <percent> | <count> | <date>
  a link: >-
    of/to/in/on/at/by/for/from/with/as/that/this/which/who/is/are/be/has/have/it/they/them/other/between/under/into/
      against/about/during/through/because/according
    | <party> | <term> | <this agreement> | <a pointer to the law> | <promptly> | in accordance with | at which | per
  everyday words: <everyday things> | <everyday qualities> | <everyday deeds>
  everyday things: >-
    work/project/services/job/site/facility/building/premises/property/equipment/materials/goods/products/supplies
    | labor/tools/unit/item/software/system/network/device/platform/operations/plan/program/schedule/budget/proposal
    | application/specifications/drawings/scope/statement/standards/policies/procedures/process/security-controls/
      measures
    | steps/action/training/staff/personnel/employees/workforce/workers/applicants/officer/official/director/manager
    | representative/contact/team/engineer/counsel/auditors/residents/people/community/business/company/office/address
    | department/name/number/title/date/day/week/month/year/time/hours/period/price/sum/amount/fees/costs/expenses
    | rate/payment/invoice/receipt/payroll/balance/total/bond/surety/insurance/coverage/warranty/defects/workmanship
    | quality/permits/license/acceptance/completion/inspection/progress/performance/delivery/order/change/estimate
    | retainage/portion/notice/writing/summary/description/certificate/evidence/results/findings/analysis/assessment
    | investigation/questions/meeting/visit/interview/manner/way/basis/course/care/assistance/support/cooperation/risk
    | harm/loss/damage/injury/safety/health/security/privacy/race/color/religion/sex/origin/age/disability/ground
    | characteristic/employment/hiring/promotion/discharge/conflict-of-interest/interest/rights/protections/
      whistleblower/laws
    | regulations/requirements/approval/consent/decision/determination/demand/request/response/problem/deficiency
    | delay/development/activities/laboratory/study/match/resources/income/funds/password/credentials/account/backup
    | patch/encryption/vulnerability/penetration/letter/engagement/relationship/arrangement/matter/document/form
    | format/media/medium/paperwork/copy/log/logs/ticket/desk/help/center/call/phone/telephone/email/mail/message
    | portal/console/interface/dashboard/database/server/storage/cloud/hosting/laptop/workstation/hardware/firewall
    | login/authentication/monitoring/recovery/contingency/disaster/maintenance/upgrade/technician/operator/clerk
    | nurse/physician/practice/provider/expert/consultant/affiliate/contractor/subcontractor/agent/supplier/person
    | individual/entity/organization/trustee/board/committee/agency/court/attorney/lawsuit/litigation/proceeding
    | dispute/claim/appeal/subpoena/audit/examination/review/test/benefit/pharmacy/drug/prescription/eligibility
    | enrollment/authorization/utilization/reimbursement/billing/coding/collection/transcription/translation/imaging
    | archiving/scanning/indexing/shredding/disposal/intake/verification/appointment/scheduling/measurement
    | benchmarking/management/administration/operation/construction/renovation/repair/replacement/installation
    | improvement/water/sewer/main/street/road/roof/pump/station/park/school/housing/shelter/transit/garage/window
    | door/paint/feet/acre/youth/family/mentor/education/outreach/field/sampling/investigator/publication/invention
    | copyright/patent/travel/subsidy/purchase/procurement/bid/solicitation/quote/competition/tax/taxes/wages/salary
    | rest/content/purpose/detail/example/category/type/kind/nature/event/incident/occurrence/ransomware/malware
    | attack/threat/remediation/containment/notification/communication/capacity/authority/signature/amendment/renewal
    | extension/anniversary/quarter/installment/deposit/credit/refund/penalty/remedy/relief | <words of the trade>
    | advice/alert/approach/architect/area/assurance/attention/auditor/bargain/basis/capability
    | cash/charge/check/child/class/clearinghouse/client/coaching/comment/commitment/complaint/compliance/computer/
      concern/condition
    | conduct/consideration/counseling/crew/curb/damages/deadline/deduction/defense/design/difference/direction/
      disbursement
    | discussion/documentation/dollar/effort/emergency/end/error/estimate/expenditure/experience/fact/failure/fault/
      feedback
    | firm/goal/guidance/household/implementation/increase/indemnity/injunction/instruction/instrument/interruption/
      inventory
    | issue/lead/level/liability/lien/limit/line/list/location/lump/manual/means/member/method/milestone/money/need/
      negligence
    | negotiation/objective/occurrence/omission/opportunity/outcome/output/oversight/package/parent/part/participant/
      pavement
    | permission/point/policy/position/preparation/presentation/professional/punch/quantity/reason/recipient
    | recruitment/reference/registration/reminder/report/requisition/resolution/responsibility/role/rule/sample/
      satisfaction
    | scan/section-heading/selection/signatory/size/skill/source/status/structure/submission/supervision/survey/task/
      testing
    | thing/topic/trouble/user/value/visit/volunteer/warning/watershed/website/workplace/workshop
    | inquiry/note/dictation/page/line/press/release/tool/export/side
    |
      accuracy/admin/appropriation/badge/barcode/bookkeeping/chair/clock/consultation/contingency/coordinator/counterpart/credentialing/custodian/delegate/dispute/drill/employer/entry/envelope/exclusion/executive/exercise/facilitator/fence/fleet/footage/framework/function/governance/grant/guard/guideline/handbook/hold/holiday/hotline/identity/insurer/integrity/label/landscaping/lease/lecture/liaison/lighting/lock/mailing/matching/mechanism/memorandum/metric/module/month/navigator/oig/onboarding/oversight/paper/peer/phase/physician/plant/platform/postage/prevention/printing/privilege/profile/promise/protocol/publicity/questionnaire/rating/readiness/recommendation/referral/refresher/response/retraining/review/roster/sanction/screening/sector/seminar/sensor/session/signage/soc/staffing/student/subscription/supervisor/surety/target/technology/template/terminal/transaction/transcript/treatment/trust/turnover/uptime/utility/van/vehicle/vendor/venue/waiver/well/workflow
    |
      activity/addition/background/caller/classroom/core/crew/data-center/demobilization/drive/equity/evidence/faculty/finding/front/guarantee/host/photograph/recording/restore/site-visit/stay/summary/ticket/traffic/trainings/type/ii/visit
    |
      abstractor/cabinet/carton/clinician/cause/driver/environment/gateway/interpreter/note/oath/operator/pricing/root/skill/tape/vault
  everyday qualities: >-
    reasonable/appropriate/necessary/proper/prompt/good/workmanlike/professional/safe/secure/accurate/complete
    | current/correct/effective/adequate/applicable/related/written/prior/advance/final/initial/annual/periodic
    | regular/new/full/total/actual/potential/additional/independent/internal/general/technical/financial/corrective
    | federal/state/local/national/legal/qualified/acceptable/undisputed/eligible/allowable/personal/confidential/own
    | same/first/significant/relevant/separate/standard/ordinary/normal/usual/routine/remote/administrative/physical
    | medical/clinical/hosted/managed/subscription/designated/authorized/certified/licensed/existing/future/former/low
    | high/direct/indirect/immediate/available/possible/lawful/original/last/next/latest/daily/principal/primary
    | third-party/privileged/forensic/protective/injunctive/irreparable/mutual/approved/proposed
    | allocable/automobile/commercial/competent/consistent/continuing/cumulative/customary/detailed/diligent/due
    |
      electronic/entire/environmental/equal/equitable/established/faulty/fiscal/further/habitable/incidental/key/known/large
    |
      licensed/long/material/monthly/open/outstanding/pending/practicable/prepaid/private/public/qualified/recent/resulting/rural
    |
      satisfactory/sealed/senior/short/similar/small/specific/statutory/substantial/successful/sufficient/suitable/supporting
    |
      timely/unpaid/unspent/unused/unallowable/upcoming/valid/whole/properly/reasonably/directly/already/separately/personally
    |
      active/adverse/alternative/basic/binding/comprehensive/conforming/dedicated/external/formal/free/individual/industry/informal/interim/modern/monthly/mobile/multi-factor/official/online/operational/outside/periodic/portable/preliminary/quarterly/secondary/single/strong/temporary/thorough/unique/up-to-date/weekly/yearly/annually/ordinarily/substantially/fully/accurately/securely/regularly/periodically
    | likely/complete/certified/chief/original/particular/reachable/early/online/further
    | critical/criminal/credentialed/privileged/named/experienced/confidentiality
  everyday deeds: >-
    accept/approve/describe/show/state/specify/designate/agree/require/request/receive/give/make/take/provide
    | furnish/deliver/send/submit/perform/complete/finish/start/begin/carry/out/include/contain/cause/result/arise
    | affect/appear/incur/owe/pay/repay/obtain/maintain/protect/prevent/correct/repair/replace/install/inspect/review
    | verify/confirm/identify/document/notify/inform/report/explain/meet/follow/sign/issue/attach/need/help/allow
    | enable/become/know/learn/find/engage/hire/advise/defend/supply/render/administer/adjudicate/coordinate/conduct
    | operate/manage/host/restore/archive/scan/answer/book/handle/involve/serve/act/assist/respond/resolve/prepare
    | produce/update/supplement/preserve/screen/train/discipline/revoke/sanitize/encrypt/enforce/remediate/mitigate
    | reduce/investigate/cooperate/seek/object/participate/attend/acknowledge/adopt/track/view/mail/post/list/base
    | adjust/afford/appear/apply/arrange/ask/attribute/bear/call/certify/close/collect/commission/compute/concern/
      contact
    | continue/cover/create/credit/cure/depend/detail/disturb/do/earn/elect/enter/erect/evidence/finance/fund/go/honor/
      indicate
    | interview/lead/leave/let/mobilize/name/note/occur/offer/open/proceed/pursue/reach/record/recover/refer/relate/
      remain/retire
    | run/schedule/select/set/settle/store/suspect/test/troubleshoot/undergo/wish/work
    |
      achieve/analyze/assess/check/choose/clean/comment/confer/configure/deploy/display/evaluate/improve/lock/match/measure/monitor/present/print/promote/reconcile/remove/rotate/route/secure/support/understand/use-up/validate
    | appear/discard/discuss/pass/refer/reach/respond/hire/take/test
  words of the trade: trade
  obey the law: comply with [applicable] {<the law> ({state local} laws)}
  leaves the law in force: >-
    <this agreement> does/do not abrogate/limit responsibilities/obligations of parties under [other] <the law>
  words for obeying: >-
    <the law> | <as amended> | executive orders <number> [and <number>] | <term> | section <number> of {<name>} act
    | regulations/rules/standards/requirements/ordinances/federal/state/local/laws/implementing
    | in performing/performance [of] [obligations/services/work] | that apply to (it | <this instrument>)
    | for <the regulated thing> | applicable to <bound> | as <bound> | performing | <party>
  remedies are cumulative: "[rights and] remedies [<here>] are cumulative"
  words for laws: >-
    <the law> | <name> | <number>
    |
      regulations/rules/standards/requirements/provisions/promulgated/issued/implementing/codified/amended/time/federal/state/local/laws/collectively/found/located/mean/including/part/subpart/act/public/guidance/privacy/security/breach/notification/enforcement/together/associated/statute/health/updated/superseded/supplemented/future/changes
    | <as amended> | whose definitions (apply | are adopted) | <other terms have their legal meaning>
    | <words for meanings>
  # What more than one pack speaks of
  the Government's own voice: >-
    contracting officer [representative] shall/will/may | government shall/will/may/intends/reserves/anticipates
    | government furnished | this solicitation/rfq/pws | performance work statement
  a stated total: >-
    total [{firm fixed contract subcontract order purchase}] price/value/amount/sum/compensation [payable/paid] [of/for/
      under <this agreement>] [is | shall/will be | shall not] <dollars>
    | [{firm fixed}] contract/subcontract price/sum/value [is | shall be] <dollars>
  more money later: option year/period | renewal term | per year/month | change order
  pay: pay/reimburse/compensate [<party>] | make payment [to <party>]
  keep: "{keep retain maintain preserve}"
  charge: "{charge bill invoice claim recover deduct}"
  to the federal money: >-
    to [federal] award/subaward/grant/government/contract/subcontract | as [allowable] cost
    | as direct or indirect cost
  alcoholic beverages: "[cost of] (alcoholic beverages | {alcohol wine beer liquor})"
  entertainment costs: "[cost of] entertainment [costs/expenses]"
  fines and penalties: "[cost of] {fines penalties}"
  a percentage of cost: >-
    [actual] costs [incurred] plus [fee/markup (of | equal to)] (<percent> | percentage) [fee/markup] of/on [actual]
      costs
    | (<percent> | percentage) of [final] [actual] (cost of construction | construction cost)
  covered telecommunications: >-
    covered telecommunications [or video surveillance] {equipment services systems}
    | {huawei zte hikvision dahua hytera} {equipment cameras routers products devices}
  linking words: >-
    to/of/it/them/that/which/so/as/with/for/in/thereof/thereto/therein/herein/hereof/hereunder/itself/following
    | <other> | at minimum | in [either] event | continue to | on/at/from | thereafter | therefor | concerned
    | beforehand | same | through | in turn | at this time | in instance/case | additionally | likewise
  words of a duty: >-
    <the law>
    | =apply/applies/applicable/applying/required/requires/described/specified/prescribed/contemplated/called/stated/
      set/forth/out/given/made/contained/containing/contain/included/known/remaining/concerned/previous/prior/like/
      what/own/other/follows/touching/relevant/corresponding/directly/thereby/always/now
    | requirements/provisions/obligations/standards/rules/regulations/manner/way/purposes/accordance/compliance/respect
    | <party> do/does [so] | [and] shall/will/must do so
