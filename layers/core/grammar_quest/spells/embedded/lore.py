"""What a spell is known to do, from `lore.yaml` and `lore_hints.yaml`."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from pydantic import RootModel

from grammar_quest.common import documents
from grammar_quest.common.values import Value
from grammar_quest.spells.embedded.signs import stems

LORE = Path(__file__).with_name("lore.yaml")
HINTS = Path(__file__).with_name("lore_hints.yaml")


class _Kind(Value):
    told: str
    of: frozenset[str]
    quiet: bool = False
    asks: bool = False


class Book(Value):
    damage: dict[str, _Kind]
    healing: _Kind
    resisted: frozenset[str]
    attacks: frozenset[str]
    volleys: frozenset[str]
    riders: frozenset[str]
    spoken: frozenset[str]
    results: dict[str, _Kind]

    @property
    def kinds(self) -> list[_Kind]:
        return [*self.damage.values(), self.healing, *self.results.values()]


@dataclass(frozen=True)
class Lore:
    is_known: bool = True
    harms: bool = False
    damage: tuple[str, ...] = ()
    """The kinds that it deals."""
    heals: bool = False
    is_resisted: bool = False
    is_attack: bool = False
    is_volley: bool = False
    is_rider: bool = False
    is_spoken: bool = False
    is_quiet: bool = False
    """It seldom gets more than a nod, so what the table does next is something else."""
    asks: bool = False
    """It is cast to learn something, so its effect is the answer more than the aim."""
    told: tuple[str, ...] = ()
    """The beginnings of the words in which a table tells of its result."""
    hinted: tuple[str, ...] = ()
    """Those of words that often come with its result, and prove less."""

    @property
    def has_amount(self) -> bool:
        return self.heals or self.harms

    def hints_in(self, heard: str) -> int:
        return len(set(stems(self.hinted).findall(heard)))

    def rivals(self, other: "Lore") -> bool:
        """Whether a figure might belong to either."""
        return (self.heals and other.heals) or (self.harms and other.harms)


HOMEBREW = Lore(is_known=False, harms=True, is_resisted=True)
"""Nothing is known of a spell from an overlay, so it may well do either."""


@cache
def book() -> Book:
    return documents.read(LORE.read_bytes(), LORE.name).parse(Book)


@cache
def hints() -> dict[str, str]:
    return documents.read(HINTS.read_bytes(), HINTS.name).parse(RootModel[dict[str, str]]).root


@lru_cache(maxsize=512)
def lore_of(spell: str) -> Lore:
    damage = tuple(name for name, kind in book().damage.items() if spell in kind.of)
    kinds = [kind for kind in book().kinds if spell in kind.of]
    return Lore(
        harms=bool(damage),
        damage=damage,
        heals=spell in book().healing.of,
        is_resisted=spell in book().resisted or (bool(damage) and spell not in book().attacks),
        is_attack=spell in book().attacks,
        is_volley=spell in book().volleys,
        is_rider=spell in book().riders,
        is_spoken=spell in book().spoken,
        is_quiet=any(kind.quiet for kind in kinds),
        asks=any(kind.asks for kind in kinds),
        told=_beginnings(kind.told for kind in kinds),
        hinted=_beginnings([hints().get(spell, "")]),
    )


def _beginnings(lists: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({stem.replace("_", " ") for written in lists for stem in written.split()}))
