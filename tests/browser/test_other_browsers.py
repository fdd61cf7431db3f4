"""One short journey of a pupil's, in the engines that the other browser tests don't use."""

import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import Image

from grammar_quest.api import pages
from tests.support import marker
from tests.support.other_browsers import WIDTH, Phone, firefox, webkit
from tests.support.product import eventually
from tests.support.school import TEACHER_KEY
from tests.support.writing import Author

WATCH = Path(marker.__file__).with_name("watch.js")
IDLE = "#play:not(.busy)"
RIGHT, WRONG = "The detective examines the desk.", "The detective examine the desk."


@pytest.fixture
def services(launch, tmp_path, monkeypatch):
    """With the real pages, and one more script in front of theirs."""
    web = shutil.copytree(pages.WEB, tmp_path / "web")
    shutil.copy(WATCH, web / "static")
    for page in web.glob("*.html"):
        page.write_bytes(
            page.read_bytes().replace(b"<title>", b'<script src="static/watch.js"></script><title>')
        )
    monkeypatch.setattr(pages, "WEB", web)
    return launch(teacher_key=TEACHER_KEY, replacing={"engines.embedded.analyze": marker.analyze})


@pytest.fixture
def home(tmp_path_factory):
    """The browser's, where it saves files."""
    return tmp_path_factory.mktemp("home")


@pytest.fixture(params=[firefox, webkit])
def phone(request, home):
    with request.param(home) as driver:
        yield Phone(driver)


def class_with_homework(site):
    author = Author(site)
    teacher = author.new_class(level="A2")
    quest = author.publish(author.write(RIGHT, meta={"title": "The desk"}), teacher)
    teacher.request("POST", "/assignments", json={"assignments": [{"quest": quest}]}).raise_for_status()
    return teacher


def saved_picture(folder):
    """Its size, once the whole file is there."""
    for path in folder.glob("*.jpeg"):
        with suppress(OSError), Image.open(path) as picture:
            return picture.convert("L").size
    return None


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call.
def test_a_pupil_joins_does_homework_saves_its_picture_and_plays_an_adventure(phone, home, site, address):
    teacher = class_with_homework(site)
    phone.driver.get(f"{address}/class#code={teacher.code}")
    phone.enter("#join [name=nickname]", "Ana")
    assert "The desk" in phone.text("#due .task-card")
    phone.picture("#teachers-quests img")
    phone.expect_to_fit()

    phone.enter("#due .task-card .button")
    plain = phone.picture(f"{IDLE} #frames .after")
    phone.enter(f"{IDLE} #sentence", WRONG)
    assert phone.text(f"{IDLE} #feedback mark") == "examine"
    damaged = phone.picture(f"{IDLE} [data-change=hurt] .after")
    phone.expect_to_fit()

    phone.see(f"{IDLE} #sentence").clear()
    phone.enter(f"{IDLE} #sentence", RIGHT)
    assert plain != damaged != phone.picture(f"{IDLE} [data-change=healed] .after")
    phone.enter(f"{IDLE} #next")
    phone.picture("#strip img")
    phone.expect_to_fit()
    assert teacher.read("/assignments")["assignments"][0]["done"] == 1

    phone.enter("#save")
    assert min(eventually(lambda: saved_picture(home))) > WIDTH

    phone.driver.get(f"{address}/adventure")
    phone.enter("#stories button")
    phone.picture("#log .scene img")
    phone.enter("#turn", "I look at the dessk.")
    assert "dessk" in phone.text("#log .said mark")
    phone.picture("#log .turn .scene img")
    phone.expect_to_fit()
    assert phone.run("sessionStorage.faults") == ""
