"""The neural model, which reads a sentence in two ways: to tag its words, and to fill a blank."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from grammar_quest.language.embedded.runtime import open_session
from grammar_quest.language.embedded.tags import Action, Role

MODEL = Path(__file__).with_name("model")
LONGEST_INPUT = 256
"""In word pieces."""
_PIECES_A_WORD = 6
_LONGEST_WORD = 40

Chances = NDArray[np.float32]


@dataclass(frozen=True)
class Tagging:
    """Probabilities, with a row for each word."""

    action: Chances
    replacement: Chances
    gap: Chances
    """That a word is missing before this one."""
    missing: Chances
    destination: Chances
    role: Chances
    takes_s: Chances
    """That a verb's subject is third person singular."""

    @property
    def doubt(self) -> Chances:
        """How many faults to expect at each word."""
        doubt: Chances = 1 - self.action[:, Action.KEEP] + self.gap
        return doubt

    def role_of(self, index: int) -> Role:
        return Role(self.role[index].argmax())


class Reader:
    """Safe to share among threads. Each call keeps to the thread that makes it."""

    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / "tagger.onnx")
        self._ids = {piece: id for id, piece in enumerate((folder / "pieces.txt").read_text("utf-8").split())}

    def tag(self, words: Sequence[str]) -> Tagging:
        heads = ["action", "replacement", "gap", "missing", "destination", "role", "takes_s"]
        outputs, starts = self._run(words, heads, blank=None)
        action, replacement, gap, missing, destination, role, takes_s = (rows[starts] for rows in outputs)
        return Tagging(action, replacement, gap[:, 0], missing, destination[:, starts], role, takes_s[:, 0])

    def fit(self, words: Sequence[str], blank: int, options: Iterable[str]) -> dict[str, float]:
        """The log probability of each option in place of one word, for those that are a single piece."""
        (fit,), _ = self._run([*words[:blank], "[MASK]", *words[blank + 1 :]], ["fit"], blank)
        pieces = {option: self._pieces(option) for option in options}
        return {option: float(fit[0, ids[0]]) for option, ids in pieces.items() if len(ids) == 1}

    def _run(
        self, words: Sequence[str], heads: list[str], blank: int | None
    ) -> tuple[list[Chances], list[int]]:
        most = min(_PIECES_A_WORD, LONGEST_INPUT // (len(words) + 2))
        split = [self._pieces(word)[:most] for word in ("[CLS]", *words, "[SEP]")]
        pieces = [piece for word in split for piece in word]
        starts = list(accumulate(map(len, split)))[:-2]
        inputs = {
            "pieces": np.array([pieces], np.int64),
            "positions": np.arange(len(pieces), dtype=np.int64),
            "blanks": np.array([] if blank is None else [starts[blank]], np.int64),
            "adapters": np.array(blank is None, np.float32),
        }
        return [output[0] for output in self._session.run(heads, inputs)], starts

    def _pieces(self, word: str) -> list[int]:
        """BERT's WordPiece: without case or accents, and the longest piece first."""
        if word in self._ids:
            return [self._ids[word]]
        bare = unicodedata.normalize("NFD", word[:_LONGEST_WORD].lower()).encode("ascii", "ignore").decode()
        pieces = []
        for rest in re.findall(r"[a-z0-9]+|[!-~]", bare):
            mark = ""
            while rest:
                length = next(n for n in range(len(rest), 0, -1) if mark + rest[:n] in self._ids)
                pieces.append(self._ids[mark + rest[:length]])
                mark, rest = "##", rest[length:]
        return pieces or [self._ids["[UNK]"]]
