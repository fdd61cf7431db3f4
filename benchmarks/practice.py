"""Whether generated practice is sound, and whether a stranger can answer it.

python -m benchmarks.practice prove [POINT...] [--panels 200] [--seed 0]
python -m benchmarks.practice sheet FOLDER [POINT...] [--seed 0] [--answers]
python -m benchmarks.practice score FILE.yaml [--seed 0]   # by point, a sentence for each panel of its sheet
"""

import json
import textwrap
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer
from PIL import Image, ImageDraw

from grammar_quest.comic.authoring.manifest import load
from grammar_quest.comic.embedded.coverage import EmbeddedCoverage
from grammar_quest.comic.judging.judge import PictureJudge
from grammar_quest.comic.marking import Marker, Writer
from grammar_quest.comic.presenter import turn_view
from grammar_quest.comic.quests import QuestPackage
from grammar_quest.comic.scene import as_written
from grammar_quest.comic.staging.stage import staged
from grammar_quest.comic.views import Star, TurnView
from grammar_quest.common import documents
from grammar_quest.course import practice
from grammar_quest.course.practice.tasks import Task, tasks
from grammar_quest.ink.lettering import font
from grammar_quest.ink.painter import inked
from grammar_quest.language.embedded.models import LocalModels
from grammar_quest.language.points import points

ON_A_SHEET, CUED = 10, 3
COLUMNS, PICTURE, CAPTION, GAP = 4, (480, 360), 125, 10
CHECKS = ("drawn", "answers", "fault", "miss")

