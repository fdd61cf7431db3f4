"""What a turn costs beyond its slower model call, and how long a player waits on a provider's bad day.

python -m benchmarks.providers

The whole product runs on loopback, against a provider that takes a second for every call.
"""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from grammar_quest.players.delivery import TURN_SECONDS
from tests.support.hosted_turn import SENTENCE, good_reply
from tests.support.product import Player, product
from tests.support.provider import Dribble, Provider, Slow, Stall, Status
from tests.support.serving import serving

CALL_SECONDS = 1.0
TURNS = 9
BAD_DAYS = {"down": Status(503), "nonsense": "Certainly!", "stalled": Stall(), "dribbling": Dribble()}


@contextmanager
def hosted_site(preset: str, step: object) -> Iterator[httpx.Client]:
    with (
        Provider() as provider,
        tempfile.TemporaryDirectory() as folder,
        product(Path(folder), **provider.options(preset)) as services,
        serving(services.api) as site,
    ):
        provider.script("*", step)
        services.engines.gateway.warm_up()
        yield site


def turn_seconds(site: httpx.Client) -> float:
    player = Player.start(site, level="B1")
    started = time.perf_counter()
    player.send(SENTENCE).raise_for_status()
    seconds = time.perf_counter() - started
    assert player.panel(1)["status"] == "mutated"
    return seconds


def main() -> None:
    print("Phase 1 over HTTP, as a multiple of the provider's own second (target 1.15)")
    for preset in ("gpt-oss-120b-cerebras", "claude-haiku-anthropic"):
        with hosted_site(preset, Slow(CALL_SECONDS, good_reply)) as site:
            first, *later = (turn_seconds(site) / CALL_SECONDS for _ in range(TURNS))
        print(f"  {preset}: median {statistics.median(later):.3f}, worst {max(later):.3f}, first {first:.3f}")
    print(f"Seconds until a turn is answered (deadline {TURN_SECONDS})")
    for name, step in BAD_DAYS.items():
        with hosted_site("gpt-oss-120b-cerebras", step) as site:
            print(f"  {name}: first player {turn_seconds(site):.2f}, second {turn_seconds(site):.2f}")


if __name__ == "__main__":
    main()
