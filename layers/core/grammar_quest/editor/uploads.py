"""A teacher's own pictures."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import PurePosixPath

from PIL import Image, ImageOps

from grammar_quest.comic.authoring.artwork import ART, ArtError, Artwork, vetted
from grammar_quest.common.blobs import Blobs
from grammar_quest.common.errors import ConflictError
from grammar_quest.editor.store import Upload, UploadStore
from grammar_quest.ink.art import rasterize
from grammar_quest.ink.stage import HEIGHT, WIDTH

MOST_PICTURES = 100
MOST_BYTES_IN_ALL = 20_000_000
MOST_BYTES = 4_000_000
"""As it is sent. In base64 this still fits the 6 MB that Lambda accepts."""
LONGEST_SIDE = 8192
MOST_PIXELS = 25_000_000
THUMBNAIL = 160
_FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]


@dataclass(frozen=True)
class Uploads:
    store: UploadStore
    blobs: Blobs

    def add(self, teacher_id: str, file: str, data: bytes, *, is_background: bool = False) -> Upload:
        if len(data) > MOST_BYTES:
            raise ArtError(file, f"is larger than {MOST_BYTES // 1_000_000} MB")
        path = PurePosixPath(file)
        if path.suffix.lower() == ".svg":
            artwork = vetted(data, file)
        else:
            artwork = vetted(_as_png(data, file, is_background=is_background), f"{path.stem}.png")
        upload = upload_of(artwork, path.stem.replace("_", " "))
        self.keep(teacher_id, [upload])
        return upload

    def keep(self, teacher_id: str, uploads: Sequence[Upload]) -> None:
        if not self.store.add(teacher_id, uploads, MOST_PICTURES, MOST_BYTES_IN_ALL):
            limit = f"{MOST_PICTURES} pictures and {MOST_BYTES_IN_ALL // 1_000_000} MB"
            raise ConflictError("too-many-pictures", f"A teacher has room for {limit}. Delete some first.")

    def forget_abandoned(self) -> None:
        """Playing a quest copies its art to where the painter finds it."""
        for name in self.store.abandoned():
            self.blobs.delete(ART + name)
            self.store.forget(name)


def upload_of(artwork: Artwork, label: str) -> Upload:
    zoom = THUMBNAIL / max(artwork.width, artwork.height)
    small = rasterize(artwork.data, round(artwork.width * zoom) or 1, round(artwork.height * zoom) or 1)
    name = artwork.key.removeprefix(ART)
    return Upload(
        name=name, label=label.strip()[:40] or "picture", data=artwork.data, thumbnail=data_url(small)
    )


def data_url(image: Image.Image) -> str:
    file = BytesIO()
    image.save(file, "WEBP", quality=82, method=0)
    return f"data:image/webp;base64,{b64encode(file.getvalue()).decode()}"


def _as_png(data: bytes, file: str, *, is_background: bool) -> bytes:
    """Upright, no larger than a panel, and without the place and time that a camera writes into it."""
    too_large = ArtError(file, f"has more than {LONGEST_SIDE} pixels a side, or {MOST_PIXELS:,} in all")
    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as opened:
            if max(opened.size) > LONGEST_SIDE:
                raise too_large
            opened.draft("RGB", (WIDTH, WIDTH))  # A photograph is decoded at a fraction of its size.
            if opened.width * opened.height > MOST_PIXELS:
                raise too_large
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise ArtError(file, "is damaged, or not a PNG, JPEG, WebP, GIF or SVG picture") from None
    if (visible := image.getbbox()) is None:
        raise ArtError(file, "shows nothing")
    image = ImageOps.fit(image, (WIDTH, HEIGHT)) if is_background else image.crop(visible)
    image.thumbnail((WIDTH, HEIGHT))
    image.info.clear()
    # In 256 colours, about ten photographs fit the archive that a quest is exported as.
    is_opaque = image.getchannel("A").getextrema() == (255, 255)
    png = BytesIO()
    (image.convert("RGB").quantize() if is_opaque else image).save(png, "PNG")
    return png.getvalue()
