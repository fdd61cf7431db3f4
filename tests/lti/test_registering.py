"""The administrator's part, and a server on which they have done nothing."""

import subprocess
import sys
from base64 import b64encode

import flask
import pytest

from grammar_quest.lti import calling, registering
from grammar_quest.lti.keys import OLD_KEY_SECONDS
from grammar_quest.wiring.lti import KEY_FILE
from tests.platforms.loopback import origin_serving
from tests.support.launching import LaunchedPupil, LaunchedTeacher, attempt, given
from tests.support.product import bearer
from tests.support.school import Account, Teacher, everything_stored, only_on_sqlite

SERVE_AND_TIDY = """
import sys
from pathlib import Path
from tests.support.product import product
with product(Path(sys.argv[1]), prepared=False, workflow="inline") as services:
    services.api, services.tidy(), services.lti.framers()
print([name for name in ("jwt", "cryptography", "grammar_quest.lti.calling") if name in sys.modules])
"""


def framers(site, path="/", destination="iframe"):
    policy = site.get(path, headers={"Sec-Fetch-Dest": destination}).headers["Content-Security-Policy"]
    return set(policy.partition("frame-ancestors")[2].split())


def key_ids(site):
    return [key["kid"] for key in site.get("/lti/keys").json()["keys"]]


def pasted(site, platform):
    addresses = {"login_url": "/lti/login", "launch_url": "/lti/launch", "jwks_url": "/lti/keys"}
    told = platform.add_tool(**{name: str(site.base_url.join(path)) for name, path in addresses.items()})
    return {
        "page": str(site.base_url),
        "name": "Our school",
        "issuer": platform.issuer,
        "client_id": told.id,
        "authorization_url": platform.auth_url,
        "token_url": platform.token_url,
        "keys_url": platform.jwks_url,
        "deployments": list(told.deployments),
        "sites": [f"{platform.url}/courses"],
    }


def test_with_no_platform_nothing_can_call_out_and_no_key_is_made(launch, serve, pytestconfig):
    services = launch(open_classes=True)
    site, folder = serve(services.api), services.settings.data_dir
    assert Teacher(site).read("/gradebook")["platform"] is None
    assert (framers(site), key_ids(site)) == ({"'none'"}, [])
    assert site.post("/v1/lti/invitations", json={"page": str(site.base_url)}).status_code == 401
    command = [sys.executable, "-c", SERVE_AND_TIDY, folder]
    started = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert started.stdout.strip() == "[]", started.stderr
    assert not (folder / KEY_FILE).exists()


def test_an_address_registers_once_and_is_not_spent_by_a_failure(site, administrator, moodle):
    address = administrator.invite()
    for wrong in (address.copy_remove_param("invitation"), address.copy_set_param("invitation", "guess")):
        assert site.get(wrong.copy_merge_params(moodle.invitation())).status_code == 403
    assert moodle.requests == []

    plain = address.copy_set_param("openid_configuration", "http://plain.test/openid")
    assert "https://" in given(site.get(plain))["detail"]
    moodle.down = 500
    assert "500" in given(site.get(address.copy_merge_params(moodle.invitation())))["detail"]
    assert (administrator.platforms(), framers(site)) == ([], {"'none'"})

    moodle.down = None
    assert [site.get(address.copy_merge_params(moodle.invitation())).status_code for _ in "12"] == [200, 403]
    (platform,) = administrator.platforms()
    assert (platform["name"], platform["deployments"]) == ("Moodle", list(moodle.clients[0].deployments))
    assert framers(site) == framers(site, "/teacher") == {moodle.url}
    assert framers(site, "/platforms") == framers(site, "/", "document") == {"'none'"}


