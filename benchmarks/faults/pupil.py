"""A pupil, who plays a quest, practises, does homework, and remembers what was acknowledged."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from benchmarks.faults.author import STORY
from benchmarks.faults.device import PATIENCE_SECONDS, BrokenPromiseError, Device, differences
from benchmarks.host import faulty, quests
from grammar_quest.adapters.database.register import GAMES_LISTED
from grammar_quest.language.points import points

ME = "/v1/pupils/me"
WAIT_SECONDS = 10


@dataclass
class Game:
    id: str
    quest: str
    panel: int = 1
    is_finished: bool = False
    turns: list[tuple[str, str]] = field(default_factory=list)
    """The id and the text of each."""

    @property
    def path(self) -> str:
        return f"/v1/games/{self.id}"


class Pupil:
    def __init__(self, device: Device, nickname: str, code: str) -> None:
        joined = device.call(None, "POST", "/v1/pupils", {"code": code, "nickname": nickname})
        self.id: str = joined["id"]
        device.token = joined["token"]
        self.device = device
        self.games: list[Game] = []
        self.disputed: list[str] = []
        self.homework: dict[str, Game] = {}
        """By the id of the assignment."""
        self.statuses: Counter[str] = Counter()

    def play_a_quest(self) -> None:
        quest = self.device.chance.choice(quests())
        game = self._start("start a quest", quest.meta.id)
        first = self._write("write in a quest", game, faulty(quest, 1, self.device.chance))
        if first["accepted"] and first["mistakes"]:
            self.device.call("dispute a mark", "POST", f"{ME}/disputes", {"turn_id": first["id"]})
            self.disputed.append(first["id"])
        if first["accepted"]:
            self._advance("advance in a quest", game)
        self._write("write in a quest", game, faulty(quest, game.panel, self.device.chance))

    def practise(self) -> None:
        quest = f"practice.{self.device.chance.choice(list(points()))}"
        game = Game(self.device.call("start practice", "POST", f"{ME}/games", {"quest": quest})["id"], quest)
        self.games.append(game)
        for _ in range(2):
            cues = self.device.get(f"{game.path}/panels/{game.panel}")["cues"]
            self._write("write in practice", game, f"{' '.join(cues) or 'The cat sleep'}.")
            self._advance("advance in practice", game)

    def expect_a_new_picture(self) -> None:
        """Practice shares no pictures, so this one has to be drawn. Nobody aims at these requests."""
        game = self._start(None, "practice.plurals")
        self._write(None, game, "The cat sleep on two chair.")
        if (status := self._drawn(None, f"{game.path}/panels/1")["status"]) != "mutated":
            raise BrokenPromiseError(f"After a fault had passed, a picture of {game.path} was {status}")

    def do_homework(self, assignment_id: str) -> None:
        due = {each["id"]: each for each in self.device.get(f"{ME}/assignments")["assignments"]}
        if assignment_id in due:  # The teacher reports one that is not.
            game = self.homework[assignment_id] = self._start("start homework", due[assignment_id]["quest"])
            for _, slipped in STORY:
                self._write("write homework", game, slipped)
                self._advance("finish homework" if game.panel == len(STORY) else None, game)
            game.is_finished, game.panel = True, len(STORY)

    def broken_promises(self) -> Iterator[str]:
        listed = sorted(each["game_id"] for each in self.device.get(ME)["games"])
        started = {game.id for game in self.games}
        yield from differences("Games that nobody started", set(listed) - started, set())
        yield from differences("A pupil's games", len(listed), min(len(self.games), GAMES_LISTED))
        for game in self.games:
            found = self.device.get(game.path)
            turns = [(turn["id"], turn["text"]) for turn in found["turns"]]
            yield from differences(f"The turns of {game.path}", turns, game.turns)
            place = found["panel"], found["status"] == "finished"
            yield from differences(f"The place of {game.path}", place, (game.panel, game.is_finished))
            marks = {(turn["id"], mark["id"]) for turn in found["turns"] for mark in turn["mistakes"]}
            for number in range(1, found["panel"] + 1):
                yield from self._faults_of_panel(f"{game.path}/panels/{number}", marks)

    def _faults_of_panel(self, path: str, marks: set[tuple[str, str]]) -> Iterator[str]:
        panel = self._drawn(None, path)
        self.statuses[panel["status"]] += 1
        if panel["status"] == "mutating" or not panel["ready"]:
            yield f"Stuck: {path} is still mutating"
        self.device.get(panel["image_url"])
        for entity in panel["entities"]:
            causes = [(cause["turn_id"], cause["mistake_id"]) for cause in entity["causes"]]
            yield from differences(f"The damage in {path}", sorted(causes), sorted(marks & set(causes)))

    def _start(self, kind: str | None, quest: str) -> Game:
        def look() -> Any:
            listed = {each["game_id"] for each in self.device.get(ME)["games"]}
            return next(({"id": new} for new in listed - {game.id for game in self.games}), None)

        started = self.device.call(kind, "POST", f"{ME}/games", {"quest": quest}, look=look)
        self.games.append(Game(started["id"], quest))
        return self.games[-1]

    def _write(self, kind: str | None, game: Game, text: str) -> Any:
        self.device.think()
        turn = self.device.call(kind, "POST", f"{game.path}/turns", {"text": text})
        game.turns.append((turn["id"], text))
        self._drawn(kind and "wait for a picture", f"{game.path}/panels/{game.panel}")
        return turn

    def _advance(self, kind: str | None, game: Game) -> None:
        self.device.call(kind, "POST", f"{game.path}/advance")
        game.panel += 1

    def _drawn(self, kind: str | None, path: str) -> Any:
        path, deadline = f"{path}?wait={WAIT_SECONDS}", time.monotonic() + PATIENCE_SECONDS
        panel = self.device.call(kind, "GET", path)
        while panel["status"] == "mutating" and time.monotonic() < deadline:
            time.sleep(0.2)
            panel = self.device.get(path)
        return panel
