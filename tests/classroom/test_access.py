"""Every route in the OpenAPI description, tried with no token and with each kind of holder's."""

import base64
import re

import pytest

from tests.support.openapi import operations
from tests.support.product import Player, bearer
from tests.support.school import (
    PAGE,
    PASSPHRASE,
    TEACHER_KEY,
    Account,
    Learner,
    Pupil,
    Teacher,
    only_on_sqlite,
)

OPERATOR_KEY = "the operator's key"

OPEN_TO_ALL = {
    "GET /health",
    "GET /v1/quests",
    "GET /v1/course",
    "GET /v1/course/{point}",
    "GET /v1/library",
    "GET /v1/library/drawing",
    "GET /v1/adventures/stories",
    "POST /v1/games",
    "POST /v1/adventures",
    "POST /v1/grade",
    "POST /v1/pupils",
    "POST /v1/learners",
    "POST /v1/teachers/sign-in",
    "POST /v1/teachers/recovery",
    "POST /v1/spell-extractions",
    "POST /v1/lti/launches",
}
TEACHERS = {"teacher", "other teacher"}
RIGHTFUL = {
    r"POST /v1/quests$": {"operator"},
    r"/v1/lti/": {"operator"},
    r"POST /v1/teachers$": {"operator", "teachers' key"},
    r"POST /v1/classes$": {"operator", "teachers' key", *TEACHERS},
    r"/v1/classes/": {"teacher", "class key"},
    r"/v1/(teachers/me|editor)": TEACHERS,
    r"/v1/pupils/me": {"pupil", "classmate", "learner"},
    r"/v1/(games|adventures)/": {"pupil"},
    r"/v1/spell-extractions/": {"extraction"},
}
"""Who may use a route, by the first pattern that it matches."""
EXAMPLES = PAGE | {
    "passphrase": PASSPHRASE,
    "new_passphrase": PASSPHRASE,
    "quest": "detective",
    "assignments": [{"quest": "detective"}],
    "platform_id": "moodle",
    **dict.fromkeys(["issuer", "authorization_url", "token_url", "keys_url"], "https://moodle.test"),
}
"""For the fields and parameters whose schema doesn't say enough to make a valid one."""
BODIES = {
    "POST /v1/classes/{class_id}/class-list": {"text": "Ana"},
    "POST /v1/classes/{class_id}/platform-links": {"ticket": "none", "quest": "detective"},
}

pytestmark = only_on_sqlite


class School:
    """One of everything, all of it Ana's or her teacher's, and a holder of each kind of token."""

    def __init__(self, site):
        self.site, self.account, other_account = site, Account(site), Account(site, "Mr Li")
        self.teacher, self.rival = Teacher(site, self.account.token), Teacher(site, other_account.token)
        self.ana = Pupil(self.teacher, "Ana")
        self.player = self.ana.comic()
        turn = self.player.send("Detective examine the desk.").json()["id"]
        self.player.panel(1)
        self.ana.request("POST", "/disputes", json={"turn_id": turn})
        log = {"name": "log.txt", "content": base64.b64encode(b"Ana: I cast Bless.").decode()}
        extraction = site.post("/v1/spell-extractions", json={"files": [log]}).json()
        set_ = self.teacher.request("POST", "/assignments", json={"assignments": EXAMPLES["assignments"]})
        draft = site.post("/v1/editor/quests", json={}, headers=bearer(self.account.token)).raise_for_status()
        self.ids = {
            "game_id": self.player.id,
            "adventure_id": self.ana.adventure().rpartition("/")[2],
            "extraction_id": extraction["id"],
            "cast_id": "1-bless-1",
            "class_id": self.teacher.id,
            "teacher_id": self.account.id,
            "pupil_id": self.ana.id,
            "turn_id": turn,
            "assignment_id": set_.json()["assignments"][0]["id"],
            "quest_id": draft.json()["id"],
        }
        self.tokens = {
            "nobody": None,
            "guesser": "guess",
            "operator": OPERATOR_KEY,
            "teachers' key": TEACHER_KEY,
            "teacher": self.account.token,
            "class key": self.teacher.token,
            "other teacher": other_account.token,
            "other class key": self.rival.token,
            "join code": self.teacher.code,
            "recovery code": self.account.recovery_code,
            "pupil": self.ana.token,
            "classmate": Pupil(self.teacher, "Bo").token,
            "learner": Learner(site).token,
            "player": Player.start(site).token,
            "extraction": extraction["token"],
        }
        self.operations = operations(site.get("/openapi.json").json())

    def attempt(self, route, holder, **other_ids):
        token = self.tokens[holder]
        request = self.operations[route].request(EXAMPLES | self.ids | other_ids)
        request |= {"json": BODIES[route]} if route in BODIES else {}
        answer = self.site.request(**request, headers=bearer(token) if token else {})
        is_malformed = answer.status_code == 422 and answer.json()["code"] == "invalid-request"
        assert not is_malformed, f"Add to EXAMPLES or BODIES what {route} needs: {answer.json()['detail']}"
        return answer.status_code

    def state(self):
        draft = self.site.get(f"/v1/editor/quests/{self.ids['quest_id']}", headers=bearer(self.account.token))
        reports = [self.teacher.read(path) for path in ("", "/assignments", "/teachers", "/sentences")]
        return [*reports, draft.json(), self.player.game(), self.ana.me()]


@pytest.fixture
def school(launch, serve, database_url):
    return School(
        serve(launch(database_url=database_url, teacher_key=TEACHER_KEY, operator_key=OPERATOR_KEY).api)
    )


def rightful(route):
    holders = next((holders for pattern, holders in RIGHTFUL.items() if re.search(pattern, route)), None)
    assert holders, f"Say in RIGHTFUL who may use {route}."
    return holders


def test_a_route_refuses_everyone_but_those_whom_it_is_for(school):
    unguarded = {route for route, operation in school.operations.items() if operation.is_open}
    assert unguarded == OPEN_TO_ALL, "Give a new route `security=BEARER`, or list it in OPEN_TO_ALL."
    before = school.state()
    for route in school.operations.keys() - OPEN_TO_ALL:
        for holder in school.tokens.keys() - rightful(route):
            assert school.attempt(route, holder) in (401, 403), f"{route} lets in: {holder}"
        if route.startswith("GET"):
            assert not {school.attempt(route, holder) for holder in rightful(route)} & {401, 403}, route
    assert school.state() == before


def test_a_token_of_the_right_kind_reaches_nothing_of_anothers(school):
    before = school.state()
    for route in school.operations:
        if re.search(r"/classes/{class_id}/.*{", route):
            assert school.attempt(route, "other teacher", class_id=school.rival.id) == 404, route
        elif "/editor/quests/{" in route:
            assert school.attempt(route, "other teacher") == 404, route
    assert school.attempt("POST /v1/pupils/me/disputes", "classmate") == 404
    assert school.rival.sentences(pupil=school.ana.id) == []
    assert (
        school.rival.request("POST", "/cards", params=PAGE, json={"pupils": [school.ana.id]}).status_code
        == 404
    )
    assert school.state() == before
