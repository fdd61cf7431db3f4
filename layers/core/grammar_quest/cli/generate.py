"""`grammar-quest quest generate`: practice on a grammar point, as a manifest."""

import secrets
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer
import yaml

from grammar_quest.common.errors import InvalidError
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services

SEEDS = 1_000_000


def generate(
    point: Annotated[str, typer.Argument(help="A grammar point's id, such as past_simple.")],
    out: Annotated[Path, typer.Option(dir_okay=False, help="The manifest to write.")],
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same file. By default, a random one.")
    ] = None,
) -> None:
    """Write six panels of practice on a grammar point, as an ordinary quest."""
    if out.suffix.lower() == ".zip":
        raise InvalidError(
            "bad-manifest-name", "--out names a YAML file, such as quest.yaml, not an archive."
        )
    seed = secrets.randbelow(SEEDS) if seed is None else seed
    text = yaml.safe_dump(_manifest(point, seed), allow_unicode=True, sort_keys=False, width=1000)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(text, "utf-8", newline="\n")
    typer.echo(f"Wrote {out} with seed {seed}.")


def _manifest(point: str, seed: int) -> dict[str, Any]:
    """Of panels that pass `quest check`."""
    from grammar_quest.comic.authoring.manifest import Draft
    from grammar_quest.comic.authoring.proof import Proofreader
    from grammar_quest.comic.authoring.sources import Files
    from grammar_quest.common.documents import Document
    from grammar_quest.course import practice

    with closing(Services(Settings())) as services:
        marker = services.comics.embedded_marker

        def proved(manifest: dict[str, Any]) -> dict[str, Any]:
            Proofreader(marker).proved(Draft(Files({}), marker.parse, Document(point, manifest))).package()
            return manifest

        parts = practice.sound_panels(point, seed, proved)
    return parts[0] | {"panels": [panel for part in parts for panel in part["panels"]]}
