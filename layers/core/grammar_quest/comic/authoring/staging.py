"""From "the teacup is on the desk" to a box of pixels."""

from collections.abc import Iterator, Mapping

from grammar_quest.comic.authoring.cast import CastMember
from grammar_quest.comic.authoring.format import Placement
from grammar_quest.comic.edits import Place
from grammar_quest.comic.relations import Relation
from grammar_quest.common.documents import did_you_mean
from grammar_quest.ink.stage import HEIGHT, WIDTH, Box

WHOLE_PANEL = Box(x=0, y=0, width=WIDTH, height=HEIGHT)


def support_faults(placements: Mapping[str, Placement]) -> Iterator[tuple[str, str]]:
    """Each entity whose place leads nowhere or round in a circle, with the cause."""
    for name, placement in placements.items():
        for relation, other in [(Relation.ON, placement.on), *placement.landmarks.items()]:
            if other and other not in placements:
                where, advice = relation.replace("_front", " front of"), did_you_mean(other, placements)
                yield (
                    name,
                    f"`{name}` is {where} `{other}`, which is not among this panel's entities.{advice}",
                )
        chain = [name]
        while (below := placements[chain[-1]].on) and below in placements and below not in chain:
            chain.append(below)
        if below == name == min(chain):
            yield name, f"The supports form a loop: {' is on '.join([*chain, name])}."


def places(placements: Mapping[str, Placement]) -> tuple[Place, ...]:
    return tuple(
        Place(entity_id=name, relation=relation, landmarks=(other,))
        for name, placement in placements.items()
        for relation, other in placement.landmarks.items()
    )


def boxes(placements: Mapping[str, Placement], parts: Mapping[str, CastMember], floor: int) -> dict[str, Box]:
    placed: dict[str, Box] = {}

    def place_on(support: str | None, ground: Box, level: float) -> None:
        names = [name for name, placement in placements.items() if placement.on == support]
        for index, name in enumerate(names):
            placement = placements[name]
            width, height = (side * placement.scale for side in parts[name].size)
            evenly = ground.x + ground.width * (index + 1) / (len(names) + 1)
            centre = evenly if placement.x is None else placement.x / 100 * WIDTH
            bottom = level if placement.y is None else placement.y / 100 * HEIGHT
            width, height = max(1, round(width)), max(1, round(height))
            box = Box(x=round(centre - width / 2), y=round(bottom) - height, width=width, height=height)
            placed[name] = box
            place_on(name, box, box.y + parts[name].entry.surface * box.height)

    place_on(None, WHOLE_PANEL, floor)
    return placed


def placement_faults(
    placements: Mapping[str, Placement], placed: Mapping[str, Box]
) -> Iterator[tuple[str, str]]:
    for name, box in placed.items():
        support = placements[name].on
        if box.width > 2 * WIDTH or box.height > 2 * HEIGHT:
            yield name, f"`{name}` is more than twice the size of the panel. Lower its `scale`."
        elif box.y + box.height <= 0 or box.y >= HEIGHT:
            yield name, f"`{name}` is outside the picture."
        elif support and not _overlap_sideways(box, placed[support]):
            yield name, f"`{name}` is on `{support}`, but its `x` puts it beside it. Leave `x` out."


def _overlap_sideways(one: Box, other: Box) -> bool:
    return one.x < other.x + other.width and other.x < one.x + one.width
