"""The requests that make up a reading. Each stands alone, and is the same on every run but for its fences' nonces."""

import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, cached_property
from importlib.resources import files
from operator import itemgetter
from typing import Literal, NamedTuple, TypeVar

from clausegraph.cfr.library import Library
from clausegraph.domain.claim import Passage
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Requirement
from clausegraph.domain.regulation import Hit
from clausegraph.domain.result import Evidence, Finding, Result
from clausegraph.guards.flags import addresses_model
from clausegraph.guards.redaction import Redactor
from clausegraph.guards.verbatim import locate
from clausegraph.language.sentences import sentence_spans
from clausegraph.model.passages import FOR_EACH_HIT, entry, evidence_id, listing, paragraphs, with_regulations
from clausegraph.model.questions import Question, name_of, waits
from clausegraph.model.windows import Window
from clausegraph.rules.index import Index, Sentence
from clausegraph.store import wording

T = TypeVar("T")
Message = dict[str, str]  # as OpenAI's API has it

CHARACTERS_A_TOKEN = 4
WITHHELD = "[withheld]"
_LEAST_ROOM = 4_000  # characters of further regulation text; a longer window gets a third of its own length


class Span(NamedTuple):
    name: str
    clause_id: str
    words: str


@dataclass(frozen=True, eq=False)
class Request:
    task: Literal["reading", "spans"]
    passages: tuple[Passage, ...]  # unmasked
    questions: Mapping[str, Question]  # this and the next by label
    spans: Mapping[str, Span]
    material: Mapping[str, str]  # masked, by the name of its fence
    masks: Redactor  # the one that knows what its placeholders stand for

    @cached_property
    def topics(self) -> frozenset[str]:
        """The clauses, norms and open sentences that its answer may bear on."""
        norms = (name for question in self.questions.values() for name in (question.id, *question.undoes))
        clauses = (passage.place for passage in self.passages if not passage.is_regulation)
        return frozenset((*clauses, *norms, *(span.name for span in self.spans.values())))

    @property
    def tokens(self) -> int:
        return (len(prompt(self.task)) + sum(map(len, self.material.values()))) // CHARACTERS_A_TOKEN

    def adding(self, **material: str) -> "Request":
        return replace(self, material={**self.material, **material})


@cache
def prompt(task: str) -> str:
    pieces = ("opening", task, "faults") if task in ("reading", "spans") else (task,)
    return "\n".join((files(__package__) / f"prompts/{each}.md").read_text("utf-8") for each in (*pieces, "common"))


def messages(task: str, material: Mapping[str, str]) -> list[Message]:
    fenced = "\n\n".join(_fence(name, text) for name, text in material.items() if text)
    return [{"role": "system", "content": prompt(task)}, {"role": "user", "content": fenced}]


def _fence(name: str, text: str) -> str:
    """The text between two marks that it cannot imitate, since their nonce is drawn after it was written."""
    nonce = secrets.token_hex(8)
    return f"<<<BEGIN {name} {nonce}>>>\n{text}\n<<<END {name} {nonce}>>>"


