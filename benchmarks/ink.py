"""CPU time of the ink painter, over every panel of the bundled quests with seeded effects."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from grammar_quest.comic.bundled import bundled
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.staging.stage import staged
from grammar_quest.ink.compose import PICTURE_LIMIT, compose, encode
from grammar_quest.ink.effects import Band, Effect
from grammar_quest.ink.painter import paint
from grammar_quest.ink.places import PLACES
from grammar_quest.ink.stage import Figure, Stage
from grammar_quest.language.mistakes import DIRECTIONS, MistakeType

ROUNDS = 8
GOAL_SECONDS = 0.3


def damaged(stage: Stage, chance: random.Random) -> Stage:
    """Two figures, the background among the candidates, with one to three effects each."""

    def effect(kind: MistakeType, figure: Figure) -> Effect:
        ways = list(PLACES) if kind is MistakeType.PREPOSITION else DIRECTIONS.get(kind)
        target = chance.choice([other.id for other in stage.figures if other is not figure])
        way = chance.choice(ways) if ways else None
        return Effect(type=kind, band=chance.choice(list(Band)), direction=way, target=target)

    figures = list(stage.figures)
    for index in chance.sample(range(len(figures)), 2):
        kinds = chance.sample(list(MistakeType), chance.randint(1, 3))
        signature = tuple(effect(kind, stage.figures[index]) for kind in kinds)
        figures[index] = replace(figures[index], signature=signature)
    return Stage(tuple(figures), stage.floor, {figure.id: figure.art for figure in figures if figure.z >= 0})


def stages() -> Iterator[Stage]:
    for package in bundled():
        for panel in package.quest.panels:
            yield staged(Scene.of(panel), package.art.__getitem__)


def main() -> None:
    seconds: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timed(name: str) -> Iterator[None]:
        start = time.process_time()
        yield
        seconds[name].append(time.process_time() - start)

    chance, sizes = random.Random(4), []
    for clean in stages():
        compose(clean, {})  # A server has drawn the untouched panel before anyone describes it.
        for _ in range(ROUNDS):
            stage, sprites = damaged(clean, chance), {}
            with timed("whole picture"):
                for figure in (figure for figure in stage.figures if figure.signature):
                    with timed("background" if figure.z < 0 else "sprite"):
                        sprites[figure.id] = paint(figure, stage)
                with timed("compose and encode"):
                    sizes.append(len(encode(compose(stage, sprites))))
    for name, times in seconds.items():
        median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
        print(
            f"{name:20} {len(times):4} times: median {median * 1000:3.0f} ms, nine in ten within "
            f"{slow * 1000:3.0f} ms ({median / GOAL_SECONDS:.0%} of a turn's {GOAL_SECONDS * 1000:.0f} ms)"
        )
    print(f"Largest picture: {max(sizes) // 1000} kB, {max(sizes) / PICTURE_LIMIT:.0%} of the limit")


if __name__ == "__main__":
    main()
