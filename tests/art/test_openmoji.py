import re
import shutil
import subprocess
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat
from resvg_py import svg_to_bytes

from grammar_quest.art.colouring import colours_of, recoloured
from grammar_quest.art.inking import OUTLINE
from grammar_quest.art.library import Item, library
from grammar_quest.art.openmoji import openmoji
from grammar_quest.art.palette import COLOURS, INK

LISTED = [item for item in library().values() if item.openmoji]


def elephant(**changes):
    entry = {"description": "an elephant", "words": ("elephant",), "openmoji": "1F418", "size": 200}
    return Item(name="elephant", kind="animals", **entry | changes)


def picture(drawing):
    return Image.open(BytesIO(svg_to_bytes(drawing.svg.decode(), skip_system_fonts=True)))


def test_every_listed_drawing_has_its_size_and_fills_its_box():
    for item in LISTED:
        drawing = openmoji(item)
        left, top, right, bottom = picture(drawing).getbbox()
        assert max(drawing.width, drawing.height) == item.size, item.name
        assert max(left, top, drawing.width - right, drawing.height - bottom) <= 1 + item.size / 100, (
            item.name
        )


def test_black_becomes_our_ink():
    svg = openmoji(elephant()).svg.decode()
    assert f'stroke="{INK}"' in svg
    assert not re.search(r'"(#000|#000000|black)"', svg)


@pytest.mark.parametrize("size", [100, 200, 300])
def test_lines_have_our_width_whatever_the_size(size):
    svg = openmoji(elephant(size=size)).svg.decode()
    scale = float(re.search(r"scale\(([\d.]+)\)", svg)[1])
    topmost_line = float(re.findall(r'stroke-width="([\d.]+)"', svg)[-1])
    assert topmost_line * scale == pytest.approx(OUTLINE, rel=0.1)


def test_what_faces_left_is_mirrored():
    plain, turned = (picture(openmoji(elephant(faces_left=left))).getchannel("A") for left in (False, True))

    def difference(other):
        return ImageStat.Stat(ImageChops.difference(turned, other)).mean[0]

    assert difference(ImageOps.mirror(plain)) < 2 < 20 < difference(plain)


def test_it_can_be_recoloured():
    grey = openmoji(elephant())
    assert colours_of(grey)[0] == "grey"
    assert colours_of(recoloured(grey, COLOURS["purple"]))[0] == "purple"


def test_an_entry_without_a_size_is_refused_by_name():
    with pytest.raises(ValueError, match="elephant needs both"):
        openmoji(elephant(size=None))


@pytest.mark.skipif(not shutil.which("make"), reason="Needs make.")
def test_the_lambda_layer_keeps_just_the_listed_drawings():
    layer = Path(__file__).parents[2] / "layers/core"
    recipe = subprocess.check_output(["make", "--dry-run", "build-CoreLayer"], cwd=layer, text=True)
    assert set(re.findall(r"! -name (\S+)\.svg", recipe)) == {item.openmoji for item in LISTED}
