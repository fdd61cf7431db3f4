"""Deep linking: a teacher's choice of what to play, as a link for their course."""

from collections.abc import Callable
from dataclasses import dataclass

from grammar_quest.classroom.assignments import Playable
from grammar_quest.classroom.people import SchoolClass
from grammar_quest.common.errors import ForbiddenError, NotFoundError
from grammar_quest.course.lessons import PLACEMENT
from grammar_quest.lti.claims import DEEP_LINKING, LTI, Foreign, Launch, LinkRequest, custom_parameters
from grammar_quest.lti.keys import Keyring
from grammar_quest.lti.platforms import LAUNCH, Platform
from grammar_quest.lti.scores import FULL_MARKS
from grammar_quest.lti.store import PlatformStore
from grammar_quest.lti.views import LinkAnswer
from grammar_quest.players import tokens

TICKET_SECONDS = 12 * 3_600


class Ticket(Foreign):
    """What the answer needs of the request. The browser carries it while the teacher chooses."""

    platform_id: str
    deployment: str
    class_id: str
    request: LinkRequest


@dataclass(frozen=True)
class Linking:
    platforms: PlatformStore
    keyring: Keyring
    title: Callable[[SchoolClass, str | None], str]
    """It refuses what the class can't be set."""

    def ticket(self, platform: Platform, launch: Launch, class_id: str) -> str | None:
        if not (launch.is_deep_linking and launch.link_request):
            return None
        ticket = Ticket(
            platform_id=platform.id,
            deployment=launch.deployment,
            class_id=class_id,
            request=launch.link_request,
        )
        return self.keyring.seal(ticket.model_dump(), TICKET_SECONDS)

    def answer(self, school_class: SchoolClass, sealed: str, chosen: Playable) -> LinkAnswer:
        """It assigns nothing, as the teacher may yet cancel. The link's first launch does."""
        ticket = Ticket.model_validate(self.keyring.unseal(sealed))
        if ticket.class_id != school_class.id:
            raise ForbiddenError("wrong-course", "This class belongs to another course.")
        if not (found := self.platforms.find(id=ticket.platform_id)):
            raise NotFoundError("unknown-platform", "The platform is no longer registered.")
        platform, request, title = found[0], ticket.request, self.title(school_class, chosen.quest)
        item: dict[str, object] = {
            "type": "ltiResourceLink",
            "title": title,
            "url": platform.tool_url + LAUNCH,
            "custom": custom_parameters(chosen),
        }
        if chosen.quest != PLACEMENT and request.accept_lineitem is not False:
            item["lineItem"] = {"label": title, "scoreMaximum": FULL_MARKS}
        claims = {
            "iss": platform.client_id,
            "aud": platform.issuer,
            "nonce": tokens.new_id(),
            f"{LTI}version": "1.3.0",
            f"{LTI}message_type": "LtiDeepLinkingResponse",
            f"{LTI}deployment_id": ticket.deployment,
            f"{DEEP_LINKING}content_items": [item],
        } | ({} if request.data is None else {f"{DEEP_LINKING}data": request.data})
        return LinkAnswer(return_url=request.deep_link_return_url, jwt=self.keyring.sign(claims))
