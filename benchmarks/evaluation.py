"""How much sooner eight workers finish than one, against a loopback provider that takes a second."""

import time
from contextlib import closing
from dataclasses import replace
from tempfile import TemporaryDirectory

from grammar_quest.evaluation.catalog import plan
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services
from tests.support.provider import Provider, Slow

CASES = 24
ANSWER = {"changes": [], "scene_state": "normal", "narration": "Nothing happens."}


def main() -> None:
    with (
        Provider() as provider,
        TemporaryDirectory() as folder,
        closing(Services(Settings(**provider.options(data_dir=folder)), strict=True)) as services,
    ):
        provider.script("mutation", Slow(1, ANSWER))
        whole = plan("mutation", services)
        replace(whole, cases=whole.cases[:1]).report()  # The provider's SDK is imported on first use.
        seconds = {}
        for workers in (1, 8):
            started = time.perf_counter()
            report = replace(whole, cases=whole.cases[:CASES]).report(workers=workers)
            seconds[workers] = time.perf_counter() - started
            assert report.summary.errors == 0
            print(f"{CASES} cases, {workers} at a time: {seconds[workers]:.1f} s")
    print(f"Eight workers are {seconds[1] / seconds[8]:.1f} times as fast as one.")


if __name__ == "__main__":
    main()
