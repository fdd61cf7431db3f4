"""The clean text, and which of it the model may never see."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from zlib import crc32


class Share(Enum):
    TRAINING = auto()
    TUNING = auto()
    REPORTING = auto()


def share_of(sentence: str) -> Share:
    """Decided by the letters alone, so that copies of a sentence in two files stay together."""
    lot = crc32(re.sub("[^a-z]", "", sentence.lower()).encode()) % 80
    return {0: Share.TUNING, 1: Share.REPORTING}.get(lot, Share.TRAINING)


def read(folder: Path, share: Share) -> Iterator[tuple[str, str]]:
    """Each sentence of that share, after the name of its file."""
    for path in sorted(folder.glob("*.txt")):
        for sentence in path.read_text("utf-8").splitlines():
            if sentence.strip() and share_of(sentence) is share:
                yield path.stem, sentence


def wordnet_examples(folder: Path) -> Iterator[str]:
    """The examples in WordNet's glosses, some of them only phrases. Their vocabulary is an essay's."""
    for part in ("noun", "verb", "adj", "adv"):
        for example in re.findall(r'"([A-Za-z][^"\n;`]+)"', (folder / f"data.{part}").read_text("utf-8")):
            if len(example.split()) >= 5 and share_of(example) is Share.TRAINING:
                yield example[0].upper() + example[1:] + ("" if example[-1] in ".!?" else ".")
