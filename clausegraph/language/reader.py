"""Sentences to statements."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import cast

from clausegraph.domain.contract import Clause, Glossary
from clausegraph.language.attribution import FIGURE_NOUNS, attributed
from clausegraph.language.lexicon import Token, interpret, lexicon, split
from clausegraph.language.predicates import is_adverb
from clausegraph.language.quantities import lift_quantities
from clausegraph.language.segments import CLAUSAL, Segment, segments, sentences
from clausegraph.language.statements import Phrase, Qualifier, QualifierKind, Quantity, Reading, Statement
from clausegraph.language.wording import marks

_AGREES = re.compile(r"(?i)\b(?:agrees|covenants|undertakes|promises)(?: as follows| with [\w ]{1,30})?:")
_AFTER = frozenset({"after", "of", "from", "following", "upon", "since", "beyond", "past"})
_BEFORE = frozenset({"before", "prior", "preceding", "advance", "ahead"})
_BRIDGES = frozenset(
    {",", "in", "counted", "measured", "running", "beginning", "starting", "commencing", "period", "s"}
)
_ENDS_EVENT = frozenset({",", ":", "—", "but", "quantity", "shall", "may", "absence"}) | CLAUSAL - {"condition"}
_PREPOSITIONS = "at in on for to with within after before under by prior subject each from"
_OPENS_PHRASE = frozenset(_PREPOSITIONS.split())
_POINTS_BACK = frozenset({"such", "foregoing", "notwithstanding the foregoing", "so", "otherwise", "then"})
_LIGHT_VERBS = frozenset({"provide", "conduct", "submit", "use", "caus", "ensur", "continu", "obtain", "complet"})
_TIME_WORDS = frozenset({"days", "hours", "weeks", "months", "years", "fortnight", "decade", "%", "$", "dollars"})


def read(text: str, glossary: Glossary | None = None, lead_in: "str | Statement | None" = None) -> Reading:
    """Read a text. A `lead_in`, such as "Vendor shall:", governs an opening that has no modal verb of its own."""
    if isinstance(lead_in, str):
        lead_in = governing(read_once(_AGREES.sub("shall:", lead_in), glossary)) if lead_in else None
    tokens = interpret(text, lift_quantities(text, split(text)), glossary)
    statements: list[Statement] = []
    lead = lead_in
    for number, sentence in enumerate(sentences(text, tokens)):
        for segment in segments(sentence):
            previous = statements[-1] if statements and statements[-1].sentence == number else None
            statement = _statement(text, segment, number, previous, lead if segment.listed or not previous else None)
            if statement.object.terms or segment.tokens[-1].kind != ":" or segment.tokens[-1] is tokens[-1]:
                statements.append(statement)
            if segment.predicate and any(token.kind in (":", "item", "—") for token in segment.tokens[1:]):
                lead = statement
        if lead is not lead_in and sentence[-1].kind != ":":
            lead = lead_in
    return Reading(phrase(text, tokens), tuple(statements), lead_in)


def read_clause(clause: Clause, glossary: Glossary | None = None) -> Reading:
    """Read a clause under its lead-in. The last few readings are kept, since every rule asks for the same one."""
    return _read_cached(clause.text, clause.lead_in, _Same(glossary))


def read_once(text: str, glossary: Glossary | None = None) -> Reading:
    """For words that many clauses share, such as a heading."""
    return _read_cached(text, "", _Same(glossary))


class _Same:
    """Makes a glossary, which cannot be hashed, usable in a cache key."""

    def __init__(self, glossary: Glossary | None) -> None:
        self.glossary = glossary

    def __hash__(self) -> int:
        return 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and (other.glossary is self.glossary or other.glossary == self.glossary)


@lru_cache(maxsize=2048)
def _read_cached(text: str, lead_in: str, same: _Same) -> Reading:
    return read(text, same.glossary, lead_in)


def governing(reading: Reading) -> Statement | None:
    """The statement of a lead-in that carries over to its list."""
    return next((each for each in reversed(reading.statements) if each.modality != "states"), reading.lead_in)


def phrase(text: str, tokens: Sequence[Token]) -> Phrase:
    if not tokens:
        return Phrase(0, 0, "", frozenset(), frozenset())
    found = [term for token in tokens for term in token.terms]
    start, end = tokens[0].start, tokens[-1].end
    return Phrase(start, end, text[start:end], frozenset(found), frozenset(map("+".join, pairwise(found))))


def _statement(
    text: str, segment: Segment, number: int, previous: Statement | None, lead: Statement | None
) -> Statement:
    tokens, predicate = segment.tokens, segment.predicate
    spans, denied = _spans(segment, lead)
    aside = {i for start, end in spans if tokens[start].kind != "limiter" for i in range(start, end)}
    verb, rest = (predicate.start, predicate.end) if predicate else (0, 0)
    before = [token for index, token in enumerate(tokens[:verb]) if index not in aside]
    after = [token for index, token in enumerate(tokens) if index >= rest and index not in aside]
    actor, deed = _actor(before, after)
    negative = denied or _negative(actor) or any(token.kind == "not" and " " in token.word for token in before)
    statement = Statement(
        whole=phrase(text, tokens),
        sentence=number,
        subject=phrase(text, actor),
        role=next((term for token in actor for term in token.terms if term in lexicon().roles), None),
        modality=predicate.modality(negative) if predicate else "states",
        actions=_actions(deed, actor if predicate and predicate.passive else ()) if predicate or lead else (),
        object=phrase(text, deed),
        core=phrase(text, before + tokens[verb:rest] + after),
        opening=phrase(text, [token for token in _past_aside(deed)[:16] if token.terms][:6]),
        passive=bool(predicate and predicate.passive),
        proviso=segment.proviso,
        refers_back=any(token.word in _POINTS_BACK for token in tokens) or _opens_with_pronoun(tokens),
        quantities=tuple(_quantities(text, segment)),
        qualifiers=tuple(_qualifier(text, tokens[start:end]) for start, end in spans),
        cites=tuple(phrase(text, [token]) for token in tokens if token.kind == "cite"),
        unread=tuple(phrase(text, [token]) for index, token in enumerate(tokens) if _stray(tokens, index)),
    )
    if lead and (predicate is None or not actor or lead.open_qualifier):
        return _under(lead, statement, denied)
    if previous and predicate and not any(t.kind in ("word", "name") or t.word in ("we", "you", "i") for t in actor):
        return replace(statement, subject=previous.subject, role=previous.role)
    return statement


def _under(lead: Statement, item: Statement, denied: bool) -> Statement:
    """A list item, completed by its lead-in: its subject, its modal verb and, if the lead-in has one, its act."""
    item = replace(item, subject=lead.subject, role=lead.role, inherited=True)
    if item.modality == "states" or lead.open_qualifier:
        item = replace(item, modality="must_not" if denied and lead.modality == "must" else lead.modality)
    if opened := lead.open_qualifier:  # "... unless: (a) the patient agrees"
        qualifier = replace(opened, phrase=item.whole)
        return replace(item, actions=lead.actions, core=lead.core, opening=lead.opening, qualifiers=(qualifier,))
    core = replace(item.core, terms=item.core.terms | lead.core.terms, pairs=item.core.pairs | lead.core.pairs)
    return replace(item, core=core, actions=(*item.actions, *lead.actions))


def _opens_with_pronoun(tokens: Sequence[Token]) -> bool:
    return tokens[0].word in ("this", "these", "that", "they") and not any(
        t.terms == ("agreement",) for t in tokens[:2]
    )


def _spans(segment: Segment, lead: Statement | None) -> tuple[list[tuple[int, int]], bool]:
    """The qualifiers, and whether one was really the verb's negation: "shall: (a) not sell", "shall keep no copy"."""
    tokens, predicate = segment.tokens, segment.predicate
    if predicate is None:
        place, word = next((index for index, token in enumerate(tokens) if token.kind != "item"), 0), "not"
        negates = lead is not None
        if place + 1 < len(tokens) and tokens[place].kind == "word":
            place, word = place + 1, "no"
    else:
        place, word = predicate.end + 1, "no"
        negates = predicate.kind in ("shall", "may") and not (predicate.negated or predicate.passive)
    if negates and place < len(tokens) and tokens[place].word == word:
        return [span for span in segment.spans if span[0] != place], True
    return segment.spans, False


