"""The pages, their static files, and the pictures of the one-machine host."""

import html
import re
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from aws_lambda_powertools.event_handler import Response

from grammar_quest.api.resolver import Api
from grammar_quest.common.blobs import PICTURES, Blobs
from grammar_quest.common.errors import NotFoundError
from grammar_quest.common.values import digest

WEB = Path(__file__).parents[1] / "web"
# Not `mimetypes`, which on Windows asks a registry that may call a script plain text.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
POLICY = "default-src 'self'; img-src 'self' data: blob: {pictures}; base-uri 'self'; frame-ancestors 'none'"


def mount(api: Api, blobs: Blobs) -> None:
    @cache
    def policy() -> str:
        pictures = urlsplit(blobs.url(PICTURES))
        return POLICY.format(pictures=f"{pictures.scheme}://{pictures.netloc}" if pictures.netloc else "")

    def send(path: Path) -> Response[str]:
        text = path.read_text(encoding="utf-8")
        if path.suffix == ".html":
            text = text.replace('<base href="/">', f'<base href="{html.escape(_prefix(api))}/">')
        tag = f'"{digest(text)}"'
        headers = {"Cache-Control": "no-cache", "ETag": tag, "Content-Security-Policy": policy()}
        if api.current_event.headers.get("if-none-match") == tag:
            return Response(304, headers=headers, body="")
        return Response(200, MEDIA_TYPES[path.suffix], text, headers)

    pages = {f"/{page.stem}": page for page in WEB.glob("*.html")}
    # A pupil's home is everyone's. Cards and join codes are printed with its other address.
    pages["/"] = pages["/class"] = pages.pop("/index")
    for route, page in pages.items():
        api.get(route, include_in_schema=False, enable_validation=False)(lambda page=page: send(page))

    static = {
        f"/{path.relative_to(WEB).as_posix()}": path
        for path in WEB.glob("static/**/*")
        if path.suffix in MEDIA_TYPES
    }

    @api.get("/static/.+", include_in_schema=False, enable_validation=False)
    def static_file() -> Response[str]:
        if path := static.get(api.current_event.path):
            return send(path)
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
