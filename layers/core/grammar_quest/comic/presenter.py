"""Builds the views of a game from what is stored."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from grammar_quest.comic import narration, picture_story, rules, scoring
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.comic.depiction.vocabulary import scenery
from grammar_quest.comic.edits import Damage
from grammar_quest.comic.engines import SceneState
from grammar_quest.comic.game import Game, Turn
from grammar_quest.comic.judging import hints
from grammar_quest.comic.lessons import MOST_PLACEMENT_PANELS
from grammar_quest.comic.levels import LevelRules
from grammar_quest.comic.parts import parts_of
from grammar_quest.comic.quests import Kind, in_language
from grammar_quest.comic.scene import Scene, as_told, on_entering
from grammar_quest.comic.staging.stage import boxes, staged
from grammar_quest.comic.store import Edition
from grammar_quest.comic.views import (
    Cause,
    EntityView,
    GameStatus,
    GameView,
    Meaning,
    NewGameView,
    PanelView,
    PartView,
    PointView,
    QuestView,
    TurnView,
    UntrueView,
)
from grammar_quest.comic.withholding import Veil, without_quotations
from grammar_quest.common.blobs import Blobs
from grammar_quest.common.errors import NotFoundError
from grammar_quest.ink.stage import Box
from grammar_quest.language.levels import Level
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.mistakes import corrected
from grammar_quest.language.points import points
from grammar_quest.players.player import Player

CountedTurn = Callable[[int], Turn | None]
"""By the number of its panel."""


@dataclass(frozen=True)
class Presenter:
    catalogue: Catalogue
    levels: Mapping[Level, LevelRules]
    blobs: Blobs

    def quest(self, edition: Edition, language: str) -> QuestView:
        meta, panels = edition.quest.meta, edition.quest.panels
        return QuestView(
            id=meta.id,
            title=in_language(meta.title, language),
            summary=in_language(meta.summary, language),
            level=meta.level,
            tense=panels[0].tense,
            panels=len(panels),
            cover_url=self.blobs.url(edition.pictures[0]),
            thumbnail_url=self.blobs.url(edition.thumbnail),
            points=edition.quest.points,
        )

    def game(self, game: Game) -> GameView:
        edition = self.catalogue.edition(game.quest_version)
        quest, kind = edition.quest, edition.quest.meta.kind
        state = as_told(quest, game, game.panel).state(self.levels[game.level])
        unfinished = GameStatus.COLLAPSED if state is SceneState.COLLAPSED else GameStatus.PLAYING
        is_placement = kind is Kind.PLACEMENT
        pictures = [self.blobs.url(key) for key in edition.pictures if kind is Kind.STORY]
        veil = Veil.over(game, quest)
        return GameView(
            id=game.id,
            quest=quest.meta.id,
            kind=kind,
            title=in_language(quest.meta.title, game.language),
            level=game.level,
            language=game.language,
            withholds_corrections=game.withholds_corrections,
            status=GameStatus.FINISHED if game.finished else unfinished,
            panel=game.panel,
            panels=MOST_PLACEMENT_PANELS if is_placement and not game.finished else len(quest.panels),
            score=None if is_placement else scoring.score(quest, game),
            placed_level=game.placed_level,
            story=picture_story.report(game, pictures) if pictures else None,
            ending=in_language(quest.ending, game.language) if game.finished else None,
            practise=game.to_practise(),
            turns=tuple(veil.turn(turn_view(turn, game.language), turn) for turn in game.turns),
        )

    def turn(self, game: Game, turn: Turn) -> TurnView:
        game = game.with_turn(turn)
        veil = Veil.over(game, self.catalogue.edition(game.quest_version).quest)
        return veil.turn(turn_view(turn, game.language), turn)

    def new_game(self, game: Game, player: Player) -> NewGameView:
        return NewGameView(**dict(self.game(game)), token=player.token)

    def panel(self, game: Game, number: int) -> PanelView:
        if not 1 <= number <= game.panel:
            raise NotFoundError(
                "panel-not-reached", f"Panel {number} is not open: the game is at {game.panel}."
            )
        game = without_quotations(game)
        edition, level = self.catalogue.edition(game.quest_version), self.levels[game.level]
        canvas, turn = game.canvases[number - 1], game.counted_turn(number)
        entered = on_entering(edition.quest, game, number)
        scene = entered.after(turn)
        placed, state = boxes(staged(scene, None)), scene.state(level)
        prompt, translation = scene.panel.prompt["en"], in_language(scene.panel.prompt, game.language)
        answers = {"unmentioned": turn.omissions, "mutation": turn.damage} if turn else {}
        view = PanelView(
            panel=number,
            status=canvas.status,
            ready=game.pending is None,
            prompt=prompt,
            prompt_translation=translation if translation != prompt else None,
            cues=scene.panel.cues,
            example=scene.panel.answers[0] if scoring.shows_example(edition.quest, game, number) else None,
            tense=scene.panel.tense,
            must_name=rules.must_be_named(entered.remaining, level),
            stars=scoring.stars_on_offer(scene.panel),
            points=tuple(PointView.of(points()[key], game.language) for key in scene.panel.points),
            image_url=self.blobs.url(canvas.picture),
            canonical_url=self.blobs.url(edition.pictures[number - 1]),
            narration=narration.of_panel(scene, turn, state, game.language),
            scene_state=state,
            entities=entity_views(scene, placed, game.counted_turn),
            parts=tuple(_part_views(scene, placed)),
            engines={role: answer.engine for role, answer in answers.items() if answer},
        )
        return Veil.over(game, edition.quest).panel(view)


def turn_view(turn: Turn, language: str) -> TurnView:
    coverage = turn.coverage
    return TurnView(
        id=turn.id,
        panel=turn.panel,
        text=turn.text,
        accepted=turn.accepted,
        objection=coverage.objection,
        concern=coverage.concern,
        hint=coverage.hint,
        mistakes=turn.mistakes,
        corrected=corrected(turn.text, turn.mistakes),
        helped=turn.helped,
        points=turn.reading.points,
        meaning=Meaning(
            answers=coverage.answers if turn.accepted else False,
            untrue=tuple(
                UntrueView(**dict(each), explanation=hints.explanation(each, turn.text, language))
                for each in coverage.untrue
            ),
            undrawn=turn.depiction.undrawn,
            hint=hints.hint(turn, language),
        ),
        stars=scoring.stars_earned(turn),
        covered=coverage.covered,
        missing=coverage.missing,
        engines={"analyzer": turn.analysis.engine, "coverage": coverage.engine},
    )


def entity_views(scene: Scene, placed: Mapping[str, Box], counted: CountedTurn) -> tuple[EntityView, ...]:
    def view(actor: Actor) -> EntityView:
        entity = actor.entity
        moods = [mood for mood in actor.moods if mood not in scenery().states]
        return EntityView(
            id=entity.id,
            name=entity.name,
            noun=_singular(entity.name),
            role=entity.role,
            z=entity.z,
            box=placed.get(entity.id, entity.box),
            story_box=None if actor.added else story.get(entity.id, entity.box),
            added=actor.added and not actor.is_staged,
            count=actor.count,
            colour=actor.colour,
            size=actor.size,
            action=next(reversed(actor.actions), None),
            mood=next(reversed(moods), None),
            effects=actor.effects,
            signature=actor.signature,
            causes=tuple(
                cause for each in actor.newest_damage for cause in _causes(each, counted(each.panel))
            ),
            left_out_in=actor.left_out_in,
            dimmed=actor.dimmed,
            deleted=actor.deleted,
            fallen=entity.id in fallen,
        )

    fallen = scene.fallen
    story = {} if scene.panel.is_placed else boxes(staged(Scene.of(scene.panel), None))
    return tuple(view(actor) for actor in scene.actors.values() if actor.count or not actor.added)


def _part_views(scene: Scene, placed: Mapping[str, Box]) -> Iterator[PartView]:
    for actor in reversed(scene.present):
        if (actor.is_as_written and not (actor.is_loose or actor.written)) or actor.entity.is_background:
            for part in parts_of(actor, placed[actor.id], flipped=actor.entity.flipped):
                yield PartView(name=part.words[0], entity=actor.id, box=part.box)


def _causes(damage: Damage, turn: Turn | None) -> Iterator[Cause]:
    for mistake in turn.mistakes if turn else ():
        if turn and mistake.id == damage.mistake_id:
            shown = mistake.model_dump(include={"type", "fragment"})
            yield Cause(panel=turn.panel, turn_id=turn.id, mistake_id=mistake.id, **shown)


def _singular(name: str) -> str:
    start, space, last = name.rpartition(" ")
    return f"{start}{space}{lexicon().lemma(last, 'NNS')}" if last.islower() else name
