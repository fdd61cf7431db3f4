"""The backgrounds, characters and props that any quest may use."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from grammar_quest.comic.authoring.artwork import Artwork, trusted
from grammar_quest.comic.authoring.format import CastEntry
from grammar_quest.common import documents
from grammar_quest.common.errors import NotFoundError

CONTENT = Path(__file__).parents[1] / "content"
KINDS = ("backgrounds", "characters", "props")


@dataclass(frozen=True)
class Item:
    kind: str
    entry: CastEntry
    drawings: dict[str | None, Path]
    """By pose. `None` is the plain one."""

    def artwork(self, pose: str | None = None) -> Artwork:
        return _artwork(self.drawings[pose])


@cache
def library() -> dict[str, Item]:
    folder = CONTENT / "library"
    entries = documents.read((folder / "library.yaml").read_bytes(), "library.yaml").data
    items: dict[str, Item] = {}
    for kind in KINDS:
        for path in sorted((folder / kind).glob("*.svg")):
            name, _, pose = path.stem.partition(".")
            if name not in items:
                items[name] = Item(kind, CastEntry.model_validate(entries.get(name, {})), {})
            items[name].drawings[pose or None] = path
    return items


def drawing(name: str) -> bytes:
    """The SVG of `name` or `name.pose`."""
    item, _, pose = name.partition(".")
    if item not in library() or (pose or None) not in library()[item].drawings:
        raise NotFoundError("no-such-drawing", f"The library has no `{name}`.")
    return library()[item].artwork(pose or None).data


@cache
def _artwork(path: Path) -> Artwork:
    return trusted(path.read_bytes())
