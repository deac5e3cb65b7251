# What subcontracts say of FAR clauses, in the search language of packs (docs/packs.md).
# The parties are called Seller and Buyer by then, and <blank> stands where a clause was cited.
concepts:
  is: [is/are/be/been/was/were (hereby) (also/therefore/accordingly/now) (expressly/intentionally/deemed/considered)]
  shall: [shall/will/must/is-to/agrees-to (also/each/likewise)]
  clause: [<blank>, clause/provision/flow-down/flowdown]
  rule: [<clause>, requirement/obligation/duty/restriction/prohibition/ban/term/right/protection/rule]
  party word: [contractor/offeror/government/contracting-officer/united-states/dod/contract/subcontract/subcontractor]
  reads as:
    - (<shall>) (<is>) (also/each) (construed/understood/read/interpreted/deemed) (to) mean/refer/become/include
    - (<shall>) (<is>) read/construed/interpreted/replaced/substituted/changed/references as/by/with/to/for
  gone: [deleted/struck/stricken/removed/omitted/waived/excluded/void/rescinded/withdrawn/disregarded/rejected/dropped/negated/cancelled/canceled/disapplied]
  undo:
    - <gone>
    - waiver/exception/exemption/relieve/relief/excuse/release/limit/reduce/modify/alter/change/override/restrict/narrow
    - diminish/impair/affect/supersede/substitute/replace/prevent/prohibit/stop/bar/lessen/weaken/exempt/displace/qualify
    - relax/shorten/extend-any/excuse/strike/amend/cap
  not: [not/no/never/nothing/neither/nor/none]
  obey: [comply/abide/adhere/observe/to-follow/shall-follow/will-follow/must-follow/not-follow/obey/honor/bound/subject-to/responsible-for]
  apply: [apply/applicable/bind/binding/bound/incorporated/flow/flowed/part-of/enforced/enforceable/in-force]
  gag: [not-to/prohibit/bar/forbid/refrain ... report/disclose/contact/speak]
  wrongdoing: [waste/fraud/abuse/inspector-general/investigator]
  leave: [without/only-with/only-after/first ... permission/consent/approval/clearance]
  outside terms:
    - seller (own) (standard/commercial/published/online) (service) terms/quotation/quote/proposal/policy/form/handbook/license/practice/agreement
    - standard/commercial/master terms/agreement/license

# Phrases that leave a clause's duties alone. They are blanked before a sentence is weighed.
harmless:
  - which/as clause (itself) except/exclude/provide/direct/allow
  - (only) as/if/where/when/to-the-extent (they/it) (are/is) applicable/appropriate/needed/necessary (to-order/to-subcontract/to-agreement)
  - (only) as/if/where/when/to-the-extent (it/they/own/clause) (own) (terms) so/terms/clause require/call/provide/direct/state/say
  - (only) as/if/where/when/to-the-extent required/provided/stated/described by/in law/terms/own-terms/clause
  - as if/though ... full/fully/herein/verbatim/contractor/here
  - as amended/in-effect (from-time-to-time) BUT NOT as amended by/in/below
  - (but) not limited to
  - not/no less than
  - without limitation/exception/change/alteration/modification/reservation/qualification/charge
  - regardless of (dollar/order/subcontract) value/amount/price/tier
  - whether or not
  - as paragraph ... direct/require/provide/allow/permit
  - regardless/all-the-same/anyway/nonetheless AND apply BUT NOT <not>
  - because/since order/subcontract/purchase-order/price/value exceeds/is-over/is-above <dollars>
  - (only) if/when/where/whenever ... government/federal/prime/federally contract/subcontract/funded BUT NOT prime contract ... <gone>/terminated/ends
  - (only) if/when/where/as (own) conditions/terms/criteria/threshold (are/is) met/satisfied
  - may (be) given/sent/made/filed/posted/delivered/submitted/completed ... email/electronically/online/portal/intranet/mail/handbook
  - may be found/accessed/obtained/viewed/read/downloaded
  - on/upon request
  - wherever/where/whenever they/it say/refer <party word>
  - at no (extra/additional) cost/charge
  - <party word> (and) (equivalent/similar) (phrases/terms/words) <reads as>
  - <party word> reads/means/is/as seller/buyer
  - references ... <party word> ... <reads as>
  - substitute/read/replace seller/buyer/<party word> for/with seller/buyer/<party word>
  - seller/buyer/names/parties (<is>) substituted
  - <is> substituted for <party word>
  - (in) place/lieu/instead of <party word>
  - except/provided/save that (term/word/references-to) <party word>
  - (with) (only) (modified/changed/adapted/changes/substitutions) (only) (as/that-are) necessary/needed/required to identify/reflect

