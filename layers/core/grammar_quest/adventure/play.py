"""Playing an adventure: start one, take turns, and read it back."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from grammar_quest.adventure.embedded.narrator import narrate
from grammar_quest.adventure.engines import Attempt, Grader, NarrationRequest, Narrator
from grammar_quest.adventure.game import Game, Sequel, Store, Turn, advance, start
from grammar_quest.adventure.grading import Grade, prevalidate, weigh, without_mistake
from grammar_quest.adventure.scoring import Scoring
from grammar_quest.adventure.stories import Story
from grammar_quest.adventure.views import (
    AdventureLog,
    AdventureTurnView,
    AdventureView,
    NewAdventureView,
    StoryView,
    adventure_log,
    adventure_view,
    story_view,
    turn_view,
)
from grammar_quest.adventure.world import context_of
from grammar_quest.common.concurrency import side_by_side
from grammar_quest.common.errors import ConflictError, NotFoundError, TooManyError
from grammar_quest.common.values import EMBEDDED
from grammar_quest.language.levels import Level
from grammar_quest.llm.allowance import allowance
from grammar_quest.players import tokens
from grammar_quest.players.seats import SeatOf

TURN_SECONDS = 20
MOST_TURNS = 300


@dataclass(frozen=True, kw_only=True)
class Adventures:
    store: Store
    stories: Callable[[], Mapping[str, Story]]
    """By id, the default first. They are read when first asked for."""
    grader: Grader
    narrator: Narrator
    scoring: Scoring
    seat_of: SeatOf

    def on_offer(self) -> tuple[StoryView, ...]:
        return tuple(story_view(story) for story in self.stories().values())

    def start(
        self,
        story_id: str | None = None,
        level: Level | None = None,
        language: str = "en",
        pupil_id: str | None = None,
        token: str | None = None,
    ) -> NewAdventureView:
        stories = self.stories()
        story = stories.get(story_id or next(iter(stories)))
        if story is None:
            raise NotFoundError(
                "unknown-story", f"There is no such story. Choose from: {', '.join(stories)}."
            )
        token, now = token or tokens.new_token(), time.time()
        game = Game(
            id=tokens.new_id(),
            token_hash=tokens.hashed(token),
            pupil_id=pupil_id,
            story_version=story.version,
            level=level or story.level,
            language=language,
            progress=start(story, self.scoring.starting_hp),
            created_at=now,
            updated_at=now,
        )
        self.store.add(game, story)
        return NewAdventureView(**dict(adventure_view(game, story, [])), token=token)

    def view(self, game_id: str, token: str) -> AdventureView:
        game = self._open(game_id, token)
        return adventure_view(game, self.store.story(game.story_version), self.store.turns(game.id))

    def log(self, game_id: str, token: str) -> AdventureLog:
        game = self._open(game_id, token)
        return adventure_log(game, self.store.story(game.story_version), self.store.turns(game.id))

    def delete(self, game_id: str, token: str) -> None:
        self.store.delete(self._open(game_id, token).id)

    def play(self, game_id: str, token: str, text: str, key: str | None = None) -> AdventureTurnView:
        """Nothing is written until the one save, so a turn that dies on the way can simply be resent."""
        game = self._open(game_id, token)
        story = self.store.story(game.story_version)
        turn = self._earlier(game, key) or self._take(game, story, text, key)
        return turn_view(turn, story, game.language)

    def withdraw(self, game_id: str, turn_id: str, mistake_id: str) -> int:
        """Strike out a false accusation, and return the hit points that it had cost.

        The caller has checked the right to do so. Withdrawing it again gives back nothing.
        """
        while True:
            game = self._find(game_id)
            turn = next((turn for turn in self.store.turns(game_id) if turn.id == turn_id), None)
            if turn is None:
                raise NotFoundError("unknown-turn", "This adventure has no such turn.")
            if all(mistake.id != mistake_id for mistake in turn.grade.mistakes):
                return 0
            grade = without_mistake(turn.grade, mistake_id, self.scoring, game.language)
            refund = max(0, grade.hp_damage - turn.grade.hp_damage)
            hp = min(game.progress.max_hp, game.progress.hp + refund)
            healed = _revised(game, progress=game.progress.model_copy(update={"hp": hp}))
            if self.store.amend(healed, turn.model_copy(update={"grade": grade})):
                return refund

    def _take(self, game: Game, story: Story, text: str, key: str | None) -> Turn:
        if game.progress.ending:
            raise ConflictError("adventure-over", "This adventure is won. Start another to play on.")
        if game.turns >= MOST_TURNS:
            raise TooManyError(
                "too-many-turns", f"An adventure has at most {MOST_TURNS} turns. Start another."
            )
        with allowance(TURN_SECONDS, self.seat_of(game.pupil_id).payer):
            grade, sequel = self._resolve(game, story, text)
        turn = Turn(
            id=tokens.new_id(),
            game_id=game.id,
            number=game.turns + 1,
            idempotency_key=key,
            grade=grade,
            sequel=sequel,
            created_at=time.time(),
        )
        if self.store.save(_revised(game, progress=sequel.progress, turns=turn.number), turn):
            return turn
        if twin := self._earlier(game, key):
            return twin
        raise ConflictError(
            "adventure-moved-on", "The adventure changed while this turn was read. Look again."
        )

    def _resolve(self, game: Game, story: Story, text: str) -> tuple[Grade, Sequel]:
        progress = game.progress
        context = context_of(story, progress.world, progress.last_narration, progress.previous_turn)
        attempt = Attempt(text=text, context=context, level=game.level, language=game.language)
        if blocked := prevalidate(attempt):
            return blocked, Sequel(progress=progress)

        request = NarrationRequest(
            text, story, progress.world, game.level, progress.last_narration, progress.previous_turn
        )
        verdict, narration = side_by_side(lambda: self.grader(attempt), lambda: self.narrator(request))
        grade = weigh(attempt, verdict, self.scoring)
        if not grade.accepted:
            return grade, Sequel(progress=progress)
        if narration.engine == EMBEDDED and grade.mistakes:
            # A misspelt word has been paid for already, and shouldn't also stop the story.
            as_meant = narrate(replace(request, text=grade.corrected))
            narration = max(narration, as_meant, key=lambda each: (len(each.actions), each.understood))
        return grade, advance(story, progress, grade, narration)

    def _earlier(self, game: Game, key: str | None) -> Turn | None:
        return self.store.turn_by_key(game.id, key) if key else None

    def _open(self, game_id: str, token: str) -> Game:
        game = self._find(game_id)
        tokens.require(token, game.token_hash)
        return game

    def _find(self, game_id: str) -> Game:
        game = self.store.game(game_id)
        if game is None:
            raise NotFoundError("unknown-adventure", "There is no such adventure. It may have been deleted.")
        return game


def _revised(game: Game, **changes: object) -> Game:
    return game.model_copy(update={**changes, "revision": game.revision + 1, "updated_at": time.time()})
