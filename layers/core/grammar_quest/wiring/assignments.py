"""The parts of homework."""

from grammar_quest.classroom.assigning import Assigning
from grammar_quest.classroom.people import SchoolClass
from grammar_quest.comic.quests import in_language
from grammar_quest.course import next_steps
from grammar_quest.course.lessons import is_generated
from grammar_quest.editor.store import QUEST_PREFIX
from grammar_quest.wiring.adventures import AdventureParts
from grammar_quest.wiring.classes import ClassParts
from grammar_quest.wiring.comics import ComicParts
from grammar_quest.wiring.editor import EditorParts


def assigning(classes: ClassParts, comics: ComicParts, adventures: AdventureParts) -> Assigning:
    handouts = EditorParts(comics.platform, comics, classes).handouts

    def title(school_class: SchoolClass, quest_id: str | None) -> str:
        language = school_class.settings.language
        if quest_id is None:
            return adventures.play.on_offer()[0].title
        if is_generated(quest_id):
            return next_steps.title(quest_id, language)
        if quest_id.startswith(QUEST_PREFIX):
            return in_language(handouts.given_to(school_class.id, quest_id).quest.meta.title, language)
        return in_language(comics.catalogue.newest(quest_id).quest.meta.title, language)

    return Assigning(classes.assignments, classes.roster, title, next_steps.after_placement)
