import json
import os
import subprocess
import sys

import pytest

from tests.support.product import eventually
from tests.support.provider import Stall
from tests.support.transcripts import FIGHT, THREE_CHUNKS, as_srt, finding

NOTHING = {"casts": []}


@pytest.fixture
def start(tmp_path):
    def start(text, *options, python=(), **environment):
        (tmp_path / "game.srt").write_text(text, "utf-8")
        program = [sys.executable, *python, "-c", "from grammar_quest.cli.main import main; main()"]
        return subprocess.Popen(
            [*program, "spells", "game.srt", *options],
            cwd=tmp_path,
            env={**os.environ, "DATA_DIR": str(tmp_path / "data"), "COLUMNS": "160", **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    return start


def test_the_table_lists_the_casts_and_then_the_unlisted_names(start):
    command = start(as_srt(FIGHT).replace("at the troll", "at [/the troll]"))
    printed, _ = command.communicate()

    assert command.returncode == 0
    assert "0:00:05   Magic Missile   Priya" in printed
    assert "2 casts. Engine: embedded." in printed
    assert printed.endswith("spells:\n- Ember Lash\n")


def test_json_is_one_object_and_needs_no_heavy_library(start, tmp_path):
    (tmp_path / "ours.yaml").write_text("spells: [Ember Lash]", "utf-8")

    printed, imports = start(
        as_srt(FIGHT), "--overlay", "ours.yaml", "--json", python=["-Ximporttime"]
    ).communicate()

    casts = json.loads(printed)["casts"]
    assert [cast["spell"] for cast in casts] == ["Magic Missile", "Ember Lash", "Cure Wounds"]
    assert {"spell", "caster", "effect", "start_seconds", "source_refs"} <= casts[0].keys()
    assert not [name for name in ("sqlalchemy", "numpy", "openai", "anthropic", "boto3") if name in imports]


def test_a_killed_run_resumes_and_a_rejected_chunk_is_named_and_fails_the_command(start, provider):
    provider.script("extractor", {"casts": [finding()]}, Stall())
    killed = start(THREE_CHUNKS, "--json", **provider.environment())
    eventually(lambda: len(provider.requests) == 2)
    killed.kill()
    killed.communicate()

    provider.script("extractor", NOTHING, {"casts": [finding("Frost Whip", [308])]})
    resumed = start(THREE_CHUNKS, "--json", **provider.environment())
    printed, remarks = resumed.communicate()

    first_segments = [request.data["segments"][0][0] for request in provider.requests]
    assert [first_segments.count(first) for first in sorted(set(first_segments))] == [1, 2, 3]
    assert [cast["spell"] for cast in json.loads(printed)["casts"]] == ["Magic Missile"]
    assert resumed.returncode == 1
    assert "was rejected after 3 attempts" in remarks
    assert '"Frost Whip" is not in the catalog' in remarks
