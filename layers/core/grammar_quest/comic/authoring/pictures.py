"""Draws a panel from its author's sentences: the picture, its frames and its bubbles."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from grammar_quest.art.drawings import drawing_of, poses_of
from grammar_quest.art.library import library
from grammar_quest.comic.actors import Actor, entity_for
from grammar_quest.comic.authoring.format import MOST_CUES, MOST_INSETS, Adjustment, PanelEntry, name_of
from grammar_quest.comic.authoring.notes import Notes
from grammar_quest.comic.authoring.settings import Setting, names_a_place, words_shown_by
from grammar_quest.comic.authoring.troupe import Sketch, Troupe
from grammar_quest.comic.edits import Add, Bubble, Edit, Mood
from grammar_quest.comic.quests import Entity, Frame, Panel, Pin, Role
from grammar_quest.comic.referents import cast_of
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.stages import empty_stage
from grammar_quest.common.documents import Location, did_you_mean
from grammar_quest.ink.stage import HEIGHT, WIDTH, Box
from grammar_quest.language.parse import Parser
from grammar_quest.language.reading import Force, Reading
from grammar_quest.language.reading.reader import read

_NO_ROOM = f"A picture has room for {MOST_INSETS} frames and bubbles in all."
_FORCES = {"thinks": Force.WISHED, "says": Force.REPORTED, "asks": Force.ASKED}


@dataclass(frozen=True)
class Illustrator:
    """For one panel."""

    entry: PanelEntry
    troupe: Troupe
    setting: Setting
    parse: Parser
    notes: Notes
    extras: tuple[Entity, ...] = ()

    def drawn(self, panel: Panel) -> Panel:
        """`panel` has the background and the entities that its author placed, if any."""
        entry = self.entry
        if entry.insets and not (entry.picture or entry.entities):
            self.notes.fault((), "With a frame or a bubble, say in `picture` what the main picture shows.")
            return panel
        if entry.insets > MOST_INSETS:
            self.notes.fault((), _NO_ROOM)
            return panel
        if panel.entities:
            self.setting.move_to(Scene.of(panel).background.item)
        if entry.picture or not entry.entities:
            panel = self._with_picture(panel)
        else:
            panel = panel.model_copy(update={"entities": (*panel.entities, *self.extras)})
        scene = Scene.of(panel)
        self.troupe.take_stage(scene.present)
        frames = tuple(self._frames(scene))
        bubbles = tuple(self._bubbles(scene))
        if len(frames) + len(bubbles) + len(scene.bubbles) > MOST_INSETS:
            self.notes.fault((), _NO_ROOM)
        drawn = {"entities": self._adjusted(panel.entities), "edits": (*panel.edits, *bubbles)}
        return panel.model_copy(update=drawn | {"earlier": frames})

    def _adjusted(self, entities: Sequence[Entity]) -> tuple[Entity, ...]:
        loose = [name_of(entity.id) for entity in entities if entity.is_loose]
        for name in self.entry.adjust.keys() - loose:
            cause = f"No sentence of this panel draws `{name}`.{did_you_mean(name, loose)}"
            self.notes.flaw(("adjust", name), cause, "unused")
        changes = (self.entry.adjust.get(name_of(each.id)) if each.is_loose else None for each in entities)
        return tuple(
            self._pinned(entity, change) if change else entity
            for entity, change in zip(entities, changes, strict=True)
        )

    def _pinned(self, entity: Entity, change: Adjustment) -> Entity:
        x = None if change.x is None else round(change.x / 100 * WIDTH)
        y = None if change.y is None else round(change.y / 100 * HEIGHT)
        entity = entity.model_copy(update={"pin": Pin(x=x, y=y, scale=change.scale, flip=change.flip)})
        if change.pose is None:
            return entity
        item = library().get(entity.item or "")
        if item is None or change.pose not in poses_of(item):
            known = ", ".join(poses_of(item) if item else ()) or "none"
            cause = f"`{entity.id}` has no pose `{change.pose}`. Its poses: {known}."
            self.notes.flaw(("adjust", name_of(entity.id), "pose"), cause, "unused")
            return entity
        drawing, zoom = drawing_of(item, change.pose), entity.box.height / drawing_of(item).height
        box = Box(x=0, y=0, width=round(drawing.width * zoom) or 1, height=round(drawing.height * zoom) or 1)
        return entity.model_copy(update={"pose": change.pose, "box": box})

    def _with_picture(self, panel: Panel) -> Panel:
        text = self.entry.picture or self.entry.answers[0]
        stage = panel.model_copy(
            update={"entities": (*(panel.entities or empty_stage().entities), *self.extras)}
        )
        sketch = self.troupe.sketch(text, stage)
        if not panel.entities:
            item = self.setting.follow(text, sketch.reading, sketch.scene)
            background = entity_for(Add(entity_id=item.name, item=item.name, noun=item.words[0]), item)
            floor = round(item.floor / 100 * HEIGHT)
            panel = panel.model_copy(update={"entities": (background,), "floor": floor})
        shown = {*words_shown_by(Scene.of(panel).background.item, text, sketch.reading)}
        self._note_undrawn(sketch, ("picture",) if self.entry.picture else ("answers", 0), shown)
        placed = {entity.id for entity in stage.entities}
        arrivals = [
            self.troupe.entity_of(actor)
            for key, actor in sketch.scene.actors.items()
            if key not in placed and (actor.added or actor.is_present)
        ]
        if len(sketch.scene.present) == 1 and not (sketch.scene.bubbles or self.entry.picture):
            # Nobody could guess the sentence from a background alone.
            panel = panel.model_copy(update={"cues": panel.cues or _cues(sketch.reading)})
            arrivals = [] if sketch.edits else self.troupe.onlookers()
        entities = (*panel.entities, *self.extras, *arrivals)
        edits = (*panel.edits, *_details(sketch, entities))
        panel = panel.model_copy(update={"entities": entities, "edits": edits, "picture": text})
        return self._with_roles(panel)

    def _with_roles(self, panel: Panel) -> Panel:
        """Whoever is in every answer is essential, and whoever is in none is a prop."""
        cast = cast_of(Scene.of(panel))
        several = {each.id for each in cast.present if each.pronoun == "they"}
        named = [_surely_named(read(answer, (), cast, self.parse), several) for answer in panel.answers]

        def with_role(entity: Entity) -> Entity:
            times = sum(entity.id in each for each in named)
            role = Role.ESSENTIAL if times == len(named) else Role.SECONDARY if times else Role.TINY_PROP
            return entity.model_copy(update={"role": role}) if entity.is_loose else entity

        return panel.model_copy(update={"entities": tuple(map(with_role, panel.entities))})

    def _frames(self, scene: Scene) -> Iterator[Frame]:
        for number, entry in enumerate(self.entry.earlier):
            sketch = self._inset(entry.picture, ("earlier", number))
            item = Setting(scene.background.item, is_told=True).follow(
                entry.picture, sketch.reading, sketch.scene
            )
            backdrop = Add(entity_id=sketch.scene.background.id, item=item.name, noun=item.words[0])
            yield Frame(text=entry.picture, edits=(*_without_backdrop(sketch), backdrop), clock=entry.clock)

    def _bubbles(self, scene: Scene) -> Iterator[Bubble]:
        for field, force in _FORCES.items():
            for name, text in getattr(self.entry, field).items():
                owner = self._owner(name, scene.present, (field, name))
                sketch = self._inset(text, (field, name))
                edits = sketch.edits if names_a_place(sketch.reading) else _without_backdrop(sketch)
                yield Bubble(force=force, owner=owner, edits=edits, text=text)

    def _owner(self, name: str, present: Sequence[Actor], at: Location) -> str | None:
        figures = [actor.entity for actor in present if not actor.entity.is_background]
        ids = {word.lower(): each.id for each in reversed(figures) for word in each.words}
        ids |= {each.id: each.id for each in figures}
        if name.lower() not in ids:
            known = [each.id for each in figures]
            advice = did_you_mean(name, known) or f" It has: {', '.join(known) or 'nobody'}."
            self.notes.fault(at, f"`{name}` is not in the main picture.{advice}")
        return ids.get(name.lower())

    def _inset(self, text: str, at: Location) -> Sketch:
        sketch = self.troupe.sketch(text, empty_stage())
        self._note_undrawn(sketch, at)
        if sketch.scene.bubbles:
            self.notes.fault(
                at, "A frame or a bubble can't hold a bubble. State what it shows, as a plain fact."
            )
        for actor in sketch.scene.present:
            if actor.item is None:
                self.notes.fault(
                    at, f"`{actor.id}` is your own picture, which a frame or a bubble can't show."
                )
        self.troupe.meet(sketch.scene.present)
        return sketch

    def _note_undrawn(self, sketch: Sketch, at: Location, shown: Collection[str] = ()) -> None:
        """`shown` are the words that the background stands for."""
        advice = "Reword the answer, or say in `picture` what to draw." if "answers" in at else "Reword it."
        if undrawn := [word for word in sketch.undrawn if word not in shown]:
            words = ", ".join(f"“{word}”" for word in undrawn)
            cause = f"The game can't draw {words} here. {advice} `quest library` shows what it has."
            self.notes.flaw(at, cause, "undrawn", *undrawn)
        elif not (shown or sketch.edits or len(sketch.scene.present) > 1):
            self.notes.flaw(at, f"This names nothing that the game can draw. {advice}", "nothing-drawn")


def _details(sketch: Sketch, entities: Iterable[Entity]) -> Iterator[Edit]:
    """The edits that are left once those whom they add are the panel's entities."""
    background, *figures = (entity.id for entity in entities)
    for edit in sketch.edits:
        if isinstance(edit, Bubble) or (edit.entity_id in figures and not isinstance(edit, Add)):
            yield edit
        elif isinstance(edit, Mood) and edit.entity_id == sketch.scene.background.id:
            yield edit.model_copy(update={"entity_id": background})


def _without_backdrop(sketch: Sketch) -> tuple[Edit, ...]:
    stage = sketch.scene.background.id
    return tuple(edit for edit in sketch.edits if not (isinstance(edit, Add) and edit.entity_id == stage))


def _surely_named(reading: Reading, several: Collection[str]) -> set[str]:
    """An "it" that was traced to three fish is a wrong guess."""
    return {
        key
        for thing in reading.things
        for key in thing.ids
        if not (key in several and thing.head.text.lower() == "it")
    }


def _cues(reading: Reading) -> tuple[str, ...]:
    """The words of a sentence that no picture can give away."""
    things = [thing for thing in reading.things if not thing.is_pronoun]
    words = [
        *(thing.head for thing in things),
        *(quality for thing in things for quality in thing.qualities),
        *(quality for clause in reading.clauses for quality in clause.qualities),
        *(clause.verb for clause in reading.clauses if not clause.is_implied),
    ]
    in_order = sorted((word for word in words if word.text), key=lambda word: word.start)
    return tuple(dict.fromkeys(word.text if word.tag == "NNP" else word.lemma for word in in_order))[
        :MOST_CUES
    ]
