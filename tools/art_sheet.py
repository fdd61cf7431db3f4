"""Shows art files side by side, with their marks.

python -m tools.art_sheet OUT.png FILE... [--fit] [--expression happy] [--no-marks]
"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image, ImageDraw

from grammar_quest.art.drawing import Drawing
from grammar_quest.art.faces import Expression
from grammar_quest.art.inking import ink
from grammar_quest.ink.art import rasterize
from grammar_quest.ink.layers import INK, PAPER
from grammar_quest.ink.lettering import font

TILE = 240
COLUMNS = 6
_VIEW_BOX = re.compile(r'viewBox="[^"]*"')
_REACH = 700
"""How far from the origin a sketch may go."""


def main(
    out: Path,
    files: list[Path],
    fit: Annotated[bool, typer.Option(help="First tighten each sketch's viewBox, in its file.")] = False,
    expression: Expression = Expression.CALM,
    marks: bool = True,
) -> None:
    drawings = []
    for path in files:
        source = path.read_text("utf-8")
        is_sketch = "xmlns" not in source
        if fit and is_sketch:
            path.write_text(source := fitted(source), "utf-8")
        drawings.append((path.stem, ink(source, expression) if is_sketch else Drawing.of(source.encode())))
    sheet(drawings, marks=marks).save(out)


def fitted(sketch: str) -> str:
    roomy = _VIEW_BOX.sub(f'viewBox="{-_REACH} {-_REACH} {2 * _REACH} {2 * _REACH}"', sketch, count=1)
    half_size = rasterize(ink(roomy).svg, _REACH, _REACH)
    left, top, right, bottom = (2 * edge - _REACH for edge in half_size.getbbox() or (0, 0, 1, 1))
    return _VIEW_BOX.sub(f'viewBox="{left} {top} {right - left} {bottom - top}"', sketch, count=1)


def sheet(drawings: Sequence[tuple[str, Drawing]], *, marks: bool = True) -> Image.Image:
    page = Image.new("RGB", (COLUMNS * TILE, -(-len(drawings) // COLUMNS) * TILE), PAPER)
    pen = ImageDraw.Draw(page)
    for index, (name, drawing) in enumerate(drawings):
        zoom = min(1, (TILE - 12) / drawing.width, (TILE - 30) / drawing.height)
        image = rasterize(drawing.svg, round(drawing.width * zoom), round(drawing.height * zoom))
        middle, bottom = (index % COLUMNS + 0.5) * TILE, (index // COLUMNS + 1) * TILE - 24
        left, top = round(middle - image.width / 2), bottom - image.height
        page.paste(image, (left, top), image)
        caption = f"{name} {drawing.width:.0f}×{drawing.height:.0f}"
        pen.text((middle, bottom + 18), caption, INK, font(16, "Bold"), anchor="ms")
        for mark, (x, y, *size) in drawing.marks.items() if marks else ():
            x, y = left + x * zoom, top + y * zoom
            width, height = (side * zoom for side in size) if len(size) == 2 else (3, 3)
            pen.rectangle((x, y, x + width, y + height), outline="magenta", width=2)
            pen.text((x + 5, y), mark, "blue", font(12, "Bold"))
    return page


if __name__ == "__main__":
    typer.run(main)
