"""Builds the views of a game from what is stored."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from io import BytesIO

from PIL import Image

from grammar_quest.comic import narration
from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.comic.edits import Damage
from grammar_quest.comic.engines import SceneState
from grammar_quest.comic.game import Game, Turn
from grammar_quest.comic.levels import LevelRules
from grammar_quest.comic.quests import in_language
from grammar_quest.comic.renderer import staged
from grammar_quest.comic.scene import Actor, Scene, as_told
from grammar_quest.comic.views import (
    Cause,
    ComicView,
    EntityView,
    GameStatus,
    GameView,
    NewGameView,
    PanelView,
    QuestView,
    TurnView,
)
from grammar_quest.common.blobs import Blobs
from grammar_quest.common.errors import ConflictError, NotFoundError
from grammar_quest.ink.layout import layout
from grammar_quest.ink.stage import Box
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import corrected
from grammar_quest.players.player import Player


@dataclass(frozen=True)
class Presenter:
    catalogue: Catalogue
    levels: Mapping[Level, LevelRules]
    blobs: Blobs

    def quests(self, language: str) -> tuple[QuestView, ...]:
        return tuple(
            QuestView(
                id=edition.quest.meta.id,
                title=in_language(edition.quest.meta.title, language),
                summary=in_language(edition.quest.meta.summary, language),
                level=edition.quest.meta.level,
                tense=edition.quest.panels[0].tense,
                panels=len(edition.quest.panels),
                cover_url=self.blobs.url(edition.pictures[0]),
            )
            for edition in self.catalogue.editions()
        )

    def game(self, game: Game) -> GameView:
        quest = self.catalogue.edition(game.quest_version).quest
        state = as_told(quest, game, game.panel).state(self.levels[game.level])
        unfinished = GameStatus.COLLAPSED if state is SceneState.COLLAPSED else GameStatus.PLAYING
        return GameView(
            id=game.id,
            quest=quest.meta.id,
            title=in_language(quest.meta.title, game.language),
            level=game.level,
            language=game.language,
            status=GameStatus.FINISHED if game.finished else unfinished,
            panel=game.panel,
            panels=len(quest.panels),
            ending=in_language(quest.ending, game.language) if game.finished else None,
            practise=game.to_practise(),
            turns=tuple(map(turn_view, game.turns)),
        )

    def new_game(self, game: Game, player: Player) -> NewGameView:
        return NewGameView(**dict(self.game(game)), token=player.token)

    def panel(self, game: Game, number: int) -> PanelView:
        if not 1 <= number <= game.panel:
            raise NotFoundError(
                "panel-not-reached", f"Panel {number} is not open: the game is at {game.panel}."
            )
        edition = self.catalogue.edition(game.quest_version)
        canvas, turn = game.canvases[number - 1], game.counted_turn(number)
        told = as_told(edition.quest, game, number)
        boxes = layout(staged(told, art=lambda _key: b""))
        state = told.state(self.levels[game.level])
        prompt, translation = told.panel.prompt["en"], in_language(told.panel.prompt, game.language)
        answers = {"unmentioned": turn.omissions, "mutation": turn.damage} if turn else {}
        return PanelView(
            panel=number,
            status=canvas.status,
            ready=game.pending is None,
            prompt=prompt,
            prompt_translation=translation if translation != prompt else None,
            tense=told.panel.tense,
            image_url=self.blobs.url(canvas.picture),
            canonical_url=self.blobs.url(edition.pictures[number - 1]),
            narration=narration.of_panel(told, turn, state, game.language),
            scene_state=state,
            entities=tuple(_entity_view(game, told, actor, boxes) for actor in told.actors.values()),
            engines={role: answer.engine for role, answer in answers.items() if answer},
        )

    def comic(self, game: Game) -> ComicView:
        from grammar_quest.ink.strip import strip

        panels = [
            (Image.open(BytesIO(self.blobs.get(canvas.picture))), turn.text)
            for canvas in game.canvases
            if (turn := game.counted_turn(canvas.panel))
        ]
        if not panels:
            raise ConflictError("no-accepted-turn", "Describe a panel before you ask for the comic.")
        title = self.catalogue.edition(game.quest_version).quest.meta.title
        practise = ", ".join(kind.replace("_", " ") for kind in game.to_practise())
        footer = f"Practise next: {practise}" if practise else "Not one mistake!"
        jpeg = BytesIO()
        strip(title["en"], panels, footer).convert("RGB").save(jpeg, "JPEG", quality=85)
        image = f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}"
        return ComicView(title=in_language(title, game.language), image=image)


def turn_view(turn: Turn) -> TurnView:
    return TurnView(
        id=turn.id,
        panel=turn.panel,
        text=turn.text,
        accepted=turn.accepted,
        objection=turn.coverage.objection,
        hint=turn.coverage.hint,
        mistakes=turn.mistakes,
        corrected=corrected(turn.text, turn.mistakes),
        points=turn.reading.points,
        covered=turn.coverage.covered,
        missing=turn.coverage.missing,
        engines={"analyzer": turn.analysis.engine, "coverage": turn.coverage.engine},
    )


def _entity_view(game: Game, scene: Scene, actor: Actor, boxes: Mapping[str, Box]) -> EntityView:
    entity = actor.entity
    return EntityView(
        id=entity.id,
        name=entity.name,
        role=entity.role,
        z=entity.z,
        box=boxes.get(entity.id, entity.box),
        effects=actor.effects,
        signature=actor.signature,
        causes=tuple(cause for damage in actor.newest_damage for cause in _causes(game, damage)),
        dimmed=actor.dimmed,
        deleted=actor.deleted,
        fallen=entity.id in scene.fallen,
    )


def _causes(game: Game, damage: Damage) -> Iterator[Cause]:
    if turn := game.counted_turn(damage.panel):
        for mistake in turn.mistakes:
            if mistake.id == damage.mistake_id:
                shown = mistake.model_dump(include={"type", "fragment"})
                yield Cause(panel=turn.panel, turn_id=turn.id, mistake_id=mistake.id, **shown)
