"""Keeps a player's words out of sprites, which are painted from a model's words and shared among players."""

import re

from grammar_quest.comic.engines import EFFECTS_LIMIT, Change, MutationRequest
from grammar_quest.comic.wording import TEMPLATES
from grammar_quest.ink.places import PLACES
from grammar_quest.language.mistakes import corrected

QUOTED_RUN = 4
"""This many of the player's words in a row are a quotation, however harmless each one is."""
_SMALL_WORDS = (
    "a an and are as be but has have he her him his is it its not now or she so that their they this"
)


def is_fit_to_share(change: Change, request: MutationRequest) -> bool:
    return (
        0 < len(change.effects.strip()) <= len(change.effects) <= EFFECTS_LIMIT
        and change.effects.isprintable()
        and bool(change.edit_instruction.strip())
        and not _echoes_player(f"{change.effects} {change.edit_instruction}", request)
    )


def _echoes_player(written: str, request: MutationRequest) -> bool:
    """Whether a model's text holds words that only the player can have given it."""
    panel = request.panel
    ours = [_SMALL_WORDS, *PLACES, panel.context, *panel.answers, *request.effects.values()]
    ours += [text for entity in panel.entities for text in (entity.description, *entity.words)]
    ours += [template for forms in TEMPLATES.values() for template in forms]
    said, repeated = _words(request.text), _words(written)
    meant = _words(corrected(request.text, request.mistakes))
    own_words = {*said, *meant} - set(_words(" ".join(ours)))
    return bool(own_words.intersection(repeated) or _runs(said) & _runs(repeated))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+|[^\x00-\x7f\u2010-\u2027]", text.casefold())


def _runs(words: list[str]) -> set[tuple[str, ...]]:
    return {tuple(words[start : start + QUOTED_RUN]) for start in range(len(words) - QUOTED_RUN + 1)}
