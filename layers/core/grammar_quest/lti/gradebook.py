"""What a teacher sees of their class's platform."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import Field

from grammar_quest.classroom.assignment_views import AssignmentView
from grammar_quest.classroom.people import SchoolClass
from grammar_quest.classroom.roster import Roster
from grammar_quest.common.values import Value
from grammar_quest.lti.scores import Delivery, unsent_changes
from grammar_quest.lti.store import CourseStore, PlatformStore, ScoreStore


class ScoreView(Value):
    assignment_id: str
    pupil_id: str
    nickname: str
    score: int
    status: Delivery
    problem: str | None = Field(description="Why the last try failed, with the platform's own words.")


class UnnamedPupil(Value):
    nickname: str
    user_id: str = Field(description="The platform's id for them.")


class GradebookView(Value):
    platform: str | None = Field(description="Its name. Null for a class that no platform launched.")
    scores: tuple[ScoreView, ...] = ()
    graded: tuple[str, ...] = Field((), description="The assignments that have a column in the gradebook.")
    unnamed: tuple[UnnamedPupil, ...] = Field((), description="Those who still have a number for a name.")


@dataclass(frozen=True)
class Gradebook:
    scores: ScoreStore
    courses: CourseStore
    platforms: PlatformStore
    roster: Roster
    results: Callable[[str], list[AssignmentView]]
    """By the id of the class."""

    def view(self, school_class: SchoolClass) -> GradebookView:
        platform_id = self.courses.platform_of(school_class.id)
        if not (platform_id and (found := self.platforms.find(id=platform_id))):
            return GradebookView(platform=None)
        nicknames = self.roster.nicknames(school_class)
        members = {each.pupil_id: each for each in self.courses.members(class_id=school_class.id)}
        line_items = {link.assignment_id: link.line_item for link in self.courses.links(school_class.id)}
        known = self.scores.of_class(school_class.id)
        # The sender may not have come round to a new result yet.
        changes = unsent_changes(known, self.results(school_class.id), line_items)
        current = {each.work: each for each in (*known, *changes)}
        scores = (
            ScoreView(
                **each.model_dump(include={"assignment_id", "pupil_id", "problem"}),
                nickname=nicknames[each.pupil_id],
                score=each.grade.points,
                status=each.status,
            )
            for each in current.values()
            if each.pupil_id in members and each.pupil_id in nicknames
        )
        unnamed = (
            UnnamedPupil(nickname=each.stand_in, user_id=each.user_id)
            for each in members.values()
            if each.stand_in and each.stand_in == nicknames.get(each.pupil_id)
        )
        return GradebookView(
            platform=found[0].name,
            scores=tuple(scores),
            graded=tuple(assignment_id for assignment_id, line_item in line_items.items() if line_item),
            unnamed=tuple(unnamed),
        )
