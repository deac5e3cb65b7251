"""Answering a question from the mirror. Nothing is sent to the eCFR."""

from collections.abc import Sequence
from datetime import date

from clausegraph.cfr.citations import find_citations
from clausegraph.cfr.library import Library
from clausegraph.domain.base import Frozen, sha256
from clausegraph.domain.citation import section_of
from clausegraph.domain.claim import Claim, Passage
from clausegraph.errors import BadInput, Unavailable
from clausegraph.guards import checks
from clausegraph.guards.redaction import Redactor
from clausegraph.guards.verbatim import plain
from clausegraph.model.answers import Malformed, read_reply
from clausegraph.model.judgement import LEAST_CONFIDENCE
from clausegraph.model.passages import listing, with_regulations
from clausegraph.model.requests import prompt
from clausegraph.store import events
from mcp_tools.lookups import LookupTools
from runtime.model.client import call, for_a_prompt, provenance
from runtime.services import Services

LONGEST_QUESTION = 500  # characters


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
    cited = [mention.citation for mention in find_citations(question)]
    tools = LookupTools(services.pool, as_of)  # called directly: importing MCP takes longer than all the rest
    answers = [await tools.lookup_citation(str(each)) for each in cited[:3] if each.names_a_part]
    answers.append(await tools.search_regulations(Redactor().mask(question)))
    found = [evidence for answer in answers for evidence in for_a_prompt(dict(answer)).passages]
    if found:  # the deadline is often a neighbour of the duty that the question's words match
        whole = for_a_prompt(dict(await tools.lookup_citation(section_of(found[0].citation))))
        if whole.is_whole:
            found = [*whole.passages, *(e for e in found if e.citation not in {p.citation for p in whole.passages})]
    return with_regulations([], found, Library(as_of), None)


async def _answer(services: Services, question: str, sources: Sequence[Passage]) -> tuple[Claim | None, str]:
    masks = Redactor()
    try:
        turn = await call(services, "question", {"question": masks.mask(question), "regulations": listing(sources)})
        if turn.gap:
            raise Unavailable(turn.gap)
        claim = read_reply(turn.text, sources, masks.unmask)
    except (Unavailable, Malformed) as error:
        return None, f"The model gave no usable answer. {error}"
    if claim.verdict != "answered" or claim.confidence < LEAST_CONFIDENCE:
        return None, "The model could not answer from these passages with confidence."
    # Only the checks' names: their messages would repeat what the model made up.
    found = checks.failures(checks.SourcedClaim(claim, sources), (*checks.OF_QUOTES, *checks.OF_RATIONALE))
    if failed := sorted({check for check, _ in found}):
        return None, f"The model's answer is withheld, because it failed these checks: {', '.join(failed)}."
    return claim.model_copy(update=provenance(services, "question", turn)), ""
