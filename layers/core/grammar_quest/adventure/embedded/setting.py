"""A game's context, read for what it makes possible."""

from collections.abc import Iterable
from functools import cached_property

from grammar_quest.adventure.context import Context, Era
from grammar_quest.adventure.embedded.patterns import Patterns, named
from grammar_quest.adventure.embedded.wording import Word, Words, words_in

ERAS = tuple(Era)


class Setting:
    def __init__(self, context: Context) -> None:
        character = context.character
        self.context = context
        self.character = _read([character.name or "", character.description, *character.spells])
        self.belongings = _read(context.inventory or ())
        self.surroundings = _read([context.location, context.scene, context.last_narration])
        self.everything = (*self.character, *self.belongings, *self.surroundings)
        self.names = frozenset(word.lower for word in self.everything)
        self._bases = frozenset(word.base for word in self.everything)

    @cached_property
    def era(self) -> Era:
        shown = (era for era in reversed(ERAS[1:]) if named(f"SIGN_OF_{era.name}").occur_in(self.everything))
        return self.context.era or next(shown, Era.MEDIEVAL)

    def is_touched_by(self, words: Words) -> bool:
        return any(
            word.base in self._bases and not word.is_mark and not _is_common(word.base) for word in words
        )

    def is_name(self, word: Word) -> bool:
        spellings = [each.written for each in self.everything if each.base == word.base]
        return bool(spellings) and all(map(str.istitle, spellings)) and not _is_common(word.base)

    def lacks(self, list_name: str, words: Words) -> Words | None:
        """The first thing on that list that the words name and the context doesn't."""
        found = (words[span] for span in named(list_name).spans(words))
        return next((thing for thing in found if not self._has(thing)), None)

    def character_is(self, patterns: Patterns) -> bool:
        """Whether the description says so, and not in the negative: "who knows no magic"."""
        leads = (
            self.character[max(0, span.start - 3) : span.start] for span in patterns.spans(self.character)
        )
        return any(not named("DENIAL").occur_in(lead) for lead in leads)

    def _has(self, thing: Words) -> bool:
        telling = [word for word in thing if not _is_common(word.base)] or thing
        return all(word.base in self._bases for word in telling)


def _read(texts: Iterable[str]) -> Words:
    return words_in(" ; ".join(texts))


def _is_common(base: str) -> bool:
    return named("COMMON").starts(words_in(base))
