"""Effects in words, from the templates in `wording.yaml`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import yaml

from grammar_quest.comic.engines import EFFECTS_LIMIT
from grammar_quest.comic.quests import with_article
from grammar_quest.ink.effects import Effect, is_strong, latest
from grammar_quest.language.mistakes import MistakeType

SEPARATOR = "; "
TEMPLATES: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())


def label(effect: Effect) -> str:
    """An effect's key in the templates and the narration, such as `tense later`."""
    if effect.type == MistakeType.PREPOSITION and effect.target is None:
        return "preposition askew"
    directed = f"{effect.type} {effect.direction}"
    return directed if directed in TEMPLATES else effect.type


def clause(effect: Effect, names: Mapping[str, str] | None = None) -> str:
    mild, strong, _gist = TEMPLATES[label(effect)]
    name = (names or {}).get(effect.target or "", effect.target) or "scenery"
    template = strong if is_strong(effect) else mild
    return template.format(direction=effect.direction or "away from", target=with_article(name))


def effects_of(oldest_first: Sequence[Effect], names: Mapping[str, str] | None = None) -> str:
    """A clause for each type, so that nothing is both aged and futuristic.

    When there is no room the oldest clauses shrink to their gist, and only after that do any go.
    """
    standing = sorted(latest(reversed(oldest_first)), key=oldest_first.index)
    clauses = [clause(effect, names) for effect in standing]
    for index, effect in enumerate(standing):
        if len(SEPARATOR.join(clauses)) > EFFECTS_LIMIT:
            clauses[index] = TEMPLATES[label(effect)][-1]
    while len(SEPARATOR.join(clauses)) > EFFECTS_LIMIT:
        del clauses[0]
    return SEPARATOR.join(clauses)
