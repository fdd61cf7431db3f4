"""The routes of a teacher's account, and of sharing a class."""

from collections.abc import Callable
from http import HTTPStatus

from aws_lambda_powertools.event_handler import Response
from pydantic import Field

from grammar_quest.api.classes import CLASS, Opened
from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.classroom.accounts import Accounts, SignedIn, TeacherView
from grammar_quest.classroom.names import Nickname
from grammar_quest.classroom.passphrases import NewPassphrase, Passphrase
from grammar_quest.classroom.people import Teacher
from grammar_quest.classroom.teaching import Teaching
from grammar_quest.common.values import Value

ME = "/v1/teachers/me"
TAGS = ["Teachers"]


class Named(Value):
    name: Nickname


class NewAccount(Named):
    passphrase: NewPassphrase


class SigningIn(Named):
    passphrase: Passphrase


class Recovery(Named):
    recovery_code: str = Field(max_length=100)
    new_passphrase: NewPassphrase


class PassphraseChange(Value):
    passphrase: Passphrase
    new_passphrase: NewPassphrase = Field(description="It may be the same, to get a new recovery code.")


class ClassKey(Value):
    class_id: str = Field(max_length=100)
    token: str = Field(max_length=100, description="The class's own, as in its private link.")


class Colleagues(Value):
    teachers: tuple[Teacher, ...]


def mount(
    api: Api, accounts: Accounts, teaching: Teaching, opened: Opened, require_teacher_key: Callable[[], None]
) -> None:
    @api.post("/v1/teachers", summary="Create an account", tags=TAGS, security=BEARER, status_code=201)
    def create_account(body: NewAccount) -> SignedIn:
        require_teacher_key()
        return accounts.create(body.name, body.passphrase, api.address)

    @api.post("/v1/teachers/sign-in", summary="Sign in", tags=TAGS)
    def sign_in(body: SigningIn) -> SignedIn:
        return accounts.sign_in(body.name, body.passphrase, api.address)

    @api.post("/v1/teachers/recovery", summary="Set a new passphrase with the recovery code", tags=TAGS)
    def recover(body: Recovery) -> SignedIn:
        return accounts.recover(body.name, body.recovery_code, body.new_passphrase)

    _mount_own(api, accounts)
    _mount_sharing(api, accounts, teaching, opened)


def _mount_own(api: Api, accounts: Accounts) -> None:
    @api.get(ME, summary="See my classes", tags=TAGS, security=BEARER)
    def read_account() -> TeacherView:
        return accounts.view(accounts.open(api.token))

    @api.delete(ME, summary="Delete my account", tags=TAGS, security=BEARER, status_code=204)
    def delete_account() -> Response[None]:
        accounts.delete(accounts.open(api.token))
        return Response(HTTPStatus.NO_CONTENT)

    @api.delete(f"{ME}/sign-in", summary="Sign out", tags=TAGS, security=BEARER, status_code=204)
    def sign_out() -> Response[None]:
        accounts.sign_out(api.token)
        return Response(HTTPStatus.NO_CONTENT)

    @api.put(f"{ME}/passphrase", summary="Change my passphrase and recovery code", tags=TAGS, security=BEARER)
    def change_passphrase(body: PassphraseChange) -> SignedIn:
        teacher = accounts.open(api.token)
        return accounts.change_passphrase(teacher, body.passphrase, body.new_passphrase, api.address)


def _mount_sharing(api: Api, accounts: Accounts, teaching: Teaching, opened: Opened) -> None:
    @api.post(f"{ME}/classes", summary="Add a class by its key", tags=TAGS, security=BEARER)
    def add_class(body: ClassKey) -> TeacherView:
        teacher = accounts.open(api.token)
        accounts.share(teaching.open_by_key(body.class_id, body.token), teacher.name)
        return accounts.view(teacher)

    @api.get(f"{CLASS}/teachers", summary="See who teaches a class", tags=TAGS, security=BEARER)
    def read_colleagues(class_id: str) -> Colleagues:
        return Colleagues(teachers=tuple(accounts.store.teachers_of(opened(class_id).id)))

    @api.post(f"{CLASS}/teachers", summary="Share a class with a colleague", tags=TAGS, security=BEARER)
    def share_class(class_id: str, body: Named) -> Colleagues:
        accounts.share(opened(class_id), body.name)
        return Colleagues(teachers=tuple(accounts.store.teachers_of(class_id)))

    @api.delete(f"{CLASS}/teachers/<teacher_id>", summary="Stop sharing a class", tags=TAGS, security=BEARER)
    def unshare_class(class_id: str, teacher_id: str) -> Colleagues:
        accounts.unshare(opened(class_id), teacher_id)
        return Colleagues(teachers=tuple(accounts.store.teachers_of(class_id)))
