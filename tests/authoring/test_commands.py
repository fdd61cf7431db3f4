from base64 import b64encode
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from typer.testing import CliRunner

from grammar_quest import adventure
from grammar_quest.cli.quest import app
from grammar_quest.comic.bundled import MANIFESTS
from grammar_quest.common.errors import GrammarQuestError
from tests.support.product import Player, bearer
from tests.support.quests import EXAMPLE, PAGE, example, folder_of, line_of, png, svg, with_art, zipped

KEY = "the-operators-own-key"
REWORDED = example(("It is a sunny day.", "It is <script>windy</script>."))


def quest(*arguments, **environment):
    return CliRunner().invoke(app, list(map(str, arguments)), env=environment, catch_exceptions=False)


@pytest.fixture
def write(tmp_path):
    return lambda manifest: folder_of(tmp_path / "lost ball", {"quest.yaml": manifest})


@pytest.fixture
def services(launch):
    return launch(operator_key=KEY)


def upload(site, files, key=KEY):
    return site.post("/v1/quests", json={"archive": b64encode(zipped(files)).decode()}, headers=bearer(key))


def on_offer(site):
    return {each["id"] for each in site.get("/v1/quests").json()["quests"]}


def test_the_authoring_pages_example_passes_the_check(write):
    result = quest("check", write(EXAMPLE))
    assert (result.exit_code, result.output) == (0, "lost-ball is ready. Panels: 3. Answers that pass: 4.\n")


def test_the_authoring_pages_shortest_manifest_passes_and_a_cut_prompt_is_warned_of(write):
    shortest = PAGE.partition("```yml\n")[2].partition("```")[0]
    result = quest("check", write(example(("Who comes in?", "Picture #2: who?"), text=shortest)))
    warning, verdict = result.output.splitlines()
    assert (result.exit_code, "is ready. Panels: 2." in verdict) == (0, True)
    assert "quest.yaml:3: warning: `#` starts a comment" in warning


@pytest.mark.parametrize(
    "folder", [path.parent for path in MANIFESTS.values()], ids=lambda folder: folder.name
)
def test_every_bundled_quest_passes_the_check(folder):
    result = quest("check", folder)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("The girl kicks teh ball.", "would change “teh” to “the” (spelling)"),
        ("The girl runs in the garden.", "leaves out `ball`, which is essential"),
        ("I like pizza.", "leaves out `girl`, which is essential"),
        ("The girl.", "turned away as too short"),
    ],
)
def test_a_model_answer_that_would_be_punished_fails_the_check(write, answer, cause):
    folder = write(example(("The girl kicks the ball.", answer)))
    result = quest("check", folder)
    assert result.exit_code == 1
    assert result.output.startswith(f"{folder / 'quest.yaml'}:{line_of('The girl kicks')}: ")
    assert cause in result.output


def test_an_adventure_is_checked_as_an_adventure(write):
    bundled = next((Path(adventure.__file__).parent / "content").rglob("*.yaml"))
    assert "sound adventure" in quest("check", bundled).output
    result = quest("check", write("scenes: 3"))
    assert result.exit_code == 1
    assert "quest.yaml:1: `scenes`" in result.output


def test_a_preview_shows_each_panel_under_each_mistake(write, tmp_path):
    first_panel = EXAMPLE[: EXAMPLE.index("  - background: street")].replace("rex:", "girl:")
    quest("preview", write(f"{first_panel}ending: The end."), "--out", tmp_path)
    sheet = Image.open(tmp_path / "lost-ball-1.png")
    corners = [(12 + 492 * column, 12 + 408 * row) for row in range(4) for column in range(4)]
    as_written, *mutated = (sheet.crop((x, y, x + 480, y + 360)) for x, y in corners)
    assert all(ImageChops.difference(as_written, tile).getbbox() for tile in mutated)


def test_a_running_server_offers_an_import_at_once_and_games_keep_their_version(services, site, write):
    def prompt(player):
        return player.panel(1)["prompt"]

    here = ("--data-dir", services.settings.data_dir)
    quest("import", write(EXAMPLE), *here)
    early = Player.start(site, "lost-ball")
    quest("import", write(REWORDED), *here)
    late = Player.start(site, "lost-ball")
    assert prompt(early).startswith("It is a sunny day.")
    assert prompt(late).startswith("It is <script>windy</script>.")
    assert early.say("The girl kicks the ball.")["status"] == "mutated"
    quest("import", write(EXAMPLE), *here)
    assert prompt(Player.start(site, "lost-ball")) == prompt(early)


def test_a_quest_with_its_own_art_is_imported_over_http_and_played(site, tmp_path):
    folder = folder_of(tmp_path / "own", {"quest.yaml": with_art("rex.svg"), "rex.svg": svg()})
    quest("import", folder, "--url", site.base_url, OPERATOR_KEY=KEY, NO_PROXY="*")
    player = Player.start(site, "lost-ball", level="A2")
    player.say("The girl kicks the ball.")
    assert "rex" in [entity["id"] for entity in player.advance()["entities"]]


def test_only_the_operator_may_import(site, write):
    assert upload(site, {"quest.yaml": EXAMPLE}, key="a-guess").status_code == 401
    with pytest.raises(GrammarQuestError, match="OPERATOR_KEY"):
        quest("import", write(EXAMPLE), "--url", site.base_url, OPERATOR_KEY="a-guess", NO_PROXY="*")
    assert "lost-ball" not in on_offer(site)


def test_a_refused_quest_leaves_nothing_behind(services, site):
    def files():
        return set((services.settings.data_dir / "files").rglob("*"))

    before = files()
    for cause, archive in {
        "escapes": {"quest.yaml": EXAMPLE, "../evil.txt": ""},
        "4096 pixels": {"quest.yaml": with_art("rex.png"), "rex.png": png(5000, 9)},
        "outside file": {"quest.yaml": with_art("rex.svg"), "rex.svg": svg('<image href="photo.png"/>')},
        "loop": {"quest.yaml": example(("bench: {x: 60", "bench: {on: rex"))},
        "spelling": {"quest.yaml": example(("on the bench.", "on teh bench."))},
    }.items():
        response = upload(site, archive)
        assert response.status_code == 422
        assert cause in response.json()["detail"]
    assert site.post("/v1/quests", json={"archive": "no"}, headers=bearer(KEY)).status_code == 422
    assert files() == before
    assert "lost-ball" not in on_offer(site)
