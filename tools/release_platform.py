"""A learning platform's part of a release's data folder: at least one row in each of its tables."""

import httpx

from tests.platforms.moodle import Moodle
from tests.support.launching import OPERATOR_KEY, Administrator, LaunchedPupil, LaunchedTeacher
from tests.support.writing import Author

SETTINGS = {"operator_key": OPERATOR_KEY, "lti_key": "a release's, which guards nothing"}


def launch_a_course(client: httpx.Client) -> list[tuple[str, str]]:
    """Paths to read, each with a token that lasts. No score is left waiting for a later tidying."""
    administrator = Administrator(client)
    with Moodle() as moodle:
        course = administrator.register(moodle)
        teacher = LaunchedTeacher(client, course.choose(course.add_teacher()))
        author = Author(client, "Mr Li")
        author.account = teacher
        quest = author.publish(author.write("A cat sits on a chair."), teacher)
        link = teacher.link_to(quest=quest)
        stays, leaves = course.add_pupil(), course.add_pupil()
        for person in (stays, leaves):
            player = LaunchedPupil(client, link.launch(person)).comic(quest)
            player.say("A cat sits on a chair.")
            player.request("POST", "/advance").raise_for_status()
        del course.roles[leaves.sub]
        teacher.request("POST", "/gradebook/retry").raise_for_status()
        copy = course.copy("English 8")
        LaunchedPupil(client, copy.links[0].launch(copy.add_pupil()))
    administrator.invite()
    key = teacher.request("POST", "/key").raise_for_status().json()["token"]
    return [(f"/v1/classes/{teacher.id}{part}", key) for part in ("/gradebook", "/assignments")]
