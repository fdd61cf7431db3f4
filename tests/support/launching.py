"""An administrator, and launches from a mock platform, over HTTP with no browser."""

import json
import re

import httpx

from tests.support.product import bearer
from tests.support.school import Pupil, Teacher

OPERATOR_KEY = "the operator's key"


def given(answer):
    """What the server put in a page for its script."""
    return json.loads(re.search(r'id="given">(.*?)</script>', answer.text)[1])


class Administrator:
    def __init__(self, client, key=OPERATOR_KEY):
        self.client, self.key = client, key
        self.page = {"page": str(client.base_url)}

    def request(self, method, path, **options):
        return self.client.request(method, f"/v1/lti{path}", headers=bearer(self.key), **options)

    def platforms(self):
        return self.request("GET", "/platforms").raise_for_status().json()["platforms"]

    def invite(self):
        return httpx.URL(
            self.request("POST", "/invitations", json=self.page).raise_for_status().json()["address"]
        )

    def register(self, platform):
        """By an address. The answer is a course there."""
        address = self.invite().copy_merge_params(platform.invitation())
        self.client.get(address, headers={"Referer": f"{platform.url}/"}).raise_for_status()
        return platform.add_course(client=platform.clients[-1].activate())


def signed(client, launch):
    """The body that the launch page sends, after the login and the platform's answer."""
    login = given(launch.login.post(client).raise_for_status())
    return {"id_token": launch.answer(login["authorize"]).fields["id_token"], "proof": login["proof"]}


def attempt(client, launch):
    return client.post("/v1/lti/launches", json=signed(client, launch))


class LaunchedPupil(Pupil):
    def __init__(self, client, launch):
        self.client, self.launched = client, attempt(client, launch).raise_for_status().json()
        self.id, self.token = self.launched["id"], self.launched["token"]
        assert self.launched["role"] == "pupil"

    def finish(self, text):
        """An own comic of one panel. The answer is its score and its turn."""
        player = self.comic("own.comic")
        turn = player.send(text).raise_for_status().json()
        player.panel(1)
        return player.request("POST", "/finish").raise_for_status().json()["score"], turn


class LaunchedTeacher(Teacher):
    def __init__(self, client, launch):
        self.client, self.launched = client, attempt(client, launch).raise_for_status().json()
        self.id, self.token, self._launch = self.launched["class_id"], self.launched["token"], launch
        assert self.launched["role"] == "teacher"

    def link_to(self, **work):
        """The link that the platform makes of this choice."""
        body = {"ticket": self.launched["ticket"], **work}
        answer = self.request("POST", "/platform-links", json=body).raise_for_status().json()
        (link,) = self._launch.accept(answer["jwt"])
        return link

    def nicknames(self):
        return [pupil["nickname"] for pupil in self.read()["pupils"]]
