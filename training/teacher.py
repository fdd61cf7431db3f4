"""The parser's teacher: spaCy's largest English model, reading words as the project splits them."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from grammar_quest.language.words import split_clitics, words_of

TEACHER = "en_core_web_trf"
_SENTENCES_A_BATCH = 64


class Branch(NamedTuple):
    """A word and its place in a tree."""

    text: str
    tag: str
    head: int
    relation: str


Tree = tuple[Branch, ...]


def taught(sentences: Iterable[str], notes: Path) -> list[Tree]:
    """The teacher is slow, so its trees are kept in `notes` and it is asked only about new sentences."""
    wanted = [tuple(word.text for word in split_clitics(text, words_of(text))) for text in sentences]
    notes.touch()
    rows = map(json.loads, notes.read_text("utf-8").splitlines())
    known = {tuple(text for text, *_ in row): tuple(Branch(*branch) for branch in row) for row in rows}
    if new := sorted({words for words in wanted if words not in known}, key=len):
        with notes.open("a", encoding="utf-8", buffering=1) as file:
            for words, tree in zip(new, trees_of(new), strict=True):
                known[words] = tree
                print(json.dumps(tree), file=file)
    return [known[words] for words in wanted]


def trees_of(sentences: Iterable[Sequence[str]]) -> Iterator[Tree]:
    import spacy  # type: ignore[import-not-found, unused-ignore]
    from spacy.tokens import Doc  # type: ignore[import-not-found, unused-ignore]

    teacher = spacy.load(TEACHER, exclude=["ner", "lemmatizer", "attribute_ruler"])
    docs = (
        Doc(teacher.vocab, list(words), _spaces(words), sent_starts=[True] + [False] * (len(words) - 1))
        for words in sentences
    )
    for doc in teacher.pipe(docs, batch_size=_SENTENCES_A_BATCH):
        yield tuple(Branch(token.text, token.tag_, token.head.i, token.dep_) for token in doc)


def _spaces(words: Sequence[str]) -> list[bool]:
    return [following[0].isalnum() and following != "n't" for following in words[1:]] + [False]
