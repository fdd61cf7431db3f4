"""Picture descriptions from a small grammar, because the clean text has hardly any."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

import yaml

from grammar_quest.language.embedded.sentence import capitalize
from grammar_quest.language.embedded.sounds import article_for


def scenes(count: int, random: Random) -> Iterator[str]:
    grammar = yaml.safe_load(Path(__file__).with_name("scenes.yaml").read_bytes())
    entries = {name: text.split(", ") for name, text in grammar.items()}

    def expand(text: str) -> str:
        while choice := re.search(r"\(([^()]*)\)", text):
            text = text[: choice.start()] + random.choice(choice[1].split("|")) + text[choice.end() :]
        return re.sub(r"<([\w ]+)>", lambda name: fill(name[1]), text)

    def fill(name: str) -> str:
        return expand(random.choice(entries[name]))

    for _ in range(count):
        yield capitalize(re.sub(r"\b([Aa]) (\w+)", _with_article, fill("scene")))


def _with_article(match: re.Match[str]) -> str:
    return f"{match[1]}{'n' if article_for(match[2]) == 'an' else ''} {match[2]}"
