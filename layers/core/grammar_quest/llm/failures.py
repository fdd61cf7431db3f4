"""The ways in which a model call fails, and what each one means for the next call."""

from enum import StrEnum

from grammar_quest.common.errors import UnavailableError
from grammar_quest.llm.models import Model


class Failure(StrEnum):
    NO_MODEL = "no_model"
    BAD_KEY = "bad_key"
    NO_CREDIT = "no_credit"
    SPEND_LIMIT = "spend_limit"
    UNKNOWN_MODEL = "unknown_model"
    REGION = "region"
    DATA_POLICY = "data_policy"
    NO_ENDPOINT = "no_endpoint"
    BAD_REQUEST = "bad_request"
    OVER_BUDGET = "over_budget"
    OVER_CAP = "over_cap"

    UNREACHABLE = "unreachable"
    DOWN = "down"
    THROTTLED = "throttled"
    TIMED_OUT = "timed_out"
    PAUSED = "paused"
    NO_TIME = "no_time"

    REFUSED = "refused"
    TRUNCATED = "truncated"
    NOT_JSON = "not_json"
    OFF_SCHEMA = "off_schema"
    NO_IMAGE = "no_image"


_ADVICE = {
    Failure.NO_MODEL: "No hosted model has this role. Set MODEL_PRESET.",
    Failure.BAD_KEY: "{model} has no key that it accepts. Set {prefix}_API_KEY.",
    Failure.NO_CREDIT: "The account that pays for {model} has no credit left.",
    Failure.SPEND_LIMIT: "The key or account that pays for {model} has reached its spending limit. Raise it.",
    Failure.UNKNOWN_MODEL: "{model} was not found, and may be retired. Check its id and {prefix}_BASE_URL.",
    Failure.REGION: "{model} is not offered in this region. Choose another model.",
    Failure.DATA_POLICY: "No host of {model} meets the account's data policy. Change one or the other.",
    Failure.NO_ENDPOINT: "No host of {model} takes all of our parameters. Choose another model.",
    Failure.BAD_REQUEST: "{model} turned the request down. It may not suit this role.",
    Failure.OVER_BUDGET: "Today's budget for hosted models is spent. Raise DAILY_BUDGET_USD to go on.",
    Failure.OVER_CAP: "This class, or all who are in none, have spent today's allowance for hosted models.",
    Failure.UNREACHABLE: "{model} could not be reached. Check the network and {prefix}_BASE_URL.",
    Failure.DOWN: "{model} is out of order.",
    Failure.THROTTLED: "{model} is limiting our requests.",
    Failure.TIMED_OUT: "{model} did not answer in time.",
    Failure.PAUSED: "{model} failed a moment ago, and will be tried again shortly.",
    Failure.NO_TIME: "No time was left to ask {model}.",
    Failure.REFUSED: "{model} declined to answer.",
    Failure.TRUNCATED: "The reply of {model} was truncated at its limit of tokens.",
    Failure.NOT_JSON: "The reply of {model} is not JSON.",
    Failure.OFF_SCHEMA: "The reply of {model} does not fit the schema.",
    Failure.NO_IMAGE: "The reply of {model} holds no picture.",
}

_ACCOUNT = {
    Failure.BAD_KEY,
    Failure.NO_CREDIT,
    Failure.SPEND_LIMIT,
    Failure.UNKNOWN_MODEL,
    Failure.REGION,
    Failure.DATA_POLICY,
    Failure.NO_ENDPOINT,
}
_CONFIGURATION = _ACCOUNT | {Failure.NO_MODEL, Failure.BAD_REQUEST, Failure.OVER_BUDGET, Failure.OVER_CAP}
_SERVICE = {Failure.UNREACHABLE, Failure.DOWN, Failure.THROTTLED, Failure.TIMED_OUT}
_SLIP = {Failure.NOT_JSON, Failure.OFF_SCHEMA, Failure.NO_IMAGE}


class ModelError(UnavailableError):
    """Worded wholly by us, because providers' messages quote keys and learners' sentences."""

    def __init__(
        self,
        fault: Failure,
        model: Model | None = None,
        note: str = "",
        *,
        retry_after: float = 0,
        reply: str | None = None,
    ) -> None:
        names = {"model": model.name, "prefix": model.provider.upper()} if model else {"model": "the model"}
        advice = _ADVICE[fault].format(**names)
        super().__init__("model-unavailable", f"{advice} ({note})" if note else advice, retry_after)
        self.fault = fault
        self.reply = reply
        """The text that was not JSON or did not fit, for a validator. It is no part of the message."""

    @property
    def transient(self) -> bool:
        """False when nothing will work until somebody changes a key, a model's id or the budget."""
        return self.fault not in _CONFIGURATION

    @property
    def is_worth_retrying(self) -> bool:
        return self.fault in _SERVICE | _SLIP

    @property
    def is_outage(self) -> bool:
        """Whether every player would meet it. Nothing that one learner's sentence can cause counts."""
        return self.fault in _SERVICE | _ACCOUNT
