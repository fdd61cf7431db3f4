"""The sentences that the parser learns from."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from grammar_quest.language.words import sentences_of
from training import sentences
from training.scenes import scenes
from training.teacher import Tree, taught
from training.variations import as_a_learner_writes, kind_of, with_other_words

_COMICS, _LONGEST_COMIC = 7000, 17
_ANY = 9000
_OF_EACH_CONSTRUCTION = 260
_CONSTRUCTIONS = (
    r"\bif\b.*(will|'ll|won't)\b",
    r"\bif\b.*(would|'d|could)\b",
    r"(would|could|might|must|should|can't)(n't| not)?( have|'ve)\b",
    r"\b(wish(es|ed)?|if only)\b",
    r"\b(ha[sd]|have|having|gets?|got) (my|his|her|the|your|their|our|it) "
    r"(\w+ )?(\w+ed|cut|done|taken|stolen)\b",
    r"\b(makes?|made|lets?|helps?|helped) (me|him|her|them|us|the \w+) \w+",
    r"\b(is|are|was|were|been|being|be) \w+(ed|en) by\b",
    r"\w (who|whose|whom) ",
    r"\w,? (which|where) ",
    r"\bthe \w+ (that|i|you|he|she|we|they) ",
    r"\b(said|says|told|tells|asked|asks) (\w+ )?(that|if|whether|to|he|she|not)\b",
    r"\bused? to\b",
    r"\btoo \w+ (to|for)\b|\benough\b",
    r"\bbeen \w+ing\b",
    r"\bhad(n't)? (already |never |just |not )?(been|\w+ed|\w+en)\b",
    r"\b(was|were) \w+ing\b.*\bwh(en|ile)\b|\bwhile\b",
    r"\bthan\b|\bas \w+ as\b",
    r"\bthe (most|least|\w{3,}est)\b",
    r"\b(although|though|unless|however|so that|because|until)\b",
    r"('ve|'s|have|has|haven't|hasn't) (\w+ )?got\b",
    r"\bthere('s| is| are| was| were)\b|\b(is|are) there\b",
    r"\b(must|might|may|can't|could) be\b",
    r"\b(a few|a little|a lot of|how many|how much|a pair of|lots of)\b",
    r"\b(enjoy|stop|keep|finish|like|love|hate|start)\w* \w+ing\b",
    r'"',
)
"""Rough signs of what the course teaches and everyday sentences seldom have."""


class Treebank:
    """The teacher's trees for everyday sentences and for sentences about comics."""

    def __init__(self, clean_text: Path, notes: Path) -> None:
        self._clean = _sound(taught(clean_sentences(clean_text), notes))
        self._comics = _sound(taught(comic_sentences(), notes))
        branches = [branch for tree in (*self._clean, *self._comics) for branch in tree]
        self.tags = sorted({branch.tag for branch in branches})
        self.relations = sorted({branch.relation for branch in branches} - {"ROOT"})

    def examples(self, random: Random) -> Iterator[Tree]:
        """An endless stream. Each time a sentence comes round, it is written a little differently."""
        stock = self._stock()
        while True:
            trees = [*self._clean, *(with_other_words(tree, stock, random) for tree in self._comics)]
            random.shuffle(trees)
            yield from (as_a_learner_writes(tree, random) for tree in trees)

    def _stock(self) -> dict[str, list[str]]:
        """The everyday words of each kind, each of them once."""
        words = defaultdict(set)
        for tree in self._clean:
            for index, branch in enumerate(tree):
                if kind := kind_of(tree, index):
                    words[kind].add(branch.text.lower())
        return {kind: sorted(each) for kind, each in words.items()}


def _sound(trees: list[Tree]) -> list[Tree]:
    return [_with_perfects_active(tree) for tree in trees if _is_whole(tree)]


def _with_perfects_active(tree: Tree) -> Tree:
    """The teacher takes "she's eaten the cake" and "she's been ill" for passives."""
    active = {branch.head for branch in tree if branch.relation == "dobj"}
    active |= {index for index, branch in enumerate(tree) if branch.text in ("been", "got")}
    perfects = active & {
        branch.head for branch in tree if (branch.text, branch.relation) == ("'s", "auxpass")
    }
    return tuple(
        branch._replace(relation=branch.relation.removesuffix("pass")) if branch.head in perfects else branch
        for branch in tree
    )


def _is_whole(tree: Tree) -> bool:
    """The teacher says `dep` where it is lost."""
    relations = [branch.relation for branch in tree]
    return relations.count("ROOT") == 1 and "dep" not in relations


def clean_sentences(folder: Path) -> list[str]:
    random = Random(0)
    clean = [sentence for _, sentence in sentences.read(folder, sentences.Share.TRAINING)]
    random.shuffle(clean)
    chosen = clean[:_ANY]
    for sign in map(re.compile, _CONSTRUCTIONS):
        chosen += [each for each in clean[_ANY:] if sign.search(each.lower())][:_OF_EACH_CONSTRUCTION]
    return [sentence for sentence in dict.fromkeys(chosen) if len(list(sentences_of(sentence))) == 1]


def comic_sentences() -> list[str]:
    written = scenes(3 * _COMICS, Random(0), "scenes.yaml", "comics.yaml")
    short = (sentence for sentence in written if len(sentence.split()) <= _LONGEST_COMIC)
    return list(dict.fromkeys(short))[:_COMICS]
