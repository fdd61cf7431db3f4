"""A point's lesson: two sentences that differ only in it, their pictures, and its rule."""

from functools import cache

from grammar_quest.comic.authoring.manifest import from_data
from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.comic.quests import QuestPackage, in_language
from grammar_quest.comic.views import PointView
from grammar_quest.common.blobs import Blobs
from grammar_quest.course import practice
from grammar_quest.course.views import Illustration, LessonView
from grammar_quest.language.parse import Parser
from grammar_quest.language.points import points


class Contrasts:
    def __init__(self, parse: Parser, catalogue: Catalogue, blobs: Blobs) -> None:
        self._parse = parse
        self._catalogue = catalogue
        self._blobs = blobs
        self._package = cache(self._compiled)

    def lesson(self, point_id: str, language: str) -> LessonView:
        package = self._package(point_id)
        pictures = zip(package.quest.panels, self._catalogue.drawn(package), strict=True)
        return LessonView(
            **dict(PointView.of(points()[point_id], language)),
            rule=in_language(points()[point_id].rule, language),
            contrast=tuple(
                Illustration(text=panel.answers[0], image_url=self._blobs.url(key)) for panel, key in pictures
            ),
        )

    def _compiled(self, point_id: str) -> QuestPackage:
        return from_data(practice.contrast(point_id), self._parse)
