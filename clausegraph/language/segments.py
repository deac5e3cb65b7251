"""Where sentences, statements and qualifiers begin and end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from clausegraph.language.lexicon import Token
from clausegraph.language.predicates import OPENERS, Predicate, predicate_at

CLAUSAL = frozenset({"condition", "restriction", "exception", "override"})
_SHORT = frozenset({"absence", "not", "limiter"})
_ITEM_VERBS = frozenset(
    {"ensure", "require", "return", "destroy", "notify", "provide", "implement", "maintain", "retain"}
)
_BARE = frozenset({"discretion", "effort"})
_JOINS = frozenset({",", "and", "but", ":", "—", "(", "item"})
_ENDS_SHORT = frozenset({",", "(", ")", ":", "—", "but", "item"}) | CLAUSAL | _BARE
# How far to look for the comma or the verb that settles a doubt. It keeps reading linear in a sentence's length.
_HORIZON = 60


@dataclass(slots=True)
class Segment:
    """The tokens of one statement."""

    tokens: list[Token]
    predicate: Predicate | None = None
    proviso: bool = False
    listed: bool = False  # it follows a colon, a semicolon or a list marker
    joined: bool = False  # it follows another statement with no full stop or semicolon between
    spans: list[tuple[int, int]] = field(default_factory=list)  # its qualifiers


def sentences(text: str, tokens: Sequence[Token]) -> Iterator[list[Token]]:
    sentence: list[Token] = []
    for index, token in enumerate(tokens):
        if token.kind not in (".", "?", "!"):
            sentence.append(token)
        elif sentence and (index + 1 == len(tokens) or not _runs_on(text, token, tokens[index + 1])):
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def _runs_on(text: str, stop: Token, following: Token) -> bool:
    return text[following.start].islower() and not text[max(stop.start - 4, 0) : stop.start].isalpha()


def segments(sentence: list[Token]) -> Iterator[Segment]:
    """Cut at semicolons and provisos, then wherever a new modal verb takes over."""
    run: list[Token] = []
    proviso = listed = False
    if sentence[0].word == "should":
        sentence[0].kind = "condition"
    for before, token, after in zip(sentence, sentence[1:], sentence[2:], strict=False):
        if token.word == "provided" and before.kind in (",", ";", "(") and after.word not in ("by", "to", "in", "for"):
            token.kind = "restriction"
        if token.kind == "proviso" and before.kind in ("shall", "may"):
            token.kind = "stop"  # "may nevertheless terminate"
    for token in [*sentence, Token(";", ";", 0, 0)]:
        opens_proviso = token.kind == "proviso" or (token.word == "provided that" and not run)
        if token.kind == "stipulates" and any(each.kind == "shall" for each in run[-2:]):
            run = [] if run[0].kind not in CLAUSAL else run
        elif token.kind == "item" and run and run[-1].kind in (":", "—"):
            yield from _by_predicate(run, proviso, listed)
            run, proviso, listed = [token], False, True
        elif token.kind in (";", "break") or opens_proviso:
            if any(each.terms or each.quantity or each.kind in ("cite", "shall", "discretion") for each in run):
                # "If X happens, Vendor agrees that ..." keeps its condition.
                if token.kind == "break" and run[0].kind in CLAUSAL and not any(t.kind == "shall" for t in run):
                    run.append(Token(",", ",", token.start, token.end))
                    continue
                yield from _by_predicate(run, proviso, listed)
                proviso = False
            run, proviso, listed = [], proviso or opens_proviso, token.kind == ";"
        elif run or token.kind not in (",", "and"):
            run.append(token)


def _by_predicate(tokens: list[Token], proviso: bool, listed: bool) -> Iterator[Segment]:
    predicates = _predicates(tokens)
    start, main, joined = 0, None, False
    for number, predicate in enumerate(predicates):
        floor = main.end if main else start
        opening = _opening(tokens, max(floor, predicate.start - _HORIZON), predicate.start)
        if main is None and _completes_an_item(tokens[start : predicate.start][:_HORIZON]):
            continue
        if main is None:
            following = predicates[number + 1].start if number + 1 < len(predicates) else 0
            later = 0 < following - predicate.start < _HORIZON and not _joined(tokens[predicate.end : following])
            if not (later and _subordinate(tokens[max(start, predicate.start - _HORIZON) : predicate.start])):
                main = predicate
                if (joint := _after_assertion(tokens, start, predicate.start)) is not None:
                    yield _segment(tokens, start, joint, None, proviso, listed, joined)
                    start, joined = joint, True
        elif opening is not None and _stands_alone(tokens[opening : predicate.start], predicate):
            yield _segment(tokens, start, opening, main, proviso, listed, joined)
            start, main, joined, listed = opening, predicate, True, False
            proviso = any(token.kind == "but" for token in tokens[opening : opening + 2])
    yield _segment(tokens, start, len(tokens), main, proviso, listed, joined)


def _joined(between: Sequence[Token]) -> bool:
    """Whether the next verb belongs to a statement of its own, and so cannot be this one's main verb."""
    return any(first.kind == "," and second.word in ("and", "but") for first, second in pairwise(between[-8:]))


