"""What happened to the picture, told in the player's language whenever a panel is read."""

from collections.abc import Sequence
from pathlib import Path

from grammar_quest.comic import rules
from grammar_quest.comic.edits import Damage, Dim, Harm
from grammar_quest.comic.engines import SceneState
from grammar_quest.comic.game import Turn
from grammar_quest.comic.quests import Entity, Panel
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.wording import label
from grammar_quest.common.phrasebook import Phrasebook

say = Phrasebook(Path(__file__).parent).say


def of_panel(scene: Scene, turn: Turn | None, state: SceneState, language: str) -> str:
    if turn is None or turn.damage is None:
        is_harmed = any(actor.damage or actor.deleted for actor in scene.actors.values())
        return say(language, "carried") if is_harmed else ""
    # A ruling of release 1.0 left its damage stored, and keeps the words that it had then.
    if turn.withdrawn and (not turn.mistakes or len(turn.harm) < len(turn.damage.edits)):
        return say(language, "upheld")
    if not turn.harm and not turn.damage.narration:
        return say(language, "drawn" if turn.depiction.edits else "clean")
    everyone = scene.panel.model_copy(
        update={"entities": tuple(each.entity for each in scene.actors.values())}
    )
    return turn.damage.narration.get(state) or of_edits(everyone, turn.harm, state, language)


def of_edits(panel: Panel, edits: Sequence[Harm], state: SceneState, language: str) -> str:
    sentences = [
        _sentence(panel.entity(key), ["deleted"] if deleted else _events(key, edits, fallen=fallen), language)
        for key, (deleted, fallen) in rules.events(panel, edits).items()
    ]
    if state is SceneState.COLLAPSED:
        sentences.append(say(language, "collapsed"))
    return " ".join(sentences) or say(language, "clean")


def _events(entity_id: str, edits: Sequence[Harm], *, fallen: bool) -> list[str]:
    own = [edit for edit in edits if edit.entity_id == entity_id]
    events = [label(edit.effect) for edit in own if isinstance(edit, Damage)]
    events += ["dimmed" for edit in own if isinstance(edit, Dim)]
    return [*events, "fallen"] if fallen else events


def _sentence(entity: Entity, events: Sequence[str], language: str) -> str:
    *first, last = (say(language, event) for event in dict.fromkeys(events))
    happened = say(language, "and", first=say(language, "comma").join(first), last=last) if first else last
    subject = entity.in_a_sentence
    if entity.pronoun == "they":
        subject = f"the picture of {subject}"  # The templates' verbs are singular.
    subject = subject[0].upper() + subject[1:]
    return say(language, "sentence", name=entity.name, subject=subject, happened=happened)
