"""What a launch makes: a class for the course, its people, and an assignment for each link."""

from concurrent.futures import ThreadPoolExecutor
from math import inf

from grammar_quest.lti.launching import VISIT_SECONDS
from grammar_quest.wiring import lti as wiring
from tests.platforms.vocabulary import ADMINISTRATOR, PUPIL, ROLE
from tests.support.launching import LaunchedPupil, LaunchedTeacher, attempt, signed
from tests.support.product import bearer
from tests.support.school import PASSPHRASE, everything_stored, only_on_sqlite
from tests.support.writing import Author


def homework(pupil):
    return {each["id"]: each["quest"] for each in pupil.request("GET", "/assignments").json()["assignments"]}


def test_a_teacher_links_any_work_and_a_pupil_opens_it_with_no_code(site, course):
    maria, ana = course.add_teacher("Maria Okafor", *ADMINISTRATOR, locale="pt-BR"), course.add_pupil()
    works = [{"quest": "cat-bed"}, {"quest": "practice.plurals"}, {"activity": "adventure"}]
    for work in [*works, {"quest": "course.placement"}]:
        teacher = LaunchedTeacher(site, course.choose(maria))
        link = teacher.link_to(**work)
        pupil = LaunchedPupil(site, link.launch(ana))
        assert homework(pupil)[pupil.launched["assignment_id"]] == work.get("quest")
        assert link.maximum == (100 if work in works else None)
        assert LaunchedTeacher(site, link.launch(maria)).launched["assignment_id"] in homework(pupil)

    made = teacher.read()
    assert (made["name"], made["language"], made["open"]) == ("English 7", "pt", False)
    assert (teacher.nicknames(), len(homework(pupil))) == (["Ana Q."], 4)
    account = site.get("/v1/teachers/me", headers=bearer(teacher.token)).json()
    assert (account["name"], len(account["classes"])) == ("Maria O.", 1)
    for passphrase in ("", PASSPHRASE):
        guess = site.post("/v1/teachers/sign-in", json={"name": "Maria O.", "passphrase": passphrase})
        assert guess.json()["code"] == "wrong-passphrase"


@only_on_sqlite
def test_a_link_is_homework_only_for_those_whom_the_platform_lets_open_it(site, course):
    shown, hidden = (course.add_link(custom={"quest": quest}) for quest in ("cat-bed", "moon"))
    LaunchedTeacher(site, hidden.launch(course.add_teacher()))
    LaunchedPupil(site, hidden.launch(course.add_pupil("Bo")))
    assert list(homework(LaunchedPupil(site, shown.launch(course.add_pupil()))).values()) == ["cat-bed"]


@only_on_sqlite
def test_a_copied_course_has_its_own_class_even_if_a_pupil_comes_first(site, course):
    author = LaunchedTeacher(site, course.choose(course.add_teacher()))
    writing = Author(site)
    writing.account = author
    quest = writing.publish(writing.write("A cat sits on a chair."), author)
    outsider = Author(site, "Mr Li")
    private = course.add_link(custom={"quest": outsider.publish(outsider.write("A dog sits on a chair."))})
    assert attempt(site, private.launch(course.add_pupil())).json()["code"] == "unknown-quest"
    course.links.clear()
    author.link_to(quest=quest)
    ana = LaunchedPupil(site, course.links[0].launch(person := course.add_pupil()))

    copy = course.copy("English 8")
    older = LaunchedPupil(site, copy.links[0].launch(copy.enrol(person, PUPIL)))
    assert list(homework(older).values()) == [quest]
    assert homework(older).keys().isdisjoint(homework(ana))
    older.comic(quest)

    colleague = LaunchedTeacher(site, copy.links[0].launch(copy.add_teacher("Li Wei", locale="zh")))
    made = colleague.read()
    assert (made["name"], made["language"], colleague.nicknames()) == ("English 8", "zh", ["Ana Q."])
    assert site.get(f"/v1/classes/{colleague.id}", headers=bearer(author.token)).status_code == 401


