"""What a signature comes to, once its repeats and contradictions are settled."""

from grammar_quest.ink.effects import Band, Effect, Signature
from grammar_quest.language.mistakes import DIRECTIONS


def distinct(signature: Signature) -> Signature:
    """One effect for each visual direction. The newest decides, and a repeat makes it strong."""
    found: dict[tuple[str, str | None], Effect] = {}
    for effect in signature:
        ways = next((ways for kind, ways in DIRECTIONS.items() if kind == effect.type), None)
        way = ways and (effect.direction if effect.direction in ways else ways[0])
        key = effect.type, way or None
        if key in found:
            found[key] = found[key].model_copy(update={"band": Band.STRONG})
        else:
            found[key] = effect.model_copy(update={"direction": way}) if way else effect
    return tuple(found.values())


def find(signature: Signature, kind: str) -> Effect | None:
    """The newest effect of this type."""
    return next((effect for effect in distinct(signature) if effect.type == kind), None)


def is_strong(effect: Effect) -> bool:
    return effect.band is Band.STRONG
