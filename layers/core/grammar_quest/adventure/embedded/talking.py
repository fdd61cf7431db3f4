"""What comes of speech: one of the story's actions, or an answer from what the story knows."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from grammar_quest.adventure.embedded.acts import SELF, Act, Kind, is_self, nouns_of
from grammar_quest.adventure.embedded.choosing import TALKING
from grammar_quest.adventure.embedded.knowledge import key, knowledge, terms_in
from grammar_quest.adventure.embedded.surroundings import Surroundings
from grammar_quest.adventure.stories import Action
from grammar_quest.adventure.world import open_actions
from grammar_quest.language.analysis import Tense
from grammar_quest.language.reading import Clause

_CURIOUS = frozenset({"about", "tell me", "know", "repeat"})
_SHOPPING = frozenset({"buy", "for", "please", "can i", "like"})
"""To ask for a thing is a way to buy it."""
_ANYBODY = ("him", "her", "sir", "madam")


@dataclass(frozen=True)
class Opening:
    """An action that the words could set off."""

    id: str
    moves: bool
    topics: int
    """How many of its way's topics are spoken of, apart from the listener."""


@dataclass(frozen=True)
class Talk:
    act: Act
    around: Surroundings

    @cached_property
    def listener(self) -> str | None:
        """Whoever is spoken to by name, or else the first who is there."""
        called = self.around.named(set(terms_in(self.act.addressee)), self.around.things)
        living = [name for name in called if name in self.around.living]
        return next(iter(living or called or ([] if self.is_to_the_absent else self.around.living)), None)

    @cached_property
    def subject(self) -> str | None:
        """The id of the thing at hand that it is about."""
        nouns = (key(thing.head.text) for thing in self.act.things if not thing.is_pronoun)
        named = [name for noun in nouns for name in self.around.named({noun} - {self.act.addressee})[:1]]
        others = (name for name in named if name != self.listener or self.act.kind is not Kind.SPEECH)
        return next(others, None)

    @cached_property
    def answer(self) -> str | None:
        """The listener's line about it. The most exact topic wins, and then the first."""
        if self.listener is None or not (self.act.is_question or self.act.terms & _CURIOUS):
            return None
        answers = self.around.things[self.listener].answers
        topics = [topic for topic in answers if self._meets(topic.split(), self.act.terms)]
        return answers[max(topics, key=lambda topic: len(topic.split()))] if topics else None

    @property
    def is_a_request(self) -> bool:
        """As in "May I borrow your ladder?"."""
        own = (clause for clause in self.act.clauses if any(map(is_self, clause.subjects)))
        wanting = {"borrow", "buy", "take", "have", "get"}
        return self.act.is_question and any(c.verb.lemma in wanting and c.objects for c in own)

    def action(self) -> str | None:
        """One that moves the story comes before an answer, and an answer before small talk."""
        act = self.act
        is_aside = act.kind is Kind.REMARK and self.subject is not None
        if act.kind is Kind.THOUGHT or (is_aside and act.is_question and act.terms.isdisjoint(SELF)):
            return None
        if is_aside or (act.kind is Kind.REMARK and self.listener is None and not act.is_question):
            return self.action_on_topic()
        is_about_a_thing = act.is_question and self.subject
        return _best(
            each
            for each in self._openings()
            if each.moves or not (self.answer or (is_about_a_thing and not each.topics))
        )

    def action_on_topic(self) -> str | None:
        """What is not said to anybody counts only if it is the very thing that the story waits for."""
        return _best(each for each in self._openings() if each.moves and each.topics)

    def _openings(self) -> Iterator[Opening]:
        act, around = self.act, self.around
        hearer = around.words_for(self.listener) if self.listener else {act.addressee}
        denials = filter(_is_a_denial, act.clauses)
        terms = (act.terms - nouns_of(thing for clause in denials for thing in clause.objects)) | hearer
        is_shopping = (act.kind is Kind.SPEECH or act.is_question) and terms & _SHOPPING
        for action_id, action in open_actions(around.story, around.world).items():
            moves = bool(action.gains or action.goes or action.wins) and around.world.meets(action)
            for first, *topics in map(str.split, action.when):
                verbs = {*TALKING, act.verb, *(["buy"] if is_shopping and topics else [])}
                if (
                    verbs & {*first.split("|")}
                    and self._meets(topics, terms)
                    and self._is_for(hearer, action)
                ):
                    yield Opening(action_id, moves, sum(not around.words_for(t) & hearer for t in topics))

    def _is_for(self, hearer: Set[str], action: Action) -> bool:
        """A greeting to the goat doesn't set off an action whose example greets the baker."""
        is_somebodys = self.around.named(set(terms_in(action.example)), self.around.things)
        is_aimed = self.is_to_the_absent or (self.act.addressee and self.listener and is_somebodys)
        return not is_aimed or bool(hearer & self.around.vocabulary(action))

    @cached_property
    def is_to_the_absent(self) -> bool:
        """It is said to somebody whom the story has in another place, or in the hero's bag."""
        called, around = self.act.addressee, self.around
        things = (thing for scene in around.story.scenes.values() for thing in scene.things.values())
        is_known = any(thing.alive and called in map(key, thing.names) for thing in things)
        return is_known and called not in _ANYBODY and not around.named({called}, around.things)

    def _meets(self, topics: Sequence[str], terms: Set[str]) -> bool:
        return all(self.around.words_for(topic) & terms for topic in topics)


def _is_a_denial(clause: Clause) -> bool:
    """It turns its object down, where "I have no food" and "I didn't shut the window" bring theirs up."""
    is_a_refusal = clause.time is not Tense.PAST and clause.verb.lemma not in knowledge().states
    return clause.is_negative and (is_a_refusal or clause.verb.lemma in ("be", "want", "need"))


def _best(openings: Iterator[Opening]) -> str | None:
    best = max(openings, key=lambda each: (each.moves, each.topics), default=None)
    return best.id if best else None