@dataclass
class Planner:
    """All that the requests of one analysis are made from."""

    index: Index
    questions: Sequence[Question]
    facts: Mapping[str, str]
    masks: Redactor
    salt: bytes
    library: Library
    on: date | None
    most: int  # questions or spans in one request
    hits: dict[str, Sequence[Hit]] = field(default_factory=dict)  # of each clause
    _open: dict[Sentence, list[tuple[str, Finding]]] = field(default_factory=dict)

    def ask_about(self, subject: Clause | Requirement, result: Result) -> None:
        for finding, spans in waits(subject, result, self.index).items():
            for sentence, words in spans:
                self._open.setdefault(sentence, []).append((words, finding))

    def requests(self, window: Window) -> Iterator[Request]:
        """The window against each question and the further text, and then against each sentence that is open."""
        further = self._further(window)
        asked: list[Question | None] = [*self.questions, *([None] if further else [])]
        for some in _batches(asked, self.most):
            yield self._request(window, [each for each in some if each], further if None in some else [], [])
        sentences = [each for clause in window.own for each in self.index.sentences(clause) if each in self._open]
        for batch in _batches([each for each in sentences if _shown(each.text) == each.text], self.most):
            cited = {finding.citation for each in batch for _, finding in self._open[each]}
            nearest = sorted(self.questions, key=lambda it: cited.isdisjoint(text.citation for text in it.text))
            chosen = [question for question in self.questions if question in nearest[: self.most]]
            hits = (hit for each in batch for hit in self.hits[each.clause.id])
            behind = self._unbrought(hit for hit in hits if self.library.evidence(hit).citation in cited)
            text = [*paragraphs(behind, self.library, len(batch) * FOR_EACH_HIT), *further]
            if chosen or text:
                yield self._request(window, chosen, text, batch)

    def _further(self, window: Window) -> list[Evidence]:
        """Text in scope that no question brings: what the clauses cite, and what is most like each."""
        ranked = [
            ((rank, hit.via != "cited", -hit.score), hit)
            for clause in window.own
            for rank, hit in enumerate([hit for hit in self.hits[clause.id] if hit.via != "pack"][:3])
        ]
        room = max(_LEAST_ROOM, sum(len(clause.text) for clause in window.own) // 3)
        return paragraphs(self._unbrought(hit for _, hit in sorted(ranked, key=itemgetter(0))), self.library, room)

    def _unbrought(self, hits: Iterable[Hit]) -> Iterator[Hit]:
        brought = " ".join(text.quote for question in self.questions for text in question.text)
        return (hit for hit in hits if self.library.evidence(hit).quote[:100] not in brought)

    def _request(
        self, window: Window, questions: Sequence[Question], further: Sequence[Evidence], open_: Sequence[Sentence]
    ) -> Request:
        shown = [*((clause, clause.text) for clause in window.own), *window.carried]
        contract = [
            Passage(label=f"C{number}", id=wording.address(self.salt, clause)[0], place=clause.id, text=text)
            for number, (clause, text) in enumerate(shown, 1)
        ]
        entries = [
            entry(passage.label, self._caption(clause), self.masks.mask(_shown(passage.text)))
            for passage, (clause, _) in zip(contract, shown, strict=True)
        ]
        texts = [*(text for question in questions for text in question.text), *further]
        passages = with_regulations(contract, texts, self.library, self.on)
        labels = {passage.id: passage.label for passage in passages if passage.is_regulation}
        places = {passage.place: passage.label for passage in contract}
        asked = {f"Q{number}": question for number, question in enumerate(questions, 1)}
        spans = {f"S{number}": self._span(sentence) for number, sentence in enumerate(open_, 1)}
        material = {
            "regulations": listing(passage for passage in passages if passage.is_regulation),
            "questions": "\n".join(self._question(label, question, labels) for label, question in asked.items()),
            "facts": self.masks.mask("\n".join(f"{key}: {value}" for key, value in sorted(self.facts.items()))),
            window.kind: "\n".join(entries[: len(window.own)]),
            "elsewhere": "\n".join(entries[len(window.own) :]),
            "spans": "\n".join(
                entry(label, f"in {places[span.clause_id]}", self.masks.mask(span.words))
                for label, span in spans.items()
            ),
        }
        return Request("spans" if spans else "reading", tuple(passages), asked, spans, material, self.masks)

    def _span(self, sentence: Sentence) -> Span:
        """One run of words for all that waits on the sentence. It is widened if it would part a masked value."""
        text, clause = sentence.text, sentence.clause
        ends = [text.index(w) + past for w, _ in self._open[sentence] for past in (0, len(w))]
        whole, run = self.masks.mask(clause.text), text[min(ends) : max(ends)]
        choices = [run] if text.count(run) == clause.text.count(run) == 1 else []
        words = next((each for each in (*choices, text) if locate(self.masks.mask(each), whole)), clause.text)
        return Span(name_of(sentence), clause.id, words)

    def _caption(self, clause: Clause) -> str:
        heading = clause.heading if clause.heading != clause.text else None
        said = [clause.exhibit, clause.number, heading, "(a heading)" if clause.kind == "heading" else None]
        return " ".join(self.masks.mask(_shown(each)) for each in said if each)

    def _question(self, label: str, question: Question, labels: Mapping[str, str]) -> str:
        texts = ", ".join(labels[evidence_id(text)] for text in question.text) or "no regulation text"
        ask = question.ask if question.text else self.masks.mask(question.ask)  # a playbook's words are private too
        return entry(label, f"{'required term' if question.required else 'limit'}; {texts}", ask)


def _shown(text: str) -> str:
    """Without the sentences that speak to a model. Their clause waits for a person, and the rest is still read."""
    if not addresses_model(text):
        return text
    kept = " ".join(WITHHELD if addresses_model(text[a:b]) else text[a:b] for a, b in sentence_spans(text))
    return WITHHELD if addresses_model(kept) or WITHHELD not in kept else kept


def _batches(items: Sequence[T], most: int) -> Iterable[Sequence[T]]:
    return (items[start : start + most] for start in range(0, len(items), most))
