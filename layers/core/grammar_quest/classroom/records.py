"""A learner's record over the fourteen types, from comics and adventures alike."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from pydantic import Field

from grammar_quest.classroom.mastery import PointRecord
from grammar_quest.common.values import Value
from grammar_quest.language.analysis import Tense
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake, MistakeType
from grammar_quest.players.played import Activity, PlayedTurn

TREND_SENTENCES = 20
FEWEST_FOR_A_TREND = 6


class Dispute(StrEnum):
    OPEN = "open"
    UPHELD = "upheld"
    REJECTED = "rejected"


class Writing(Value):
    """A pupil's turn, as the class remembers it."""

    turn_id: str
    game_id: str
    pupil_id: str
    activity: Activity
    text: str
    level: Level
    tense: Tense | None = None
    mistakes: tuple[Mistake, ...]
    counts: bool = Field(description="Not if it was turned back, or written after seeing the correction.")
    unfit: bool = Field(description="It was turned back as unfit for class.")
    dispute: Dispute | None = None
    written_at: float

    @property
    def words(self) -> int:
        return len(re.findall(r"\w+(?:['’-]\w+)*", self.text))


class Trend(StrEnum):
    BETTER = "better"
    STEADY = "steady"
    WORSE = "worse"


class Tally(Value):
    mistakes: int = 0
    per_100_words: float = 0
    repaired_unaided: int = 0
    trend: Trend | None = Field(None, description="The last ten sentences against the ten before, at most.")


class Record(Value):
    words: int = 0
    overall: Tally = Tally()
    types: dict[MistakeType, Tally] = Field({}, description="Those that the learner has made.")
    points: dict[str, PointRecord] = Field({}, description="Those with any evidence, by id.")


def writing_of(played: PlayedTurn, now: float) -> Writing | None:
    """None for a player who is in no class."""
    if played.pupil_id is None:
        return None
    kept = {name: value for name, value in played if name in Writing.model_fields}
    return Writing(**kept, counts=played.counts, written_at=now)


def types_of(mistakes: Sequence[Mistake]) -> Counter[MistakeType]:
    return Counter(mistake.type for mistake in mistakes)


def with_writing(
    record: Record, recent: Sequence[Writing], writing: Writing, replaced: Sequence[Mistake]
) -> Record:
    """`replaced` are the mistakes of the sentence that this one rewrites. `recent` is newest first."""
    made = types_of(writing.mistakes)
    repaired = _repaired(record) + (types_of(replaced) - made)
    return _record(record.words + writing.words, _made(record) + made, repaired, recent)


def without_mistakes(record: Record, recent: Sequence[Writing], withdrawn: Sequence[Mistake]) -> Record:
    return _record(record.words, _made(record) - types_of(withdrawn), _repaired(record), recent)


def _made(record: Record) -> Counter[MistakeType]:
    return Counter({kind: tally.mistakes for kind, tally in record.types.items()})


def _repaired(record: Record) -> Counter[MistakeType]:
    return Counter({kind: tally.repaired_unaided for kind, tally in record.types.items()})


def _record(
    words: int, made: Counter[MistakeType], repaired: Counter[MistakeType], recent: Sequence[Writing]
) -> Record:
    def tally(*kinds: MistakeType) -> Tally:
        mistakes = sum(made[kind] for kind in kinds)
        return Tally(
            mistakes=mistakes,
            per_100_words=round(100 * mistakes / max(words, 1), 1),
            repaired_unaided=sum(min(repaired[kind], made[kind]) for kind in kinds),
            trend=_trend(recent, kinds),
        )

    types = {kind: tally(kind) for kind in MistakeType if made[kind]}
    return Record(words=words, overall=tally(*MistakeType), types=types)


def _trend(recent: Sequence[Writing], kinds: Sequence[MistakeType]) -> Trend | None:
    """A single slip either way is chance, so it takes more than that to leave `steady`."""
    if len(recent) < FEWEST_FOR_A_TREND:
        return None
    half = len(recent) // 2
    (now, words_now), (before, words_before) = (
        (sum(m.type in kinds for w in part for m in w.mistakes), sum(w.words for w in part))
        for part in (recent[:half], recent[half:])
    )
    surplus = now - before * words_now / max(words_before, 1)
    if abs(surplus) < 1.5:
        return Trend.STEADY
    return Trend.WORSE if surplus > 0 else Trend.BETTER
