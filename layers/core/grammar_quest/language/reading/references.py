"""Whom each noun phrase means.

Names are settled first, then looser words, and descriptions and pronouns last, since each kind chooses
among those whom the surer kinds have left.
"""

from collections.abc import Callable, Iterable, Sequence

from rapidfuzz.distance import OSA

from grammar_quest.language.reading.cast import Cast, Referent
from grammar_quest.language.reading.discourse import Discourse, Reference
from grammar_quest.language.reading.phrases import Phrase
from grammar_quest.language.reading.pronouns import by_pronoun
from grammar_quest.language.reading.vocabulary import vocabulary
from grammar_quest.language.screening import is_english_word
from grammar_quest.language.words import name_key

Keys = Callable[[Referent], frozenset[str]]


def resolve(phrases: Sequence[Phrase], cast: Cast) -> dict[Phrase, Reference]:
    text = Discourse(phrases, cast)
    nouns = [phrase for phrase in phrases if not phrase.is_pronoun]
    opening = [phrase for phrase in phrases[:1] if phrase.head.lower in ("he", "she")]

    def settle(among: Iterable[Phrase], find: Callable[[Discourse, Phrase], Reference | None]) -> None:
        for phrase in among:
            if phrase not in text.references and (reference := find(text, phrase)):
                text.references[phrase] = reference

    settle(nouns, _by_name)
    settle(nouns, _by_title)
    settle(opening, by_pronoun)
    settle(filter(_is_a_role, nouns), _by_equal)
    settle(nouns, _by_loose_name)
    settle((phrase for phrase in nouns if not _is_a_role(phrase)), _as_newcomer)
    settle(phrases, _by_description)
    settle(nouns, _as_newcomer)
    settle(nouns, _by_near_spelling)
    return {phrase: text.references.get(phrase, Reference()) for phrase in phrases}


def _by_name(text: Discourse, phrase: Phrase) -> Reference | None:
    return _among(text, text.cast.present, phrase, lambda each: each.keys)


def _by_title(text: Discourse, phrase: Phrase) -> Reference | None:
    """Detective Lee is the detective who is there. No title brings anyone in, since King Charles is real."""
    titles = phrase.modifiers if phrase.head.tag == "NNP" else []
    for index, title in enumerate(titles):
        for each in text.cast.present:
            if each.is_person and not each.is_added and name_key(title.lower) in each.keys:
                return Reference((each,), title.lower, len(titles) - index)
    return None


def _by_loose_name(text: Discourse, phrase: Phrase) -> Reference | None:
    """In "The detective talks to the man", the man is not the detective."""
    if _is_a_role(phrase) and phrase.head.lemma not in ("creature", "thief"):
        return None
    # "The zebra is the animal that sleeps", whatever other animals there are.
    if equal := _among(text, text.meant_by(text.equal_of(phrase)), phrase, lambda each: each.loose_keys):
        return equal
    beside = text.beside(phrase)
    others = [each for each in text.cast.present if each not in beside]
    if _in_an_inset(text, name_key(phrase.head.lemma)):
        others = [each for each in others if not each.is_scenery]
    if (phrase.at_most or 0) > 1 and not phrase.is_definite and text.cast.newcomer(phrase.head.lemma):
        # "Two birds" may be the penguins, but "two policemen" are not the detective twice.
        others = [each for each in others if each.pronoun == "they" and not each.is_added]
    return _among(text, others, phrase, lambda each: each.loose_keys)


def _as_newcomer(text: Discourse, phrase: Phrase) -> Reference | None:
    beside = set(text.beside(phrase))
    others = [each for each in text.newcomers if each not in beside]
    if phrase.is_definite and (
        known := _among(text, others, phrase, lambda each: each.keys | each.loose_keys)
    ):
        return known
    # Grandma is a grandmother, but Rose is no flower.
    is_a_name = phrase.head.tag == "NNP" and phrase.head.index > 0 and not phrase.has_article
    for name, taken in phrase.names():
        kind = _in_an_inset(text, name_key(name)) or text.cast.newcomer(name_key(name))
        if kind and (kind.is_person or kind.is_scenery or not is_a_name):
            return Reference((text.introduce(kind, phrase.colour, phrase.called),), name, taken)
    return None


