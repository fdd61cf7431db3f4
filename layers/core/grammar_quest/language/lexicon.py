"""The words of English: how common each is, its forms, and the words that it is mistaken for."""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from grammar_quest.language.loading import once
from grammar_quest.language.words import CONTRACTED, listed

WORDLISTS = Path(__file__).with_name("wordlists")

FORMS = {
    "verb": ("VB", "VBZ", "VBD", "VBN", "VBG"),
    "noun": ("NN", "NNS"),
    "adjective": ("JJ", "JJR", "JJS"),
}
"""The columns of a paradigm, by their Penn Treebank tags."""

COMMON = 1500
"""Uses in a billion words, from which on a learner is likely to know a word."""
_TOO_RARE_TO_SUGGEST = 20

_SUFFIXES = (
    "",
    *listed("e y ly ily ally le ful iful fully ness iness ous ious al ial ic ical ity ive ion ation"),
    *listed("ment ent ence ant ance t ce able ed ing ish ism ist th ty ny dom ship"),
)
_INFLECTED = {
    "NNS": ("NN", "s"),
    "VBZ": ("VB", "s"),
    "VBD": ("VB", "ed"),
    "VBN": ("VB", "ed"),
    "VBG": ("VB", "ing"),
    "JJR": ("JJ", "er"),
    "JJS": ("JJ", "est"),
}
"""For each tag of an inflected word, the tag of its lemma and its regular ending."""
_VERB_LEMMAS = {"am": "be", "are": "be", "lain": "lie", "gotten": "get"}
_SINGULARS = {"people": "person", "leaves": "leaf", "lives": "life", "dice": "dice"}
"""What the paradigms leave out, or would give to a more common word."""
_SPOKEN = re.compile(r"(?P<f>ph|gh$)|(?P<s>c(?=[eiy])|z|t(?=io))|(?P<k>[cq])|(?P<ks>x)|gh|^k(?=n)|^w(?=r)")


