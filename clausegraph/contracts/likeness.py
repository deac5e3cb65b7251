"""How alike two contracts are, by the runs of words that they share and the parties that they name."""

import re
from collections.abc import Iterable, Iterator

from clausegraph.domain.contract import Clause, Contract

_SAME_CONTRACT = 0.25  # the least share of its phrases that the shorter of two drafts has in common with the other
_SAME_FORM = 0.5  # the least share of a form's phrases that a contract on it has


def is_another_contract(before: Contract, after: Contract) -> bool:
    """It shares little wording, or it is the same form with one party in place of another."""
    return shared_wording(before.clauses, after.clauses) < _SAME_CONTRACT or have_other_parties(before, after)


def shared_wording(one: Iterable[Clause], other: Iterable[Clause]) -> float:
    """The share of the shorter one's phrases that the other has too."""
    ours, theirs = phrases_of(one), phrases_of(other)
    return len(ours & theirs) / min(len(ours), len(theirs)) if ours and theirs else 1


def have_other_parties(one: Contract, other: Contract) -> bool:
    return any(_parties_not_in(one, other)) and any(_parties_not_in(other, one))


def is_on_form(form: Contract, contract: Contract) -> bool:
    """Sharing a few stock clauses is not enough. The form may be an exhibit to something larger."""
    own = phrases_of(form.clauses)
    return len(own & phrases_of(contract.clauses)) >= _SAME_FORM * len(own)


def _parties_not_in(contract: Contract, other: Contract) -> Iterator[str]:
    """A party's first name is the contract's term for it, such as "Vendor"; the rest are its own."""
    words = f" {' '.join(words_in(' '.join(clause.text for clause in other.clauses)))} "
    for party in contract.glossary.parties:
        if party.names[1:] and not any(f" {' '.join(words_in(name))} " in words for name in party.names[1:]):
            yield party.names[1]


def phrases_of(clauses: Iterable[Clause]) -> set[tuple[str, str, str]]:
    texts = (words_in(clause.text) for clause in clauses)
    return {phrase for words in texts for phrase in zip(words, words[1:], words[2:], strict=False)}


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
