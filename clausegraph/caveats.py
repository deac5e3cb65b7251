"""Ways in which a check may rest on less than its reader thinks. A report opens with them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import TYPE_CHECKING

from clausegraph.domain.claim import Usage
from clausegraph.domain.contract import Contract
from clausegraph.domain.plan import Caveats, Options, Plan
from clausegraph.domain.report import Item, Source

if TYPE_CHECKING:
    from clausegraph.rules.packs import Pack

_OLD = timedelta(days=365)
_BESIDE = 120  # characters on either side of an exhibit's name, within its sentence, that say what it holds
_COMMERCIAL = re.compile(
    r"(?i)\b(?:fees?|pric(?:es?|ing)|rates?|budget|pay(?:ments?)?|invoices?|compensation|costs?|insurance"
    r"|service levels?|(?:statement|scope) of (?:work|services)|services (?:as )?(?:described|listed|set|specified)"
    r"|deliverables|specifications|drawings|locations|contacts|milestones|products|territory)\b"
)
_REGULATED = re.compile(
    r"(?i:\b(?:terms|provisions|conditions|clauses|regulat|compl[iy]|federal|flow|secur|privacy|safeguard|data\b"
    r"|health information|business associate|record|audit))|\b(?:C\.?F\.?R|D?FARS?|HIPAA|PHI)\b"
)


def at_intake(contract: Contract, prime: Contract | None, plan: Plan, packs: Mapping[str, "Pack"]) -> Caveats:
    partial = (_of_a_partial_reading(pack) for use in plan.packs if (pack := packs[use.name]).field.only_subjects)
    return Caveats(
        warnings=(*(_of_prime(prime, plan) if prime and not contract.is_list else ()), *partial),
        absent_exhibits=tuple(name for name in contract.absent_exhibits if _may_be_regulated(name, contract)),
    )


def of_dates(sources: Sequence[Source], options: Options, checked_on: date) -> Iterator[str]:
    wanted = options.as_of or checked_on
    parts = defaultdict(list)
    for source in sources:
        if source.as_of and source.as_of < wanted:
            from_mirror = options.offline or source.remedy in ("older", "import")
            parts[source.as_of, from_mirror].append(source.part)
    for (day, from_mirror), names in sorted(parts.items()):
        if options.as_of and not from_mirror:
            yield f"The eCFR had not reached {wanted}, so its latest, of {day}, was used for {', '.join(names)}."
        elif wanted - day > _OLD:
            yield f"The text of {', '.join(names)} is from {day}, over a year before {wanted}. It may be stale."


def of_assumptions(items: Sequence[Item], plan: Plan, earlier_answers: Mapping[str, str]) -> Iterator[str]:
    """An earlier answer is offered when its question is asked. It must not be overruled unseen where none is."""
    used = (*plan.facts, *(fact for item in items if item.result for fact in item.result.facts))
    taken = {fact.key: fact.value for fact in used if not fact.stated_at}
    for key, answer in earlier_answers.items():
        if taken.get(key, answer) != answer:
            yield (
                f"An earlier draft was checked with {key}={answer}, and this one with {key}={taken[key]}, which nobody "
                "stated. If the earlier answer holds, check again with that fact."
            )


def _of_prime(prime: Contract, plan: Plan) -> Iterator[str]:
    if not any(requirement.flow_down for requirement in plan.requirements):
        yield f"The prime contract, {prime.name}, names no FAR clause, so no flow-down was checked."
    if prime.unread_pages:
        pages = ", ".join(str(page.page) for page in prime.unread_pages)
        yield f"Page {pages} of the prime contract could not be read, so clauses named there were not checked."


def _of_a_partial_reading(pack: "Pack") -> str:
    subjects = ", ".join(norm.id.replace("-", " ") for norm in pack.norms)
    return (
        f"The pack {pack.name} read only the sentences that use words it knows for these subjects: {subjects}. "
        'It did not read the rest, so "not governed" clears nothing: a forbidden term in other words may stand there.'
    )


def _may_be_regulated(exhibit: str, contract: Contract) -> bool:
    """Any may be, unless the contract describes it as commercial and nowhere as more."""
    word, _, label = exhibit.partition(" ")
    named = re.compile(rf"(?i:{re.escape(word)})s?\b[^.;]{{0,40}}?\b{re.escape(label)}(?!\w)")
    around = " ".join(
        sentence[max(found.start() - _BESIDE, 0) : found.end() + _BESIDE]
        for clause in contract.clauses
        if named.search(clause.text)
        for sentence in re.split(r"(?<=[.;])\s+(?=[A-Z])|\n", clause.text)
        for found in named.finditer(sentence)
    )
    return bool(_REGULATED.search(around)) or not _COMMERCIAL.search(around)


def of_model(usage: Usage | None, items: Sequence[Item]) -> Iterator[str]:
    if usage:
        reused = f", and {usage.reused:,} reused from the last draft" if usage.reused else ""
        yield (
            f"Model {usage.model}: {usage.calls:,} call{'s' * (usage.calls != 1)}{reused}; "
            f"{usage.input_tokens:,} tokens in and {usage.output_tokens:,} out."
        )
    elif not any(item.result and item.result.claim for item in items):  # release 0.1.0 kept no count of its calls
        yield (
            "No model read this contract. One would look for faults in all of it, name those that only wait here, "
            "and propose an answer to each open question (CLAUSEGRAPH_MODEL)."
        )
