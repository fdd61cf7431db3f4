"""Plays every bundled quest to its end with an installed `grammar-quest`, using nothing from the checkout.

python tools/smoke.py PATH/TO/grammar-quest
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import httpx

from grammar_quest.comic.bundled import bundled_quest

FAULTY = ("Detective examine desk", "Detective walked to door", "The detective opens the door.")


def play(client: httpx.Client, quest: str, sentences: Iterable[str]) -> tuple[list[Any], str]:
    """Each panel as its sentence left it, and the game's status after the last."""
    game = client.post("/v1/games", json={"quest": quest, "level": "B2"}).raise_for_status().json()
    client.headers["Authorization"] = f"Bearer {game['token']}"
    path = f"/v1/games/{game['id']}"

    def call(method: str, route: str, **options: Any) -> Any:
        return client.request(method, f"{path}/{route}", **options).raise_for_status().json()

    panels = []
    for number, text in enumerate(sentences, 1):
        call("POST", "turns", json={"text": text})
        while (panel := call("GET", f"panels/{number}"))["status"] == "mutating":
            time.sleep(0.05)
        assert panel["status"] != "sprite_failed", panel
        client.get(panel["image_url"]).raise_for_status()
        panels.append(panel)
        game = call("POST", "advance")
    return panels, game["status"]


def check_damage(client: httpx.Client) -> None:
    panels, _ = play(client, "detective", FAULTY)
    entities = (entity for panel in panels for entity in panel["entities"])
    first, second, third = (entity["effects"] for entity in entities if entity["id"] == "detective")
    assert "identity" in first, first
    assert "split" in first, first
    assert "decades" in second, second
    assert third == second, third
    print(f"The detective ends up: {third}")


def check_endings(client: httpx.Client) -> None:
    for quest in (bundled_quest(quest_id).quest for quest_id in ("detective", "moo")):
        _, status = play(client, quest.meta.id, (panel.answers[0] for panel in quest.panels))
        assert status == "finished", status
        print(f"Played {quest.meta.id} to its end.")


def main(program: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--port", "0", "--no-browser", "--data-dir", str(Path(folder, "my games"))]
        with subprocess.Popen([program, "serve", *options], stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                url = server.stdout.readline().split()[-1]
                client = httpx.Client(base_url=url, timeout=60, trust_env=False)
                client.get("/").raise_for_status()
                check_damage(client)
                check_endings(client)
            finally:
                server.terminate()


if __name__ == "__main__":
    main(sys.argv[1])
