"""Fits the few weights by which the embedded judge decides a sentence that no model answer settles.

They are fitted on learners' descriptions of cartoons, labelled by whether they tell the main event:
`sentences.jsonl`, with the model answers for each cartoon in `answers.json`. No word is learned.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from grammar_quest.comic.coverage import CoverageRequest
from grammar_quest.comic.embedded.coverage import EmbeddedCoverage
from grammar_quest.comic.engines import Coverage, Objection
from grammar_quest.comic.judging.judge import PictureJudge
from grammar_quest.comic.judging.odds import WEIGHTS, Weights, features
from grammar_quest.comic.marking import Marker, Writer
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.stages import empty_stage
from grammar_quest.language.levels import Level
from grammar_quest.language.models import LanguageModels

ACCEPTED = 0.93
"""The share of true answers that the threshold lets through. Declining one is the worse fault."""
PENALTY = 3
STEPS = 20


@dataclass(frozen=True)
class Sample:
    picture: str
    text: str
    is_an_answer: bool
    is_grammatical: bool
    evidence: bool | tuple[float, ...]
    """The verdict where it is settled, and otherwise the features."""
    is_called_untrue: bool

    def is_accepted(self, weights: Weights) -> bool:
        return self.evidence if isinstance(self.evidence, bool) else weights.accepts(self.evidence)


def samples_of(folder: Path, models: LanguageModels) -> Iterator[Sample]:
    """Each is played as `grammar-quest draw --answer` plays it."""
    judge, requests = PictureJudge(models), list[CoverageRequest]()

    def cover(request: CoverageRequest) -> Coverage:
        requests.append(request)
        return EmbeddedCoverage(judge)(request)

    marker = Marker(models.analyze, models.parse, cover, models.screen)
    answers = json.loads((folder / "answers.json").read_bytes())
    scenes = {key: Scene.of(marker.staged_from(each, empty_stage())) for key, each in answers.items()}
    for row in map(json.loads, (folder / "sentences.jsonl").read_text("utf-8").splitlines()):
        if row["learner"]:
            picture, text = str(row["picture"]), row["text"]
            coverage = marker.mark(text, scenes[picture], Writer(Level.B1)).coverage
            is_heard = coverage.objection in (None, Objection.OFF_TOPIC)
            evidence = is_heard and _evidence(requests[-1], judge)
            yield Sample(picture, text, row["core"], row["grammatical"], evidence, bool(coverage.untrue))


def fitted(samples: Sequence[Sample]) -> Weights:
    doubts = [sample for sample in samples if not isinstance(sample.evidence, bool)]
    rows = np.array([sample.evidence for sample in doubts], float)
    labels = np.array([sample.is_an_answer for sample in doubts])
    coefficients = _regression(rows, labels).round(3)
    answers = [sample.evidence for sample in samples if sample.is_an_answer]
    scores = np.sort(rows[labels] @ coefficients)
    spare = int((1 - ACCEPTED) * len(answers)) - answers.count(False)
    threshold = scores[min(max(spare, 0), len(scores) - 1)]
    return Weights(coefficients=tuple(coefficients), threshold=round(threshold, 3))


def write_weights(folder: Path, models: LanguageModels) -> None:
    WEIGHTS.write_text(fitted(list(samples_of(folder, models))).model_dump_json(indent=2) + "\n", "utf-8")


def _regression(evidence: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Logistic, by Newton's method, so that the benchmark needs no library for training."""
    rows = np.column_stack([np.ones(len(evidence)), evidence])
    penalty = np.diag([0] + [PENALTY] * evidence.shape[1])
    weights = np.zeros(rows.shape[1])
    for _ in range(STEPS):
        chances = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * chances * (1 - chances)) @ rows + penalty
        weights -= np.linalg.solve(curvature, rows.T @ (chances - labels) + penalty @ weights)
    return weights[1:]


def _evidence(request: CoverageRequest, judge: PictureJudge) -> bool | tuple[float, ...]:
    understanding = request.understood()
    doubt = judge.examine(request.text, understanding, request.scene).answers
    if isinstance(doubt, bool):
        return doubt
    return features(judge.models.infer(understanding.corrected, doubt.hypotheses))
