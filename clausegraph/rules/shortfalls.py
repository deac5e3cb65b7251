"""Why a sentence on a required term does not give it: it cuts the term down, withholds it, or sets it aside."""

from collections.abc import Sequence

from clausegraph.domain.result import Finding
from clausegraph.language.phrases import names_in, spans_in
from clausegraph.language.words import Word
from clausegraph.rules.account import Account
from clausegraph.rules.anchors import Provision
from clausegraph.rules.packs import Norm
from clausegraph.rules.packs.grammar import Force, Wording
from clausegraph.rules.questions import named, promise
from clausegraph.rules.quotes import finding_on, quoted, shortened, spoken
from clausegraph.rules.reading import Line
from clausegraph.rules.statements import Fit, Statement

_DOES = {
    "duty.optional": "leaves {} to choice or effort",
    "duty.misplaced": "gives {} to the wrong party",
    "term.withheld": "withholds {}",
}


def cut_down(line: Line, fit: Fit, basis: Provision) -> Finding | None:
    """A limit that the regulation does not allow, on the act itself or in the definition of what it is done to."""
    wording = fit.wording
    own = set(wording.limb.never if wording.limb else ())
    # A limit on a prohibition may be only its scope, and one on a period only its terms.
    is_duty = (fit.statement.force == "must" or wording.side == "other") and not wording.figure
    never = {*own, *_favours(line, wording), "an express limit"} if is_duty else own
    if limit := _limit(line, line.account, wording, never, _reach(line, fit)):
        return _limited(line, limit, wording, basis)
    for meaning in (each for each in line.shaky if is_duty and line.reading.meanings.is_needed(each, wording)):
        if limit := _limit(line, meaning.account, wording, {*own, "narrows a term"}):
            name, sentence = meaning.definition.names[0], meaning.definition.sentence
            message = f"{spoken(limit)} narrows “{name}”, and so {promise(wording)} under {basis.evidence.citation}."
            fault = finding_on("duty.narrowed", "fault", message, sentence.text, basis.evidence)
            return fault.model_copy(update={"clause_id": sentence.clause.id})
    return None


def left_to_choice(line: Line, wording: Wording, basis: Provision) -> Finding | None:
    """Whatever else a sentence on a duty's subject says, it makes that a favour."""
    limit = () if line.defines or line.account.proved else _limit(line, line.account, wording, _favours(line, wording))
    return _limited(line, limit, wording, basis) if limit else None


def withheld(line: Line, wording: Wording, about: frozenset[str], basis: Provision) -> Finding | None:
    """Each statement that speaks of a wording's act frees its party of it, or gives it to the other."""
    wanted: Force = "may" if "may" in wording.acts else "must"
    act = frozenset(filter(None, [wording.acts.get(wanted)]))
    if not (holders := _holding(line, act)):
        holders, act = _holding(line, frozenset(wording.slots.what[:1])) or _holding(line, about), frozenset()
    codes = [_failing(line, each, wording, wanted, act) for each in holders]
    if not (codes and all(codes)):
        return None
    code, text = str(codes[0]), line.sentence.text
    message = f"{shortened(text)} {_DOES[code].format(promise(wording))}, which {basis.evidence.citation} requires."
    return finding_on(code, "fault", message, text, basis.evidence)


def set_aside(line: Line, ids: set[str], norm: Norm, basis: Provision) -> Finding | None:
    """It says that a clause does not apply, which is one of those that give a term."""
    sentence, cited = line.sentence, basis.evidence.citation
    for words in (line.words[start:end] for start, end in spans_in(line.chart, {"sets aside"})):
        is_own = words[0].text == "this" and "a lawful exception" not in line.names
        if ids & ({sentence.clause.id} if is_own else line.reading.index.named_by(sentence, quoted(words, sentence))):
            message = f"{spoken(words)} sets aside the term on {named(norm)}, which {cited} requires."
            return finding_on("duty.waived", "fault", message, sentence.text, basis.evidence)
    return None


