"""The routes by which a teacher adds, renames and deletes pupils, and makes their cards."""

from http import HTTPStatus
from typing import Self

from aws_lambda_powertools.event_handler import Response
from pydantic import Base64Bytes, Field, model_validator
from pydantic_core import PydanticCustomError

from grammar_quest.api.classes import CLASS, TAGS, Opened
from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.classroom import class_lists
from grammar_quest.classroom.codes import PageAddress
from grammar_quest.classroom.names import Nickname
from grammar_quest.classroom.people import MOST_PUPILS, PupilIds
from grammar_quest.classroom.roster import Roster
from grammar_quest.classroom.teaching import Teaching
from grammar_quest.classroom.views import ClassView, Pass
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level

PUPIL = f"{CLASS}/pupils/<pupil_id>"
LONGEST_LIST = 1_000_000


class ClassList(Value):
    text: str | None = Field(None, max_length=LONGEST_LIST, description="As it was pasted.")
    file: Base64Bytes | None = Field(
        None, max_length=LONGEST_LIST, description="A CSV or text file, in base64."
    )

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.text is None) == (self.file is None):
            raise PydanticCustomError("one-form", "Send either `text` or `file`")
        return self


class ListedPupil(Value):
    nickname: str
    is_new: bool = Field(description="The class has nobody of this nickname yet.")


class ListedPupils(Value):
    pupils: tuple[ListedPupil, ...]


class NewPupils(Value):
    nicknames: tuple[Nickname, ...] = Field(max_length=MOST_PUPILS)


class PupilChanges(Value):
    """What is left out stays as it is."""

    nickname: Nickname = ""
    level: Level | None = Field(None, description="With null, the class's.")


class CardOrder(Value):
    pupils: PupilIds | None = Field(None, description="By default, everyone.")


class NamedCard(Pass):
    pupil_id: str
    nickname: str


class Cards(Value):
    cards: tuple[NamedCard, ...] = Field(description="By nickname.")


def mount(api: Api, teaching: Teaching, roster: Roster, opened: Opened) -> None:
    @api.post(f"{CLASS}/class-list", summary="Read a class list, storing nothing", tags=TAGS, security=BEARER)
    def read_class_list(class_id: str, body: ClassList) -> ListedPupils:
        school_class = opened(class_id)
        nicknames = class_lists.nicknames(body.text or class_lists.text_of(body.file or b""))
        new = set(roster.newcomers(school_class, nicknames))
        return ListedPupils(
            pupils=tuple(ListedPupil(nickname=each, is_new=each in new) for each in nicknames)
        )

    @api.post(f"{CLASS}/pupils", summary="Add pupils", tags=TAGS, security=BEARER)
    def add_pupils(class_id: str, body: NewPupils) -> ClassView:
        school_class = opened(class_id)
        roster.add(school_class, body.nicknames)
        return teaching.overview(school_class)

    @api.patch(PUPIL, summary="Rename a pupil, or set their own level", tags=TAGS, security=BEARER)
    def change_pupil(class_id: str, pupil_id: str, body: PupilChanges) -> ClassView:
        school_class = opened(class_id)
        roster.change(school_class, pupil_id, body.model_dump(exclude_unset=True))
        return teaching.overview(school_class)

    @api.delete(PUPIL, summary="Delete a pupil", tags=TAGS, security=BEARER, status_code=204)
    def delete_pupil(class_id: str, pupil_id: str) -> Response[None]:
        roster.delete(opened(class_id), pupil_id)
        return Response(HTTPStatus.NO_CONTENT)

    @api.post(f"{PUPIL}/card", summary="Replace a lost card", tags=TAGS, security=BEARER)
    def replace_card(class_id: str, pupil_id: str, page: PageAddress) -> Pass:
        return Pass.of("card", roster.replace_cards(opened(class_id), pupil_id), api.public_page(page))

    @api.post(f"{CLASS}/cards", summary="Make cards to print, cancelling none", tags=TAGS, security=BEARER)
    def add_cards(class_id: str, body: CardOrder, page: PageAddress) -> Cards:
        nicknames = roster.nicknames(opened(class_id), body.pupils)
        cards = (
            NamedCard(
                **dict(Pass.of("card", card, api.public_page(page))),
                pupil_id=pupil_id,
                nickname=nicknames[pupil_id],
            )
            for pupil_id, card in roster.add_cards(nicknames).items()
        )
        return Cards(cards=tuple(cards))
