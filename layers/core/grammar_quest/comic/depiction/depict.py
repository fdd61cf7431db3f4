"""Turns a reading into the edits that draw it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grammar_quest.comic.depiction.acting import Director
from grammar_quest.comic.depiction.backdrop import furnish
from grammar_quest.comic.depiction.casting import Caster
from grammar_quest.comic.depiction.placing import Placer
from grammar_quest.comic.depiction.script import Script
from grammar_quest.comic.depiction.shown import Shown
from grammar_quest.comic.depiction.vocabulary import action_for
from grammar_quest.comic.edits import Bubble, Depiction, Pose
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.stages import empty_stage
from grammar_quest.language.reading import Clause, Force, Reading, Thing

MOST_BUBBLES = 2


def depict(reading: Reading, scene: Scene, answers: Sequence[Reading] = ()) -> Depiction:
    """`answers` say what the author's picture shows already."""
    return _Depicter(reading, Script(scene), Shown.by(answers)).depiction()


@dataclass
class _Depicter:
    reading: Reading
    main: Script
    shown: Shown
    bubbles: dict[tuple[Force, str | None], Director] = field(default_factory=dict)

    def depiction(self) -> Depiction:
        director = self._director(self.main, self.shown)
        # What a verb does with a thing comes before what is said of it in passing.
        for clause in sorted(self.reading.clauses, key=lambda clause: clause.is_implied):
            self._draw(clause, director)
        elsewhere = {thing for each in self.bubbles.values() for thing in each.caster.seen}
        owners = {thing.owner for thing in self.reading.things}
        director.caster.bring(*(thing for thing in self.reading.things if thing not in elsewhere | owners))
        for (force, owner), bubble in list(self.bubbles.items())[:MOST_BUBBLES]:
            if len(bubble.script.scene.present) > 1:
                self.main.write(Bubble(force=force, owner=owner, edits=tuple(bubble.script.edits)))
        for bubble in list(self.bubbles.values())[MOST_BUBBLES:]:
            self.main.undrawn += [thing.head for thing in bubble.caster.seen if not thing.is_pronoun]
        furnish(self.main)
        undrawn = [
            *self.main.undrawn,
            *(word for each in self.bubbles.values() for word in each.script.undrawn),
        ]
        words = dict.fromkeys(word.text for word in sorted(undrawn, key=lambda word: word.start))
        return Depiction(edits=tuple(self.main.edits), undrawn=tuple(words))

    def _draw(self, clause: Clause, director: Director) -> None:
        if clause.force not in (Force.STATED, Force.DENIED):
            if self._is_shown(clause):
                director.caster.ignore(*clause.things)
                return
            speakers = director.caster.bring(clause.speaker) if clause.speaker else []
            director = self._bubble(clause.force, next(iter(speakers), None))
        if clause.leads_on:
            self._lead_on(clause, director)
        elif clause.is_negative:
            director.deny(clause)
        else:
            director.draw(clause)

    def _lead_on(self, clause: Clause, director: Director) -> None:
        """Whoever says or wishes something is seen to, and the writer who "can see" it is not."""
        speaks = any(other.speaker in clause.subjects for other in self.reading.clauses)
        if not speaks:
            director.caster.ignore(*(thing for thing in clause.subjects if thing.is_writer))
        doers = director.caster.bring(*clause.subjects)
        director.caster.bring(*clause.objects, *clause.recipients)
        action = action_for(clause.verb.lemma)
        for key in doers if action and speaks and not self.shown.has_deed(action.name, doers, ()) else ():
            if action and key in director.script:
                director.script.write(Pose(entity_id=key, action=action.name))
        for place in clause.places:
            director.caster.bring(*place.landmarks)

    def _is_shown(self, clause: Clause) -> bool:
        """A purpose that a model answer gives, as in "to get her map back", needs no bubble."""
        return (clause.force, clause.verb.lemma) in self.shown.asides and not any(
            t.is_new for t in clause.things
        )

    def _bubble(self, force: Force, owner: str | None) -> Director:
        if (force, owner) not in self.bubbles:
            self.bubbles[force, owner] = self._director(Script(Scene.of(empty_stage())), Shown())
        return self.bubbles[force, owner]

    def _director(self, script: Script, shown: Shown) -> Director:
        caster = Caster(script, self.reading, self.main, shown)
        return Director(script, caster, Placer(script, caster), self._imagine)

    def _imagine(self, owner: str, things: Sequence[Thing]) -> None:
        self._bubble(Force.WISHED, owner).caster.bring(*things)
