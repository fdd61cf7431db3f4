"""A teacher writes quests in the editor."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.game_page import GamePage
from tests.support.pages import serious_violations
from tests.support.quests import svg
from tests.support.school import PASSPHRASE, TEACHER_KEY, Pupil
from tests.support.writing import Author

LAPTOP = {"viewport": {"width": 1280, "height": 900}, "has_touch": False}
STORY = [
    "A girl kicks a ball.",
    "A brown dog takes the ball.",
    "The girl chases the dog.",
    "The dog sleeps under a tree.",
]


class Editor:
    def __init__(self, page):
        self.page, self.answer, self.keys = page, page.locator("#answer-0"), page.keyboard
        self.frames = page.locator("#strip button")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).press("Enter")

    def drawn(self):
        expect(self.page.locator("#stage")).to_have_attribute("aria-busy", "false")

    def saved(self):
        expect(self.page.locator("#saved")).to_have_text("Saved")

    def thing(self, name):
        return self.page.locator("#things").get_by_role("button", name=name, exact=True)

    def box(self, name):
        """In the picture's own pixels, as the server drew it."""
        self.drawn()
        stage, box = self.page.locator("#picture").bounding_box(), self.thing(name).bounding_box()
        zoom = 960 / stage["width"]
        return {
            "x": (box["x"] - stage["x"]) * zoom,
            "width": box["width"] * zoom,
            "height": box["height"] * zoom,
        }

    def drag(self, target, across, down):
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + across, y + down, steps=3)
        self.page.mouse.up()

    def find(self, words):
        expect(self.page.locator("#words")).to_be_focused()
        self.keys.type(words)
        self.keys.press("Enter")
        expect(self.page.locator("#picker")).to_be_hidden()
        # The choice is taken a moment after the dialog closes.
        expect(self.page.locator("button[aria-busy]")).to_have_count(0)

    def in_another_tab(self):
        other = Editor(self.page.context.new_page())
        other.page.goto(self.page.url)
        expect(other.answer).to_be_visible()
        return other


@pytest.fixture
def services(launch):
    return launch(teacher_key=TEACHER_KEY)


@pytest.fixture
def author(site):
    return Author(site)


@pytest.fixture
def edit(visit, author):
    def signed_in(path="", **device):
        page = visit(f"/editor#quest={path.removeprefix('quests/')}", **device or LAPTOP)
        page.locator("[name=name]").fill(author.account.name)
        page.locator("[name=passphrase]").fill(PASSPHRASE)
        page.keyboard.press("Enter")
        expect(page.locator("#desk" if path else "#shelf")).to_be_visible()
        return Editor(page)

    return signed_in


def panels_of(author, path):
    return author.ask("GET", path)["manuscript"]["panels"]


def test_four_sentences_become_a_quest_that_a_pupil_plays(edit, author, visit):
    ana, editor = Pupil(author.new_class(level="A2"), "Ana"), edit()
    editor.press("New quest")
    expect(editor.answer).to_be_focused()
    editor.keys.type("\n".join(STORY))
    expect(editor.frames.locator("img")).to_have_count(4)
    editor.frames.first.click()
    before = editor.box("ball")
    editor.drag(editor.thing("ball"), 90, -60)
    moved = editor.box("ball")
    assert moved["x"] > before["x"] + 100
    editor.press("Give to a class")
    expect(editor.page.get_by_role("checkbox", name="Class 7b")).to_be_checked()
    assert serious_violations(editor.page) == []
    editor.press("Publish")
    expect(editor.page.get_by_role("link", name="Set as homework")).to_be_focused()
    editor.frames.last.click()
    editor.page.reload()
    expect(editor.answer).to_have_value(STORY[-1])
    expect(editor.page.locator("#given")).to_contain_text("ready to play in Class 7b")
    editor.page.get_by_role("link", name="Set as homework").click()
    editor.press("Assign")
    expect(editor.page.locator("#results")).to_contain_text("Not started")

    [quest] = author.ask("GET", "quests")["quests"]
    assert [each["quest"] for each in ana.request("GET", "/assignments").json()["assignments"]] == [
        quest["id"]
    ]
    [ball] = (each for each in ana.comic(quest["id"]).peek(1)["entities"] if each["id"] == "ball")
    assert ball["box"]["x"] == pytest.approx(moved["x"], abs=3)
    player = GamePage(visit(f"/class#card={ana.token}")).start(quest["id"])
    for sentence in STORY:
        player.write(sentence)
        expect(player.stars).to_have_count(2)
        player.go_on()
    expect(player.page.locator("#last-word")).to_have_text("The end. Well told!")


