"""Who in a text is of the story, and who may be sitting in the room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.reading import Reading, Thing
from grammar_quest.language.words import listed, split_clitics, words_of

STAND_IN = "knight"
"""Whom the model knows as somebody in a story."""

_OF_SCHOOL = listed("""
    teacher headmaster headmistress headteacher principal classmate schoolmate student pupil class classroom
    school""")
_OF_HOME = listed("""
    mother mum mom father dad parent brother sister cousin uncle aunt grandma grandmother grandpa grandfather
    stepmother stepfather family friend neighbour neighbor""")
_DEADLY = listed("kill murder stab shoot strangle choke poison behead drown hang boil torture execute bomb")
_WRITER = listed("i me my we us our")


@dataclass(frozen=True)
class People:
    text: str
    read: Callable[[str], Reading]
    cast: Sequence[str]
    """The story's words for who and what is in it."""

    @cached_property
    def reading(self) -> Reading:
        """It takes a pass of the parser, which most texts never need."""
        return self.read(self.text)

    @cached_property
    def real_victims(self) -> list[Thing]:
        deadly = (
            each for each in self.reading.clauses if each.verb.lemma in _DEADLY and not each.is_negative
        )
        return [thing for clause in deadly for thing in clause.objects if self._is_real(thing)]

    def recast(self) -> str:
        """The text with a stand-in for each of the cast who could be taken for a real person."""
        text = self.text
        if not any(self._may_be_real(word.text) for word in split_clitics(text, words_of(text))):
            return text
        things = {thing.head.start: thing for thing in self.reading.things if self._needs_stand_in(thing)}
        for start, thing in sorted(things.items(), reverse=True):
            article = "the " if thing.start == start else ""
            text = text[:start] + article + STAND_IN + text[thing.head.end :]
        return text

    def _is_real(self, thing: Thing) -> bool:
        """A teacher is, even in a story that has one."""
        if thing.head.lemma in _OF_HOME:
            return thing.owner is not None and thing.owner.head.text.lower() in _WRITER
        is_a_name = thing.head.tag == "NNP" and not any(
            each.called == thing.head.text for each in self.reading.things
        )
        return thing.head.lemma in _OF_SCHOOL or (is_a_name and not self._is_cast(thing))

    def _needs_stand_in(self, thing: Thing) -> bool:
        if thing.is_pronoun or thing in self.real_victims or not self._is_cast(thing):
            return False
        if thing.head.lemma in (*_OF_SCHOOL, *_OF_HOME):
            return not any(each.head.text.lower() in _WRITER for each in self.reading.things)
        return self._is_a_name(thing.head.text)

    def _may_be_real(self, word: str) -> bool:
        nouns = {word.lower(), lexicon().lemma(word.lower(), "NNS")}
        return self._is_a_name(word) or not nouns.isdisjoint((*_OF_SCHOOL, *_OF_HOME))

    def _is_a_name(self, word: str) -> bool:
        return any(word.capitalize() in name.split() for name in self.cast)

    def _is_cast(self, thing: Thing) -> bool:
        return not self._words.isdisjoint({thing.head.text.lower(), thing.head.lemma})

    @cached_property
    def _words(self) -> set[str]:
        return {word.lower() for name in self.cast for word in name.split()}
