"""The parts of homework."""

from typing import TYPE_CHECKING

from grammar_quest.classroom.assigning import Assigning
from grammar_quest.classroom.people import SchoolClass
from grammar_quest.comic.quests import in_language
from grammar_quest.course import next_steps
from grammar_quest.course.lessons import is_generated

if TYPE_CHECKING:
    from grammar_quest.wiring.services import Services


def assigning(services: "Services") -> Assigning:
    classes = services.classes

    def title(school_class: SchoolClass, quest_id: str | None) -> str:
        language = school_class.settings.language
        if quest_id is None:
            return services.adventures.play.on_offer()[0].title
        if is_generated(quest_id):
            return next_steps.title(quest_id, language)
        edition = services.editor.edition_for(school_class.id, quest_id)
        return in_language(edition.quest.meta.title, language)

    return Assigning(classes.assignments, classes.roster, title, next_steps.after_placement)
