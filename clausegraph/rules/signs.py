"""What a contract shows of itself: the signs by which a pack applies or a fact is read."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from clausegraph.cfr.citations import parse_citation
from clausegraph.domain.citation import Citation
from clausegraph.domain.contract import Clause, Contract
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.phrases import Concordance, Search
from clausegraph.rules.packs.schema import Sign

_TITLE_WORDS = 16  # an opening line that is no longer than this is taken for a title
_TITLE_LINES = 6


class Shown(NamedTuple):
    why: str
    clause_id: str | None
    words: str | None


class Survey:
    """One contract, indexed once for every pack's signs."""

    def __init__(self, contract: Contract, has_prime: bool = False) -> None:
        self.contract = contract
        self.clauses = [clause for clause in contract.clauses if clause.kind != "contents"]
        self._has_prime = has_prime
        self._searches: dict[tuple[str, bool], Search] = {}

    @cached_property
    def citations(self) -> list[Citation]:
        """All that it cites, but for what stands behind an unticked box."""
        mentions = (mention for clause in self.clauses for mention in clause.citations)
        return list(dict.fromkeys(mention.citation for mention in mentions if mention.selected is not False))

    @cached_property
    def _titles(self) -> list[tuple[str | None, str]]:
        """Its own title and those of its exhibits. A clause's heading does not say what the contract is."""
        titles: list[tuple[str | None, str]] = [(None, self.contract.title or "")]
        exhibit, line = None, 0
        for clause in () if self.contract.is_list else self.clauses:
            line = line + 1 if (clause.file, clause.exhibit) == exhibit else 0
            exhibit = clause.file, clause.exhibit
            if line == 0 and clause.exhibit:
                titles.append((clause.id, clause.exhibit))
            if line < _TITLE_LINES and clause.number is None and clause.kind in ("heading", "preamble"):
                titles += [(clause.id, words) for words in _short_lines(clause)]
        return titles

    @cached_property
    def _title_words(self) -> Concordance:
        return Concordance(words for _, words in self._titles)

    @cached_property
    def _clause_words(self) -> Concordance:
        return Concordance(clause.text for clause in self.clauses)

    def search(self, pack: Pack, titles: bool = False) -> Search:
        if (pack.name, titles) not in self._searches:
            words = self._title_words if titles else self._clause_words
            self._searches[pack.name, titles] = Search(words, pack.concepts)
        return self._searches[pack.name, titles]

    def first(self, signs: Iterable[Sign], pack: Pack) -> Shown | None:
        return next(filter(None, (self._shown(sign, pack) for sign in signs)), None)

    def _shown(self, sign: Sign, pack: Pack) -> Shown | None:
        if sign.has_prime and not self._has_prime:
            return None
        for cited, least in sign.cites.items():
            part = parse_citation(cited).part_name
            if len({(c.section, c.appendix) for c in self.citations if c.part_name == part}) < least:
                return None
        sources: list[tuple[str | None, str | None]] = []
        if sign.title:
            titles = self.search(pack, titles=True).texts(*sign.title)
            if not titles:
                return None
            sources.append(self._titles[min(titles)])
        for pattern, least in sign.says.items():
            matches = self.search(pack).matches(pattern)
            if len(matches) < least:
                return None
            for index, spans in list(matches.items())[:1]:
                sources.append((self.clauses[index].id, self.clauses[index].text[slice(*spans[0])]))
        return Shown(sign.why, *(sources[0] if sources else (None, None)))


def _short_lines(clause: Clause) -> list[str]:
    lines = [clause.heading or "", *clause.text.splitlines()[:_TITLE_LINES]]
    return [line for line in lines if 0 < len(line.split()) <= _TITLE_WORDS]
