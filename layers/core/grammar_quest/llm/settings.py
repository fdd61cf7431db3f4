"""Which model plays which role, where it is found, and what may be spent on it."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, SecretStr, StringConstraints, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from grammar_quest.common.values import EMBEDDED
from grammar_quest.llm.models import Model, Provider, catalog

TEXT_ROLES = ("analyzer", "coverage", "unmentioned", "mutation", "grader", "narrator", "extractor")
ROLES = (*TEXT_ROLES, "judge", "painter", "embedder")


def _trimmed(key: SecretStr) -> SecretStr:
    return SecretStr(key.get_secret_value().strip())


Key = Annotated[SecretStr, AfterValidator(_trimmed)]
Url = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^https?://\S+$")]


class ModelSettings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, hide_input_in_errors=True)

    model_preset: str = EMBEDDED
    daily_budget_usd: float = Field(default=5, ge=0, allow_inf_nan=False)

    cerebras_api_key: Key | None = None
    cerebras_base_url: Url = "https://api.cerebras.ai/v1"
    openrouter_api_key: Key | None = None
    openrouter_base_url: Url = "https://openrouter.ai/api/v1"
    anthropic_api_key: Key | None = None
    anthropic_base_url: Url = "https://api.anthropic.com"
    own_server_api_key: Key = SecretStr("none")
    own_server_base_url: Url = "http://127.0.0.1:8080/v1"
    own_server_model: str = "default"

    # Each is `id`, `provider:id` or `embedded`, and outranks the preset.
    analyzer_model: str | None = None
    coverage_model: str | None = None
    unmentioned_model: str | None = None
    mutation_model: str | None = None
    grader_model: str | None = None
    narrator_model: str | None = None
    extractor_model: str | None = None
    judge_model: str | None = None
    painter_model: str | None = None
    embedder_model: str | None = None

    @field_validator("model_preset")
    @classmethod
    def _is_a_preset(cls, name: str) -> str:
        if name not in catalog().presets:
            raise ValueError(f"choose one of {', '.join(catalog().presets)}")
        return name

    @model_validator(mode="after")
    def _every_model_has_a_provider(self) -> Self:
        for role in ROLES:
            if self.is_hosted(role) and self.model_for(role) is None:
                raise ValueError(
                    f"{role.upper()}_MODEL names no model that is known here. "
                    f"Write it as provider:id, where the provider is one of {', '.join(Provider)}"
                )
        return self

    def is_hosted(self, role: str) -> bool:
        """Whether the preset or an override gives this role to a model. A key alone never does."""
        return (self._override(role) or self._from_preset(role) or EMBEDDED) != EMBEDDED

    def model_for(self, role: str) -> Model | None:
        """The judge, the painter and the embedder have one under every preset, for when it is wanted."""
        usual_name = self._from_preset(role) or catalog().on_request.get(role)
        usual = catalog().find(usual_name) if usual_name else None
        override = self._override(role)
        if override is None:
            return usual
        return None if override == EMBEDDED else catalog().find(override, usual.provider if usual else None)

    def api_key(self, provider: Provider) -> SecretStr | None:
        key: SecretStr | None = getattr(self, f"{provider}_api_key")
        return key

    def base_url(self, provider: Provider) -> str:
        return str(getattr(self, f"{provider}_base_url"))

    def _override(self, role: str) -> str | None:
        name: str | None = getattr(self, f"{role}_model")
        return name

    def _from_preset(self, role: str) -> str | None:
        preset = catalog().presets[self.model_preset]
        name = preset.get(role) or (preset.get("text") if role in TEXT_ROLES else None)
        return name and name.format(own_server_model=self.own_server_model)
