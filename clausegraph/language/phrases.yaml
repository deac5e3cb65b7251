# The wording that every pack shares. docs/packs.md explains the notation.
# Everything here says what may be *read*. Words that are not here are unread, and go to a person.

may_add: [and, a pointer to the law, promptly, in writing, at all times, at no cost, the parties agree that, if applicable,
          under this agreement, linking words]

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
  - {must: a further duty, off_subject: yes}
  - {must_not: a further act, off_subject: yes}
  - {must: a further duty, off_subject: yes, words: [words for occasions]}
  - {says: a right of the other party, off_subject: yes, words: [words for occasions]}
  - {says: a party's full name}
  - {says: a list follows}
  - {says: the main agreement's general terms apply}
  - {says: who the parties are, words: [words that introduce the parties]}
  - {says: what the agreement is for, words: [words that introduce the parties, words for documents]}
  - {says: a signature block, words: [words that introduce the parties]}
  - {says: words of agreement, words: [words that introduce the parties]}
  - {says: other terms have their legal meaning, words: [words for meanings]}
  - {says: references are to the law as amended, words: [words for meanings]}
  - {says: ambiguity favors compliance, words: [words for meanings]}
  - {says: headings do not count, words: [words for headings]}
  - {says: these terms prevail, words: [words for conflicts]}
  - {says: governing law, words: [words for law and courts]}
  - {says: how notices are given, words: [words for notices]}
  - {says: no third party gains rights, words: [words for third parties]}
  - {says: amendments are agreed in writing, words: [words for amendments]}
  - {says: the parties keep pace with the law, words: [words for amendments]}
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
  - {says: obeys the law, words: [words for laws]}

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
  may: >-
    may/can | (is/are | shall/will be) permitted/authorized/allowed/entitled/free to
    | (has/have/reserves/retains | shall/will have) right to | may but (need not | is not obliged/required to)
    | (is/are | shall/will [nonetheless/nevertheless] be) [nevertheless/nonetheless] (at liberty | entitled/free) to
    | is/are granted [{perpetual irrevocable worldwide}] license/right to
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
    (if/once/after/upon | provided [that] | as/so long as | subject to | on condition) [{<word> <party> has/have}]
      pays/payment/prepaid/prepays/purchases/buys/subscribes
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
    is/are/was/were/be/been/being/has/have/had/who/whom/whose/this/they/there/under/into/about/him/her/behalf/however/
      therefore/accordingly/likewise/similarly
    | <party> | relating/related/pertaining to | regarding/concerning | in connection with | with respect/regard to
    | in respect of | as to | in order to | and or | <this very agreement>
    | terms/requirements/provisions/violation/purposes of <this very agreement> | <a pointer within> | him or her
    | parties | of this section
  a pointer within: >-
    [as] (described/specified/provided/defined/stated/required/contemplated/set-forth/set-out/permitted) ([for]
      in/by/under (<numbered> | <this very agreement>) | above/below)
    | (under/in | pursuant to | in accordance with) <numbered>
  # These only turn an accusation into a question, or keep a required term open.
  a qualifier: >-
    <a negation> | if/until/where/when/whenever/provided/solely/subject/upon/extent/absent/save/long-as
    | consent/authorization/approval/request/direction/instruction/permit/law/instead/limited/alone
  a plain statement: <party> (<may> | <need not> | <must not>) [<word>] | <precedence> | non-binding | not binding
  is on the receiving end: >-
    shall/will/must be/have/receive/hear/get/enjoy | from/by <bound>
    | permit/allow/authorize/grant/let/license/release/excuse <bound>
  precedence: >-
    notwithstanding/despite/regardless-of/irrespective-of/whatever/whatsoever/anything [anything/provision/term/other/
      contrary/foregoing/else/in/to] [to/in/else/other] [contrary/provision/term] (<section> | <this agreement> |
      section/exhibit/provision/term/contrary/foregoing/herein/above)
    | (<section> | contrary) notwithstanding | order of precedence | takes/take priority/precedence | prevail/override
    | (=conflict/conflicts/inconsistency/inconsistencies) between/among | conflicts with <section>
    | supersedes <section> | non-binding | not [legally] binding/enforceable | no [legal/binding] force/effect
    | [for] information only | conflicts/inconsistent with <an agreement>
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
    [{applicable relevant federal state corresponding}] {<citation> <clause> <statute> <a law's name>} [{<citation>
      <statute> <a law's name> (of <the rest of a law>) (at <citation>) (et seq)}]
    | [applicable/relevant] requirements/provisions/standards/terms of {<citation> <clause> <statute> <a law's name>}
      [of <the rest of a law>]
    | <section> of <the rest of a law> | <a law's name> of <citation>
  the rest of a law: "{<citation> <statute> <a law's name> (part <number>)}"
  a law's name: >-
    [applicable/federal/state] [and/or federal/state/local] law/statute/regulation | implementing regulations
    | subpart a/b/c/d/e/f | subparts {c d e} | subpart | [federal] {civil-rights nondiscrimination export-control} laws
  as amended: >-
    (as | as it/they/same may be | as may be) [in effect or] {amended modified revised supplemented updated} [from time
      to time]
    | as amended supplemented or superseded | as they change over time
  promptly: >-
    promptly/immediately/timely/forthwith/quickly | without [unreasonable/undue] delay | in [reasonably] timely manner
    | as soon as [reasonably] practicable/possible/practical | right away | at once | on timely basis | at that time
  in writing: in writing | by written notice
  at all times: >-
    at times | always | during/throughout term [of <this agreement> | hereof] | [for] as/so long as it holds <word>
  at no cost: >-
    at no [additional/extra] cost/charge/expense [to <other>] | at (own/sole | <bound> [own/sole]) {cost expense}
    | free of charge | without charge
  the parties agree that: >-
    (<party> and <party> | parties) <affirms> [that | as follows] | <party> <affirms> (that | as follows)
    | it is {agreed understood} that
    | [now therefore] in consideration of [mutual] {promises covenants premises} [contained] [herein/below]
    | now therefore
  if applicable: if/as/where/when applicable | to extent applicable | as appropriate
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
    | baa/addendum | business associate agreement | <bound> agreement | this letter | this exhibit/annex
  the main agreement: >-
    [{underlying master main principal existing related applicable separate other written services service subscription
      consulting license vendor}] agreement/contract/arrangement
    | msa | terms of service/use | order form | statement/scope of work | sow | purchase order
    | [{subscription service}] terms | service order | <term> agreement/contract
    | {<everyday things>} agreement/contract | engagement
  an agreement: <this agreement> | <the main agreement>
  here: herein/hereunder/hereby | in/under/by <this agreement> | in <section> [of <this agreement>] | above/below
  a party: <party> | party | {<name>} inc./llc/corp./ltd./co./corporation/company
  a period: "[period of] <period> [period]"
  an amount: <dollars> | <percent>
  after an event: >-
    after/of/from/following [date of] {discovery request receipt notice termination written <party> breach determined}
  within any period: >-
    [<at the latest>] <short-deadline> [(after/of/from/following) [date/day] [of] [on which] (<a request> | <becoming
      aware> | termination | <the end>)]
    | <short-deadline> (after/of/from/following) <a request>
  at the latest: >-
    [but/and] (in no event/case | in event/case/events/cases | never | at latest | not to exceed) | but | at latest
    | in no event/case
  a request: >-
    [it/<bound>] [receipt-of/receiving/receives] [<other>] [{written reasonable prior}]
      request/notice/demand/direction/instruction/asking/notification [from/by/of <other>] [therefor/therefore]
    | <other> requests/asks/directs | receipt | being asked | receiving it
  on request: >-
    upon/on/at/following/after <a request> | if/when/as/whenever [so] requested/directed/asked/instructed [by <other>]
    | if/when/whenever <other> [so] requests/asks/directs/instructs
    | upon/on/with <period> [{prior written advance}] notice
    | in time and manner [reasonably] designated/specified/requested/agreed [by <other>] | ask
  becoming aware: >-
    [it/<bound>/first] [first] (becoming/becomes/became [so] aware | learning/learns/learned | discovery/discovering/
      discovered | finding/finds out | knowledge | awareness) [of/about] [it/them/thereof/same/that/event/incident/
      occurrence/one]
  the end: >-
    [effective date of] {termination expiration expiry cancellation conclusion completion end (other conclusion)} [of
      ([applicable] {<an agreement>} | services | term)] [for any_reason/any_cause | for whatever reason/cause |
      regardless of reason/cause] [howsoever/however arising]
  a borrowed meaning: >-
    [{as that is are it to them term terms given ascribed assigned attributed set forth out provided defined specified
      described found stated used in at under by for of same meaning <term> codified}] <the law>
    | carries meaning assigned at/in <the law>
  a label's end: "{is are was be shall will of for to on as from number no date amount equals totals}"
  a pointer: >-
    [<party> | {<name>} | parties | party] (<must> (comply with | abide by | adhere to | observe | follow | meet) | is/
      are subject to) [{applicable requirements provisions terms of}] <the law> [<as amended>]
    | see <the law>
  # Boilerplate: a key phrase, and the words that may stand around it. None names a regulated thing.
  plain words: >-
    of/to/in/on/at/by/for/from/with/as/that/this/which/who/is/are/be/been/being/has/have/it/they/them/or/either/other
    | between/among/under/into/upon/herein/hereunder/hereof/hereto/thereof/thereto/thereunder/therein/above/below
    | <party> | party/shall/will/must/agree/acknowledge/agreement/applicable/same/there/set-forth/described/provided-in
    | <an agreement> | in connection with | with respect to | pursuant to | in accordance with | relating/related to
  who the parties are: >-
    [by and] between/among (<party> | <name>) | is/are [made and] entered into | <party> is/are [hipaa] <party>
    | <party> acts as <party> | is issued by | is/are <party> <party> | last updated/revised <date> | dated <date>
    | makes/make/issues this [{<name>}] agreement/contract/subaward
    | is executed/made/dated/effective [as of | on] <date>
    | <party> is [hipaa] covered-entity/business-associate/pass-through-entity/subrecipient
    | intending to be legally bound | enter into <this agreement> | is/are [<party>] business associate
    | parties sign/enter [into] this agreement to satisfy/comply | <party> is/are <party> [{<name>}]
    | serves/acts as [<other>] business associate
  words that introduce the parties: <words that describe a party> | <blank>
  words that describe a party: >-
    <name> | <date> | <number> | <contact> | <identifier> | <citation> | <the law> | day
    | made/entered/effective/dated/date/executed/signed/issued/first/written/last/named/identified/listed/referred/known
    | corporation/company/nonprofit/non-profit/not-for-profit/limited-liability/partnership/professional/public/private
    | organized/existing/laws/state/having/principal/place/business/offices/located/address/behalf/itself/affiliates
    | inc./corp./co./ltd./llc/l.l.c./p.c./l.p./llp/collectively/individually/together/hereinafter/acts/acting/municipal
    | healthcare/health-care/practice/organization/entity/institution/higher/education/political/subdivision/even
    | now/therefore/good/valuable/consideration/mutual/promises/covenants/contained/receipt/sufficiency/follows/premises
    | intending/legally/bound/supplements/forms/part/attached/foregoing/conditions/terms/meaning/within/defined/
      signature
    | <term>
    | municipality/home-rule/authority/educational/nonstock/body/corporate/acting/pass-through/subrecipient/covered/
      make/issues/takes/effect/title
    | limited/restate/entirety/group/plan/letter/records/because/doing/so/very/truly/yours
    | through/herewith/document/satisfactory-assurances/required/provider/administrator/willing/wishes
    | <everyday words> | <count> | address/here/insert
  what the agreement is for: >-
    <this very agreement> (supplements/amends | forms/is [made] part of | is incorporated [by reference] into/in | is
      attached to)
    | are incorporated [by reference] into | consists of | <this very agreement> is intended to comply/satisfy/ensure
    | purpose of <this very agreement> is to comply/satisfy/ensure/set-forth
    | terms of <this agreement> are incorporated into
  words for documents: >-
    <name> | <date> | <section> | supplements/amends/part/made/incorporated/reference/attached/dated/exhibit/attachment
    | schedule/together/including/amended/terms/conditions/documents/entered/services/provides/performs/means/written
    | <term> | <number> | <identifier>
    | plans/drawings/specifications/solicitation/bids/proposal/invitation/application/budget/approved/form
    | that may be entered into | intent/form/business/relationship
  words of agreement: >-
    parties agree | <party> and <party> agree | in witness whereof | now therefore
    | parties [amend and] restate [prior] <this agreement> in entirety | parties therefore agree
  a signature block: >-
    by/title/name/date/signature/signed <blank> | signed/accepted/agreed/executed for/by (<party> | <name> | practice)
    | (<party> | {<name>}) by <blank> | authorized signatory/officer/representative [of <party>] <blank>
    | <party> by authorized officer | for (<party> | {<name>}) <blank> | {<name>} <blank>
    | <party> by/title/name/date/signature
    | signed/executed by [parties] authorized representatives/officers/officials [of (parties | <party> and <party>)]
    | signed by authorized representatives | signature [page] follows
  a party's full name: <party> [inc./llc] <blank> | (<party> | {<name>}) inc./llc/corp./ltd./p.c./llp
  a list follows: >-
    in <this very agreement> | as used <here> | following definitions apply | in addition
    | following information/details/particulars (is/are provided | apply)
    | identifying particulars/information/details are | parties <affirms> [as follows]
  the main agreement's general terms apply: >-
    <the main agreement> {notice assignment venue (governing law) payment} provisions/clauses [otherwise] apply
    | except as amended/modified by <this agreement> <an agreement> [shall/will] remain in full force and effect
  other terms have their legal meaning: >-
    (has/have/bear/carry/take | shall/will have/bear) [{same hipaa}] meaning/definition | mean what they mean
    | are defined in/by/under <the law> | are used as defined | are used in same sense | mean same [here]
    | mean what they mean | are read as defined | has sense given | undefined terms follow
    | are used [<here>] as [they are] used/defined in/by | [shall/will] be read as [there] defined | undefined term
  references are to the law as amended: >-
    reference [in <this agreement>] to [section/provision/regulation/statute/law] [in/of] [<the law>] [shall]
      means/includes/is/refers
    | statutory/regulatory references/citations | <the law> are cited <as amended>
  ambiguity favors compliance: >-
    (resolved/interpreted/construed/read) [{broadly as so necessary in favor of meaning manner way that to}]
      (permit/allow/enable [{<party> parties}] [to] comply/compliance | complies/comply/consistent with <the law>)
    | resolved in favor of compliance | interpreted as broadly as necessary to [implement and] comply with
  words for meanings: >-
    <the law> | <name> | <term>
    | capitalized/terms/words/phrases/used/defined/definitions/given/ascribed/assigned/meaning
    | [but] not [otherwise] defined | unless otherwise defined/specified/provided/indicated | following/set/out/rules
    | section/regulation/effect/amended/time/successor/ambiguity/provision/compliance/required/comply/permit/means
    | breach/unsecured/security-incident/designated-record-set/whether-or-not/lowercase/undefined
    | promulgated/thereunder/here/there/carry/whose/apply/bear | found/sense/same | or failing that
    | unless context otherwise requires
    | defines/same/protected-health-information/electronic-protected-health-information/disclosure/use
    | terms/data-aggregation/health-care-operations/individual/subcontractor/minimum-necessary/required-by-law
    | <the regulated thing> | without definition | and not <here>
    | there/as/they/give/disclosure/secretary/notice-of-privacy-practices | words/what
  headings do not count: >-
    {headings captions titles} [{in of are is used inserted included <this agreement> herein}] for convenience/reference
  words for headings: >-
    section/paragraph/convenience/reference/only/not/affect/limit/meaning/interpretation/construction/provision/do/used/
      purposes
  these terms prevail: >-
    [terms/provisions [and conditions] of] (<this very agreement> | exhibit <name>) [shall/will] {control govern prevail
      win supersede (takes priority/precedence)} [over [{conflicting inconsistent contrary other}] [term/provision
      of/in] {<the main agreement>}]
    | more {restrictive protective stringent} [term/provision] [shall/will] control/govern/prevail/apply
    | <the law> [shall/will] control/govern/prevail
    | (<this very agreement> | exhibit <name> | it) [is incorporated into <this agreement>] [binds parties] [and]
      (overrides/controls | takes precedence/priority) [over] [{conflicting inconsistent contrary}] [terms/provisions
      of] {<the main agreement> <term>}
    | order of precedence is <this very agreement>
    | <this very agreement> (controls/prevails over | supersedes [inconsistent/conflicting] terms of) (<the main
      agreement> | them)
    | (<this very agreement> | it) (overrides | takes priority over) anything in <the main agreement>
    | <this very agreement> controls over contrary/inconsistent {<everyday things> contract}
    | (<this very agreement> | <section>) [shall/will] controls/prevails/governs over <section>
  words for conflicts: >-
    if/where/event/case/extent/conflict/inconsistency/inconsistent/disagree/differ/terms/provisions/conditions/matter
    | concerning/regarding/about/subject-matter/<the regulated thing>/<the law>/mandatory | <term>
    | vendor/documentation/order/precedence | <amendments are agreed in writing> | <the parties keep pace with the law>
    | may/be/supplements | other | contemporaneously/executed/confidentiality/conflicts
  the regulated thing: regulated information
  governing law: >-
    governed [and construed/interpreted] by/in/under [accordance with] [{laws state federal applicable of <name>}] law
    | governed by and construed/interpreted | construed/interpreted [and enforced] under/in [accordance with] laws
    | {<name>} law [shall/will] applies/governs | laws of [state/commonwealth of] {<name>} [shall/will] govern/apply
    | [exclusive] jurisdiction/venue of/in/for/shall/will/lies | waives [right to] (trial by jury | jury trial)
    | submits to [{exclusive state federal}] courts/jurisdiction | binding arbitration
    | prevailing party [in {<everyday things>}] may recover | may seek {injunctive equitable} relief
    | [is] construed under {<name>} law | whose law governs | may seek injunction
    | laws of [state/commonwealth of] {<name>} | prevailing party shall/will be entitled to recover
  words for law and courts: >-
    <name> | state/commonwealth/law/federal/courts/county/located/sitting/venue/jurisdiction/exclusive/disputes/action
    | construed/interpreted/enforced/governed/arising/out/brought/lie/consent/submit/resolved/claim/internal/proceeding
    | without regard/reference/giving-effect to | conflicts/choice/principles/rules/provisions
    | [to] extent not preempted/governed/superseded
    | except [to extent | where | as] [federal law] preempted/superseded
    | except where federal law (takes priority | applies/controls/governs) | <no third party gains rights>
    | subject to [controlling] federal law | matters not controlled/governed | where it is silent
    | unless federal law controls | otherwise | mediation/attempt/suing/circuit | where/maintains/principal/office
    | where federal law does not | without posting bond | unauthorized disclosure may cause | alongside
    | unless federal law overrides it | injunction/inadequate/would | whose law governs | <ambiguity favors compliance>
    | over | arbitration/entitled/recover/attorneys/fees/costs/incurred | prevailing party
  how notices are given: >-
    notices [{required permitted given under <this agreement> hereunder to <party> other communications}]
      (shall/will/must/may be | is/are | go/goes) [in writing | given/sent/delivered/made/addressed/deemed/effective]
    | send/deliver/give/address notices | change address | [written/formal] notice is effective | written notices go
  words for notices: >-
    <name> | <contact> | <number>
    | notice/writing/written/delivered/delivery/sent/given/hand/personally/person/mail/email
    | e-mail/certified/registered/first-class/return-receipt/requested/postage/prepaid/courier/overnight/nationally/
      facsimile
    | recognized/address/addressed/stated/listed/shown/signature/page/attention/effective/effect/take/receipt/deemed/
      when
    | privacy-officer/privacy-official/contact/account/owner/designated/office/copy/file/service/received/via/
      confirmation
    | served/count/go/mailed/president/official/formal/written/recipient/addressee/principal/registered/main
  no third party gains rights: >-
    no [intended] third-party beneficiaries/rights/beneficiary
    | [creates/confers/gives] no rights in/on/to/for third parties
    | (person/persons/anyone/entity/one/party) other than (parties | <party> and/or <party>)
    | (on/upon/in/to/for) third party/parties | nobody/no-one else | [sole] benefit of parties
    | confers/creates no rights | or other third parties | benefits only parties | gives no rights to anyone else
    | creates no [{partnership (joint venture)}] third party rights
  words for third parties: >-
    nothing/not/no/does/express/implied/intended/confer/create/give/grant/nor/anything/rights/remedies/benefits/person
    | obligations/liabilities/whatsoever/successors/assigns/permitted/construed/enforce/sue/can/including/individual/
      solely
    | it/members/patients/other
  amendments are agreed in writing: >-
    (amended/modified/changed/altered/waived) (only | except) (by/in/through/with) [{written signed}]
      writing/instrument/document/agreement/amendment
    | (amendments/modifications/changes) [to/of <this agreement>] (must/shall/will be [made] in writing | need/require
      written)
    | (amendment/modification/change) [to/of <this agreement>] (is | shall/will be) effective/valid/binding unless
    | (amended/modified/changed) or assigned only by [signed] writing
    | not be {assigned modified amended changed transferred} without | only (document/writing) signed by
    | amendments [and waivers] (must be written | require [written] signatures/agreement/consent | need [written]
      signatures)
    | [shall] be effective unless in writing | modified only by written amendment
    | (amended/varied/modified) only in [signed] writing | changes need signatures
    | no {modification amendment waiver change} shall/will be effective/binding/valid unless in [signed] writing
    | {modification amendments waivers assignments changes} require [parties] [written] signatures/consent
    | not be {varied assigned modified amended} without [parties] [signed/written] consent
    | may be {modified amended assigned} only by signed/written consent
    | neither of <party> can {change transfer} it without other signature | changes require signed agreement
    | changed only in document [that] {sides parties} sign
  the parties keep pace with the law: >-
    (amend/modify/update/negotiate/amendment) [{<this agreement> in good faith from time to as is amendment change}]
      (necessary/needed/required) [for {<party> parties}] [to/for] (comply/compliance/conform/keep-pace)
    | amend <this agreement> to comply/conform/reflect
    | (amend/update/modify) (<this agreement> | it) [<in writing>] [from time to time] (to conform to changes | for
      compliance)
    | negotiate in good faith [amendment/change] | if <the law> changes
    | (amended/updated/revise/execute) [it/amendments] [<in writing>] as (<the law> [may] [from time to time] requires |
      changes in <the law> require | needed to comply)
    | (amend/modify/update) (<this agreement> | it) [<in writing>] (when [change in] <the law> [so] requires | as
      necessary to remain in compliance)
    | make changes that <the law> requires | amend <this agreement> [<in writing>] as needed/necessary/required
    | negotiate in good faith | take action as is [reasonably] necessary to amend <this agreement>
  words for amendments: >-
    <the law>
    | may/not/no/only/writing/written/signed/executed/mutual/mutually/agreed/authorized/representatives/ok/consent
    | amended/modified/provision/take/action/good-faith/negotiate/changes/requirements/time/comply/necessary/law/
      instrument
    | can/change/require/sign/signatures
    | no/modification/waiver/effective/unless/charged/work/update/conform/if/hipaa/amend/amendment/requires
    | changes in law | varied/revise/execute/needed/updated | sides | keep pace | because/changed
    | enter into negotiations
    | evolving/ensure/compliance/applicable/affecting/occurred/upon/receipt/notification/state/federal/electronic/data/
      security/privacy/acknowledge/reasonably/related/either
    | comply | take action as is [reasonably] necessary | <the regulated thing>
  entire agreement: >-
    entire/complete/whole agreement/understanding
    | supersedes/replaces [{prior previous earlier}] {prior previous earlier} | whole bargain | contains terms agreed
  words for the entire agreement: >-
    constitutes/contains/sets/forth/represents/together/subject-matter/supersedes/replaces/prior/contemporaneous/
      previous
    | oral/written/understandings/negotiations/representations/discussions/regarding/concerning/whether/exhibits
    | <amendments are agreed in writing> | <governing law> | <no assignment> | may/may-not/signed/consent
    | <severability> | <independent contractors> | can/change/only/neither/without/amendments/require
    | inconsistent/conflicting/term | <these terms prevail> | <the regulated thing> | sides/about
    | intended/final/complete/exclusive/expression/amended | as amended by
  severability: >-
    [remaining/other] (remainder/rest/provisions/terms) [of <this agreement>] [shall/will] (remain/continue/stay | not
      be affected/impaired | be unaffected)
    | is/are severable | rest still applies | rest still stands
    | invalidity of one provision does not impair/affect others
  words for severability: >-
    if/event/provision/part/term/held/found/determined/declared/invalid/illegal/unenforceable/void/court/competent
    | jurisdiction/full/force/effect/valid/enforceable/thereby/severed/severable | strikes/invalid/remainder/continues
    | still/applies/one/rest | out/stands
  no waiver: >-
    (operate/construed/deemed/constitute/is/be/act) [as] [to be] [continuing] waiver | no waiver | not waive
    | nothing [<here>] waives | waives [<party>] [governmental/sovereign] immunity
    | delay in enforcing/exercising right does not | is not waiver | choosing one remedy does not forfeit/waive another
  words for waivers: >-
    no/not/nor/failure/delay/exercise/enforce/right/remedy/power/provision/waiver/breach/subsequent/event/one/later/bar
    | effective/unless/writing/signed/continuing/does/insist/strict/performance/preclude/default/construed
    | immunity/governmental/sovereign | give/up | statutory/enforcing/here | compel/limitation/subsequently/compliance
  counterparts: >-
    executed/signed in [one or more | <count> | two or more | multiple/several] counterparts
    | executed/signed electronically | {electronic facsimile digital} signatures | authority to sign/execute/bind/enter
    | electronic acceptance has same effect as signature
  words for signing: >-
    may/deemed/original/together/constitute/one/instrument/document/electronic/electronically/signature/valid/binding/
      effective
    | signing/person/represents/behalf/taken/pdf/copies/when/warrants
  no assignment: >-
    not [be] {assign transfer delegate} | neither party may/shall {assign transfer} | inure to
    | (binding on/upon | binds [and benefits]) [{parties <party> permitted heirs}] successors
  words for assignment: >-
    may/rights/obligations/without/prior/written/consent/successors/assigns/permitted/benefit/heirs/binds/parties/
      permission
    | not [be] unreasonably withheld | binding on/upon
  independent contractors: >-
    independent contractors/entities/businesses/parties | (partnership/joint-venture) or/and agency/employment
    | no {partnership (joint venture)} is created | neither party is other agent | party is independent of other
    | <bound> is not agent of <other>
  words for the relationship: >-
    not/nothing/no/neither/nor/agent/agency/employee/partner/partnership/joint/venture/relationship/create/construed/
      deemed
    | does/acting/federal/common/law/employment/intended/remain | <no waiver> | officer/makes | <indemnity>
    | <words for losses>
  duties survive: >-
    survive | <section> continue/continues after
    | continue/continues after ([it | <this agreement>] ends | <the end> | closeout)
    | [<bound>] duties/obligations continue for as/so long as
    | duties/promises/obligations (last/continue) ([for] as/so long as | after)
  words for survival: >-
    <section> | <the end> | <the regulated thing>
    | rights/obligations/duties/provisions/terms/protections/subcontractor/nature | [for] as/so long as
    | holds/retains/maintains/keeps/possesses/continue/remain/effect/indefinitely/indemnification
    | closeout/after/it-ends | while/held/commitments/promises/retention/repayment
    | until <the regulated thing> is {returned destroyed} | part/paragraph | <numbered>
    | regardless of whether [compliant] business associate agreement is in place | creates/receives/transmits
  when the agreement runs: >-
    <this agreement> [shall/will] (takes effect | be/is/becomes effective | begins/commences/starts |
      runs/lasts/continues | remains in effect/force)
    | term of <this agreement> [shall/will] (be effective | begin/commence/start/is/run/continue) | it is effective
    | <this agreement> [shall/will] take effect | <this agreement> ends when | <this agreement> stays in effect
    | <this agreement> shall/will continue/remain | it starts/begins/continues
    | <this agreement> (applies from | shall/will be coterminous) | it takes effect | <this agreement> runs for
    | <this agreement> shall/will [automatically] terminate upon {completion termination expiration}
  words for the term: >-
    <date> | <duration> | <blank>
    | effective/date/first/written/last/signed/signature/signing/continue/remain/effect/force/full
    | [for] as/so long as | concurrently/coterminous/subscription/does/term/begin/start/through/execution/acceptance
    | (until/when) (<the main agreement> | services) {ends expires terminates (is terminated)}
    | (until/unless) [{earlier sooner}] terminated [earlier] (<here> | in accordance with <section> | as provided
      <here>)
    | [terminate/end] (until/when) [of] <the regulated thing> [{provided created received by to from on behalf of
      <party>}] is/has-been {returned destroyed} [to <other>]
    | when/accepts/sign/last/earlier/whichever/execution/first/receipt/duration/extensions/ends/continue/lasts/work/
      through/<the regulated thing>
    | <duties survive> | while (<party> | subcontractor) | holds | (unless/until) sooner terminated [for cause]
    | until <the regulated thing> has been {returned destroyed}
    | stays/throughout/countersignature/while/thereafter/retained/retains
    | until <the main agreement> {expires ends (is terminated)} | until [<party>] services end/cease
    | until <party> stop providing services | or it is terminated for cause | above | applies/renews | <interval>
    | unless either party/side gives <duration> written notice | (or | until) <other> terminates [for cause]
    | whichever is sooner/earlier/later | terminate/date/authorized | for cause
    | completion/duties/underlying/termination/automatically
  the effective date: <date> | date
  a kind of day: "[calendar/business] day | weekday | monday"
  words for days: >-
    calendar/monday/friday/saturday/sunday/through/federal/legal/holiday/other-than/excluding/except/weekend
  an affiliate: entity/company that [directly or indirectly] controls
  words for affiliates: controlled/common/control/directly/indirectly/ownership
  indemnity: >-
    <bound> <must> {indemnify defend (hold harmless) reimburse} | party <must> {indemnify defend}
    | <bound> <must> hold <other> harmless
    | party (is responsible | bears responsibility | answers) for [own] {negligent negligence acts omissions conduct}
    | [party] (bears responsibility | is responsible | responsible) for own {negligence acts omissions}
    | <bound> <must> indemnify and hold harmless
  words for losses: >-
    hold/harmless/against/officers/directors/employees/agents/affiliates/trustees/successors/third-party/claims/losses/
      damages
    | liabilities/costs/expenses/fines/penalties/judgments/settlements/reasonable/attorneys/fees/arising/resulting/out/
      caused
    | breach/violation/negligence/negligent/willful/misconduct/acts/omissions/subcontractors/incurred/actions/demands/
      suits
    | notification/notifying/credit/monitoring/investigation/mitigation/remediation/unauthorized/use/disclosure/failure
    | comply/<the law>/<the regulated thing>/security-incident/unsecured/individuals/affected/legal/associated/results
    | extent/degree/fault/liability/bodily/injury/property/damage/own/law/allows/<insurance>
    | civil/criminal/monetary/imposed/committed/member/workforce/settlement/reached/reasonably/one/notice/undertakes/
      provides/<the regulated thing>
  damages are limited: >-
    [total/aggregate] liability [in/for damages] [<here>] (is | shall/will be) limited/capped/subject
    | limitation/limit/cap of/on liability
    | liable [to other] for {lost profits indirect consequential incidental special punitive exemplary} damages
    | gives no indemnity | [monetary] cap in | liable for lost profits
  words for damages: >-
    <dollars> | <duration>
    | neither/not/no/fees/paid/payable/before/preceding/claim/arose/amount/exceed/damages/liability
    | total/aggregate/counts/toward/subject/applies/apply/event/money
    | except for {breaches (of <this agreement>) (gross negligence) (willful misconduct)}
  insurance: >-
    {carry maintain obtain procure keep} [in force] [{statutory commercial general cyber professional liability privacy
      automobile reasonable workers compensation builder risk coverage}] insurance/coverage
  words for insurance: >-
    <dollars>
    | coverage/limits/per/claim/occurrence/aggregate/certificate/provide/request/policy/amount/term/during/errors/
      omissions
    | naming/additional/insured/general/liability/automobile/workers/compensation/insurance | not less than | at least
    | evidencing/customary/appropriate | <on request> | throughout
  prices are paid: >-
    <other> <must> pay [<bound>] [{firm fixed total contract}] (<dollars> | price/fees/sum/amount)
    | <other> <must> pay [<bound>] [stipulated] sum | price is <dollars> | fees [and billing dates] are
    | compensation is as stated | late amounts bear interest | progress payments are due
    | {fees commissions compensation charges prices (service levels)} [of <party>] is/are [as]
      stated/fixed/payable/set/described/governed
    | <the main agreement> sets/states [<party>] fees
  words for prices: >-
    <dollars> | <percent> | <period>
    | per/month/monthly/invoice/progress/payments/less/retainage/until-final-acceptance/receipt
    | after/services/work/undisputed/price/fees
    | due/payable/installments/application/proper/correct/order/form/stated/set | cents/application/approved
    | <interval> | <a stated total> | <the main agreement> | provides
  a further duty: <a plain verb> {<everyday words> <everyday link>}
  a right of the other party: >-
    <other> may {withhold retain suspend disallow impose audit inspect monitor review order hire recover demand publish
      designate visit verify seek}
  words for occasions: >-
    <everyday link> | <a plain verb>
    | if/when/whenever/where/while/until/once/throughout/within/upon/over/up/least/more/less/later/earlier/whose
    | <must> | <deadline> | <duration> | <interval>
  a plain verb: >-
    =accept/acknowledge/adopt/advise/appoint/assist/attend/abate/begin/build/carry/certify/check/collect/commence
    | =complete/conduct/construct/consult/contribute/cooperate/coordinate/correct/deliver/designate/develop/discipline
    | =document/educate/encrypt/enforce/enter/establish/explain/file/finish/follow/forward/furnish/give/help/identify
    | =implement/inform/install/investigate/maintain/meet/mitigate/monitor/negotiate/notify/obtain/operate/pay/perform
    | =post/prepare/preserve/protect/provide/recruit/refund/reimburse/remediate/remedy/repair/repay/replace/report
    | =respond/review/revoke/safeguard/sanitize/screen/secure/send/start/submit/supplement/support/take/tell/test/train
    | =treat/update/warrant/work
    | =account/allocate/answer/apply/arrange/ask/assess/attempt/avoid/bear/bind/call/cause/commission/communicate/
      compute
    | =confirm/continue/credit/cure/defend/describe/ensure/evaluate/hire/honor/include/indemnify/inspect/issue/keep/
      label/let
    | =log/manage/mark/measure/offer/plant/produce/record/reconcile/refer/resolve/restore/return/run/schedule/seek/set/
      settle/show/sign
    | =spend/staff/state/supervise/supply/track/verify/wipe/write
  examples: including [but not limited to | without limitation] {<everyday words> <a link> <the regulated thing>}
  a reason: (so that | in order to | to enable/allow/permit/help) [<other>] [can/may/to] {<everyday words> <a link>}
  a further act: >-
    =discriminate/induce/pressure/persuade/retaliate/assign/subcontract/hire/employ/engage/solicit/condition/spend/
      expend [{<everyday words> <everyday link>}]
    | =amend terms of agreement without <other> [prior] [written] approval/consent
  everyday link: <a link> | before/after | <period> | <dollars> | <percent> | <count> | <date>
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
    | electronic/entire/environmental/equal/equitable/established/faulty/fiscal/further/habitable/incidental/key/known/
      large
    | licensed/long/material/monthly/open/outstanding/pending/practicable/prepaid/private/public/qualified/recent/
      resulting/rural
    | satisfactory/sealed/senior/short/similar/small/specific/statutory/substantial/successful/sufficient/suitable/
      supporting
    | timely/unpaid/unspent/unused/unallowable/upcoming/valid/whole/properly/reasonably/directly/already/separately/
      personally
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
  words of the trade: trade
  obeys the law: >-
    (<party> | party) <must> comply with [applicable] <the law>
    | <this agreement> does/do not abrogate/limit responsibilities/obligations of parties under [other] <the law>
  remedies are cumulative: "[rights and] remedies [<here>] are cumulative"
  words for laws: >-
    <the law> | <name> | <number>
    | regulations/rules/standards/requirements/provisions/promulgated/issued/implementing/codified
    | amended/time/federal/state/local/laws/collectively/found/located/mean/including/part/subpart/act/public/apply/
      performance
    | performing/obligations/guidance/privacy/security/breach/notification/enforcement/together/associated/statute/may
    | whose/definitions/capitalized/terms/health/updated | not defined [here] | superseded/supplemented/future/changes
    | <other terms have their legal meaning> | <words for meanings> | definitions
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
  to the federal money: to [federal] award/subaward/grant/government/contract/subcontract | as [allowable/direct] cost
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
    to/of/it/them/that/which/so/as/with/for/in/thereof/thereto/therein/herein/hereof/hereunder/itself/following/first
    | <other> | at minimum | at least | in [either] event | continue to | on/at/by/from | thereafter | internally
    | therefor | concerned | beforehand | same | through
  words of a duty: >-
    <the law>
    | =apply/applies/applicable/applying/required/requires/described/specified/prescribed/contemplated/called/stated/
      set/forth/out/given/made/needed/needs/contained/containing/contain/included/known/remaining/concerned/previous/
      prior/like/what/own/other/follows/touching/relevant/corresponding/appropriate/directly/thereby/always/now
    | requirements/provisions/obligations/standards/rules/regulations/manner/way/purposes/accordance/compliance/respect
    | <party> do/does [so] | [and] shall/will/must do so | one of | one or more
