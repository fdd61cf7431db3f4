"""A game as it is stored: its turns, and the newest picture of each panel it has reached."""

from collections import Counter
from itertools import takewhile
from typing import Self

from grammar_quest.comic.edits import Damage, Depiction, Harm, Remove
from grammar_quest.comic.engines import Coverage, Omissions, SceneState
from grammar_quest.comic.views import PanelStatus
from grammar_quest.common.values import Value
from grammar_quest.common.workflows import Job
from grammar_quest.language.analysis import Analysis
from grammar_quest.language.mistakes import Mistake, MistakeType
from grammar_quest.language.reading import Reading
from grammar_quest.players.player import PlayersGame


class Wording(Value):
    """A hosted model's words for what an entity has become. They hold only while its past is the same."""

    before: str
    after: str


class DamageDone(Value):
    """What a turn's mistakes and omissions did."""

    edits: tuple[Harm, ...]
    engine: str
    wording: dict[str, Wording] = {}
    narration: dict[SceneState, str] = {}
    """A hosted model's, under the state of the scene that it tells of."""


class Turn(Value):
    id: str
    panel: int
    text: str
    helped: bool = False
    """It rewrites a sentence whose correction the player had been shown."""
    revealed: bool = False
    """Its own corrections were given out, in a game that withholds them."""
    idempotency_key: str | None = None
    analysis: Analysis
    coverage: Coverage
    reading: Reading = Reading()
    depiction: Depiction = Depiction()
    """Both are empty for a text that was turned back."""
    omissions: Omissions | None = None
    damage: DamageDone | None = None
    withdrawn: tuple[str, ...] = ()
    """The mistakes that a teacher ruled were none. Those that they added are in `analysis`."""

    @property
    def accepted(self) -> bool:
        return self.coverage.objection is None

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        return tuple(mistake for mistake in self.analysis.mistakes if mistake.id not in self.withdrawn)

    @property
    def fixes(self) -> tuple[Mistake, ...]:
        """The mistakes that have a correction. A hint has none to give away."""
        return tuple(mistake for mistake in self.mistakes if not mistake.hint_only)

    @property
    def uses_a_point(self) -> bool:
        """One of those that its panel calls for, with no mistake in that point."""
        broken = {mistake.point for mistake in self.mistakes}
        return any(key in self.reading.points and key not in broken for key in self.coverage.wanted_points)

    @property
    def harm(self) -> list[Harm]:
        """The edits of its damage, without those of withdrawn mistakes."""
        return [
            edit
            for edit in (self.damage.edits if self.damage else ())
            if not (isinstance(edit, Damage | Remove) and edit.mistake_id in self.withdrawn)
        ]


class Canvas(Value):
    """A panel's newest picture."""

    panel: int
    status: PanelStatus
    picture: str
    has_additions: bool = False
    """The picture shows something that the player put in, so a class sees it only if the teacher picks it."""
    redraw_id: str | None = None
    """The newest redraw. No other may touch this canvas."""
    entry_key: str | None = None
    """The Idempotency-Key of the advance that led here."""


class Redraw(Value):
    """One run of Phase 2, for a turn or for effects that were carried in."""

    id: str
    attempt: int = 1
    lease_until: float

    @property
    def job(self) -> Job:
        return Job(id=self.id, attempt=self.attempt)


class Glance(PlayersGame):
    """A game without its turns, and so as quick to read at the last of them as at the first."""

    canvases: tuple[Canvas, ...]
    redraws: tuple[Redraw, ...]
    settled: int
    revealed: int
    """How many turns have their damage, and their corrections out. Any other change counts as a revision."""


class Game(PlayersGame):
    quest_version: str
    withholds_corrections: bool = False
    finished: bool = False
    finish_key: str | None = None
    placed_level: str | None = None
    canvases: tuple[Canvas, ...]
    turns: tuple[Turn, ...] = ()
    redraws: tuple[Redraw, ...] = ()
    """Those that have not ended."""

    @property
    def panel(self) -> int:
        return len(self.canvases)

    @property
    def moves(self) -> int:
        """The player's own: turns and advances. A teacher's ruling turns neither away."""
        return len(self.turns) + self.panel - 1 + self.finished

    @property
    def pending(self) -> Turn | None:
        """The accepted turn whose damage is not stored yet."""
        return next((turn for turn in self.turns if turn.accepted and turn.damage is None), None)

    def tries(self, panel: int) -> list[Turn]:
        """Its accepted turns, oldest first."""
        return [turn for turn in self.turns if turn.panel == panel and turn.accepted]

    def counted_turn(self, panel: int) -> Turn | None:
        """The turn that counts for a panel: the last one whose damage is stored."""
        return next((turn for turn in reversed(self.turns) if turn.panel == panel and turn.damage), None)

    def withholds(self, turn: Turn) -> bool:
        """A finished comic shows all its corrections."""
        return self.withholds_corrections and bool(turn.fixes) and not (turn.revealed or self.finished)

    def as_next_try(self, turn: Turn, *, claims_help: bool) -> Turn:
        """With whether it was helped, and whether its corrections come unasked.

        Only a client that gets whole mistakes is asked what it showed.
        """
        before = self.counted_turn(turn.panel)
        if before is None:
            return turn
        if not self.withholds_corrections:
            return turn.model_copy(update={"helped": claims_help})
        tries = (each for each in self.turns if each.panel == turn.panel)
        helped = any(each.fixes and not self.withholds(each) for each in tries)
        return turn.model_copy(update={"helped": helped, "revealed": bool(before.mistakes and turn.fixes)})

    def with_turn(self, turn: Turn) -> Self:
        """In place of its earlier self, or else as the newest."""
        turns = {each.id: each for each in (*self.turns, turn)}
        return self.model_copy(update={"turns": tuple(turns.values())})

    def canvases_of(self, redraw_id: str) -> list[Canvas]:
        """What a redraw has still to draw."""
        return [c for c in self.canvases if c.redraw_id == redraw_id and c.status is not PanelStatus.MUTATED]

    def pending_in(self, redraw_id: str) -> Turn | None:
        turn = self.pending
        return turn if turn and self.canvases[turn.panel - 1].redraw_id == redraw_id else None

    def turn_sent_as(self, key: str | None) -> Turn | None:
        return next((turn for turn in self.turns if key and turn.idempotency_key == key), None)

    def as_advanced_by(self, key: str | None) -> Self | None:
        """The game as that advance left it, if it was made."""
        if key and key == self.finish_key:
            return self
        reached = next((canvas.panel for canvas in self.canvases if key and canvas.entry_key == key), None)
        if reached is None:
            return None
        turns = tuple(takewhile(lambda turn: turn.panel < reached, self.turns))
        return self.model_copy(
            update={
                "canvases": self.canvases[:reached],
                "turns": turns,
                "finished": False,
                "placed_level": None,
            }
        )

    def to_practise(self) -> tuple[MistakeType, ...]:
        made = Counter(mistake.type for turn in self.turns for mistake in turn.mistakes)
        return tuple(kind for kind, _ in made.most_common(3))
