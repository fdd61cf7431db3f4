"""Spell extraction, on transcripts whose casts are known."""

import csv
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from grammar_quest.common.documents import DocumentError, DocumentFault
from grammar_quest.common.errors import NotFoundError
from grammar_quest.common.values import Value
from grammar_quest.evaluation.datasets import read_cases, read_text
from grammar_quest.evaluation.suite import Case, Check, Counts, Suite, share, verdict
from grammar_quest.spells.casts import Cast
from grammar_quest.spells.catalog import Entry, Overlay, effective_catalog
from grammar_quest.spells.extractor import Extractor
from grammar_quest.spells.reports import Report
from grammar_quest.spells.runs import Run
from grammar_quest.spells.transcripts.reading import File, read_transcript
from grammar_quest.spells.words import fold

if TYPE_CHECKING:
    from grammar_quest.wiring.services import Services

LOG = "casts.csv"
WINDOW_SECONDS = 120


class Label(Value):
    spell: str
    caster: str | None = None
    seconds: float | None = None

    def distance_to(self, cast: Cast) -> float:
        return 0 if self.seconds is None else abs(self.seconds - (cast.start_seconds or 0))


class Game(Case):
    transcript: str
    casts: tuple[Label, ...]
    roster: dict[str, str] = {}
    homebrew: tuple[Entry, ...] = ()


class Pairing(NamedTuple):
    pairs: list[tuple[Label, Cast]]
    false_positives: list[Cast]
    false_negatives: list[Label]


def read(path: Path) -> list[Game]:
    """Also a folder with `casts.csv` (episode, seconds, spell) and a file in `episodes/` for each."""
    if not (path / LOG).is_file():
        return read_cases(path, Game)
    logged: defaultdict[str, list[Label]] = defaultdict(list)
    rows = csv.DictReader(read_text(path / LOG).splitlines())
    for row in rows:
        try:
            logged[row["episode"]].append(Label(spell=row["spell"], seconds=float(row["seconds"])))
        except (KeyError, TypeError, ValueError):
            cause = "Each row needs an `episode`, a number of `seconds` and a `spell`."
            raise DocumentError([DocumentFault(str(path / LOG), rows.line_num, cause)]) from None
    files = {file.stem: file for file in (path / "episodes").glob("*")}
    if absent := sorted(logged.keys() - files.keys()):
        raise NotFoundError("no-such-file", f"{path / 'episodes'} has no file for {', '.join(absent)}.")
    return [Game(id=name, transcript=read_text(files[name]), casts=tuple(logged[name])) for name in logged]


def solve(extractor: Extractor, game: Game) -> Report:
    transcript = read_transcript([File(game.id, game.transcript.encode())])
    catalog = effective_catalog([Overlay(name="Homebrew", spells=game.homebrew)])
    return Run(transcript, catalog, game.roster, extractor).extract_all()


def pair(game: Game, report: Report) -> Pairing:
    """A cast is right when the labels have that spell within two minutes. Each label counts once."""
    pairing = Pairing([], [], list(game.casts))
    for cast in report.casts:
        near = [
            label
            for label in pairing.false_negatives
            if label.spell == cast.spell and label.distance_to(cast) <= WINDOW_SECONDS
        ]
        if near:
            nearest = min(near, key=partial(Label.distance_to, cast=cast))
            pairing.false_negatives.remove(nearest)
            pairing.pairs.append((nearest, cast))
        else:
            pairing.false_positives.append(cast)
    return pairing


def false_positives(game: Game, report: Report) -> Check:
    wrong = pair(game, report).false_positives
    return verdict(faults=[f"{cast.spell} was not cast at “{cast.source_refs[0].text}”." for cast in wrong])


def false_negatives(game: Game, report: Report) -> Check:
    return verdict(faults=[f"{label.spell} was missed." for label in pair(game, report).false_negatives])


def casters(game: Game, report: Report) -> Check:
    return verdict(
        doubts=[
            f"{cast.spell} was cast by {label.caster}, not {cast.caster}."
            for label, cast in pair(game, report).pairs
            if label.caster and fold(label.caster) != fold(cast.caster)
        ]
    )


def chunks_accepted(_: Game, report: Report) -> Check:
    faults: list[str] = []
    doubts: list[str] = []
    for chunk in report.chunks:
        issues = (issue for attempt in chunk.attempts for issue in attempt.issues)
        (doubts if chunk.accepted else faults).extend(f"Chunk {chunk.number}: {issue}" for issue in issues)
    return verdict(faults, doubts)


def count(game: Game, report: Report) -> Counts:
    pairing = pair(game, report)
    counts = Counter(
        true_positives=len(pairing.pairs),
        false_positives=len(pairing.false_positives),
        false_negatives=len(pairing.false_negatives),
        chunks=len(report.chunks),
        chunks_rejected=0,
    )
    for chunk in report.chunks:
        counts[f"accepted_on_attempt_{len(chunk.attempts)}" if chunk.accepted else "chunks_rejected"] += 1
        counts["unknown_name_rejections"] += sum(bool(attempt.unknown_names) for attempt in chunk.attempts)
        counts.update(f"retries_{attempt.result}" for attempt in chunk.attempts[1:])
    return counts


def totals(sums: Counts) -> Counts:
    right, wrong, missed = sums["true_positives"], sums["false_positives"], sums["false_negatives"]
    return {
        "precision": share(right, right + wrong),
        "recall": share(right, right + missed),
        "f1": share(2 * right, 2 * right + wrong + missed),
        "accepted_at_once": share(sums["accepted_on_attempt_1"], sums["chunks"]),
    }


def suite(services: "Services") -> Suite[Game, Report]:
    return Suite(
        roles=("extractor",),
        read=read,
        solve=partial(solve, services.spells.extractor),
        checks={
            "no_false_positive": false_positives,
            "no_false_negative": false_negatives,
            "casters": casters,
            "chunks_accepted": chunks_accepted,
        },
        count=count,
        totals=totals,
    )
