"""The decision form, which the contract's page and an item's own screen share."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from api import access
from api.models import Word
from clausegraph.domain.report import Item
from clausegraph.domain.result import FAULTS
from clausegraph.domain.review import Action, corrections, open_actions
from clausegraph.errors import BadInput
from clausegraph.store.reviews import Choice
from clausegraph.store.users import User

Position = Annotated[int, Field(ge=0, lt=2**31 - 1)]
Typed = Annotated[str, AfterValidator(lambda words: words.replace("\r\n", "\n"))]


class DecisionForm(BaseModel):
    action: Action | None = None
    step: Action | None = None  # from a button of its own, which outranks the chosen decision
    reason: Typed = ""
    replacement: Typed = ""
    comment: Typed = ""
    correct: bool = False
    # One of each for every item whose words the form was shown with.
    position: list[Position] = []
    version: list[int]
    result_hash: list[Word] = [""]

    def choice(self) -> Choice:
        """Only what belongs to the decision: the other fields may hold half-written words."""
        if self.step:
            return Choice(self.step)
        if not self.action:
            raise BadInput("Choose a decision.", "action")
        wording = (self.replacement, self.comment) if self.action == "reject" else ("", "")
        return Choice(self.action, self.reason, *wording, self.correct)


def offered(item: Item, user: User) -> list[Action]:
    if not access.may(user, "POST /reviews/{analysis_id}/decide"):
        return []
    actions = [*corrections(item.status, user.actor), *open_actions(item.status, item.claimed_by, user.actor)]
    stands = not (item.waits or item.needs_fixing or item.unchecked)
    return [action for action in actions if not (action == "approve" and stands)]


def is_plain(item: Item) -> bool:
    """Whether it only waits to be read: nobody has escalated it, and neither code nor a model finds fault with it."""
    if item.status not in ("needs_review", "under_review") or not (result := item.result) or item.may_be_absent:
        return False
    accused = FAULTS & {result.verdict, result.claim and result.claim.verdict}
    return not accused and all(finding.kind != "fault" for finding in result.findings)


def suggested(item: Item) -> dict[str, str]:
    """What a rejection's fields start with: the last rejection's words, a finding's, or the contract's to edit."""
    if item.status == "rejected":
        return item.decisions[-1].model_dump(include={"replacement", "comment"})
    found = item.result.findings if item.result else ()
    findings, words = [f for f in found if f.kind in ("fault", "doubt") or f.is_position], item.words_at_issue
    own = [finding for finding in findings if finding.clause_words in words]
    edited = words
    for quoted, edit in ((finding.clause_words, finding.edit) for finding in own if finding.edit):
        edited = edited.replace(quoted, quoted.replace(edit.old, edit.new, 1), 1)
    drafts = (
        finding.draft for finding in own if finding.draft and edited == words and finding.clause_words in (words, "")
    )
    return {"replacement": next(drafts, edited), "comment": next(filter(None, (f.comment for f in findings)), "")}
