"""Telling prose from a heading, a finished sentence from one that goes on, and the words that lead into a list."""

import re

from clausegraph.contracts.document import Block
from clausegraph.language.sentences import sentences

_SMALL = frozenset(
    re.findall(
        r"\w+",
        """a after against among an and as at before between by during etc for from in into non not of on or other per
        re than that the this through to under upon v via vs with within without""",
    )
)
_WORD = re.compile(r"[^\W\d_][\w’'-]*")
_VERB = re.compile(
    r"\b(?:shall|(?<!at )will|must|may(?! \d)|agrees?|means?|is|are|has|have|cannot|should|hereby)\b", re.I
)
_STATES = re.compile(  # "Vendor owns all PHI"
    rf"(?:[A-Z]\w+ ){{1,3}}[a-z]+s (?!(?:{'|'.join(sorted(_SMALL - {'the', 'this'}))}|regarding|concerning)\b)\w"
)
_FINISHED = re.compile(r"(?:[.:;!?][\"”’')\]*]*\d{0,2}|[;,] (?:and|or|and/or|plus|but)|\*\])$")
_DANGLING = re.compile(r"(?:\b(?:of|to|in|the|under|with|by|and|or|for|through|see|at|than|within|a|an)|[§,$(])$", re.I)
_REFERRING = re.compile(
    r"\b(?:(?:sub)?(?:section|paragraph|clause|part)s?|articles?|exhibits?|schedules?|c\.?f\.?r\.?|u\.?s\.?c\.?|d?fars?"
    r"|no\.)$",
    re.I,
)
_HEADING_END = re.compile(r"[.:?](?= |$)| [–—-]+ |—")
_DATE_GOES_ON = re.compile(r"(?i)\b(?:jan|feb|mar|apr|ju[nl]|aug|sept?|oct|nov|dec)\. \d{4}$")
_FIGURE = re.compile(r"(?i)\$ ?\d|\d\)? (?:business |calendar |working )?(?:hours|days|months|years)\b")
_CITES_OR_SAYS = re.compile(r"\bC\.?F\.?R\b|52\.2\d\d-\d|(?: [a-z]+,?){4}")
LEADS_ON = (":", "—", "–", "-")  # how a lead-in ends
CLOSING = re.compile(r"IN (?:WITNESS|TESTIMONY) (?:WHEREOF|THEREOF|HEREOF)|\[?Signature pages? follows?", re.I)
THEREFORE = re.compile(r"NOW,? THEREFORE", re.I)
OPENS_APART = re.compile(rf"(?:WHEREAS|{THEREFORE.pattern})\b", re.I)
_CAPITALS = re.compile(r"[A-Z][A-Z&,;/’' -]{3,100}[A-Z](?= )")
_SENTENCE_START = re.compile(
    r" (?:\(\w\)|The|This|If|In|Each|Any|All|No|An|Except|Upon|Subject|Unless|During|Neither|Either|Nothing|For|As) "
)
_SUBJECT_AND_VERB = re.compile(r"(?: [A-Z]\w+){1,3} (?:shall|will|must|may|agrees)\b")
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


def is_finished(text: str) -> bool:
    """Whether the text ends where a sentence or a list item can."""
    end = text[-16:]
    return bool(_FINISHED.search(end)) and not _is_abbreviated(end)


def _is_abbreviated(text: str) -> bool:
    """Whether a sentence would go on past the full stop at its end."""
    return text.endswith(".") and len(sentences(f"{text.rpartition(' ')[2]} (Next)")) == 1


def last_sentence(text: str) -> str:
    return "".join(sentences(text[-1500:])[-1:])


def dangles(text: str) -> bool:
    """Whether the last word is one that nothing ends with."""
    end = text[-16:]
    found = _DANGLING.search(end)
    return bool(found and found[0] != "A") and not is_finished(end)


def awaits_more(text: str) -> bool:
    """Whether a number that came next would be part of the sentence."""
    return dangles(text) or (bool(_REFERRING.search(text[-16:])) and not is_title(text, 8))


def runs_on(before: str, text: str) -> bool:
    """Whether a paragraph is the rest of a sentence that a stray break has cut, as in a file converted from PDF."""
    if len(before) <= 60:
        return False
    rest = sentences(text[:300])[0]
    return awaits_more(before) or (has_verb(last_sentence(before)) and rest.endswith(".") and not has_verb(rest))


def has_verb(text: str) -> bool:
    return bool(_VERB.search(text))


