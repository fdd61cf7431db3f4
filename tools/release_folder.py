"""Writes a data folder of this version, and what it answers, for later versions to prove themselves on.

python -m tools.release_folder tests/releases/1.0
"""

import base64
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from grammar_quest.adapters.database.engine import SQLITE_FILE
from grammar_quest.comic.bundled import bundled_quest
from tests.support import image_model
from tests.support.product import Player, bearer, product
from tests.support.provider import Provider
from tests.support.school import Pupil, Teacher
from tests.support.serving import serving
from tools import release_platform

TRANSCRIPT = b"Ana: I cast Bless on the guard.\nOwen: The guard glows with a soft light.\n"


def main(release: Path) -> None:
    release.mkdir()
    with Provider() as provider:
        image_model.behave(provider)
        settings = provider.options("embedded", painter="generated", workflow="inline", open_classes=True)
        with product(release / "data", prepared=False, **settings, **release_platform.SETTINGS) as services:
            services.platform.database.migrate()
            services.comics.catalogue.add(bundled_quest("detective"))
            with serving(services.api) as client:
                teacher = Teacher(client, language="es")
                pupil, stranger = Pupil(teacher, "Zoë"), Player.start(client)
                stranger.say("The detective examine the desk.")
                player, adventure = pupil.comic(), pupil.adventure()
                player.send("I like pizza and football.")
                disputed = player.send("Detective examine desk", key="first").json()["id"]
                player.advance()
                player.say("Detective walked to door", helped=True)
                player.advance()
                pupil.request("POST", "/disputes", json={"turn_id": disputed})
                teacher.request(
                    "POST", f"/disputes/{disputed}", json={"withdrawn": ["m3"]}
                ).raise_for_status()
                pupil.act(adventure, "I looks around the room.")
                log = {"name": "game.txt", "content": base64.b64encode(TRANSCRIPT).decode()}
                extraction = client.post("/v1/spell-extractions", json={"files": [log]}).json()

                services.platform.pictures.tidy()  # It lists the pictures that were replaced.

                reads = [
                    (f"/v1/games/{stranger.id}/panels/1", stranger.token),
                    *(
                        (f"/v1/games/{player.id}{part}", pupil.token)
                        for part in ("", "/panels/1", "/panels/3")
                    ),
                    ("/v1/pupils/me", pupil.token),
                    (adventure, pupil.token),
                    *((f"/v1/classes/{teacher.id}{part}", teacher.token) for part in ("", "/sentences")),
                    (f"/v1/spell-extractions/{extraction['id']}", extraction["token"]),
                    *release_platform.launch_a_course(client),
                ]
                answers = [
                    (path, token, client.get(path, headers=bearer(token)).raise_for_status().json())
                    for path, token in reads
                ]
    with closing(sqlite3.connect(release / "data" / SQLITE_FILE)) as database:
        database.execute("VACUUM")
    record = {"game_in_progress": [player.id, pupil.token], "answers": answers}
    (release / "answers.json").write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
