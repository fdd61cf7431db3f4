"""A teacher's rulings: on a dispute, or on any sentence at all."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, StringConstraints

from grammar_quest.classroom.journal import Journal, Search
from grammar_quest.classroom.people import Pupil, SchoolClass
from grammar_quest.classroom.writings import Dispute, Writing
from grammar_quest.comic.engines import Untrue
from grammar_quest.common.errors import ConflictError, InvalidError, NotFoundError
from grammar_quest.common.phrasebook import closest
from grammar_quest.common.values import Value
from grammar_quest.language.mistakes import Mistake, MistakeType
from grammar_quest.language.points import points
from grammar_quest.language.reading import Span
from grammar_quest.players.decisions import ADDED, Decision, Remark, Remarking
from grammar_quest.players.played import Activity, UntrueWords

MOST_MARKS = 50
SEVERITY = 0.4
"""Of a teacher's mark: it shows in the picture, and destroys nothing."""


Words = Annotated[str, StringConstraints(max_length=1_000)]


class NewMark(Span):
    type: MistakeType
    correction: Words | None = Field(None, description="Replaces the span. With none, the mark is a hint.")
    point: str | None = Field(None, max_length=100)
    explanation: Words = Field("", description="If empty, the rule of its point.")


class NewDecision(Value):
    """It replaces the last one on this sentence, so send again whatever should stay."""

    withdrawn: frozenset[str] = Field(frozenset(), description="The ids of marks that were no mistakes.")
    added: tuple[NewMark, ...] = Field((), max_length=MOST_MARKS)
    answers: bool | None = Field(None, description="Whether it tells the panel. Null leaves it to the game.")
    untrue: tuple[Untrue, ...] | None = Field(
        None, max_length=MOST_MARKS, description="Empty says that it is true. Null leaves it to the game."
    )
    comment: Words = ""
    revision: int | None = Field(None, description="The sentence's, so that no newer ruling is replaced.")


class Outcome(StrEnum):
    AGREED = "agreed"
    PARTLY_AGREED = "partly_agreed"
    MARKS_KEPT = "marks_kept"
    CHANGED = "changed"
    COMMENTED = "commented"


class RulingView(Value):
    """For the pupil. It has no corrections, since their game may be withholding them."""

    turn_id: str
    game_id: str
    activity: Activity
    text: str = Field(description="Empty if it was unfit for class or raised a concern.")
    outcome: Outcome = Field(description="The first three answer a dispute.")
    comment: str
    ruled_at: float

    @classmethod
    def of(cls, writing: Writing) -> Self:
        decision = writing.decision or Decision()
        match writing.dispute:
            case Dispute.UPHELD:
                outcome = Outcome.PARTLY_AGREED if writing.mistakes else Outcome.AGREED
            case Dispute.REJECTED:
                outcome = Outcome.MARKS_KEPT
            case _:
                only_comments = decision == Decision(comment=decision.comment)
                outcome = Outcome.COMMENTED if only_comments else Outcome.CHANGED
        shown = writing.model_dump(include={"turn_id", "game_id", "activity", "ruled_at"})
        text = writing.text if writing.is_quotable else ""
        return cls(**shown, text=text, outcome=outcome, comment=decision.comment)