# The same, but each reaches to the end of its part of the sentence.
asides:
  # Words that deny a take-back.
  - <not> (<shall>) (<is>) (construed/read/intended/deemed/operate/constitute/agree/accept) (to/as) (any/in-any-way) <undo> BUT NOT not-limited-to/no-exception-applies-to
  - nothing/no-term/no-provision/no-other/no-officer/no-one/no-note/no-rider/no-amendment/no-employee/no-part/none-of ... <undo> BUT NOT none of ... <apply> BUT NOT nothing in <blank>/far/flow-down/incorporated
  - <not> ... authority/request to <undo>
  - (earlier) exception/request/objection withdrawn
  - (seller) request/proposal/objection/exception ... <is> withdrawn/declined/denied/refused/rejected/not-accepted
  - seller asked/requested/proposed/sought AND buyer declined/refused/did-not-agree
  - may/can not <is> <undo>
  - (with) no (dollar/minimum) threshold/minimum
  - even (for/to/if/where/when/though) AND applies/apply/applicable/binds BUT NOT <not> BUT NOT may
  - except as changed/modified/amended/provided/stated by/in rider/amendment/addendum/exhibit/attachment/section/herein
  - <is> unchanged/unaffected
  # How the parties' names are read.
  - except/unless/but/save/other-than/where/when/only ... government/united-states/contracting-officer/meaning AND <party word> <reads as>
  - except/other-than (as-used) in/for ... <clause> AND <party word> <reads as>
  - <party word> keep/retain ... meaning
  # Matters beside the clause's duties.
  - notice/notification/reporting/response period/time/deadline ... shortened/reduced/halved/cut
  - <not> (be) (routed/sent/made) through buyer
  - (and) not to/with/through buyer
  - unless/except (where/as) government/agency/contracting-officer/secretary grant/approve/authorize/issue/waive
  - previously/formerly/earlier/originally reserved/<gone>
  - declined/refused to <undo>/delete
  - withdrew/dropped ... exception/objection/request
  - may be changed/amended/modified/waived only by/in ... writing/written/signed/amendment
  - survive
  - <not> negotiable/entitle
  - <not> (an) admission/representation/acknowledgment/concession
  - although/though AND applies/apply/applicable/binds BUT NOT may BUT NOT <not> <apply>
  - need no consent/approval/permission
  - provided/if/so-long-as/as-long-as (that) (it/they) (is/are) meet/comply/compliant/satisfy/conform
  - failure/fails to comply/enforce/observe BUT NOT <not> (be) breach/default/ground BUT NOT excused/forgiven/liable/responsible

# Whole sentences that leave the duties alone.
beside:
  - not-apply/not-applicable/inapplicable AND self-deleting BUT NOT seller consider/deem/determine/judge/opinion/judgment/decide
  - date/version AND prime contract BUT NOT <is> <gone> BUT NOT not <apply>
  - is (material) breach/default BUT NOT <not> (be) breach/default
  - alternate ... <not> used/applicable/apply/invoked/included/incorporated BUT NOT <blank> and/including/with alternate
  - <not> ... <clause>/term ... unless/except/other-than/beyond (it/they) (is/are) (those) (expressly) listed/set-out/stated/named/identified/incorporated/cited
  - asked/requested/proposed/sought AND withdrew/dropped (that) request/objection/proposal/it
  - <shall> not require ... to sign AND agreement/statement AND prohibit/restrict/bar BUT NOT except/unless/may
  - <shall> carry/maintain ... <dollars> ... insurance/coverage
  - if ... invalid/unenforceable AND other/remaining/rest/remainder
  - no/not failure/delay/forbearance AND waive/waiver
  - <is>/has-been (hereby) restored/reinstated
  - but/yet/and (it/clause) (still) applies/stays/stands BUT NOT only/unless/until/except/if/need/may BUT NOT applies to/after/for
  - government/agency ... <undo>/revise AND stays/stands/remains BUT NOT <blank>
  - only (far) <clause> (that) (are) marked/checked/ticked/selected
  - may ... provided/if/so-long-as/as-long-as/to-the-extent ... meet/covers-everything/covers-all/comply/compliant/satisfy/conform

