"""What must hold of a model's claim. Each check is code, and yields one sentence for each failure."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from clausegraph.cfr.citations import find_citations
from clausegraph.domain.claim import Claim, Passage, Quote, Remark
from clausegraph.guards.figures import unsupported
from clausegraph.guards.verbatim import bare, locate

SHORTEST_QUOTE = 12  # characters
_OPENING = 8  # words of a span that its answer must quote


@dataclass(frozen=True)
class SourcedClaim:
    """A claim, with all that it is checked against."""

    claim: Claim
    passages: Sequence[Passage]

    @cached_property
    def quoted(self) -> list[tuple[Quote, Passage]]:
        """The quotes that name a passage which was shown."""
        shown = {passage.label: passage for passage in self.passages}
        return [(quote, shown[quote.source]) for quote in self.claim.quotes if quote.source in shown]

    @cached_property
    def cited(self) -> list[Passage]:
        return list(dict.fromkeys(passage for _, passage in self.quoted))


def retrieved(sourced: SourcedClaim) -> Iterator[str]:
    shown = {passage.label for passage in sourced.passages}
    for source in dict.fromkeys(quote.source for quote in sourced.claim.quotes):
        if source not in shown:
            yield f"The source {source!r} was not retrieved."


def citations(sourced: SourcedClaim) -> Iterator[str]:
    """The rationale may name only provisions that were shown, or that the words shown name themselves."""
    known = {passage.place for passage in sourced.passages}
    titles = {int(passage.part.split()[0]) for passage in sourced.passages if passage.is_regulation}
    for passage in sourced.passages:
        title = int(passage.part.split()[0]) if passage.is_regulation else None
        known |= {str(mention.citation) for mention in find_citations(passage.text, title)}
    for mention in find_citations(sourced.claim.rationale, titles.pop() if len(titles) == 1 else None):
        cited = str(mention.citation)
        if not any(place == cited or place.startswith((f"{cited}(", f"{cited}.", f"{cited} ")) for place in known):
            yield f"The rationale cites {cited}, which was not retrieved."


def in_force(sourced: SourcedClaim) -> Iterator[str]:
    for passage in sourced.cited:
        if passage.lapsed:
            yield f"{passage.place} ({passage.label}) cannot be taken as in force: {passage.lapsed}."


def quote_length(sourced: SourcedClaim) -> Iterator[str]:
    for quote, passage in sourced.quoted:
        if len(bare(quote.text)) < min(SHORTEST_QUOTE, len(bare(passage.text))):
            yield f"A quote from {_name(passage)} is shorter than {SHORTEST_QUOTE} characters."


def regulation_quote(sourced: SourcedClaim) -> Iterator[str]:
    return _misquoted([pair for pair in sourced.quoted if pair[1].is_regulation])


def contract_quote(sourced: SourcedClaim) -> Iterator[str]:
    return _misquoted([pair for pair in sourced.quoted if not pair[1].is_regulation])


def figures(sourced: SourcedClaim) -> Iterator[str]:
    for figure in unsupported(sourced.claim.rationale, [passage.text for passage in sourced.cited]):
        yield f"The rationale says {figure!r}, which is in none of the passages that it quotes."


Check = Callable[[SourcedClaim], Iterator[str]]

OF_QUOTES: tuple[Check, ...] = (retrieved, in_force, quote_length, regulation_quote, contract_quote)
OF_RATIONALE: tuple[Check, ...] = (citations, figures)


def failures(sourced: SourcedClaim, checks: Sequence[Check]) -> list[tuple[str, str]]:
    """Each failed check's name, with what it found."""
    return list(dict.fromkeys((check.__name__, message) for check in checks for message in check(sourced)))


def failures_of(remark: Remark) -> list[tuple[str, str]]:
    """Only a fault's rationale becomes a finding, so only that one is checked."""
    sourced = SourcedClaim(remark.claim, remark.passages)
    if remark.claim.verdict == "silent":
        return [("unanswered", "It was not answered.")]
    if remark.kind == "span":  # its words are the rules' choice, and may be few
        found = failures(sourced, [check for check in OF_QUOTES if check is not quote_length])
    else:
        found = failures(sourced, (*OF_QUOTES, *(OF_RATIONALE if remark.kind == "fault" else ())))
    return [*found, *(("unsupported", message) for message in _unsupported(remark, sourced))]


def _unsupported(remark: Remark, sourced: SourcedClaim) -> Iterator[str]:
    quotes = [quote.text for quote, passage in sourced.quoted if not passage.is_regulation]
    if remark.lacks:
        yield remark.lacks
    if remark.claim.verdict in ("faulty", "met") and remark.kind != "span" and not quotes:
        yield "It quotes nothing from the contract."
    opening = " ".join(remark.words.split()[:_OPENING])
    if remark.claim.verdict in ("conforms", "unregulated") and not any(locate(opening, quote) for quote in quotes):
        yield "It does not quote the words that were asked about."


def _misquoted(quoted: list[tuple[Quote, Passage]]) -> Iterator[str]:
    for quote, passage in quoted:
        if locate(quote.text, passage.text) is None:
            yield f"A quote does not stand word for word in {_name(passage)}."


def _name(passage: Passage) -> str:
    return f"{'' if passage.is_regulation else 'clause '}{passage.place} ({passage.label})"
