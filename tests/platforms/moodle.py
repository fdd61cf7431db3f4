"""Moodle's ways: one origin, small numbers as identifiers, brief tokens and no storage for a frame."""

import json
import secrets
from urllib.parse import urlsplit

from tests.platforms.mock import MockPlatform
from tests.platforms.refusals import require
from tests.platforms.vocabulary import LTI, TOOL


class Moodle(MockPlatform):
    family = "moodle"
    paths = {
        "configuration": "/mod/lti/openid-configuration.php",
        "register": "/mod/lti/openid-registration.php",
        "authorise": "/mod/lti/auth.php",
        "keys": "/mod/lti/certs.php",
        "token": "/mod/lti/token.php",
        "score": "/mod/lti/services.php/<course_id>/lineitems/<link_id>/lineitem/scores",
    }
    placements = ["ContentArea"]
    request_for_names = {"claims": ["name"]}
    guards_configuration = False
    needs_user_agent = False

    token_seconds = 60
    clock_ahead = 3
    published_keys = (0,)
    remembers_keys = True
    key_needs = ("kid",)

    accepts_multiple = True
    default_maximum = None
    grades_unpublished = True
    counted = ("FullyGraded",)
    stale_status = 409
    unfit_status = 400

    def settle(self):
        self.issuer = self.url
        self.configuration_url = self.url + self.paths["configuration"]
        self.registration_url = self.url + self.paths["register"]
        self.auth_url = self.url + self.paths["authorise"]
        self.jwks_url = self.url + self.paths["keys"]
        self.token_url = self.url + self.paths["token"]

    def new_id(self):
        """Every Moodle counts from the same start, so two schools' identifiers collide."""
        return str(self.number())

    new_deployment_id = new_id

    def new_client_id(self):
        return secrets.token_hex(8)[:15]

    def check_registration(self, registration):
        tool = registration[TOOL]
        domain = urlsplit(tool.get("target_link_uri", "")).netloc
        require(domain and tool.get("domain") == domain, 400, "domain_targetlinkuri_mismatch")

    def registered(self, client):
        tool = client.tool | {"deployment_id": client.deployments[0]}
        return client.registration | {"client_id": client.id, TOOL: tool}

    def asks_for_names(self, client):
        return bool({"name", "given_name", "family_name"} & set(client.tool.get("claims", ())))

    def message_hint(self, launch):
        return json.dumps({"cmid": int(launch.link.id) if launch.link else 0, "launchid": launch.id})

    def spend_hint(self, launch):
        """A hint works once. Loading the course's page again gives a new one."""
        launch.hint = json.dumps(json.loads(launch.hint) | {"launchid": secrets.token_hex(8)})

    def login_extras(self, launch):
        return {}

    def launch_extras(self):
        return {}

    def roles(self, course, person):
        return course.roles.get(person.sub, [])

    def own_claims(self, launch):
        return {
            f"{LTI}context": {
                "id": launch.course.id,
                "title": launch.course.title,
                "type": ["CourseSection"],
            },
            f"{LTI}tool_platform": {"product_family_code": "moodle", "name": "Hillside School"},
            f"{LTI}lis": {"person_sourcedid": "", "course_section_sourcedid": ""},
            f"{LTI}ext": {"lms": "moodle-2"},
        }

    def line_item(self, link):
        course = link.course
        path = f"/mod/lti/services.php/{course.id}/lineitems/{link.id}/lineitem"
        return f"{self.url}{path}?type_id={course.deployment}"

    def is_stale(self, moment, last):
        return int(moment.timestamp()) <= int(last.timestamp())

    def score_receipt(self, link):
        return ""

    def error_body(self, reason):
        return {"reason": reason}
