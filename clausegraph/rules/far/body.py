"""Whether a sentence about the incorporated clauses as a body releases the seller from them or overrides them.

Contracts say a great many harmless things of their clause lists, and one misreading here would hold up every
flow-down. So a sentence counts only if the body is the subject or the object of words that give something up.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from clausegraph.language.lexicon import terms
from clausegraph.rules.far.allowances import Allowances
from clausegraph.rules.far.sentences import Remark, TakeBack, figures_in, kinds_in
from clausegraph.rules.far.wording import CLAUSE, PREVAILS, says, without, without_customs

_BODY = re.compile(
    r"(?:\b(?:the|these|those|such|any|all|each|following|D?FARS?|flow-?down|incorporated) )*\b(?:clauses?|flow-?downs"
    r"|(?:D?FARS?|regulations?|contract|flow-?down|following) (?:provisions?|terms|requirements)"
    r"|\d*52\.2\d\d(?:-x+)?|FAR (?:sub)?part \d+|^(?:the|no) D?FARS?)\b",
    re.IGNORECASE,
)
_PRONOUN = re.compile(
    r"\b(?:they|them|these|^it|the (?:following|foregoing|above|(?:first|last) (?:one|two|three))"
    r"|this (?:section|list|exhibit))\b",
    re.IGNORECASE,
)
_JOIN = re.compile(
    r"(;|:|,? \b(?:but|however|provided(?:, however,)? that|except that|save that|so that|although|while|whereas)\b"
    r"|, (?:and|so|with|in which)\b|\((?=not (?:applicable|required|for)\b)"
    r"|(?<!\bor) and(?= (?:is|are|do|does|shall|will|need|may|bind|form|have|impose|no|Seller \w+)\b))",
    re.IGNORECASE,
)
_VERB_FIRST = re.compile(r"\W*(?:is|are|do|does|shall|will|need|may|binds?|forms?|imposes?|have|only|not)\b")
_WITHIN = re.compile(rf"[^\w{CLAUSE}]*(?:in|under|for purposes of) (?:\w+ ){{0,3}}{CLAUSE}[^,]{{0,30}},", re.IGNORECASE)
_HEAD = re.compile(r"((?:\S+ ){1,3})(?:of|under|in|by|about|with) $")  # the true subject: "disputes under"
_NOT_HELD_TO = re.compile(rf"\b(?:not|never) (?:be )?\w+ (?:Seller )?(?:to|with|by) {CLAUSE}")
_ASIDE = re.compile(
    r"(?P<aside>, (?:(?:al)?though|which|if|where|when|unless) [^,]*),(?P<verb> (?:is|are|do|shall|appl)[^:;]*)"
)
_ANOTHER_ACTOR = re.compile(r"\b(?:Seller|Buyer)\b(?!['’])|[\"“]")
_CAPTION = re.compile(
    r"\W*(?:if|when|where|only|unless|until|applicable|applies|for)\b|(?:\S+ ){0,11}\S+$", re.IGNORECASE
)
_THE_REST = re.compile(  # "clauses that are not listed in Section 2" are any but the body
    rf"{CLAUSE}(?:(?!\b(?:is|are|shall|will|do|does)\b)[^,;{CLAUSE}]){{0,40}}(?:(?:that|which) (?:is|are) )?"
    r"(?:not (?:\w+ly )?(?:listed|named|enumerated|identified|cited|specified|set \w+|stated|shown|marked|checked"
    rf"|ticked)|other than|beyond)\b.*|\b(?:other|further|additional) {CLAUSE}"
)
_HISTORY = re.compile(rf"(?<={CLAUSE}), \w+ed\b[^,]*,(?= (?:is|are) (?:\w+ )?(?:added|incorporated|restored))")
_LABEL = re.compile(r"\b(?:group|part|section|table|tier) \w{1,3}\b", re.IGNORECASE)
_HEDGES = frozenset({"exception", "restriction", "limiter", "discretion", "effort"})
_LONGEST_SUBJECT = 4  # terms between the body and its verb: "clauses that Seller finds costly are"


def weigh_for_body(remark: Remark, own: Allowances) -> TakeBack | None:
    if _is_outranked(remark):
        return TakeBack(remark, False, "lets other terms prevail over it")
    backs = [back for part in _parts(remark.text) if (back := _weigh(part, remark, own))]
    return max(backs, key=lambda back: back.plain, default=None)


def as_lead(text: str) -> str:
    """A list's lead-in as a sentence. A bare caption, such as "Orders over $20,000", says when the list applies."""
    is_whole = CLAUSE in text or _BODY.search(text) or _PRONOUN.search(text)
    if re.search(r"\b(?:to|with|by|from):?$", text) and not is_whole:
        return f"{text.rstrip(':')} {CLAUSE}"
    return f"{CLAUSE} apply {text}".replace(":", " ") if _CAPTION.match(text) and not is_whole else text


def releases(text: str) -> bool:
    """Whether a list's lead-in gives the list up."""
    return any(part.acts_on_body("cancels", "for show") for part in _parts(as_lead(text)))


