"""How well the embedded engines hear a player, and a way to play with only the screen to go by.

python -m benchmarks.adventure screens [--key]     each place on the way through each story
python -m benchmarks.adventure score FILE [--all]  the figures for a file of turns
python -m benchmarks.adventure play SAVE [TEXT] [--story ID] [--clue]

A file has one `Case` a line, as JSON.
"""

import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from grammar_quest.adventure.format import library
from grammar_quest.adventure.game import Progress, opening, start
from grammar_quest.adventure.play import Adventures
from grammar_quest.adventure.stories import Story
from grammar_quest.adventure.views import situation_of
from grammar_quest.adventure.world import next_step, open_actions, perform
from grammar_quest.comic.marking import Writer
from grammar_quest.common.values import Value
from tests.support.product import product

HP = 20
NOTHING = "nothing"
app = typer.Typer(help=__doc__)


class Kind(StrEnum):
    FAIR = "fair"
    UNDONE = "undone"
    """A deed that is only asked about, denied or supposed."""
    MISSING = "missing"
    IMPOSSIBLE = "impossible"


class Case(Value):
    story: str
    place: int = 0
    """As `screens` numbers them."""
    after: tuple[str, ...] = ()
    """The ids of further actions that lead on from there."""
    turns: tuple[str, ...] = ()
    """And then turns, in the player's words."""
    text: str
    kind: Kind = Kind.FAIR
    meant: tuple[str, ...] = (NOTHING,)
    """Any one is right: an action's id, several joined by `+`, or `nothing` for no change."""
    note: str = ""


@app.command()
def screens(
    key: Annotated[bool, typer.Option(help="List the actions too, for whoever labels turns.")] = False,
) -> None:
    for story in library().values():
        for number, progress in enumerate(places(story)):
            print(f"=== {story.id}, place {number}\n{progress.last_narration}\n{screen(story, progress)}")
            for name, action in open_actions(story, progress.world).items() if key else ():
                print(f"  {name}: {action.example}{'' if progress.world.meets(action) else ' (fails here)'}")
            print()


@app.command()
def score(
    file: Path, show_all: Annotated[bool, typer.Option("--all", help="Print the right ones too.")] = False
) -> None:
    cases = [Case.model_validate_json(line) for line in file.read_text("utf-8").splitlines() if line.strip()]
    counts = Counter[str]()
    with adventures() as engine:
        for case in cases:
            story = engine.stories()[case.story]
            before = _leading_to(case, story, engine)
            grade, sequel = engine.resolve(story, before, case.text, Writer(story.level))
            outcome = (sequel.progress.world, sequel.hp_change < 0, sequel.progress.ending)
            is_as_meant = any(outcome == _outcome(story, before, meant) for meant in case.meant)
            must_pass = case.kind in (Kind.FAIR, Kind.UNDONE)
            is_right = grade.accepted and is_as_meant if must_pass else not grade.accepted
            counts.update(
                [case.kind], right=is_right, passing=must_pass, right_passing=must_pass and is_right
            )
            counts["carried_out"] += case.kind is Kind.UNDONE and grade.accepted and not is_as_meant
            counts["blocked" if must_pass else f"{case.kind}_blocked"] += not grade.accepted
            if show_all or not is_right:
                told = (
                    sequel.narration.partition("\n")[0][:110]
                    or f"{grade.errors[0].category} {grade.errors[0].explanation}"
                )
                meant = "|".join(case.meant) if must_pass else case.kind
                print(
                    f"{'ok' if is_right else 'NO'} {before.world.scene}: {case.text} [{meant}]\n     {told}"
                )
    for title, part, whole in (
        ("Turns that do what was meant", counts["right"], len(cases)),
        ("  of those that must pass", counts["right_passing"], counts["passing"]),
        (
            "Deeds asked about, denied or supposed, and carried out",
            counts["carried_out"],
            counts[Kind.UNDONE],
        ),
        ("Fair turns blocked", counts["blocked"], counts["passing"]),
        ("Turns with a missing thing blocked", counts["missing_blocked"], counts[Kind.MISSING]),
        ("Impossible turns blocked", counts["impossible_blocked"], counts[Kind.IMPOSSIBLE]),
    ):
        print(f"{title}: {part} of {whole} ({part / max(1, whole):.1%})")


