"""Answering a question from the mirror. Nothing is sent to the eCFR."""

from collections.abc import Sequence
from datetime import date

from clausegraph.cfr.citations import find_citations
from clausegraph.cfr.library import Library
from clausegraph.domain.base import Frozen, sha256
from clausegraph.domain.claim import Claim, Passage
from clausegraph.errors import BadInput, Unavailable
from clausegraph.guards import checks
from clausegraph.guards.answers import Malformed, read_claim, response_format
from clausegraph.guards.dossier import listing, with_regulations
from clausegraph.guards.fences import fence
from clausegraph.guards.judgement import LEAST_CONFIDENCE
from clausegraph.guards.redaction import Redactor, mask
from clausegraph.guards.wording import plain
from clausegraph.store import events
from nodes.services import Services
from nodes.turns import ToolCall, attributed, endpoint, look_up, prompt

LONGEST_QUESTION = 500  # characters
_VERDICTS = ("answered", "undetermined")


class Reply(Frozen):
    question: str
    as_of: date | None
    sources: tuple[Passage, ...]
    answer: Claim | None = None  # only one that passed its checks
    notice: str = ""  # why there is none


async def ask(services: Services, question: str, as_of: date | None, actor: str) -> Reply:
    question = " ".join(plain(question).split())
    if not 0 < len(question) <= LONGEST_QUESTION:
        raise BadInput(f"Ask a question of at most {LONGEST_QUESTION:,} characters.", "question")
    reply = Reply(question=question, as_of=as_of, sources=tuple(await _sources(services, question, as_of)))
    if not reply.sources:
        held = f" at or before {as_of}" if as_of else ""
        notice = f"Nothing in the mirror{held} matches. `clausegraph mirror add CITATION` fetches a part."
    elif not services.settings.model:
        notice = "No model is set, so here are the passages that match best."
    else:
        answer, notice = await _answer(services, question, reply.sources)
        reply = reply.model_copy(update={"answer": answer})
        asked = {"model": services.settings.model, "prompt": sha256(prompt("question")), "shown": answer is not None}
        entry = events.event(
            "ask", None, key=None, actor=actor, as_of=as_of, sources=[source.id for source in reply.sources], **asked
        )
        await events.append(services.pool, events.ROOT, entry)
    return reply.model_copy(update={"notice": notice})


async def _sources(services: Services, question: str, as_of: date | None) -> list[Passage]:
    """What the question cites, then what search finds. The first one's section comes whole, if it is short."""
    cited = [{"citation": str(mention.citation)} for mention in find_citations(question)[:3]]
    calls = [ToolCall.of("lookup_citation", arguments) for arguments in cited]
    calls.append(ToolCall.of("search_regulations", {"query": mask(question)}))
    found = [evidence for call in calls for evidence in (await look_up(services, call, as_of)).passages]
    if found:  # the deadline is often a neighbour of the duty that the question's words match
        section = ToolCall.of("lookup_citation", {"citation": found[0].citation.partition("(")[0]})
        whole = await look_up(services, section, as_of)
        if not whole.detail:
            found = [*whole.passages, *(e for e in found if e.citation not in {p.citation for p in whole.passages})]
    return with_regulations([], found, Library(as_of), None)


async def _answer(services: Services, question: str, sources: Sequence[Passage]) -> tuple[Claim | None, str]:
    masks = Redactor()
    material = f"{fence('question', masks.mask(question))}\n\n{fence('regulations', listing(sources))}"
    messages = [{"role": "system", "content": prompt("question")}, {"role": "user", "content": material}]
    try:
        turn = await (await endpoint(services)).turn(messages, response_format(_VERDICTS), {})
        claim = read_claim(turn.text, _VERDICTS, sources, masks.unmask)
    except (Unavailable, Malformed) as error:
        return None, f"The model gave no usable answer. {error}"
    if claim.verdict != "answered" or claim.confidence < LEAST_CONFIDENCE:
        return None, "The model could not answer from these passages with confidence."
    # Only the checks' names: their messages would repeat what the model made up.
    if failed := sorted({check for check, _ in checks.failures(checks.Case(claim, sources), checks.SOURCE_CHECKS)}):
        return None, f"The model's answer is withheld, because it failed these checks: {', '.join(failed)}."
    return attributed(claim, services, "question", [turn]), ""
