"""Plays three panels with an installed `grammar-quest`, using nothing from the checkout.

python tools/smoke.py PATH/TO/grammar-quest
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import httpx

SENTENCES = ("Detective examine desk", "Detective walked to door", "The detective opens the door.")


def play(client: httpx.Client) -> list[str]:
    """What the detective has become after each sentence."""
    client.get("/").raise_for_status()
    game = client.post("/v1/games", json={"quest": "detective", "level": "B2"}).raise_for_status().json()
    client.headers["Authorization"] = f"Bearer {game['token']}"

    def call(method: str, path: str, **options: Any) -> Any:
        return client.request(method, f"/v1/games/{game['id']}/{path}", **options).raise_for_status().json()

    became = []
    for number, text in enumerate(SENTENCES, 1):
        call("POST", "turns", json={"text": text})
        while (panel := call("GET", f"panels/{number}"))["status"] == "mutating":
            time.sleep(0.05)
        assert panel["status"] == "mutated", panel
        client.get(panel["image_url"]).raise_for_status()
        became += [entity["effects"] for entity in panel["entities"] if entity["id"] == "detective"]
        call("POST", "advance")
    return became


def main(program: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [
            program,
            "serve",
            "--port",
            "0",
            "--no-browser",
            "--data-dir",
            str(Path(folder, "my games")),
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                url = server.stdout.readline().split()[-1]
                first, second, third = play(httpx.Client(base_url=url, timeout=60, trust_env=False))
            finally:
                server.terminate()
    assert "identity" in first, first
    assert "split" in first, first
    assert "decades" in second, second
    assert third == second, third
    print(f"Played. The detective ends up: {third}")


if __name__ == "__main__":
    main(sys.argv[1])
