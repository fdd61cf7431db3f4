"""What a launch says. Claims that are not named here, such as an email address, are never read."""

from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from grammar_quest.classroom.assignments import Playable
from grammar_quest.common.errors import ForbiddenError, InvalidError
from grammar_quest.common.phrasebook import closest
from grammar_quest.lti.platforms import SCORE_SCOPE, Identifier, Url

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
TEACHING_ROLES = {"Instructor", "ContentDeveloper", "Administrator"}

Words = Annotated[str, StringConstraints(max_length=2000)]


class CourseRole(StrEnum):
    TEACHER = "teacher"
    PUPIL = "pupil"


class Foreign(BaseModel):
    """Something that a platform wrote, which may hold more than we ask for."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, hide_input_in_errors=True)

    @classmethod
    def read(cls, value: object, code: str, what: str) -> Self:
        try:
            return cls.model_validate(value)
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(str(part).rpartition("/")[2] for part in fault["loc"])
            cause = f"{where}: {fault['msg']}" if where else fault["msg"]
            raise InvalidError(code, f"{what} can't be used. {cause}.") from None


class Context(Foreign):
    id: Identifier
    title: Words | None = None
    label: Words | None = None


class ResourceLink(Foreign):
    id: Identifier


class Presentation(Foreign):
    locale: Words | None = None


class Grading(Foreign):
    scope: tuple[str, ...] = ()
    lineitem: Url | Literal[""] | None = None


class LinkRequest(Foreign):
    deep_link_return_url: Url
    accept_lineitem: bool | None = None
    data: Any = None


class Launch(Foreign):
    version: Literal["1.3.0"] = Field(alias=f"{LTI}version")
    message_type: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(
        alias=f"{LTI}message_type"
    )
    deployment: Identifier = Field(alias=f"{LTI}deployment_id")
    nonce: Identifier
    sub: Identifier
    roles: tuple[str, ...] = Field(alias=f"{LTI}roles")
    context: Context = Field(alias=f"{LTI}context")
    link: ResourceLink | None = Field(None, alias=f"{LTI}resource_link")
    link_request: LinkRequest | None = Field(None, alias=f"{DEEP_LINKING}deep_linking_settings")
    # PHP writes an empty object as an empty list.
    custom: dict[str, Any] | tuple[()] | None = Field(None, alias=f"{LTI}custom")
    presentation: Presentation | None = Field(None, alias=f"{LTI}launch_presentation")
    grading: Grading | None = Field(None, alias=GRADES)
    name: Words | None = None
    given_name: Words | None = None
    family_name: Words | None = None

    @model_validator(mode="after")
    def _has_what_its_type_needs(self) -> Self:
        if self.is_deep_linking and not self.link_request:
            raise PydanticCustomError("missing", "It has no deep_linking_settings")
        if not (self.is_deep_linking or self.link):
            raise PydanticCustomError("missing", "It has no resource_link")
        return self

    @property
    def is_deep_linking(self) -> bool:
        return self.message_type == "LtiDeepLinkingRequest"

    @property
    def language(self) -> str:
        return closest((self.presentation.locale or "") if self.presentation else "")

    @property
    def line_item(self) -> str | None:
        """The link's column in the gradebook, if it has one that we may write to."""
        return (self.grading.lineitem or None) if self.grading and SCORE_SCOPE in self.grading.scope else None

    def role(self) -> CourseRole:
        """Only the course's roles count: whoever teaches elsewhere in a school may be a pupil here."""
        exact = {uri.removeprefix(MEMBERSHIP).lstrip("#/") for uri in self.roles}
        broad = {role.partition("#")[0] for role in exact}
        # Open edX calls a pupil who helps in the forum an `Instructor#TeachingAssistant`.
        if TEACHING_ROLES & (exact if "Learner" in broad else broad):
            return CourseRole.TEACHER
        if "Learner" not in broad:
            raise ForbiddenError("no-role", "You are neither a teacher nor a pupil of this course.")
        if self.is_deep_linking:
            raise ForbiddenError("teachers-only", "Only a teacher of this course can choose its activities.")
        return CourseRole.PUPIL

    def assigned(self) -> Playable | None:
        """What the link was made for. It is in the custom parameters, which a copy of the course keeps."""
        chosen = {
            name: value for name, value in dict(self.custom or {}).items() if name in Playable.model_fields
        }
        if self.is_deep_linking or not chosen:
            return None
        try:
            return Playable.model_validate(chosen)
        except ValidationError:
            detail = "The link's custom parameters must be either quest=ID or activity=adventure."
            raise InvalidError("invalid-launch", detail) from None


def custom_parameters(assigned: Playable) -> dict[str, str]:
    return {"quest": assigned.quest} if assigned.quest else {"activity": assigned.activity}
