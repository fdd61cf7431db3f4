"""The authoring page's example, as files and archives to vary."""

import re
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

PAGE = (Path(__file__).parents[2] / "docs/authoring.md").read_text(encoding="utf-8")
EXAMPLE, IN_SENTENCES, SPANISH = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def example(*replacements, text=EXAMPLE):
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def with_art(file):
    """Rex, drawn by the author."""
    return example(("art: dog", f"art: {file}"), ("50, pose: running", "50"), ("pose: sleeping, ", ""))


def line_of(words, text=EXAMPLE):
    return text[: text.index(words)].count("\n") + 1


def folder_of(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zipped(files):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def png(width=40, height=30):
    buffer = BytesIO()
    Image.new("P", (width, height)).save(buffer, "PNG")
    return buffer.getvalue()


def svg(inside='<circle cx="50" cy="50" r="40"/>', size='viewBox="0 0 100 100"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {size}>{inside}</svg>"
