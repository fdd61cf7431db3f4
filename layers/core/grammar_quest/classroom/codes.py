"""Join codes, cards and recovery codes: short enough to type, and forgiving of how they are typed."""

import re
import secrets
import unicodedata
from hashlib import sha256
from typing import Annotated

import segno
from pydantic import StringConstraints

ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""Without the letters and digits that look alike."""
CODE_LENGTH = 8
CARD_LENGTH = 16
"""79 bits, so a card can serve as a token and needs no throttle."""
RECOVERY_LENGTH = 24
GROUP = 4

PageAddress = Annotated[str, StringConstraints(pattern=r"^https?://[^\s#]+$", max_length=300)]
"""The address of the pupils' page as a browser sees it. `PUBLIC_URL` outranks its start."""


def new_code() -> str:
    return _random(CODE_LENGTH)


def new_card() -> str:
    return _random(CARD_LENGTH)


def new_recovery_code() -> str:
    return _random(RECOVERY_LENGTH)


def card_from(token: str) -> str:
    """The same card for the same token."""
    number, base = int.from_bytes(sha256(token.encode()).digest()), len(ALPHABET)
    return tidied("".join(ALPHABET[number // base**place % base] for place in range(CARD_LENGTH)))


def tidied(typed: str) -> str:
    """`abcd efgh` is `ABCD-EFGH`, and the digits of any script are 0 to 9."""
    plain = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    plain = re.sub(r"\d", lambda digit: str(int(digit[0])), plain)
    return "-".join(plain[start : start + GROUP] for start in range(0, len(plain), GROUP))


def qr(link: str) -> str:
    return str(segno.make_qr(link, error="m").svg_data_uri(scale=8, light="white"))


def _random(length: int) -> str:
    return tidied("".join(secrets.choice(ALPHABET) for _ in range(length)))
