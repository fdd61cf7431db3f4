"""Reading an adventure file, and proving that it can be played to an end."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import ValidationError

from grammar_quest.adventure.context import Context
from grammar_quest.adventure.embedded.grader import objections
from grammar_quest.adventure.embedded.narrator import EmbeddedNarrator
from grammar_quest.adventure.engines import NarrationRequest
from grammar_quest.adventure.staging import NO_ART, drawing_of
from grammar_quest.adventure.stories import Action, Conditional, Story
from grammar_quest.adventure.world import World, beginning, context_of, next_step, perform
from grammar_quest.art.library import background_named
from grammar_quest.common import documents
from grammar_quest.common.documents import Document, DocumentError, DocumentFault, Location, did_you_mean
from grammar_quest.common.errors import InvalidError
from grammar_quest.common.files import decode
from grammar_quest.language.models import LanguageModels
from grammar_quest.language.prevalidation import flaw_in
from grammar_quest.language.screening import is_unfit

CONTENT = Path(__file__).with_name("content")
BUNDLED = CONTENT / "bell-of-morning.yaml"
"""The story that is played, and in whose opening turns are graded, unless another is named."""

Problem = tuple[Location, str]


def load(path: Path) -> Story:
    """Raises `DocumentError` unless every name in the file refers to something."""
    return _read(path)[1]


def check(path: Path, models: LanguageModels) -> list[DocumentFault]:
    """All that `load` refuses, and whatever else would spoil a game."""
    try:
        document, story = _read(path)
    except DocumentError as error:
        return error.faults
    problems = [
        *_unreachable(story),
        *_unknown_art(story),
        *_bad_examples(story, models),
    ] or _misleading_hints(story)
    return sorted(document.fault(*problem) for problem in problems)


def library(folder: Path | None = None) -> dict[str, Story]:
    """The bundled stories and those in the folder, by id. One with a bundled story's id replaces it."""
    if folder and not folder.is_dir():
        raise InvalidError("no-adventure-folder", f"The folder of adventures, {folder}, does not exist.")
    files = sorted(folder.iterdir()) if folder else []
    paths: dict[str, Path] = {}
    stories = {
        story.id: story for story in map(load, dict.fromkeys([BUNDLED, *sorted(CONTENT.glob("*.yaml"))]))
    }
    for path in files:
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith("."):
            story = load(path)
            if (first := paths.setdefault(story.id, path)) != path:
                raise InvalidError(
                    "duplicate-adventure", f"{first} and {path} both have the id `{story.id}`."
                )
            stories[story.id] = story
    return stories


def load_context(path: Path) -> Context:
    data = path.read_bytes()
    # YAML reads nearly all JSON and names the line of a fault, but it refuses an escaped emoji.
    with suppress(ValidationError):
        return Context.model_validate_json(decode(data, str(path)))
    return documents.read(data, str(path)).parse(Context)


@cache
def opening_context() -> Context:
    """Where a turn is graded when it comes with no context of its own."""
    story = load(BUNDLED)
    return context_of(story, beginning(story), story.opening)


def _read(path: Path) -> tuple[Document, Story]:
    document = documents.read(path.read_bytes(), str(path))
    story = document.parse(Story)
    if faults := [document.fault(*problem) for problem in _unknown_names(story)]:
        raise DocumentError(faults)
    return document, story


def _actions(story: Story) -> Iterator[tuple[Location, str | None, Action]]:
    """Each with its scene, or with None if it is possible anywhere."""
    for action_id, action in story.actions.items():
        yield ("actions", action_id), None, action
    for scene_id, scene in story.scenes.items():
        for action_id, action in scene.actions.items():
            yield ("scenes", scene_id, "actions", action_id), scene_id, action