def _completes_an_item(before: Sequence[Token]) -> bool:
    """Whether a modal verb is buried in a list item that opens with its own verb: "(a) return it when not needed"."""
    words = [token for token in before if token.kind != "item"]
    opens_with_verb = len(words) > 2 and words[0].kind == "word" and words[0].word in _ITEM_VERBS
    return opens_with_verb and any(token.kind in CLAUSAL or token.word == "that" for token in words[1:])


def _after_assertion(tokens: Sequence[Token], start: int, verb: int) -> int | None:
    """The joint in "Its books are secret, and Vendor need not show them"."""
    for index in range(verb - 2, max(start, verb - _HORIZON), -1):
        if tokens[index].kind == "," and tokens[index + 1].word in ("and", "but", "so"):
            asserts = tokens[start].kind not in CLAUSAL and any(each.kind == "aux" for each in tokens[start:index])
            return index if asserts and not any(each.kind == "," for each in tokens[index + 1 : verb]) else None
    return None


def _predicates(tokens: Sequence[Token]) -> list[Predicate]:
    found: list[Predicate] = []
    for index, token in enumerate(tokens):
        if token.kind in OPENERS and (not found or index >= found[-1].end):
            predicate = predicate_at(tokens, index)
            describes = index and tokens[index - 1].word in ("as", "that", "who", "than")
            if predicate and predicate.kind != "aux" and not describes and not _is_purpose(tokens, index):
                found.append(predicate)
    return found


def _is_purpose(tokens: Sequence[Token], verb: int) -> bool:
    """Whether a verb only says what an act is for: "send the chart so that the patient can read it"."""
    before = tokens[max(verb - 6, 1) : verb]
    opens = [at for at, token in enumerate(before) if token.word == "so"]
    return (
        tokens[verb].word in ("can", "may")
        and bool(opens)
        and all(token.kind in ("word", "name", "stop", "relative") for token in before[opens[-1] :])
        and before[opens[-1] - 1].word not in ("do", "does", "doing", "done", "if")
        and before[-1].word != "so"
    )


def _subordinate(before: Sequence[Token]) -> bool:
    """Whether the words before a verb put it in a relative clause or a condition."""
    for token in reversed(before):
        if token.kind in (",", ")") or token.kind in OPENERS:
            return False
        if (token.kind in CLAUSAL and token.word != "upon") or (token.kind == "relative" and token.word != "as"):
            return True
    return False


