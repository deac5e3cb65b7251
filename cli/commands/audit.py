"""Provenance and the audit log."""

import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from clausegraph.errors import BadInput
from cli.commands import root
from cli.files import Target, force_option
from cli.output import format_option, say, say_json
from cli.session import with_services

if TYPE_CHECKING:
    from graph.trace import Trace, TracedAttempt


@root.command()
@click.argument("analysis")
@click.argument("clause")
@format_option
def trace(analysis: str, clause: str, form: str) -> None:
    """Walk an item's findings back to the contract's page and the regulation's paragraph."""
    from graph.trace import trace

    found = with_services(lambda services: trace(services.pool, analysis, clause))
    say_json(found.model_dump(mode="json")) if form == "json" else say("\n".join(_lines(found)))


@root.group()
def audit() -> None:
    """Verify or export the hash-chained log."""


@audit.command()
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--head", metavar="HASH", help="A head that was kept elsewhere. With it, a cut-off tail shows too.")
@format_option
def verify(file: BinaryIO | None, head: str | None, form: str) -> int:
    """Name the first broken entry of the log, or of an exported FILE, which needs no database. Exits 0 or 1."""
    if head is not None and not head.strip():
        raise BadInput("--head is empty. Give the hash that `audit export` printed.")
    if file:
        from clausegraph.store.chain import verify_export

        found = verify_export(file, head)
    else:
        from clausegraph.store.audit import verify

        found = with_services(lambda services: verify(services.pool, head))
    if form == "json":
        say_json(found.model_dump())
    elif found.intact:
        say(f"Intact: {found.entries:,} entries in {found.chains:,} chains. Head: {found.head or 'none yet'}")
        if found.vouched is not None:
            say(f"The kept head vouches for {found.vouched:,} of them.")
    else:
        say(f"Broken. {found.problem}")
    return 0 if found.intact else 1


@audit.command()
@click.option("--analysis", metavar="ANALYSIS", help="Only this analysis's chain.")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="A new file to write.")
@force_option
def export(analysis: str | None, output: Path | None, force: bool) -> None:
    """Write the log as JSON lines, with no contract wording, and print the head to keep elsewhere."""
    from clausegraph.store.audit import export

    # An earlier export may be the only proof of what the log once held, so it is not written as replaceable.
    with Target(output, force).open() if output else nullcontext(sys.stdout.buffer) as stream:
        head = with_services(lambda services: export(services.pool, stream.write, analysis))
        stream.flush()
    click.echo(f"Head: {head or 'none yet'}", err=not output)


def _lines(found: "Trace") -> Iterator[str]:
    by = f" by {found.basis}" if found.basis else ""
    yield f"{found.id} in analysis {found.analysis_id}: {found.verdict or 'no verdict yet'}{by}, {found.status}"
    if found.result_hash:
        yield f"Result {found.result_hash}; " + ", ".join(f"{name} {mark}" for name, mark in found.versions.items())
    for finding in found.findings:
        yield f"\nFINDING {finding.hash} ({finding.kind}, {finding.code}, from the {finding.author})"
        yield f"  {finding.message}"
        sources = {"contract": finding.clauses, "regulation": finding.evidence, "claim": [finding.claim]}
        yield from (f"  <- {name} {key}" for name, keys in sources.items() for key in keys if key)
    for clause in found.clauses:
        place = [clause.file, f"page {clause.page}" if clause.page else "", f"clause {clause.number or clause.id}"]
        yield f"\nCONTRACT {clause.hash} ({', '.join(filter(None, place))})\n  “{' '.join(clause.text.split())}”"
    for evidence in found.evidence:
        checked = "found in" if evidence.in_mirror else "NOT FOUND word for word in"
        yield f"\nREGULATION {evidence.hash} ({evidence.citation}, as of {evidence.as_of})\n  “{evidence.quote}”"
        yield f"  {checked} the copy of {evidence.part} with hash {evidence.digest}\n  {evidence.url}"
    yield from (f"\nFACT {fact.key} = {fact.value} (from {fact.source})" for fact in found.facts)
    for attempt in found.attempts:
        yield from _attempt_lines(attempt)
    yield from (f"\nHISTORY (advice only)\n  {past.outcome}: {past.summary}" for past in found.precedents)
    for decision in found.decisions:
        yield f"\nDECISION {decision.hash} ({decision.action} by {decision.author}, on result {decision.result_hash})"
        yield f"  {' '.join(decision.reason.split())}"
    yield "\nAUDIT ENTRIES"
    yield from (f"  {entry['id']:>6}  {entry['at'][:19]}  {entry['kind']:<9} {entry['hash']}" for entry in found.events)


def _attempt_lines(attempt: "TracedAttempt") -> Iterator[str]:
    outcome = f"failed {', '.join(attempt.failed)}" if attempt.failed else "passed its checks"
    yield f"\nCLAIM {attempt.hash} (written by a model, not evidence; {outcome})"
    if claim := attempt.claim:
        yield f"  {claim.model}, prompt {claim.prompt_hash[:16]}, {claim.input_tokens}+{claim.output_tokens} tokens"
        yield f"  {claim.verdict}, confidence {claim.confidence:.2f}: {claim.rationale}"
        yield from (f"  quotes {quote.source}: {' '.join(quote.text.split())}" for quote in claim.quotes)
    for passage in attempt.passages:
        yield f"  <- {passage.label} is {passage.place} {passage.id}{', looked up' if passage.looked_up else ''}"
