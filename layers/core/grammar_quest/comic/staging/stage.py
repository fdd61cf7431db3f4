"""A scene as the figures that the painter and the compositor take."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from grammar_quest.art import signs
from grammar_quest.art.colouring import recoloured
from grammar_quest.art.drawings import drawing_of
from grammar_quest.art.palette import COLOURS
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.edits import Edit
from grammar_quest.comic.guards import fit_effects
from grammar_quest.comic.quests import Panel
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.stages import empty_stage
from grammar_quest.comic.staging.arrangement import HEADROOM, PANEL, Arranger
from grammar_quest.comic.staging.assembly import copies
from grammar_quest.comic.staging.bubbles import BAND, in_bubble
from grammar_quest.comic.staging.frames import BELOW_FRAMES, clock_among, in_frame
from grammar_quest.comic.staging.pieces import Area, Piece
from grammar_quest.comic.staging.pins import in_chosen_poses, pinned
from grammar_quest.comic.staging.plan import StagePlan
from grammar_quest.ink.effects import OMISSION, Signature
from grammar_quest.ink.layout import layout
from grammar_quest.ink.stage import BACKGROUND_Z, Box, Figure, Stage
from grammar_quest.language.mistakes import MistakeType

Art = Callable[[str], bytes]
"""By `Entity.sprite`."""

DRAWN_EFFECTS = 2
"""More than these on one figure can't be told apart."""
COPY = "#"
"""A figure's id is its entity's. Further copies, and signs, add this and a number."""


def staged(scene: Scene, art: Art | None) -> Stage:
    """With no `art`, nothing is fetched or coloured, and only the boxes are of use."""
    figures = list(_as_written(scene, art) if scene.is_placed else _as_said(scene, art))
    imitated = {e.target for figure in figures for e in figure.signature if e.type == MistakeType.PRONOUN}
    everyone = {**scene.offstage, **scene.actors}
    lookalikes = {key: _plain_art(actor, art) for key, actor in everyone.items() if key in imitated}
    return Stage(tuple(figures), scene.panel.floor, lookalikes)


def boxes(stage: Stage) -> dict[str, Box]:
    """For each entity, around all its copies, once damage has moved them."""
    areas: dict[str, list[Area]] = {}
    signs = {figure.id for figure in stage.figures if figure.is_sign}
    for key, box in layout(stage).items():
        if key not in signs:
            areas.setdefault(key.partition(COPY)[0], []).append(Area.of(box))
    return {key: Area.around(each).box for key, each in areas.items()}


def _as_written(scene: Scene, art: Art | None) -> Iterator[Figure]:
    fallen = scene.fallen
    for actor in scene.present:
        entity = actor.entity
        figure = Figure(
            entity.id, _plain_art(actor, art), entity.box, entity.z, entity.flipped, entity.rests_on
        )
        yield replace(figure, signature=_drawn(actor, scene.present), fallen=entity.id in fallen)


def _as_said(scene: Scene, art: Art | None) -> Iterator[Figure]:
    background, plan = scene.background, StagePlan.of(in_chosen_poses(scene))
    backdrop = _plain_art(background, art)
    yield Figure(background.id, backdrop, PANEL.box, BACKGROUND_Z, signature=_drawn(background, []))
    arranger = Arranger(plan, scene.panel.floor, scene.number)
    ceiling = BELOW_FRAMES if scene.panel.earlier else BAND.bottom if scene.bubbles else HEADROOM
    pieces = pinned(arranger.pieces(ceiling), plan)
    weather = [(piece, piece.drawing.svg) for piece in _weather(scene)]
    yield from _signs(weather, first_z=0)
    yield from _figures(pieces, plan, scene.fallen, art, first_z=len(weather))
    times = list(_times(scene.panel, pieces, art))
    bubbles = _bubbles(scene, [*pieces, *(piece for piece, _ in times)], art)
    yield from _signs([*times, *bubbles], first_z=len(weather) + len(pieces))


def _weather(scene: Scene) -> list[Piece]:
    """It goes behind the figures, so that they can be seen at night."""
    layers = list(dict.fromkeys(scene.background.moods))
    if "night" in layers and not any(actor.is_a("moon") for actor in scene.present):
        layers.append("night.moon")
    return [Piece("", signs.weather(name), PANEL, is_sign=True) for name in layers]


