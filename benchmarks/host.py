"""`grammar-quest serve` in a process of its own, and sentences to send it."""

import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Self

import httpx
import psutil

from grammar_quest.comic.bundled import bundled_quest
from grammar_quest.comic.quests import Quest
from tests.support.postgres import free_port

SLIPS: list[Callable[[str], str]] = [
    lambda word: "" if word.lower() in ("the", "a", "an") else word,
    lambda word: word.removesuffix("s").removesuffix("ed"),
    lambda word: f"{word[:-1]}ed" if word.endswith("s") and len(word) > 4 else word,
    lambda word: {"to": "in", "on": "in", "at": "under", "with": "by"}.get(word, word),
    lambda word: word[:2] + word[3:] if len(word) > 5 else word,
    lambda word: f"{word}s" if len(word) > 3 and word.isalpha() and not word.endswith("s") else word,
]


class Host:
    def __init__(self, data_dir: Path, environment: Mapping[str, str], *, quiet: bool = False) -> None:
        self.port = free_port()
        self._command = [sys.executable, "-c", "from grammar_quest.cli.main import main; main()", "serve"]
        self._command += ["--no-browser", "--port", str(self.port), "--data-dir", str(data_dir)]
        self._environment = {**os.environ, "MODEL_PRESET": "embedded", "PAINTER": "ink", "DATABASE_URL": ""}
        self._environment |= {"OPEN_CLASSES": "true", "ORT_DISABLE_TELEMETRY": "1", **environment}
        self._log = subprocess.DEVNULL if quiet else None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(psutil.NoSuchProcess):
            self.process.terminate()
        self.process.communicate()

    def start(self) -> None:
        self.process = psutil.Popen(
            self._command, env=self._environment, stdout=subprocess.PIPE, stderr=self._log
        )
        if not self.process.stdout.readline():
            raise RuntimeError("The server did not start.")

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def megabytes(self) -> float:
        """Resident, with its painters."""
        return float(sum(each.memory_info().rss for each in self._family()) / 1e6)

    def cpu_seconds(self) -> float:
        return float(sum(sum(each.cpu_times()[:2]) for each in self._family()))

    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def client(self) -> httpx.Client:
        """With connections of its own, as a phone has."""
        return httpx.Client(
            base_url=f"http://127.0.0.1:{self.port}", timeout=60, trust_env=False, verify=False
        )


@contextmanager
def hosted(checkout: Path, database_url: str = "") -> Iterator[Host]:
    """That version's server, with an empty data folder."""
    environment = {"PYTHONPATH": str(checkout / "layers/core"), "DATABASE_URL": database_url}
    with tempfile.TemporaryDirectory() as folder, Host(Path(folder), environment) as host:
        yield host


@cache
def quests() -> list[Quest]:
    """Those that the first release has too, so that it can be measured beside this one."""
    return [bundled_quest(quest_id).quest for quest_id in ("pirate", "detective", "moon")]


def faulty(quest: Quest, panel: int, chance: random.Random) -> str:
    """A model answer with one to three slips in it."""
    words = chance.choice(quest.panels[panel - 1].answers).split()
    for _ in range(chance.randint(1, 3)):
        slipped = [(at, slip(word)) for at, word in enumerate(words) for slip in SLIPS if slip(word) != word]
        at, words[at] = chance.choice(slipped)
    return " ".join(filter(None, words))
