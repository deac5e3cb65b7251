"""Which packs and rules speak to a clause, and to which of its statements."""

from collections.abc import Iterator, Mapping, Sequence

from clausegraph.cfr.citations import parse_citation
from clausegraph.cfr.library import derived
from clausegraph.language.statements import Quantity, Statement
from clausegraph.language.weights import rare, uncommon
from clausegraph.language.wording import all_within, any_of, marks
from clausegraph.rules.comparison.case import Case
from clausegraph.rules.packs import Pack
from clausegraph.rules.packs.rulebook import Forbidden, Limit, Rule, Topic


def active_packs(case: Case, packs: Mapping[str, Pack]) -> list[Pack]:
    """Those that apply to the contract, or that have a part in scope or cited."""
    parts = {place.part_name for place in case.places}
    return [pack for pack in packs.values() if pack.name in case.setting.packs or not parts.isdisjoint(parts_of(pack))]


def parts_of(pack: Pack) -> frozenset[str]:
    def collect() -> frozenset[str]:
        cited = (*pack.parts, *(rule.citation for rule in pack.rules))
        return frozenset(parse_citation(each).part_name for each in cited)

    return derived(("pack parts", pack.name, pack.version), collect)


def is_expected(case: Case, pack: Pack) -> bool:
    """Whether the pack's subject is likely here: someone chose the clause, or the contract calls for the pack."""
    return case.setting.is_list or pack.name in case.setting.packs


def in_field(case: Case, pack: Pack) -> bool:
    """Whether the clause itself shows that it is the pack's business."""
    cites = any(mention.citation.part_name in parts_of(pack) for mention in case.clause.citations)
    hinted = is_expected(case, pack) and any(hint in case.clause.text.lower() for hint in pack.hints)
    return cites or hinted or pack.subject is None or any_of(pack.subject).within(case.marks)


def matching_rules(case: Case, pack: Pack) -> Iterator[tuple[Rule, bool]]:
    """The rules whose words are in the clause, in the order of trial, each with whether it surely applies."""
    sure = in_field(case, pack)
    assumed = pack.whole_contract and pack.name in case.setting.packs and not case.setting.is_list
    openers = derived(("rule openers", pack.name, pack.version), lambda: [_opener(rule) for rule in pack.rules])
    for rule, opener in zip(pack.rules, openers, strict=True):
        if opener.isdisjoint(case.marks) or not (all_within(rule.says, case.marks) and on_topic(case, rule)):
            continue
        likely = assumed and isinstance(rule, Limit | Forbidden)
        if (sure or likely or rare_words(case, (*rule.says, *rule.about)) >= 2) and in_scope(case, pack, rule):
            yield rule, sure


def _opener(rule: Rule) -> frozenset[str]:
    """Marks of which a clause must have one; most clauses are turned away on these alone."""
    words = any_of(rule.says[-1])
    return words.singles.union(*words.runs)


def rare_words(case: Case, groups: Sequence[str]) -> int:
    """How many of a rule's groups of words the clause meets with a word or phrase that ordinary contracts lack."""
    found = rare(case.terms) | uncommon(case.marks - case.terms)
    return sum(mentions(group, found) for group in groups)


def in_scope(case: Case, pack: Pack, rule: Rule) -> bool:
    cited = parse_citation(rule.citation)
    return pack.name in case.setting.packs or any(
        place.part_name == cited.part_name and place.section in (None, cited.section) for place in case.places
    )


def on_topic(case: Case, topic: Topic) -> bool:
    about = all_within(topic.about, case.affirmed if isinstance(topic, Limit) else case.marks)
    if not about and isinstance(topic, Limit) and case.clause.citations:  # citing the section says what it is about
        cited = parse_citation(topic.citation)
        sections = {mention.citation.section for mention in case.clause.citations}
        about = (
            sections == {cited.section}
            and cited.section is not None
            and topic.starts is not None
            and len(topic.says) == 1
        )
    return about and not mentions(topic.not_about, case.affirmed)


def statements_on(case: Case, topic: Topic) -> Iterator[Statement]:
    for statement, found in zip(case.reading.statements, case.statement_marks, strict=True):
        if all_within(topic.says, found) and not mentions(topic.not_says, found):
            yield statement


def mentions(words: str | None, found: frozenset[str]) -> bool:
    return words is not None and any_of(words).within(found)


def is_central(statement: Statement, rule: Rule) -> bool:
    """Whether the rule's act is what the statement is about, and not something that it mentions in passing."""
    return mentions(rule.says[0], marks(statement.opening, statement.subject).union(statement.actions))


def nearest(figures: Sequence[Quantity], topic: Topic) -> list[Quantity]:
    """Of several figures, those that stand nearest the rule's words."""
    nearness = [sum(mentions(group, figure.near) for group in topic.says) for figure in figures]
    return [figure for figure, near in zip(figures, nearness, strict=True) if near == max(nearness)]
