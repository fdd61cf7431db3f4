"""Setting homework, and seeing who has done it."""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Protocol

from grammar_quest.classroom.assignment_views import (
    AssignmentView,
    Homework,
    HomeworkItem,
    PupilResult,
    Suggestion,
    Suggestions,
)
from grammar_quest.classroom.assignments import Assignment, Attempt, NewAssignment, Status, Terms, result
from grammar_quest.classroom.people import Pupil, SchoolClass
from grammar_quest.classroom.records import Record
from grammar_quest.classroom.roster import Roster
from grammar_quest.common.errors import ConflictError, InvalidError, NotFoundError
from grammar_quest.common.values import digest
from grammar_quest.players import tokens

MOST_ASSIGNMENTS = 500
SUGGESTED_AT_A_TIME = 3


class AssignmentStore(Protocol):
    def add(self, assignments: Sequence[Assignment]) -> None:
        """All or none. One whose id is there already is passed over."""

    def change(self, assignment: Assignment) -> None:
        """Its terms."""

    def add_pupil(self, assignment_id: str, pupil_id: str) -> None:
        """Nothing happens if it is theirs already."""

    def delete(self, assignment_id: str) -> None: ...

    def of_class(self, class_id: str) -> list[Assignment]:
        """Oldest first."""

    def attempts(
        self, pupil_ids: Collection[str], quests: Collection[str | None], since: float
    ) -> list[Attempt]:
        """None among the `quests` is the adventure."""

    def placed(self, class_id: str) -> dict[str, str]:
        """The level that placement last gave, by the id of the pupil."""


@dataclass(frozen=True)
class Assigning:
    store: AssignmentStore
    roster: Roster
    title: Callable[[SchoolClass, str | None], str]
    """Of a quest or the adventure. It refuses what that class can't be set."""
    next_steps: Callable[[Record, str | None], Sequence[str]]
    """The ids of what a pupil of that placed level should do, the most useful first."""

    def assign(
        self, school_class: SchoolClass, wanted: Sequence[NewAssignment], key: str | None
    ) -> list[Assignment]:
        """The ids come from the idempotency key, so the same request again sets nothing twice."""
        for each in wanted:
            self._check(school_class, each)
        batch, now = key or tokens.new_id(), time.time()
        new = [
            Assignment(
                **each.model_dump(exclude={"activity"}),
                id=digest(school_class.id, batch, str(number), each.quest or "")[: tokens.ID_LENGTH],
                class_id=school_class.id,
                title=self.title(school_class, each.quest),
                set_at=now,
            )
            for number, each in enumerate(wanted)
        ]
        for assignment in new:
            _require_time_to_do_it(school_class, assignment)
        if len({each.id for each in (*self.store.of_class(school_class.id), *new)}) > MOST_ASSIGNMENTS:
            detail = f"A class has at most {MOST_ASSIGNMENTS} assignments. Delete some old ones."
            raise ConflictError("too-many-assignments", detail)
        self.store.add(new)
        return new

    def find(self, school_class: SchoolClass, assignment_id: str) -> Assignment:
        for assignment in self.store.of_class(school_class.id):
            if assignment.id == assignment_id:
                return assignment
        raise NotFoundError("unknown-assignment", "This class has no such assignment.")

    def change(
        self, school_class: SchoolClass, assignment_id: str, changes: Mapping[str, object]
    ) -> Assignment:
        if "due" in changes and changes["due"] is None:
            changes = {"due_time": None, **changes}
        changed = self.find(school_class, assignment_id).model_copy(update=changes)
        self._check(school_class, changed)
        if "due" in changes:
            _require_time_to_do_it(school_class, changed)
        self.store.change(changed)
        return changed

    def delete(self, school_class: SchoolClass, assignment_id: str) -> None:
        self.store.delete(self.find(school_class, assignment_id).id)

    def views(self, school_class: SchoolClass, only: Assignment | None = None) -> list[AssignmentView]:
        """Oldest first."""
        assignments = [only] if only else self.store.of_class(school_class.id)
        time_zone = school_class.settings.time_zone
        results = self._results(assignments, self.roster.nicknames(school_class), time_zone)
        return [AssignmentView.adding_up(each, time_zone, results[each.id]) for each in assignments]

    def homework(self, school_class: SchoolClass, pupil: Pupil) -> Homework:
        time_zone = school_class.settings.time_zone
        theirs = [each for each in self.store.of_class(school_class.id) if each.is_for(pupil.id)]
        results = self._results(theirs, {pupil.id: pupil.nickname}, time_zone)
        items = [
            HomeworkItem.of(
                each, time_zone, **results[each.id][0].model_dump(exclude={"pupil_id", "nickname"})
            )
            for each in theirs
        ]
        items = [
            item
            for item in items
            if item.status is not Status.NOT_STARTED or self._has(school_class, item.quest)
        ]
        items.sort(key=lambda item: (item.status is Status.DONE, item.due_at or inf))
        return Homework(time_zone=time_zone, assignments=tuple(items))

    def suggestions(self, school_class: SchoolClass) -> Suggestions:
        """Nothing is suggested for a pupil who has been set it before."""
        assignments, placed = self.store.of_class(school_class.id), self.store.placed(school_class.id)
        takers: dict[str, list[str]] = defaultdict(list)
        for pupil in self.roster.register.pupils(class_id=school_class.id):
            had = {each.quest for each in assignments if each.is_for(pupil.id)}
            steps = [
                quest for quest in self.next_steps(pupil.record, placed.get(pupil.id)) if quest not in had
            ]
            for quest in steps[:SUGGESTED_AT_A_TIME]:
                takers[quest].append(pupil.id)
        suggestions = (
            Suggestion(quest=quest, title=self.title(school_class, quest), pupils=tuple(pupils))
            for quest, pupils in sorted(takers.items(), key=lambda each: -len(each[1]))
        )
        return Suggestions(suggestions=tuple(suggestions), placed=placed)

    def _has(self, school_class: SchoolClass, quest: str | None) -> bool:
        """A teacher's own quest may have been deleted, or taken from the class, since it was set."""
        try:
            self.title(school_class, quest)
        except NotFoundError:
            return False
        return True

    def _check(self, school_class: SchoolClass, terms: Terms) -> None:
        if terms.due is None and terms.due_time is not None:
            raise InvalidError("time-without-date", "A `due_time` needs a `due` date.")
        if terms.pupils:
            self.roster.nicknames(school_class, terms.pupils)

    def _results(
        self, assignments: Sequence[Assignment], nicknames: Mapping[str, str], time_zone: str
    ) -> dict[str, list[PupilResult]]:
        now = time.time()
        since = min((each.set_at for each in assignments), default=now)
        attempts: dict[tuple[str, str | None], list[Attempt]] = defaultdict(list)
        for attempt in self.store.attempts(nicknames, {each.quest for each in assignments}, since):
            attempts[attempt.pupil_id, attempt.quest].append(attempt)

        def of(assignment: Assignment, pupil_id: str) -> PupilResult:
            own, deadline = attempts[pupil_id, assignment.quest], assignment.deadline(time_zone)
            found = result(own, assignment.set_at, deadline, now)
            return PupilResult(**dict(found), pupil_id=pupil_id, nickname=nicknames[pupil_id])

        return {
            each.id: [of(each, pupil) for pupil in nicknames if each.is_for(pupil)] for each in assignments
        }


def _require_time_to_do_it(school_class: SchoolClass, assignment: Assignment) -> None:
    if (assignment.deadline(school_class.settings.time_zone) or inf) < assignment.set_at:
        raise InvalidError("due-in-the-past", "The due date has passed already. Check its year.")
