"""Adding and renaming pupils, their nicknames, and their cards."""

import base64

from grammar_quest.adapters.database import register
from grammar_quest.classroom.codes import tidied
from grammar_quest.classroom.names import folded
from tests.support.product import bearer
from tests.support.school import PAGE, Pupil, only_on_sqlite


def print_cards(teacher, **order):
    printed = teacher.request("POST", "/cards", params=PAGE, json=order).raise_for_status().json()
    return {card["nickname"]: card["code"] for card in printed["cards"]}


def test_a_list_can_be_brought_again_when_it_has_grown(teacher, site):
    teacher.request("POST", "/pupils", json={"nicknames": ["Zed A.", "ana b."]})
    export = "First name,Last name,Email address\nAna,Berg,ana@school.test\nÉmile,Roy,emile@school.test"
    read = teacher.request("POST", "/class-list", json={"file": base64.b64encode(export.encode()).decode()})
    assert read.json()["pupils"] == [
        {"nickname": "Ana B.", "is_new": False},
        {"nickname": "Émile R.", "is_new": True},
    ]
    teacher.request("POST", "/pupils", json={"nicknames": ["Ana B.", "Émile R."]})
    cards = print_cards(teacher)
    assert list(cards) == ["ana b.", "Émile R.", "Zed A."]
    assert site.get("/v1/pupils/me", headers=bearer(cards["Zed A."])).json()["nickname"] == "Zed A."

    twice = teacher.request("POST", "/pupils", json={"nicknames": ["Bo", "BO"]})
    too_many = teacher.request("POST", "/pupils", json={"nicknames": [f"p{n}" for n in range(498)]})
    assert [each.json()["code"] for each in (twice, too_many)] == ["repeated-nickname", "class-full"]
    assert len(teacher.read()["pupils"]) == 3


def test_any_card_opens_any_game_until_a_lost_one_is_replaced(teacher, site, monkeypatch):
    monkeypatch.setattr(register, "MOST_UNUSED_CARDS", 2)
    pupil = Pupil(teacher, "Ana")
    first, paths = pupil.token, [f"/v1/games/{pupil.comic().id}"]
    pupil.token = print_cards(teacher)["Ana"]
    paths += [pupil.adventure(), "/v1/pupils/me"]
    never_used, *_, newest = (print_cards(teacher)["Ana"] for _ in range(3))

    def opens(card):
        return {site.get(path, headers=bearer(card)).status_code for path in paths}

    assert [opens(card) for card in (first, pupil.token, newest, never_used)] == [{200}, {200}, {200}, {401}]
    new = teacher.request("POST", f"/pupils/{pupil.id}/card", params=PAGE).json()["code"]
    assert [opens(card) for card in (first, pupil.token, newest, new)] == [{401}, {401}, {401}, {200}]


def test_a_pupil_can_be_renamed_and_have_a_level_of_their_own(teacher):
    ana, _ = Pupil(teacher, "xXanaXx"), Pupil(teacher, "Bo")

    def change(**changes):
        return teacher.request("PATCH", f"/pupils/{ana.id}", json=changes).json()

    assert change(nickname="bo", level="B1")["code"] == "nickname-taken"
    change(level="A2")
    assert [(row["nickname"], row["level"]) for row in change(nickname="Ana")["pupils"]] == [
        ("Ana", "A2"),
        ("Bo", None),
    ]
    assert ana.comic().game()["level"] == "A2"
    change(level=None)
    assert ana.comic().game()["level"] == "B2"


@only_on_sqlite
def test_nicknames_are_refused_with_the_cause(teacher, site):
    def join(nickname):
        return site.post("/v1/pupils", json={"code": teacher.code, "nickname": nickname}).json()

    for fit in ("twin", "Pornchai", "p155", "علی\u200cرضا", "Оля", "🐉"):
        assert join(fit)["nickname"] == fit
    for rude in ("shithead99", "MrBitch", "Hitler"):
        assert join(rude)["code"] == "unfit-nickname"
    for unseen in ("\u3164", "twin\u3164", "\u2800", "\ufe0f"):
        assert "invisible" in join(unseen)["detail"]
    for twin in ("twin\u200d", "tw\u0456n", "\u03a4WIN", "ｔｗｉｎ", "🐉\ufe0f"):
        assert join(twin)["code"] == "nickname-taken"


def test_different_names_stay_different():
    names = ["Zoë", "Zoe", "Ana", "Анна", "Anna", "Ali", "Ail", "Ira", "Іра", "Ana B", "Ana 8"]
    assert len(set(map(folded, names))) == len(names)


def test_a_code_may_be_typed_in_any_digits():
    assert tidied("ab٢٣ ۴۵c６") == "AB23-45C6"
