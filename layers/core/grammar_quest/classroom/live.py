"""Running a live round, and joining in."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from grammar_quest.classroom import codes
from grammar_quest.classroom.attending import Attending
from grammar_quest.classroom.people import Pupil, SchoolClass
from grammar_quest.classroom.rounds import (
    LONGEST_SECONDS,
    Part,
    Round,
    RoundEntry,
    RoundTask,
    RoundView,
    Wall,
)
from grammar_quest.classroom.store import Register
from grammar_quest.common.errors import ConflictError, NotFoundError
from grammar_quest.players.player import Player

MOST_SENTENCES = 6
"""More could not be read from the back of a room."""


class RoundStore(Protocol):
    def start(self, new: Round) -> None:
        """In place of the class's last, unless that has the same idempotency key."""

    def get(self, class_id: str) -> Round | None: ...

    def end(self, class_id: str) -> None: ...

    def part(self, version: str, pupil_id: str) -> Part: ...

    def add_part(self, version: str, pupil_id: str, game_id: str) -> None:
        """If they have one already, that stays and this game is deleted."""

    def entries(self, version: str) -> list[RoundEntry]: ...

    def hold_back(self, version: str, pupil_id: str, picture_id: str) -> None: ...

    def show_sentence(self, turn_id: str, *, shown: bool) -> None: ...


class RoundPanels(Protocol):
    def on_offer(self, class_id: str, quest_id: str) -> list[str]: ...

    def cut_out(self, class_id: str, quest_id: str, panel: int | None, after: str | None) -> str:
        """The version of a new edition. With no `panel`, it has the one that follows that of `after`."""

    def task(self, version: str) -> RoundTask: ...


@dataclass(frozen=True)
class LiveRounds:
    store: RoundStore
    panels: RoundPanels
    register: Register
    attending: Attending
    begin: Callable[[str, Player], str]
    """Starts a game of an edition, and gives its id."""

    def start(self, school_class: SchoolClass, quest_id: str, panel: int | None, key: str | None) -> None:
        last = self._on(school_class.id)
        if key and last and last.idempotency_key == key:
            return
        version = self.panels.cut_out(school_class.id, quest_id, panel, last.version if last else None)
        names = {"class_id": school_class.id, "version": version, "quest": quest_id, "idempotency_key": key}
        self.store.start(Round(**names, started_at=time.time()))

    def end(self, school_class: SchoolClass) -> None:
        self.store.end(school_class.id)

    def view(self, school_class: SchoolClass) -> RoundView | None:
        if live := self._on(school_class.id):
            task, entries = self.panels.task(live.version), tuple(self.store.entries(live.version))
            return RoundView(id=live.version, quest=live.quest, task=task, entries=entries)
        return None

    def wall(self, school_class: SchoolClass) -> Wall | None:
        view = self.view(school_class)
        return Wall.of(view.task, view.entries) if view else None

    def show_pictures(self, school_class: SchoolClass, pictures: Mapping[str, str], *, shown: bool) -> None:
        """By pupil. One that has changed since the teacher saw it is passed over."""
        version = self._required(school_class.id).version
        for entry in self.store.entries(version):
            if pictures.get(entry.pupil_id) != entry.picture_id:
                continue
            if shown:
                self.register.pick(entry.pupil_id, entry.picture_id)
            else:
                self.store.hold_back(version, entry.pupil_id, entry.picture_id)

    def show_sentence(self, school_class: SchoolClass, turn_id: str, *, shown: bool) -> None:
        entries = self.store.entries(self._required(school_class.id).version)
        sentences = {each.turn_id: each for entry in entries for each in entry.sentences}
        if sentences.pop(turn_id, None) is None:
            raise NotFoundError("unknown-turn", "This round has no such sentence, or it was turned back.")
        if shown and sum(bool(each.shown_at) for each in sentences.values()) >= MOST_SENTENCES:
            raise ConflictError(
                "wall-full", f"The wall holds {MOST_SENTENCES} sentences. Take one down first."
            )
        self.store.show_sentence(turn_id, shown=shown)

    def part(self, pupil: Pupil) -> Part | None:
        live = self._on(pupil.class_id)
        return self.store.part(live.version, pupil.id) if live else None

    def join(self, card: str) -> Part:
        """However often they ask, and on whichever device, a pupil has one game in a round."""
        pupil = self.attending.open(card)
        version, settings = self._required(pupil.class_id).version, self.attending.settings(pupil)
        if settings and self.store.part(version, pupil.id).game_id is None:
            level, language = pupil.level or settings.level, settings.language
            player = Player(token=codes.tidied(card), pupil_id=pupil.id, level=level, language=language)
            self.store.add_part(version, pupil.id, self.begin(version, player))
        return self.store.part(version, pupil.id)

    def _on(self, class_id: str | None) -> Round | None:
        last = self.store.get(class_id) if class_id else None
        return last if last and time.time() < last.started_at + LONGEST_SECONDS else None

    def _required(self, class_id: str | None) -> Round:
        if live := self._on(class_id):
            return live
        raise NotFoundError("no-round", "No round is on. The teacher may have just ended it.")
