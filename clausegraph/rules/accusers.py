"""Faults that a sentence shows on an exact footing: a norm's own slots, filled with the wrong force or figure."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from clausegraph.cfr.library import Library
from clausegraph.domain.citation import section_of
from clausegraph.domain.result import Evidence, Finding
from clausegraph.language.phrases import spans_in
from clausegraph.language.quantities import quantities
from clausegraph.language.units import Quantity
from clausegraph.language.words import Word
from clausegraph.rules.anchors import Provision, Unanchored, part_of, provision, provision_in
from clausegraph.rules.limits import Direction, correction, standing
from clausegraph.rules.packs import Norm
from clausegraph.rules.packs.grammar import Force, Wording
from clausegraph.rules.questions import named, promise
from clausegraph.rules.quotes import finding_on, quoted, shortened, spoken
from clausegraph.rules.reading import Line
from clausegraph.rules.shortfalls import cut_down
from clausegraph.rules.statements import Fit, Statement

# For the force that a norm wants and the one that a sentence has: the finding's code, and what the sentence does.
_OPPOSITES: dict[tuple[Force, Force | None], tuple[str, str]] = {
    ("must", "must not"): ("duty.refused", "refuses"),
    ("must", "need not"): ("duty.waived", "waives"),
    ("may", "must not"): ("right.refused", "denies"),
    ("must not", "may"): ("act.forbidden", "goes against"),
    ("must not", "must"): ("act.forbidden", "goes against"),
}


@dataclass
class Charges:
    """What the norms that a sentence fills have to say of it."""

    findings: list[tuple[Norm, Finding]] = field(default_factory=list)
    evidence: list[Evidence] = field(default_factory=list)


def charges(line: Line, library: Library) -> Charges:
    found, account = Charges(), line.account
    fits = [*account.proved, *account.misfits]
    # A figure is weighed even where harmless wording has covered it.
    idle = [each for each in line.candidates if each.figure and all(fit.wording.norm is not each.norm for fit in fits)]
    for fit in (*fits, *(Fit(each, Statement(), None, ()) for each in idle if not account.unread)):
        if not (norm := fit.wording.norm):
            continue
        try:
            basis = provision(library, norm.citation, norm.anchor)
            own = [*(() if fit.holds else _opposed(line, fit, basis)), *_figures(line, fit, basis, library)]
            own += filter(None, [cut_down(line, fit, basis)] if fit.wording.figure and fit in account.proved else ())
        except Unanchored as gone:
            found.findings.append((norm, gone.finding.model_copy(update={"clause_words": line.sentence.text})))
            continue
        found.findings += [(norm, finding) for finding in own]
        found.evidence.insert(0 if own else len(found.evidence), basis.evidence)
    for norm in _never_said(line):
        with suppress(Unanchored):  # the sentence is unread, so it pauses anyway
            basis = provision(library, norm.citation, norm.anchor)
            message = f"{shortened(line.sentence.text)} departs from {basis.evidence.citation} ({named(norm)})."
            found.findings.append(
                (norm, finding_on("act.forbidden", "fault", message, line.sentence.text, basis.evidence))
            )
            found.evidence.insert(0, basis.evidence)
    return found


def _never_said(line: Line) -> Iterator[Norm]:
    """The rules that forbid a whole statement, which an unread sentence makes with none of their exceptions."""
    for norm in line.reading.grammar.forbidding if line.account.unread else ():
        if not line.names.isdisjoint(norm.never) and line.context.isdisjoint(norm.excepting):
            yield norm


def _opposed(line: Line, fit: Fit, basis: Provision) -> Iterator[Finding]:
    opposite = _OPPOSITES.get((_wanted(fit), fit.statement.force))
    is_first = all(
        tile.names.isdisjoint(line.reading.grammar.acts) for tile in fit.statement.tiles if fit.act and tile < fit.act
    )
    # Its slots must be its own, and a bound party that gives up a permission breaks no rule.
    own = {*line.account.extent(fit.statement), *line.account.extent(line.account.statements[0])}
    is_own = own.issuperset(tile.start for tile in fit.slots)
    is_leave = fit.wording.side == "bound" and fit.wording.limb is not None and bool(fit.wording.limb.may)
    if not (opposite and fit.right_party and is_first and is_own) or is_leave or fit.wording.figure:
        return
    if not _may_be_lawful(line, fit):
        message = f"{spoken(line.words[min(_own(fit)) : max(_own(fit)) + 1])} {opposite[1]} {promise(fit.wording)}"
        yield _finding(opposite[0], "fault", f"{message} under {basis.evidence.citation}.", line, line.words, basis)


def _may_be_lawful(line: Line, fit: Fit) -> bool:
    """Words that were not read may reverse the sentence, or be just the exception that the law allows."""
    frame, force, own, norm = fit.statement.frame, fit.statement.force, _own(fit), fit.wording.norm
    is_an_option = any("<box>" in word.keys for word in line.words)
    if is_an_option or not (frame and fit.act and norm and line.context.isdisjoint(norm.excepting)):
        return True
    start, account = frame[0].start, line.account
    if _wanted(fit) == "must not" and norm.excepting:  # the pack knows every way in which it could be allowed
        is_denied = any(start <= at < max(own) and at not in own for at in line.unread_as("a denial"))
        return is_denied or bool(account.unknown(start, frame[-1].end if force == "may" else fit.act.start))
    # A party may well be forbidden to do for others what it must do for the other side.
    end = fit.act.start if force == "need not" or fit.wording.side == "other" else max(own)
    near = (at for at in line.unread_as("a qualifier") if at > start or at in account.extent(account.statements[0]))
    return bool(account.unknown(start, end)) or any(at not in own and line.words[at - 1].text != "even" for at in near)


def _figures(line: Line, fit: Fit, basis: Provision, library: Library) -> Iterator[Finding]:
    wording = fit.wording
    if not wording.figure or (fit.act and fit.statement.side and not fit.right_party):
        return
    direction: Direction = "at most" if wording.slots.at_most else "at least"
    own = _held_by(line, wording)
    # Of "for each year in which it spends $5", only the amount is limited.
    nearest = {figure.dimension for figure in basis.figures[:1]}
    own = {at: size for at, size in own.items() if (q := line.words[at].quantity) and q.dimension in nearest} or own
    elsewhere = {
        at
        for other in line.account.proved
        if other.wording.norm is not wording.norm
        for at in _held_by(line, other.wording)
    }
    kinds = {figure.dimension for at in own if (figure := line.words[at].quantity)}
    figures = {
        at: q
        for at, word in enumerate(line.words)
        if (q := word.quantity) and q.dimension in kinds and (at in own or at not in elsewhere)
    }
    standings = {at: standing(figure, basis.figure(figure.dimension), direction) for at, figure in figures.items()}
    for at, how in standings.items():
        word, limit = line.words[at], basis.figure(figures[at].dimension)
        said = f"{basis.evidence.citation} says {shortened(limit.text)}"
        if how == "looser" and at in own and _is_its_figure(line, fit, at, own[at], len(figures)):
            defined = "" if figures[at].text in quoted([word], line.sentence) else f" ({spoken([word])})"
            message = f"{shortened(figures[at].text)}{defined} is looser than the regulation allows: {said}."
            fault = _finding("figure.looser", "fault", message, line, [word], basis)
            yield fault.model_copy(update={"edit": correction(figures[at], limit, fault.clause_words)})
        elif how in ("looser", "unclear") and figures[at].conflict is None and at not in line.account.unread:
            message = f"Is {spoken([word])} within the limit? {said}."
            yield _finding("figure.unclear", "doubt", message, line, [word], basis)
        elif how == "stricter" and at in own and wording.norm:
            yield from _misquoted(line, word, figures[at], wording.norm, basis, library)
        if how in ("same", "stricter") and at in own:
            yield from _preferred(line, word, figures[at], wording, direction)


def _held_by(line: Line, wording: Wording) -> dict[int, int]:
    """The places of the figures that a limit's phrase holds, each with the length of that phrase."""
    found: dict[int, int] = {}
    for start, end in spans_in(line.chart, [wording.figure] if wording.figure else []):
        for at in (at for at in range(start, end) if line.words[at].quantity):
            found[at] = max(found.get(at, 0), end - start)
    return found


