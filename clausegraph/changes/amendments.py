"""How regulation text changed between two analyses, and which items rest on what changed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from clausegraph.cfr.library import derived
from clausegraph.domain.base import Frozen
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Requirement
from clausegraph.domain.regulation import Absence, Copy, Part
from clausegraph.domain.result import Result

Text = Copy | Absence | None

_PART = re.compile(r"\d+ CFR [^\s.(]+")


class Amendment(Frozen):
    """One paragraph's words that went, and those that came. Either may be empty."""

    citation: str
    old: str
    new: str


class Amendments:
    """`texts` gives the old and new text of each part that the two analyses did not read alike."""

    def __init__(self, texts: Mapping[str, tuple[Text, Text]]) -> None:
        self._unread = {name for name, pair in texts.items() if not all(map(_is_known, pair))}
        self._sections: dict[str, tuple[Amendment, ...]] = {}
        for name in texts.keys() - self._unread:
            old, new = (text.part if isinstance(text, Copy) else None for text in texts[name])
            self._sections |= _between(old, new)

    def __bool__(self) -> bool:
        return bool(self._sections)

    def unread(self, citations: Iterable[str]) -> bool:
        """Whether one analysis lacked text that these citations need. That is never "unchanged"."""
        return any(part[0] in self._unread for part in map(_PART.match, citations) if part)

    def touching(self, citations: Iterable[str]) -> tuple[Amendment, ...]:
        """Changes in the cited sections, since an exception may stand anywhere in one. The cited paragraphs lead."""
        found: dict[Amendment, bool] = {}
        for citation in citations:
            for amendment in self._in_section(citation):
                exact = amendment.citation == citation or amendment.citation.startswith(f"{citation}(")
                found[amendment] = found.get(amendment, False) or exact
        return tuple(sorted(found, key=lambda amendment: not found[amendment]))

    def _in_section(self, citation: str) -> tuple[Amendment, ...]:
        while citation not in self._sections and citation.endswith(")"):
            citation = citation.rpartition("(")[0]
        return self._sections.get(citation, ())


def rests_on(subject: Clause | Requirement, result: Result | None) -> list[str]:
    """The citations that an item depends on: what its results quote, then what it cites itself."""
    citations: list[str] = []
    if result:
        citations += [finding.citation for finding in result.findings if finding.citation]
        if result.verdict != "not_applicable" or isinstance(subject, Requirement):
            citations += [evidence.citation for evidence in result.evidence]
    if isinstance(subject, Requirement):
        citations += filter(None, [subject.citation])
    else:
        citations += [str(mention.citation) for mention in subject.citations if mention.selected is not False]
    return list(dict.fromkeys(citations))


def _is_known(text: Text) -> bool:
    return isinstance(text, Copy) or (text is not None and text.reason == "not_found")


def _between(old: Part | None, new: Part | None) -> dict[str, tuple[Amendment, ...]]:
    def compare() -> dict[str, tuple[Amendment, ...]]:
        before, after = _sections(old), _sections(new)
        changes = {name: tuple(_changes(before.get(name, {}), after.get(name, {}))) for name in before | after}
        return {name: amendments for name, amendments in changes.items() if amendments}

    return derived(("amendments", old and old.digest, new and new.digest), compare)


def _sections(part: Part | None) -> dict[str, dict[str, list[str]]]:
    """Each section's passages, by paragraph. Definitions and Alternates share a citation, so there may be many."""
    sections: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for section in part.sections if part else ():
        if section.reserved:
            sections[section.citation][section.citation].append("[Reserved]")
        for paragraph in (each for each in section.paragraphs if each.kind != "note"):
            sections[section.citation][paragraph.citation].append(paragraph.text)
    return sections


def _changes(before: Mapping[str, list[str]], after: Mapping[str, list[str]]) -> Iterator[Amendment]:
    for citation in {**after, **before}:
        old, new = before.get(citation, []), after.get(citation, [])
        if old != new and (old_keys := list(map(_key, old))) != (new_keys := list(map(_key, new))):
            gone = [words for words, key in zip(old, old_keys, strict=True) if key not in new_keys]
            come = [words for words, key in zip(new, new_keys, strict=True) if key not in old_keys]
            if not gone and not come:  # the same passages, moved or repeated
                gone, come = old, new
            yield Amendment(citation=citation, old="\n".join(gone), new="\n".join(come))


def _key(words: str) -> str:
    """Sources print dashes, quotes and spaces differently, and that amends nothing."""
    return re.sub("[\\s\"'“”‘’‐‑–—-]+", "", words)
