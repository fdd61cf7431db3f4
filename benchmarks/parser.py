"""How often the embedded parser agrees with its teacher, and what a parse costs.

python -m benchmarks.parser [--tuning]

It needs the public data beside the checkout, and the environment of `training/` for the teacher.
With --tuning it reads only the clean sentences that are set aside for making choices.
"""

import argparse
import json
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from statistics import median

from grammar_quest.language.analysis import Passage
from grammar_quest.language.embedded.analyzer import analyze
from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.embedded.tagger import tag
from grammar_quest.language.mistakes import corrected
from grammar_quest.language.words import words_of
from training.sentences import Share, read
from training.teacher import Branch, Tree, trees_of

DATA = Path(__file__).parents[2] / "shared" / "data"
SAMPLE = 500
ROLES = {
    "subject": ("nsubj", "nsubjpass"),
    "verb": ("ROOT",),
    "object": ("dobj",),
    "prepositional object": ("pobj",),
}


def clean(share: Share) -> list[str]:
    return Random(0).sample([sentence for _, sentence in read(DATA / "clean-text", share)], SAMPLE)


def learners() -> list[str]:
    rows = map(json.loads, (DATA / "pictures" / "sentences.jsonl").read_text("utf-8").splitlines())
    texts = Random(0).sample([row["text"] for row in rows if row["learner"]], SAMPLE)
    return [corrected(text, analyze(Passage(text=text)).mistakes) for text in texts]


def arcs(tree: Tree, relations: Sequence[str]) -> set[tuple[int, int, str]]:
    return {(at, each.head, each.relation) for at, each in enumerate(tree) if each.relation in relations}


def report(name: str, agreed: Sequence[bool]) -> None:
    print(f"{name:45} {sum(agreed)}/{len(agreed)} ({sum(agreed) / len(agreed):.1%})")


def agreement(texts: Sequence[str]) -> None:
    """A sentence agrees on a role if, in every clause, the same words have it and hang on the same heads."""
    ours = [
        tuple(Branch(node.text, node.tag, node.head, node.relation) for node in sentence.nodes)
        for text in texts
        for sentence in parse(text)
    ]
    pairs = list(zip(ours, trees_of([each.text for each in tree] for tree in ours), strict=True))
    every_role = [relation for relations in ROLES.values() for relation in relations]
    for role, relations in {**ROLES, "all four": every_role}.items():
        report(f"Sentences, {role}", [arcs(a, relations) == arcs(b, relations) for a, b in pairs])
    words = [(a, b) for mine, taught in pairs for a, b in zip(mine, taught, strict=True)]
    report("Words, tag", [a.tag == b.tag for a, b in words])
    attached = [(a.head, a.relation) == (b.head, b.relation) for a, b in words if b.relation != "punct"]
    report("Words but punctuation, head and relation", attached)


def timed(run: Callable[[str], object], text: str) -> float:
    started = time.thread_time()
    run(text)
    return (time.thread_time() - started) * 1000


def speed(texts: Sequence[str]) -> None:
    def tagger_pass(text: str) -> object:
        return tag([word.text.lower() for word in words_of(text)])

    parses, passes = zip(*((timed(parse, text), timed(tagger_pass, text)) for text in texts), strict=True)
    print(f"Median CPU time: a parse {median(parses):.1f} ms, a pass of the tagger {median(passes):.1f} ms")
    print(f"A parse takes {median(parses) / median(passes):.2f} passes")


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--tuning", action="store_true")
    if options.parse_args().tuning:
        samples = {"clean, for tuning": clean(Share.TUNING)}
    else:
        samples = {"clean, held out": clean(Share.REPORTING), "learners', corrected": learners()}
    for name, texts in samples.items():
        print(f"\n{name}")
        agreement(texts)
        speed(texts)
