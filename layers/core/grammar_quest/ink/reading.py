"""What drawing needs to know of a signature."""

from grammar_quest.ink.effects import Band, Effect, Signature


def find(signature: Signature, kind: str) -> Effect | None:
    """The newest effect of this type, which is the one that is drawn."""
    return next((effect for effect in signature if effect.type == kind), None)


def is_strong(effect: Effect) -> bool:
    return effect.band is Band.STRONG
