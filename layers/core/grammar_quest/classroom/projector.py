"""Which pictures the whole class may see. One that shows something a pupil added needs the teacher's pick."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import Field

from grammar_quest.common.values import Value


class PupilPicture(Value):
    id: str = Field(description="Names this very picture: a panel that is drawn differently gets another.")
    image_url: str
    sentence: str | None = Field(description="What the pupil wrote for its panel, if anything yet.")
    has_additions: bool = Field(description="It shows something that the pupil added.")


@dataclass(frozen=True)
class PupilPictures:
    panels: Sequence[PupilPicture] = ()
    """Of the game that the pupil touched last, in order."""
    picked: PupilPicture | None = None

    @property
    def to_pick(self) -> PupilPicture | None:
        """It stays on offer when the pupil turns to the next panel, until they add to that one."""
        return next((each for each in reversed(self.panels) if each.has_additions and each.sentence), None)

    @property
    def is_waiting(self) -> bool:
        return self.to_pick is not None and (self.picked is None or self.picked.id != self.to_pick.id)

    @property
    def projected(self) -> PupilPicture | None:
        if self.picked:
            return self.picked
        return self.panels[-1] if self.panels and not self.panels[-1].has_additions else None
