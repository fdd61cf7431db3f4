"""Names that were said like casts but are not in the catalog, and an overlay that would accept them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

import yaml

from grammar_quest.common.values import Value
from grammar_quest.spells.casts import SourceRef
from grammar_quest.spells.catalog import CONTENT, LONGEST_NAME, Catalog
from grammar_quest.spells.sounds import sounds_of
from grammar_quest.spells.transcripts.segments import Segment
from grammar_quest.spells.words import WORD, as_heard

MOST_NAMES = 100
MOST_REFS = 5
MOST_WORDS = 4

_CAST = re.compile(
    r"(?P<subject>\b(?:i|i.ll|to|gonna|will) )?\bcast(?P<ending>s|ing)? "
    r"(?:(?:an?|my|his|her|another) )?(?:bonus |quick )?(?:\w{1,9}[- ]level )?"
    r"(?=(?P<rest>[\w'’ -]{1,70}))",
    re.IGNORECASE,
)
_USED_AS_A_VERB = re.compile(
    r"\b(?:I|I.ll|going to|gonna) (?P<name>[A-Z][a-z]{2,20}) (?:him|her|it|them|that)\b"
)
_ORDINARY = frozenset((CONTENT / "ordinary-words.txt").read_text("utf-8").split())
_JOINERS = {"of", "the", "from"}
_AIMED = {"on", "at"}


class Unlisted(Value):
    name: str
    count: int
    source_refs: tuple[SourceRef, ...]
    """The first few. Empty where only a hosted model's rejected answer had the name."""


def find(segments: Sequence[Segment], catalog: Catalog, refused: Sequence[str]) -> list[Unlisted]:
    """Most often said first. `refused` are the names for which the catalog's validator rejected a chunk."""
    known = frozenset(sounds_of(catalog))
    spellings: dict[str, str] = {}
    said: defaultdict[str, list[Segment]] = defaultdict(list)
    for name, segment in _said_as_casts(segments, known):
        spellings.setdefault(as_heard(name), name)
        said[as_heard(name)].append(segment)
    commonest = sorted(said, key=lambda sound: -len(said[sound]))[:MOST_NAMES]
    # Part of a listed name is a slip or a nickname, as "Cure" is, and no new spell.
    new = {
        sound: spellings[sound] for sound in commonest if not any(name.startswith(sound) for name in known)
    }
    new |= {as_heard(name): name for name in refused if as_heard(name)}
    return [
        Unlisted(
            name=name, count=len(said[sound]), source_refs=tuple(map(SourceRef.to, said[sound][:MOST_REFS]))
        )
        for sound, name in new.items()
    ]


def overlay_for(unlisted: Sequence[Unlisted]) -> str | None:
    if not unlisted:
        return None
    overlay = {"name": "Our table's spells", "spells": [each.name for each in unlisted]}
    return yaml.safe_dump(overlay, sort_keys=False, allow_unicode=True)


def _said_as_casts(segments: Sequence[Segment], known: frozenset[str]) -> Iterator[tuple[str, Segment]]:
    for segment, following in zip(segments, [*segments[1:], None], strict=True):
        runs_on = following and following.speaker == segment.speaker and following.text[:LONGEST_NAME]
        text = f"{segment.text} {runs_on or ''}"
        for cast in _CAST.finditer(text) if "cast" in segment.text.lower() else ():
            words = WORD.findall(cast["rest"].partition("--")[0])
            openings = (as_heard("".join(words[:length])) for length in range(1, len(words) + 1))
            if cast.start() < len(segment.text) and known.isdisjoint(openings):
                declared = bool(cast["subject"]) or cast["ending"] == "s"
                if name := _name(words, declared):
                    yield name, segment
        for verb in _USED_AS_A_VERB.finditer(segment.text):
            if not _is_ordinary(verb["name"]):
                yield verb["name"], segment


def _name(words: list[str], declared: bool) -> str | None:
    """Capitals mark a name. Without them, it takes a declaration that ends there or goes on to a target."""
    if not words or _is_ordinary(words[0]):
        return None
    capitalized = words[0][0].isupper() and not words[0].isupper()
    name = list(takewhile(lambda word: word.lower() in _JOINERS or _continues(word, capitalized), words))
    while name[-1].lower() in _JOINERS:
        name.pop()
    following = words[len(name) : len(name) + 1]
    aimed = not following or following[0].lower() in _AIMED
    if len(name) > MOST_WORDS or not (capitalized or (declared and aimed)):
        return None
    return " ".join(word.lower() if word.lower() in _JOINERS else word.capitalize() for word in name)


def _continues(word: str, capitalized: bool) -> bool:
    return not _is_ordinary(word) and (word[0].isupper() or not capitalized)


def _is_ordinary(word: str) -> bool:
    return as_heard(word) in _ORDINARY or not word[0].isalpha()
