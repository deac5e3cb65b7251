"""What can be told of a sentence from its parties and forces alone, though its other words are unread."""

from clausegraph.language.phrases import names_in
from clausegraph.rules.packs.grammar import Side
from clausegraph.rules.reading import Line

_LEANING = ("so", "foregoing", "instead", "lieu")  # on an earlier sentence


def only_adds(line: Line) -> bool:
    """Whether it only lays down one more duty, with no negation and no long period in what was unread."""
    unread = (line.account.words[at] for at in line.account.unread)
    figures = (word for word in unread if word.quantity or word.text[0].isdigit() or word.keys & {"<blank>", "=within"})
    is_duty = {each.force for each in line.account.statements if each.force} == {"must"}
    return is_duty and not (line.defines or is_hedged(line)) and all("<short-deadline>" in w.keys for w in figures)


def is_another_duty(line: Line, acts: frozenset[str]) -> bool:
    """Whether it lays down a duty to do none of some acts, so that its exceptions are its own."""
    own = [each for each in line.statements if each.side != "other"]
    is_duty = any(each.side == "bound" for each in own) and all(each.force == "must" for each in own)
    leans = any(word.text in _LEANING for word in line.words)
    return is_duty and not (leans or line.defines) and line.names.isdisjoint({*acts, "precedence"})


def only_forbids(line: Line) -> bool:
    """Whether it frees the bound party of nothing: it has no permission, and no exception but a lawful one."""
    if line.defines or not line.statements:
        return False
    last = max(line.unread_as("an exception"), default=None)
    excepts = last is not None and "a lawful exception" not in names_in(line.chart[last:])
    forbids = all(
        (it.side and it.force == "must not") or (it.side, it.force) == ("other", "may") for it in line.statements
    )
    return (forbids and not excepts) or speaks_only_for(line, "other")


def is_hedged(line: Line) -> bool:
    return bool(line.unread_as("a negation"))


def grants(line: Line) -> bool:
    return any(each.side in ("bound", "both") and each.force == "may" for each in line.statements)


def speaks_only_for(line: Line, side: Side) -> bool:
    """Not so where that party is only to be told or given something, which may be the other's promise."""
    forces = ("must", "must not") if side == "other" else ("may",)
    theirs = all(each.side == side and each.force in forces and not each.guessed for each in line.statements)
    return bool(line.statements) and theirs and "is on the receiving end" not in line.names
