"""Pictures for an author: a panel under every kind of mistake, and the library."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, cycle
from math import isqrt

from PIL import Image, ImageDraw

from grammar_quest.art import figure as jointed
from grammar_quest.art.drawings import drawing_of, poses_of
from grammar_quest.art.library import Item, Kind, library
from grammar_quest.comic.blame import NEEDS_A_TARGET
from grammar_quest.comic.edits import Remove
from grammar_quest.comic.quests import Entity, Panel, Role
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.staging.stage import staged
from grammar_quest.comic.take_home import OPENMOJI_CREDIT
from grammar_quest.common.documents import did_you_mean
from grammar_quest.common.errors import InvalidError
from grammar_quest.ink import painter
from grammar_quest.ink.art import rasterize
from grammar_quest.ink.effects import OMISSION, Band, Effect, Signature
from grammar_quest.ink.layers import INK, PAPER
from grammar_quest.ink.lettering import font
from grammar_quest.ink.stage import Stage
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.mistakes import DIRECTIONS, MistakeType
from grammar_quest.language.words import name_key

Art = Callable[[str], bytes]
"""By `Entity.sprite`."""
Tile = tuple[Image.Image, str]

GAP = 12
LINE = 24
LIBRARY_TILE = 150
FEWEST_COLUMNS = 12
MODEL = "girl"
_ON_THE_HERO = (MistakeType.TENSE, MistakeType.AGREEMENT, MistakeType.VERB_FORM, MistakeType.PRONOUN)


def inked(
    panel: Panel, art: Art, signatures: Mapping[str, Signature], deleted: Collection[str] = ()
) -> Image.Image:
    """The panel with these effects, outside any game."""
    stage = staged(Scene.of(panel).edited(Remove(entity_id=key) for key in deleted), art)
    figures = tuple(replace(each, signature=signatures.get(each.id, ())) for each in stage.figures)
    lookalikes = {entity.id: art(entity.sprite) for entity in panel.entities}
    return painter.inked(Stage(figures, panel.floor, lookalikes))


def panel_sheet(panel: Panel, art: Art) -> Image.Image:
    """The panel as written, then under each type of mistake. The entities take turns to suffer."""
    cast = [entity for entity in panel.entities if not entity.is_background] or list(panel.entities)
    cast.sort(key=lambda entity: (list(Role).index(entity.role), entity.pronoun == "it"))
    tiles = [(inked(panel, art, {}), "as written")]
    in_turn = cycle(cast)
    for kind in MistakeType:
        victim = cast[0] if kind in _ON_THE_HERO else next(in_turn)
        picture = inked(panel, art, {victim.id: (_sample(kind, victim, cast),)})
        tiles.append((picture, f"{kind.replace('_', ' ')}: {victim.id}"))
    if support := next((entity.rests_on for entity in cast if entity.rests_on), None):
        tiles.append((inked(panel, art, {}, [support]), f"deleted: {support}"))
    else:
        dimmed = Effect(type=OMISSION, band=Band.STRONG)
        tiles.append((inked(panel, art, {cast[0].id: (dimmed,)}), f"left out: {cast[0].id}"))
    return _sheet([(picture.reduce(2), caption) for picture, caption in tiles], columns=4)


def items_for(words: Sequence[str]) -> list[Item]:
    """The library's items that any of these words fits, by name. With no words, all of them."""
    items = sorted(library().values(), key=lambda item: item.name)
    keys = {item.name: set(map(name_key, _search_words(item))) for item in items}
    known = set().union(*keys.values())
    wanted = [{name_key(word), name_key(lexicon().lemma(word, "NNS"))} for word in words]
    for word, forms in zip(words, wanted, strict=True):
        if forms.isdisjoint(known):
            advice = did_you_mean(word, {each for item in items for each in _search_words(item)})
            raise InvalidError("not-in-library", f"The library has nothing for `{word}`.{advice}")
    return [item for item in items if not words or any(forms & keys[item.name] for forms in wanted)]


def library_sheet(items: Sequence[Item]) -> Image.Image:
    """These items under their kinds, each with the name and the pose that a manifest calls it by.

    All people share the jointed figure's poses, so those are shown once.
    """
    sections = {
        kind.capitalize(): [
            _tile(item, pose) for item in items if item.kind is kind for pose in (None, *_own_poses(item))
        ]
        for kind in Kind
    }
    if people := [item for item in items if item.is_person]:
        model = next((item for item in people if item.name == MODEL), people[0])
        sections["Poses that every person takes"] = [_tile(model, pose) for pose in sorted(jointed.poses())]
    columns = max(FEWEST_COLUMNS, isqrt(len(items)))  # WebP allows only 16,383 pixels a side.
    parts = [
        part
        for title, tiles in sections.items()
        if tiles
        for part in (_line(title, 30), _sheet(tiles, columns, text_size=16))
    ]
    if any(item.openmoji for item in items):
        parts.append(_line(OPENMOJI_CREDIT, 16))
    return _stacked(parts)


def _search_words(item: Item) -> tuple[str, ...]:
    return (item.name, item.kind, *item.words, *item.also)


def _own_poses(item: Item) -> list[str]:
    return [pose for pose in poses_of(item) if not (item.is_person and pose in jointed.poses())]


def _tile(item: Item, pose: str | None) -> Tile:
    drawing = drawing_of(item, pose)
    zoom = LIBRARY_TILE / max(drawing.width, drawing.height * 1.25)
    drawn = rasterize(drawing.svg, round(drawing.width * zoom), round(drawing.height * zoom))
    tile = Image.new("RGB", (LIBRARY_TILE, round(LIBRARY_TILE / 1.25)), PAPER)
    tile.paste(drawn, ((tile.width - drawn.width) // 2, tile.height - drawn.height), drawn)
    return tile, f"{item.name}: {pose}" if pose else item.name


def _line(text: str, size: int) -> Image.Image:
    face = font(size, "Bold")
    line = Image.new("RGB", (round(face.getlength(text)) + 2 * GAP, size + 2 * GAP), PAPER)
    ImageDraw.Draw(line).text((GAP, line.height / 2), text, INK, face, anchor="lm")
    return line


def _stacked(parts: Sequence[Image.Image]) -> Image.Image:
    *tops, height = accumulate((part.height for part in parts), initial=0)
    sheet = Image.new("RGB", (max(part.width for part in parts), height), PAPER)
    for part, top in zip(parts, tops, strict=True):
        sheet.paste(part, (0, top))
    return sheet


def _sample(kind: MistakeType, victim: Entity, cast: Sequence[Entity]) -> Effect:
    other = next((entity.id for entity in cast if entity is not victim), None)
    direction = "under" if kind is MistakeType.PREPOSITION else next(iter(DIRECTIONS.get(kind, ())), None)
    return Effect(
        type=kind, band=Band.STRONG, direction=direction, target=other if kind in NEEDS_A_TARGET else None
    )


def _sheet(tiles: Sequence[Tile], columns: int, text_size: int = 22) -> Image.Image:
    width, height = tiles[0][0].size
    across, down = width + GAP, height + LINE + 2 * GAP
    rows = -(-len(tiles) // columns)
    sheet = Image.new("RGB", (columns * across + GAP, rows * down + GAP), PAPER)
    pen = ImageDraw.Draw(sheet)
    for index, (picture, caption) in enumerate(tiles):
        left, top = GAP + index % columns * across, GAP + index // columns * down
        sheet.paste(picture, (left, top))
        pen.text((left + width / 2, top + height + LINE), caption, INK, font(text_size, "Bold"), anchor="ms")
    return sheet