def test_pasted_details_can_be_corrected_and_removing_them_removes_their_classes(
    site, services, administrator, canvas
):
    details = pasted(site, canvas)
    for wrong in ({"keys_url": "http://plain.test/keys"}, {"sites": ["https://a.test; script-src *"]}):
        assert (
            "https://" in administrator.request("POST", "/platforms", json=details | wrong).json()["detail"]
        )
    path = f"/platforms/{administrator.request('POST', '/platforms', json=details).json()['id']}"
    assert administrator.request("POST", "/platforms", json=details).json()["code"] == "already-registered"
    assert framers(site) == {canvas.url}

    first, second = canvas.add_course(), canvas.add_course(deployment=canvas.clients[0].deploy())
    assert attempt(site, second.choose(second.add_teacher())).json()["code"] == "unknown-deployment"
    administrator.request("PUT", path, json=details | {"deployments": []}).raise_for_status()
    shared, alone = (LaunchedTeacher(site, each.choose(each.add_teacher())) for each in (first, second))
    LaunchedPupil(site, first.add_link().launch(ana := first.add_pupil()))
    colleague = Account(site)
    shared.request("POST", "/teachers", json={"name": colleague.name}).raise_for_status()

    administrator.request("DELETE", path).raise_for_status()
    assert (colleague.classes(), framers(site)) == (["English 7"], {"'none'"})
    assert site.get("/v1/teachers/me", headers=bearer(shared.token)).status_code == 401
    assert not any(trace in everything_stored(services) for trace in (alone.id, ana.sub, canvas.issuer))


@only_on_sqlite
def test_a_mistyped_issuer_or_keyset_url_is_named_at_every_launch(site, administrator, moodle):
    details = pasted(site, moodle)
    refused = administrator.request("POST", "/platforms", json=details | {"issuer": "moodle.test"})
    assert refused.json()["detail"].startswith("issuer: It must be a whole address")

    slashed = administrator.request("POST", "/platforms", json=details | {"issuer": f"{moodle.issuer}/"})
    path, course = f"/platforms/{slashed.json()['id']}", moodle.add_course()
    link, ana = course.add_link(), course.add_pupil()
    assert f'and "{moodle.issuer}/" does not' in given(link.launch(ana).login.post(site))["detail"]

    administrator.request("PUT", path, json=details | {"keys_url": f"{moodle.jwks_url}s"}).raise_for_status()
    first, second = (attempt(site, link.launch(ana)).json()["detail"] for _ in "12")
    assert (f"Keyset URL, {moodle.jwks_url}s" in first, "answered 404" in first, second) == (
        True,
        True,
        first,
    )
    administrator.request("PUT", path, json=details).raise_for_status()
    LaunchedPupil(site, link.launch(ana))


@only_on_sqlite
def test_keys_rotate_and_the_database_alone_cannot_sign(site, services, administrator, course, clock):
    def link():
        return LaunchedTeacher(site, course.choose(course.add_teacher())).link_to(quest="cat-bed")

    link()
    (first,) = key_ids(site)
    administrator.request("POST", "/keys", json={}).raise_for_status()
    second, old = key_ids(site)
    assert (old, link().custom) == (first, {"quest": "cat-bed"})
    assert {*site.get("/lti/keys").json()["keys"][0]} == {"kty", "kid", "alg", "use", "n", "e"}

    secret, stored = services.settings.data_dir / KEY_FILE, everything_stored(services)
    assert (stored.count("BEGIN ENCRYPTED PRIVATE KEY"), stored.count("BEGIN ")) == (1, 1)
    assert (secret.read_text() in stored, secret.stat().st_mode & 0o077) == (False, 0)
    secret.unlink()  # As after a restore on another machine.
    link()
    third, *older = key_ids(site)
    assert older == [second, first]

    time = clock(registering)
    time.now += OLD_KEY_SECONDS + 60
    assert key_ids(site) == [third]
    time.now -= OLD_KEY_SECONDS
    administrator.request("POST", "/keys", json={"withdraw_old": True}).raise_for_status()
    assert (len(key_ids(site)), third in key_ids(site)) == (1, False)


def test_a_platform_is_followed_nowhere_else_and_read_only_so_far():
    app, visits = flask.Flask(__name__), []
    app.add_url_rule("/moved", "moved", lambda: flask.redirect("/elsewhere"))
    app.add_url_rule("/elsewhere", "elsewhere", lambda: visits.append(1) or {})
    app.add_url_rule("/huge", "huge", lambda: b64encode(bytes(calling.LARGEST_ANSWER)))
    app.add_url_rule("/page", "page", lambda: "<html>Sign in</html>")
    with origin_serving(app) as origin:
        for path, cause in [("moved", "302"), ("huge", "more than"), ("page", "not answer with JSON")]:
            with pytest.raises(calling.PlatformError, match=cause):
                calling.call("GET", f"{origin}/{path}").json("its keys")
    assert visits == []
