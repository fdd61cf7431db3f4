"""A point's practice and its contrast as manifests, in plain data."""

from collections.abc import Callable
from itertools import islice
from typing import Any, TypeVar

from grammar_quest.common.documents import DocumentError, did_you_mean
from grammar_quest.common.errors import NotFoundError
from grammar_quest.common.phrasebook import LANGUAGES
from grammar_quest.course.practice.tasks import PHRASES, picture_fields, tasks
from grammar_quest.language.levels import Level
from grammar_quest.language.points import Point, points

PANELS, CUED = 6, 3
MOST_PASSED_OVER = 20
"""More than that, and the fault is the point's file's rather than an unlucky word's."""

_Built = TypeVar("_Built")


def generate(point_id: str, seed: int, panels: int = PANELS, cued: int = CUED) -> dict[str, Any]:
    """The first `cued` panels have cue words. Nothing has checked that they can be drawn."""
    point = _point(point_id)
    some = islice(tasks(point, seed), panels)
    return _manifest("practice", point, [task.panel(cued=n < cued) for n, task in enumerate(some)])


def sound_panels(
    point_id: str,
    seed: int,
    build: Callable[[dict[str, Any]], _Built],
    panels: int = PANELS,
    cued: int = CUED,
) -> list[_Built]:
    """What `build` makes of a manifest for each panel, passing over those that it finds a fault in."""
    point, built, passed_over = _point(point_id), list[_Built](), 0
    endless = tasks(point, seed)
    while len(built) < panels:
        manifest = _manifest("practice", point, [next(endless).panel(cued=len(built) < cued)])
        try:
            built.append(build(manifest))
        except DocumentError:
            passed_over += 1
            if passed_over > MOST_PASSED_OVER:
                raise
    return built


def contrast(point_id: str) -> dict[str, Any]:
    """A panel for each of the two sentences, which is its only answer."""
    point = _point(point_id)
    panels = [
        {"prompt": point.title, "answers": [each.text], **picture_fields(each)} for each in point.contrast
    ]
    return _manifest("contrast", point, panels)


def played_at(point: Point) -> Level:
    return Level.A2 if point.level == "A1" else Level(point.level)


def _point(point_id: str) -> Point:
    if point_id not in points():
        advice = did_you_mean(point_id, points()) or f" The points are {', '.join(points())}."
        raise NotFoundError("unknown-point", f"There is no grammar point `{point_id}`.{advice}")
    return points()[point_id]


def _manifest(activity: str, point: Point, panels: list[dict[str, Any]]) -> dict[str, Any]:
    def phrase(key: str) -> dict[str, str]:
        return {language: PHRASES.say(language, key) for language in LANGUAGES}

    meta = {
        "id": f"{activity}-{point.id}",
        "kind": "practice",
        "title": dict(point.titles),
        "summary": phrase("summary"),
        "level": played_at(point).value,
    }
    return {"meta": meta, "panels": panels, "ending": phrase("ending")}
