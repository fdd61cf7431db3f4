"""The base of every value that the rules pass around."""

from hashlib import sha256

from pydantic import BaseModel, ConfigDict

EMBEDDED = "embedded"
"""The `engine` of an answer that no hosted model gave."""


class Value(BaseModel):
    """Immutable, and an unknown field is an error. Errors leave out the input, which may be a learner's."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)


def digest(*parts: str | bytes) -> str:
    """A name for some content: equal parts give equal names."""
    hashes = (sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return sha256(b"".join(hashes)).hexdigest()[:32]
