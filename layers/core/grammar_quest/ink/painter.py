"""The embedded painter: draws a figure's signature with ordinary image operations."""

from collections.abc import Callable, Mapping
from random import Random

from PIL import Image

from grammar_quest.ink.art import Face, marked_face, to_png
from grammar_quest.ink.cel import Cel, guess_face
from grammar_quest.ink.compose import canonical, compose, encode
from grammar_quest.ink.directions import backgrounds, cuts, guises, materials, spills
from grammar_quest.ink.effects import Effect, find
from grammar_quest.ink.layers import Layer, Point, Rect
from grammar_quest.ink.layout import layout
from grammar_quest.ink.stage import BACKGROUND_Z, HEIGHT, WIDTH, Box, Figure, Stage
from grammar_quest.language.mistakes import MistakeType

VERSION = "ink-4"
"""Changes whenever the same figure would be drawn differently."""

Direction = Callable[[Cel, Effect], None]

# In the order in which they are drawn: what it is, what it is made of, and then its shape.
_FIGURE: dict[MistakeType, Direction] = {
    MistakeType.PRONOUN: guises.impersonate,
    MistakeType.WORD_CHOICE: materials.turn_to_cheese,
    MistakeType.VERB_FORM: materials.turn_to_stone,
    MistakeType.ARTICLE: guises.lose_identity,
    MistakeType.TENSE: guises.shift_decades,
    MistakeType.SPELLING: spills.run_and_warp,
    MistakeType.FRAGMENT: cuts.bite,
    MistakeType.PUNCTUATION: spills.leak,
    MistakeType.WORD_ORDER: cuts.rearrange,
    MistakeType.AGREEMENT: cuts.split,
    MistakeType.NUMBER: cuts.recount,
    MistakeType.RUN_ON: spills.smear,
}
# Layout moves and resizes the others, but a background has nowhere to go.
_BACKGROUND = _FIGURE | {
    MistakeType.PUNCTUATION: backgrounds.flood,
    MistakeType.NUMBER: backgrounds.recount,
    MistakeType.RUN_ON: backgrounds.smear,
    MistakeType.CAPITALIZATION: backgrounds.resize,
    MistakeType.PREPOSITION: backgrounds.slip,
}


def picture(stage: Stage, sprites: Mapping[str, Callable[[], Image.Image]]) -> bytes:
    """As it is stored. Each sprite is given as the way to make it, which a painter then does."""
    return encode(compose(stage, {figure_id: make() for figure_id, make in sprites.items()}))


def sprite_png(figure: Figure, stage: Stage) -> bytes:
    return to_png(paint(figure, stage))


def inked(stage: Stage) -> Image.Image:
    """The whole picture."""
    return compose(stage, {figure.id: paint(figure, stage) for figure in stage.figures if figure.signature})


def paint(figure: Figure, stage: Stage) -> Image.Image:
    """RGBA, centred on the figure's box, with as much margin as its doodles need."""
    cel = (_background_cel if figure.z == BACKGROUND_Z else _cel)(figure, stage)
    for kind, draw in (_BACKGROUND if cel.is_background else _FIGURE).items():
        if effect := find(figure.signature, kind):
            # A seed of its own keeps each direction the same when another is added or healed.
            cel.random = Random(f"{figure.id} {kind}")
            draw(cel, effect)
    sprite = cel.flattened().trimmed()
    width, height = figure.box.width, figure.box.height
    if cel.is_background:
        return sprite.cropped(Rect(0, 0, width, height)).image
    across = max(0, -sprite.left, sprite.rect.right - width)
    down = max(0, -sprite.top, sprite.rect.bottom - height)
    return sprite.cropped(Rect(-across, -down, width + across, height + down)).image


def _cel(figure: Figure, stage: Stage) -> Cel:
    body = Layer(canonical(figure))
    width, height = body.image.size
    boxes = layout(stage)
    own = boxes.pop(figure.id)
    across, down = (1, 1) if figure.fallen else (own.width / width, own.height / height)

    def local(x: float, y: float) -> Point:
        middle = _middle(own)
        return width / 2 + (x - middle[0]) / across, height / 2 + (y - middle[1]) / down

    face = marked_face(figure.art, width, height)
    if face and figure.flipped:
        face = face._replace(x=width - face.x)
    others = (
        other.id
        for other in stage.figures
        if other.id in boxes and other.z != BACKGROUND_Z and not other.is_sign
    )
    return Cel(
        body,
        bounds=body.rect,
        face=face or guess_face(body.image),
        has_face=face is not None,
        # The doodles of a shrunken figure shrink less than it does.
        unit=min(max(0.38 * (width * height) ** 0.5, 84), 115) / max(across, 0.4) ** 0.6,
        view=Rect(*map(round, (*local(0, 0), *local(WIDTH, HEIGHT)))),
        others={other: local(*_middle(boxes[other])) for other in others},
        lookalikes=stage.lookalikes,
    )


def _background_cel(figure: Figure, stage: Stage) -> Cel:
    """Its doodles gather high in the middle and low on the floor, where figures seldom hide them."""
    body = Layer(canonical(figure))
    return Cel(
        body,
        bounds=Rect(*map(round, (*body.rect.at(0.3, 0.02), *body.rect.at(0.62, 0.96)))),
        face=Face(*body.rect.at(0.5, 0.27), 0.11 * figure.box.width),
        has_face=False,
        unit=150,
        view=body.rect,
        others={},
        lookalikes=stage.lookalikes,
        is_background=True,
    )


def _middle(box: Box) -> Point:
    return box.x + box.width / 2, box.y + box.height / 2
