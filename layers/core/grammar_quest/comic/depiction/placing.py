"""Puts things where a sentence's prepositions and actions say."""

from collections.abc import Sequence
from dataclasses import dataclass

from grammar_quest.art.drawings import drawing_of
from grammar_quest.art.library import Kind, background_named, named
from grammar_quest.comic.depiction import guards
from grammar_quest.comic.depiction.backdrop import change_background
from grammar_quest.comic.depiction.casting import Caster, body_mark
from grammar_quest.comic.depiction.script import Script
from grammar_quest.comic.depiction.vocabulary import scenery
from grammar_quest.comic.edits import Count, Place
from grammar_quest.comic.parts import written_parts
from grammar_quest.comic.relations import ALONGSIDE, PERSONAL, Relation, holds
from grammar_quest.language.reading import Term, Thing

HANDFUL = 300
"""What has a longer side than this is not held in one hand."""
_WITHIN = (Relation.IN, Relation.INTO, Relation.BESIDE, Relation.THROUGH)
_A_LANDMARK = 520
"""A part of the background that is wider, such as a fence, is no one place."""


@dataclass(frozen=True)
class Placer:
    script: Script
    caster: Caster

    def at(self, keys: Sequence[str], relation: Relation, landmarks: Sequence[Thing], word: Term) -> None:
        """`word` is listed as undrawn if the place is withheld."""
        spot, marks = None, []
        for landmark in landmarks:
            if self._is_the_setting(landmark, relation, word):
                self._in_the_open(keys, relation, landmark)
            else:
                spot = spot or body_mark(landmark)
                marks += self._landmarks(landmark, keys)
        if not landmarks and relation in (Relation.LEFT, Relation.RIGHT):
            marks = [
                a.id for a in self.script.scene.present if a.id not in keys and not a.entity.is_background
            ][:1]
        if relation is Relation.BETWEEN and len(marks) == 1 and marks[0] in self.script:
            marks = self._split(marks[0])
        if spot and relation is Relation.IN:
            relation = (
                Relation.BITTEN if spot == "mouth" else Relation.HELD if spot == "hand" else Relation.ON
            )
        for key in keys if marks else ():
            self.put(key, relation, marks, word, spot if relation in (Relation.ON, Relation.ONTO) else None)

    def put(
        self, key: str, relation: Relation, marks: Sequence[str], word: Term, spot: str | None = None
    ) -> None:
        script, marks = self.script, [mark for mark in marks if mark != key]
        if (
            not marks
            or key not in script
            or script[key].entity.is_background
            or self._is_so(key, relation, marks[0])
        ):
            return
        earlier = next(script.attachments(key), None)
        if earlier and relation not in PERSONAL and earlier.landmarks[0] not in marks:
            if earlier.relation in PERSONAL and not self._takes_a_sitter(relation, marks[0]):
                # The cake that is eaten on the table stays on the table.
                script.edits.remove(earlier)
                self.put(key, Relation.TOUCHED, earlier.landmarks, word)
            elif relation not in ALONGSIDE:
                self.put(earlier.landmarks[0], relation, marks, word, spot)
                return
        thing, others = script[key], [script[mark] for mark in marks if mark in script]
        if (
            relation is Relation.HELD
            and max(thing.entity.box.width, thing.entity.box.height) * thing.scale > HANDFUL
        ):
            relation = (
                relation
                if "grip" in self._marks(key) or (thing.item and thing.item.risky)
                else Relation.OVERHEAD
            )
        if not all(guards.may_place(thing, relation, other, script.scene) for other in others):
            script.withhold(word)
            return
        if others and relation not in ALONGSIDE:
            self._one_each(key, others[0].id, relation)
        script.write(Place(entity_id=key, relation=relation, landmarks=tuple(marks[:2]), spot=spot))

    def own(self, key: str, owner: str, word: Term) -> None:
        """Worn, held or standing by, as suits it."""
        thing, script = self.script[key], self.script
        is_small = max(thing.entity.box.width, thing.entity.box.height) * thing.scale <= HANDFUL
        if not script[owner].is_alive and self.is_container(owner):
            relation = Relation.IN
        elif thing.item and thing.item.worn:
            relation = Relation.WORN
        elif not script[owner].is_alive:
            relation = Relation.ON if is_small else Relation.BESIDE
        else:
            is_handy = (is_small or "grip" in self._marks(key)) and not thing.is_alive and thing.count <= 3
            relation = Relation.HELD if is_handy else Relation.BESIDE
        if not thing.entity.rests_on or relation is not Relation.BESIDE:
            self.put(key, relation, [owner], word)

    def is_container(self, key: str) -> bool:
        return bool(self._marks(key).keys() & {"rim", "room"})

    def _is_the_setting(self, landmark: Thing, relation: Relation, word: Term) -> bool:
        """One is at school, but goes to a school that can be seen. One is in a boat, and not in a seascape."""
        item, script = named(landmark.noun), self.script
        if landmark.noun in scenery().surfaces or script.scene.background.id in landmark.ids:
            return True
        if background_named(landmark.noun) is None or not (landmark.is_new or not landmark.ids):
            return False
        if item is None or item.kind is Kind.BACKGROUND:
            return True
        if item.lives == "sky":
            return relation is Relation.ON
        is_within = relation in _WITHIN and (relation is not Relation.BESIDE or word.lemma == "at")
        return (
            is_within
            and "rim" not in drawing_of(item).marks
            and not (landmark.qualities and landmark.qualities[0].kind != "other")
        )

    def _in_the_open(self, keys: Sequence[str], relation: Relation, landmark: Thing) -> None:
        script, surface = self.script, scenery().surfaces.get(landmark.noun)
        self.caster.ignore(landmark)
        for quality in landmark.qualities:
            self.caster.describe([], quality)
        if surface is None:
            change_background(script, landmark.noun)
        for key in (key for key in keys if key in script and not script[key].entity.is_background):
            if relation in (Relation.TO, Relation.FROM, Relation.INTO, Relation.THROUGH, Relation.ACROSS):
                script.write(Place(entity_id=key, relation=Relation.TO))
            if surface in ("wall", "sky") and (surface == "sky" or not script[key].is_alive):
                script.write(Place(entity_id=key, relation=Relation.ON, spot=surface))
            elif surface == "floor" and (
                script[key].entity.rests_on or (script[key].item and script[key].item.lives)
            ):
                script.write(Place(entity_id=key, relation=Relation.ON))

    def _landmarks(self, landmark: Thing, placed: Sequence[str]) -> list[str]:
        keys, parts = self.caster.bring(landmark), written_parts(self.script.scene)
        if body_mark(landmark) and not keys:
            # "A hat on the head" means the head of whoever is nearest to hand.
            return [a.id for a in self.script.scene.present if a.is_alive and a.id not in placed][:1]
        background = self.script.scene.background.id
        is_fixed = all(
            parts[k].owner == background and parts[k].box.width < _A_LANDMARK for k in keys if k in parts
        )
        return keys if is_fixed else self.caster.solid(landmark)

    def _is_so(self, key: str, relation: Relation, mark: str) -> bool:
        """Whether the author's picture has it there already."""
        thing, landmark = self.script[key], self.script.scene.actors.get(mark)
        if thing.added or thing.places or (landmark and (landmark.added or landmark.places)):
            return False
        if (key, relation, mark) in self.caster.shown.places:
            return True
        if relation in (Relation.ON, Relation.RIDING):
            return thing.entity.rests_on == mark
        is_sideways = relation in (Relation.BESIDE, Relation.LEFT, Relation.RIGHT)
        return bool(landmark and is_sideways and holds(relation, thing.entity.box, landmark.entity.box))

    def _takes_a_sitter(self, relation: Relation, mark: str) -> bool:
        if relation in ALONGSIDE or relation not in (Relation.ON, Relation.IN, Relation.INTO, Relation.ONTO):
            return True
        return (
            mark in self.script
            and relation in (Relation.ON, Relation.IN)
            and (
                "seat" in self._marks(mark)
                or (self.script[mark].entity.box.width > 1.2 * HANDFUL and "rim" in self._marks(mark))
            )
        )

    def _one_each(self, key: str, mark: str, relation: Relation) -> None:
        """Three boys who hold balloons hold one each, and those who ride bicycles have one each."""
        thing, landmark = self.script[key], self.script[mark]
        if thing.count > 1 and landmark.count > 1:
            vague, sure = (thing, landmark) if not thing.is_exact else (landmark, thing)
            if not vague.is_exact:
                self.script.write(Count(entity_id=vague.id, count=sure.count, is_exact=False))
        elif relation is Relation.WORN and not thing.is_exact:
            self.script.write(Count(entity_id=key, count=1))

    def _split(self, key: str) -> list[str]:
        """Two trees, from a group of them, for something to stand between."""
        script, one = self.script, self.script[key]
        if (
            one.item is None
            or one.count < 2
            or not script.add(other := script.fresh_id(one.item), one.item, one.entity.name)
        ):
            return [key]
        for edit in [
            edit for edit in script.edits if edit.kind in ("recolour", "resize") and edit.entity_id == key
        ]:
            script.write(edit.model_copy(update={"entity_id": other}))
        total = one.count if one.is_exact else 2
        script.write(Count(entity_id=key, count=total - total // 2))
        script.write(Count(entity_id=other, count=total // 2))
        return [key, other]

    def _marks(self, key: str) -> dict[str, tuple[float, ...]]:
        item = self.script[key].item
        return dict(drawing_of(item).marks) if item else {}
