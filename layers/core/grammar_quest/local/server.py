"""The HTTP server of the one-machine host."""

import asyncio
import ipaddress
import socket
from collections.abc import Iterable

import ifaddr
import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from grammar_quest.api.resolver import Api
from grammar_quest.common.errors import UnavailableError
from grammar_quest.local.gateway import LocalGateway

PATIENCE_SECONDS = 10.0
"""How long a request's head may take to arrive, and how long its body may stall."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        detail = f"Can't listen on {host} port {port}: {error.strerror}. Choose another with --port."
        raise UnavailableError("cannot-listen", detail) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def http_server(
    api: Api, patience: float = PATIENCE_SECONDS, trusted_proxies: Iterable[object] = ()
) -> uvicorn.Server:
    """`X-Forwarded-For` is believed only from the addresses and networks in `trusted_proxies`."""

    class ImpatientProtocol(H11Protocol):
        """Uvicorn waits for ever for a client that sends its headers a byte at a time."""

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._hang_up_unless_asked()

        def on_response_complete(self) -> None:
            self._hang_up_unless_asked()
            super().on_response_complete()

        def _hang_up_unless_asked(self) -> None:
            last_request = self.cycle

            def check() -> None:
                if self.cycle is last_request:
                    self.transport.close()

            self.loop.call_later(patience, check)

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            api.changes.close()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        LocalGateway(api, patience),
        http=ImpatientProtocol,
        ws="none",
        forwarded_allow_ips=list(map(str, trusted_proxies)),
        lifespan="off",
        interface="asgi3",
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_keep_alive=int(patience) or 1,
        timeout_graceful_shutdown=5,
    )
    return Server(config)


def addresses_of(listener: socket.socket) -> list[str]:
    """Where browsers find it. If it listens everywhere, those that phones can use come first."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if ipaddress.ip_address(host).is_unspecified:
        own = [
            ipaddress.ip_address(str(ip.ip))
            for card in ifaddr.get_adapters()
            for ip in card.ips
            if ip.is_IPv4
        ]
        hosts = [str(ip) for ip in own if not (ip.is_loopback or ip.is_link_local)] + ["localhost"]
    return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}" for host in hosts]
