"""A class that release 1.0 stored goes on into a term."""

import json
import shutil
from pathlib import Path

from tests.support.product import bearer, product
from tests.support.school import PAGE, TEACHER_KEY, Account

RELEASE = Path(__file__).parents[1] / "releases/1.0"


def test_it_joins_an_account_with_its_pupils_cards_and_sentences(serve, tmp_path):
    answers = json.loads((RELEASE / "answers.json").read_bytes())["answers"]
    path, key, released = next(each for each in answers if "pupils" in each[2])
    _, old_card, me = next(each for each in answers if each[0] == "/v1/pupils/me")
    written = next(answer["sentences"] for _, _, answer in answers if "sentences" in answer)

    with product(shutil.copytree(RELEASE / "data", tmp_path / "data"), teacher_key=TEACHER_KEY) as services:
        site = serve(services.api)
        account = Account(site)
        account.request("POST", "/classes", json={"class_id": released["id"], "token": key})
        for token in (key, account.token):
            sentences = site.get(f"{path}/sentences", headers=bearer(token)).json()["sentences"]
            assert [each["text"] for each in sentences] == [each["text"] for each in written]

        printed = site.post(f"{path}/cards", params=PAGE, json={}, headers=bearer(account.token)).json()
        (new_card,) = (card["code"] for card in printed["cards"] if card["pupil_id"] == me["id"])
        kinds = {"comic": "games", "adventure": "adventures"}
        games = [f"/v1/{kinds[game['activity']]}/{game['game_id']}" for game in me["games"]]
        opened = {
            site.get(game, headers=bearer(card)).status_code
            for game in games
            for card in (old_card, new_card)
        }
        assert opened == {200}

        def join(nickname):
            return site.post("/v1/pupils", json={"code": released["code"], "nickname": nickname}).status_code

        assert [join(f"{me['nickname']}\u200d"), join("Newcomer")] == [409, 201]
