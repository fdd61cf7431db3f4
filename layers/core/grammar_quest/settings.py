"""Everything that an operator can set, each as an environment variable of the same name."""

import re
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, IPvAnyNetwork, SecretStr, field_validator
from pydantic_settings import NoDecode, SettingsConfigDict

from grammar_quest.adventure.scoring import Scoring
from grammar_quest.comic.levels import LEVELS, LevelRules
from grammar_quest.language.levels import Level
from grammar_quest.llm.settings import Key, ModelSettings


class Settings(ModelSettings):
    model_config = SettingsConfigDict(env_nested_delimiter="__")

    data_dir: Path = Field(default_factory=lambda: Path.home() / ".grammar-quest")
    database_url: SecretStr | None = None
    database_connections: int = Field(default=10, ge=0)
    workflow: Literal["background", "inline"] = "background"
    lease_seconds: float = Field(default=30, gt=0)

    public_url: str | None = None
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode] = (ip_network("127.0.0.1"),)

    # The stack sets these on AWS.
    files_bucket: str | None = None
    analyzer_function: str | None = None
    redraw_state_machine: str | None = None
    spells_state_machine: str | None = None
    scores_state_machine: str | None = None

    operator_key: Key | None = None
    teacher_key: Key | None = None
    lti_key: Key | None = None
    open_classes: bool = False
    class_daily_budget_usd: float = Field(default=1, ge=0, allow_inf_nan=False)
    class_generated_art: bool = False
    visitor_turns_per_minute: float = Field(default=240, gt=0, allow_inf_nan=False)
    visitor_storage_mb: float = Field(default=10_000, gt=0, allow_inf_nan=False)
    visitor_budget_share: float = Field(default=0.5, ge=0, le=1)

    default_level: Level = Level.B1
    levels: dict[Level, LevelRules] = LEVELS
    painter: Literal["ink", "generated"] = "ink"
    embedder_hit_distance: float = Field(default=0.35, ge=0, le=2)
    max_turns_per_game: int = Field(default=200, gt=0)
    retention_days: float = Field(default=180, gt=0)

    adventure: Scoring = Scoring()
    adventures_dir: Path | None = None
    grader_grammar: Literal["hosted", "embedded"] = "hosted"

    @property
    def retention_seconds(self) -> float:
        return self.retention_days * 86_400

    @field_validator("levels")
    @classmethod
    def _over_the_defaults(cls, chosen: dict[Level, LevelRules]) -> dict[Level, LevelRules]:
        return LEVELS | {
            level: LEVELS[level].model_copy(
                update={name: getattr(rules, name) for name in rules.model_fields_set}
            )
            for level, rules in chosen.items()
        }

    @field_validator("public_url")
    @classmethod
    def _is_an_address(cls, url: str | None) -> str | None:
        if url and not re.fullmatch(r"https?://[^\s/?#@]+/?", url):
            raise ValueError("it must be an address such as https://school.example, with no path")
        return url.rstrip("/") if url else None

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _split_at_commas(cls, listed: object) -> object:
        return listed.replace(",", " ").split() if isinstance(listed, str) else listed

    @field_validator("database_url")
    @classmethod
    def _is_a_known_database(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().startswith(("postgresql", "postgres://", "sqlite:///")):
            raise ValueError("it must start with postgresql:// or sqlite:///")
        return url
