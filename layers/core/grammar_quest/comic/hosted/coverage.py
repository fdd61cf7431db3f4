"""Scene Coverage as a model call."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from grammar_quest.comic.actors import Actor
from grammar_quest.comic.coverage import CoverageRequest
from grammar_quest.comic.embedded import coverage as embedded
from grammar_quest.comic.engines import Coverage, Objection, Untrue, UntrueKind
from grammar_quest.comic.judging.picture import Picture
from grammar_quest.comic.scene import Scene
from grammar_quest.common.values import Value
from grammar_quest.language.hosted.quotes import QuotedMistake, locate
from grammar_quest.language.mistakes import MistakeType
from grammar_quest.language.screening import is_unfit
from grammar_quest.llm import prompts
from grammar_quest.llm.gateway import Gateway

_PROMPT = Path(__file__).parent / "prompts" / "coverage.md"


class QuotedUntrue(Value):
    before: str = Field(description="Up to three words just before the fragment, as written.")
    fragment: str = Field(description="The words that the picture contradicts, exactly as written.")
    after: str = Field(description="Up to three words just after the fragment, as written.")
    kind: UntrueKind


class CoverageReply(Value):
    covered: tuple[str, ...] = Field(description="Ids of entities.")
    untrue: tuple[QuotedUntrue, ...]
    answers: bool
    objection: Objection | None
    hint: str | None = Field(max_length=600)


@dataclass(frozen=True)
class HostedCoverage:
    gateway: Gateway

    def __call__(self, request: CoverageRequest) -> Coverage:
        panel = request.scene.remaining
        answer = self.gateway.ask(
            "coverage",
            system=prompts.render(
                _PROMPT,
                level=request.level,
                language=request.language,
                is_free=panel.is_free,
                is_seen=panel.is_seen,
                has_insets=bool(_insets(request.scene)),
            ),
            user=prompts.as_data(
                panel_context=panel.context,
                question=panel.prompt["en"],
                model_answers=panel.answers,
                entities=_entities(request.scene),
                **_insets(request.scene),
                text=request.text,
            ),
            reply=CoverageReply,
            temperature=0.1,
            max_tokens=800,
        )
        reply = answer.value
        if panel.is_free and reply.objection is Objection.OFF_TOPIC:
            reply = reply.model_copy(update={"objection": None})
        coverage = embedded.coverage_of(
            panel, reply.covered, reply.objection, _hint(reply, request), answer.model
        )
        if panel.is_free or coverage.objection:
            return coverage
        return coverage.model_copy(
            update={"answers": reply.answers, "untrue": _located(request.text, reply.untrue)}
        )


def _entities(scene: Scene) -> list[dict[str, object]]:
    picture = Picture(scene) if scene.panel.is_seen and not scene.panel.is_free else None
    return [
        actor.entity.model_dump(include={"id", "description", "words", "pronoun"})
        | (_as_seen(actor, picture) if picture else {})
        for actor in scene.present
    ]


def _insets(scene: Scene) -> dict[str, object]:
    """What an author's sentences put in the picture."""
    panel = scene.panel
    shown = {
        "picture": panel.picture,
        "clock": panel.clock and f"{panel.clock:%H:%M}",
        "earlier": [f"{f.clock:%H:%M}: {f.text}" if f.clock else f.text for f in panel.earlier],
        "bubbles": [bubble.model_dump(include={"owner", "force", "text"}) for bubble in scene.bubbles],
    }
    return {name: fact for name, fact in shown.items() if fact and panel.is_seen}


def _as_seen(actor: Actor, picture: Picture) -> dict[str, object]:
    area = picture.areas.get(actor.id)
    facts = {
        "pose": actor.entity.pose,
        "faces": actor.is_alive and ("left" if actor.entity.flipped else "right"),
        "rests_on": actor.entity.rests_on,
        "box": area and area.box,
        "colours": sorted(picture.colours(actor.id) or ()),
        "count": actor.count > 1 and actor.count,
        "size": actor.size,
        "parts": sorted({part.words[0] for part in picture.parts.values() if part.owner == actor.id}),
        "damage": actor.effects,
    }
    return {name: fact for name, fact in facts.items() if fact}


def _located(text: str, quotes: Sequence[QuotedUntrue]) -> tuple[Untrue, ...]:
    """They are found as quoted mistakes are, so one that fits nowhere, or two places equally, is dropped."""
    mistakes = [
        QuotedMistake(
            **quote.model_dump(exclude={"kind"}),
            correction=None,
            type=MistakeType.WORD_CHOICE,
            direction=None,
            severity=0,
            explanation=quote.kind,
        )
        for quote in quotes
    ]
    return tuple(
        Untrue(start=m.start, end=m.end, kind=UntrueKind(m.explanation)) for m in locate(text, mistakes)
    )


def _hint(reply: CoverageReply, request: CoverageRequest) -> str | None:
    if reply.objection is None:
        return None
    hint = (reply.hint or "").strip()
    return hint if hint and not is_unfit(hint) else embedded.hint(reply.objection, request)
