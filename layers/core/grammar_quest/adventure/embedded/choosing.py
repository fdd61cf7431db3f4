"""Which of the story's open actions a deed asks for.

The things that the deed names rule most actions out. Among the rest, an action is plainly meant if the
deed has its verb and is done to nothing foreign to it. The entailment model settles every other case.
"""

from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass

from grammar_quest.adventure.embedded.acts import Act, is_self, nouns_of
from grammar_quest.adventure.embedded.knowledge import key, knowledge, terms_in
from grammar_quest.adventure.embedded.surroundings import Surroundings
from grammar_quest.adventure.stories import Action
from grammar_quest.adventure.world import open_actions
from grammar_quest.language.models import Inference

EVEN = 0.5
LIKELY = 0.7
CERTAIN = 0.93
"""What the model must give an action that hurts or wins, or one with another verb than the deed's."""
MOST_DOUBTS = 6
"""So many actions are put to the model, in one call."""

Infer = Callable[[str, Sequence[str]], Sequence[Inference]]
TALKING = frozenset({"talk", "greet", "guess"})
_GOALS = ("to", "into", "onto", "in", "on", "at", "towards", "toward", "over", "across")
_ANYTHING = frozenset({"thing", "something", "object", "spell", "piece", "song", "tune", "way", "journey"})
_AVOIDED = ("from", "around", "round", "behind", "near", "beside", "under", "without")


@dataclass(frozen=True)
class Candidate:
    id: str
    action: Action
    rank: tuple[bool, int, bool, int]
    """The scene's own first, then the most exact, one that works, and the author's order."""
    has_verb: bool
    has_strangers: bool
    """The deed is done to something that the action knows nothing of."""


def senses(deed: Act) -> set[str]:
    """The deed's verb, and the narrator's verbs that it can stand for."""
    first = deed.verb.split()[0]
    opening = {term for term in terms_in(deed.text) if f"{key(deed.text)} ".startswith(f"{term} ")}
    said = {deed.verb, first, *opening, *(f"{first} {word}" for word in deed.terms & {"how", "down", "back"})}
    found = {verb for verb, synonyms in knowledge().verbs.items() if verb in said or synonyms & said}
    return {"look"} if "look" in found else found | {deed.verb, first}


def chosen(deed: Act, earlier: Set[str], around: Surroundings, infer: Infer) -> str | None:
    """`earlier` are the words that its pronouns may stand for."""
    candidates = sorted(_candidates(deed, earlier, around), key=lambda each: each.rank)
    if plain := [each for each in candidates if each.has_verb and not each.has_strangers]:
        return plain[0].id
    doubts = list({each.id: each for each in reversed(candidates)}.values())[::-1][:MOST_DOUBTS]
    if not doubts or senses(deed) == {"look"}:
        return None
    inferences = infer(f"I {deed.text}.", [each.action.example for each in doubts])
    has_own_sense = not senses(deed).isdisjoint(knowledge().verbs)
    margins = {
        each.id: inference.entails
        - (CERTAIN if _is_grave(each.action) or (has_own_sense and not each.has_verb) else LIKELY)
        for each, inference in zip(doubts, inferences, strict=True)
        if each.has_verb or not (has_own_sense and each.action.hp < 0)
    }
    best = max(margins, key=margins.__getitem__, default=None)
    return best if best and margins[best] > 0 else None


def is_disowned(deed: Act, action: Action, infer: Infer) -> bool:
    """Whether the rest of its sentence takes it back, as in "I was going to jump, but I changed my mind"."""
    claim = f"I {deed.text}."
    if deed.is_aim or not action.changes or key(deed.sentence) == key(claim):
        return False
    (inference,) = infer(deed.sentence, [claim])
    return inference.entails < EVEN if action.hp < 0 else inference.contradicts > CERTAIN


def _is_grave(action: Action) -> bool:
    return action.hp < 0 or bool(action.wins)


def _candidates(deed: Act, earlier: Set[str], around: Surroundings) -> Iterator[Candidate]:
    verbs, terms = _verbs(deed, around), _topics(deed, earlier)
    for order, (action_id, action) in enumerate(open_actions(around.story, around.world).items()):
        if deed.is_aim and action.hp < 0:
            continue
        has_strangers = _has_strangers(deed, around.vocabulary(action), around)
        for first, *topics in map(str.split, action.when):
            wanted = set(first.split("|"))
            has_verb = bool(verbs & wanted)
            if (
                not has_verb
                and wanted.isdisjoint(knowledge().verbs)
                and around.named(around.words_for(first))
            ):
                topics.append(first)  # A way may be only a thing, as in `when: rope`.
            is_named = all(around.words_for(topic) & terms for topic in topics)
            is_at_hand = (
                action.otherwise or action.gains or not any(around.is_gone(each, terms) for each in topics)
            )
            is_near = has_verb or (wanted.isdisjoint(TALKING) and (topics or not has_strangers))
            if is_named and is_at_hand and is_near:
                rank = (
                    action_id in around.story.actions,
                    -len(topics),
                    not around.world.meets(action),
                    order,
                )
                yield Candidate(action_id, action, rank, has_verb, has_strangers)


def _verbs(deed: Act, around: Surroundings) -> set[str]:
    """Whatever is done with a tool uses it, and whatever uses a spell casts it."""
    verbs = senses(deed)
    if deed.tools and verbs != {"look"}:
        verbs.add("use")
    spells = [spell for spell in around.story.character.spells if key(spell) in deed.terms]
    if spells and verbs & {"cast", "use", "try"}:
        verbs = verbs.union({"cast"}, *map(_as_verbs, spells))
    return verbs


def _topics(deed: Act, earlier: Set[str]) -> set[str]:
    """Its words, with those behind its pronouns and without the places that it goes away from."""
    terms = {
        *deed.terms,
        *(way for verb, way in (("ascend", "up"), ("descend", "down")) if verb == deed.verb),
    }
    refers_back = any(thing.is_pronoun and not is_self(thing) for thing in deed.things)
    if refers_back or deed.text.endswith((" in", " inside")):
        terms |= earlier
    return terms - nouns_of(deed.after(*_AVOIDED)) if "go" in senses(deed) else terms


def _as_verbs(spell: str) -> set[str]:
    """To cast Mending is to mend."""
    return {verb for verb in knowledge().verbs if key(spell).startswith(verb)}


def _has_strangers(deed: Act, vocabulary: Set[str], around: Surroundings) -> bool:
    """An object must be known to the action. So must a goal that is the story's or the hero's."""
    phrases = (phrase for synonyms in knowledge().verbs.values() for phrase in synonyms & deed.terms)
    idioms = {word for phrase in phrases if " " in phrase for word in phrase.split()}
    # "The ropes of the net" are the net.
    objects = set() if nouns_of(deed.after("of")) & vocabulary else deed.objects
    goals = [
        t
        for t in deed.after(*_GOALS)
        if is_self(t.owner) or around.named({key(t.noun)}) or t.noun == "ground"
    ]
    return not objects | nouns_of([*deed.clause.recipients, *goals]) <= vocabulary | idioms | _ANYTHING
