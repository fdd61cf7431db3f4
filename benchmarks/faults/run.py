"""Lessons until the server has been killed often enough, and then the reckoning."""

import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http import HTTPStatus
from pathlib import Path

from benchmarks.faults.author import Author
from benchmarks.faults.device import BrokenPromiseError, Device
from benchmarks.faults.pupil import Pupil
from benchmarks.faults.saboteur import Saboteur
from benchmarks.faults.server import Server
from benchmarks.faults.teacher import Teacher
from tests.support.postgres import Postgres
from tests.support.provider import Provider


class School:
    def __init__(self, saboteur: Saboteur, pupils: int, seed: int) -> None:
        self.saboteur = saboteur
        self.devices = [Device(saboteur, f"{seed} {number}") for number in range(pupils + 3)]
        desk, editor, *phones = self.devices
        account = {"name": "Ms Okafor", "passphrase": "plums juggle on Thursdays"}
        desk.token = editor.token = desk.call(None, "POST", "/v1/teachers", account)["token"]
        made = desk.call(None, "POST", "/v1/classes", {"name": "7b", "level": "A2"})
        self.pupils = [Pupil(phone, f"Pupil {number}", made["code"]) for number, phone in enumerate(phones)]
        self.teacher = Teacher(desk, made["id"], self.pupils)
        self.author = Author(editor, made["id"])

    def lesson(self) -> None:
        """All at once: the teacher writes and sets homework, and rules on each quest as it is played."""
        scout, *others = self.pupils
        with ThreadPoolExecutor(2 * len(self.pupils) + 2) as pool:
            homework = pool.submit(lambda: self.teacher.set_homework(self.author.write_a_quest()))

            def attend(pupil: Pupil) -> None:
                pupil.play_a_quest()
                ruling = pool.submit(self.teacher.rule, pupil, pupil.games[-1])
                pupil.practise()
                pupil.do_homework(homework.result())
                ruling.result()

            work = [pool.submit(attend, pupil) for pupil in others]
            self.saboteur.other_faults(check_recovery=scout.expect_a_new_picture)
            for each in work:
                each.result()

    def broken_promises(self) -> Iterator[str]:
        for pupil in self.pupils:
            yield from pupil.broken_promises()
        yield from self.teacher.broken_promises()
        yield from self.author.broken_promises(self.pupils[0].device)
        if orphans := self.saboteur.server.orphans:
            yield f"{orphans} processes outlived the server that started them"
        for status, count in self._answers().items():
            if status >= HTTPStatus.INTERNAL_SERVER_ERROR and status != HTTPStatus.SERVICE_UNAVAILABLE:
                yield f"{count} answers of {status}"

    def report(self) -> Iterator[str]:
        yield f"{'Request':<22}{'Kills aimed':>12}{'In flight at':>14}{'Killed after its commit':>25}"
        for name, kind in sorted(self.saboteur.kinds.items()):
            yield f"{name:<22}{kind.aimed_at:>12}{len(kind.cut_off_by):>14}{kind.killed_after_commit:>25}"
        yield f"Kills: {self.saboteur.kills}. Other faults: {dict(self.saboteur.others)}"
        games = [game for pupil in self.pupils for game in pupil.games]
        acknowledged = {
            "games": len(games),
            "practice games": sum(game.quest.startswith("practice.") for game in games),
            "turns": sum(len(game.turns) for game in games),
            "assignments kept": len(self.teacher.assignments),
            "homework finished": sum(len(pupil.homework) for pupil in self.pupils),
            "rulings": sum(ruling.times_ruled for ruling in self.teacher.rulings.values()),
            "drafts": len(self.author.drafts),
            "saves": sum(draft.revision - 1 for draft in self.author.drafts),
        }
        yield f"Acknowledged: {acknowledged}"
        yield f"Answers: {dict(sorted(self._answers().items()))}"
        yield f"Panels: {dict(sum((pupil.statuses for pupil in self.pupils), Counter[str]()))}"

    def _answers(self) -> Counter[int]:
        return sum((device.answers for device in self.devices), Counter[int]())


def run(
    data_dir: Path,
    *,
    kills: int,
    seed: int,
    pupils: int = 4,
    postgres: Postgres | None = None,
    disk: Path | None = None,
    log: Path | None = None,
) -> list[str]:
    """The promises that were broken."""
    with ExitStack() as stack:
        provider = stack.enter_context(Provider())
        environment = provider.environment("embedded", mutation_model="own_server:default", lease_seconds=2)
        environment["DATABASE_URL"] = postgres.new_database() if postgres else ""
        log_file = stack.enter_context((log or Path(os.devnull)).open("ab"))
        server = stack.enter_context(Server(data_dir, environment, log_file))
        saboteur = Saboteur(server, provider, postgres, disk, seed)
        school, broken = School(saboteur, pupils, seed), list[str]()
        try:
            while saboteur.kills < kills:
                saboteur.begin_lesson(most_kills=kills - saboteur.kills)
                school.lesson()
            server.stop()  # What is checked must have been stored, and not only remembered.
            server.start()
            broken += school.broken_promises()
        except BrokenPromiseError as error:
            broken.append(str(error))
        print("\n".join(school.report()))
        return broken
