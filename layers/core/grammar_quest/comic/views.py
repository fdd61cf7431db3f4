"""A game as its player sees it: the answers of the comic routes."""

from enum import StrEnum

from pydantic import Field

from grammar_quest.comic.engines import Objection, SceneState, Untrue
from grammar_quest.comic.quests import Kind, Role, in_language
from grammar_quest.common.values import Value
from grammar_quest.ink.effects import Signature
from grammar_quest.ink.stage import Box
from grammar_quest.language.analysis import Tense
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake, MistakeType
from grammar_quest.language.points import Point
from grammar_quest.language.safety import Concern


class QuestView(Value):
    id: str
    title: str
    summary: str
    level: Level
    tense: Tense
    panels: int
    cover_url: str
    thumbnail_url: str = Field(description="The cover at half its size.")
    points: tuple[str, ...] = Field(description="The ids of the grammar points that its panels call for.")


class PointView(Value):
    id: str
    level: str = Field(description="`A1`, `A2`, `B1` or `B2`.")
    title: str = Field(description="In the language asked for, or the game's.")

    @classmethod
    def of(cls, point: Point, language: str = "en") -> "PointView":
        return cls(id=point.id, level=point.level, title=in_language(point.titles, language))


class UntrueView(Untrue):
    explanation: str


class Meaning(Value):
    answers: bool | None = Field(description="It tells the panel's main event. Null on an empty stage.")
    untrue: tuple[UntrueView, ...] = Field(description="What the story's picture contradicts.")
    undrawn: tuple[str, ...] = Field(description="Words that say something visible which is not drawn.")
    hint: str | None = Field(
        description="In the game's language, unless it is a true answer that uses the point."
    )


class Star(StrEnum):
    ANSWER = "answer"
    GRAMMAR = "grammar"
    POINT = "point"


class TurnView(Value):
    id: str
    panel: int
    text: str
    accepted: bool
    objection: Objection | None
    concern: Concern | None = Field(description="Why it is `unfit`. Null where only a hosted model objected.")
    hint: str | None
    mistakes: tuple[Mistake, ...]
    corrected: str = Field(description="Still wrong if `withheld`, and wherever a mistake is `hint_only`.")
    withheld: bool = Field(False, description="It has corrections that are not revealed yet.")
    helped: bool = Field(description="It rewrites a sentence whose correction had been shown.")
    points: tuple[str, ...] = Field(description="The grammar points that the text uses rightly.")
    meaning: Meaning
    stars: tuple[Star, ...] = Field(
        description="For a true answer, for no mistakes, and for a true answer that uses one of the panel's "
        "points. More may come."
    )
    covered: tuple[str, ...]
    missing: tuple[str, ...]
    engines: dict[str, str] = Field(description="Who answered for `analyzer` and for `coverage`.")


class GameStatus(StrEnum):
    PLAYING = "playing"
    COLLAPSED = "collapsed"
    FINISHED = "finished"


class PictureStoryView(Value):
    """The report on a picture story. It is no exam grade."""

    pictures: tuple[str, ...] = Field(description="Their URLs.")
    told: tuple[bool, ...] = Field(description="For each picture, whether its part tells it.")
    words: int
    least_words: int
    linking_words: tuple[str, ...]
    mistakes: int


class GameView(Value):
    id: str
    quest: str
    kind: Kind
    title: str
    level: Level
    language: str
    withholds_corrections: bool
    status: GameStatus
    panel: int = Field(description="The panel that the player has reached, from 1.")
    panels: int = Field(description="Placement may end sooner.")
    score: int | None = Field(description="The share of stars so far, out of 100. Null in placement.")
    placed_level: str | None = Field(description="From `A1` to `B2`, once a placement is finished.")
    story: PictureStoryView | None
    ending: str | None = Field(description="Told once the game is finished.")
    practise: tuple[MistakeType, ...] = Field(description="Up to three types, the most frequent first.")
    turns: tuple[TurnView, ...] = Field(description="Oldest first. A panel's last accepted one counts.")


class NewGameView(GameView):
    token: str


class Cause(Value):
    """The words behind an effect."""

    panel: int
    turn_id: str
    mistake_id: str
    type: MistakeType
    fragment: str


class EntityView(Value):
    id: str
    name: str
    noun: str = Field(description="Its name in the singular.")
    role: Role
    z: int
    box: Box = Field(
        description="Where it now stands in the picture, which is 960 by 720. Around all copies."
    )
    story_box: Box | None = Field(description="Where it stands in the canonical picture, if it is there.")
    added: bool = Field(description="By a sentence.")
    count: int = Field(description="Zero when the sentence says that it is not there.")
    colour: str | None
    size: str | None = Field(description="`tiny`, `small`, `big` or `huge`.")
    action: str | None
    mood: str | None = Field(description="A background's is its weather.")
    effects: str
    signature: Signature
    causes: tuple[Cause, ...]
    left_out_in: int | None = Field(description="The panel to mend, if it suffered for not being named.")
    dimmed: bool
    deleted: bool
    fallen: bool


class PartView(Value):
    """Something that is visible in an entity's drawing, such as a clock on the wall."""

    name: str
    entity: str
    box: Box


class PanelStatus(StrEnum):
    CANONICAL = "canonical"
    MUTATING = "mutating"
    MUTATED = "mutated"
    SPRITE_FAILED = "sprite_failed"


class PanelView(Value):
    panel: int
    status: PanelStatus
    ready: bool = Field(description="The last turn's effects are stored, so play may go on.")
    prompt: str = Field(description="In English.")
    prompt_translation: str | None = Field(description="In the game's language, where the quest has it.")
    cues: tuple[str, ...] = Field(description="Words to build the sentence from.")
    example: str | None = Field(description="A model answer, in practice: after two misses, or once left.")
    tense: Tense
    must_name: tuple[str, ...] = Field(description="The entities that suffer if a sentence leaves them out.")
    stars: tuple[Star, ...] = Field(description="Those that a sentence can earn here.")
    points: tuple[PointView, ...] = Field(description="The grammar points, of which any one earns a star.")
    image_url: str = Field(description="The newest picture. It may be the last one while `mutating`.")
    canonical_url: str = Field(description="The panel with no effects at all.")
    narration: str
    scene_state: SceneState
    entities: tuple[EntityView, ...]
    parts: tuple[PartView, ...] = Field(description="Of those under a tap, the first is the one meant.")
    engines: dict[str, str] = Field(description="Who answered for `unmentioned` and for `mutation`.")


class ComicView(Value):
    title: str
    image: str = Field(description="The panels so far with their captions, as a data URL.")