class Save(Value):
    story: str
    progress: Progress
    turns: int = 0


@app.command()
def play(
    save: Path,
    texts: Annotated[list[str] | None, typer.Argument(help="Turns, played in order.")] = None,
    story: Annotated[str, typer.Option(help="For a new game.")] = "bell-of-morning",
    clue: Annotated[bool, typer.Option(help="Press the page's clue button.")] = False,
) -> None:
    """The page's example sentence is never shown, but it is said when it would have been."""
    stories = library()
    if not save.exists():
        save.write_text(Save(story=story, progress=start(stories[story], HP)).model_dump_json(), "utf-8")
        print(opening(stories[story]))
    game = Save.model_validate_json(save.read_bytes())
    told = stories[game.story]
    with adventures() as engine:
        for text in texts or ():
            grade, sequel = engine.resolve(told, game.progress, text, Writer(told.level))
            game = Save(story=game.story, progress=sequel.progress, turns=game.turns + 1)
            print(f"> {text}\n{grade.feedback_summary}\n{sequel.narration}\n")
            if sequel.example:
                print("(The page would now offer an example.)")
    save.write_text(game.model_dump_json(), "utf-8")
    print(screen(told, game.progress))
    if clue:
        print(f"Clue: {situation_of(told, game.progress).clue}")
    if game.progress.ending:
        print(f"You win: {game.progress.ending}, in {game.turns} turns.")


@contextmanager
def adventures() -> Iterator[Adventures]:
    with tempfile.TemporaryDirectory() as folder, product(Path(folder), prepared=False) as services:
        yield services.adventures.play


def places(story: Story) -> list[Progress]:
    """Where a player who follows the hints stands before each step."""
    found = [start(story, HP)]
    while not found[-1].ending and (step := next_step(story, found[-1].world)):
        found.append(_after(story, found[-1], step[0]))
    return found[:-1]


def screen(story: Story, progress: Progress) -> str:
    now = situation_of(story, progress)
    banks = {"Here": now.things, "Bag": now.inventory, "Spells": now.spells}
    lines = (f"{title}: {', '.join(words)}" for title, words in banks.items() if words)
    return "\n".join([f"[{now.location}, {now.hp}/{now.max_hp} HP] {now.scene}", *lines])


def _after(story: Story, progress: Progress, action_id: str) -> Progress:
    action = open_actions(story, progress.world)[action_id]
    done = perform(story, progress.world, [action_id])
    moved = done.world.scene != progress.world.scene
    changes = {"world": done.world, "ending": done.ending, "last_narration": action.text}
    return progress.model_copy(update=changes | ({"checkpoint": done.world} if moved else {}))


def _leading_to(case: Case, story: Story, engine: Adventures) -> Progress:
    progress = places(story)[case.place]
    for action_id in case.after:
        progress = _after(story, progress, action_id)
    for text in case.turns:
        progress = engine.resolve(story, progress, text, Writer(story.level))[1].progress
    return progress


def _outcome(story: Story, before: Progress, meant: str) -> tuple[object, ...]:
    action_ids: Sequence[str] = () if meant == NOTHING else meant.split("+")
    known = story.actions | story.scenes[before.world.scene].actions
    if unknown := set(action_ids) - known.keys():
        raise typer.BadParameter(f"{before.world.scene} has no action {min(unknown)}.")
    done = perform(story, before.world, action_ids)
    return done.world, done.hp_change < 0, done.ending


if __name__ == "__main__":
    app()