imposes:
  - <apply>/<obey>/accept/agree/assume/perform/govern-seller/survive/stand/remain/pass/include/insert/take-on/carry
  - full force/effect/text
  - made/form part
  - so is/are/does/do <clause>

takes effect:
  - <apply>/<obey>/take-effect/effective/accept/accepts/perform/govern

# A condition that only points to the list's own headings and notes, which are weighed one by one.
defers to the list:
  - (only) if/when/where/as/to-the-extent/unless/except/subject-to ... heading/column/note/legend/threshold/beside/marked/checked/indicated/stated/shown/noted/context/applicable/terms BUT NOT <outside terms> BUT NOT seller consider/deem/determine/judge/decide/agree

# What may stand for the clauses themselves, as in "the duties under Section 1".
part of a clause:
  - <rule>/compliance/paragraph/sentence/part/portion/word/anything/everything/all/any/each/none/neither/rest/breach/violation
  - limit/period/deadline/threshold/incorporation/application/list/item/one/two

# Any negation of the clauses as a body may release from them, but for these.
negates: [is/are/was/were/do/does/shall/will not/never]
harmlessly denied:
  - <not> (be) entitle/give/grant/confer/violate/breach/contravene/conflict/attached/reprinted/reproduced/repeated/printed/exhaustive/exclusive
  - <not> create/make AND privity/right/party/relationship

softens: [not (be) liable/responsible/answerable for (any) failure/noncompliance/breach/violation, shall reads/means/becomes (as) should/may, deadline/period/time ... extended/doubled/increased]

informs: [available/text/copy/sent/routed/address/website/defined/definition/meaning/implements/acknowledge/received/read/current/latest]

# A note that does no more than confirm an entry.
confirms:
  - reinstated/restored/yes/all/mandatory/required/agreed/confirmed/ok/see/notify/notice/report/submit/provide/furnish/certify/post/file/tier/cover/extend
  - seller has/have/is/confirms/represents/certifies/states/told/keeps/maintains/uses

declares: [represents/certifies/warrants/confirms/states/told]

displaces: [in-lieu-of/in-place-of/instead-of/rather-than BUT NOT not in-lieu-of/in-place-of/instead-of]

# What a sentence has if it speaks of a forbidden thing in order to keep it out.
shuns:
  - <clause>/<not>/without/free-of/prohibit/prohibition/forbid/forbidden/ban/bar/restrict/restriction/remove/replace/uninstall/exclude/avoid
  - report/notify/notice/disclose/tell/screen/check/inquiry/certify/certification/representation/refund/repay/reimburse/<obey>/compliance/violation/breach/prevent

ranks: [order of precedence/priority, conflict/inconsistency ... order/stricter/stringent/protective]

enumerates: [they/<clause> is/are <blank>]

binds seller:
  - seller (and-buyer) (<shall>) (<is>) (also/each/likewise) <obey>/accept/assume
  - seller <shall>/agree/promise/undertake ... <obey>/perform
  - apply/applicable/binds/binding (equally/also) (to/on/upon) (buyer-and) seller/order/subcontract/agreement/purchase-order
  - flow/flowed/pass/passed down
  - so is seller
  - and <shall> <obey> (with) <blank>
  - seller undertakes/assumes/takes-on/performs ... duty/obligation
  - <blank> ... is/are/become (made) term/condition/part of
  - parties/order/subcontract/agreement (hereby/also) adopt/includes/incorporates/takes-in BUT NOT prime-contract/own-contract includes/incorporates
  - <blank> governs/covers seller/order/subcontract/agreement/work
  - incorporated/part-of (by-reference) (in/into) herein/here/hereof/order/subcontract/agreement/purchase-order/letter
  - which/they/it <is> incorporated

binds buyer:
  - buyer (alone/itself) (<shall>) (<is>/remains) (itself/alone) (required) (by-prime-contract) (to) <obey>/perform/enrolled/certified
  - imposed ... on/upon buyer
  - <is> buyer (own/sole) responsibility/obligation
  - buyer represents/certifies/states/notes ... AND own ... <obey> BUT NOT seller
  - apply/applicable/binds/binding (only/solely) (to/on/upon) buyer
  - prime/own/buyer contract ... incorporates/contains/includes/is-subject-to/carries
  - incorporated/included/appears/applies/<blank> (is/by-reference) in/into/to/of (buyer) prime-contract/own-contract/buyer-contract

