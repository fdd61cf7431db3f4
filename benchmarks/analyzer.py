"""How right the embedded analyzer is, beside Harper, and what it costs.

python -m benchmarks.analyzer [--harper FOLDER] [PART ...]

The parts are speed, scenes, jfleg, clean and realec. All but the first two need the public data beside
the checkout. FOLDER is one in which `npm install harper.js` was run.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

import psutil
import yaml

from grammar_quest.language.analysis import Passage, Tense
from grammar_quest.language.embedded.analyzer import analyze
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake, MistakeType, corrected
from training.sentences import Share, read

HERE = Path(__file__).parent
SHARED = HERE.parents[1] / "shared"
TYPICAL = ("article", "verb_form", "preposition", "pronoun", "word_order")
MARKED = re.compile(r"\[(.*)>(.*)\]")


def mistakes_in(text: str, level: Level = Level.B2, tense: Tense | None = None) -> tuple[Mistake, ...]:
    return analyze(Passage(text=text, level=level, tense=tense)).mistakes


def harper(texts: Sequence[str], folder: Path) -> list[str]:
    command = ["node", "--input-type=module", "--eval", (HERE / "analyzer_harper.mjs").read_text("utf-8")]
    return list(json.loads(subprocess.check_output(command, input=json.dumps(texts).encode(), cwd=folder)))


def share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / (whole or 1):.1%})"


def labelled_scenes() -> Iterator[tuple[str, str, list[str]]]:
    for kind, lines in yaml.safe_load((HERE / "analyzer_scenes.yaml").read_bytes()).items():
        for line in lines:
            before, written, right, after = MARKED.split(line)
            yield kind, before + written + after, [before + each + after for each in right.split("|")]


def timed(text: str) -> float:
    started = time.process_time()
    mistakes_in(text)
    return (time.process_time() - started) * 1000


def speed(_: Path | None) -> None:
    print(f"First call: {timed('The model loads.'):.0f} ms of CPU time")
    texts = [text for _, text, _ in labelled_scenes()]
    print(f"Scene descriptions: median {median(map(timed, texts)):.1f} ms")
    for name, unit in (
        ("sentences", " ".join(texts[:20]) + " "),
        ("words with no stop", "the cat see dog " * 60),
    ):
        print(f"Eight times the {name}: {timed(unit * 8) / timed(unit):.1f} times the time")
    print(f"Memory of the whole process: {psutil.Process().memory_info().rss / 1e6:.0f} MB")


def scenes(harper_folder: Path | None) -> None:
    cases = list(labelled_scenes())
    total, exact, found, reported = Counter[str](), Counter[str](), Counter[str](), Counter[str]()
    for kind, text, right in cases:
        mistakes = mistakes_in(text, tense=Tense.PRESENT)
        total[kind] += 1
        exact[kind] += corrected(text, mistakes) in right
        reported.update(mistake.type for mistake in mistakes)
        found[kind] += any(each.type == kind and corrected(text, [each]) in right for each in mistakes)
    for kind in MistakeType:
        precision, recall = share(found[kind], reported[kind]), share(found[kind], total[kind])
        print(
            f"{kind:15} precision {precision:15} recall {recall:15} exact {share(exact[kind], total[kind])}"
        )
    typical = sum(total[kind] for kind in TYPICAL)
    print(f"Exactly right, five typical faults: {share(sum(exact[kind] for kind in TYPICAL), typical)}")
    print(f"Exactly right, all: {share(exact.total(), len(cases))}")
    flagged = sum(bool(mistakes_in(right[0], tense=Tense.PRESENT)) for _, _, right in cases)
    print(f"Their corrections flagged: {share(flagged, len(cases))}")
    if harper_folder:
        theirs = zip(cases, harper([text for _, text, _ in cases], harper_folder), strict=True)
        hits = sum(kind in TYPICAL and text in right for (kind, _, right), text in theirs)
        print(f"Harper, five typical faults: {share(hits, typical)}")


def jfleg(harper_folder: Path | None) -> None:
    gold = SHARED / "data/grammar/jfleg-dev.jsonl"
    texts = [json.loads(line)["text"] for line in gold.read_text("utf-8").splitlines()]
    outputs: dict[str, list[str]] = {"Ours": []}
    times = []
    for text in texts:
        started = time.process_time()
        outputs["Ours"].append(corrected(text, mistakes_in(text)))
        times.append((time.process_time() - started) * 1000)
    if harper_folder:
        outputs["Harper"] = harper(texts, harper_folder)
    for name, lines in outputs.items():
        with tempfile.TemporaryDirectory() as folder:
            output = Path(folder, "output.jsonl")
            output.write_text("".join(json.dumps({"corrected": line}) + "\n" for line in lines), "utf-8")
            command = [sys.executable, SHARED / "tools/score_corrections.py", gold, output]
            print(f"{name}: {subprocess.check_output(list(map(str, command)), text=True).strip()}")
    print(f"Ours: median {median(times):.1f} ms of CPU time")


def clean(harper_folder: Path | None) -> None:
    held_out = list(read(SHARED / "data/clean-text", Share.REPORTING))
    for level in Level:
        flagged = sum(
            # That file has its names in lower case, so there a missing capital is no false alarm.
            any(source != "tanaka" or each.type != "capitalization" for each in mistakes_in(text, level))
            for source, text in held_out
        )
        print(f"{level}: {share(flagged, len(held_out))} flagged")
    if harper_folder:
        texts = [text for _, text in held_out]
        changed = sum(
            a.lower() != b.lower() for a, b in zip(texts, harper(texts, harper_folder), strict=True)
        )
        print(f"Harper: {share(changed, len(texts))} changed, capitals aside")


def marked_essays() -> Iterator[tuple[str, list[range]]]:
    for block in (SHARED / "data/grammar/realec-dev.tsv").read_text("utf-8").strip().split("\n\n"):
        text, errors = "", []
        for word, label in (line.replace('\\"', '"').split("\t") for line in block.splitlines()):
            text += "" if not text or re.fullmatch(r"[.,;:!?%)]|n't|'\w*", word) else " "
            if label == "i":
                errors.append(range(len(text), len(text) + len(word)))
            text += word
        yield text, errors


def realec(_: Path | None) -> None:
    """What the thresholds were tuned on. Its labellers left many errors unmarked, so precision is a floor."""
    right, reported, caught, marked = Counter[str](), Counter[str](), 0, 0
    for text, errors in marked_essays():
        touched = set()
        for mistake in mistakes_in(text):
            hits = {error for error in errors if error.start < mistake.end and mistake.start < error.stop}
            reported[mistake.type] += 1
            right[mistake.type] += bool(hits)
            touched |= hits
        caught, marked = caught + len(touched), marked + len(errors)
    for kind in MistakeType:
        print(f"{kind:15} on a marked word {share(right[kind], reported[kind])}")
    print(f"All: {share(right.total(), reported.total())}. Marked words found: {share(caught, marked)}")


PARTS = {part.__name__: part for part in (speed, scenes, jfleg, clean, realec)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS) if SHARED.is_dir() else ["speed", "scenes"])
    parser.add_argument("--harper", type=Path)
    arguments = parser.parse_args()
    for name in arguments.parts:
        print(f"\n{name}")
        PARTS[name](arguments.harper)
