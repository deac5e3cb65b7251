"""Finding personal data and secrets. A pattern with a group named `it` finds that; the rest is its label."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clausegraph.cfr.grammar import MONTHS

# Capitalised words that name an office, a body, a field of a form or a period, and so end a person's name.
NOT_NAMES = frozenset(
    """a account address administrator affairs agency agent agreement all an and any article associate
    at attention attn attorney authorized board business by calendar ceo cfo cfr chief city company
    compliance contact contract contracting contractor contracts coordinator corp corporation counsel
    county covered customer data date day days department deputy director division dob each email e-mail
    entity esq executive exhibit far fax federal financial for general government grants health hipaa
    hour hours if in inc information investigator its legal llc llp ltd manager may medical month months
    mrn must name no not notice notices notify number of office officer on or parties party patient
    payable phone president principal print printed privacy procurement program project protected
    provider recipient record records representative rights rule secretary section security senior
    services shall signature ssn state states subcontractor subrecipient tel telephone the this title to
    united university upon vendor vice week weeks with within working year years""".split()  # noqa: SIM905
)

_STOP = rf"(?!(?i:{'|'.join(sorted(NOT_NAMES))})(?![\w-])|(?i:{MONTHS})\.? \d)"
_WORD = r"[A-ZÀ-ÖØ-ÞĀ-Ž][^\W\d_]*(?:['-][^\W\d_]+)*\b"  # O'Neil, Smith-Jones
_PIECE = rf"(?:[A-Z]\.|(?:(?:van|von|de|del|der|la|di|da|bin|al) ){{0,2}}{_STOP}{_WORD})"
_NAME = rf"{_PIECE}(?:[ \t]{{1,2}}{_PIECE}){{0,3}}"
_FULL_NAME = rf"{_PIECE}(?:[ \t]{{1,2}}{_PIECE}){{1,3}}"
_PERSON = "patient|employee|beneficiary|participant|student|contact|named"
_OFFICE = (
    "officer|official|investigator|director|manager|representative|administrator|coordinator|counsel|signatory"
    "|president|ceo|cfo"
)
_NUMBERED = r"(?:\s(?:numbers?|nos?\.?|num\.?|id|identifier|code)|\s?#)"
_IS = r"\)?(?:\s(?:is|of))?[\s:#=]{0,4}"
_CODE = r"(?P<it>(?=(?:[A-Za-z-]{0,6}\d){4})[A-Za-z0-9]+(?:[-/][A-Za-z0-9]+| \d{3,}\b(?![.,]\d| ?(?i:days|hours)))*)"
_STREET = (
    "Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Drive|Dr|Lane|Ln|Way|Court(?! of)|Ct|Place|Pl|Plaza|Parkway|Pkwy"
    "|Highway|Hwy|Circle|Cir|Terrace|Trail|Square|Pike|Turnpike|Loop|Alley|Broadway"
)
_UNIT = r"(?:\.?,?\s(?:(?i:suite|ste|apt|apartment|unit|room|floor|bldg|building)\.?\s#?|#\s?)\w{1,5}\b)"
_TOWN = r"(?:[A-Z][A-Za-z.'-]+\s){0,2}[A-Z][A-Za-z.'-]+,\s(?:[A-Z]\.?[A-Z]\.?|[A-Z][a-z]+(?: [A-Z][a-z]+)?),?\s{1,2}"
_ZIP = r"\d{5}(?:-\d{4})?\b"
_AFTER_STREET = rf"(?:\.?,? [NS]\.?[EW]\b)?{_UNIT}{{0,2}}(?:\.?,?\s{_TOWN}{_ZIP})?"

_PATTERNS = {
    "KEY": (
        r"-----BEGIN [A-Z ]{0,30}KEY-----[\w\s+/=]*(?:-----END [A-Z ]{0,30}KEY-----)?",
        r"\b(?:[spr]k[-_]|gh[pousr]_|github_pat_|xox[a-z]-|AIza|A[KS]IA)[\w-]{16,}",  # sk-..., AKIA...
        r"\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*",  # a JSON web token
        r"://(?P<it>[^\s/:@]{1,64}:[^\s/@]{1,128})@",  # sftp://user:secret@host
        r"(?i:\b(?:password|passphrase|passcode|pin|secret|token|(?:api|access|secret|license)[ _-]?key|bearer))"
        r"(?:\sis\s|\s?[:=]\s{0,2}|\s(?=\S{6}))[\"']?"
        r"(?P<it>(?=\S{0,40}[\d!@#%^&*_])(?!\$?\d{1,3}\b)[^\s\"']{3,}[^\s\"'.,;)])",  # password: hunter2!
        r"(?i:\bpass(?:word|phrase|code))(?:\s?[:=]\s?[\"']?|\sis\s[\"'])"
        r"(?P<it>[^\s\"']{6,}?)(?=[\"']|[.,;]?(?:\n|$)|[.;] )",
        r"(?<![\w/+=.-])(?=[A-Za-z+/]{0,31}\d)(?=[\d+/]{0,31}[A-Za-z])[A-Za-z0-9+/]{32,}={0,2}",  # any long token
    ),
    "EMAIL": (r"(?<![\w.%+'-])[\w.%+'-]{1,64}@[\w-]+(?:\.[\w-]+)+",),
    "SSN": (
        r"(?<![\w.$-])[\dX*]{3}([- .])[\dX*]{2}\1\d{4}(?![\w-])",
        rf"(?i:\b(?:ssn|social security){_NUMBERED}?{_IS})(?P<it>\d{{9}})\b",
    ),
    "PHONE": (
        # One separator throughout, or the DFARS number 252.204-7012 would be a telephone.
        r"(?<![\w$-])(?<!\d\.)(?:\+?1[ .-]?)?(?:\(\d{3}\)[ -]?\d{3}[ .-]?|\d{3}([ .-])\d{3}\1|\d{3}[ /]\d{3}-)\d{4}\b",
        r"(?<!\w)\+\d{1,3}(?:[ .()-]{0,2}\d){7,12}\b",
        rf"(?i:\b(?:(?:tele)?phone|tel|fax|facsimile|mobile|cell|call)\.?{_NUMBERED}?{_IS})"
        r"(?P<it>\d{3}[ .-]?\d{3}[ .-]?\d{4}|\d{3}-\d{4})\b",
    ),
    "BIRTH": (
        r"(?i:\b(?:dob|d\.o\.b\.|date of birth|birth ?date|born(?: on)?))"
        rf"{_IS}(?P<it>\d{{1,4}}[/.-]\d\d?[/.-]\d{{1,4}}|(?:\d\d? )?(?i:{MONTHS})\.? (?:\d\d?,? )?\d{{4}})",
    ),
    "NUMBER": (
        r"(?i:\b(?:account|routing|record|chart|patient|member|subscriber|beneficiary|employee|student|policy|claim"
        rf"|card|licen[sc]e|passport|tax|taxpayer|identification|medicare|medicaid){_NUMBERED}{_IS}){_CODE}",
        rf"(?i:\b(?:mrn|acct\.?|ein|tin|npi|iban|aba|ending in){_NUMBERED}?{_IS}-?){_CODE}",
        rf"(?i:\b(?:account|routing|passport|medical record){_IS})(?=(?:[A-Z-]{{0,4}}\d){{6}}){_CODE}",
        r"(?<![\w$.,-])(?<!\$ )(?:\d{4}([ -])\d{4,6}\1\d{4,5}(?:\1\d{3,4})?|\d\d-\d{7}|\d{9,})\b(?! dollars)",
        r"\b[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){3,7}(?: ?\d{1,3})?\b",  # an IBAN
        r"(?i:\bip(?: address)?)[\s:]{1,3}(?P<it>\d{1,3}(?:\.\d{1,3}){3})\b",
    ),
    "ADDRESS": (
        r"(?<![\w.$,§-])(?<!CFR )(?<![Pp]art )(?<!ection )(?<!§ )(?<!C\. )\d{1,6}[A-Z]?\s"
        r"(?:(?!(?i:days?|hours?|months?|years?|cfr|the|in|of|to|by|and|or)\b)(?:[A-Z][\w.'-]*|\d+(?:st|nd|rd|th))\s){1,4}"
        rf"(?:{_STREET}|{_STREET.upper()})\b{_AFTER_STREET}",
        rf"(?i:\b(?:p\.? ?o\.?|post office) box)\s\d+{_AFTER_STREET}",
        rf"(?<![\w.$,-])\d{{1,6}}\s(?:[A-Z][\w.'-]*\s){{0,3}}[A-Z][\w.'-]*{_UNIT}?,\s{_TOWN}{_ZIP}",
    ),
    "NAME": (
        rf"\b(?:Mr|Mrs|Ms|Mx|Miss|Dr|Prof|MR|MRS|DR)\.?\s(?P<it>{_NAME})",
        rf"(?:/s/|(?i:\b(?:attn\b\.?|c/o|attention of|attention(?=:)|(?:name|by|signed|signature|cc|poc)(?=:))))"
        rf"[\s:_]{{0,40}}(?P<it>{_PIECE}, {_PIECE}(?=\s*(?:[\n;(]|$))|{_NAME})",
        rf"(?i:\b(?:(?:{_PERSON}|{_OFFICE}|individual|member|witness|personnel|name)(?:\sis|\sshall be|\swill be|:)"
        rf"|{_PERSON}|(?:{_PERSON}|{_OFFICE}),|signed by))\s{{1,3}}"
        rf"\(?(?P<it>{_FULL_NAME})",
        rf"\b(?P<it>{_FULL_NAME})(?=(?:,\s|\s\()(?:(?:its |the )?(?:[A-Z][a-z]+ ){{0,3}}(?i:{_OFFICE})\b"
        r"|Esq|M\.?D\b|Ph\.?D|R\.?N\b|Jr\b|an individual|DOB|SSN|MRN|born))",
        rf"\b(?P<it>{_FULL_NAME})(?=(?:,\s|\s[(<]|\sat\s)[\w.+-]{{1,64}}@)",  # beside an e-mail address
    ),
}


class Found(NamedTuple):
    start: int
    end: int
    kind: str


def personal_data(text: str, only: str | None = None) -> Iterator[Found]:
    """Every match, of one kind or of all. They may overlap."""
    for kind in [only] if only else _PATTERNS:
        for pattern in _PATTERNS[kind]:
            for match in re.finditer(pattern, text):
                yield Found(*match.span("it" if "it" in match.re.groupindex else 0), kind)
