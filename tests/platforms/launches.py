"""One person's click on a link, from the login request to the signed token."""

import secrets
import time
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlsplit

from tests.platforms.keys import key_called
from tests.platforms.refusals import require
from tests.platforms.vocabulary import GRADES, LINKING, LTI, ROLE, SCOPES

FIXED = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none"}


@dataclass
class Form:
    """What a page would submit by itself."""

    action: str
    fields: dict

    def post(self, client, **options):
        return client.post(self.action, data=self.fields, **options)


class Launch:
    """The keywords make a faulty one.

    `claims` replaces claims of the token, and None drops one. `age` makes it that many seconds old.
    `forged` signs it with a stranger's key, and `kid` names another key in its header.
    """

    def __init__(self, course, person, link, *, claims=None, age=0, forged=False, kid=None):
        assert course.client.active, "an administrator has yet to activate the tool"
        self.course, self.person, self.link = course, person, link
        self.platform, self.client = course.platform, course.client
        self._changes, self._age, self._forged, self._kid = claims or {}, age, forged, kid
        self.id, self.data = secrets.token_hex(8), secrets.token_urlsafe()
        self.hint = self.platform.message_hint(self)
        self.platform.launches[self.id] = self

    @property
    def page(self):
        """The course's page, with the tool in the frame named "tool"."""
        return f"{self.course.site}/launches/{self.id}"

    @property
    def target(self):
        if self.link:
            return self.link.url
        return self.client.linking.get("target_link_uri") or self.client.tool["target_link_uri"]

    @property
    def login(self):
        fields = {
            "iss": self.platform.issuer,
            "client_id": self.client.id,
            "login_hint": self.person.sub,
            "lti_message_hint": self.hint,
            "lti_deployment_id": self.course.deployment,
            "target_link_uri": self.target,
        }
        return Form(self.client.registration["initiate_login_uri"], fields | self.platform.login_extras(self))

    def answer(self, request):
        """The form that carries the token. `request` is where the tool sent the browser, or its query."""
        if isinstance(request, str):
            require(request.startswith(f"{self.platform.auth_url}?"), 404, "not the authorisation address")
            request = dict(parse_qsl(urlsplit(request).query))
        echoed = {"client_id": self.client.id, "login_hint": self.person.sub, "lti_message_hint": self.hint}
        for name, value in (FIXED | echoed).items():
            require(request.get(name) == value, 400, f"{name} must be {value}")
        for name in ("state", "nonce"):
            require(request.get(name), 400, f"{name} is missing")
        registered = self.client.registration["redirect_uris"]
        require(request.get("redirect_uri") in registered, 400, "redirect_uri is not registered")
        extra = request.keys() - {*FIXED, *echoed, "state", "nonce", "redirect_uri"}
        require(not extra, 400, f"unknown parameters: {', '.join(sorted(extra))}")

        fields = {"id_token": self.token(request["nonce"]), "state": request["state"]}
        return Form(request["redirect_uri"], fields | self.platform.launch_extras())

    def token(self, nonce):
        claims = self._claims(nonce) | self.platform.own_claims(self) | self._changes
        key = key_called("stranger") if self._forged else self.platform.key
        kept = {name: value for name, value in claims.items() if value is not None}
        return key.sign(kept, kid=self._kid or self.platform.key.kid)

    def _claims(self, nonce):
        platform, course, person = self.platform, self.course, self.person
        now = int(time.time() + platform.clock_ahead - self._age)
        given, _, family = person.name.partition(" ")
        names = {"name": person.name, "given_name": given, "family_name": family}
        return {
            "iss": platform.issuer,
            "aud": self.client.id,
            "sub": person.sub,
            "iat": now,
            "exp": now + platform.token_seconds,
            "nonce": nonce,
            f"{LTI}version": "1.3.0",
            f"{LTI}deployment_id": course.deployment,
            f"{LTI}target_link_uri": self.target,
            f"{LTI}roles": platform.roles(course, person),
            f"{LTI}context": {
                "id": course.id,
                "title": course.title,
                "type": [f"{ROLE}course#CourseOffering"],
            },
            f"{LTI}launch_presentation": {"document_target": "iframe", "locale": person.locale},
            f"{LTI}custom": self._custom() or None,
            GRADES: self._grades(),
            **(names if platform.shares_names and platform.asks_for_names(self.client) else {}),
            **(self._resource() if self.link else self._linking()),
        }

    def _custom(self):
        """A variable that the platform doesn't know stays as it was written."""
        variables = {
            "$Context.id": self.course.id,
            "$Context.id.history": ",".join(self.course.history),
            "$User.id": self.person.sub,
        }
        custom = self.client.tool.get("custom_parameters", {}) | (self.link.custom if self.link else {})
        return {name: variables.get(value, value) for name, value in custom.items()}

    def _grades(self):
        if not (scopes := [scope for scope in self.client.scopes if scope in SCOPES]):
            return None
        graded = self.link and self.link.maximum
        return {"scope": scopes} | ({"lineitem": self.platform.line_item(self.link)} if graded else {})

    def _resource(self):
        return {
            f"{LTI}message_type": "LtiResourceLinkRequest",
            f"{LTI}resource_link": {"id": self.link.id, "title": self.link.title},
        }

    def _linking(self):
        return {
            f"{LTI}message_type": "LtiDeepLinkingRequest",
            f"{LINKING}deep_linking_settings": {
                "deep_link_return_url": f"{self.course.site}/chosen?course={self.course.id}&launch={self.id}",
                "accept_types": ["ltiResourceLink"],
                "accept_presentation_document_targets": ["iframe", "window"],
                "accept_multiple": self.platform.accepts_multiple,
                "auto_create": False,
                "data": self.data,
            },
        }

    def accept(self, token):
        """The links that a deep linking response adds to the course."""
        claims = self.client.verified(token, audience=self.platform.issuer, once="nonce")
        expected = {
            f"{LTI}message_type": "LtiDeepLinkingResponse",
            f"{LTI}version": "1.3.0",
            f"{LTI}deployment_id": self.course.deployment,
            f"{LINKING}data": self.data,
        }
        for name, value in expected.items():
            require(claims.get(name) == value, 400, f"{name} must be {value}")
        items = claims.get(f"{LINKING}content_items", [])
        require(len(items) < 2 or self.platform.accepts_multiple, 400, "only one item may be chosen")
        for item in items:
            require(item.get("type") == "ltiResourceLink", 400, "only ltiResourceLink is accepted")
            texts = [isinstance(value, str) for value in item.get("custom", {}).values()]
            require(all(texts), 400, "custom parameters must be strings")
            maximum = item.get("lineItem", {"scoreMaximum": 1}).get("scoreMaximum", 0)
            require(maximum > 0, 400, "a lineItem needs a scoreMaximum above zero")
        return [
            self.course.add_link(
                item.get("title", ""),
                url=item.get("url"),
                custom=item.get("custom"),
                maximum=item.get("lineItem", {}).get("scoreMaximum", self.platform.default_maximum),
            )
            for item in items
        ]
