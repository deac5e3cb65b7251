"""Why a term that was not found cannot be called missing: what was not read, and wording that may yet supply it."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from clausegraph.cfr.citations import parse_citation
from clausegraph.domain.citation import Citation
from clausegraph.rules.packs.schema import Element, Term
from clausegraph.rules.terms.document import Document
from clausegraph.rules.terms.force import Support, opposed
from clausegraph.rules.terms.likeness import alike
from clausegraph.rules.terms.sayings import Saying
from clausegraph.rules.terms.support import explained

_CONCEIVABLE = 0.02  # the likeness below which a sentence only shares words with the element


def unread_pages(document: Document) -> list[str]:
    return [f"page {page.page} of {page.file}" for page in document.contract.unread_pages]


def absent_exhibits(document: Document, term: Term) -> list[str]:
    """Those that might hold the term: all but the ones that the contract describes as something else."""
    about = tuple(pattern for element in term.elements for pattern in element.about)
    about += tuple(pattern for element in term.elements for way in element.given_as[:1] for pattern in way.label)
    names, search = document.exhibit_mentions
    related = {names[index] for index in search.texts(*about, *document.pack.exhibits, "<terms exhibit>")}
    unrelated = {names[index] for index in search.texts("<unrelated exhibit>")}
    return [name for name in document.contract.absent_exhibits if name in related or name not in unrelated]


def open_wording(document: Document, term: Term, element: Element, judged: Sequence[Support]) -> Iterator[Saying]:
    """Passages on the element's subject that bind the right party, in words that the pack does not know."""
    seen = {each.saying.index for each in judged}
    wanted = document.side_of(term.binds)
    forces = {"must", "states"} | ({"may"} if any(way.may for way in element.met_by) else set())
    forces |= {"must_not"} if any(way.must_not or way.says for way in element.met_by) else set()
    particular = any(way.gives for way in element.met_by)
    # A passage that serves another term is in doubt only if it is plainly about this one too.
    known = explained(document)
    wordings = [pattern for way in element.met_by for pattern in way.must + way.may]
    hinted = (
        each for each in document.sayings(*element.hints, *wordings, headings=particular) if each.index not in known
    )
    conceivable = alike(document, element.like, _CONCEIVABLE)
    for saying in chain(document.sayings(*element.about, headings=particular), hinted):
        if saying.index in seen or document.released(saying) or (element.like and saying.index not in conceivable):
            continue
        if particular or (
            saying.passage.operative
            and saying.modality in forces
            and not opposed(document.side(saying), wanted)
            and not document.within(saying, "<definition>", saying.passage.start, saying.passage.end)
        ):
            seen.add(saying.index)
            yield saying


def nearest(document: Document, term: Term) -> list[Saying]:
    """The first passage on the term's subject, whatever it says about it."""
    return list(islice(document.sayings(*(pattern for element in term.elements for pattern in element.about)), 1))


def incorporations(document: Document, citation: str) -> Iterator[Support]:
    """Passages that take the term in by citing its own paragraph; and, less surely, a paragraph above it."""
    wanted = parse_citation(citation)
    incorporating = document.texts(("<incorporated>",))
    for saying in document.sayings("<incorporated>/<comply>/apply", among=document.citing(wanted)):
        passage = saying.passage
        if not passage.operative or document.released(saying) or saying.modality not in ("must", "states"):
            continue
        if saying.index not in incorporating and (document.side(saying) == "second" or not saying.leads):
            continue
        mentions = [each for each in passage.clause.citations if passage.start <= each.start < passage.end]
        for before, mention in zip([None, *mentions], mentions, strict=False):
            cited = mention.citation
            if mention.selected is False or (cited.section, cited.appendix) != (wanted.section, wanted.appendix):
                continue
            if cited == wanted or (mention.range_end and before and _between(before.citation, wanted, cited)):
                yield Support(saying, "firm")
            elif saying.index in incorporating and wanted.paragraph[: len(cited.paragraph)] == cited.paragraph:
                why = f"takes in {cited} as a whole, without naming this term"
                yield Support(saying, "unsure", why, "term.general_reference")


def _between(first: Citation, wanted: Citation, last: Citation) -> bool:
    """For lettered paragraphs, as in "(A) through (J)"."""
    ends = [each.paragraph for each in (first, wanted, last)]
    lettered = all(end and re.fullmatch("[A-Z]", end[-1]) and end[:-1] == ends[0][:-1] for end in ends)
    return lettered and ends == sorted(ends)
