"""Known words in a role that nothing accounts for. A party's name, an "any" or an "or" can turn a sentence round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from clausegraph.language.phrases import Chart, places_in
from clausegraph.language.words import Keys, Word
from clausegraph.rules.account import Account
from clausegraph.rules.packs.grammar import FORCES, Grammar
from clausegraph.rules.statements import side_of

# A word that only a phrase written for it can read: its place, and the keys of one that would mean something else.
Pivot = tuple[int, Keys]

_SOURCES = ("from", "by", "at", "upon", "until")  # before a party that gives, pays or is waited for
_LINKS = ("which", "that", "when", "if", "once", "after")  # "of which Customer becomes aware"
_SIDES = frozenset({"<bound>", "<other>"})
_BOUNDLESS = frozenset({"any purpos", "any reason", "any person"})


def with_roles(account: Account, chart: Chart, grammar: Grammar) -> Account:
    if account.unread:
        return account
    doubted = [*(places_in(chart, {"a turn"}) - places_in(chart, {"a harmless turn"})), *_exceptions(account, chart)]
    # Boilerplate says in order who does what, and mostly binds both parties alike.
    loose = [fit.wording for fit in account.proved if not (fit.wording.alone and None in fit.wording.acts)]
    pivots = [*_parties(account, chart), *_boundless(account.words, chart)] if loose else []
    if loose or not all(fit.wording.is_shared for fit in account.proved):
        pivots += _choices(account.words, chart)
    doubted += [at for at, other in pivots if not _is_told(at, other, account, chart, grammar)]
    return account.doubting(doubted)


def _parties(account: Account, chart: Chart) -> Iterator[Pivot]:
    """The bound party where it is no subject, and the other where it is a source or owns what a duty is about."""
    words, is_of_a_norm = account.words, any(fit.wording.norm for fit in account.proved)
    placed = places_in(chart, {"a party in its place"}) | {tile.start for it in account.statements for tile in it.frame}
    for at, word in (each for each in enumerate(words[1:], 1) if side_of(each[1])):
        is_bound = side_of(word) == "bound"
        is_source = words[at - 1].text in _SOURCES or [each.text for each in words[at - 2 : at]] == ["known", "to"]
        is_source |= is_of_a_norm and ("must" in _force(chart, at) if word.owns else words[at - 1].text in _LINKS)
        expected = places_in(chart, {"a thing of the bound party's"}) if is_bound and word.owns else placed
        if (is_bound or is_source) and at not in expected:
            yield at, _SIDES - word.keys | {"<party>"}


def _boundless(words: Sequence[Word], chart: Chart) -> Iterator[Pivot]:
    """A freedom "for any purpose", or a duty "to any person"."""
    for at in (at for at, word in enumerate(words) if word.keys & _BOUNDLESS):
        force, before = _force(chart, at), words[at - 1].text
        if ("may" in force and before in ("to", "for")) or ("must" in force and before == "to"):
            yield at, words[at].keys - _BOUNDLESS


def _choices(words: Sequence[Word], chart: Chart) -> Iterator[Pivot]:
    """A duty with an "or" in it may be met by either side of that."""
    for at in (at for at, word in enumerate(words) if word.text == "or"):
        # The force may follow, as in "Contractor or City shall".
        if "must" in _force(chart, at + 2) and at not in places_in(chart, {"a harmless choice"}):
            yield at, frozenset({"and", "=and", "<word>"})


def _is_told(at: int, keys: Keys, account: Account, chart: Chart, grammar: Grammar) -> bool:
    """Whether some phrase that belongs there takes the word, and would not have taken the other in its place."""
    known = grammar.common.union(*(fit.wording.names for fit in account.proved))
    other = grammar.book.chart([replace(w, keys=keys) if place == at else w for place, w in enumerate(account.words)])
    spans = ((start, end, names) for start, ends in enumerate(chart[: at + 1]) for end, names in ends)
    return any(names & known - dict(other[a]).get(b, frozenset()) for a, b, names in spans if at < b > a + 1)


def _exceptions(account: Account, chart: Chart) -> Iterator[int]:
    """An exception that one prohibition allows may not cut into another, unless an "or" sets the two apart."""
    bans = [fit for fit in account.proved if fit.wording.norm and fit.statement.force == "must not" and fit.slots]
    for own, fit in ((each.slots[-1], fit) for each in bans for fit in bans if fit.statement is each.statement):
        names, last = dict(chart[own.start])[own.end], fit.slots[-1]
        between = {word.text for word in account.words[min(own.end, last.end) : max(own.start, last.start)]}
        is_apart = own.start > fit.statement.start and not between.isdisjoint(["and", "or", "nor"])
        if account.words[own.start].text == "except" and names.isdisjoint(fit.wording.others) and not is_apart:
            yield from range(own.start, own.end)


def _force(chart: Chart, at: int) -> frozenset[str]:
    """The names of the last force that begins at a place or before it."""
    forces = (names for ends in chart[: at + 1][::-1] for _, names in ends[::-1] if not names.isdisjoint(FORCES))
    return next(forces, frozenset())
