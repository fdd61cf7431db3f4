"""The embedded painter: draws a figure's signature with ordinary image operations."""

from collections.abc import Callable
from random import Random

from PIL import Image

from grammar_quest.ink.art import Face, marked_face
from grammar_quest.ink.cel import Cel, guess_face
from grammar_quest.ink.compose import canonical
from grammar_quest.ink.directions import backgrounds, cuts, guises, materials, spills
from grammar_quest.ink.effects import Effect
from grammar_quest.ink.layers import Layer, Point, Rect
from grammar_quest.ink.layout import layout
from grammar_quest.ink.reading import distinct
from grammar_quest.ink.stage import BACKGROUND_Z, HEIGHT, WIDTH, Figure, Stage
from grammar_quest.language.mistakes import MistakeType

VERSION = "ink-1"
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
    MistakeType.NUMBER: backgrounds.recount,
    MistakeType.RUN_ON: backgrounds.smear,
    MistakeType.CAPITALIZATION: backgrounds.resize,
    MistakeType.PREPOSITION: backgrounds.slip,
}


def paint(figure: Figure, stage: Stage) -> Image.Image:
    """RGBA, centred on the figure's box, with as much margin as its doodles need."""
    cel = _cel(figure, stage)
    effects = distinct(figure.signature)
    for kind, draw in (_BACKGROUND if cel.is_background else _FIGURE).items():
        for effect in reversed(effects):
            if effect.type == kind:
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
    if figure.z == BACKGROUND_Z:
        middle = Rect(round(0.2 * width), round(0.15 * height), round(0.8 * width), round(0.85 * height))
        face = Face(width / 2, 0.25 * height, 0.11 * width)
        return Cel(body, middle, face, 150, body.rect, {}, stage.lookalikes, is_background=True)

    boxes = layout(stage)
    box = boxes[figure.id]
    across, down = (1, 1) if figure.fallen else (box.width / width, box.height / height)

    def local(x: float, y: float) -> Point:
        return width / 2 + (x - box.x - box.width / 2) / across, height / 2 + (
            y - box.y - box.height / 2
        ) / down

    others = {
        other.id: local(at.x + at.width / 2, at.y + at.height / 2)
        for other in stage.figures
        if other.id != figure.id and other.z != BACKGROUND_Z and (at := boxes[other.id])
    }
    view = Rect(*map(round, (*local(0, 0), *local(WIDTH, HEIGHT))))
    unit = min(max(0.38 * (width * height) ** 0.5, 66), 115) / max(across, 0.4) ** 0.6
    return Cel(
        body, body.rect, _face(figure, body), unit, view, others, stage.lookalikes, is_background=False
    )


def _face(figure: Figure, body: Layer) -> Face:
    face = marked_face(figure.art, *body.image.size)
    if face is None:
        return guess_face(body.image)
    return face._replace(x=body.image.width - face.x) if figure.flipped else face
