"""The most pupils for whom nine pictures in ten come within two seconds.

python -m benchmarks.school [--against CHECKOUT] [--first CLASSES] [--step CLASSES] [--postgres]

Each pupil writes a sentence every 30 to 90 seconds and goes on to the next panel, and each class's teacher
keeps the overview open. More classes arrive after every minute in which the pictures were quick enough.
"""

import argparse
import random
import statistics
import time
from contextlib import ExitStack, suppress
from http.client import HTTPException
from pathlib import Path
from threading import Event, Thread

from benchmarks.host import Host, hosted
from benchmarks.pages import PUPILS, GamePage, Lesson
from tests.support.postgres import Postgres

THINKING_SECONDS = (30, 90)
STEP_SECONDS = 60
QUICK_SECONDS = 2


class School:
    def __init__(self, host: Host) -> None:
        self.host, self.stopping = host, Event()
        self.pages: list[GamePage] = []
        self.waits: list[float] = []
        """For each picture, in seconds. An error counts as a wait without end."""

    def admit(self, classes: int) -> None:
        for lesson in [Lesson(self.host) for _ in range(classes)]:
            Thread(target=self._teach, args=(lesson,), daemon=True).start()
            for page in lesson.pages:
                self.pages.append(page)
                Thread(target=self._attend, args=(page, random.Random(len(self.pages))), daemon=True).start()
                Thread(target=page.listen, args=(self.stopping,), daemon=True).start()

    def keeps_up(self) -> bool:
        """Watches for a while, and prints what it saw."""
        first, cpu = len(self.waits), self.host.cpu_seconds()
        time.sleep(STEP_SECONDS)
        waits, cpu = sorted(self.waits[first:]), self.host.cpu_seconds() - cpu
        slow = waits[len(waits) * 9 // 10]
        print(
            f"  {len(self.pages)} pupils, {len(waits)} turns: median {statistics.median(waits):.2f} s, "
            f"nine in ten within {slow:.2f} s, {waits.count(float('inf'))} errors; "
            f"{cpu / len(waits) * 1000:.0f} ms of CPU a turn, {cpu / STEP_SECONDS:.2f} cores, "
            f"{self.host.megabytes():.0f} MB",
            flush=True,
        )
        return slow <= QUICK_SECONDS

    def _teach(self, lesson: Lesson) -> None:
        with suppress(OSError, HTTPException, RuntimeError):  # The server's end is the end of this.
            lesson.watch(self.stopping)

    def _attend(self, page: GamePage, chance: random.Random) -> None:
        # They arrive at any point of their thinking, and a long spell of it is the likelier to be met.
        (spell,) = chance.choices(seconds := range(*THINKING_SECONDS), weights=seconds)
        thinking = chance.uniform(0, spell)
        while not self.stopping.wait(thinking):
            began = time.monotonic()
            try:
                self.waits.append(page.write(chance))
                page.advance()
            except (OSError, HTTPException, RuntimeError):
                self.waits.append(float("inf"))
            thinking = began + chance.uniform(*THINKING_SECONDS) - time.monotonic()


def most_pupils(host: Host, first: int, step: int) -> int:
    school, served = School(host), 0
    school.admit(first)
    while school.keeps_up():
        served = len(school.pages)
        school.admit(step)
    school.stopping.set()
    host.process.kill()  # It is far behind, and would report each request that it cuts off.
    return served


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--first", type=int, default=14, help=f"Classes of {PUPILS} to begin with.")
    parser.add_argument("--step", type=int, default=4)
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    for checkout in (Path(), *filter(None, [options.against])):
        print(checkout, flush=True)
        with ExitStack() as stack:
            url = stack.enter_context(Postgres(durable=True)).new_database() if options.postgres else ""
            host = stack.enter_context(hosted(checkout, url))
            print(f"  It served {most_pupils(host, options.first, options.step)} pupils")


if __name__ == "__main__":
    main()
