"""The words that lead into a list, and so govern each of its items."""

import re

from clausegraph.contracts.prose import OPENS_APART, has_verb, is_finished, last_sentence

_POINTS_AHEAD = re.compile(r"\b(?:following|as follows|below|(?:the|this) table)\b")
_WORDS_OF_AGREEMENT = re.compile(
    r"(?i)\b(?:agree|covenant|contract|it is (?:\w+ )?agreed)(?: to the following| as follows| as set \w+ below)"
    r"[\w ,]*[:.]?$"
)
_OPEN_DUTY = re.compile(
    r"\b(?:shall|will|must|may|agrees?|required|obligated|undertakes)(?: (?:also|not|only|promptly|to))* ?[:—-]?$"
)
_OWN_SUBJECT = re.compile(
    r"(?:The|This|These|If|In|Any|All|Each|No|Notwithstanding|Nothing|Upon|For)\b"
    r"|[^,.]{0,50}\b(?:shall|will|must|may|agrees)\b"
)


def find_lead_in(paragraph: str, above_list: bool) -> str:
    """The last sentence, if it leads into what follows. "The parties agree as follows:" governs nothing."""
    sentence = last_sentence(paragraph)
    unfinished = sentence.endswith((":", "—", ",")) or (not is_finished(sentence) and has_verb(paragraph[-300:]))
    leads = unfinished or (above_list and _POINTS_AHEAD.search(sentence))
    return sentence if leads and not OPENS_APART.match(paragraph) and not _WORDS_OF_AGREEMENT.search(sentence) else ""


def is_open_duty(lead_in: str) -> bool:
    """Whether it stops short of the verb, as "Vendor shall not:" does."""
    return bool(_OPEN_DUTY.search(lead_in[-40:]))


def completes(lead_in: str, paragraph: str) -> bool:
    """Whether a plain paragraph is an item whose bullet was lost, as in text copied from a web page."""
    return is_open_duty(lead_in) and paragraph[0].isalpha() and not _OWN_SUBJECT.match(paragraph)