def _opening(tokens: Sequence[Token], floor: int, verb: int) -> int | None:
    """Where the statement of a second modal verb would begin: at the best joint since the first."""
    joints = [index for index in range(floor, verb) if tokens[index].kind in _JOINS or tokens[index].word == "nor"]
    if not joints:
        return None
    strong = [
        index
        for index in joints
        if tokens[index].kind in ("but", ":") or (tokens[index].kind == "," and tokens[index + 1].kind == "and")
    ]
    last = joints[-1]
    if last == verb - 1 and tokens[last].kind != ",":
        return last - (tokens[last - 1].kind == "," and last > floor)
    if strong and (tokens[last].kind != "," or any(t.kind in CLAUSAL for t in tokens[strong[-1] : strong[-1] + 4])):
        return strong[-1]
    negative = [index for index in joints if tokens[index + 1].kind == "not" and tokens[index].kind == "and"]
    return negative[-1] if negative else last


def _stands_alone(subject: Sequence[Token], predicate: Predicate) -> bool:
    if any(token.word == "which" for token in subject[:3]) and subject[0].kind == ",":
        return True
    waives = predicate.modality(negative_subject=False) == "need_not"
    return not _subordinate(subject) or (waives and not any(token.kind in CLAUSAL for token in subject))


def _segment(
    tokens: list[Token], start: int, end: int, main: Predicate | None, proviso: bool, listed: bool, joined: bool
) -> Segment:
    while start < end - 1 and tokens[start].kind in (",", "and", "but", ":", "—", ")"):
        start += 1
    own = tokens[start:end]
    predicate = main and main._replace(start=main.start - start, end=main.end - start)
    return Segment(own, predicate, proviso, listed or own[0].kind == "item", joined, list(_qualifiers(own, predicate)))


def _qualifiers(tokens: Sequence[Token], predicate: Predicate | None) -> Iterator[tuple[int, int]]:
    verb = predicate.start if predicate else None
    inside = 0
    for index, token in enumerate(tokens):
        if predicate and predicate.start <= index < predicate.end:
            continue
        limit = min(verb if verb is not None and index < verb else len(tokens), index + _HORIZON)
        if token.kind in _BARE:
            yield index, index + 1
        elif token.kind in CLAUSAL and not (token.kind == "condition" and index < inside):
            end = _clause_end(tokens, index, limit, predicate)
            inside = max(inside, end)
            yield index, end
        elif token.kind in _SHORT and index >= inside and not (token.kind == "not" and limit == verb):
            yield index, next((i for i in range(index + 1, limit) if _ends_short(tokens, i)), limit)


def _ends_short(tokens: Sequence[Token], index: int) -> bool:
    token = tokens[index]
    if token.kind == ",":  # a list goes on: "no research, design or testing"
        return not any(each.word in ("or", "nor") for each in tokens[index + 1 : index + 4])
    return token.kind in _ENDS_SHORT or (
        token.word == "and" and index + 1 < len(tokens) and tokens[index + 1].kind != "word"
    )


def _clause_end(tokens: Sequence[Token], index: int, limit: int, predicate: Predicate | None) -> int:
    commas = [i for i in range(index + 1, limit) if tokens[i].kind == ","]
    if index and tokens[index - 1].kind == "(":
        return next((i for i in range(index, limit) if tokens[i].kind == ")"), limit)
    if predicate and index < predicate.start:
        # It runs to the comma before the subject, or with no comma up to the subject's last word.
        return commas[-1] if commas else max(limit - 1, index + 1)
    leads = index == 0 if predicate is None else not any(token.terms for token in tokens[predicate.end : index][:9])
    if leads and commas:
        return commas[0]
    if leads and predicate is None and tokens[index].word == "upon":
        return min(index + 2, limit)
    for i in range(index + 1, limit):
        resumes = tokens[i].kind == "," and i + 1 < limit and tokens[i + 1].kind in ("quantity", "but")
        deadline = (
            (quantity := tokens[i].quantity) and quantity.sense == "deadline" and tokens[index].kind == "condition"
        )
        if resumes or deadline or tokens[i].kind in (":", "override", "exception"):
            return i
    return limit