def may_be_a_term(text: str) -> bool:
    """Whether a running head or foot states, cites or measures anything, as a mere label does not."""
    return has_verb(text) or bool(_FIGURE.search(text) or _CITES_OR_SAYS.search(text))


def is_title(text: str, longest: int = 14) -> bool:
    """Whether the words are capitalised as a heading is, and state nothing."""
    if len(text) > 12 * longest:
        return False
    words = _WORD.findall(text)
    if not words or len(words) > longest or words[0].islower() or has_verb(text):
        return False
    lower = sum(word.islower() and word not in _SMALL for word in words)
    allowed = 0 if text.endswith(".") else len(words) // 6  # "The Order supersedes this Agreement." is a sentence
    return lower <= allowed and not dangles(text) and not text.endswith((";", "; and", "; or"))


def is_label(text: str, longest: int) -> bool:
    """Whether the words could be a heading in sentence case."""
    return not text[:1].islower() and len(text.split()) <= longest and not has_verb(text) and not dangles(text)


def is_styled_heading(block: Block) -> bool:
    """Heading styles are often put on whole clauses, so the style counts only if the words state nothing."""
    text = block.text
    states = re.search(r"\b(?:shall|will|must|may|agrees)\b|SHALL", text) or _FIGURE.search(text)
    sentence = is_finished(text) and text[-1] not in ":?" and len(text.split()) > 4 and not is_title(text, 25)
    sentence = sentence or (text.endswith(".") and bool(_STATES.match(text)))
    return bool(block.rank and text) and len(text) < 200 and not (states or sentence or block.hides(200))


def heading_end(block: Block) -> int:
    """Where the heading that opens a block ends, with its punctuation; 0 if there is none."""
    text = block.text
    if not text or text[0] in '"“' or block.hides(200):
        return 0
    stop = next((stop for stop in _HEADING_END.finditer(text, 0, 170) if _is_a_break(text, stop)), None)
    if stop and (stop[0] in ".:?" or not is_title(text)):
        words, rest = text[: stop.start()], text[stop.end() :].lstrip()
        emphasised = stop.start() - 1 <= block.bold <= stop.end() + 1
        if stop[0] == "?":
            return stop.end() if emphasised else 0
        is_short = bool(rest) and is_label(words, 14 if emphasised else 4) and not _STATES.match(words)
        heads = is_short or is_title(words + stop[0].strip(" :–—-"))
        if heads and not rest[:1].islower() and not _FIGURE.search(words):
            return stop.end()
    if _FIGURE.search(text):
        return 0
    if is_title(text) or (block.bold >= len(text) and not is_finished(text) and is_label(text, 14)):
        return len(text)
    capitals = _CAPITALS.match(text)
    end = block.bold or (capitals.end() if capitals else 0)
    starts = _SENTENCE_START.match(text, end) or (block.bold and _SUBJECT_AND_VERB.match(text, end))
    return end if end and starts and is_title(text[:end]) else 0


def _is_a_break(text: str, stop: re.Match[str]) -> bool:
    """A stop in an abbreviation, an initial, brackets or a date ends no heading."""
    words = text[: stop.start()]
    shortens = _is_abbreviated(text[: stop.end()]) or re.fullmatch(r"\W?[A-Z]", words)
    return not (shortens or words.count("(") > words.count(")") or _DATE_GOES_ON.search(text[: stop.end() + 5]))


def find_lead_in(paragraph: str, above_list: bool) -> str:
    """The last sentence, if it leads into what follows. "The parties agree as follows:" governs nothing."""
    sentence = last_sentence(paragraph)
    unfinished = sentence.endswith((*LEADS_ON, ",")) or (not is_finished(sentence) and has_verb(paragraph[-300:]))
    leads = unfinished or (above_list and _POINTS_AHEAD.search(sentence))
    return sentence if leads and not OPENS_APART.match(paragraph) and not _WORDS_OF_AGREEMENT.search(sentence) else ""


def is_open_duty(lead_in: str) -> bool:
    """Whether it stops short of the verb, as "Vendor shall not:" does."""
    return bool(_OPEN_DUTY.search(lead_in[-40:]))


def completes(lead_in: str, paragraph: str) -> bool:
    """Whether a plain paragraph is an item whose bullet was lost, as in text copied from a web page."""
    return is_open_duty(lead_in) and paragraph[0].isalpha() and not _OWN_SUBJECT.match(paragraph)
