"""The edits of one stage as they are written, and the words that they leave undrawn."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from grammar_quest.art.library import Item, Kind
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.depiction.vocabulary import unseen
from grammar_quest.comic.edits import Add, Count, Edit, Place
from grammar_quest.comic.relations import ALONGSIDE
from grammar_quest.comic.scene import Scene
from grammar_quest.language.reading import Term

MOST_ADDED = 12
"""In one picture. When a sentence needs the room, what has gone longest unnamed leaves."""


class UnfitError(Exception):
    """The picture that is being written must not be drawn."""


@dataclass
class Script:
    scene: Scene
    """With the edits so far."""
    undrawn: list[Term] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    setting: Term | None = None
    """The word that has chosen the background."""

    def __getitem__(self, key: str) -> Actor:
        return self.scene.actors[key]

    def __contains__(self, key: str) -> bool:
        return key in self.scene.actors and self[key].is_present

    def write(self, edit: Edit) -> None:
        if edit not in self.edits:
            self.edits.append(edit)
            self.scene = self.scene.edited([edit])

    def add(self, key: str, item: Item, noun: str, *, lasts: bool = True) -> bool:
        """False if there is no room."""
        added = [actor for actor in self.scene.present if actor.added and not actor.entity.is_background]
        if key not in self and item.kind is not Kind.BACKGROUND and len(added) >= MOST_ADDED:
            forgotten = min(added, key=lambda actor: actor.last_named)
            if forgotten.last_named >= self.scene.number:
                return False
            self.write(Count(entity_id=forgotten.id, count=0))
        self.write(Add(entity_id=key, item=item.name, noun=noun, lasts=lasts and not item.risky))
        return True

    def use_up(self, key: str) -> None:
        """What this sentence has added is then in no later panel."""
        for index, edit in enumerate(self.edits):
            if isinstance(edit, Add) and edit.entity_id == key:
                self.edits[index] = edit.model_copy(update={"lasts": False})

    def fresh_id(self, item: Item) -> str:
        ids = (item.name if number == 1 else f"{item.name}-{number}" for number in count(1))
        return next(key for key in ids if key not in self.scene.actors)

    def figures(self, keys: Iterable[str]) -> list[str]:
        """Those that are actors on this stage, and not its background or parts of a drawing."""
        return [key for key in keys if key in self and not self[key].entity.is_background]

    def attachment(self, key: str) -> Place | None:
        """What this sentence has put it on, in or in the hands of."""
        places = (edit for edit in reversed(self.edits) if isinstance(edit, Place) and edit.entity_id == key)
        return next((place for place in places if place.relation not in ALONGSIDE and place.landmarks), None)

    def withhold(self, word: Term) -> None:
        if word.text:
            self.undrawn.append(word)

    def pass_over(self, word: Term) -> None:
        """For a word that has no picture. It is no loss if it says nothing visible."""
        if not unseen().has(word):
            self.withhold(word)
