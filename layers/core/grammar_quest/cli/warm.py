"""`grammar-quest warm`."""

from contextlib import closing
from typing import Annotated

import typer

from grammar_quest.cli.options import DataDir, settings_for
from grammar_quest.common.errors import InvalidError
from grammar_quest.wiring.services import Services


def warm(
    quest: Annotated[str, typer.Argument(help="The id of a quest.")],
    count: Annotated[int, typer.Option(min=1, help="How many sprites.")] = 30,
    yes: Annotated[bool, typer.Option("--yes", help="Spend without asking.")] = False,
    data_dir: DataDir = None,
) -> None:
    """Paint the sprites that a quest's players are most likely to need, after showing the cost."""
    from rich.progress import track

    from grammar_quest.comic.sprites.frames import PaintingError
    from grammar_quest.comic.sprites.warming import likely_orders
    from grammar_quest.llm.meter import metered

    with closing(Services(settings_for(data_dir))) as services:
        painter = services.comics.generated_painter
        if painter is None:
            raise InvalidError("ink-painter", "The ink painter needs no cache. Set PAINTER=generated first.")
        services.prepare()
        orders = likely_orders(services.comics.catalogue.package(quest))[:count]
        model = services.engines.gateway.model("painter")
        calls = sum(1 if order.entity.is_background else 2 for order in orders)
        typer.echo(
            f"{len(orders)} sprites take up to {calls} calls to {model.id}, "
            f"about ${calls * model.image_usd:.2f}. Those in the cache cost nothing."
        )
        if not yes:
            typer.confirm("Paint them?", abort=True)

        failures = 0
        with metered() as meter:
            for order in track(orders, "Painting", transient=True):
                try:
                    painter(order)
                except PaintingError as error:
                    failures += 1
                    typer.echo(f"{order.entity.id}, {order.effects}: {error}", err=True)
    typer.echo(f"{len(orders) - failures} of {len(orders)} are in the cache. It cost ${meter.cost_usd:.2f}.")
    raise typer.Exit(1 if failures else 0)