@dataclass(frozen=True)
class _Part:
    """One of a sentence's coordinate parts, with `CLAUSE` wherever it refers to the body."""

    text: str
    is_proviso: bool  # "but", "except that", after a part about the body

    def acts_on_body(self, *kinds: str) -> bool:
        marks = [found.start() for found in re.finditer(CLAUSE, self.text)]
        text = self.text.replace(CLAUSE, "___")  # as the spans count it
        marks = [mark + 2 * index for index, mark in enumerate(marks)]
        spans = [span for kind in kinds for span in says(self.text, kind)]
        return any(_governs(text, start, end, mark) for start, end in spans for mark in marks)

    @cached_property
    def says_nothing_else(self) -> bool:
        hedged = kinds_in(self.text) & {"condition", *_HEDGES - {"limiter"}}
        return not hedged and not terms(without(self.text, "cancels", "for show", "speaks of a list"))

    @cached_property
    def ends(self) -> bool:
        return self.acts_on_body("cancels", "for show")

    @cached_property
    def loosens(self) -> bool:
        is_negated = self.acts_on_body("negates") or _NOT_HELD_TO.search(self.text)
        return bool(
            (is_negated and not says(self.text, "harmlessly denied"))
            or says(self.text, "softens")
            or self.acts_on_body("waives", "alters", "dilutes", "confines")
            or (self.acts_on_body("binds buyer") and not says(self.text, "binds seller"))
        )

    @cached_property
    def gives_something_up(self) -> bool:
        """As in "under these clauses, no reports are due": which clauses that touches depends on their text."""
        if self.is_proviso or _WITHIN.match(self.text):
            return any(says(self.text, kind) for kind in ("waives", "cancels", "dilutes"))
        return CLAUSE in self.text and any(says(self.text, kind) for kind in ("waives", "dilutes"))

    @cached_property
    def is_hedged(self) -> bool:
        """It imposes the body, but only so far. A pointer to the list's own notes is left for the notes."""
        if not self.acts_on_body("takes effect"):
            return self.is_proviso and bool(re.match(r"\W*(?:only|not)\b", self.text))
        kinds = kinds_in(re.sub(r"(?i)\bjust\b", "", without(self.text, "defers to the list")))
        return bool(
            kinds & {"condition", *_HEDGES} or "$" in self.text or re.search(r"Seller may\b(?! not)", self.text)
        )


@lru_cache(maxsize=1024)
def _parts(sentence: str) -> tuple[_Part, ...]:
    if says(sentence, "beside") and not says(sentence, "cancels outright"):
        return ()
    return tuple(_split(without_customs(sentence)))


def _split(text: str) -> Iterator[_Part]:
    text = _ASIDE.sub(r"\g<verb> \g<aside>", text)  # so that the subject stands by its verb
    pieces = _JOIN.split(re.sub(rf"{CLAUSE}(?:(?:[\s,\"“”]|\b(?:and|or|through)\b)+{CLAUSE})+", CLAUSE, text))
    after_body = False
    for joint, piece in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        said = _THE_REST.sub("others", _HISTORY.sub("", _BODY.sub(CLAUSE, piece.strip())))
        said = said if CLAUSE in said else _PRONOUN.sub(CLAUSE, said)
        is_proviso = after_body and bool(re.search(r"but|however|provided|except|save|\(", joint, re.IGNORECASE))
        if after_body and _VERB_FIRST.match(said) and not re.match("only|not", said):
            said = f"{CLAUSE} {said}"
        elif after_body and joint == ":" and re.match(r"(?i)(?:intentionally )?\w+ed\W*$|not\b", said):
            said = f"{CLAUSE} is {said}"
        yield _Part(said, is_proviso)
        after_body = after_body or CLAUSE in said


def _governs(text: str, start: int, end: int, mark: int) -> bool:
    """Whether the words from `start` to `end` have the body at `mark` as their subject or object."""
    if mark >= end:
        between = text[end:mark]
        is_oblique = re.search(r"appl\w+ to\b", text[start:mark]) or re.search(r"\b(?:if|when|where|as|by)\b", between)
        return not is_oblique and not terms(without(between, "speaks of a list"))
    between = text[mark + 3 : start]
    if mark >= start and text[start:mark].strip():
        return True
    if (head := _HEAD.search(text, 0, mark)) and not says(head[1], "part of a clause") and "___" not in head[1]:
        return False
    is_relative = re.match(r"\W*(?:that|which)\b", between)
    if _WITHIN.match(text.replace("___", CLAUSE)) or (_ANOTHER_ACTOR.search(between) and not is_relative):
        return False
    return len(terms(without(between, "speaks of a list"))) <= _LONGEST_SUBJECT


def _weigh(part: _Part, remark: Remark, own: Allowances) -> TakeBack | None:
    if part.ends or part.is_hedged or part.loosens:
        figures = figures_in(part.text)
        if own.is_its_own_condition(_LABEL.sub("", part.text), figures):
            return None
        if any(own.spares_this_subcontract(part.text, figure) for figure in figures):
            return TakeBack(remark, remark.exact, "keeps it for larger subcontracts than this")
    if part.ends:
        plain = remark.exact and part.says_nothing_else
        return TakeBack(remark, plain, "takes it back" if plain else "may take it back, wholly or in part")
    if part.loosens or (
        part.gives_something_up and own.has_the_subject_of(without(part.text, "waives", "speaks of a list"))
    ):
        return TakeBack(remark, False, "may loosen it")
    return TakeBack(remark, False, "puts a condition or limit on it") if part.is_hedged else None


def _is_outranked(remark: Remark) -> bool:
    """The subcontract's own terms are all read for conflicts, so they may rank first. The seller's forms are not."""
    above, *below = PREVAILS.split(without_customs(remark.text), maxsplit=1)
    if not below and says(f"{remark.lead} {remark.text}", "ranks"):
        above = remark.clause.text.partition(remark.quote)[0] + _BODY.split(remark.text)[0].partition(CLAUSE)[0]
    elif not below:
        return False
    return bool(says(above.rpartition(",")[2] if below else above, "outside terms"))
