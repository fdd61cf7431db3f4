"""Slows down the guessing of join codes and passphrases without shutting out a school, which is one address.

Wrong codes are counted for the address, and for the address with the code's stem. Only the second count
ever stops a right code. So a pupil who tries codes at random stops no classmate, and yet no class can be
tried more than a few dozen times a window from one place.
"""

import time
from dataclasses import dataclass
from typing import Protocol

from grammar_quest.classroom.names import folded
from grammar_quest.common.errors import GrammarQuestError, NotFoundError, TooManyError
from grammar_quest.common.values import digest

WINDOW_SECONDS = 600
STEM_LENGTH = 3
TYPOS_PER_CLASS = 60
TYPOS_PER_ADDRESS = 100
TRIES_PER_CLASS_FOR_A_GUESSER = 10
PASSPHRASES_PER_ADDRESS = 300
PASSPHRASES_PER_NAME_AND_ADDRESS = 10
PASSPHRASES_PER_NAME = 50


class Misses(Protocol):
    def count(self, keys: list[str]) -> list[int]: ...

    def add(self, keys: list[str], until: float) -> None: ...


@dataclass(frozen=True)
class Guess:
    misses: Misses
    address: str
    code: str

    def admit(self) -> None:
        from_address, at_class = self.misses.count(self._keys)
        guessing = from_address >= TYPOS_PER_ADDRESS
        if at_class >= (TRIES_PER_CLASS_FOR_A_GUESSER if guessing else TYPOS_PER_CLASS):
            raise _too_many()

    def miss(self) -> GrammarQuestError:
        self.misses.add(self._keys, until=time.time() + WINDOW_SECONDS)
        if self.misses.count(self._keys)[0] > TYPOS_PER_ADDRESS:
            return _too_many()
        return NotFoundError("unknown-code", "No class has this code. Check it with your teacher.")

    @property
    def _keys(self) -> list[str]:
        window = str(time.time() // WINDOW_SECONDS)
        return [digest(window, self.address), digest(window, self.address, self.code[:STEM_LENGTH])]


@dataclass(frozen=True)
class Quota:
    """How often one thing may happen in a window."""

    misses: Misses
    subject: str
    most: int

    def take(self) -> bool:
        """It counts before it looks, so that requests which come at once can't all slip under."""
        key = digest(str(time.time() // WINDOW_SECONDS), self.subject)
        self.misses.add([key], until=time.time() + WINDOW_SECONDS)
        return self.misses.count([key])[0] <= self.most


def admit_passphrase(misses: Misses, address: str, name: str) -> None:
    """A try that one quota refuses isn't taken from the next, so one address can't use up a name's tries."""
    quotas = (
        Quota(misses, f"passphrases from {address} for {folded(name)}", PASSPHRASES_PER_NAME_AND_ADDRESS),
        Quota(misses, f"passphrases from {address}", PASSPHRASES_PER_ADDRESS),
        Quota(misses, f"passphrases for {folded(name)}", PASSPHRASES_PER_NAME),
    )
    if not all(quota.take() for quota in quotas):
        detail = "There were too many tries. Wait ten minutes, or use another network or your recovery code."
        raise TooManyError("too-many-tries", detail)


def _too_many() -> TooManyError:
    detail = "Too many wrong codes came from this network. Check the code, or ask your teacher for a new one."
    return TooManyError("too-many-guesses", detail)
