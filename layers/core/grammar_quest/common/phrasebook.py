"""What the embedded engines say to a player, in the player's language."""

from functools import cache
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import StringConstraints

LANGUAGES = ("en", "es", "pt", "fr", "de", "uk", "zh", "ar")
"""Those with phrases of their own. Any other gets English, unless a hosted model answers."""

Language = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}$")]
"""A language tag, such as `es` or `pt-BR`."""


def closest(language: str) -> str:
    primary = language.lower().replace("_", "-").partition("-")[0]
    return primary if primary in LANGUAGES else "en"


class Phrasebook:
    """A folder with one flat YAML file of `str.format` templates for each language."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def say(self, language: str, key: str, /, **words: object) -> str:
        return _phrases(self._folder / f"{closest(language)}.yaml")[key].format(**words)


@cache
def _phrases(path: Path) -> dict[str, str]:
    return dict(yaml.safe_load(path.read_bytes()))