def _in_an_inset(text: Discourse, key: str) -> Referent | None:
    """ "The bird" is the parrot in the bubble, unless a bird is there too."""
    taken = {each.id for each in text.newcomers}
    free = [each for each in text.cast.inset if each.id not in taken]
    fitting = [each for each in free if key in each.keys] or [each for each in free if key in each.loose_keys]
    return next(iter(fitting), None)


def _among(text: Discourse, referents: Sequence[Referent], phrase: Phrase, keys: Keys) -> Reference | None:
    for name, taken in phrase.names():
        if fitting := [each for each in referents if name_key(name) in keys(each)]:
            chosen = _choose(text, fitting, phrase)
            return Reference(chosen, name, taken) if chosen else None
        # "A toy car" is a thing of its own, though there is a car.
        if text.cast.newcomer(name_key(name)) and (taken or phrase.measure):
            return None
    return None


def _choose(text: Discourse, fitting: Sequence[Referent], phrase: Phrase) -> tuple[Referent, ...]:
    """Nobody, if the phrase brings in another of their kind."""
    colour = phrase.colour
    if phrase.is_plural and phrase.is_definite and not colour:
        return tuple(each for each in fitting if not each.is_scenery)[: phrase.at_most] or (fitting[0],)
    if phrase.is_denied and not colour:
        return (fitting[0],)
    if phrase.is_another:
        return tuple(fitting[1:2]) if phrase.is_definite else ()
    alike = [each for each in fitting if colour and each.colour == colour]
    if alike and (phrase.is_definite or not alike[0].is_added):
        return (alike[0],)
    taken = set(text.named()) - set(text.meant_by(text.equal_of(phrase)))
    free = [each for each in fitting if each not in taken and not (colour and each.colour)]
    if not phrase.is_definite:
        # "A cat" introduces one, unless it is the author's cat that the writer has only now noticed.
        return tuple(each for each in free if not each.is_added)[:1]
    # "The black cat chases the white cat" has two cats, and "The cat licks the cat's paw" has one.
    rivals = {other.colour for other in text.naming(fitting[0])} | {fitting[0].colour}
    is_apart = colour is not None and not rivals <= {None, colour}
    return tuple(free[:1]) or (() if is_apart else (fitting[0],))


def _is_a_role(phrase: Phrase) -> bool:
    return phrase.head.lemma in vocabulary().roles


def _by_equal(text: Discourse, phrase: Phrase) -> Reference | None:
    """The suspect of "The suspect is a dog", and of "the suspect, a dog"."""
    meant = text.meant_by(text.equal_of(phrase))
    return Reference(meant) if meant else None


def _by_description(text: Discourse, phrase: Phrase) -> Reference | None:
    """A pronoun, or a part in the story: "her new friend", "the visitor", "the two friends"."""
    if phrase.is_pronoun:
        return (_by_equal(text, phrase) if phrase.head.lemma == "one" else None) or by_pronoun(text, phrase)
    if not _is_a_role(phrase):
        return None
    beside = text.beside(phrase)
    living = [each for each in text.cast.present if each.is_alive and each not in beside]
    someone_came_later = len({each.arrival for each in text.cast.present if each.is_alive}) > 1
    has_company = sum(each.is_alive for each in text.cast.present) > 1
    if (equal := _by_equal(text, phrase)) or not (has_company and (phrase.is_definite or someone_came_later)):
        return equal
    if phrase.is_plural or phrase.head.lemma in ("pair", "couple", "duo"):
        return Reference(tuple(living[: phrase.at_most])) if len(living) > 1 else None
    owners = text.meant_by(text.owner_of(phrase))
    strangers = [each for each in living if each not in text.named() and not (owners and each.is_added)]
    known = [each for each in living if each not in owners and not each.is_added]
    return Reference((max(found, key=lambda each: each.arrival),)) if (found := strangers or known) else None


def _by_near_spelling(text: Discourse, phrase: Phrase) -> Reference | None:
    """For a slip that the analyzer let pass."""
    for each in text.cast.present:
        if is_a_slip(phrase.head.lower, each.keys):
            return Reference((each,), each.names[0])
    return None


def is_a_slip(word: str, names: Iterable[str]) -> bool:
    """Whether it misspells one of the names. A real word is taken at its word: `deck` is no desk."""
    if len(word) < 3 or is_english_word(word):
        return False
    slips = 1 if len(word) <= 5 else 2 if len(word) <= 8 else 3
    return any(OSA.distance(word.lower(), name.lower()) <= slips for name in names)
