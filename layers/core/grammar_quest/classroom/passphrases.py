"""A teacher's passphrase: what one must be, and its Argon2 hash."""

import threading
import unicodedata
from typing import Annotated

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from pydantic import AfterValidator, StringConstraints
from pydantic_core import PydanticCustomError

SHORTEST = 10
FEWEST_DIFFERENT = 5
_KEYBOARD_RUNS = (
    "01234567890123456789",
    "abcdefghijklmnopqrstuvwxyz",
    "qwertyuiop",
    "qwertzuiop",
    "azertyuiop",
)

# OWASP's costs. A hash takes 19 MB, so only a few run at once.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19_456, parallelism=1)
_FEW_AT_ONCE = threading.Semaphore(4)


def _hard_to_guess(passphrase: str) -> str:
    plain = passphrase.casefold()
    is_a_run = any(plain in run or plain in run[::-1] for run in _KEYBOARD_RUNS)
    if is_a_run or len(set(plain)) < FEWEST_DIFFERENT or plain.rstrip("0123456789!") == "password":
        raise PydanticCustomError("guessable", "It is too easy to guess. Try three or four unrelated words")
    return passphrase


Passphrase = Annotated[str, StringConstraints(max_length=200)]
NewPassphrase = Annotated[
    str, StringConstraints(min_length=SHORTEST, max_length=200), AfterValidator(_hard_to_guess)
]


def hashed(passphrase: str) -> str:
    with _FEW_AT_ONCE:
        return _HASHER.hash(_as_any_keyboard_types(passphrase))


def matches(passphrase: str, expected_hash: str | None) -> bool:
    """With no hash it takes as long, so the time doesn't tell which names have an account."""
    if not expected_hash:
        hashed(passphrase)
        return False
    try:
        with _FEW_AT_ONCE:
            return _HASHER.verify(expected_hash, _as_any_keyboard_types(passphrase))
    except VerificationError:
        return False


def _as_any_keyboard_types(passphrase: str) -> str:
    """Keyboards compose accents differently, and a phone's adds a space after a word."""
    return unicodedata.normalize("NFKC", passphrase).strip()
