"""Directions that change who a figure is: pronoun, article and tense."""

from PIL import ImageFilter

from grammar_quest.ink.art import marked_face, natural_size
from grammar_quest.ink.cel import Cel
from grammar_quest.ink.doodle import doodle, doodle_art, drawn
from grammar_quest.ink.effects import Effect, is_strong
from grammar_quest.ink.filters import blend, clipped, outlined, toned
from grammar_quest.ink.layers import INK, WHITE, YELLOW, Layer, filled, merge
from grammar_quest.ink.lettering import shout
from grammar_quest.ink.pen import Pen

NOBODY = (132, 128, 152)


def impersonate(cel: Cel, effect: Effect) -> None:
    """Mild, it wears the other's head. Strong, it is the other, with its own face looking out."""
    other = cel.lookalikes.get(effect.target or "") or doodle_art("chicken")
    face = cel.face
    if is_strong(effect) and not cel.is_background:
        own_face = _portrait(cel.body, face.x, face.y + 0.15 * face.radius, 0.95 * face.radius)
        costume, hole = _costume(other, cel)
        cel.body = merge([costume, own_face.scaled(hole[2] / face.radius).placed(hole[:2])])
        cel.face = face._replace(x=hole[0], y=hole[1] - 0.15 * hole[2], radius=hole[2])
    else:
        size = max(3.3 * face.radius, cel.unit) * (1.5 if is_strong(effect) else 1)
        cel.wear(_head(other, size).turned(8).placed((face.x, face.y - 0.1 * face.radius)))
    mask = doodle("mask", 1.05 * cel.unit)
    cel.put_in_front(mask.placed((cel.face.x - 1.1 * cel.face.radius, cel.face.y), (1, 0.4)))


def lose_identity(cel: Cel, effect: Effect) -> None:
    strong = is_strong(effect)
    blur = min(cel.body.image.size) ** 0.5 * (0.3 if strong else 0.13)
    body = cel.body if cel.is_background else cel.body.cropped(cel.body.rect.grown(2 * blur))
    silhouette = body.showing(filled(body.alpha, NOBODY))
    body = blend(body, silhouette, 0.85 if strong else 0.5)
    # Blurred with straight alpha, the colour of transparent pixels would creep in.
    cel.body = body.showing(body.image.convert("RGBa").filter(ImageFilter.BoxBlur(blur)).convert("RGBA"))
    x, y = cel.face.x, cel.crown[1] - 0.3 * cel.unit
    cel.wear(
        shout("?", 2.1 * cel.face.radius, WHITE).placed((cel.face.x, cel.face.y + 0.1 * cel.face.radius))
    )
    marks = [(-0.45, 0, 16), (0.45, -0.1, -14), (0, -0.45, 4), (1, 0.1, -32), (-1, 0.2, 32)]
    for across, down, turn in marks[: 5 if strong else 2]:
        mark = shout("?", 0.9 * cel.unit, YELLOW).turned(turn)
        cel.put_in_front(mark.placed((x + across * cel.unit, y + down * cel.unit)))


def shift_decades(cel: Cel, effect: Effect) -> None:
    (_age if effect.direction == "earlier" else _modernise)(cel, is_strong(effect))


def _age(cel: Cel, strong: bool) -> None:
    sepia = toned(cel.body, (62, 40, 26), (168, 128, 82), (250, 232, 190), midpoint=130)
    cel.body = blend(cel.body, sepia, 0.9 if strong else 0.65)
    x, y, radius = cel.face
    beard = doodle("beard", 2.1 * radius).scaled(1, 1.5 if strong else 0.85)
    cel.wear(beard.placed((x, y + 0.3 * radius), (0.5, 0)))
    cel.wear(doodle("spectacles", 2.1 * radius).placed((x, y), (0.5, 0.62)))
    web = doodle("cobweb", 1.25 * cel.unit)
    cel.put_in_front(web.placed(cel.edge(0.6, 1), (0.25, 0.3)))
    if strong:
        cel.put_in_front(web.mirrored().placed(cel.edge(0.15, -1), (0.95, 0.2)))
        cane = doodle("cane", 0.5 * cel.unit)
        cel.put_in_front(cane.placed((cel.edge(0.75, -1)[0], cel.bounds.bottom), (1, 1)))


def _modernise(cel: Cel, strong: bool) -> None:
    chrome = toned(cel.body, (20, 24, 82), (70, 190, 235), (240, 255, 255), midpoint=130)
    cel.body = blend(cel.body, chrome, 0.95 if strong else 0.75)
    x, y, radius = cel.face
    crown = cel.crown
    cel.wear(doodle("aerials", 1.7 * radius).placed((crown[0], crown[1] + 0.2 * radius), (0.5, 1)))
    cel.wear(doodle("visor", 2.4 * radius).placed((x, y)))
    rocket = doodle("rocket", (0.68 if strong else 0.5) * cel.unit)
    for side in (-1, 1):
        at = cel.edge(0.62, side)
        cel.put_behind(rocket.turned(12 * side).placed(at, (0.5 - 0.3 * side, 0.3)))
    if strong:
        cel.wear(doodle("helmet", 3.3 * radius).placed((x, y)))
        cel.put_in_front(doodle("saucer", cel.unit).placed((x - 1.5 * radius, crown[1]), (1, 0.7)))


def _portrait(layer: Layer, x: float, y: float, radius: float) -> Layer:
    disc = Pen(layer.rect).oval((x, y), radius)
    backing = disc.layer((255, 226, 190)).trimmed()
    return outlined(merge([backing, clipped(layer, disc.mask).trimmed()]), INK)


def _head(art: bytes, size: float) -> Layer:
    """Art without a face is all head."""
    width, height = natural_size(art)
    face = marked_face(art, width, height)
    scale = size / (2.9 * face.radius if face else max(width, height) / 1.25)
    whole = drawn(art, width * min(scale, 900 / max(width, height)))
    if face := marked_face(art, *whole.image.size):
        cut_out = Pen(whole.rect).oval((face.x, face.y - 0.45 * face.radius), 1.6 * face.radius)
        whole = clipped(whole, cut_out.mask).trimmed()
    return outlined(whole, WHITE, 3)


def _costume(art: bytes, cel: Cel) -> tuple[Layer, tuple[float, float, float]]:
    """The other's art at about this figure's size, and the circle that its own face goes in."""
    width, height = natural_size(art)
    scale = min(1.6 * cel.bounds.width / width, 1.6 * cel.bounds.height / height)
    scale = min(
        scale, max(1.15 * max(cel.bounds.width, cel.bounds.height), 1.7 * cel.unit) / max(width, height)
    )
    image = drawn(art, width * scale).image
    costume = Layer(image).placed(cel.bounds.at(0.5, 1), (0.5, 1))
    has_face = marked_face(art, *image.size) is not None
    x, y = costume.rect.at(0.5, 0.62 if has_face else 0.35)
    return costume, (x, y, max(8, min(cel.face.radius, 0.3 * min(image.size))))
