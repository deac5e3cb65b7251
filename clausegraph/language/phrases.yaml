# The wording that every pack shares. docs/packs.md explains the notation.
# Everything here says what may be *read*. Words that are not here are unread, and go to a person.
# Each alternative is a whole modifier, noun phrase or statement. No preposition, party or "or" is read by itself.

may_add: [and, an aside, in its role, a pointer to the law, the parties agree that, if applicable]

# The rules ask for these by name.
asked: [or, as amended, linking words, before an act, before an object, after a duty, a qualifier, precedence, a section prevails,
        a borrowed meaning, a plain statement, takes in, terms kept elsewhere, a negation, a denial, an exception,
        a proviso, an override, as it pleases, a note to the drafter, an express limit, a lawful exception, sets aside,
        narrows a term, is on the receiving end, strikes out, the flow-downs, all the prime's clauses, <clause>,
        clauses listed in]

never: [by the bound party's leave, for a price]

defined:
  a period: [after an event]
  an amount: []
  a party: [a party described, which party it is]
  this agreement: [a document described]
  the main agreement: [a document described]
  a kind of day: [days that do not count]
  the effective date: [when it is signed]
  an affiliate: []
  the law: [a law described]

harmless:
  - {who: <bound>, must: a further duty, may_add: [on request, within any period, throughout the term]}
  - {who: <bound>, must_not: a further act}
  - {says: a list follows}
  - {says: remedies are cumulative}

boilerplate:
  - {who: <other>, may: look into, may_add: [at a fit time]}
  - {must: obey the law, may_add: [in the work, throughout the term]}
  - {says: leaves the law in force}
  - {says: the main agreement's general terms apply}
  - {says: a party's full name, may_add: [a party described]}
  - {says: an address, may_add: [a party described]}
  - {says: a courtesy, may_add: [a party described]}
  - {says: who the parties are, may_add: [a party described, a document described, dated]}
  - {says: what the agreement is for, may_add: [a document described, dated]}
  - {says: a signature block, may_add: [a party described, a line to sign, dated]}
  - {says: words of agreement, may_add: [consideration]}
  - {says: other terms have their legal meaning, may_add: [terms of art, unless defined here]}
  - {says: references are to the law as amended}
  - {says: ambiguity favors compliance}
  - {says: headings do not count}
  - {says: these terms prevail, may_add: [in a conflict]}
  - {says: a section prevails, may_add: [in a conflict]}
  - {says: the law prevails, may_add: [in a conflict, in a conflict with the law]}
  - {says: governing law, may_add: [beneath federal law]}
  - {says: how notices are given, may_add: [by some means, to an address]}
  - {says: no third party gains rights}
  - {says: amendments are agreed in writing}
  - {says: the parties keep pace with the law, may_add: [to keep pace]}
  - {says: entire agreement, may_add: [on its subject]}
  - {says: severability, may_add: [if a provision fails]}
  - {says: no waiver}
  - {says: counterparts}
  - {says: no assignment}
  - {says: independent contractors}
  - {says: duties survive, may_add: [while the thing is held]}
  - {says: when the agreement runs}
  - {says: indemnity, may_add: [against losses, so far as the law allows]}
  - {says: damages are limited}
  - {says: insurance, may_add: [of some amount, throughout the term]}
  - {says: prices are paid, may_add: [terms of payment]}

phrases:
  # Force
  must: >-
    [<affirms> [that] (it | <party>)] shall/will/must [<adverb>] [continue-to]
    | (=agree/agrees/covenant/covenants/undertake/undertakes/promise/promises/commit/commits | <affirms> and agrees/
      covenants) to
    | is/are [<adverb>] required/obligated/obliged/bound to | shall/will be required/obligated/obliged to
    | (is/are | shall/will be) [solely] responsible for | is/are to | has/have to | =agrees
  must not: >-
    shall/will/must/may/can not/never/neither | (agrees/covenants/undertakes/promises) (not/never to | to not/never)
    | is/are (prohibited/forbidden/barred from | not permitted/allowed/authorized/entitled to)
    | shall/will/must (refrain from | be prohibited from | not be permitted/entitled/allowed to | have no right to)
    | has/have no right to | in no event shall/will/may | and/but not | nor [shall/will/may] | does/do not
    | waives/relinquishes/forfeits/gives-up [right to]
    | shall/will not and shall/will (cause/require {directors officers employees agents subcontractors workforce
      staff contractors} not to | ensure that {directors officers employees agents subcontractors workforce staff
      contractors} do/shall/will not)
    | agrees to refrain from | (has/have | shall/will have) no authority to | may never | shall/will/must never
  may: >-
    may/can | (is/are | shall/will be) permitted/authorized/allowed/entitled/free to
    | (has/have/reserves/retains | shall/will have) right to | may but (need not | is not obliged/required to)
    | (is/are | shall/will [nonetheless/nevertheless] be) [nevertheless/nonetheless] (at liberty | entitled/free) to
    | is/are granted [{perpetual irrevocable worldwide}] license/right to | may but need not first
  need not: >-
    need not | (is/are not | shall/will not be) required/obligated/obliged/expected/bound to
    | (has/have/undertakes/assumes/owes | shall/will have | is/are under | shall/will be under) no obligation/duty/
      responsibility to
    | (does/do/shall/will) not have/need to | (is/are | shall/will be) excused/exempt/relieved from
    | (is/are not | shall/will not be) responsible for | [shall/will] not be under obligation/duty to
    | has/have no [further] obligation/duty | does/do not promise/undertake/agree to
    | may refuse/decline/withhold/suspend/deny [to] | (is/are | shall/will be) free/entitled to refuse/decline/withhold
    | has/have no [further] responsibility/liability for
  tries: >-
    [shall/will/agrees-to] ( (use/make/exercise/take) {commercially reasonable best good faith diligent} efforts/
      endeavors/endeavours to | endeavor/endeavour/try/strive/aim/attempt/seek/intend/hope/plan/expect to | consider
      [whether-to])
    | is/are encouraged/invited/urged/requested [but not required] to | should | encourage/urge/invite
    | will/shall encourage/urge | intends/plans/hopes/aims to work toward | [shall/will] do best [not] to
    | [generally] aims | is/are welcome/free [though/but not obliged/required] to | is/are invited/encouraged
    | will/shall think about | will/shall ask but need not require | shall/will endeavor/try
    | shall/will suggest/recommend/encourage/urge | is/are urged/encouraged | will/shall try/strive/aim
    | may choose/elect/decide whether to | (shall/will) give thought/consideration to | aspires | should ideally
    | shall/will (bear in mind | weigh | express preference)
  affirms: >-
    {agrees acknowledges represents warrants covenants certifies understands confirms}
  adverb: promptly/immediately/first/always/thereafter/likewise/either | at times | nevertheless/nonetheless/however
  both parties: >-
    [either] party | [either/both] of parties | [either] side
  neither party: neither party | no party
  # Joints, which are read only next to a proved act or to what it is done to. Linking words are known, and never read alone.
  before an act: >-
    [to] (first/likewise/either | continue to) | be [<promptly>] | to/for
  before an object: of/about/to/with/that/on/for
  after a duty: >-
    [to] <other>
  linking words: >-
    to/of/it/them/that/which/so/as/with/for/in/on/at/from/thereof/thereto/therein/herein/hereof/hereunder/itself/
      following/thereafter/therefor/same/through
    | <other>
  # What the accusers look for. These never clear: they turn a question into an accusation, or the other way.
  a negation: not/no/never/neither/nor/unless/except/only/without/excluding/other-than
  an exception: >-
    unless/except/save/until/other-than/only/before/later-than/less-than/more-than
    | without [first] notice/giving/consent/authorization
  a proviso: provided | so/as long as | on condition | subject to | if they | on condition that
  a denial: not/no/never/neither/nor/except/excluding/other-than | exclusive of
  an override: >-
    notwithstanding/despite/regardless-of/irrespective-of/whatever [{anything to contrary in else}] (<section> |
      <this very agreement>)
    | (<section> | contrary) notwithstanding | anything in <section> | in spite of <section>
  sets aside: >-
    ({<section>} | this section/article/paragraph/clause) (does/do/shall/will not apply | ceases to apply | no
      longer applies | [shall/will] lapse | yields to | is/are/shall-be/will-be suspended/deleted/void/waived/
      inapplicable/inoperative/struck/stricken/cancelled/superseded/tolled | has/have/shall-have no force/effect)
    | suspends/waives/voids/releases/trumps [{<party> from duties obligations under}] {<section>}
    | periods in <section> shall/will be tolled/suspended
  by the bound party's leave: >-
    (if/when/where/as/that/whenever/unless/to-extent | provided that | as/so long as) [{<word>}] <bound> [{<word>
      has}] deems/considers/chooses/elects/wishes/approves/consents/prefers/sees-fit/agrees-in-writing
    | in/at <bound> [sole] [and absolute] discretion/pleasure/convenience/judgment/opinion
    | in/at sole [and absolute] discretion of <bound> | subject to <bound> [prior] [written] approval/consent
  as it pleases: >-
    (if/when/where/as/that/whenever/to-extent) (it deems/considers/finds [it] appropriate/practical/practicable/
      necessary/convenient/advisable/warranted/reasonable | it/they sees/thinks fit | commercially | convenient)
    | (if/where/when/as) [<bound>] [<word>] budget/resources/staffing/schedule/workload permits/allows | at pleasure
    | in [sole] judgment/opinion | as courtesy/advisory | on voluntary basis
    | without (insisting | being bound | [warranty or] obligation)
  for a price: >-
    (if/once/after/upon | provided [that] | as/so long as | subject to | on condition) [<word>/<party>] [<word>/
      <party>] [has/have] pays/payment/prepaid/prepays/purchases/buys/subscribes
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
  a qualifier: >-
    <a negation> | if/until/where/when/whenever/provided/solely/subject/extent/absent/save/long-as | =upon
    | consent/authorization/approval/request/direction/instruction/permit/law/instead/limited/alone
  a plain statement: >-
    <party> (<may> | <need not> | <must not>) [<word>] | <precedence> | non-binding | not binding
    | <section> deleted/void/waived/suspended/optional | <word> =waived/excused/optional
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
      does/do/shall/will not apply [to <this agreement>] | is/are not applicable/incorporated/included | not
      applicable | n-a | deleted/reserved)
    | clauses [that/which] (does/do not apply | are not applicable) | deleted/excluded/inapplicable clauses
  # Harmless anywhere
  and: and | as well as | together with | along with | plus | including [but not limited to | without limitation]
  an aside: >-
    in addition | additionally | in particular | moreover | furthermore | likewise | similarly | accordingly
    | therefore | however | too | in turn | at minimum | without limitation | for avoidance of doubt | as follows
    | without limiting [generality of] foregoing | in any_case/any_event/any_instance/either-case/either-event
    | as case may be | that is whole list | do <all> following
  in its role: <other> [as] <other> | <bound> [as] <bound> | <other> as pass-through entity
  a pointer to the law: >-
    (in accordance/compliance/conformity/keeping/line with | pursuant to | under | per | see | consistent with |
      conforming to | [as | in manner/way | in time and manner] required/prescribed/mandated by/in/at/under | (as | in
      manner/way) provided/specified/described/defined/set-forth/set-out/contemplated/determined/stated [for] by/in/at/
      under) <the law>
    | (as | in manner/way [that] | in time and manner [that]) <the law> requires/provides/prescribes/directs/
      specifies/defines [it/them]
    | <as amended> | <aside> [{and: <citation> <statute>}] [et seq.] | <a law's name> [at] <citation>/<statute>
  the parties agree that: >-
    (<party> and <party> | parties) <affirms> [that | as follows] | <party> <affirms> (that | as follows)
    | it is {agreed understood} that
    | [now therefore] in consideration of [mutual] {promises covenants premises} [contained] [herein/below]
    | now therefore
  if applicable: if/as/where/when applicable | to extent applicable
  # The law
  the law: >-
    [{and: applicable relevant corresponding}] [{requirements provisions standards terms} of/in] <a law> [[and]
      {and: <a law> <other law> ([applicable] {requirements provisions standards} of <a law>)}] [<as amended>]
  some law: >-
    {<the law> <other law>}
  a law: >-
    [applicable/relevant/corresponding] ((<citation>/<clause>/<statute> | <a law's name> | <numbered> of
      <the rest of a law> | section <number> [<number>] of <the rest of a law>) [{(of/at/in <the rest of a law>)
      (through/to <citation>) (et seq) (of code of federal regulations) <as amended> (as amended/supplemented/
      implemented by <the rest of a law>)}])
  the rest of a law: <citation>/<statute> | <a law's name> | [that] part [<number>]
  a law's name: >-
    [applicable] [federal] law/statute/regulation | implementing regulations | subpart a/b/c/d/e/f | subparts {c d e}
    | subpart | [federal] {civil-rights nondiscrimination export-control} laws
  other law: >-
    [other] [applicable/related] [{federal state local}] {laws statutes regulations ordinances rules}
  as amended: >-
    (as | as it/they/same may be | as may be) [in effect or [as]] {amended modified revised supplemented updated
      superseded} [from time to time]
    | as they change over time | [as] in effect/force from time to time | including [later] amendments
  a law described: >-
    <the law> | collectively | as adopted [and supplemented] by <the law>
    | (whose definitions apply | which supply meaning) (to/of <this instrument> | to/of other [hipaa/regulatory]
      terms [used] <here>)
    | [federal] {rules regulations} [thereunder] (at/in | [and] codified/found/located at/in) <the law>
    | [implementing/associated] {rules regulations} [promulgated/issued] [thereunder | under it]
  a borrowed meaning: >-
    [that/it] [{given ascribed assigned attributed set-forth set-out provided defined specified described found
      stated used}] [to it/them/that-term/term] in/at/under/by <a source of definitions>
    | as [term/it/that-term] [<term> | <the regulated thing>] [is/are] [defined/described/used/set-forth/provided/
      given] in/at/under/by <a source of definitions>
    | carries/bears meaning assigned/given at/in <a source of definitions>
    | what <a source of definitions> says [it is | it means] | within meaning of <a source of definitions>
  a source of definitions: <the law>
  # How a duty is done. None of these takes anything from it.
  a manner: <promptly> | <in writing> | <at no cost> | at any_times | always | <a pointer within>
  promptly: >-
    promptly/immediately/timely/forthwith/quickly | without [unreasonable/undue] delay | in [reasonably] timely manner
    | as soon as [reasonably] practicable/possible/practical | right away | at once | on timely basis | at that time
  at no cost: >-
    at no [additional/extra] cost/charge/expense [to <other>] | at (own/sole | <bound> [own/sole]) {cost expense}
    | free of charge | without charge
  in writing: in writing | by written notice
  throughout the term: during/throughout term [of <this agreement> | hereof] | <while the thing is held>
  examples: >-
    (including [but not limited to | without limitation] | such_as | for example | e.g.) {<things>
      <the regulated thing>}
  a reason: >-
    <so that it can> {and: <an aim>} | [as [reasonably] necessary/needed] to meet (<the law> | <its obligations>)
  so that it can: >-
    (so [that] | in order that) <other> can/may
    | [so as | in order] to enable/allow/permit/help/let/assist <other> [to/in]
    | [as [reasonably] necessary/needed/required | in order] for <other> to
  an aim: <meet> (<the law> | <its obligations>) | comply [with <the law>] | answer | respond [timely] | do so
  meet: meet/satisfy/fulfill/discharge/perform | comply with | carry out
  its obligations: >-
    [<other>] [own] [{and: monitoring reporting notification legal other}] {obligations responsibilities
      requirements} [under/of <the law>]
  things: >-
    [<party>] {<everyday qualities> <everyday things>} [of [<party>] {<everyday qualities> <everyday things>}]
  a pointer within: >-
    as (described/specified/provided/defined/stated/required/contemplated/set-forth/set-out) ([for] in/by/under
      (<numbered> | <this very agreement>) | above/below/herein)
    | (under | pursuant to | in accordance with) <numbered>
  under this agreement: under/pursuant-to <this very agreement> | hereunder | for purposes of <this agreement>
  # Pieces
  this agreement: >-
    [this] [{hipaa <bound> (business associate) federal}] agreement/baa/addendum/contract/exhibit/subaward/
      subcontract/attachment/rider/order/purchase-order/task-order/schedule
    | this section/article/paragraph/appendix/annex | <section> | these terms | this letter
  this very agreement: >-
    this [{hipaa <bound> (business associate) federal}] agreement/baa/addendum/contract/exhibit/subaward/subcontract/
      attachment/rider/section/article/schedule/appendix
    | baa/addendum | business associate agreement | this letter | this exhibit/annex
  the whole agreement: >-
    [this] [{hipaa <bound> (business associate) federal}] agreement/baa/addendum/contract/subaward/subcontract/rider
    | this exhibit/attachment/schedule/appendix/annex/letter/order | =terms
  the main agreement: >-
    [{underlying master main principal existing related applicable separate written services service subscription
      consulting license vendor}] agreement/contract/arrangement
    | msa | terms of service/use | order form | statement/scope of work | sow | purchase order
    | [{subscription service}] terms | service order | <term> agreement/contract
    | {<everyday things>} agreement/contract | engagement
  an agreement: <this agreement> | <the main agreement>
  here: herein/hereunder/hereby | in/under/by <this agreement> | in <section> [of <this agreement>] | above/below
  a party: <party> | party | {<name>} inc./llc/corp./ltd./co./corporation/company | {<name>} pllc/llp/p.c.
  a period: >-
    [period of] <period> [period]
  an amount: <dollars> | <percent>
  at the latest: >-
    [but/and] (in no event/case | in event/case/events/cases | never | at latest | not to exceed) | but | at latest
    | in no event/case | in any event | at outside | in no circumstances | and/but not later than | at very latest
    | outside limit being
  after an event: >-
    after/of/from/following [date of] (<a request> | <becoming aware> | termination) | [as] determined under <the law>
  within any period: >-
    [<at the latest>] <short-deadline> [(after/of/from/following) [date/day] [of] [on which] (<a request> |
      <becoming aware>)]
    | <short-deadline> thereafter | within same period/time
  within a month: >-
    [<at the latest>] <prompt-deadline> [(after/of/from/following) [date/day] [of] [on which] (<a request> |
      <becoming aware>)]
    | <prompt-deadline> thereafter | within same period/time
  a request: >-
    [it/<bound>] [receipt-of/receiving/receives] [<other>] [{written reasonable prior}] request/notice/demand/
      direction/instruction/asking/notification [from/by/of <other> [or individual]] [therefor]
    | <other> requests/asks/directs [for it] | receipt | being asked | receiving it
    | [<other>] [support/service] ticket | hearing from <other>
  on request: >-
    upon/on/at <a request> | if/when/as [so] requested/directed/asked/instructed [by <other>]
    | if/when <other> [so] requests/asks/directs/instructs
    | in time and manner [reasonably] designated/specified/requested by <other> | ask and
  becoming aware: >-
    [it/<bound>] [first] (becoming [so] aware | learning | discovery/discovering | finding out | knowledge |
      awareness | knows) [[of/about] it/them/same/that/event/incident/occurrence | thereof]
    | it comes to [<bound>] attention/knowledge
  the end: >-
    [effective date of] {termination expiration expiry cancellation conclusion completion end} [of ([applicable/
      either] {<an agreement>} | services | term)] [<for any cause>]
  for any cause: >-
    for any_reason/any_cause | for whatever reason/cause | regardless of reason/cause
    | howsoever/however arising/caused/occasioned | however it/that (ends/arises/happens | comes about)
  a label's end: >-
    {is are was be shall will of for to on as from number no date amount equals totals}
  concerning: >-
    concerning/regarding/about/involving/affecting/touching/respecting | with respect/regard to
    | relating/related/pertaining/as to | in respect of | in connection with | [that] relate/pertain to
  this instrument: >-
    this [{<name> <bound> (business associate)}] agreement/baa/addendum/contract/subaward/subcontract/rider/exhibit/
      attachment/schedule/appendix/annex/letter/form/document
    | agreement/baa/addendum/contract/subaward | =terms | it | contract documents
  both sides: parties/sides [hereto] | <party> and <party> | of us | of <party>
  is or will be: is/are | shall/will/must/should be | is to be
  will: shall/will/must
  a provision: >-
    {provision term clause part portion paragraph covenant condition} [(of/in <this instrument>) | hereof]
  the regulated thing: regulated information
  all that is regulated: <the regulated thing>
  the rules by name: code of federal regulations
  an officer: >-
    [{authorized executive}] {officer representative official signatory director president manager}
  # Repeats of the regulation, where no pack reads the sentence
  words that a repeat may drop: >-
    <and> | <an aside> | <a pointer to the law> | <under this agreement> | <linking words> | either
    | in <this very agreement>
  words that a repeat may add: >-
    <words that a repeat may drop> | <promptly> | <in writing> | <at no cost> | <the parties agree that>
    | <if applicable> | <citation>/<statute> | at any_times | by reference
  a pointer: >-
    [<party> | {<name>} | parties | party] (<must> (comply with | abide by | adhere to | observe | follow | meet) |
      is/are subject to) [{applicable requirements provisions terms of}] <the law> [<as amended>]
    | see <the law>
  # Boilerplate: the parties
  a proper name: >-
    {<name> <party> <term> <count> (<name>/<party>/<term> of/for <name>/<party>/<term>) inc./corp./co./ltd./llc/
      l.l.c./p.c./p.a./l.p./llp/pllc/m.d./d.d.s./ph.d./jr./esq.}
  a kind of body: >-
    [{<name> private public professional municipal home-rule nonprofit non-profit not-for-profit for-profit nonstock
      stock limited-liability limited general business benefit medical dental health healthcare health-care accounting
      consulting law charitable research educational state self-funded group independent hybrid maintenance}]
      (corporation/company/partnership/firm/association/organization/entity/practice/provider/plan/trust/nonprofit/
      municipality/hospital/university/agency | institution [of higher education] | political subdivision | body
      corporate [and politic]) [of [state/commonwealth of] {<name>}]
  a place: >-
    [{<number> <count> <identifier>}] {<name> <number> <party> <count>} | <blank>
  a party described: >-
    <a proper name> | <a kind of body> | <blank> | <contact> | <identifier> | <number>
    | organized [and existing] under laws of [state/commonwealth of] {<name>}
    | ([with/having] [principal/main] (place of business | offices) [located] at/in | located at/in | whose address
      is | of/at) (<a place> | address)
    | [acting] [by and] through <a proper name> | on behalf of (itself [and affiliates] | <a proper name>) | for itself
    | general partner | doing business as <a proper name> | <bound> as <bound>/subrecipient
    | [acting] as (<other> | pass-through entity) | pass-through entity | subrecipient
    | named/identified/listed (on/in (order form | signature block/page) | above/below)
    | [lowest] {and: responsive responsible sealed} bidder
    | (selected by | following/under/upon/after) [publicly advertised] [invitation for] {sealed competitive} bids
      [publicly opened]
  which party it is: >-
    in reference to party to <this agreement> shall mean (<a proper name> | <blank>) | or <a proper name>
  dated: >-
    [made] [and] [effective/dated] [on | as of] (<date> | <blank> | <a date given>) | effective date <date>
  a date given: >-
    [effective] date [first] ([written/stated/shown/set-forth] above/below | [above] written) | effective date
    | [same/even/that] date [herewith] | date of last signature [below] | last signature date [below] | today [date]
  a document described: >-
    [this] {<name> <term> <party>} agreement/contract/addendum/subaward/terms | <the main agreement> | <this agreement>
    | <section> | no./number <identifier>/<number> [<number>] | [engagement] letter | of even/same date [herewith]
    | <dated> | <as amended>
    | between [<both sides> | <a proper name> [<a kind of body>] and <a proper name> [<a kind of body>]] | between them
    | (in connection with | under | as part of) [above/separate] ([{<name> <term>}] <the main agreement>)
    | (including | together with | and) {exhibits attachments schedules amendments plans drawings specifications}
  who the parties are: >-
    (is/are/was | <this instrument> | made/executed/issued/dated/effective | entered into) [made/executed/issued/
      dated/effective] [and] [entered into] [<dated>] [by and] between/among <a proper name>/<a kind of body>
    | is/are/was (made/executed/issued | [made and] entered into) [<dated>] [by <a proper name>]
    | is/are (agreement | [binding] contract) between <a proper name>
    | <other> is/are [hipaa] (<bound> of {hospitals (health plans) (covered entities) <other>} | <other> |
      covered-entity/pass-through-entity/health-plan/business-associate)
    | <bound> (is/are | acts/serves as | will be [acting as]) [<other>] [hipaa] (<bound> | business-associate/
      subrecipient/subcontractor) [of <other>]
    | last updated/revised <date> | dated <date> | effective/start date [is] <date> | version <number>
    | [that] work makes <bound> <other> <bound> | <bound> meets definition of <bound>
    | <other> meets definition of <other>
    | [by signing <this instrument> | by signing this <term>] [party agrees to] (enter-into/adopt/execute/sign/make/
      issue | agree to) (<this instrument> | following terms)
    | agree as follows <dated>
    | [{<name>}] agreement/contract/form/subaward [no./number/no] (<identifier> | [<name>] <number> [<number>])
  what the agreement is for: >-
    (supplements/amends | forms/is [made] part of | is incorporated [by reference] into/in | is attached to) ([above/
      <party>] [{<name> <term>}] <the main agreement> | <term>)
    | <this instrument> (consists of | comprises) {<section>}
    | (<this very agreement> is intended | purpose of <this very agreement> is) to (comply with | satisfy | ensure
      compliance with) <the law>
    | terms of <this agreement> are incorporated into <the main agreement>
    | (<this very agreement> | it) (is/constitutes | will be) [parties] (business associate | <bound>) agreement/
      contract [required by <the law>]
  words of agreement: >-
    [by signing] (parties/sides | <party> and <party> | <other> | we) [therefore] agree/covenant [as follows | to
      following [terms]]
    | in witness whereof | now therefore | parties [amend and] restate [prior] <this agreement> in entirety
    | witnesseth
  consideration: >-
    in consideration of [{and: mutual foregoing promises covenants premises agreements}] [contained/set-forth]
      [herein/below/above]
    | for [other] good and valuable consideration [receipt and sufficiency of which is/are acknowledged]
    | intending to be legally bound
  a courtesy: >-
    thank you for [again] selecting/choosing/retaining/engaging | sincerely | very truly yours | dear
    | [if (foregoing/this | <this instrument>) [correctly/accurately] reflects/matches/states [our/your/<party>]
      understanding/agreement] please/kindly sign/countersign [below] [and return/send [back] [enclosed/signed]
      [<count>/one] copy [back] [to me/us/<party>]]
    | re <bound> [letter] agreement
    | ([this letter] once countersigned [this letter] | once <bound> countersign this letter) (is | will be) [our/
      that/<bound>] [binding] [<bound>] agreement/contract [on subject | between <party>/us]
  a signature block: >-
    by/title/name/date/signature/signed <blank> | (<party> | {<name>}) [by] <blank>
    | (<party> | <name> | inc./llc) by {<name>}
    | ({and: accepted agreed approved acknowledged signed issued} [for/by] | for) (<a proper name> | practice)
      (<blank> | by/title/name/date | {<name>} <date>)
    | {and: accepted agreed approved} [for/by] <a proper name>
    | authorized signatory/officer/representative/official [of/for] [<party>] <blank> | <party> by authorized officer
    | signed/executed by [parties] authorized representatives/officers/officials [of <both sides>]
    | signature [page] follows | approved as to form | office of [general/<party>] counsel
    | parties have (signed/executed <this instrument> [including <section>] | caused <this instrument> to be signed/
      executed) [by authorized representatives/officers]
  a line to sign: >-
    [by/for/title/name/date/signature/print-name] (<blank> | <a proper name>) | <date>
  a party's full name: >-
    (<party> | {<name>}) inc./llc/corp./ltd./p.c./llp/pllc/p.a.
    | {<name> of} (hospital/center/college/university/institute/department/division)
  an address: >-
    <number>/<count> {<name>} street/st/avenue/ave/road/rd/drive/boulevard/parkway/lane/square/way
    | <name> <name> <number> | (office/department/division of | attn/attention) {<name>} | suite/box <number>
  a list follows: >-
    in <this very agreement> | as used <here> | following definitions apply | parties <affirms> as follows
    | following information/details/particulars (is/are provided/furnished | apply)
    | identifying particulars/information/details are
    | <other> provides following information [<a pointer to the law>] [and will give written notice of change]
    | [key] legal terms of <this instrument> are as follows
  # Boilerplate: meanings and precedence
  terms of art: >-
    [{other remaining following undefined capitalized lowercase technical hipaa regulatory}] {terms words phrases
      expressions} [of art] [used [<here>]] [(such_as | like | including) {<a term of art>}]
    | {<a term of art>} | as used <here>
  a term of art: <name> | <term> | <party>
  unless defined here: >-
    [but] not [otherwise] defined [<here> | here]
    | unless [otherwise] defined/specified/provided/indicated [<here> | here] | unless context otherwise requires
    | whether or not capitalized | except as <this agreement> otherwise provides
  other terms have their legal meaning: >-
    [<will>] have/bear/carry/take [same] meaning/definition/sense [here | <here>] [given/ascribed/assigned/
      attributed/provided/stated/specified/found/set-forth/set-out [to] [it/them/terms] | as [defined | terms [have]]
      | they have] in/by/under/at/from <a named source>
    | [<will>] have/bear/carry/take (<a named source> | regulatory) meaning/definition
    | (mean what | have/carry meaning [that]) (they mean in/under <a named source> | <a named source> (says [they
      mean] | gives/assigns them))
    | (<is or will be> | are to be) [used/read/construed/interpreted/understood] (as [they are] [defined/used] |
      defined | in same sense as) in/by/under <a named source>
    | mean same [here] as in <a named source> | terms follow <a named source>
    | (<a named source> definitions | definitions in/of <a named source>) (apply | are adopted/incorporated) [here |
      to <this instrument>]
    | {terms words expressions} ((defined/used | given meaning) in/by <a named source> | that <a named source>
      defines) (mean same | carry/have/bear [that/same] meaning/definition/sense | are used here in same sense) [here
      | <here>]
  a named source: >-
    [{applicable federal}] {<a source of definitions> <the rules by name> regulations rules (in
      <a source of definitions>)} [through <citation>] [promulgated/issued thereunder] [<as amended>]
  references are to the law as amended: >-
    [{statutory regulatory}] {reference citation} [in <this instrument> | herein] [to [section/provision in/of]
      (<some law> | section/provision)] [<will>] ((means/is/are | refers) [to] [that] section/regulation/provision/
      statute/law/them/it (<as amended> | [as | that is] in effect/force or <as amended>) | include [later] amendments)
    | <the law> are cited <as amended>
  ambiguity favors compliance: >-
    [(ambiguity/doubts [about meaning] | unclear wording) [in [terms of] <an agreement>]] <is or will be> {resolved
      interpreted construed read} ([as broadly as necessary | in manner/way | so as] (to/that | in favor of meaning/
      construction/interpretation/reading that) (permit/allow/enable [<both sides> | {<party> parties}] to comply
      [with and be consistent] | [permit/effect/ensure] comply/compliance | implement and comply | is consistent) with
      <the law> | (consistently | in accordance/harmony) with <the rules by name> | in favor of (<the law> compliance
      | compliance with <the law>))
  headings do not count: >-
    [{section paragraph article descriptive}] {headings captions titles} [in <this instrument> | herein | of
      {articles sections} [of <this instrument>]] are [used/inserted/included/provided] [only/solely] for [ease of]
      {convenience reference} [of reference | purposes] [only] [and do/does/shall/will not [be used to] {affect limit
      define alter enlarge control construe interpret} [{meaning interpretation construction} [of]] [<this instrument>
      | provision]]
  these terms prevail: >-
    [terms/provisions [and conditions] of] (<this very agreement> | this form) [<will>] {control govern prevail win
      (takes priority/precedence)}
    | (<this very agreement> | and) [<will>] (overrides/supersedes | controls/prevails over | takes precedence/
      priority over | ranks ahead of) <other terms>
    | <this very agreement> [<will>] (overrides/supersedes | controls/prevails over) {conflicting inconsistent
      contrary} [service] terms/provisions
    | <this very agreement> is controlling
    | more {restrictive protective stringent} [term/provision] [<will>] control/govern/prevail/apply
    | (follow | go by) <this very agreement> | order of precedence is <this very agreement> <other terms>
  a section prevails: >-
    <section> [<will>] (controls/governs/prevails | takes priority/precedence | is controlling) [over (<other terms>
      | [{conflicting inconsistent other}] [term/provision of/in] {<section> exhibits (<bound> bid/proposal) (contract
      documents)})]
  other terms: >-
    [anything [different | to contrary | inconsistent] in | [{conflicting inconsistent contrary other earlier}] term/
      provision of/in] [{conflicting inconsistent contrary earlier other}] [<bound>] [rest of] {<the main agreement>
      quotes invoices proposal bid (other exhibits) (engagement letter) (online terms)} [terms/provisions]
  the law prevails: >-
    {<citation> <statute> <the rules by name> (federal law/regulations/requirements)} [<will>] (control/govern/
      prevail | prevails over {plans specifications <the main agreement>})
  a document: >-
    [[mandatory] terms/provisions of] ([<party>] [[contemporaneously executed] confidentiality] <an agreement>
      [between parties] | [<party>] (order form | work order | online terms | engagement letter | documentation))
  in a conflict: >-
    (in [event/case of] | if there is | to extent of) {conflict inconsistency} [of terms] [between/among
      {<a document>} | with {<a document>}]
    | (if/where | to extent [that]) {<a document> they two} (conflict/disagree/differ | is/are inconsistent | say
      different things) [with/from {<a document>}]
    | [on/in matter/question] <concerning> [{use disclosure privacy security handling protection} of]
      (<the regulated thing> | subject matter)
    | where <the regulated thing> is concerned
  in a conflict with the law: >-
    (in [event/case of] | if there is) {conflict inconsistency} between {<a document> ([mandatory] provisions of
      <some law>) <some law>}
    | if <a document> conflicts with <some law>
  the main agreement's general terms apply: >-
    [<party>] (<the main agreement> | <term>) {<a general term>} terms/provisions/clauses [otherwise] apply
    | (<the main agreement> provisions on {<a general term>} | {<a general term>} provisions of
      (<the main agreement> | <term>)) apply
    | except as amended/modified by <this agreement> <an agreement> [shall/will] remain in full force and effect
  a general term: >-
    notice/assignment/venue/payment/severability/liability | governing law | dispute resolution
    | limitation of damages/liability
  # Boilerplate: disputes and notices
  governing law: >-
    [<is or will be>] [otherwise] [<will> otherwise be] {governed construed interpreted enforced} (by/under | in
      accordance with) [and construed/interpreted (under | in accordance with)] {and: <a body of law>}
    | {and: <a body of law>} [<will>] [otherwise] applies/governs/controls
    | <a place for suits> [<will>] has/have [exclusive] jurisdiction [over disputes [between parties | <here>]]
    | venue/jurisdiction [for/of <a suit>] (lies | <will> lie/be | is) [exclusively] in <a place for suits>
    | with venue [exclusively] in <a place for suits>
    | <a suit> <is or will be> (brought/filed/heard/litigated/resolved [exclusively/only] in <a place for suits> |
      resolved/settled by binding arbitration)
    | (party | <both sides>) [irrevocably] (submits/consents to [{exclusive personal}] [jurisdiction [and venue] of]
      <a place for suits> | waives [right to] (trial by jury | jury trial))
    | [in <a suit>] prevailing party [in <a suit>] <may> recover [from other party] [reasonable] attorneys fees [and
      [other] costs] [incurred [in proceeding]]
    | <other> may seek {injunctive equitable} relief [without posting bond] [in addition to other remedy [available
      at law or in equity]]
  a suit: >-
    [legal] {action suit dispute claim proceeding arbitration (other proceeding)} [(arising [out of | under] |
      relating to | under | to enforce) <this instrument>]
  a body of law: >-
    [applicable] [internal] laws of [state/commonwealth of] {<name>} | {and: <name> federal state applicable} law
    | law of state (where | in which) <party> is located | law that governs <the main agreement>
  a place for suits: >-
    [{<name> state federal superior district circuit}] courts [located/sitting] [of/in/for {<name> <party> county
      state of}]
    | {<name> county}
  federal law: >-
    [controlling/applicable] federal law/requirements | <the rules by name>
    | (erisa | employee retirement income security act [of <number>]) [or other federal law]
  beneath federal law: >-
    without regard/reference/giving-effect to ({conflicts choice} of laws principles/rules/provisions | principles/
      rules of conflicts of law)
    | (to extent | where/if) not preempted/governed/superseded [by <federal law>]
    | except/save [to extent [that] | where | as] (preempted/superseded [by <federal law>] | <federal law> (takes
      priority | applies/controls/governs/preempts [it]))
    | (subject to | alongside | along with) <federal law> | matters not controlled/governed by <federal law>
    | unless <federal law> (controls | overrides it)
    | (where | to extent [that]) <federal law> (does not [apply/control/govern] | is silent)
    | but <federal law> (prevail/control | come first) [in conflict] | including more stringent [privacy] requirements
  notices: >-
    [{written formal legal}] notices [requests] [demands] [and other communications] [required [or permitted] [to be
      given]] [<here>]
  are sent: >-
    (<is or will be> | should/may be) [(in writing | written) and] {given sent delivered addressed directed
      hand-delivered}
    | [<will>] go
  how notices are given: >-
    <notices> (<are sent> | <is or will be> (in writing | written) [and {given sent delivered}] | (<is or will be>
      [deemed] effective/given | take effect | count) (on/upon/when receipt/delivery/received/delivered | <period>
      after mailing))
    | <notices> to <other> <are sent> [or <are sent>] [or sent] [<by some means>] to [<other>] {<name> <other>
      <number> <count> of for at}
    | <notices> to <bound> <are sent> [<by some means>] to [<bound>] {<name> <bound> <number> <count> of for at}
    | [<party> <will>] send/deliver/give/address <notices>
    | [either] party may change address by giving other [party] [<duration>] [written] notice
    | <is or will be> deemed given when delivered
  by some means: >-
    [or] [sent/delivered] by/via {hand email e-mail mail ({certified registered first-class u.s.} mail)
      ([nationally] [recognized] [overnight] courier [service]) (by <a means>)} [return receipt requested] [postage
      prepaid]
    | [or] (personally | in person) | as (<the main agreement> | <term>) provides
    | as provided/prescribed/stated in <the main agreement>
  a means: hand/email/mail | {certified registered first-class} mail | [nationally] [recognized] [overnight] courier
  to an address: >-
    to/at [our | other party | recipient/addressee/parties | account owner] [{principal main business email}]
      {address office signers signatories undersigned (privacy officer/official/contact) (executive director)
      (officials signing)} [[named/stated/shown/listed/given/set-forth/appearing] (above/below | in/on ([{<name>}]
      <the main agreement> | <term> | preamble | signature page/block | file))]
    | or to other address as party may designate [by [like/written] notice] | with copy to <a proper name> | <contact>
  # Boilerplate: the instrument
  no third party gains rights: >-
    [there] are no [intended] third-party beneficiaries [of/to <this instrument>]
    | (has/creates no | are not | is not) [intended] third-party beneficiaries/rights
    | (nothing [{express implied}] (<here> | in it) [{express implied}] | does/is not) [is] [intended/construed to |
      <will>] {confer create give grant} [nor <will> anything herein confer] ([<rights>] on/upon/in/to/for
      <a stranger> [<rights>] | <a stranger> <rights>)
    | [they] creates/confers/gives no (<rights> in/on/upon/to/for <a stranger> | third party rights)
    | gives <a stranger> no rights
    | (is [made] (solely for | for sole) benefit of | benefits only) (<both sides> | signatories)
    | benefits no third party
    | (nobody/no-one else | no third party) (has/gets/acquires rights [<here>] | can/may enforce <this instrument>)
    | only parties may enforce <this instrument> | individuals/members/patients are not third-party beneficiaries
    | no [agency relationship or] third party rights are created
  rights: >-
    {rights remedies benefits obligations liabilities} [whatsoever]
  a stranger: >-
    person/anyone/entity [or entity] (other than | but) <both sides> [and/including [permitted] {successors assigns}]
    | third party/person | anyone else | strangers [to it]
  amendments are agreed in writing: >-
    (may/can/shall/will [only] be | is) <changed> [only] (by/in/through/with <a signed writing> | in writing)
    | (may/can/shall/will not be <changed> | neither (party | of <party>) may/can <changed> [<this instrument>])
      (except by/in/through | without | unless by/in) <a signed writing>
    | <a change> (<is or will be> | has/have to be) [made] (in writing | written [down] | <a signed writing> |
      signed) [and <signed by both>]
    | <a change> (need/require <a signed writing> | (takes effect | is effective/valid/binding) only (when/if/once)
      (written and signed | <both sides> have signed it | [in writing and] <signed by both>))
    | no <a change> <is or will be> effective/valid/binding (unless [it is] [made] (in [signed] writing | written)
      [and] [<signed by both>] | absent/without <a signed writing>)
    | <both sides> may <changed> <this instrument> only by <a signed writing> | amendable only in [signed] writing
    | <a change> are void unless <signed by both> | no <a change> <will> bind party that has not signed it
  changed: >-
    {amended modified changed altered varied waived assigned transferred}
  a change: >-
    {amendment modification change waiver alteration variation assignment adjustment} [to/of (<a provision> | [terms
      of] <this instrument>)]
  signed by both: >-
    signed/executed/initialed/approved [by [<an officer> of] (<both sides> | party [to be] charged) | by <other>
      [{<name> <an officer>}] | by]
    | (<both sides> | we) sign
  a signed writing: >-
    [{written signed mutual}] {writing instrument document agreement amendment modification consent ok signatures
      (change order)} [in writing] [[that] <signed by both> | of/from <both sides>]
    | (<both sides> | <other> | our) [{prior written signed}] signatures/consent/approval
  the parties keep pace with the law: >-
    (<both sides> | we | who) (<will> | agree to) [promptly/so] [take action as is [reasonably] necessary to |
      negotiate in good faith to] (amend/modify/update/revise <this instrument> | negotiate/execute/adopt/make [in
      good faith] [written] amendment/change [to <this instrument>])
    | (may/shall/will) be {modified amended updated made} [by <a signed writing>] [from time to time] <to keep pace>
    | (<both sides> | we | and | who) [<will> | agree to] (adopt/make | agree to) [changes/amendments] <to keep pace>
  to keep pace: >-
    from time to time | in/by <a signed writing>
    | [(as | that is/are | as is/are | as may be) [reasonably] necessary/needed/required | needed/necessary] (to |
      for (<other> | [either] party | <both sides>) to | for) (comply/compliance/keep-pace/conform with/to | match/
      reflect | remain compliant with | keep <this instrument> compliant with) [changes in/to] <some law>
    | [as/that/when] ([changes in] <some law> | legal changes) [may] [from time to time] [so] (requires/demands |
      makes necessary)
    | if <some law> changes | to match
  entire agreement: >-
    [(<this instrument> | this) [[[together] with/and] {<its attachments>} [as amended by <this instrument>]]] (is/
      are/constitutes/contains/represents/states/embodies | sets forth/out | make up | is intended by parties as)
      [parties/<party>] [{final integrated exclusive}] (entire/complete/whole) [and {final integrated exclusive}]
      {agreement understanding bargain (expression of [terms of] agreement)}
    | supersedes/replaces {prior previous earlier contemporaneous} [{oral written}] {agreements understandings
      negotiations representations discussions proposals communications}
  its attachments: >-
    exhibits/attachments/schedules/drawings/plans/specifications | bid package | <section> | <the main agreement>
    | incorporated documents/materials | documents/materials it incorporates
  on its subject: >-
    of/between <both sides> | [whether] {oral written}
    | (<concerning> | on/for) (subject [matter] [hereof] | project | <the regulated thing>)
  severability: >-
    (remainder/rest/balance | remaining/other provisions/terms) [of <this instrument>] [<will>] [still] (remain/
      continue/stay/stands/applies [in [full] {force effect} | valid and enforceable] [and <will> (in no way | not) be
      {affected impaired} [thereby]] | not be affected/impaired [thereby] | be/is/are unaffected)
    | {provisions terms} [of <this instrument>] are severable
    | {invalidity unenforceability} of [one] <a provision> does/shall/will not impair/affect [{validity
      enforceability} of] (others | other provisions | remainder/rest)
  if a provision fails: >-
    (if | in event [that] | should) [one] <a provision> (is/be) [held/found/determined/declared] [by court [of
      competent jurisdiction]] [to be] {invalid illegal unenforceable void (contrary to law)} [by court [of competent
      jurisdiction]]
    | if court (strikes [out] | finds/holds) [one] <a provision> [{invalid unenforceable}]
    | (it | that provision) <will> be severed
  no waiver: >-
    no <a failure to enforce> [<will>] <is a waiver>
    | (<a failure to enforce> | waiver (of | with respect to) [one] <a right>) (shall/will/does/is) not
      (<is a waiver> | waive it)
    | no waiver <is or will be> effective/binding unless in writing [and <signed by both>]
    | waivers are effective only if (written | in writing)
    | (nothing [<here> | here] waives | <other> does not waive | <other> waives no) [<other>] [governmental/
      sovereign] immunity
    | choosing one remedy does not forfeit/waive another
  a right: >-
    {right remedy power provision breach default event} [of/under <this instrument> | hereunder]
  a failure to enforce: >-
    {failure delay} [(by/of | on part of) ([either] party | <other>)] in/to {exercise enforce (insist on/upon)}
      <a right> [on one occasion]
  is a waiver: >-
    [be] [operate/construed/deemed/constitute/act] [as] [to be] [continuing] (waiver | continuing) [of (it | [that]
      [later/subsequent/other] <a right>)] [or as bar to remedy for subsequent events | or limitation of that party
      right to subsequently enforce and compel strict compliance with <a right>]
  counterparts: >-
    (may be executed/signed | <both sides> may execute/sign <this instrument>) [electronically [and]] [in [one or
      more | <count> | two or more | multiple/several | number of] counterparts] [and/or electronically] [of which
      <is or will be> [deemed] original] [[and] [of] which together [<will>] constitute/form one [and same] instrument/
      document/agreement]
    | {electronic facsimile digital scanned pdf} signatures/acceptance (<is or will be> {valid binding effective} |
      has same effect as signature/originals)
    | (person/individual signing [below] | signatory | party) {represents warrants} that (he or she | it | they)
      (has/have authority | is/are authorized) to {(sign/execute/enter-into <this instrument>) (bind party [named])}
  no assignment: >-
    (<bound> <must not> | neither [party] may/shall/will | may/shall not) {assign transfer delegate}
      {<this instrument> (rights [or duties/obligations] [<here>])} [whether by operation of law or otherwise]
      [<without consent>]
    | (may/shall/will) not be {assigned transferred} [by <bound>] [<without consent>]
    | assignment requires <other> [{prior written}] consent/approval
    | ((is | <will> be) binding on/upon [and [<will>] inures to benefit of] | binds [and (benefits | inures to
      benefit of)]) [<both sides> and] {permitted successors assigns}
    | [attempted] assignment in violation of this section is void
    | no assignment relieves <bound> of obligations [<here>]
  without consent: >-
    without [<other> | other party] [{prior written}] consent/approval/permission [of (<other> | other [party])]
      [which <will> not be unreasonably withheld]
  independent contractors: >-
    (<bound> | <both sides> | party) (is/are | acts [at times] as) [and <will> remain] independent [contractors/
      entities/businesses/parties/organizations] [of other/<other>] [[and] not [as] [<other>] {agent employee partner
      (joint venturer)} [of <other>]]
    | (nothing [<here>] [<will>] | does not) [be construed/deemed to] creates/establishes {partnership franchise
      (joint venture) agency employment} [relationship] [between <both sides>]
    | no {partnership (joint venture) agency} [relationship] is created
    | neither party is [other] {agent partner employee} [of other]
    | <bound> is not [<other>] {agent employee partner} [of <other>] [under federal common law [of agency]]
    | <bound> {staff employees workers} are not <other> employees
  duties survive: >-
    [<duties>] [<will>] survive [<the end> | <this instrument> | closeout | indefinitely]
    | <duties> [<will>] (last/continue (after (<the end> | closeout | <this instrument> ends) | afterward/
      thereafter) | outlast (<this instrument> | engagement))
    | <duties> [<will>] last/continue <while the thing is held>
  duties: >-
    {<section> (this section/paragraph/article)}
    | [<bound> | <both sides>] [{<a lasting subject>}] ([rights and] obligations | promises/undertakings/provisions/
      protections/commitments) [of <bound>/parties] [<here> | under {<name> of} provision of [this] <section> | under/
      in this section/paragraph/article | <concerning> {<a lasting subject> <the regulated thing>} | that/which by
      nature should]
  a lasting subject: audit/retention/repayment/recordkeeping/records/closeout/indemnification/confidentiality/access
  while the thing is held: >-
    ([for] as/so long as | while) (<bound>/it [or [of] [<bound>] subcontractors/<term>] [still] [{or: creates
      receives}] holds/retains/maintains/keeps/possesses/has [or transmits] <all that is regulated> |
      <all that is regulated> (is held/retained | remains [with {or: <bound> <term> subcontractor}])) [regardless of
      whether [compliant] <party> agreement is in place]
    | until <bound> no longer holds <all that is regulated>
    | until [of] <all that is regulated> [<from any source>] is/has-been [either] {or: returned destroyed} [to <other>]
  from any source: provided by <other> [to <bound>] or created or received by <bound> on behalf of <other>
  when the agreement runs: >-
    [term of] <this instrument> {and: <it starts> <it runs>} | and <it starts> | effective date is <when it is signed>
  it starts: >-
    [<will>] ((take effect | be/is/becomes effective) <from its start> | begins/commences/starts/applies (on/from/
      when/once | as of) <when it is signed>)
  it runs: >-
    [<will>] (runs/lasts/continues/applies | remains/stays/continues (in [full force and] effect/force | effective))
      {<for its term>}
    | [<will>] (be/is coterminous | runs concurrently | expire) with (<the main agreement> | <term>) [and
      <for its term>]
    | [<will>] [automatically] ends/terminates/expires {or: <at its end>} [whichever is sooner/earlier/later]
    | renews <interval> [unless either party/side gives <duration> written notice]
  when it is signed: >-
    <date> | <blank> | <a date given>
    | [date/day] (<a proper name> | <both sides>) [have] (sign/accepts/countersign) [it | order form]
    | [last] signature/signing/countersignature/execution/acceptance | signed/countersigned
  from its start: >-
    [on | as of | from | when/once] <when it is signed>
  for its term: >-
    for [initial term of] <duration> | <duration> | through/until <date> | [thereafter] <while the thing is held>
    | (throughout/during | for life/term/duration of) ([<party>] <the main agreement> | <term> | subscription) [and
      renewals/extensions]
    | ([for] as/so long as | while) ([<party>] (<the main agreement> | <term> | subscription) (remains/is in force/
      effect | does/lasts) | <bound> (provides services [to <other>] | work for <other>)) [or hold
      <all that is regulated>]
    | from <when it is signed> <while the thing is held>
    | until <it is over> [and <all that is regulated> is/has-been {returned destroyed}]
    | until/unless [{earlier sooner}] terminated [earlier] [for cause] [<here> | in accordance with (<section> |
      terms) | as provided <here>]
  at its end: >-
    (on | as of) <date>/<blank> | (when/once | on date) <it is over>
    | upon/on/with/by {completion termination expiration} of [<bound> duties under] {<the main agreement> services}
    | when [of] <all that is regulated> [<from any source>] is/has-been {returned destroyed} [to <other>]
  it is over: >-
    ([{<name>}] <the main agreement> | <term> | [<party>] services/work/subscription) {ends expires terminates
      ceases does (is/are terminated)}
    | <party> stop providing services | <other> terminates [for cause] [as authorized in <section> [of this section]]
  the effective date: <date> | date
  a kind of day: >-
    [calendar/business] day | weekday | monday
  days that do not count: >-
    through friday | (other than | excluding/except) {saturday sunday weekend ([federal/legal] holiday)}
  an affiliate: >-
    entity/company that [directly or indirectly] controls [[or] is controlled by] [or is under common control with]
      [party/<party>]
  obey the law: >-
    comply with {and: <the law> <other law>} [(applicable | that apply) to (it | <bound> | <this instrument> |
      services/work)]
  in the work: in performing/performance [of] [obligations/services/work] [under] [<this instrument>] | as <bound>
  leaves the law in force: >-
    <this agreement> does/do not abrogate/limit responsibilities/obligations of parties under <some law>
  remedies are cumulative: >-
    [rights and] remedies [provided] [<here>] are cumulative [and [are] in addition to [and not in substitution for]
      other {rights remedies} [available] at law [or] in equity [or otherwise]]
  # Boilerplate: money
  indemnity: >-
    (<bound> | party | and) <must> ({indemnify defend (hold harmless)} [<other> | it | other party] [and hold
      <other>/it harmless] | hold <other> harmless | reimburse <other>) [[and] {officers directors employees agents
      affiliates trustees volunteers (board of {<name>})}]
    | [party] [<is or will be>] (responsible/answerable | bears responsibility | answers) for own [negligent]
      {negligence acts omissions conduct} [and of {employees officers directors agents}]
  against losses: >-
    [from and] against/from/for [and] {<losses>} [and from/against {<losses>}] [including {<losses>}] [imposed on
      <other> | incurred [by <other>]] [<caused by it>]
  losses: >-
    [{reasonable actual third-party civil criminal monetary regulatory legal attorneys notification response
      investigation mitigation credit-monitoring mailing}] claims/losses/damages/liabilities/costs/expenses/fines/
      penalties/judgments/settlements/fees/demands/suits/actions
  caused by it: >-
    [to extent] [that] (caused by | arising/resulting from | arising out of | attributable/due to | for |
      [reasonably] associated with) <its fault>
  its fault: >-
    [{<bound> subcontractors workforce agents own}] {breach violation negligence (negligent/wrongful {acts
      omissions}) (willful misconduct) acts omissions (failure to comply)} [of <bound>] [in performance of
      <this instrument>] [hereof | of/with {<this instrument> <some law> <the regulated thing>} | in violation of
      <some law>] [[that is/are] [caused/committed] by {<bound> subcontractor agent ([member of] workforce)}]
  so far as the law allows: to [fullest] extent (permitted/allowed by [state/<name>] law | law allows)
  damages are limited: >-
    [party/<party>] [{total aggregate monetary}] liability [in/for damages] [<here>] (<is or will be> limited/capped
      to/at (<dollars> | fees paid/payable [in/during] [<duration>] [before/preceding claim [arose]]) | <will>
      <dollars> | [counts toward and] is subject to [monetary] cap/limit/limitation-of-liability in <the main agreement>)
    | (neither party (is | <will> be) | in no event <will> [either] party be) liable [to other] for {lost-profits
      indirect consequential incidental special punitive exemplary} [damages]
    | <bound> gives no indemnity [<here>]
    | no liability cap in (<the main agreement> | <term>) <will> apply [to this section]
    | [<term>] liability cap does not apply [to this section]
  insurance: (<bound> | party | and) <must> {carry maintain obtain procure keep} [in force] [<at no cost>] <a policy>
  a policy: >-
    [<dollars> in/of] [{statutory commercial general cyber professional liability privacy network security
      automobile reasonable required specified workers compensation builder risk (errors and omissions)}] insurance/
      coverage [coverage]
  of some amount: >-
    (of | with limits of | in amount of) <dollars> [per occurrence/claim] [and <dollars> [in] aggregate]
    | naming <other> as additional insured | before starting work
    | [<will>] provide/furnish [<other>] certificate/evidence [of/evidencing insurance/coverage] [<on request>]
    | for <duration> thereafter
  prices are paid: >-
    <other> <must> pay [<bound>] ([{firm fixed total contract stipulated lump}] price/fees/sum/amount [of <dollars>]
      | <dollars> | [undisputed] invoices)
    | [<party>] [subscription] {fees commissions compensation charges prices payment (billing dates)} [for services]
      <is or will be> [as] ([stated/fixed/set/set-forth/described/governed/listed/covered] in/on/by [<party> | that]
      ([{<name>}] <the main agreement> | <term>) | billed <interval>)
    | <the main agreement> sets/states [<party>] fees | price is <dollars>
    | late/overdue amounts accrue/bear interest at <percent> per month | party bears own costs
  terms of payment: >-
    [billed] <interval> | at hourly rates
    | [is/are due/payable] <period> after/of/from [receipt of] [{proper correct}] invoice
  # Further duties, which can take nothing from one that the law demands
  a further duty: >-
    {carry maintain} <a policy> [<of some amount>]
    | cooperate [reasonably] (with <other> [in {<an inquiry>}] | in/with {<an inquiry>})
    | (attend | participate in | host) [<interval>] ([program/project/progress] meetings | <an inquiry>)
    | (investigate | preserve) {event incident ([relevant] evidence) ([relevant] logs)}
    | conduct [appropriate/reasonable] due diligence on subcontractors
    | (inform/notify employees [in writing] | give employees written notice) of [federal] whistleblower {rights
      protections}
    | designate/appoint {privacy security project} officer/official/manager/contact
    | (take/carry-out/implement/submit/document) [{timely prompt reasonable}] corrective action [plan]
    | keep [{client <other>}] information confidential | send/submit [<other>] (bill/invoice) <interval>
    | provide/give <other> [with] (certificate of insurance | [{written current}] summary/report [detailing results]
      of [results of] [risk] assessment/audit/test)
    | (keep/maintain) antivirus [and antimalware] [installed] [and active]
    | [unless prohibited by law] (notify/tell) <other> of request
    | (observe | comply with) more protective/stringent [<name>] [state] [privacy/confidentiality] laws/requirements
  an inquiry: >-
    [<other>] {investigation audit review mitigation inquiry monitoring ([on] site) visit}
  a further act: >-
    (assign/subcontract | amend terms of) [<this instrument>] without <other> [prior] [written] approval/consent
    | retaliate against whistleblower
  look into: >-
    {audit inspect monitor review visit verify copy} [<bound>] {<things> (compliance with <this instrument>)}
  at a fit time: >-
    <on request> | on/with/after [providing] reasonable [{prior advance written}] notice [to <bound>]
    | on/with <short-duration> [{prior written advance}] notice | during [normal] business hours | at reasonable times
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
    | accuracy/admin/appropriation/badge/barcode/bookkeeping/chair/clock/consultation/contingency/coordinator/
      counterpart/credentialing/custodian/delegate/dispute/drill/employer/entry/envelope/exclusion/executive/exercise/
      facilitator/fence/fleet/footage/framework/function/governance/grant/guard/guideline/handbook/hold/holiday/
      hotline/identity/insurer/integrity/label/landscaping/lease/lecture/liaison/lighting/lock/mailing/matching/
      mechanism/memorandum/metric/module/month/navigator/oig/onboarding/oversight/paper/peer/phase/physician/plant/
      platform/postage/prevention/printing/privilege/profile/promise/protocol/publicity/questionnaire/rating/readiness/
      recommendation/referral/refresher/response/retraining/review/roster/sanction/screening/sector/seminar/sensor/
      session/signage/soc/staffing/student/subscription/supervisor/surety/target/technology/template/terminal/
      transaction/transcript/treatment/trust/turnover/uptime/utility/van/vehicle/vendor/venue/waiver/well/workflow
    | activity/addition/background/caller/classroom/core/crew/data-center/demobilization/drive/equity/evidence/
      faculty/finding/front/guarantee/host/photograph/recording/restore/site-visit/stay/summary/ticket/traffic/
      trainings/type/ii/visit
    | transport/room/custody/chain/warehouse/transcriptionist/voice/paving/drainage
    | abstractor/cabinet/carton/clinician/cause/driver/environment/gateway/interpreter/note/oath/operator/pricing/
      root/skill/tape/vault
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
    | electronic/entire/environmental/equal/equitable/established/faulty/fiscal/further/habitable/incidental/key/
      known/large
    | licensed/long/material/monthly/open/outstanding/pending/practicable/prepaid/private/public/qualified/recent/
      resulting/rural
    | satisfactory/sealed/senior/short/similar/small/specific/statutory/substantial/successful/sufficient/suitable/
      supporting
    | timely/unpaid/unspent/unused/unallowable/upcoming/valid/whole/properly/reasonably/directly/already/separately/
      personally
    | active/adverse/alternative/basic/binding/comprehensive/conforming/dedicated/external/formal/free/individual/
      industry/informal/interim/modern/monthly/mobile/multi-factor/official/online/operational/outside/periodic/
      portable/preliminary/quarterly/secondary/single/strong/temporary/thorough/unique/up-to-date/weekly/yearly/
      annually/ordinarily/substantially/fully/accurately/securely/regularly/periodically
    | likely/complete/certified/chief/original/particular/reachable/early/online/further
    | locked/controlled/restricted/freelance
    | critical/criminal/credentialed/privileged/named/experienced/confidentiality
  words of the trade: trade
  # What more than one pack speaks of
  the Government's own voice: >-
    contracting officer [representative] shall/will/may | government shall/will/may/intends/reserves/anticipates
    | government furnished | this solicitation/rfq/pws | performance work statement
  a stated total: >-
    total [{firm fixed contract subcontract order purchase}] price/value/amount/sum/compensation [payable/paid] [of/
      for/under <this agreement>] [is | shall/will be | shall not] <dollars>
    | [{firm fixed}] contract/subcontract price/sum/value [is | shall be] <dollars>
  more money later: option year/period | renewal term | per year/month | change order
  pay: pay/reimburse/compensate [<party>] | make payment [to <party>]
  keep: >-
    {keep retain maintain preserve}
  charge: >-
    {charge bill invoice claim recover deduct}
  to the federal money: >-
    to [federal] award/subaward/grant/government/contract/subcontract | as [allowable] cost
    | as direct or indirect cost
  alcoholic beverages: >-
    [cost of] (alcoholic beverages | {alcohol wine beer liquor})
  entertainment costs: >-
    [cost of] entertainment [costs/expenses]
  fines and penalties: >-
    [cost of] {fines penalties}
  a percentage of cost: >-
    [actual] costs [incurred] plus [fee/markup (of | equal to)] (<percent> | percentage) [fee/markup] of/on [actual]
      costs
    | (<percent> | percentage) of [final] [actual] (cost of construction | construction cost)
  covered telecommunications: >-
    covered telecommunications [or video surveillance] {equipment services systems}
    | {huawei zte hikvision dahua hytera} {equipment cameras routers products devices}
