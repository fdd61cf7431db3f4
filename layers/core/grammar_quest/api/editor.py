"""The editor's routes. All but the library's and the pupil's need a teacher's token."""

from base64 import b64encode
from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import Base64Bytes, Field

from grammar_quest.api.resolver import BEARER, Api, Text
from grammar_quest.art.drawings import svg_of
from grammar_quest.art.library import Kind
from grammar_quest.comic.authoring.forgiving import slug
from grammar_quest.comic.play import Comics
from grammar_quest.comic.presenter import Presenter
from grammar_quest.comic.views import NewGameView, QuestView
from grammar_quest.common.phrasebook import Language
from grammar_quest.common.values import Value
from grammar_quest.editor import uploads as limits
from grammar_quest.editor.easel import Easel
from grammar_quest.editor.handouts import Handouts
from grammar_quest.editor.manuscript import Manuscript
from grammar_quest.editor.search import search
from grammar_quest.editor.shelf import Shelf
from grammar_quest.editor.store import OwnQuest, UploadView
from grammar_quest.editor.uploads import Uploads
from grammar_quest.editor.views import OwnQuestRow, OwnQuestView, Preview, Trial
from grammar_quest.players.player import Player

QUESTS = "/v1/editor/quests"
QUEST = f"{QUESTS}/<quest_id>"
PICTURES = "/v1/editor/pictures"
TAGS = ["Editor"]

SignedIn = Callable[[], str]
"""The id of whoever sent the request."""


class OwnQuests(Value):
    quests: tuple[OwnQuestRow, ...] = Field(description="The last changed comes first.")
    classes: dict[str, str] = Field(description="The names of the teacher's classes, by their ids.")


class ClassQuests(Value):
    quests: tuple[QuestView, ...]


class NewQuest(Value):
    copy_of: str | None = Field(None, max_length=100, description="The id of a bundled quest or story.")


class Revision(Value):
    manuscript: Manuscript
    revision: int = Field(description="The one that was edited.")


class Audience(Value):
    classes: frozenset[str] = Field(description="The ids of all those that are to have it.")


class TrialChoice(Value):
    language: Language = "en"


class SentFile(Value):
    name: str = Field(min_length=1, max_length=255)
    data: Base64Bytes = Field(description="Up to 4 MB, in base64.")


class SentPicture(SentFile):
    is_background: bool = Field(False, description="It is cropped to the shape of a panel.")


class ExportedQuest(Value):
    name: str
    data: str = Field(description="A zip archive, in base64.")


class OnePanel(Value):
    manuscript: Manuscript
    panel: int = Field(ge=1)


class TriedAnswer(OnePanel):
    text: Text
    language: Language = "en"


class Pictures(Value):
    pictures: tuple[UploadView, ...]
    most: int = limits.MOST_PICTURES
    most_bytes: int = limits.MOST_BYTES
    most_bytes_in_all: int = limits.MOST_BYTES_IN_ALL


class Found(Value):
    names: tuple[str, ...]


def mount(
    api: Api, teacher: SignedIn, shelf: Shelf, easel: Easel, comics: Comics, present: Presenter
) -> None:
    def opened(quest_id: str) -> OwnQuest:
        return shelf.open(teacher(), quest_id)

    @api.post(
        f"{QUEST}/games", summary="Try my quest as a pupil", tags=TAGS, security=BEARER, status_code=201
    )
    def try_quest(quest_id: str, body: TrialChoice) -> NewGameView:
        edition = shelf.trial(opened(quest_id))
        player = Player(level=edition.quest.meta.level, language=body.language)
        return present.new_game(comics.begin(edition, player), player)

    @api.get(QUESTS, summary="List my quests and classes", tags=TAGS, security=BEARER)
    def list_own_quests() -> OwnQuests:
        def row(quest: OwnQuest) -> OwnQuestRow:
            edition = shelf.catalogue.edition(quest.version) if quest.version else None
            return OwnQuestRow.of(quest, present.quest(edition, "en").cover_url if edition else None)

        teacher_id = teacher()
        rows = map(row, shelf.store.of_teacher(teacher_id))
        return OwnQuests(quests=tuple(rows), classes=dict(shelf.classes_of(teacher_id)))

    _mount_drafts(api, teacher, shelf, opened)
    _mount_sharing(api, teacher, shelf, opened)
    _mount_easel(api, teacher, easel)
    _mount_pictures(api, teacher, shelf.uploads)
    _mount_library(api)


def mount_handouts(api: Api, pupil: SignedIn, handouts: Handouts, present: Presenter) -> None:
    @api.get("/v1/pupils/me/quests", summary="List my teachers' own quests", tags=["Pupils"], security=BEARER)
    def list_class_quests(language: str = "en") -> ClassQuests:
        return ClassQuests(quests=tuple(present.quest(each, language) for each in handouts.editions(pupil())))


