import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import hypothesis
import pytest
import sqlalchemy as sa

from grammar_quest.adapters import database as database_package
from grammar_quest.adapters.database import tables
from grammar_quest.adapters.database.engine import Database, sqlite_url
from grammar_quest.adapters.folder import FolderBlobs
from grammar_quest.comic.bundled import fingerprint
from grammar_quest.common.values import digest
from tests.support.postgres import Postgres
from tests.support.product import product
from tests.support.provider import Provider
from tests.support.serving import serving

SHARED = Path(__file__).parents[2] / "shared"
NOWHERE = "http://127.0.0.1:9"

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


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'test.db'}"
    return request.getfixturevalue("postgres").new_database()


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
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as phone:
        yield phone.new_page()


@pytest.fixture(scope="session")
def stocked(request):
    """A data folder with the bundled quests. It is kept for the next run, until the code changes."""
    shelf = request.config.cache.mkdir(f"stocked-{os.environ.get('PYTEST_XDIST_WORKER', 'main')}")
    migrations = sorted(Path(database_package.__file__).parent.glob("migrations/versions/*.py"))
    folder = shelf / digest(fingerprint(), *map(Path.read_bytes, migrations))
    if not folder.exists():
        shutil.rmtree(shelf)
    with product(folder):
        return folder


@pytest.fixture
def launch(stocked, tmp_path):
    """Starts the product with the given settings, on a data folder that lasts for the test."""
    folder = shutil.copytree(stocked, tmp_path / "data folder")

    def start(**settings):
        if (url := settings.get("database_url")) and settings.get("prepared", True):
            stock_if_empty(url, stocked)
        return stack.enter_context(product(folder, **settings))

    with ExitStack() as stack:
        yield start


def stock_if_empty(url, stocked):
    """Copying the quests' rows is far quicker than staging them again."""
    with closing(Database(url)) as database, closing(Database(sqlite_url(stocked))) as source:
        with database.read() as connection:
            is_empty = not sa.inspect(connection).get_table_names()
        if is_empty:
            database.migrate()
            tables.copy(source, database)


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
