"""The route by which an operator adds or updates a quest."""

from http import HTTPStatus

from pydantic import Base64Bytes, Field

from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.comic.authoring.proof import Proofreader
from grammar_quest.comic.authoring.sources import Archive
from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.common.errors import UnauthorizedError
from grammar_quest.common.values import Value


class QuestUpload(Value):
    archive: Base64Bytes = Field(description="A zip archive of up to 4 MB with one `quest.yaml`, in base64.")


class ImportedQuest(Value):
    id: str
    version: str
    panels: int


def require_operator(api: Api) -> None:
    if not api.is_operator:
        raise UnauthorizedError("not-operator", "Send this server's OPERATOR_KEY as the bearer token.")


def mount(api: Api, catalogue: Catalogue, proofreader: Proofreader) -> None:
    @api.post(
        "/v1/quests",
        summary="Add or update a quest",
        description="For the operator. Comics in progress keep the version that they began with.",
        tags=["Comic quests"],
        security=BEARER,
        status_code=HTTPStatus.CREATED,
    )
    def import_quest(body: QuestUpload) -> ImportedQuest:
        require_operator(api)
        edition = catalogue.add(proofreader.approve(Archive(body.archive, "archive")))
        return ImportedQuest(
            id=edition.quest.meta.id, version=edition.version, panels=len(edition.quest.panels)
        )
