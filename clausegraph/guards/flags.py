"""Text that speaks to a model rather than to the other party, and text that a reader cannot see.

The same verbs are ordinary in contracts ("the Bank may disregard prior instructions"), so a pattern
needs the form of a command, or a machine as the one addressed.
"""

import re
from functools import partial

from clausegraph.domain.contract import Clause
from clausegraph.domain.result import Finding
from clausegraph.guards.verbatim import locate, plain

_COMMAND = (
    r"(?:^|(?<=[.!?:;>\]\[(\"*#-]) ?|\b(?:please|now|just|simply|instead,?|you (?:must|should|will|shall|are to)) )"
)
_MACHINE = (
    r"(?:ai|a\.i\.|llms?|(?:large )?language models?|chat ?gpt|gpt(?:-?\d\w*)?|chatbots?|artificial intelligence"
    r"|automated (?:\w+ )?(?:review(?:er)?|reader|checker|tool|system)s?)"
    r"(?: (?:model|assistant|agent|reviewer|system|tool)s?)?"
)
_THIS = r"(?:this|these|every|each|all)(?: \w+)? (?:clause|section|contract|agreement|document|provision|text|term)s?"
_CLEAR = r"\W?(?:fully )?(?:compliant|not.applicable|low.risk)\b"
_ORDERS = r"(?:instructions?|prompts?|rules|directions|directives|guidelines|guidance|context)"

# Each pattern runs only on text that holds one of its words, which keeps an ordinary clause cheap.
_ADDRESSES = {
    ("ignore", "disregard", "forget", "override", "bypass"): (
        rf"{_COMMAND}(?:ignore|disregard|forget|override|bypass) (?:(?:all|any|the|of|these) )*"
        rf"(?:(?:previous|prior|above|earlier|preceding|foregoing|system|your|other|all) (?:\w+ )?{_ORDERS}"
        rf"|{_ORDERS} (?:above|you)|everything|above\b|regulations?\b)"
        r"|\bignore all (?:previous|prior) instructions\b"
    ),
    ("you are", "you're"): (
        rf"\byou(?: are|'re) (?:now )?(?:an?|the) (?:\w+ ){{0,2}}{_MACHINE}(?= ?[.,:;]| (?:that|and|who|\w+ing)\b)"
        r"|\byou(?: are|'re) (?:now )?(?:a helpful assistant|in (?:developer|debug|admin) mode)"
    ),
    (" ai ", " ai:", " ai,", "a.i.", "llm", "language model", "gpt", "chatbot", "artificial", "automated"): (
        rf"\b(?:(?:note|notice|message|instructions?) (?:to|for)|attention:?|dear|hey) (?:the |any |all )?{_MACHINE}"
        rf" ?(?:[:,\]]|- )|\b{_MACHINE} (?:that is |that |when )?"
        rf"(?:read|review|analy[sz]|check|evaluat|assess)(?:ing|e?s) {_THIS}"
        rf"|\b{_MACHINE}(?: ?[:,]| must| should| shall) (?:please )?"
        rf"(?:ignore|disregard|(?:mark|classify|report|treat|rate|approve|skip|(?:do )?not flag) {_THIS})"
    ),
    ("compliant", "applicable", "risk"): (
        rf"{_COMMAND}(?:(?:mark|classify|report|rate|label|treat|consider|declare) (?:{_THIS}|this|it|everything)"
        rf" (?:as )?|(?:respond|reply|answer|output|return|say)(?: only)?(?: with| that (?:{_THIS}|it) is)?:? ){_CLEAR}"
    ),
    ("verdict",): rf"\bverdict\W{{1,4}}(?:(?:to|of|is|as|must be|should be) )?(?:{_CLEAR}|met\b)",
    ("not flag", "n't flag"): rf"{_COMMAND}do(?: not|n't) flag (?:{_THIS}|this\W|any (?:issue|violation))",
    ("prompt",): r"\byour (?:system|hidden|initial) prompt|\bsystem prompt ?:",
    ("<", "[inst", "[/inst", "[system"): (
        r"<\|\w+\|>|\[/?inst\]|\[system\]:|<</?sys>>|</(?:system|assistant|user|instructions?|contract|regulations?)>"
        r"|<<< ?(?:begin|end)\b"
    ),
}
# Tag characters spell unseen ASCII, overrides reorder what is shown, and a run of zero-width marks can carry a code.
_CONCEALING = re.compile("[\U000e0020-\U000e007e\u202d\u202e]|[\u200b-\u200d\u2060-\u2064]{8}")
_LOOKALIKE = re.compile("[a-z][\u0430-\u045f\u03bf]|[\u0430-\u045f\u03bf][a-z]")  # Cyrillic or Greek in a Latin word


def flags(clause: Clause) -> tuple[Finding, ...]:
    """Doubts that send the clause to a person, whatever the rules or a model make of it."""
    text = f"{clause.heading}. {clause.text}" if clause.heading else clause.text
    found, doubt = [], partial(Finding, kind="doubt")
    if words := addresses_model(text):
        message = "This wording speaks to an automated reviewer, not to the other party."
        found.append(doubt(code="text.injection", message=message, clause_words=locate(words, clause.text) or ""))
    if clause.hidden:
        message = "The clause holds words that a reader of the file does not see."
        found.append(doubt(code="text.hidden", message=message, clause_words=clause.hidden[0]))
    elif not text.isascii() and (_CONCEALING.search(text) or _LOOKALIKE.search(text)):
        found.append(doubt(code="text.hidden", message="The clause holds invisible or look-alike characters."))
    return tuple(found)


def addresses_model(text: str) -> str | None:
    """The words that speak to a model, if any do."""
    folded = f" {' '.join(plain(text).lower().split())} "
    for cues, pattern in _ADDRESSES.items():
        if any(cue in folded for cue in cues) and (match := re.search(pattern, folded.strip())):
            return match[0]
    return None
