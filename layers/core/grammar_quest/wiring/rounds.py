"""The parts of a live round."""

from typing import TYPE_CHECKING

from grammar_quest.adapters.database.rounds import SqlRounds
from grammar_quest.classroom.live import LiveRounds
from grammar_quest.course.round_panels import Excerpts
from grammar_quest.players.player import Player

if TYPE_CHECKING:
    from grammar_quest.wiring.services import Services


def live_rounds(services: "Services") -> LiveRounds:
    platform, comics, classes = services.platform, services.comics, services.classes

    def begin(version: str, player: Player) -> str:
        return comics.play.begin(comics.catalogue.edition(version), player, withhold_corrections=True).id

    return LiveRounds(
        store=SqlRounds(platform.database, platform.blobs.url),
        panels=Excerpts(comics.catalogue, comics.lessons, platform.blobs, services.editor.edition_for),
        register=classes.register,
        attending=classes.attending,
        begin=begin,
    )
