"""The Powertools resolver that the routes are mounted on."""

import ipaddress
import logging
import re
import secrets
import threading
from collections.abc import Callable, Mapping
from typing import Any

from aws_lambda_powertools.event_handler import APIGatewayRestResolver, Response
from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEvent
from aws_lambda_powertools.utilities.typing import LambdaContext
from pydantic import SecretStr

from grammar_quest.api import bodies, problems
from grammar_quest.api.bodies import Text
from grammar_quest.common.changes import Changes
from grammar_quest.common.errors import InvalidError, NotFoundError, UnauthorizedError
from grammar_quest.players.visitors import client_address

__all__ = ["BEARER", "Api", "Text"]

BEARER: list[dict[str, list[str]]] = [{"bearer": []}]
IDEMPOTENCY_KEY_LIMIT = 200
IPV6_NETWORK_BITS = 64
DEFAULT_HEADERS = {
    "Cache-Control": ["no-store"],
    "Referrer-Policy": ["no-referrer"],
    "X-Content-Type-Options": ["nosniff"],
}

# At DEBUG it would log every body, and so every learner's sentence.
logging.getLogger("aws_lambda_powertools").setLevel(logging.INFO)


class _Request(threading.local):
    event: APIGatewayProxyEvent
    context: dict[str, Any]


class Api(APIGatewayRestResolver):
    """Powertools keeps the request on the class, which suits Lambda. Here each thread has its own."""

    def __init__(
        self,
        operator_key: SecretStr | None = None,
        public_url: str | None = None,
        changes: Changes | None = None,
    ) -> None:
        self.changes = changes or Changes()
        self._in_hand = _Request()
        self._operator_key = operator_key
        self._public_url = public_url
        self._doors: dict[str, Callable[..., object]] = {}
        super().__init__(enable_validation=True, json_body_deserializer=self._parse)
        self.exception_handler(Exception)(problems.answer)
        self.not_found(self._no_such_route)

    def resolve(self, event: Mapping[str, Any], context: LambdaContext) -> dict[str, Any]:
        # Every body is JSON, whatever its label: `curl -d` calls it a form.
        headers = {name.lower(): value for name, value in (event.get("headers") or {}).items()}
        headers["content-type"] = "application/json"
        event = {**event, "headers": headers, "multiValueHeaders": None}
        self._in_hand.event = APIGatewayProxyEvent(event, self._parse)
        self._in_hand.context = {}
        client_address.set(self.address)
        response = super().resolve(event, context)
        response["multiValueHeaders"] = DEFAULT_HEADERS | dict(response["multiValueHeaders"])
        return response

    def before_body(self, path: str, check: Callable[..., object]) -> None:
        """`check` is given the groups of the pattern `path`, and may refuse the request unread."""
        self._doors[path] = check

    def warm_up(self) -> None:
        """Powertools reads a route's signature at its first use, which is not safe among threads."""
        for route in (*self._static_routes, *self._dynamic_routes):
            _ = route.dependant, route.body_field

    @property
    def current_event(self) -> APIGatewayProxyEvent:  # type: ignore[override]
        return self._in_hand.event

    @property
    def context(self) -> dict[str, Any]:
        return self._in_hand.context

    @context.setter
    def context(self, value: dict[str, Any]) -> None:
        self._in_hand.context = value

    @property
    def token(self) -> str:
        if token := self.bearer:
            return token
        raise UnauthorizedError("missing-token", "Send the token as `Authorization: Bearer <token>`.")

    @property
    def address(self) -> str:
        """The client's. A home or a school has a whole IPv6 network, so that counts as one address."""
        source: str = self.current_event.request_context.identity.source_ip
        try:
            address = ipaddress.IPv6Address(source)
        except ValueError:
            return source
        network = ipaddress.IPv6Network((int(address), IPV6_NETWORK_BITS), strict=False)
        return str(address.ipv4_mapped or network)

    @property
    def is_operator(self) -> bool:
        return self.bears(self._operator_key)

    def public_page(self, page: str) -> str:
        """Where others find a page that this browser knows, perhaps as `localhost`."""
        if self._public_url is None:
            return page
        _, _, path = page.partition("//")[2].partition("/")
        return f"{self._public_url}/{path}"

    def bears(self, key: SecretStr | None) -> bool:
        return bool(key and secrets.compare_digest(self.bearer.encode(), key.get_secret_value().encode()))

    @property
    def idempotency_key(self) -> str | None:
        key: str = self.current_event.headers.get("idempotency-key", "")
        if len(key) > IDEMPOTENCY_KEY_LIMIT or not key.isprintable():
            detail = f"An Idempotency-Key is at most {IDEMPOTENCY_KEY_LIMIT} printable characters."
            raise InvalidError("invalid-idempotency-key", detail)
        return key or None

    @property
    def bearer(self) -> str:
        """The token, or nothing."""
        scheme, _, token = str(self.current_event.headers.get("authorization", "")).partition(" ")
        return token.strip() if scheme.lower() == "bearer" else ""

    def _parse(self, body: str) -> Any:
        bodies.check_size(self.current_event.path, len(body.encode()))
        for path, check in self._doors.items():
            if found := re.fullmatch(path, self.current_event.path.rstrip("/")):
                check(*found.groups())
        return bodies.parse(body)

    def _no_such_route(self, _error: Exception) -> Response[str]:
        route = f"{self.current_event.http_method} {self.current_event.path[:100]}"
        return problems.answer(NotFoundError("no-such-route", f"There is no route {route}."))
