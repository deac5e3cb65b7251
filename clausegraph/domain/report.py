"""The one model behind every rendering of an analysis."""

from datetime import date, datetime

from clausegraph.domain.base import Frozen
from clausegraph.domain.claim import Usage
from clausegraph.domain.contract import Clause, UnreadPage
from clausegraph.domain.far import FarRow
from clausegraph.domain.plan import PackUse, Requirement
from clausegraph.domain.result import DEPARTURES, FAULTS, Fact, Question, Result
from clausegraph.domain.review import FINISHED, Decision, Status
from clausegraph.domain.ticket import Remedy, Ticket

DISCLAIMER = "This is not legal advice. The eCFR is not the official legal edition of the CFR."


class Item(Frozen):
    """A clause or a requirement, with where its thread stands."""

    analysis_id: str
    id: str
    position: int
    subject: Clause | Requirement
    thread_id: str
    status: Status
    version: int
    since: datetime | None = None  # when its thread last stopped
    result: Result | None = None
    result_hash: str | None = None
    claimed_by: str | None = None
    decisions: tuple[Decision, ...] = ()

    @property
    def needs_fixing(self) -> bool:
        faulty = self.result is not None and self.result.verdict in FAULTS | DEPARTURES
        return self.status == "rejected" or (self.status == "verified" and faulty)

    @property
    def is_position(self) -> bool:
        return isinstance(self.subject, Requirement) and bool(self.subject.position_hash)

    @property
    def unchecked(self) -> bool:
        return self.status == "verified" and self.result is not None and self.result.verdict == "not_checked"

    @property
    def waits(self) -> bool:
        return self.status not in FINISHED

    @property
    def words_at_issue(self) -> str:
        """What a rejection's replacement takes the place of. For a term with none, it is inserted.

        It is all of a clause whose findings quote several places, or only a scrap of a sentence that was not read.
        """
        finding = self.result and self.result.at_issue
        if not isinstance(self.subject, Clause):
            return finding.clause_words if finding else ""
        if not (self.result and finding) or len({each.clause_words for each in self.result.objections} - {""}) > 1:
            return self.subject.text
        is_unread = finding.code.startswith("unread.") and finding.code not in ("unread.figure", "unread.blank")
        is_scrap = is_unread and not finding.clause_words.endswith(".")
        return (not is_scrap and finding.clause_words) or self.subject.text

    @property
    def replacement(self) -> str:
        """The wording that its rejection supplied, if any."""
        return self.decisions[-1].replacement if self.status == "rejected" else ""

    @property
    def may_be_absent(self) -> bool:
        """Whether it is a term that code or a model calls missing, or for which neither quotes the contract."""
        if isinstance(self.subject, Clause) or not (result := self.result):
            return False
        claimed = result.claim.verdict if result.claim else None
        quoted = any(finding.clause_words for finding in result.findings) or (claimed == "met" and result.clause_ids)
        return "missing" in (result.verdict, claimed) or not quoted


class Source(Frozen):
    """The copy of a part that an analysis read, or why it has none."""

    part: str
    as_of: date | None = None
    digest: str | None = None
    remedy: Remedy | None = None
    absence: str | None = None
    imported: bool = False  # from a file: its words and its date are as the importer gave them
    imported_on: date | None = None


class Report(Frozen):
    analysis_id: str
    name: str
    created_at: datetime
    as_of: date | None
    scope: tuple[str, ...] = ()
    packs: tuple[PackUse, ...] = ()
    sources: tuple[Source, ...] = ()
    facts: tuple[Fact, ...] = ()
    clauses: tuple[Item, ...] = ()
    requirements: tuple[Item, ...] = ()
    far_table: tuple[FarRow, ...] = ()
    questions: tuple[Question, ...] = ()
    tickets: tuple[Ticket, ...] = ()
    unread_pages: tuple[UnreadPage, ...] = ()
    notices: tuple[str, ...] = ()
    is_list: bool = False
    previous: str | None = None
    superseded_by: str | None = None
    absent_exhibits: tuple[str, ...] = ()  # those that may hold regulated terms
    warnings: tuple[str, ...] = ()  # to be read before any result
    model: Usage | None = None

    @property
    def items(self) -> tuple[Item, ...]:
        return self.clauses + self.requirements

    @property
    def to_fix(self) -> list[Item]:
        return _by_risk([item for item in self.items if item.needs_fixing])

    @property
    def waiting(self) -> list[Item]:
        return _by_risk([item for item in self.items if item.waits])

    @property
    def by_urgency(self) -> list[Item]:
        return [*self.to_fix, *self.waiting, *(item for item in self.items if not (item.needs_fixing or item.waits))]

    @property
    def reworded(self) -> list[Item]:
        return [item for item in self.items if item.replacement]

    @property
    def skipped(self) -> list[str]:
        return [source.part for source in self.sources if source.remedy == "skip"]

    @property
    def complete(self) -> bool:
        """The statement `listings.analyses` says the same from counts."""
        unread = self.checked_nothing or self.unread_pages or self.absent_exhibits or self.skipped
        gaps = self.model and self.model.gaps
        return not (unread or gaps) and not any(item.waits or item.unchecked for item in self.items)

    @property
    def checked_nothing(self) -> bool:
        return not self.scope or not any(source.digest for source in self.sources)


def _by_risk(items: list[Item]) -> list[Item]:
    return sorted(items, key=lambda item: (-(item.result.risk if item.result else 0), item.position))


class Member(Frozen):
    """One contract of a portfolio: its analysis, or why it has none."""

    name: str
    analysis_id: str | None = None
    error: str | None = None
    exhibits: tuple[str, ...] = ()  # the other files that were read with it
    unconfirmed: tuple[str, ...] = ()  # the parts that may have been amended since its analysis
