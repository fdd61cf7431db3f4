"""Teachers, their sign-ins, and which classes each teaches."""

import time

import sqlalchemy as sa

from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.journal import writings
from grammar_quest.adapters.database.schema import classes, metadata, owner_column, pupils, row, select
from grammar_quest.classroom.accounts import Account, TaughtClass
from grammar_quest.classroom.names import alphabetical, folded
from grammar_quest.classroom.people import Teacher
from grammar_quest.language.safety import Concern

teachers = sa.Table(
    "teachers",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("folded_name", sa.Text, nullable=False, unique=True),
    sa.Column("passphrase_hash", sa.Text, nullable=False),
    sa.Column("recovery_hash", sa.Text, nullable=False),
)

sign_ins = sa.Table(
    "sign_ins",
    metadata,
    sa.Column("token_hash", sa.Text, primary_key=True),
    owner_column("teacher_id", teachers.c.id, nullable=False, index=True),
    sa.Column("until", sa.Double, nullable=False),
)

class_teachers = sa.Table(
    "class_teachers",
    metadata,
    owner_column("class_id", classes.c.id, primary_key=True),
    owner_column("teacher_id", teachers.c.id, primary_key=True, index=True),
)


class SqlAccounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, account: Account) -> bool:
        values = row(teachers, account, folded_name=folded(account.name))
        return self._database.execute(self._database.insert(teachers).values(values).on_conflict_do_nothing())

    def named(self, name: str) -> Account | None:
        with self._database.read() as connection:
            found = connection.execute(select(teachers, Account).filter_by(folded_name=folded(name))).first()
        return Account(**found._mapping) if found else None

    def with_id(self, teacher_id: str) -> Teacher | None:
        with self._database.read() as connection:
            found = connection.execute(select(teachers, Teacher).filter_by(id=teacher_id)).first()
        return Teacher(**found._mapping) if found else None

    def change_secrets(self, account: Account, *, was: Account) -> bool:
        unchanged = teachers.update().filter_by(id=was.id, recovery_hash=was.recovery_hash)
        secrets = account.model_dump(include={"passphrase_hash", "recovery_hash"})
        with self._database.write() as connection:
            if not connection.execute(unchanged.values(secrets)).rowcount:
                return False
            connection.execute(sign_ins.delete().filter_by(teacher_id=account.id))
        return True

    def delete(self, teacher_id: str) -> None:
        self._database.execute(teachers.delete().filter_by(id=teacher_id))

    def sign_in(self, teacher_id: str, token_hash: str, until: float) -> None:
        self._database.execute(
            sign_ins.insert().values(token_hash=token_hash, teacher_id=teacher_id, until=until)
        )

    def signed_in(self, token_hash: str) -> Teacher | None:
        query = select(teachers, Teacher).join(sign_ins)
        live = query.where(sign_ins.c.token_hash == token_hash, sign_ins.c.until > time.time())
        with self._database.read() as connection:
            found = connection.execute(live).first()
        return Teacher(**found._mapping) if found else None

    def sign_out(self, token_hash: str) -> None:
        self._database.execute(sign_ins.delete().filter_by(token_hash=token_hash))

    def delete_older_than(self, moment: float) -> None:
        self._database.execute(sign_ins.delete().where(sign_ins.c.until < moment))

    def classes_of(self, teacher_id: str) -> list[TaughtClass]:
        headcounts = (
            sa.select(sa.func.count()).where(table.c.class_id == classes.c.id).label(name)
            for name, table in (("pupils", pupils), ("teachers", class_teachers))
        )
        taught = sa.select(class_teachers.c.class_id).filter_by(teacher_id=teacher_id)
        unseen = sa.select(writings.c.turn_id).filter_by(class_id=classes.c.id, unfit=True, seen=False)
        alert = unseen.filter_by(concern=Concern.SELF_HARM).exists().label("may_need_help")
        query = sa.select(classes.c.id, classes.c.settings, alert, *headcounts).where(
            classes.c.id.in_(taught)
        )
        with self._database.read() as connection:
            found = [
                TaughtClass(
                    id=each.id,
                    name=each.settings.name,
                    level=each.settings.level,
                    pupils=each.pupils,
                    teachers=each.teachers,
                    may_need_help=each.may_need_help,
                )
                for each in connection.execute(query)
            ]
        return sorted(found, key=lambda each: alphabetical(each.name))

    def teachers_of(self, class_id: str) -> list[Teacher]:
        query = select(teachers, Teacher).join(class_teachers).where(class_teachers.c.class_id == class_id)
        with self._database.read() as connection:
            found = [Teacher(**each) for each in connection.execute(query).mappings()]
        return sorted(found, key=lambda teacher: alphabetical(teacher.name))

    def share(self, class_id: str, teacher_id: str) -> None:
        insert = self._database.insert(class_teachers).values(class_id=class_id, teacher_id=teacher_id)
        self._database.execute(insert.on_conflict_do_nothing())

    def unshare(self, class_id: str, teacher_id: str) -> bool:
        present = sa.select(class_teachers.c.teacher_id).filter_by(class_id=class_id).with_for_update()
        with self._database.write() as connection:
            if not set(connection.scalars(present)) - {teacher_id}:
                return False
            connection.execute(class_teachers.delete().filter_by(class_id=class_id, teacher_id=teacher_id))
        return True
