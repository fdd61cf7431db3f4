"""A teacher's sign-in."""

import time

from grammar_quest.adapters.database.register import SqlMisses
from grammar_quest.classroom import accounts, guessing
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.common.errors import TooManyError
from tests.support.product import bearer
from tests.support.school import (
    PASSPHRASE,
    TEACHER_KEY,
    Account,
    Pupil,
    Teacher,
    everything_stored,
    only_on_sqlite,
)


def sign_in(site, name="Ms Okafor", passphrase=PASSPHRASE):
    return site.post("/v1/teachers/sign-in", json={"name": name, "passphrase": passphrase})


def opens(site, token, teacher):
    return site.get(f"/v1/classes/{teacher.id}", headers=bearer(token)).is_success


def test_one_sign_in_opens_every_class_from_another_browser(site, services, teacher):
    account = Account(site)
    own = Teacher(site, account.token, name="9a")
    Pupil(own, "Ana")
    cut_short = {"class_id": teacher.id, "token": teacher.token[:-3]}
    assert account.request("POST", "/classes", json=cut_short).json()["code"] == "wrong-key"
    account.request("POST", "/classes", json={"class_id": teacher.id, "token": teacher.token})

    again = sign_in(site, " ms  okafor", f"{PASSPHRASE} ").json()
    assert [(each["name"], each["pupils"]) for each in again["classes"]] == [("9a", 1), ("Class 7b", 0)]
    assert all(opens(site, token, each) for each in (own, teacher) for token in (again["token"], each.token))
    stored = everything_stored(services)
    assert "$argon2id$" in stored
    assert not any(secret in stored for secret in (PASSPHRASE, account.token, account.recovery_code))

    account.request("DELETE", "/sign-in")
    assert [opens(site, token, own) for token in (account.token, again["token"])] == [False, True]


@only_on_sqlite
def test_an_account_needs_the_key_a_free_name_and_a_real_passphrase(site):
    def create(key=TEACHER_KEY, **body):
        body = {"name": "Mr Li", "passphrase": PASSPHRASE} | body
        return site.post("/v1/teachers", json=body, headers=bearer(key)).json()

    account = Account(site)
    assert create("guess")["code"] == create(account.token)["code"] == "teacher-key-needed"
    assert create(name="MS \u041eKAFOR")["code"] == "name-taken"
    for weak in ("short", "1234567890", "aaaaaaaaaaaa", "Password123!"):
        assert create(passphrase=weak)["detail"].startswith("passphrase:")


def test_the_recovery_code_works_once_even_while_a_pupil_is_guessing(site, one_long_window):
    account = Account(site)
    tries = [sign_in(site, passphrase=f"guess {number}").status_code for number in range(10)]
    assert (tries[0], tries[-1], sign_in(site).status_code) == (401, 429, 429)
    assert account.classes() == []

    typed = account.recovery_code.lower().replace("-", " ")
    recovery = {"name": account.name, "recovery_code": typed, "new_passphrase": "a new one altogether"}
    recovered = site.post("/v1/teachers/recovery", json=recovery).json()
    assert site.get("/v1/teachers/me", headers=bearer(recovered["token"])).is_success
    assert account.request("GET").status_code == 401
    assert site.post("/v1/teachers/recovery", json=recovery).json()["code"] == "wrong-recovery-code"


def test_a_guesser_shuts_out_only_their_own_address_and_many_addresses_are_stopped(sqlite, one_long_window):
    def admitted(address, name="Ms Okafor"):
        try:
            guessing.admit_passphrase(SqlMisses(sqlite), address, name)
        except TooManyError:
            return False
        return True

    assert sum(in_parallel(admitted, ["school"] * 60)) <= guessing.PASSPHRASES_PER_NAME_AND_ADDRESS
    assert admitted("home")
    assert admitted("school", "Mr Li")
    assert sum(admitted(f"botnet {number}") for number in range(60)) < guessing.PASSPHRASES_PER_NAME


@only_on_sqlite
def test_a_new_passphrase_needs_the_old_one_and_ends_other_sign_ins(site):
    account = Account(site)
    change = {"passphrase": PASSPHRASE, "new_passphrase": "crème brûlée for two"}
    assert account.request("PUT", "/passphrase", json=change | {"passphrase": "no"}).status_code == 403
    assert account.request("PUT", "/passphrase", json=change).json()["recovery_code"] != account.recovery_code
    assert (account.request("GET").status_code, sign_in(site).status_code) == (401, 401)
    assert sign_in(site, passphrase="cre\u0300me bru\u0302le\u0301e for two").is_success


@only_on_sqlite
def test_a_sign_in_ends_by_itself(site, monkeypatch):
    monkeypatch.setattr(accounts, "SIGN_IN_SECONDS", 0)
    account = Account(site)
    time.sleep(0.01)
    assert account.request("GET").json()["code"] == "not-signed-in"


def test_a_class_is_shared_and_is_never_left_without_a_teacher(site):
    first, second = Account(site), Account(site, "Mr Li")
    own = Teacher(site, first.token)
    assert first.request("DELETE").json()["code"] == "only-teacher"
    assert own.request("DELETE", f"/teachers/{first.id}").json()["code"] == "only-teacher"
    assert own.request("POST", "/teachers", json={"name": "Mr Lee"}).json()["code"] == "unknown-teacher"
    own.request("POST", "/teachers", json={"name": "mr li"})
    assert second.classes() == ["Class 7b"]

    own.request("DELETE", f"/teachers/{first.id}")
    new_key = own.request("POST", "/key").json()["token"]
    tokens = (first.token, own.token, second.token, new_key)
    assert [opens(site, token, own) for token in tokens] == [False, False, True, True]
    assert first.request("DELETE").status_code == 204


def test_a_double_click_makes_one_class(site):
    account = Account(site)
    headers = bearer(account.token) | {"Idempotency-Key": "one key for the form"}
    made = in_parallel(
        lambda _: site.post("/v1/classes", json={"name": "7b"}, headers=headers).json(), range(4)
    )
    assert len({(each["id"], each["token"], each["code"]) for each in made}) == 1
    assert account.classes() == ["7b"]


@only_on_sqlite
def test_a_class_may_have_only_the_adventure(site):
    pupil = Pupil(Teacher(site, comics=False), "Ana")
    assert pupil.request("POST", "/games", json={"quest": "detective"}).json()["code"] == "not-on-offer"
    assert pupil.adventure()
