# The function words of legal English, by the job that they do. Matched as written, longest first.
# "(a|b)" is a choice, and "(a|)" an optional word.

cues:
  # Modal verbs. The reader combines them: "shall" + "not" + "required" is a waiver.
  shall:
    - shall
    - must
    - will
    - should
    - (agree|agrees|covenant|covenants|undertake|undertakes|promise|promises|commit|commits) (not|never|) to
    - (is|are|am) (not|) to
    - (is|are|shall be|will be) responsible for
    - (has|have) to
  may:
    - may
    - can
    - cannot
    - (reserve|reserves|retain|retains) the (sole|exclusive|unrestricted|) right
    - (authorizes|permits|allows|entitles|licenses)
    - (hereby|expressly) (authorize|permit|consents to)
  need: [need, requires, obligates, obliges]
  free:
    - (waive|waives|disclaim|disclaims|relinquish|relinquishes|forgo|forgoes|forego|foregoes|surrenders|renounces)
    - (give|gives) up
    - (needs|need) no
    - (makes|gives) no (promise|commitment|undertaking)
    - (does|do|shall|will) not (have to|apply|extend to)
    - (excuses|relieves|exempts)
    - (dispense|dispenses) with
    - (creates|imposes|undertakes|accepts|carries|triggers) no (duty|obligation|responsibility|requirement)
  bars: [prohibits, prevents, restricts, precludes, forbids, bars, refrain from, refrains from]
  # These are modal only after an auxiliary verb: "is required", "has no right".
  bound: [required, obligated, obliged, owed, due, necessary, needed, mandatory, responsible for, payable, bound to,
          obligation, duty, responsibility, requirement, expected to]
  allowed: [permitted, allowed, authorized, entitled, free to, welcome to, at liberty to, right, allowable, acceptable, eligible,
            sufficient, permissible, reimbursable, chargeable, recoverable, billable, option to, discretion to, authority to]
  barred: [prohibited, forbidden, barred, precluded, unallowable, ineligible, disallowed, impermissible, unlawful]
  excused: [exempt, exempted, excused, relieved, waived, optional, voluntary, unnecessary, discretionary, released from,
            encouraged, dispensed with, inapplicable]
  aux: [is, are, am, be, been, being, was, were, has, have, had, does, do, remains, remain, becomes, bears, assumes, owes]
  not:
    - (not|no|never|neither|nor|none|nothing|nobody|no one|no longer)
    - in no (event|case|way|circumstance|circumstances|instance)
    - under no (circumstance|circumstances|condition)
    - at no (time|point)

  # Words that open a qualifier.
  condition:
    - (if|when|whenever|where|wherever|once|upon|while)
    - in (the|) (event|case) (that|of|in which|)
    - in cases where
    - to the extent (that|)
    - (as|so) long as
    - insofar as
  restriction:
    - only (if|when|where|after|upon|once|to the extent|in the event|so long as|as long as)
    - (provided|providing) that
    - on (the|) condition that
    - (conditioned|contingent|conditional) (on|upon)
    - until
    - unless and until
  exception: [unless, except, excepting, excluding, other than, save, apart from, aside from, exclusive of,
              with the exception of]
  override:
    - even (if|where|when|though|after|while|without|for|in|as to|those|during)
    - (regardless|irrespective) (of|)
    - (notwithstanding|despite|although|though|whatever|no matter|whether or not|in spite of|without regard to)
  absence: [without, instead of, in lieu of, rather than, in place of, absent, free of]
  limiter: [only, solely, exclusively, alone, limited to, merely, sole, just]
  discretion:
    - (at|in) (its|their|his|her|our) (sole|own|absolute|sole and absolute|reasonable|) (discretion|option|election|convenience|judgment)
    - (sole|absolute|unfettered) (discretion|option|judgment)
    - (as|if|when|where|that|whatever|whenever) (it|they) (so|) (sees fit|see fit|chooses|choose|wishes|elects|prefers|considers|deems|pleases)
    - (commercially|) convenient
    - as (time|resources|staffing|workload|budget) (permits|permit|allows|allow)
    - (as a courtesy|optionally|aspirational)
  effort:
    - (commercially reasonable|reasonable|best|good faith|diligent|reasonable best) (effort|efforts|endeavors|endeavours)
    - (endeavor|endeavour|endeavors|strive|try|aim|aims|seek) to
    - (if|where|when|whenever|to the extent|to the maximum extent|to the greatest extent) (commercially|reasonably|) (practicable|practical|possible)

  # Words that end one statement and open another.
  proviso:
    - provided (,|) (however|further) (,|) (that|)
    - (except|save) that
    - (however|nevertheless|nonetheless)
  break:
    - (agree|agrees|acknowledge|acknowledges|understand|understands|recognizes|warrants|represents|certifies|certify|confirms|agreed|understood|covenants) that
    - (in which case|in which event|failing which|after which|whereupon|at which point|at which time)
  # "The lease shall specify that ...": what follows is the duty.
  stipulates: ["(specify|specifies|provide|provides|state|states|stipulate|stipulates) that"]
  but: [but, yet]
  and: [and, or, and/or, then]
  relative: [that, which, who, whom, whose, as]
  cite: [hipaa, hitech, uniform guidance, the regulation, the regulations, federal regulation, federal regulations,
         regulatory, the rule, privacy rule, security rule, safeguards rule, breach notification rule, the far]

  # Set phrases whose "not", "without" or "may" means nothing of the kind.
  stop:
    - (including|include|includes) (,|) (but|) (is|are|) not limited to
    - but (is|are|) not limited to
    - without (limitation|limiting|exception|prejudice to)
    - (as|as may be) amended (from time to time|)
    - as the case may be
    - (if|as|where|when|to the extent) (any|applicable|appropriate)
    - (not only|but also|as well as|such as|from time to time|in accordance with|pursuant to|with respect to)
    - (in connection with|on behalf of|for purposes of|in order to|set forth|consistent with|at all times)
    - (upon|on) (written|reasonable|) request
    - for the avoidance of doubt
    - notwithstanding (the foregoing|the above|anything|any other|any provision)
    - (agreed|relied|based|binding|called) upon
    - not for profit
    - as if
    - (at least|for) as long as (that|the|those)
    - (and|or) whenever

