"""Playing adventures in tests."""

from grammar_quest.language.analysis import Analysis
from tests.support.marker import mark
from tests.support.product import bearer

SLIPS = {
    "looks": ("agreement", "look", 0.5),
    "arond": ("spelling", "around", 0.3),
    "teh": ("spelling", "the", 0.3),
    "flwer": ("spelling", "flower", 0.3),
}
FIVE_MISTAKES = "I looks arond teh square and teh well and teh road."

FRIENDLY_WAY = [
    "I follow the road into the forest.",
    "I pick the moonflower.",
    "I keep walking north.",
    "I cast Mending on the pot.",
    "I cross the bridge.",
    "I cast Light.",
    "I throw my rope over the rock.",
    "I give the flower to the dragon.",
    "I climb the steps.",
    "I ring the bell.",
]


def analyze(passage):
    return Analysis(mistakes=mark(passage.text, SLIPS), engine="marker")


class Adventurer:
    """Plays an adventure over HTTP."""

    def __init__(self, client, **choices):
        started = client.post("/v1/adventures", json=choices).raise_for_status().json()
        self.client, self.id, self.token = client, started["id"], started["token"]

    def request(self, method, path="", *, key=None, **options):
        headers = bearer(self.token) | ({"Idempotency-Key": key} if key else {})
        return self.client.request(method, f"/v1/adventures/{self.id}{path}", headers=headers, **options)

    def send(self, text, key=None):
        return self.request("POST", "/turns", key=key, json={"text": text})

    def do(self, *texts, key=None):
        """The answer to the last of them."""
        return [self.send(text, key).raise_for_status().json() for text in texts][-1]

    def view(self):
        return self.request("GET").raise_for_status().json()
