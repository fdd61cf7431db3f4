"""How often embedded coverage turns real sentences away, and how often it lets unrelated ones in.

python -m benchmarks.coverage FILE...   # one sentence a line, or JSON lines with a `text`
"""

import json
import sys
import time
from collections import Counter
from itertools import cycle
from pathlib import Path

from grammar_quest.comic.bundled import bundled
from grammar_quest.comic.marking import Writer
from grammar_quest.comic.scene import as_written
from grammar_quest.language.levels import Level
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services


def measure(path: Path) -> None:
    lines = path.read_text(encoding="utf-8").splitlines()
    texts = [json.loads(line)["text"] for line in lines] if path.suffix == ".jsonl" else lines
    scenes = cycle([scene for package in bundled() for scene in as_written(package.quest)])
    marker = Services(Settings()).comics.embedded_marker
    started = time.process_time()
    turns = (marker.mark(text, next(scenes), Writer(Level.B1)) for text in texts)
    verdicts = Counter(turn.coverage.objection or "accepted" for turn in turns)
    each = (time.process_time() - started) / len(texts)
    shares = ", ".join(
        f"{verdict} {count} ({count / len(texts):.2%})" for verdict, count in verdicts.most_common()
    )
    print(f"{path.name}: {len(texts)} sentences, {each * 1000:.2f} ms each: {shares}")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        print(__doc__)
    for name in sys.argv[1:]:
        measure(Path(name))
