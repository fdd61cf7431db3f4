"""A judge for tests of what comes after judging. It objects to what it was told to, and nothing else."""

import re

from grammar_quest.comic.engines import Coverage, Objection, Untrue

UNTRUE = {"under the dess?k": "place", "purple elephants": "thing"}
BESIDE_THE_POINT = "is happy"


def cover(request):
    text, panel = request.text, request.scene.remaining
    names = {entity.id: entity.name for entity in panel.entities if not entity.is_background}
    covered = tuple(key for key, name in names.items() if name.lower() in text.lower())
    found = {"covered": covered, "missing": tuple(key for key in names if key not in covered)}
    if panel.is_free:
        return Coverage(**found, engine="judge")
    if not covered:
        return Coverage(**found, objection=Objection.OFF_TOPIC, hint="Look at the picture.", engine="judge")
    untrue = tuple(
        Untrue(start=match.start(), end=match.end(), kind=kind)
        for words, kind in UNTRUE.items()
        for match in re.finditer(words, text)
    )
    return Coverage(**found, answers=BESIDE_THE_POINT not in text, untrue=untrue, engine="judge")
