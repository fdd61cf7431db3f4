"""What the mocks of Moodle and Canvas share. They follow the specifications and the platforms' manuals.

with Moodle() as moodle:
    page.goto(moodle.registration_page(tool_address))   # or moodle.add_tool(...), as by hand
    course = moodle.add_course("English 7", client=moodle.clients[0].activate())
    page.goto(course.choose(course.add_teacher()).page)
    page.goto(course.links[0].launch(ana := course.add_pupil()).page)
    assert course.links[0].grade(ana) == 1
"""

import secrets
from contextlib import ExitStack
from itertools import count
from urllib.parse import urlencode

import httpx

from tests.platforms.clients import Client
from tests.platforms.courses import Course, Person
from tests.platforms.gradebook import Gradebook
from tests.platforms.keys import key_called
from tests.platforms.loopback import origin_serving
from tests.platforms.refusals import require
from tests.platforms.routes import Routes
from tests.platforms.vocabulary import PLATFORM, SCOPES, SCORE_SCOPE, TOOL

REGISTRATION_NEEDS = ("client_name", "initiate_login_uri", "redirect_uris", "jwks_uri", TOOL)


class MockPlatform:
    """Any attribute may be given as a keyword, or changed while it runs."""

    # The administrator's choice. Names are sent only if the tool asked for them too.
    shares_names = False
    # Where the platform keeps data for a framed tool, if it does.
    storage_frame = None
    clock_ahead = 0
    keys_name_algorithm = True
    token_status = 200
    # While this is a status, or HANG_UP, every call from the tool's server gets it.
    down = None

    def __init__(self, **changes):
        self.clients, self.links, self.launches = [], {}, {}
        self.requests = []
        # For the next scores, in turn: a status, HANG_UP or ANSWER_LOST.
        self.mishaps = []
        self.gradebook = Gradebook(self)
        self._numbers = count(2)
        self._rotations = 0
        self._invitations = set()
        self._changes = changes
        self._servers = ExitStack()
        self._app = Routes(self).app

    def __enter__(self):
        self.url = self.another_site()
        self.settle()
        self.token_audience = self.token_url
        for name, value in self._changes.items():
            assert hasattr(self, name), f"a platform has no {name}"
            setattr(self, name, value)
        return self

    def __exit__(self, *_):
        self._servers.close()

    def another_site(self):
        """A new origin with the same pages: a second school's, or one that the tool never heard of."""
        return self._servers.enter_context(origin_serving(self._app))

    def requests_to(self, endpoint):
        """One of configuration, register, authorise, keys, chosen, token and score."""
        return [request for request in self.requests if request.endpoint == endpoint]

    @property
    def refusals(self):
        return [f"{request.endpoint}: {request.refusal}" for request in self.requests if request.refusal]

    @property
    def key(self):
        return self._key(0)

    def rotate_keys(self):
        self._rotations += 1

    def key_set(self):
        labels = {"use": "sig"} | ({"alg": "RS256"} if self.keys_name_algorithm else {})
        return {"keys": [self._key(step).public | labels for step in self.published_keys]}

    def _key(self, step):
        return key_called(f"{self.family}-{self._rotations + step + 1}")

    def invitation(self):
        """The parameters with which the platform opens a tool's registration address. They work once."""
        self._invitations.add(token := secrets.token_urlsafe())
        return {"openid_configuration": self.configuration_url, "registration_token": token}

    def registration_page(self, address):
        """The administrator's page, which frames the tool's and says "Closed" when asked to close it."""
        framed = httpx.URL(address).copy_merge_params(self.invitation())
        return f"{self.url}/registering?{urlencode({'tool': framed})}"

    def configuration(self, token):
        require(token in self._invitations or not self.guards_configuration, 401, "no registration token")
        return {
            "issuer": self.issuer,
            "authorization_endpoint": self.auth_url,
            "registration_endpoint": self.registration_url,
            "jwks_uri": self.jwks_url,
            "token_endpoint": self.token_url,
            "token_endpoint_auth_methods_supported": ["private_key_jwt"],
            "token_endpoint_auth_signing_alg_values_supported": ["RS256"],
            "scopes_supported": ["openid", *SCOPES],
            "response_types_supported": ["id_token"],
            "id_token_signing_alg_values_supported": ["RS256"],
            "claims_supported": ["sub", "iss", "name", "given_name", "family_name", "email"],
            "subject_types_supported": ["public"],
            PLATFORM: {
                "product_family_code": self.family,
                "messages_supported": [
                    {"type": "LtiResourceLinkRequest"},
                    {"type": "LtiDeepLinkingRequest", "placements": self.placements},
                ],
                "variables": ["Context.id", "Context.id.history", "User.id"],
            },
        }

    def register(self, token, registration):
        require(token in self._invitations, 401, "the registration token is unknown or used")
        status = self.unfit_status
        for name in REGISTRATION_NEEDS:
            require(registration.get(name), status, f"{name} is missing")
        require(isinstance(registration["redirect_uris"], list), status, "redirect_uris must be a list")
        require("id_token" in registration.get("response_types", ()), status, "response_types lacks id_token")
        method = registration.get("token_endpoint_auth_method")
        require(method == "private_key_jwt", status, "token_endpoint_auth_method must be private_key_jwt")
        self.check_registration(registration)
        self._invitations.remove(token)
        return self.registered(self._add_client(registration))

    def add_tool(self, *, login_url, launch_url, jwks_url, names=False):
        """As an administrator would by hand. The client's `details` are for pasting into the tool."""
        tool = {"target_link_uri": launch_url, "messages": [{"type": "LtiDeepLinkingRequest"}]}
        registration = {
            "initiate_login_uri": login_url,
            "redirect_uris": [launch_url],
            "jwks_uri": jwks_url,
            "scope": SCORE_SCOPE,
            TOOL: tool | (self.request_for_names if names else {}),
        }
        return self._add_client(registration).activate()

    def _add_client(self, registration):
        client = Client(self, self.new_client_id(), registration)
        client.deploy()
        self.clients.append(client)
        return client

    def add_course(self, title="English 7", *, client=None, deployment=None, site=None):
        client = client or self.clients[-1]
        return Course(
            self, client, deployment or client.deployments[0], self.new_id(), title, site or self.url
        )

    def person(self, name, **options):
        return Person(self.new_id(), name, **options)

    def number(self):
        return next(self._numbers)
