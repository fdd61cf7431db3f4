import os
import signal

import pytest

from grammar_quest.ink import painter
from grammar_quest.ink.queue import DrawingQueue
from grammar_quest.ink.stage import Box, Figure, Stage

BALL = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'


@pytest.fixture
def queue():
    queue = DrawingQueue()
    queue.move_to_processes()
    yield queue
    queue.close()


def test_another_process_draws_the_same_picture_and_is_replaced_when_it_is_killed(queue):
    stage = Stage((Figure("ball", BALL, Box(x=10, y=10, width=200, height=200), 0),), floor=600)
    first = queue.run(os.getpid)
    assert first != os.getpid()
    os.kill(first, signal.SIGKILL)
    assert queue.run(painter.picture, stage, {}) == painter.picture(stage, {})
    assert queue.run(os.getpid) != first
