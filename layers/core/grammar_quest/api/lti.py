"""The addresses that a learning platform knows, and the routes of the pages that it launches."""

from collections.abc import Callable
from http import HTTPStatus
from typing import TYPE_CHECKING, Literal, Protocol
from urllib.parse import parse_qsl

from aws_lambda_powertools.event_handler import Response
from pydantic import Field

from grammar_quest.api import bodies, problems
from grammar_quest.api.classes import CLASS, Opened
from grammar_quest.api.pages import Pages
from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.classroom.assignments import Playable
from grammar_quest.classroom.people import TimeZone
from grammar_quest.common.errors import ForbiddenError, GrammarQuestError
from grammar_quest.common.values import Value
from grammar_quest.lti import login
from grammar_quest.lti.gradebook import Gradebook, GradebookView
from grammar_quest.lti.platforms import KEYS, LAUNCH, LOGIN, REGISTER, Jwk, is_secure, origin_of
from grammar_quest.lti.store import PlatformStore
from grammar_quest.lti.views import Launched, LinkAnswer

if TYPE_CHECKING:
    from grammar_quest.lti.launching import Launching
    from grammar_quest.lti.linking import Linking
    from grammar_quest.lti.registering import Registering
    from grammar_quest.lti.sending import Sender

TAGS = ["Learning platforms"]


class Tool(Protocol):
    """The use cases, each made when it is first asked for: signing is slow to import."""

    @property
    def platforms(self) -> PlatformStore: ...
    @property
    def registering(self) -> "Registering": ...
    @property
    def launching(self) -> "Launching": ...
    @property
    def linking(self) -> "Linking": ...
    @property
    def gradebook(self) -> Gradebook: ...
    @property
    def sender(self) -> "Sender": ...


class NewLaunch(Value):
    id_token: str
    proof: str = Field(max_length=100, description="As the login gave it to this browser.")
    time_zone: TimeZone = Field("UTC", description="For the class, if this launch makes it.")


class NewLink(Playable):
    ticket: str


class Registered(Value):
    step: Literal["registered"] = "registered"


class Refusal(Value):
    step: Literal["refused"] = "refused"
    code: str
    detail: str


def mount(api: Api, tool: Tool, pages: Pages, opened: Opened) -> None:
    _mount_addresses(api, tool, pages)

    @api.post("/v1/lti/launches", summary="Finish a launch", tags=TAGS, status_code=HTTPStatus.CREATED)
    def launch(body: NewLaunch) -> Launched:
        return tool.launching.launch(body.id_token, body.proof, body.time_zone)

    @api.post(f"{CLASS}/platform-links", summary="Make a link for the course", tags=TAGS, security=BEARER)
    def make_link(class_id: str, body: NewLink) -> LinkAnswer:
        return tool.linking.answer(opened(class_id), body.ticket, body)

    @api.get(f"{CLASS}/gradebook", summary="See which scores the platform has", tags=TAGS, security=BEARER)
    def read_gradebook(class_id: str) -> GradebookView:
        return tool.gradebook.view(opened(class_id))

    @api.post(f"{CLASS}/gradebook/retry", summary="Send the unsent scores now", tags=TAGS, security=BEARER)
    def send_scores(class_id: str) -> GradebookView:
        school_class = opened(class_id)
        tool.sender.try_again(school_class.id)
        return tool.gradebook.view(school_class)


def _mount_addresses(api: Api, tool: Tool, pages: Pages) -> None:
    def page(step: Callable[[], Value], framers: list[str] | None = None) -> Response[str]:
        try:
            return pages.given("launch", step(), framers=framers)
        except GrammarQuestError as error:
            known = problems.recognise(error)
            return pages.given("launch", Refusal(code=known.code, detail=known.detail), known.status, framers)

    @api.route(f"/{LOGIN}", ["GET", "POST"], include_in_schema=False, enable_validation=False)
    def begin_login() -> Response[str]:
        return page(lambda: login.begin(tool.platforms, _parameters(api)))

    @api.route(f"/{LAUNCH}", ["GET", "POST"], include_in_schema=False, enable_validation=False)
    def arrive() -> Response[str]:
        return page(lambda: tool.launching.arrive(_parameters(api)))

    @api.get(f"/{KEYS}", include_in_schema=False, enable_validation=False)
    def public_keys() -> dict[str, list[Jwk]]:
        return {"keys": tool.registering.public_keys()}

    @api.get(f"/{REGISTER}", include_in_schema=False, enable_validation=False)
    def register() -> Response[str]:
        asked, opened_from = _parameters(api), api.current_event.headers.get("referer", "")
        try:
            invitation = tool.registering.take_invitation(asked.get("invitation", ""))
        except ForbiddenError as error:
            # A platform with no invitation may frame no page, and this can still be read there.
            return Response(error.status, "text/plain; charset=utf-8", error.detail)

        def accept() -> Registered:
            tool.registering.accept(invitation, asked, opened_from)
            return Registered()

        sites = filter(is_secure, (opened_from, asked.get("openid_configuration", "")))
        return page(accept, framers=list(map(origin_of, sites)))


def _parameters(api: Api) -> dict[str, str]:
    """Of the query and the form."""
    event = api.current_event
    form = event.decoded_body or ""
    bodies.check_size(event.path, len(form))
    return {**event.query_string_parameters, **dict(parse_qsl(form))}
