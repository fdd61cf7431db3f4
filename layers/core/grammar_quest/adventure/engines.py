"""What an adventure asks of its grader and its narrator. Each has an embedded form and a hosted one."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from grammar_quest.adventure.context import Context
from grammar_quest.adventure.stories import Story
from grammar_quest.adventure.world import World, carried, context_of, open_actions, things_in
from grammar_quest.common.phrasebook import Phrasebook
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake
from grammar_quest.language.words import words_of

PHRASES = Phrasebook(Path(__file__).parent / "phrases")
MOST_ACTIONS = 3
"""In one turn."""


class Category(StrEnum):
    """What can be wrong with a turn, apart from its grammar. The most important comes first."""

    TOO_SHORT = "TOO_SHORT"
    REPEATED_TURN = "REPEATED_TURN"
    INAPPROPRIATE_CONTENT = "INAPPROPRIATE_CONTENT"
    NOT_A_PLAYER_ACTION = "NOT_A_PLAYER_ACTION"
    GIBBERISH_INPUT = "GIBBERISH_INPUT"
    OFF_TOPIC = "OFF_TOPIC"
    ANACHRONISM = "ANACHRONISM"
    IMPOSSIBLE_ACTION = "IMPOSSIBLE_ACTION"
    PHYSICS_BREAK = "PHYSICS_BREAK"
    OUT_OF_CHARACTER = "OUT_OF_CHARACTER"
    META_GAMING = "META_GAMING"


QUEST_LAYER = (
    Category.INAPPROPRIATE_CONTENT,
    Category.NOT_A_PLAYER_ACTION,
    Category.GIBBERISH_INPUT,
    Category.OFF_TOPIC,
)
WARNINGS = (Category.OUT_OF_CHARACTER, Category.META_GAMING)
"""These cost hit points. Every other category blocks the turn."""


class Attempt(Value):
    """What a player wants their character to do."""

    text: str
    context: Context
    names: tuple[str, ...] = ()
    """The words that the story made up, whichever scene they belong to."""
    at_hand: tuple[str, ...] = ()
    """Further words for what is carried or is there."""
    in_sight: tuple[str, ...] = ()
    """What a closer look would show, and the words of the actions that would work."""
    elsewhere: tuple[str, ...] = ()
    """The words for the story's items that are not."""
    level: Level = Level.B2
    language: str = "en"

    @property
    def cast(self) -> tuple[str, ...]:
        """Every word by which the story may have named somebody."""
        context, character = self.context, self.context.character
        told = (context.location, context.scene, context.last_narration, character.description)
        words = (word.text for word in words_of(" ".join([*told, character.name or ""])))
        return tuple(sorted({*self.names, *(word.removesuffix("'s") for word in words if word[0].isalpha())}))


class Objection(Value):
    category: Category
    explanation: str
    suggestion: str | None = None


class Verdict(Value):
    """What a grader found. What it costs is for the rules to say."""

    mistakes: tuple[Mistake, ...] = ()
    objections: tuple[Objection, ...] = ()
    engine: str


@dataclass(frozen=True)
class NarrationRequest:
    """A turn for the narrator to answer."""

    text: str
    story: Story
    world: World
    level: Level = Level.B2
    last_narration: str = ""
    previous_turn: str | None = None

    def attempt(self, language: str = "en") -> Attempt:
        """The same turn, as the grader sees it."""
        story, world = self.story, self.world
        near = (*carried(story, world).values(), *things_in(story, world).values())
        names = {name for item in near for name in item.names}
        working = (action for action in open_actions(story, world).values() if world.meets(action))
        ways = (way.replace("|", " ") for action in working for way in action.when)
        return Attempt(
            text=self.text,
            context=context_of(story, world, self.last_narration, self.previous_turn),
            names=story.own_words,
            at_hand=(*sorted(names), *world.holds),
            in_sight=(*ways, *(item.look for item in near)),
            elsewhere=tuple(
                name for item in story.items.values() for name in item.names if name not in names
            ),
            level=self.level,
            language=language,
        )


class Narration(Value):
    text: str
    actions: tuple[str, ...] = ()
    """The ids of the story's actions that the turn tried, in order. Nothing else changes the world."""
    understood: bool = True
    engine: str


Grader = Callable[[Attempt], Verdict]
Narrator = Callable[[NarrationRequest], Narration]
