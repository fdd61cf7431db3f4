"""The narrator that needs no key: it finds the story's actions that a turn asks for, and tells them."""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from zlib import crc32

from grammar_quest.adventure.embedded.acts import Act, Kind
from grammar_quest.adventure.embedded.choosing import Infer, chosen, is_disowned, senses
from grammar_quest.adventure.embedded.hearing import acts_in
from grammar_quest.adventure.embedded.knowledge import key, knowledge, terms_in
from grammar_quest.adventure.embedded.surroundings import Surroundings
from grammar_quest.adventure.embedded.talking import Talk
from grammar_quest.adventure.engines import MOST_ACTIONS, Narration, NarrationRequest
from grammar_quest.adventure.stories import Action, Item, Thing
from grammar_quest.adventure.world import description, inventory, next_step, open_actions
from grammar_quest.common.values import EMBEDDED
from grammar_quest.language.analysis import Tense
from grammar_quest.language.parse import Parser

MOST_ACTS_TOLD = 5
"""Each may cost a call to the model."""
_BELONGINGS = frozenset(
    {"my bag", "my backpack", "my pocket", "inventory", "my belonging", "my thing", "do i have"}
)
_AT_A_LOSS = frozenset(
    {
        "what should",
        "where should",
        "what can i",
        "what do i",
        "what must",
        "what now",
        "how can i",
        "how do i",
    }
)


@dataclass(frozen=True)
class EmbeddedNarrator:
    parser: Parser
    infer: Infer

    def __call__(self, request: NarrationRequest) -> Narration:
        telling = _Telling(request, Surroundings(request.story, request.world), self.infer)
        addressee = ""
        for act in acts_in(request.text, request.story.character, self.parser)[:MOST_ACTS_TOLD]:
            if telling.is_over:
                break
            # In "Hello, driver. Is this my bus?" the question is for the driver too.
            addressee = act.addressee or addressee
            telling.hear(replace(act, addressee=addressee), telling.antecedents(act))
        return telling.narration()


