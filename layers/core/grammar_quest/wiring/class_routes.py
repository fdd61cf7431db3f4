"""The routes of teachers and pupils, joined to their use cases."""

from typing import TYPE_CHECKING

from grammar_quest.api import accounts, assignments, news, pupils, reports, roster, rounds, rulings, teachers
from grammar_quest.api.classes import Opened
from grammar_quest.api.resolver import Api
from grammar_quest.classroom.people import SchoolClass
from grammar_quest.classroom.reporting import Reporting
from grammar_quest.classroom.ruling import Referee
from grammar_quest.classroom.teaching import Teaching
from grammar_quest.players.played import Activity
from grammar_quest.wiring.assignments import assigning
from grammar_quest.wiring.rounds import live_rounds

if TYPE_CHECKING:
    from grammar_quest.wiring.services import Services


def teaching_of(services: "Services") -> Teaching:
    classes, newest = services.classes, services.comics.catalogue.newest
    return Teaching(classes.register, classes.roster, classes.journal, classes.accounts, newest)


def mount(api: Api, services: "Services") -> Opened:
    settings, classes = services.settings, services.classes
    comics, adventures = services.comics, services.adventures
    teaching = teaching_of(services)
    require_key = teachers.teacher_key_check(api, settings.teacher_key, open_to_all=settings.open_classes)
    games = {Activity.COMIC: comics.play.remark, Activity.ADVENTURE: adventures.play.remark}

    def opened(class_id: str) -> SchoolClass:
        return teaching.open(class_id, api.token)

    accounts.mount(api, classes.accounts, teaching, opened, require_key)
    teachers.mount(api, teaching, opened, require_key)
    rulings.mount(api, Referee(classes.journal, games), opened, lambda: classes.attending.open(api.token))
    reports.mount(api, Reporting(classes.register, classes.roster, classes.journal), opened)
    pupils.mount(api, classes.attending, comics.play, comics.presenter, adventures.play)
    roster.mount(api, teaching, classes.roster, opened)
    assignments.mount(api, assigning(services), classes.attending, opened)
    live = live_rounds(services)
    rounds.mount(api, live, opened)
    news.mount(api, classes.attending, live, classes.journal)
    return opened
