"""Brings gradebooks up to date with the assignments' results.

Nothing tells it of a finished game or a ruling. It compares each result with what it last sent, so a
restart loses nothing and the classroom needn't know of platforms.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import StringConstraints

from grammar_quest.classroom.assignment_views import AssignmentView
from grammar_quest.common.errors import InvalidError, NotFoundError
from grammar_quest.lti.calling import Answer, PlatformError, call
from grammar_quest.lti.claims import Foreign
from grammar_quest.lti.keys import Keyring
from grammar_quest.lti.platforms import SCORE_SCOPE, Platform
from grammar_quest.lti.scores import Score, unsent_changes
from grammar_quest.lti.store import Course, CourseStore, PlatformStore, ScoreStore
from grammar_quest.players import tokens

SCORE_TYPE = "application/vnd.ims.lis.v1.score+json"
ROUND_SECONDS = 45
WAITED_SECONDS = 5
LEASE_SECONDS = 2 * ROUND_SECONDS
"""A round's last score may begin just before its time is up."""


class AccessToken(Foreign):
    access_token: Annotated[str, StringConstraints(pattern=r"^[!-~]+$")]


@dataclass
class Connection:
    """To one platform, for one round. Once it has failed, the round's other scores don't wait for it too."""

    platform: Platform
    keyring: Keyring
    token: str | None = None
    failure: PlatformError | None = None

    def post(self, score: Score, user_id: str) -> Answer:
        if self.failure:
            raise self.failure
        try:
            self.token = self.token or self._new_token()
            message = score.message(user_id)
            return call("POST", score.url, bearer=self.token, media_type=SCORE_TYPE, json=message)
        except PlatformError as error:
            self.failure = error
            raise

    def _new_token(self) -> str:
        client, url = self.platform.client_id, self.platform.token_url
        claims = {"iss": client, "sub": client, "aud": self.platform.token_audience or url}
        request = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": self.keyring.sign(claims | {"jti": tokens.new_id()}),
            "scope": SCORE_SCOPE,
        }
        answer = call("POST", url, data=request).json("a token")
        try:
            return AccessToken.read(answer, "", "The platform's token").access_token
        except InvalidError as error:
            raise PlatformError(error.detail) from None


@dataclass(frozen=True)
class Sender:
    store: ScoreStore
    courses: CourseStore
    platforms: PlatformStore
    keyring: Keyring
    results: Callable[[str], list[AssignmentView]]
    """By the id of the class."""
    stopping: threading.Event = field(default_factory=threading.Event)

    def send(self, class_id: str | None = None, seconds: float = ROUND_SECONDS) -> None:
        """One round, for a class or for all. What it has no time for is left to the next."""
        deadline = time.monotonic() + seconds
        platforms = {each.id: Connection(each, self.keyring) for each in self.platforms.find()}

        def has_time() -> bool:
            return time.monotonic() < deadline and not self.stopping.is_set()

        for course in self.store.courses_with_news(time.time(), class_id):
            connection, now = platforms.get(course.platform_id), time.time()
            if connection and has_time() and self.store.take(course.class_id, now, now + LEASE_SECONDS):
                try:
                    with suppress(NotFoundError):  # Something of the class has just been deleted.
                        self._update(course, connection, has_time)
                finally:
                    self.store.release(course.class_id)

    def try_again(self, class_id: str) -> None:
        """While a teacher waits."""
        self.store.make_due(class_id, time.time())
        self.send(class_id, WAITED_SECONDS)

    def _update(self, course: Course, connection: Connection, has_time: Callable[[], bool]) -> None:
        user_ids = {each.pupil_id: each.user_id for each in self.courses.members(class_id=course.class_id)}
        self.store.reconciled(course, [each for each in self._changed(course) if each.pupil_id in user_ids])
        for score in self.store.of_class(course.class_id):
            if score.due_at is not None and score.due_at <= time.time() and has_time():
                self.store.save(self._try(score, user_ids[score.pupil_id], connection))

    def _changed(self, course: Course) -> Iterator[Score]:
        line_items = {link.assignment_id: link.line_item for link in self.courses.links(course.class_id)}
        return unsent_changes(self.store.of_class(course.class_id), self.results(course.class_id), line_items)

    def _try(self, score: Score, user_id: str, connection: Connection) -> Score:
        # Stored first, so that the next timestamp is later even if this process dies while it sends.
        self.store.save(score := score.stamped(time.time()))
        try:
            answer = connection.post(score, user_id)
        except PlatformError as error:
            return score.postponed(error.detail, time.time())
        if answer.is_success:
            return score.arrived()
        return score.refused(answer.status, answer.quoted, time.time())
