"""The named parts that citations are built from. Each comes with a sample of what it matches."""

import re

TITLES = range(1, 51)

# The acquisition regulations that are cited by name. All are in title 48.
SUPPLEMENTS = """AGAR AIDAR CAR DEAR DFAR DFARS DIAR DOLAR DOSAR DTAR EDAR EPAAR FAR FEHBAR GSAM GSAR HHSAR HSAR HUDAR
    JAR NFS NRCAR SSAAR TAR VAAR""".split()  # noqa: SIM905

MONTHS = "Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?"
MONTHS += "|Nov(?:ember)?|Dec(?:ember)?"
MONTH_NUMBERS = {name[:3].lower(): number for number, name in enumerate(re.findall("[A-Z][a-z]+", MONTHS), 1)}

DASH = r"[-‐‑‒–—−]"
HYPHEN = r"[-‐‑‒–−]"
GAP = r"[\s*_]*"  # white space, and Markdown's emphasis marks

CFR_ABBREVIATED = r"C\.?\s?F\.?\s?R(?![a-z]{2}(?<!pa))\.?"  # C.F.R.
CFR_IN_FULL = (  # the United States Code of Federal Regulations (CFR)
    r"(?:the\s+)?(?:(?:U\.?\s?S\.?|United\s+States)\s+)?Code\s+of\s+Fed(?:eral|\.)\s+Reg(?:ulations?|s?\.)"
    rf"(?:\s*[(\[][\"“]?{CFR_ABBREVIATED}[\"”]?[)\]])?"
)
CFR = rf"(?:{CFR_IN_FULL}|(?:the\s+)?{CFR_ABBREVIATED})"
TITLE = r"(?<![\w$])(?<!\d[.,])(?P<title>[1-4]\d|50|0?[1-9])(?!\d)"  # 45
CHAPTER = (  # , Subtitle A, Chapter VII
    r"(?:[\s,]*(?:sub)?(?:title\s+[A-Z]\b|(?:chapter|chap\.|ch\.)\s*(?:[IVXLC]+|\d+|[A-Z])\b))*"
)
ACQUISITION = (  # DFARS; Federal Acquisition Regulation (FAR)
    rf"(?:(?<![A-Za-z])(?-i:{'|'.join(SUPPLEMENTS)}|DFARs|FARs?|F\.A\.R\.)(?![A-Za-z])\)?"
    r"|(?:Acquisition\s+Regulations?|FAR)(?:\s+Supplement)(?:\s*\(\W?[A-Z]+\W?\))?"
    r"|Acquisition\s+Regulations?(?:\s*\(\W?[A-Z]+\W?\))?)"
)

SECTION_WORD = (
    r"(?:§(?:\s?§)?|(?-i:(?:\(S\)){1,2})|sections?\b|secs?\b\.?|ss?\.|clauses?\b|provisions?\b|subsections?\b)"  # §§
)
PART_WORD = r"(?:parts?(?![a-z])|pts?\b\.?)"  # Parts
SUBPART_WORD = r"(?:sub-?\s?parts?(?![a-z])|subpts?\b\.?)"  # Subparts
APPENDIX_WORD = r"(?:appendix|appendices|appx?\b\.?)"  # App.

PART = r"(?:10\d{3}|\d{1,4})(?-i:[a-z]|[A-Z])?(?![\dA-Za-z])"  # 164; 563b
HYPHENATED_PART = rf"\d{{2,3}}\s?{DASH}\s?\d{{1,3}}(?!\d)"  # 60-741, in title 41 alone
_LETTERS = r"(?-i:(?!(?:and|or|of|to|as|in|et|is)\b)[A-Za-z]{1,3}\d{0,2}(?![A-Za-z])){0,2}"  # the "a12" of 240.3a12-1
_SUBNUMBER = (  # -21; (k)-1T; -DD-254
    rf"(?:\(\w{{1,2}}\)){{0,3}}(?:{HYPHEN}(?-i:[A-Z]{{2}}{HYPHEN})?\d{{1,5}}|{HYPHEN}\s+\d{{1,4}}(?![.)]\s+[A-Z]))"
    rf"(?!\d|\.\d|,\d{{3}}|\s(?:day|month|year)){_LETTERS}"
)
SECTION_SUFFIX = rf"(?-i:T)?\d{{1,6}}{_LETTERS}(?:{_SUBNUMBER}){{0,4}}"  # 410; 204-21; 21F-17; 401(k)-1
CLAUSE_NUMBER = (
    rf"(?:[1-9]\d?)?52[.,]\s?2\d\d\s?{DASH}\s*\d{{1,4}}(?!\d|[.,]\d{{3}})(?-i:[a-z](?![A-Za-z]))?"  # 252.204-7012
)
SUBPART = r"(?-i:([A-Z])\1{0,3}(?![\w’'])|(?:\d{2,3}-)?\d{1,4}\.\d{1,4}(?!\d))"  # C; 9.5
APPENDIX = r"(?-i:[IVX]{1,5}|[A-Z]|\d{1,2})(?![\w’']|\.\d)"  # II
DESIGNATOR = r"\(\s?((?-i:\d{1,3}|[a-z]|aa|bb|cc|dd|ee|ff|gg|hh|jj|kk|[ivxl]{2,7}|[A-Z]|[IVX]{2,4}))\s?\)"  # (ii)

THROUGH = rf"(?:{DASH}{{1,2}}|(?:through|thru|to)\b(?:\s+and\s+including)?)"
_ALSO = r"and/or|and|or|as\s+well\s+as"
AND = rf"(?:[,;/&]\s*(?:{_ALSO}|&)?|{_ALSO})"
ASIDE = r"(?:\((?:[^()]|\([^()]{1,40}\)){4,160}\)|,?\s*(?:et\.?\s+seq\.?|inclusive))"  # (technical safeguards)

# What follows a number that is no citation: 30 days; 42 U.S.C.; 10%
NOT_A_CITATION = (
    r"\s*(?:%|,\d{3}\b|/\d\d?/|(?:C\.?\s?F\.?\s?R|U\.?\s?S\.?\s?C|F\.?\s?R\b|Fed\.?\s?Reg|Stat\b|Code\s+of|percent|million"
    r"|billion|dollars|(?:calendar|business|working)\s+days|(?:hour|day|week|month|year)s?\b))"
)
# Another body of law, named just before or just after a bare section number.
OTHER_LAW_BEFORE = (
    r"(?:U\.?\s?S\.?\s?C\.?A?|Code|Stat(?:ute)?s?|Ann|Laws?|Act|Rules?|(?-i:[A-Z]\.?(?:[A-Z]\.?){1,4}))[.,]?\s*$"
)
OTHER_LAW_AFTER = (
    r",?\s*(?:here(?:of|in)|above|below|of\s+th(?:is|e)\s+(?:[\w.’']+\s+){0,5}?"
    r"(?:Agreement|Contract|Addendum|BAA|Code(?!\s+of\s+Fed)|Statutes|Laws)|(?:Fla\.|Florida|Wis\.)\s+Stat)"
)


def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)
