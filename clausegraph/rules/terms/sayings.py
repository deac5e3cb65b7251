"""A place where a pack's phrase stands, and what part it plays in its statement."""

import re
from dataclasses import dataclass

from clausegraph.language.statements import Modality, Statement
from clausegraph.rules.packs.phrases import Span
from clausegraph.rules.terms.passages import Passage

_NEGATED = re.compile(r"\b(?:not|never|no longer|\w+n['’]t)\s+(?:\w+ly\s+)?$", re.IGNORECASE)
_INSERTED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|^\s*,.*,")
_JOINED = re.compile(r"(?:\b(?:and|or|nor)|[,:)])\s*(?:\w+ly\s+|to\s+|then\s+)?$")
_GOVERNED = re.compile(r"(?:\b(?:and|or|to|shall|will|must|be|by|also|then|in)|[,:;)])\s*(?:\w+ly\s+)?$")
_LOOK_BACK = 160  # characters


@dataclass(frozen=True, slots=True)
class Saying:
    index: int  # of the passage
    passage: Passage
    statement: Statement
    span: Span | None  # in the clause's text; None in the lead-in
    pattern: str

    @property
    def start(self) -> int:
        return self.span[0] if self.span else self.statement.whole.start

    @property
    def before(self) -> str:
        """The statement's last words before the phrase."""
        return self.passage.clause.text[max(self.statement.whole.start, self.start - _LOOK_BACK) : self.start]

    @property
    def modality(self) -> Modality:
        denied = self.statement.modality == "states" and _NEGATED.search(self.before)
        return "must_not" if denied else self.statement.modality

    @property
    def aside(self) -> bool:
        """Whether the phrase is only part of a condition or an exception: "if Vendor reports a breach, ..."."""
        if self.span is None:
            return not self.statement.inherited
        verb = self.statement.object.start
        return any(
            each.phrase.start < self.start < each.phrase.end
            and (each.phrase.end <= verb or not _JOINED.search(self.before) or each.kind == "absence")
            for each in self.statement.qualified("condition", "restriction", "exception", "override", "absence")
        )

    @property
    def acts(self) -> bool:
        """Whether the phrase can be something that is done, as "notice" is not in "shall bear the cost of notice"."""
        if self.leads or self.span is None:
            return True
        words = self.passage.clause.text[slice(*self.span)]
        if self.start < self.statement.object.start:
            return (
                self.statement.passive or self.start >= self.statement.subject.end
            )  # as "have" in "will have it sign"
        near_verb = len(self.passage.clause.text[self.statement.object.start : self.start][:_LOOK_BACK].split()) <= 5
        governed = _GOVERNED.search(self.before) or words.startswith(("available", "accessible"))
        return bool(governed or (near_verb and not self.before.endswith(" of ")))

    @property
    def leads(self) -> bool:
        """Whether the phrase is the statement's own verb, as "report" is not in "may use it to report"."""
        if self.span is None or self.statement.modality == "states":
            return not self.aside
        verb = self.statement.object.start
        if self.span[1] <= verb or self.start - verb > _LOOK_BACK or self.aside:
            return False
        between = self.passage.clause.text[verb : self.start]
        words = _INSERTED.sub(" ", between).split()
        splits = bool(words) and words[0] in ("make", "be") and len(words) <= 12  # "make its records available"
        return len(words) <= 2 or splits or (len(words) <= 14 and _JOINED.search(between) is not None)
