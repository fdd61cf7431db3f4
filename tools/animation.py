"""Films a silly sentence, then a mistake and its repair, in the real page, for the top of the README.

Run it as `python -m tools.animation`.
"""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from grammar_quest.comic.stages import OWN_COMIC
from tests.support.game_page import GamePage
from tests.support.product import product
from tests.support.serving import serving

FILM = Path(__file__).parents[1] / "docs" / "images" / "repair.webp"
SILLY = "A pirate is riding a pink horse on the beach."
MISTAKEN = f"{SILLY} She eat a banana."
REPAIRED = f"{SILLY} She eats a banana."
FLOURISH_MS = 2000
FRAME_MS = 100
# The page's animations are stepped by hand, so that a busy machine makes the same film as an idle one.
HOLD_STILL = "#picture *, #picture ::before { animation-play-state: paused !important; }"
STEP = "ms => document.getAnimations().forEach((animation) => (animation.currentTime = ms))"


class Camera:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []

    def hold(self, milliseconds: int) -> None:
        self.frames.append(Image.open(io.BytesIO(self.page.screenshot())))
        self.durations.append(milliseconds)

    def type(self, before: str, after: str) -> None:
        """Rubs out the end of what is in the box, as far as it differs, and types the rest."""
        kept = max(end for end in range(len(before) + 1) if after.startswith(before[:end]))
        rubbing = [before[:end] for end in range(len(before), kept, -3)]
        typing = [after[:end] for end in range(kept, len(after), 2)]
        for text in [*rubbing, *typing, after]:
            self.page.locator("#sentence").fill(text)
            self.hold(FRAME_MS)
        self.hold(500)

    def watch(self) -> None:
        self.page.mouse.move(0, 0)
        for elapsed in range(FRAME_MS, FLOURISH_MS + 1, FRAME_MS):
            self.page.evaluate(STEP, elapsed)
            self.hold(FRAME_MS)
        self.hold(2000)

    def save(self, path: Path) -> None:
        """The loop opens on its first long hold, the silly picture, which a still preview shows."""
        poster = self.durations.index(max(self.durations))
        first, *rest = self.frames[poster:] + self.frames[:poster]
        durations = self.durations[poster:] + self.durations[:poster]
        first.save(path, save_all=True, append_images=rest, duration=durations, quality=82, kmax=0)


def film(page: Page) -> Camera:
    player = GamePage(page).start(OWN_COMIC)
    page.wait_for_timeout(500)
    page.add_style_tag(content=HOLD_STILL)
    camera = Camera(page)

    def play(text: str, mistakes: int) -> None:
        camera.type(player.box.input_value(), text)
        player.write(text)
        expect(player.marks).to_have_count(mistakes)
        camera.watch()

    play(SILLY, mistakes=0)
    player.press("Rewrite")
    play(MISTAKEN, mistakes=1)
    play(REPAIRED, mistakes=0)
    return camera


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        product(Path(folder)) as services,
        serving(services.api) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 980, "height": 630}, bypass_csp=True)
        page.goto(str(site.base_url))
        film(page).save(FILM)
    print(f"{FILM}: {FILM.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
