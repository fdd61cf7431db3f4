"""The narrator that needs no key: it finds the story's action that a sentence asks for, and tells it."""

from collections.abc import Iterator
from zlib import crc32

from grammar_quest.adventure.embedded.intents import Intent, intents, requested
from grammar_quest.adventure.embedded.wording import lexicon_file
from grammar_quest.adventure.engines import MOST_ACTIONS, Cue, Narration
from grammar_quest.adventure.stories import Item, Thing
from grammar_quest.adventure.world import description, inventory, open_actions, things_in
from grammar_quest.values import EMBEDDED


def narrate(cue: Cue) -> Narration:
    wishes = intents(cue.text, cue.previous_turn or "")
    if told := dict(_actions(cue, wishes)):
        return Narration(text=" ".join(told.values()), actions=tuple(told), engine=EMBEDDED)
    # The last clause is usually the point: "I walk to the well and look inside."
    for intent in reversed(wishes):
        if reply := _stock_reply(cue, intent):
            return Narration(text=reply, engine=EMBEDDED)
    return Narration(text=_say(cue, "unknown"), understood=False, engine=EMBEDDED)


def _actions(cue: Cue, wishes: list[Intent]) -> Iterator[tuple[str, str]]:
    world, done = cue.world, set[str]()
    for intent in wishes:
        action_id = requested(intent, cue.story, world)
        if action_id is None or action_id in done:
            continue
        action = open_actions(cue.story, world)[action_id]
        done.add(action_id)
        if not world.meets(action):
            yield action_id, action.otherwise or ""
            return
        yield action_id, action.text
        world = world.after(action)
        if action.goes or action.wins or len(done) == MOST_ACTIONS:
            return


def _stock_reply(cue: Cue, intent: Intent) -> str | None:
    """An answer that changes nothing, for what the author didn't foresee."""
    verb, target = intent.verb(), _target(cue, intent)
    if verb == "inventory":
        return _say(cue, "inventory", items=", ".join(inventory(cue.story, cue.world)) or "nothing")
    if target and verb in ("look", "go", "read"):
        return target.look
    if verb == "look":
        return description(cue.story, cue.world)
    if target is None:
        return _say(cue, verb) if verb in _replies() else None
    kind = "carried" if not isinstance(target, Thing) else "alive" if target.alive else "thing"
    key = next(key for key in (f"{verb} {kind}", verb, kind) if key in _replies())
    name = target.name if target.name[0].isupper() and kind == "alive" else f"the {target.name}"
    return _say(cue, key, name=name, Name=name[0].upper() + name[1:], look=target.look)


def _target(cue: Cue, intent: Intent) -> Item | None:
    """The first thing that the clause names or, failing that, the clauses before it."""
    carried = {name: cue.story.items[name] for name in cue.world.holds if name in cue.story.items}
    at_hand = [*things_in(cue.story, cue.world).items(), *carried.items()]
    for view in (intent, Intent(intent.earlier)):
        places = [(at, item) for name, item in at_hand if (at := view.mentions(name, item)) is not None]
        if places:
            return min(places, key=lambda place: place[0])[1]
    return None


def _say(cue: Cue, key: str, **words: str) -> str:
    choices = _replies()[key]
    return choices[crc32(cue.text.encode()) % len(choices)].format(**words)


def _replies() -> dict[str, list[str]]:
    return dict(lexicon_file("replies.yaml"))