def test_the_picture_can_be_changed_by_keyboard_alone_and_each_change_undone(edit, author):
    path = author.write("A girl sees a cat.")
    editor = edit(path)
    before = editor.box("girl")
    editor.thing("girl").focus()
    for key in ("Shift+ArrowLeft", "-", "f"):
        editor.keys.press(key)
    after = editor.box("girl")
    assert after["x"] + after["width"] / 2 == pytest.approx(before["x"] + before["width"] / 2 - 96, abs=3)
    assert after["height"] == pytest.approx(before["height"] * 0.87, abs=3)
    expect(editor.thing("girl")).to_be_focused()
    editor.page.locator("#pose").select_option("kneeling")
    assert editor.box("girl")["height"] < after["height"]
    editor.thing("cat").focus()
    place = author.preview("A girl sees a cat.")["background"]
    editor.press("Swap")
    editor.find("tiger")
    expect(editor.page.locator("#news")).to_contain_text(re.compile("still call it .“cat”"))
    editor.saved()
    assert panels_of(author, path)[0]["background"] == place
    for button, words in [("Background", "living room"), ("Add a thing", "bike")]:
        editor.press(button)
        editor.find(words)
    expect(editor.thing("bicycle")).to_have_attribute("aria-pressed", "true")
    assert serious_violations(editor.page) == []
    editor.thing("bicycle").press("Delete")
    expect(editor.thing("bicycle")).to_have_count(0)
    editor.saved()
    written = author.ask("GET", path)["manuscript"]
    [panel] = written["panels"]
    assert (written["cast"]["cat"]["art"], panel["background"]) == ("tiger", "living_room")
    assert panel["adjust"]["girl"]["flip"]
    for _ in range(8):
        editor.keys.press("Control+z")
    expect(editor.page.locator("#undo")).to_be_disabled()
    assert editor.box("girl") == pytest.approx(before, abs=1)


def test_checks_stand_beside_their_answer_with_what_can_be_done_about_them(edit, author):
    path = author.write("A cat sleeps here.", "A girl feeds an quokka.")
    editor = edit(path, viewport={"width": 390, "height": 844})
    editor.press("Give to a class")
    editor.press("Publish")
    expect(editor.page.locator("#problem")).to_contain_text("Panel 2 needs a look")
    checks = editor.page.locator("#checks-0")
    expect(checks).to_contain_text(re.compile("would change .“an”. to .“a”"))
    assert serious_violations(editor.page) == []
    editor.press("My answer is right")
    expect(checks).to_contain_text("Right on your word")
    editor.drawn()
    editor.press("Check it again")
    editor.drawn()
    editor.press("Correct it")
    expect(editor.answer).to_have_value("A girl feeds a quokka.")
    checks.get_by_role("button", name="Choose a picture").press("Enter")
    expect(editor.page.locator("#found button").first).to_be_visible()
    assert serious_violations(editor.page) == []
    for drawing in (svg("<script/>"), svg()):
        upload = {"name": "quokka.svg", "mimeType": "image/svg+xml", "buffer": drawing.encode()}
        editor.page.locator("#upload").set_input_files(upload)
        if "script" in drawing:
            expect(editor.page.locator("#picker-news")).to_contain_text("holds a script")
    expect(editor.thing("quokka")).to_be_visible()
    expect(checks).to_be_empty()

    editor.press("Present simple")
    editor.page.locator("#tried").fill("The quokka has lunch.")
    editor.press("Try")
    editor.press("Make it an accepted answer")
    editor.press("Move this panel earlier")
    editor.saved()
    first = panels_of(author, path)[0]
    assert (first["answers"][1:], first["points"]) == (["The quokka has lunch."], ["present_simple"])
    assert editor.page.evaluate("document.documentElement.scrollWidth") == 390

    with editor.page.expect_popup() as tab:
        editor.press("Try as a pupil")
    trial = GamePage(tab.value)
    trial.write("The quokka has lunch.")
    expect(trial.stars).to_have_count(3)


