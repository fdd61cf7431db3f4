"""Every route, joined to its use case."""

from grammar_quest.api import adventure, authoring, comic, course, pages, pupils, service, teachers
from grammar_quest.api import spells as spell_routes
from grammar_quest.api.resolver import Api
from grammar_quest.classroom.teaching import Teaching, Withdraw
from grammar_quest.comic.authoring.proof import Proofreader
from grammar_quest.players.played import Activity
from grammar_quest.wiring.adventures import AdventureParts
from grammar_quest.wiring.classes import ClassParts
from grammar_quest.wiring.comics import ComicParts
from grammar_quest.wiring.platform import Platform
from grammar_quest.wiring.spells import SpellParts


def api(
    platform: Platform,
    comics: ComicParts,
    adventures: AdventureParts,
    spells: SpellParts,
    classes: ClassParts,
) -> Api:
    withdraw: dict[Activity, Withdraw] = {
        Activity.COMIC: comics.play.withdraw,
        Activity.ADVENTURE: adventures.play.withdraw,
    }
    teaching = Teaching(classes.register, classes.journal, comics.catalogue.newest, withdraw)
    settings = platform.settings
    routes = Api(settings.operator_key)
    service.mount(routes, platform.database.ping)
    comic.mount(routes, comics.play, comics.presenter)
    course.mount(routes)
    authoring.mount(routes, comics.catalogue, Proofreader(comics.embedded_marker))
    adventure.mount(routes, adventures.play, adventures.embedded_grader)
    spell_routes.mount(routes, spells.extractions)
    teachers.mount(routes, teaching, settings.teacher_key, open_to_all=settings.open_classes)
    pupils.mount(routes, classes.attending, comics.play, comics.presenter, adventures.play)
    pages.mount(routes, platform.blobs)
    return routes
