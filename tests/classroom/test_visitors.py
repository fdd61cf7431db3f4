"""The quota of those who are in no class."""

import random
from contextlib import suppress
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from grammar_quest.adapters.database import visitors as tables
from grammar_quest.adapters.database.visitors import SqlBuckets
from grammar_quest.common.errors import NoRoomError, TooManyError
from grammar_quest.players import visitors
from grammar_quest.players.visitors import Cost, VisitorQuota, client_address
from grammar_quest.settings import Settings
from grammar_quest.wiring import platform
from tests.support import marker
from tests.support.hosted_turn import SENTENCE, good_reply
from tests.support.product import Player, bearer
from tests.support.school import TEACHER_KEY, Learner, Pupil, Teacher, only_on_sqlite
from tests.support.transcripts import FIGHT, as_srt, encoded

DAY = 86_400
SPELLS = "/v1/spell-extractions"
TRANSCRIPT = {"files": [encoded(as_srt(FIGHT))]}
OPERATOR_KEY = "the operator's key"
BUSY, FULL = (429, "classes-come-first"), (507, "no-room-for-visitors")


def refusal(answer):
    return answer.status_code, answer.json().get("code")


def charge(quota, cost, address="127.0.0.1"):
    outer = client_address.set(address)
    try:
        quota.charge(cost)
    finally:
        client_address.reset(outer)


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1e9, time=lambda: clock.now)
    for module in (tables, visitors):
        monkeypatch.setattr(module, "time", clock)
    return clock


@pytest.fixture
def quota(database, clock, monkeypatch):
    """With the default settings, on a server where a class is playing."""
    usual, buckets = Settings(), SqlBuckets(database)
    monkeypatch.setattr(buckets, "is_a_class_waiting", lambda: True)
    limits = usual.visitor_turns_per_minute, usual.visitor_storage_mb * 1e6, usual.retention_seconds
    return VisitorQuota(buckets, *limits, is_disk_low=lambda: False)


@pytest.fixture
def services(launch, database_url):
    keys = {"teacher_key": TEACHER_KEY, "operator_key": OPERATOR_KEY}
    return launch(database_url=database_url, replacing={"engines.embedded.analyze": marker.analyze}, **keys)


@only_on_sqlite
def test_thirty_quick_pupils_with_no_class_behind_one_address_never_meet_it(quota, clock):
    for _ in range(30):
        charge(quota, visitors.NEW_LEARNER)
        charge(quota, visitors.NEW_PRACTICE)
    for _half_minute in range(90):
        clock.now += 30
        for cost in (visitors.turn(0), visitors.NEXT_PANEL):
            charge(quota, Cost(30 * cost.turns, 30 * cost.stored_bytes))
    charge(quota, Cost(30 * visitors.TAKE_HOME_COMIC.turns))


@pytest.mark.parametrize(
    ("cost", "seconds", "error", "most"),
    [(Cost(turns=20), 600, TooManyError, 78), (Cost(stored_bytes=125e6), 180 * DAY, NoRoomError, 80)],
)
def test_a_flood_from_one_address_gets_its_half_and_shuts_out_nobody(
    quota, clock, cost, seconds, error, most
):
    chance, end, taken = random.Random(1), clock.now + seconds, 0
    while clock.now < end:
        with suppress(error):
            while True:
                charge(quota, cost, "192.0.2.1")
                taken += 1
        charge(quota, visitors.turn(0), "192.0.2.2")
        clock.now += chance.uniform(0, seconds / 10)
    assert 0.9 * most < taken <= most + 1


def test_many_addresses_together_are_refused_until_the_time_that_they_are_told(quota, clock):
    for number in range(5):
        charge(quota, Cost(turns=170), f"192.0.2.{number}")
    with pytest.raises(TooManyError) as refused:
        charge(quota, visitors.GRADE, "192.0.2.9")
    clock.now += refused.value.retry_after - 1
    for address in ("192.0.2.8", "192.0.2.9"):
        with pytest.raises(TooManyError):
            charge(quota, visitors.GRADE, address)
    clock.now += 1.01
    charge(quota, visitors.GRADE, "192.0.2.9")


def test_an_address_is_kept_as_a_hash_and_only_until_its_buckets_are_empty(quota, clock, database):
    def accounts():
        quota.buckets.forget_empty()
        with database.read() as connection:
            return set(connection.scalars(sa.select(tables.buckets.c.account))) - {visitors.EVERYONE}

    charge(quota, visitors.turn(0), "192.0.2.1")
    (account,) = accounts()
    assert "192.0.2.1" not in account
    clock.now += 3600
    assert accounts() == set()


def test_work_is_limited_only_while_a_class_plays_and_never_the_classes_own(services, site, teacher):
    pupil, visitor = Pupil(teacher, "Zoë"), Player.start(site)
    Learner(site).comic()
    charge(services.platform.visitors, Cost(turns=1e6))
    sent = visitor.send(SENTENCE, key="first").raise_for_status().json()

    player = pupil.comic()
    refused = site.post("/v1/games", json={"quest": "detective"})
    assert (refusal(refused), int(refused.headers["Retry-After"]) > 0) == (BUSY, True)
    visitor.panel(1)
    assert visitor.send(SENTENCE, key="first").json()["id"] == sent["id"]

    with services.platform.database.read() as connection:
        before = connection.execute(tables.buckets.select()).all()
    player.say(SENTENCE)
    player.advance()
    pupil.act(pupil.adventure(), "I look around.")
    with services.platform.database.read() as connection:
        assert connection.execute(tables.buckets.select()).all() == before


