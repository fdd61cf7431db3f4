from contextlib import contextmanager
from types import SimpleNamespace

import boto3
import httpx
import pytest
from moto.server import ThreadedMotoServer
from moto.stepfunctions.parser.asl.component.common.retry import retrier_decl

from grammar_quest.adapters import secrets
from tests.aws.functions import note_call
from tests.aws.stack import ApiGateway, Stack, sample
from tests.support import image_model


@contextmanager
def pointed_at(moto_url, endpoint=None):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AWS_ENDPOINT_URL", moto_url)
        if endpoint:
            patch.setenv("AWS_ENDPOINT_URL_LAMBDA", endpoint.url)
            patch.setenv("MOTO_PORT", str(endpoint.server_port))  # Where its state machines look for Lambda.
        yield


@pytest.fixture(scope="session")
def moto_url():
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    url = "http://{}:{}".format(*server.get_host_and_port())
    httpx.post(
        f"{url}/moto-api/config", json={"stepfunctions": {"execute_state_machine": True}}, trust_env=False
    )
    boto3.setup_default_session()
    boto3.DEFAULT_SESSION.events.register("before-parameter-build", note_call)
    secrets._client.cache_clear()
    yield url
    server.stop()


@pytest.fixture(scope="session")
def deployed(moto_url, postgres):
    with pointed_at(moto_url):
        stack = Stack(postgres.new_database())
    # Loaded here, since on a busy machine that could outlast a turn's patience.
    stack["analyzer"].module["models"].parse("It works.")
    stack["analyzer"].invoke(sample("analyzer-infer"))
    with pointed_at(moto_url, stack.endpoint):
        stack.deploy_first()
    yield stack
    stack.endpoint.shutdown()


@pytest.fixture
def stack(deployed, moto_url, monkeypatch):
    """In every test, a call that a function's policy doesn't allow is a failure."""
    monkeypatch.setattr(retrier_decl, "time", SimpleNamespace(sleep=lambda _seconds: None))
    with pointed_at(moto_url, deployed.endpoint):
        deployed.clear()
        deployed.update()
        yield deployed
        deployed.settle()
    assert deployed.forbidden_calls() == set()


@pytest.fixture
def cloud(stack, serve):
    """A client of the stack at a custom domain."""
    return serve(ApiGateway(stack))


@pytest.fixture
def provider_urls(provider):
    """Variables that lead to an obedient image model. Its key is in the stack's secret alone."""
    image_model.behave(provider)
    return {name: value for name, value in provider.environment().items() if name.endswith("_BASE_URL")}
