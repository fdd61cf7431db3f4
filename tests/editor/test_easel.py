"""A panel while it is being written."""

from tests.support.writing import manuscript

CAT = "A cat was sleeping on a table."


def checks(preview):
    return [(each["field"], each["answer"], each["code"], each["words"]) for each in preview["checks"]]


def test_a_sentence_is_drawn_with_its_things_and_points_and_nothing_is_stored(author, services):
    files = set(services.settings.data_dir.glob("files/**/*"))
    preview = author.preview(CAT)
    assert {thing["key"]: thing["on"] for thing in preview["things"]} == {"table": None, "cat": "table"}
    assert (preview["tense"], preview["prompt"], preview["checks"]) == ("past", "What happened?", [])
    assert preview["points"][0] == "past_continuous"
    assert author.preview({"answers": [CAT], "background": "beach"})["picture"] != preview["picture"]
    assert set(services.settings.data_dir.glob("files/**/*")) == files


def test_a_panel_shows_its_background_and_extras_before_it_has_an_answer(author):
    preview = author.preview({"answers": [""], "background": "beach", "extras": ["police_officer"]})
    assert (preview["background"], preview["things"][0]["name"]) == ("beach", "police officer")
    assert preview["checks"] == []


def test_a_check_names_its_field_and_only_this_panels_are_given(author):
    first, wrong = "A girl feeds a quokka.", "A girl feeds an quokka."
    preview = author.preview("The dog run.", {"answers": [first, "", wrong], "adjust": {"gone": {"x": 5}}})
    assert ("answers", first, "undrawn", ["quokka"]) in checks(preview)
    assert ("answers", wrong, "corrected", ["an", "a"]) in checks(preview)
    assert {answer for _, answer, *_ in checks(preview)} == {first, wrong}
    assert checks(author.preview({"answers": [CAT], "points": ["wish"]})) == [
        ("points", None, "unused-points", [])
    ]


def test_a_word_can_be_given_a_drawing_and_a_thing_a_pose(author):
    cast = {"quokka": {"art": "kangaroo", "name": "quokka"}}
    plain = author.preview("A girl feeds a quokka.", cast=cast)
    assert ({thing["item"] for thing in plain["things"]} >= {"girl", "kangaroo"}, plain["checks"]) == (
        True,
        [],
    )
    posed = author.preview(
        {"answers": ["A girl feeds a quokka."], "adjust": {"girl": {"pose": "kneeling"}}}, cast=cast
    )
    heights = [
        next(t["box"]["height"] for t in each["things"] if t["key"] == "girl") for each in (posed, plain)
    ]
    assert heights[0] < heights[1]


def test_a_tried_answer_is_marked_and_judged_as_a_pupils_would_be(author):
    text = "Two cat was sleeping under the table."
    turn = author.ask("POST", "trials", manuscript=manuscript(CAT), panel=1, text=text)["turn"]
    assert turn["mistakes"]
    assert "under the table" in [text[each["start"] : each["end"]] for each in turn["meaning"]["untrue"]]


def test_a_manuscript_of_the_wrong_shape_is_refused_or_checked_and_never_crashes(author):
    for odd in ({"entities": 3}, {"adjust": {"cat": {"x": "left"}}}, {"earlier": [[]]}, {"extras": ["?"]}):
        assert author.preview({"answers": [CAT], **odd})["checks"]
    assert author.preview(CAT, meta={"level": []}, cast={"cat": {"art": 4}})["checks"]
    assert author.request("POST", "previews", manuscript=manuscript(CAT), panel=2).status_code == 422


def test_the_library_is_searched_by_any_word_for_a_thing(site):
    def found(words, **more):
        return site.get("/v1/library", params={"words": words, **more}).json()["names"]

    assert [found(words)[0] for words in ("Bikes", "eleph", "elefant")] == ["bicycle", "elephant", "elephant"]
    assert found("park", kind="backgrounds")[0] == "park"
    assert found("zzzz") == []
    assert "<svg" in site.get("/v1/library/drawing", params={"name": "police officer"}).text
