"""DistilBERT, frozen and loaded once. An adapter fits it to a task, and without one it fills a blank."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from grammar_quest.language.embedded.runtime import MODEL, Chances, open_session
from grammar_quest.language.loading import once

LONGEST_INPUT = 256
"""In word pieces."""
_PIECES_A_WORD = 6
_LONGEST_WORD = 40

Arrays = Mapping[str, NDArray[np.generic]]


class WordPieces:
    """BERT's WordPiece: without case or accents, and the longest piece first."""

    def __init__(self, folder: Path) -> None:
        self._ids = {piece: id for id, piece in enumerate((folder / "pieces.txt").read_text("utf-8").split())}

    def of_word(self, word: str) -> list[int]:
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

    def of_sentence(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        """The pieces, between the marks for start and end, and the index at which each word starts."""
        most = min(_PIECES_A_WORD, LONGEST_INPUT // (len(words) + 2))
        split = [self.of_word(word)[:most] for word in ("[CLS]", *words, "[SEP]")]
        return [piece for word in split for piece in word], list(accumulate(map(len, split)))[:-2]


class Encoder:
    """Safe to share among threads. An adapter's weights are inputs, so every task shares this one session."""

    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / "encoder.onnx")
        self._pieces = WordPieces(folder)
        self._no_adapter = {
            input.name: np.zeros(
                [1 if size == "rank" else size for size in input.shape],
                np.int8 if input.type == "tensor(int8)" else np.float32,
            )
            for input in self._session.get_inputs()
            if input.name not in ("pieces", "positions", "blanks")
        }

    def fit(self, words: Sequence[str], blank: int, options: Iterable[str]) -> dict[str, float]:
        """The log probability of each option in place of one word, for those that are a single piece."""
        masked = [*words[:blank], "[MASK]", *words[blank + 1 :]]
        (fit,), _ = self.run(masked, self._no_adapter, ["fit"], [blank])
        pieces = {option: self._pieces.of_word(option) for option in options}
        return {option: float(fit[0, 0, ids[0]]) for option, ids in pieces.items() if len(ids) == 1}

    def states(self, words: Sequence[str]) -> Chances:
        """With no adapter: a row for each piece, of a middle layer's state and the last one's."""
        layers, _ = self.run(words, self._no_adapter, ["middle", "state"])
        return np.concatenate([layer[0] for layer in layers], axis=-1)

    def run(
        self, words: Sequence[str], adapter: Arrays, outputs: list[str], blanks: Sequence[int] = ()
    ) -> tuple[list[Chances], list[int]]:
        """Those outputs, and the piece at which each word starts."""
        pieces, starts = self._pieces.of_sentence(words)
        inputs = {
            "pieces": np.array([pieces], np.int64),
            "positions": np.arange(len(pieces), dtype=np.int64),
            "blanks": np.array([starts[blank] for blank in blanks], np.int64),
        }
        return self._session.run(outputs, {**inputs, **adapter}), starts


class AdaptedEncoder:
    """The encoder as trained for one task: an adapter, and heads that turn its states into answers."""

    def __init__(self, encoder: Encoder, folder: Path, task: str) -> None:
        self._encoder = encoder
        with np.load(folder / f"{task}.adapter.npz") as adapter:
            self._adapter = dict(adapter)
        self._heads = open_session(folder / f"{task}.heads.onnx")
        self._states = [input.name for input in self._heads.get_inputs() if input.name != "starts"]
        self.labels = {
            head: tuple(labels.split())
            for head, labels in self._heads.get_modelmeta().custom_metadata_map.items()
        }
        """What a head's columns stand for, where the training data decided it."""

    def run(self, words: Sequence[str]) -> list[Chances]:
        """Each head's output, with a row for each word."""
        states, starts = self._encoder.run(words, self._adapter, self._states)
        inputs = dict(zip(self._states, states, strict=True))
        return [
            output[0] for output in self._heads.run(None, {**inputs, "starts": np.array(starts, np.int64)})
        ]


@once
def encoder() -> Encoder:
    return Encoder(MODEL)
