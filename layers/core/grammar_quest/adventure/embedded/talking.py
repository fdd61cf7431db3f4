"""What comes of speech: one of the story's actions, or an answer from what the story knows."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

from grammar_quest.adventure.embedded.acts import Act, Kind
from grammar_quest.adventure.embedded.choosing import TALKING
from grammar_quest.adventure.embedded.knowledge import key, terms_in
from grammar_quest.adventure.embedded.surroundings import Surroundings
from grammar_quest.adventure.stories import Action
from grammar_quest.adventure.world import open_actions


@dataclass(frozen=True)
class Talk:
    act: Act
    around: Surroundings

    @property
    def listener(self) -> str | None:
        """Whoever is spoken to by name, or else the first who is there."""
        called = self.around.named(set(terms_in(self.act.addressee)), self.around.things)
        living = [name for name in called if name in self.around.living]
        return next(iter(living or called or ([] if self.is_to_the_absent else self.around.living)), None)

    @property
    def is_to_the_absent(self) -> bool:
        """It is said to somebody whom the story has in another place, or in the hero's bag."""
        things = (thing for scene in self.around.story.scenes.values() for thing in scene.things.values())
        is_known = any(thing.alive and self.act.addressee in map(key, thing.names) for thing in things)
        is_here = self.around.named({self.act.addressee}, self.around.things)
        return is_known and not is_here and self.act.addressee not in ("him", "her", "sir", "madam")

    @property
    def subject(self) -> str | None:
        """The id of the thing at hand that it is about."""
        nouns = [key(thing.head.text) for thing in self.act.things if not thing.is_pronoun]
        named = (
            name for noun in nouns if noun != self.act.addressee for name in self.around.named({noun})[:1]
        )
        return next(
            (name for name in named if name != self.listener or self.act.kind is not Kind.SPEECH), None
        )

    def answer(self) -> str | None:
        """The listener's line about it. The most exact topic wins, and then the first."""
        wants_to_know = self.act.is_question or not self.act.terms.isdisjoint(
            {"about", "tell me", "know", "repeat"}
        )
        thing = self.around.things.get(self.listener or "") if wants_to_know else None
        topics = [
            topic for topic in (thing.answers if thing else ()) if self._meets(topic.split(), self.act.terms)
        ]
        return thing.answers[max(topics, key=lambda topic: len(topic.split()))] if thing and topics else None

    def action(self, *, on_topic: bool = False) -> str | None:
        """One that moves the story comes before an answer, and an answer before small talk."""
        if self.act.kind is Kind.THOUGHT:
            return None
        if self.act.kind is Kind.REMARK and self.listener is None and not self.act.is_question:
            on_topic = True
        is_aside = on_topic or (self.act.kind is Kind.REMARK and self.subject is not None)
        has_answer = self.act.is_question and bool(self.answer() or self.subject)
        ranked = [
            ((not moves, -exactness, order), action_id)
            for order, (action_id, action, exactness) in enumerate(self._openings())
            for moves in [
                bool(action.gains or action.goes or action.wins) and self.around.world.meets(action)
            ]
            if (moves and (exactness or not is_aside)) or not (is_aside or has_answer or self.answer())
        ]
        return min(ranked)[1] if ranked else None

    def _openings(self) -> Iterator[tuple[str, Action, int]]:
        """With how many of a way's topics, apart from the listener, are spoken of."""
        around, listener = self.around, self.listener
        hearer = around.words_for(listener) if listener else {self.act.addressee}
        denied = {
            key(thing.head.text)
            for c in self.act.clauses
            if c.is_negative and c.verb.lemma in ("be", "want", "need")
            for thing in c.objects
        }
        terms = self.act.terms - denied
        for action_id, action in open_actions(around.story, around.world).items():
            ways = [way.split() for way in action.when]
            spoken = [topics for first, *topics in ways if {*TALKING, self.act.verb} & {*first.split("|")}]
            if self.act.kind is Kind.SPEECH or self.act.is_question:
                # To ask for a thing is a way to buy it.
                spoken += [
                    topics
                    for first, *topics in ways
                    if "buy" in first.split("|")
                    and topics
                    and terms & {"buy", "for", "please", "can i", "like"}
                ]
            is_anyones = not (
                self.is_to_the_absent or (self.act.addressee and listener and self._is_anothers(action))
            )
            is_theirs = is_anyones or hearer & around.vocabulary(action)
            if action.hp < 0 and not any(spoken):
                continue
            for topics in spoken:
                if is_theirs and self._meets(topics, terms | hearer):
                    yield (
                        action_id,
                        action,
                        sum(around.words_for(topic).isdisjoint(hearer) for topic in topics),
                    )

    def _is_anothers(self, action: Action) -> bool:
        return bool(self.around.named(set(terms_in(action.example)), self.around.things))

    def _meets(self, topics: list[str], terms: Set[str]) -> bool:
        return all(self.around.words_for(topic) & terms for topic in topics)
