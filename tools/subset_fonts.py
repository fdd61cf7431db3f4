"""Cuts the saved comic's Arabic and Chinese fonts out of Debian's Noto. It needs `pyftsubset`.

python -m tools.subset_fonts [--fonts /usr/share/fonts]
"""

import subprocess
from pathlib import Path

import typer

from grammar_quest.comic.bundled import bundled
from grammar_quest.comic.quests import in_language
from grammar_quest.comic.stages import own_comic
from grammar_quest.comic.take_home import advice, heading
from grammar_quest.ink.typefaces import FONTS
from grammar_quest.language.mistakes import MistakeType

ASCII = "20-7E"
ARABIC = "60C,61B,61F,621-655,660-66D,670,671,AB,BB"
SIMPLIFIED_CHINESE = 2
"""Its place in the collection of CJK fonts."""


def main(fonts: Path = Path("/usr/share/fonts")) -> None:
    titles = [in_language(package.quest.meta.title, "zh") for package in bundled()]
    chinese = [*titles, heading(own_comic().quest, "zh"), advice([], "zh"), advice(list(MistakeType), "zh")]
    _cut(fonts / "truetype/noto/NotoSansArabic-Bold.ttf", "arabic.ttf", f"--unicodes={ASCII},{ARABIC}")
    _cut(
        fonts / "opentype/noto/NotoSansCJK-Bold.ttc",
        "chinese.otf",
        f"--font-number={SIMPLIFIED_CHINESE}",
        f"--unicodes={ASCII}",
        f"--text={''.join(chinese)}",
        "--layout-features=",
    )


def _cut(source: Path, name: str, *options: str) -> None:
    # A missing letter is known by its empty box, so the box is kept.
    always = ["--notdef-outline", "--no-hinting", "--name-IDs=*", f"--output-file={FONTS / name}"]
    subprocess.run(["pyftsubset", source, *always, *options], check=True)


if __name__ == "__main__":
    typer.run(main)
