"""A registered platform, and the addresses that it and this tool know each other by."""

import re
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, StringConstraints
from pydantic_core import PydanticCustomError

from grammar_quest.common.values import Value

LOGIN, LAUNCH, KEYS, REGISTER = "lti/login", "lti/launch", "lti/keys", "lti/register"
SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
LOOPBACK = ("127.0.0.1", "localhost", "::1")
# Nothing in it can end a source of a Content-Security-Policy, or name a user.
_URL = re.compile(r"https?://([A-Za-z0-9][\w.-]*|\[[\dA-Fa-f:]+\])(:\d{1,5})?([/?][!-~]*)?", re.ASCII)

Jwk = dict[str, Any]


def is_secure(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return bool(_URL.fullmatch(url)) and parts.port != 0 and (parts.scheme == "https" or is_local(url))
    except ValueError:  # A port or an IPv6 address that can't be one.
        return False


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in LOOPBACK


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.lower()}"


def _secure(url: str) -> str:
    if not is_secure(url):
        raise PydanticCustomError("not-https", "It must be a whole address that starts with https://")
    return url


Url = Annotated[str, StringConstraints(strip_whitespace=True, max_length=4000), AfterValidator(_secure)]
Origin = Annotated[Url, AfterValidator(origin_of)]
Identifier = Annotated[str, StringConstraints(strip_whitespace=True, max_length=255, pattern=r"^\P{Cc}+$")]
Issuer = Annotated[Identifier, AfterValidator(_secure)]
"""Kept as it was typed, since a few platforms do end theirs with a slash."""


class Details(Value):
    """What a platform's administrator can read from it."""

    name: Identifier
    issuer: Issuer
    client_id: Identifier
    authorization_url: Url
    token_url: Url
    keys_url: Url
    token_audience: Identifier | None = Field(None, description="By default, the `token_url`.")
    deployments: tuple[Identifier, ...] = Field(
        (), max_length=500, description="With none named, every deployment of this client may launch."
    )
    sites: tuple[Origin, ...] = Field(
        (), max_length=10, description="Those that may frame the pages. By default, the issuer's."
    )

    @property
    def framers(self) -> tuple[str, ...]:
        return self.sites or (origin_of(self.issuer),)


class Platform(Details):
    id: str
    tool_url: str = Field(description="The home page's address, as the platform was told it.")


class PlatformKeys(Value):
    """A platform's public keys, as they were last fetched."""

    keys: dict[str, Jwk]
    fetched_at: float
    asked_at: float
    """When a fetch last began that has not, or not yet, brought the key that it was for."""
    keys_problem: str | None
    """Why that fetch failed."""
