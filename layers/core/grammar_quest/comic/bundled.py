"""The quests and picture stories that come with the game. Each folder bears its id."""

from functools import cache
from pathlib import Path

from cachetools import cached

from grammar_quest.comic.authoring.manifest import Draft, parse_here
from grammar_quest.comic.authoring.sources import MANIFEST, Folder
from grammar_quest.comic.quests import QuestPackage
from grammar_quest.common.values import digest
from grammar_quest.language.parse import Parser

MANIFESTS = {
    path.parent.name: path for path in sorted(Path(__file__).with_name("content").glob(f"*/*/{MANIFEST}"))
}


@cached({}, key=lambda quest_id, *_parse: quest_id)
def bundled_quest(quest_id: str, parse: Parser = parse_here) -> QuestPackage:
    """`parse` only says where the one parser runs."""
    return Draft(Folder(MANIFESTS[quest_id]), parse).package()


def bundled(parse: Parser = parse_here) -> list[QuestPackage]:
    """The easiest first."""
    packages = (bundled_quest(quest_id, parse) for quest_id in MANIFESTS)
    return sorted(packages, key=lambda package: package.quest.meta.level)


@cache
def fingerprint() -> str:
    """Of the manifests and of all that stages them. It is far quicker to get than the quests are."""
    package = Path(__file__).parents[1]
    files = (path for part in ("art", "comic", "ink", "language") for path in (package / part).rglob("*.*"))
    return digest(*(path.read_bytes() for path in sorted(files) if path.suffix in (".py", ".svg", ".yaml")))
