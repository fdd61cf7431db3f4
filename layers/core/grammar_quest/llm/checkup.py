"""One small real request to each model in use. A list of ids would prove neither key nor schema."""

import io
from collections import defaultdict

from grammar_quest.common.values import Value
from grammar_quest.llm.allowance import allowance
from grammar_quest.llm.gateway import Gateway
from grammar_quest.llm.models import Model
from grammar_quest.llm.settings import ROLES, ModelSettings

PATIENCE_SECONDS = 60


class Readiness(Value):
    ready: bool


def roles_by_model(settings: ModelSettings, *, paints: bool) -> list[tuple[Model, list[str]]]:
    models: dict[str, Model] = {}
    roles: defaultdict[str, list[str]] = defaultdict(list)
    for role in ROLES:
        is_used = paints if role in ("painter", "embedder") else settings.is_hosted(role)
        if is_used and (model := settings.model_for(role)):
            models[model.name] = model
            roles[model.name].append(role)
    return [(model, roles[name]) for name, model in models.items()]


def try_out(gateway: Gateway, role: str) -> None:
    """Raises the `ModelError` that a game would meet."""
    with allowance(PATIENCE_SECONDS):
        if role == "painter":
            gateway.paint("Draw a red circle on this square.", _blank_picture(), 0, attempts=1)
        elif role == "embedder":
            gateway.embed("ready")
        else:
            gateway.ask(
                role,
                system="Reply in JSON, with `ready` set to true.",
                user="Are you ready?",
                reply=Readiness,
                temperature=0,
                max_tokens=50,
                attempts=1,
            )


def _blank_picture() -> bytes:
    from PIL import Image

    png = io.BytesIO()
    Image.new("RGB", (256, 256)).save(png, "PNG")
    return png.getvalue()
