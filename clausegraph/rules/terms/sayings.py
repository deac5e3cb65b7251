"""A place where a pack's phrase stands, and what part it plays in its statement."""

import re
from dataclasses import dataclass

from clausegraph.language.statements import Modality, Statement
from clausegraph.rules.packs.phrases import Span
from clausegraph.rules.terms.passages import Passage

_NEGATED = re.compile(r"\b(?:not|never|no longer|\w+n['’]t)\s+(?:\w+ly\s+)?$", re.IGNORECASE)
_INSERTED = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]|^\s*,.*,|^within [\w() -]{1,20} days(?: (?:of|after|following) (?:the )?\w+(?: date)?)? $"
)
_JOINED = re.compile(r"(?:\b(?:and|or|nor)|[,:)])\s*(?:\w+ly\s+|to\s+|then\s+)?$")
_GOVERNED = re.compile(
    r"(?:\b(?:and|or|to|shall|will|must|be|by|also|then|in|(?:make|give|provide|send)(?: \w+){0,2})|[,:;)])"
    r"\s*(?:\w+ly\s+)?$"
)
_PAIRED_NOUN = re.compile(r"\b(?:on|of|for|about) (?:the |any |its )?(?:use|access|disclosure) (?:or|and) $")
_OWN_MODAL = re.compile(r"\b(?:shall|will|must)(?:,[^,]+,)? $")
_MAKES_ANOTHER = re.compile(r"\b(?:ensure|require|cause|obligate|bind)\b.*\b(?:sub-?contractor|agent|third)")
_WAIVES = re.compile(r"\b(?:waiv|excus|releas|reliev|exempt|forgo|relinquish|gives? up)")
_NEAR_VERB = 18  # words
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
        if self.modality != self.statement.modality:
            return False  # its "not" negates it, and opens no qualifier
        if _OWN_MODAL.search(self.before) and not self.before.lower().startswith(("if", "should", "unless")):
            return False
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
        if _PAIRED_NOUN.search(self.before):
            return False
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
        return (
            len(words) <= 2
            or splits
            or (len(words) <= 14 and _JOINED.search(between) is not None and not _PAIRED_NOUN.search(between))
        )

    @property
    def handed_on(self) -> bool:
        """Whether someone else is to do it, as in "shall require its agents to comply"."""
        # "..., and agree to comply" continues what the others are to do; the party itself "agrees".
        governing = self.passage.statements[0] if self.statement.whole.text.startswith("agree ") else self.statement
        between = self.passage.clause.text[governing.object.start : self.start][-4 * _LOOK_BACK :]
        return (
            _MAKES_ANOTHER.search(between) is not None
            and re.search(r"(?<!and )(?<!as )\bto $", between) is not None
            and "available" not in between
        )

    @property
    def central(self) -> bool:
        """Whether the phrase is what its statement is about: its subject, or among the first words after its verb."""
        start, end = sorted((self.statement.object.start, self.start))
        distance = len(self.passage.clause.text[start : min(end, start + 4 * _LOOK_BACK)].split())
        return distance <= _NEAR_VERB * (2 if self.statement.modality == "states" else 1)

    @property
    def is_plain_duty(self) -> bool:
        limits = self.statement.qualified("restriction", "exception", "absence", "limiter", "discretion", "effort")
        return self.modality == "must" and not limits

    @property
    def refused(self) -> bool:
        """Whether it will not be done. A ban with a way through ("not unless ...") only sets a condition."""
        statement = self.statement
        is_subject = statement.passive and self.start < statement.subject.end
        way_through = any(
            each.kind in ("exception", "restriction") or each.marker == "without" for each in statement.qualifiers
        )
        return self.modality == "must_not" and (self.leads or is_subject) and not (self.aside or way_through)

    @property
    def waives(self) -> bool:
        """Whether its subject gives something up, rather than being freed of something."""
        statement = self.statement
        verb = self.passage.clause.text[statement.whole.start : statement.object.start][-40:]
        return (
            " be " not in verb
            and " is " not in verb
            and _WAIVES.search(statement.whole.text[:80] if statement.modality == "states" else verb) is not None
        )
