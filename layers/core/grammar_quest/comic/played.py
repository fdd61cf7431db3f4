"""A comic's turn, as a learner's record needs it."""

from grammar_quest.comic.engines import Objection
from grammar_quest.comic.game import Game, Turn
from grammar_quest.comic.quests import Quest
from grammar_quest.players.played import Activity, Findings, PlayedTurn, UntrueWords


def played(quest: Quest, game: Game, turn: Turn) -> PlayedTurn:
    """`game` is as the turn found it."""
    panel = quest.panels[turn.panel - 1]
    return PlayedTurn(
        turn_id=turn.id,
        game_id=game.id,
        pupil_id=game.pupil_id,
        activity=Activity.COMIC,
        quest=quest.meta.id,
        panel=turn.panel,
        text=turn.text,
        level=game.level,
        tense=panel.bound_tense,
        wanted_points=panel.points,
        mistakes=turn.mistakes,
        findings=findings_of(turn),
        accepted=turn.accepted,
        is_rewrite=bool(game.tries(turn.panel)),
        helped=turn.helped,
        unfit=turn.coverage.objection is Objection.UNFIT,
        concern=turn.coverage.concern,
    )


def findings_of(turn: Turn) -> Findings:
    untrue = (UntrueWords(start=each.start, end=each.end, kind=each.kind) for each in turn.coverage.untrue)
    return Findings(points=turn.reading.points, answers=turn.coverage.answers, untrue=tuple(untrue))
