"""The game's page on the whole product: every language, and what browsers get up to."""

import json
import re

import pytest
from playwright.sync_api import expect

from grammar_quest.api.pages import WEB
from grammar_quest.comic.authoring.manifest import load
from grammar_quest.common.phrasebook import LANGUAGES
from grammar_quest.language.mistakes import DIRECTIONS, MistakeType
from tests.support.game_page import GamePage, quest_called
from tests.support.pages import overflows, serious_violations

PHRASE_FOLDERS = sorted(path.parent for path in WEB.glob("static/**/locales/es.json"))


def phrases(folder, language):
    return json.loads((folder / f"{language}.json").read_text(encoding="utf-8"))


def test_a_quest_plays_to_its_ending(player):
    quest = quest_called("moon")
    player.start(quest.meta.id).play_through(quest.panels)
    expect(player.page.locator("#last-word")).to_have_text(quest.ending["en"])
    expect(player.page.locator("#strip .sentence")).to_have_count(len(quest.panels))
    expect(player.page.locator("#medal")).to_have_text("100/100")

    player.page.get_by_role("link", name="Home").click()
    expect(player.page.locator(".quest:has(#title-moon) .best")).to_have_text("Best: 100")
    expect(player.page.locator("#comics a")).to_have_text([f"{quest.meta.title['en']}Score: 100"])


@pytest.mark.parametrize("width", [390, 1280])
def test_the_first_load_is_small_and_asks_nothing_of_anyone_else(page, address, width):
    page.set_viewport_size({"width": width, "height": 900})
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(address)
    expect(page.locator("#other-steps img")).to_have_js_property("naturalWidth", 480)
    page.wait_for_load_state("networkidle")
    assert sum(len(each.body()) for each in responses) < 300_000

    GamePage(page).start().write("Detective examine desk")

    pictures = [each for each in responses if each.headers["content-type"] == "image/webp"]
    assert 0 < max(len(each.body()) for each in pictures) < 150_000
    assert all(each.url.startswith(address) and each.ok for each in responses)


def test_a_turn_that_the_gateway_throttles_is_sent_again(player):
    throttled = {"status": 429, "code": "throttled", "detail": "There are too many requests just now."}
    player.start()
    player.page.route("**/turns", lambda route: route.fulfill(status=429, json=throttled), times=1)
    player.write("The detective is hungy.")
    expect(player.feedback).to_contain_text("hungy")


def test_marks_cover_exactly_their_words_after_emoji_and_invisible_characters(player):
    player.start()
    for text in ("🐉🐉 The detective is hungy.", "The detec\u00adtive at the\u200b desk is hungy."):
        player.write(text)
        expect(player.feedback.locator("mark:not(:has(del)), del")).to_have_text(["hungy"])


def test_everything_works_over_plain_http_on_a_school_network(site, page):
    def forward(route):
        call = route.request
        path = call.url.removeprefix("http://school.test")
        answer = site.request(call.method, path, headers=call.headers, content=call.post_data_buffer)
        route.fulfill(status=answer.status_code, headers=dict(answer.headers), body=answer.content)

    page.route("**/*", forward)
    page.goto("http://school.test/")
    assert page.evaluate("[isSecureContext, !!crypto.randomUUID, !!navigator.clipboard]") == [False] * 3
    player = GamePage(page).start()
    player.play_through(quest_called("detective").panels[:1])
    expect(page.locator("#progress")).to_have_accessible_name(re.compile("Panel 2 of"))
    page.unroute_all(behavior="ignoreErrors")


def test_the_game_plays_where_storage_is_blocked(page, address):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})")
    page.goto(address)
    player = GamePage(page).start()
    player.write("The detective examines the desk.")
    expect(player.feedback).to_contain_text("No mistakes!")


def test_a_translating_browser_leaves_the_english_alone(visit):
    player = GamePage(visit(locale="es-MX")).start()
    player.write("The detective examine the desk.")
    player.press("Ver la corrección")
    player.tap("detective")
    expect(player.page.locator(".name")).to_have_text("detective")
    english = ["#prompt h2", "#sentence", ".sentence", ".hints [lang]", ".name", ".thing", "#inspector b"]
    for selector in english:
        found = player.page.locator(selector).evaluate_all("all => all.map(it => [it.translate, it.lang])")
        assert {tuple(each) for each in found} == {(False, "en")}, selector


def test_a_quest_starts_at_the_level_on_its_card(player):
    for choice, level in (("Auto", "A2"), ("C1", "C1")):
        player.page.goto("/")
        player.page.evaluate("localStorage.clear()")
        player.page.reload()
        player.choose_level(choice)
        expect(player.page.locator(".quest:has(#title-moon) .facts")).to_contain_text(f"How strict: {level}")
        with player.page.expect_response("**/v1/pupils/me/games") as started:
            player.start("moon")
        assert started.value.json()["level"] == level


def test_a_double_tap_on_play_makes_one_game(player):
    starts = []
    player.page.on("request", lambda call: call.url.endswith("/games") and starts.append(call))
    player.page.locator("button[aria-describedby=title-moon]").evaluate("it => (it.click(), it.click())")
    expect(player.box).to_be_visible()
    assert len(starts) == 1


