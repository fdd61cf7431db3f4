"""What a story's words stand for, in the scene as it now is."""

from collections.abc import Iterable, Set
from functools import cached_property

from grammar_quest.adventure.embedded.knowledge import key, terms_in
from grammar_quest.adventure.stories import Action, Item, Story, Thing
from grammar_quest.adventure.world import World, carried, things_in


class Surroundings:
    def __init__(self, story: Story, world: World) -> None:
        self.story, self.world = story, world
        self.things = things_in(story, world)
        self.at_hand: dict[str, Item] = {**carried(story, world), **self.things}
        self._known: dict[str, Item] = {**story.items, **story.things, **story.scenes[world.scene].things}

    @cached_property
    def living(self) -> dict[str, Thing]:
        return {name: thing for name, thing in self.things.items() if thing.alive}

    def words_for(self, term: str) -> set[str]:
        """Of a term such as `cake|bread`. The id of a thing or an item stands for all its words."""
        choices = term.split("|")
        items = (self._known[choice].names for choice in choices if choice in self._known)
        return {key(word) for word in (*choices, *(word for names in items for word in names))}

    def named(self, terms: Set[str], among: Iterable[str] | None = None) -> list[str]:
        """The ids of those that the terms name. Whatever is called by its own name comes first."""
        found = [name for name in (self.at_hand if among is None else among) if self.words_for(name) & terms]
        return sorted(found, key=lambda name: not terms & {key(name), key(self._known[name].name)})

    def is_gone(self, term: str, terms: Set[str]) -> bool:
        """Whether the words that meet the term mean an item which is neither carried nor in sight."""
        meant = [choice for choice in term.split("|") if self.words_for(choice) & terms]
        return all(choice in self.story.items for choice in meant) and not self.named(
            terms & self.words_for(term)
        )

    def vocabulary(self, action: Action) -> set[str]:
        """Every word for what the action has to do with."""
        scenes = [self.story.scenes[name].name for name in (self.world.scene, action.goes) if name]
        asked = {word for way in action.when for term in way.split() for word in self.words_for(term)}
        shown = set(terms_in(action.example)) | set(action.needs) | set(action.gains)
        synonyms = (self.words_for(name) for name in self.named(shown, self._known))
        return asked.union(shown, terms_in(" ".join([action.text, *scenes])), *synonyms)
