"""A game's context, read for what it makes possible."""

from collections.abc import Iterable
from functools import cached_property

from grammar_quest.adventure.context import Era
from grammar_quest.adventure.embedded.knowledge import key, knowledge, terms_in
from grammar_quest.adventure.engines import Attempt

_DENIALS = ("no", "not", "never", "without")


class Setting:
    def __init__(self, attempt: Attempt) -> None:
        context, character = attempt.context, attempt.context.character
        self.context = context
        self.spells = frozenset(map(key, character.spells))
        self.character = _terms([character.name or "", character.description, *character.spells])
        self.belongings = _terms(context.inventory or ())
        self._within_reach = (
            self.character | self.belongings | _terms([context.last_narration, *attempt.at_hand])
        )
        self.everything = self._within_reach | _terms([context.location, context.scene, *attempt.in_sight])
        self.elsewhere = frozenset(map(key, attempt.elsewhere))

    @cached_property
    def era(self) -> Era:
        known = knowledge()
        shown = [
            era for era, signs in known.signs.items() if self.everything & (signs | known.inventions[era])
        ]
        return self.context.era or (shown[-1] if shown else Era.MEDIEVAL)

    def has(self, noun: str, *, is_own: bool) -> bool:
        """What a story has taken away is gone, though its last lines still speak of it."""
        alike = {noun}.union(*(kind for kind in knowledge().kinds if noun in kind))
        there = (self._within_reach if is_own else self.everything) - self.elsewhere
        return noun not in self.elsewhere and not alike.isdisjoint(there)

    def first_strange(self, names: frozenset[str], text: str) -> str | None:
        """The first of the names that the text has and the context doesn't, as it is written."""
        found = (each for each in terms_in(text).items() if each[0] in names)
        return next((written for term, written in found if term.split()[-1] not in self.everything), None)

    def character_is(self, names: frozenset[str]) -> bool:
        """Whether the description says so, and not in the negative: "who knows no magic"."""
        said = names & self.character
        return any(self.character.isdisjoint(f"{no} {name}" for no in _DENIALS) for name in said)


def _terms(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(term for text in texts for term in terms_in(text))
