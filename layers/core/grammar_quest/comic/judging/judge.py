"""The embedded judge: whether a sentence answers its panel, and what in it is untrue."""

from dataclasses import dataclass, field
from threading import Lock

from cachetools import LRUCache, cachedmethod

from grammar_quest.comic.coverage import Understanding
from grammar_quest.comic.engines import Untrue, UntrueKind
from grammar_quest.comic.judging.answering import Doubt, compare
from grammar_quest.comic.judging.facts import Facts
from grammar_quest.comic.judging.insets import with_insets
from grammar_quest.comic.judging.odds import Weights, features, fitted_weights
from grammar_quest.comic.judging.untrue import untrue
from grammar_quest.comic.referents import cast_of
from grammar_quest.comic.scene import Scene
from grammar_quest.language.models import LanguageModels
from grammar_quest.language.reading import Reading
from grammar_quest.language.reading.reader import read


@dataclass(frozen=True)
class Examination:
    """All that can be told without the entailment model."""

    facts: Facts
    untrue: tuple[Untrue, ...]
    answers: bool | Doubt


@dataclass
class PictureJudge:
    models: LanguageModels
    weights: Weights = field(default_factory=fitted_weights)
    _readings: LRUCache[object, Reading] = field(default_factory=lambda: LRUCache(512))
    _lock: Lock = field(default_factory=Lock)

    def examine(self, text: str, understanding: Understanding, scene: Scene) -> Examination:
        facts = with_insets(Facts(scene, understanding.answers, self._setting(scene)), self._read)
        found = untrue(text, understanding.reading, facts)
        kinds = {each.kind for each in found}
        answers = UntrueKind.ACTOR not in kinds and compare(understanding.reading, facts)
        # Another action or another thing is no paraphrase.
        if isinstance(answers, Doubt) and kinds & {UntrueKind.ACTION, UntrueKind.THING}:
            answers = False
        return Examination(facts, found, answers)

    def answers(self, examination: Examination, corrected: str) -> bool:
        verdict = examination.answers
        if isinstance(verdict, bool):
            return verdict
        entails, contradicts = features(self.models.infer(corrected, verdict.hypotheses))
        return self.weights.accepts((entails, contradicts)) or (verdict.is_open and contradicts < 0)

    def _setting(self, scene: Scene) -> Reading:
        """A panel that only stands for its answers has nothing more to tell."""
        panel = scene.panel
        if not panel.is_seen:
            return Reading()
        told = self._read(f"{panel.context} {panel.prompt['en']}", scene)
        if panel.picture in ("", panel.context):
            return told
        # On its own, or the picture's "a car" would be a second one after the context's.
        drawn = self._read(panel.picture, scene)
        return Reading(things=(*told.things, *drawn.things), clauses=(*told.clauses, *drawn.clauses))

    @cachedmethod(
        lambda self: self._readings,
        key=lambda _self, text, scene: (text, scene.panel.entities, scene.panel.edits),
        lock=lambda self: self._lock,
    )
    def _read(self, text: str, scene: Scene) -> Reading:
        return read(text, (), cast_of(scene.as_its_author_made_it()), self.models.parse)
