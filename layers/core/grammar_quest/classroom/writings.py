"""A pupil's turn as the class remembers it, and what it adds to their record."""

from enum import StrEnum

from pydantic import Field

from grammar_quest.common.values import Value
from grammar_quest.language.mistakes import Mistake, MistakeType
from grammar_quest.players.decisions import Decision, Remarking
from grammar_quest.players.played import Findings, PlayedTurn


class Dispute(StrEnum):
    OPEN = "open"
    UPHELD = "upheld"
    REJECTED = "rejected"


class LeftOut(StrEnum):
    TURNED_BACK = "turned_back"
    HELPED = "helped"
    REPEATED = "repeated"
    """Also a copied correction, and mere padding."""


class Evidence(Value):
    """The record is the sum of these."""

    left_out: LeftOut | None = Field(None, description="Why it adds nothing.")
    words: int = 0
    mistakes: dict[str, MistakeType] = Field({}, description="By id. One that was made before is not here.")
    repaired: tuple[MistakeType, ...] = ()
    right: tuple[str, ...] = Field((), description="Grammar points.")
    wrong: tuple[str, ...] = ()
    sentences: tuple[tuple[MistakeType, ...], ...] = Field(
        (), description="For the trend: the mistakes in each new sentence of a first try."
    )
    faultless: str | None = Field(None, description="If it has no marks, a tag that tells it from others.")


class Writing(PlayedTurn):
    """Its `mistakes` are those that stand."""

    pupil_id: str
    written_at: float
    repeated: tuple[int, ...] = Field((), description="Its sentences that the pupil had before, from 0.")
    evidence: Evidence = Evidence()
    counts: bool = Field(description="Whether it adds to the record.")
    seen: bool = Field(False, description="The teacher has seen it under Review.")
    dispute: Dispute | None = None
    decision: Decision | None = None
    withdrawn: tuple[Mistake, ...] = ()
    ruled_at: float | None = None
    revision: int = Field(0, description="How often it has been ruled on.")

    @property
    def marks(self) -> tuple[Mistake, ...]:
        """The game's own, withdrawn or not."""
        return Decision().all_marks((*self.mistakes, *self.withdrawn))

    @property
    def judged(self) -> Findings:
        return self.decision.overruling(self.findings) if self.decision else self.findings

    @property
    def is_quotable(self) -> bool:
        """Text with a concern may tell of abuse, so it stays off a family's phone, paper and files."""
        return not self.unfit and self.concern is None

    @property
    def is_precedent(self) -> bool:
        """The class is not marked for it again."""
        return bool(self.withdrawn) or self.dispute is Dispute.UPHELD

    def ruled(self, remarking: Remarking, now: float) -> "Writing":
        decision = remarking.decision or Decision()
        standing = decision.standing(remarking.marks)
        changes = {
            "mistakes": standing,
            "withdrawn": tuple(mark for mark in remarking.marks if mark.id in decision.withdrawn),
            "findings": remarking.findings,
            "decision": remarking.decision,
            "dispute": self.dispute and (Dispute.OPEN if remarking.undoes else self._outcome(decision)),
            "ruled_at": now if remarking.decision else None,
            "revision": self.revision + 1,
        }
        return self.model_copy(update=changes)

    def _outcome(self, decision: Decision) -> Dispute:
        standing = decision.standing(self.marks)
        if self.dispute is Dispute.UPHELD and (decision.withdrawn or standing == self.mistakes):
            return Dispute.UPHELD
        return Dispute.REJECTED if set(self.mistakes) <= set(standing) else Dispute.UPHELD
