"""Clean sentences with the grammar that spaCy finds in them."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import spacy
from spacy.tokens import Doc

from grammar_quest.language.words import words_of
from training import sentences
from training.scenes import scenes

_SCENES = 24_000


class Token(NamedTuple):
    text: str
    """In lower case, as the model reads it."""
    lemma: str
    tag: str
    """Its Penn Treebank tag. A contraction has the tag of its first part."""
    relation: str
    head: int


Parsed = tuple[Token, ...]


def parse_corpus(clean_text: Path, wordnet: Path) -> list[Parsed]:
    everyday = (sentence for _, sentence in sentences.read(clean_text, sentences.Share.TRAINING))
    formal = (*sentences.wordnet_examples(wordnet), *sentences.addresses())
    described = scenes(_SCENES, Random(0), "scenes.yaml")
    return [*parse(everyday), *filter(_is_sentence, parse((*formal, *described)))]


def attested(corpus: Iterable[Parsed]) -> frozenset[tuple[str, str, str]]:
    """Each word, preposition and object that go together, as in "look in box". A direct object has ""."""
    phrases = set()
    for tokens in corpus:
        for token in tokens:
            head = tokens[token.head]
            if token.relation == "pobj":
                phrases.add((tokens[head.head].lemma, head.text, token.lemma))
            elif token.relation == "dobj":
                phrases.add((head.lemma, "", token.lemma))
    return frozenset(phrases)


def parse(texts: Iterable[str]) -> Iterator[Parsed]:
    parser = spacy.load("en_core_web_sm", exclude=["ner"])
    return map(_tokens, parser.pipe(dict.fromkeys(texts), batch_size=256))


def _tokens(doc: Doc) -> Parsed:
    words = words_of(doc.text)
    word_at = {offset: index for index, word in enumerate(words) for offset in range(word.start, word.end)}
    token_at = {offset: token for token in doc for offset in range(token.idx, token.idx + len(token))}
    tokens = []
    for index, word in enumerate(words):
        # "twenty-one" and "good-looking" take after their last part, "doesn't" after its first.
        token = token_at[word.end - 1 if "-" in word.text else word.start]
        head = word_at.get(token.head.idx, index)
        tokens.append(Token(word.text.lower(), token.lemma_.lower(), token.tag_, token.dep_, head))
    return tuple(tokens)


def _is_sentence(tokens: Parsed) -> bool:
    return any(
        token.relation.startswith("nsubj") and tokens[token.head].relation == "ROOT" for token in tokens
    )
