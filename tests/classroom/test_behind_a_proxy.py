"""Homework from home: the server behind nginx, set up as the manual says, with TLS on loopback."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from pydantic import ValidationError

from grammar_quest.classroom import attending
from grammar_quest.settings import Settings
from tests.support.product import eventually
from tests.support.school import TEACHER_KEY, Pupil, Teacher

MANUAL = Path(__file__).parents[2] / "docs/running.md"
PROXY = "127.0.0.1"

pytestmark = pytest.mark.usefixtures("one_long_window")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((PROXY, port)) == 0


def free_port():
    with socket.create_server((PROXY, 0)) as taken:
        return taken.getsockname()[1]


@pytest.fixture
def visit():
    """A client whose connections come from the given loopback address."""
    with ExitStack() as stack:

        def visit(url, address, verify=False):
            transport = httpx.HTTPTransport(local_address=address, verify=verify)
            return stack.enter_context(
                httpx.Client(base_url=url, transport=transport, timeout=60, trust_env=False)
            )

        yield visit


@pytest.fixture
def nginx(tmp_path):
    """Starts it with the manual's settings, and gives the TLS context that trusts it."""
    if not (shutil.which("nginx") and shutil.which("openssl")):
        pytest.skip("no nginx or no openssl")
    with ExitStack() as stack:

        def start(port, upstream):
            subject = f"-subj /CN=proxy -addext subjectAltName=IP:{PROXY}"
            keys = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout school.key -out school.crt"
            subprocess.run(
                f"openssl req -x509 {keys} {subject}".split(), cwd=tmp_path, check=True, capture_output=True
            )
            server = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
            server = server.replace("443", f"{PROXY}:{port}").replace("http://127.0.0.1:8000", upstream)
            scratch = "".join(
                f"{kind}_temp_path tmp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
            )
            (tmp_path / "nginx.conf").write_text(
                "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
                f"user {tmp_path.owner()} {tmp_path.group()};"
                f"http {{ access_log off; {scratch} {server.replace('/etc/ssl/', '')} }}"
            )
            command = ["nginx", "-e", "stderr", "-p", tmp_path, "-c", tmp_path / "nginx.conf"]
            process = stack.enter_context(subprocess.Popen(command))
            stack.callback(process.terminate)
            eventually(lambda: is_listening(port) or process.poll() is not None)
            assert process.poll() is None, "nginx did not start"
            return ssl.create_default_context(cafile=tmp_path / "school.crt")

        yield start


@pytest.fixture
def may_begin(monkeypatch):
    """Each address may make one learner, which shows whose address the server takes a request's to be."""
    monkeypatch.setattr(attending, "LEARNERS_PER_ADDRESS", 1)

    def may_begin(client, claiming=None):
        headers = {"X-Forwarded-For": claiming} if claiming else {}
        return client.post("/v1/learners", json={}, headers=headers).status_code == 201

    return may_begin


def test_pupils_play_from_home_through_nginx(launch, serve, nginx, visit, may_begin):
    port = free_port()
    public = f"https://{PROXY}:{port}"
    services = launch(public_url=f"{public}/", trusted_proxies=PROXY, teacher_key=TEACHER_KEY)
    direct = serve(services.api, trusted_proxies=services.settings.trusted_proxies)
    tls = nginx(port, str(direct.base_url).rstrip("/"))
    home, next_door = (visit(public, address, tls) for address in ("127.0.0.2", "127.0.0.3"))

    assert [may_begin(home), may_begin(home, claiming="192.0.2.1"), may_begin(next_door)] == [
        True,
        False,
        True,
    ]

    at_school = Teacher(direct)
    assert (
        at_school.read("/code", page="http://localhost:8000/class")["link"]
        == f"{public}/class#code={at_school.code}"
    )
    at_school.client = home
    picture = Pupil(at_school, "Ana").comic().panel(1)["image_url"]
    assert home.get(picture).headers["content-type"] == "image/webp"


def test_only_the_named_proxy_is_believed(launch, serve, visit, may_begin):
    api = launch().api
    unproxied, proxied = serve(api), serve(api, trusted_proxies=["127.0.0.4/32"])
    for client in (unproxied, visit(proxied.base_url, "127.0.0.2")):
        assert [may_begin(client, claiming=f"192.0.2.{number}") for number in (1, 2)] == [True, False]

    proxy = visit(proxied.base_url, "127.0.0.4")
    claims = [
        "192.0.2.1",
        "192.0.2.9, 192.0.2.1",
        "::ffff:192.0.2.1",
        "2001:db8::1",
        "2001:db8::2",
        "2001:db8:1::1",
    ]
    assert [may_begin(proxy, claiming=each) for each in claims] == [True, False, False, True, False, True]


def test_the_settings_are_read_as_people_write_them(monkeypatch):
    monkeypatch.setenv("TRUSTED_PROXIES", "127.0.0.1, 10.0.0.0/8,::1")
    assert list(map(str, Settings().trusted_proxies)) == ["127.0.0.1/32", "10.0.0.0/8", "::1/128"]
    with pytest.raises(ValidationError, match="an address such as"):
        Settings(public_url="school.example")
