"""Whether a launch's token is from a registered platform, for this tool, and for this browser just now."""

import time
from dataclasses import dataclass
from typing import Any

import jwt

from grammar_quest.common.errors import InvalidError, UnauthorizedError, UnavailableError
from grammar_quest.lti.calling import PlatformError, call
from grammar_quest.lti.claims import Foreign, Launch
from grammar_quest.lti.keys import ALGORITHM
from grammar_quest.lti.login import nonce_for, registered
from grammar_quest.lti.platforms import Identifier, Jwk, Platform
from grammar_quest.lti.store import PlatformStore

LEEWAY_SECONDS = 60
OLDEST_TOKEN_SECONDS = 3_600
"""Whatever its expiry says, so that a nonce needn't be remembered for ever."""
KEYS_FRESH_SECONDS = 3_600
REFETCH_EVERY_SECONDS = 60


class Envelope(Foreign):
    iss: Identifier
    aud: Identifier | list[Identifier]
    azp: Identifier | None = None


class PublicKey(Foreign):
    """Brightspace's have no `alg`."""

    kty: str
    kid: Identifier | None = None
    n: str | None = None
    e: str | None = None


class KeySet(Foreign):
    keys: tuple[PublicKey, ...]


@dataclass(frozen=True)
class Verifier:
    platforms: PlatformStore

    def sender(self, id_token: str) -> Platform:
        """The platform that the token claims to be from."""
        envelope = Envelope.read(_unverified(id_token)["payload"], "invalid-launch", "The launch")
        audiences = [envelope.aud] if isinstance(envelope.aud, str) else envelope.aud
        party = envelope.azp or (audiences[0] if len(audiences) == 1 else None)
        return registered(self.platforms, envelope.iss, [each for each in audiences if each == party])[0]

    def verify(self, id_token: str, proof: str) -> tuple[Platform, Launch]:
        platform = self.sender(id_token)
        key = self._key(platform, _unverified(id_token)["header"].get("kid", ""))
        launch = Launch.read(_verified(id_token, key, platform), "invalid-launch", "The launch")
        if platform.deployments and launch.deployment not in platform.deployments:
            detail = f"The deployment {launch.deployment} of {platform.name} is not registered here."
            raise UnauthorizedError("unknown-deployment", detail)
        if launch.nonce != nonce_for(proof):
            raise UnauthorizedError("other-browser", "The launch was not begun in this browser.")
        return platform, launch

    def _key(self, platform: Platform, key_id: str) -> Jwk:
        """Anyone can send an unknown id, so after a fetch that does not find it, the next one waits."""
        known, now = self.platforms.keys(platform.id), time.time()
        key = known.keys.get(key_id)
        if key and known.fetched_at > now - KEYS_FRESH_SECONDS:
            return key
        if self.platforms.ask_for_keys(platform.id, now, unless_after=now - REFETCH_EVERY_SECONDS):
            try:
                fetched = _fetch_keys(platform)
            except PlatformError as error:
                self.platforms.keep_keys_problem(platform.id, error.detail)
                if key is None:
                    raise
                return key
            key = fetched.get(key_id)
            self.platforms.keep_keys(platform.id, fetched, time.time(), asked_at=0 if key else now)
        elif key is None:
            known = self.platforms.keys(platform.id)
            key = known.keys.get(key_id)
            if key is None and known.keys_problem:
                raise PlatformError(known.keys_problem)
            if key is None and known.asked_at > known.fetched_at:
                detail = f"The keys of {platform.name} are being fetched. Try again in a moment."
                raise UnavailableError("keys-on-their-way", detail)
        if key is None:
            raise UnauthorizedError("unknown-key", f"{platform.name} does not publish the launch's key.")
        return key


def _fetch_keys(platform: Platform) -> dict[str, Jwk]:
    try:
        found = KeySet.read(call("GET", platform.keys_url).json("its keys"), "", "The platform's key set")
    except (InvalidError, PlatformError) as error:
        source = f"The keys of {platform.name} could not be fetched from its Keyset URL, {platform.keys_url}."
        raise PlatformError(f"{source} {error.detail}") from None
    return {key.kid: key.model_dump() for key in found.keys if key.kid and key.kty == "RSA"}


def _unverified(id_token: str) -> dict[str, Any]:
    try:
        return jwt.decode_complete(id_token, options={"verify_signature": False})
    except jwt.InvalidTokenError:
        raise InvalidError("invalid-launch", "The launch's id_token is not a signed JWT.") from None


def _verified(id_token: str, key: Jwk, platform: Platform) -> dict[str, Any]:
    expired = UnauthorizedError(
        "launch-expired", "The launch has expired. If this keeps happening, check both servers' clocks."
    )
    try:
        claims = jwt.decode(
            id_token,
            jwt.PyJWK(key, ALGORITHM),
            [ALGORITHM],
            audience=platform.client_id,
            leeway=LEEWAY_SECONDS,
            options={"require": ["exp", "iat"], "verify_sub": False},
        )
    except (jwt.InvalidSignatureError, jwt.InvalidAlgorithmError):
        raise UnauthorizedError("wrong-signature", f"{platform.name} did not sign this launch.") from None
    except (jwt.ExpiredSignatureError, jwt.ImmatureSignatureError):
        raise expired from None
    except (jwt.PyJWTError, ValueError, TypeError) as error:
        raise InvalidError("invalid-launch", f"The launch can't be used. {error}.") from None
    if float(claims["iat"]) < time.time() - OLDEST_TOKEN_SECONDS:
        raise expired
    return claims
