"""python -m training.effects EPISODES

Fits the weights by which the embedded spell extractor chooses an effect. See docs/spells.md.
"""

import csv
import json
from collections.abc import Iterator
from enum import StrEnum
from hashlib import sha256
from pathlib import Path
from typing import Annotated, NamedTuple

import typer
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from grammar_quest.spells.embedded.drafts import Kind, drafts_of
from grammar_quest.spells.embedded.evidence import evidence_for
from grammar_quest.spells.embedded.extractor import EMBEDDED_EXTRACTOR, casts_heard
from grammar_quest.spells.embedded.odds import WEIGHTS, Claim
from grammar_quest.spells.extractor import Request
from grammar_quest.spells.roster import Party
from grammar_quest.spells.transcripts.reading import File
from grammar_quest.spells.uploads import Upload

LABELS = Path(__file__).with_name("effect_labels.csv")
"""Model-labelled. A draft stands there as a fingerprint, so the file holds no dialogue."""
OVERLAY = """
spells: [Armor of Agathys, Arms of Hadar, Booming Blade, Chromatic Orb, Crown of Madness, Dissonant Whispers,
  Earthen Grasp, Frostbite, Hex, Hunger of Hadar, Phantasmal Force, Ray of Sickness, Thunder Step,
  Toll the Dead, Witch Bolt, Word of Radiance, Wrathful Smite]
"""
"""So that it also meets spells of which it has no lore."""
INVERSE_PENALTY = 0.15
FEWEST_FOUND = 0.9
"""A draft whose text changes loses its label."""


class Grade(StrEnum):
    TELLING = "telling"
    IDLE = "idle"
    """About the cast and true, and yet it tells nothing."""
    WRONG = "wrong"


Labels = dict[tuple[str, int, str], dict[str, Grade]]
"""By the episode, the segment and the spell of a real cast, and then by the fingerprint of a draft."""


class Example(NamedTuple):
    kind: Kind
    evidence: set[str]
    grade: Grade


def train(episodes: Annotated[Path, typer.Argument(exists=True, help="CRD3's `data/cleaned data`.")]) -> None:
    """Rewrite the weights in place."""
    labels = read_labels()
    names = sorted({episode for episode, _, _ in labels})
    examples = [
        each for name in names for each in examples_in(name, request_for(episodes / f"{name}.json"), labels)
    ]
    found = sum(each.kind is not Kind.ANYONES_WORD for each in examples)
    labelled = sum(map(len, labels.values()))
    if found < FEWEST_FOUND * labelled:
        raise SystemExit(
            f"The rules now give only {found:,} of the {labelled:,} labelled drafts. Label afresh."
        )
    write_weights(examples)


def read_labels() -> Labels:
    return {
        (row["episode"], int(row["segment"]), row["spell"]): {
            mark: grade for grade in Grade for mark in row[grade].split()
        }
        for row in csv.DictReader(LABELS.read_text("utf-8").splitlines())
    }


def fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:5]


def request_for(episode: Path) -> Request:
    turns = json.loads(episode.read_bytes())["TURNS"]
    log = "\n".join(f"{' and '.join(turn['NAMES'])}: {' '.join(turn['UTTERANCES'])}" for turn in turns)
    upload = Upload.read([File("episode.txt", log.encode())], [File("overlay.yaml", OVERLAY.encode())])
    run = upload.run_by(EMBEDDED_EXTRACTOR)
    return Request(run.transcript.segments, run.catalog, run.party)


def without_speakers(request: Request) -> Request:
    segments = tuple(each.model_copy(update={"speaker": None}) for each in request.segments)
    return Request(segments, request.catalog, Party())


def examples_in(episode: str, request: Request, labels: Labels) -> Iterator[Example]:
    """Without speakers, a draft that has no label counts as wrong: nearly all are other players' remarks."""
    for kind, evidence, grade in _graded(episode, request, labels):
        if grade:
            yield Example(kind, evidence, grade)
    for kind, evidence, grade in _graded(episode, without_speakers(request), labels):
        if kind is Kind.ANYONES_WORD:
            yield Example(kind, evidence, grade or Grade.WRONG)


def _graded(episode: str, request: Request, labels: Labels) -> Iterator[tuple[Kind, set[str], Grade | None]]:
    for _, cast in casts_heard(request):
        if grades := labels.get((episode, cast.declared.segment.number, cast.declared.spell)):
            drafts = drafts_of(cast)
            for draft, evidence in zip(drafts, evidence_for(drafts, cast), strict=True):
                yield draft.kind, evidence, grades.get(fingerprint(draft.account.text))


def write_weights(examples: list[Example]) -> None:
    belonging = [each for each in examples if each.grade is not Grade.WRONG]
    with WEIGHTS.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["claim", "evidence", *Kind])
        table.writerows([Claim.BELONGS, *row] for row in _fit(examples, unless=Grade.WRONG))
        table.writerows([Claim.TELLS, *row] for row in _fit(belonging, unless=Grade.IDLE))


def _fit(examples: list[Example], *, unless: Grade) -> Iterator[list[str]]:
    """A weight is one that all kinds share plus the kind's own, so that a rare kind leans on the rest."""
    vectorizer = DictVectorizer()
    rows = [
        {f"{owner}/{name}": 1 for name in each.evidence for owner in ("all", each.kind)} for each in examples
    ]
    model = LogisticRegression(C=INVERSE_PENALTY, fit_intercept=False, tol=1e-7, max_iter=2000)
    model.fit(vectorizer.fit_transform(rows), [each.grade is not unless for each in examples])
    weight = dict(zip(vectorizer.feature_names_, model.coef_[0], strict=True))
    for name in sorted({name for each in examples for name in each.evidence}):
        yield [name, *(f"{weight[f'all/{name}'] + weight.get(f'{kind}/{name}', 0):z.2f}" for kind in Kind)]


if __name__ == "__main__":
    typer.run(train)
