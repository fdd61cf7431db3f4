"""`grammar-quest eval`: run a suite, and compare two reports."""

import shutil
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from grammar_quest.common.errors import InvalidError, NotFoundError
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services

if TYPE_CHECKING:
    from grammar_quest.evaluation.comparison import Move
    from grammar_quest.evaluation.report import Report
    from grammar_quest.evaluation.runner import Run
    from grammar_quest.evaluation.suite import Judge
    from grammar_quest.llm.gateway import Gateway

app = typer.Typer(help="Find out whether a change made the game better or worse.", no_args_is_help=True)


class JudgeKind(StrEnum):
    API = "api"
    CLI = "cli"


@app.command()
def run(
    suite: Annotated[str, typer.Argument(help="The name of a folder under evals/, such as mutation.")],
    out: Annotated[Path, typer.Option(dir_okay=False, help="The JSON report. The HTML one goes beside it.")],
    preset: Annotated[str | None, typer.Option(help="In place of MODEL_PRESET.")] = None,
    judge: Annotated[JudgeKind | None, typer.Option(help="Ask a judge, by the API or `claude -p`.")] = None,
    repeats: Annotated[int, typer.Option(min=1, max=100, help="Trials of each case.")] = 1,
    workers: Annotated[int, typer.Option(min=1, max=64, help="Trials at a time.")] = 8,
    dataset: Annotated[Path | None, typer.Option(help="Other cases: a file or a folder.")] = None,
    html: Annotated[bool, typer.Option(help="Write the HTML report too.")] = True,
) -> None:
    """Run a suite and write its report. After an interruption, the same command carries on."""
    from grammar_quest.evaluation.catalog import plan

    if out.suffix.lower() in (".html", ".jsonl"):
        raise InvalidError(
            "bad-report-name", f"--out names the JSON report, such as {out.with_suffix('.json')}."
        )
    settings = Settings(model_preset=preset) if preset else Settings()
    with closing(Services(settings, strict=True)) as services:
        chosen = _judge(judge, services.engines.gateway) if judge else None
        planned = plan(suite, services, dataset=dataset, repeats=repeats, judge=chosen)
        out.parent.mkdir(parents=True, exist_ok=True)
        _carry_out(planned, out, workers, html)


@app.command()
def compare(before: Path, after: Path) -> None:
    """List what regressed and what improved. Exits with 1 on a net-negative change."""
    from grammar_quest.evaluation import comparison
    from grammar_quest.evaluation.report import Report

    reports = Report.read(before), Report.read(after)
    result = comparison.compare(*reports)
    _list("Regressed", "red", [_told(move) for move in result.moves if move.points < 0])
    _list("Improved", "green", [_told(move) for move in result.moves if move.points > 0])
    _list("Not comparable", "red", result.obstacles)
    for name, report in zip(("Before", "After "), reports, strict=True):
        typer.echo(f"{name}: {_in_brief(report)}")
    if not any(report.judge for report in reports):
        typer.echo("The judge did not run.")
    if result.obstacles:
        typer.secho("FAIL: the reports can't be compared.", fg="red", bold=True)
    else:
        net = f"net {result.net_on_cases:+g} on cases, {result.net_on_checks:+g} on checks."
        typer.secho(
            f"PASS: {net}" if result.passes else f"FAIL: {net}", fg="green" if result.passes else "red"
        )
    raise typer.Exit(0 if result.passes else 1)


def _judge(kind: JudgeKind, gateway: "Gateway") -> "Judge":
    from grammar_quest.evaluation.judges import ROLE, ApiJudge, CommandJudge

    if kind is JudgeKind.API:
        return ApiJudge(gateway)
    if not (program := shutil.which("claude")):
        raise NotFoundError("no-claude", "There is no `claude` on the PATH. Install it, or use --judge api.")
    return CommandJudge([program], gateway.model(ROLE).id)


def _carry_out(planned: "Run[Any, Any]", out: Path, workers: int, html: bool) -> None:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from grammar_quest.evaluation.journal import Journal
    from grammar_quest.evaluation.page import page

    setup, console = planned.setup, Console(stderr=True)
    journal = Journal(out.with_name(f"{out.name}.partial"), setup)
    if finished := len(journal.finished()):
        typer.echo(f"Carrying on after {finished} finished trials.", err=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(setup.suite, total=setup.size * setup.repeats)
        report = planned.report(
            workers=workers, journal=journal, on_progress=lambda done: progress.update(task, completed=done)
        )
        report.write(out)
        journal.discard()
        if html:
            pictures = dict(progress.track(planned.pictures(report), setup.size, description="pictures"))
            out.with_suffix(".html").write_text(page(report, pictures), encoding="utf-8")
    _summarize(report)
    typer.echo(f"Wrote {out} and {out.with_suffix('.html')}" if html else f"Wrote {out}")


def _summarize(report: "Report") -> None:
    summary = report.summary
    figures = {"whole cases": summary.pass_rate} | summary.dimensions | summary.totals
    width = max(map(len, figures))
    typer.echo(f"{report.suite}: {_in_brief(report)}")
    for name, figure in figures.items():
        typer.echo(f"  {name:{width}}  {figure.value:.2f}  (95%: {figure.low:.2f} to {figure.high:.2f})")
    errors = [f"{case.id}: {trial.error}" for case in report.cases for trial in case.trials if trial.error]
    _list("No result", "red", errors)
    judged = f"The judge, {report.judge}, cost ${summary.judge_cost_usd:.4f}."
    typer.echo(judged if report.judge else "The judge did not run.")


def _in_brief(report: "Report") -> str:
    summary, statuses = report.summary, [case.status for case in report.cases]
    tally = ", ".join(f"{statuses.count(status)} {status}" for status in summary.statuses)
    speed = f"median {summary.median_seconds:.3f} s, p95 {summary.p95_seconds:.3f} s"
    return f"{tally} ({report.preset}; ${summary.cost_usd:.4f}; {speed})"


def _told(move: "Move") -> str:
    return f"{move.case}  {move.dimension}: {move.before} -> {move.after}  {move.detail}".rstrip()


def _list(heading: str, colour: str, lines: list[str]) -> None:
    if lines:
        typer.secho(heading, fg=colour, bold=True)
    for line in lines:
        # Details quote models and learners, who must not be able to steer a terminal.
        typer.echo("  " + "".join(character if character.isprintable() else " " for character in line))
