"""An adventure as its player sees it: the answers of the adventure routes."""

from typing import Literal

from pydantic import Field

from grammar_quest.adventure.engines import PHRASES
from grammar_quest.adventure.game import Game, Progress, Turn, opening, start
from grammar_quest.adventure.grading import Grade
from grammar_quest.adventure.stories import Story
from grammar_quest.adventure.world import description, inventory, next_step, things_in
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level

NARRATOR = "Narrator"


class StoryView(Value):
    id: str
    title: str
    summary: str
    level: Level
    endings: int


class Situation(Value):
    hp: int
    max_hp: int
    location: str
    scene: str
    things: tuple[str, ...] = Field(description="The names of who and what is there.")
    inventory: tuple[str, ...]
    spells: tuple[str, ...]
    clue: str | None = Field(description="A nudge toward the next step, for a player who asks.")
    ending: str | None = Field(description="Its title, once the adventure is won.")


class AdventureTurnView(Grade):
    id: str
    number: int = Field(description="From 1. Blocked turns count.")
    points: tuple[str, ...] = Field(description="The grammar points that it uses rightly.")
    hp_change: int = Field(description="What the story gave or took, apart from `hp_damage`.")
    narration: str = Field(description="In English. Empty when the turn is blocked.")
    narrator: str | None = Field(description="Who told it. `engine` is who graded.")
    hint: str | None = Field(description="In the game's language, when the player seems stuck.")
    fainted: bool = Field(description="Hit points ran out, and the character woke at the start of the scene.")
    situation: Situation = Field(description="After the turn.")


class AdventureView(Value):
    id: str
    story: StoryView
    level: Level
    language: str
    opening: str
    began: Situation = Field(description="Before the first turn.")
    situation: Situation
    turns: tuple[AdventureTurnView, ...] = Field(description="Oldest first.")


class NewAdventureView(AdventureView):
    token: str


class PictureView(Value):
    image_url: str = Field(description="Good for an hour.")


class LogSegment(Value):
    speaker: str
    text: str
    start: float = Field(description="Seconds from the start of the game.")
    end: float


class AdventureLog(Value):
    format: Literal["grammar-quest-adventure"] = "grammar-quest-adventure"
    version: Literal[1] = 1
    title: str
    segments: tuple[LogSegment, ...]


def story_view(story: Story) -> StoryView:
    places = [story.actions, *(scene.actions for scene in story.scenes.values())]
    endings = {action.wins for actions in places for action in actions.values() if action.wins}
    return StoryView(
        id=story.id, title=story.title, summary=story.summary, level=story.level, endings=len(endings)
    )


def adventure_view(game: Game, story: Story, turns: list[Turn]) -> AdventureView:
    return AdventureView(
        id=game.id,
        story=story_view(story),
        level=game.level,
        language=game.language,
        opening=opening(story),
        began=situation_of(story, start(story, game.progress.max_hp)),
        situation=situation_of(story, game.progress),
        turns=tuple(turn_view(turn, story, game.language) for turn in turns),
    )


def turn_view(turn: Turn, story: Story, language: str) -> AdventureTurnView:
    sequel = turn.sequel
    return AdventureTurnView(
        **dict(turn.grade),
        id=turn.id,
        number=turn.number,
        points=sequel.points,
        hp_change=sequel.hp_change,
        narration=sequel.narration,
        narrator=sequel.narrator,
        hint=sequel.example and PHRASES.say(language, "hint.example", example=sequel.example),
        fainted=sequel.fainted,
        situation=situation_of(story, sequel.progress),
    )


def adventure_log(game: Game, story: Story, turns: list[Turn]) -> AdventureLog:
    """Blocked turns never happened in the story, so they are left out."""
    lines = [(NARRATOR, opening(story), 0.0)]
    for turn in turns:
        if turn.grade.accepted:
            seconds = round(turn.created_at - game.created_at, 3)
            lines.append((story.character.name or "Player", turn.grade.text, seconds))
            lines.append((NARRATOR, turn.sequel.narration, seconds))
    segments = (LogSegment(speaker=speaker, text=text, start=at, end=at) for speaker, text, at in lines)
    return AdventureLog(title=story.title, segments=tuple(segments))


def situation_of(story: Story, progress: Progress) -> Situation:
    world = progress.world
    step = None if progress.ending else next_step(story, world)
    return Situation(
        hp=progress.hp,
        max_hp=progress.max_hp,
        location=story.scenes[world.scene].name,
        scene=description(story, world),
        things=tuple(thing.name for thing in things_in(story, world).values()),
        inventory=inventory(story, world),
        spells=story.character.spells,
        clue=step[1].hint if step else None,
        ending=progress.ending,
    )
