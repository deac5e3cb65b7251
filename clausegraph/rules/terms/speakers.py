"""Which party a statement binds or entitles."""

import re

from clausegraph.domain.contract import Clause
from clausegraph.language.statements import Statement
from clausegraph.rules.terms.parties import PROPER_NAME, Parties
from clausegraph.rules.terms.passages import Passage
from clausegraph.rules.terms.voice import agent_words, is_passive

_REFERS_BACK = frozenset({"", "and", "it", "he", "she"})
_ENDS_LEAD_IN = re.compile(r"(?:\s+(?:agrees?|that|it|to|as|follows))*\W*$")
_BEFORE_SUBJECT = re.compile(
    r"(?i)^\W*(?:[A-Z]?-?\d[\d.]* )?(?:(?:neither(?! party)|then|and|also|further|that|so)\s+)*"
)
_BEFORE_IT = re.compile(r"(?i)^.{0,40}(?<! of)(?<! to)(?<! with)(?<! by)(?<! for) (?=(?:it|they)$)")
_PURPOSE = re.compile(r"(?i)^(?:so|in order) that .*, ")
_NOT_A_COMMAND = re.compile(
    r"(?i)(?:the|an?|any|all|each|every|no|none|nothing|th(?:is|at|ese|ose|ere)|such|its|y?our|what\w*|neither)\b"
    r"|(?:\S+ ){1,4}(?:is|are|was|were|has|have|means?|appl(?:y|ies))\b"
)
_OBLIGED = ("bound", "held", "liable", "subject")


def speaker(parties: Parties, passage: Passage, statement: Statement) -> str | None:
    """The party that acts, or None where the subject is a thing or a stranger."""
    if party := parties.opening(agent_words(statement) or ""):
        return party
    if owner := next(filter(None, map(parties.exactly, statement.whole.text[:200].split(" | ")[:-1])), None):
        return owner  # a table of duties with a column for whose they are
    if statement.modality == "states" and not statement.inherited:
        return _asserter(parties, passage, statement)
    subject = _BEFORE_IT.sub("", _PURPOSE.sub("", " ".join(statement.subject.text.split())))
    if is_passive(statement) and not statement.object.text.startswith(_OBLIGED):
        return parties.exactly(_BEFORE_SUBJECT.sub("", subject.rpartition(",")[2]))
    if subject.lower() in _REFERS_BACK:
        return _antecedent(parties, passage.clause, statement.object.start if subject else 0)
    if statement.modality == "may" and (entitled := parties.exactly(statement.object.text.partition(" to ")[0])):
        return entitled  # "a breach entitles Owner to ..."
    parts = (_BEFORE_SUBJECT.sub("", part) for part in (subject, subject.rpartition(",")[2]))
    lead = passage.lead if statement.inherited else ""
    return (
        next(filter(None, map(parties.opening, parts)), None)
        or parties.ending(subject)
        or parties.agent(lead)
        or parties.actor(lead)
        or _stranger(subject.split(",")[0])
    )


def _antecedent(parties: Parties, clause: Clause, end: int) -> str | None:
    """Who "it" is, at some place in a clause."""
    sentences = clause.text[max(end - 1000, 0) : end].split(". ")
    nearest = next(filter(None, map(parties.actor, reversed(sentences))), None)
    return nearest or _owner(parties, clause) or parties.actor(clause.heading or "")


def _asserter(parties: Parties, passage: Passage, statement: Statement) -> str | None:
    """With no modal verb: the party that opens the main clause, that a list is about, or that is addressed."""
    whole = statement.whole
    opening = (each.phrase for each in statement.conditions if each.phrase.start <= whole.start)
    start = max((each.end for each in opening if each.end < whole.end), default=whole.start)
    parts = [_BEFORE_SUBJECT.sub("", part) for part in whole.text[start - whole.start :][:400].split(",")[:4]]
    if parts[0][:3].lower() == "it ":
        return _antecedent(parties, passage.clause, start)
    if party := next(filter(None, map(parties.opening, parts)), None):
        return party
    if passage.lead:
        return _owner(parties, passage.clause)
    return None if _NOT_A_COMMAND.match(parts[0]) else parties.addressed or _owner(parties, passage.clause)


def _owner(parties: Parties, clause: Clause) -> str | None:
    """The party that a list is about: the one that its lead-in ends with, or that its heading names."""
    named = map(parties.named, (clause.lead_in, *reversed(clause.parents[1:] or clause.parents)))
    return parties.ending(_ENDS_LEAD_IN.sub("", clause.lead_in[-200:])) or next(filter(None, named), None)


def _stranger(subject: str) -> str | None:
    """A proper name that the contract never defined."""
    found = PROPER_NAME.fullmatch(subject)
    common = subject.startswith(("This", "These", "Such", "All", "Any"))
    return found[1].strip().lower() if found and not common else None