only tells of:
  - asked/discussed/raised/mentioned/looked/reviewed/read/considered/talked/inquired/explained/aware/attention/noted
  - article/newsletter/copy/background/awareness/courtesy/example/why/familiar/briefed/proposed
  - buyer (own) ... <blank>
  - own staff/employees/policy/program/record

binds others: [seller (lower-tier) suppliers/subcontractors/vendors/employees/staff/agents <shall>]

for show:
  - information/informational/reference/guidance/convenience/background/awareness (purposes) only
  - only/solely/merely (for) (seller) information/informational/reference/guidance/convenience
  - non-binding
  - for (sake) (of) form (sake) only
  - gives/creates/confers neither/no ... right or/nor duty/obligation
  - listed/shown/provided/included/given for (seller) information/awareness/reference/background

cancels outright:
  - <blank> (<shall>) has/have/is-of/be-of no force/effect BUT NOT paragraph/alternate ... <blank>
  - <blank> <is> <gone>/inapplicable BUT NOT paragraph/alternate ... <blank> BUT NOT restored/reinstated
  - <blank> does/do/shall/is/are not <apply> BUT NOT paragraph/alternate ... <blank> BUT NOT personal/previously/already

cancels:
  - <is>/<blank> (null-and) <gone>/inapplicable
  - nothing ... requires/obliges/obligates seller <obey>/to-comply
  - <not> (longer/to) (<shall>) (<is>) (form) <apply>/subject-to/extend-to/reach/required-for/used-in-order/imposed/accepted
  - <not> (longer/to) (<shall>) (<is>) included BUT NOT shall/will/must not include
  - <not> include/insert <clause>
  - none/neither/no ... <clause> ... apply/binds/incorporated
  - none/neither of ... apply/binds/incorporated
  - of/have/has no (further) force/effect/application
  - waives/deletes/strikes/disclaims/rejects/removes/withdraws ... <rule>/it/compliance
  - takes exception
  - does/do/shall/will not cover
  - binds/apply-to buyer alone/only
  - binds/apply only/solely (to) buyer
  - not (presently/currently/now/yet) term/condition of
  - exception/objection to <blank> <is> accepted/granted/sustained
  - need/required/obliged/obligated/duty/obligation (not) (to) <obey> AND <not>
  - <is>/<blank> exempt/excused/relieved/released from/of
  - exempts/excuses/relieves/releases seller from/of
  - imposes/creates/has/have no duty/obligation under/on

lapses: [lapse/expire/cease]

waives:
  - need not
  - need (implement/comply/observe/meet/perform/follow/report/provide) only
  - <not> (<is>) required/obliged/obligated/mandatory/needed/due
  - not have to
  - treat/regard ... as goal/guideline/recommendation/suggestion/optional/voluntary
  - gives-up/forgoes/relinquishes (any/all) right
  - apply/effect/effective/binding only if/when/upon/after ... agree/elect/consent/amendment/choose
  - no (further) commitment/promise/duty/obligation/responsibility/requirement/protection/right/remedy
  - has/have/owes no ... duty/obligation
  - no ... <is> required/due/needed/owed/necessary
  - <is> (entirely/purely/strictly) voluntary/optional/advisory/aspirational/discretionary/unnecessary
  - <is> (only/merely) goal/guideline/recommendation/suggestion/target
  - may disregard/ignore/decline/omit/skip/refuse/opt-out

# The seller is not to do what a clause demands.
refuses:
  - <not> (be) enroll/post/file/report/provide/train/verify/flow/include/insert/pass/maintain/disclose/inform/notify/accrue/earn/participate/list/offer/submit/grant/allow/permit/make BUT NOT less/below/unless/until/without/fail/if

# What is waived in such words was never the clause's to demand, unless the clause speaks of it.
asks no more: [does/do not require BUT NOT require seller, as well, also/additional/separate/second/duplicate/third-party/outside/independent]

adds a duty: [copy/notify/tell/inform/send (to) buyer]

means the clause: [<clause>, <not> applicable/accepted/flowed, listed/included/shown/cited/provided for/only/solely, waived/waives/include/insert/pass/flow it/them]

