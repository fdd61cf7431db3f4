"""The rest of the product, through the API function."""

import base64
import re
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.aws.stack import ApiGateway, sample
from tests.support.game_page import GamePage
from tests.support.product import Player, bearer, eventually
from tests.support.quests import EXAMPLE, zipped
from tests.support.transcripts import THREE_CHUNKS, encoded

SPELLS = "/v1/spell-extractions"


def base_of(page):
    return re.search(r'<base href="(.*?)">', page)[1]


@pytest.mark.parametrize("mount", [{}, {"stage": "/play"}, {"base_path": "/school/english"}])
def test_the_pages_find_their_files_and_routes_wherever_they_are_mounted(stack, serve, mount):
    client, prefix = serve(ApiGateway(stack, **mount)), "".join(mount.values())
    for page in [prefix or "/", f"{prefix}/", f"{prefix}/spells"]:
        assert base_of(client.get(page).text) == f"{prefix}/"
    for path in ["static/base.css", "v1/quests", "health"]:
        assert client.get(urljoin(f"{prefix}/", path)).status_code == 200


def test_the_pages_find_their_files_under_sam_local(stack):
    event = sample("api-start-game") | {"httpMethod": "GET", "path": "/spells", "body": None}
    event["pathParameters"]["proxy"] = "spells"
    event["requestContext"]["path"] = event["resource"]
    assert base_of(stack["api"].invoke(event)["body"]) == "/"


def test_a_browser_plays_under_a_stage_with_pictures_from_the_bucket(stack, serve, page, moto_url):
    page.goto(f"{serve(ApiGateway(stack, stage='/play')).base_url}/play")
    game = GamePage(page).start()
    game.write("Detective examine the desk.")
    expect(game.marks.first).to_be_visible()
    assert game.picture.get_attribute("src").startswith(moto_url)
    assert game.picture.evaluate("image => image.naturalWidth") == 960
    assert urlsplit(page.url).path.startswith("/play")


def test_neither_sentences_nor_tokens_reach_the_log(cloud, caplog):
    player = Player.start(cloud)
    player.say("Detective examines the dessk.")
    logged = str([vars(record) for record in caplog.records if record.name.startswith("grammar_quest")])
    assert f"/v1/games/{player.id}/turns" in logged
    assert "dessk" not in logged
    assert player.token not in logged


def test_the_operator_imports_a_quest_without_a_deployment(stack, cloud):
    upload = {"archive": base64.b64encode(zipped({"quest.yaml": EXAMPLE})).decode()}
    assert cloud.post("/v1/quests", json=upload, headers=bearer("a guess")).status_code == 401
    operator = bearer(stack.secret("OperatorKey")["OPERATOR_KEY"])
    quest = cloud.post("/v1/quests", json=upload, headers=operator).raise_for_status().json()
    panel = Player.start(cloud, quest["id"]).panel(1)
    assert cloud.get(panel["image_url"]).headers["content-type"] == "image/webp"


def test_an_adventure_is_graded_with_the_analyzer_function(stack, cloud):
    adventure = cloud.post("/v1/adventures", json={}).raise_for_status().json()
    turn = cloud.post(
        f"/v1/adventures/{adventure['id']}/turns",
        json={"text": "I look around for a dessk."},
        headers=bearer(adventure["token"]),
    )
    assert turn.raise_for_status().json()["hp_damage"] == -1
    assert "I look around for a dessk." in [event.get("text") for event in stack["analyzer"].events]


def test_a_teacher_sees_what_a_pupil_wrote_and_drew(stack, cloud):
    settings = {"name": "7B", "level": "B2", "quests": ["detective"]}
    assert cloud.post("/v1/classes", json=settings, headers=bearer("a guess")).status_code == 403
    teacher_key = bearer(stack.secret("TeacherKey")["TEACHER_KEY"])
    created = cloud.post("/v1/classes", json=settings, headers=teacher_key).raise_for_status().json()
    path, teacher = f"/v1/classes/{created['id']}", bearer(created["token"])

    card = cloud.post("/v1/pupils", json={"code": created["code"], "nickname": "Zoë"}).json()["token"]
    game = cloud.post("/v1/pupils/me/games", json={"quest": "detective"}, headers=bearer(card)).json()
    panel = Player(cloud, game["id"], card).say("The detective examine the desk.")

    assert "The detective examine the desk." in cloud.get(f"{path}/sentences", headers=teacher).text
    assert panel["image_url"] in cloud.get(f"{path}/gallery", headers=teacher).text
    assert "Zoë" in cloud.get(f"{path}/records.csv", headers=teacher).text


def extracted(cloud):
    answer = cloud.post(SPELLS, json={"files": [encoded(THREE_CHUNKS)]})
    assert answer.status_code == 202
    path, token = f"{SPELLS}/{answer.json()['id']}", bearer(answer.json()["token"])
    ended = eventually(
        lambda: (state := cloud.get(path, headers=token).json())["status"] != "running" and state
    )
    return ended, lambda: cloud.delete(path, headers=token)


def test_a_transcript_goes_to_s3_and_the_second_state_machine_maps_over_its_chunks(stack, cloud):
    stack["spells"].crash("Lambda.ServiceException", times=1, when=lambda event: event.get("chunk") == 2)
    extraction, delete = extracted(cloud)
    assert [cast["spell"] for cast in extraction["report"]["casts"]] == [
        "Magic Missile",
        "Cure Wounds",
        "Fly",
    ]
    assert sorted(event["chunk"] for event in stack["spells"].events if "chunk" in event) == [1, 2, 2, 3]
    assert (
        stack.execution({"id": extraction["id"], "attempt": 1}, "SpellsStateMachine")["status"] == "SUCCEEDED"
    )
    assert stack.keys("transcripts/") == [f"transcripts/{extraction['id']}.json"]
    delete()
    assert stack.keys("transcripts/") == []


def test_an_extraction_whose_chunk_keeps_failing_says_so(stack, cloud):
    stack["spells"].crash("Sandbox.Timedout", when=lambda event: event.get("chunk") == 2)
    extraction, _ = extracted(cloud)
    assert (extraction["status"], extraction["report"]) == ("failed", None)
    assert stack.execution({"id": extraction["id"], "attempt": 1}, "SpellsStateMachine")["status"] == "FAILED"
