import pytest

from tests.support import marker
from tests.support.product import Player


@pytest.fixture
def marked(launch, database_url):
    """Starts the product on each database, with an analyzer that finds only the marker's slips."""

    def start(replacing=None, **settings):
        parts = {"engines.analyzer": marker.analyze} | (replacing or {})
        return launch(database_url=database_url, replacing=parts, **settings)

    return start


@pytest.fixture
def play(marked, serve):
    client = serve(marked().api)
    return lambda level="B2", **more: Player.start(client, level=level, **more)
