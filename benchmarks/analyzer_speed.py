"""What a scene's sentence costs the embedded analyzer, parses included, beside another version's.

python -m benchmarks.analyzer_speed CHECKOUT

Each version has a process of its own, and they take each sentence in turn. Times are CPU time.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median

from benchmarks.analyzer import labelled_scenes

_WORKER = """
import importlib.util, json, sys, time
from grammar_quest.language.analysis import Passage
from grammar_quest.language.embedded.analyzer import analyze
from grammar_quest.language.mistakes import corrected

parser = "grammar_quest.language.embedded.parser"
parse = importlib.import_module(parser).parse if importlib.util.find_spec(parser) else len
for text in map(json.loads, sys.stdin):
    started = time.process_time()
    parse(corrected(text, analyze(Passage(text=text, tense="present")).mistakes))
    print(time.process_time() - started, flush=True)
"""


@contextmanager
def timer(checkout: Path) -> Iterator[Callable[[str], float]]:
    settings = {"PYTHONPATH": str(checkout / "layers/core"), "ORT_DISABLE_TELEMETRY": "1"}
    command, pipe = [sys.executable, "-c", _WORKER], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=os.environ | settings) as worker:

        def seconds(text: str) -> float:
            assert worker.stdin
            assert worker.stdout
            print(json.dumps(text), file=worker.stdin, flush=True)
            return float(worker.stdout.readline())

        seconds("Every modle load now.")
        yield seconds


def compare(other: Path) -> None:
    scenes = list(labelled_scenes())
    kinds = {"Faulty": [text for _, text, _ in scenes], "Clean": [right[0] for _, _, right in scenes]}
    for kind, texts in kinds.items():
        # Fresh processes, or the faulty sentences' corrections would have been parsed already.
        with timer(Path(__file__).parents[1]) as ours, timer(other) as theirs:
            mine, others = zip(*((ours(text), theirs(text)) for text in texts), strict=True)
        for average in (median, mean):
            a, b = 1000 * average(mine), 1000 * average(others)
            print(f"{kind}, {average.__name__}: {a:.1f} ms against {b:.1f} ms, or {a / b:.2f} times as long")


if __name__ == "__main__":
    compare(Path(sys.argv[1]))