@only_on_sqlite
def test_a_request_is_charged_to_the_address_that_it_came_from(services, serve):
    site = serve(services.api, trusted_proxies=["127.0.0.1"])
    charge(services.platform.visitors, Cost(stored_bytes=6e9), "192.0.2.1")
    answers = [
        site.post("/v1/learners", json={}, headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in (1, 2)
    ]
    assert [answer.status_code for answer in answers] == [507, 201]


@only_on_sqlite
def test_a_server_that_is_far_behind_limits_visitors_before_a_class_begins(
    services, site, teacher, monkeypatch
):
    object.__setattr__(services.comics.dispatcher, "workflow", lambda _job: None)
    charge(services.platform.visitors, Cost(turns=1e6))
    Player.start(site).send(SENTENCE).raise_for_status()
    monkeypatch.setattr(tables, "FAR_BEHIND_REDRAWS", 0)
    assert refusal(site.post("/v1/grade", json={"text": "I look around."})) == BUSY


@only_on_sqlite
def test_every_costly_route_refuses_a_visitor(services, site, teacher):
    learner, player = Learner(site), Player.start(site)
    player.say(SENTENCE)
    adventure = learner.adventure()
    object.__setattr__(services.spells.dispatcher, "workflow", services.spells.steps.run)
    extraction = site.post(SPELLS, json=TRANSCRIPT).json()
    earlier = {key: extraction[key] for key in ("id", "token")}
    cast = site.get(f"{SPELLS}/{earlier['id']}/casts", headers=bearer(earlier["token"])).json()["casts"][0]
    text = {"text": "I look around."}
    storing = [
        ("POST", "/v1/learners", {}, ""),
        ("POST", "/v1/games", {"quest": "detective"}, ""),
        ("POST", "/v1/games", {"quest": "practice.plurals"}, ""),
        ("POST", "/v1/pupils/me/games", {"quest": "course.today"}, learner.token),
        ("POST", f"/v1/games/{player.id}/turns", text, player.token),
        ("POST", f"/v1/games/{player.id}/advance", None, player.token),
        ("GET", f"/v1/games/{player.id}/comic", None, player.token),
        ("POST", "/v1/adventures", {}, ""),
        ("POST", f"{adventure}/turns", text, learner.token),
        ("POST", SPELLS, TRANSCRIPT, ""),
        ("POST", SPELLS, {"again": earlier}, ""),
    ]
    working = [
        ("POST", "/v1/grade", text, ""),
        ("GET", f"{adventure}/pictures/0", None, learner.token),
        ("GET", f"{SPELLS}/{earlier['id']}/casts/{cast['id']}/lines", None, earlier["token"]),
    ]

    def answers(requests):
        return [
            refusal(site.request(method, path, json=body, headers=bearer(token) if token else {}))
            for method, path, body, token in requests
        ]

    charge(services.platform.visitors, Cost(stored_bytes=1e11))
    assert answers(storing) == [FULL] * len(storing)
    assert answers(working) == [(200, None)] * len(working)

    Pupil(teacher, "Zoë").comic()
    charge(services.platform.visitors, Cost(turns=1e6))
    assert answers(working) == [BUSY] * len(working)
    site.post(SPELLS, json=TRANSCRIPT, headers=bearer(OPERATOR_KEY)).raise_for_status()


def test_an_upload_is_charged_no_less_than_it_stores(launch, serve):
    services = launch(workflow="inline", visitor_storage_mb=2 * 180 * DAY / 1e6)  # A byte a second.
    site = serve(services.api)
    made = site.post(SPELLS, json={"files": [encoded(as_srt(FIGHT * 20, 40))]}).json()
    report = site.get(f"{SPELLS}/{made['id']}", headers=bearer(made["token"])).content
    (key,) = services.platform.blobs.keys("transcripts/")
    stored = 2 * len(report) + len(services.platform.blobs.get(key))  # The checkpoints hold the casts too.
    with services.platform.database.read() as connection:
        until = connection.scalar(sa.select(sa.func.max(tables.buckets.c.storage_until)))
    assert stored < until - tables.time.time() < 5 * stored


@only_on_sqlite
def test_the_last_of_the_disk_is_kept_for_classes_if_there_are_any(site, monkeypatch):
    monkeypatch.setattr(platform, "KEPT_FOR_CLASSES_BYTES", 10**18)
    Player.start(site)
    Pupil(Teacher(site), "Zoë").comic()
    assert refusal(site.post("/v1/games", json={"quest": "detective"})) == FULL


def test_visitors_who_have_spent_their_share_of_the_budget_leave_a_class_its_models(launch, serve, provider):
    provider.script("*", good_reply)
    options = provider.options("gpt-oss-120b-cerebras", teacher_key=TEACHER_KEY, visitor_budget_share=1e-6)
    site = serve(launch(workflow="inline", **options).api)

    def engines(player):
        return set(player.send(SENTENCE).json()["engines"].values())

    assert "embedded" not in engines(Player.start(site)), "there is no class yet"
    pupil, asked = Pupil(Teacher(site), "Zoë"), len(provider.requests)
    assert engines(Player.start(site)) == engines(Learner(site).comic()) == {"embedded"}
    assert len(provider.requests) == asked
    assert "embedded" not in engines(pupil.comic())


@only_on_sqlite
def test_a_strangers_upload_is_refused_before_it_is_read(site, teacher):
    for path in ("editor/imports", "editor/pictures", "quests", f"classes/{teacher.id}/class-list"):
        assert site.post(f"/v1/{path}", content="not JSON").status_code == 401
    assert teacher.request("POST", "/class-list", content="not JSON").status_code == 400
