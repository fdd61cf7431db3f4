"""A turn's picture: the scene as it now stands, the hero's deed and the damage of the turn's mistakes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from grammar_quest.adventure.embedded.acts import SELF, Kind
from grammar_quest.adventure.embedded.hearing import acts_in
from grammar_quest.adventure.embedded.knowledge import key
from grammar_quest.adventure.embedded.surroundings import Surroundings
from grammar_quest.adventure.game import Turn
from grammar_quest.adventure.staging import HERO, arrival, figure_of, holding, staged, with_fit
from grammar_quest.adventure.stories import Item, Story
from grammar_quest.adventure.world import beginning, carried
from grammar_quest.comic import rules
from grammar_quest.comic.depiction.depict import depict
from grammar_quest.comic.edits import Place, Pose
from grammar_quest.comic.engines import MutationRequest
from grammar_quest.comic.levels import LevelRules
from grammar_quest.comic.renderer import Renderer
from grammar_quest.comic.scene import Scene
from grammar_quest.common.blobs import Blobs
from grammar_quest.language import reading as language
from grammar_quest.language.levels import Level
from grammar_quest.language.parse import Parser
from grammar_quest.language.reading.cast import Cast
from grammar_quest.language.reading.reader import read


@dataclass(frozen=True)
class Illustrator:
    parser: Parser
    level: LevelRules
    """One under which mistakes delete nothing, since only the story may take a thing away."""
    renderer: Renderer
    blobs: Blobs

    def __call__(self, story: Story, turns: Sequence[Turn]) -> str:
        return self.blobs.url(self.renderer.picture(self.scene(story, turns), {}))

    def scene(self, story: Story, turns: Sequence[Turn]) -> Scene:
        """Nothing of a blocked turn is drawn."""
        worlds = [beginning(story), beginning(story), *(turn.sequel.progress.world for turn in turns)]
        before, world = worlds[-2:]
        scene = staged(story, world, is_won=bool(turns and turns[-1].sequel.progress.ending))
        if not turns or not turns[-1].grade.accepted:
            return holding(scene, carried(story, world))
        turn, around = turns[-1], Surroundings(story, before)
        reading = read(turn.grade.text, turn.grade.mistakes, Cast(), self.parser)
        if turn.sequel.fainted:
            scene = scene.edited([Pose(entity_id=HERO, action="sleep")])
        elif world.scene != before.scene:
            scene = holding(scene, carried(story, world)).edited([Pose(entity_id=HERO, action="walk")])
        elif deed := self._deed(turn, reading, around):
            scene = _acting(scene, deed, around, carried(story, world))
        else:
            scene = holding(scene, carried(story, world))
        return self._damaged(scene, turn, _cast(reading, around, scene))

    def _deed(self, turn: Turn, reading: language.Reading, around: Surroundings) -> language.Clause | None:
        """The last thing that the hero did. Talking is one."""
        acts = acts_in(turn.grade.corrected, around.story.character, self.parser)
        verbs = {act.verb for act in acts if act.kind in (Kind.DEED, Kind.SPEECH)}
        return next((c for c in reversed([*reading.stated()]) if c.verb.lemma in verbs), None)

    def _damaged(self, scene: Scene, turn: Turn, reading: language.Reading) -> Scene:
        request = MutationRequest(
            text=turn.grade.text,
            panel=scene.remaining,
            level=Level.A2,
            language="en",
            number=scene.number,
            reading=reading,
            mistakes=turn.grade.mistakes,
            effects={},
            burden=0,
            unmentioned=(),
        )
        return scene.edited(rules.damage_done(request, None, self.level).edits)


def _acting(scene: Scene, deed: language.Clause, around: Surroundings, bag: Mapping[str, Item]) -> Scene:
    """The story says what there is, so a deed brings in only what was at hand."""
    for name in _named(deed.things, around):
        if not figure_of(name, around.at_hand[name], scene):
            scene = with_fit(scene, arrival(name, around.at_hand[name]))
    (clause,) = _cast(language.Reading(clauses=(deed,)), around, scene).clauses
    edits = depict(language.Reading(things=clause.things, clauses=(clause,)), scene).edits
    scene = with_fit(
        scene, (each for each in edits if isinstance(each, Pose | Place) and _is_among(each, scene))
    )
    return scene if clause.objects else holding(scene, bag)


def _is_among(edit: Pose | Place, scene: Scene) -> bool:
    return set(edit.others if isinstance(edit, Pose) else edit.landmarks) <= scene.actors.keys()


def _named(things: Iterable[language.Thing], around: Surroundings) -> list[str]:
    return [name for thing in things if not thing.is_pronoun for name in around.named({key(thing.noun)})[:1]]


def _cast(reading: language.Reading, around: Surroundings, scene: Scene) -> language.Reading:
    """The reading with each thing tied to its figure, and "I" to the hero."""
    hero = {*SELF, *(around.story.character.name or "").lower().split()}

    def cast(things: Iterable[language.Thing]) -> tuple[language.Thing, ...]:
        def figures(thing: language.Thing) -> tuple[str, ...]:
            if thing.head.text.lower() in hero:
                return (HERO,)
            return tuple(
                filter(
                    None, (figure_of(name, around.at_hand[name], scene) for name in _named([thing], around))
                )
            )

        plain = {"owner": None, "quantity": None, "qualities": (), "is_new": False, "is_definite": True}
        return tuple(
            each.model_copy(update={"ids": ids, **plain}) for each in things if (ids := figures(each))
        )

    def recast(clause: language.Clause) -> language.Clause:
        places = (place.model_copy(update={"landmarks": cast(place.landmarks)}) for place in clause.places)
        roles = {role: cast(getattr(clause, role)) for role in ("subjects", "objects", "recipients")}
        return clause.model_copy(update={**roles, "places": tuple(p for p in places if p.landmarks)})

    return language.Reading(things=cast(reading.things), clauses=tuple(map(recast, reading.clauses)))
