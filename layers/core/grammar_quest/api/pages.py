"""The pages, their static files, and the pictures of the one-machine host."""

import html
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

from aws_lambda_powertools.event_handler import Response

from grammar_quest.api.resolver import Api
from grammar_quest.common.blobs import PICTURES, Blobs
from grammar_quest.common.errors import NotFoundError, UnavailableError
from grammar_quest.common.values import Value, digest

WEB = Path(__file__).parents[1] / "web"
# Not `mimetypes`, which on Windows asks a registry that may call a script plain text.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
POLICY = (
    "default-src 'self'; img-src 'self' data: blob: {pictures}; base-uri 'self'; frame-ancestors {framers}"
)
GIVEN = '<script type="application/json" id="given">{}</script>'
NEVER_FRAMED = WEB / "platforms.html"
"""The operator's key is typed there."""


@dataclass(frozen=True)
class Pages:
    api: Api
    blobs: Blobs
    framers: Callable[[], Sequence[str]]
    """The origins that may show a page in a frame."""

    def file(self, path: Path) -> Response[str]:
        text = self._read(path)
        policy = self._policy(self._framers() if path.suffix == ".html" and path != NEVER_FRAMED else ())
        tag = f'"{digest(text, policy)}"'
        headers = {"Cache-Control": "no-cache", "ETag": tag, "Content-Security-Policy": policy}
        if self.api.current_event.headers.get("if-none-match") == tag:
            return Response(304, headers=headers, body="")
        return Response(200, MEDIA_TYPES[path.suffix], text, headers)

    def given(
        self, page: str, value: Value, status: int = 200, framers: Sequence[str] | None = None
    ) -> Response[str]:
        """A page with a value in it for its script."""
        inert = value.model_dump_json().replace("<", "\\u003c")
        text = self._read(WEB / f"{page}.html").replace(GIVEN.format("{}"), GIVEN.format(inert))
        policy = self._policy(self._framers() if framers is None else framers)
        return Response(status, MEDIA_TYPES[".html"], text, {"Content-Security-Policy": policy})

    def _read(self, path: Path) -> str:
        text = path.read_text(encoding="utf-8")
        if path.suffix == ".html":
            text = text.replace('<base href="/">', f'<base href="{html.escape(_prefix(self.api))}/">')
        return text

    def _framers(self) -> Sequence[str]:
        """A page that is not for a frame never waits for the database, and none fails with it."""
        if self.api.current_event.headers.get("sec-fetch-dest") != "document":
            with suppress(UnavailableError):
                return self.framers()
        return ()

    def _policy(self, framers: Sequence[str]) -> str:
        return POLICY.format(pictures=self._pictures, framers=" ".join(sorted(set(framers))) or "'none'")

    @cached_property
    def _pictures(self) -> str:
        address = urlsplit(self.blobs.url(PICTURES))
        return f"{address.scheme}://{address.netloc}" if address.netloc else ""


def mount(api: Api, site: Pages, blobs: Blobs) -> None:
    pages = {f"/{page.stem}": page for page in WEB.glob("*.html")}
    # A pupil's home is everyone's. Cards and join codes are printed with its other address.
    pages["/"] = pages["/class"] = pages.pop("/index")
    for route, page in pages.items():
        api.get(route, include_in_schema=False, enable_validation=False)(lambda page=page: site.file(page))

    static = {
        f"/{path.relative_to(WEB).as_posix()}": path
        for path in WEB.glob("static/**/*")
        if path.suffix in MEDIA_TYPES
    }

    @api.get("/static/.+", include_in_schema=False, enable_validation=False)
    def static_file() -> Response[str]:
        if path := static.get(api.current_event.path):
            return site.file(path)
        raise NotFoundError("no-such-file", "There is no such file.")

    @api.get(f"/{PICTURES}<name>", include_in_schema=False, enable_validation=False)
    def picture(name: str) -> Response[bytes]:
        if not (re.fullmatch(r"[0-9a-f]{32}\.webp", name) and blobs.exists(PICTURES + name)):
            raise NotFoundError("no-such-picture", "There is no such picture.")
        forever = {"Cache-Control": "public, max-age=31536000, immutable"}
        return Response(200, "image/webp", blobs.get(PICTURES + name), forever)


def _prefix(api: Api) -> str:
    """What the browser has in front of our paths: a stage's name, or nothing."""
    event = api.current_event
    return event.request_context.path.rstrip("/").removesuffix(event.path.rstrip("/"))
