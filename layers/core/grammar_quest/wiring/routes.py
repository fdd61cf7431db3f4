"""Every route, joined to its use case."""

from typing import TYPE_CHECKING

from grammar_quest.api import (
    adventure,
    authoring,
    comic,
    course,
    deletions,
    doors,
    editor,
    lti,
    lti_platforms,
    pages,
    service,
    spells,
)
from grammar_quest.api.resolver import Api
from grammar_quest.comic.authoring.proof import Proofreader
from grammar_quest.course.contrasts import Contrasts
from grammar_quest.course.progress import Progress
from grammar_quest.wiring import class_routes

if TYPE_CHECKING:
    from grammar_quest.wiring.services import Services


def api(services: "Services") -> Api:
    comics, adventures, blobs = services.comics, services.adventures, services.platform.blobs
    charge = services.platform.visitors.charge
    routes = Api(services.settings.operator_key, services.settings.public_url, services.platform.changes)
    service.mount(routes, services.platform.check_health)
    comic.mount(routes, comics.play, comics.presenter, comics.take_home)
    contrasts = Contrasts(comics.parse, comics.catalogue, blobs)
    course.mount(routes, contrasts, services.learners, Progress(comics.catalogue, blobs))
    authoring.mount(routes, comics.catalogue, Proofreader(comics.embedded_marker))
    adventure.mount(routes, adventures.play, adventures.embedded_grader, charge)
    spells.mount(routes, services.spells.extractions)
    opened = class_routes.mount(routes, services)
    own = services.editor
    editor.mount(
        routes, lambda: own.teacher_id(routes.token), own.shelf, own.easel, comics.play, comics.presenter
    )
    editor.mount_handouts(routes, lambda: own.pupil_id(routes.token), own.handouts, comics.presenter)
    doors.mount(routes, lambda: own.teacher_id(routes.token), opened, charge)
    deletions.mount(routes, services.platform.pictures.delete_comics_of_deleted_games)
    site = pages.Pages(routes, blobs, services.lti.framers)
    pages.mount(routes, site, blobs)
    lti.mount(routes, services.lti, site, opened)
    lti_platforms.mount(routes, services.lti)
    return routes
