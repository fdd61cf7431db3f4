"""The words of the panel that a passage describes, as evidence of what its writer meant."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grammar_quest.language.analysis import Passage
from grammar_quest.language.words import listed, plain, words_of

_DETERMINERS = listed("a an the my your his her its our their")

Phrase = tuple[str, str, str]


@dataclass(frozen=True)
class PanelWords:
    names: frozenset[str]
    """Proper names, with their capitals."""
    things: frozenset[str]
    """Common nouns for what is in the picture."""
    known: frozenset[str]
    """All its words, in lower case. None is misspelt, and each is likely to be what was meant."""
    phrases: frozenset[Phrase]
    answers: tuple[str, ...]
    """Each as its words in lower case, with a space on either side of every word."""

    @classmethod
    def of(cls, passage: Passage) -> "PanelWords":
        given = {word for name in passage.names for word in plain(name).split()}
        things = frozenset(word for word in given if word.islower())
        texts = [
            [word.text.lower() for word in words_of(text)] for text in (*passage.facts, *passage.answers)
        ]
        told = {word.removesuffix("'s") for words in texts for word in words if word[0].isalpha()}
        return cls(
            names=frozenset(word for word in given if word[0].isupper() and word.lower() not in things),
            things=things,
            known=frozenset(word.lower() for word in given | told),
            phrases=frozenset(phrase for words in texts for phrase in _phrases(words)),
            answers=tuple(_spaced(words) for words in texts[len(passage.facts) :]),
        )

    def quotes(self, words: Sequence[str]) -> bool:
        """Whether a model answer has just these words in a row."""
        return any(_spaced(words) in answer for answer in self.answers)

    def has_answer(self, words: Sequence[str]) -> bool:
        return _spaced(words) in self.answers

    def echoes(self, words: Sequence[str]) -> int:
        """How many runs of three words the panel has too, such as "on her suitcase" for "on the suitcase"."""
        return len(self.phrases.intersection(_phrases(words)))


def _spaced(words: Sequence[str]) -> str:
    return f" {' '.join(words)} "


def _phrases(words: Sequence[str]) -> Iterable[Phrase]:
    alike = ["the" if word in _DETERMINERS else word for word in words]
    return zip(alike, alike[1:], alike[2:], strict=False)
