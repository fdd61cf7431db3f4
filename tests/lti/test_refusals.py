"""Launches that are turned away, each with its cause and with nothing stored."""

import jwt
import pytest

from grammar_quest.lti import verifying
from tests.platforms.moodle import Moodle
from tests.platforms.vocabulary import GRADES, LINKING, LTI, OBSERVER, SCORE_SCOPE
from tests.support.launching import LaunchedPupil, LaunchedTeacher, attempt, given, signed
from tests.support.product import bearer
from tests.support.school import everything_stored, only_on_sqlite

pytestmark = only_on_sqlite

FAULTS = [
    ({"forged": True}, "wrong-signature", "did not sign"),
    ({"claims": {"iss": "https://other.test"}}, "unknown-issuer", "https://other.test"),
    ({"claims": {"aud": "another tool"}}, "wrong-audience", "client"),
    ({"claims": {"azp": "another tool"}}, "wrong-audience", "client"),
    ({"claims": {f"{LTI}deployment_id": "999"}}, "unknown-deployment", "999"),
    ({"age": 200}, "launch-expired", "expired"),
    ({"age": -3600}, "launch-expired", "clocks"),
    ({"age": 7200, "claims": {"exp": 2**40}}, "launch-expired", "expired"),
    ({"claims": {"nonce": "from another login"}}, "other-browser", "this browser"),
    ({"claims": {"exp": None}}, "invalid-launch", "exp"),
    ({"claims": {"sub": None}}, "invalid-launch", "sub"),
    ({"claims": {"sub": "a\0b"}}, "invalid-launch", "sub"),
    ({"claims": {f"{LTI}version": "1.1"}}, "invalid-launch", "version"),
    ({"claims": {f"{LTI}message_type": "LtiSubmissionReviewRequest"}}, "invalid-launch", "message_type"),
    ({"claims": {f"{LTI}context": None}}, "invalid-launch", "context"),
    ({"claims": {f"{LTI}resource_link": None}}, "invalid-launch", "resource_link"),
    (
        {"claims": {GRADES: {"scope": [SCORE_SCOPE], "lineitem": "http://plain.test/1"}}},
        "invalid-launch",
        "https",
    ),
    ({"claims": {f"{LTI}roles": [OBSERVER]}}, "no-role", "neither a teacher nor a pupil"),
    ({"claims": {f"{LTI}custom": {"quest": "no-such"}}}, "unknown-quest", "quest"),
    ({"claims": {f"{LTI}custom": {"activity": "chess"}}}, "invalid-launch", "custom"),
]


@pytest.fixture
def link(site, course):
    """In a course that has no class yet, on a platform whose keys are known."""
    other = course.platform.add_course("Another")
    LaunchedTeacher(site, other.choose(other.add_teacher()))
    return course.add_link(custom={"quest": "cat-bed"}, maximum=100)


@pytest.fixture
def refused(services):
    def check(ask, code, cause):
        before = everything_stored(services)
        problem = ask().json()
        assert (problem.get("code"), cause in problem.get("detail", "")) == (code, True), problem
        assert everything_stored(services) == before

    return check


def test_a_faulty_launch_is_refused(site, course, link, refused):
    ana = course.add_pupil()
    for faults, code, cause in FAULTS:
        refused(lambda faults=faults: attempt(site, link.launch(ana, **faults)), code, cause)

    def send(body):
        return lambda: site.post("/v1/lti/launches", json=body)

    body = signed(site, link.launch(ana))
    claims = jwt.decode(body["id_token"], options={"verify_signature": False})
    for key, algorithm in ((None, "none"), ("k" * 32, "HS256")):
        home_made = jwt.encode(claims, key, algorithm, headers={"kid": course.platform.key.kid})
        refused(send(body | {"id_token": home_made}), "wrong-signature", "did not sign")
    refused(send(body | {"id_token": "no token"}), "invalid-launch", "JWT")
    refused(send(body | {"proof": "another browser's"}), "other-browser", "this browser")
    send(body)().raise_for_status()
    refused(send(body), "launch-replayed", "used already")


