"""How often embedded coverage turns real sentences away, and how often it lets unrelated ones in.

python -m benchmarks.coverage FILE...   # one sentence a line, or JSON lines with a `text`
"""

import json
import sys
import time
from collections import Counter
from itertools import cycle
from pathlib import Path

from grammar_quest.comic.authoring.manifest import bundled
from grammar_quest.comic.embedded.coverage import cover
from grammar_quest.comic.engines import Description
from grammar_quest.language.levels import Level


def measure(path: Path) -> None:
    lines = path.read_text(encoding="utf-8").splitlines()
    texts = [json.loads(line)["text"] for line in lines] if path.suffix == ".jsonl" else lines
    panels = cycle(panel for package in bundled() for panel in package.quest.panels)
    descriptions = [Description(text=text, panel=next(panels), level=Level.B1) for text in texts]
    started = time.process_time()
    verdicts = Counter(cover(description).objection or "accepted" for description in descriptions)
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