app = typer.Typer(help=__doc__, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
Points = Annotated[list[str] | None, typer.Argument(help="By default, all.")]


@cache
def marker() -> Marker:
    models = LocalModels()
    return Marker(models.analyze, models.parse, EmbeddedCoverage(PictureJudge(models)), models.screen)


def compiled(manifest: dict[str, Any]) -> QuestPackage:
    """By way of a file, as an author's would be."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "quest.yaml")
        path.write_text(json.dumps(manifest, ensure_ascii=False), "utf-8")
        return load(path)


def played(package: QuestPackage, index: int, text: str, *, is_author: bool = False) -> TurnView:
    quest = package.quest
    writer = Writer(quest.meta.level, names=quest.names, is_author=is_author)
    return turn_view(marker().mark(text, as_written(quest)[index], writer), "en")


def has_full_stars(turn: TurnView) -> bool:
    return turn.stars == tuple(Star)


def verdict(turn: TurnView) -> str:
    notes = [f"{m.type} “{m.fragment}” → “{m.correction}” ({m.point})" for m in turn.mistakes]
    notes += [f"untrue {each.kind} “{turn.text[each.start : each.end]}”" for each in turn.meaning.untrue]
    if turn.objection:
        notes.append(f"turned back as {turn.objection}")
    elif not turn.meaning.answers:
        notes.append("doesn't answer")
    elif not (notes or has_full_stars(turn)):
        notes.append(f"uses only {', '.join(turn.points)}")
    return f"{turn.text}  [{'; '.join(notes) or 'full stars'}]"


@dataclass
class Proof:
    """Of one point's panels."""

    failures: list[tuple[str, str]] = field(default_factory=list)
    """A check's name, and what went wrong. A panel fails each check at most once."""
    answers: set[str] = field(default_factory=set)
    """The first of each panel."""
    faults_in_the_point: int = 0
    """Those that the record would hold against this point, and not another."""


def proof_of(point_id: str, seeds: range) -> Proof:
    """Each seed gives one panel."""
    proof = Proof()
    for seed in seeds:
        task = next(tasks(points()[point_id], seed))
        proof.answers.add(task.entry["answers"][0])
        try:
            package = compiled(practice.generate(point_id, seed, panels=1))
        except documents.DocumentError as error:
            picture = task.entry.get("picture", task.entry["answers"][0])
            proof.failures.append(("drawn", f"{picture}  [{error.faults[0].cause}]"))
            continue
        fault = played(package, 0, task.fault)
        proof.faults_in_the_point += any(mistake.point == point_id for mistake in fault.mistakes)
        proof.failures += _failures(task, package, fault)
    return proof


def _failures(task: Task, package: QuestPackage, fault: TurnView) -> Iterator[tuple[str, str]]:
    answers = [played(package, 0, text, is_author=True) for text in task.entry["answers"]]
    if poor := [verdict(turn) for turn in answers if not has_full_stars(turn)]:
        yield "answers", " ".join(poor)
    if not fault.mistakes:
        yield "fault", verdict(fault)
    if has_full_stars(played(package, 0, task.miss)):
        yield "miss", f"{task.miss}  [full stars, for: {task.entry['answers'][0]}]"


def _chosen(point_ids: list[str] | None) -> list[str]:
    return point_ids or list(points())


@app.command()
def prove(point_ids: Points = None, panels: int = 200, seed: int = 0) -> None:
    """Count the panels that are drawn, whose answers all get full stars, and whose fault and miss don't."""
    is_sound = True
    for point_id in _chosen(point_ids):
        proof = proof_of(point_id, range(seed, seed + panels))
        failed = Counter(check for check, _ in proof.failures)
        passed = {check: panels - failed["drawn"] - failed[check] * (check != "drawn") for check in CHECKS}
        started = time.process_time()
        manifest = practice.generate(point_id, seed - 1)
        if not failed["drawn"]:
            compiled(manifest)
        print(
            f"{point_id}: of {panels} panels, {', '.join(f'{check} {n}' for check, n in passed.items())},",
            f"fault in the point {proof.faults_in_the_point}, different {len(proof.answers)};",
            f"six panels cost {time.process_time() - started:.2f} s of CPU",
        )
        for check, what in proof.failures:
            print(f"    {check}: {what}", flush=True)
        is_sound &= not proof.failures
    raise typer.Exit(0 if is_sound else 1)


def _on_the_sheet(point_id: str, seed: int) -> QuestPackage:
    return compiled(practice.generate(point_id, seed, panels=ON_A_SHEET, cued=CUED))


def _cells(package: QuestPackage, *, answers: bool) -> Iterator[tuple[Image.Image, list[str]]]:
    for number, scene in enumerate(as_written(package.quest), 1):
        panel = scene.panel
        lines = [f"{number}. {panel.prompt['en']}"]
        lines += [f"Cues: {' / '.join(panel.cues)}"] if panel.cues else []
        lines += [f"= {panel.answers[0]}"] if answers else []
        yield inked(staged(scene, package.art.__getitem__)), lines


@app.command()
def sheet(folder: Path, point_ids: Points = None, seed: int = 0, answers: bool = False) -> None:
    """Draw ten panels with their prompts. `--answers` adds the first answer of each, and the contrast."""
    folder.mkdir(parents=True, exist_ok=True)
    width, height = PICTURE[0] + GAP, PICTURE[1] + CAPTION
    for point_id in _chosen(point_ids):
        cells = list(_cells(_on_the_sheet(point_id, seed), answers=answers))
        if answers:
            cells += _cells(compiled(practice.contrast(point_id)), answers=True)
        page = Image.new("RGB", (COLUMNS * width, -(-len(cells) // COLUMNS) * height), "white")
        for index, (picture, lines) in enumerate(cells):
            left, top = index % COLUMNS * width, index // COLUMNS * height
            page.paste(picture.resize(PICTURE), (left, top))
            text = "\n".join(textwrap.fill(line, 56) for line in lines)
            ImageDraw.Draw(page).text(
                (left + 4, top + PICTURE[1] + 2), text, "black", font(19, "Regular"), spacing=2
            )
        page.save(folder / f"{point_id}.png", compress_level=1)
        print(folder / f"{point_id}.png")


@app.command()
def score(file: Path, seed: int = 0) -> None:
    """Mark sentences that were written from the sheets. One item may be a list of tries at its panel."""
    stars = []
    for point_id, written in documents.read(file.read_bytes(), file.name).data.items():
        package = _on_the_sheet(point_id, seed)
        tries = [
            (n, t) for n, some in enumerate(written) for t in ([some] if isinstance(some, str) else some)
        ]
        turns = [(index, played(package, index, text)) for index, text in tries]
        stars += [has_full_stars(turn) for _, turn in turns]
        print(f"{point_id}: full stars for {sum(stars[-len(turns) :])} of {len(turns)}")
        for index, turn in turns:
            if not has_full_stars(turn):
                print(f"    {index + 1}. {verdict(turn)}  = {package.quest.panels[index].answers[0]}")
    print(f"In all, {sum(stars)} of {len(stars)} ({sum(stars) / len(stars):.1%})")


if __name__ == "__main__":
    app()
