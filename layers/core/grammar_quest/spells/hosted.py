"""The extractor that asks a hosted model: one call each time, since the retry rule does the counting."""

import random
from functools import partial
from pathlib import Path

from grammar_quest.common.values import digest
from grammar_quest.llm.allowance import allowance
from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.gateway import Gateway
from grammar_quest.llm.meter import metered
from grammar_quest.llm.prompts import as_data, render
from grammar_quest.spells.extractor import (
    UNKNOWN_CASTER,
    Extractor,
    ExtractorError,
    Findings,
    Reply,
    Request,
)
from grammar_quest.spells.validators import VALID_JSON, VALID_JSON_SCHEMA

ROLE = "extractor"
PROMPT = Path(__file__).parent / "content" / "extractor.md.jinja"
TEMPERATURE = 0.1
MAX_TOKENS = 4000
CALL_SECONDS = 90
LONGEST_PAUSE_SECONDS = 30

_VALIDATOR_OF = {Failure.NOT_JSON: VALID_JSON, Failure.OFF_SCHEMA: VALID_JSON_SCHEMA}


def hosted_extractor(gateway: Gateway) -> Extractor:
    system = render(PROMPT, unknown_caster=UNKNOWN_CASTER)
    version = digest(system, str(TEMPERATURE))
    return Extractor(gateway.model(ROLE).id, version, partial(_extract, gateway, system))


def _extract(gateway: Gateway, system: str, request: Request) -> Reply:
    user = as_data(
        spells=request.catalog.names,
        reference={"characters": request.party.characters, "game_master": request.party.game_master},
        segments=[(segment.number, segment.speaker, segment.text) for segment in request.segments],
    )
    with allowance(CALL_SECONDS), metered() as meter:
        try:
            answer = gateway.ask(
                ROLE,
                system=system,
                user=user,
                reply=Findings,
                temperature=TEMPERATURE,
                max_tokens=MAX_TOKENS,
                attempts=1,
            )
        except ModelError as error:
            if not error.transient:
                raise
            validator = _VALIDATOR_OF.get(error.fault)
            raise ExtractorError(error.detail, meter.cost_usd, _pause(error), validator) from error
    return Reply(text=answer.value.model_dump_json(), cost_usd=answer.cost_usd)


def _pause(error: ModelError) -> float:
    if not error.is_outage:
        return 0
    return min(error.retry_after or random.uniform(0.5, 1.5), LONGEST_PAUSE_SECONDS)
