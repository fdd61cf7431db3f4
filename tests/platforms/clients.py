"""A tool, as a platform knows it."""

from dataclasses import dataclass, field

import jwt

from tests.platforms.loopback import fetch
from tests.platforms.refusals import RefusedError, require
from tests.platforms.vocabulary import TOOL


@dataclass
class Client:
    platform: object = field(repr=False)
    id: str
    registration: dict
    active: bool = False
    deployments: list = field(default_factory=list)
    _keys: list = field(default_factory=list, repr=False)
    _nonces: set = field(default_factory=set, repr=False)

    @property
    def tool(self):
        return self.registration[TOOL]

    @property
    def scopes(self):
        return self.registration.get("scope", "").split()

    @property
    def linking(self):
        """The tool's deep linking message, if it registered one."""
        messages = self.tool.get("messages", [])
        return next((each for each in messages if each["type"] == "LtiDeepLinkingRequest"), None)

    @property
    def details(self):
        """What an administrator copies from the platform into the tool."""
        return {
            "issuer": self.platform.issuer,
            "client_id": self.id,
            "deployment_id": self.deployments[0],
            "auth_url": self.platform.auth_url,
            "token_url": self.platform.token_url,
            "jwks_url": self.platform.jwks_url,
            "site": self.platform.url,
        }

    def activate(self):
        self.active = True
        return self

    def deploy(self):
        self.deployments.append(self.platform.new_deployment_id())
        return self.deployments[-1]

    def verified(self, token, *, audience, once):
        """The claims of a token that the tool signed. Its claim `once` must never have been seen before."""
        try:
            claims = jwt.decode(
                token,
                self._key(jwt.get_unverified_header(token).get("kid")),
                ["RS256"],
                audience=audience,
                issuer=self.id,
                leeway=5,
                options={"require": ["iat", "exp", once], "strict_aud": True},
            )
        except jwt.PyJWTError as error:
            raise RefusedError(400, f"invalid token: {error}") from error
        require(claims[once] not in self._nonces, 400, f"this {once} was used before")
        self._nonces.add(claims[once])
        return claims

    def _key(self, kid):
        require(kid, 400, "the token's header has no kid")
        if not (self.platform.remembers_keys and any(key.get("kid") == kid for key in self._keys)):
            self._keys = fetch("GET", self.registration["jwks_uri"]).raise_for_status().json()["keys"]
        for key in self._keys:
            require("d" not in key, 400, "the tool publishes a private key")
            for name in self.platform.key_needs:
                require(name in key, 400, f"a published key has no {name}")
        key = next((key for key in self._keys if key["kid"] == kid), None)
        require(key, 400, f"the tool publishes no key {kid}")
        return jwt.PyJWK(key).key
