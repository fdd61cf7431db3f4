import pytest

from grammar_quest.common.errors import ConflictError, InvalidError
from grammar_quest.local.backups import back_up, restore
from grammar_quest.players.player import Player
from tests.support import marker
from tests.support.product import product
from tests.support.school import Pupil, Teacher


@pytest.fixture
def source(launch, database_url):
    return launch(
        database_url=database_url, open_classes=True, replacing={"engines.embedded.analyze": marker.analyze}
    )


@pytest.mark.parametrize("into", ["sqlite", "postgresql"])
def test_a_backup_of_a_running_game_restores_into_either_database(source, serve, into, postgres, tmp_path):
    teacher = Teacher(serve(source.api))
    player = Pupil(teacher, "Ana").comic()
    panel = player.say("Detective examine the desk.")
    before = (teacher.read(), player.game(), panel, player.client.get(panel["image_url"]).content)
    back_up(source.platform.database, source.settings.data_dir, tmp_path / "backup.zip")

    url = postgres.new_database() if into == "postgresql" else None
    with product(tmp_path / "another folder", prepared=False, database_url=url) as target:
        target.platform.database.migrate()
        restore(tmp_path / "backup.zip", target.platform.database, target.settings.data_dir)
        client = teacher.client = player.client = serve(target.api)
        assert (
            teacher.read(),
            player.game(),
            player.panel(1),
            client.get(panel["image_url"]).content,
        ) == before


def test_neither_overwrites_anything_and_a_broken_backup_is_refused(services, tmp_path):
    database, folder, archive = (
        services.platform.database,
        services.settings.data_dir,
        tmp_path / "backup.zip",
    )
    back_up(database, folder, archive)
    with pytest.raises(ConflictError, match="exists already"):
        back_up(database, folder, archive)

    (tmp_path / "cut.zip").write_bytes(archive.read_bytes()[:5000])
    with pytest.raises(InvalidError, match="not a whole backup"):
        restore(tmp_path / "cut.zip", database, folder)

    game = services.comics.play.start("detective", Player())
    with pytest.raises(ConflictError, match="has games"):
        restore(archive, database, folder)
    assert services.comics.store.get(game.id) == game
