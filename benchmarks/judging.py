"""How well the embedded judge tells answers from other sentences, and true sentences from untrue ones.

python -m benchmarks.judging FILE.yaml   # under "detective 1" and so on: `right` texts, `untrue` {text, kind}
python -m benchmarks.judging FOLDER      # labelled descriptions of cartoons, as `training/judge.py` has them
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import yaml

from grammar_quest.comic.bundled import bundled
from grammar_quest.comic.damaging import Damager
from grammar_quest.comic.embedded.coverage import EmbeddedCoverage
from grammar_quest.comic.game import Turn
from grammar_quest.comic.judging.judge import PictureJudge
from grammar_quest.comic.levels import LEVELS
from grammar_quest.comic.marking import Marker, Writer
from grammar_quest.comic.scene import as_written
from grammar_quest.language.embedded.models import LocalModels
from grammar_quest.language.levels import Level
from grammar_quest.language.models import LanguageModels

Figures = dict[str, Sequence[bool]]
"""For each, whether it holds of each sentence that it is about."""


def on_bundled_panels(path: Path, models: LanguageModels) -> Figures:
    marker = Marker(models.analyze, models.parse, EmbeddedCoverage(PictureJudge(models)), models.screen)
    quests = {package.quest.meta.id: package.quest for package in bundled()}
    right: list[Turn] = []
    untrue: list[tuple[Turn, str]] = []
    fades = []
    for panel, cases in yaml.safe_load(path.read_bytes()).items():
        name, number = panel.split()
        scene, writer = as_written(quests[name])[int(number) - 1], Writer(Level.B1, names=quests[name].names)
        turns = [marker.mark(text, scene, writer) for text in cases["right"]]
        omissions = (Damager(LEVELS).omissions(turn, scene, Level.B1, "en") for turn in turns)
        fades += [
            turn.accepted and bool(each.instructions) for turn, each in zip(turns, omissions, strict=True)
        ]
        right += turns
        untrue += [(marker.mark(case["text"], scene, writer), case["kind"]) for case in cases["untrue"]]
    return {
        "untrue sentences caught": [bool(turn.coverage.untrue) for turn, _ in untrue],
        "right sentences accused": [bool(turn.coverage.untrue) for turn in right],
        "right sentences that fade something at B1": fades,
        "untrue sentences caught with their kind": [
            any(each.kind == kind for each in turn.coverage.untrue) for turn, kind in untrue
        ],
        "right sentences that answer": [bool(turn.coverage.answers) for turn in right],
        "right sentences turned back": [not turn.accepted for turn in right],
    }


def on_cartoons(folder: Path, models: LanguageModels) -> Figures:
    """Each cartoon is judged with weights that were fitted on the others."""
    from training.judge import fitted, samples_of

    samples = list(samples_of(folder, models))
    pictures = {sample.picture for sample in samples}
    weights = {left_out: fitted([s for s in samples if s.picture != left_out]) for left_out in pictures}
    return {
        "answers accepted": [s.is_accepted(weights[s.picture]) for s in samples if s.is_an_answer],
        "non-answers declined": [
            not s.is_accepted(weights[s.picture]) for s in samples if not s.is_an_answer
        ],
        "good sentences called untrue": [
            s.is_called_untrue for s in samples if s.is_an_answer and s.is_grammatical
        ],
        "sentences left in doubt by the exact comparison": [
            not isinstance(s.evidence, bool) for s in samples
        ],
    }


def report(path: Path, models: LanguageModels) -> None:
    figures = on_cartoons(path, models) if path.is_dir() else on_bundled_panels(path, models)
    for name, flags in figures.items():
        print(f"{fmean(flags):.3f} {name} ({sum(flags)} of {len(flags)})")
    if path.is_dir():
        balanced = (fmean(figures["answers accepted"]) + fmean(figures["non-answers declined"])) / 2
        print(f"{balanced:.3f} balanced accuracy")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        print(__doc__)
    for argument in sys.argv[1:]:
        report(Path(argument), LocalModels())
