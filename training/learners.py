"""Learners' sentences with their corrections, real and model-written, as drafts for the tagger."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from grammar_quest.language.embedded.tags import OTHER_WORD, SMALL_WORDS, Action
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.words import sentences_of, words_of
from training.alignment import Step, align, repair, rotation
from training.draft import Draft, Slot, small
from training.parsing import Parsed, parse
from training.sentences import Share, share_of

_MARKED = re.compile(r"\[([^\[\]>]*)>([^\[\]>]*)\]")
_LONGEST = 45
_MOST_STEPS = 7
"""More is a rewriting, which teaches nothing about single words."""


class Pair(NamedTuple):
    right: Parsed
    steps: tuple[Step, ...]


def model_written(share: Share = Share.TRAINING) -> Iterator[tuple[str, str]]:
    """The sentences of `pairs/`, as written and as corrected. A fault there is `[written>right]`."""
    for path in sorted(Path(__file__).with_name("pairs").glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            written, right = (" ".join(_MARKED.sub(side, line).split()) for side in (r"\1", r"\2"))
            if right and share_of(right) is share and not re.search(r"[\[\]>|]", right):
                yield written, right


def corrected_messages(path: Path) -> Iterator[tuple[str, str]]:
    """From lines of `{text, references}`, sentence by sentence where both sides have as many."""
    for row in map(json.loads, path.read_text("utf-8").splitlines()):
        written, right = (
            [text[words[0].start : words[-1].end] for words in sentences_of(text)]
            for text in (row["text"], row["references"][0])
        )
        if len(written) == len(right):
            yield from zip(written, right, strict=True)


def pairs(texts: Iterable[tuple[str, str]]) -> Iterator[Pair]:
    distinct = dict.fromkeys(texts)
    rights = dict.fromkeys(right for _, right in distinct)
    parsed = dict(zip(rights, parse(rights), strict=True))
    for written, text in distinct:
        right = parsed[text]
        words = [word.text.lower() for word in words_of(written)]
        if words and max(len(words), len(right)) <= _LONGEST:
            steps = tuple(step for step in align(words, right) if _is_for_the_tagger(step, right))
            if len(steps) <= _MOST_STEPS:
                yield Pair(right, steps)


def replay(draft: Draft, steps: Iterable[Step], slots: list[Slot]) -> None:
    """Makes the learner's faults again. The steps count in `slots`, which the draft started with."""
    for start, end, written in sorted(steps, key=lambda step: (-step.start, -step.end)):
        own = slots[start:end]
        if not own:
            if following := next((slot for slot in slots[start:] if slot in draft.slots), None):
                _add(draft, written[0], following)
        elif not written:
            _drop(draft, own[0])
        elif len(own) > 1:
            _reorder(draft, own, written)
        elif len(written) == 2:
            if draft.add(written[0], own[0], Action.JOIN):
                draft.miswrite(own[0], written[1], Action.KEEP)
        else:
            action, own[0].replacement = repair(written[0], own[0].text, own[0].tag)
            draft.miswrite(own[0], written[0], action)


def some_of(steps: tuple[Step, ...], random: Random) -> list[Step]:
    """Mostly all. Otherwise the sentence is half corrected, as the analyzer meets it in a later round."""
    return list(steps) if random.random() < 0.7 else [step for step in steps if random.random() < 0.5]


def _is_for_the_tagger(step: Step, right: Parsed) -> bool:
    """Rules and the spelling checker mend their faults before the tagger reads."""
    meant = [token.text for token in right[step.start : step.end]]
    if len(step.written) == len(meant) == 1:
        written = step.written[0]
        unknown = written.isalpha() and written not in lexicon()
        return not unknown and small(written) != small(meant[0])
    return step.end < len(right) or bool(step.written)


def _add(draft: Draft, word: str, before: Slot) -> None:
    draft.slots.insert(draft.slots.index(before), Slot(word, action=Action.DELETE, spoilt=True))


def _drop(draft: Draft, slot: Slot) -> None:
    """Of several words missing in a row, the first is put back first."""
    following = draft.beside(slot, 1)
    if following.text:
        following.missing = small(slot.text) if small(slot.text) in SMALL_WORDS else OTHER_WORD
        draft.slots.remove(slot)


def _reorder(draft: Draft, own: list[Slot], written: tuple[str, ...]) -> None:
    cut = rotation(written, [slot.text for slot in own]) or 0
    first, second = own[:cut], own[cut:]
    if first and _wanders(first) >= _wanders(second):
        draft.move(first, draft.beside(own[-1], 1))
    elif first:
        draft.move(second, first[0])


def _wanders(run: list[Slot]) -> tuple[int, int]:
    """Either run could be called the misplaced one. This picks the one that the generated faults move."""
    return -len(run), next((-n for n, tag in enumerate(("RB", "JJ", "MD", "VB")) if tag in run[0].tag), -4)
