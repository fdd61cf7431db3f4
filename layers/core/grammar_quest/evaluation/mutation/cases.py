"""A frozen turn, and what the Mutation Engine ought to make of it."""

from pathlib import Path
from typing import Any, Self

from pydantic import Field, RootModel, ValidationInfo, field_validator, model_validator

from grammar_quest.comic.engines import ApplyResponse, Fate, MutationRequest, Omission, SceneState
from grammar_quest.comic.quests import Panel
from grammar_quest.comic.referents import cast_of
from grammar_quest.comic.scene import Scene
from grammar_quest.common import documents
from grammar_quest.common.phrasebook import Language
from grammar_quest.common.values import Value
from grammar_quest.evaluation.datasets import dataset_of, read_cases, read_text
from grammar_quest.evaluation.labels import Label, require_apart
from grammar_quest.evaluation.suite import Case
from grammar_quest.ink.effects import Signature
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import DIRECTIONS, Mistake, MistakeType
from grammar_quest.language.parse import Parser
from grammar_quest.language.reading.reader import read

SCENES = "scenes.yaml"


def _require_direction(kind: MistakeType, direction: str | None) -> None:
    if kind in DIRECTIONS and direction not in DIRECTIONS[kind]:
        raise ValueError(f"the `direction` of {kind} is {' or '.join(DIRECTIONS[kind])}")


class Blow(Label):
    severity: float = Field(ge=0, le=1)
    direction: str | None = None
    on: tuple[str, ...] = Field(min_length=1)
    """The entities on which it may fairly fall."""

    @model_validator(mode="after")
    def _has_its_direction(self) -> Self:
        _require_direction(self.type, self.direction)
        return self


class Past(Value):
    """What an entity brings from earlier panels."""

    effects: str
    signature: Signature

    @model_validator(mode="after")
    def _has_its_directions(self) -> Self:
        for effect in self.signature:
            _require_direction(MistakeType(effect.type), effect.direction)
        return self


class Expectation(Value):
    scene_state: SceneState
    deleted: tuple[str, ...] = ()
    may_delete: tuple[str, ...] = ()
    """Where the level leaves deletion to the engine."""
    fallen: tuple[str, ...] = ()


class Turn(Case):
    scene: Panel
    """A dataset gives the name of one in its `scenes.yaml`."""
    text: str
    level: Level
    language: Language = "en"
    mistakes: tuple[Blow, ...] = ()
    before: dict[str, Past] = {}
    burden: float = 0
    unmentioned: dict[str, Fate] = {}
    private: tuple[str, ...] = ()
    """Words of the player's own, which must not reach an image prompt."""
    expect: Expectation

    @field_validator("scene", mode="before")
    @classmethod
    def _by_name(cls, name: Any, info: ValidationInfo) -> Any:
        scenes: dict[str, Panel] = info.context or {}
        if isinstance(name, str) and name not in scenes:
            raise ValueError(f"{SCENES} has no scene `{name}`")
        return scenes[name] if isinstance(name, str) else name

    @model_validator(mode="after")
    def _fits_its_scene(self) -> Self:
        require_apart([blow.span(self.text) for blow in self.mistakes])
        named = {*self.before, *self.unmentioned, *(victim for blow in self.mistakes for victim in blow.on)}
        named |= {*self.expect.deleted, *self.expect.may_delete, *self.expect.fallen}
        if strangers := named - {entity.id for entity in self.scene.entities}:
            raise ValueError(f"the scene has no entity `{min(strangers)}`")
        return self

    @property
    def blows(self) -> dict[str, Blow]:
        """By mistake id."""
        return {f"m{number}": blow for number, blow in enumerate(self.mistakes, 1)}

    def request(self, parser: Parser) -> MutationRequest:
        mistakes = tuple(self._mistake(key, blow) for key, blow in self.blows.items())
        in_order = sorted(mistakes, key=lambda mistake: mistake.start)
        return MutationRequest(
            text=self.text,
            panel=self.scene,
            level=self.level,
            language=self.language,
            reading=read(self.text, in_order, cast_of(Scene.of(self.scene)), parser),
            mistakes=mistakes,
            effects={entity: past.effects for entity, past in self.before.items()},
            burden=self.burden,
            unmentioned=tuple(Omission(entity_id=key, fate=fate) for key, fate in self.unmentioned.items()),
        )

    def effects_before(self, entity_id: str) -> str:
        return self.before[entity_id].effects if entity_id in self.before else ""

    def _mistake(self, key: str, blow: Blow) -> Mistake:
        start, end = blow.span(self.text)
        return Mistake(
            id=key, start=start, end=end, explanation="", **blow.model_dump(exclude={"on", "start"})
        )


class Mutation(Value):
    answer: ApplyResponse
    """As the engine gave it."""
    enforced: ApplyResponse
    """As a player would get it, once the rules have had their say."""


def read_turns(path: Path) -> list[Turn]:
    """A dataset with no scenes beside it uses those of the suite's own."""
    scenes = (path if path.is_dir() else path.parent) / SCENES
    scenes = scenes if scenes.is_file() else dataset_of("mutation").with_name(SCENES)
    document = documents.read(read_text(scenes).encode(), str(scenes))
    return read_cases(path, Turn, document.parse(RootModel[dict[str, Panel]]).root)
