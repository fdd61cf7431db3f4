"""A teacher and pupils, over HTTP."""

import pytest
import sqlalchemy as sa

from grammar_quest.adapters.database.tables import whole_schema
from tests.support.product import Player, bearer

TEACHER_KEY = "the teachers' key"
PAGE = {"page": "http://school.test/class"}
PASSPHRASE = "plums juggle on Thursdays"

only_on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
"""For a test that the kind of database makes no difference to."""


def everything_stored(services):
    with services.platform.database.read() as connection:
        tables = whole_schema().sorted_tables
        return repr([connection.execute(sa.select(table)).all() for table in tables])


def row_counts(database):
    with database.read() as connection:
        count = sa.select(sa.func.count())
        return {
            table.name: connection.scalar(count.select_from(table)) for table in whole_schema().sorted_tables
        }


class Account:
    """A teacher who is signed in. `Teacher(client, account.token)` makes a class of theirs."""

    def __init__(self, client, name="Ms Okafor", key=TEACHER_KEY):
        body = {"name": name, "passphrase": PASSPHRASE}
        made = client.post("/v1/teachers", json=body, headers=bearer(key)).raise_for_status().json()
        self.client, self.name, self.id = client, name, made["id"]
        self.token, self.recovery_code = made["token"], made["recovery_code"]

    def request(self, method, path="", **options):
        return self.client.request(method, f"/v1/teachers/me{path}", headers=bearer(self.token), **options)

    def classes(self):
        return [each["name"] for each in self.request("GET").raise_for_status().json()["classes"]]


class Teacher:
    def __init__(self, client, key=TEACHER_KEY, **settings):
        body = {"name": "Class 7b", "level": "B2", **settings}
        created = client.post("/v1/classes", json=body, headers=bearer(key)).raise_for_status().json()
        self.client, self.id, self.token, self.code = client, created["id"], created["token"], created["code"]

    def request(self, method, path="", **options):
        return self.client.request(
            method, f"/v1/classes/{self.id}{path}", headers=bearer(self.token), **options
        )

    def read(self, path="", **params):
        return self.request("GET", path, params=params).raise_for_status().json()

    def sentences(self, **params):
        return [sentence["text"] for sentence in self.read("/sentences", **params)["sentences"]]


class Pupil:
    def __init__(self, teacher, nickname):
        self.client = teacher.client
        joining = {"code": teacher.code, "nickname": nickname}
        joined = self.client.post("/v1/pupils", json=joining).raise_for_status().json()
        self.id, self.token = joined["id"], joined["token"]

    def request(self, method, path="", **options):
        return self.client.request(method, f"/v1/pupils/me{path}", headers=bearer(self.token), **options)

    def me(self):
        return self.request("GET").raise_for_status().json()

    def comic(self, quest="detective", **more):
        game = self.request("POST", "/games", json={"quest": quest, **more}).raise_for_status().json()
        return Player(self.client, game["id"], self.token)

    def adventure(self):
        """The path of a new one."""
        return (
            f"/v1/adventures/{self.request('POST', '/adventures', json={}).raise_for_status().json()['id']}"
        )

    def act(self, adventure, text):
        turn = self.client.post(f"{adventure}/turns", json={"text": text}, headers=bearer(self.token))
        return turn.raise_for_status().json()


class Learner(Pupil):
    """Outside a class."""

    def __init__(self, client, **choices):
        begun = client.post("/v1/learners", json=choices).raise_for_status().json()
        self.client, self.id, self.token = client, begun["id"], begun["token"]
