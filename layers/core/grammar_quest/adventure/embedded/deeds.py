"""What the character actually does in a turn, as against what is said, wished or merely stated."""

from collections.abc import Iterator

from grammar_quest.adventure.context import Character
from grammar_quest.adventure.embedded.patterns import named
from grammar_quest.adventure.embedded.wording import Words, clauses, outside_quotes, words_in
from grammar_quest.language.screening import is_english_word


def predicates(text: str, character: Character) -> list[Words]:
    """The character's clauses, each from its verb on. First person, third person and orders all count."""
    introduction = character.name or character.description.partition(",")[0]
    names = {word.lower for word in words_in(introduction) if character.name or word.written.istitle()}
    found: list[Words] = []
    for clause in clauses(words_in(outside_quotes(text))):
        verb = next(_verb_places(clause, names - {"a", "an", "the"}, continues=bool(found)), None)
        if verb is not None:
            found.append(clause[verb:])
    return found


def deeds(predicates: list[Words]) -> list[Words]:
    """Each predicate, up to where it stops being fact: "tell him that I can fly" is only "tell"."""
    cuts = (next(named("NOT_FACT").spans(predicate), slice(None)).start for predicate in predicates)
    return [predicate[:cut] for predicate, cut in zip(predicates, cuts, strict=True) if cut != 0]


def _verb_places(clause: Words, names: set[str], *, continues: bool) -> Iterator[int]:
    start = _past_lead_in(clause, 0)
    for at, word in enumerate(clause):
        is_subject = word.lower in ("i", "we") or (at == start and _is_hero(clause, at, names))
        if is_subject:
            while at + 1 < len(clause) and clause[at + 1].lower in names:
                at += 1
            if (verb := _past_lead_in(clause, at + 1)) < len(clause):
                yield verb
        elif at == start:
            for end in named("THE_HERO").ends(clause[:-1], at):
                yield _past_lead_in(clause, end)
            if _is_order(clause, at, continues=continues):
                yield at


def _is_hero(clause: Words, at: int, names: set[str]) -> bool:
    word = clause[at]
    if word.lower in ("he", "she", "you", *names):
        return True
    is_strange_name = word.written.istitle() and not is_english_word(word.lower)
    return is_strange_name and named("VERB").starts(clause, at + 1)


def _is_order(clause: Words, at: int, *, continues: bool) -> bool:
    """A bare verb, or any verb that goes on from an earlier clause: "... and opens the door"."""
    word, rest = clause[at], clause[at + 1 :]
    is_bare = word.lower == word.base
    if named("VERB").starts(clause, at):
        return (is_bare or continues) and not named("AUXILIARY").starts(rest)
    # No list has every verb, but "Somersault over the wall" has the shape of an order.
    could_be_verb = is_bare and is_english_word(word.lower) and not named("COMMON").starts(clause, at)
    return could_be_verb and named("AFTER_VERB").starts(rest) and not named("AUXILIARY").occur_in(rest)


def _past_lead_in(clause: Words, at: int) -> int:
    while at < len(clause):
        is_adverb = clause[at].lower.endswith("ly") and not named("VERB").starts(clause, at)
        end = at + 1 if is_adverb else max(named("LEAD_IN").ends(clause, at), default=at)
        if end == at or end == len(clause):
            break
        at = end
    return at
