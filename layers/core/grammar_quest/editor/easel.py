"""One panel while it is being written: drawn, checked and tried. Nothing here is stored."""

from collections.abc import Iterator
from dataclasses import dataclass

from grammar_quest.art.drawings import poses_of
from grammar_quest.comic.authoring.format import name_of
from grammar_quest.comic.authoring.manifest import Draft
from grammar_quest.comic.authoring.proof import Proofreader
from grammar_quest.comic.damaging import Damager
from grammar_quest.comic.game import Turn
from grammar_quest.comic.marking import Marker
from grammar_quest.comic.sandbox import Sandbox
from grammar_quest.comic.scene import Scene, as_written
from grammar_quest.comic.staging.stage import COPY, boxes, staged
from grammar_quest.common.documents import DocumentFault
from grammar_quest.common.errors import InvalidError
from grammar_quest.editor.manuscript import Manuscript
from grammar_quest.editor.store import UploadStore
from grammar_quest.editor.uploads import data_url
from grammar_quest.editor.views import Check, Preview, ThingView, Trial
from grammar_quest.ink.compose import cutout
from grammar_quest.ink.painter import inked
from grammar_quest.ink.queue import DrawingQueue
from grammar_quest.ink.stage import Stage
from grammar_quest.language.mistakes import corrected
from grammar_quest.language.points import points
from grammar_quest.language.reading import Thing

CUTOUT = 240
_NO_WORDS = "…"
"""Stands in for the answer of a panel that has none yet, so that its background and extras are drawn."""


@dataclass(frozen=True)
class Easel:
    marker: Marker
    damager: Damager
    uploads: UploadStore
    queue: DrawingQueue

    def preview(self, teacher_id: str, manuscript: Manuscript, number: int) -> Preview:
        draft = self._up_to(teacher_id, manuscript, number)
        quest, index = draft.attempt.quest, len(draft.manifest.panels) - 1
        scene, notes = as_written(quest)[index], draft.notes.within("panels", index)
        is_written = manuscript.panels[number - 1].is_written
        turns = Proofreader(self.marker).prove(scene, quest, notes) if is_written else []
        used = {point for turn in turns for point in turn.reading.points}
        stage = staged(scene, draft.attempt.art.__getitem__)
        return Preview(
            picture=data_url(self.queue.run(inked, stage)),
            background=scene.background.entity.item,
            things=tuple(_things(scene, stage, self.queue)),
            tense=scene.panel.tense,
            prompt=scene.panel.prompt["en"],
            points=tuple(point for point in reversed(list(points())) if point in used),
            checks=tuple(dict.fromkeys(_checks(notes.found, turns, scene, index))) if is_written else (),
        )

    def try_answer(
        self, teacher_id: str, manuscript: Manuscript, number: int, text: str, language: str
    ) -> Trial:
        package = self._up_to(teacher_id, manuscript, number).attempt
        sandbox = Sandbox.of_quest(self.marker, self.damager, package, len(package.quest.panels))
        played = sandbox.play(text, package.quest.meta.level, language)
        return Trial(turn=played.turn, picture=data_url(self.queue.run(inked, sandbox.stage(played))))

    def _up_to(self, teacher_id: str, manuscript: Manuscript, number: int) -> Draft:
        """A panel depends on those before it, and on none after."""
        if number > len(manuscript.panels):
            raise InvalidError(
                "no-such-panel", f"The quest has {len(manuscript.panels)} panels, not {number}."
            )
        *before, last = manuscript.panels[:number]
        last = last if last.is_written else last.model_copy(update={"answers": [_NO_WORDS]})
        so_far = manuscript.model_copy(update={"panels": [*before, last]})
        return so_far.draft(self.uploads.read(teacher_id, manuscript.files), self.marker.parse)


def _checks(faults: list[DocumentFault], turns: list[Turn], scene: Scene, index: int) -> Iterator[Check]:
    """This panel's and the whole quest's. What a changed sentence has left unused is no news."""
    answer: str | None
    for fault in faults:
        match fault.location:
            case _ if fault.code == "unused":
                continue
            case ("panels", other, *_) if other != index:
                continue
            case ("panels", _, "answers", int(number)) if number < len(scene.panel.answers):
                field, answer = "answers", scene.panel.answers[number]
            case ("panels", _, str(field), *_) | (str(field), *_):
                answer = None
            case _:
                continue
        turn = next((turn for turn in turns if turn.text == answer), None)
        things = turn.reading.things if turn and fault.code == "undrawn" else ()
        yield Check(
            field=field,
            answer=answer,
            code=fault.code,
            words=fault.words,
            cause=fault.cause,
            corrected=corrected(turn.text, turn.mistakes) if turn and fault.code == "corrected" else None,
            nouns=tuple(dict.fromkeys(_noun(thing) for thing in things if thing.head.text in fault.words)),
            is_warning=fault.is_warning,
        )


def _noun(thing: Thing) -> str:
    """A name keeps its capital."""
    return thing.head.text if thing.head.tag == "NNP" else thing.noun


def _things(scene: Scene, stage: Stage, queue: DrawingQueue) -> Iterator[ThingView]:
    placed = boxes(stage)
    for figure in sorted(stage.figures, key=lambda figure: figure.z):
        actor = scene.actors.get(figure.id)
        if actor and figure.art and not actor.entity.is_background:
            own = [f for f in stage.figures if f.id.partition(COPY)[0] == actor.id and not f.is_sign]
            yield ThingView(
                key=name_of(actor.id),
                name=actor.entity.name,
                item=actor.entity.item,
                box=placed[actor.id],
                on=name_of(figure.rests_on) if figure.rests_on else None,
                poses=tuple(poses_of(actor.item)) if actor.item else (),
                cutout=data_url(queue.run(cutout, own, placed[actor.id], CUTOUT)),
            )
