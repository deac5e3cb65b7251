"""Facts that terms depend on: as a person states them, and as a contract gives them."""

import re
from collections.abc import Mapping
from decimal import Decimal

from clausegraph.domain.result import Fact, Question
from clausegraph.errors import BadInput
from clausegraph.rules.packs import Pack, load_packs
from clausegraph.rules.packs.phrases import Concordance, Search, tokens
from clausegraph.rules.packs.schema import FactRule
from clausegraph.rules.signs import Survey

ASSUMED = "assumed"  # the source of a fact that nobody stated and nothing in the contract puts in doubt

_SCALES = {"k": 3, "thousand": 3, "m": 6, "mm": 6, "million": 6, "b": 9, "bn": 9, "billion": 9}
_AMOUNT = re.compile(
    rf"""(?:us\$|usd|\$)?\s*(?P<whole>[1-9]\d{{0,2}}(?:,\d{{3}}){{1,4}}|\d{{1,15}})(?:\.(?P<fraction>\d{{1,9}}))?
         \s*(?P<scale>{"|".join(_SCALES)})?\s*(?:usd|dollars)?""",
    re.ASCII | re.VERBOSE,
)
_YES_NO = {"y": "yes", "true": "yes", "n": "no", "false": "no"}
_SENTENCE_BREAK = re.compile(r"(?<=[a-z\d)][.;])\s+(?=[A-Z])|\n")


def parse_fact(key: str, value: str, source: str, packs: Mapping[str, Pack] | None = None) -> Fact:
    rules = {name: rule for pack in (packs or load_packs(None)).values() for name, rule in pack.facts.items()}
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
    return Question(fact=key, question=pack.facts[key].question, choices=pack.facts[key].answers)


def read_fact(key: str, pack: Pack, survey: Survey) -> Fact | None:
    rule = pack.facts[key]
    for answer, signs in rule.read.items():
        if shown := survey.first(signs, pack):
            return Fact(key=key, value=answer, source=shown.clause_id or "title", quote=shown.words)
    if rule.stated_as:
        return _stated_amount(key, rule, pack, survey)
    if rule.assume and not (rule.unless and (survey.contract.unread_pages or survey.search(pack).texts(*rule.unless))):
        return Fact(key=key, value=rule.assume, source=ASSUMED)
    return None


def _stated_amount(key: str, rule: FactRule, pack: Pack, survey: Survey) -> Fact | None:
    """The amount, if every statement of it is plain and they all agree. A wrong one would clear terms unseen."""
    leads = [pattern.split(" BUT NOT ")[0] for pattern in rule.stated_as]
    clauses = [survey.clauses[index] for index in sorted(survey.search(pack).texts(*leads))]
    lines = [(clause.id, line) for clause in clauses for line in _SENTENCE_BREAK.split(clause.text)]
    search = Search(Concordance(line for _, line in lines), pack.concepts)
    plain = search.texts(*rule.stated_as)
    if not plain or plain != search.texts(*leads) or survey.contract.unread_pages or any(c.doubts for c in clauses):
        return None
    amounts = {
        parse_dollars(token.key) for index in plain for token in tokens(lines[index][1]) if token.figure == "dollars"
    }
    if len(amounts) != 1 or not (amount := amounts.pop()):
        return None
    source, quote = lines[min(plain)]
    return Fact(key=key, value=amount, source=source, quote=quote.strip())
