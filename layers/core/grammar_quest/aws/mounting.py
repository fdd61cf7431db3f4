"""Where API Gateway has put our routes."""

from typing import Any


def routed(event: dict[str, Any]) -> dict[str, Any]:
    """The event with `path` as our routes know it, and the context's `path` as the browser sent it.

    API Gateway takes a stage's name off `path`, but leaves a custom domain's base path on it.
    `sam local` gives the resource's pattern as the context's `path`.
    """
    context = event["requestContext"]
    path = "/" + (event.get("pathParameters") or {}).get("proxy", "")
    sent = event["path"] if context["path"] == event["resource"] else context["path"]
    return event | {"path": path, "requestContext": context | {"path": sent}}
