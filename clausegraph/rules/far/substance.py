"""Terms of a subcontract that go against a clause without naming it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import Library, derived
from clausegraph.domain.citation import Mention
from clausegraph.domain.contract import Clause, Glossary
from clausegraph.domain.plan import Setting
from clausegraph.domain.result import Finding
from clausegraph.language.lexicon import lexicon, terms
from clausegraph.language.weights import weight, weight_of
from clausegraph.rules.clauses import check_clause
from clausegraph.rules.far.allowances import Allowances
from clausegraph.rules.far.sentences import Remark, TakeBack
from clausegraph.rules.far.wording import CLAUSE, without_customs
from clausegraph.rules.governing import find_governing
from clausegraph.rules.references.problems import Place

_SAME_SUBJECT = 1.0  # the weight of the terms that a sentence shares with one paragraph of the clause
_COMMONPLACE = 0.3  # a term that weighs less is in every contract, and leads to no sentence


class Substance:
    """The subcontract's sentences by their terms, so that only those on a clause's subject are compared with it."""

    def __init__(self, passages: Sequence[Remark], glossary: Glossary) -> None:
        self._passages = list({(each.text, each.clause.lead_in, each.overrides): each for each in passages}.values())
        self._terms = [frozenset(terms(each.text, glossary)) for each in self._passages]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for index, found in enumerate(self._terms):
            for term in (term for term in found if weight_of(term) >= _COMMONPLACE):
                self._holders[term].append(index)
        self._own_faults: dict[tuple[int, str], list[Finding]] = {}

    def against(self, place: Place, own: Allowances, setting: Setting, library: Library) -> Iterator[TakeBack]:
        paragraphs = _paragraph_terms(place)
        whole = frozenset[str]().union(*paragraphs)
        title = frozenset(terms(place.heading)) - lexicon().roles - frozenset(terms("worker employee"))
        setting = setting.model_copy(update={"scope": (place.copy.part.name,)})

        for index in sorted({index for term in whole for index in self._holders.get(term, ())}):
            remark, said = self._passages[index], self._terms[index]
            shared, topic = said & whole, said - lexicon().roles
            is_near = weight(shared) >= max(_SAME_SUBJECT, 0 if remark.overrides else weight(topic) / 2)
            near = [each for each in paragraphs if weight(shared & each) >= _SAME_SUBJECT] if is_near else []
            overrides = remark.overrides and (near or not said.isdisjoint(title))
            # Read as if it cited the clause, any sentence may seem to depart from it, so it must be about it first.
            about = [paragraph for paragraph in near if 2 * weight(topic & paragraph) >= weight(topic)]
            if not (about or overrides) or own.quotes(remark.text) or remark.is_about_another_than(own.number):
                continue
            if own.is_its_own_limit(remark.text):
                continue
            if fault := _within(place, _faults_if_cited(remark, place, setting, library)):
                plain = _within(place, self._faults_alone(index, place, setting, library))
                if plain or remark.overrides or any(each in about for each in _terms_at(fault, place)):
                    why = (plain or fault).message.rstrip(".")
                    verb = "goes" if plain else "may go"
                    yield TakeBack(remark, bool(plain), f"{verb} against it: {why[0].lower()}{why[1:]}")
            elif overrides:
                yield TakeBack(remark, False, "overrides other terms on the same subject")

    def _faults_alone(self, index: int, place: Place, setting: Setting, library: Library) -> list[Finding]:
        key = index, place.copy.part.digest
        if key not in self._own_faults:
            clause = _as_clause(self._passages[index])
            hits = find_governing(clause, setting, library)
            self._own_faults[key] = list(check_clause(clause, hits, setting, library).findings)
        return self._own_faults[key]


def _faults_if_cited(remark: Remark, place: Place, setting: Setting, library: Library) -> Sequence[Finding]:
    mention = Mention(citation=parse_citation(place.citation), start=0, end=0, selected=True)
    clause = _as_clause(remark).model_copy(update={"heading": mention.citation.section, "citations": (mention,)})
    return check_clause(clause, [place.hit], setting, library).findings


def _as_clause(remark: Remark) -> Clause:
    text = without_customs(remark.text).replace(CLAUSE, "the clause")
    return remark.clause.model_copy(update={"text": text, "citations": (), "anchors": ()})


def _within(place: Place, findings: Sequence[Finding]) -> Finding | None:
    faults = (finding for finding in findings if finding.kind == "fault")
    return next((fault for fault in faults if (fault.citation or "").split("(")[0].strip() == place.citation), None)


def _terms_at(fault: Finding, place: Place) -> Iterator[frozenset[str]]:
    for paragraph, found in zip(place.section.paragraphs, _paragraph_terms(place), strict=True):
        if paragraph.citation == fault.citation:
            yield found


def _paragraph_terms(place: Place) -> list[frozenset[str]]:
    key = ("paragraph terms", place.copy.part.digest, place.number)
    return derived(key, lambda: [frozenset(terms(paragraph.text)) for paragraph in place.section.paragraphs])