def _actor(before: list[Token], after: list[Token]) -> tuple[list[Token], list[Token]]:
    """The subject without any opening phrase ("After a breach, Vendor"), and what it does."""
    actor = [token for token in before if token.kind != "item"]
    while actor and actor[-1].kind == ",":
        actor.pop()
    if actor and actor[-1].kind == "not" and " " in actor[-1].word != "no one":  # "In no event shall Vendor sell"
        length = next((index + 1 for index, token in enumerate(after) if token.kind in ("word", "name")), 0)
        return after[:length], after[length:]
    opener = actor[0] if actor else None
    if opener and (opener.kind in (",", "quantity", "relative") or opener.word in _OPENS_PHRASE or _opens(opener)):
        comma = max((index for index, token in enumerate(actor) if token.kind == ","), default=-1)
        actor = actor[comma + 1 :]
    return actor, after


def _opens(token: Token) -> bool:
    return token.word.endswith("ing") or (token.kind == "stop" and " " in token.word)


def _negative(subject: Sequence[Token]) -> bool:
    """Whether it negates the verb, as "no party" does and "a party that has not paid" does not."""
    for index, token in enumerate(subject):
        if token.kind == "not" and (token.word != "not" or index == 0):
            return not any(each.kind == "relative" for each in subject[max(index - 3, 0) : index])
    return False


