"""Whether one sentence follows from another, by a small DeBERTa that was trained to tell."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from grammar_quest.language.embedded.runtime import MODEL, open_session
from grammar_quest.language.loading import once
from grammar_quest.language.words import plain

LONGEST_PAIR = 96
"""In pieces, with the three marks around and between the sentences. The rest is cut off."""
WORD_START = "▁"
_LONGEST_WORD = 30
_BREAK = re.compile(r'[\s"()-]')
"""Most of the pieces that were kept start a word, so a word after one of these marks starts afresh."""


@dataclass(frozen=True)
class Entailment:
    """Probabilities, which add up to one."""

    entails: float
    contradicts: float
    neutral: float


def entailment(premise: str, hypothesis: str) -> Entailment:
    """If the premise is true, what does that make the hypothesis?"""
    return _model().compare(premise, hypothesis)


class SentencePieces:
    """SentencePiece's unigram model: of all the ways to cut a word into pieces, the likeliest."""

    def __init__(self, path: Path) -> None:
        rows = [line.split("\t") for line in path.read_text("utf-8").splitlines()]
        self._ids = {piece: id for id, (piece, _) in enumerate(rows)}
        self._scores = {piece: float(score) for piece, score in rows if score}

    def of_pair(self, premise: str, hypothesis: str) -> list[int]:
        first, second = self.of_text(premise), self.of_text(hypothesis)
        room = LONGEST_PAIR - 3
        first = first[: max(room // 2, room - len(second))]
        return [
            self._ids[piece] for piece in ("[CLS]", *first, "[SEP]", *second[: room - len(first)], "[SEP]")
        ]

    def of_text(self, text: str) -> list[str]:
        """Without accents, emoji and other alphabets. A text in capitals is read in lower case."""
        bare = unicodedata.normalize("NFD", plain(text.capitalize() if text.isupper() else text))
        words = ("".join(letter for letter in word if "!" <= letter <= "~") for word in _BREAK.split(bare))
        kept = [word[:_LONGEST_WORD] for word in words if word][:LONGEST_PAIR]
        return [piece for word in kept for piece in self._of_word(WORD_START + word)]

    def _of_word(self, word: str) -> list[str]:
        bare = word.rstrip(".,;:!?")
        if bare not in self._scores and bare.lower() in self._scores:
            word = word.lower()  # or a rare word would be spelt out letter by letter for its capital
        best: list[tuple[float, list[str]]] = [(0, [])]
        for end in range(1, len(word) + 1):
            ways = (
                (score + self._scores[piece], [*pieces, piece])
                for start, (score, pieces) in enumerate(best)
                if (piece := word[start:end]) in self._scores
            )
            best.append(max(ways))
        return best[-1][1]


class EntailmentModel:
    """Safe to share among threads."""

    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / "entailment.onnx")
        self._pieces = SentencePieces(folder / "entailment.pieces.tsv")

    def compare(self, premise: str, hypothesis: str) -> Entailment:
        pieces = np.array(self._pieces.of_pair(premise, hypothesis), np.int64)
        (chances,) = self._session.run(None, {"pieces": pieces})
        contradicts, entails, neutral = map(float, chances[0])
        return Entailment(entails, contradicts, neutral)


@once
def _model() -> EntailmentModel:
    return EntailmentModel(MODEL)
