"""A judge's opinion of each change that a mistake caused."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from grammar_quest.comic.engines import Change
from grammar_quest.common.values import Value
from grammar_quest.evaluation.judges import JudgeError
from grammar_quest.evaluation.mutation.cases import Mutation, Turn
from grammar_quest.evaluation.suite import Check, Judge, Status, verdict
from grammar_quest.llm import prompts

DIMENSIONS = ("relevance", "intensity", "essence", "coherence")
WARNS_AT = 3

Score = Annotated[int, Field(ge=1, le=5)]


class Opinion(Value):
    number: int
    reason: str
    relevance: Score
    intensity: Score
    essence: Score
    coherence: Score


class Scorecard(Value):
    scores: list[Opinion]


def review(judge: Judge, case: Turn, result: Mutation) -> dict[str, Check]:
    """On each dimension, a case is as good as its weakest change."""
    changes = dict(enumerate((change for change in result.answer.changes if change.applied_errors), 1))
    if not changes:
        return dict.fromkeys(DIMENSIONS, verdict(["No change shows the mistakes."] if case.mistakes else []))
    opinions = judge.ask(
        system=prompts.render(Path(__file__).with_name("rubric.md.j2")),
        user=prompts.as_data(
            panel=case.scene.context,
            sentence=case.text,
            changes=[_exhibit(number, change, case) for number, change in changes.items()],
        ),
        reply=Scorecard,
    ).scores
    if (scored := sorted(opinion.number for opinion in opinions)) != list(changes):
        raise JudgeError(f"It scored the changes {scored}, and was asked for {list(changes)}.")

    def check(dimension: str) -> Check:
        weakest = min(opinions, key=lambda opinion: getattr(opinion, dimension))
        score = getattr(weakest, dimension)
        if score > WARNS_AT:
            return Check(status=Status.PASS, score=score)
        detail = f"`{changes[weakest.number].game_entity_id}`: {weakest.reason}"
        return Check(status=Status.WARN, score=score, detail=detail)

    return {dimension: check(dimension) for dimension in DIMENSIONS}


def _exhibit(number: int, change: Change, case: Turn) -> dict[str, object]:
    descriptions = {entity.id: entity.description for entity in case.scene.entities}
    blows = [blow for key, blow in case.blows.items() if key in change.applied_errors]
    return {
        "number": number,
        "entity": descriptions.get(change.game_entity_id, "nothing that is in the panel"),
        "mistakes": [blow.model_dump(exclude={"on", "start"}) for blow in blows],
        "effects_before": case.effects_before(change.game_entity_id),
        **change.model_dump(include={"edit_instruction", "effects", "deleted"}),
    }
