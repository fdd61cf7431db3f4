"""`grammar-quest serve`."""

import logging
import threading
import webbrowser
from typing import Annotated

import typer
from pydantic import SecretStr

from grammar_quest.cli.options import DataDir, settings_for
from grammar_quest.wiring.services import Services


def serve(
    host: Annotated[str, typer.Option(help="Use 0.0.0.0 to let phones on your network join.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    data_dir: DataDir = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the game.")] = False,
) -> None:
    """Run the game on this machine."""
    from grammar_quest.local import host as local
    from grammar_quest.local import server

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    settings = settings_for(data_dir)
    listener = server.listen(host, port)
    url, *others = filter(None, [settings.public_url, *server.addresses_of(listener)])
    lines = [f"Grammar Quest is at {' and '.join([url, *others])}"]
    if settings.public_url and not settings.trusted_proxies:
        lines.append(
            "Set TRUSTED_PROXIES to your proxy's address, or every visitor will seem to come from it."
        )
    if settings.teacher_key is None:
        key = local.own_teacher_key(settings.data_dir)
        settings = settings.model_copy(update={"teacher_key": SecretStr(key)})
        lines.append(f"To teach a class, open {url}/teacher#key={key}")
    lines.append(f"Comics are kept in {settings.data_dir}. Press Ctrl+C to stop.")

    def announce() -> None:
        typer.echo("\n".join(lines))
        if not no_browser:
            # A browser in a terminal would otherwise hold up the server that it is waiting for.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    local.host(Services(settings), listener, announce)
