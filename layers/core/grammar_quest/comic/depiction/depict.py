"""Turns a reading into the edits that draw it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from grammar_quest.art.library import named
from grammar_quest.comic.depiction.backdrop import furnish
from grammar_quest.comic.depiction.casting import Caster
from grammar_quest.comic.depiction.director import Director
from grammar_quest.comic.depiction.script import Script, UnfitError
from grammar_quest.comic.depiction.shown import Shown
from grammar_quest.comic.edits import Add, Bubble, Depiction
from grammar_quest.comic.guards import is_fit
from grammar_quest.comic.guards.words import is_harmless
from grammar_quest.comic.scene import MOST_BUBBLES, Scene
from grammar_quest.comic.stages import empty_stage
from grammar_quest.language.reading import Clause, Force, Reading, Term, Thing


def depict(reading: Reading, scene: Scene, answers: Sequence[Reading] = ()) -> Depiction:
    """`answers` say what the author's picture shows already."""
    if is_harmless(reading):
        with suppress(UnfitError):
            shown = Shown.by(answers, scene.panel.prompt["en"] if answers else "")
            if scene.bubbles:
                shown = replace(shown, asides=())  # The learner's own goes in the panel's bubble.
            return _Depicter(reading, Script(scene), shown).depiction()
    return _cast_alone(reading, scene)


def _cast_alone(reading: Reading, scene: Scene) -> Depiction:
    """Part of an unfit picture can be unfit too, so its people and animals only stand there."""
    script = Script(scene)
    # Nobody is shown beside the pig that they are said to be.
    kinds = [thing for clause in reading.clauses if clause.verb.lemma == "be" for thing in clause.objects]
    for thing in reading.things:
        item = None if thing in kinds else named(thing.noun)
        if (
            thing.is_new
            and item
            and script.scene.admits(Add(entity_id=thing.ids[0], item=item.name, noun=thing.noun))
        ):
            script.add(thing.ids[0], item, thing.noun)
        if not (thing.is_pronoun or script.figures(thing.ids)):
            script.pass_over(thing.head)
        for quality in thing.qualities:
            script.pass_over(quality)
    for clause in reading.clauses:
        if clause.verb.lemma != "be":
            script.withhold(clause.verb)
        for word in (
            *clause.qualities,
            *(place.preposition for place in clause.places if clause.verb.lemma == "be"),
        ):
            script.withhold(word)
    furnish(script)
    return Depiction(edits=tuple(script.edits), undrawn=_in_order(script.undrawn))


@dataclass
class _Depicter:
    reading: Reading
    main: Script
    shown: Shown
    bubbles: dict[tuple[Force, str | None], Director] = field(default_factory=dict)

    def depiction(self) -> Depiction:
        director = Director(Caster(self.main, self.reading, self.main, self.shown), self._imagine)
        # What a verb does with a thing comes before what is said of it in passing.
        for clause in sorted(self.reading.clauses, key=lambda clause: clause.is_implied):
            self._draw(clause, director)
        imagined = {thing for bubble in self.bubbles.values() for thing in bubble.caster.seen}
        owners = {thing.owner for thing in self.reading.things if thing.owner and not thing.owner.called}
        director.caster.bring(*(thing for thing in self.reading.things if thing not in imagined | owners))
        self._add_bubbles()
        furnish(self.main)
        scripts = [self.main, *(bubble.script for bubble in self.bubbles.values())]
        if not all(is_fit(script.scene.present) for script in scripts):
            raise UnfitError
        undrawn = _in_order(word for script in scripts for word in script.undrawn)
        return Depiction(edits=tuple(self.main.edits), undrawn=undrawn)

    def _draw(self, clause: Clause, director: Director) -> None:
        # What is said of a thing in passing goes wherever the thing has gone: "wants a bed of roses".
        homes = (
            each
            for each in self.bubbles.values()
            if clause.is_implied and clause.subjects[0] in each.caster.seen
        )
        if clause.force in (Force.STATED, Force.DENIED):
            next(homes, director).draw(clause)
        elif self.shown.has_aside(clause):
            director.caster.ignore(*clause.things)
        else:
            speakers = self.main.figures(director.caster.bring(clause.speaker) if clause.speaker else ())
            self._bubble(clause.force, next(iter(speakers), None)).draw(clause)

    def _add_bubbles(self) -> None:
        filled = {key: bubble for key, bubble in self.bubbles.items() if bubble.script.edits}
        for number, ((force, owner), bubble) in enumerate(filled.items()):
            if number < MOST_BUBBLES:
                self.main.write(Bubble(force=force, owner=owner, edits=tuple(bubble.script.edits)))
            else:
                self.main.undrawn += [thing.head for thing in bubble.caster.seen if not thing.is_pronoun]

    def _bubble(self, force: Force, owner: str | None) -> Director:
        if (force, owner) not in self.bubbles:
            caster = Caster(Script(Scene.of(empty_stage())), self.reading, self.main, Shown())
            self.bubbles[force, owner] = Director(caster, self._imagine)
        return self.bubbles[force, owner]

    def _imagine(self, owner: str, things: Sequence[Thing]) -> None:
        self._bubble(Force.WISHED, owner).caster.bring(*things)


def _in_order(words: Iterable[Term]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word.text for word in sorted(words, key=lambda word: word.start)))
