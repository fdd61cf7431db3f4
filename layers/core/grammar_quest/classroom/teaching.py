"""What a teacher does."""

from collections.abc import Callable
from dataclasses import dataclass

from grammar_quest.classroom import codes, reports
from grammar_quest.classroom.accounts import Accounts
from grammar_quest.classroom.journal import Journal, Search
from grammar_quest.classroom.people import ClassSettings, Pupil, SchoolClass, Teacher
from grammar_quest.classroom.projector import PupilPictures
from grammar_quest.classroom.roster import Roster
from grammar_quest.classroom.store import Register
from grammar_quest.classroom.views import ClassView, Gallery, PupilRow
from grammar_quest.classroom.writings import Dispute
from grammar_quest.common.errors import ConflictError, ForbiddenError, NotFoundError
from grammar_quest.common.values import digest
from grammar_quest.players import tokens


@dataclass(frozen=True)
class Teaching:
    register: Register
    roster: Roster
    journal: Journal
    accounts: Accounts
    require_quest: Callable[[str], object]

    def create(self, settings: ClassSettings, token: str, teacher: Teacher | None) -> SchoolClass:
        """The id comes from the token, so the same token again makes no second class."""
        school_class = SchoolClass(
            id=digest("class", token)[: tokens.ID_LENGTH],
            token_hash=tokens.hashed(token),
            code=self.unused_code(),
            settings=self._playable(settings),
        )
        self.register.add_class(school_class, teacher.id if teacher else None)
        return self.open_by_key(school_class.id, token)

    def open(self, class_id: str, token: str) -> SchoolClass:
        """`token` is the class's own key, or the sign-in of one of its teachers."""
        school_class = self._find(class_id)
        if not self.accounts.teaches(token, school_class):
            tokens.require(token, school_class.token_hash)
        return school_class

    def open_by_key(self, class_id: str, token: str) -> SchoolClass:
        school_class = self._find(class_id)
        if tokens.hashed(token) != school_class.token_hash:
            raise ForbiddenError("wrong-key", "This is not the class's key. Copy its whole private link.")
        return school_class

    def change_settings(self, school_class: SchoolClass, settings: ClassSettings) -> SchoolClass:
        if "time_zone" not in settings.model_fields_set:
            settings = settings.model_copy(update={"time_zone": school_class.settings.time_zone})
        return self._change(school_class, settings=self._playable(settings))

    def change_key(self, school_class: SchoolClass, token: str) -> SchoolClass:
        return self._change(school_class, token_hash=tokens.hashed(token))

    def change_code(self, school_class: SchoolClass) -> SchoolClass:
        return self._change(school_class, code=self.unused_code())

    def overview(self, school_class: SchoolClass) -> ClassView:
        pupils = self.register.pupils(class_id=school_class.id)
        progress = self.register.progress(school_class.id)
        open_disputes, unfit = self.journal.waiting(school_class.id)
        pictures = self.register.pictures(school_class.id)

        def row(pupil: Pupil) -> PupilRow:
            own = pictures.get(pupil.id, PupilPictures())
            return PupilRow(
                id=pupil.id,
                nickname=pupil.nickname,
                level=pupil.level,
                whereabouts=progress.get(pupil.id),
                record=pupil.record,
                picture_to_pick=own.to_pick,
                picked_picture=own.picked,
            )

        return ClassView(
            **dict(school_class.settings),
            id=school_class.id,
            code=school_class.code,
            pupils=tuple(map(row, pupils)),
            teach_next=reports.teach_next([pupil.record for pupil in pupils]),
            teach_points=reports.points_to_teach([pupil.record for pupil in pupils]),
            open_disputes=open_disputes,
            unfit=unfit,
            pictures_waiting=sum(own.is_waiting for own in pictures.values()),
        )

    def gallery(self, school_class: SchoolClass) -> Gallery:
        pictures = self.register.pictures(school_class.id).values()
        return Gallery(
            pictures=tuple(sorted(own.projected.image_url for own in pictures if own.projected)),
            pictures_waiting=sum(own.is_waiting for own in pictures),
        )

    def pick(self, school_class: SchoolClass, pupil_id: str, picture_id: str) -> None:
        if not self.register.pick(self.roster.pupil(school_class, pupil_id).id, picture_id):
            raise ConflictError(
                "picture-changed",
                "The pupil has changed this picture. Look at the new one before you pick it.",
            )

    def unpick(self, school_class: SchoolClass, pupil_id: str) -> None:
        self.register.unpick(self.roster.pupil(school_class, pupil_id).id)

    def spreadsheet(self, school_class: SchoolClass) -> bytes:
        return reports.spreadsheet(self.register.pupils(class_id=school_class.id))

    def upheld_cases(self, school_class: SchoolClass) -> str:
        disputed = self.journal.find(Search(class_id=school_class.id, disputed=True), limit=None)
        return reports.analyzer_cases([writing for writing in disputed if writing.dispute is Dispute.UPHELD])

    def unused_code(self) -> str:
        while self.register.find_class(code=(code := codes.new_code())):
            pass
        return code

    def _find(self, class_id: str) -> SchoolClass:
        if school_class := self.register.find_class(id=class_id):
            return school_class
        raise NotFoundError("unknown-class", "There is no such class. It may have been deleted.")

    def _playable(self, settings: ClassSettings) -> ClassSettings:
        for quest_id in settings.quests:
            self.require_quest(quest_id)
        return settings

    def _change(self, school_class: SchoolClass, **changes: object) -> SchoolClass:
        self.register.change_class(school_class.id, **changes)
        return school_class.model_copy(update=changes)
