"""`grammar-quest doctor`."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

import typer

from grammar_quest.cli.options import DataDir, settings_for
from grammar_quest.common.errors import GrammarQuestError, UnavailableError
from grammar_quest.llm.models import Provider
from grammar_quest.players.tokens import new_id
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services

if TYPE_CHECKING:
    from grammar_quest.llm.gateway import Gateway

Check = Callable[[], str]
"""Says what it found, or raises."""


def doctor(data_dir: DataDir = None) -> None:
    """Check the database, storage, keys and models, and say what to fix.

    Each hosted model in use gets one small request. With PAINTER=generated that costs a few cents.
    """
    with closing(Services(settings_for(data_dir))) as services:
        passed = [_report(name, check, remedy) for name, check, remedy in _checks(services)]
    if not all(passed):
        raise typer.Exit(1)


def _report(name: str, check: Check, remedy: str) -> bool:
    try:
        finding = check()
    except Exception as error:  # noqa: BLE001  Whatever breaks is a finding, and the other checks go on.
        cause = str(error).partition("\n")[0]
        known = isinstance(error, GrammarQuestError | OSError)
        typer.secho("FIX  ", fg="red", bold=True, nl=False)
        typer.echo(f"{name}: {cause if known else f'{type(error).__name__}: {cause}'} {remedy}".rstrip())
        return False
    typer.secho("ok   ", fg="green", nl=False)
    typer.echo(f"{name}: {finding}")
    return True


def _checks(services: Services) -> Iterator[tuple[str, Check, str]]:
    from grammar_quest.llm.checkup import roles_by_model
    from grammar_quest.llm.gateway import Gateway
    from grammar_quest.llm.ledger import MemoryLedger

    settings = services.settings
    yield "Database", partial(_database, services), "Check DATABASE_URL or, without one, DATA_DIR."
    yield (
        "Storage",
        partial(_storage, services),
        f"Check {'FILES_BUCKET' if settings.files_bucket else 'DATA_DIR'}.",
    )
    yield "Embedded analyzer", partial(_analyzer, services), "Install Grammar Quest again."
    in_use = roles_by_model(settings, paints=settings.painter == "generated")
    if not in_use:
        yield "Hosted models", partial(_unused_keys, settings), ""
        return
    yield "Budget", partial(_budget, services), ""
    # A ledger of its own, so that a broken database or a paused model hides nothing.
    gateway = Gateway(settings, MemoryLedger())
    for _, roles in in_use:
        yield ", ".join(roles).capitalize(), partial(_model, gateway, roles[0]), ""


def _database(services: Services) -> str:
    services.platform.database.migrate()
    services.platform.database.ping()
    url = services.platform.database.url
    return (
        f"SQLite at {url.database}" if services.platform.database.is_sqlite else f"PostgreSQL, {url.database}"
    )


def _storage(services: Services) -> str:
    key = f"doctor-{new_id()}.txt"
    services.platform.blobs.put(key, b"ok")
    try:
        services.platform.blobs.get(key)
    finally:
        services.platform.blobs.delete(key)
    return f"files can be written to {services.settings.files_bucket or services.settings.data_dir}"


def _analyzer(services: Services) -> str:
    from grammar_quest.language.analysis import Passage

    if not services.engines.embedded.analyze(Passage(text="She eats a apple.")).mistakes:
        raise UnavailableError("analyzer-broken", "It missed a plain mistake.")
    return "it finds mistakes"


def _unused_keys(settings: Settings) -> str:
    idle = [each for each in Provider if each is not Provider.OWN_SERVER and settings.api_key(each)]
    advice = f" To use {idle[0].upper()}_API_KEY, set MODEL_PRESET." if idle else ""
    return f"none in use, so nothing is spent.{advice}"


def _budget(services: Services) -> str:
    from grammar_quest.llm.ledger import DEPLOYMENT, today

    spent = services.engines.ledger.spent_usd(today(), DEPLOYMENT)
    budget = services.settings.daily_budget_usd
    if 0 < budget * 0.99 <= spent:
        raise UnavailableError("over-budget", f"Today's ${budget:.2f} is spent. Raise DAILY_BUDGET_USD.")
    return f"${spent:.2f} of ${budget:.2f} spent today"


def _model(gateway: "Gateway", role: str) -> str:
    from grammar_quest.llm.checkup import try_out
    from grammar_quest.llm.meter import metered

    with metered() as meter:
        try_out(gateway, role)
    return f"{gateway.model(role).name} answered in {meter.calls[-1].seconds:.1f} s for ${meter.cost_usd:.4f}"