class Lexicon:
    def __init__(self, folder: Path) -> None:
        self._frequency: dict[str, int] = {}
        self._names: dict[str, str] = {}
        self._by_length: dict[int, list[str]] = defaultdict(list)
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        for line in _lines(folder / "words.tsv.gz"):
            written, count = line.split("\t")
            word = written.lower()
            self._frequency[word] = int(count)
            if word != written:
                self._names[word] = written
            if int(count) > _TOO_RARE_TO_SUGGEST and (len(word) > 1 or word in "ai"):
                self._by_length[len(word)].append(word)
            if int(count) >= COMMON and len(word) > 1:
                self._by_sound[_sound(word)].append(word)
        self._paradigms: dict[str, list[str]] = defaultdict(list)
        for line in _lines(folder / "forms.tsv.gz"):
            for form in set(line.replace("/", "\t").split("\t")[1:]) - {""}:
                self._paradigms[form].append(line)

    def __contains__(self, word: str) -> bool:
        return word in self._frequency

    def __iter__(self) -> Iterator[str]:
        return iter(self._frequency)

    def frequency(self, word: str) -> int:
        """Uses in a billion words."""
        return self._frequency.get(word, 0)

    def capitalized(self, word: str) -> str | None:
        """How to write a word that is never written in lower case, such as "London"."""
        return self._names.get(word)

    def paradigms(self, word: str) -> list[dict[str, list[str]]]:
        """For each word that this may be a form of, the spellings of all its forms by tag."""
        rows = (line.split("\t") for line in self._paradigms.get(word, ()))
        return [
            {tag: cell.split("/") for tag, cell in zip(FORMS[kind], cells, strict=True) if cell}
            for kind, *cells in rows
        ]

    def form(self, word: str, tag: str) -> str | None:
        """The word in the form that a tag names. "saw" is taken for a form of "see", the more common verb."""
        paradigms = [paradigm for paradigm in self.paradigms(word) if tag in paradigm]
        usual = max(paradigms, key=self._uses, default=None)
        if usual is None:
            return None
        return usual[tag][0]

    def lemma(self, word: str, tag: str) -> str:
        """The dictionary form, in lower case. With "NNS" it is the singular of any noun, plural or not."""
        word, tag = word.lower(), "NNS" if tag == "NNPS" else tag
        if tag.startswith(("VB", "MD", "RB")):
            word = CONTRACTED.get(word, word)
        if tag.startswith("VB") and word in _VERB_LEMMAS:
            return _VERB_LEMMAS[word]
        if tag == "NNS" and word in _SINGULARS:
            return _SINGULARS[word]
        if tag == "VBP" and self.is_a(word, "VBZ") and not self.is_a(word, "VB"):
            tag = "VBZ"
        if tag not in _INFLECTED:
            return word
        plain, ending = _INFLECTED[tag]
        of_its_kind = [paradigm for paradigm in self.paradigms(word) if plain in paradigm]
        # A learner may put one form for another, as in "has went".
        fitting = [paradigm for paradigm in of_its_kind if word in paradigm.get(tag, ())] or of_its_kind
        if fitting:
            return max((paradigm[plain][0] for paradigm in fitting), key=self.frequency)
        return self._without_ending(word, ending, plain)

    def adjective(self, adverb: str) -> str:
        """The "happy" of "happily". Any other word is given back."""
        stem = adverb.removesuffix("ly")
        return next((each for each in (stem, stem.removesuffix("i") + "y") if self.is_a(each, "JJ")), adverb)

    def is_a(self, word: str, *tags: str) -> bool:
        return any(word in paradigm.get(tag, ()) for paradigm in self.paradigms(word) for tag in tags)

    def forms(self, word: str) -> set[str]:
        return {form for paradigm in self.paradigms(word) for forms in paradigm.values() for form in forms}

    def family(self, word: str) -> list[str]:
        """Common words with the same stem and another suffix: "successful" for "success"."""
        stems = {word.removesuffix(suffix) for suffix in _SUFFIXES if word.endswith(suffix)}
        members = {stem + suffix for stem in stems if len(stem) >= 4 for suffix in _SUFFIXES}
        members |= {word + "ly", word.removesuffix("ly")}
        # "bored" and "boring" are relatives, but "bore" is a form of both.
        forms = {form for form in self.forms(word) if not (_is_participle(word) and _is_participle(form))}
        return sorted(member for member in members - forms - {word} if self._is_common(member))

    @lru_cache(1024)  # noqa: B019 - There is one lexicon, which lives as long as the process.
    def near(self, word: str, edits: int) -> tuple[str, ...]:
        """Words at most so many typing errors away."""
        return tuple(
            match
            for length in range(len(word) - edits, len(word) + edits + 1)
            for match, _, _ in process.extract(
                word, self._by_length.get(length, ()), scorer=OSA.distance, score_cutoff=edits, limit=None
            )
            if match != word
        )

    def soundalikes(self, word: str) -> list[str]:
        """Common words with the same consonants, as they are spoken: "enough" for "enuf"."""
        return self._by_sound.get(_sound(word), [])

    def lookalikes(self, word: str) -> list[str]:
        """Common words that someone who meant this one might write, and the other way round."""
        slips = (other for other in self.near(word, 1) if other[0] == word[0] or len(other) != len(word))
        return sorted({other for other in (*slips, *_homophones().get(word, ())) if self._is_common(other)})

    def _without_ending(self, word: str, ending: str, tag: str) -> str:
        """A guess for a form that no paradigm lists: "thief" for "thiefs", and "zorp" for "zorping"."""
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2 or (ending == "s" and word.endswith(("ss", "us", "is"))):
            return word
        if ending == "s":
            usual = re.sub(r"(?<=[sxz])e$|(?<=[cs]h)e$", "", re.sub(r"(?<=..)ie$", "y", stem))
            stems = [usual, stem, stem.removesuffix("e")]
        else:
            usual = re.sub(r"([bdgmnprt])\1$", r"\1", re.sub(r"i$", "y", stem))
            stems = [usual, stem, stem + "e"]
        if known := [each for each in stems if self.is_a(each, tag)]:
            return max(known, key=self.frequency)
        # "mices" and "broked" are inflected twice.
        twice = (paradigm[tag][0] for each in stems for paradigm in self.paradigms(each) if tag in paradigm)
        return next(twice, usual)

    def _uses(self, paradigm: dict[str, list[str]]) -> int:
        """A verb's other forms are often nouns too, which would make "feed" the past of "fee"."""
        counted = [paradigm.get("VBG", [""])] if "VB" in paradigm else paradigm.values()
        return sum(map(self.frequency, {forms[0] for forms in counted}))

    def _is_common(self, word: str) -> bool:
        return self.frequency(word) >= COMMON and word not in self._names and len(word) > 1


@once
def lexicon() -> Lexicon:
    return Lexicon(WORDLISTS)


@cache
def _homophones() -> dict[str, set[str]]:
    text = (WORDLISTS / "homophones.txt").read_text("utf-8")
    groups = [set(group.split("/")) for group in text.split()]
    return {word: group - {word} for group in groups for word in group}


def _sound(word: str) -> str:
    word = _SPOKEN.sub(lambda letters: letters.lastgroup or "", word)
    return word[:1] + "".join(letter for letter, _ in groupby(word[1:]) if letter not in "aeiouyhw")


def _is_participle(word: str) -> bool:
    return word.endswith(("ed", "ing"))


def _lines(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode("utf-8").splitlines()
