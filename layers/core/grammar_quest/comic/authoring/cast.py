"""Who is who in a quest: each entity's words and art, from the manifest's `cast` and the library."""

from dataclasses import dataclass

from grammar_quest.art.drawings import drawing_of, poses_of
from grammar_quest.art.library import Item, Kind, background_named, library, named
from grammar_quest.comic.authoring.artwork import Artwork, vetted
from grammar_quest.comic.authoring.format import CastEntry, name_of
from grammar_quest.comic.authoring.sources import Source
from grammar_quest.common.documents import Location, did_you_mean
from grammar_quest.common.errors import GrammarQuestError
from grammar_quest.ink.stage import HEIGHT, WIDTH

OWN_ART_SHARE = 0.6
"""An author's picture with no `height` is shrunk to at most this much of the panel's width and height."""


class MiscastError(Exception):
    def __init__(self, location: Location, cause: str) -> None:
        super().__init__(location, cause)
        self.location = location
        self.cause = cause


@dataclass(frozen=True)
class CastMember:
    """An entity before it is put in its place."""

    entry: CastEntry
    artwork: Artwork
    zoom: float
    item: str | None
    """Its name in the library, if the drawing is the library's."""

    @property
    def size(self) -> tuple[float, float]:
        return self.artwork.width * self.zoom, self.artwork.height * self.zoom


class Casting:
    def __init__(self, entries: dict[str, CastEntry], source: Source) -> None:
        self._entries = entries
        self._source = source
        self._own: dict[str, Artwork] = {}

    def member(self, name: str, pose: str | None, used_at: Location, *, is_background: bool) -> CastMember:
        given = self._entries.get(name, CastEntry())
        art = given.art or name
        defined_at = ("cast", name, "art") if name in self._entries else used_at
        item = None
        if "." in art:
            entry, plain, poses = given, self._own_art(art, defined_at), []
            zoom = min(1, OWN_ART_SHARE * HEIGHT / plain.height, OWN_ART_SHARE * WIDTH / plain.width)
        elif item := item_for(art, is_background=is_background):
            if (item.kind is Kind.BACKGROUND) != is_background:
                backgrounds = ", ".join(_names(of_backgrounds=True))
                cause = f"`{art}` is one of the library's {item.kind}. The backgrounds are {backgrounds}."
                raise MiscastError(used_at, cause)
            entry = _entry_of(item, art).model_copy(update=given.model_dump(exclude_unset=True))
            plain, poses, zoom = artwork_of(item), poses_of(item), 1
        else:
            advice = did_you_mean(
                art, [*_names(of_backgrounds=is_background), *self._entries.keys() - {name}]
            )
            advice = (
                advice or f" Say what it is under `cast`, as in `{name}: dog` or `{name}: ./picture.png`."
            )
            raise MiscastError(defined_at, f"The library has no `{art}`.{advice}")

        if pose is None:
            artwork = plain
        elif pose in entry.poses:
            artwork = self._own_art(entry.poses[pose], ("cast", name, "poses", pose))
        elif item and pose in poses:
            artwork = artwork_of(item, pose)
        else:
            known = ", ".join([*poses, *entry.poses]) or "none"
            raise MiscastError((*used_at, "pose"), f"`{name}` has no pose `{pose}`. Its poses: {known}.")
        if entry.height:
            zoom = entry.height / 100 * HEIGHT / plain.height
        if entry.name:
            entry = entry.model_copy(update={"words": tuple(dict.fromkeys((entry.name, *entry.words)))})
        return CastMember(entry, artwork, zoom, item.name if item and pose not in entry.poses else None)

    def _own_art(self, file: str, location: Location) -> Artwork:
        if file not in self._own:
            try:
                self._own[file] = vetted(self._source.read(file), file)
            except GrammarQuestError as error:
                raise MiscastError(location, error.detail) from None
        return self._own[file]


def item_for(written: str, *, is_background: bool = False) -> Item | None:
    """By its name in the library, or else by any word that a learner could call it."""
    noun = written.lower().replace("_", " ")
    place = background_named(noun) if is_background else None
    exact = library().get(written.lower()) or library().get(noun) or library().get(name_of(noun))
    if exact and (exact.kind is Kind.BACKGROUND or not place):
        return exact
    item = place or named(noun)
    return None if item is None or item.is_painted else item


def _names(*, of_backgrounds: bool) -> list[str]:
    return [name for name, item in library().items() if (item.kind is Kind.BACKGROUND) == of_backgrounds]


def _entry_of(item: Item, written: str) -> CastEntry:
    """A tap shows the author's own word for it."""
    noun = written.lower().replace("_", " ")
    own = (noun,) if name_of(noun) != name_of(item.name) and noun in item.words else ()
    shared = item.model_dump(include={"description", "pronoun", "surface", "floor"})
    return CastEntry.model_construct(
        **shared, words=(*own, *(w for w in (*item.words, *item.also) if w not in own))
    )


def artwork_of(item: Item, pose: str | None = None) -> Artwork:
    drawing = drawing_of(item, pose)
    return Artwork(drawing.svg, "svg", drawing.width, drawing.height)
