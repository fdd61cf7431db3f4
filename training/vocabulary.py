"""Writes the lexicon: SCOWL's words, SymSpell's frequencies and LemmInflect's forms."""

import gzip
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path

from lemminflect import getAllInflections

from grammar_quest.language.lexicon import FORMS
from grammar_quest.language.words import words_of
from training import sentences

_PARTS_OF_SPEECH = {"verb": "VERB", "noun": "NOUN", "adjective": "ADJ"}
_BILLION = 1e9


def write_lexicon(clean_text: Path, dictionaries: Path, model: Path) -> None:
    usual = _listed(dictionaries, "american-english", "british-english")
    usual |= set(Path(__file__).with_name("new_words.txt").read_text("utf-8").split())
    listed = usual | _listed(dictionaries, "american-english-large", "british-english-large")
    frequency = _frequencies(clean_text)
    # Of "Bill" and "bill" the lower case stays, unless only the large lists have it, as with "english".
    spelling = {word.lower(): word for word in sorted(listed, key=lambda w: (w in usual, w.islower(), w))}
    counts = {word: max(round(frequency[word]), 20 if spelling[word] in usual else 1) for word in spelling}
    _write(model / "words.tsv.gz", (f"{spelling[word]}\t{counts[word]}" for word in sorted(spelling)))
    _write(model / "forms.tsv.gz", _paradigms(sorted(word for word in usual if word.islower()), listed))


def _listed(dictionaries: Path, *names: str) -> set[str]:
    words = {word for name in names for word in (dictionaries / name).read_text("utf-8").split()}
    return {word for word in words if not word.endswith("'s")}


def _frequencies(clean_text: Path) -> dict[str, float]:
    """Books know the rare words, and everyday sentences know which ones learners use."""
    table = (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text("utf-8-sig")
    books = Counter({word: int(count) for word, count in map(str.split, table.splitlines())})
    everyday = Counter(
        word.text.lower()
        for _, sentence in sentences.read(clean_text, sentences.Share.TRAINING)
        for word in words_of(sentence)
    )
    blend: dict[str, float] = defaultdict(float)
    for counts, share in ((books, 0.6), (everyday, 0.4)):
        scale = share * _BILLION / counts.total()
        for word, count in counts.items():
            blend[word] += count * scale
    return blend


def _paradigms(lemmas: Iterable[str], listed: set[str]) -> Iterator[str]:
    for lemma in lemmas:
        for kind, tags in FORMS.items():
            forms = getAllInflections(lemma, _PARTS_OF_SPEECH[kind])
            forms.setdefault("VBN", forms.get("VBD", ()))
            if kind == "verb":
                forms["VBN"] = _participles(lemma, forms["VBN"], forms.get("VBD", ()))
            cells = ["/".join(form for form in forms.get(tag, ()) if form in listed) for tag in tags]
            if cells[0]:
                yield "\t".join([kind, *cells])


def _participles(lemma: str, american: tuple[str, ...], pasts: tuple[str, ...]) -> tuple[str, ...]:
    """LemmInflect lacks the British "has got" and "has learnt"."""
    if lemma == "get":
        return (*pasts, *american)
    regular = bool(pasts) and american[:1] == pasts[:1] and pasts[0].endswith("ed")
    return tuple(dict.fromkeys((*american, *(past for past in pasts if regular and past.endswith("t")))))


def _write(path: Path, lines: Iterable[str]) -> None:
    path.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
