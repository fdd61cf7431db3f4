"""A teacher, who sets homework and rules on sentences while their pupils go on playing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from benchmarks.faults.device import Device, differences
from benchmarks.faults.pupil import ME, Game, Pupil
from grammar_quest.players.decisions import ADDED

DUE, LATER = "2999-01-01", "2999-02-02"
NEVER_PLAYED = ("course.placement", "own.comic")
RULINGS_LISTED = 100


@dataclass(frozen=True)
class Ruling:
    """What a sentence should come to."""

    marks: frozenset[str]
    times_ruled: int = 1
    comment: str = ""
    dispute: str | None = None
    is_undone: bool = False

    @classmethod
    def of(cls, writing: Any) -> "Ruling":
        decision = writing["decision"]
        comment = decision["comment"] if decision else ""
        return cls(_marks(writing), writing["revision"], comment, writing["dispute"], decision is None)


class Teacher:
    def __init__(self, device: Device, class_id: str, pupils: Sequence[Pupil]) -> None:
        self.device = device
        self.assignments: dict[str, tuple[str, str]] = {}
        """The quest and the due date of each, by its id."""
        self.rulings: dict[str, Ruling] = {}
        """By the id of the turn."""
        self._class, self._pupils = f"/v1/classes/{class_id}", pupils

    def set_homework(self, quest: str) -> str:
        """Three at once, of which one is then put off and one deleted. Gives the id of that for `quest`."""
        path, quests = f"{self._class}/assignments", (quest, *NEVER_PLAYED)
        body = {"assignments": [{"quest": each, "due": DUE} for each in quests]}
        listed = self.device.call("set assignments", "POST", path, body)["assignments"]
        new: dict[str, str] = {row["quest"]: row["id"] for row in listed if row["id"] not in self.assignments}
        kept, put_off, deleted = (new.get(each, "lost") for each in quests)
        self.assignments |= {kept: (quest, DUE), put_off: (NEVER_PLAYED[0], LATER)}
        self.device.call("change an assignment", "PATCH", f"{path}/{put_off}", {"due": LATER})
        self.device.call(
            "delete an assignment",
            "DELETE",
            f"{path}/{deleted}",
            look=lambda: deleted not in [each["id"] for each in self.device.get(path)["assignments"]],
        )
        return kept

    def rule(self, pupil: Pupil, game: Game) -> None:
        """On each of a game's sentences: a dispute is upheld, and any other is marked anew."""
        for writing in self._sheet(game)["sentences"]:
            self.device.think()
            if writing["turn_id"] in pupil.disputed:
                self._settle(game, writing)
            elif writing["accepted"]:
                self._mark(game, writing, undo=len(self.rulings) % 3 != 2)

    def broken_promises(self) -> Iterator[str]:
        listed = self.device.get(f"{self._class}/assignments")["assignments"]
        terms = {each["id"]: (each["quest"], each["due"]) for each in listed}
        for key in terms | self.assignments:
            yield from differences(f"The assignment {key}", terms.get(key), self.assignments.get(key))
            yield from self._faults_of_results(key) if key in terms else ()
        for pupil in self._pupils:
            yield from self._faults_of_record(pupil)

    def _faults_of_results(self, assignment_id: str) -> Iterator[str]:
        view = self.device.get(f"{self._class}/assignments/{assignment_id}")
        results = {
            each["pupil_id"]: (each["status"], each["game_id"], each["score"]) for each in view["results"]
        }
        for pupil in self._pupils:
            game = pupil.homework.get(assignment_id)
            earned = game and ("done", game.id, pupil.device.get(game.path)["score"])
            expected = earned or ("not_started", None, None)
            yield from differences(f"A result of {assignment_id}", results.get(pupil.id), expected)

    def _faults_of_record(self, pupil: Pupil) -> Iterator[str]:
        words = mistakes = ruled = 0
        for game in pupil.games:
            sheet = self._sheet(game)
            words, mistakes = words + sheet["counted"]["words"], mistakes + sheet["counted"]["mistakes"]
            seen = sorted((each["turn_id"], each["text"]) for each in sheet["sentences"])
            yield from differences(f"The teacher's sheet of {game.path}", seen, sorted(game.turns))
            in_game = {turn["id"]: _marks(turn) for turn in pupil.device.get(game.path)["turns"]}
            for writing in sheet["sentences"]:
                turn_id, found = writing["turn_id"], Ruling.of(writing)
                unruled = Ruling(found.marks, times_ruled=0, is_undone=True)
                yield from differences(f"The ruling on {turn_id}", found, self.rulings.get(turn_id, unruled))
                yield from differences(f"The pupil's marks on {turn_id}", in_game.get(turn_id), found.marks)
                ruled += not found.is_undone
        record = pupil.device.get(ME)["record"]
        yield from differences(
            "A record", (record["words"], record["overall"]["mistakes"]), (words, mistakes)
        )
        told = len(pupil.device.get(f"{ME}/rulings")["rulings"])
        yield from differences("The rulings that a pupil is told of", told, min(ruled, RULINGS_LISTED))

    def _settle(self, game: Game, writing: Any) -> None:
        withdrawn = writing["mistakes"][0]["id"]
        path = f"{self._class}/disputes/{writing['turn_id']}"
        ruling = Ruling(_marks(writing) - {withdrawn}, dispute="upheld")
        self._send("settle a dispute", game, writing, ruling, "POST", path, {"withdrawn": [withdrawn]})

    def _mark(self, game: Game, writing: Any, *, undo: bool) -> None:
        """Its own marks go, and the teacher's is put on its first word."""
        path = f"{self._class}/sentences/{writing['turn_id']}/ruling"
        mark = {"start": 0, "end": len(writing["text"].split()[0]), "type": "spelling"}
        comment = "" if undo else f"Look at {writing['turn_id']} again."
        body = {"withdrawn": [*_marks(writing)], "added": [mark], "comment": comment, "revision": 0}
        ruling = Ruling(frozenset({f"{ADDED}1"}), comment=comment)
        self._send("rule on a sentence", game, writing, ruling, "PUT", path, body)
        if undo:
            ruling = replace(ruling, marks=_marks(writing), times_ruled=2, is_undone=True)
            self.device.call("undo a ruling", "DELETE", path)
            self.rulings[writing["turn_id"]] = ruling

    def _send(
        self, kind: str, game: Game, writing: Any, ruling: Ruling, method: str, path: str, body: object
    ) -> None:
        """A ruling that is sent twice is refused as `already-ruled`, so the teacher looks first."""

        def look() -> bool:
            sentences = self._sheet(game)["sentences"]
            return any(each["turn_id"] == writing["turn_id"] and each["revision"] for each in sentences)

        self.device.call(kind, method, path, body, look=look)
        self.rulings[writing["turn_id"]] = ruling

    def _sheet(self, game: Game) -> Any:
        return self.device.get(f"{self._class}/sheet?game={game.id}")


def _marks(sentence: Any) -> frozenset[str]:
    return frozenset(mark["id"] for mark in sentence["mistakes"])