def test_a_class_that_arrives_at_once_without_names_is_numbered(site, administrator, canvas):
    course = administrator.register(canvas)
    link, people = course.add_link(custom={"quest": "cat-bed"}), [course.add_pupil() for _ in range(6)]
    LaunchedTeacher(site, (elsewhere := canvas.add_course()).choose(elsewhere.add_teacher()))
    bodies = [signed(site, link.launch(person)) for person in [*people, people[0]]]
    with ThreadPoolExecutor(len(bodies)) as pool:
        answers = list(pool.map(lambda body: site.post("/v1/lti/launches", json=body), bodies))
    assert len({answer.raise_for_status().json()["assignment_id"] for answer in answers}) == 1

    teacher = LaunchedTeacher(site, link.launch(course.add_teacher()))
    assert teacher.nicknames() == [f"Pupil {number}" for number in range(1, 7)]
    assert {each["user_id"] for each in teacher.read("/gradebook")["unnamed"]} == {p.sub for p in people}

    teacher.request("PATCH", f"/pupils/{answers[0].json()['id']}", json={"nickname": "Annie"})
    canvas.shares_names = True
    named = [LaunchedPupil(site, link.launch(person)).launched["name"] for person in people[:3]]
    assert named == ["Annie", "Ana Q.", "Ana Qu."]
    assert len(teacher.read("/gradebook")["unnamed"]) == 3


@only_on_sqlite
def test_only_roles_in_the_course_make_a_teacher(site, course):
    link = course.add_link()
    for role in ("institution/person#Instructor", "membership/Instructor#TeachingAssistant"):
        LaunchedPupil(site, link.launch(course.add_pupil("Bo", f"{ROLE}{role}")))
    assistant = course.enrol(course.platform.person("Cy"), f"{ROLE}membership/Instructor#TeachingAssistant")
    assert LaunchedTeacher(site, link.launch(assistant)).nicknames() == ["Bo", "Bo 2"]


@only_on_sqlite
def test_little_is_stored_of_a_person_and_it_goes_when_they_do(site, services, course):
    link = course.add_link(custom={"quest": "own.comic"}, maximum=100)
    told = {"email": "ana@school.test", "picture": "https://school.test/ana.png"}
    teacher = LaunchedTeacher(site, link.launch(course.add_teacher(), claims=told | {"sub": "teacher-77"}))
    ana = LaunchedPupil(site, link.launch(course.add_pupil(), claims=told | {"sub": "pupil-41"}))
    by_address = {"name": "bo@school.test", "given_name": "bo@school.test", "sub": "pupil-42"}
    LaunchedPupil(site, link.launch(course.add_pupil(), claims=by_address))
    ana.finish("The cat sleeps.")
    services.lti.send_scores()

    stored = everything_stored(services)
    assert "pupil-41" in stored
    for private in ("school.test", "Quiroga", "Okafor", "teacher-77", ana.token, teacher.token):
        assert private not in stored
    teacher.request("DELETE", f"/pupils/{ana.id}").raise_for_status()
    assert not any(trace in everything_stored(services) for trace in ("pupil-41", ana.id))
    assert teacher.launched["assignment_id"] in everything_stored(services)
    services.classes.tidy(expired=inf)
    assert teacher.launched["assignment_id"] not in everything_stored(services)
    teacher.request("DELETE").raise_for_status()
    assert not any(trace in everything_stored(services) for trace in ("pupil-42", teacher.id))
    assert attempt(site, link.launch(course.add_pupil())).status_code == 201


@only_on_sqlite
def test_a_launchs_card_ends_with_the_day_and_the_next_one_opens_the_same_games(
    site, services, course, clock
):
    link, person = course.add_link(custom={"quest": "cat-bed"}), course.add_pupil()
    yesterday = LaunchedPupil(site, link.launch(person))
    game = yesterday.comic("cat-bed")
    clock(wiring).now += VISIT_SECONDS + 60
    services.lti.tidy()
    assert game.request("GET").status_code == yesterday.request("GET").status_code == 401
    game.token = LaunchedPupil(site, link.launch(person)).token
    assert game.game()["id"] == game.id
