"""How long a learner waits for generated practice, beside a written quest.

python -m benchmarks.starting
"""

import statistics
import tempfile
import time
from pathlib import Path

import httpx

from benchmarks.host import Host
from grammar_quest.language.points import points


def seconds_to_start(client: httpx.Client, quest_id: str) -> float:
    """Until the first picture is downloaded."""
    started = time.perf_counter()
    game = client.post("/v1/games", json={"quest": quest_id}).raise_for_status().json()
    panel = client.get(
        f"/v1/games/{game['id']}/panels/1", headers={"Authorization": f"Bearer {game['token']}"}
    )
    client.get(panel.raise_for_status().json()["image_url"]).raise_for_status()
    return time.perf_counter() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Host(Path(folder), {}) as host:
        client = host.client()
        practice = [seconds_to_start(client, f"practice.{point}") for point in points()]
        written = statistics.median(seconds_to_start(client, "detective") for _ in practice)
    median = statistics.median(practice)
    print(f"Practice on each point: median {median:.2f} s, slowest {max(practice):.2f} s")
    print(f"{sum(each >= 0.5 for each in practice)} of {len(practice)} took half a second or more")
    print(f"A written quest: {written:.3f} s, so practice takes {median / written:.0f} times as long")


if __name__ == "__main__":
    main()
