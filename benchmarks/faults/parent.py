"""Loads the product once, then forks `grammar-quest ARGUMENTS` for each line of input.

A start then costs no imports and no loading of models. The parent serves no request, so each server still
knows only what it finds in the database and the data folder.
"""

import gc
import os
import signal
import sys
import threading
from collections.abc import Mapping
from contextlib import closing
from typing import Any

import sqlalchemy as sa
from aws_lambda_powertools.utilities.typing import LambdaContext

from grammar_quest.api.resolver import Api
from grammar_quest.cli.main import main
from grammar_quest.players.player import Player
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services

DIE_AFTER = "x-die-after-commits"
"""A header. The server dies once that request has committed so many writes, or else before it answers."""
COMMITTED = "A doomed request has committed."
ENDED = "The server has ended."


class Fuse(threading.local):
    """Kills at the moments that chance would hardly find: between a commit and whatever comes next."""

    commits_left = 0
    has_written = False
    has_committed = False

    def lay(self) -> None:
        resolve = Api.resolve

        def resolve_or_die(api: Api, event: Mapping[str, Any], context: LambdaContext) -> dict[str, Any]:
            self.commits_left = int(event["headers"].get(DIE_AFTER, 0))
            answer = resolve(api, event, context)
            if self.commits_left:
                os.kill(os.getpid(), signal.SIGKILL)
            return answer

        Api.resolve = resolve_or_die  # type: ignore[method-assign, assignment]
        sa.event.listen(sa.Engine, "after_execute", self._executed)
        sa.event.listen(sa.Engine, "commit", self._committing)
        sa.event.listen(sa.Pool, "checkin", self._transaction_ended)

    def _executed(self, _connection: object, statement: object, *_: object) -> None:
        self.has_written |= isinstance(statement, sa.UpdateBase)

    def _committing(self, _connection: object) -> None:
        self.has_committed = self.has_written

    def _transaction_ended(self, *_: object) -> None:
        if self.has_committed and self.commits_left:
            print(COMMITTED, flush=True)
            self.commits_left -= 1
            if not self.commits_left:
                os.kill(os.getpid(), signal.SIGKILL)
        self.has_written = self.has_committed = False


def load() -> None:
    with closing(Services(Settings())) as services:
        services.prepare()
        services.api  # noqa: B018
        services.comics.warm_up()
        services.engines.gateway.warm_up()
        services.comics.catalogue.drawn(services.comics.lessons.make("practice.plurals", Player()))
    if threading.active_count() > 1:
        raise RuntimeError(f"A fork would lose these threads: {threading.enumerate()}")
    gc.freeze()


def fork_servers() -> None:
    load()
    Fuse().lay()
    for _ in sys.stdin:
        if not (server := os.fork()):
            print(os.getpid(), flush=True)
            main()  # It exits.
        os.waitpid(server, 0)
        print(ENDED, flush=True)
