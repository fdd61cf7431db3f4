"""Every request to a platform: over https, within a time and a size, and following no redirect."""

import json
import ssl
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import httpx

from grammar_quest.classroom.names import without_invisible
from grammar_quest.common.concurrency import within
from grammar_quest.common.errors import UnavailableError

PATIENCE_SECONDS = 10
LARGEST_ANSWER = 256_000
LONGEST_QUOTE = 300
MESSAGE_FIELDS = ("message", "error_description", "reason", "errors", "error")
"""Where Canvas, OAuth and Moodle put the words of a refusal, the most telling first."""
# Canvas refuses a request with no User-Agent. A compressed answer could unpack to any size.
HEADERS = {"User-Agent": "GrammarQuest", "Accept": "application/json", "Accept-Encoding": "identity"}


class PlatformError(UnavailableError):
    def __init__(self, detail: str) -> None:
        super().__init__("platform-unavailable", detail)


@dataclass(frozen=True)
class Answer:
    host: str
    status: int
    reason: str
    body: bytes

    @property
    def is_success(self) -> bool:
        return httpx.codes.is_success(self.status)

    @property
    def quoted(self) -> str:
        """For a person. Moodle gives its cause as the reason, Canvas in the body, and a proxy as a page."""
        text = self.body[: 4 * LONGEST_QUOTE].decode(errors="replace").strip()
        with suppress(ValueError, RecursionError):
            text = _message_in(json.loads(self.body)) or text
        said = without_invisible(f"{self.reason} {'' if text.startswith('<') else text}")
        outcome = "is not available" if httpx.codes.is_server_error(self.status) else "refused"
        return f"The platform {outcome}. {self.host} answered {self.status} {said[:LONGEST_QUOTE]}".strip()

    def json(self, asked_for: str) -> Any:
        if not self.is_success:
            raise PlatformError(f"{self.quoted}, when asked for {asked_for}.")
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            raise PlatformError(f"Asked for {asked_for}, {self.host} did not answer with JSON.") from None


def call(method: str, url: str, *, bearer: str | None = None, media_type: str = "", **body: Any) -> Answer:
    """`url` has passed as a `Url`. `body` is httpx's `json` or `data`."""
    host = urlsplit(url).netloc
    headers = HEADERS | ({"Authorization": f"Bearer {bearer}"} if bearer else {})
    headers |= {"Content-Type": media_type} if media_type else {}

    def exchange() -> Answer:
        received = bytearray()
        with client.stream(method, url, headers=headers, **body) as response:
            for chunk in response.iter_raw():
                received += chunk
                if len(received) > LARGEST_ANSWER:
                    raise PlatformError(f"{host} answered with more than {LARGEST_ANSWER:,} bytes.")
        return Answer(host, response.status_code, response.reason_phrase, bytes(received))

    with httpx.Client(timeout=PATIENCE_SECONDS, verify=_certificates()) as client:
        try:
            return within(PATIENCE_SECONDS, exchange)
        except (TimeoutError, httpx.TimeoutException):
            raise PlatformError(f"{host} did not answer within {PATIENCE_SECONDS} seconds.") from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise PlatformError(f"{host} could not be reached: {error}") from None


def _message_in(refusal: object) -> str:
    match refusal:
        case str():
            return refusal
        case list():
            return " ".join(filter(None, map(_message_in, refusal)))
        case dict():
            return next(filter(None, (_message_in(refusal.get(name)) for name in MESSAGE_FIELDS)), "")
    return ""


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()
