"""What a learner has made of a three-picture story."""

from collections.abc import Sequence

from grammar_quest.comic.game import Game, Turn
from grammar_quest.comic.views import PictureStoryView
from grammar_quest.common.errors import ConflictError

LEAST_WORDS = 35
"""As in Cambridge A2 Key."""


def report(game: Game, pictures: Sequence[str]) -> PictureStoryView:
    parts = _parts(game)
    told = {turn.panel for turn in parts if turn.coverage.answers}
    links = (word for turn in parts for word in turn.reading.linking_words)
    return PictureStoryView(
        pictures=tuple(pictures),
        told=tuple(number in told for number in range(1, len(pictures) + 1)),
        words=_words(parts),
        least_words=LEAST_WORDS,
        linking_words=tuple(dict.fromkeys(links)),
        mistakes=sum(len(turn.mistakes) for turn in parts),
    )


def require_length(game: Game) -> None:
    if (words := _words(_parts(game))) < LEAST_WORDS:
        raise ConflictError(
            "story-too-short", f"A story has at least {LEAST_WORDS} words, and this has {words}. Add to it."
        )


def _parts(game: Game) -> list[Turn]:
    return [tries[-1] for number in range(1, game.panel + 1) if (tries := game.tries(number))]


def _words(parts: Sequence[Turn]) -> int:
    return sum(any(map(str.isalnum, word)) for turn in parts for word in turn.text.split())
