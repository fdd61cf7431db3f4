"""Playing an adventure: start one, take turns, and read it back."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from grammar_quest.adventure.engines import Attempt, Category, Grader, NarrationRequest, Narrator
from grammar_quest.adventure.game import Game, Sequel, Store, Turn, advance, start
from grammar_quest.adventure.grading import Grade, flagged, prevalidate, weigh, with_mistakes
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
from grammar_quest.language.safety import Screen
from grammar_quest.llm.allowance import allowance
from grammar_quest.players import tokens
from grammar_quest.players.decisions import Decision, Remarking
from grammar_quest.players.delivery import TURN_SECONDS, Delivery
from grammar_quest.players.played import Activity, PlayedTurn
from grammar_quest.players.player import Entitlements, Player
from grammar_quest.players.rulings import Rulings, not_overruled

MOST_TURNS = 300

_UNKNOWN = "unknown-adventure", "There is no such adventure. It may have been deleted."
_OVERTAKEN = "adventure-moved-on", "The adventure changed while this turn was read. Look again."


@dataclass(frozen=True, kw_only=True)
class Adventures:
    store: Store
    stories: Callable[[], Mapping[str, Story]]
    """By id, the default first. They are read when first asked for."""
    screen: Screen
    grader: Grader
    narrator: Narrator
    embedded_narrator: Narrator
    scoring: Scoring
    entitlement: Entitlements
    rulings: Rulings

    def on_offer(self) -> tuple[StoryView, ...]:
        return tuple(story_view(story) for story in self.stories().values())

    def start(self, story_id: str | None, player: Player) -> NewAdventureView:
        stories = self.stories()
        story = stories.get(story_id or next(iter(stories)))
        if story is None:
            raise NotFoundError(
                "unknown-story", f"There is no such story. Choose from: {', '.join(stories)}."
            )
        now = time.time()
        game = Game(
            **player.new_game(story.level),
            story_version=story.version,
            progress=start(story, self.scoring.starting_hp),
            created_at=now,
            updated_at=now,
        )
        self.store.add(game, story)
        return NewAdventureView(**dict(adventure_view(game, story, [])), token=player.token)

    def view(self, game_id: str, token: str) -> AdventureView:
        game = self._delivery.open(game_id, token)
        return adventure_view(game, self.store.story(game.story_version), self.store.turns(game.id))

    def log(self, game_id: str, token: str) -> AdventureLog:
        game = self._delivery.open(game_id, token)
        return adventure_log(game, self.store.story(game.story_version), self.store.turns(game.id))

    def delete(self, game_id: str, token: str) -> None:
        self.store.delete(self._delivery.open(game_id, token).id)

    def play(self, game_id: str, token: str, text: str, key: str | None = None) -> AdventureTurnView:
        game = self._delivery.open(game_id, token)
        story = self.store.story(game.story_version)
        turn = self._delivery.deliver(
            game,
            sent_before=lambda game: self.store.turn_by_key(game.id, key) if key else None,
            work_out=lambda: self._take(game, story, text, key),
            store=self._save,
        )
        return turn_view(turn, story, game.language)

    def remark(self, remarking: Remarking) -> None:
        """A teacher's decision gives back or takes what its marks cost, but knocks nobody out."""
        standing = (remarking.decision or Decision()).standing(remarking.marks)
        while True:
            game = self._delivery.find(remarking.game_id)
            turn = next(turn for turn in self.store.turns(game.id) if turn.id == remarking.turn_id)
            grade = turn.grade
            if standing != grade.mistakes:
                grade = with_mistakes(grade, standing, self.scoring, game.language)
            hp = game.progress.hp + grade.hp_damage - turn.grade.hp_damage
            progress = game.progress.model_copy(update={"hp": max(1, min(game.progress.max_hp, hp))})
            ruled = game.model_copy(update={"progress": progress, "revision": game.revision + 1})
            if self.store.amend(ruled, turn.model_copy(update={"grade": grade}), remarking):
                return

    def _take(self, game: Game, story: Story, text: str, key: str | None) -> Turn:
        if game.progress.ending:
            raise ConflictError("adventure-over", "This adventure is won. Start another to play on.")
        if game.turns >= MOST_TURNS:
            raise TooManyError(
                "too-many-turns", f"An adventure has at most {MOST_TURNS} turns. Start another."
            )
        with allowance(TURN_SECONDS, self.entitlement(game).payer):
            grade, sequel = self._resolve(game, story, text)
        return Turn(
            id=tokens.new_id(),
            game_id=game.id,
            number=game.turns + 1,
            idempotency_key=key,
            grade=grade,
            sequel=sequel,
            created_at=time.time(),
        )

    def _save(self, game: Game, turn: Turn) -> bool:
        record = PlayedTurn(
            turn_id=turn.id,
            game_id=game.id,
            pupil_id=game.pupil_id,
            activity=Activity.ADVENTURE,
            text=turn.grade.text,
            level=game.level,
            mistakes=turn.grade.mistakes,
            accepted=turn.grade.accepted,
            unfit=any(error.category is Category.INAPPROPRIATE_CONTENT for error in turn.grade.errors),
            concern=turn.grade.concern,
        )
        return self.store.save(_revised(game, progress=turn.sequel.progress, turns=turn.number), turn, record)

    def _resolve(self, game: Game, story: Story, text: str) -> tuple[Grade, Sequel]:
        progress = game.progress
        context = context_of(story, progress.world, progress.last_narration, progress.previous_turn)
        attempt = Attempt(
            text=text, context=context, names=story.own_words, level=game.level, language=game.language
        )
        if blocked := flagged(attempt, self.screen) or prevalidate(attempt):
            return blocked, Sequel(progress=progress)

        request = NarrationRequest(
            text, story, progress.world, game.level, progress.last_narration, progress.previous_turn
        )
        verdict, narration = side_by_side(lambda: self.grader(attempt), lambda: self.narrator(request))
        rulings = self.rulings(game.pupil_id) if game.pupil_id else ()
        mistakes = not_overruled(text, None, verdict.mistakes, rulings)
        grade = weigh(attempt, verdict.model_copy(update={"mistakes": mistakes}), self.scoring)
        if not grade.accepted:
            return grade, Sequel(progress=progress)
        if narration.engine == EMBEDDED and grade.mistakes:
            # A misspelt word has been paid for already, and shouldn't also stop the story.
            as_meant = self.embedded_narrator(replace(request, text=grade.corrected))
            narration = max(narration, as_meant, key=lambda each: (len(each.actions), each.understood))
        return grade, advance(story, progress, grade, narration)

    @cached_property
    def _delivery(self) -> Delivery[Game]:
        return Delivery(self.store.game, _UNKNOWN, _OVERTAKEN)


def _revised(game: Game, **changes: object) -> Game:
    return game.model_copy(update={**changes, "revision": game.revision + 1, "updated_at": time.time()})
