"""Where a missing term belongs: last in its list, so that no number and no cross-reference has to change."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from clausegraph.contracts.markers import letters, roman, spelled
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Requirement
from clausegraph.domain.report import Item, Report
from clausegraph.language.lexicon import terms

_STEP = re.compile(r"[A-Za-z]+|\d+")
_BINDS = re.compile(
    r"(?:(?:In connection with|With respect to|Regarding) [^,]+, )?(?:[Tt]he )?"
    r"(?P<party>[A-Z][\w ]*?) (?:shall|must|will|(?:further )?agrees to):"
)
_OPENS = re.compile(r"(?:(?:[A-Z]\w*,?|the|parties|and|further) )+agrees? (?:as follows|to the following|that):")
_FEW = 0.34  # of a pack's terms; a list that holds no more has no better claim than the top level
_COMMON = 0.25  # of the clauses; a word in more says nothing of a heading's subject


class Place(NamedTuple):
    """The clauses of one list, and the last of them with all that stands under it."""

    members: tuple[Clause, ...]
    tail: tuple[Clause, ...]

    def worded(self, text: str) -> str:
        return _continuing(self.members[-1], text) or text

    def label(self, further: int) -> str:
        """The last step of the number that is `further` beyond the last member's: "c" after 3(b)."""
        first, last = (step_of(clause) for clause in (self.members[0], self.members[-1]))
        if last.isdigit():
            return str(int(last) + further).zfill(len(last))
        spellings = [roman] if first.lower() == "i" else [letters, roman, spelled]
        found = (spell(n + further) for spell in spellings for n in range(1, 90) if spell(n) == last.lower())
        label = next(found, "")
        return label.upper() if last.isupper() else label.capitalize() if last.istitle() else label


def step_of(clause: Clause) -> str:
    return "".join(_steps(clause)[-1:])


class Places:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._clauses = [item.subject for item in report.clauses if isinstance(item.subject, Clause)]
        self._positions = {clause.id: at for at, clause in enumerate(self._clauses)}
        self._lists: defaultdict[tuple[str | None, ...], list[Clause]] = defaultdict(list)
        self._homes: dict[str, tuple[str | None, ...]] = {}
        restarts, seen = 0, set[str | None]()
        for clause in self._clauses:
            steps = _steps(clause)
            if len(steps) == 1 and clause.number in seen:  # the numbering begins again, under a heading with no number
                restarts, seen = restarts + 1, set()
            seen.add(clause.number)
            if clause.kind in ("term", "definition") or (steps and clause.kind == "heading"):
                home = (clause.file, f"{clause.exhibit} {restarts}", *(steps[:-1] if steps else [None]))
                self._homes[clause.id] = home
                self._lists[home].append(clause)
        self._spread = Counter(stem for clause in self._clauses for stem in set(terms(clause.text)))

    def of(self, item: Item, text: str) -> Place | None:
        """Under a heading on its subject; or else where most of its pack's other terms are; or else at the end."""
        if not self._lists:
            return None
        kin = [home for clause_id in self._kin(item) if (home := self._homes.get(clause_id))]
        instrument = Counter(home[:2] for home in kin or [next(iter(self._lists))]).most_common(1)[0][0]
        votes = Counter(home[:depth] for home in kin for depth in range(min(3, len(home)), len(home) + 1))
        votes[instrument] = max(votes[instrument], int(_FEW * len(kin)))
        title = item.subject.title if isinstance(item.subject, Requirement) else ""
        subject = {stem for stem in terms(title) if self._spread[stem] <= max(2, _COMMON * len(self._clauses))}

        def fitness(home: tuple[str | None, ...]) -> tuple[object, ...]:
            members = self._lists[home]
            on_subject = len(home) == 3 and home[2] and subject.intersection(terms("".join(members[-1].parents[-1:])))
            return _takes(members, text), bool(on_subject), votes[home], home[2:] != (None,), -len(home)

        members = self._lists[max((home for home in self._lists if home[:2] == instrument), key=fitness)]
        return Place(tuple(members), (members[-1], *self._under(members[-1])))

    def _kin(self, item: Item) -> Iterator[str]:
        if isinstance(item.subject, Clause):
            yield item.id
            return
        for other in self._report.requirements:
            if other.result and getattr(other.subject, "pack", "") == item.subject.pack:
                yield from other.result.clause_ids[:1]

    def _under(self, last: Clause) -> Iterator[Clause]:
        steps = _steps(last)

        def belongs(clause: Clause) -> bool:
            if (clause.file, clause.exhibit) != (last.file, last.exhibit) or not steps:
                return False
            if clause.number:
                return _steps(clause)[: len(steps)] == steps
            return clause.kind in ("term", "definition") and (last.heading or "") in (*clause.parents, clause.heading)

        return takewhile(belongs, self._clauses[self._positions[last.id] + 1 :])


def _takes(members: Sequence[Clause], text: str) -> bool:
    """Not definitions, a list that runs on as one sentence, or one under words that would limit the term."""
    last = members[-1]
    runs_on = any(re.search(r"[;,](?: and| or)?$", clause.text) for clause in members[-2:])
    is_free = not last.lead_in or bool(_OPENS.fullmatch(_lead_in(last)) or _continuing(last, text))
    return is_free and not runs_on and last.kind != "definition"


def _continuing(clause: Clause, text: str) -> str:
    """Under "Vendor shall:", "Vendor shall lock up, and shall leave." is "Lock up, and leave."."""
    binds = _BINDS.fullmatch(_lead_in(clause))
    duty = binds and re.fullmatch(rf"(?:The )?{binds['party']} shall ((?:[^.]|\.\d)+\.)", text)
    return duty[1][0].upper() + duty[1][1:].replace("and shall ", "and ") if duty else ""


def _lead_in(clause: Clause) -> str:
    return clause.lead_in.rpartition(". ")[2].strip()


def _steps(clause: Clause) -> list[str]:
    return _STEP.findall(re.sub(r"(?i)^(?:article|section|clause|paragraph|part) ", "", clause.number or ""))
