"""The first half of a launch, which sends the browser to its platform for a token.

Nothing is stored. The browser keeps a random proof, and the token's nonce is a hash of it, so the token is
of use only in the browser that asked for it.
"""

from collections.abc import Mapping
from typing import Annotated, Literal
from urllib.parse import urlencode

from pydantic import StringConstraints

from grammar_quest.common.errors import InvalidError, UnauthorizedError
from grammar_quest.common.values import Value, digest
from grammar_quest.lti.claims import Foreign
from grammar_quest.lti.platforms import LAUNCH, Identifier, Platform, origin_of
from grammar_quest.lti.store import PlatformStore
from grammar_quest.players import tokens

Hint = Annotated[str, StringConstraints(max_length=8000)]


class Initiation(Foreign):
    iss: Identifier
    login_hint: Hint
    client_id: Identifier | None = None
    lti_message_hint: Hint | None = None
    lti_storage_target: Identifier | None = None


class Storage(Value):
    """The platform's frame that keeps data for a tool whose own storage is blocked."""

    target: str
    origin: str


class Departure(Value):
    step: Literal["login"] = "login"
    authorize: str
    state: str
    proof: str
    storage: Storage | None
    again: str
    """This same login, for a new window."""


def begin(platforms: PlatformStore, parameters: Mapping[str, str]) -> Departure:
    asked = Initiation.read(parameters, "invalid-login", "The login")
    platform, *others = registered(platforms, asked.iss, [asked.client_id] if asked.client_id else None)
    if others:
        raise InvalidError("invalid-login", f"{asked.iss} has several registrations. Send a client_id.")
    proof = tokens.new_token()
    # The frame's name comes back with the state, since not every platform names it again.
    state = f"{digest('state', proof)}{asked.lti_storage_target or ''}"
    query = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": platform.client_id,
        "redirect_uri": platform.tool_url + LAUNCH,
        "state": state,
        "nonce": nonce_for(proof),
    } | asked.model_dump(include={"login_hint", "lti_message_hint"}, exclude_none=True)
    url = platform.authorization_url
    return Departure(
        authorize=f"{url}{'&' if '?' in url else '?'}{urlencode(query)}",
        state=state,
        proof=proof,
        storage=storage_for(platform, state),
        again=urlencode(asked.model_dump(exclude={"lti_storage_target"}, exclude_none=True)),
    )


def nonce_for(proof: str) -> str:
    return digest("nonce", proof)


def storage_for(platform: Platform, state: str) -> Storage | None:
    target = state[len(digest()) :]
    return Storage(target=target, origin=origin_of(platform.authorization_url)) if target else None


def registered(platforms: PlatformStore, issuer: str, clients: list[str] | None) -> list[Platform]:
    """At least one. Hosted Canvas schools share an issuer, and only the client tells them apart."""
    of_issuer = platforms.find(issuer=issuer)
    if not of_issuer:
        detail = f'No platform is registered here with the Issuer "{issuer}". It must match to the letter'
        alike = [each.issuer for each in platforms.find() if _loosely(each.issuer) == _loosely(issuer)]
        raise UnauthorizedError(
            "unknown-issuer", detail + (f', and "{alike[0]}" does not.' if alike else ".")
        )
    if found := [each for each in of_issuer if clients is None or each.client_id in clients]:
        return found
    raise UnauthorizedError("wrong-audience", f"The launch is for a client that {issuer} did not give us.")


def _loosely(issuer: str) -> str:
    return issuer.partition("://")[2].rstrip("/").lower()
