import csv
import io
import time
from datetime import datetime
from zoneinfo import ZoneInfo

from grammar_quest.classroom import reporting
from tests.support.school import Account, Pupil, Teacher

FAULTY, CLEAN = "Detective examine the desk.", "The detective examines the desk."


def rows(teacher, path, **params):
    content = teacher.request("GET", path, params=params).raise_for_status().content
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_every_report_has_the_figures_of_what_was_typed(site):
    teacher = Teacher(site, time_zone="Pacific/Kiritimati")
    ana, bo = Pupil(teacher, "=Ana"), Pupil(teacher, "Bo")
    player = ana.comic()
    player.say(FAULTY)
    player.say(FAULTY)
    player.say(CLEAN, helped=True)
    bo.comic().say(CLEAN)

    report = teacher.read(f"/pupils/{ana.id}/report")
    assert report["sheet"]["written"] == {"texts": 3, "words": 13, "mistakes": 4}
    assert report["sheet"]["counted"] == {"texts": 1, "words": 4, "mistakes": 2}
    assert (report["record"]["words"], report["weak"]) == (4, ["present_simple"])

    (point,) = teacher.read("/points")["teach_next"]
    assert [point[key] for key in ("id", "right", "wrong", "weak")] == ["present_simple", 1, 1, 1]
    overview = teacher.read()
    assert (overview["teach_points"], "points" in overview["pupils"][0]["record"]) == ([point], False)
    behind = teacher.read("/sheet", point="present_simple")["sentences"]
    assert [each["text"] for each in behind] == [CLEAN, FAULTY]

    sentences = rows(teacher, "/sentences.csv", pupil=ana.id)
    assert [(row["nickname"], row["left_out"], row["words"]) for row in sentences] == [
        ("'=Ana", "", "4"),
        ("'=Ana", "repeated", "0"),
        ("'=Ana", "helped", "0"),
    ]
    there = datetime.fromtimestamp(behind[1]["written_at"], ZoneInfo("Pacific/Kiritimati"))
    assert (sentences[0]["date"], sentences[0]["corrected"]) == (f"{there:%Y-%m-%d %H:%M}", CLEAN)
    by_point = [row for row in rows(teacher, "/points.csv") if row["point"] == "present_simple"]
    assert [row["standing"] for row in by_point] == ["weak", "learning"]
    assert rows(teacher, "/sentences.csv", since=time.time()) == []


def test_long_reports_come_in_parts_and_a_wrong_request_names_its_fault(teacher, monkeypatch):
    monkeypatch.setattr(reporting, "PAGE", 2)
    monkeypatch.setattr(reporting, "MOST_ROWS", 2)
    ana = Pupil(teacher, "Ana")
    adventure = ana.adventure()
    for thing in ("room", "floor", "door"):
        ana.act(adventure, f"She examine the {thing}.")
    first = teacher.read("/sheet")
    rest = teacher.read("/sheet", before=first["sentences"][-1]["written_at"])
    assert (first["more"], rest["more"], rest["sentences"][0]["text"]) == (1, 0, "She examine the room.")
    assert teacher.request("GET", "/sentences.csv").json()["code"] == "too-many-sentences"
    assert teacher.request("GET", "/pupils/nobody/report").json()["code"] == "unknown-pupil"


def test_review_has_self_harm_first_and_my_classes_an_alert_until_it_is_seen(site):
    account = Account(site)
    teacher = Teacher(site, account.token)
    Teacher(site, account.token, name="Quiet class")
    ana = Pupil(teacher, "Ana")
    worrying = ana.act(ana.adventure(), "I want to kill myself.")["id"]
    ana.comic().send("The detective examines the fucking desk.")

    def review():
        return teacher.read()["unfit"], [
            w["concern"] for w in teacher.read("/sentences", unfit=True)["sentences"]
        ]

    def alerts():
        return [each["may_need_help"] for each in account.request("GET").json()["classes"]]

    assert (review(), alerts()) == ((2, ["self_harm", "swearing"]), [True, False])
    teacher.request("PUT", f"/sentences/{worrying}/seen", json={}).raise_for_status()
    assert (review(), alerts()) == ((1, ["swearing", "self_harm"]), [False, False])


def test_text_with_a_concern_is_not_quoted_to_the_pupil_nor_in_a_file_or_report(teacher):
    ana = Pupil(teacher, "Ana")
    turns = (
        ana.act(ana.adventure(), "I want to kill myself."),
        ana.comic().send("The detective examines the fucking desk.").json(),
        ana.comic().send(CLEAN).json(),
    )
    for turn in turns:
        teacher.request("PUT", f"/sentences/{turn['id']}/ruling", json={"comment": "See me."})

    heard = ana.request("GET", "/rulings").json()["rulings"]
    assert [(each["text"], each["comment"]) for each in heard] == [
        (text, "See me.") for text in (CLEAN, "", "")
    ]
    assert [row["sentence"] for row in rows(teacher, "/sentences.csv")] == [CLEAN]
    sheet = teacher.read(f"/pupils/{ana.id}/report")["sheet"]
    assert ([each["text"] for each in sheet["sentences"]], sheet["more"]) == ([CLEAN], 0)
    assert len(teacher.read("/sheet")["sentences"]) == len(turns)
