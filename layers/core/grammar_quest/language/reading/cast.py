"""Who and what a text can be about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.words import name_key


@dataclass(frozen=True, eq=False)
class Referent:
    id: str
    names: Sequence[str]
    loose_names: Sequence[str] = ()
    """They mean it only where nothing has a better claim: `table` for a desk."""
    pronoun: str = "it"
    is_alive: bool = False
    is_person: bool = False
    is_scenery: bool = False
    """No pronoun stands for it."""
    is_leading: bool = False
    """The panel is about it, so a sentence that opens with a pronoun likely is too."""
    is_asking: bool = False
    """The panel wants its question, in which it is "I"."""
    is_prop: bool = False
    """No answer speaks of it."""
    is_added: bool = False
    """By a learner's sentence, and not by the author."""
    colour: str | None = None
    """One that the story has given it, which tells it from another of its kind."""
    arrival: int = 0
    """The panel in which it first appears."""

    @cached_property
    def keys(self) -> frozenset[str]:
        return _keys(self.names)

    @cached_property
    def loose_keys(self) -> frozenset[str]:
        return _keys(self.loose_names)


@dataclass(frozen=True)
class Cast:
    present: Sequence[Referent] = ()
    """The most important first."""
    newcomer: Callable[[str], Referent | None] = lambda _key: None
    """What would arrive if a text named it, by `name_key`."""
    inset: Sequence[Referent] = ()
    """Those whom only a frame or a bubble shows. A pronoun may stand for one."""


def _keys(names: Sequence[str]) -> frozenset[str]:
    """Each as it stands, and in the singular, so that one crumb names the crumbs."""
    split = (name.lower().rpartition(" ") for name in names)
    return frozenset(
        name_key(start + form) for start, _, last in split for form in (last, lexicon().lemma(last, "NNS"))
    )
