"""Changes to a sentence that leave its tree standing: other words, and the faults that learners make."""

from collections.abc import Mapping, Sequence
from random import Random
from string import ascii_lowercase

from grammar_quest.language.lexicon import lexicon
from training.teacher import Branch, Tree

_OTHER_WORDS = 0.3
_FAULTY_SENTENCES = 0.25
_NO_STOP, _NO_COMMAS = 0.3, 0.3
_NO_ARTICLE, _NO_ENDING, _NO_BE, _MISSPELT = 0.4, 0.4, 0.15, 0.04
_OF_A_NOUN = {"nsubj", "nsubjpass", "dobj", "pobj"}
_OF_A_PLAIN_VERB = {"nsubj", "dobj", "aux", "neg", "prep", "advmod", "punct", "mark"}


def kind_of(tree: Tree, index: int) -> str | None:
    """Words of one kind can stand in for each other: nouns with an article, and verbs with an object."""
    word = tree[index]
    below = {each.relation for at, each in enumerate(tree) if each.head == index != at}
    if word.tag in ("NN", "NNS") and word.relation in _OF_A_NOUN and below & {"det", "nummod"}:
        return word.tag
    plain_verb = word.tag.startswith("VB") and "dobj" in below and below <= _OF_A_PLAIN_VERB
    return word.tag if plain_verb and word.text.isalpha() else None


def with_other_words(tree: Tree, stock: Mapping[str, Sequence[str]], random: Random) -> Tree:
    kinds = (kind_of(tree, index) for index in range(len(tree)))
    return tuple(
        word._replace(text=random.choice(stock[kind]))
        if kind in stock and random.random() < _OTHER_WORDS
        else word
        for word, kind in zip(tree, kinds, strict=True)
    )


def as_a_learner_writes(tree: Tree, random: Random) -> Tree:
    left_out = set()
    if tree[-1].tag == "." and random.random() < _NO_STOP:
        left_out.add(len(tree) - 1)
    if random.random() < _NO_COMMAS:
        left_out |= {index for index, word in enumerate(tree) if word.text == ","}
    if random.random() < _FAULTY_SENTENCES:
        left_out |= {index for index, word in enumerate(tree) if random.random() < _forgettable(tree, word)}
        tree = tuple(_spoilt(tree, index, random) for index in range(len(tree)))
    return _without(tree, left_out - {word.head for word in tree})


def _forgettable(tree: Tree, word: Branch) -> float:
    if word.relation == "det" and word.text.lower() in ("a", "an", "the"):
        return _NO_ARTICLE
    return (
        _NO_BE
        if word.text in ("is", "are") and word.relation == "aux" and tree[word.head].tag == "VBG"
        else 0
    )


def _spoilt(tree: Tree, index: int, random: Random) -> Branch:
    word = tree[index]
    if not word.text.isalpha():
        return word
    counted = word.tag == "NNS" and any(each.head == index and each.relation == "nummod" for each in tree)
    if (counted or (word.tag == "VBZ" and word.text.lower() != "is")) and random.random() < _NO_ENDING:
        return word._replace(text=lexicon().lemma(word.text, word.tag), tag="NN" if counted else "VBP")
    if len(word.text) > 4 and random.random() < _MISSPELT:
        at = random.randrange(1, len(word.text) - 2)
        slip = random.choice(("", word.text[at] * 2, random.choice(ascii_lowercase)))
        return word._replace(text=word.text[:at] + slip + word.text[at + 1 :])
    return word


def _without(tree: Tree, leaves: set[int]) -> Tree:
    kept = [index for index in range(len(tree)) if index not in leaves]
    return tuple(tree[index]._replace(head=kept.index(tree[index].head)) for index in kept)
