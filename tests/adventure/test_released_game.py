import json
import shutil
from pathlib import Path

from tests.support.product import bearer, product

RELEASE = Path(__file__).parents[1] / "releases" / "1.0"


def test_a_released_adventure_goes_on_with_its_own_story_and_gets_pictures(serve, tmp_path):
    answers = json.loads((RELEASE / "answers.json").read_bytes())["answers"]
    path, token, released = next(each for each in answers if "situation" in each[2] and each[2]["turns"])
    with product(shutil.copytree(RELEASE / "data", tmp_path / "data"), prepared=False) as services:
        services.platform.database.migrate()
        site, headers = serve(services.api), bearer(token)
        assert site.get(path, headers=headers).json()["situation"] == released["situation"]
        turn = site.post(f"{path}/turns", json={"text": "I eat my bread."}, headers=headers).json()
        assert set(released["situation"]["inventory"]) - set(turn["situation"]["inventory"]) == {"bread"}
        assert site.get(f"{path}/pictures/{turn['number']}", headers=headers).status_code == 200
