"""Ids, and the bearer tokens that open what they name. Only a token's hash is stored."""

import secrets
from hashlib import sha256

from grammar_quest.common.errors import UnauthorizedError


def new_id() -> str:
    return secrets.token_hex(12)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def require(token: str, expected_hash: str) -> None:
    if not secrets.compare_digest(hashed(token), expected_hash):
        raise UnauthorizedError("wrong-token", "The bearer token is not the one that opens this.")
