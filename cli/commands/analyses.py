"""Checking a contract, and coming back to the result."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from clausegraph.errors import BadInput
from clausegraph.reports.render import FORMATS, TO_SEND, format_of, render
from cli.commands import root
from cli.files import Target, deliver, force_option
from cli.output import Command, as_of_option, format_option, say, say_rows
from cli.session import Services, finish, in_session, local_actor, with_services

if TYPE_CHECKING:
    from clausegraph.domain.contract import SourceFile
    from clausegraph.domain.plan import Inherited, Options
    from clausegraph.domain.report import Report

_FILE = click.Path(path_type=Path)
_internal_option = click.option(
    "--internal",
    is_flag=True,
    help="Put open points and reviewers' reasons in the redline. That copy is not for the other side.",
)


def report_options(forms: Sequence[str] = tuple(FORMATS)) -> Callable[[Command], Command]:
    output = click.option("-o", "--output", type=_FILE, help="Write to a file; its ending chooses the format.")
    form = click.option("--format", "form", type=click.Choice(forms), help="Report format.  [default: text]")
    return lambda command: form(output(force_option(command)))


def check_options(command: Command) -> Command:
    """What `check` and `portfolio` both take. All but `prime` go on to `options_from`."""
    scope = "Search here, in place of what the contract cites."
    options = [
        as_of_option("YYYY-MM-DD.  [default: the latest]"),
        click.option("--pack", "packs", multiple=True, metavar="NAME", help="Apply this pack, called for or not."),
        click.option(
            "--playbook", "playbooks", multiple=True, type=_FILE, help="Hold it to these house positions too."
        ),
        click.option("--scope", multiple=True, metavar="CITATION", help=scope),
        click.option("--fact", "facts", multiple=True, metavar="KEY=VALUE", help="State a fact, such as value=500000."),
        click.option("--prime", type=_FILE, help="The prime contract, to check flow-downs against."),
        click.option("--offline", is_flag=True, help="Use only the mirror."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def options_from(facts: Sequence[str], playbooks: Sequence[Path] = (), **given: Any) -> "Options":
    from clausegraph.contracts.read import load_file
    from clausegraph.domain.plan import Options
    from clausegraph.playbooks.norms import read_playbooks
    from graph.intake import read_pairs

    given["playbooks"] = read_playbooks([load_file(path) for path in playbooks])
    return Options(facts=read_pairs(facts), **given)


@root.command()
@click.argument("files", nargs=-1, required=True, type=_FILE)
@check_options
@click.option(
    "--previous",
    metavar="ANALYSIS",
    help="The last draft's analysis: its decisions, prime, exhibits, scope, packs and playbooks carry over.",
)
@click.option(
    "--drop",
    multiple=True,
    type=click.Choice(["prime", "exhibits", "scope", "packs", "playbooks"]),
    help="Do not take this over from --previous.",
)
@click.option("--together", is_flag=True, help="The files are one contract, even if they look like separate ones.")
@report_options()
@_internal_option
def check(
    files: Sequence[Path],
    prime: Path | None,
    previous: str | None,
    drop: Sequence["Inherited"],
    together: bool,
    form: str | None,
    output: Path | None,
    force: bool,
    internal: bool,
    **given: Any,
) -> int:
    """Check a contract: the agreement first, then any exhibits. `portfolio` checks many.

    Exits 0 if nothing needs fixing, 1 if something does, 3 if nothing does so far but the analysis
    is incomplete or checked nothing, and 2 on bad input.
    """
    from clausegraph.contracts.read import load_file
    from clausegraph.rules.packs import load_packs
    from clausegraph.settings import load_settings
    from graph.intake import follow, last_draft, submit
    from graph.processes import read_during
    from graph.reading import read_submission
    from graph.report import load_report

    sources, primes = [load_file(path) for path in files], [load_file(prime)] if prime else []
    target = Target(output, force) if output else None
    form = chosen_format(form, target, [*sources, *primes])
    options = options_from(previous=previous, **given)
    author, packs = local_actor().name, load_settings().packs
    packs_known = load_packs(packs)  # before the fork, so that both processes have them
    read = partial(read_submission, sources, options, author, packs, next(iter(primes), None), together=together)
    # In a list, so that a large contract can be let go once it is stored, before its report is built.
    pending = [read_during(read, lambda: import_module("graph.worker"))]

    async def run(services: Services) -> "Report":
        if previous is not None:
            pending.append(follow(pending.pop(), await last_draft(services.pool, previous, drop), author, packs_known))
        analysis_id = await submit(services, pending.pop(), author)
        await finish(services, [analysis_id])
        return await load_report(services.pool, analysis_id)

    result = with_services(run)
    _deliver(result, form, target, sources, internal)
    return 1 if result.to_fix else 0 if result.complete else 3


@root.command()
@click.argument("analysis")
@report_options()
@_internal_option
@in_session
async def report(
    services: Services, analysis: str, form: str | None, output: Path | None, force: bool, internal: bool
) -> None:
    """Print the report of an analysis as it stands now."""
    from clausegraph.store import analyses
    from graph.report import load_report

    pool, wanted = services.pool, output or form in ("docx", "zip")
    files = await analyses.source_files(pool, await analyses.get(pool, analysis)) if wanted else []
    target = Target(output, force) if output else None
    chosen = chosen_format(form, target, files)
    _deliver(await load_report(pool, analysis), chosen, target, files, internal)


@root.command("analyses")
@format_option
def list_analyses(form: str) -> None:
    """List analyses, newest first."""
    from clausegraph.store import listings

    found, _ = with_services(lambda services: listings.analyses(services.pool, None))
    columns = ["id", "created_at", "as_of", "items", "to_fix", "waiting", "complete", "superseded_by", "name"]
    say_rows([summary.model_dump() for summary in found], form, columns, "No analyses yet.")


@root.command()
@click.argument("analysis")
@click.argument("facts", nargs=-1, required=True, metavar="KEY=VALUE...")
@in_session
async def answer(services: Services, analysis: str, facts: Sequence[str]) -> None:
    """Answer an analysis's questions, and finish the threads that waited.

    Given a portfolio's id, it answers for each of its contracts that asks.
    """
    from clausegraph.reports.wording import count
    from clausegraph.store.portfolios import PREFIX
    from graph import intake

    answers, author = intake.read_pairs(facts), local_actor().name
    if analysis.startswith(PREFIX):
        from graph import portfolio

        answered = await portfolio.answer(services, analysis, answers, author)
        await finish(services, answered)
        say(f"Recorded for {count(len(answered), 'contract')}. `clausegraph portfolio` shows the result.")
    else:
        await intake.answer(services, analysis, answers, author)
        await finish(services, [analysis])
        say(f"Recorded. `clausegraph report {analysis}` shows the result.")


@root.command()
@click.argument("analysis")
@click.argument("clause")
@format_option
def history(analysis: str, clause: str, form: str) -> None:
    """Show every stored transition of a clause's or requirement's thread."""
    from checkpoints.history import history

    found = with_services(lambda services: history(services.pool, analysis, clause))
    say_rows([step.model_dump() for step in found], form, ["at", "node", "note", "id"], "It has not started yet.")


@root.command()
def resume() -> None:
    """Finish all unfinished work, then exit."""
    with_services(lambda services: finish(services, None))
    say("Nothing is left to run. `clausegraph analyses` shows what still waits for a person.")


def chosen_format(
    form: str | None, target: Target | None, inputs: Sequence["SourceFile"], forms: Sequence[str] = tuple(FORMATS)
) -> str:
    """The format to render, once it is clear that the report has somewhere safe to go."""

    if target is None:
        if form and FORMATS[form].binary and sys.stdout.isatty():
            raise BadInput(f"A {form} report cannot be shown on a terminal. Name a file with -o.")
        return form or "text"
    target.check()
    output = target.path
    # A marked-up report may have become the next draft.
    if not target.force and output.is_file() and output.read_bytes() in (file.content for file in inputs):
        raise BadInput(f"{output} is the contract itself, and would be overwritten. Choose another name.")
    named = format_of(output)
    if form and named and FORMATS[form].suffix != FORMATS[named].suffix:
        raise BadInput(f"{output.name} names the format {named}, and --format says {form}. Drop one of them.")
    if not (chosen := form or named) or chosen not in forms:
        *endings, last = dict.fromkeys(FORMATS[each].suffix for each in forms)
        raise BadInput(
            f"The ending of {output.name} names no format of this report. Use {', '.join(endings)} or {last}."
        )
    return chosen


def _deliver(report: "Report", form: str, target: Target | None, files: Sequence["SourceFile"], internal: bool) -> None:
    from clausegraph.reports.points import advice
    from clausegraph.reports.wording import printable

    content = render(report, form, files, internal)
    said = advice(report) if form in TO_SEND and (form == "issues" or not internal) else []
    if form == "docx" and files[1:]:
        said.append(f"Only {files[0].name} is marked up. To mark up every file, use -o NAME.zip.")
    for line in said:
        click.echo(printable(line), err=True)
    try:
        deliver(content, target, f" (analysis {report.analysis_id})")
    except BadInput as error:
        raise BadInput(f"{error} `clausegraph report {report.analysis_id} -o PATH` writes the report.") from None
