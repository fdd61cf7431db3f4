"""`grammar-quest draw`: sentences in, pictures and judgements out."""

import json
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from grammar_quest.cli.check import checked, printable
from grammar_quest.cli.lines import read_turns
from grammar_quest.common.errors import InvalidError
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services

if TYPE_CHECKING:
    from grammar_quest.comic.quests import QuestPackage
    from grammar_quest.comic.sandbox import SandboxTurn


def draw(
    file: Annotated[Path | None, typer.Argument(help="One text a line. By default, standard input.")] = None,
    quest: Annotated[str | None, typer.Option(help="A bundled quest's id, or a manifest's path.")] = None,
    panel: Annotated[
        int | None, typer.Option(min=1, help="Which of the quest's panels. By default, 1.")
    ] = None,
    answer: Annotated[
        list[str] | None, typer.Option(help="A model answer to stage. Repeat it for more.")
    ] = None,
    level: Annotated[Level, typer.Option(case_sensitive=False, help="How strict to be.")] = Level.B1,
    language: Annotated[str, typer.Option(help="The language of the explanations, such as es.")] = "en",
    out: Annotated[Path | None, typer.Option(file_okay=False, help="A folder for the pictures.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one object a line.")] = False,
) -> None:
    """Play each line on a fresh copy of a panel, or on an empty stage."""
    from grammar_quest.comic.sandbox import Sandbox

    if quest and answer:
        raise InvalidError("two-panels", "Give either --quest or --answer, and not both.")
    if panel and not quest:
        raise InvalidError("no-quest", "--panel needs a --quest to be a panel of.")
    package = _package(quest) if quest else None
    lines = read_turns(file)
    if out:
        out.mkdir(parents=True, exist_ok=True)
    with closing(Services(Settings())) as services:
        marker, damager = services.comics.marker, services.comics.damager
        if package:
            sandbox = Sandbox.of_quest(marker, damager, package, panel or 1)
        else:
            sandbox = Sandbox.of_answers(marker, damager, answer or ())
        for number, text in enumerate(lines, 1):
            trial = sandbox.play(text, level, language)
            picture = out / f"{number:0{len(str(len(lines)))}}.png" if out and trial.turn.accepted else None
            if picture:
                sandbox.picture(trial).save(picture, compress_level=1)
            if as_json:
                typer.echo(json.dumps(_fields(trial)))
            elif text.strip():
                typer.echo(_report(number, trial, picture))


def _package(quest: str) -> "QuestPackage":
    from grammar_quest.comic.authoring.manifest import load
    from grammar_quest.comic.bundled import MANIFESTS, bundled_quest

    if quest in MANIFESTS:
        return bundled_quest(quest)
    if not Path(quest).exists():
        raise InvalidError(
            "unknown-quest", f"{quest!r} is no file, nor one of the quests {', '.join(MANIFESTS)}."
        )
    return load(Path(quest))


def _fields(trial: "SandboxTurn") -> dict[str, object]:
    turn = trial.turn
    return checked(turn.text, turn.mistakes, turn.points) | {
        "accepted": turn.accepted,
        "meaning": turn.meaning.model_dump(mode="json"),
        "entities": [entity.model_dump(mode="json") for entity in trial.entities],
    }


def _note(mistake: Mistake) -> str:
    advice = f"(hint: {mistake.explanation})" if mistake.hint_only else f"→ {mistake.correction}"
    return f"{mistake.type.replace('_', ' ')}: {mistake.fragment} {advice}"


def _report(number: int, trial: "SandboxTurn", picture: Path | None) -> str:
    turn = trial.turn
    notes = [_note(mistake) for mistake in turn.mistakes]
    notes += [f"untrue ({each.kind}): {turn.text[each.start : each.end]}" for each in turn.meaning.untrue]
    notes += [f"undrawn: {', '.join(turn.meaning.undrawn)}"] if turn.meaning.undrawn else []
    if not turn.accepted:
        notes.append(f"turned back: {turn.hint}")
    elif turn.meaning.answers is not None:
        notes.append("answers the panel" if turn.meaning.answers else "doesn't answer the panel")
    notes += [f"drawn in {picture}"] if picture else []
    return "\n    ".join(map(printable, [f"{number}: {turn.text}", *notes]))
