"""The product as a Lambda function finds it: settings from the stack, and keys from Secrets Manager."""

import os
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from grammar_quest.adapters.secrets import read_secret
from grammar_quest.settings import Settings
from grammar_quest.wiring.platform import Host
from grammar_quest.wiring.services import Services


def services() -> Services:
    """The same object from one event to the next, until a secret changes."""
    arns = os.environ.get("SECRETS", "").split()
    return _services(frozenset(setting for arn in arns for setting in read_secret(arn).items()))


@lru_cache(maxsize=1)
def _services(secrets: frozenset[tuple[str, str]]) -> Services:
    chosen: dict[str, Any] = dict(secrets)
    if password := chosen.pop("database_password", None):
        url = sa.make_url(os.environ["DATABASE_URL"]).set(password=password)
        chosen["database_url"] = url.render_as_string(hide_password=False)
    product = Services(Settings(**chosen), Host.AWS)
    if product.settings.database_url is None:
        product.prepare()  # Under `sam local` the data is the container's own, and no deployment made it.
    return product
