# Concepts that every pack has. A pack that defines one of these names replaces it, for that pack alone.
concepts:
  # In required terms, these become the contract's own names for the side that is bound and for the side facing it.
  party: [contractor, vendor]
  other party: [customer, client]

  # Common duties
  provide: [provide, furnish, give, given, deliver, supply, send, sent, produce, submit, transmit, share, release,
            available, hand, turn ... over, grant, allow, permit, let, afford, open, export, show, get,
            disclose, tender]
  report: [report, write to, make known, disclose to <other party>, notify, notification, notice, tell, told, inform,
    alert, advise, let ... know, communicate, escalate,
           make ... aware, bring ... attention, give word, call, telephone, email, contact, apprise, hear from]
  comply: [comply, compliance, compliant, abide, adhere, observe, follow, conform, meet, satisfy, obey, bound, honor,
           subject to, in accordance with, consistent with]
  implement: [implement, maintain, use, employ, adopt, establish, apply, keep, put ... place, have, develop, take,
              institute, operate, deploy, utilize, run, provide, exercise]
  ensure: [ensure, exact, require, obtain, make sure, cause, bind, bound, impose, enter, flow, see to it, see that,
    assure,
           secure, get, have, procure, obligate, oblige, execute, include, pass, contract, sign, make, hold, insure]
  end: [terminate, terminable, call ... off, determine <contract>, end, cancel, rescind, walk away]
  assist: [assist, help, cooperate, support, enable, facilitate, respond, answer, fulfill, fulfil, handle, process,
    act on]
  certify: [certify, certification, represent, warrant, attest, affirm, declare, confirm, assure, state, promise]

  # Common things
  contract: [agreement, contract, addendum, baa, subcontract, order, letter, terms, rider, exhibit, schedule,
    attachment,
             arrangement, engagement, relationship, subaward, mou, memorandum, annex, appendix, document]
  except: [except, other than, unless, save, beyond, outside, apart from, but, besides]
  only: [only, solely, exclusively, limited to, no other, nothing else, confined, restricted to, strictly]
  safeguards: [safeguard, appropriate/reasonable measures to prevent/protect,
    security/protective/technical/physical measures/controls/protections/practices/procedures,
               security program/programme, precautions]
  default: [breach, violate, violation, default, for cause, fail ... perform/comply/meet/fulfill/deliver/cure,
            failure ... perform/comply/meet/fulfill/deliver/cure, noncompliance, non-compliance, nonperformance,
            non-performance, break, broken, broke, not ... comply/perform/complied, contravene]

  # How a contract states its own value
  total: [total (contract/agreement/order/subcontract/purchase) value/price/amount/compensation/consideration/cost,
          contract/subcontract/order value/price/amount/sum/total, not-to-exceed (contract) amount/value/price/total,
          maximum (contract) compensation/value/price,
          value/price/amount of contract/subcontract/agreement/order]
  comes to: [is, shall/will be, shall/will not exceed, (is) not to exceed, of, is fixed at]
  stated value: [<total> (payable/paid) (under/of/for) (contract/subcontract/agreement/order) (<comes to>) <dollars>]
  partial amount: [per, each, annual, annually, monthly, year, option, renewal, estimated, initial, base, plus, if,
    when,
                   where, prime, award, grant, liability, insurance, increase, more, less, excess, exceeds ... must,
                   over,
                   any, all, bond]

  # The engine reads these for every term.
  release: [not (be) bind/binding/bound, not (be) confined/restricted to, not (be) subject to, no (further) force/effect, null and void, is/are void,
            section/paragraph/clause/obligation/requirement/duty ... is/are (hereby)
            deleted/struck/stricken/removed/superseded/suspended/disapplied/withdrawn,
            not (be) applicable, not entitle to/<party>/<other party>,
            release/excuse/relieve <party> from/of, keep/maintain no record/log,
            not apply, decline, refuse, not undertake/promise/commit/guarantee/warrant/certify/represent,
            no (such) commitment/promise/undertaking/representation/certification/warranty/assurance,
            not (a) contractual/binding/enforceable commitment/promise/obligation/undertaking,
            not (be) responsible, no responsibility/obligation/duty, opt out, not enforceable, unenforceable,
            is/are (only/merely) aspirational/advisory, only/merely goal/target/guideline, guidance only,
            not offer/support]
  override: [notwithstanding, despite, regardless, in spite of, prevail, override, supersede, takes precedence,
    even if/where,
             whatever, no matter]
  trump: [notwithstanding/despite/regardless/spite (of) (anything/any) (other/else/in/to) <clause>,
    <clause> (<number>) notwithstanding, nothing in <clause> <number>, nevertheless, nonetheless,
    whatever (else) <contract> says]
  clause: [section, paragraph, article, clause, provision, foregoing, above, contrary, <contract>]
  evade: [withhold, deny, delay, defer, postpone, suspend, omit, disregard, ignore, skip, choose not, elect not,
    instead]
  usual modifier: [other, accountable, impermissible, non-permitted, improper, unpermitted, unlawful, prohibited, wrongful, actual,
    suspected, known, potential, successful, attempted, remaining, applicable, relevant,
    requested, internal, own, respective, unsecured, electronic, protected, health, same, and, or, of, to, with, for,
    that,
    present, future, current, approved, permitted, downstream, agents, security, reportable, individual, patient,
    resident,
    member, further, necessary, required, written, all, any, use, disclosure, unauthorized, data, privacy]
  usual restriction: [create, phi, electronic, hands, safeguards, appropriate, impose, containing, outside <contract>, accounting, receive,
    maintain, transmit, handle, access, have, hold, possess, possession, control, custody,
    aware, discover, learn, know, become, involve, use, disclose, provide, give, perform, engage, retain, remain, still,
    form,
    format, medium, record, writing, written, accordance, relate, concern, pertain, regard, touch, agree, sign, first,
    behalf,
    obtain, furnish, help, work, come, need, necessary, required, requested, described, including, contained, manner,
    time,
    connection, order, order to, pursuant, direct, <party>, <other party>, it, we, you, they, same, each case, same,
    days,
    request, respond, available, not, violation, unsecured]
  usual condition: [request, electronic, producible, prefer, seek, sought, call for, entrust, delegate, assign,
    send, give, subcontractor, accounting, ask, want, need, demand, direct, instruct, agree,
    accept, approve, notice, notify, aware, discover,
    learn, know, find, feasible, possible, applicable, necessary, required, law, regulation, termination, end,
    expiration,
    expiry, completion, over, finished, maintain, hold, have, possess, create, receive, transmit, disclose, use, share,
    engage,
    provide, record set, privilege, breach, incident, occur, carry out, perform, <contract>, section, paragraph, cfr,
    hipaa]
  strings attached: [except/unless ... in/by order/msa/master/sow/statement-of-work/services-agreement,
    <party> (prior/express/own) (written/express) consent/approval/permission,
    and/if/provided (that) <party> agrees/consents/concurs to termination/it,
    (it/we) (otherwise) sees/see/deems/thinks fit, in place/lieu of, but not others/otherwise, or as own policies,
    <party> (alone/reasonably) considers/deems/judges/regards/believes/chooses/elects/decides/wishes,
    only with ... consent/approval of <party>, whether (or) (not) (it/<party>) (is) chooses/willing/wishes/elects,
    accordance/according with/to own ... procedures/policies/practices, provided/if ... both/mutually agree,
    <party> finds (it) practical/practicable/convenient/useful/worthwhile/cost-effective,
                     once/after/if/until/provided/when/long ... invoices/fees/charges ... paid,
                     upon/on/after payment of,
                     without (being) obliged/obligated/obligation/bound/committed/committing to,
                     if/provided/long <other party> (has) pays/purchases/subscribes,
                     only after/if/when/upon ... court/arbitrator/arbitration,
                     commercially feasible/practicable/reasonable to]
  narrowing: [not limit/restrict <party>, illustrative, not exhaustive, apply/extend/arise/cover only/solely,
    only apply/extend/arise/cover, is/are/be limited/confined to,
              excludes any/all, not include/cover/extend/constitute/count,
              not (be) deemed/considered/treated/regarded/counted,
              sole/only/entire obligation/duty/responsibility, ceases to apply, is/are optional/voluntary/discretionary]
  loosening: [waive, benchmark, as guideline/guidance, advisory, unaffected by, excuse, release ... from, exempt, instead, rather than, in lieu, is/are/be voluntary, optional,
    discretion, up to <party>,
              extended to, closed to, <party> property, own property/terms/purposes, own ... procedures/policies/practices, not factor, as is,
              discontinue,
              <party> consent/approval, non-cancellable, irrevocable,
              does/do not report/track/apply/provide/keep/notify/tell/follow/return,
              no liability/commitment/obligation/duty/penalty,
              not (be) treated/deemed/considered, property of <party>, remain with <party>,
              sole/exclusive/only remedy/recourse]
  assent of the bound: [<party> ... consent/approve/approval/agree/concur, consent/approval/concurrence ... <party>,
    both/mutual/mutually ... agree/agreement/consent]
  weak verb: [consider, discuss, negotiate, estimate, quote, consult, explore, evaluate, work toward, keep in mind,
    take under advisement, give ... consideration, support goals/aims/objectives/spirit]
  hedge: [intend/expect/hope/plan/aspire/attempt/seek/try/endeavor/strive/aim/work to, consider, encourage, should,
          knowingly, intentionally, willfully, substantially, largely, recommend, urge, ask, request that, generally,
          ordinarily, normally, typically, usually, aim/goal/intention/objective/ambition/aspiration/hope is to]
  one medium: [in/on paper/hardcopy, in hard copy, in printed form/format]
  other media: [electronic, electronically, digital, including, whether, any/all/every/whatever/other form/medium/format]
  lawful exception: [law, than as, hipaa, as follows, legally, lawful, regulation, cfr, statute, court, privilege,
    applicable,
                     provided/described/set/stated/specified/permitted (forth/out/for) in/by/under/below/above/herein,
                     otherwise ... provided/agreed/directed/permitted/specified/limited/instructed/stated/designated,
                     directs/instructs/agrees/requests/specifies/designates ... otherwise, shorter, sooner, earlier]
  this duty: [foregoing, preceding, above, obligation/duty/requirement/section/paragraph/clause/commitment/promise]
  definition: [means, shall/will mean, is defined as, same meaning, refers to]
  incorporated: [incorporate, by reference, made part, form part, as if ... set/written/stated, deemed included]
  unrelated exhibit: [fee, price, pricing, rate, budget, payment, invoice, compensation, cost, insurance, service level,
                      statement/scope of work/services, services (as) described/listed/set/specified, deliverables,
                      description of services, specifications, drawings, locations, sites, personnel, contacts,
                      milestones, timeline, equipment, products, goods, work plan, proposal, quote]
  terms exhibit: [additional/supplemental/special/standard/general/required/other/further/mandatory
    terms/provisions/conditions/clauses/obligations,
                  terms and conditions, regulatory, compliance]
