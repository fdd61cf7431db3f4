import csv
import io

import pytest

from grammar_quest.api.spells import MOST_BYTES, PATH
from tests.support.product import bearer, eventually
from tests.support.provider import Status
from tests.support.transcripts import FIGHT, THREE_CHUNKS, as_srt, encoded, finding

SRT = as_srt(FIGHT)
OPERATOR = "the-operators-key"


def ended(site, started):
    def poll():
        state = site.get(f"{PATH}/{started['id']}", headers=bearer(started["token"])).json()
        return state["status"] != "running" and state

    return eventually(poll)


def test_an_upload_is_accepted_then_read_then_deleted(site):
    body = {
        "files": [encoded(THREE_CHUNKS.encode("utf-16"))],
        "overlays": [encoded("spells: [Ember Lash]", "ours.yaml")],
        "roster": encoded("Priya: Zoë", "roster.yaml"),
    }
    answer = site.post(PATH, json=body)
    started = answer.json()
    url, token = f"{PATH}/{started['id']}", bearer(started["token"])

    state = ended(site, started)

    assert (answer.status_code, state["status"], state["chunks_done"]) == (202, "finished", 3)
    casts = [(cast["spell"], cast["caster"]) for cast in state["report"]["casts"]]
    assert casts == [
        ("Magic Missile", "Zoë"),
        ("Ember Lash", "Marcus"),
        ("Cure Wounds", "Yuki"),
        ("Fly", "Zoë"),
    ]
    assert "0:00:05,5.0,Magic Missile,Zoë," in site.get(f"{url}/casts.csv", headers=token).text
    for method, path in [("GET", url), ("GET", f"{url}/casts.csv"), ("DELETE", url)]:
        assert site.request(method, path, headers=bearer("another")).status_code == 401
    assert site.delete(url, headers=token).status_code == 204
    assert site.get(url, headers=token).status_code == 404


def test_bad_files_are_refused_before_anything_starts(site):
    conflict = encoded("spells: [{name: Hex, aliases: [Bane]}]")
    for body, status, cause in [
        ({"files": [encoded("x" * (MOST_BYTES + 1))]}, 413, "the limit is 4 MB"),
        ({"files": [{"name": "a.srt", "content": SRT}]}, 422, "a.srt is not base64"),
        ({"files": [encoded(SRT.replace("-->", "->", 1))]}, 422, "game.srt:2:"),
        ({"files": [encoded(SRT)], "overlays": [conflict]}, 422, "a spell in SRD 5.1"),
    ]:
        answer = site.post(PATH, json=body)
        assert answer.status_code == status
        assert cause in answer.json()["detail"]


@pytest.fixture
def hosted_site(launch, serve, provider):
    options = provider.options("embedded", extractor_model="cerebras:gpt-oss-120b")
    return serve(launch(operator_key=OPERATOR, **options).api)


def test_only_the_operator_spends_on_a_hosted_model(hosted_site, provider):
    provider.script("extractor", {"casts": [finding()]})

    def engine_for(key):
        started = hosted_site.post(PATH, json={"files": [encoded(SRT)]}, headers=bearer(key)).json()
        return started["engine"], ended(hosted_site, started)["report"]["engine"], len(provider.requests)

    assert engine_for("a-guess") == ("embedded", "embedded", 0)
    assert engine_for(OPERATOR) == ("gpt-oss-120b", "gpt-oss-120b", 1)


def test_a_refused_key_fails_the_extraction_and_nothing_falls_back(hosted_site, provider):
    provider.script("extractor", Status(401))
    started = hosted_site.post(PATH, json={"files": [encoded(THREE_CHUNKS)]}, headers=bearer(OPERATOR)).json()

    state = ended(hosted_site, started)

    assert (state["status"], state["report"], len(provider.requests)) == ("failed", None, 1)
    assert "CEREBRAS_API_KEY" in state["error"]
    assert (
        hosted_site.get(f"{PATH}/{started['id']}/casts.csv", headers=bearer(started["token"])).status_code
        == 409
    )


def test_a_review_changes_the_downloads_and_leaves_the_report_as_it_was_found(site):
    files = [encoded(SRT, "one.srt"), encoded("Ana: I cast Bless on Bo.\nGM: He glows.", "two.txt")]
    started = site.post(PATH, json={"files": files}).json()
    url, token = f"{PATH}/{started['id']}", bearer(started["token"])
    found = ended(site, started)["report"]
    missile, cure, bless = (f"{url}/casts/{cast['id']}" for cast in found["casts"])

    site.put(f"{missile}/correction", json={"removed": True}, headers=token).raise_for_status()
    site.put(f"{cure}/correction", json={"caster": " =Wren "}, headers=token).raise_for_status()

    rows = csv.DictReader(io.StringIO(site.get(f"{url}/casts.csv", headers=token).text))
    assert [(row["caster"], row["file"]) for row in rows] == [("'=Wren", "one.srt"), ("Ana", "two.txt")]
    assert ended(site, started)["report"] == found
    assert [line["segment"] for line in site.get(f"{bless}/lines", headers=token).json()["lines"]] == [8, 9]
    assert site.put(f"{cure}/correction", json={"effect": " "}, headers=token).status_code == 422
    assert site.put(f"{url}/casts/1-wish-1/correction", json={}, headers=token).status_code == 404


def test_reading_again_needs_the_extractions_token_and_for_a_hosted_model_the_key(hosted_site, provider):
    provider.script("extractor", {"casts": [finding()]})
    started = hosted_site.post(PATH, json={"files": [encoded(SRT)]}, headers=bearer(OPERATOR)).json()
    ended(hosted_site, started)

    def again(token, key):
        body = {"again": {"id": started["id"], "token": token}}
        return hosted_site.post(PATH, json=body, headers=bearer(key))

    assert again("a-guess", OPERATOR).status_code == 401
    assert again(started["token"], "a-guess").status_code == 403
    assert ended(hosted_site, again(started["token"], OPERATOR).json())["report"]["engine"] == "gpt-oss-120b"
