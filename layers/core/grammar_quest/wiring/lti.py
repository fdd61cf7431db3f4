"""The parts of the LTI tool. Those that sign or call out are imported only when they are needed."""

from __future__ import annotations

import logging
import threading
import time
from functools import cached_property
from typing import TYPE_CHECKING

from grammar_quest.adapters.database.lti_courses import SqlCourses
from grammar_quest.adapters.database.lti_platforms import SqlPlatforms, SqlSigningKeys
from grammar_quest.adapters.database.lti_scores import SqlScores
from grammar_quest.adapters.database.own_quests import SqlOwnQuests
from grammar_quest.common.errors import ConflictError
from grammar_quest.common.workflows import Job, Workflow
from grammar_quest.lti.gradebook import Gradebook
from grammar_quest.players import tokens
from grammar_quest.wiring.platform import Host

if TYPE_CHECKING:
    from grammar_quest.classroom.assigning import Assigning
    from grammar_quest.classroom.assignment_views import AssignmentView
    from grammar_quest.lti.keys import Keyring
    from grammar_quest.lti.launching import Launching
    from grammar_quest.lti.linking import Linking
    from grammar_quest.lti.registering import Registering
    from grammar_quest.lti.sending import Sender
    from grammar_quest.wiring.services import Services

KEY_FILE = "lti.key"
QUICK_TRIES = 3
"""A run of the state machine goes on for these. Later ones wait for the next run, or for tidying."""

logger = logging.getLogger(__name__)


class LtiParts:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.platform.database
        self._is_on_aws = services.platform.host is Host.AWS
        self._last_minute = ""
        self.stopping = threading.Event()
        self.platforms = SqlPlatforms(self._database)
        self._courses = SqlCourses(self._database)
        self._scores = SqlScores(self._database)
        self.gradebook = Gradebook(
            self._scores, self._courses, self.platforms, services.classes.roster, self._results
        )

    def framers(self) -> list[str]:
        """The origins that may frame the pages."""
        return [site for each in self.platforms.find() for site in each.framers] if self._is_on else []

    def send_scores(self) -> None:
        if self._is_in_use():
            self.sender.send()

    def has_more_to_send(self) -> bool:
        """Whether another round in a minute is worth its cost."""
        if not self._is_in_use():
            return False
        return self._scores.any_waiting(QUICK_TRIES) or bool(
            self._scores.courses_with_news(time.time(), None)
        )

    def send_scores_soon(self) -> None:
        """For AWS, where a schedule would keep the database awake. Each minute has at most one run."""
        minute = f"minute-{int(time.time() // 60)}"
        if self._start_sending is None or minute == self._last_minute:
            return
        try:
            if self._is_in_use():
                self._start_sending(Job(id=minute))
            self._last_minute = minute
        except Exception:
            # The move is committed, so its request must be answered.
            logger.exception("Scores wait for the next move, or for tidying")

    def tidy(self) -> None:
        if not self._is_on:
            return
        for keeper in (self.platforms, self._courses):
            keeper.delete_older_than(time.time())
        if self._is_on_aws:
            self.send_scores()
        elif self._is_in_use():
            # A slow platform must hold up neither the server's start nor the rest of the tidying.
            self._services.platform.workflow(self._send, None)(Job(id="scores"))

    @cached_property
    def registering(self) -> Registering:
        from grammar_quest.lti.registering import Registering

        return Registering(self.platforms, self._keyring, self._services.classes.register.delete_class)

    @cached_property
    def launching(self) -> Launching:
        from grammar_quest.lti.launching import Launching
        from grammar_quest.lti.verifying import Verifier
        from grammar_quest.wiring.class_routes import teaching_of

        return Launching(
            Verifier(self.platforms),
            self._courses,
            self.linking,
            teaching_of(self._services),
            self._assigning,
            SqlOwnQuests(self._database).lend,
            self._services.settings.default_level,
        )

    @cached_property
    def linking(self) -> Linking:
        from grammar_quest.lti.linking import Linking

        return Linking(self.platforms, self._keyring, self._assigning.title)

    @cached_property
    def sender(self) -> Sender:
        from grammar_quest.lti.sending import Sender

        return Sender(
            self._scores, self._courses, self.platforms, self._keyring, self._results, self.stopping
        )

    @cached_property
    def _keyring(self) -> Keyring:
        from grammar_quest.lti.keys import Keyring

        return Keyring(SqlSigningKeys(self._database), self._secret)

    @cached_property
    def _assigning(self) -> Assigning:
        from grammar_quest.wiring.assignments import assigning

        return assigning(self._services)

    @cached_property
    def _start_sending(self) -> Workflow | None:
        machine = self._services.settings.scores_state_machine
        return self._services.platform.workflow(self._send, machine) if machine else None

    @property
    def _is_on(self) -> bool:
        """A stack has the secret only if it was deployed for platforms."""
        return not self._is_on_aws or bool(self._services.settings.lti_key)

    def _is_in_use(self) -> bool:
        return self._is_on and bool(self.platforms.find())

    def _results(self, class_id: str) -> list[AssignmentView]:
        school_class = self._services.classes.register.find_class(id=class_id)
        return self._assigning.views(school_class) if school_class else []

    def _send(self, _job: Job) -> None:
        self.send_scores()

    def _secret(self) -> str:
        settings = self._services.settings
        if not self._is_on:
            raise ConflictError("platforms-off", "Deploy the stack with LearningPlatforms=true first.")
        if settings.lti_key:
            return settings.lti_key.get_secret_value()
        return tokens.kept_in(settings.data_dir / KEY_FILE)
