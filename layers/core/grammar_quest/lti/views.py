"""The answers of the routes for platforms."""

from typing import Literal

from pydantic import Field

from grammar_quest.common.values import Value
from grammar_quest.lti.claims import CourseRole
from grammar_quest.lti.login import Storage
from grammar_quest.lti.platforms import Platform


class Arrival(Value):
    """For the page that a platform posts its token to."""

    step: Literal["launch"] = "launch"
    id_token: str
    state: str
    storage: Storage | None


class Launched(Value):
    role: CourseRole
    id: str = Field(description="The teacher's or the pupil's.")
    name: str
    token: str = Field(description="A teacher's sign-in or a pupil's card, for twelve hours.")
    class_id: str
    assignment_id: str | None = Field(description="Null if the link names nothing to play.")
    ticket: str | None = Field(description="If the platform asks the teacher to choose an activity.")


class LinkAnswer(Value):
    return_url: str
    jwt: str = Field(description="The browser posts it there, as the form field `JWT`.")


class RegistrationAddress(Value):
    address: str = Field(description="For the platform's dynamic registration. It works once.")
    until: float


class PlatformView(Platform):
    classes: int


class KeyView(Value):
    id: str
    made_at: float
    until: float | None = Field(description="Null for the one that signs.")


class Platforms(Value):
    tool_url: str | None = Field(description="What a platform is told for the `page`, if one was given.")
    platforms: tuple[PlatformView, ...]
    keys: tuple[KeyView, ...] = Field(description="Those that are published, newest first.")
