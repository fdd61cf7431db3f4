"""The ways in which a model call fails, and what each one means for the next call."""

from enum import StrEnum

from grammar_quest.errors import UnavailableError
from grammar_quest.llm.models import Model


class Fault(StrEnum):
    NO_MODEL = "no_model"
    BAD_KEY = "bad_key"
    NO_CREDIT = "no_credit"
    UNKNOWN_MODEL = "unknown_model"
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
    Fault.NO_MODEL: "No hosted model has this role. Set MODEL_PRESET.",
    Fault.BAD_KEY: "{model} has no key that it accepts. Set {prefix}_API_KEY.",
    Fault.NO_CREDIT: "The account that pays for {model} has no credit left.",
    Fault.UNKNOWN_MODEL: "{model} was not found, and may be retired. Check its id and {prefix}_BASE_URL.",
    Fault.BAD_REQUEST: "{model} turned the request down. It may not suit this role.",
    Fault.OVER_BUDGET: "Today's budget for hosted models is spent. Raise DAILY_BUDGET_USD to go on.",
    Fault.OVER_CAP: "This class has spent today's allowance for hosted models.",
    Fault.UNREACHABLE: "{model} could not be reached. Check the network and {prefix}_BASE_URL.",
    Fault.DOWN: "{model} is out of order.",
    Fault.THROTTLED: "{model} is limiting our requests.",
    Fault.TIMED_OUT: "{model} did not answer in time.",
    Fault.PAUSED: "{model} failed a moment ago, and will be tried again shortly.",
    Fault.NO_TIME: "No time was left to ask {model}.",
    Fault.REFUSED: "{model} declined to answer.",
    Fault.TRUNCATED: "The reply of {model} was truncated at its limit of tokens.",
    Fault.NOT_JSON: "The reply of {model} is not JSON.",
    Fault.OFF_SCHEMA: "The reply of {model} does not fit the schema.",
    Fault.NO_IMAGE: "The reply of {model} holds no picture.",
}

_ACCOUNT = {Fault.BAD_KEY, Fault.NO_CREDIT, Fault.UNKNOWN_MODEL}
_CONFIGURATION = _ACCOUNT | {Fault.NO_MODEL, Fault.BAD_REQUEST, Fault.OVER_BUDGET, Fault.OVER_CAP}
_SERVICE = {Fault.UNREACHABLE, Fault.DOWN, Fault.THROTTLED, Fault.TIMED_OUT}
_SLIP = {Fault.NOT_JSON, Fault.OFF_SCHEMA, Fault.NO_IMAGE}


class ModelError(UnavailableError):
    """Worded wholly by us, because providers' messages quote keys and learners' sentences."""

    def __init__(
        self,
        fault: Fault,
        model: Model | None = None,
        note: str = "",
        *,
        retry_after: float = 0,
        reply: str | None = None,
    ) -> None:
        names = {"model": model.name, "prefix": model.provider.upper()} if model else {"model": "the model"}
        advice = _ADVICE[fault].format(**names)
        super().__init__("model-unavailable", f"{advice} ({note})" if note else advice)
        self.fault = fault
        self.retry_after = retry_after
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