def test_a_pupil_gets_no_teachers_view(site, course, link, refused):
    refused(lambda: attempt(site, course.choose(course.add_pupil())), "teachers-only", "Only a teacher")
    ana = LaunchedPupil(site, link.launch(course.add_pupil(), claims={f"{LTI}custom": {"role": "teacher"}}))
    for path in ("", "/gradebook"):
        address = f"/v1/classes/{ana.launched['class_id']}{path}"
        refused(lambda to=address: site.get(to, headers=bearer(ana.token)), "wrong-token", "not the one")


def test_one_course_gets_nothing_of_anothers_class(site, administrator, course, link, refused):
    maria = course.add_teacher()
    ours = LaunchedTeacher(site, course.choose(maria))
    # Every Moodle counts its courses and users from the same number.
    twin = {f"{LTI}context": {"id": course.id}, "sub": maria.sub, f"{LTI}custom": {"class_id": ours.id}}
    with Moodle() as second:
        abroad = administrator.register(second)
        stranger = LaunchedTeacher(site, abroad.choose(abroad.add_teacher(), claims=twin))
    next_door = course.platform.add_course()
    neighbour = LaunchedTeacher(site, next_door.choose(next_door.add_teacher()))
    for other in (stranger, neighbour):
        assert other.id != ours.id
        token = bearer(other.token)
        refused(lambda t=token: site.get(f"/v1/classes/{ours.id}", headers=t), "wrong-token", "not the one")

    def choose(ticket):
        return lambda: ours.request("POST", "/platform-links", json={"ticket": ticket, "quest": "cat-bed"})

    refused(choose(neighbour.launched["ticket"]), "wrong-course", "another course")
    refused(choose("home-made"), "launch-over", "again from your course")
    script = {f"{LINKING}deep_linking_settings": {"deep_link_return_url": "javascript:alert(1)"}}
    refused(lambda: attempt(site, course.choose(maria, claims=script)), "invalid-launch", "https")


def test_an_unknown_key_is_fetched_for_but_not_at_every_launch(site, moodle, course, link, clock):
    ana, time = course.add_pupil(), clock(verifying)

    def outcome(**faults):
        return attempt(site, link.launch(ana, **faults)).json().get("code"), len(moodle.requests_to("keys"))

    assert outcome() == (None, 1)
    moodle.rotate_keys()
    assert outcome() == (None, 2)
    assert [outcome(kid=f"guess {number}") for number in range(3)] == [("unknown-key", 3)] * 3
    assert outcome() == (None, 3)

    moodle.rotate_keys()
    assert outcome() == ("unknown-key", 3)
    time.now += verifying.REFETCH_EVERY_SECONDS + 1
    moodle.down = 503
    assert [outcome(), outcome()] == [("platform-unavailable", 4)] * 2
    time.now += verifying.REFETCH_EVERY_SECONDS + 1
    moodle.down = None
    assert outcome() == (None, 5)


def test_a_key_that_the_platform_withdraws_stops_working(site, moodle, course, link, clock, monkeypatch):
    body = signed(site, link.launch(course.add_pupil()))
    monkeypatch.setattr(verifying, "KEYS_FRESH_SECONDS", -1)
    moodle.down = 503
    LaunchedPupil(site, link.launch(course.add_pupil()))
    moodle.down = None
    moodle.rotate_keys()
    clock(verifying).now += verifying.REFETCH_EVERY_SECONDS + 1
    assert site.post("/v1/lti/launches", json=body).json()["code"] == "unknown-key"


def test_a_page_says_why_a_login_failed_and_keeps_what_it_was_sent_as_text(site, services, course):
    before, markup = everything_stored(services), "</script><script>alert(1)</script>"
    for answer, code in [
        (site.get("/lti/login", params={"iss": markup, "login_hint": "2"}), "unknown-issuer"),
        (site.post("/lti/login", data={"iss": course.platform.issuer}), "invalid-login"),
        (
            site.post("/lti/launch", data={"error": "login_required", "error_description": markup}),
            "no-launch",
        ),
    ]:
        assert (answer.is_client_error, given(answer)["code"]) == (True, code)
        assert markup not in answer.text
    assert markup in given(answer)["detail"]
    assert everything_stored(services) == before
