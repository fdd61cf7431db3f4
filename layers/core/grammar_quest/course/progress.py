"""A learner's home page: Today, the map of the course, and their comics."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from grammar_quest.classroom.mastery import PointRecord
from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.comic.lessons import MOST_PLACEMENT_PANELS
from grammar_quest.comic.quests import Kind, in_language
from grammar_quest.common.blobs import Blobs
from grammar_quest.course import today
from grammar_quest.course.learner import Attempt, Learner
from grammar_quest.course.lessons import TODAY, is_generated
from grammar_quest.course.round_panels import ROUND
from grammar_quest.course.views import AttemptView, PointProgress, ProgressView, TodayView
from grammar_quest.language.points import points

UNFINISHED_DRILLS = 5


@dataclass(frozen=True)
class Progress:
    catalogue: Catalogue
    blobs: Blobs

    def view(self, learner: Learner, language: str, now: datetime) -> ProgressView:
        """`now` is in the learner's time zone."""
        known = {point: learner.record.points.get(point, PointRecord()) for point in points()}
        return ProgressView(
            level=learner.placed_level,
            today=_today(learner, now),
            points=tuple(
                PointProgress(
                    id=point, stars=each.stars, standing=each.standing, due=each.is_due(now.timestamp())
                )
                for point, each in known.items()
            ),
            best=_best_scores(learner),
            games=tuple(self._attempt(each, language) for each in _worth_opening(learner)),
        )

    def _attempt(self, attempt: Attempt, language: str) -> AttemptView:
        quest = self.catalogue.edition(attempt.quest_version).quest
        return AttemptView(
            **attempt.model_dump(include={"panel", "score", "updated_at"}),
            game_id=attempt.id,
            quest=attempt.quest_id,
            kind=quest.meta.kind,
            title=in_language(quest.meta.title, language),
            finished=attempt.finished_at is not None,
            panels=MOST_PLACEMENT_PANELS if quest.meta.kind is Kind.PLACEMENT else len(quest.panels),
            image_url=self.blobs.url(attempt.picture),
        )


def _today(learner: Learner, now: datetime) -> TodayView:
    plan = today.plan(learner.record, learner.level, now.timestamp())
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0).timestamp()
    done = any(each.quest_id == TODAY and (each.finished_at or 0) >= midnight for each in learner.attempts)
    return TodayView(review=plan.review, new=plan.new, done=done)


def _best_scores(learner: Learner) -> dict[str, int]:
    scores = (
        (each.score, each.quest_id)
        for each in learner.attempts
        if each.finished_at and each.score is not None
    )
    return {quest_id: score for score, quest_id in sorted(scores)}


def _worth_opening(learner: Learner) -> Iterator[Attempt]:
    drills = [each for each in learner.attempts if is_generated(each.quest_id) and not each.finished_at]
    resumable = drills[:UNFINISHED_DRILLS]
    kept = (each for each in learner.attempts if not is_generated(each.quest_id) or each in resumable)
    return (each for each in kept if each.quest_id != ROUND)
