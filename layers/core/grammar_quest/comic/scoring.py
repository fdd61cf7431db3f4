"""The stars of a turn, and the score of a game."""

from grammar_quest.comic.game import Game, Turn
from grammar_quest.comic.quests import Panel, Quest
from grammar_quest.comic.views import Star

TRIES_BEFORE_AN_EXAMPLE = 2


def stars_on_offer(panel: Panel) -> tuple[Star, ...]:
    offered = {Star.ANSWER: not panel.is_free, Star.GRAMMAR: True, Star.POINT: panel.points}
    return tuple(star for star in Star if offered[star])


def stars_earned(turn: Turn) -> tuple[Star, ...]:
    is_true = turn.coverage.answers and not turn.coverage.untrue
    earned = {
        Star.ANSWER: is_true,
        Star.GRAMMAR: not turn.mistakes,
        Star.POINT: is_true and turn.uses_a_point,
    }
    return tuple(star for star in Star if turn.accepted and earned[star])


def score(quest: Quest, game: Game) -> int:
    """The share of stars in the panels reached, out of 100. A free panel counts only once it is written."""
    earned = offered = 0
    for number, panel in enumerate(quest.panels[: game.panel], 1):
        tries = game.tries(number)
        earned += len(stars_earned(tries[-1])) if tries else 0
        offered += len(stars_on_offer(panel)) if tries or not panel.is_free else 0
    return round(100 * earned / offered) if offered else 0


def shows_example(quest: Quest, game: Game, number: int) -> bool:
    """Nobody is left stuck in practice. A quest keeps its answers, since it may be played again."""
    if not quest.meta.kind.is_drill:
        return False
    offered = stars_on_offer(quest.panels[number - 1])
    misses = sum(stars_earned(turn) != offered for turn in game.tries(number))
    return misses >= TRIES_BEFORE_AN_EXAMPLE or number < game.panel or game.finished
