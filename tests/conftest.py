import gc
import os
import shutil
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import hypothesis
import pytest

from grammar_quest.adapters import database as database_package
from grammar_quest.adapters.database import tables
from grammar_quest.adapters.database.engine import SQLITE_FILE, Database, sqlite_url
from grammar_quest.adapters.folder import FILES, FolderBlobs
from grammar_quest.comic.bundled import fingerprint
from grammar_quest.common.values import digest
from grammar_quest.course import lessons
from tests.support import remembering
from tests.support.postgres import Postgres
from tests.support.product import product
from tests.support.provider import Provider
from tests.support.serving import serving

SHARED = Path(__file__).parents[2] / "shared"
NOWHERE = "http://127.0.0.1:9"
SLOWEST = ["aws", "local", "browser", "evaluation", "releases"]

# No test may reach a real account, whatever the developer's shell holds.
for name in ("AWS_PROFILE", "FILES_BUCKET", "DATABASE_URL", "MODEL_PRESET", "PAINTER"):
    os.environ.pop(name, None)
os.environ |= {
    "AWS_ACCESS_KEY_ID": "testing",
    "AWS_SECRET_ACCESS_KEY": "testing",
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_ENDPOINT_URL": NOWHERE,
    "AWS_EC2_METADATA_DISABLED": "true",
    "POWERTOOLS_TRACE_DISABLED": "true",
    "SAM_CLI_TELEMETRY": "0",
    "ANTHROPIC_BASE_URL": NOWHERE,
    "CEREBRAS_BASE_URL": NOWHERE,
    "OPENROUTER_BASE_URL": NOWHERE,
}

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=["too_slow"]
)
hypothesis.settings.load_profile("seeded")

# With all that the tests import, a full collection stops every thread for up to a second.
gc.set_threshold(20_000, 20, 50)
remembering.remember()


def pytest_collection_modifyitems(items):
    """A worker takes a file at a time, the slow ones first, so that all workers end together."""

    def folder(item):
        return item.path.parent.name

    items.sort(key=lambda item: SLOWEST.index(folder(item)) if folder(item) in SLOWEST else len(SLOWEST))
    for item in items:
        # One worker takes all of aws, so that the stack is deployed once.
        group = "aws" if folder(item) == "aws" else f"{folder(item)}.{item.path.stem}"
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(scope="session")
def shared():
    """Public data for measuring, which the project doesn't carry."""
    if not SHARED.is_dir():
        pytest.skip("the public data is not beside this checkout")
    return SHARED


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    with closing(Database(url := postgres.new_database())) as database:
        database.migrate()
    return url


@pytest.fixture(scope="session")
def stocked_postgres(postgres, migrated_postgres, stocked):
    url = postgres.new_database(like=migrated_postgres)
    with closing(Database(url)) as database, closing(Database(sqlite_url(stocked))) as source:
        tables.copy(source, database)
    return url


@pytest.fixture(autouse=True)
def last_of_all():
    """For clearing away what the test's other fixtures use until they end."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path, last_of_all):
    """Empty, except that `launch` finds the bundled quests in it and `database` may find the tables."""
    get, is_launched = request.getfixturevalue, "launch" in request.fixturenames
    if request.param == "sqlite":
        if is_launched:
            shutil.copy(get("stocked") / SQLITE_FILE, tmp_path / "test.db")
        return f"sqlite:///{tmp_path / 'test.db'}"
    if is_launched or "database" in request.fixturenames:
        url = get("postgres").new_database(like=get(f"{'stocked' if is_launched else 'migrated'}_postgres"))
    else:
        url = get("postgres").new_database()
    last_of_all.callback(get("postgres").drop, url)
    return url


def migrated(url):
    database = Database(url)
    database.migrate()
    yield database
    database.close()


@pytest.fixture
def database(database_url):
    yield from migrated(database_url)


@pytest.fixture
def sqlite(tmp_path):
    yield from migrated(f"sqlite:///{tmp_path / 'test.db'}")


@pytest.fixture
def blobs(tmp_path):
    return FolderBlobs(tmp_path / "blobs")


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda api, **options: stack.enter_context(serving(api, **options))


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    # A Chromium of the system's if there is one, and otherwise Playwright's own.
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    with sync_playwright() as playwright:
        if not program and not Path(playwright.chromium.executable_path).exists():
            pytest.skip("no Chromium: install it, or run `.venv/bin/playwright install chromium`")
        # Playwright can lose track of a frame that moves between processes, as a platform's does at login.
        options = ["--disable-gpu", "--disable-quic", "--disable-site-isolation-trials"]
        yield playwright.chromium.launch(executable_path=program, args=options)


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as phone:
        yield phone.new_page()


@pytest.fixture(scope="session")
def stocked(request, tmp_path_factory):
    """A data folder with the bundled quests. It is kept for the next run, until the code changes."""
    shelf = request.config.cache.mkdir(f"stocked-{os.environ.get('PYTEST_XDIST_WORKER', 'main')}")
    migrations = sorted(Path(database_package.__file__).parent.glob("migrations/versions/*.py"))
    folder = shelf / digest(fingerprint(), *map(Path.read_bytes, migrations))
    if not folder.exists():
        shutil.rmtree(shelf)
    with product(folder):
        pass
    return shutil.copytree(folder, tmp_path_factory.mktemp("stocked"), dirs_exist_ok=True)


@pytest.fixture
def launch(stocked, tmp_path):
    """Starts the product with the given settings, on a data folder that lasts for the test."""
    folder = tmp_path / "data folder"
    # A blob is only ever replaced whole, so links will do.
    shutil.copytree(stocked / FILES, folder / FILES, copy_function=os.link)
    shutil.copy(stocked / SQLITE_FILE, folder)
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(product(folder, **settings))


@pytest.fixture
def services(launch):
    return launch()


@pytest.fixture
def site(services, serve):
    return serve(services.api)


@pytest.fixture
def provider():
    with Provider() as loopback:
        yield loopback


@pytest.fixture(autouse=True)
def away_from_home(tmp_path, monkeypatch):
    """A command that names no data folder must not find the developer's own."""
    monkeypatch.setenv("DATA_DIR", str(tmp_path / "default data"))


@pytest.fixture(autouse=True)
def the_same_practice_every_time(monkeypatch):
    seeds = count()
    monkeypatch.setattr(lessons, "secrets", SimpleNamespace(randbits=lambda _bits: next(seeds)))
