"""Phase 1: everything that a player of comics asks for and waits on."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property, partial

from grammar_quest.comic import picture_story, scoring
from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.comic.damaging import Damager
from grammar_quest.comic.engines import SceneState
from grammar_quest.comic.game import Canvas, Game, Redraw, Turn
from grammar_quest.comic.lessons import Lessons
from grammar_quest.comic.levels import LevelRules
from grammar_quest.comic.marking import Marker, Writer
from grammar_quest.comic.played import played
from grammar_quest.comic.quests import Kind, Quest
from grammar_quest.comic.remarking import redamaged, remarked
from grammar_quest.comic.scene import as_told, on_entering
from grammar_quest.comic.store import Edition, GameStore, Move
from grammar_quest.comic.views import PanelStatus
from grammar_quest.common.errors import ConflictError, NotFoundError, TooManyError
from grammar_quest.common.workflows import Dispatcher
from grammar_quest.language.levels import Level
from grammar_quest.llm.allowance import allowance
from grammar_quest.players import tokens, visitors
from grammar_quest.players.decisions import Remarking
from grammar_quest.players.delivery import TURN_SECONDS, Delivery
from grammar_quest.players.player import Entitlements, Player
from grammar_quest.players.rulings import Rulings

_UNKNOWN = "unknown-game", "There is no such game. It may have expired or been deleted."
_OVERTAKEN = "overtaken", "Another move in this game was stored first, so this one was not."


@dataclass(frozen=True)
class Comics:
    store: GameStore
    catalogue: Catalogue
    dispatcher: Dispatcher
    marker: Marker
    queue: AbstractContextManager[object]
    """Turns wait in it for the processor. Those that a hosted model marks need none."""
    levels: dict[Level, LevelRules]
    default_level: Level
    entitlement: Entitlements
    admit: visitors.Admission
    rulings: Rulings
    max_turns: int
    lessons: Lessons
    handout: Callable[[str, str | None], Edition | None]
    """A teacher's own quest, by its id and the pupil's. None for any other kind of id."""
    has_image_model: bool = False

    def start(self, quest_id: str, player: Player, *, withhold_corrections: bool = False) -> Game:
        if not self.lessons.makes(quest_id):
            edition = self.handout(quest_id, player.pupil_id) or self.catalogue.newest(quest_id)
            self.admit(player, visitors.NEW_GAME)
        elif waiting := self._untouched(quest_id, player, withholds=withhold_corrections):
            return waiting
        else:
            self.admit(player, visitors.NEW_PRACTICE)
            edition = self.catalogue.add(self.lessons.make(quest_id, player), listed=False)
        return self.begin(edition, player, withhold_corrections=withhold_corrections)

    def begin(self, edition: Edition, player: Player, *, withhold_corrections: bool = False) -> Game:
        meta = edition.quest.meta
        for number in range(1, len(edition.pictures) + 1 if meta.kind is Kind.STORY else 2):
            self.catalogue.picture(edition, number)
        game = Game(
            **player.new_game(meta.level if meta.kind.is_drill else self.default_level),
            quest_version=edition.version,
            withholds_corrections=withhold_corrections,
            canvases=(Canvas(panel=1, status=PanelStatus.CANONICAL, picture=edition.pictures[0]),),
        )
        self.store.add(game)
        return game

    def open(self, game_id: str, token: str) -> Game:
        game = self._delivery.open(game_id, token)
        stalled = [redraw.job for redraw in game.redraws if redraw.lease_until <= time.time()]
        for job in stalled:
            self.dispatcher.restart(job)
        return self._delivery.find(game_id) if stalled else game

    def take_turn(
        self, game: Game, text: str, *, panel: int | None = None, helped: bool = False, key: str | None = None
    ) -> Turn:
        """Describe the current panel or, to mend what an earlier sentence did, that sentence's panel."""

        def work_out() -> Turn:
            self._require_room_for_turn(game, panel)
            number = panel or game.panel
            payer = self.admit(game, visitors.turn(later_panels=game.panel - number)).payer
            scene = on_entering(self._quest(game), game, number)
            with allowance(TURN_SECONDS, payer):
                turn = self.marker.mark(text, scene, self._writer(game))
            saw_example = scoring.shows_example(self._quest(game), game, turn.panel)
            turn = game.as_next_try(turn, claims_help=helped)
            return turn.model_copy(update={"idempotency_key": key, "helped": turn.helped or saw_example})

        def store(game: Game, turn: Turn) -> bool:
            move = self._redrawing(game, turn) if turn.accepted else Move(turn=turn)
            record = played(self._quest(game), game, turn)
            return self._make(game, move.model_copy(update={"record": record}))

        with self.queue:
            return self._delivery.deliver(
                game, sent_before=lambda game: game.turn_sent_as(key), work_out=work_out, store=store
            )

    def reveal(self, game: Game, turn_id: str) -> Turn:
        """Give out a turn's corrections. Whatever is written for its panel from now on is helped."""
        turn = next((turn for turn in game.turns if turn.id == turn_id), None)
        if turn is None:
            raise NotFoundError("unknown-turn", "This game has no such turn.")
        if not game.withholds(turn):
            return turn
        self.store.reveal(turn.id)
        return turn.model_copy(update={"revealed": True})

    def advance(
        self, game: Game, key: str | None = None, *, from_panel: int | None = None, finishing: bool = False
    ) -> Game:
        """`from_panel` is where the player takes the game to be. `finishing` ends their own comic early."""

        def store(game: Game, _moved: Game) -> bool:
            if from_panel not in (None, game.panel):
                raise ConflictError("moved-on", f"The game is at panel {game.panel}, not at {from_panel}.")
            return self._make(game, self._ending(game, key) if finishing else self._next_panel(game, key))

        self._delivery.deliver(
            game,
            sent_before=lambda game: game.as_advanced_by(key),
            work_out=lambda: game,
            store=store,
        )
        game = self._delivery.find(game.id)
        return game.as_advanced_by(key) or game

    def remark(self, remarking: Remarking) -> None:
        """A teacher's decision changes the turn, its pictures, the score and the record, all or none."""
        game = self._delivery.find(remarking.game_id)
        while not self._make(game, self._remarking(game, remarking)):
            game = self._delivery.find(game.id)

    @cached_property
    def _delivery(self) -> Delivery[Game]:
        return Delivery(self.store.get, _UNKNOWN, _OVERTAKEN)

    def _untouched(self, quest_id: str, player: Player, *, withholds: bool) -> Game | None:
        """A learner who opens practice and leaves gets the same again, so that it doesn't pile up."""
        return self.store.reopen_untouched(player, quest_id, withholds=withholds) if player.pupil_id else None

    def _require_room_for_turn(self, game: Game, panel: int | None) -> None:
        if panel is None:
            _require_unfinished(game)  # A finished comic can still be mended.
        _require_settled(game)
        if panel and panel > game.panel:
            raise ConflictError("panel-not-reached", f"The game is at panel {game.panel}, not at {panel}.")
        if panel and self._quest(game).meta.kind.is_drill and (panel < game.panel or game.finished):
            raise ConflictError("panel-closed", "In practice, a panel that you have left can't be rewritten.")
        if len(game.turns) >= self.max_turns:
            raise TooManyError(
                "too-many-turns", f"A game has at most {self.max_turns} turns. Start a new one."
            )

    def _writer(self, game: Game) -> Writer:
        gets_paintings = self.has_image_model and self.entitlement(game).generated_art
        rulings = self.rulings(game.pupil_id) if game.pupil_id else ()
        return Writer(game.level, game.language, self._quest(game).names, gets_paintings, rulings)

    def _remarking(self, game: Game, remarking: Remarking) -> Move:
        _require_settled(game)
        quest, turn = self._quest(game), next(turn for turn in game.turns if turn.id == remarking.turn_id)
        scene = on_entering(quest, game, turn.panel)
        read_again = partial(self.marker.read_again, scene=scene, writer=self._writer(game))
        with allowance(TURN_SECONDS, self.entitlement(game).payer):
            ruled, findings = remarked(turn, remarking, read_again)
        move = Move()
        if ruled != turn:
            ruled = redamaged(ruled, turn, scene, game, Damager(self.levels))
            move = self._redrawing(game, ruled) if turn == game.counted_turn(turn.panel) else Move(turn=ruled)
        level = game.placed_level and self.lessons.placed_level(quest, game.with_turn(ruled))
        remarking = remarking.model_copy(update={"findings": findings})
        return move.model_copy(update={"remarking": remarking, "placed_level": level})

    def _redrawing(self, game: Game, turn: Turn) -> Move:
        """Effects carry forward, so every panel from the turn's to the current one is drawn again."""
        redraw = self._new_redraw()
        claimed = {"status": PanelStatus.MUTATING, "redraw_id": redraw.id}
        canvases = tuple(canvas.model_copy(update=claimed) for canvas in game.canvases[turn.panel - 1 :])
        return Move(turn=turn, canvases=canvases, redraw=redraw)

    def _ending(self, game: Game, key: str | None) -> Move:
        _require_unfinished(game)
        _require_settled(game)
        if not self._quest(game).panels[0].is_free:
            raise ConflictError("not-own-comic", "A quest is finished by advancing from its last panel.")
        if game.counted_turn(1) is None:
            raise ConflictError("no-accepted-turn", "Write a panel before you finish.")
        return Move(finishes=True, finish_key=key)

    def _next_panel(self, game: Game, key: str | None) -> Move:
        _require_unfinished(game)
        _require_settled(game)
        edition, number = self.catalogue.edition(game.quest_version), game.panel + 1
        quest = edition.quest
        if not quest.meta.kind.is_drill:
            self._require_standing_scene(game)
        if number <= len(quest.panels):
            self.admit(game, visitors.NEXT_PANEL)
            return self._entering(edition, game, key)
        if quest.meta.kind is Kind.PLACEMENT:
            self.admit(game, visitors.NEXT_PANEL)
            if longer := self.lessons.placement_goes_on(quest, game):
                sequel = self.catalogue.unlisted(longer, continuing=edition)
                return self._entering(sequel, game, key).model_copy(update={"sequel": sequel})
            return Move(finishes=True, finish_key=key, placed_level=self.lessons.placed_level(quest, game))
        if quest.meta.kind is Kind.STORY:
            picture_story.require_length(game)
        return Move(finishes=True, finish_key=key)

    def _require_standing_scene(self, game: Game) -> None:
        if game.counted_turn(game.panel) is None:
            raise ConflictError("no-accepted-turn", f"Describe panel {game.panel} before you advance.")
        scene = as_told(self._quest(game), game, game.panel)
        if scene.state(self.levels[game.level]) is SceneState.COLLAPSED:
            raise ConflictError(
                "scene-collapsed", "The scene has collapsed. Rewrite this panel or start again."
            )

    def _entering(self, edition: Edition, game: Game, key: str | None) -> Move:
        number = game.panel + 1
        redraw = None if on_entering(edition.quest, game, number).is_canonical else self._new_redraw()
        canvas = Canvas(
            panel=number,
            status=PanelStatus.MUTATING if redraw else PanelStatus.CANONICAL,
            picture=self.catalogue.picture(edition, number),
            redraw_id=redraw.id if redraw else None,
            entry_key=key,
        )
        return Move(canvases=(canvas,), redraw=redraw)

    def _new_redraw(self) -> Redraw:
        return Redraw(id=tokens.new_id(), lease_until=self.dispatcher.new_lease())

    def _make(self, game: Game, move: Move) -> bool:
        quest = self._quest(game)
        if quest.meta.kind is not Kind.PLACEMENT:
            entered = tuple(canvas for canvas in move.canvases if canvas.panel > game.panel)
            after = game.model_copy(update={"canvases": game.canvases + entered})
            score = scoring.score(quest, after.with_turn(move.turn) if move.turn else after)
            move = move.model_copy(update={"score": score})
        made = self.store.make(game, move)
        if made and move.redraw:
            self.dispatcher.start(move.redraw.job)
        return made

    def _quest(self, game: Game) -> Quest:
        return self.catalogue.edition(game.quest_version).quest


def _require_unfinished(game: Game) -> None:
    if game.finished:
        raise ConflictError("game-finished", "This game is finished. Start a new one.")


def _require_settled(game: Game) -> None:
    if game.pending:
        raise ConflictError(
            "still-mutating", "The last turn's effects are not stored yet. Try again in a moment."
        )
