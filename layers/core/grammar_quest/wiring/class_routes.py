"""The routes of teachers and pupils, joined to their use cases."""

from grammar_quest.api import accounts, pupils, teachers
from grammar_quest.api.resolver import Api
from grammar_quest.classroom.teaching import Teaching, Withdraw
from grammar_quest.players.played import Activity
from grammar_quest.settings import Settings
from grammar_quest.wiring.adventures import AdventureParts
from grammar_quest.wiring.classes import ClassParts
from grammar_quest.wiring.comics import ComicParts


def mount(
    api: Api, settings: Settings, classes: ClassParts, comics: ComicParts, adventures: AdventureParts
) -> None:
    withdraw: dict[Activity, Withdraw] = {
        Activity.COMIC: comics.play.withdraw,
        Activity.ADVENTURE: adventures.play.withdraw,
    }
    teaching = Teaching(
        classes.register, classes.journal, classes.accounts, comics.catalogue.newest, withdraw
    )
    require_key = teachers.teacher_key_check(api, settings.teacher_key, open_to_all=settings.open_classes)
    accounts.mount(api, classes.accounts, teaching, require_key)
    teachers.mount(api, teaching, require_key)
    pupils.mount(api, classes.attending, comics.play, comics.presenter, adventures.play)
