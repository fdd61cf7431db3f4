"""The dependency parser, from a text to a tree for each of its sentences."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from grammar_quest.language.embedded.encoder import AdaptedEncoder, encoder
from grammar_quest.language.embedded.runtime import MODEL, Chances
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.loading import once
from grammar_quest.language.parse import Node, Parse
from grammar_quest.language.words import (
    CONTRACTED,
    Word,
    in_parts,
    is_readable,
    sentences_of,
    split_clitics,
)

_REMEMBERED = 256
"""Sentences. The analyzer and the reader ask for the same one in turn, and a class for the same answers."""


def parse(text: str) -> tuple[Parse, ...]:
    """A tree for each sentence, or for each part of a very long one. Offsets point into the text."""
    parts = (part for sentence in sentences_of(text) for part in in_parts(sentence))
    readable = ([word for word in part if is_readable(word.text)] for part in parts)
    return tuple(_parse(split_clitics(text, words)) for words in readable if words)


def spelt_out(words: Iterable[str]) -> list[str]:
    """Words as the network reads them. It knows "not" far better than "n't"."""
    return [CONTRACTED.get(word, word) for word in map(str.lower, words)]


@once
def _parser() -> AdaptedEncoder:
    return AdaptedEncoder(encoder(), MODEL, "parser")


@lru_cache(_REMEMBERED)
def _branches(words: tuple[str, ...]) -> tuple[tuple[str, int, str], ...]:
    """Each word's tag, head and relation."""
    parser = _parser()
    tag_scores, arc_scores, relation_scores = parser.run(words)
    tags = [parser.labels["tag"][best] for best in tag_scores.argmax(-1)]
    heads = _tree(arc_scores)
    relations = [
        "ROOT" if head == index else parser.labels["relation"][relation_scores[index, head].argmax()]
        for index, head in enumerate(heads)
    ]
    return tuple(zip(tags, heads, relations, strict=True))


def _parse(words: list[Word]) -> Parse:
    branches = _branches(tuple(spelt_out(word.text for word in words)))
    nodes = (
        Node(
            index=index,
            text=word.text,
            lemma=lexicon().lemma(word.text, tag),
            tag=tag,
            head=head,
            relation=relation,
            start=word.start,
            end=word.end,
        )
        for index, (word, (tag, head, relation)) in enumerate(zip(words, branches, strict=True))
    )
    return _with_clitics_told_apart(Parse(nodes=tuple(nodes)))


def _tree(scores: Chances) -> list[int]:
    """Each word's head, from its log probability for every head. The diagonal is that of being the root.

    The tree grows from the likeliest root, always by the word that loses least by joining it now. So it has
    no loops, and where every word's first choice makes a tree, it is that tree.
    """
    root = int(scores.diagonal().argmax())
    loss = scores.max(-1, keepdims=True) - scores
    heads = np.full(len(scores), root)
    waiting = [index for index in range(len(scores)) if index != root]
    while waiting:
        joined = waiting.pop(int(loss[waiting, heads[waiting]].argmin()))
        for index in waiting:
            if loss[index, joined] < loss[index, heads[index]]:
                heads[index] = joined
    return [int(head) for head in heads]


def _with_clitics_told_apart(tree: Parse) -> Parse:
    nodes = (
        node.model_copy(update={"lemma": _full_word(tree, node)}) if node.lower in ("'s", "'d") else node
        for node in tree.nodes
    )
    return Parse(nodes=tuple(nodes))


def _full_word(tree: Parse, clitic: Node) -> str:
    """What "'s" or "'d" stands for. A possessive stays as it is."""
    verb = tree.head(clitic)
    following = [aux for aux in tree.children(verb, "aux", "auxpass") if aux.index > clitic.index]
    governed = next(iter(following), verb)
    perfect = clitic.relation.startswith("aux") and governed.tag in ("VBN", "VBD")
    if clitic.lower == "'d":
        had_better = [node.lower for node in tree.nodes[clitic.index :][:2]] == ["'d", "better"]
        return "have" if perfect or had_better else "would"
    if not clitic.tag.startswith("VB"):
        return "us" if clitic.tag == "PRP" else "'s"
    active = clitic.relation == "aux" or governed.lemma in ("be", "get") or tree.child(verb, "dobj")
    return "have" if perfect and active else "be"
