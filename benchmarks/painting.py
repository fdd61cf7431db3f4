"""Painting six entities against painting one, with an image model that takes a second for each call."""

import statistics
import tempfile
import time
from pathlib import Path

from grammar_quest.comic.sprites.warming import likely_orders
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services
from tests.support.image_model import bag_of_words, disc, is_for_a_mask, png
from tests.support.provider import Provider, Slow

ROUNDS = 5
EDIT, MASK = png(disc((1024, 1024), "red")), png(disc((1024, 1024), "white"))


def main() -> None:
    with Provider() as provider, tempfile.TemporaryDirectory() as folder:
        provider.script("painter", Slow(1, lambda request: MASK if is_for_a_mask(request) else EDIT))
        provider.script("embedder", Slow(1, bag_of_words))
        services = Services(
            Settings(data_dir=Path(folder), **provider.options("embedded", painter="generated"))
        )
        services.prepare()
        paint = services.comics.generated_painter
        assert paint
        orders = (
            o
            for o in likely_orders(services.comics.catalogue.package("detective"))
            if not o.entity.is_background
        )

        def seconds(count: int) -> float:
            misses, started = [next(orders) for _ in range(count)], time.perf_counter()
            in_parallel(paint, misses)
            return time.perf_counter() - started

        seconds(1)  # The SDK is imported on first use.
        one, six = (statistics.median(seconds(count) for _ in range(ROUNDS)) for count in (1, 6))
        services.close()
    print(f"One entity {one:.2f} s, six {six:.2f} s: {six / one:.2f} times")


if __name__ == "__main__":
    main()