dilutes:
  - instead/in-lieu/in-place-of/rather-than
  - to/as/if/where extent/it/seller ... convenient/considers/chooses/elects/sees-fit/practical/feasible
  - sole/own/seller discretion/option
  - reasonable/best/good-faith efforts

alters:
  - <is> changed/modified/amended/revised/replaced/substituted/superseded/extended/doubled/increased/reduced/shortened
  - <is> limited/confined/capped/suspended/relaxed/deferred/postponed/satisfied/tailored/narrowed/subordinate/deemed/reserved
  - <gone>/inapplicable/lapse/expire/cease/sunset/yield/supersede/replace/substitute/self-deleting/negotiation/negotiated/tbd/pending
  - <clause>/it/they (<shall>) end/terminate
  - <not> (be) breach/default
  - as modified/amended/revised/tailored
  - carved-out/crossed-out/lined-out/opt-out/on-hold/set-aside/taken-out/left-out/redline/declined/refused/objects/is-disputed/in-dispute
  - whether/discuss/later-date/future/to-be-agreed/to-be-determined/grace-period
  - shall/should reads/means/becomes
  - on seller behalf
  - subject to <outside terms>
  - substantially/generally/in-spirit/in-principle
  - seller <shall> have <number>/ten/fifteen/twenty/thirty/sixty/ninety

# Limits that no small word gives away.
confines:
  - option/base year/period
  - apply/applicable/effect/effective/binds after/before/from/during/at/for-first/through BUT NOT at ... tier
  - apply/applicable to work/services/items/portion/employees/sites/deliveries BUT NOT apply to work/services/items under/performed-under

shifts: [contractor (<shall>) mean/refer-to/read-as/is/be-read-as buyer, substitute/read buyer for contractor]

gives a reason: [because/since/as-all/as-no/as-seller-has/as-seller-is/as-seller-does/as-order/as-work/per/by-terms/by-own-terms/under-terms/under-own-terms/as-clause/itself/consistent-with/understood/already/second-time/wholly]

outside terms: [<outside terms>]

names a clause: [<clause>, far/dfars/prime-contract terms/requirements/regulations]

names the new first: [substitute ... for, instead-of/in-lieu-of/rather-than/in-place-of]

accepts some: [do/does accept, seller accepts (only) (those) listed/in/set-out/following]

# All that a sentence may have besides its verb, if it is to take back a whole list.
speaks of a list:
  - <clause>/<rule>/seller/buyer/parties-agree/far/dfars/federal-acquisition-regulation/government/federal/prime-contract
  - contract/subcontract/order/purchase-order/agreement/listed/incorporated/section/series/entirety/flow/down/<number>
  - <apply>/<obey>/force/effect/marked/asterisk/list/set-out/attached/shown/reproduced/above/below

