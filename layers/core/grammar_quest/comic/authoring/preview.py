"""Pictures for an author: a panel under every kind of mistake, and the whole library."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import cycle

from PIL import Image, ImageDraw

from grammar_quest.art.drawings import drawing_of, poses_of
from grammar_quest.art.library import FOLDERS, files, library
from grammar_quest.comic.blame import NEEDS_A_TARGET
from grammar_quest.comic.quests import Entity, Panel, Role
from grammar_quest.comic.scene import falling
from grammar_quest.ink import painter
from grammar_quest.ink.art import rasterize
from grammar_quest.ink.effects import OMISSION, Band, Effect, Signature
from grammar_quest.ink.layers import INK, PAPER
from grammar_quest.ink.lettering import font
from grammar_quest.ink.stage import Figure, Stage
from grammar_quest.language.mistakes import DIRECTIONS, MistakeType

Art = Callable[[str], bytes]
"""By `Entity.sprite`."""
Tile = tuple[Image.Image, str]

GAP = 12
LINE = 24
LIBRARY_TILE = 150
MODEL = "girl"
_ON_THE_HERO = (MistakeType.TENSE, MistakeType.AGREEMENT, MistakeType.VERB_FORM, MistakeType.PRONOUN)


def inked(
    panel: Panel, art: Art, signatures: Mapping[str, Signature], deleted: Collection[str] = ()
) -> Image.Image:
    """The panel with these effects, outside any game."""
    fallen = falling(panel.entities, deleted)
    figures = tuple(
        Figure(
            e.id, art(e.sprite), e.box, e.z, e.flipped, e.rests_on, signatures.get(e.id, ()), e.id in fallen
        )
        for e in panel.entities
        if e.id not in deleted
    )
    stage = Stage(figures, panel.floor, {entity.id: art(entity.sprite) for entity in panel.entities})
    return painter.inked(stage)


def panel_sheet(panel: Panel, art: Art) -> Image.Image:
    """The panel as written, then under each type of mistake. The entities take turns to suffer."""
    cast = [entity for entity in panel.entities if not entity.is_background]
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


def library_sheet() -> Image.Image:
    """Every drawing, under the name that a manifest calls it by, and its pose.

    All people share the jointed figure's poses, so those are shown once.
    """
    tiles = []
    for name, item in library().items():
        own = {pose for folder in FOLDERS for pose in files(folder).get(name, {}) if pose}
        for pose in (None, *(poses_of(item) if name == MODEL else sorted(own))):
            drawing = drawing_of(item, pose)
            zoom = LIBRARY_TILE / max(drawing.width, drawing.height * 1.25)
            drawn = rasterize(drawing.svg, round(drawing.width * zoom), round(drawing.height * zoom))
            tile = Image.new("RGB", (LIBRARY_TILE, round(LIBRARY_TILE / 1.25)), PAPER)
            tile.paste(drawn, ((tile.width - drawn.width) // 2, tile.height - drawn.height), drawn)
            tiles.append((tile, f"{name}: {pose}" if pose else name))
    return _sheet(tiles, columns=24, text_size=16)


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
