"""A turn against its two model calls, and the embedded rules against the length of a turn.

python -m benchmarks.adventure_speed
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from grammar_quest.adventure.embedded.grader import objections
from grammar_quest.adventure.embedded.narrator import EmbeddedNarrator
from grammar_quest.adventure.engines import NarrationRequest
from grammar_quest.adventure.format import BUNDLED, load
from grammar_quest.adventure.world import beginning
from grammar_quest.language.embedded.models import LocalModels
from tests.support.adventuring import Adventurer
from tests.support.product import product
from tests.support.provider import Provider, Slow
from tests.support.serving import serving

PROVIDER_SECONDS = 1.0
TURNS = 9
SENTENCE = (
    "I take the old rope out of my bag, tie it to the well and ask the baker to hold the other end now. "
)


def median_seconds(work: Callable[[int], object], clock: Callable[[], float]) -> float:
    """The first run, which loads things, is left out."""
    work(TURNS)
    seconds = []
    for number in range(TURNS):
        started = clock()
        work(number)
        seconds.append(clock() - started)
    return statistics.median(seconds)


def hosted_turn() -> None:
    with Provider() as provider, tempfile.TemporaryDirectory() as folder:
        provider.script("grader", Slow(PROVIDER_SECONDS, {"grammar": [], "quest": None, "narrative": []}))
        provider.script("narrator", Slow(PROVIDER_SECONDS, {"actions": [], "narration": "An owl hoots."}))
        with product(Path(folder), **provider.options()) as services, serving(services.api) as client:
            player = Adventurer(client)
            seconds = median_seconds(lambda n: player.do(f"I count to {n} and wait."), time.perf_counter)
        assert all(len(provider.requests_for(role)) == TURNS + 1 for role in ("grader", "narrator"))
    print(f"A turn over HTTP takes {seconds / PROVIDER_SECONDS:.2f} times a provider's {PROVIDER_SECONDS} s.")


def embedded_rules() -> None:
    story, models = load(BUNDLED), LocalModels()

    def turn(text: str, _number: int) -> None:
        request, parse = NarrationRequest(text, story, beginning(story)), cache(models.parse)
        objections(request.attempt(), parse)
        EmbeddedNarrator(parse, models.infer)(request)

    short, long = (median_seconds(partial(turn, SENTENCE * times), time.process_time) for times in (1, 10))
    print(
        f"Layers 2 and 3 and the narrator take {short * 1000:.0f} ms of CPU for {len(SENTENCE)} characters."
    )
    print(f"Ten times the text takes {long / short:.1f} times as long.")


if __name__ == "__main__":
    hosted_turn()
    embedded_rules()
