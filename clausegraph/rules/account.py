"""The account of a sentence: each word fills a slot of a norm, is a known harmless addition, or is unread."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from clausegraph.language.phrases import Chart, names_in, spans_in
from clausegraph.language.words import Word
from clausegraph.rules.attachment import Attachment
from clausegraph.rules.packs.grammar import FORCES, SUBJECTS, Side, Wording
from clausegraph.rules.statements import Fit, Statement, Tile, is_governed, is_the_partys, side_of, statements_in

_FRAME = frozenset({*FORCES, *SUBJECTS})
_SMALL = ("or", "linking words", "before an act")  # known, but not read by themselves


@dataclass(frozen=True)
class Account:
    words: Sequence[Word]
    tiles: Sequence[Tile] = ()
    statements: Sequence[Statement] = ()
    proved: Sequence[Fit] = ()
    misfits: Sequence[Fit] = ()  # acts that nothing accounts for, since their party or force is wrong
    unread: Sequence[int] = ()

    def unknown(self, start: int = 0, end: int | None = None) -> list[int]:
        """The words in a range that no phrase covers."""
        covered = {place for tile in self.tiles for place in range(tile.start, tile.end)}
        return [place for place in range(start, len(self.words) if end is None else end) if place not in covered]

    def extent(self, statement: Statement) -> range:
        """From a statement's force to the next one's. The first runs from the start of the sentence."""
        starts = [0, *(each.start for each in self.statements[1:]), len(self.words)]
        place = self.statements.index(statement)
        return range(starts[place], starts[place + 1])

    def doubting(self, places: Iterable[int]) -> "Account":
        return replace(self, unread=sorted({*self.unread, *places}))


def account_of(
    words: Sequence[Word], chart: Chart, wordings: Sequence[Wording], common: frozenset[str], it: Side | None = None
) -> Account:
    """`wordings` are those whose phrases all occur. `it` is the party that the sentence before spoke of."""
    first = _attempt(words, chart, wordings, common, it, frozenset())
    accounts, proved = [first], {fit.wording for fit in first.proved}
    if swallowed := _swallowed(first, chart, wordings):
        again = _attempt(words, chart, wordings, common, it, swallowed)
        if any(not swallowed.isdisjoint(fit.wording.act_names) for fit in again.proved):
            accounts.append(again)
    if first.unread and proved and len(proved) < len(wordings):
        accounts.append(_attempt(words, chart, [each for each in wordings if each in proved], common, it, frozenset()))
    return min(accounts, key=lambda each: (len(each.unread), -sum(bool(fit.wording.norm) for fit in each.proved)))


def _swallowed(account: Account, chart: Chart, wordings: Sequence[Wording]) -> frozenset[str]:
    """The acts that a longer phrase has covered. Not so in "send on the request", which has an object of its own."""
    objects = {name for each in wordings if each.norm for name in each.slots.what}
    harmless = {name for each in wordings if not each.norm for name in each.act_names}
    covering = [fit.act[:2] for fit in account.proved if fit.act and not harmless.isdisjoint(fit.wording.act_names)]
    taken = {start for start, end in covering if objects.isdisjoint(names_in(chart[start:end]))}
    seen, proved = {tile[:2] for tile in account.tiles}, {fit.wording for fit in account.proved}
    hidden = [
        each
        for each in wordings
        if each not in proved
        if any(span not in seen and span[0] not in taken for span in spans_in(chart, each.act_names))
    ]
    return frozenset(name for each in [each for each in hidden if each.norm] or hidden for name in each.act_names)


def _attempt(
    words: Sequence[Word],
    chart: Chart,
    wordings: Sequence[Wording],
    common: frozenset[str],
    it: Side | None,
    favoured: frozenset[str],
) -> Account:
    while True:
        framed = any(force for each in wordings for force in each.acts) or not wordings
        allowed = common.union(*(each.names for each in wordings), _FRAME if framed else (), _SMALL)
        tiles = _cover(chart, allowed, favoured)
        statements = statements_in(words, tiles, it, frozenset(each.acts.get("must") for each in wordings))
        acts = frozenset[str]().union(*(each.act_names for each in wordings))
        fits = [fit for each in wordings for fit in _fits(each, Account(words, tiles, statements), chart, acts)]
        fitting = {fit.wording for fit in fits}
        known = common.union(*(each.names for each in fitting), _FRAME, _SMALL)
        # A wording that does not fit must not keep words from those that do.
        taken = frozenset[str]().union(*(tile.names for tile in tiles if tile.names.isdisjoint(known)))
        kept = [each for each in wordings if each in fitting or each.names.isdisjoint(taken)]
        if len(kept) == len(wordings):
            return _settled(Account(words, tiles, statements), chart, fits, common)
        wordings = kept


def _cover(chart: Chart, allowed: frozenset[str], favoured: frozenset[str]) -> list[Tile]:
    """The phrases that leave the fewest words out; of those, the fewest phrases."""
    size = len(chart)
    cost, choice = [0] * (size + 1), dict[int, tuple[int, frozenset[str]]]()
    for start in range(size - 1, -1, -1):
        cost[start] = cost[start + 1] + 10 * size
        for end, names in chart[start]:
            if not names.isdisjoint(allowed):
                total = cost[end] + (1 if names.isdisjoint(favoured) else -size)
                if total <= cost[start]:
                    cost[start], choice[start] = total, (end, names)
    tiles, place = [], 0
    while place < size:
        end, names = choice.get(place, (place + 1, frozenset()))
        if names:
            tiles.append(Tile(place, end, names & allowed))
        place = end
    return tiles


def _fits(wording: Wording, account: Account, chart: Chart, acts: frozenset[str]) -> Iterator[Fit]:
    words, statements, slots = account.words, account.statements, wording.slots
    everywhere = range(len(words))
    if not wording.acts and (filled := _filled((*slots.what, *slots.when), chart, everywhere, None)) is not None:
        yield Fit(wording, statements[-1], None, filled)
    for statement in statements if wording.acts else ():
        for at, act in enumerate(statement.tiles):
            if act.names.isdisjoint(wording.act_names):
                continue
            free = wording.acts.get(None) in act.names
            if not (free or statement.frame or statement.force):
                continue
            if free and not slots.gives and side_of(words[act.start]) and is_governed(act.start, words):
                continue  # "Buyer, in place of Seller, has certified"
            if slots.gives and _is_another_particular(act, words, chart, acts):
                continue
            is_first = all(each.names.isdisjoint(acts) for each in statement.tiles[:at])
            if not (free or is_the_partys(act, statement, words, is_first)):
                continue
            extent, opening = account.extent(statement), account.extent(statements[0])
            # A permission is only as narrow as its own statement makes it.
            near = everywhere if free or statement.force != "may" else [*extent, *opening]
            # An aside before its first act may name the thing too: "shall, on finding a breach, notify".
            beneath = takewhile(lambda each: each.side is None, statements[statements.index(statement) + 1 :])
            end = max([extent.stop, *(account.extent(each).stop for each in beneath)])  # "ensure that they will agree"
            own = [*range(act.end, end), *opening, *(range(extent.start, act.start) if is_first else ())]
            what = _filled(slots.what, chart, everywhere if free else own, act)
            when = _filled(slots.when, chart, near, act)
            if what is not None and when is not None:
                yield Fit(wording, statement, act, what + when)


def _is_another_particular(act: Tile, words: Sequence[Word], chart: Chart, acts: frozenset[str]) -> bool:
    """Whether it is the other party's own, or a blank one that would take the next label for its value."""
    inner = [place for place in range(act.start + 1, act.end) if words[place].opens]
    runs_on = len(inner) > 1 and not acts.isdisjoint(names_in([chart[inner[0]]]))
    return runs_on or (act.start > 0 and side_of(words[act.start - 1]) == "other")


