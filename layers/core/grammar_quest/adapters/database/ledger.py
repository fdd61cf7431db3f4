"""What hosted models have cost and which of them are out, for every instance to see."""

import time
from datetime import date

import sqlalchemy as sa

from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.schema import metadata
from grammar_quest.llm.failures import Failure
from grammar_quest.llm.ledger import DailyUsage, Reservation
from grammar_quest.llm.meter import Call

spending = sa.Table(
    "spending",
    metadata,
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("account", sa.Text, primary_key=True),
    sa.Column("usd", sa.Double, nullable=False),
)

# Sums, not a row for each call, so that the table stays small and says nothing of any player.
model_usage = sa.Table(
    "model_usage",
    metadata,
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("role", sa.Text, primary_key=True),
    sa.Column("model", sa.Text, primary_key=True),
    sa.Column("calls", sa.BigInteger, nullable=False),
    sa.Column("failures", sa.BigInteger, nullable=False),
    sa.Column("input_tokens", sa.BigInteger, nullable=False),
    sa.Column("output_tokens", sa.BigInteger, nullable=False),
    sa.Column("cost_usd", sa.Double, nullable=False),
    sa.Column("seconds", sa.Double, nullable=False),
)

model_outages = sa.Table(
    "model_outages",
    metadata,
    sa.Column("model", sa.Text, primary_key=True),
    sa.Column("fault", sa.Text, nullable=False),
    sa.Column("paused_until", sa.Double, nullable=False),
)


class _UnaffordableError(Exception):
    """Undoes the charges to the accounts before this one."""


class DatabaseLedger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def reserve(self, reservation: Reservation) -> str | None:
        try:
            with self._database.write() as connection:
                # One order for everybody, so that no two calls hold each other's rows.
                for account, limit in sorted(reservation.limits.items()):
                    if self._charge(connection, reservation.day, account, reservation.usd) > limit:
                        raise _UnaffordableError(account)
        except _UnaffordableError as account:
            return str(account)
        return None

    def settle(self, reservation: Reservation, call: Call) -> None:
        key = {"day": reservation.day, "role": call.role, "model": call.model}
        sums = {"calls": 1, "failures": int(call.fault is not None)} | call.model_dump(
            include={"input_tokens", "output_tokens", "cost_usd", "seconds"}
        )
        insert = self._database.insert(model_usage).values(key | sums)
        added = {name: model_usage.c[name] + insert.excluded[name] for name in sums}
        with self._database.write() as connection:
            for account in sorted(reservation.limits):
                self._charge(connection, reservation.day, account, call.cost_usd - reservation.usd)
            connection.execute(insert.on_conflict_do_update(index_elements=list(key), set_=added))

    def spent_usd(self, day: date, account: str) -> float:
        """With what is reserved for calls that are still under way."""
        query = sa.select(spending.c.usd).where(spending.c.day == day, spending.c.account == account)
        with self._database.read() as connection:
            return max(0.0, float(connection.scalar(query) or 0))

    def usage_since(self, day: date) -> list[DailyUsage]:
        query = model_usage.select().where(model_usage.c.day >= day).order_by(*model_usage.primary_key)
        with self._database.read() as connection:
            return [DailyUsage(**row) for row in connection.execute(query).mappings()]

    def pause(self, model: str, fault: Failure, until: float) -> None:
        outage = {"fault": fault.value, "paused_until": until}
        insert = self._database.insert(model_outages).values(model=model, **outage)
        self._database.execute(insert.on_conflict_do_update(index_elements=["model"], set_=outage))

    def paused_until(self, model: str) -> float | None:
        query = sa.select(model_outages.c.paused_until).where(model_outages.c.model == model)
        with self._database.read() as connection:
            until: float | None = connection.scalar(query)
        return until

    def claim_trial(self, model: str, until: float) -> bool:
        is_due = (model_outages.c.model == model) & (model_outages.c.paused_until <= time.time())
        return self._database.execute(model_outages.update().where(is_due).values(paused_until=until))

    def resume(self, model: str) -> None:
        self._database.execute(model_outages.delete().where(model_outages.c.model == model))

    def _charge(self, connection: sa.Connection, day: date, account: str, usd: float) -> float:
        """The account's new total. Its row stays locked until the transaction ends."""
        insert = self._database.insert(spending).values(day=day, account=account, usd=usd)
        charge = insert.on_conflict_do_update(
            index_elements=["day", "account"], set_={"usd": spending.c.usd + insert.excluded.usd}
        )
        return float(connection.execute(charge.returning(spending.c.usd)).scalar_one())
