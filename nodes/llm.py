"""Take from the model's reading of the whole contract what bears on this thread."""

import asyncio
from functools import partial

from langgraph.types import interrupt

from clausegraph.cfr.library import Library
from clausegraph.domain.claim import Consultation
from clausegraph.domain.contract import Clause
from clausegraph.domain.plan import Requirement
from clausegraph.domain.regulation import Absence
from clausegraph.domain.result import Result
from clausegraph.model.judgement import Matter, claim_of
from clausegraph.model.questions import fallback_of, name_of, unproved, waits
from clausegraph.rules.anchors import part_of
from clausegraph.rules.governing import fields
from nodes.memory import history
from nodes.state import Pause, State, Update
from runtime.context import Context
from runtime.model.reading import Blocked, answer, requests_on


async def llm(state: State, context: Context) -> Update:
    result = await context.recall(state["result"], Result)
    update = Update(note="no model is set")
    if context.services.settings.model:
        try:
            update = await _consult(state, context, result)
        except Blocked as blocked:
            # The node runs again from its top once the ticket is resolved. The loop uses up earlier waits' resumes.
            while True:
                interrupt(Pause(status="blocked", tickets=blocked.tickets))
    if not result.settled and (precedents := await history(state, context, result)):
        update["result"] = context.keep(result.model_copy(update={"precedents": precedents}))
    return update


async def matter_of(state: State, context: Context, result: Result) -> Matter:
    subject, setting, packs = context.subject(state), context.setting, context.services.packs
    index = await context.index()

    def lacks_text(library: Library) -> bool:
        texts = (library.part(part) for part in map(part_of, setting.scope))
        return any(isinstance(text, Absence) and text.reason != "not_found" for text in texts)

    lines = [field.lines(subject) for field in fields(index, setting, packs)] if isinstance(subject, Clause) else []
    open_ = waits(subject, result, index)
    return Matter(
        rules=result,
        id=subject.id,
        is_term=isinstance(subject, Requirement),
        waits={finding: [name_of(each) for each, _ in spans] for finding, spans in open_.items()},
        governed=any(line.norms for each in lines for line in each),
        unproved=await context.once("unproved", partial(context.loader.consult, partial(unproved, setting, packs))),
        text_is_lacking=await context.loader.consult(lacks_text),
    )


async def _consult(state: State, context: Context, result: Result) -> Update:
    if isinstance(context.subject(state), Requirement) and result.verdict == "not_applicable":
        return {"note": "the term is not required"}
    matter = await matter_of(state, context, result)
    spans = (span for each in matter.waits.values() for span in each)
    requests = await requests_on(context, [matter.id, fallback_of(matter.id), *spans])
    if not requests:
        return {"note": "there is nothing to read it against"}
    attempt = 2 if state.get("errors") else 1
    # Every call ends before a ticket is waited on, so that no answer is paid for and then lost with the job.
    asking = [asyncio.ensure_future(answer(context, request, attempt)) for request in requests]
    await asyncio.gather(*asking, return_exceptions=True)
    answers = [each.result() for each in asking]
    remarks = [remark for each in answers for remark in each.standing if matter.takes(remark)]
    remarks.sort(key=lambda remark: remark.kind != "fault")
    consultation = Consultation(
        attempt=attempt,
        passages=tuple(dict.fromkeys(passage for remark in remarks for passage in remark.passages)),
        claim=claim_of(remarks),
        malformed=next((each.malformed for each in answers if each.malformed), ""),
        remarks=tuple(remarks),
        gaps=tuple(dict.fromkeys(each.gap for each in answers if each.gap)),
        flawed=any(each.errors for each in answers),
    )
    return {"claim": context.keep(consultation), "note": f"took its part of the reading (attempt {attempt})"}
