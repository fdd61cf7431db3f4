"""Picture descriptions from small grammars, because the clean text has hardly any."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

import yaml

from grammar_quest.language.embedded.sentence import capitalize
from grammar_quest.language.embedded.sounds import article_for
from grammar_quest.language.lexicon import lexicon

_MARKS = str.maketrans(";_", ", ", "*")


def scenes(count: int, random: Random, *grammars: str) -> Iterator[str]:
    """A list in a later grammar takes the place of an earlier one of the same name."""
    entries = {
        name: text.split(", ")
        for grammar in grammars
        for name, text in yaml.safe_load(Path(__file__).with_name(grammar).read_bytes()).items()
    }

    def expand(text: str) -> str:
        while choice := re.search(r"\(([^()]*)\)", text):
            text = text[: choice.start()] + random.choice(choice[1].split("|")) + text[choice.end() :]
        return re.sub(r"<([\w ]+)(?::(\w+))?>", lambda name: fill(*name.groups()), text)

    def fill(name: str, tag: str | None = None) -> str:
        text = expand(random.choice(entries[name]))
        if tag is None:
            return text
        marked = r"\*(\w+)" if "*" in text else r"(\w+)$"
        return re.sub(marked, lambda word: lexicon().form(word[1], tag) or word[1], text)

    for _ in range(count):
        text = fill("scene").translate(_MARKS)
        yield capitalize(re.sub(r"\b([Aa]) (\w+)", _with_article, text))


def _with_article(match: re.Match[str]) -> str:
    return f"{match[1]}{'n' if article_for(match[2]) == 'an' else ''} {match[2]}"
