"""Which of a story's actions a clause asks for, however it is put."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice

from grammar_quest.adventure.embedded.patterns import named
from grammar_quest.adventure.embedded.wording import (
    Words,
    clauses,
    entries,
    has_quotes,
    lexicon_file,
    words_in,
)
from grammar_quest.adventure.stories import Item, Story
from grammar_quest.adventure.world import World, open_actions

MOST_CLAUSES = 30

_TRYING = re.compile(r"\b(?:try|tries|tried|trying) to\b", re.IGNORECASE)
_SAY = words_in("say")
_PRONOUNS = frozenset({"it", "them", "him", "her", "one", "inside", "in"})


@dataclass(frozen=True)
class Intent:
    words: Words
    earlier: Words = ()
    """The clauses or the turn before it, where a pronoun sends us."""

    def place_of(self, phrases: Iterable[str]) -> int | None:
        return min((at for phrase in phrases for at in _places(phrase, self.words)), default=None)

    def mentions(self, item_id: str, item: Item) -> int | None:
        return self.place_of(_names(item_id, item))

    def verb(self) -> str | None:
        """The first of the narrator's verbs in it. Of two that start together, the longer phrase counts."""
        found = [
            (at, -len(phrase), verb)
            for verb, phrases in _thesaurus().items()
            for phrase in phrases
            for at in _places(phrase, self.words)
        ]
        return min(found)[2] if found else None


def intents(text: str, previous_turn: str) -> list[Intent]:
    """One for each clause, without what it says will not be done. Bare dialogue counts as talking."""
    words = words_in(_TRYING.sub("", text))
    has_no_deed = Intent(words).verb() is None and not any(word.is_a("i") for word in words)
    is_speech = has_quotes(text) or text.rstrip().endswith("?") or has_no_deed
    found: list[Intent] = []
    for clause in islice(clauses(words), MOST_CLAUSES):
        meant = clause[: next(named("REFUSAL").spans(clause), slice(None)).start]
        refers_back = any(word.lower in _PRONOUNS for word in meant)
        earlier = (
            [word for intent in found[-2:] for word in intent.words] if found else words_in(previous_turn)
        )
        found.append(Intent((*meant, *_SAY) if is_speech else meant, earlier if refers_back else ()))
    return found


def requested(intent: Intent, story: Story, world: World) -> str | None:
    """The scene's own actions come first. Then the most exact, the earliest verb, and one that works."""
    known: dict[str, Item] = {**story.items, **story.scenes[world.scene].things}
    only_looks = intent.verb() == "look"
    candidates = []
    for order, (action_id, action) in enumerate(open_actions(story, world).items()):
        for way in action.when:
            terms = way.split()
            if only_looks and "look" not in terms[0].split("|"):
                continue
            if (at := _match(intent, [_phrases(term, known) for term in terms])) is not None:
                rank = (action_id in story.actions, -len(terms), at, not world.meets(action), order)
                candidates.append((rank, action_id))
    return min(candidates)[-1] if candidates else None


def _match(intent: Intent, terms: list[list[str]]) -> int | None:
    """Where the first term stands, if all are there. The others may lie behind a pronoun."""
    first, *others = terms
    wider = Intent((*intent.words, *intent.earlier))
    at = intent.place_of(first)
    return at if at is not None and all(wider.place_of(term) is not None for term in others) else None


def _phrases(term: str, known: dict[str, Item]) -> list[str]:
    phrases: list[str] = []
    for choice in term.split("|"):
        phrases += _names(choice, known[choice]) if choice in known else _thesaurus().get(choice, [choice])
    return phrases


def _names(item_id: str, item: Item) -> list[str]:
    return [item_id, item.name, *item.words]


def _places(phrase: str, words: Words) -> Iterator[int]:
    wanted = _bases(phrase)
    for at in range(len(words) - len(wanted) + 1 if wanted else 0):
        if words[at].base == wanted[0] and all(words[at + n].base == base for n, base in enumerate(wanted)):
            yield at


@lru_cache(maxsize=10_000)
def _bases(phrase: str) -> tuple[str, ...]:
    return tuple(word.base for word in words_in(phrase))


@cache
def _thesaurus() -> dict[str, list[str]]:
    return {verb: [verb, *entries(listing)] for verb, listing in lexicon_file("verbs.yaml").items()}
