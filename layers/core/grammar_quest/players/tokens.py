"""Ids, and the bearer tokens that open what they name. Only a token's hash is stored."""

import secrets
from hashlib import sha256
from pathlib import Path

from grammar_quest.common.errors import UnauthorizedError
from grammar_quest.common.values import digest

ID_LENGTH = 24
SHORTEST_SECRET_KEY = 16


def new_id() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def kept_in(path: Path) -> str:
    """The token in a file that only its owner can read, or else a new one, which is written there."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(mode=0o600)
    if not (token := path.read_text(encoding="utf-8").strip()):
        path.write_text(token := new_token(), encoding="utf-8")
    return token


def token_for(idempotency_key: str | None, *request: str) -> str:
    """A request that is sent again gets the same token, which therefore needn't be stored to be told again.

    Whoever knows the key can get the token, so a key that is short enough to guess is ignored.
    """
    if idempotency_key is None or len(idempotency_key) < SHORTEST_SECRET_KEY:
        return new_token()
    return digest(idempotency_key, *request)


def hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def require(token: str, *expected_hashes: str) -> None:
    if not any(secrets.compare_digest(hashed(token), expected) for expected in expected_hashes):
        raise UnauthorizedError("wrong-token", "The bearer token is not the one that opens this.")
