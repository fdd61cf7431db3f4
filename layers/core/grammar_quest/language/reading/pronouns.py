"""Whom a pronoun stands for."""

from collections.abc import Sequence
from dataclasses import replace

from grammar_quest.language.reading.cast import Referent
from grammar_quest.language.reading.discourse import Discourse, Reference
from grammar_quest.language.reading.phrases import Phrase
from grammar_quest.language.reading.vocabulary import vocabulary

_SPEAKERS = ("i", "we", "you")
_STAND_INS = {"he": "man", "she": "woman", "they": "person", "i": "child", "we": "child", "you": "child"}
"""Who arrives for a pronoun that fits nobody."""


def by_pronoun(text: Discourse, phrase: Phrase) -> Reference | None:
    words, word = vocabulary(), phrase.head.lower
    pronoun, beside = words.pronouns.get(word), text.beside(phrase)
    living = [each for each in text.company() if each.is_alive and each not in beside]
    if word in words.everybody:
        return _to(living[: phrase.at_most]) or _stand_in(text, "they")
    if word in words.anybody:
        # The hero is never just "someone".
        strangers = [each for each in living if each not in text.named() and not each.is_leading]
        return _to(strangers[:1]) or _stand_in(text, "he")
    if pronoun is None:
        return None
    if pronoun in _SPEAKERS:
        return _speaker(text, phrase, pronoun)
    if word.endswith(("self", "selves")):
        return _to(beside[:1])
    # "His" and "behind him" can mean the subject. "Him" and "at him" can't.
    barred = [] if phrase.head.relation == "poss" else beside
    fallback = beside if phrase.is_a_place else []
    if pronoun == "they":
        return _they(text, phrase, barred)
    before = [each for other in text.before(phrase) for each in text.meant_by(other)]
    if pronoun == "it":
        return _it(text, phrase, [each for each in before if each not in barred], fallback)
    is_subject = phrase.head.relation.startswith("nsubj")
    unmentioned = sorted(text.company(), key=lambda each: not (is_subject and each.is_leading))
    candidates = [each for each in (*before, *unmentioned) if each not in barred and each.is_alive]
    return _he_or_she(text, phrase, pronoun, candidates + [each for each in fallback if each.is_alive])


def _he_or_she(text: Discourse, phrase: Phrase, pronoun: str, living: Sequence[Referent]) -> Reference | None:
    """An animal is the next best. The wrong pronoun for an author's character still means somebody."""
    fitting = [each for each in living if each.pronoun == pronoun]
    fitting += [each for each in living if each.pronoun not in ("he", "she")]
    is_owner = phrase.head.relation == "poss"
    fitting += [
        each for each in living if is_owner or not (each.is_added and each.keys & vocabulary().gendered)
    ]
    return _to(fitting[:1]) or (None if is_owner else _stand_in(text, pronoun))


def _it(
    text: Discourse, phrase: Phrase, before: Sequence[Referent], fallback: Sequence[Referent]
) -> Reference | None:
    """With nothing before it, the "it" of "it is" is more often the weather than a thing."""
    if things := [each for each in (*before, *fallback) if not each.is_person]:
        return _to(sorted(things, key=lambda each: each.pronoun != "it")[:1])
    is_subject = phrase.head.relation.startswith("nsubj")
    if is_subject and _is_impersonal(phrase):
        # "It is the alien who won."
        return _to(
            [
                each
                for each in text.meant_by(text.equal_of(phrase))
                if each.is_alive and each in text.cast.present
            ]
        )
    unnamed = [each for each in text.company() if not each.is_person and each not in text.named()]
    if phrase.head.relation == "nsubj":
        unnamed.sort(key=lambda each: (not each.is_leading, not each.is_alive))
    elif is_subject:
        unnamed.sort(key=lambda each: each.is_leading)  # It is not the doer who has something done to it.
    inset = _from_an_inset(text, "it") if all(each.is_prop for each in unnamed) else None
    return inset or _to(unnamed[:1])


def _is_impersonal(it: Phrase) -> bool:
    """Not so where it has a place, a size or a colour, or is measured against something."""
    words, verb = vocabulary(), it.verb
    if verb is None or verb.lemma not in words.impersonal or it.parse.child(verb, "prep"):
        return False
    said = it.parse.children(verb, "acomp", "advmod")
    measures = {each.lemma for node in said for each in it.parse.children(node)} & {"too", "enough", "than"}
    return not measures and not any(
        node.lemma == "where" or node.lemma in words.sizes or node.lemma in words.colours for node in said
    )


def _from_an_inset(text: Discourse, pronoun: str) -> Reference | None:
    named = {each.id for each in text.named()}
    fitting = (each for each in text.cast.inset if each.pronoun == pronoun and each.id not in named)
    kind = min(fitting, key=lambda each: each.is_alive, default=None)
    return Reference((text.introduce(kind),), kind.names[0]) if kind else None


def _they(text: Discourse, phrase: Phrase, barred: Sequence[Referent]) -> Reference | None:
    earlier = [other for other in text.before(phrase) if text.meant_by(other)[0] not in barred]
    for other in earlier:
        if other.is_plural or len(text.meant_by(other)) > 1:
            return _to(text.meant_by(other))
    named = list(dict.fromkeys(each for other in earlier for each in text.meant_by(other)))
    free = [each for each in text.company() if each not in barred]
    living = [each for each in free if each.is_alive]
    crowds = [each for each in free if each.pronoun == "they"]
    if crowds and crowds[0].is_added and not named:
        return _to(crowds[:1])
    is_a_doer = phrase.head.relation == "nsubj" and len(living) > 1
    if not (crowds or is_a_doer) and (inset := _from_an_inset(text, "they")):
        return inset
    unnamed = [each for each in living if each not in text.named()]
    for group in ([each for each in named if each.is_alive], unnamed, living, named):
        if len(group) > 1:
            return _to(group[: phrase.at_most])
    return _to(crowds[:1] or living) or _stand_in(text, "they")


def _speaker(text: Discourse, phrase: Phrase, pronoun: str) -> Reference | None:
    """Outside quotes and bubbles they are the writer and the reader, and a stock child stands in for each."""
    is_quoted = any(node.text == '"' for node in phrase.parse.nodes[: phrase.head.index])
    sayers = (
        each
        for each in text.phrases
        if each.parse is phrase.parse and each.head.head == each.parse.root.index
    )
    if pronoun == "i" and is_quoted and (sayer := next(filter(text.meant_by, sayers), None)):
        return Reference(text.meant_by(sayer))
    if asker := next((each for each in text.company() if each.is_asking), None):
        hearers = [each for each in text.company() if each.is_alive and each is not asker]
        if meant := _to(hearers[:1] if pronoun == "you" else [asker]):
            return meant
    key = f"{_STAND_INS[pronoun]}-{pronoun}"
    if known := next((each for each in text.company() if each.id == key), None):
        return Reference((known,), _STAND_INS[pronoun])
    return None if phrase.head.relation == "poss" else _stand_in(text, pronoun, key)


def _stand_in(text: Discourse, pronoun: str, key: str | None = None) -> Reference | None:
    kind = text.cast.newcomer(_STAND_INS[pronoun])
    if kind is None:
        return None
    return Reference((text.introduce(replace(kind, id=key or kind.id)),), _STAND_INS[pronoun])


def _to(referents: Sequence[Referent]) -> Reference | None:
    return Reference(tuple(referents)) if referents else None