def _is_its_figure(line: Line, fit: Fit, at: int, length: int, figures: int) -> bool:
    """It is, if its phrase says what it is for, or nothing unknown parts it from the act, or it is the only one."""
    if fit.act is None:
        return fit in line.account.proved and (length > 1 or figures == 1)
    if fit.statement.force == "must not" and "must not" not in fit.wording.acts:
        return False
    between = line.account.unknown(min(at, fit.act.end), max(at, fit.act.start))
    return not between or length > 2 or (figures == 1 and (length > 1 or len(between) < 6))


def _misquoted(
    line: Line, word: Word, ours: Quantity, norm: Norm, basis: Provision, library: Library
) -> Iterator[Finding]:
    """A stricter figure is lawful. But one that the cited section used to have is a stale quotation of it."""
    cited = {section_of(mention.citation) for mention in line.sentence.clause.citations}
    if ours.dimension == "time" or section_of(norm.citation) not in cited:
        return
    earlier = (provision_in(copy, norm.citation, norm.anchor) for copy in library.earlier(part_of(norm.citation)))
    now = f"{basis.evidence.citation} now says {shortened(basis.figure(ours.dimension).text)}"
    if any(each and each.figures and each.figures[0].value == ours.value for each in earlier):
        fault = _finding(
            "figure.misquoted", "fault", f"{shortened(ours.text)} is a former figure: {now}.", line, [word], basis
        )
        yield fault.model_copy(update={"edit": correction(ours, basis.figure(ours.dimension), fault.clause_words)})
    else:
        message = f"Is {shortened(ours.text)} meant as the regulation's own figure? {now}."
        yield _finding("figure.unclear", "doubt", message, line, [word], basis)


def _preferred(line: Line, word: Word, ours: Quantity, wording: Wording, direction: Direction) -> Iterator[Finding]:
    pack = line.reading.pack
    for preference in (each for each in pack.preferences if wording.norm and each.rule == wording.norm.id):
        limit = quantities(preference.limit)[0]
        if limit.dimension == ours.dimension and standing(ours, limit, direction) == "looser":
            message = f"House preference ({pack.name}), not a legal requirement: {preference.advice}"
            yield Finding(
                code="preference", kind="preference", message=message, clause_words=quoted([word], line.sentence)
            )


def _wanted(fit: Fit) -> Force:
    acts = fit.wording.acts.items()
    return next((force for force, name in acts if force and fit.act and name in fit.act.names), "must")


def _own(fit: Fit) -> set[int]:
    return {at for tile in (*fit.statement.frame, *fit.slots, fit.act) if tile for at in range(tile.start, tile.end)}


def _finding(code: str, kind: str, message: str, line: Line, words: list[Word], basis: Provision) -> Finding:
    return finding_on(code, kind, message, quoted(words, line.sentence), basis.evidence)
