"""Three pictures, told in 35 words."""

from tests.support.product import Player

PARTS = (
    "Last week a woman went to a shop and bought a new sofa.",
    "Then she show the sofa to her cat.",
    "The cat slept in the box.",
)
LONGER_ENDING = "The cat slept in the box because it was warm, so the woman was very angry."


def test_a_story_shows_all_its_pictures_and_ends_only_when_it_is_long_enough(site):
    listed = site.get("/v1/quests").json()
    assert "cat-bed" in [each["id"] for each in listed["stories"]]
    assert "cat-bed" not in [each["id"] for each in listed["quests"]]

    player = Player.start(site, "cat-bed", "A2")
    assert [site.get(url).status_code for url in player.game()["story"]["pictures"]] == [200] * 3
    for part in PARTS:
        player.say(part)
        refusal = player.request("POST", "/advance").json()
    assert refusal["code"] == "story-too-short"
    assert "this has 27" in refusal["detail"]

    player.say(LONGER_ENDING)
    game = player.request("POST", "/advance").json()
    assert game["status"] == "finished"
    story = game["story"]
    assert (story["told"], story["words"], story["mistakes"]) == ([True] * 3, 37, 1)
    assert story["linking_words"] == ["and", "then", "because", "so"]


def test_a_part_about_something_else_does_not_tell_its_picture(site):
    player = Player.start(site, "cat-bed", "A2")
    player.say("The woman danced on the sofa.")
    assert player.game()["story"]["told"] == [False] * 3