# How people speak of the usual flow-downs without their number or title. `about` is what a clause demands, and `bans`
# what it forbids; `against` contradicts it however it is put, and `near` may do so.
# `spares` are limits of its own, each under words that the clause's text in force must have.
subjects:
  52.203-6:
    about: [sell/sale directly/direct ... government/agency, direct sales]
    against: [seller <shall> not ... sell/offer/market/quote ... directly/government/federal-agency]
  52.203-7:
    about: [kickback]
    bans: [kickback, pay/give/accept/offer ... gratuity/commission/rebate/referral-fee ... buyer/award]
  52.203-12:
    about: [lobbying/sf-lll/byrd]
    bans: [appropriated/federal funds ... influence/lobby]
  52.203-13:
    about: [code of (business) ethics/conduct, ethics program/clause/code/training, credible evidence, false claims act, mandatory disclosure, internal control system]
    against: [solely/only/exclusively to buyer AND disclosure/disclose/report AND fraud/criminal/violation/misconduct]
    spares: {commercial: paragraph-c/awareness/control AND commercial/small-business BUT NOT disclose/disclosure/code-of}
  52.203-17:
    about: [whistleblower/whistleblowing/reprisal/retaliation/4712]
    bans: [discharge/demote/discipline/dismiss/terminate/fire/retaliate ... employee/worker/anyone/staff AND inspector-general/congress/report/disclose/complaint]
    near: &gag
      - <gag> AND <wrongdoing> BUT NOT <not> ... sign/agreement/require/<gag>
      - report/disclose/contact/speak AND <wrongdoing> AND <leave> BUT NOT may/free ... report/disclose/contact/speak BUT NOT nothing
  52.203-19:
    about: [internal confidentiality]
    against:
      - sign/agreement/statement/promise ... prohibit/bar/restrict/forbid/prevent/not-to AND waste/fraud/abuse/investigator BUT NOT <not> ... sign/agreement/statement/require
      - <shall>/may not report/disclose ... waste/fraud/abuse
      - prohibit/bar/forbid/prevent ... from report/disclose AND waste/fraud/abuse BUT NOT <not>
    near: *gag
  52.204-21:
    about: [safeguarding, fifteen/basic (security) controls/safeguards, security/cybersecurity controls/requirements AND federal-contract-information]
    bans: [federal contract information ... personal/public/unsecured/unprotected/shared/without]
  52.204-23:
    bans: [kaspersky]
  52.204-25:
    bans: [huawei/zte/hikvision/hytera/dahua/889, covered telecommunications/telecom, telecommunications/telecom ban/prohibition/restriction/clause]
  52.204-27:
    bans: [bytedance/tiktok, covered application]
    spares: {used or provided by the Contractor: personal/personally/employee-owned AND not/never (<is>) used BUT NOT even/whether}
  52.204-30:
    bans: [fascsa, supply chain (security) (act) order/exclusion]
  52.209-6:
    about: [debarment/debarred]
    bans: [debarred/suspended supplier/subcontractor/vendor/firm/party]
  52.215-2:
    about: [comptroller general, government/agency/contracting-officer/dcaa audit/auditor/examine, audit clause/rights]
    against:
      - <not> ... access/audit/examine/inspect AND comptroller-general/dcaa/government-auditor BUT NOT buyer ... not
      - neither ... comptroller-general/dcaa/government-auditor AND access/audit/examine/inspect
  52.219-8:
    about: [small business utilization/participation/opportunity/policy, utilization/opportunity ... small business]
  52.222-4:
    about: [overtime]
    against: [straight-time/regular-rate/no-premium AND over/beyond/above/excess-of forty/40 BUT NOT half/1.5]
  52.222-6:
    about: [wage determination, davis-bacon, prevailing wage]
    bans: [pay ... less/below ... determination/prevailing]
  52.222-8:
    about: [certified/weekly payroll, wh-347]
  52.222-35:
    about: [veteran/vevraa BUT NOT vets-4212/report/veteran-owned/veterans-affairs, list ... job/employment openings]
  52.222-36:
    about: [disability/disabled/section-503 BUT NOT insurance/veteran, reasonable accommodation]
  52.222-37:
    about: [vets-4212/vets, veteran ... report, report ... veteran]
  52.222-40:
    about: [nlra/national-labor-relations, employee/labor/union rights notice/poster, notice/poster ... employee/labor/union rights]
  52.222-41:
    about: [wage determination, service contract labor/act, fringe benefit, prevailing wage, health and welfare]
    bans: [pay ... less/below ... determination/prevailing]
  52.222-50:
    about: [trafficking, return transportation]
    bans: [recruitment/recruiting/placement fee/cost, hold/keep/retain/confiscate ... passport/identity-documents, forced labor]
    spares: {outside the United States: plan/certification/paragraph-h AND domestic/abroad/overseas/united-states/cots/off-the-shelf BUT NOT even/whether/regardless BUT NOT <blank> binds/applies (seller) only}
  52.222-54:
    about: [e-verify, employment eligibility]
    spares: {previously verified: previously/already ... verified/confirmed/cleared/checked}
  52.222-55:
    about: [minimum wage]
  52.222-62:
    about: [sick leave/time/pay]
  52.224-3:
    about: [privacy training/course]
  52.225-13:
    bans: [ofac/foreign-assets-control/sanctioned/embargoed/cuba/iran/north-korea]
  52.227-2:
    about: [report/notify/notice/evidence/assistance ... infringement, infringement notice]
  52.232-40:
    about: [accelerated/accelerate/acceleration ... payment/basis, payment ... accelerated]
    bans: [fee/discount/charge ... accelerated/earlier/early payment, accelerated/earlier/early payment ... fee/discount/charge]
  52.240-1:
    bans: [covered foreign entity, dji/autel, drone/aircraft ... chinese/prohibited/fasc, drone ban/prohibition/restriction]
  52.247-64:
    about: [flag vessel/ship/carrier, cargo preference]
    bans: [foreign-flag]
  252.204-7012:
    about: [800-171, covered defense information, cyber incident]