stop: >-
  a an the this these those such said any all each every some its it their his her our your we you they them he she us i
  of to in on at by for from with into onto under over about between among through during per via against within after
  before following there here hereby herein hereof hereunder hereto thereof therein thereto thereunder thereafter
  so also both either other otherwise same own than more most less least very further thus therefore s etc e.g. i.e.
  would could might what how whether itself themselves including include includes included applicable respective
  section sections paragraph paragraphs subpart subsection article exhibit clause part chapter appendix
  party parties described specified provided above below foregoing relating related regarding concerning pertaining
  make makes made take takes taken up out first one duly fully

# Words that keep their own form, because their stem is another word's.
unstemmed: [information, materials, confirmed, verified, selected, substantiated, several, provider, accounting, marketing, officer, official, organization, university, designated, principal,
            executive, securities, procedure, procedures, generally, personnel, personal, informal, community, experimental,
            responsible, responsibility, objective, operator, employer, employee, employees, proceeds, minutes, authority]

irregular: {became: become, bought: buy, built: build, gave: give, given: give, held: hold, kept: keep, knew: know, made: make,
            met: meet, paid: pay, sent: send, sold: sell, spent: spend, taken: take, told: tell, took: take, withheld: withhold}

comparators:
  at_most:
    - (within|by|inside|net)
    - (no|not|never|nor) (be|) (later|more|longer|greater|higher) than
    - in no (case|event) (later|more|longer|greater) than
    - in no (case|event) beyond
    - (not to exceed|not exceeding|not in excess of|up to|at most|at the latest|at the latest on|capped at|limited to|on or before|at or below)
    - (a|the|) (maximum|ceiling|cap|limit) of
    - (does|do) not exceed
    - less than or equal to
  under:
    - (less|fewer|lower|shorter|sooner|earlier) than
    - (under|below)
  at_least:
    - at least
    - (no|not|never) (less|fewer|sooner|earlier|shorter|lower) (often|frequently|) than
    - (a|the|) minimum (period|) of
    - (equal|equals|equaling|meet|meets) or (exceed|exceeds|exceeding)
    - (at or above|equal to or greater than|equal to or more than|reaches|equal to or in excess of)
  over:
    - (more|greater|longer|later|higher|larger) than
    - (exceed|exceeds|exceeding|exceeded|in excess of|over|above|beyond|top|tops)
  exactly: [for, during, through, every, each, once every, once each, once per, once a, once in, per, after, preceding, prior, previous, past, last]
trailing_comparators:
  at_least: [or more, or greater, or above, or higher, or longer, and above, or over, and over]
  at_most: [or less, or fewer, or below, or lower, or sooner, or under, at the latest, at most]
