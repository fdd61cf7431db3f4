"""Classes over HTTP, on both databases."""

import csv
import io
import json
import time

from grammar_quest.common.concurrency import in_parallel
from grammar_quest.evaluation.suites.analyzer import Sentence
from grammar_quest.llm.allowance import Payer, current_allowance
from tests.support import marker
from tests.support.product import bearer, entity
from tests.support.school import Pupil, Teacher, everything_stored

FAULTY = "Detective examine the desk."
CLEAN = "The detective examines the desk."
PAGE = {"page": "http://school.test/class"}


def test_the_operator_decides_who_creates_classes(launch, serve):
    for settings, status in [({}, 403), ({"teacher_key": "another"}, 403), ({"open_classes": True}, 201)]:
        response = serve(launch(**settings).api).post(
            "/v1/classes", json={"name": "7b"}, headers=bearer("guess")
        )
        assert response.status_code == status


def test_pupils_play_what_the_teacher_chose(site):
    teacher = Teacher(site, level="A2", language="uk", quests=["detective"], adventures=False)
    pupil = Pupil(teacher, "Ana")
    game = pupil.comic().game()
    assert (game["level"], game["language"]) == ("A2", "uk")
    assert pupil.request("POST", "/games", json={"quest": "moon"}).json()["code"] == "not-on-offer"
    assert pupil.request("POST", "/adventures", json={}).json()["code"] == "not-on-offer"
    assert teacher.request("PUT", json={"name": "7b", "quests": ["dragon"]}).json()["code"] == "unknown-quest"


def test_joining_forgives_typing_and_names_what_is_wrong(teacher, site):
    def join(nickname, code=teacher.code):
        return site.post("/v1/pupils", json={"code": code, "nickname": nickname}).json()

    assert join("  Zoë  K ", f" {teacher.code.lower().replace('-', ' ')} ")["nickname"] == "Zoë K"
    assert join("ZOË k")["code"] == "nickname-taken"
    assert "invisible" in join("Ana\u202e")["detail"]
    assert join("fuck")["code"] == "unfit-nickname"
    assert join("Ana", "AAAA-AAAA")["code"] == "unknown-code"
    teacher.request("PUT", json={"name": "7b", "open": False})
    assert join("Ana")["code"] == "class-closed"


def test_a_card_brings_a_pupil_back_and_a_new_one_replaces_it(teacher, site):
    pupil = Pupil(teacher, "Ana")
    player, adventure = pupil.comic(), pupil.adventure()
    typed = pupil.token.lower().replace("-", "")
    card = site.get("/v1/pupils/me/card", params=PAGE, headers=bearer(typed)).json()
    assert card["link"] == f"http://school.test/class#card={pupil.token}"
    assert [game["activity"] for game in pupil.me()["games"]] == ["adventure", "comic"]

    new = teacher.request("POST", f"/pupils/{pupil.id}/card", params=PAGE).json()["code"]
    for path in ("/v1/pupils/me", f"/v1/games/{player.id}", adventure):
        assert [site.get(path, headers=bearer(token)).status_code for token in (pupil.token, new)] == [
            401,
            200,
        ]


def test_one_record_counts_comics_and_adventures_and_only_unaided_repairs(teacher):
    ana, bo = Pupil(teacher, "Ana"), Pupil(teacher, "Bo")
    for pupil, helped in [(ana, False), (bo, True)]:
        player = pupil.comic()
        player.say(FAULTY)
        player.say(CLEAN, helped=helped)
    ana.act(ana.adventure(), "She examine the room.")

    overview = teacher.read()
    first, second = (row["record"] for row in overview["pupils"])
    assert first["words"] == 13
    assert first["types"]["agreement"] == {
        "mistakes": 2,
        "per_100_words": 15.4,
        "repaired_unaided": 1,
        "trend": None,
    }
    assert (second["words"], second["overall"]["repaired_unaided"]) == (4, 0)
    assert [(each["type"], each["pupils"]) for each in overview["teach_next"]] == [
        ("agreement", 2),
        ("article", 1),
    ]
    assert teacher.sentences(pupil=ana.id, type="agreement") == ["She examine the room.", FAULTY]
    assert teacher.sentences(type="tense") == []


def test_turns_in_several_games_at_once_are_all_counted(teacher):
    pupil = Pupil(teacher, "Ana")
    colours = ("red", "blue", "green", "pink", "grey", "black", "white", "brown")
    in_parallel(lambda colour: pupil.comic().say(f"Detective examine the {colour} desk."), colours)
    assert pupil.me()["record"]["overall"]["mistakes"] == 16


def test_the_teacher_sees_who_is_where_and_the_projector_names_nobody(teacher):
    ana, _, cy = (Pupil(teacher, name) for name in ("Ana", "Bo", "Cy"))
    ana.comic("moon")
    player = ana.comic()
    player.say(FAULTY)
    picture = player.advance()["image_url"]
    cy.adventure()
    at_ana, at_bo, at_cy = (row["whereabouts"] for row in teacher.read()["pupils"])
    assert (at_ana["quest"], at_ana["panel"], at_bo, at_cy["hp"]) == ("detective", 2, None, 20)
    assert teacher.read("/gallery")["pictures"] == [picture]


