import re
from base64 import b64encode

import pytest

from grammar_quest.art.drawing import Drawing
from grammar_quest.art.library import files, library
from grammar_quest.comic.authoring import artwork
from grammar_quest.comic.authoring.manifest import load
from grammar_quest.common.documents import DocumentError
from tests.support.quests import EXAMPLE, SPANISH, example, folder_of, line_of, png, svg, with_art

NESTED_USES = '<circle id="u0" r="9"/>' + "".join(
    f'<g id="u{n}"><use href="#u{n - 1}"/><use href="#u{n - 1}"/></g>' for n in range(1, 25)
)


def inline(picture):
    return f'<image width="90" height="90" href="data:image/png;base64,{b64encode(picture).decode()}"/>'


@pytest.fixture
def loaded(tmp_path):
    return lambda manifest, **files: load(folder_of(tmp_path, {"quest.yaml": manifest, **files}))


@pytest.fixture
def faults(loaded):
    def refused(manifest, **files):
        with pytest.raises(DocumentError) as raised:
            loaded(manifest, **files)
        return raised.value.faults

    return refused


def test_three_panels_take_under_sixty_lines_and_no_drawing(loaded):
    package = loaded(EXAMPLE)
    assert len(EXAMPLE.splitlines()) < 60
    assert len(package.quest.panels) == 3
    assert {entity.sprite for panel in package.quest.panels for entity in panel.entities} == set(package.art)


def test_things_stand_on_the_floor_or_on_their_support_in_front_of_the_background(loaded):
    panel = loaded(EXAMPLE).quest.panels[0]
    garden, bench, book = panel.entities[:3]
    assert [(each.z, each.role) for each in (garden, bench)] == [(-1, "tiny_prop"), (0, "secondary")]
    assert bench.box.y + bench.box.height == panel.floor
    assert book.rests_on == "bench"
    seat = bench.box.y + library()["bench"].surface * bench.box.height
    assert book.box.y + book.box.height == pytest.approx(seat, abs=1)
    assert book.box.x + book.box.width / 2 == pytest.approx(0.8 * 960, abs=1)


def test_the_cast_overrides_only_what_it_gives(loaded):
    rex = loaded(EXAMPLE).quest.panels[1].entity("rex")
    assert (rex.name, rex.pronoun, rex.description) == ("Rex", "he", library()["dog"].description)


def test_translations_come_from_the_manifest_or_from_beside_it(loaded):
    assert loaded(EXAMPLE).quest.panels[1].prompt["es"].startswith("¡Oh")
    quest = loaded(EXAMPLE, **{"translations/es.yaml": SPANISH}).quest
    assert quest.meta.title == {"en": "The Lost Ball", "es": "La pelota perdida"}
    assert quest.panels[2].prompt["es"] == "¿Dónde duerme Rex?"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_manifest_saved_on_windows_is_the_same_quest(loaded, encoding):
    assert loaded(EXAMPLE.replace("\n", "\r\n").encode(encoding)).quest == loaded(EXAMPLE).quest


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("id: lost-ball", "id: lost/ball", "Latin letters"),
        ("level: A2", "level: A1", "'A2', 'B1'"),
        ("bench: {x: 80}", "bench: {x: 180}", "`x`: .* less than or equal to 100"),
        ("bench: {x: 80}", "bench: {left: 80}", "`left` is not a known field"),
        ("book: {on", "boook: {on", "no `boook`. Did you mean `book`"),
        ("on: bench", "on: bnech", "not among this panel's entities. Did you mean `bench`"),
        ("bench: {x: 80}", "bench: {on: book}", "loop: bench is on book is on bench"),
        ("on: bench", "on: book", "loop: book is on book"),
        ("on: bench", "on: bench, x: 5", "puts it beside it"),
        ("pose: surprised", "pose: yodelling", "no pose `yodelling`. Its poses: .*cheering"),
        ("background: street", "background: teacup", "backgrounds are .*moonscape"),
        ("y: 70", "y: 0", "outside the picture"),
        ("  rex: {art", "  gril: {words: Ana}\n  rex: {art", "in no panel. Did you mean `girl`"),
        ("- The girl kicks the ball.", "- She says: Goal!", "colon in quotes"),
    ],
)
def test_a_fault_is_named_with_its_file_line_and_cause(faults, tmp_path, old, new, cause):
    [fault] = faults(example((old, new)))
    assert (fault.file, fault.line) == (str(tmp_path / "quest.yaml"), line_of(old))
    assert re.search(cause, fault.cause)


