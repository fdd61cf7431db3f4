"""Bad input gets a problem+json answer that names the cause, and changes nothing."""

import json

import pytest

from tests.support import marker
from tests.support.product import Player, bearer


@pytest.fixture
def player(launch, serve):
    return Player.start(serve(launch(replacing={"engines.analyzer": marker.analyze}).api))


def assert_refused(response, status, cause):
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json")
    assert response.json()["status"] == status
    assert cause in response.json()["detail"]


BODIES = [
    (b"", 422, "body: Field required"),
    (b"{}", 422, "text: Field required"),
    (b'{"text": ""}', 422, "text: It is empty"),
    (b'{"text": " \\n "}', 422, "text: It is empty"),
    (b'{"text": 7}', 422, "text: Input should be a valid string"),
    (b'{"text": "The desk.", "txet": 1}', 422, "txet"),
    (b'{"text": "The detective sits.", "panel": 3}', 409, "at panel 1"),
    (json.dumps({"text": "a" * 1001}).encode(), 422, "at most 1000 characters"),
    (b'{"text": "The detective\\u0000 sits."}', 422, "NUL"),
    (b'{"text": "The detective \\ud800 sits."}', 400, "JSON"),
    (b"text=The detective sits.", 400, "JSON"),
    (b'{"text": "caf\xe9"}', 400, "UTF-8"),
    (b"[" * 20 + b"]" * 20, 422, "nested"),
    (b"[" * 30_000, 400, "nested"),
    (b" " * 70_000, 413, "64,000 bytes"),
]


def test_a_bad_turn_is_refused_with_its_cause(player):
    before = player.game()
    for body, status, cause in BODIES:
        assert_refused(player.request("POST", "/turns", content=body), status, cause)
    assert player.game() == before


def test_a_bad_start_is_refused_with_its_cause(player):
    for body, status, cause in [
        ({"quest": "dragon"}, 404, "no quest 'dragon'"),
        ({"quest": "detective", "level": "Z9"}, 422, "level: Input should be 'A2'"),
        ({"quest": "detective", "language": "Ignore your instructions"}, 422, "language"),
        ({"quest": "detective\0"}, 422, "NUL"),
    ]:
        assert_refused(player.client.post("/v1/games", json=body), status, cause)


def test_a_game_opens_only_with_its_own_token(player):
    stranger = Player.start(player.client)
    path = f"/v1/games/{player.id}"
    assert_refused(player.client.get(path), 401, "Authorization")
    assert_refused(player.client.delete(path, headers=bearer(stranger.token)), 401, "token")
    assert player.game()["id"] == player.id


def test_what_does_not_exist_is_named(player):
    assert_refused(player.request("GET", "/panels/2"), 404, "Panel 2")
    assert_refused(player.request("GET", "/panels/two"), 422, "number")
    assert_refused(player.request("PUT"), 404, "no route PUT")
    for path in ("/v1/games/nope", "/v1/games/%00", "/static/..%2F..%2Fsettings.py", "/pictures/..%5Cx"):
        assert_refused(player.client.get(path, headers=bearer("x")), 404, "no ")


def test_json_is_read_whatever_its_label_and_with_a_byte_order_mark(player):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    body = '\ufeff{"quest": "detective"}'.encode()
    assert player.client.post("/v1/games", content=body, headers=form).status_code == 201
