import socket

import pytest

from grammar_quest.api.resolver import Api, Text
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.common.errors import UnavailableError
from grammar_quest.common.values import Value
from grammar_quest.local.gateway import THREADS
from grammar_quest.local.server import listen


class Echo(Value):
    text: Text


@pytest.fixture
def api():
    api = Api()

    @api.post("/echo/<name>")
    def echo(name: str, body: Echo) -> list[str]:
        return [name, body.text, api.token]

    return api


def connect(client, opening):
    connection = socket.create_connection((client.base_url.host, client.base_url.port), timeout=30)
    connection.sendall(opening)
    return connection


def head(length):
    return b"POST /echo/x HTTP/1.1\r\nHost: here\r\nContent-Length: %d\r\n\r\n" % length


def echo(client, word):
    return client.post(
        f"/echo/{word}", json={"text": word}, headers={"Authorization": f"Bearer {word}"}
    ).json()


def test_requests_at_the_same_time_never_see_each_other(api, serve):
    client, words = serve(api), [f"w{number}" for number in range(300)]
    assert in_parallel(lambda word: echo(client, word), words) == [[word] * 3 for word in words]


def test_a_body_past_the_limit_is_refused_before_it_is_sent(api, serve):
    with connect(serve(api, patience=600), head(10**9)) as connection:
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_body_that_gives_no_length_is_cut_off_at_the_limit(api, serve):
    assert serve(api).post("/echo/x", content=iter([b" " * 10_000] * 10)).json()["code"] == "body-too-large"


def test_slow_clients_hold_up_nobody(api, serve):
    client = serve(api, patience=600)
    slow = [
        connect(client, opening) for opening in (b"POST /ec", head(50) + b"{") for _ in range(THREADS + 1)
    ]
    assert echo(client, "quick") == ["quick"] * 3
    for connection in slow:
        connection.close()


def test_slow_clients_are_sent_away(api, serve):
    client = serve(api, patience=0.2)
    with connect(client, b"POST /ec") as slow_head, connect(client, head(50) + b"{") as slow_body:
        assert slow_head.recv(100) == b""
        assert slow_body.recv(100).startswith(b"HTTP/1.1 408")


def test_a_port_in_use_is_named():
    with listen("127.0.0.1", 0) as taken, pytest.raises(UnavailableError, match="--port"):
        listen("127.0.0.1", taken.getsockname()[1])
