"""Colours, sizes, moods and states."""

from collections.abc import Sequence

from grammar_quest.art.colouring import colours_of
from grammar_quest.art.drawings import drawing_of
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.depiction.script import Script
from grammar_quest.comic.depiction.vocabulary import scenery
from grammar_quest.comic.edits import Mood, Recolour, Resize
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.reading import Quality, QualityKind

_SMALLER = {"tiny": (0.38, 64, 110), "small": (0.62, 72, 240)}
"""A factor, and the least and the most for the longer side, so that a tiny whale looks it."""
_BIGGER = {"big": (1.4, 270), "huge": (2.0, 480)}
"""A factor and the least for the longer side, so that a huge ant does."""
_PRONOUNS = {"male": "he", "female": "she"}
_CLEARLY = 1.45
"""How much bigger the bigger of two is."""


def show(script: Script, actor: Actor, quality: Quality, than: Sequence[Actor]) -> bool:
    """False if the picture doesn't show it."""
    if quality.text.lower() in scenery().hair_colours and actor.is_person and actor.item:
        script.write(Recolour(entity_id=actor.id, colour=quality.value, part="hair"))
        return True
    if quality.kind is QualityKind.COLOUR:
        return _recolour(script, actor, quality.value)
    if quality.kind is QualityKind.SIZE:
        scale = _compared(actor, than, quality.value) if than else _scale(actor, quality.value)
        script.write(Resize(entity_id=actor.id, size=quality.value, scale=round(scale, 2)))
        return True
    words = (quality.value, quality.text.lower(), lexicon().adjective(quality.lemma))
    state = next(filter(None, map(scenery().state_words.get, words)), None)
    mood = quality.value if quality.kind is QualityKind.MOOD else state
    is_in_the_drawing = quality.lemma in " ".join((actor.entity.description, *actor.entity.words)).split()
    is_in_the_drawing |= _PRONOUNS.get(quality.lemma) == actor.entity.pronoun
    is_aged = mood == "old" and quality.tag == "JJ"  # An older brother need not be grey.
    if is_aged and actor.is_person and actor.item and not is_in_the_drawing:
        script.write(Recolour(entity_id=actor.id, colour="silver", part="hair"))
    elif mood and not (mood in scenery().of_things_only and actor.is_alive):
        script.write(Mood(entity_id=actor.id, mood=mood))
    return bool(mood) or quality.is_adverb or is_in_the_drawing


def _recolour(script: Script, actor: Actor, colour: str) -> bool:
    if actor.item is None:
        return colour in actor.entity.description.split()
    is_its_own = not actor.is_person and colour in colours_of(drawing_of(actor.item, actor.entity.pose))
    is_its_own |= not actor.added and colour in actor.entity.description.split()
    if any(
        isinstance(edit, Recolour) and edit.entity_id == actor.id and not edit.part for edit in script.edits
    ):
        return colour == actor.colour or is_its_own  # One colour is all that can be given.
    if actor.added or actor.colour or not is_its_own:
        script.write(Recolour(entity_id=actor.id, colour=colour))
    return True


def _scale(actor: Actor, size: str) -> float:
    side = max(actor.entity.box.width, actor.entity.box.height)
    if size in _BIGGER:
        factor, least = _BIGGER[size]
        return max(factor, least / side)
    factor, least, most = _SMALLER[size]
    if actor.is_person and size == "small":
        return 0.72  # A little girl is no doll.
    return min(max(side * factor, min(least, 0.7 * side)), most) / side


def _compared(actor: Actor, others: Sequence[Actor], size: str) -> float:
    ratios = [other.entity.box.height * other.scale / actor.entity.box.height for other in others]
    if size in _BIGGER:
        return min(max(actor.scale, _CLEARLY * max(ratios)), 9)
    return max(min(actor.scale, min(ratios) / _CLEARLY), 0.12)
