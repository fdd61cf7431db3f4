"""A platform's signing keys."""

from dataclasses import dataclass
from functools import cache

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa


@dataclass(frozen=True)
class Key:
    kid: str
    private: rsa.RSAPrivateKey

    @property
    def public(self):
        numbers = jwt.algorithms.RSAAlgorithm.to_jwk(self.private.public_key(), as_dict=True)
        return {"kty": "RSA", "n": numbers["n"], "e": numbers["e"], "kid": self.kid}

    def sign(self, claims, *, kid=None):
        return jwt.encode(claims, self.private, "RS256", headers={"kid": kid or self.kid})


@cache
def key_called(kid):
    """Made once a process, as a new key takes a tenth of a second."""
    return Key(kid, rsa.generate_private_key(public_exponent=65537, key_size=2048))
