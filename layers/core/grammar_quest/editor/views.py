"""The answers of the editor's routes."""

from pydantic import Field

from grammar_quest.comic.views import TurnView
from grammar_quest.common.values import Value
from grammar_quest.editor.manuscript import Manuscript
from grammar_quest.editor.store import OwnQuest
from grammar_quest.ink.stage import Box
from grammar_quest.language.analysis import Tense


class OwnQuestRow(Value):
    id: str
    title: str
    panels: int
    revision: int
    published_revision: int | None = Field(description="The one that pupils get, if any.")
    classes: tuple[str, ...] = Field(description="The ids of those that it is given to.")
    cover_url: str | None = Field(None, description="Once it is published.")
    updated_at: float

    @classmethod
    def of(cls, quest: OwnQuest, cover_url: str | None = None) -> "OwnQuestRow":
        shared = quest.model_dump(include=set(cls.model_fields))
        return cls(
            **shared, title=quest.manuscript.title, panels=len(quest.manuscript.panels), cover_url=cover_url
        )


class OwnQuestView(OwnQuestRow):
    manuscript: Manuscript

    @classmethod
    def whole(cls, quest: OwnQuest) -> "OwnQuestView":
        return cls(**dict(OwnQuestRow.of(quest)), manuscript=quest.manuscript)


class ThingView(Value):
    key: str = Field(description="What the manuscript's `cast`, `entities`, `extras` and `adjust` call it.")
    name: str
    item: str | None = Field(description="Its name in the library.")
    box: Box
    on: str | None = Field(description="The thing that takes it along.")
    poses: tuple[str, ...]
    cutout: str = Field(description="The thing alone, as a data URL.")


class Check(Value):
    field: str = Field(description="The panel's field that it concerns, or else the manuscript's.")
    answer: str | None = Field(description="Which of the answers, if it is one.")
    code: str = Field(description="Its kind. Empty where there is only `cause` to show.")
    words: tuple[str, ...]
    cause: str = Field(description="In English.")
    corrected: str | None = Field(description="The answer as the analyzer would have it.")
    nouns: tuple[str, ...] = Field(description="Those of the undrawn words that could be given a drawing.")
    is_warning: bool = Field(description="It doesn't keep the quest from being published.")


class Preview(Value):
    picture: str = Field(description="A data URL. Nothing is stored.")
    background: str | None = Field(description="Its name in the library.")
    things: tuple[ThingView, ...] = Field(description="From back to front.")
    tense: Tense
    prompt: str = Field(description="What pupils are asked, also where the teacher wrote no prompt.")
    points: tuple[str, ...] = Field(description="Those that the answers use, the most advanced first.")
    checks: tuple[Check, ...]


class Trial(Value):
    turn: TurnView
    picture: str = Field(description="As the sentence would leave it, as a data URL.")
