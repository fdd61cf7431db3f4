"""What launches and scores need from the database."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from grammar_quest.common.values import Value
from grammar_quest.lti.platforms import Jwk, Platform, PlatformKeys
from grammar_quest.lti.scores import Score


class SigningKey(Value):
    id: str
    public: Jwk
    encrypted: str | None
    """Erased when a newer key takes over."""
    made_at: float
    until: float | None = None


class Invitation(Value):
    token_hash: str
    tool_url: str
    until: float


class Member(Value):
    """A pupil as their platform knows them."""

    pupil_id: str
    class_id: str
    user_id: str
    stand_in: str | None
    """The nickname that they were given for want of a name."""


class Link(Value):
    """A place in a course, and the assignment that it opens."""

    assignment_id: str
    class_id: str
    link_hash: str
    line_item: str | None


class Course(Value):
    class_id: str
    platform_id: str
    progress: str
    """It changes whenever a result in the class may have."""


class KeyStore(Protocol):
    def published(self, now: float) -> list[SigningKey]:
        """Newest first."""

    def replace(self, new: SigningKey, old_until: float) -> None: ...


class PlatformStore(Protocol):
    def save(self, platform: Platform) -> bool:
        """False if another has that issuer and client. Its keys are fetched anew."""

    def find(self, **where: str) -> list[Platform]: ...

    def delete(self, platform_id: str) -> None:
        """With the accounts of its teachers."""

    def classes(self, platform_id: str, *, unshared: bool = False) -> list[str]:
        """`unshared` leaves out those with a teacher who signs in some other way."""

    def keys(self, platform_id: str) -> PlatformKeys: ...

    def ask_for_keys(self, platform_id: str, now: float, unless_after: float) -> bool:
        """Sets `asked_at`. Of several callers, one gets True."""

    def keep_keys_problem(self, platform_id: str, problem: str) -> None:
        """Until they are next asked for."""

    def keep_keys(self, platform_id: str, keys: Mapping[str, Jwk], now: float, asked_at: float) -> None: ...

    def invite(self, invitation: Invitation) -> None: ...

    def take_invitation(self, token_hash: str, now: float) -> Invitation | None:
        """Of several callers, one gets it."""


class CourseStore(Protocol):
    def spend(self, nonce: str, card_hash: str | None, until: float) -> bool:
        """False if it was spent before. The card is cancelled when the nonce is forgotten."""

    def add_course(self, class_id: str, platform_id: str) -> None: ...

    def platform_of(self, class_id: str) -> str | None: ...

    def add_teacher(self, teacher_id: str, platform_id: str) -> None: ...

    def was_written_on(self, platform_id: str, quest_id: str) -> bool:
        """Whether it is a published quest of one of that platform's teachers."""

    def members(self, **where: str) -> list[Member]: ...

    def add_member(self, member: Member) -> None:
        """Nothing happens if they are there already."""

    def links(self, class_id: str) -> list[Link]: ...

    def save_link(self, link: Link) -> None:
        """In place of whatever that link opened before. A line item that is known outlasts a None."""


class ScoreStore(Protocol):
    def courses_with_news(self, now: float, class_id: str | None) -> list[Course]:
        """Those that have progressed since `reconciled`, or have a score that is due."""

    def take(self, class_id: str, now: float, until: float) -> bool:
        """Makes the caller the course's one sender. False if it has one."""

    def release(self, class_id: str) -> None: ...

    def of_class(self, class_id: str) -> list[Score]: ...

    def reconciled(self, course: Course, changed: Sequence[Score]) -> None: ...

    def save(self, score: Score) -> None: ...

    def make_due(self, class_id: str, now: float) -> None:
        """All whose last try failed."""

    def any_waiting(self, most_tries: int) -> bool: ...
