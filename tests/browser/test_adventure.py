import json

import pytest
from playwright.sync_api import expect

from grammar_quest.adventure.format import BUNDLED
from grammar_quest.common.phrasebook import LANGUAGES
from tests.support.adventuring import FRIENDLY_WAY
from tests.support.pages import serious_violations
from tests.support.product import bearer

TEACHER_KEY = "a-key-for-the-teachers"
LOCALES = BUNDLED.parents[2] / "web" / "static" / "adventure" / "locales"


def begin(page):
    page.locator("#stories button").first.click()
    expect(page.locator("#turn")).to_be_visible()
    return page


def send(page, text):
    page.locator("#turn").fill(text)
    page.locator("#turn").press("Enter")


def play(page, *texts):
    for text in texts:
        turns = page.locator(".turn").count()
        send(page, text)
        expect(page.locator(".turn")).to_have_count(turns + 1, timeout=30_000)


def hit_points(page):
    return int(page.get_by_role("meter").get_attribute("aria-valuenow"))


@pytest.fixture
def services(launch):
    return launch(teacher_key=TEACHER_KEY)


@pytest.fixture
def hero(visit):
    return begin(visit("/adventure"))


def test_the_adventure_can_be_won_saved_and_begun_again(visit):
    page = visit("/adventure")
    expect(page.get_by_role("heading", name="The Bell of Morning")).to_be_visible()
    assert serious_violations(page) == []
    play(begin(page), *FRIENDLY_WAY)

    expect(page.get_by_role("heading", name="You win! A Friend in the Dark")).to_be_focused()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save the story").click()
    assert json.loads(saved.value.path().read_bytes())["segments"][-2]["text"] == FRIENDLY_WAY[-1]
    assert serious_violations(page) == []

    page.get_by_role("button", name="Play again").click()
    expect(begin(page).locator(".turn")).to_have_count(0)


def test_a_player_who_loses_all_hit_points_wakes_at_the_start_of_the_scene(hero):
    play(hero, "I talk to Marta.")
    expect(hero.get_by_role("button", name="iron key")).to_be_visible()
    health = []
    while not hero.locator(".fainted").count():
        assert len(health) < 10
        play(hero, f"i lok at teh old towr and teh darkk forrest for {len(health) + 2} minuts")
        health.append(hit_points(hero))

    assert min(health) == health[-2] <= 5
    assert health[-1] == 20
    expect(hero.locator(".turn").last).to_contain_text("You wake up where you came in")
    expect(hero.get_by_role("button", name="iron key")).to_have_count(0)
    assert serious_violations(hero) == []


def test_each_turn_has_a_picture(hero):
    play(hero, "I give my bread to the goat.")
    picture = hero.locator(".turn").get_by_role("img", name="The village square: Marta the baker")
    expect(picture).to_have_js_property("naturalWidth", 960, timeout=30_000)


def test_a_stale_tab_shows_the_other_tabs_turn_with_its_own_damage(hero):
    other = hero.context.new_page()
    other.goto(hero.url)
    play(other, "I jump into the well.")
    send(hero, "I look at the goat.")
    expect(hero.locator(".turn")).to_have_count(2, timeout=30_000)
    expect(hero.locator(".turn").first).to_contain_text("−4 ♥")
    expect(hero.locator(".turn").last).not_to_contain_text("♥")


def test_a_mark_covers_exactly_the_mistake_and_markup_stays_text(hero):
    play(
        hero,
        "🐉🐉 I tell the goat that the dragon is hungy.",
        'I write "<img src=x onerror=alert(1)>" on the door.',
    )
    expect(hero.locator(".turn").first.locator("del")).to_have_text("hungy")
    expect(hero.locator("#log img:not(.scene img)")).to_have_count(0)
    expect(hero.locator(".turn").last).to_contain_text("onerror")


def test_a_blocked_turn_says_why_and_stays_in_the_box(hero):
    send(hero, "I call a taxi.")
    expect(hero.locator("#objection")).to_contain_text("“taxi” doesn't belong", timeout=30_000)
    expect(hero.locator("#turn")).to_have_value("I call a taxi.")
    assert hit_points(hero) == 20


def test_a_reload_keeps_the_story_and_the_sentence_being_typed(hero):
    play(hero, "I talk to Marta.")
    hero.locator("#turn").fill("I use the")
    hero.get_by_role("button", name="iron key").click()
    hero.reload()

    expect(hero.locator("#turn")).to_have_value("I use the iron key")
    expect(hero.locator(".turn")).to_contain_text("+ iron key")


def test_a_turn_whose_answer_is_lost_costs_once(hero):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    hero.route("**/turns", lose_the_answer)
    send(hero, "I jump into the well.")
    expect(hero.get_by_text("No connection")).to_be_visible(timeout=30_000)
    hero.unroute_all(behavior="ignoreErrors")
    hero.reload()

    expect(hero.locator("#turn")).to_have_value("")
    expect(hero.locator(".turn")).to_have_count(1)
    expect(hero.locator("#objection")).to_be_empty()
    assert hit_points(hero) == 16


def test_english_stays_english_on_a_school_network_in_arabic(visit):
    page = visit("/health", locale="ar")
    page.add_init_script("delete Crypto.prototype.randomUUID; delete Navigator.prototype.clipboard")
    page.goto("/adventure")
    play(begin(page), "I look at the goat.")

    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator("#send")).to_have_text("نفّذ!")
    for english in page.locator(".telling, .sentence, #turn, #location, #at-hand .tag").all():
        assert english.evaluate("(node) => [node.translate, node.dir]") == [False, "ltr"]
    for keyboard_help in ("autocorrect", "autocapitalize", "autocomplete"):
        expect(page.locator("#turn")).to_have_attribute(keyboard_help, "off")


def test_a_pupil_plays_for_the_class_and_can_dispute_a_mark(site, visit):
    teacher = (
        site.post("/v1/classes", json={"name": "7B"}, headers=bearer(TEACHER_KEY)).raise_for_status().json()
    )
    pupil = (
        site.post("/v1/pupils", json={"code": teacher["code"], "nickname": "Ana"}).raise_for_status().json()
    )
    page = visit("/health")
    page.evaluate("(pupil) => localStorage.setItem('grammar-quest:pupil', JSON.stringify(pupil))", pupil)
    page.goto("/adventure")
    play(begin(page), "I look at teh goat.")
    page.get_by_role("button", name="I think I was right").click()

    expect(page.get_by_text("Your teacher will look at it.")).to_be_visible()
    assert (
        site.get(f"/v1/classes/{teacher['id']}", headers=bearer(teacher["token"])).json()["open_disputes"]
        == 1
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_has_every_phrase_in_every_language(language):
    phrases, english = (json.loads((LOCALES / f"{name}.json").read_bytes()) for name in (language, "en"))
    assert phrases.keys() == english.keys()
