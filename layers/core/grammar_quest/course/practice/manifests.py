"""A point's practice and its contrast as manifests, in plain data."""

from itertools import islice
from typing import Any

from grammar_quest.common.documents import did_you_mean
from grammar_quest.common.errors import NotFoundError
from grammar_quest.common.phrasebook import LANGUAGES
from grammar_quest.course.practice.tasks import PHRASES, picture_fields, tasks
from grammar_quest.language.levels import Level
from grammar_quest.language.points import Point, points


def generate(point_id: str, seed: int, panels: int = 6, cued: int = 3) -> dict[str, Any]:
    """The first `cued` panels have cue words."""
    point = _point(point_id)
    some = islice(tasks(point, seed), panels)
    return _manifest("practice", point, [task.panel(cued=n < cued) for n, task in enumerate(some)])


def panel(point_id: str, seed: int, cued: bool) -> dict[str, Any]:
    """It needs no `cast`, so it can go in any manifest whose panels stand alone."""
    return next(tasks(_point(point_id), seed)).panel(cued=cued)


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