def _favours(line: Line, wording: Wording) -> set[str]:
    """What makes a term the bound party's to give or keep. The other party may use its own right as it pleases."""
    return {*line.reading.grammar.never, *(() if wording.side == "other" else ["as it pleases"])}


def _limited(line: Line, limit: Sequence[Word], wording: Wording, basis: Provision) -> Finding:
    message = f"{spoken(limit)} cuts down {promise(wording)}. {basis.evidence.citation} allows no such limit."
    return finding_on("duty.narrowed", "fault", message, quoted(limit, line.sentence), basis.evidence)


def _reach(line: Line, fit: Fit) -> range | None:
    """The words that bear on an act: from the sentence's opening to the next thing that is to be done."""
    if not fit.act:
        return None
    is_first = all(not other.act or other.act.start >= fit.act.start for other in line.account.proved)
    last = max(tile.end for tile in (fit.act, *fit.slots))
    ends = [each.frame[0].start for each in line.account.statements if each.frame and each.force != "may"]
    ends += [at for at, _ in spans_in(line.chart, line.reading.grammar.acts) if line.words[at - 1].text == "and"]
    return range(0 if is_first else fit.act.start, min((at for at in ends if at >= last), default=len(line.words)))


def _limit(
    line: Line, account: Account, wording: Wording, never: set[str], reach: range | None = None
) -> Sequence[Word]:
    """From one of some phrases that was not read to the next pause, unless those words hold a lawful exception."""
    grammar, words, unread = line.reading.grammar, account.words, set(account.unread)
    chart = line.chart if words is line.words else grammar.book.chart(words)
    lawful = list(spans_in(chart, {"a lawful exception", *(wording.norm.excepting if wording.norm else ())}))
    for start, end in spans_in(chart, never):
        is_harmless = any(
            a <= start and end <= b and b - a > end - start for a, b in spans_in(chart, grammar.additions)
        )
        if is_harmless or unread.isdisjoint(range(start, end)) or (reach is not None and start not in reach):
            continue
        while end < len(words) and (end in unread or not words[end].parted):
            end += 1
        if not any(a < end and start < b for a, b in lawful):
            return words[start:end]
    return ()


def _holding(line: Line, names: frozenset[str]) -> list[Statement]:
    """The statements in which some phrase begins."""
    starts = (start for start, _ in spans_in(line.chart, names))
    before = ([each for each in line.statements if each.frame and each.frame[-1].end <= at] for at in starts)
    return list(dict.fromkeys(each[-1] for each in before if each))


def _failing(line: Line, statement: Statement, wording: Wording, wanted: Force, act: frozenset[str]) -> str | None:
    start, end, side = statement.frame[0].start, statement.frame[-1].end, wording.side
    later = names_in(line.chart[end:])
    is_direct = not act.isdisjoint(names_in(line.chart[end : end + 1]))
    if statement.side not in (side, None, "both"):
        is_own = len(statement.frame) == 2 and not statement.guessed
        is_sure = line.reading.sides.are_sure and is_own and "is on the receiving end" not in later
        return "duty.misplaced" if is_direct and is_sure and statement.force == wanted else None
    if statement.side != side or (statement.force, wanted) == ("must", "may"):
        return None
    if statement.force == wanted:  # "Buyer, and not Seller, shall"
        return "duty.misplaced" if is_direct and start > 1 and line.words[start - 1].text == "not" else None
    if statement.force in ("may", "tries"):  # "may hire agents only if they agree" binds after all
        binds = not later.isdisjoint(["an exception", "a proviso"]) or (not act and "a qualifier" in later)
        return "duty.optional" if is_direct or statement.force == "tries" or not binds else None
    frees = is_direct or (wanted, statement.force) == ("must", "need not")
    return "term.withheld" if frees and "an exception" not in later else None
