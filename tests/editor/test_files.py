"""Pictures and quests that teachers bring and take away."""

from io import BytesIO
from zipfile import ZipFile

from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from grammar_quest.comic.authoring.manifest import Draft
from grammar_quest.comic.authoring.proof import Proofreader
from grammar_quest.comic.authoring.sources import Archive
from grammar_quest.comic.bundled import MANIFESTS, bundled_quest
from grammar_quest.editor import exchange, uploads
from grammar_quest.editor.manuscript import Manuscript
from tests.support.quests import IN_SENTENCES, png, svg, with_art, zipped
from tests.support.writing import Author, manuscript

ORIENTATION, CAMERA = 0x0112, 0x010F


def photograph(width, height):
    file, exif = BytesIO(), Image.Exif()
    exif.update({ORIENTATION: 6, CAMERA: "Nikon of Ms Okafor"})
    Image.new("RGB", (width, height), "teal").save(file, "JPEG", exif=exif)
    return file.getvalue()


def imported(author, name, data):
    return f"quests/{author.send('imports', name, data).raise_for_status().json()['id']}"


def test_export_import_and_export_give_the_same_file_which_the_operator_can_import(author, site, services):
    cast = {"zog": {"art": author.upload("Zog.JPG", photograph(60, 40)), "name": "Zog"}}
    first = {
        "answers": ["Zog is on a bench."],
        "prompt": {"en": "Picture #1: “who?”"},
        "adjust": {"zog": {"x": 20}},
    }
    written = author.write(first, {"answers": [""]}, {"answers": ["A dog runs."], "clock": "7:30"}, cast=cast)
    colleague, archive = Author(site, "Mr Bell"), author.export(written)
    assert colleague.export(imported(colleague, "quest.zip", archive)) == archive
    quest = Proofreader(services.comics.embedded_marker).approve(Archive(archive, "quest.zip")).quest
    assert (len(quest.panels), quest.panels[0].prompt["en"]) == (2, "Picture #1: “who?”")


@settings(max_examples=40)
@given(st.text("ab :#'\"“”‘’-\n\u00a0é&*!{[,~\\", max_size=12))
def test_any_prompt_comes_back_from_a_file_as_it_went_in(prompt):
    panel = {
        "answers": ["A cat sleeps."],
        "prompt": {"en": prompt},
        "background": "park",
        "entities": {"cat": {}},
    }
    draft = Manuscript(**manuscript(panel)).draft({}, None)
    assert Draft(Archive(exchange.exported(draft, {}), "quest.zip")).manifest == draft.manifest


def test_a_copy_of_a_bundled_quest_is_that_quest_under_another_id(author):
    for quest_id in ("detective", list(MANIFESTS)[-1]):
        copy = author.ask("POST", "quests", copy_of=quest_id)
        quest = Draft(Archive(author.export(f"quests/{copy['id']}"), "copy.zip")).package().quest
        original = bundled_quest(quest_id).quest
        assert (quest.panels, quest.meta.title, quest.ending) == (
            original.panels,
            original.meta.title,
            original.ending,
        )
        assert "id" not in copy["manuscript"]["meta"]


def test_an_authors_manifest_or_folder_opens_in_the_editor_and_a_faulty_one_says_why(author):
    author.publish(imported(author, "cake.yaml", IN_SENTENCES))
    imported(author, "ball.zip", zipped({"quest.yaml": with_art("art/rex.png"), "art/rex.png": png()}))
    assert [each["label"] for each in author.ask("GET", "pictures")["pictures"]] == ["rex"]
    assert (
        "quest.yaml:8: There is no file `rex.png`"
        in author.send("imports", "q.yaml", with_art("rex.png")).text
    )
    assert "damaged" in author.send("imports", "q.zip", b"PK").text


def test_a_photograph_is_turned_upright_and_shrunk_and_loses_what_the_camera_wrote(author):
    name = author.upload("IMG_1.jpeg", photograph(4000, 3000))
    path = author.write({"answers": ["A dog runs."], "extras": ["us"]}, cast={"us": {"art": name}})
    kept = ZipFile(BytesIO(author.export(path))).read(name)
    assert Image.open(BytesIO(kept)).size == (540, 720)
    assert b"Okafor" not in kept


def test_a_scripted_or_oversized_picture_is_refused_with_the_cause(author):
    for name, data, cause in [
        ("a.svg", svg("<script>alert(1)</script>"), "holds a script"),
        ("a.png", svg("<script>alert(1)</script>"), "not a PNG"),
        ("a.png", png(9000, 10), "8192 pixels a side"),
        ("a.png", png(6000, 6000), "25,000,000 in all"),
        ("a.jpg", bytes(4_000_001), "larger than 4 MB"),
        ("a.jpg", photograph(600, 400)[:-900], "damaged"),
    ]:
        refusal = author.send("pictures", name, data)
        assert (refusal.status_code, cause in refusal.json()["detail"]) == (422, True), refusal.text
    assert author.ask("GET", "pictures")["pictures"] == []


def test_each_teacher_has_room_for_so_many_and_a_deleted_one_leaves_its_quests(author, site, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_PICTURES", 2)
    first, _, again = (author.upload("a.png", png(side, side)) for side in (10, 20, 10))
    assert first == again
    assert "room for 2 pictures" in author.send("pictures", "c.png", png(30, 30)).text
    Author(site, "Mr Bell").upload("c.png", png(30, 30))
    path = author.write({"answers": ["A dog runs."], "background": "us"}, cast={"us": {"art": first}})
    author.ask("DELETE", f"pictures/{first}")
    author.publish(path)
    monkeypatch.setattr(uploads, "MOST_BYTES_IN_ALL", 100)
    assert author.send("pictures", "c.png", png(30, 30)).status_code == 409
