"""The state of an adventure, which changes only through the story's own actions."""

from collections.abc import Iterable

from grammar_quest.adventure.context import Context
from grammar_quest.adventure.stories import Action, Conditional, Item, Story, Thing
from grammar_quest.common.values import Value

LONGEST_DESCRIPTION = 4000


class World(Value):
    scene: str
    holds: tuple[str, ...]
    """Items carried and facts made true, oldest first."""
    lost: tuple[str, ...] = ()

    def meets(self, conditions: Conditional) -> bool:
        return set(conditions.needs) <= set(self.holds) and set(conditions.unless).isdisjoint(self.holds)

    def is_past(self, action: Action) -> bool:
        """Nothing is gained twice, so an action that has nothing left to give is over."""
        spent = bool(action.gains) and set(action.gains) <= {*self.holds, *self.lost}
        return spent or not set(action.unless).isdisjoint(self.holds)

    def regaining(self, earlier: "World") -> "World":
        """With all that the earlier world had, unless it has been given up since."""
        lost = tuple(dict.fromkeys((*self.lost, *earlier.lost)))
        holds = dict.fromkeys(name for name in (*self.holds, *earlier.holds) if name not in lost)
        return World(scene=self.scene, holds=tuple(holds), lost=lost)

    def after(self, action: Action) -> "World":
        gained = (name for name in action.gains if name not in self.holds + self.lost)
        return World(
            scene=action.goes or self.scene,
            holds=(*(name for name in self.holds if name not in action.loses), *gained),
            lost=(*self.lost, *(name for name in self.holds if name in action.loses)),
        )


class Consequences(Value):
    world: World
    hp_change: int = 0
    ending: str | None = None


def beginning(story: Story) -> World:
    return World(scene=next(iter(story.scenes)), holds=story.inventory)


def open_actions(story: Story, world: World) -> dict[str, Action]:
    """What can be tried now: the actions that work, and those that say why they don't."""
    actions = story.scenes[world.scene].actions | story.actions
    return {
        action_id: action
        for action_id, action in actions.items()
        if not world.is_past(action) and (world.meets(action) or action.otherwise)
    }


def perform(story: Story, world: World, action_ids: Iterable[str]) -> Consequences:
    """An action that isn't open or can't work does nothing, whichever narrator names it."""
    hp_change = 0
    for action_id in action_ids:
        action = open_actions(story, world).get(action_id)
        if action is None or not world.meets(action):
            continue
        world, hp_change = world.after(action), hp_change + action.hp
        if action.goes or action.wins:
            return Consequences(world=world, hp_change=hp_change, ending=action.wins)
    return Consequences(world=world, hp_change=hp_change)


def next_step(story: Story, world: World) -> tuple[str, Action] | None:
    """The first action with a hint that would work now."""
    actions = open_actions(story, world).items()
    return next(((name, action) for name, action in actions if action.hint and world.meets(action)), None)


def things_in(story: Story, world: World) -> dict[str, Thing]:
    things = (*story.scenes[world.scene].things.items(), *story.things.items())
    return {name: thing for name, thing in things if world.meets(thing)}


def carried(story: Story, world: World) -> dict[str, Item]:
    return {name: story.items[name] for name in world.holds if name in story.items}


def inventory(story: Story, world: World) -> tuple[str, ...]:
    return tuple(item.name for item in carried(story, world).values())


def description(story: Story, world: World) -> str:
    sentences = (thing.here for thing in things_in(story, world).values() if thing.here)
    return " ".join([story.scenes[world.scene].text, *sentences])


def context_of(
    story: Story, world: World, last_narration: str = "", previous_turn: str | None = None
) -> Context:
    names = ", ".join(thing.name for thing in things_in(story, world).values())
    scene = description(story, world) + (f" Within reach: {names}." if names else "")
    return Context(
        location=story.scenes[world.scene].name,
        scene=scene[-LONGEST_DESCRIPTION:],
        character=story.character,
        inventory=inventory(story, world),
        era=story.era,
        last_narration=last_narration[-LONGEST_DESCRIPTION:],
        previous_turn=previous_turn,
    )
