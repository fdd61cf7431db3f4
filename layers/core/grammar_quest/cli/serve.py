"""`grammar-quest serve`."""

import logging
import threading
import webbrowser
from typing import Annotated

import typer

from grammar_quest.bootstrap import Services
from grammar_quest.cli.options import DataDir, settings_for


def serve(
    host: Annotated[str, typer.Option(help="Use 0.0.0.0 to let phones on your network join.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    data_dir: DataDir = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the game.")] = False,
) -> None:
    """Run the game on this machine."""
    from grammar_quest.local import host as local, server

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    settings = settings_for(data_dir)
    listener = server.listen(host, port)
    url = server.address_of(listener)

    def announce() -> None:
        typer.echo(f"Grammar Quest is at {url}\nGames are kept in {settings.data_dir}. Press Ctrl+C to stop.")
        if not no_browser:
            # A browser in a terminal would otherwise hold up the server that it is waiting for.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    local.host(Services(settings), listener, announce)
