"""A comic's turn, as a learner's record needs it."""

from grammar_quest.comic.engines import Objection
from grammar_quest.comic.game import Game, Turn
from grammar_quest.comic.quests import Quest
from grammar_quest.players.played import Activity, PlayedTurn


def played(quest: Quest, game: Game, turn: Turn, rewrites: Turn | None = None) -> PlayedTurn:
    return PlayedTurn(
        turn_id=turn.id,
        game_id=game.id,
        pupil_id=game.pupil_id,
        activity=Activity.COMIC,
        text=turn.text,
        level=game.level,
        tense=quest.panels[turn.panel - 1].bound_tense,
        mistakes=turn.mistakes,
        accepted=turn.accepted,
        helped=turn.helped,
        unfit=turn.coverage.objection is Objection.UNFIT,
        rewrites=played(quest, game, rewrites) if rewrites else None,
    )
