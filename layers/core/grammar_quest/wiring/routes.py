"""Every route, joined to its use case."""

from grammar_quest.api import adventure, authoring, comic, course, pages, service
from grammar_quest.api import spells as spell_routes
from grammar_quest.api.resolver import Api
from grammar_quest.comic.authoring.proof import Proofreader
from grammar_quest.wiring import class_routes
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
    settings = platform.settings
    routes = Api(settings.operator_key)
    service.mount(routes, platform.database.ping)
    comic.mount(routes, comics.play, comics.presenter)
    course.mount(routes)
    authoring.mount(routes, comics.catalogue, Proofreader(comics.embedded_marker))
    adventure.mount(routes, adventures.play, adventures.embedded_grader)
    spell_routes.mount(routes, spells.extractions)
    class_routes.mount(routes, settings, classes, comics, adventures)
    pages.mount(routes, platform.blobs)
    return routes
