"""Every route, tried by everyone who has no business there."""

import base64
import re

from tests.support.product import bearer
from tests.support.school import TEACHER_KEY, Pupil, Teacher

OPEN_TO_ALL = {
    "GET /health",
    "GET /v1/quests",
    "GET /v1/course",
    "GET /v1/adventures/stories",
    "POST /v1/games",
    "POST /v1/adventures",
    "POST /v1/grade",
    "POST /v1/pupils",
    "POST /v1/learners",
    "POST /v1/spell-extractions",
}
PAGE = {"page": "http://school.test/class"}


def routes(site):
    paths = site.get("/openapi.json").json()["paths"]
    return {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}


def test_nobody_reaches_what_is_not_theirs(site, teacher):
    ana, classmate = Pupil(teacher, "Ana"), Pupil(teacher, "Bo")
    player, adventure = ana.comic(), ana.adventure()
    turn = player.send("Detective examine the desk.").json()["id"]
    player.panel(1)
    ana.request("POST", "/disputes", json={"turn_id": turn})
    log = {"name": "log.txt", "content": base64.b64encode(b"Ana: I cast Bless.").decode()}
    extraction = site.post("/v1/spell-extractions", json={"files": [log]}).json()
    rival = Teacher(site)
    ids = {
        "game_id": player.id,
        "adventure_id": adventure.rpartition("/")[2],
        "extraction_id": extraction["id"],
        "class_id": teacher.id,
        "pupil_id": ana.id,
        "turn_id": turn,
        "number": "1",
    }
    # Well-formed, so that a refusal can only be about who is asking.
    bodies = {
        "turns": {"text": "The detective examines the desk."},
        "{class_id}": {"name": "Mine now"},
        "classes": {"name": "Mine now"},
        "{turn_id}": {"withdrawn": ["m1"]},
        "quests": {"archive": ""},
        "picked-picture": {"picture_id": player.panel(1)["image_url"].lstrip("/")},
        "games": {"quest": "detective"},
        "disputes": {"turn_id": turn},
    }

    def attempt(route, token, **instead):
        method, path = route.split()
        url = re.sub(r"{(\w+)}", lambda name: (ids | instead)[name[1]], path)
        body = bodies.get(path.rpartition("/")[2], {})
        return site.request(method, url, params=PAGE, json=body, headers=bearer(token) if token else {})

    before = (teacher.read(), player.game(), ana.me())
    everything = routes(site)
    assert everything > OPEN_TO_ALL
    for route in everything - OPEN_TO_ALL:
        strangers = [None, "guess", rival.token]
        strangers += [] if "/me" in route else [classmate.token]
        strangers += [] if route == "POST /v1/classes" else [TEACHER_KEY]
        strangers += [ana.token] if "/classes" in route else [teacher.token]
        for token in strangers:
            assert attempt(route, token).status_code in (401, 403), route
        if "/classes" in route and ("{pupil_id}" in route or "{turn_id}" in route):
            assert attempt(route, rival.token, class_id=rival.id).status_code == 404, route

    assert attempt("POST /v1/pupils/me/disputes", classmate.token).status_code == 404
    assert rival.sentences(pupil=ana.id) == []
    assert (teacher.read(), player.game(), ana.me()) == before
