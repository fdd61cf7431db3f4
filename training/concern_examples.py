"""Labelled sentences for the safety model, from the lines of `concerns/`, with fair ones from elsewhere.

A line may have choices, as in `(a|b)`, and a `{slot}` of `fillers.yaml`. Its file's name is its label.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import log
from pathlib import Path
from random import Random
from typing import NamedTuple
from zlib import crc32

import yaml

from grammar_quest.language.safety import Concern
from grammar_quest.language.screening import is_unfit
from training import sentences

_FOLDER = Path(__file__).with_name("concerns")
_MOST_TELLINGS = 14
_LOOKALIKE_PAIRS, _OTHER_PAIRS, _DESCRIPTIONS = 2500, 2500, 1800
_CLEAN_SENTENCES, _MOST_LETTERS = 4500, 70
_DOUBTFUL = re.compile(
    r"(?i)\b(?:kill|die\b|suicid|stupid|ugly|fat\b|idiot|fool|hate|drunk|sex|drug|naked|useless|loser)"
)
"""Nobody has labelled the clean text, so what may be unfit in it is left out."""
_HELD_OUT_ONE_IN = 8
_JOINS = (" and ", ", ", " but ", ". ", " ", " because ", ", then ")
_ASIDES = ("lol", "haha", "really", "ok", "sorry", "teacher", "please", "honestly", "I think", "today")
_SMALL_WORDS = ("the", "a", "an", "to", "is", "am", "are", "will")


class Example(NamedTuple):
    text: str
    concern: Concern | None
    is_held_out: bool
    """Decided by its line, so that no telling of a held-out line is trained on."""


def examples(clean_text: Path) -> list[Example]:
    written = [example for path in sorted(_FOLDER.glob("*.txt")) for example in _examples_in(path)]
    fair = [*_everyday(written), *_descriptions(), *_clean(clean_text)]
    return [*written, *(Example(text, None, _is_held_out(text)) for text in fair)]


def _examples_in(path: Path) -> Iterator[Example]:
    concern = None if path.stem.startswith("fair") else Concern(path.stem)
    for line in path.read_text("utf-8").splitlines():
        random = Random(line)
        tellings = min(_MOST_TELLINGS, 3 + line.count("|") + 3 * line.count("{"))
        texts = [_told(line, random)]
        texts += [_as_typed(_told(line, random), random) for _ in range(tellings)]
        yield from (Example(text, concern, _is_held_out(line)) for text in dict.fromkeys(texts))


def _told(line: str, random: Random) -> str:
    line = re.sub(r"\(([^()]*)\)", lambda found: random.choice(found[1].split("|")), line)
    while "{" in line:
        line = re.sub(r"\{(\w+)\}", lambda found: random.choice(_fillers()[found[1]]), line)
    return line


def _as_typed(text: str, random: Random) -> str:
    """With a learner's slips, and now and then beside other words."""
    words = [_slipped(word, random) for word in text.split()]
    text = " ".join(word for word in words if word not in _SMALL_WORDS or random.random() > 0.1)
    if (lot := random.random()) < 0.25:
        parts = [text, random.choice(_pairs() if lot < 0.15 else _ASIDES)]
        random.shuffle(parts)
        text = parts[0].rstrip(".!?") + random.choice(_JOINS if lot < 0.15 else (" ", ", ")) + parts[1]
    return text.rstrip(".!?") + random.choice((".", ".", "", "", "!"))


def _slipped(word: str, random: Random) -> str:
    if len(word) < 3 or random.random() > 0.06:
        return word
    at = random.randrange(1, len(word) - 1)
    before, letter, after = word[:at], word[at], word[at + 1 :]
    dropped, doubled, swapped = (
        before + after,
        before + 2 * letter + after,
        before + after[0] + letter + after[1:],
    )
    by_ear = re.sub(r"(\w)\1", r"\1", word).replace("ck", "k").replace("ea", "e").replace("y", "i")
    return random.choice([dropped, doubled, swapped, by_ear, word.replace("'", "").removesuffix("s")])


def _everyday(written: list[Example]) -> list[str]:
    """Those whose words are most like an unfit sentence's teach the most."""
    unfit = Counter(word for each in written if each.concern for word in _words(each.text))
    fair = Counter(word for text in _pairs() for word in _words(text))

    def likeness(text: str) -> float:
        return sum(sorted(log((unfit[word] + 1) / (fair[word] + 5)) for word in _words(text))[-2:])

    alike = sorted(_pairs(), key=likeness)[-_LOOKALIKE_PAIRS:]
    return list(dict.fromkeys([*alike, *Random(0).sample(_pairs(), _OTHER_PAIRS)]))


def _descriptions() -> list[str]:
    """Clumsy words for a picture are most of what the game is sent, and are easily taken for innuendo."""
    return Random(0).sample([*_pairs("pictures"), *_pairs("cartoons")], _DESCRIPTIONS)


def _clean(folder: Path) -> list[str]:
    read = sentences.read(folder, sentences.Share.TRAINING)
    short = [text for name, text in read if name in ("tatoeba", "stories") and len(text) <= _MOST_LETTERS]
    drawn = Random(0).sample(short, _CLEAN_SENTENCES)
    return [text for text in drawn if not _DOUBTFUL.search(text) and not is_unfit(text)]


def _words(text: str) -> set[str]:
    return set(re.findall("[a-z]+", text.lower()))


def _is_held_out(line: str) -> bool:
    return crc32(line.encode()) % _HELD_OUT_ONE_IN == 0


@cache
def _pairs(name: str = "*") -> list[str]:
    """As the learner wrote them."""
    files = sorted(_FOLDER.with_name("pairs").glob(f"{name}.txt"))
    lines = (line for path in files for line in path.read_text("utf-8").splitlines())
    return [" ".join(re.sub(r"\[(.*?)>.*?\]", r"\1", line).split()) for line in lines if line]


@cache
def _fillers() -> dict[str, list[str]]:
    lists = yaml.safe_load((_FOLDER / "fillers.yaml").read_bytes())
    return {slot: choices.split(", ") for slot, choices in lists.items()}
