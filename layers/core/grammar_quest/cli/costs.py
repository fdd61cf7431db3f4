"""`grammar-quest costs`."""

import json
from contextlib import closing
from datetime import timedelta
from typing import Annotated

import typer

from grammar_quest.cli.options import DataDir, settings_for
from grammar_quest.llm.ledger import DEPLOYMENT, DailyUsage, today
from grammar_quest.wiring.services import Services


def costs(
    days: Annotated[int, typer.Option(min=1, max=3660, help="How many days to show, ending today.")] = 7,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    data_dir: DataDir = None,
) -> None:
    """Show what hosted models have cost, by day and role. Days are in UTC."""
    settings = settings_for(data_dir)
    with closing(Services(settings)) as services:
        usage = services.engines.ledger.usage_since(today() - timedelta(days=days - 1))
        spent_today = services.engines.ledger.spent_usd(today(), DEPLOYMENT)
    if as_json:
        budget = {"daily_budget_usd": settings.daily_budget_usd, "spent_today_usd": spent_today}
        typer.echo(json.dumps(budget | {"usage": [row.model_dump(mode="json") for row in usage]}))
        return
    if usage:
        _print_table(usage)
    period = "today" if days == 1 else f"in {days} days"
    typer.echo(f"Spent {period}: ${sum(row.cost_usd for row in usage):.4f}")
    typer.echo(f"Today's budget: ${spent_today:.4f} used of ${settings.daily_budget_usd:.2f}")


def _print_table(usage: list[DailyUsage]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    figures = ("Calls", "Failed", "Tokens in\nand out", "Mean\nwait", "Cost")
    table = Table(
        Column("Day", no_wrap=True),
        Column("Role and model", overflow="fold"),
        *(Column(heading, justify="right", no_wrap=True) for heading in figures),
        box=None,
        pad_edge=False,
    )
    for row in usage:
        table.add_row(
            str(row.day),
            Text.assemble(row.role, "\n", (row.model, "dim")),
            f"{row.calls:,}",
            f"{row.failures:,}",
            f"{row.input_tokens:,}\n{row.output_tokens:,}",
            f"{row.seconds / row.calls:.1f} s",
            f"${row.cost_usd:.4f}",
        )
    Console().print(table)
