"""What the record costs as a pupil's writings grow, in CPU time on SQLite: `python -m benchmarks.record`."""

import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from grammar_quest.adapters.database import journal
from grammar_quest.adapters.database.engine import Database, sqlite_url
from grammar_quest.adapters.database.schema import pupils
from grammar_quest.classroom.records import Record
from grammar_quest.language.levels import Level
from grammar_quest.language.points import points
from grammar_quest.players.decisions import Decision, Remarking
from grammar_quest.players.played import Activity, Findings, PlayedTurn

SIZES = (100, 1_000, 5_000)
TIMED = 50


def milliseconds(work: Callable[[], object], times: int = 1) -> float:
    start = time.process_time()
    for _ in range(times):
        work()
    return 1_000 * (time.process_time() - start) / times


def measure(database: Database) -> None:
    dice, ids = random.Random(0), list[str]()
    database.execute(pupils.insert().values(id="p", nickname="", folded_nickname="", record=Record()))

    def write() -> None:
        ids.append(str(len(ids)))
        played = PlayedTurn(
            turn_id=ids[-1],
            game_id=ids[-1],
            pupil_id="p",
            activity=Activity.COMIC,
            panel=1,
            text=f"The {''.join(dice.choices('abcdefgh', k=8))} is sitting on the red chair.",
            level=Level.A2,
            mistakes=(),
            findings=Findings(points=tuple(dice.sample(list(points()), 4))),
            accepted=True,
            unfit=False,
        )
        with database.write() as connection:
            journal.note(connection, played)

    def rule() -> None:
        about = {"game_id": ids[-1], "turn_id": ids[-1]}
        remarking = Remarking(**about, revision=0, decision=Decision(), marks=(), findings=Findings())
        journal.SqlJournal(database).amend(remarking)

    for size in SIZES:
        while len(ids) < size - TIMED:
            write()
        turn, ruling = milliseconds(write, TIMED), milliseconds(rule)
        print(f"{size} writings: a turn {turn:.1f} ms, a ruling {ruling:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        database = Database(sqlite_url(Path(folder)))
        database.migrate()
        measure(database)
