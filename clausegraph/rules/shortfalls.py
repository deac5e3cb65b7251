"""Why a sentence on a required term does not give it: it cuts the term down, withholds it, or sets it aside."""

from collections.abc import Iterator, Sequence

from clausegraph.domain.result import Finding
from clausegraph.language.phrases import Chart
from clausegraph.language.words import Word
from clausegraph.rules.account import Account, Fit, Statement
from clausegraph.rules.anchors import Provision
from clausegraph.rules.packs import Norm
from clausegraph.rules.packs.grammar import Force, Grammar, Wording
from clausegraph.rules.questions import named, promise
from clausegraph.rules.quotes import finding_on, quoted, shortened, spoken
from clausegraph.rules.reading import Line

_DOES = {
    "duty.optional": "leaves {} to choice or effort",
    "duty.misplaced": "gives {} to the wrong party",
    "term.withheld": "withholds {}",
}


def cut_down(line: Line, fit: Fit, basis: Provision) -> list[Finding]:
    """A limit that the regulation does not allow, on the act itself or in the definition of what it is done to."""
    wording, grammar = fit.wording, line.reading.grammar
    if not (wording.norm and wording.limb):
        return []
    is_duty = fit.statement.force == "must" or wording.side == "other"  # a limit on a prohibition may only be its scope
    never = {
        *wording.limb.never,
        *((*_favours(line, wording), "an express limit") if is_duty and not wording.figure else ()),
    }
    if limit := _limit(line.account, line.chart, _reach(line, fit), never, wording.norm, grammar):
        return [_limited(line, limit, wording, basis)]
    for meaning in (each for each in line.shaky if is_duty and line.reading.is_needed(each, wording)):
        account, definition = meaning.account, meaning.definition
        places, chart = range(len(account.words)), grammar.book.chart(account.words)
        if limit := _limit(account, chart, places, {*wording.limb.never, "narrows a term"}, wording.norm, grammar):
            message = f"{spoken(limit)} narrows “{definition.names[0]}”, and so {promise(wording)}."
            message += f" {basis.evidence.citation} allows no such limit."
            fault = finding_on("duty.narrowed", "fault", message, definition.sentence.text, basis.evidence)
            return [fault.model_copy(update={"clause_id": definition.sentence.clause.id})]
    return []


def left_to_choice(line: Line, wording: Wording, basis: Provision) -> Finding | None:
    """Whatever else a sentence on a duty's subject says, it makes that a favour."""
    if not wording.norm or len(line.account.words) != len(line.chart):
        return None
    limit = _limit(
        line.account, line.chart, range(len(line.chart)), _favours(line, wording), wording.norm, line.reading.grammar
    )
    return _limited(line, limit, wording, basis) if limit and not line.account.proved else None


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
    if line.names.isdisjoint(norm.excepting):
        for start, end in _spans(line.chart, {"sets aside"}):
            words = line.words[start:end]
            is_own = words[0].text == "this" and "a lawful exception" not in line.names
            named_ids = line.reading.index.named_by(line.sentence, quoted(words, line.sentence))
            if not ids.isdisjoint({line.sentence.clause.id} if is_own else named_ids):
                message = (
                    f"{spoken(words)} sets aside the term on {named(norm)}, which {basis.evidence.citation} requires."
                )
                return finding_on("duty.waived", "fault", message, line.sentence.text, basis.evidence)
    return None


def _favours(line: Line, wording: Wording) -> set[str]:
    """What makes a term the bound party's to give or keep. The other party may use its own right as it pleases."""
    return {*line.reading.grammar.never, *(() if wording.side == "other" else ["as it pleases"])}


def _limited(line: Line, limit: Sequence[Word], wording: Wording, basis: Provision) -> Finding:
    message = f"{spoken(limit)} cuts down {promise(wording)}. {basis.evidence.citation} allows no such limit."
    return finding_on("duty.narrowed", "fault", message, quoted(limit, line.sentence), basis.evidence)


def _spans(chart: Chart, wanted: set[str] | frozenset[str]) -> Iterator[tuple[int, int]]:
    return (
        (start, end) for start, ends in enumerate(chart) for end, names in ends[::-1] if not names.isdisjoint(wanted)
    )


def _reach(line: Line, fit: Fit) -> Sequence[int]:
    """The words that bear on an act: from the sentence's opening to the next thing that is to be done."""
    if not fit.act:
        return range(len(line.words))
    statements = [each for each in line.account.statements if each.frame]
    earlier = [other.act.start for other in line.account.proved if other.act and other.act.start < fit.act.start]
    start = fit.act.start if earlier else 0
    last = max(tile.end for tile in (fit.act, *fit.slots))
    ends = [each.frame[0].start for each in statements if each.force != "may" and each.frame[0].start >= last]
    ends += [
        at for at, _ in _spans(line.chart, line.reading.grammar.acts) if at > last and line.words[at - 1].text == "and"
    ]
    return range(start, min(ends, default=len(line.words)))


def _limit(
    account: Account,
    chart: Chart,
    places: Sequence[int],
    never: set[str] | frozenset[str],
    norm: Norm,
    grammar: Grammar,
) -> Sequence[Word]:
    """From one of some phrases that was not read to the next pause, unless those words hold a lawful exception."""
    unread = set(account.unread)
    excepted = {at for start, end in _spans(chart, {*norm.excepting, "a lawful exception"}) for at in range(start, end)}
    for start, end in _spans(chart, never):
        is_known = any(a <= start and end <= b and b - a > end - start for a, b in _spans(chart, grammar.additions))
        if start in places and not is_known and not unread.isdisjoint(range(start, end)):
            while end < len(account.words) and (end in unread or not account.words[end].parted):
                end += 1
            if excepted.isdisjoint(range(start, end)):
                return account.words[start:end]
    return ()


def _holding(line: Line, names: frozenset[str]) -> list[Statement]:
    """The statements in which some phrase begins."""
    starts = (start for start, _ in _spans(line.chart, names))
    before = ([each for each in line.statements if each.frame and each.frame[-1].end <= at] for at in starts)
    return list(dict.fromkeys(each[-1] for each in before if each))


def _failing(line: Line, statement: Statement, wording: Wording, wanted: Force, act: frozenset[str]) -> str | None:
    start, end, side = statement.frame[0].start, statement.frame[-1].end, wording.side
    later = {name for ends in line.chart[end:] for _, names in ends for name in names}
    is_direct = any(not names.isdisjoint(act) for ends in line.chart[end : end + 1] for _, names in ends)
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