@dataclass(frozen=True)
class Referee:
    journal: Journal
    games: Mapping[Activity, Remark]

    def decide(self, school_class: SchoolClass, turn_id: str, wanted: NewDecision) -> Writing:
        writing = self._writing(school_class, turn_id)
        if wanted.revision not in (None, writing.revision):
            raise ConflictError("already-ruled", "This sentence has a newer ruling. Look at it again.")
        return self._rule(school_class, writing, _checked(wanted, writing, school_class.settings.language))

    def undo(self, school_class: SchoolClass, turn_id: str) -> Writing:
        """The game's own marks and judgement are back, and a dispute is open again. The comment stays."""
        writing = self._writing(school_class, turn_id)
        if not writing.decision:
            return writing
        comment = writing.decision.comment
        return self._rule(school_class, writing, Decision(comment=comment) if comment else None, undoes=True)

    def settle(self, school_class: SchoolClass, turn_id: str, withdrawn: Collection[str]) -> Writing:
        """Close an open dispute. Whatever else the teacher has decided about the sentence stays."""
        found = self.journal.find(Search(class_id=school_class.id, turn_id=turn_id, disputed=True))
        if not found:
            raise NotFoundError("unknown-dispute", "This class has no such dispute.")
        writing, so_far = found[0], found[0].decision or Decision()
        if writing.dispute is not Dispute.OPEN:
            raise ConflictError("already-ruled", f"This dispute was already {writing.dispute}.")
        _require_marks(withdrawn, writing.mistakes)
        gone = {*so_far.withdrawn, *withdrawn}
        changes = {
            "withdrawn": tuple(mark.id for mark in writing.marks if mark.id in gone),
            "added": tuple(mark for mark in so_far.added if mark.id not in gone),
        }
        return self._rule(school_class, writing, so_far.model_copy(update=changes))

    def mark_seen(self, school_class: SchoolClass, turn_id: str, *, seen: bool) -> Writing:
        self.journal.mark_seen(self._writing(school_class, turn_id).turn_id, seen=seen)
        return self._writing(school_class, turn_id)

    def for_pupil(self, pupil: Pupil) -> tuple[RulingView, ...]:
        ruled = self.journal.find(Search(class_id=pupil.class_id, pupil_id=pupil.id, ruled=True))
        return tuple(map(RulingView.of, ruled))

    def _rule(
        self, school_class: SchoolClass, writing: Writing, decision: Decision | None, *, undoes: bool = False
    ) -> Writing:
        remarking = Remarking(
            game_id=writing.game_id,
            turn_id=writing.turn_id,
            revision=writing.revision,
            decision=decision,
            undoes=undoes,
            marks=writing.marks,
            findings=writing.findings,
        )
        try:
            self.games[writing.activity](remarking)
        except NotFoundError:  # The game is gone, and the record is all there is to correct.
            self.journal.amend(remarking)
        return self._writing(school_class, writing.turn_id)

    def _writing(self, school_class: SchoolClass, turn_id: str) -> Writing:
        if found := self.journal.find(Search(class_id=school_class.id, turn_id=turn_id)):
            return found[0]
        raise NotFoundError("unknown-turn", "This class has no such sentence.")


def _checked(wanted: NewDecision, writing: Writing, language: str) -> Decision:
    _require_marks(wanted.withdrawn, writing.marks)
    judges = wanted.answers is not None or wanted.untrue is not None
    if not writing.accepted and (wanted.added or judges):
        raise ConflictError("turned-back", "This text was turned back, so it can't be marked or judged.")
    if judges and writing.findings.answers is None:
        raise ConflictError("not-judged", "This sentence had no picture to be true of.")
    for span in (*wanted.added, *(wanted.untrue or ())):
        if not (
            0 <= span.start < span.end <= len(writing.text) and writing.text[span.start : span.end].strip()
        ):
            raise InvalidError("invalid-span", f"The text has no words from {span.start} to {span.end}.")
    in_order = enumerate(sorted(wanted.added, key=lambda mark: mark.start), 1)
    decision = Decision(
        withdrawn=tuple(sorted(wanted.withdrawn)),
        added=tuple(_mistake(f"{ADDED}{number}", mark, writing.text, language) for number, mark in in_order),
        answers=wanted.answers,
        untrue=wanted.untrue and tuple(UntrueWords(**dict(each)) for each in wanted.untrue),
        comment=wanted.comment.strip(),
    )
    for first, second in pairwise(decision.standing(writing.marks)):
        if second.start < first.end and ADDED in (first.id[0], second.id[0]):
            detail = f"The marks on {first.fragment!r} and {second.fragment!r} overlap. Withdraw one."
            raise InvalidError("marks-overlap", detail)
    return decision


def _mistake(mark_id: str, mark: NewMark, text: str, language: str) -> Mistake:
    if mark.point is not None and mark.point not in points():
        raise InvalidError("unknown-point", f"The course has no point {mark.point!r}.")
    fragment = text[mark.start : mark.end]
    return Mistake(
        **mark.model_dump(include={"type", "start", "end", "point"}),
        id=mark_id,
        fragment=fragment,
        correction=fragment if mark.correction is None else mark.correction,
        hint_only=mark.correction in (None, fragment),
        severity=SEVERITY,
        explanation=mark.explanation or (points()[mark.point].rule[closest(language)] if mark.point else ""),
    )


def _require_marks(ids: Collection[str], marks: Collection[Mistake]) -> None:
    if unknown := set(ids) - {mark.id for mark in marks}:
        raise InvalidError("unknown-mistake", f"The sentence has no mistake {min(unknown)[:20]!r}.")
