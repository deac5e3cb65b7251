# The small words of legal English. "(a|b)" is a choice, and "(a|)" an optional word.

# These say nothing of what a sentence is about.
stop: >-
  a an the this these those such said any all each every some its it their his her our your we you they them he she us i
  of to in on at by for from with into onto under over about between among through during per via against within after
  before following there here hereby herein hereof hereunder hereto thereof therein thereto thereunder thereafter
  so also both either other otherwise same own than more most less least very further thus therefore s etc e.g. i.e.
  would could might what how whether itself themselves including include includes included applicable respective
  section sections paragraph paragraphs subpart subsection article exhibit clause part chapter appendix
  party parties described specified provided above below foregoing relating related regarding concerning pertaining
  make makes made take takes taken up out first one duly fully
  shall must will should may can cannot is are am be been being was were has have had does do agree agrees remain remains
  not no never neither nor none nothing and or but yet then that which who whom whose as if when whenever where wherever once
  upon while until unless except save without only solely notwithstanding despite although though however regardless even
  accordance pursuant respect connection behalf forth consistent extent

# Words that keep their own form, because their stem is another word's.
unstemmed: [stated, information, government, materials, confirmed, verified, selected, substantiated, several, provider, accounting, marketing, officer, official, organization, university, designated, principal,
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

# Each word on the right also answers to the one on the left, in every phrase. Only words that say no less belong here.
alike:
  is: are
  that: which
  of: about
  except: save excepting
  meet: satisfy fulfill
  perform: discharge
  interpret: construe
  infeasible: unfeasible
  use: utilize
  has: have
  when: whenever
  if: whenever where when
  where: wherever whenever
  on: upon
  upon: on
  between: among
  provide: furnish supply deliver give
  deliver: transmit furnish
  keep: retain preserve
  retain: keep preserve
  notify: inform advise apprise tell
  forbid: prohibit bar
  prohibit: forbid bar
  violate: contravene
  permit: allow
  allow: permit
  require: compel mandate
  obligation: duty
  duty: obligation
  inspect: examine
  buy: purchase procure
  procure: buy purchase
  spend: expend
  expend: spend
  begin: commence start
  necessary: needed requisite
  needed: necessary
  part: portion
  compute: figure calculate
  litigation: lawsuit dispute
  funds: money moneys
  destroy: erase purge shred
  obtain: get procure secure
  described: specified
  specified: described
  staff: personnel
  employee: personnel
  comply: conform
  section: article paragraph
