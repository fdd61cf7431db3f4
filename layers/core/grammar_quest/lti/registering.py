"""What the administrator does: register platforms, by an address or by their details, and rotate keys."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import Field

from grammar_quest.common.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from grammar_quest.lti.calling import call
from grammar_quest.lti.claims import Foreign
from grammar_quest.lti.keys import Keyring
from grammar_quest.lti.login import Hint
from grammar_quest.lti.platforms import (
    KEYS,
    LAUNCH,
    LOGIN,
    REGISTER,
    SCORE_SCOPE,
    Details,
    Identifier,
    Issuer,
    Jwk,
    Platform,
    Url,
    is_secure,
    origin_of,
)
from grammar_quest.lti.store import Invitation, PlatformStore
from grammar_quest.lti.views import KeyView, Platforms, PlatformView, RegistrationAddress
from grammar_quest.players import tokens

INVITATION_SECONDS = 7 * 86_400
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
PLATFORM = "https://purl.imsglobal.org/spec/lti-platform-configuration"
NAME = "Grammar Quest"


class Opening(Foreign):
    openid_configuration: Url
    registration_token: Hint | None = None


class Product(Foreign):
    product_family_code: Identifier | Literal[""] | None = None


class Configuration(Foreign):
    issuer: Issuer
    authorization_endpoint: Url
    token_endpoint: Url
    jwks_uri: Url
    registration_endpoint: Url
    authorization_server: Identifier | None = None
    product: Product = Field(Product(), alias=PLATFORM)


class Deployment(Foreign):
    deployment_id: Identifier | None = None


class Registered(Foreign):
    client_id: Identifier
    tool: Deployment = Field(Deployment(), alias=TOOL)


@dataclass(frozen=True)
class Registering:
    store: PlatformStore
    keyring: Keyring
    delete_class: Callable[[str], None]

    def overview(self, page: str | None = None) -> Platforms:
        keys = self.keyring.store.published(time.time())
        return Platforms(
            tool_url=page and _tool_url(page),
            platforms=tuple(map(self._view, self.store.find())),
            keys=tuple(KeyView(id=key.id, made_at=key.made_at, until=key.until) for key in keys),
        )

    def public_keys(self) -> list[Jwk]:
        return [key.public for key in self.keyring.store.published(time.time())]

    def add(self, details: Details, page: str) -> PlatformView:
        return self._save(Platform(**dict(details), id=tokens.new_id(), tool_url=_tool_url(page)))

    def change(self, platform_id: str, details: Details, page: str) -> PlatformView:
        return self._save(Platform(**dict(details), id=self._find(platform_id).id, tool_url=_tool_url(page)))

    def remove(self, platform_id: str) -> None:
        """Nobody could open its classes again, or delete their pupils."""
        for class_id in self.store.classes(self._find(platform_id).id, unshared=True):
            self.delete_class(class_id)
        self.store.delete(platform_id)

    def invite(self, page: str) -> RegistrationAddress:
        """So that the operator's key itself is never given to a platform."""
        tool_url, token, until = _tool_url(page), tokens.new_token(), time.time() + INVITATION_SECONDS
        self.keyring.current()
        self.store.invite(Invitation(token_hash=tokens.hashed(token), tool_url=tool_url, until=until))
        return RegistrationAddress(address=f"{tool_url}{REGISTER}?invitation={token}", until=until)

    def take_invitation(self, token: str) -> Invitation:
        if invitation := self.store.take_invitation(tokens.hashed(token), time.time()):
            return invitation
        detail = "This registration address has been used or has expired. Ask for a new one."
        raise ForbiddenError("unknown-invitation", detail)

    def accept(self, invitation: Invitation, parameters: dict[str, str], opened_from: str) -> Platform:
        """A registration that fails gives its invitation back for another try."""
        try:
            opening = Opening.read(parameters, "invalid-registration", "The platform's request")
            return self.add(_register(opening, invitation.tool_url, opened_from), invitation.tool_url)
        except Exception:
            self.store.invite(invitation)
            raise

    def _find(self, platform_id: str) -> Platform:
        if found := self.store.find(id=platform_id):
            return found[0]
        raise NotFoundError("unknown-platform", "No such platform is registered.")

    def _save(self, platform: Platform) -> PlatformView:
        self.keyring.current()
        if not self.store.save(platform):
            detail = f"The client {platform.client_id} of {platform.issuer} is registered already."
            raise ConflictError("already-registered", detail)
        return self._view(platform)

    def _view(self, platform: Platform) -> PlatformView:
        return PlatformView(**dict(platform), classes=len(self.store.classes(platform.id)))


def _tool_url(page: str) -> str:
    if not is_secure(page) or "?" in page:
        detail = f"Platforms need an https address, and this server's is {page}. Set PUBLIC_URL."
        raise InvalidError("not-https", detail)
    return f"{page.rstrip('/')}/"


def _register(opening: Opening, tool_url: str, opened_from: str) -> Details:
    url, token = opening.openid_configuration, opening.registration_token
    described = call("GET", url, bearer=token).json("its configuration")
    found = Configuration.read(described, "invalid-registration", "The platform's configuration")
    answer = call("POST", found.registration_endpoint, bearer=token, json=_description(tool_url))
    made = Registered.read(answer.json("a registration"), "invalid-registration", "The registration")
    # A hosted Canvas school's own address is neither its issuer nor, perhaps, its configuration's.
    sites = dict.fromkeys(origin_of(each) for each in (opened_from, url, found.issuer) if is_secure(each))
    return Details(
        name=(found.product.product_family_code or "").capitalize() or urlsplit(next(iter(sites))).netloc,
        issuer=found.issuer,
        client_id=made.client_id,
        authorization_url=found.authorization_endpoint,
        token_url=found.token_endpoint,
        keys_url=found.jwks_uri,
        token_audience=found.authorization_server,
        deployments=(made.tool.deployment_id,) if made.tool.deployment_id else (),
        sites=tuple(sites),
    )


def _description(tool_url: str) -> dict[str, Any]:
    launch = tool_url + LAUNCH
    choosing = {"type": "LtiDeepLinkingRequest", "target_link_uri": launch, "label": NAME}
    return {
        "application_type": "web",
        "client_name": NAME,
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "token_endpoint_auth_method": "private_key_jwt",
        "initiate_login_uri": tool_url + LOGIN,
        "redirect_uris": [launch],
        "jwks_uri": tool_url + KEYS,
        "logo_uri": f"{tool_url}static/icon.svg",
        "policy_uri": f"{tool_url}privacy",
        "scope": SCORE_SCOPE,
        TOOL: {
            "domain": urlsplit(tool_url).netloc,
            "target_link_uri": launch,
            "description": "Describe a comic in English, and watch your grammar redraw it.",
            "claims": ["iss", "sub", "name", "given_name", "family_name"],
            "messages": [choosing | {"placements": ["assignment_selection", "link_selection"]}],
            "https://canvas.instructure.com/lti/privacy_level": "name_only",
        },
    }
