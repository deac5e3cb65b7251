"""The names of exhibits, and which of them a contract refers to but lacks."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from clausegraph.domain.contract import Clause

_WORD = r"(?i:exhibit|schedule|attachment|appendix|annex|addendum|rider)"
_LABEL = r"(?:(?!TO|OF|IN|IS|OR|ON|AS|NO|BY|IT)[A-Z]{1,2}|[IVX]{1,5}|\d{1,3})(?:[.-]\d{1,2}|-[A-Z])*(?![\w’'])"
EXHIBIT = re.compile(rf"(?P<word>{_WORD}) (?:(?i:no)\.? ?|# ?)?[\"“]?(?P<label>{_LABEL})[\"”]?")
_REFERENCE = re.compile(rf"\b(?P<word>{_WORD})s? (?:No\. ?)?[\"“]?(?P<labels>{_LABEL}(?:(?:, | and |, and ){_LABEL})*)")
_OF_SOMETHING_ELSE = re.compile(
    r"[\"”]?(?:\(\w+\))*,? ?\(?(?:to|of|in) (?:the |that |such )?(?:\d|(?i:part|subpart|title|omb|circular|form)\b)"
    r"|,? \d+ C\.?F|[\"”]? (?:to|of) (?:the|that|such) (?!Agreement|Contract|Addendum|BAA)[A-Z]"
)
_AFTER_A_RULE = re.compile(
    r"(?i)(?:C\.?F\.?R\.?|part|circular|FARS?|U\.S\.C\.)[ §]*[\w.-]{0,12},? \(?$|(?:supply|award|GSA|IT|MAS) $"
    r"|C\.?F\.?R\.?[ §]*(?:part )?[\d.]+,? \(?(?:including (?:its )?|and its )$"
)


def exhibit_name(found: re.Match[str], label: str | None = None) -> str:
    """As "Exhibit B", however it was written."""
    return f"{found['word'].capitalize()} {label or found['label']}"


def find_absent_exhibits(clauses: Sequence[Clause]) -> tuple[str, ...]:
    """Exhibits that the contract refers to, and that no file holds with any text."""
    present = {clause.exhibit for clause in clauses if clause.exhibit and _has_substance(clause)}
    for file in {clause.file for clause in clauses}:
        if found := EXHIBIT.search(re.sub(r"[_-]", " ", PurePath(file).stem).upper()):
            present.add(exhibit_name(found))
    absent: dict[str, None] = {}
    for clause in clauses:
        text = clause.text
        for found in _REFERENCE.finditer(text) if clause.kind not in ("contents", "heading") else ():
            if _OF_SOMETHING_ELSE.match(text, found.end()) or _AFTER_A_RULE.search(text[: found.start()][-40:]):
                continue
            if re.search(r"(?i)\bthis $", text[max(found.start() - 6, 0) : found.start()]):
                present.add(exhibit_name(found, found["labels"]))
            if clause is clauses[0] and not found.start():
                continue
            labels = re.split(r",? and |, ", found["labels"])
            for label in labels if found[0][len(found["word"])] == "s" else labels[:1]:
                absent[exhibit_name(found, label)] = None
    return tuple(name for name in absent if name not in present)


def _has_substance(clause: Clause) -> bool:
    placeholder = r"(?i)\b(?:attached separately|to be (?:attached|provided|inserted|supplied)|omitted|see attached)\b"
    return clause.kind != "heading" and not (len(clause.text) < 150 and re.search(placeholder, clause.text))
