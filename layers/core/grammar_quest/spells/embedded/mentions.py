"""Where a chunk's speech names a spell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from grammar_quest.spells.catalog import Catalog
from grammar_quest.spells.embedded.signs import sign
from grammar_quest.spells.sounds import sounds_of
from grammar_quest.spells.transcripts.segments import Segment
from grammar_quest.spells.words import WORD, as_heard

LONGEST_NAME = 8
WORDS_BEFORE = 12
WORDS_AFTER = 7
LONGEST_SENTENCE = 60
STORY_WORDS = 8
PAUSE_SECONDS = 20
"""After a gap this long, the same speaker is starting afresh."""

_WORD_AND_GAP = re.compile(rf"({WORD.pattern})([\W_]*)")
_SENTENCE_END = re.compile(r"[!?]|(?<!\.)\.(?!\.)\S{0,3}\s")
_STAGE_DIRECTION = re.compile(r" ?(?:\([^()]{1,30}\)|\[[^\[\]]{1,120}\])")
_DASH = re.compile("[–—]|-[- ]")
_STUTTER = re.compile(r"\b([a-z'’]{1,12}(?: [a-z'’]{1,12}){0,2})[-–—]{1,2} ?(?=\1\b(?![-'’]))", re.I)
"""The first try at some words, as in "on the- the boar". It is slow, so it waits for a dash."""
_FILLER = re.compile("u+h+m*|u+m+|erm?|ah|hm+|fuckin.?|freaking|frigging|goddamn")
"""They turn up anywhere, even in the middle of a name."""


class Word(NamedTuple):
    heard: str
    written: str
    """With the punctuation that follows it."""
    segment: Segment


@dataclass(frozen=True)
class Sentence:
    words: list[Word]

    @property
    def speaker(self) -> str | None:
        return self.words[0].segment.speaker

    @property
    def clock(self) -> float:
        return self.words[0].segment.clock

    @cached_property
    def heard(self) -> str:
        return heard(self.words)

    @property
    def is_question(self) -> bool:
        return "?" in self.words[-1].written

    @property
    def is_a_story(self) -> bool:
        """Longer than a ruling or a number that is called out."""
        return len(self.words) >= STORY_WORDS

    @property
    def is_cut_off(self) -> bool:
        return self.words[-1].written.rstrip().endswith(("-", "–", "—"))

    def shows(self, name: str) -> bool:
        return bool(sign(name).search(self.heard))


@dataclass(frozen=True)
class Mention:
    spell: str
    sentence: Sentence
    sentence_number: int
    start: int
    end: int

    @property
    def segment(self) -> Segment:
        return self.sentence.words[self.start].segment

    @property
    def name(self) -> list[Word]:
        return self.sentence.words[self.start : self.end]

    @property
    def written(self) -> str:
        return quoted(self.name).rstrip(".!?…”’–— ")

    @cached_property
    def context(self) -> str:
        """The words around the name, as the patterns expect them."""
        return f"{heard(self.before(WORDS_BEFORE))}@ {heard(self.after(WORDS_AFTER))}"

    @property
    def speaker(self) -> str | None:
        return self.sentence.speaker

    def shows(self, name: str) -> bool:
        return bool(sign(name).search(self.context))

    def before(self, most: int) -> list[Word]:
        return self.sentence.words[max(self.start - most, 0) : self.start]

    def after(self, most: int) -> list[Word]:
        return self.sentence.words[self.end : self.end + most]


def heard(words: Sequence[Word]) -> str:
    return "".join([f"{word.heard} " for word in words])


def quoted(words: Sequence[Word]) -> str:
    return "".join(word.written for word in words).strip(' ,;:-("')


def sentences_of(segments: Sequence[Segment]) -> list[Sentence]:
    sentences: list[Sentence] = []
    is_punctuated = any(_SENTENCE_END.search(f"{segment.text} ") for segment in segments)
    ended = True
    for previous, segment in zip([None, *segments], segments, strict=False):
        if previous and (previous.speaker != segment.speaker or _paused(previous, segment)):
            ended = True
        words = _words_of(segment)
        if sentences and not is_punctuated and _starts_afresh(sentences[-1].words, words):
            ended = True
        for word in words:
            if ended:
                sentences.append(Sentence([]))
            sentences[-1].words.append(word)
            ended = _ends_a_sentence(word.written)
    return sentences


def mentions_in(sentences: Sequence[Sentence], catalog: Catalog) -> Iterator[Mention]:
    """The longest name wins, so "Mass Cure Wounds" is not also "Cure Wounds"."""
    names = _names(catalog)
    for number, sentence in enumerate(sentences):
        end = 0
        for start, word in enumerate(sentence.words):
            if start >= end and word.heard in names:
                spell, end = _longest_name(sentence.words, start, names)
                if spell:
                    yield Mention(spell, sentence, number, start, end)


def _words_of(segment: Segment) -> list[Word]:
    said = f"{_STAGE_DIRECTION.sub('', segment.text)} "
    found = _WORD_AND_GAP.findall(_STUTTER.sub("", said) if _DASH.search(said) else said)
    return [Word(sound, word + gap, segment) for word, gap in found if (sound := _heard(word))]


def _starts_afresh(so_far: list[Word], line: list[Word]) -> bool:
    """Speech recognition breaks lines at pauses. The words on either side show which end a sentence."""
    is_open = sign("more is to come").match(heard(so_far[-1:]))
    return not is_open and bool(
        sign("a fresh start").match(heard(line[:3])) or len(so_far) > LONGEST_SENTENCE
    )


def _paused(previous: Segment, segment: Segment) -> bool:
    return segment.clock - previous.clock > PAUSE_SECONDS


@lru_cache(maxsize=16384)
def _ends_a_sentence(written: str) -> bool:
    return bool(_SENTENCE_END.search(written))


@lru_cache(maxsize=8192)
def _heard(word: str) -> str | None:
    sound = as_heard(word)
    return None if _FILLER.fullmatch(sound) else sound


@lru_cache(maxsize=2)
def _names(catalog: Catalog) -> dict[str, str | None]:
    """Each name as it is heard, with its spell. The beginnings of names are there too, with none."""
    spells = sounds_of(catalog)
    return {name[:length]: None for name in spells for length in range(1, len(name))} | spells


def _longest_name(words: list[Word], start: int, names: dict[str, str | None]) -> tuple[str | None, int]:
    longest: tuple[str | None, int] = (None, start + 1)
    sound = ""
    for end, word in enumerate(words[start : start + LONGEST_NAME], start + 1):
        sound += word.heard
        if sound not in names:
            break
        # Two small words can run together into a short name by chance, as "we b" or "a id" do.
        if names[sound] and (end == start + 1 or len(words[start].heard) > 2 or len(sound) > 6):
            longest = (names[sound], end)
    return longest
