"""How many grammar points are found, and how often a B1 or B2 point is claimed falsely.

python -m benchmarks.points [FILE]

The file gives sentences under the id of the point that they use. A sentence is text, or
`{text: ..., also: [ids]}` where it truly uses B1 or B2 points besides its own.
"""

import argparse
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import mean
from typing import Any

from pydantic import RootModel, model_validator

from grammar_quest.common import documents
from grammar_quest.common.errors import InvalidError
from grammar_quest.common.values import Value
from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.points import points, uses

SENTENCES = Path(__file__).with_suffix(".yaml")
LEAST_FOUND, MOST_FALSE = 0.95, 0.02


class LabelledSentence(Value):
    text: str
    also: frozenset[str] = frozenset()

    @model_validator(mode="before")
    @classmethod
    def _may_be_bare(cls, written: Any) -> Any:
        return {"text": written} if isinstance(written, str) else written


class LabelledSet(RootModel[Mapping[str, tuple[LabelledSentence, ...]]]):
    def cases(self) -> Iterator[tuple[str, LabelledSentence]]:
        return ((point, sentence) for point, sentences in self.root.items() for sentence in sentences)

    @model_validator(mode="after")
    def _names_real_points(self) -> "LabelledSet":
        named = {name for point, sentence in self.cases() for name in (point, *sentence.also)}
        if not named:
            raise ValueError("There are no sentences")
        if unknown := named - points().keys():
            raise ValueError(f"These are not points: {', '.join(sorted(unknown))}")
        return self


def measure(labelled: LabelledSet) -> None:
    advanced = {point.id for point in points().values() if point.level in ("B1", "B2")}
    found, false, seconds = [], [], []
    for point, sentence in labelled.cases():
        parses = parse(sentence.text)
        started = time.thread_time()
        claimed = {use.point for each in parses for use in uses(each)}
        seconds.append(time.thread_time() - started)
        extra = (claimed & advanced) - {point, *sentence.also}
        found.append(point in claimed)
        false.append(bool(extra))
        if point not in claimed:
            print(f"missed {point}: {sentence.text}")
        if extra:
            print(f"claimed {', '.join(sorted(extra))}: {sentence.text}")
    print(f"{len(found)} sentences, {mean(seconds) * 1000:.2f} ms each to match")
    print(f"Found: {sum(found)} ({mean(found):.1%}; the target is {LEAST_FOUND:.0%} or more)")
    print(f"False at B1 or B2: {sum(false)} ({mean(false):.1%}; the target is {MOST_FALSE:.0%} or less)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path, default=SENTENCES)
    path = parser.parse_args().file
    try:
        labelled = documents.read(path.read_bytes(), path.name).parse(LabelledSet)
    except (OSError, InvalidError) as error:
        parser.error(str(error))
    measure(labelled)


if __name__ == "__main__":
    main()
