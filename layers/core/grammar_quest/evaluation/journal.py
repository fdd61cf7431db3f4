"""Finished trials, noted as they come, so that an interrupted run pays for none of them twice."""

from contextlib import suppress
from pathlib import Path
from threading import Lock

from pydantic import ValidationError

from grammar_quest.common.values import Value, digest
from grammar_quest.evaluation.report import Setup, Trial

_PACKAGE = Path(__file__).parents[1]


class _Entry(Value):
    run: str
    case: str
    repeat: int
    trial: Trial


class Journal:
    """An entry counts only for the same cases, models, prompts and code."""

    def __init__(self, path: Path, setup: Setup) -> None:
        self._path = path
        self._run = digest(setup.model_dump_json(), _state_of_package())
        self._lock = Lock()

    def finished(self) -> dict[tuple[str, int], Trial]:
        trials = {}
        for line in self._path.read_bytes().split(b"\n") if self._path.exists() else ():
            # The interruption may have cut a line short.
            with suppress(ValidationError):
                entry = _Entry.model_validate_json(line)
                if entry.run == self._run:
                    trials[entry.case, entry.repeat] = entry.trial
        return trials

    def note(self, case: str, repeat: int, trial: Trial) -> None:
        entry = _Entry(run=self._run, case=case, repeat=repeat, trial=trial)
        with self._lock, self._path.open("ab") as file:
            file.write(f"\n{entry.model_dump_json()}".encode())

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)


def _state_of_package() -> str:
    files = sorted(path for path in _PACKAGE.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return digest(*(f"{path} {path.stat().st_mtime_ns}" for path in files))
