import json
import threading
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest

from grammar_quest.adapters.analyzer_function import RemoteModels
from grammar_quest.adapters.s3 import S3Blobs
from grammar_quest.adapters.secrets import read_secret
from grammar_quest.aws import host
from grammar_quest.comic import play
from grammar_quest.common.errors import UnavailableError
from grammar_quest.language.analysis import Passage
from tests.aws import template
from tests.aws.stack import BUCKET
from tests.support.product import Player
from tests.support.provider import Stall, Status


@pytest.fixture(params=["folder", "s3"])
def storage(request):
    if request.param == "folder":
        return request.getfixturevalue("blobs")
    request.getfixturevalue("stack")
    return S3Blobs(BUCKET)


def test_s3_keeps_blobs_as_a_folder_does(storage):
    storage.put("transcripts/a.json", b"{}")
    assert storage.exists("transcripts/a.json")
    assert storage.get("transcripts/a.json") == b"{}"
    storage.delete("transcripts/a.json")
    storage.delete("transcripts/a.json")
    assert not storage.exists("transcripts/a.json")
    with pytest.raises(FileNotFoundError):
        storage.get("transcripts/a.json")


def test_a_folder_that_cannot_be_written_is_an_outage(blobs):
    blobs.put("pictures", b"A file is in the way.")
    with pytest.raises(UnavailableError, match="Can't store"):
        blobs.put("pictures/a.webp", b"picture")


def test_a_picture_is_private_and_its_signed_url_stays_the_same_between_polls(stack):
    blobs = S3Blobs(BUCKET)
    blobs.put("pictures/a.webp", b"picture")
    url = blobs.url("pictures/a.webp")
    assert blobs.url("pictures/a.webp") is url
    assert parse_qs(urlsplit(url).query)["X-Amz-Algorithm"] == ["AWS4-HMAC-SHA256"]
    answer = httpx.get(url, trust_env=False)
    assert (answer.content, answer.headers["content-type"]) == (b"picture", "image/webp")
    assert httpx.get(url.partition("?")[0], trust_env=False).status_code == 403


def test_a_bucket_that_refuses_is_an_outage_and_not_a_missing_file(stack):
    with pytest.raises(UnavailableError, match="NoSuchBucket") as refusal:
        S3Blobs("somebody-elses").get("art/a.svg")
    assert "somebody-elses" not in refusal.value.detail


def test_a_crash_of_the_analyzer_function_is_an_outage(stack):
    stack["analyzer"].crash("Runtime.OutOfMemory")
    with pytest.raises(UnavailableError, match="analyzer failed"):
        RemoteModels("AnalyzerFunction").analyze(Passage(text="It works."))


@pytest.fixture
def stalled_model(stack, provider, provider_urls):
    stack.update(provider_urls, ModelPreset="gpt-oss-120b-cerebras")
    provider.script("*", Stall())
    yield
    stack.settle()
    stack["api"].services().engines.ledger.resume("cerebras:gpt-oss-120b")  # Later tests share the database.


@pytest.mark.usefixtures("stalled_model")
def test_a_cold_analyzer_function_gets_only_the_time_that_a_stalled_model_left(
    stack, cloud, provider, monkeypatch
):
    started = threading.Event()
    stack["analyzer"].before = lambda _event: started.wait(5)  # Past the deadline, inside the read timeout.
    player = Player.start(cloud)

    with monkeypatch.context() as patch:
        patch.setattr(play, "TURN_SECONDS", 2)
        late = player.send("The detective examines the desk.", key="once")
    assert (late.status_code, late.json().get("code")) == (503, "analyzer-unavailable")

    started.set()
    provider.script("*", Status(400))  # Another stall would leave a busy machine too little time.
    assert player.send("The detective examines the desk.", key="once").json()["accepted"]
    assert len(player.game()["turns"]) == 1


@pytest.fixture
def store_secret(stack, request):
    arn = stack.vault.create_secret(Name=f"secret-{id(request)}")["ARN"]

    def store(text):
        stack.vault.put_secret_value(SecretId=arn, SecretString=text)
        read_secret.cache_clear()
        return arn

    yield store
    stack.vault.delete_secret(SecretId=arn, ForceDeleteWithoutRecovery=True)


@pytest.mark.parametrize("text", ["sk-just-the-key", '"sk-just-the-key"'])
def test_a_secret_that_is_no_object_is_named_and_not_shown(store_secret, text):
    with pytest.raises(UnavailableError, match="must be a JSON object") as refusal:
        read_secret(store_secret(text))
    assert "sk-just" not in str(refusal.value)


def test_a_changed_key_reaches_a_running_function(stack, store_secret, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", template.environment("ApiFunction", stack.names)["DATABASE_URL"])
    keys = store_secret(json.dumps({"CEREBRAS_API_KEY": "old", "ANTHROPIC_API_KEY": ""}))
    monkeypatch.setenv("SECRETS", f"{stack.names['DatabasePassword']} {keys}")
    first = host.services()
    assert host.services() is first
    assert first.settings.anthropic_api_key is None
    assert first.platform.database.url.password == stack.secret("DatabasePassword")["DATABASE_PASSWORD"]
    assert first.platform.database.url.query == {"sslmode": "require"}

    store_secret(json.dumps({"CEREBRAS_API_KEY": "new"}))
    assert host.services().settings.cerebras_api_key.get_secret_value() == "new"
