"""Facts that terms depend on: as a person states them, and as a contract gives them."""

import re
from collections.abc import Mapping
from decimal import Decimal

from clausegraph.domain.result import Fact, Finding, Question, Result
from clausegraph.errors import BadInput
from clausegraph.rules.packs import Pack, load_packs
from clausegraph.rules.packs.schema import FactRule
from clausegraph.rules.signs import Signs

ASSUMED = "assumed"  # the source of a fact that nobody stated and nothing in the contract puts in doubt

_SCALES = {"k": 3, "thousand": 3, "m": 6, "mm": 6, "million": 6, "b": 9, "bn": 9, "billion": 9}
_AMOUNT = re.compile(
    rf"""(?:us\$|usd|\$)?\s*(?P<whole>[1-9]\d{{0,2}}(?:,\d{{3}}){{1,4}}|\d{{1,15}})(?:\.(?P<fraction>\d{{1,9}}))?
         \s*(?P<scale>{"|".join(_SCALES)})?\s*(?:usd|dollars)?""",
    re.ASCII | re.VERBOSE,
)
_YES_NO = {"y": "yes", "true": "yes", "n": "no", "false": "no"}


def parse_fact(key: str, value: str, source: str, packs: Mapping[str, Pack] | None = None) -> Fact:
    rules = {name: rule for pack in (packs or load_packs(None)).values() for name, rule in _rules(pack).items()}
    name, typed = key.strip().lower(), " ".join(value.lower().split())
    if name not in rules:
        raise BadInput(f"'{key}' is not a fact that any pack uses. Use one of: {', '.join(sorted(rules))}.", name)
    rule = rules[name]
    if rule.kind == "dollars":
        normal, remedy = parse_dollars(typed), "one amount in US dollars, such as 1250000, $1,250,000 or 1.25M"
    elif rule.kind == "number":
        normal, remedy = str(int(typed)) if re.fullmatch("[0-9]{1,9}", typed) else None, "a whole number"
    else:
        answers = {answer.lower(): answer for answer in rule.answers}
        normal, remedy = answers.get(typed) or answers.get(_YES_NO.get(typed, "")), " or ".join(rule.answers)
    if normal is None:
        raise BadInput(f"'{value}' is not a clear answer for {name}. Give {remedy}.", name)
    return Fact(key=name, value=normal, source=source)


def parse_dollars(text: str) -> str | None:
    """The amount in plain figures, or None where it could mean two things (1.250 is 1250 in much of the world)."""
    match = _AMOUNT.fullmatch(text.lower())
    if not match:
        return None
    fraction = match["fraction"] or ""
    if "," in match["whole"] and match["scale"] if match["scale"] else len(fraction) > 2:
        return None
    amount = Decimal(f"{match['whole'].replace(',', '')}.{fraction}").scaleb(_SCALES.get(match["scale"], 0))
    return f"{amount:.2f}".removesuffix(".00")


def question_for(key: str, pack: Pack) -> Question:
    rule = _rules(pack)[key]
    return Question(fact=key, question=rule.question, choices=rule.answers)


def asking(key: str, pack: Pack) -> Result:
    """The result of an item that waits for an answer."""
    question = question_for(key, pack)
    doubt = Finding(code="fact.needed", kind="doubt", message=f"This depends on a fact. {question.question}")
    return Result(verdict="undetermined", findings=(doubt,), question=question)


def whether(pack: Pack) -> str:
    """The fact that says whether a pack applies."""
    return f"pack.{pack.name}"


def read_fact(key: str, pack: Pack, signs: Signs) -> Fact | None:
    rule, contract = pack.facts[key], signs.index.contract
    for answer, showing in rule.read.items():
        if shown := signs.first(showing):
            return Fact(key=key, value=answer, source=shown.clause_id or "title", quote=shown.words)
    if contract.unread_pages and (rule.unless or rule.stated_as):
        return None
    if rule.stated_as:
        return _stated_amount(key, rule, signs)
    return (
        Fact(key=key, value=rule.assume, source=ASSUMED)
        if rule.assume and not signs.places(rule.unless or "")
        else None
    )


def _rules(pack: Pack) -> dict[str, FactRule]:
    return pack.facts | {whether(pack): FactRule(question=pack.question or f"Do the rules for {pack.title} apply?")}


def _stated_amount(key: str, rule: FactRule, signs: Signs) -> Fact | None:
    """The amount, if every statement of it is wholly read and they all agree. A wrong one would clear terms unseen."""
    places = signs.places(rule.stated_as or "")
    whole = [place for place in places if place.whole and not place.sentence.clause.doubts]
    amounts = {
        word.quantity.value for place in whole for word in place.found if "<dollars>" in word.keys and word.quantity
    }
    if (
        len(amounts) != 1
        or {p.sentence for p in places} != {p.sentence for p in whole}
        or signs.places(rule.unless or "")
    ):
        return None
    sentence = whole[0].sentence
    return Fact(
        key=key, value=f"{amounts.pop():.2f}".removesuffix(".00"), source=sentence.clause.id, quote=sentence.text
    )