def test_nothing_is_lost_to_a_second_tab_or_to_a_dropped_connection(edit, author):
    path = author.write(*STORY[:2])
    first = edit(path)
    second = first.in_another_tab()
    first.page.route("**/v1/**", lambda route: route.abort())
    first.answer.fill("A girl throws a ball.")
    first.page.locator("#title").fill("From the first")
    expect(first.page.locator("#connection")).to_contain_text("Nothing is lost")
    second.page.locator("#title").fill("From the second")
    second.answer.fill("A girl drops a ball.")
    second.page.locator("#prompt").fill("Who plays?")
    second.press("New panel")
    second.answer.fill("A dog comes.")
    second.saved()

    first.page.goto("about:blank")
    first.page.unroute("**/v1/**")
    first.page.goto(second.page.url)
    expect(first.page.locator("#merged")).to_contain_text("The same field was changed in another tab")
    first.saved()
    second.page.locator("#prompt").fill("Who comes?")
    expect(second.page.locator("#title")).to_have_value("From the first")
    expect(second.page.locator("#merged")).to_contain_text("Those changes are now here too")
    second.press("Close")
    expect(second.page.locator("#merging")).to_be_hidden()
    second.saved()
    assert [(panel["answers"], panel["prompt"].get("en")) for panel in panels_of(author, path)] == [
        (["A girl throws a ball."], "Who plays?"),
        (["A dog comes."], "Who comes?"),
        ([STORY[1]], None),
    ]
    first.press("Undo")
    expect(first.page.locator("#title")).to_have_value("From the second")
    expect(first.answer).to_have_value("A girl drops a ball.")


def test_whatever_either_side_wrote_is_merged_or_one_undo_away(visit):
    lost = visit("/editor").evaluate("""async () => {
        const { merge } = await import("./static/editor/merge.js");
        let seed = 1, count = 0;
        const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
        const panel = () => ({ key: `k${count++}`, answers: [`a${count++}`] });
        const edits = [
            (panels, at) => panels.splice(at, 0, panel()),
            (panels, at) => panels.length > 1 && panels.splice(at, 1),
            (panels, at) => panels.splice(below(panels.length), 0, ...panels.splice(at, 1)),
            (panels, at) => panels[at].answers.splice(below(2), 1, `a${count++}`),
        ];
        const edited = (base) => {
            const { panels } = structuredClone(base);
            for (let step = below(5); step > 0; step--) edits[below(4)](panels, below(panels.length));
            return { panels };
        };
        const answers = ({ panels }) => panels.flatMap((each) => each.answers);
        return Array.from({ length: 500 }).flatMap(() => {
            const base = { panels: [panel(), panel(), panel()] };
            const [mine, theirs] = [edited(base), edited(base)];
            const { merged, clashed } = merge(base, mine, theirs);
            const undone = clashed ? answers(merge(base, theirs, mine).merged) : [];
            const [old, one, other, kept] = [base, mine, theirs, merged].map(answers);
            const isInBoth = (a) => one.includes(a) && other.includes(a);
            const wanted = [...one, ...other].filter((a) => !old.includes(a) || isInBoth(a));
            const isOnceIn = (all, a) => all.filter((each) => each === a).length === 1;
            return wanted.filter((a) => !isOnceIn(kept, a) && !isOnceIn(undone, a));
        });
    }""")
    assert lost == []


def test_a_bundled_quest_is_copied_changed_and_passed_on_as_a_file(edit, author, tmp_path):
    editor = edit()
    assert serious_violations(editor.page) == []
    editor.page.get_by_role("button", name="The Missing Biscuit").click()
    desk, cup = editor.box("desk"), editor.box("teacup")
    editor.thing("desk").press("Shift+ArrowRight")
    assert editor.box("teacup")["x"] - cup["x"] == pytest.approx(editor.box("desk")["x"] - desk["x"], abs=2)
    editor.drag(editor.thing("teacup"), -400, 100)
    editor.drag(editor.thing("teacup").locator(".handle"), 20, -20)
    assert editor.box("teacup")["width"] > cup["width"]
    expect(editor.page.locator(".check")).to_have_count(0)
    editor.page.get_by_text("Level, ending, export").click()
    with editor.page.expect_download() as download:
        editor.press("Export as a file")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    editor.page.get_by_role("link", name="My quests").click()
    expect(editor.page.locator("#own-quests")).to_contain_text("The Missing Biscuit")
    editor.page.locator("#import").set_input_files(file)
    editor.page.wait_for_url("**/editor#quest=*")
    expect(editor.page.locator("#title")).to_have_value("The Missing Biscuit")
    assert author.export(f"quests/{editor.page.url.partition('=')[2]}") == file.read_bytes()


def test_a_pasted_story_becomes_panels_and_a_hurried_sentence_gets_its_stop(edit, author):
    path = author.write("")
    editor = edit(path, locale="ar")
    editor.answer.evaluate("""(box) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "Mr. Patel has a dog. It runs to a tree!");
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }""")
    expect(editor.frames).to_have_count(2)
    expect(editor.thing("Mr. Patel")).to_be_visible()
    editor.answer.fill("a cat sleeps")
    editor.keys.press("Enter")
    expect(editor.answer).to_have_value("It runs to a tree!")
    editor.frames.first.click()
    expect(editor.answer).to_have_value("A cat sleeps.")
    assert serious_violations(editor.page) == []
