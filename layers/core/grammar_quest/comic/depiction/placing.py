"""Puts one thing in a relation to another, or to the background."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from grammar_quest.art.drawing import Mark
from grammar_quest.art.drawings import drawing_of
from grammar_quest.art.library import HANDFUL, Kind, background_named, named
from grammar_quest.comic.depiction.backdrop import change_background
from grammar_quest.comic.depiction.casting import Caster, body_mark
from grammar_quest.comic.depiction.script import Script, UnfitError
from grammar_quest.comic.depiction.vocabulary import scenery
from grammar_quest.comic.edits import Count, Place, Recolour, Resize
from grammar_quest.comic.parts import written_parts
from grammar_quest.comic.relations import ALONGSIDE, PERSONAL, Relation, holds
from grammar_quest.language.reading import QualityKind, Term, Thing

_WIDEST_LANDMARK = 520
"""A part of the background that is wider, such as a fence, is no one place."""
_ATOP = (Relation.ON, Relation.ONTO)
_WITHIN = (Relation.IN, Relation.INTO, Relation.THROUGH)
_JOURNEYS = (Relation.TO, Relation.FROM, Relation.INTO, Relation.THROUGH, Relation.ACROSS)
_OUTSIDE = (Relation.IN_FRONT, Relation.BEHIND, Relation.ABOVE, Relation.OVER, Relation.BETWEEN)
_INTRUSIVE = (Relation.BETWEEN, Relation.UNDER, Relation.BEHIND, Relation.AROUND, Relation.THROUGH)
_AT_SCENERY = ALONGSIDE | {*_ATOP, Relation.IN, Relation.INTO, Relation.UNDER, Relation.ABOVE}
_IN_THE_BODY = {"mouth": Relation.BITTEN, "hand": Relation.HELD}


@dataclass(frozen=True)
class Placer:
    script: Script
    caster: Caster

    def at(self, keys: Sequence[str], relation: Relation, landmarks: Sequence[Thing], word: Term) -> None:
        """As a preposition says, whose `word` it is."""
        keys, marks = self.script.figures(keys), []
        for landmark in landmarks:
            if self.is_the_setting(landmark, relation, word):
                self._in_the_setting(keys, relation, landmark)
            else:
                marks += self._landmarks(landmark, relation, keys)
        if not landmarks and relation in (Relation.LEFT, Relation.RIGHT):
            marks = [key for key in self.script.figures(self.script.scene.actors) if key not in keys][:1]
        if relation is Relation.BETWEEN and len(marks) == 1:
            marks = self._split(marks[0])
        spot = next(filter(None, map(body_mark, landmarks)), None)
        if spot and relation in _WITHIN:
            relation = _IN_THE_BODY.get(spot, Relation.ON)
        for key in keys:
            self.put(key, relation, marks, spot if relation in _ATOP else None)

    def put(self, key: str, relation: Relation, marks: Sequence[str], spot: str | None = None) -> None:
        script, marks = self.script, [mark for mark in marks if mark != key]
        if not (marks and script.figures([key])) or self._is_so(key, relation, marks[0]):
            return
        earlier = script.attachment(key)
        if earlier and relation not in PERSONAL | ALONGSIDE and earlier.landmarks[0] not in marks:
            if earlier.relation not in PERSONAL or self.takes_a_sitter(relation, marks[0]):
                # It is somewhere already, so it is whatever it is on, or held by, that goes there.
                self.put(earlier.landmarks[0], relation, marks, spot)
                return
            # The cake that is eaten on the table stays on the table.
            self.put(key, Relation.TOUCHED, earlier.landmarks)
        relation = self._as_it_can_be(key, relation, marks[0])
        if marks[0] in script and relation not in ALONGSIDE:
            self._one_each(key, marks[0], relation)
        script.write(Place(entity_id=key, relation=relation, landmarks=tuple(marks[:2]), spot=spot))

    def mount(self, rider: str, relation: Relation, key: str) -> None:
        """The bicycle goes wherever its rider was put, and the rider goes on the bicycle."""
        if earlier := self.script.attachment(rider):
            self.script.write(earlier.model_copy(update={"entity_id": key}))
        self.script.write(
            Place(entity_id=rider, relation=self._as_it_can_be(rider, relation, key), landmarks=(key,))
        )

    def own(self, key: str, owner: str) -> None:
        """Worn, held or standing by, as suits it."""
        thing = self.script[key]
        if not self.script[owner].is_alive:
            on_or_by = Relation.ON if self._is_handy(key) else Relation.BESIDE
            self.put(key, Relation.IN if self.is_container(owner) else on_or_by, [owner])
        elif thing.item and thing.item.worn:
            self.put(key, Relation.WORN, [owner])
        elif self._is_handy(key) and not thing.is_alive and thing.count <= 3:
            self.put(key, Relation.HELD, [owner])
        elif not thing.entity.rests_on:
            self.put(
                key, Relation.TOUCHED if thing.added and not thing.is_alive else Relation.BESIDE, [owner]
            )

    def is_container(self, key: str) -> bool:
        return bool(self._marks(key).keys() & {"rim", "room"})

    def _as_it_can_be(self, key: str, relation: Relation, mark: str) -> Relation:
        """A piano is lifted and not held, and whoever is on the bus is in it."""
        landmark = self.script.scene.actors.get(mark)
        if relation is Relation.HELD and not self._is_handy(key):
            return Relation.OVERHEAD
        if landmark and relation in _ATOP:
            if self.script[key].is_person and landmark.is_a("vehicle"):
                return Relation.RIDING
            if landmark.is_alive and (item := self.script[key].item) and item.worn:
                return Relation.WORN
        return relation

    def is_the_setting(self, landmark: Thing, relation: Relation, word: Term) -> bool:
        """One is at school, but goes to a school that can be seen. One is in a boat, not in a seascape."""
        if landmark.noun in scenery().surfaces or self.script.scene.background.id in landmark.ids:
            return True
        if background_named(landmark.noun) is None or (landmark.ids and not landmark.is_new):
            return False
        item = named(landmark.noun)
        if item is None or item.kind is Kind.BACKGROUND:
            return True
        if item.edible:
            return True  # Nobody swims in a glass of water.
        if item.lives == "sky":
            return relation is Relation.ON
        is_described = any(quality.kind is not QualityKind.OTHER for quality in landmark.qualities)
        is_within = relation is Relation.IN or word.lemma == "at"
        return is_within and "rim" not in drawing_of(item).marks and not is_described

    def _in_the_setting(self, keys: Sequence[str], relation: Relation, landmark: Thing) -> None:
        script, surface = self.script, scenery().surfaces.get(landmark.noun)
        background = background_named(landmark.noun)
        self.caster.ignore(landmark)
        for quality in landmark.qualities:
            self.caster.describe([], quality)
        if background and background.indoors and relation in _OUTSIDE:
            script.withhold(landmark.head)
        elif surface is None:
            change_background(
                script,
                landmark.head,
                landmark.noun,
                is_submerged=relation is Relation.UNDER or self._are_fish(keys),
            )
        if keys and relation in _JOURNEYS:
            script.write(Place(entity_id=keys[-1], relation=Relation.TO))
        for key in keys:
            is_aloft = surface == "sky" or (surface == "wall" and relation in _ATOP)
            if (is_aloft or surface == "floor") and not script.attachment(key):
                script.write(Place(entity_id=key, relation=Relation.ON, spot=surface if is_aloft else None))
            elif relation in (Relation.ABOVE, Relation.OVER):
                script.write(Place(entity_id=key, relation=Relation.ON, spot="sky"))

    def _are_fish(self, keys: Sequence[str]) -> bool:
        items = [self.script[key].item for key in keys]
        return bool(items) and all(
            item and item.is_alive and item.setting in scenery().shores for item in items
        )

    def _landmarks(self, landmark: Thing, relation: Relation, placed: Sequence[str]) -> list[str]:
        script, keys = self.script, self.caster.bring(landmark)
        owners = script.figures(self.caster.bring(landmark.owner) if landmark.owner else ())
        item = named(landmark.noun)
        is_clothed = item is not None and item.worn in ("body", "legs")
        is_intrusive = is_clothed or (body_mark(landmark) and relation in _INTRUSIVE)
        if is_intrusive and any(script[owner].is_person for owner in owners):
            raise UnfitError
        if body_mark(landmark) and not keys:
            # "A hat on the head" means the head of whoever is there. "On foot" means nobody's.
            living = [actor.id for actor in script.scene.present if actor.is_alive and actor.id not in placed]
            return living[:1] if landmark.is_definite else []
        parts = [part for key, part in written_parts(script.scene).items() if key in keys]
        is_fixed = all(
            p.owner == script.scene.background.id and p.box.width < _WIDEST_LANDMARK for p in parts
        )
        if not is_fixed:
            return self.caster.solid(landmark)
        return keys if relation in _AT_SCENERY or not parts else []

    def _is_so(self, key: str, relation: Relation, mark: str) -> bool:
        """Whether the author's picture has it there already."""
        thing, landmark = self.script[key], self.script.scene.actors.get(mark)
        if thing.is_loose or thing.places or (landmark and (landmark.is_loose or landmark.places)):
            return False
        if (key, relation, mark) in self.caster.shown.places:
            return True
        if relation in (Relation.ON, Relation.RIDING, Relation.HELD):
            return thing.entity.rests_on == mark
        if landmark and relation is Relation.UNDER:
            return landmark.entity.rests_on == key
        is_sideways = relation in (Relation.BESIDE, Relation.LEFT, Relation.RIGHT)
        return bool(landmark and is_sideways and holds(relation, thing.entity.box, landmark.entity.box))

    def takes_a_sitter(self, relation: Relation, mark: str) -> bool:
        """Whether "reads a book on it" is likelier to place the reader than the book."""
        if relation not in (*_ATOP, *_WITHIN):
            return True
        if mark in self.script and (item := self.script[mark].item) and item.lives == "wall":
            return False
        is_roomy = mark in self.script and (not self._is_handy(mark) or self.script[mark].is_alive)
        return relation in (Relation.ON, Relation.IN) and (
            "seat" in self._marks(mark) or (is_roomy and self.is_container(mark))
        )

    def _one_each(self, key: str, mark: str, relation: Relation) -> None:
        """Three boys who hold balloons hold one each, and those who ride bicycles have one each."""
        thing, landmark = self.script[key], self.script[mark]
        if thing.count > 1 and landmark.count > 1:
            vague, sure = (landmark, thing) if thing.is_exact else (thing, landmark)
            if not vague.is_exact:
                self.script.write(Count(entity_id=vague.id, count=sure.count, is_exact=False))
        elif relation is Relation.WORN and not thing.is_exact:
            self.script.write(Count(entity_id=key, count=1))

    def _split(self, key: str) -> list[str]:
        """Two trees, from a group of them, for something to stand between."""
        script, group = self.script, self.script.scene.actors.get(key)
        if group is None or group.item is None or group.count < 2:
            return [key]
        if not script.add(other := script.fresh_id(group.item), group.item, group.entity.name):
            return [key]
        if group.colour:
            script.write(Recolour(entity_id=other, colour=group.colour))
        if group.size:
            script.write(Resize(entity_id=other, size=group.size, scale=group.scale))
        total = group.count if group.is_exact else 2
        script.write(Count(entity_id=key, count=total - total // 2))
        script.write(Count(entity_id=other, count=total // 2))
        return [key, other]

    def _is_handy(self, key: str) -> bool:
        thing = self.script[key]
        return max(thing.entity.box.width, thing.entity.box.height) * thing.scale <= HANDFUL or (
            "grip" in self._marks(key)
        )

    def _marks(self, key: str) -> Mapping[str, Mark]:
        item = self.script[key].item if key in self.script else None
        return drawing_of(item).marks if item else {}