def test_unfit_text_is_shown_to_the_teacher_and_counts_for_nothing(teacher):
    pupil = Pupil(teacher, "Ana")
    pupil.comic().send("The detective examine the fucking desk.")
    pupil.act(pupil.adventure(), "I open the fucking door.")
    assert teacher.read()["unfit"] == len(teacher.sentences(unfit=True)) == 2
    assert pupil.me()["record"]["words"] == 0


def test_an_upheld_dispute_undoes_the_damage_and_becomes_a_case(teacher):
    pupil = Pupil(teacher, "Ana")
    player = pupil.comic()
    turn = player.send(FAULTY).json()["id"]
    player.panel(1)
    assert teacher.request("POST", f"/disputes/{turn}", json={"withdrawn": ["m1"]}).status_code == 404
    assert pupil.request("POST", "/disputes", json={"turn_id": turn}).json()["disputes"] == {turn: "open"}
    assert teacher.read()["open_disputes"] == 1

    assert teacher.request("POST", f"/disputes/{turn}", json={"withdrawn": ["m9"]}).status_code == 422
    assert (
        teacher.request("POST", f"/disputes/{turn}", json={"withdrawn": ["m1"]}).json()["dispute"] == "upheld"
    )
    assert [effect["type"] for effect in entity(player.panel(1), "detective")["signature"]] == ["agreement"]
    assert list(pupil.me()["record"]["types"]) == ["agreement"]
    assert teacher.request("POST", f"/disputes/{turn}", json={"withdrawn": ["m2"]}).status_code == 409

    case = Sentence.model_validate(json.loads(teacher.request("GET", "/cases.jsonl").text))
    assert (case.text, case.tense, [mistake.fragment for mistake in case.mistakes]) == (
        FAULTY,
        "present",
        ["examine"],
    )


def test_a_dispute_in_an_adventure_gives_back_hit_points_only_if_upheld(teacher, site):
    pupil = Pupil(teacher, "Ana")
    adventure = pupil.adventure()
    for text, withdrawn, hp in [("She examine the room.", ["m1"], 20), ("She examine the floor.", [], 19)]:
        turn = pupil.act(adventure, text)["id"]
        pupil.request("POST", "/disputes", json={"turn_id": turn})
        teacher.request("POST", f"/disputes/{turn}", json={"withdrawn": withdrawn}).raise_for_status()
        assert site.get(adventure, headers=bearer(pupil.token)).json()["situation"]["hp"] == hp
    assert sorted(pupil.me()["disputes"].values()) == ["rejected", "upheld"]


def test_a_nickname_stays_text_in_the_spreadsheet(teacher):
    Pupil(teacher, '=SUM(A1,"é")').comic().say(FAULTY)
    (row,) = csv.DictReader(io.StringIO(teacher.request("GET", "/records.csv").content.decode("utf-8-sig")))
    assert (row["nickname"], row["article_per_100_words"], row["tense_mistakes"]) == (
        '\'=SUM(A1,"é")',
        "25.0",
        "0",
    )


def test_deleting_a_pupil_or_a_class_leaves_nothing_of_theirs(teacher, services):
    pupils = {name: Pupil(teacher, name) for name in ("Xiadani", "Thorgrim")}
    for name, pupil in pupils.items():
        pupil.comic().say(f"The detective examine the desk of {name}.")
        pupil.act(pupil.adventure(), f"I wave to {name}.")

    teacher.request("DELETE", f"/pupils/{pupils['Xiadani'].id}")
    stored = everything_stored(services)
    assert "Thorgrim" in stored
    assert not any(trace in stored for trace in ("Xiadani", pupils["Xiadani"].id))
    teacher.request("DELETE")
    assert not any(trace in everything_stored(services) for trace in ("Thorgrim", "Class 7b", teacher.id))


def test_old_sentences_expire_and_the_counts_stay(teacher, services, launch, database_url):
    pupil = Pupil(teacher, "Ana")
    pupil.comic().say("The detective examine the desk of Xiadani.")
    pupil.act(pupil.adventure(), "I wave to Xiadani.")
    services.tidy()
    assert "Xiadani" in everything_stored(services)
    time.sleep(0.02)
    launch(database_url=database_url, retention_days=1e-8).tidy()
    assert "Xiadani" not in everything_stored(services)
    assert pupil.me()["record"]["overall"]["mistakes"] == 1


def test_a_class_has_its_own_cap_and_the_ink_painter_unless_the_operator_allows_more(launch, serve):
    for allowed in (False, True):
        ordered = []
        services = launch(open_classes=True, class_generated_art=allowed, class_daily_budget_usd=0.25)

        def painter(order, services=services, ordered=ordered):
            ordered.append(current_allowance().payer)
            return services.comics.renderer.paint(order)

        services.comics.generated_painter = painter
        services.engines.embedded.analyze = marker.analyze
        teacher = Teacher(serve(services.api))
        Pupil(teacher, "Ana").comic().say(FAULTY)
        assert ordered == ([Payer(id=teacher.id, daily_cap_usd=0.25)] if allowed else [])
