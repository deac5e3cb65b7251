"""Two drafts side by side: why an item's result may differ, and whether a decision on it still holds."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from clausegraph.changes.amendments import Amendments, rests_on
from clausegraph.changes.draft import Draft
from clausegraph.changes.matching import match_clauses
from clausegraph.contracts.likeness import is_another_contract
from clausegraph.domain.contract import Clause, Contract
from clausegraph.domain.plan import Requirement
from clausegraph.domain.report import Item
from clausegraph.domain.result import FAULTS, Fact, Result
from clausegraph.domain.review import Decision

Cause = Literal["contract", "regulation", "facts", "scope", "playbook", "rules"]

_NO_RESULT = Result(verdict="undetermined")


class Comparison:
    def __init__(self, before: Contract, after: Contract, same_prime: bool = True) -> None:
        self.before, self.after, self.same_prime = Draft(before), Draft(after), same_prime

    @cached_property
    def _forerunners(self) -> dict[str, str]:
        return match_clauses(self.before, self.after)

    @cached_property
    def is_another_contract(self) -> bool:
        return is_another_contract(self.before.contract, self.after.contract)

    @cached_property
    def surviving(self) -> set[tuple[str, str | None]]:
        """Each file and exhibit of the earlier draft that still has a clause in the later."""
        kept = set(self._forerunners.values())
        return {(clause.file, clause.exhibit) for clause in self.before.clauses if clause.id in kept}

    def forerunner(self, subject: Clause | Requirement) -> str | None:
        """The id that a clause or requirement of the later draft had in the earlier."""
        return self._forerunners.get(subject.id) if isinstance(subject, Clause) else subject.id

    def as_now(self, words: str) -> str:
        """Words of the earlier contract, as the later would put them."""
        return words

    def causes(
        self, old: Item, subject: Clause | Requirement, result: Result | None, amendments: Amendments
    ) -> list[Cause]:
        """Which of the things that an item rests on have changed."""
        earlier, later = old.result or _NO_RESULT, result or _NO_RESULT
        citations = rests_on(old.subject, earlier) + rests_on(subject, later)
        both = bool(old.result and result)
        changed: dict[Cause, bool] = {
            "contract": _meaning(self.before, old.subject, earlier) != _meaning(self.after, subject, later)
            or (isinstance(subject, Requirement) and subject.flow_down and not self.same_prime),
            "regulation": bool(amendments.touching(citations)),
            "facts": both and facts_differ(earlier.facts, later.facts),
            "scope": amendments.unread(citations),
            "playbook": old.is_position and old.subject != subject,
            "rules": both and earlier.versions != later.versions,
        }
        return [cause for cause, differs in changed.items() if differs]

    def carried(
        self, old: Item, subject: Clause | Requirement, result: Result, amendments: Amendments
    ) -> Decision | None:
        """The earlier decision, if all that its author looked at is as it was."""
        decision = final_decision(old)
        if decision is None or old.result is None or set(self.causes(old, subject, result, amendments)) - {"rules"}:
            return None
        now = old.model_copy(update={"subject": subject, "result": result})
        if decision.replacement and self.as_now(old.words_at_issue).split() != now.words_at_issue.split():
            return None  # the new wording was written for other words
        unseen = _objections(result) - _objections(old.result)
        return None if unseen and decision.action == "approve" else decision


def final_decision(item: Item) -> Decision | None:
    """The decision that ended the item's review, naming the analysis in which it was first made."""
    if item.status not in ("approved", "rejected"):
        return None
    decision = item.decisions[-1]
    return decision.model_copy(update={"carried_from": decision.carried_from or item.analysis_id})


def facts_differ(one: Iterable[Fact], other: Iterable[Fact]) -> bool:
    return {fact.key: fact.value for fact in one} != {fact.key: fact.value for fact in other}


def _meaning(draft: Draft, subject: Clause | Requirement, result: Result) -> str:
    if isinstance(subject, Clause):
        return draft.meaning([subject.id])
    # A judgement on a term that no clause comes near is a judgement on the whole contract.
    return draft.meaning(result.clause_ids) if result.clause_ids else draft.whole


def _objections(result: Result) -> set[tuple[str, str | None]]:
    """What an approval must have seen. Better rules may raise more on the same words."""
    raised = {
        (finding.code, finding.citation)
        for finding in result.findings
        if finding.kind == "fault" or (finding.kind == "doubt" and finding.citation) or finding.is_position
    }
    return raised | {(result.verdict, None)} if result.verdict in FAULTS else raised
