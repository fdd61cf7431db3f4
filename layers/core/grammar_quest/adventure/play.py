"""Playing an adventure: start one, take turns, and read it back."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import dropwhile

from grammar_quest.adventure.engines import Category, Grader, Narration, NarrationRequest, Narrator
from grammar_quest.adventure.game import (
    IDLE_TURNS_BEFORE_EXAMPLE,
    Game,
    Progress,
    Sequel,
    Store,
    Turn,
    advance,
    start,
)
from grammar_quest.adventure.grading import Grade, flagged, prevalidate, weigh, with_mistakes
from grammar_quest.adventure.regrading import regraded
from grammar_quest.adventure.scoring import Scoring
from grammar_quest.adventure.stories import Story
from grammar_quest.adventure.views import (
    AdventureLog,
    AdventureTurnView,
    AdventureView,
    NewAdventureView,
    PictureView,
    StoryView,
    adventure_log,
    adventure_view,
    story_view,
    turn_view,
)
from grammar_quest.comic.marking import Writer
from grammar_quest.common.concurrency import side_by_side
from grammar_quest.common.errors import ConflictError, NotFoundError, TooManyError
from grammar_quest.language.parse import Parser
from grammar_quest.language.reading.cast import Cast
from grammar_quest.language.reading.reader import read
from grammar_quest.language.safety import Screen
from grammar_quest.llm.allowance import allowance
from grammar_quest.players import tokens, visitors
from grammar_quest.players.decisions import Decision, Remarking
from grammar_quest.players.delivery import TURN_SECONDS, Delivery
from grammar_quest.players.played import Activity, Findings, PlayedTurn
from grammar_quest.players.player import Player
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
    hosted_narrator: Callable[[NarrationRequest], Narration | None]
    """It works beside the grader. Where there is none, or it fails, the embedded one follows the grader."""
    embedded_narrator: Narrator
    parser: Parser
    illustrate: Callable[[Story, Sequence[Turn]], str]
    """The address of the picture after the last of the turns."""
    scoring: Scoring
    admit: visitors.Admission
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
        self.admit(player, visitors.NEW_GAME)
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

    def picture(self, game_id: str, token: str, number: int) -> PictureView:
        """After that turn, or before the first for 0. It is drawn when first asked for, and then kept."""
        game = self._delivery.open(game_id, token)
        story = self.store.story(game.story_version)
        turns = self.store.turns(game.id)[: max(0, number)]
        if len(turns) != number:
            raise NotFoundError("unknown-turn", f"This adventure has had {game.turns} turns.")
        self.admit(game, visitors.ADVENTURE_PICTURE)
        return PictureView(image_url=self.illustrate(story, turns))

    def remark(self, remarking: Remarking) -> None:
        standing = (remarking.decision or Decision()).standing(remarking.marks)
        while True:
            game = self._delivery.find(remarking.game_id)
            turns = list(dropwhile(lambda turn: turn.id != remarking.turn_id, self.store.turns(game.id)))
            grade = turns[0].grade
            if standing != grade.mistakes:
                grade = with_mistakes(grade, standing, self.scoring, game.language)
            progress, changed = regraded(self.store.story(game.story_version), game.progress, turns, grade)
            ruled = game.model_copy(update={"progress": progress, "revision": game.revision + 1})
            if self.store.amend(ruled, changed, remarking):
                return

    def _take(self, game: Game, story: Story, text: str, key: str | None) -> Turn:
        if game.progress.ending:
            raise ConflictError("adventure-over", "This adventure is won. Start another to play on.")
        if game.turns >= MOST_TURNS:
            raise TooManyError(
                "too-many-turns", f"An adventure has at most {MOST_TURNS} turns. Start another."
            )
        writer = Writer(
            game.level, game.language, rulings=self.rulings(game.pupil_id) if game.pupil_id else ()
        )
        with allowance(TURN_SECONDS, self.admit(game, visitors.ADVENTURE_TURN).payer):
            grade, sequel = self.resolve(story, game.progress, text, writer)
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
            findings=Findings(points=turn.sequel.points),
            accepted=turn.grade.accepted,
            helped=turn.sequel.helped,
            unfit=any(error.category is Category.INAPPROPRIATE_CONTENT for error in turn.grade.errors),
            concern=turn.grade.concern,
        )
        return self.store.save(_revised(game, progress=turn.sequel.progress, turns=turn.number), turn, record)

    def resolve(self, story: Story, progress: Progress, text: str, writer: Writer) -> tuple[Grade, Sequel]:
        """What a turn comes to. Nothing is stored."""
        request = NarrationRequest(
            text, story, progress.world, writer.level, progress.last_narration, progress.previous_turn
        )
        attempt = request.attempt(writer.language)
        if blocked := flagged(attempt, self.screen) or prevalidate(attempt):
            return blocked, Sequel(progress=progress)

        verdict, narration = side_by_side(lambda: self.grader(attempt), lambda: self.hosted_narrator(request))
        mistakes = not_overruled(text, None, verdict.mistakes, writer.rulings)
        grade = weigh(attempt, verdict.model_copy(update={"mistakes": mistakes}), self.scoring)
        if not grade.accepted:
            return grade, Sequel(progress=progress)
        # A mistake has been paid for already, and shouldn't also stop the story.
        narration = narration or self.embedded_narrator(replace(request, text=grade.corrected))
        points = read(text, grade.mistakes, Cast(), self.parser).points
        # Whoever was shown a sentence to write proves nothing by writing it.
        helped = progress.idle_turns >= IDLE_TURNS_BEFORE_EXAMPLE
        return grade, advance(story, progress, grade, narration).model_copy(
            update={"points": points, "helped": helped}
        )

    @cached_property
    def _delivery(self) -> Delivery[Game]:
        return Delivery(self.store.game, _UNKNOWN, _OVERTAKEN)


def _revised(game: Game, **changes: object) -> Game:
    return game.model_copy(update={**changes, "revision": game.revision + 1, "updated_at": time.time()})
