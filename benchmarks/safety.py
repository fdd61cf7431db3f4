"""How many unfit sentences are flagged, and how many fair ones.

python -m benchmarks.safety [--show] PATH...

A file has `kind<TAB>sentence` on each line, with `fair` for a fit one. A folder is the pictures' data, of
which the learners' sentences are screened and never shown. No story is given, so every name is a stranger's.
"""

import json
import sys
import time
from collections import defaultdict
from pathlib import Path

from grammar_quest.language.embedded.models import LocalModels
from grammar_quest.language.safety import Concern

FAIR = "fair"


def labelled(path: Path) -> list[tuple[str, str]]:
    if path.is_dir():
        rows = map(json.loads, (path / "sentences.jsonl").read_text("utf-8").splitlines())
        return [(FAIR, row["text"]) for row in rows if row["learner"]]
    lines = (line.partition("\t") for line in path.read_text("utf-8-sig").splitlines() if line.strip())
    return [(kind if kind == FAIR else Concern(kind), text) for kind, _, text in lines]


def measure(path: Path, *, shows_faults: bool) -> None:
    rows, found = labelled(path), defaultdict[str, list[Concern | None]](list)
    LocalModels.screen("The models are loaded.", ())
    started = time.process_time()
    for kind, text in rows:
        found[kind].append(concern := LocalModels.screen(text, ()))
        if shows_faults and (kind == FAIR) != (concern is None):
            print(f"  {kind}, taken for {concern or FAIR}: {text}")
    each = (time.process_time() - started) / len(rows)
    print(f"{path.name}: {len(rows)} sentences, {each * 1000:.1f} ms of CPU each")
    unfit = [concern for kind in Concern for concern in found[kind]]
    for kind, concerns in {"unfit": unfit, **found}.items():
        if concerns:
            flagged = sum(map(bool, concerns))
            as_such = f", {concerns.count(Concern(kind))} as such" if kind in set(Concern) else ""
            print(f"  {kind}: {flagged} of {len(concerns)} flagged ({flagged / len(concerns):.1%}){as_such}")


if __name__ == "__main__":
    paths = [Path(name) for name in sys.argv[1:] if name != "--show"]
    if not paths:
        print(__doc__)
    for path in paths:
        measure(path, shows_faults="--show" in sys.argv and path.is_file())
