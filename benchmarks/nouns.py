"""How many of a beginner's concrete nouns are drawn as themselves.

python -m benchmarks.nouns SYLLABUS_CSV [--wordnet FOLDER]

The syllabus is CEFR-J's vocabulary profile, and the default WordNet is Debian's `wordnet-base`.
Only the catalogue's `words` count: not the looser nouns of `also`, nor what an image model may paint.
Nouns are matched by spelling, so the printer counts although WordNet's first printer is a person.
"""

import csv
from pathlib import Path

import typer

from grammar_quest.art.library import library

LEVELS = ("A1", "A2")
CONCRETE = {5: "animal", 6: "artifact", 13: "food", 18: "person", 20: "plant"}
"""By the numbers of WordNet's lexicographer files."""


def main(syllabus: Path, wordnet: Path = Path("/usr/share/wordnet")) -> None:
    drawn = {word.lower() for item in library().values() for word in item.words}
    nouns = concrete_nouns(syllabus, first_senses(wordnet))
    missing = {headword for headword in nouns if drawn.isdisjoint(spellings(headword))}
    for category in CONCRETE.values():
        headwords = {headword for headword in nouns if nouns[headword] == category}
        rest = sorted(headwords & missing, key=str.lower)
        print(f"{category}: {len(headwords) - len(rest)} of {len(headwords)}. Not drawn: {', '.join(rest)}\n")
    found = len(nouns) - len(missing)
    print(f"{found} of {len(nouns)} concrete A1 and A2 nouns are drawn: {found / len(nouns):.1%}")
    print(f"{len(drawn)} distinct nouns name the {len(library())} items of the catalogue")


def concrete_nouns(syllabus: Path, senses: dict[str, int]) -> dict[str, str]:
    """Each headword's category, by the first of its spellings that WordNet knows."""
    nouns = {}
    for row in csv.DictReader(syllabus.read_text("utf-8").splitlines()):
        sense = next((senses[word] for word in spellings(row["headword"]) if word in senses), None)
        if row["pos"] == "noun" and row["CEFR"] in LEVELS and sense in CONCRETE:
            nouns[row["headword"]] = CONCRETE[sense]
    return nouns


def spellings(headword: str) -> list[str]:
    return headword.lower().split("/")


def first_senses(wordnet: Path) -> dict[str, int]:
    """The lexicographer file of each noun's first sense."""
    files = {offset: int(number) for offset, number, *_ in records(wordnet / "data.noun")}
    return {
        lemma.replace("_", " "): files[rest[-int(senses)]]
        for lemma, _, senses, *rest in records(wordnet / "index.noun")
    }


def records(path: Path) -> list[list[str]]:
    """Without the licence, whose lines are indented."""
    return [line.split() for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


if __name__ == "__main__":
    typer.run(main)