def _inner_stage(edits: Sequence[Edit]) -> tuple[StagePlan, list[Piece], list[Piece]]:
    """A bubble's or a frame's, at full size: its plan, its backdrop with the weather, and its figures."""
    inner = Scene.of(empty_stage()).edited(edits)
    plan, place = StagePlan.of(inner), inner.background
    backdrop = [Piece("", drawing_of(place.item), PANEL, is_sign=True)] if place.added and place.item else []
    return plan, [*backdrop, *_weather(inner)], Arranger(plan, inner.panel.floor, 1).pieces()


def _times(panel: Panel, pieces: Sequence[Piece], art: Art | None) -> Iterator[tuple[Piece, bytes]]:
    taken = list(pieces)
    for number, frame in enumerate(panel.earlier):
        plan, backdrop, figures = _inner_stage(frame.edits)
        inset = in_frame(number, frame.clock, backdrop, figures)
        taken += inset
        yield from ((piece, _art(piece, plan, art)) for piece in inset)
    if panel.clock:
        clock = clock_among(panel.clock, taken)
        yield clock, clock.drawing.svg


def _bubbles(scene: Scene, pieces: Sequence[Piece], art: Art | None) -> Iterator[tuple[Piece, bytes]]:
    taken = list(pieces)
    for bubble in scene.bubbles:
        plan, backdrop, figures = _inner_stage(bubble.edits)
        if contents := [*backdrop, *figures]:
            frame, shrunk = in_bubble(bubble, contents, taken)
            taken.append(frame)
            yield from ((piece, _art(piece, plan, art)) for piece in (frame, *shrunk))


def _signs(drawn: Sequence[tuple[Piece, bytes]], first_z: int) -> Iterator[Figure]:
    for z, (piece, art) in enumerate(drawn, first_z):
        yield Figure(
            f"{COPY}{z}", art, piece.area.inside(PANEL).box, z, piece.flipped, sunk=piece.sunk, is_sign=True
        )


def _figures(
    pieces: Sequence[Piece], plan: StagePlan, fallen: set[str], art: Art | None, first_z: int
) -> Iterator[Figure]:
    """The nearest copy of each actor bears its id and its damage."""
    left = Counter(piece.owner for piece in pieces if not piece.is_sign)
    for z, piece in enumerate(pieces, first_z):
        actor = plan.actors[piece.owner]
        figure = Figure(
            f"{actor.id}{COPY}{z}", _art(piece, plan, art), piece.area.box, z, piece.flipped, sunk=piece.sunk
        )
        if piece.is_sign:
            yield replace(figure, is_sign=True, rests_on=actor.id)
            continue
        left[actor.id] -= 1
        if left[actor.id] == 0:
            figure = replace(
                figure,
                id=actor.id,
                rests_on=plan.parent(actor.id),
                signature=_drawn(actor, list(plan.actors.values())) if piece.is_drawn else (),
                fallen=actor.id in fallen,
                label=f"×{actor.count:,}" if actor.is_exact and actor.count > copies(actor, plan) else None,
            )
        yield figure


def _art(piece: Piece, plan: StagePlan, art: Art | None) -> bytes:
    if art is None or not piece.is_drawn:
        return b""
    if piece.is_sign:
        return piece.drawing.svg
    actor = plan.actors[piece.owner]
    drawing = replace(piece.drawing, svg=piece.drawing.svg or _plain_art(actor, art))
    is_dyed = actor.colour in COLOURS and actor.item and not actor.is_person
    return recoloured(drawing, COLOURS[actor.colour or ""]).svg if is_dyed else drawing.svg


def _plain_art(actor: Actor, art: Art | None) -> bytes:
    if art is None:
        return b""
    return drawing_of(actor.item).svg if actor.item and not actor.entity.sprite else art(actor.entity.sprite)


def _drawn(actor: Actor, cast: Sequence[Actor]) -> Signature:
    signature = fit_effects(actor, cast)
    dimming = sum(effect.type == OMISSION for effect in signature)
    return signature[: dimming + DRAWN_EFFECTS]
