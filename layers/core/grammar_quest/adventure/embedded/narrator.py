"""The narrator that needs no key: it finds the story's action that a sentence asks for, and tells it."""

from collections.abc import Iterator
from zlib import crc32

from grammar_quest.adventure.embedded.intents import Intent, intents, requested
from grammar_quest.adventure.embedded.wording import lexicon_file
from grammar_quest.adventure.engines import MOST_ACTIONS, Narration, NarrationRequest
from grammar_quest.adventure.stories import Item, Thing
from grammar_quest.adventure.world import description, inventory, open_actions, things_in
from grammar_quest.common.values import EMBEDDED


def narrate(request: NarrationRequest) -> Narration:
    wishes = intents(request.text, request.previous_turn or "")
    if told := dict(_actions(request, wishes)):
        return Narration(text=" ".join(told.values()), actions=tuple(told), engine=EMBEDDED)
    # The last clause is usually the point: "I walk to the well and look inside."
    for intent in reversed(wishes):
        if reply := _stock_reply(request, intent):
            return Narration(text=reply, engine=EMBEDDED)
    return Narration(text=_say(request, "unknown"), understood=False, engine=EMBEDDED)


def _actions(request: NarrationRequest, wishes: list[Intent]) -> Iterator[tuple[str, str]]:
    world, done = request.world, set[str]()
    for intent in wishes:
        action_id = requested(intent, request.story, world)
        if action_id is None or action_id in done:
            continue
        action = open_actions(request.story, world)[action_id]
        done.add(action_id)
        if not world.meets(action):
            yield action_id, action.otherwise or ""
            return
        yield action_id, action.text
        world = world.after(action)
        if action.goes or action.wins or len(done) == MOST_ACTIONS:
            return


def _stock_reply(request: NarrationRequest, intent: Intent) -> str | None:
    """An answer that changes nothing, for what the author didn't foresee."""
    verb, target = intent.verb(), _target(request, intent)
    if verb == "inventory":
        return _say(
            request, "inventory", items=", ".join(inventory(request.story, request.world)) or "nothing"
        )
    if target and verb in ("look", "go", "read"):
        return target.look
    if verb == "look":
        return description(request.story, request.world)
    if target is None:
        return _say(request, verb) if verb in _replies() else None
    kind = "carried" if not isinstance(target, Thing) else "alive" if target.alive else "thing"
    key = next(key for key in (f"{verb} {kind}", verb, kind) if key in _replies())
    name = target.name if target.name[0].isupper() and kind == "alive" else f"the {target.name}"
    return _say(request, key, name=name, Name=name[0].upper() + name[1:], look=target.look)


def _target(request: NarrationRequest, intent: Intent) -> Item | None:
    """The first thing that the clause names or, failing that, the clauses before it."""
    carried = {name: request.story.items[name] for name in request.world.holds if name in request.story.items}
    at_hand = [*things_in(request.story, request.world).items(), *carried.items()]
    for view in (intent, Intent(intent.earlier)):
        places = [(at, item) for name, item in at_hand if (at := view.mentions(name, item)) is not None]
        if places:
            return min(places, key=lambda place: place[0])[1]
    return None


def _say(request: NarrationRequest, key: str, **words: str) -> str:
    choices = _replies()[key]
    return choices[crc32(request.text.encode()) % len(choices)].format(**words)


def _replies() -> dict[str, list[str]]:
    return dict(lexicon_file("replies.yaml"))
