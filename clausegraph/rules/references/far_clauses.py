"""A FAR, DFARS or supplement clause that is cited with the wrong title, date or Alternate."""

import re
from collections.abc import Iterable, Iterator

from clausegraph.cfr.clause_lists import DATE
from clausegraph.rules.references.editions import Dated, Edition, edition_of, has_deviation_number, spoken
from clausegraph.rules.references.problems import Place, Problem, Rewrite
from clausegraph.rules.references.site import Site, Words
from clausegraph.rules.references.titles import likeness, strays, titled, words

_BESIDE_A_TITLE = re.compile(
    rf"{DATE.pattern}|\balt(?:ernate|\.)?[\s-]*[IVX\d]+\b|\b(?:dated|(?:en)?titled|its|version|edition|deviation)\b"
    r"|\bapplies(?: to this (?:order|agreement|(?:sub)?contract))?\b",
    re.IGNORECASE,
)


def deviation_problem(site: Site, cited: Place | None) -> Problem | None:
    """If its text is outside the eCFR. A supplement's own deviations from the FAR are printed there."""
    if site.mention.deviation:
        how, is_outside = "is marked as a deviation", not (cited and edition_of(cited).deviates)
    else:
        how = "has a number that is used for deviations"
        is_outside = has_deviation_number(site.citation) and not (cited and len(cited.section.paragraphs) > 2)
    message = f"{site.citation} {how}: its text is the agency's own, outside the eCFR, and must be checked there."
    return Problem("far.deviation", "doubt", message) if is_outside else None


def edition_problems(site: Site, cited: Place) -> Iterator[Problem]:
    edition, mention = edition_of(cited), site.mention
    if mistitled := _title_problem(site, cited, edition):
        yield mistitled
        if not mistitled.rewrite:  # its dates may then be another clause's
            return
    alternate = edition.alternates.get(mention.alternate or "")
    # A DFARS Alternate is a whole clause, and is cited with its own date alone.
    dates_alternate = alternate and not mention.alternate_date and alternate.month == site.date
    if site.date and not dates_alternate:
        yield from _date_problems(site, cited.citation, site.date, edition.date, last=False)
    if not mention.alternate or f"alternate {mention.alternate.lower()}," in cited.heading.lower():
        return
    if mention.alternate not in edition.alternates:
        message = f"{cited.citation} has no Alternate {mention.alternate} on {cited.copy.as_of}."
        yield Problem("far.no_alternate", "fault", message, (cited.evidence(cited.heading),))
    elif mention.alternate_date:
        name = f"Alternate {mention.alternate} of {cited.citation}"
        yield from _date_problems(site, name, mention.alternate_date, alternate, last=True)


def added_words(site: Site, titles: Iterable[str]) -> str:
    """What stands among a clause's number, title and date, and is no part of any title that it is known by."""
    is_heading = site.in_heading or site.clause.kind == "heading"
    (start, end), text = (site.span[0], site.ceiling) if is_heading else site.span, site.clause.text
    said = _BESIDE_A_TITLE.sub(" ", f"{text[start : site.mention.start]} {text[site.mention.end : end]}")
    said = re.sub(r"(?i)\bn/a\b", "NA", said)
    foreign = min((strays(said, title) for title in titles), key=len, default=set())
    return " ".join(word for word in said.split() if not foreign.isdisjoint(words(word)))


def remark_problem(site: Site, cited: Place) -> Problem | None:
    added = "" if site.citation.paragraph else added_words(site, edition_of(cited).titles)
    message = f"“{added}” is no part of the title of {cited.citation}. Does it qualify the clause?"
    return Problem("far.remark", "doubt", message, (cited.evidence(cited.heading),)) if added else None


def _title_problem(site: Site, cited: Place, edition: Edition) -> Problem | None:
    if site.title is None:
        return None
    given = site.title.text
    likenesses = {likeness(given, title) for title in edition.titles}
    if "same" in likenesses:
        return None
    evidence = cited.evidence(cited.heading)
    other = titled(cited.copy, given)
    other = other if other and other.number != cited.number and words(given) == words(other.heading) else None
    if "shortened" in likenesses or ("extended" in likenesses and not other):
        return None
    if site.citation.paragraph and (_heads_a_paragraph(given, cited) or not (other or "altered" in likenesses)):
        return None  # after a paragraph's number, the words may be that paragraph's subject
    message = f'{cited.citation} is titled "{cited.heading}", not "{given}"'
    if other:
        evidences = (evidence, other.evidence(other.heading))
        return Problem("far.mistitled", "fault", f"{message}, which is {other.citation}.", evidences)
    if "altered" in likenesses:
        if site.date and edition.date and site.date < edition.date.month:
            return None  # the version cited may well have borne that title
        return Problem("far.mistitled", "fault", f"{message}.", (evidence,), _retitled(site.title, cited))
    # With no date or punctuation to mark them as a title, the words may only be what follows the number.
    if not site.date and site.clause.text[site.mention.end : site.title.start or 0].isspace():
        return None
    return Problem("far.mistitled", "fault", f"{message}.", (evidence,))


def _retitled(given: Words, cited: Place) -> Rewrite | None:
    """A title that is nearer to another clause's may mean that clause, which no edit of the title would supply."""
    nearest = titled(cited.copy, given.text, at_least=0.0)
    if given.start is None or (nearest and nearest.number != cited.number):
        return None
    return Rewrite(given.start, given.start + len(given.text), cited.heading)


def _heads_a_paragraph(title: str, cited: Place) -> bool:
    headings = filter(None, (paragraph.heading for paragraph in cited.section.paragraphs))
    return any(likeness(title, heading) != "unrelated" for heading in headings)


def _date_problems(site: Site, name: str, cited: str, in_force: Dated | None, last: bool) -> Iterator[Problem]:
    if in_force is None:
        message = f"{name} is cited as of {spoken(cited)}, but no date could be read from its text."
        yield Problem("reference.unchecked", "doubt", message)
        return
    if cited == in_force.month:
        return
    as_of = in_force.place.copy.as_of
    evidence = (in_force.place.evidence(in_force.quote),)
    message = f"{name} is cited as of {spoken(cited)}; the version in force on {as_of} is {spoken(in_force.month)}."
    if cited > in_force.month:
        ahead = cited > f"{as_of:%Y-%m}"
        why = "Check the contract as of a later date." if ahead else "The later date may be a slip or a deviation's."
        yield Problem("far.later_date", "doubt", f"{message} {why}", evidence)
        return
    span = site.date_span(cited, last)
    upper = span is not None and site.clause.text[span[0] : span[1]].isupper()
    rewrite = span and Rewrite(*span, spoken(in_force.month).upper() if upper else spoken(in_force.month))
    yield Problem("far.superseded", "fault", message, evidence, rewrite)
