"""What reaches the projector, and what the teacher has to pick first."""

import pytest

from tests.support.school import Pupil, Teacher

OWN_COMIC = "own.comic"
ELEPHANT = "A purple elephant is dancing."
FROGS = "Three frogs are sleeping."


@pytest.fixture
def ana(teacher):
    return Pupil(teacher, "Ana")


def projected(teacher):
    return teacher.read("/gallery")["pictures"]


def offered(teacher):
    return teacher.read()["pupils"][0]["picture_to_pick"]


def pick(teacher, pupil, picture):
    return teacher.request("PUT", f"/pupils/{pupil.id}/picked-picture", json={"picture_id": picture["id"]})


def test_what_a_pupil_added_is_projected_only_while_it_is_picked(teacher, ana):
    url = ana.comic(OWN_COMIC).say(ELEPHANT)["image_url"]
    picture = offered(teacher)
    assert (picture["image_url"], picture["sentence"]) == (url, ELEPHANT)
    assert teacher.read("/gallery") == {"pictures": [], "pictures_waiting": 1}
    assert teacher.read()["pictures_waiting"] == 1

    overview = pick(teacher, ana, picture).json()
    assert (overview["pupils"][0]["picked_picture"], overview["pictures_waiting"]) == (picture, 0)
    assert teacher.read("/gallery") == {"pictures": [url], "pictures_waiting": 0}

    overview = teacher.request("DELETE", f"/pupils/{ana.id}/picked-picture").json()
    assert (overview["pupils"][0]["picked_picture"], overview["pictures_waiting"]) == (None, 1)
    assert projected(teacher) == []


def test_a_quests_picture_needs_no_pick_until_the_pupil_adds_to_it(teacher, ana):
    player = ana.comic()
    assert (projected(teacher), offered(teacher)) == ([player.panel(1)["image_url"]], None)
    player.say("The detective examines the desk with a purple elephant.")
    assert teacher.read("/gallery") == {"pictures": [], "pictures_waiting": 1}


def test_a_picture_that_is_redrawn_needs_picking_again(teacher, ana):
    player = ana.comic(OWN_COMIC)
    player.say(ELEPHANT)
    pick(teacher, ana, offered(teacher)).raise_for_status()
    player.say(FROGS)
    assert teacher.read("/gallery") == {"pictures": [], "pictures_waiting": 1}


def test_a_picture_swapped_in_after_the_teacher_looked_is_not_picked(teacher, ana):
    player = ana.comic(OWN_COMIC)
    player.say(ELEPHANT)
    seen = offered(teacher)
    player.say(FROGS)
    refusal = pick(teacher, ana, seen)
    assert (refusal.status_code, refusal.json()["code"]) == (409, "picture-changed")
    assert projected(teacher) == []


def test_a_pick_stays_while_the_pupil_plays_on_and_the_next_takes_its_place(teacher, ana):
    player = ana.comic(OWN_COMIC)
    first = player.say(ELEPHANT)["image_url"]
    player.advance()
    assert projected(teacher) == []
    pick(teacher, ana, offered(teacher)).raise_for_status()
    player.say(FROGS)
    assert teacher.read("/gallery") == {"pictures": [first], "pictures_waiting": 1}

    second = offered(teacher)
    pick(teacher, ana, second).raise_for_status()
    ana.comic()
    assert projected(teacher) == [second["image_url"]] != [first]


def test_a_pupil_who_has_left_for_an_adventure_has_no_picture(teacher, ana):
    ana.comic(OWN_COMIC).say(ELEPHANT)
    ana.adventure()
    assert teacher.read("/gallery") == {"pictures": [], "pictures_waiting": 0}


def test_a_pick_reaches_no_other_class(site, teacher, ana):
    rival = Teacher(site)
    stranger = Pupil(rival, "Bo")
    ana.comic(OWN_COMIC).say(ELEPHANT)
    picture = offered(teacher)
    assert pick(rival, ana, picture).status_code == 404
    assert pick(rival, stranger, picture).status_code == 409

    stranger.comic(OWN_COMIC).say(ELEPHANT)
    pick(rival, stranger, picture).raise_for_status()
    assert (projected(rival), projected(teacher)) == ([picture["image_url"]], [])


def test_a_pick_that_names_no_picture_is_refused(teacher, ana):
    for nonsense in ("", "a\0b", "x" * 201, None):
        assert pick(teacher, ana, {"id": nonsense}).status_code == 422


@pytest.mark.parametrize(("quests", "status"), [([], 201), ([OWN_COMIC], 201), (["detective"], 403)])
def test_the_own_comic_is_on_offer_like_any_quest(site, quests, status):
    pupil = Pupil(Teacher(site, quests=quests), "Ana")
    assert pupil.request("POST", "/games", json={"quest": OWN_COMIC}).status_code == status
