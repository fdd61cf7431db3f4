"""The second half of a launch: from a verified token to a class, a person and an assignment.

Their ids are hashes of the platform's, so launches that come at once, or again, make each only once.
"""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from grammar_quest.classroom import codes
from grammar_quest.classroom.assigning import Assigning
from grammar_quest.classroom.assignments import NewAssignment, Playable
from grammar_quest.classroom.names import folded
from grammar_quest.classroom.people import MOST_PUPILS, ClassSettings, Pupil, SchoolClass, Teacher
from grammar_quest.classroom.teaching import Teaching
from grammar_quest.common.errors import ConflictError, InvalidError, NotFoundError, UnauthorizedError
from grammar_quest.common.values import digest
from grammar_quest.language.levels import Level
from grammar_quest.lti import naming
from grammar_quest.lti.claims import CourseRole, Launch
from grammar_quest.lti.linking import Linking
from grammar_quest.lti.login import storage_for
from grammar_quest.lti.platforms import Platform, is_local
from grammar_quest.lti.store import CourseStore, Link, Member
from grammar_quest.lti.verifying import Verifier
from grammar_quest.lti.views import Arrival, Launched
from grammar_quest.players import tokens

VISIT_SECONDS = 12 * 3_600


@dataclass(frozen=True)
class Launching:
    verifier: Verifier
    store: CourseStore
    linking: Linking
    teaching: Teaching
    assigning: Assigning
    lend: Callable[[str, str], None]
    """Gives a class, by its id, a teacher's own quest."""
    default_level: Level

    def arrive(self, posted: Mapping[str, str]) -> Arrival:
        if not (id_token := posted.get("id_token")):
            cause = posted.get("error_description") or posted.get("error") or "it sent no id_token"
            raise UnauthorizedError("no-launch", f"The platform did not sign you in: {cause[:200]}.")
        state = posted.get("state", "")
        storage = storage_for(self.verifier.sender(id_token), state)
        return Arrival(id_token=id_token, state=state, storage=storage)

    def launch(self, id_token: str, proof: str, time_zone: str) -> Launched:
        """Whatever is wrong with the launch is found before anything is stored."""
        platform, launch = self.verifier.verify(id_token, proof)
        role, assigned = launch.role(), launch.assigned()
        if launch.line_item and is_local(launch.line_item) and not is_local(platform.token_url):
            raise InvalidError("invalid-launch", "The launch's line item is not on the platform.")
        school_class = self._class_for(platform, launch, time_zone)
        borrowed = self._to_borrow(platform, school_class, assigned) if assigned else None
        card = codes.new_card() if role is CourseRole.PUPIL else None
        if not self.store.spend(launch.nonce, card and tokens.hashed(card), time.time() + VISIT_SECONDS):
            raise UnauthorizedError("launch-replayed", "This launch has been used already.")

        self.teaching.register.add_class(school_class, None)
        self.store.add_course(school_class.id, platform.id)
        if borrowed:
            self.lend(school_class.id, borrowed)
        if card:
            pupil = self._pupil(launch, school_class)
            self.teaching.register.add_cards({pupil.id: tokens.hashed(card)})
            person, name, token = pupil.id, pupil.nickname, card
        else:
            teacher = self._teacher(platform, launch, school_class, time_zone)
            person, name = teacher.id, teacher.name
            token = self.teaching.accounts.new_sign_in(teacher, VISIT_SECONDS)
        assignment_id = self._assign(launch, school_class, assigned) if assigned else None
        if assignment_id and role is CourseRole.PUPIL:
            self.assigning.store.add_pupil(assignment_id, person)
        return Launched(
            role=role,
            id=person,
            name=name,
            token=token,
            class_id=school_class.id,
            assignment_id=assignment_id,
            ticket=self.linking.ticket(platform, launch, school_class.id),
        )

    def _class_for(self, platform: Platform, launch: Launch, time_zone: str) -> SchoolClass:
        """The course's, which may not be stored yet."""
        class_id = _id("course", platform.id, launch.deployment, launch.context.id)
        if found := self.teaching.register.find_class(id=class_id):
            return found
        language = launch.language
        settings = ClassSettings(
            name=naming.class_name(launch, language),
            level=self.default_level,
            language=language,
            time_zone=time_zone,
            open=False,
        )
        no_key = tokens.hashed(tokens.new_token())
        return SchoolClass(
            id=class_id, token_hash=no_key, code=self.teaching.unused_code(), settings=settings
        )

    def _to_borrow(self, platform: Platform, school_class: SchoolClass, assigned: Playable) -> str | None:
        """A copied course may link to the quest of a colleague, who must not see its pupils for that."""
        try:
            self.assigning.title(school_class, assigned.quest)
        except NotFoundError:
            if assigned.quest and self.store.was_written_on(platform.id, assigned.quest):
                return assigned.quest
            raise
        return None

    def _teacher(
        self, platform: Platform, launch: Launch, school_class: SchoolClass, time_zone: str
    ) -> Teacher:
        accounts = self.teaching.accounts
        if not accounts.store.teachers_of(school_class.id):  # A pupil may have made the class, with theirs.
            theirs = {"language": launch.language, "time_zone": time_zone}
            settings = school_class.settings.model_copy(update=theirs)
            self.teaching.register.change_class(school_class.id, settings=settings)
        names = naming.names(launch, CourseRole.TEACHER, launch.language)
        teacher = accounts.without_passphrase(_id("teacher", platform.id, launch.sub), names)
        self.store.add_teacher(teacher.id, platform.id)
        accounts.store.share(school_class.id, teacher.id)
        return teacher

    def _pupil(self, launch: Launch, school_class: SchoolClass) -> Pupil:
        """A number stands in for a name until the platform sends one, or the teacher gives one."""
        register, pupil_id = self.teaching.register, _id("pupil", school_class.id, launch.sub)
        # Again if a classmate has just taken that nickname.
        while not (found := register.pupils(id=pupil_id)):
            if len(register.nicknames(school_class.id)) >= MOST_PUPILS:
                raise ConflictError("class-full", f"A class has at most {MOST_PUPILS} pupils.")
            nickname = self._free_nickname(launch, school_class)
            register.enrol_all([Pupil(id=pupil_id, class_id=school_class.id, nickname=nickname)])
        pupil, is_named = found[0], naming.is_named(launch)
        stand_in = None if is_named else pupil.nickname
        self.store.add_member(
            Member(pupil_id=pupil_id, class_id=school_class.id, user_id=launch.sub, stand_in=stand_in)
        )
        if is_named and self.store.members(pupil_id=pupil_id, stand_in=pupil.nickname):
            nickname = self._free_nickname(launch, school_class)
            if register.change_pupil(named := pupil.model_copy(update={"nickname": nickname})):
                return named
        return pupil

    def _free_nickname(self, launch: Launch, school_class: SchoolClass) -> str:
        taken = set(map(folded, self.teaching.register.nicknames(school_class.id).values()))
        names = naming.names(launch, CourseRole.PUPIL, school_class.settings.language)
        return next(name for name in names if folded(name) not in taken)

    def _assign(self, launch: Launch, school_class: SchoolClass, assigned: Playable) -> str:
        """It begins as nobody's, since the platform may hide the link or show it only to some."""
        assert launch.link
        link_hash = digest("link", launch.link.id)
        wanted = NewAssignment(**dict(assigned)).model_copy(update={"pupils": frozenset()})
        [assignment] = self.assigning.assign(school_class, [wanted], link_hash)
        self.store.save_link(
            Link(
                assignment_id=assignment.id,
                class_id=school_class.id,
                link_hash=link_hash,
                line_item=launch.line_item,
            )
        )
        return assignment.id


def _id(*parts: str) -> str:
    return digest(*parts)[: tokens.ID_LENGTH]