def _past_aside(deed: Sequence[Token]) -> Sequence[Token]:
    """Skips the aside in "shall, within ten days of a request, amend"."""
    if deed and deed[0].kind == ",":
        return deed[next((index for index, token in enumerate(deed) if index and token.kind == ","), 0) :]
    return deed


def _actions(deed: Sequence[Token], subject: Sequence[Token]) -> tuple[str, ...]:
    """The first verb, those joined to it, and the noun that carries a light verb's meaning: "give notice"."""
    known = lexicon()
    found: list[str] = []
    expecting = True
    for token in _past_aside(deed)[:24]:
        term = token.terms[0] if token.kind == "word" and not is_adverb(token) else None
        if token.kind in ("and", ","):
            expecting = True
        elif token.kind in ("quantity", "relative") or (
            token.word in _OPENS_PHRASE and not found and token.word != "to"
        ):
            break
        elif term is None or term in known.roles:
            continue
        elif expecting and term not in known.things:
            found.append(term)
            expecting = term in _LIGHT_VERBS and len(found) == 1
        else:
            break
    if set(found) <= _LIGHT_VERBS:  # "payment shall be made"
        found += [term for token in subject[:4] for term in token.terms if term in known.actions][:1]
    return tuple(found)


def _qualifier(text: str, tokens: Sequence[Token]) -> Qualifier:
    kind = "absence" if tokens[0].kind == "not" else tokens[0].kind
    return Qualifier(cast(QualifierKind, kind), tokens[0].word, phrase(text, tokens))


def _quantities(text: str, segment: Segment) -> Iterator[Quantity]:
    tokens = segment.tokens
    conditions = {i for start, end in segment.spans if tokens[start].kind in CLAUSAL for i in range(start, end)}
    due = False
    for index, token in enumerate(tokens):
        if token.quantity:
            event, before = _event(tokens, index)
            nearby = tokens[_joint(tokens, index, -1) : _joint(tokens, index, 1)]
            # In "within 30 days or nine months, whichever is earlier", both are deadlines.
            due = (due and tokens[index - 1].word == "or") or token.quantity.sense == "deadline"
            yield replace(
                token.quantity,
                sense="deadline" if due and token.quantity.sense == "duration" else token.quantity.sense,
                lead=token.word,
                event=phrase(text, event) if event else None,
                before=before or token.word.endswith(("preceding", "prior", "previous", "past", "last")),
                conditional=index in conditions,
                near=marks(phrase(text, nearby)),
                attributed=attributed(tokens, index),
                describes=_describes(tokens, index),
            )


def _describes(tokens: Sequence[Token], index: int) -> bool:
    if index == 0 or index + 1 == len(tokens) or tokens[index + 1].kind != "word" or tokens[index].word:
        return False
    named = not FIGURE_NOUNS.isdisjoint(token.word for token in tokens[index + 1 : index + 4])
    return tokens[index - 1].word in ("this", "its", "their", "s") and not named


def _joint(tokens: Sequence[Token], index: int, step: int) -> int:
    """Where the words of one figure end and those of its neighbour, before or after, begin."""
    edge = max(index - 40, -1) if step < 0 else min(index + 40, len(tokens))
    other = next((i for i in range(index + step, edge, step) if tokens[i].quantity), None)
    if other is None:
        return max(edge, 0)
    between = range(min(index, other) + 1, max(index, other))
    joints = [i for i in between if tokens[i].kind in ("and", "but")] or [i for i in between if tokens[i].kind == ","]
    return joints[0] if joints else other


def _event(tokens: Sequence[Token], index: int) -> tuple[Sequence[Token], bool]:
    """What a figure runs from: "60 days after discovery"."""
    start = index + 1
    while start < min(index + 4, len(tokens)) and tokens[start].word in _BRIDGES:
        start += 1
    if start >= len(tokens):
        return (), False
    word = tokens[start].word
    bridged = start > index + 1 and word == "on"
    if not (word in _AFTER or word in _BEFORE or bridged):
        return (), False
    limit = min(start + 30, len(tokens))
    end = next((i for i in range(start + 1, limit) if tokens[i].kind in _ENDS_EVENT or _new_verb(tokens, i)), limit)
    return tokens[start + 1 : end], word in _BEFORE


def _new_verb(tokens: Sequence[Token], index: int) -> bool:
    """The "and" of "kept for a year after it ends and be open to audit"."""
    return tokens[index].word == "and" and any(token.word in ("be", "then") for token in tokens[index + 1 : index + 2])


def _stray(tokens: Sequence[Token], index: int) -> bool:
    """A unit with no readable number: "several months", "___ days"."""
    if tokens[index].word not in _TIME_WORDS or tokens[index - 1].word in (
        "all",
        "business",
        "working",
        "office",
        "of",
        "and",
    ):
        return False
    return not any(each.quantity for each in tokens[max(index - 2, 0) : index])
