"""From a suite's name to a run that is ready to start."""

import pkgutil
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grammar_quest.common.errors import InvalidError, NotFoundError
from grammar_quest.common.values import EMBEDDED
from grammar_quest.evaluation import suites
from grammar_quest.evaluation.datasets import dataset_of, fingerprint
from grammar_quest.evaluation.report import Setup
from grammar_quest.evaluation.runner import Run
from grammar_quest.evaluation.suite import Judge, Suite

if TYPE_CHECKING:
    from grammar_quest.wiring.services import Services


def suite_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(suites.__path__))


def plan(
    name: str,
    services: "Services",
    *,
    dataset: Path | None = None,
    repeats: int = 1,
    judge: Judge | None = None,
) -> Run[Any, Any]:
    """`services` should be strict, or an embedded engine may answer in a model's name."""
    if name not in suite_names():
        raise NotFoundError(
            "unknown-suite", f"There is no suite {name!r}. Choose from {', '.join(suite_names())}."
        )
    suite: Suite[Any, Any] = import_module(f"{suites.__name__}.{name}").suite(services)
    if judge and not suite.review:
        raise InvalidError("no-rubric", f"The {name} suite has nothing for a judge to score.")
    cases = suite.read(dataset or dataset_of(name))
    models = {role: services.settings.model_for(role) for role in suite.roles}
    setup = Setup(
        suite=name,
        dataset=fingerprint(cases),
        size=len(cases),
        preset=services.settings.model_preset,
        models={role: model.name if model else EMBEDDED for role, model in models.items()},
        judge=judge.name if judge else None,
        repeats=repeats,
    )
    return Run(setup, suite, cases, judge)
