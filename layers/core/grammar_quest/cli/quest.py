"""`grammar-quest quest`: check, preview and import what an author has written."""

from base64 import b64encode
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from grammar_quest.cli.options import DataDir, settings_for
from grammar_quest.common.errors import InvalidError, UnauthorizedError, UnavailableError
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services

if TYPE_CHECKING:
    from grammar_quest.comic.authoring.sources import Source
    from grammar_quest.comic.quests import QuestPackage
    from grammar_quest.common.documents import DocumentFault

UPLOAD_SECONDS = 120

app = typer.Typer(help="Write quests of your own.", no_args_is_help=True)

QuestPath = Annotated[Path, typer.Argument(help="A manifest, its folder, or a zip archive of that.")]


@app.command()
def check(path: QuestPath) -> None:
    """Name every fault in a quest or an adventure, and prove that the model answers pass."""
    from grammar_quest.adventure import format as adventures
    from grammar_quest.comic.authoring.sources import source_at
    from grammar_quest.common import documents

    source = source_at(path)
    try:
        manifest = documents.read(source.read(source.manifest), source.label(source.manifest))
        if isinstance(manifest.data, dict) and "scenes" in manifest.data:
            with closing(Services(Settings())) as services:
                faults = adventures.check(Path(manifest.name), services.engines.embedded)
            if faults:
                raise documents.DocumentError([*faults, *manifest.warnings])
            _warn(manifest.warnings)
            typer.echo(f"{manifest.name} is a sound adventure.")
        else:
            with closing(Services(Settings())) as services:
                quest = _approved(source, services).quest
            answers = sum(len(panel.answers) for panel in quest.panels)
            typer.echo(
                f"{quest.meta.id} is ready. Panels: {len(quest.panels)}. Answers that pass: {answers}."
            )
    except documents.DocumentError as error:
        typer.echo(error.detail)
        raise typer.Exit(1) from None


@app.command()
def preview(
    path: QuestPath,
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder for the pictures.")] = Path(
        "preview"
    ),
) -> None:
    """Draw each panel as written, and under each type of mistake."""
    from grammar_quest.comic.authoring.manifest import load
    from grammar_quest.comic.authoring.preview import panel_sheet

    package = load(path)
    out.mkdir(parents=True, exist_ok=True)
    for number, panel in enumerate(package.quest.panels, 1):
        picture = out / f"{package.quest.meta.id}-{number}.png"
        panel_sheet(panel, package.art.__getitem__).save(picture, compress_level=3)
        typer.echo(picture)


@app.command()
def library(
    words: Annotated[
        list[str] | None,
        typer.Argument(help="Nouns, or backgrounds, people, animals or things. By default, everything."),
    ] = None,
    out: Annotated[Path, typer.Option(dir_okay=False, help="A .png or .webp file.")] = Path("library.png"),
) -> None:
    """Draw the backgrounds, characters, poses and props that a quest can use, with their names."""
    from grammar_quest.comic.authoring.preview import items_for, library_sheet

    if out.suffix.lower() not in (".png", ".webp"):
        raise InvalidError("bad-picture-name", "--out should end in .png or .webp.")
    library_sheet(items_for(words or ())).save(out)
    typer.echo(out)


@app.command("import")
def import_(
    path: QuestPath,
    url: Annotated[str | None, typer.Option(help="A server to send it to, with its OPERATOR_KEY.")] = None,
    data_dir: DataDir = None,
) -> None:
    """Check a quest, then add or update it. Comics in progress keep their version."""
    from grammar_quest.comic.authoring.manifest import Draft
    from grammar_quest.comic.authoring.sources import source_at

    source = source_at(path)
    with closing(Services(settings_for(data_dir))) as services:
        if url:
            # The server proves the answers, with the engines that will judge its players.
            draft = Draft(source)
            quest = draft.package().quest
            _warn(draft.notes.found)
            _upload(source, url, services)
        else:
            package = _approved(source, services)
            # The bundled quests go first, or the server's first start would put them over this one.
            services.prepare()
            quest = services.comics.catalogue.add(package).quest
    typer.echo(f"Imported {quest.meta.id}. New games on {url or 'this machine'} start with this version.")


def _approved(source: "Source", services: Services) -> "QuestPackage":
    from grammar_quest.comic.authoring.manifest import Draft
    from grammar_quest.comic.authoring.proof import Proofreader

    marker = services.comics.embedded_marker
    draft = Proofreader(marker).proved(Draft(source, marker.parse))
    package = draft.package()
    _warn(draft.notes.found)
    return package


def _warn(warnings: Iterable["DocumentFault"]) -> None:
    for warning in sorted(set(warnings)):
        typer.echo(warning)


def _upload(source: "Source", url: str, services: Services) -> None:
    import httpx

    if not (key := services.settings.operator_key):
        raise UnauthorizedError("no-operator-key", "Set OPERATOR_KEY to the key that the server was given.")
    try:
        response = httpx.post(
            f"{url.rstrip('/')}/v1/quests",
            json={"archive": b64encode(source.packed()).decode()},
            headers={"Authorization": f"Bearer {key.get_secret_value()}"},
            timeout=UPLOAD_SECONDS,
        )
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        # The error's own words can quote the request, and so the key.
        raise UnavailableError("no-server", f"{url} could not be reached ({type(error).__name__}).") from None
    if "problem+json" in response.headers.get("content-type", ""):
        detail = response.json()["detail"]
        raise InvalidError("import-refused", f"The server refused the quest.\n{detail}")
    if response.status_code != httpx.codes.CREATED:
        raise UnavailableError(
            "no-server", f"{url} answered {response.status_code}. Is it the game's address?"
        )
