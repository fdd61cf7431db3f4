import pytest
from pydantic import ValidationError

from grammar_quest.llm.settings import ROLES, TEXT_ROLES, ModelSettings


def test_a_key_alone_hosts_nothing_and_is_never_shown(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-secret")
    settings = ModelSettings()
    assert not any(map(settings.is_hosted, ROLES))
    assert "sk-secret" not in repr(settings) + settings.model_dump_json()


@pytest.mark.parametrize(
    "preset", ["gpt-oss-120b-cerebras", "gemini-flash-openrouter", "claude-haiku-anthropic", "own-server"]
)
def test_a_preset_sends_all_text_to_one_provider(preset):
    settings = ModelSettings(model_preset=preset, anthropic_api_key="sk-secret")
    assert len({settings.model_for(role).provider for role in TEXT_ROLES}) == 1
    assert [role for role in ROLES if settings.is_hosted(role)] == list(TEXT_ROLES)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("claude-haiku-4-5-20251001", "anthropic:claude-haiku-4-5-20251001"),
        ("claude-sonnet-4-5-20250929", "anthropic:claude-sonnet-5-5"),
        ("google/gemini-2.5-flash", "openrouter:google/gemini-3.5-flash-lite"),
        ("openrouter:google/gemini-2.5-flash", "openrouter:google/gemini-2.5-flash"),
        ("own_server:qwen3:8b", "own_server:qwen3:8b"),
        ("brand-new", "cerebras:brand-new"),
    ],
)
def test_an_override_outranks_the_preset(monkeypatch, written, meant):
    monkeypatch.setenv("GRADER_MODEL", written)
    assert ModelSettings(model_preset="gpt-oss-120b-cerebras").model_for("grader").name == meant


def test_one_role_can_stay_embedded():
    settings = ModelSettings(model_preset="own-server", analyzer_model="embedded")
    assert (settings.is_hosted("analyzer"), settings.is_hosted("coverage")) == (False, True)


def test_a_price_belongs_to_a_model_at_its_own_provider():
    settings = ModelSettings(grader_model="own_server:gpt-oss-120b", narrator_model="openrouter:unlisted")
    assert settings.model_for("grader").cost_usd(1000, 1000) == 0
    assert settings.model_for("narrator").output_price == 50


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"model_preset": "cerebras"}, "gpt-oss-120b-cerebras"),
        ({"grader_model": "brand-new"}, "provider:id"),
        ({"own_server_base_url": "localhost:8080"}, "https?://"),
        ({"daily_budget_usd": "nan"}, "daily_budget_usd"),
    ],
)
def test_a_wrong_setting_is_explained_without_the_keys(options, advice):
    with pytest.raises(ValidationError) as caught:
        ModelSettings(cerebras_api_key="sk-secret", **options)
    assert advice in str(caught.value)
    assert "secret" not in str(caught.value)
