"""The passive voice, in which the party that acts is not the subject, and may not be named at all."""

import re

from clausegraph.language.statements import Statement

_PARTICIPLE = r"(?:[a-z]+(?:ed|en|worn)|made|kept|sent|told|held|paid|put|bound|brought|met|done|shown|drawn|sold)"
_ASIDE = r"(?:,[^;]{1,120}?, |(?:within|in|on|upon|at|as) [\w ]{1,40}? |(?:\w+ly|then|also|first|likewise|not) )"
_BE = re.compile(rf"{_ASIDE}{{0,2}}be ")
_IS = re.compile(rf"\b(?:is|are) (?:\w+ly |then |hereby )?(?={_PARTICIPLE}\b)")
# Words after which a "by" belongs to something else: "as directed by", "a request by".
_OTHER_HEAD = rf"(?:{_PARTICIPLE}|request|notice|demand|finding|use|breach|that|which|if|when|so|as|shall)\b"
_AGENT = re.compile(
    rf"(?:\w+ly )?\w+(?:,? (?:or |and |and/or )?(?:\w+ly |further )?{_PARTICIPLE}){{0,5}},? "
    rf"(?:(?!{_OTHER_HEAD})\S+ ){{0,10}}?by "
)
_RECEIVED = re.compile(
    r"(?:\w+ly )?(?:notified|informed|told|advised|alerted|given|sent|provided|furnished|paid|owed|reimbursed"
    r"|compensated)\b"
)
_RECEIVES = re.compile(r"(?:then |also )?(?:hear|receive|get (?:paid|notice|word))\b")


def _verb(statement: Statement) -> str | None:
    """A passive statement's words from its participle on."""
    words = statement.object.text[:600].replace("\n", " ")
    if statement.passive:
        return words
    found = _IS.search(words, 0, 120) if statement.modality == "states" else _BE.match(words)
    return words[found.end() :] if found else None


def is_passive(statement: Statement) -> bool:
    return _verb(statement) is not None


def agent_words(statement: Statement) -> str | None:
    """What follows the "by" of "shall be sent to the Clinic by Vendor"."""
    verb = _verb(statement) or ""
    found = _AGENT.match(verb)
    return verb[found.end() :] if found else None


def only_receives(statement: Statement) -> bool:
    """Whether the duty is owed to its subject: "Clinic shall be notified", "you will hear from us"."""
    verb = _verb(statement)
    return bool(_RECEIVES.match(statement.object.text) if verb is None else _RECEIVED.match(verb))
