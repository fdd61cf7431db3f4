"""An office to draw in, and stages made at random."""

from dataclasses import replace

from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from grammar_quest.art.drawings import svg_of
from grammar_quest.ink.art import natural_size, to_png
from grammar_quest.ink.compose import compose
from grammar_quest.ink.effects import OMISSION, Effect
from grammar_quest.ink.painter import paint
from grammar_quest.ink.places import PLACES
from grammar_quest.ink.stage import BACKGROUND_Z, HEIGHT, WIDTH, Box, Figure, Stage
from grammar_quest.language.mistakes import DIRECTIONS, MistakeType

FLOOR = 640
PHONE = (360, 270)


def effect(kind, direction=None, target=None, band="mild"):
    return Effect(type=kind, direction=direction, target=target, band=band)


def office(fallen=(), without=(), **signatures):
    def figure(name, x, bottom, z, rests_on=None):
        width, height = natural_size(svg_of(name))
        box = Box(x=x - width // 2, y=bottom - height, width=width, height=height)
        signature = tuple(signatures.get(name, ()))
        return Figure(name, svg_of(name), box, z, False, rests_on, signature, name in fallen)

    desk = figure("desk", 560, FLOOR, 1)
    figures = [
        figure("office", WIDTH // 2, HEIGHT, BACKGROUND_Z),
        desk,
        figure("teacup", 600, desk.box.y, 2, "desk"),
        figure("detective", 200, FLOOR, 3),
    ]
    present = tuple(figure for figure in figures if figure.id not in without)
    return Stage(present, FLOOR, {"cat": svg_of("cat"), "desk": svg_of("desk")})


def picture(stage):
    return compose(stage, {figure.id: paint(figure, stage) for figure in stage.figures if figure.signature})


def on_a_phone(stage):
    return picture(stage).resize(PHONE, Image.Resampling.BOX)


def pixels_apart(first, second):
    """How many pixels are plainly of another colour."""
    red, green, blue = ImageChops.difference(first, second).split()
    greatest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return round(ImageStat.Stat(greatest.point(lambda level: level > 30)).sum[0])


IDS = ["a", "b", "c", "d"]
ODD_ART = [
    svg_of("cat"),
    svg_of("key"),
    to_png(Image.new("RGB", (40, 30), "black")),
    to_png(Image.new("RGBA", (8, 8))),
    to_png(Image.new("LA", (1, 300), (200, 90))),
]


@st.composite
def effects(draw):
    kind = draw(st.sampled_from([*MistakeType, OMISSION]))
    ways = [*PLACES, "betwixt"] if kind == MistakeType.PREPOSITION else DIRECTIONS.get(kind, ())
    target = draw(st.sampled_from([None, "gone", *IDS]))
    return effect(
        kind, draw(st.sampled_from([None, *ways])), target, draw(st.sampled_from(["mild", "strong"]))
    )


@st.composite
def stages(draw, largest=1200):
    """With loops of supports and of landmarks, absent targets and boxes of any shape."""
    sides, figures = st.integers(1, largest), []
    for name in IDS[: draw(st.integers(1, len(IDS)))]:
        box = draw(
            st.builds(Box, x=st.integers(-50, WIDTH), y=st.integers(-50, HEIGHT), width=sides, height=sides)
        )
        figure = Figure(name, draw(st.sampled_from(ODD_ART)), box, draw(st.integers(BACKGROUND_Z, 3)))
        figures.append(
            replace(
                figure,
                flipped=draw(st.booleans()),
                rests_on=draw(st.sampled_from([None, "gone", *IDS])),
                signature=tuple(draw(st.lists(effects(), max_size=5))),
                fallen=draw(st.booleans()),
            )
        )
    return Stage(tuple(figures), FLOOR, {figure.id: figure.art for figure in figures})
