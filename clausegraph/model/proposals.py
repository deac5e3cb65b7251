"""What a model proposes for a drafted pack. Only what the dated text and the cases bear out is kept."""

import re
from dataclasses import dataclass, field

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library, ancestors
from clausegraph.domain.citation import Citation
from clausegraph.domain.regulation import Copy, Paragraph, Section
from clausegraph.errors import BadInput
from clausegraph.language.phrases import PhraseError
from clausegraph.model.answers import Proposal, Proposals
from clausegraph.rules.pack_cases import cases
from clausegraph.rules.packs.draft import Keys, as_pack, free_id
from clausegraph.rules.packs.prescriptions import sections_of

_LEAST_ANCHOR = 3  # words


class _Unfounded(Exception):
    pass


@dataclass
class Drafting:
    """A pack's keys, as proposals are added to them, and a line for each thing that was dropped."""

    keys: Keys
    copy: Copy
    place: Citation
    dropped: list[str] = field(default_factory=list)

    def material(self) -> dict[str, str]:
        shown = (f"{each.citation}: {each.text}" for _, _, each in self._paragraphs())
        return {"regulations": "\n".join(shown), "found": "\n".join(t["citation"] for t in self.keys["required"])}

    def add(self, proposals: Proposals) -> None:
        text = " ".join(each.text for section in sections_of(self.copy, self.place) for each in section.paragraphs)
        roles = list(dict.fromkeys(_plain(role) for role in (proposals.bound, proposals.other)))
        if len(roles) == 2 and all(_says(text, role) for role in roles):
            self._put("parties", {role: [] for role in roles})
        elif proposals.terms:
            self.dropped.append(f"The parties {roles}, and so all slots: the text does not name two such parties.")
        for proposal in proposals.terms:
            try:
                self._add(proposal)
            except _Unfounded as error:
                self.dropped.append(f"{' '.join(proposal.citation.split())}: {error}")

    def _add(self, proposal: Proposal) -> None:
        section, index, paragraph = self._anchored(proposal)
        citation = paragraph.citation
        terms: list[Keys] = self.keys["required"]
        term = next((each for each in terms if each["citation"] == citation), None)
        if term is None:
            term = {"id": free_id(citation, terms), "title": "", "citation": citation}
            term |= {"anchor": _plain(proposal.anchor), "ask": f"Does the contract satisfy this? “{paragraph.text}”"}
            terms.append(term)
        elif "if_absent" in term:  # either duty alone would then clear the paragraph
            for key in term.keys() - {"id", "title", "citation", "anchor", "ask", "if_absent"}:
                del term[key]
            raise _Unfounded("its slots and condition, as there is more than one proposal for the paragraph.")
        term |= {"title": " ".join(proposal.title.split()), "if_absent": "pause"}
        if proposal.force and proposal.act and "parties" in self.keys:
            try:
                term |= self._slots(proposal, term, paragraph.text)
            except _Unfounded as error:
                self.dropped.append(f"{citation}: its slots, draft and cases, as {error}")
        if condition := proposal.condition:
            if not any(_says(p.text, condition.anchor, _LEAST_ANCHOR) for p in (*ancestors(section, index), paragraph)):
                raise _Unfounded(f"its condition, as the text does not hold the anchor {condition.anchor!r}.")
            fact = f"{self.keys['name']}-{term['id']}"
            self._put("facts", self.keys.get("facts", {}) | {fact: {"question": " ".join(condition.question.split())}})
            term["only_if"] = {"fact": fact, "is": "yes"}

    def _anchored(self, proposal: Proposal) -> tuple[Section, int, Paragraph]:
        try:
            citation = str(parse_citation(proposal.citation))
        except BadInput:
            citation = ""
        cited = [each for each in self._paragraphs() if each[2].citation == citation]
        if not cited:
            raise _Unfounded(f"the whole proposal, as {self.place} has no such paragraph.")
        for each in cited:
            if _says(each[2].text, proposal.anchor, _LEAST_ANCHOR):
                return each
        raise _Unfounded(f"the whole proposal, as the paragraph does not hold the anchor {proposal.anchor!r}.")

    def _slots(self, proposal: Proposal, term: Keys, text: str) -> Keys:
        """They hold the paragraph's own words and no notation, so they can clear no other wording."""
        for words in (proposal.act or "", *proposal.what):
            if not _says(text, words):
                raise _Unfounded(f"the paragraph does not say {words!r}.")
        if not (proposal.draft and proposal.fails):
            raise _Unfounded("they lack a draft, or a sentence that must fail.")
        if re.search(r"[{}]", " ".join([proposal.draft.replace("{party}", ""), *proposal.passes, *proposal.fails])):
            raise _Unfounded("a sentence has an unknown placeholder.")
        slots = {
            "who": next(iter(self.keys["parties"])),
            str(proposal.force): _plain(proposal.act or ""),
            "what": [_plain(each) for each in proposal.what],
            **proposal.model_dump(include={"draft", "passes", "fails"}),
        }
        library = Library(self.copy.as_of, [self.copy])
        try:
            pack = as_pack(self.keys | {"required": [term | slots]})
            failed = [each for each in cases(pack, library, {pack.name: pack}) if each[1] != each[2]]
        except (PhraseError, ValueError, BadInput):
            raise _Unfounded("they are not in the pack language.") from None
        for name, expected, _ in failed:
            raise _Unfounded(f"{name.partition(': ')[2]!r} was not {expected}.")
        return slots

    def _put(self, key: str, value: Keys) -> None:
        """Above the terms, where a reader looks for it."""
        terms = self.keys.pop("required")
        self.keys |= {key: value, "required": terms}

    def _paragraphs(self) -> list[tuple[Section, int, Paragraph]]:
        path = self.place.paragraph
        return [
            (section, index, each)
            for section in sections_of(self.copy, self.place)
            for index, each in enumerate(section.paragraphs)
            if each.kind != "note" and each.path[: len(path)] == path
        ]


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _says(text: str, words: str, least: int = 1) -> bool:
    return len(_plain(words).split()) >= least and f" {_plain(words)} " in f" {_plain(text)} "
