"""What the judge knows of words, from `knowledge.yaml`."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

import yaml

from grammar_quest.common.values import Value
from grammar_quest.language.reading.vocabulary import WordSet

_SIZES = (frozenset({"big"}), frozenset({"small"}))
"""Not among the `opposites`, since the picture has its own say on sizes."""


class Knowledge(Value):
    paraphrases: tuple[WordSet, ...]
    """Groups of doings that tell the same event, where a picture leaves no room for the difference."""
    alike: tuple[WordSet, ...]
    """Further groups, of doings that one picture could stand for."""
    unmistakable: WordSet
    """Doings that a picture would show, if they were so."""
    postures: WordSet
    """Nobody does two of these at once, unless they are alike."""
    ruled_out_by: dict[str, WordSet]
    anyones: WordSet
    """Doings that anybody in the picture may share with the one whom the story names."""
    mutual: WordSet
    """Doings that may be said either way round."""
    locating: WordSet
    """Actions with which a place tells where the object is."""
    from_afar: WordSet
    """Actions whose object need not be in the picture."""
    never_replaced: WordSet
    """Actions of which one object doesn't rule out another."""
    of_things: WordSet
    """Unmistakable doings that are also said of what isn't alive: a map lies on a barrel."""
    figures_of_speech: WordSet
    """Verbs, and prepositions with a noun, that are seldom meant to the letter."""
    details: WordSet
    """Parts, materials and kinds, which a drawing may well have without anyone's listing them."""
    withheld: WordSet
    """Things that are never drawn, and so are in no picture."""
    surroundings: WordSet
    """Places that anything may be said to be in."""
    loose_places: WordSet
    """A preposition with one of these words is too vague to be false."""
    on_or_in: WordSet
    """Things of which both are said, for the same picture."""
    complexions: WordSet
    """Colours that may be said of a person's skin or hair."""
    opposites: tuple[tuple[WordSet, WordSet], ...]
    """Adjectives, which stand for their adverbs too."""
    links: dict[str, WordSet]
    """Linking words that can't stand for those of another kind."""
    weathers: tuple[WordSet, ...]
    """Of each group, only one at a time."""
    calendars: tuple[WordSet, ...]
    """Names of times, of which one rules out the others in its group."""
    making: WordSet
    """Actions that leave their object in the picture as they made it."""
    attitudes: WordSet
    """Doings that go with any deed, and are no step towards one."""
    questions: dict[str, WordSet]
    """Question words that want the same, under the first of them."""

    def wanted_by(self, asks: str | None) -> str | None:
        """ "Which animal" wants what "what" does, and "what colour" does not."""
        words = (asks, asks.partition(" ")[0]) if asks else ()
        return next((key for word in words for key, same in self.questions.items() if word in same), asks)

    def is_like(self, doing: str, others: Collection[str]) -> bool:
        groups = (group for group in (*self.paraphrases, *self.alike) if doing in group)
        return doing in others or any(not group.isdisjoint(others) for group in groups)

    def is_paraphrase(self, doing: str, other: str) -> bool:
        return doing == other or any({doing, other} <= group for group in self.paraphrases)

    def opposites_of(self, adjective: str) -> list[str]:
        sides = (each for pair in (*self.opposites, _SIZES) for each in (pair, pair[::-1]))
        return sorted(word for same, opposite in sides if adjective in same for word in opposite)

    def rules_out(self, doing: str, others: Collection[str]) -> bool:
        rivals = self.ruled_out_by.get(doing, frozenset())
        return not (rivals | self.postures if doing in self.postures else rivals).isdisjoint(others)


@cache
def knowledge() -> Knowledge:
    return Knowledge.model_validate(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))
