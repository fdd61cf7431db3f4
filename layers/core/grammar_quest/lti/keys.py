"""The tool's signing keys. The database holds them only as encrypted with the secret `LTI_KEY`."""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from grammar_quest.common.errors import ForbiddenError
from grammar_quest.common.values import digest
from grammar_quest.lti.store import KeyStore, SigningKey
from grammar_quest.players import tokens

ALGORITHM = "RS256"
MESSAGE_SECONDS = 300
BACKDATED_SECONDS = 10
"""Open edX refuses a message from its future, however near."""
OLD_KEY_SECONDS = 30 * 86_400


@dataclass(frozen=True)
class Keyring:
    store: KeyStore
    secret: Callable[[], str]

    def sign(self, claims: Mapping[str, Any]) -> str:
        key_id, key = self.current()
        now = int(time.time())
        timed = {**claims, "iat": now - BACKDATED_SECONDS, "exp": now + MESSAGE_SECONDS}
        return jwt.encode(timed, key, ALGORITHM, headers={"kid": key_id})

    def current(self) -> tuple[str, rsa.RSAPrivateKey]:
        """A new one if none opens, as after a restore elsewhere. Platforms fetch it when they meet its id."""
        for each in self.store.published(time.time()):
            if each.encrypted:
                with suppress(ValueError):
                    key = serialization.load_pem_private_key(
                        each.encrypted.encode(), self._password, unsafe_skip_rsa_key_validation=True
                    )
                    assert isinstance(key, rsa.RSAPrivateKey)
                    return each.id, key
        return self.rotate()

    def rotate(self, *, withdraw_old: bool = False) -> tuple[str, rsa.RSAPrivateKey]:
        key_id, key = tokens.new_id(), rsa.generate_private_key(public_exponent=65537, key_size=2048)
        numbers = RSAAlgorithm.to_jwk(key.public_key(), as_dict=True)
        public = {"kty": "RSA", "kid": key_id, "alg": ALGORITHM, "use": "sig"}
        encrypted = key.private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.BestAvailableEncryption(self._password),
        )
        now = time.time()
        new = SigningKey(
            id=key_id,
            public=public | {"n": numbers["n"], "e": numbers["e"]},
            encrypted=encrypted.decode(),
            made_at=now,
        )
        self.store.replace(new, old_until=now if withdraw_old else now + OLD_KEY_SECONDS)
        return key_id, key

    def seal(self, facts: Mapping[str, Any], seconds: int) -> str:
        """A note to ourselves, which a browser can carry and can't change."""
        return jwt.encode({**facts, "exp": int(time.time()) + seconds}, self._seal, "HS256")

    def unseal(self, note: str) -> dict[str, Any]:
        try:
            return jwt.decode(note, self._seal, ["HS256"])
        except jwt.InvalidTokenError:
            raise ForbiddenError("launch-over", "Open Grammar Quest again from your course.") from None

    @property
    def _password(self) -> bytes:
        return digest("keys", self.secret()).encode()

    @property
    def _seal(self) -> str:
        return digest("seal", self.secret())
