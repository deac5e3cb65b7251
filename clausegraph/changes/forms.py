"""An accepted form and a later contract, compared as two drafts are once the form has the contract's party names."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property

from clausegraph.changes.amendments import Amendments
from clausegraph.changes.comparison import Cause, Comparison
from clausegraph.changes.draft import Draft
from clausegraph.contracts.definitions import DEFINITION
from clausegraph.contracts.likeness import is_on_form
from clausegraph.domain.contract import Clause, Contract, Glossary, Party
from clausegraph.domain.plan import Requirement
from clausegraph.domain.report import Item
from clausegraph.domain.result import Result
from clausegraph.domain.review import Decision
from clausegraph.language.sentences import sentence_spans
from clausegraph.reports.rewording import places
from clausegraph.rules.index import any_of

_DATE = re.compile(r"(?:[A-Z][a-z]+\.? \d\d?,|\d\d? [A-Z][a-z]+) \d{4}|\d\d?/\d\d?/\d{2,4}|\d{4}-\d\d-\d\d")


class FormComparison(Comparison):
    def __init__(
        self, form: Contract, contract: Contract, same_prime: bool = True, decided: Collection[str] = ()
    ) -> None:
        """`decided` holds the ids of the form's items that needed a person."""
        self._decided = decided
        self._names = dict(_new_names(form, contract))
        self._names = {old.upper(): new.upper() for old, new in self._names.items()} | self._names
        self._pattern = re.compile(rf"(?<!\w)(?:{any_of(self._names)})(?!\w)")
        super().__init__(_anonymous(self._renamed(form)), _anonymous(contract), same_prime)
        self._applies = is_on_form(self.before.contract, contract)

    def forerunner(self, subject: Clause | Requirement) -> str | None:
        return super().forerunner(subject) if self._applies else None

    def causes(
        self, old: Item, subject: Clause | Requirement, result: Result | None, amendments: Amendments
    ) -> list[Cause]:
        """A change is asked about once, in its own clause, and not again in each item that leans on that clause."""
        found = super().causes(old, subject, result, amendments)
        stands = "contract" in found and result and self._only_leans(old, subject, result)
        return [cause for cause in found if not (stands and cause == "contract")]

    def _only_leans(self, old: Item, subject: Clause | Requirement, result: Result) -> bool:
        """A clause rests on its own words and its definitions, and a required term on the sentences that it quotes."""
        if isinstance(subject, Clause):
            return self.before.meaning([old.id]) == Draft(self._as_on_form([subject.id])).meaning([subject.id])
        # An approval that quotes nothing, or that weighed a model's reading, may rest on any words.
        is_open_ended = old.may_be_absent or (old.result and old.result.claim) or result.claim
        if subject.flow_down or not old.result or (old.status == "approved" and is_open_ended):
            return False
        now = self._as_on_form(result.clause_ids)
        return _grounds(self.before.contract, old.result, self.as_now) == _grounds(now, result, str)

    @cached_property
    def _reopened(self) -> dict[str, str]:
        """The form's words for each changed clause that needed a person there, and that is now judged afresh."""
        olds = {clause.id: at for at, clause in enumerate(self.before.clauses) if clause.id in self._decided}
        return {
            clause.id: self.before.clauses[was].text
            for at, clause in enumerate(self.after.clauses)
            if (was := olds.get(self.forerunner(clause) or "")) is not None
            if self.before.words[was] != self.after.words[at]
        }

    def _as_on_form(self, but: Collection[str]) -> Contract:
        olds = {key: text for key, text in self._reopened.items() if key not in but}
        return _reworded(self.after.contract, lambda clause: olds.get(clause.id, clause.text))

    def carried(
        self, old: Item, subject: Clause | Requirement, result: Result, amendments: Amendments
    ) -> Decision | None:
        """The reason is not copied: it is about another deal, and must go when the form is purged."""
        if not (decision := super().carried(old, subject, result, amendments)):
            return None
        inherited = {
            "form": old.analysis_id,
            "reason": f"Inherited from {old.id} of the accepted form {old.analysis_id}.",
            "replacement": self.as_now(decision.replacement),
            "comment": self.as_now(decision.comment),
        }
        return decision.model_copy(update=inherited)

    def as_now(self, words: str) -> str:
        return self._pattern.sub(lambda name: self._names[name[0]], words)

    def _renamed(self, form: Contract) -> Contract:
        rename = self.as_now

        def clause(old: Clause) -> Clause:
            words = {name: rename(text) for name in ("text", "heading", "lead_in") if (text := getattr(old, name))}
            return old.model_copy(update={**words, "parents": tuple(map(rename, old.parents))})

        glossary = Glossary(
            parties=tuple(p.model_copy(update={"names": tuple(map(rename, p.names))}) for p in form.glossary.parties),
            definitions={rename(term): rename(words) for term, words in form.glossary.definitions.items()},
        )
        title = form.title and rename(form.title)
        return form.model_copy(
            update={"clauses": tuple(map(clause, form.clauses)), "glossary": glossary, "title": title}
        )


