"""Writes a data folder of this version, and what it answers, for later versions to prove themselves on.

python -m tools.release_folder tests/releases/VERSION

It records only answers that don't change with time, under tokens that never expire.
"""

import base64
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import httpx

from grammar_quest.adapters.database.engine import SQLITE_FILE
from grammar_quest.comic.bundled import bundled_quest
from grammar_quest.comic.stages import own_comic
from tests.support import image_model
from tests.support.product import Player, bearer, product
from tests.support.provider import Provider
from tests.support.school import Learner, Pupil, Teacher, row_counts
from tests.support.serving import serving
from tests.support.writing import Author
from tools import release_platform

TRANSCRIPT = b"Ana: I cast Bless on the guard.\nOwen: The guard glows with a soft light.\n"
MASCOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><circle cx="45" cy="45" r="40"/></svg>'

Reads = list[tuple[str, str]]
"""Paths, each with its token."""


def play_a_comic(teacher: Teacher, pupil: Pupil, player: Player) -> Reads:
    player.send("I like pizza and football.")
    disputed = player.send("Detective examine desk", key="first").json()["id"]
    player.advance()
    commented = player.send("Detective walked to door with two red cats", helped=True).json()["id"]
    player.advance()
    player.request("GET", "/comic").raise_for_status()
    pupil.request("POST", "/disputes", json={"turn_id": disputed}).raise_for_status()
    teacher.request("POST", f"/disputes/{disputed}", json={"withdrawn": ["m3"]}).raise_for_status()
    teacher.request("PUT", f"/sentences/{commented}/ruling", json={"comment": "¡Casi!"}).raise_for_status()
    return _reads_of(player, 1, 2, 3)


def teach(teacher: Teacher, pupil: Pupil) -> Reads:
    homework = [{"quest": "own.comic", "pupils": [pupil.id]}, {"quest": "practice.articles"}]
    teacher.request("POST", "/assignments", json={"assignments": homework}).raise_for_status()
    own = pupil.comic("own.comic")
    own.say("Three purple elephant are dancing.")
    own.request("POST", "/finish").raise_for_status()
    pupil.comic().send("The detective examines the fucking desk.")
    teacher.request("POST", "/round", json={"quest": "detective"}).raise_for_status()
    part = Player(pupil.client, pupil.request("POST", "/round").json()["game_id"], pupil.token)
    shown = part.send("The detective examine the desk.").json()["id"]
    teacher.request("PUT", f"/round/sentences/{shown}", json={"shown": True}).raise_for_status()
    adventure = pupil.adventure()
    pupil.act(adventure, "I looks around the room.")
    return [
        *_reads_of(own, 1),
        *_reads_of(part, 1),
        *((path, pupil.token) for path in (adventure, "/v1/pupils/me/rulings", "/v1/pupils/me/quests")),
        *((f"/v1/classes/{teacher.id}{path}", teacher.token) for path in ("/sentences", "/assignments")),
    ]


def write_a_quest(author: Author, teacher: Teacher, pupil: Pupil) -> Reads:
    author.upload("mascot.svg", MASCOT)
    author.write("A dog is under a table.")
    player = pupil.comic(author.publish(author.write("A cat sleeps on a bed."), teacher))
    player.say("Cat sleeps on a bed.")
    return _reads_of(player, 1)


def learn_alone(client: httpx.Client) -> Reads:
    learner, stranger = Learner(client, language="uk"), Player.start(client)
    stranger.say("The detective examine the desk.")
    drills = [
        learner.comic(quest, withhold_corrections=True) for quest in ("practice.be", "course.placement")
    ]
    for drill in drills:
        drill.say("The dog are happy.")
        drill.advance()
    return [read for player in (stranger, *drills) for read in _reads_of(player, 1)]


def extract_spells(client: httpx.Client) -> Reads:
    log = {"name": "game.txt", "content": base64.b64encode(TRANSCRIPT).decode()}
    started = client.post("/v1/spell-extractions", json={"files": [log]}).raise_for_status().json()
    path, token = f"/v1/spell-extractions/{started['id']}", bearer(started["token"])
    (cast,) = client.get(path, headers=token).json()["report"]["casts"]
    client.put(
        f"{path}/casts/{cast['id']}/correction", json={"caster": "Wren"}, headers=token
    ).raise_for_status()
    return [(path, started["token"])]


def _reads_of(player: Player, *panels: int) -> Reads:
    parts = ("", *(f"/panels/{number}" for number in panels))
    return [(f"/v1/games/{player.id}{part}", player.token) for part in parts]


def main(release: Path) -> None:
    release.mkdir()
    with Provider() as provider:
        image_model.behave(provider)
        settings = provider.options("embedded", painter="generated", workflow="inline", open_classes=True)
        with product(release / "data", prepared=False, **settings, **release_platform.SETTINGS) as services:
            services.platform.database.migrate()
            for package in (bundled_quest("detective"), own_comic()):
                services.comics.catalogue.add(package)
            with serving(services.api) as client:
                author = Author(client)
                teacher = author.new_class(language="es")
                pupil = Pupil(teacher, "Zoë")
                player = pupil.comic()
                reads = [
                    *play_a_comic(teacher, pupil, player),
                    *write_a_quest(author, teacher, pupil),
                    *teach(teacher, pupil),
                    *learn_alone(client),
                    *extract_spells(client),
                    *release_platform.launch_a_course(client),
                ]
                services.platform.pictures.tidy()  # It lists the pictures that were replaced.
                answers = [
                    (path, token, client.get(path, headers=bearer(token)).raise_for_status().json())
                    for path, token in reads
                ]
            rows = row_counts(services.platform.database)
    with closing(sqlite3.connect(release / "data" / SQLITE_FILE)) as database:
        database.execute("VACUUM")
    record = {"game_in_progress": [player.id, pupil.token], "rows": rows, "answers": answers}
    (release / "answers.json").write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
    print("Tables with no row:", *(name for name, count in rows.items() if not count))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
