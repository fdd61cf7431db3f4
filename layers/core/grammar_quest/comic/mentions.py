"""Which of a panel's entities a text names, and where."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rapidfuzz.distance import OSA

from grammar_quest.comic.quests import Entity, Role
from grammar_quest.common import documents
from grammar_quest.language.screening import is_english_word
from grammar_quest.language.words import Word, words_of

Name = tuple[str, ...]
"""The stems of a name's words, so that `magnifying glasses` is `magnifying glass`."""

PRONOUNS = {
    **dict.fromkeys(("he", "him", "his", "himself"), "he"),
    **dict.fromkeys(("she", "her", "hers", "herself"), "she"),
    **dict.fromkeys(("it", "its", "itself"), "it"),
    **dict.fromkeys(("they", "them", "their", "theirs", "themselves"), "they"),
}
_PEOPLE = {"he": ("man", "boy", "guy", "gentleman", "person"), "she": ("woman", "girl", "lady", "person")}
_IRREGULAR = {"children": "child", "feet": "foot", "geese": "goose", "mice": "mouse", "teeth": "tooth"}
_CLITIC = re.compile(r"'(?:s|d|ll|re|ve)$")
_LONGEST_NAME = 4


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    entity_id: str
    is_pronoun: bool = False


def mentions(text: str, entities: Sequence[Entity]) -> list[Mention]:
    """In reading order. A `they` that stands for several entities is one mention of each."""
    cast = sorted(entities, key=lambda entity: list(Role).index(entity.role))
    names = _names(cast)
    words = words_of(text)
    stems = [stem(word.text) for word in words]
    found: list[Mention] = []
    named: list[Entity] = []
    at = 0
    while at < len(words):
        length, candidates = _name_at(stems[at : at + _LONGEST_NAME], names)
        candidates = candidates or _misspelt(words[at], names)
        if candidates:
            # Two things that share a name are taken one after the other.
            entity = next((each for each in candidates if each not in named), candidates[0])
            named = [*(each for each in named if each is not entity), entity]
            found.append(Mention(words[at].start, words[at + length - 1].end, entity.id))
        elif (pronoun := _CLITIC.sub("", words[at].text.lower())) in PRONOUNS:
            meant = _referents(pronoun, named, cast)
            found += [Mention(words[at].start, words[at].end, each.id, is_pronoun=True) for each in meant]
        at += length
    return found


def stem(word: str) -> str:
    """What a noun's singular, plural and possessive have in common. It need not be a word."""
    word = _CLITIC.sub("", word.lower()).replace("-", "")
    word = re.sub(r"men$", "man", _IRREGULAR.get(word, word))
    if len(word) <= 3:
        return word
    word = re.sub(r"(?<=.[^aeiou])ies?$|(?<=[^aeiou])ys$", "y", word)
    word = re.sub(r"(?<=ea|oa|[ael]l|ar)ves$|(?<=[a-z][nw]i)(?:ves|fes?)$", "f", word)
    return re.sub(r"(?:(?<=ss|sh|ch|us)|(?<=[xz])|(?<=[a-z]{3}o))es?$|(?<![su])s$", "", word)


def _names(cast: Sequence[Entity]) -> dict[Name, list[Entity]]:
    """Who answers to each name. A name that the author gave outranks one that is merely likely."""
    given = [(_name(word), entity) for entity in cast for word in entity.words]
    ranks: list[list[tuple[Name, Entity]]] = [
        given,
        [(("".join(name),), entity) for name, entity in given],
        [(synonym, entity) for name, entity in given for synonym in _synonyms().get(name, ())],
        [(name[-1:], entity) for name, entity in given if "of" not in name],
        [(_name(word), entity) for entity in cast for word in _PEOPLE.get(entity.pronoun, ())],
    ]
    names: dict[Name, list[Entity]] = {}
    for rank in ranks:
        taken = set(names)
        for name, entity in rank:
            if name not in taken:
                names.setdefault(name, []).append(entity)
    return names


def _name(written: str) -> Name:
    return tuple(stem(word.text) for word in words_of(written))


def _name_at(stems: list[str], names: dict[Name, list[Entity]]) -> tuple[int, list[Entity]]:
    """The longest name with which the stems begin, even if it was split in two, like `tea cup`."""
    for length in range(len(stems), 0, -1):
        for name in (tuple(stems[:length]), ("".join(stems[:length]),)):
            if name in names and (len(name) == length or min(map(len, stems[:length])) > 2):
                return length, names[name]
    return 1, []


def _misspelt(word: Word, names: dict[Name, list[Entity]]) -> list[Entity]:
    """A real word is taken at its word: `deck` is no desk, though `desc` is."""
    written = stem(word.text)
    if len(written) < 3 or is_english_word(_CLITIC.sub("", word.text)):
        return []
    close = list(_close_names(written, names))
    return names[min(close)[1]] if close else []


def _close_names(written: str, names: dict[Name, list[Entity]]) -> Iterator[tuple[int, Name]]:
    for name in names:
        if len(name) == 1 and name[0]:
            slips = 1 if len(name[0]) <= 5 else 2 if len(name[0]) <= 8 else 3
            distance = OSA.distance(_as_heard(written), _as_heard(name[0]), score_cutoff=slips)
            if distance <= slips and (_as_heard(written)[0] == _as_heard(name[0])[0]):
                yield distance, name


def _as_heard(word: str) -> str:
    return word.replace("ph", "f").replace("ck", "k").replace("c", "k")


def _referents(written: str, named: list[Entity], cast: Sequence[Entity]) -> list[Entity]:
    """`named` holds those that the text has named so far, the latest last."""
    pronoun = PRONOUNS[written]
    people = [entity for entity in cast if entity.pronoun in _PEOPLE]
    fitting = [entity for entity in named if entity.pronoun == pronoun and not entity.is_background]
    unnamed = [entity for entity in cast if entity.pronoun == pronoun and entity not in named]
    if pronoun == "it":
        # With nothing before it, "it" is more often the weather than a thing.
        return fitting[-1:]
    if pronoun == "they":
        return fitting[-1:] or unnamed[:1] or (people if len(people) > 1 else named[-2:])
    if written == "him":
        return (fitting[1:] or unnamed or fitting or people)[:1]
    # A pronoun of the wrong gender still means somebody.
    return (fitting or unnamed or [each for each in named if each in people] or people)[:1]


@cache
def _synonyms() -> dict[Name, list[Name]]:
    path = Path(__file__).with_name("synonyms.yaml")
    lines = documents.read(path.read_bytes(), path.name).data
    groups = [[_name(word) for word in line.split(",")] for line in lines]
    return {name: group for group in groups for name in group}
