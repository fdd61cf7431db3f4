"""What an extractor is given, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from grammar_quest.common.values import Value
from grammar_quest.spells.catalog import Catalog
from grammar_quest.spells.roster import Party
from grammar_quest.spells.transcripts.segments import Segment

UNKNOWN_CASTER = "Unknown"


class StoppedError(Exception):
    """The work should not go on: the process is stopping, or its extraction has ended or been taken over."""


@dataclass(frozen=True)
class Request:
    """One chunk of a transcript, and what is needed to read it."""

    segments: tuple[Segment, ...]
    catalog: Catalog
    party: Party
    stopping: Event = field(default_factory=Event, compare=False)

    def heed_stop(self) -> None:
        """Raises `StoppedError` once the process is stopping. Long work calls it often."""
        if self.stopping.is_set():
            raise StoppedError


class Finding(Value):
    spell: str = Field(description="The spell's name, exactly as in the list of spells.")
    caster: str = Field(description="Who cast it.")
    effect: str = Field(description="What the spell did, in one sentence that the cited segments support.")
    segments: list[int] = Field(description="The numbers of the segments that show the cast.")
    doubtful: SkipJsonSchema[bool] = False
    """The extractor is unsure that it was cast. A hosted model is not asked."""


class Findings(Value):
    casts: list[Finding]


class Reply(Value):
    text: str
    """Meant to be `Findings` in JSON. The validators say whether it is."""
    cost_usd: float = 0


@dataclass
class ExtractorError(Exception):
    """A call that brought no usable reply. It uses up one of the chunk's attempts."""

    cause: str
    cost_usd: float = 0
    pause_seconds: float = 0
    """How long to let the provider recover."""
    validator: str | None = None
    """The name of the validator to blame, where the gateway refused the reply as bad JSON."""


@dataclass(frozen=True)
class Extractor:
    engine: str
    version: str
    """Changes with the rules or the prompt, so that old checkpoints are not taken for new answers."""
    extract: Callable[[Request], Reply]
