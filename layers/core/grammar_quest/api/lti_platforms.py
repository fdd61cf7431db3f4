"""The routes of whoever registers learning platforms. All need the operator's key."""

from http import HTTPStatus
from typing import TYPE_CHECKING

from aws_lambda_powertools.event_handler import Response
from pydantic import Field

from grammar_quest.api.lti import TAGS, Tool
from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.classroom.codes import PageAddress
from grammar_quest.common.errors import UnauthorizedError
from grammar_quest.common.values import Value
from grammar_quest.lti.platforms import Details
from grammar_quest.lti.views import Platforms, PlatformView, RegistrationAddress

if TYPE_CHECKING:
    from grammar_quest.lti.registering import Registering

ALL = "/v1/lti/platforms"
ONE = f"{ALL}/<platform_id>"


class FromPage(Value):
    page: PageAddress = Field(description="The home page's address. `PUBLIC_URL` outranks its start.")


class PastedDetails(Details, FromPage):
    @property
    def details(self) -> Details:
        return Details(**self.model_dump(exclude={"page"}))


class Rotation(Value):
    withdraw_old: bool = Field(False, description="For a key that has leaked. Else they stay for 30 days.")


def mount(api: Api, tool: Tool) -> None:
    def operator() -> "Registering":
        if not api.is_operator:
            raise UnauthorizedError("not-operator", "Send this server's OPERATOR_KEY as the bearer token.")
        return tool.registering

    @api.get(ALL, summary="List the platforms and the tool's keys", tags=TAGS, security=BEARER)
    def list_platforms(page: PageAddress | None = None) -> Platforms:
        return operator().overview(page and api.public_page(page))

    @api.post(ALL, summary="Register a platform by its details", tags=TAGS, security=BEARER, status_code=201)
    def add_platform(body: PastedDetails) -> PlatformView:
        return operator().add(body.details, api.public_page(body.page))

    @api.put(ONE, summary="Change a platform's details", tags=TAGS, security=BEARER)
    def change_platform(platform_id: str, body: PastedDetails) -> PlatformView:
        return operator().change(platform_id, body.details, api.public_page(body.page))

    @api.delete(ONE, summary="Remove a platform and its classes", tags=TAGS, security=BEARER, status_code=204)
    def remove_platform(platform_id: str) -> Response[None]:
        operator().remove(platform_id)
        return Response(HTTPStatus.NO_CONTENT)

    @api.post(
        "/v1/lti/invitations",
        summary="Make a registration address",
        tags=TAGS,
        security=BEARER,
        status_code=201,
    )
    def invite_platform(body: FromPage) -> RegistrationAddress:
        return operator().invite(api.public_page(body.page))

    @api.post("/v1/lti/keys", summary="Sign with a new key", tags=TAGS, security=BEARER, status_code=201)
    def rotate_keys(body: Rotation) -> Platforms:
        registering = operator()
        registering.keyring.rotate(withdraw_old=body.withdraw_old)
        return registering.overview()
