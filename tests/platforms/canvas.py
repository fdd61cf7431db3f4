"""Hosted Canvas's ways. Schools share an issuer and a sign-in host, and each has a site of its own."""

import secrets
import uuid

from tests.platforms.mock import MockPlatform
from tests.platforms.refusals import require
from tests.platforms.vocabulary import LTI, PUPIL, ROLE, TOOL

PRIVACY = "https://canvas.instructure.com/lti/privacy_level"


class Canvas(MockPlatform):
    family = "canvas"
    paths = {
        "configuration": "/api/lti/security/openid-configuration",
        "register": "/api/lti/registrations",
        "authorise": "/api/lti/authorize_redirect",
        "keys": "/api/lti/security/jwks",
        "token": "/login/oauth2/token",
        "score": "/api/lti/courses/<course_id>/line_items/<link_id>/scores",
    }
    placements = ["assignment_selection", "link_selection"]
    request_for_names = {PRIVACY: "name_only"}
    guards_configuration = True
    needs_user_agent = True

    storage_frame = "post_message_forwarding"
    # The mobile apps name the frame at login, but nothing answers.
    storage_answers = True
    token_seconds = 3600
    published_keys = (-1, 0, 1)
    remembers_keys = False
    key_needs = ("kid", "alg", "use")

    accepts_multiple = False
    default_maximum = 100
    grades_unpublished = False
    counted = ("FullyGraded", "PendingManual")
    stale_status = 400
    unfit_status = 422

    def settle(self):
        self.issuer, self.sign_in_site = self.another_site(), self.another_site()
        self.configuration_url = self.issuer + self.paths["configuration"]
        self.registration_url = self.issuer + self.paths["register"]
        self.auth_url = self.sign_in_site + self.paths["authorise"]
        self.jwks_url = self.sign_in_site + self.paths["keys"]
        self.token_url = self.sign_in_site + self.paths["token"]

    def new_id(self):
        return str(uuid.uuid4())

    def new_deployment_id(self):
        return f"{self.number()}:{secrets.token_hex(20)}"

    def new_client_id(self):
        return str(10**13 + self.number())

    def check_registration(self, registration):
        grants, tool = set(registration.get("grant_types", ())), registration[TOOL]
        require({"client_credentials", "implicit"} <= grants, 422, "grant_types is incomplete")
        require(registration.get("application_type") == "web", 422, "application_type must be web")
        require("scope" in registration, 422, "scope is missing")
        for name in ("domain", "target_link_uri", "messages", "claims"):
            require(name in tool, 422, f"{name} is missing")
        for message in tool["messages"]:
            if message["type"] == "LtiDeepLinkingRequest":
                placed = {each.rpartition("/")[2] for each in message.get("placements", ())}
                require(placed & {*self.placements}, 422, "with no placement, no teacher would find the tool")

    def registered(self, client):
        """It names no deployment: those come later, as the tool is installed in accounts and courses."""
        return client.registration | {"client_id": client.id}

    def asks_for_names(self, client):
        return client.tool.get(PRIVACY) in ("name_only", "public")

    def message_hint(self, launch):
        return secrets.token_urlsafe(200)

    def spend_hint(self, launch):
        """A hint lasts for minutes, however often it is used."""

    def login_extras(self, launch):
        return {
            "deployment_id": launch.course.deployment,
            "canvas_environment": "prod",
            "canvas_region": "eu-west-1",
            **self._storage(),
        }

    def launch_extras(self):
        return {"utf8": "✓", "authenticity_token": secrets.token_urlsafe(), **self._storage()}

    def _storage(self):
        return {"lti_storage_target": self.storage_frame} if self.storage_frame else {}

    def roles(self, course, person):
        roles = course.roles.get(person.sub, [])
        at_school = "Student" if PUPIL in roles else "Instructor"
        return [f"{ROLE}institution/person#{at_school}", *roles, f"{ROLE}system/person#User"]

    def own_claims(self, launch):
        """What Canvas has no value for is sent as null."""
        claims = {
            "azp": launch.client.id,
            "locale": launch.person.locale,
            "errors": {"errors": {}},
            f"{LTI}tool_platform": {"product_family_code": "canvas", "name": "Lakeside School"},
        }
        if link := launch.link:
            claims[f"{LTI}resource_link"] = {"id": link.id, "title": link.title, "description": None}
        return claims

    def line_item(self, link):
        return f"{link.course.site}/api/lti/courses/{link.course.id}/line_items/{link.id}"

    def is_stale(self, moment, last):
        return moment < last

    def score_receipt(self, link):
        return {"resultUrl": f"{self.line_item(link)}/results/{len(link.scores)}"}

    def error_body(self, reason):
        return {"errors": {"message": reason}}

    def submissions(self, link, person):
        """Each score counts as a new attempt, unless it says that it isn't one."""
        notes = [
            each.get("https://canvas.instructure.com/lti/submission", {}) for each in link.scores_of(person)
        ]
        return sum(note.get("new_submission", True) for note in notes)
