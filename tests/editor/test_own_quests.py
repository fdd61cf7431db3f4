"""Whose a teacher's quest is, and who may play it."""

from grammar_quest.comic import catalogue
from grammar_quest.local.backups import back_up, restore
from grammar_quest.wiring import editor
from tests.support.product import Player, product
from tests.support.quests import svg
from tests.support.school import TEACHER_KEY, Learner, Pupil, everything_stored
from tests.support.writing import Author, manuscript

CAT, DOG = "A cat sleeps under a table.", "A dog eats a cake."


def offered(pupil):
    return [quest["title"] for quest in pupil.request("GET", "/quests").raise_for_status().json()["quests"]]


def test_only_the_classes_that_it_is_given_to_can_see_or_play_it(author, site):
    chosen, other = author.new_class(quests=["moon"]), author.new_class(name="8a")
    quest = author.publish(author.write(CAT, meta={"title": "Naps"}), chosen)
    ana = Pupil(chosen, "Ana")
    assert offered(ana) == ["Naps"]
    assert ana.comic(quest).send(CAT).json()["stars"] == ["answer", "grammar"]
    for outsider in (Pupil(other, "Ben"), Learner(site)):
        assert offered(outsider) == []
        assert outsider.request("POST", "/games", json={"quest": quest}).status_code == 404
    assert site.post("/v1/games", json={"quest": quest}).status_code == 404
    assert quest not in site.get("/v1/quests").text + site.post("/v1/games", json={"quest": "x"}).text


def test_one_teacher_can_neither_read_nor_change_anothers(author, site):
    picture, own_class = author.upload("zog.svg", svg()), author.new_class()
    path, stranger = author.write(CAT), Author(site, "Mr Bell")
    for method, end, body in [
        ("GET", "", {}),
        ("PUT", "", {"manuscript": manuscript(DOG), "revision": 2}),
        ("DELETE", "", {}),
        ("GET", "/archive", {}),
        ("POST", "/games", {}),
        ("POST", "/publication", {}),
        ("PUT", "/classes", {"classes": []}),
    ]:
        assert stranger.request(method, path + end, **body).status_code == 404
    stranger.ask("DELETE", f"pictures/{picture}")
    borrowed = stranger.preview({"answers": [DOG], "extras": ["zog"]}, cast={"zog": {"art": picture}})
    assert "zog" not in [thing["key"] for thing in borrowed["things"]]
    assert (stranger.ask("GET", "quests")["quests"], stranger.ask("GET", "pictures")["pictures"]) == ([], [])
    theirs = stranger.write(DOG)
    stranger.publish(theirs)
    assert stranger.request("PUT", f"{theirs}/classes", classes=[own_class.id]).status_code == 404
    assert author.ask("GET", path)["title"] == CAT.rstrip(".")
    assert len(author.ask("GET", "pictures")["pictures"]) == 1


def test_a_stale_save_is_refused_and_a_repeated_one_is_not(author):
    path = author.write(CAT)
    saves = [
        author.request("PUT", path, manuscript=manuscript(text), revision=2) for text in (DOG, DOG, "Hi.")
    ]
    assert [each.json().get("revision") or each.json()["code"] for each in saves] == [
        3,
        3,
        "changed-elsewhere",
    ]
    assert author.ask("GET", path)["manuscript"]["panels"][0]["answers"] == [DOG]


def test_pupils_get_only_what_is_published_and_a_game_keeps_its_version(author, services, monkeypatch):
    school_class = author.new_class()
    path = author.write(CAT, CAT)
    quest, ana = author.publish(path, school_class), Pupil(school_class, "Ana")
    begun = ana.comic(quest)
    begun.say(CAT)
    author.rewrite(path, DOG)
    assert ana.comic(quest).game()["panels"] == 2
    author.publish(path, school_class)
    assert ana.comic(quest).game()["panels"] == 1
    author.ask("DELETE", path)
    monkeypatch.setattr(catalogue, "GRACE_SECONDS", -1)
    services.tidy()
    assert offered(ana) == []
    assert author.client.get(begun.advance()["canonical_url"]).is_success


