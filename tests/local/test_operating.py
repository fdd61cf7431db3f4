"""What an operator is told when the data folder is not as it should be."""

import shutil
import zipfile

import pytest

from grammar_quest.adapters.database.engine import SQLITE_FILE
from grammar_quest.cli.backup import backup, restore
from grammar_quest.common.errors import GrammarQuestError
from grammar_quest.wiring import platform
from tests.support.product import product


def test_a_backup_of_an_empty_folder_is_refused_and_creates_nothing(tmp_path):
    (tmp_path / "empty").mkdir()
    with pytest.raises(GrammarQuestError, match="no data folder"):
        backup(tmp_path / "backup.zip", tmp_path / "empty")
    assert [path.name for path in tmp_path.rglob("*")] == ["empty"]


@pytest.mark.parametrize("damage", [lambda data: data[: len(data) // 2], lambda data: data[100:]])
def test_a_damaged_database_is_named_at_start_and_in_a_backup(stocked, tmp_path, damage):
    damaged = damage((stocked / SQLITE_FILE).read_bytes())
    (tmp_path / SQLITE_FILE).write_bytes(damaged)
    with pytest.raises(GrammarQuestError, match="is damaged"), product(tmp_path):
        pass

    with zipfile.ZipFile(tmp_path / "backup.zip", "w") as archive:
        archive.writestr(SQLITE_FILE, damaged)
    with pytest.raises(GrammarQuestError, match="is damaged"):
        restore(tmp_path / "backup.zip", tmp_path / "new")


def test_a_full_disk_is_no_health(site, tmp_path, monkeypatch):
    assert site.get("/health").status_code == 200
    monkeypatch.setattr(platform, "LEAST_FREE_BYTES", 2 * shutil.disk_usage(tmp_path).total)
    answer = site.get("/health")
    assert (answer.status_code, answer.json()["code"]) == (503, "storage-unavailable")
