"""A game and its turns as they are stored, and what one turn does to a game."""

from collections.abc import Sequence
from typing import Protocol

from grammar_quest.adventure.engines import Narration
from grammar_quest.adventure.grading import Grade
from grammar_quest.adventure.stories import Story
from grammar_quest.adventure.world import World, beginning, description, inventory, next_step, perform
from grammar_quest.common.values import Value
from grammar_quest.players.decisions import Remarking
from grammar_quest.players.played import PlayedTurn
from grammar_quest.players.player import PlayersGame

IDLE_TURNS_BEFORE_HINT = 2
IDLE_TURNS_BEFORE_EXAMPLE = 4


class Progress(Value):
    world: World
    checkpoint: World
    """The world as the scene was entered, which is where a character wakes up."""
    hp: int
    max_hp: int
    ending: str | None = None
    idle_turns: int = 0
    """Accepted turns since the world last changed."""
    last_narration: str
    previous_turn: str | None = None


class Game(PlayersGame):
    story_version: str
    progress: Progress
    turns: int = 0
    created_at: float
    updated_at: float


class Faint(Value):
    """What it takes to play a turn again, should the mistakes behind its faint be withdrawn."""

    before: Progress
    """With the hit points that rulings on earlier turns have given back since."""
    narration: Narration


class Sequel(Value):
    """What the story made of a turn. After a blocked one there is nothing to tell."""

    narration: str = ""
    narrator: str | None = None
    fainted: bool = False
    faint: Faint | None = None
    hp_change: int = 0
    """What the story gave or took, apart from the grade's damage."""
    points: tuple[str, ...] = ()
    """The grammar points that the turn uses rightly."""
    helped: bool = False
    example: str | None = None
    """A sentence that would move the story on, for a player who is stuck."""
    progress: Progress


class Turn(Value):
    id: str
    game_id: str
    number: int
    idempotency_key: str | None
    grade: Grade
    sequel: Sequel
    created_at: float


class Store(Protocol):
    def add(self, game: Game, story: Story) -> None: ...

    def game(self, game_id: str) -> Game | None: ...

    def story(self, version: str) -> Story: ...

    def turns(self, game_id: str) -> list[Turn]:
        """Oldest first."""

    def turn_by_key(self, game_id: str, idempotency_key: str) -> Turn | None: ...

    def save(self, game: Game, turn: Turn, record: PlayedTurn) -> bool:
        """All or nothing: nothing is stored unless `game` is the next revision of the stored one."""

    def amend(self, game: Game, changed: Sequence[Turn], remarking: Remarking) -> bool:
        """Like `save`, for the stored turns that a teacher's ruling has changed."""

    def delete(self, game_id: str) -> None: ...


def opening(story: Story) -> str:
    return f"{story.opening}\n\n{description(story, beginning(story))}"


def start(story: Story, hp: int) -> Progress:
    world = beginning(story)
    return Progress(world=world, checkpoint=world, hp=hp, max_hp=hp, last_narration=story.opening)


def advance(story: Story, before: Progress, grade: Grade, narration: Narration) -> Sequel:
    """Mistakes strike first: a character whom they knock out never gets to act."""
    hp = before.hp + grade.hp_damage
    if hp <= 0:
        return _wake(story, before, grade, narration, told=[])
    outcome = perform(story, before.world, narration.actions)
    hp = min(before.max_hp, hp + outcome.hp_change)
    if hp <= 0:
        return _wake(story, before, grade, narration, told=[narration.text])

    world, told = outcome.world, [narration.text]
    moved = world.scene != before.world.scene
    if moved:
        told.append(description(story, world))
    idle_turns = before.idle_turns + 1 if world == before.world and not outcome.ending else 0
    example = None
    if idle_turns and (step := next_step(story, world)):
        _, action = step
        if action.hint and (not narration.understood or idle_turns % IDLE_TURNS_BEFORE_HINT == 0):
            told.append(action.hint)
        example = action.example if idle_turns >= IDLE_TURNS_BEFORE_EXAMPLE else None
    progress = Progress(
        world=world,
        checkpoint=world if moved else before.checkpoint,
        hp=hp,
        max_hp=before.max_hp,
        ending=outcome.ending,
        idle_turns=idle_turns,
        last_narration=narration.text,
        # In a new scene the same words are a new deed.
        previous_turn=None if moved else grade.text,
    )
    return Sequel(
        narration="\n\n".join(told),
        narrator=narration.engine,
        hp_change=hp - before.hp - grade.hp_damage,
        example=example,
        progress=progress,
    )


def _wake(story: Story, before: Progress, grade: Grade, narration: Narration, told: list[str]) -> Sequel:
    progress = Progress(
        world=before.checkpoint,
        checkpoint=before.checkpoint,
        hp=before.max_hp,
        max_hp=before.max_hp,
        last_narration=story.waking,
        previous_turn=grade.text,
    )
    had, has = inventory(story, before.world), inventory(story, before.checkpoint)
    waking = [story.waking]
    if before.world != before.checkpoint:
        waking.append("All that you did here is undone.")
    if taken := [item for item in had if item not in has]:
        waking.append(f"You no longer have: {', '.join(taken)}.")
    if returned := [item for item in has if item not in had]:
        waking.append(f"You have again: {', '.join(returned)}.")
    return Sequel(
        narration="\n\n".join([*told, " ".join(waking), description(story, before.checkpoint)]),
        narrator=narration.engine,
        fainted=True,
        faint=Faint(before=before, narration=narration),
        progress=progress,
    )
