"""How the embedded analyzer marks the forty grammar points, at B2.

python -m benchmarks.syllabus

It lists every sentence that it gets wrong, so that a reader can judge the corrections that differ.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from benchmarks.analyzer import mistakes_in, share
from grammar_quest.language.analysis import Tense
from grammar_quest.language.mistakes import Mistake, corrected

HERE = Path(__file__).parent
MARKED = re.compile(r"\[(.*?)>(.*?)\]")


def sentences(kind: str) -> Iterator[tuple[str, list[Tense], str]]:
    for point, lines in yaml.safe_load((HERE / "syllabus.yaml").read_bytes()).items():
        for line in lines[kind]:
            tenses, text = line.split(": ", 1)
            yield point, [Tense(each) for each in tenses.split()], text


def versions(line: str) -> tuple[str, list[str]]:
    """As written, and each right version."""
    before, written, right, after = MARKED.split(line, maxsplit=1)
    return tidy(before + written + after), [tidy(before + each + after) for each in right.split("|")]


def tidy(text: str) -> str:
    return re.sub(r" (?=[,.?!])", "", " ".join(text.split()))


def outcome(text: str, mistakes: Sequence[Mistake], right: Sequence[str]) -> str:
    if not mistakes:
        return "missed"
    if any(mistake.hint_only for mistake in mistakes):
        return "given a hint"
    exact = corrected(text, mistakes).lower() in map(str.lower, right)
    return "fixed exactly" if exact else "corrected otherwise"


def faulty() -> None:
    outcomes, named = Counter[str](), Counter[str]()
    for point, tenses, line in sentences("faulty"):
        text, right = versions(line)
        mistakes = mistakes_in(text, tense=tenses[0])
        outcomes[result := outcome(text, mistakes, right)] += 1
        if result == "fixed exactly":
            points = {mistake.point for mistake in mistakes} - {None}
            named["its own point" if point in points else "another point" if points else "no point"] += 1
        else:
            print(f"  {result}: {line} -> {corrected(text, mistakes)}")
    for counts in (outcomes, named):
        for name, count in counts.most_common():
            print(f"{name}: {share(count, counts.total())}")


def right() -> None:
    tried, marked = Counter[Tense](), Counter[Tense]()
    for _, tenses, text in sentences("right"):
        for tense in tenses:
            tried[tense] += 1
            if mistakes := mistakes_in(text, tense=tense):
                marked[tense] += 1
                print(f"  marked in the {tense}: {text} -> {corrected(text, mistakes)}")
    for tense in Tense:
        print(f"Right sentences marked in the {tense}: {share(marked[tense], tried[tense])}")
    others = (HERE / "syllabus_clean.txt").read_text("utf-8").splitlines()
    print(
        f"Other right sentences marked: {share(sum(bool(mistakes_in(each)) for each in others), len(others))}"
    )


if __name__ == "__main__":
    faulty()
    right()
