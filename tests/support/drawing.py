"""Sentences drawn as they stand, with no analyzer in between."""

from functools import cache

from grammar_quest.comic.bundled import bundled_quest
from grammar_quest.comic.depiction.depict import depict
from grammar_quest.comic.referents import cast_of
from grammar_quest.comic.scene import Scene, as_written
from grammar_quest.comic.stages import empty_stage
from grammar_quest.comic.staging.stage import boxes, staged
from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.reading.reader import read

EMPTY = Scene.of(empty_stage())


@cache
def panel(quest, number):
    return as_written(bundled_quest(quest).quest)[number - 1]


def art(key):
    packages = map(bundled_quest, ("detective", "moon", "pirate"))
    return next(package.art[key] for package in packages if key in package.art)


def reading(text, scene=EMPTY):
    return read(text, (), cast_of(scene), parse)


class Drawn:
    def __init__(self, text, scene=EMPTY):
        answers = [reading(answer, scene) for answer in scene.panel.answers]
        self.depiction = depict(reading(text, scene), scene, answers)
        self.undrawn = self.depiction.undrawn
        self.scene = scene.edited(self.depiction.edits)
        self.boxes = boxes(staged(self.scene, None))

    def __getitem__(self, key):
        return self.scene.actors[key]

    @property
    def cast(self):
        return {actor.id for actor in self.scene.present if not actor.entity.is_background}

    @property
    def stage(self):
        return staged(self.scene, art)

    def places(self, key):
        return [(place.relation, *place.landmarks) for place in self[key].places]

    def then(self, text, next_panel=None):
        return Drawn(text, self.scene.followed_by(next_panel or empty_stage()))
