"""`grammar-quest quest generate`: practice on a grammar point, as a manifest."""

import secrets
from pathlib import Path
from typing import Annotated

import typer
import yaml

from grammar_quest.common.errors import InvalidError

SEEDS = 1_000_000


def generate(
    point: Annotated[str, typer.Argument(help="A grammar point's id, such as past_simple.")],
    out: Annotated[Path, typer.Option(dir_okay=False, help="The manifest to write.")],
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same file. By default, a random one.")
    ] = None,
) -> None:
    """Write six panels of practice on a grammar point, as an ordinary quest."""
    from grammar_quest.course import practice

    if out.suffix.lower() == ".zip":
        raise InvalidError(
            "bad-manifest-name", "--out names a YAML file, such as quest.yaml, not an archive."
        )
    seed = secrets.randbelow(SEEDS) if seed is None else seed
    text = yaml.safe_dump(practice.generate(point, seed), allow_unicode=True, sort_keys=False, width=1000)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(text, "utf-8", newline="\n")
    typer.echo(f"Wrote {out} with seed {seed}.")
