"""A teacher's account: one sign-in for all their classes, with no email address."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from pydantic import Field

from grammar_quest.classroom import codes, passphrases
from grammar_quest.classroom.guessing import Misses, admit_passphrase
from grammar_quest.classroom.people import SchoolClass, Teacher
from grammar_quest.common.errors import ConflictError, ForbiddenError, NotFoundError, UnauthorizedError
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level
from grammar_quest.players import tokens

SIGN_IN_SECONDS = 90 * 86_400


class Account(Teacher):
    """With empty hashes, no passphrase or recovery code opens it."""

    passphrase_hash: str = ""
    recovery_hash: str = ""


class TaughtClass(Value):
    id: str
    name: str
    level: Level
    pupils: int
    teachers: int
    may_need_help: bool = Field(
        description="A pupil wrote of self-harm or abuse, and it is not marked as seen."
    )


class TeacherView(Teacher):
    classes: tuple[TaughtClass, ...] = Field(description="By name.")


class SignedIn(TeacherView):
    token: str = Field(description="It opens the account and each of its classes, for 90 days.")
    recovery_code: str | None = Field(description="A new one, which is shown only this once.")


class AccountStore(Protocol):
    def add(self, account: Account) -> bool:
        """False if the name, or one that looks the same, is taken."""

    def named(self, name: str) -> Account | None: ...

    def with_id(self, teacher_id: str) -> Teacher | None: ...

    def change_secrets(self, account: Account, *, was: Account) -> bool:
        """It ends every sign-in. False, and no change, if the secrets are no longer those of `was`."""

    def delete(self, teacher_id: str) -> None: ...

    def sign_in(self, teacher_id: str, token_hash: str, until: float) -> None: ...

    def signed_in(self, token_hash: str) -> Teacher | None: ...

    def sign_out(self, token_hash: str) -> None: ...

    def classes_of(self, teacher_id: str) -> list[TaughtClass]: ...

    def teachers_of(self, class_id: str) -> list[Teacher]: ...

    def share(self, class_id: str, teacher_id: str) -> None: ...

    def unshare(self, class_id: str, teacher_id: str) -> bool:
        """False, and no change, if the class would be left with no teacher."""


@dataclass(frozen=True)
class Accounts:
    store: AccountStore
    misses: Misses

    def create(self, name: str, passphrase: str, address: str) -> SignedIn:
        admit_passphrase(self.misses, address, name)
        recovery_code = codes.new_recovery_code()
        account = Account(id=tokens.new_id(), name=name, **_secrets(passphrase, recovery_code))
        if not self.store.add(account):
            raise ConflictError("name-taken", "A teacher has this name already. If it is you, sign in.")
        return self._signed_in(account, recovery_code)

    def without_passphrase(self, teacher_id: str, names: Iterator[str]) -> Teacher:
        """For a teacher whom the caller vouches for. If it is new, it gets the first name that is free."""
        while (teacher := self.store.with_id(teacher_id)) is None:
            self.store.add(Account(id=teacher_id, name=next(names)))
        return teacher

    def new_sign_in(self, teacher: Teacher, seconds: float | None = None) -> str:
        token = tokens.new_token()
        self.store.sign_in(teacher.id, tokens.hashed(token), time.time() + (seconds or SIGN_IN_SECONDS))
        return token

    def sign_in(self, name: str, passphrase: str, address: str) -> SignedIn:
        if account := self._proved(name, passphrase, address):
            return self._signed_in(account)
        raise UnauthorizedError("wrong-passphrase", "The name or the passphrase is wrong.")

    def recover(self, name: str, recovery_code: str, new_passphrase: str) -> SignedIn:
        """Never throttled: the code can't be guessed, and it lets a teacher in while a pupil is guessing."""
        account = self.store.named(name)
        if account is None or tokens.hashed(codes.tidied(recovery_code)) != account.recovery_hash:
            raise UnauthorizedError("wrong-recovery-code", "The name or the recovery code is wrong.")
        return self._renewed(account, new_passphrase)

    def change_passphrase(self, teacher: Teacher, passphrase: str, new: str, address: str) -> SignedIn:
        if account := self._proved(teacher.name, passphrase, address):
            return self._renewed(account, new)
        raise ForbiddenError("wrong-passphrase", "That is not your present passphrase.")

    def find(self, token: str) -> Teacher | None:
        return self.store.signed_in(tokens.hashed(token))

    def open(self, token: str) -> Teacher:
        if teacher := self.find(token):
            return teacher
        raise UnauthorizedError("not-signed-in", "Sign in as a teacher.")

    def sign_out(self, token: str) -> None:
        self.open(token)
        self.store.sign_out(tokens.hashed(token))

    def view(self, teacher: Teacher) -> TeacherView:
        return TeacherView(id=teacher.id, name=teacher.name, classes=tuple(self.store.classes_of(teacher.id)))

    def delete(self, teacher: Teacher) -> None:
        if alone := [each.name for each in self.store.classes_of(teacher.id) if each.teachers == 1]:
            detail = f"You are the only teacher of {alone[0]}. Share that class or delete it first."
            raise ConflictError("only-teacher", detail)
        self.store.delete(teacher.id)

    def teaches(self, token: str, school_class: SchoolClass) -> bool:
        teacher = self.find(token)
        return teacher is not None and teacher in self.store.teachers_of(school_class.id)

    def share(self, school_class: SchoolClass, name: str) -> None:
        colleague = self.store.named(name)
        if colleague is None:
            raise NotFoundError("unknown-teacher", "No teacher signs in with this name. Check it with them.")
        self.store.share(school_class.id, colleague.id)

    def unshare(self, school_class: SchoolClass, teacher_id: str) -> None:
        if all(teacher.id != teacher_id for teacher in self.store.teachers_of(school_class.id)):
            raise NotFoundError("unknown-teacher", "This class has no such teacher.")
        if not self.store.unshare(school_class.id, teacher_id):
            raise ConflictError("only-teacher", "A class needs a teacher. Share it or delete it first.")

    def _proved(self, name: str, passphrase: str, address: str) -> Account | None:
        admit_passphrase(self.misses, address, name)
        account = self.store.named(name)
        is_right = passphrases.matches(passphrase, account.passphrase_hash if account else None)
        return account if is_right else None

    def _renewed(self, account: Account, passphrase: str) -> SignedIn:
        """Whoever knew an old secret is shut out: the recovery code changes too, and every sign-in ends."""
        recovery_code = codes.new_recovery_code()
        renewed = account.model_copy(update=_secrets(passphrase, recovery_code))
        if not self.store.change_secrets(renewed, was=account):
            raise ConflictError(
                "just-changed", "The passphrase has just been changed. Sign in with the new one."
            )
        return self._signed_in(account, recovery_code)

    def _signed_in(self, teacher: Teacher, recovery_code: str | None = None) -> SignedIn:
        token = self.new_sign_in(teacher)
        return SignedIn(**dict(self.view(teacher)), token=token, recovery_code=recovery_code)


def _secrets(passphrase: str, recovery_code: str) -> dict[str, str]:
    return {"passphrase_hash": passphrases.hashed(passphrase), "recovery_hash": tokens.hashed(recovery_code)}
