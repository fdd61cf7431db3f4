"""What a release promises to the programs written against it, and to the data that it stored."""

import json
import shutil
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from grammar_quest.adapters.database import tables
from grammar_quest.adapters.database.engine import Database, sqlite_url
from grammar_quest.common.errors import UnavailableError
from tests.support.product import Player, bearer, product
from tests.support.school import row_counts

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/answers.json"))


def holds(answer, released):
    """Whether an answer says all that the release's did. It may have gained fields."""
    if isinstance(released, dict):
        return all(key in answer and holds(answer[key], value) for key, value in released.items())
    if isinstance(released, list):
        return len(answer) == len(released) and all(map(holds, answer, released))
    return answer == released


def test_the_api_is_as_its_committed_description_says(site):
    committed = json.loads((HERE.parents[1] / "docs/openapi.json").read_bytes())
    assert site.get("/openapi.json").json() == committed, "If this breaks no program, run `make openapi`."


def test_the_migrations_make_the_tables_that_the_stores_declare(database):
    with database.read() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": database.is_sqlite is False})
        assert compare_metadata(context, tables.whole_schema()) == []


def test_a_database_from_a_later_release_is_refused_by_name(sqlite):
    with sqlite.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UnavailableError, match="newer Grammar Quest"):
        sqlite.migrate()


def test_there_is_a_release_to_open():
    assert RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_released_data_folder_opens_whole_and_plays_on(release, database, database_url, serve, tmp_path):
    folder = shutil.copytree(release / "data", tmp_path / "data")
    released = json.loads((release / "answers.json").read_bytes())
    if not database.is_sqlite:
        source = Database(sqlite_url(folder))
        source.migrate()
        tables.copy(source, database)
        source.close()

    with product(folder, database_url=None if database.is_sqlite else database_url) as services:
        client, kept = serve(services.api), row_counts(services.platform.database)
        assert not [table for table, rows in released.get("rows", {}).items() if kept[table] < rows]
        for path, token, answer in released["answers"]:
            assert holds(client.get(path, headers=bearer(token)).json(), answer), path
            if "image_url" in answer:
                assert client.get(answer["image_url"]).is_success
        player = Player(client, *released["game_in_progress"])
        assert player.say("The detective opens the door.")["status"] == "mutated"


def test_the_description_leaves_answers_open_to_new_fields_and_keeps_requests_closed(site):
    schemas = site.get("/openapi.json").json()["components"]["schemas"]
    assert not any("additionalProperties" in schemas[name] for name in ("TurnView", "Mistake", "EntityView"))
    assert schemas["NewTurn"]["additionalProperties"] is False