@dataclass
class _Telling:
    request: NarrationRequest
    around: Surroundings
    infer: Infer
    done: dict[str, str] = field(default_factory=dict)
    """What is told of each action, by its id."""
    failed: dict[str, str] = field(default_factory=dict)
    chats: set[str | None] = field(default_factory=set)
    """The actions that speech has set off."""
    answers: list[str] = field(default_factory=list)
    stock_reply: str | None = None
    is_over: bool = False

    def antecedents(self, act: Act) -> Set[str]:
        """The words that its pronouns may stand for: those before it, or else the last turn's."""
        before = self.request.text[: act.clause.verb.start] if act.clauses else ""
        choices = [set(terms_in(text)) for text in (before, self.request.previous_turn or "")]
        terms = next((each for each in choices if self.around.named(each)), set())
        if act.terms & {"him", "her"} and not self.around.named(terms, self.around.living):
            terms |= set(list(self.around.living)[:1])
        return terms

    def hear(self, act: Act, earlier: Set[str]) -> None:
        if act.kind is Kind.DEED:
            action_id = chosen(act, earlier, self.around, self.infer)
            if action_id and is_disowned(act, self._action(action_id), self.infer):
                self.stock_reply = self._say("refrain")
            elif not self._try(action_id or self._as_a_story(act)):
                # The last deed is usually the point: "I walk to the well and look inside."
                self.stock_reply = self._reply_to_deed(act, earlier) or self.stock_reply
            return
        talk = Talk(act, self.around)
        hearer = self.around.words_for(talk.listener) if talk.listener else set()
        offers = (replace(offer, implied=frozenset(hearer)) for offer in act.offers[:1])
        if any(self._try(chosen(offer, earlier, self.around, self.infer)) for offer in offers):
            return
        is_for_the_narrator = act.kind is Kind.REMARK and act.terms & {*_BELONGINGS, "where am i"}
        action_id = None if is_for_the_narrator and act.is_question else talk.action()
        if action_id and self.done and not self._action(action_id).changes:
            return
        self.chats.add(action_id)
        if not self._try(action_id):
            if answer := talk.answer if act.kind is Kind.SPEECH or act.is_question else None:
                self.answers.append(answer)
            else:
                self.stock_reply = self._reply_to_talk(talk)

    def narration(self) -> Narration:
        """What gets somewhere is told, or else what fails. Small talk gives way to both, and to an answer."""
        actions = open_actions(self.request.story, self.request.world)
        moving = {
            name: text for name, text in self.done.items() if name not in actions or actions[name].changes
        }
        idle = {name: text for name, text in self.done.items() if not (self.answers and name in self.chats)}
        told = moving or self.failed or idle
        text = " ".join([*told.values(), *([] if self.is_over else self.answers)]) or self.stock_reply
        return Narration(
            text=text or self._say("unknown"), actions=tuple(told), understood=bool(text), engine=EMBEDDED
        )

    def _as_a_story(self, deed: Act) -> str | None:
        """A deed in the past that can't be done here may be something that the hero is telling."""
        told = replace(deed, kind=Kind.REMARK, verb="", text=self.request.text)
        return Talk(told, self.around).action_on_topic() if deed.clause.time is Tense.PAST else None

    def _action(self, action_id: str) -> Action:
        return open_actions(self.around.story, self.around.world)[action_id]

    def _try(self, action_id: str | None) -> bool:
        story, world = self.around.story, self.around.world
        if action_id is None or action_id in self.done:
            return action_id is not None
        action = self._action(action_id)
        if not world.meets(action):
            self.failed = {action_id: action.otherwise or ""}
            return True
        self.done[action_id] = action.text
        self.is_over = bool(action.goes or action.wins) or len(self.done) == MOST_ACTIONS
        self.around = Surroundings(story, world.after(action))
        return True

    # What changes nothing, for all that the author didn't foresee

    def _reply_to_deed(self, deed: Act, earlier: Set[str]) -> str | None:
        around, verbs = self.around, senses(deed)
        nouns = [{key(thing.head.text)} for thing in deed.things if not thing.is_pronoun]
        named = [
            name
            for terms in (*nouns, deed.terms, set() if nouns else earlier)
            for name in around.named(terms)
        ]
        if "give" in verbs:
            named.sort(key=lambda name: name not in around.living)
        target = around.at_hand[named[0]] if named else None
        if verbs & {"look", "open"} and deed.terms & _BELONGINGS:
            return self._belongings()
        if target and verbs & {"look", "go", "read", "smell"}:
            return target.look
        if "look" in verbs:
            return description(around.story, around.world)
        kind = "carried" if not isinstance(target, Thing) else "alive" if target.alive else "thing"
        ordered = sorted(verbs, key=lambda verb: (verb != deed.verb, verb))
        keys = [*(f"{verb} {kind}" for verb in ordered), kind] if target else ordered
        reply = next((each for each in keys if each in knowledge().replies), None)
        return reply and self._say(reply, target)

    def _reply_to_talk(self, talk: Talk) -> str:
        act, around = talk.act, self.around
        subject, listener = around.at_hand.get(talk.subject or ""), around.things.get(talk.listener or "")
        step = next_step(around.story, around.world)
        if act.is_question and act.terms & _BELONGINGS and not subject:
            return self._belongings()
        if act.is_question and "where am i" in act.terms:
            return description(around.story, around.world)
        if act.is_question and act.terms & _AT_A_LOSS and step and step[1].hint:
            return step[1].hint
        if talk.is_to_the_absent and not around.named({act.addressee}):
            return self._say("absent")
        if talk.is_a_request and subject and not isinstance(subject, Thing) and "my" not in act.terms:
            return self._say("already", subject)
        if act.kind is Kind.SPEECH and listener:
            if subject and act.is_question and listener.alive:
                return self._say("points", listener, other=_called(subject), look=subject.look)
            return self._say(
                "talk thing" if not listener.alive else "shrug" if act.is_question else "talk alive", listener
            )
        if act.kind is Kind.THOUGHT and not act.is_question:
            return self._say("refrain" if act.is_negative else "ponder")
        if subject:
            return subject.look
        return self._say("talk" if act.kind is Kind.SPEECH else "wonder" if act.is_question else "remark")

    def _belongings(self) -> str:
        return self._say(
            "inventory", items=", ".join(inventory(self.around.story, self.around.world)) or "nothing"
        )

    def _say(self, reply: str, about: Item | None = None, **words: str) -> str:
        if about:
            name = _called(about)
            words = {"name": name, "Name": name[0].upper() + name[1:], "look": about.look} | words
        choices = knowledge().replies[reply]
        return choices[crc32(self.request.text.encode()) % len(choices)].format(**words)


def _called(item: Item) -> str:
    is_a_name = item.name[0].isupper() and (" the " in item.name or (isinstance(item, Thing) and item.alive))
    return item.name if is_a_name else f"the {item.name}"
