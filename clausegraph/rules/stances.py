"""What can be told of a sentence from its parties and forces alone, though its other words are unread."""

from clausegraph.language.phrases import names_in
from clausegraph.rules.packs.grammar import Side
from clausegraph.rules.reading import Line


def only_adds(line: Line) -> bool:
    """Whether it only lays down one more duty, with no negation and no long period in what was unread."""
    account = line.account
    if len(account.words) != len(line.chart):  # a definition
        return False
    unread = (account.words[at] for at in account.unread)
    figures = (
        word.keys for word in unread if word.quantity or word.text[0].isdigit() or word.keys & {"<blank>", "=within"}
    )
    forces = {each.force for each in account.statements if each.force}
    return forces == {"must"} and not is_hedged(line) and all("<short-deadline>" in keys for keys in figures)


def is_another_duty(line: Line, acts: frozenset[str]) -> bool:
    """Whether it lays down a duty to do none of some acts, so that its exceptions are its own."""
    leans = (
        any(word.text in ("so", "foregoing", "instead", "lieu") for word in line.words) or "precedence" in line.names
    )
    own = [each for each in line.statements if each.side == "bound"]
    is_duty = bool(own) and all(each.force == "must" for each in line.statements if each.side != "other")
    return is_duty and not leans and line.names.isdisjoint(acts) and len(line.account.words) == len(line.chart)


def is_hedged(line: Line) -> bool:
    """Whether a negation or an exception is among its unread words."""
    return any("a negation" in names for at in line.account.unread for _, names in line.chart[at])


def only_forbids(line: Line) -> bool:
    """Whether it frees the bound party of nothing: it has no permission, and no exception among its unread words."""
    account = line.account
    if len(account.words) != len(line.chart) or not line.statements:
        return False
    last = max((at for at in account.unread for _, names in line.chart[at] if "an exception" in names), default=None)
    excepts = last is not None and "a lawful exception" not in names_in(line.chart[last:])
    return speaks_only_for(line, "other") or (
        not excepts
        and all(
            (each.side and each.force == "must not") or (each.side == "other" and each.force == "may")
            for each in line.statements
        )
    )


def grants(line: Line) -> bool:
    return any(each.side in ("bound", "both") and each.force == "may" for each in line.statements)


def speaks_only_for(line: Line, side: Side) -> bool:
    """Not so where that party is only to be told or given something, which may be the other's promise."""
    forces = ("must", "must not") if side == "other" else ("may",)
    theirs = all(each.side == side and each.force in forces and not each.guessed for each in line.statements)
    return bool(line.statements) and theirs and "is on the receiving end" not in line.names