def test_whatever_is_visible_gives_its_own_name(player):
    player.start()
    for name in ("magnifying glass", "window", "clock", "book"):
        player.tap(name)
        expect(player.page.locator(".name")).to_have_text(name)

    player.write("The detective wears a red crown and holds a banana. There is no teacup on the desk.")
    for name in ("crown", "banana"):
        player.tap(name)
        expect(player.page.locator(".name")).to_have_text(name)
    expect(player.thing("teacup")).to_have_count(0)


def test_a_phone_keyboard_is_told_not_to_help(player):
    box = player.start().box
    for name in ("autocorrect", "autocapitalize", "autocomplete"):
        expect(box).to_have_attribute(name, "off")
    for name in ("spellcheck", "writingsuggestions"):
        expect(box).to_have_attribute(name, "false")


def test_a_panel_can_be_played_with_the_keyboard_alone(player):
    page = player.page

    def reach(selector):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    expect(page.locator("#home")).to_be_visible()
    reach("[aria-describedby=title-detective]")
    page.keyboard.press("Enter")
    expect(page.locator("#quest-title")).to_be_focused()
    reach(".thing")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Space")
    expect(page.locator(".name")).to_have_text("office")
    page.keyboard.press("Tab")
    expect(page.locator("#points button").first).to_be_focused()
    reach("#sentence")
    expect(player.box).to_be_focused()
    page.keyboard.type("The detective examines the desk.\n")
    expect(player.feedback).to_be_focused()
    reach("#next")
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_be_focused()


@pytest.mark.parametrize(("preference", "moves"), [("reduce", False), ("no-preference", True)])
def test_nothing_moves_for_those_who_ask(visit, preference, moves):
    player = GamePage(visit(reduced_motion=preference)).start()
    player.write("The detective examine the desk.")
    names = player.page.locator("#picture *").evaluate_all(
        "all => all.map(it => getComputedStyle(it).animationName)"
    )
    assert (set(names) != {"none"}) is moves


def test_arabic_reads_right_to_left_around_left_to_right_english(visit):
    page = visit(viewport={"width": 320, "height": 640})
    page.locator("#language").select_option("ar")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator("#home")).to_contain_text("ذكاء اصطناعي")  # the note that a model wrote this
    assert serious_violations(page) == []
    assert not overflows(page)

    player = GamePage(page).start()
    player.write("The detective examine the desk.")
    expect(page.locator("#prompt p")).to_have_text(quest_called("detective").panels[0].prompt["ar"])
    expect(page.locator("#narration")).to_have_css("direction", "rtl")
    expect(player.feedback.locator(".sentence")).to_have_css("direction", "ltr")
    expect(player.box).to_have_css("direction", "ltr")
    assert serious_violations(page) == []
    assert not overflows(page)

    player.go_on()
    page.locator("#to-mend button").click()
    expect(page.locator("#mending")).to_contain_text(quest_called("detective").panels[0].prompt["ar"])


def test_the_language_chosen_last_holds_though_an_earlier_one_arrives_after_it(visit):
    page, held = visit("/privacy"), []
    page.route("**/static/locales/es.json", lambda route: held.append(route))
    for language in ("es", "de"):
        page.locator("#language").select_option(language)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    with page.expect_request_finished(lambda request: request == held[0].request):
        held[0].continue_()
    page.evaluate("fetch('health').then(answer => answer.text())")
    assert page.locator("html").get_attribute("lang") == "de"


def test_markup_in_a_manifest_stays_text(services, visit, tmp_path):
    markup = "<script>alert(1)</script><img src=x>"
    panel = {
        "background": "office",
        "prompt": markup,
        "answers": ["The cat sits."],
        "entities": {"cat": {"x": 50}},
    }
    meta = {"id": "markup", "title": markup, "summary": markup, "level": "A2"}
    manifest = {"meta": meta, "tense": "present", "panels": [panel], "ending": markup}
    (tmp_path / "quest.yaml").write_text(json.dumps(manifest), encoding="utf-8")
    services.comics.catalogue.add(load(tmp_path / "quest.yaml"))

    page = visit()
    expect(page.locator("#title-markup")).to_have_text(markup)
    player = GamePage(page).start("markup")
    expect(page.locator("#prompt")).to_have_text(markup)
    player.write("The cat sits in the office.")
    player.go_on()
    expect(page.locator("#last-word")).to_have_text(markup)
    expect(page.locator("main script, img[src=x]")).to_have_count(0)


@pytest.mark.parametrize("folder", PHRASE_FOLDERS, ids=lambda folder: folder.parent.name)
def test_every_language_has_every_phrase_with_the_same_blanks(folder):
    def blanks(language):
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in phrases(folder, language).items()}

    for language in LANGUAGES:
        assert blanks(language) == blanks("en"), language


def test_every_type_of_mistake_has_a_name_a_hint_and_words_for_its_effect():
    known = phrases(WEB / "static/locales", "en") | phrases(WEB / "static/game/locales", "en")
    for kind in MistakeType:
        effects = [f"effect.{kind}.{way}" for way in DIRECTIONS.get(kind, ())] or [f"effect.{kind}"]
        assert {f"type.{kind}", f"hint.{kind}", *effects} <= known.keys()


def test_things_that_only_make_room_are_not_boxed(player):
    player.start("moon").write("Grandma will eat a big pizza with a dinosaur.")
    expect(player.feedback.locator(".cutout.fades")).to_have_count(2)
    expect(player.feedback.locator(".cutout.lands")).to_have_count(0)
