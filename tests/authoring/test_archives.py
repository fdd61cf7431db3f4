import contextlib
import stat
from zipfile import ZipInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammar_quest.comic.authoring.manifest import Draft, load
from grammar_quest.comic.authoring.sources import Archive, source_at
from grammar_quest.common.errors import GrammarQuestError
from tests.support.quests import EXAMPLE, SPANISH, folder_of, png, with_art, zipped

FILES = {"quest.yaml": with_art("./art/rex.png"), "art/rex.png": png(), "translations/es.yaml": SPANISH}


def unpacked(archive):
    return Draft(Archive(archive, "q.zip")).package()


def link():
    member = ZipInfo("rex.png")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    "files",
    [
        FILES,
        {f"My quest/{name}": content for name, content in FILES.items()} | {"__MACOSX/._quest.yaml": b"\0"},
        {name.replace("/", "\\"): content for name, content in FILES.items()},
        {name.replace("quest.yaml", "ball.yml"): content for name, content in FILES.items()},
    ],
    ids=["flat", "zipped folder on macOS", "backslashes", "another name"],
)
def test_an_archive_holds_the_same_quest_as_its_folder(tmp_path, files):
    (tmp_path / "q.zip").write_bytes(zipped(files))
    assert load(tmp_path / "q.zip") == load(folder_of(tmp_path / "folder", FILES))


def test_packing_takes_only_what_the_quest_uses(tmp_path):
    source = source_at(folder_of(tmp_path, FILES | {"marks.csv": "Ana,3"}))
    package = Draft(source).package()
    assert unpacked(source.packed()) == package
    assert b"marks.csv" not in source.packed()


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ({"../evil.txt": ""}, "`../evil.txt` escapes"),
        ({"art/../../evil.txt": ""}, "escapes"),
        ({"..\\evil.txt": ""}, "escapes"),
        ({"/evil.txt": ""}, "escapes"),
        ({"C:/evil.txt": ""}, "escapes"),
        ({link(): "../evil.txt"}, "is a link"),
        ({"bomb.png": bytes(21_000_000)}, "unpacked, the quest comes to more than 20 MB"),
        ({f"{n}.txt": "" for n in range(1000)}, "more than 1,000 files"),
        ({"other/quest.yaml": EXAMPLE}, "should hold one quest.yaml"),
    ],
)
def test_a_harmful_archive_is_refused_with_the_cause(extra, cause):
    with pytest.raises(GrammarQuestError, match=cause):
        unpacked(zipped({"quest.yaml": EXAMPLE} | extra))


def test_a_bomb_that_lies_about_its_size_is_not_unpacked():
    size = 21_000_000
    archive = zipped({"quest.yaml": bytes(size)}).replace(
        size.to_bytes(4, "little"), (99).to_bytes(4, "little")
    )
    with pytest.raises(GrammarQuestError, match="damaged"):
        unpacked(archive)


@given(st.data())
def test_a_damaged_archive_is_refused_or_gives_the_same_quest(data):
    sound = zipped({"quest.yaml": EXAMPLE})
    at = data.draw(st.integers(-80, 40)) % len(sound)
    damaged = sound[:at] + data.draw(st.binary(min_size=1, max_size=1)) + sound[at + 1 :]
    with contextlib.suppress(GrammarQuestError):
        assert unpacked(damaged) == unpacked(sound)