def _filled(names: Sequence[str], chart: Chart, places: Sequence[int], act: Tile | None) -> tuple[Tile, ...] | None:
    """For each name, the first phrase of that name that begins at one of some places, clear of the act."""
    tiles = []
    for name in names:
        spans = ((start, end) for start in places for end, found in chart[start][::-1] if name in found)
        span = next((each for each in spans if not act or each[1] <= act.start or each[0] >= act.end), None)
        if span is None:
            return None
        tiles.append(Tile(*span, frozenset({name})))
    return tuple(tiles)


def _settled(account: Account, chart: Chart, fits: Sequence[Fit], common: frozenset[str]) -> Account:
    proved = _nearest([fit for fit in fits if fit.holds])
    attachment = Attachment(account.words, account.statements, chart, proved, common)
    whole = [fit for fit in proved if not attachment.is_narrowed(fit)]
    read = (attachment if whole == proved else replace(attachment, proved=whole)).read()
    acts = {fit.act for fit in proved}
    additions = common.union(*(fit.wording.others for fit in proved))
    misfits = [fit for fit in fits if fit.act and fit.act not in acts and fit.act.names.isdisjoint(additions)]
    for act in (fit.act for fit in misfits if fit.act and fit.wording.norm and fit.right_party):
        read.difference_update(range(act.start, act.end))
    unread = [place for place in range(len(account.words)) if place not in read]
    return replace(account, proved=proved if unread else whole, misfits=misfits, unread=unread)


def _nearest(fits: list[Fit]) -> list[Fit]:
    """What is done belongs to the last act before it: "report breaches and mitigate incidents" reports no incident."""
    owned = {tile: fit.act.start for fit in fits if fit.act for tile in _objects(fit)}
    for fit in fits:
        for tile in _objects(fit):
            owned[tile] = max(owned[tile], fit.act.start if fit.act else 0)
    objects = sorted(tile.start for tile in owned)

    def is_parted(fit: Fit, tile: Tile) -> bool:
        return fit.act is not None and any(fit.act.start < start < owned[tile] for start in objects)

    return [fit for fit in fits if not any(is_parted(fit, tile) for tile in _objects(fit))]


def _objects(fit: Fit) -> list[Tile]:
    return [tile for tile in fit.objects if fit.act and tile.start > fit.act.start]
