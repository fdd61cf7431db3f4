"""Builds the views of a game from what is stored."""

from base64 import b64encode
from dataclasses import dataclass
from io import BytesIO

from PIL import Image

from grammar_quest.comic import narration, scene
from grammar_quest.comic.game import Game, Turn
from grammar_quest.comic.play import Comics
from grammar_quest.comic.quests import Entity, in_language
from grammar_quest.comic.renderer import staged
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.views import (
    Cause,
    ComicView,
    EntityView,
    GameStatus,
    GameView,
    PanelView,
    QuestView,
    TurnView,
)
from grammar_quest.common.blobs import Blobs
from grammar_quest.common.errors import ConflictError, NotFoundError
from grammar_quest.ink.layout import layout
from grammar_quest.ink.stage import Box
from grammar_quest.language.mistakes import corrected


@dataclass(frozen=True)
class Presenter:
    games: Comics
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
            for edition in self.games.catalogue.editions()
        )

    def game(self, game: Game) -> GameView:
        quest = self.games.catalogue.edition(game.quest_version).quest
        unfinished = GameStatus.COLLAPSED if self.games.is_collapsed(game) else GameStatus.PLAYING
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

    def panel(self, game: Game, number: int) -> PanelView:
        if not 1 <= number <= game.panel:
            raise NotFoundError(
                "panel-not-reached", f"Panel {number} is not open: the game is at {game.panel}."
            )
        edition = self.games.catalogue.edition(game.quest_version)
        canvas, turn = game.canvases[number - 1], game.telling(number)
        told = scene.as_told(edition.quest, game, number)
        boxes = layout(staged(edition.quest, told, art=lambda _key: b""))
        prompt, translation = told.panel.prompt["en"], in_language(told.panel.prompt, game.language)
        answers = {"unmentioned": turn.omissions, "mutation": turn.outcome} if turn else {}
        return PanelView(
            panel=number,
            status=canvas.status,
            ready=game.pending is None,
            prompt=prompt,
            prompt_translation=translation if translation != prompt else None,
            tense=told.panel.tense,
            image_url=self.blobs.url(canvas.picture),
            canonical_url=self.blobs.url(edition.pictures[number - 1]),
            narration=_narration(told, turn, game.language),
            scene_state=told.state(self.games.levels[game.level]),
            entities=tuple(_entity_view(told, e, boxes.get(e.id, e.box)) for e in told.panel.entities),
            engines={role: answer.engine for role, answer in answers.items() if answer},
        )

    def comic(self, game: Game) -> ComicView:
        from grammar_quest.ink.strip import strip

        panels = [
            (Image.open(BytesIO(self.blobs.get(canvas.picture))), turn.text)
            for canvas in game.canvases
            if (turn := game.telling(canvas.panel))
        ]
        if not panels:
            raise ConflictError("no-accepted-turn", "Describe a panel before you ask for the comic.")
        title = self.games.catalogue.edition(game.quest_version).quest.meta.title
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
        covered=turn.coverage.covered,
        missing=turn.coverage.missing,
        engines={"analyzer": turn.analysis.engine, "coverage": turn.coverage.engine},
    )


def _entity_view(told: Scene, entity: Entity, box: Box) -> EntityView:
    condition = told.condition(entity)
    causes = tuple(
        Cause(
            panel=scar.turn.panel,
            turn_id=scar.turn.id,
            mistake_id=scar.mistake.id,
            type=scar.mistake.type,
            fragment=scar.mistake.fragment,
        )
        for scar in condition.scars
    )
    return EntityView(
        id=entity.id,
        name=entity.name,
        role=entity.role,
        z=entity.z,
        box=box,
        effects=condition.effects,
        signature=told.signature(entity),
        causes=causes,
        dimmed=condition.dimmed,
        deleted=condition.deleted,
        fallen=entity.id in told.fallen,
    )


def _narration(told: Scene, turn: Turn | None, language: str) -> str:
    if turn is None or turn.outcome is None:
        return "" if told.is_canonical else narration.say(language, "carried")
    return narration.say(language, "upheld") if turn.withdrawn else turn.outcome.narration
