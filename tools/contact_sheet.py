"""Draws every visual direction for the docs: `python -m tools.contact_sheet`."""

from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageDraw

from grammar_quest.art.drawings import svg_of
from grammar_quest.ink.art import natural_size
from grammar_quest.ink.compose import compose
from grammar_quest.ink.effects import Band, Effect, Signature
from grammar_quest.ink.layers import INK, WHITE
from grammar_quest.ink.lettering import font
from grammar_quest.ink.painter import paint
from grammar_quest.ink.stage import Box, Figure, Stage

SHEET = Path(__file__).parents[1] / "docs" / "images" / "directions.png"
FLOOR = 640
COLUMNS = 6
TILE = 232
CAPTION = 44
CROP = (120, 0, 840, 720)

# A type, then its direction and its target where it has them.
DIRECTIONS = {
    "article": "article",
    "tense, too early": "tense:earlier",
    "tense, too late": "tense:later",
    "agreement": "agreement",
    "number, too many": "number:more",
    "number, too few": "number:fewer",
    "preposition": "preposition:of",
    "word order": "word_order",
    "verb form": "verb_form",
    "pronoun": "pronoun::cat",
    "word choice": "word_choice",
    "spelling": "spelling",
    "punctuation": "punctuation",
    "missing capital": "capitalization:smaller",
    "extra capital": "capitalization:larger",
    "fragment": "fragment",
    "run-on": "run_on::cat",
    "left out": "omission",
}
PLACES = ["on", "above", "under", "in", "behind", "at"]
STACKS = {
    "article + agreement": ("detective", "article agreement"),
    "spelling + number": ("pirate", "spelling number:more"),
    "word choice + fragment": ("chef", "word_choice fragment"),
    "verb form + tense": ("dog", "verb_form tense:later"),
    "tense + capital": ("teapot", "tense:earlier capitalization:larger"),
    "word order + pronoun": ("grandma", "word_order pronoun::cat"),
}


def signature(effects: str, band: Band = Band.MILD) -> Signature:
    fields = (
        zip(("type", "direction", "target"), effect.split(":"), strict=False) for effect in effects.split()
    )
    return tuple(
        Effect.model_validate({name: it for name, it in given if it} | {"band": band}) for given in fields
    )


def standing(name: str, x: int, z: int = 0) -> Figure:
    width, height = natural_size(svg_of(name))
    return Figure(name, svg_of(name), Box(x=x - width // 2, y=FLOOR - height, width=width, height=height), z)


def picture(hero: Figure, effects: Signature, *others: Figure) -> Image.Image:
    hero = replace(hero, z=1, signature=effects)
    stage = Stage((*others, hero), FLOOR, {"cat": svg_of("cat")})
    return compose(stage, {hero.id: paint(hero, stage)}).crop(CROP)


def tiles() -> list[tuple[Image.Image, str]]:
    drawn = []
    for title, effect in DIRECTIONS.items():
        others = [standing("cat", 745)] if effect.startswith("run_on") else []
        hero = standing("detective", 300 if others else 500)
        drawn += [(picture(hero, signature(effect, band), *others), f"{title} ({band})") for band in Band]
    for word in PLACES:
        sent = picture(standing("dog", 230), signature(f"preposition:{word}:desk"), standing("desk", 620))
        drawn.append((sent, f"“{word} the desk”"))
    return drawn + [
        (picture(standing(name, 480), signature(effects)), title) for title, (name, effects) in STACKS.items()
    ]


def main() -> None:
    drawn = tiles()
    pitch = TILE + 8
    sheet = Image.new("RGB", (COLUMNS * pitch, len(drawn) // COLUMNS * (TILE + CAPTION)), WHITE)
    for index, (image, title) in enumerate(drawn):
        left, top = index % COLUMNS * pitch + 4, index // COLUMNS * (TILE + CAPTION)
        sheet.paste(image.resize((TILE, TILE), Image.Resampling.LANCZOS), (left, top))
        ImageDraw.Draw(sheet).text((left + TILE / 2, top + TILE + 16), title, INK, font(19, "Bold"), "mm")
    sheet.quantize(method=Image.Quantize.FASTOCTREE).save(SHEET, optimize=True)
    print(f"Wrote {SHEET} ({SHEET.stat().st_size // 1000} kB)")


if __name__ == "__main__":
    main()
