"""`grammar-quest grade`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from grammar_quest.cli.lines import read_turns
from grammar_quest.language.levels import Level
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services

if TYPE_CHECKING:
    from grammar_quest.adventure.grading import Grade


def grade(
    file: Annotated[Path | None, typer.Argument(help="One turn a line. By default, standard input.")] = None,
    context: Annotated[
        Path | None,
        typer.Option(help="A JSON or YAML file. By default, the opening scene of the bundled adventure."),
    ] = None,
    level: Annotated[Level, typer.Option(case_sensitive=False, help="How strict the grammar is.")] = Level.B2,
    language: Annotated[str, typer.Option(help="The language of the explanations.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print one object a line.")] = False,
) -> None:
    """Grade turns of a role-playing game, each on its own."""
    from grammar_quest.adventure import grading
    from grammar_quest.adventure.engines import Attempt
    from grammar_quest.adventure.format import BUNDLED, load, load_context, opening_context

    scene = load_context(context) if context else opening_context()
    names = () if context else load(BUNDLED).own_words
    turns = read_turns(file)
    services = Services(Settings())
    for text in turns:
        attempt = Attempt(text=text, context=scene, names=names, level=level, language=language)
        result = grading.grade(
            attempt, services.adventures.grader, services.settings.adventure, services.engines.embedded.screen
        )
        typer.echo(result.model_dump_json(ensure_ascii=True) if as_json else _for_people(result))


def _for_people(result: "Grade") -> str:
    verdict = f"{result.score}/100" if result.accepted else f"blocked: {result.errors[0].category}"
    lines = [f"{result.text}  [{verdict}]", *(f"    {line}" for line in result.feedback_summary.splitlines())]
    # A control character in a learner's text must not reach the terminal.
    return "\n".join("".join(each if each.isprintable() else " " for each in line) for line in lines)
