"""Phase 1: everything that a player asks for and waits on."""

import time
from dataclasses import dataclass

from grammar_quest.comic import scene
from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.comic.engines import CoverageEngine, Description, SceneState
from grammar_quest.comic.game import Canvas, Game, Redraw, Turn
from grammar_quest.comic.levels import LevelRules
from grammar_quest.comic.quests import Quest
from grammar_quest.comic.store import GameStore, Move
from grammar_quest.comic.views import PanelStatus
from grammar_quest.common.concurrency import side_by_side
from grammar_quest.common.errors import ConflictError, NotFoundError, TooManyError
from grammar_quest.common.workflows import Dispatcher
from grammar_quest.language.analysis import Analyzer, Passage
from grammar_quest.language.levels import Level
from grammar_quest.llm.allowance import allowance
from grammar_quest.players import tokens
from grammar_quest.players.seats import SeatOf

DEADLINE_SECONDS = 20


@dataclass(frozen=True)
class Comics:
    store: GameStore
    catalogue: Catalogue
    dispatcher: Dispatcher
    analyze: Analyzer
    cover: CoverageEngine
    levels: dict[Level, LevelRules]
    seat_of: SeatOf
    max_turns: int

    def start(
        self, quest_id: str, level: Level, language: str, token: str, pupil_id: str | None = None
    ) -> Game:
        edition = self.catalogue.newest(quest_id)
        game = Game(
            id=tokens.new_id(),
            token_hash=tokens.hashed(token),
            quest_version=edition.version,
            level=level,
            language=language,
            pupil_id=pupil_id,
            canvases=(Canvas(panel=1, status=PanelStatus.CANONICAL, picture=edition.pictures[0]),),
        )
        self.store.add(game)
        return game

    def open(self, game_id: str, token: str) -> Game:
        game = self.get(game_id)
        tokens.require(token, game.token_hash)
        stalled = [redraw.job for redraw in game.redraws if redraw.lease_until <= time.time()]
        for job in stalled:
            self.dispatcher.restart(job)
        return self.get(game_id) if stalled else game

    def get(self, game_id: str) -> Game:
        if game := self.store.get(game_id):
            return game
        raise NotFoundError("unknown-game", "There is no such game. It may have expired or been deleted.")

    def take_turn(
        self, game: Game, text: str, *, panel: int | None = None, helped: bool = False, key: str | None = None
    ) -> Turn:
        """Describe the current panel or, to mend what an earlier sentence did, that sentence's panel."""
        if first := game.turn_sent_as(key):
            return first
        panel = panel or game.panel
        _require_ready(game)
        if panel > game.panel:
            raise ConflictError("panel-not-reached", f"The game is at panel {game.panel}, not at {panel}.")
        if len(game.turns) >= self.max_turns:
            raise TooManyError(
                "too-many-turns", f"A game has at most {self.max_turns} turns. Start a new one."
            )

        turn = self._judge(game, panel, text).model_copy(update={"helped": helped, "idempotency_key": key})
        while not self._make(game, self._redrawing(game, turn) if turn.accepted else Move(turn=turn)):
            before, game = game, self.get(game.id)
            if first := game.turn_sent_as(key):
                return first
            # A teacher's ruling may come between. Only another move of the player's own turns this one away.
            if game.moves != before.moves:
                raise _overtaken()
        return turn

    def advance(self, game: Game, key: str | None = None) -> Game:
        if first := game.as_advanced_by(key):
            return first
        _require_ready(game)
        made, game = self._make(game, self._next_panel(game, key)), self.get(game.id)
        if made:
            return game
        if first := game.as_advanced_by(key):
            return first
        raise _overtaken()

    def withdraw(self, game_id: str, turn_id: str, mistake_id: str) -> None:
        """Undo the damage of a mistake that was none."""
        game = self.get(game_id)
        if game.pending:
            raise _still_mutating()
        turn = next(turn for turn in game.turns if turn.id == turn_id)
        pardoned = turn.model_copy(update={"withdrawn": tuple(sorted({*turn.withdrawn, mistake_id}))})
        counts = turn == game.telling(turn.panel)
        if not self._make(game, self._redrawing(game, pardoned) if counts else Move(turn=pardoned)):
            raise _overtaken()

    def is_collapsed(self, game: Game) -> bool:
        told = scene.as_told(self._quest(game), game, game.panel)
        return told.state(self.levels[game.level]) is SceneState.COLLAPSED

    def _judge(self, game: Game, number: int, text: str) -> Turn:
        quest = self._quest(game)
        panel = scene.on_entering(quest, game, number).remaining
        passage = Passage(
            text=text, level=game.level, tense=panel.tense, names=quest.names, language=game.language
        )
        description = Description(text=text, panel=panel, level=game.level, language=game.language)
        with allowance(DEADLINE_SECONDS, self.seat_of(game.pupil_id).payer):
            analysis, coverage = side_by_side(lambda: self.analyze(passage), lambda: self.cover(description))
        if coverage.objection:
            analysis = analysis.model_copy(update={"mistakes": ()})
        return Turn(
            id=tokens.new_id(),
            panel=number,
            text=text,
            tense=panel.tense,
            analysis=analysis,
            coverage=coverage,
        )

    def _redrawing(self, game: Game, turn: Turn) -> Move:
        """Effects carry forward, so every panel from the turn's to the current one is drawn again."""
        redraw = self._new_redraw()
        claimed = {"status": PanelStatus.MUTATING, "redraw_id": redraw.id}
        canvases = tuple(canvas.model_copy(update=claimed) for canvas in game.canvases[turn.panel - 1 :])
        return Move(turn=turn, canvases=canvases, redraw=redraw)

    def _next_panel(self, game: Game, key: str | None) -> Move:
        if game.telling(game.panel) is None:
            raise ConflictError("no-accepted-turn", f"Describe panel {game.panel} before you advance.")
        if self.is_collapsed(game):
            raise ConflictError(
                "scene-collapsed", "The scene has collapsed. Rewrite this panel or start again."
            )
        edition, number = self.catalogue.edition(game.quest_version), game.panel + 1
        if number > len(edition.quest.panels):
            return Move(finishes=True, finish_key=key)
        redraw = None if scene.on_entering(edition.quest, game, number).is_canonical else self._new_redraw()
        canvas = Canvas(
            panel=number,
            status=PanelStatus.MUTATING if redraw else PanelStatus.CANONICAL,
            picture=edition.pictures[number - 1],
            redraw_id=redraw.id if redraw else None,
            entry_key=key,
        )
        return Move(canvases=(canvas,), redraw=redraw)

    def _new_redraw(self) -> Redraw:
        return Redraw(id=tokens.new_id(), lease_until=self.dispatcher.new_lease())

    def _make(self, game: Game, move: Move) -> bool:
        made = self.store.make(game, move)
        if made and move.redraw:
            self.dispatcher.start(move.redraw.job)
        return made

    def _quest(self, game: Game) -> Quest:
        return self.catalogue.edition(game.quest_version).quest


def _require_ready(game: Game) -> None:
    if game.finished:
        raise ConflictError("game-finished", "This game is finished. Start a new one.")
    if game.pending:
        raise _still_mutating()


def _still_mutating() -> ConflictError:
    return ConflictError(
        "still-mutating", "The last turn's effects are not stored yet. Try again in a moment."
    )


def _overtaken() -> ConflictError:
    return ConflictError("overtaken", "Another move in this game was stored first, so this one was not.")
