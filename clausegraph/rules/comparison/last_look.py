"""The last look before `not_applicable`, which clears a clause as surely as `compliant` does.

A paraphrase can share too few words with any one provision to be paired, and still be plainly about the part's subject.
"""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from clausegraph.domain.regulation import Hit
from clausegraph.domain.result import Finding
from clausegraph.language.lexicon import lexicon
from clausegraph.language.statements import Statement
from clausegraph.language.wording import any_of, marks
from clausegraph.rules.comparison.case import Case, quoted
from clausegraph.rules.comparison.leftovers import loosens
from clausegraph.rules.comparison.sources import rare_marks
from clausegraph.rules.comparison.topics import is_expected, parts_of
from clausegraph.rules.packs import Pack

# On the scale of `topicality`. Someone chose each clause of a list, while most of a whole contract is beside the point.
IN_A_LIST, IN_A_CONTRACT = 0.33, 1.3


def judge_topic(case: Case, hits: Sequence[Hit], packs: Sequence[Pack]) -> None:
    searched = [hit for hit in hits if hit.via == "search"]
    if not searched or case.clause.kind != "term":
        return
    for statement in case.reading.statements:
        if not case.opens_list(statement) and (hit := _nearest(case, statement, searched, packs)):
            evidence, words = case.library.evidence(hit), statement.whole.text
            message = (
                f"{quoted(words)} is on the subject of {hit.part}, in words too unlike any provision's to compare."
            )
            case.findings.append(
                Finding(
                    code="open.match",
                    message=message,
                    kind="doubt",
                    citation=evidence.citation,
                    clause_words=words,
                    regulation_words=evidence.quote,
                )
            )
            return


def _nearest(case: Case, statement: Statement, hits: Sequence[Hit], packs: Sequence[Pack]) -> Hit | None:
    """The best hit in a part whose subject the clause shares."""
    for pack in packs:
        parts = parts_of(pack)
        if _in_the_field(case, statement, pack) and (hit := next((each for each in hits if each.part in parts), None)):
            return hit
    worth_asking = statement is case.reading.statements[0] if case.setting.is_list else loosens(statement)
    bar = IN_A_LIST if case.setting.is_list else IN_A_CONTRACT
    return hits[0] if worth_asking and topicality(case, hits) >= bar else None


def _in_the_field(case: Case, statement: Statement, pack: Pack) -> bool:
    """A party's role alone does not put a statement in the field, since it is in every clause of its contract."""
    if pack.subject is None:
        return False
    if not is_expected(case, pack):
        return loosens(statement) and not any_of(pack.subject).singles.isdisjoint(
            statement.whole.terms & lexicon().things
        )
    shaped = loosens(statement) or statement.modality == "must_not" or bool(statement.quantities)
    # A Government contract names the Government throughout, so there the statement itself must show more.
    if case.setting.is_list:
        words, roles = case.reading.whole, lexicon().roles - {"government"} if shaped else lexicon().roles
    elif shaped:
        words, roles = statement.whole, lexicon().roles
    else:
        return False
    return any(hint in words.text.lower() for hint in pack.hints) or any_of(pack.subject).within(marks(words) - roles)


def topicality(case: Case, hits: Sequence[Hit]) -> float:
    """The clause's rare words and phrases that the nearest paragraphs use too, for its length."""
    uses: Counter[str] = Counter()
    for hit in hits:
        if paragraph := case.library.paragraph(hit):
            uses.update(case.marks & (rare_marks(paragraph.text) | rare_marks(case.library.section(hit).heading)))
    worth = sum((1.0 if "+" in mark else 0.5) * (1.5 if count > 2 else 1) for mark, count in uses.items())
    return worth / sqrt(max(len(case.terms), 8) + 4)