def _grounds(contract: Contract, result: Result, renamed: Callable[[str], str]) -> tuple[list[str], str]:
    """What was found, and the meaning of its clauses once they are cut down to the sentences that it quotes."""

    def cut(clause: Clause) -> str:
        quotes = [renamed(finding.clause_words) for finding in result.findings if finding.clause_id == clause.id]
        sentences = [clause.text[start:end] for start, end in sentence_spans(clause.text)] if quotes else []
        quoted = [[sentence for sentence in sentences if quote in sentence] for quote in quotes]
        return " ".join(map(" ".join, quoted)) if quotes and all(quoted) else clause.text

    return [finding.code for finding in result.findings], Draft(_reworded(contract, cut)).meaning(result.clause_ids)


def _reworded(contract: Contract, text_of: Callable[[Clause], str]) -> Contract:
    clauses = tuple(clause.model_copy(update={"text": text_of(clause)}) for clause in contract.clauses)
    return contract.model_copy(update={"clauses": clauses})


def _new_names(form: Contract, contract: Contract) -> Iterator[tuple[str, str]]:
    """Parties pair off by role, and never by place alone: a duty that has changed sides is not the same duty."""
    text = "\n".join(clause.text for clause in form.clauses)
    taken = {name for party in form.glossary.parties for name in party.names}
    for role in {party.role for party in form.glossary.parties}:
        olds, news = ([p for p in each.glossary.parties if p.role == role] for each in (form, contract))
        for old, new in zip(olds, news, strict=False) if len(olds) == len(news) else ():
            if role is None and _changed_places(new, old, olds):
                continue
            gone, come = ([name for name in a.names if name not in b.names] for a, b in ((old, new), (new, old)))
            for at, name in enumerate(gone):
                successor = come[min(at, len(come) - 1)] if come else new.names[0]
                if successor in taken or not places(successor, text):  # else it means something else there
                    yield name, successor


def _changed_places(new: Party, old: Party, olds: Sequence[Party]) -> bool:
    return any(other is not old and set(other.names) & set(new.names) for other in olds)


def _anonymous(contract: Contract) -> Contract:
    """Without the addresses and dates of the paragraph that introduces the parties, which no other clause leans on.

    A party still means its role. Any other term that is named there means only the words before its name.
    """
    glossary = contract.glossary
    names = {name for party in glossary.parties for name in party.names}
    in_passing = {term: words for term, words in glossary.definitions.items() if not DEFINITION.match(words)}
    introductions = [words for term, words in in_passing.items() if term in names]
    openings = [c for c in contract.clauses if c.kind != "definition" and any(w and w in c.text for w in introductions)]
    opening = "\n".join(clause.text for clause in openings)
    # In brackets, the words are not found in their paragraph, so `Draft` does not add the rest of it.
    alone = {term: f"[{_DATE.sub('', words)}]" for term, words in in_passing.items() if words in opening}
    definitions = glossary.definitions | alone | dict.fromkeys(names & alone.keys(), "")
    glossary = Glossary(parties=glossary.parties, definitions={t: w for t, w in definitions.items() if w})
    undated = _reworded(contract, lambda clause: _DATE.sub("", clause.text) if clause in openings else clause.text)
    return undated.model_copy(update={"glossary": glossary})