def test_faults_in_several_panels_and_files_are_told_at_once(faults):
    manifest = example(("on: bench", "on: sofa"), ("pose: cheering", "pose: yodelling"))
    found = faults(manifest, **{"translations/es.yaml": "prompts: [Una]", "translations/french.yaml": "{}"})
    assert [fault.line for fault in found] == [line_of("on: bench"), line_of("pose: cheering"), 1, 1]
    assert "1 prompts here, but 3 panels" in found[2].cause
    assert "language's code" in found[3].cause


@pytest.mark.parametrize(
    ("name", "content", "size"),
    [
        ("rex.png", png(), (40, 30)),
        ("rex.PNG", png(1000, 2000), (216, 432)),
        ("rex.svg", svg(), (100, 100)),
        ("rex.svg", svg(size='width="2in" height="72pt"'), (192, 96)),
        ("rex.svg", f'<?xml version="1.0" encoding="UTF-16"?>{svg()}'.encode("utf-16"), (100, 100)),
        ("rex.svg", svg(inline(png())), (100, 100)),
        ("rex.svg", svg('<path id="a" d="M0 0H90V90z"/><use xlink:href="#a" x="5"/>'), (100, 100)),
    ],
    ids=range(7),
)
def test_an_author_may_bring_a_png_or_an_svg(loaded, name, content, size):
    box = loaded(with_art(f"./art/{name}"), **{f"art/{name}": content}).quest.panels[1].entity("rex").box
    assert (box.width, box.height) == size


BAD_ART = {
    "more than 4096 pixels": [
        png(5000, 10),
        svg(size='viewBox="0 0 9 9" width="90000"'),
        svg(inline(png(9, 5000))),
    ],
    "larger than 2 MB": [png() + bytes(2_000_000)],
    "damaged": [png()[:-30], b"GIF89a"],
    "outside file": [
        svg('<image href="photo.png"/>'),
        svg('<image href="#/../photo.png"/>'),
        svg('<use xlink:href="other.svg#dog"/>'),
        svg("<style>a { fill: URL( 'other.svg#paint' ) }</style>"),
        svg('<image href="data:image/svg+xml;base64,AAAA"/>'),
    ],
    "outside style sheet": [svg("<style>@import 'other.css';</style>")],
    "XML entities": [f'<!DOCTYPE svg [<!ENTITY e SYSTEM "notes.txt">]>{svg("&e;")}'],
    "script": [svg("<script>alert(1)</script>"), svg('<g onload="alert(1)"/>')],
    "text to paths": [svg("<text>Rex</text>")],
    "20,000 shapes": [svg(NESTED_USES)],
    "refers to itself": [svg('<g id="g"><use href="#g"/></g>')],
    "has no size": [svg(size="")],
    "not valid SVG": ["<svg"],
    "shows nothing": [svg("")],
}


@pytest.mark.parametrize("cause", BAD_ART)
def test_unsafe_or_oversized_art_is_refused_on_the_line_that_names_it(faults, cause):
    for content in BAD_ART[cause]:
        name = "rex.svg" if isinstance(content, str) else "rex.png"
        [fault] = faults(with_art(name), **{name: content})
        assert fault.line == line_of("art: dog")
        assert cause in fault.cause


def test_art_comes_only_from_the_quests_own_folder(tmp_path):
    secret = folder_of(tmp_path, {"secret.png": png()}) / "secret.png"
    for name in ("../secret.png", "a/../../secret.png", "..\\secret.png", secret):
        with pytest.raises(DocumentError, match="outside the quest's folder"):
            load(folder_of(tmp_path / "quest", {"quest.yaml": with_art(name)}))
    (tmp_path / "quest/link.png").symlink_to(secret)
    with pytest.raises(DocumentError, match="leads out of the quest's folder"):
        load(folder_of(tmp_path / "quest", {"quest.yaml": with_art("link.png")}))


def test_the_library_meets_the_standard_that_authors_are_held_to():
    for drawings in files("drawings").values():
        for path in drawings.values():
            assert artwork.vetted(path.read_bytes(), path.name).width == Drawing.of(path.read_bytes()).width
