"""Settings that are kept in Secrets Manager."""

import json
from functools import cache
from typing import TYPE_CHECKING

import boto3
from cachetools.func import ttl_cache

from grammar_quest.adapters.outages import BRISK, reaching
from grammar_quest.common.errors import UnavailableError

if TYPE_CHECKING:
    from mypy_boto3_secretsmanager import SecretsManagerClient

FRESH_SECONDS = 300
"""How long a changed key takes to reach a running function."""


@ttl_cache(ttl=FRESH_SECONDS)
def read_secret(arn: str) -> dict[str, str]:
    """A secret is a JSON object of settings, named as in the environment. An empty one is unset."""
    with reaching("secret"):
        text = _client().get_secret_value(SecretId=arn)["SecretString"]
    try:
        return {name.lower(): str(value) for name, value in json.loads(text).items() if value != ""}
    except (ValueError, AttributeError):
        example = '{"CEREBRAS_API_KEY": "..."}'
        raise UnavailableError(
            "secret-unreadable", f"{arn} must be a JSON object, as in {example}."
        ) from None


@cache
def _client() -> "SecretsManagerClient":
    return boto3.client("secretsmanager", config=BRISK)