def _unknown_names(story: Story) -> Iterator[Problem]:
    known = {*story.inventory, *(name for _, _, action in _actions(story) for name in action.gains)}
    conditionals: list[tuple[Location, Conditional]] = [(at, action) for at, _, action in _actions(story)]
    conditionals += [(("things", name), thing) for name, thing in story.things.items()]
    for scene_id, scene in story.scenes.items():
        conditionals += [
            (("scenes", scene_id, "things", name), thing) for name, thing in scene.things.items()
        ]

    for name in story.inventory:
        if name not in story.items:
            yield ("inventory",), f"`{name}` is not one of the items.{did_you_mean(name, story.items)}"
    for at, conditional in conditionals:
        for field in ("needs", "unless", "loses"):
            for name in set(getattr(conditional, field, ())) - known:
                yield (*at, field), f"Nothing gains `{name}`.{did_you_mean(name, known)}"
    for at, scene_name, action in _actions(story):
        if action.goes and action.goes not in story.scenes:
            yield (
                (*at, "goes"),
                f"There is no scene `{action.goes}`.{did_you_mean(action.goes, story.scenes)}",
            )
        if scene_name and at[-1] in story.actions:
            yield at, f"`{at[-1]}` is also the id of an action that is possible anywhere. Rename one."


def _unreachable(story: Story) -> Iterator[Problem]:
    """What is out of reach even for a player who never loses anything."""
    scenes, held = {beginning(story).scene}, set(story.inventory)
    waiting = list(_actions(story))
    while ready := [each for each in waiting if each[1] in (None, *scenes) and held >= set(each[2].needs)]:
        scenes.update(action.goes for _, _, action in ready if action.goes)
        held.update(name for _, _, action in ready for name in action.gains)
        done = {at for at, _, _ in ready}
        waiting = [each for each in waiting if each[0] not in done]

    for scene_id in story.scenes.keys() - scenes:
        yield ("scenes", scene_id), f"No action that a player can take goes to `{scene_id}`."
    for at, scene, action in waiting:
        if scene in (None, *scenes):
            yield (*at, "needs"), f"A player can never have `{min(set(action.needs) - held)}` by then."
    if not any(action.wins for _, _, action in _actions(story)):
        yield ("scenes",), "No action `wins`, so the adventure has no ending."


def _unknown_art(story: Story) -> Iterator[Problem]:
    drawn: dict[Location, str | None] = {(): story.art}
    drawn |= {("items", name): item.art for name, item in story.items.items()}
    drawn |= {("things", name): thing.art for name, thing in story.things.items()}
    for scene_id, scene in story.scenes.items():
        drawn |= {("scenes", scene_id, "things", name): thing.art for name, thing in scene.things.items()}
        if scene.art and not background_named(scene.art):
            yield ("scenes", scene_id, "art"), f"The library has no background called `{scene.art}`."
    for at, art in drawn.items():
        if art and art != NO_ART and not drawing_of(art):
            yield (*at, "art"), f"The library has no drawing called `{art}`."


def _bad_examples(story: Story, models: LanguageModels) -> Iterator[Problem]:
    """An example must set off its own action, for a player who has only what that action needs."""
    narrate = EmbeddedNarrator(models.parse, models.infer)
    for at, scene_id, action in _actions(story):
        holds = tuple(name for name in (*story.inventory, *action.needs) if name not in action.unless)
        world = World(scene=scene_id or beginning(story).scene, holds=holds)
        request = NarrationRequest(action.example, story, world)
        taken = narrate(request).actions
        if flaw_in(action.example):
            yield (*at, "example"), "The example should be a sentence of at least three words."
        elif is_unfit(action.example):
            yield (*at, "example"), "The example has words that are unfit for class."
        elif found := objections(request.attempt(), models.parse):
            yield (*at, "example"), f"The grader objects to the example: {found[0].explanation}"
        elif not taken:
            yield (*at, "example"), "The example doesn't match any of this action's `when`."
        elif scene_id and at[-1] not in taken and not _gives_way(story, world, taken[0]):
            yield (*at, "example"), f"The example sets off `{taken[0]}` instead. Make one `when` more exact."


def _gives_way(story: Story, world: World, action_id: str) -> bool:
    """An action that gains something happens once, and then its words are free for another."""
    return bool((story.scenes[world.scene].actions | story.actions)[action_id].gains)


def _misleading_hints(story: Story) -> list[Problem]:
    world, seen = beginning(story), set[World]()
    while world not in seen and (step := next_step(story, world)):
        seen.add(world)
        outcome = perform(story, world, [step[0]])
        if outcome.ending:
            return []
        world = outcome.world
    trouble = "goes round in circles" if world in seen else "gets no further hint"
    return [(("scenes", world.scene), f"A player who follows the hints {trouble} here, and never wins.")]
