"""Thirty different sentences at once, in each of a quest's panels, and then thirty saved comics.

python -m benchmarks.burst [--against CHECKOUT]
"""

import argparse
import random
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from threading import Barrier

from benchmarks.host import Host, faulty, hosted, quests
from benchmarks.pages import PUPILS, GamePage, Lesson


def at_once(actions: Sequence[Callable[[], object]], host: Host) -> tuple[float, float]:
    """The seconds until the last is done, and the most megabytes that the server held meanwhile."""
    together = Barrier(len(actions))

    def timed(action: Callable[[], object]) -> float:
        together.wait()
        started = time.perf_counter()
        action()
        return time.perf_counter() - started

    with ThreadPoolExecutor(len(actions)) as threads:
        running, most = [threads.submit(timed, action) for action in actions], 0.0
        while not all(each.done() for each in running):
            time.sleep(0.25)
            most = max(most, host.megabytes())
    return max(each.result() for each in running), most


def different_sentences(pages: Sequence[GamePage], chance: random.Random) -> list[str]:
    texts: list[str] = []
    while len(texts) < PUPILS:
        if (text := faulty(pages[len(texts)].quest, pages[len(texts)].panel, chance)) not in texts:
            texts.append(text)
    return texts


def say(page: GamePage, text: str) -> None:
    if page.say(text) is None:
        page.write(random.Random(text))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path)
    checkouts, chance = [Path(), *filter(None, [parser.parse_args().against])], random.Random(3)
    with ExitStack() as stack:
        hosts = [stack.enter_context(hosted(checkout)) for checkout in checkouts]
        classes = [Lesson(host).pages for host in hosts]
        bursts: list[list[float]] = [[] for _ in hosts]
        for panel in range(min(len(quest.panels) for quest in quests())):
            for page in (page for pages in classes for page in pages if panel):
                page.advance()
            texts = different_sentences(classes[0], chance)
            for host, pages, seconds in zip(hosts, classes, bursts, strict=True):
                writing = [partial(say, page, text) for page, text in zip(pages, texts, strict=True)]
                seconds.append(at_once(writing, host)[0])
        for checkout, host, pages, seconds in zip(checkouts, hosts, classes, bursts, strict=True):
            before, (saving, most) = host.megabytes(), at_once([page.save for page in pages], host)
            print(
                f"{checkout}: the last picture, by panel: {', '.join(f'{each:.2f}' for each in seconds)} s. "
                f"All saved in {saving:.1f} s, from {before:.0f} MB to at most {most:.0f} MB"
            )
    for other in bursts[1:]:
        print(f"The bursts took {sum(bursts[0]) / sum(other):.2f} times as long as the other's")


if __name__ == "__main__":
    main()