def _mount_drafts(api: Api, teacher: SignedIn, shelf: Shelf, opened: Callable[[str], OwnQuest]) -> None:
    @api.post(QUESTS, summary="Begin a quest, or copy one", tags=TAGS, security=BEARER, status_code=201)
    def create_own_quest(body: NewQuest) -> OwnQuestView:
        return OwnQuestView.whole(
            shelf.copy(teacher(), body.copy_of) if body.copy_of else shelf.create(teacher())
        )

    @api.get(QUEST, summary="Read my quest", tags=TAGS, security=BEARER)
    def read_own_quest(quest_id: str) -> OwnQuestView:
        return OwnQuestView.whole(opened(quest_id))

    @api.put(QUEST, summary="Save my quest", tags=TAGS, security=BEARER)
    def save_own_quest(quest_id: str, body: Revision) -> OwnQuestRow:
        return OwnQuestRow.of(shelf.save(opened(quest_id), body.manuscript, body.revision))

    @api.delete(QUEST, summary="Delete my quest", tags=TAGS, security=BEARER, status_code=204)
    def delete_own_quest(quest_id: str) -> Response[None]:
        shelf.store.delete(opened(quest_id))
        return Response(HTTPStatus.NO_CONTENT)


def _mount_sharing(api: Api, teacher: SignedIn, shelf: Shelf, opened: Callable[[str], OwnQuest]) -> None:
    @api.post(f"{QUEST}/publication", summary="Check my quest and publish it", tags=TAGS, security=BEARER)
    def publish_own_quest(quest_id: str) -> OwnQuestRow:
        return OwnQuestRow.of(shelf.publish(opened(quest_id)))

    @api.put(f"{QUEST}/classes", summary="Give my quest to classes", tags=TAGS, security=BEARER)
    def give_own_quest(quest_id: str, body: Audience) -> OwnQuestRow:
        return OwnQuestRow.of(shelf.give(opened(quest_id), body.classes))

    @api.get(f"{QUEST}/archive", summary="Export my quest", tags=TAGS, security=BEARER)
    def export_own_quest(quest_id: str) -> ExportedQuest:
        quest = opened(quest_id)
        name = f"{slug(quest.manuscript.title) or 'quest'}.zip"
        return ExportedQuest(name=name, data=b64encode(shelf.export(quest)).decode())

    @api.post("/v1/editor/imports", summary="Import a quest", tags=TAGS, security=BEARER, status_code=201)
    def import_own_quest(body: SentFile) -> OwnQuestView:
        return OwnQuestView.whole(shelf.import_file(teacher(), body.name, body.data))


def _mount_easel(api: Api, teacher: SignedIn, easel: Easel) -> None:
    @api.post("/v1/editor/previews", summary="Draw and check a panel", tags=TAGS, security=BEARER)
    def preview_panel(body: OnePanel) -> Preview:
        return easel.preview(teacher(), body.manuscript, body.panel)

    @api.post("/v1/editor/trials", summary="See how an answer would be marked", tags=TAGS, security=BEARER)
    def try_answer(body: TriedAnswer) -> Trial:
        return easel.try_answer(teacher(), body.manuscript, body.panel, body.text, body.language)


def _mount_pictures(api: Api, teacher: SignedIn, uploads: Uploads) -> None:
    @api.get(PICTURES, summary="List my pictures, and the limits", tags=TAGS, security=BEARER)
    def list_own_pictures() -> Pictures:
        return Pictures(pictures=tuple(uploads.store.listed(teacher())))

    @api.post(PICTURES, summary="Upload a picture", tags=TAGS, security=BEARER, status_code=201)
    def upload_picture(body: SentPicture) -> UploadView:
        upload = uploads.add(teacher(), body.name, body.data, is_background=body.is_background)
        return UploadView(**upload.model_dump(exclude={"data"}), size=len(upload.data))

    @api.delete(
        f"{PICTURES}/<name>", summary="Delete my picture", tags=TAGS, security=BEARER, status_code=204
    )
    def delete_own_picture(name: str) -> Response[None]:
        uploads.store.delete(teacher(), name)
        return Response(HTTPStatus.NO_CONTENT)


def _mount_library(api: Api) -> None:
    @api.get("/v1/library", summary="Search the library of drawings", tags=TAGS)
    def search_library(words: Annotated[str, Query(max_length=60)] = "", kind: Kind | None = None) -> Found:
        return Found(names=tuple(item.name for item in search(words, kind)))

    @api.get("/v1/library/drawing", summary="Get a drawing as SVG", tags=TAGS)
    def read_drawing(name: Annotated[str, Query(max_length=100)]) -> Response[str]:
        return Response(
            200, "image/svg+xml", svg_of(name).decode(), {"Cache-Control": "public, max-age=86400"}
        )
