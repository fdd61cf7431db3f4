"""Scores reach the gradebook, whatever happens on the way."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammar_quest.classroom.assignments import Result
from grammar_quest.lti import sending
from grammar_quest.lti.scores import FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS, Grade, Score
from tests.platforms.routes import ANSWER_LOST, HANG_UP
from tests.support.adventuring import FRIENDLY_WAY
from tests.support.launching import LaunchedPupil, LaunchedTeacher
from tests.support.product import eventually
from tests.support.school import only_on_sqlite

POOR, GOOD = "Detective examine the desk.", "The detective examines the desk."


class Homework:
    def __init__(self, site, course, **custom):
        self.link = course.add_link(custom=custom or {"quest": "own.comic"}, maximum=100)
        self.person = course.add_pupil()
        self.ana = LaunchedPupil(site, self.link.launch(self.person))
        self.teacher = LaunchedTeacher(site, self.link.launch(course.add_teacher()))

    @property
    def arrived(self):
        return [score["scoreGiven"] for score in self.link.scores_of(self.person)]

    def shown(self):
        (score,) = self.teacher.read("/gradebook")["scores"]
        return score["status"], score["problem"]

    def withdraw_marks(self, turn):
        ruling = {"withdrawn": [mistake["id"] for mistake in turn["mistakes"]]}
        self.teacher.request("PUT", f"/sentences/{turn['id']}/ruling", json=ruling).raise_for_status()


@pytest.fixture
def work(site, course):
    return Homework(site, course)


def test_a_score_is_sent_once_and_again_after_each_ruling(services, moodle, work, clock):
    clock(sending)  # All in one second, of which Moodle takes only the first.
    services.tidy()
    assert moodle.requests_to("token") == []
    poor, turn = work.ana.finish(POOR)
    for _ in range(2):
        services.tidy()
    work.withdraw_marks(turn)
    services.tidy()
    work.teacher.request("DELETE", f"/sentences/{turn['id']}/ruling").raise_for_status()
    services.tidy()
    assert (work.arrived, moodle.refusals) == ([poor, 100, poor], [])
    assert (poor < 100, work.shown()) == (True, ("sent", None))


@only_on_sqlite
def test_the_teacher_sees_a_new_result_waiting_before_any_sender_has(work):
    def scores(answer):
        return [(each["score"], each["status"]) for each in answer["scores"]]

    poor, turn = work.ana.finish(POOR)
    assert scores(work.teacher.read("/gradebook")) == [(poor, "waiting")]
    assert scores(work.teacher.request("POST", "/gradebook/retry").json()) == [(poor, "sent")]
    work.withdraw_marks(turn)
    assert (scores(work.teacher.read("/gradebook")), work.arrived) == ([(100, "waiting")], [poor])


def test_a_score_outlasts_an_outage_and_a_restart_and_only_the_newest_is_sent(
    start, services, moodle, work, clock
):
    time, moodle.down = clock(sending), HANG_UP
    work.ana.finish(POOR)
    services.lti.send_scores()
    status, problem = work.shown()
    assert (status, "could not be reached" in problem) == ("waiting", True)

    moodle.down = 503
    work.ana.finish(GOOD)
    for _ in range(3):
        services.lti.send_scores()
    assert ("503" in work.shown()[1], len(moodle.requests_to("token"))) == (True, 2)

    moodle.down = None
    time.now += FIRST_WAIT_SECONDS
    start("background").tidy(after_restart=True)
    eventually(lambda: work.shown() == ("sent", None))
    assert work.arrived == [100]


@only_on_sqlite
def test_canvas_counts_one_submission_and_its_refusal_waits_for_the_teacher(
    site, services, administrator, canvas, clock
):
    work, time = Homework(site, administrator.register(canvas)), clock(sending)
    work.link.published = False
    poor, turn = work.ana.finish(POOR)
    for _ in range(2):
        services.lti.send_scores()
        time.now += LONGEST_WAIT_SECONDS
    status, problem = work.shown()
    assert (status, "not published" in problem, len(canvas.requests_to("score"))) == ("refused", True, 1)
    assert "{" not in problem

    work.link.published = True
    assert work.teacher.request("POST", "/gradebook/retry").json()["scores"][0]["status"] == "sent"
    work.withdraw_marks(turn)
    canvas.mishaps += [429, ANSWER_LOST]
    for _ in range(3):
        services.lti.send_scores()
        time.now += LONGEST_WAIT_SECONDS
    assert (work.arrived, work.shown()) == ([poor, 100, 100], ("sent", None))
    assert canvas.submissions(work.link, work.person) == 1


def test_of_several_senders_at_once_one_sends(services, work):
    work.ana.finish(GOOD)
    with ThreadPoolExecutor(4) as pool:
        for round_ in [pool.submit(services.lti.sender.send) for _ in range(4)]:
            round_.result()
    assert work.arrived == [100]


@only_on_sqlite
def test_an_adventure_is_scored_and_work_with_no_column_is_not(site, services, moodle, course):
    work = Homework(site, course, activity="adventure")
    ungraded = LaunchedPupil(site, course.add_link(custom={"quest": "own.comic"}).launch(work.person))
    ungraded.finish(GOOD)
    adventure = work.ana.adventure()
    slip, *_ = [work.ana.act(adventure, text) for text in ("She examine the room.", *FRIENDLY_WAY)]
    services.lti.send_scores()
    work.withdraw_marks(slip)
    services.lti.send_scores()
    assert (work.arrived, len(moodle.requests_to("score"))) == ([round(100 * 10 / 11), 100], 2)
    assert work.teacher.read("/gradebook")["graded"] == [work.ana.launched["assignment_id"]]


def test_placement_counts_as_done_and_names_its_level():
    placed = Result(status="done", late=False, finished_at=1, placed_level="A2")
    grade = Grade.of(placed, "https://moodle.test/lineitem?type_id=1")
    score = Score(assignment_id="a", pupil_id="p", grade=grade)
    assert score.message("7").items() >= {"scoreGiven": 100, "comment": "A2"}.items()
    assert score.url == "https://moodle.test/lineitem/scores?type_id=1"


@given(st.lists(st.floats(0, 2e9), min_size=1, max_size=30))
def test_timestamps_rise_and_waits_are_bounded_whatever_the_clock_does(moments):
    grade = Grade(line_item="https://canvas.test/1", points=50, comment=None, finished_at=0)
    score = Score(assignment_id="a", pupil_id="p", grade=grade)
    for now in moments:
        last, score = score.timestamp, score.stamped(now).refused(503, "It is down.", now)
        assert score.timestamp > last
        assert now + FIRST_WAIT_SECONDS <= score.due_at <= now + LONGEST_WAIT_SECONDS