def test_a_quest_whose_answer_would_be_marked_is_published_only_on_the_teachers_word(author):
    wrong, school_class = "The dog eat a cake.", author.new_class()
    path = author.write(wrong, {"answers": [" "]})
    assert "“eat”" in author.request("POST", f"{path}/publication").json()["detail"]
    assert author.request("PUT", f"{path}/classes", classes=[]).json()["code"] == "not-published"
    author.rewrite(path, {"answers": [wrong], "vouched": [wrong]})
    game = Pupil(school_class, "Ana").comic(author.publish(path, school_class))
    assert game.send(wrong).json()["mistakes"] == []


def test_it_is_in_a_backup(author, services, serve, tmp_path):
    picture, school_class = author.upload("zog.svg", svg()), author.new_class()
    path = author.write({"answers": [CAT], "extras": ["zog"]}, cast={"zog": {"art": picture}})
    quest, exported = author.publish(path, school_class), author.export(path)
    back_up(services.platform.database, services.settings.data_dir, tmp_path / "backup.zip")
    with product(tmp_path / "new", prepared=False) as restored:
        restored.platform.database.migrate()
        restore(tmp_path / "backup.zip", restored.platform.database, tmp_path / "new")
        author.client = school_class.client = serve(restored.api)
        assert author.export(path) == exported
        assert Pupil(school_class, "Ana").comic(quest).say("The cat sleep.")["status"] == "mutated"


def test_all_of_it_goes_with_the_account(database_url, serve, tmp_path, monkeypatch):
    with product(tmp_path, database_url=database_url, teacher_key=TEACHER_KEY, prepared=False) as services:
        services.platform.database.migrate()
        author = Author(serve(services.api))
        picture, school_class = author.upload("zog.svg", svg()), author.new_class()
        path = author.write(
            {"answers": ["Zog is sleeping."], "extras": ["zog"]}, cast={"zog": {"art": picture}}
        )
        author.publish(path, school_class)
        trial = author.ask("POST", f"{path}/games")
        assert Player(author.client, trial["id"], trial["token"]).game()["title"] == "Zog is sleeping"
        services.tidy()
        assert services.platform.blobs.exists(f"art/{picture}")

        school_class.request("DELETE").raise_for_status()
        author.account.request("DELETE").raise_for_status()
        monkeypatch.setattr(editor, "TRIAL_SECONDS", -1)
        monkeypatch.setattr(catalogue, "GRACE_SECONDS", -1)
        services.tidy()
        services.tidy()
        assert "Zog" not in everything_stored(services)
        assert picture not in everything_stored(services)
        assert [*tmp_path.glob("files/pictures/*"), *tmp_path.glob(f"files/art/{picture}")] == []


def test_it_can_be_set_as_homework_only_where_it_was_given(author):
    chosen, other = author.new_class(), author.new_class(name="8a")
    homework = {"assignments": [{"quest": author.publish(author.write(CAT, meta={"title": "Naps"}), chosen)}]}
    assert "Naps" in chosen.request("POST", "/assignments", json=homework).raise_for_status().text
    assert other.request("POST", "/assignments", json=homework).status_code == 404


def test_its_homework_is_hidden_from_pupils_while_the_class_does_not_have_it(author):
    school, path = author.new_class(), author.write(CAT)
    ana, quest = Pupil(school, "Ana"), author.publish(path, school)
    school.request("POST", "/assignments", json={"assignments": [{"quest": quest}]}).raise_for_status()

    def homework():
        return [each["quest"] for each in ana.request("GET", "/assignments").json()["assignments"]]

    author.ask("PUT", f"{path}/classes", classes=[])
    assert homework() == []
    author.publish(path, school)
    assert homework() == [quest]
    author.request("DELETE", path).raise_for_status()
    assert homework() == []
