"""A mock platform's HTTP side, at every one of its origins."""

import socket
import threading
from dataclasses import dataclass, field

from flask import Flask, g, render_template, request

from tests.platforms.refusals import RefusedError, require

HANG_UP = "the connection closes with nothing done"
ANSWER_LOST = "the score is recorded, and then the connection closes"
FROM_THE_TOOL = ("configuration", "register", "keys", "token", "score")


@dataclass
class Request:
    endpoint: str | None
    method: str
    url: str
    headers: dict = field(repr=False)
    body: dict
    status: int | None = None
    refusal: str | None = None


def bearer():
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token if scheme == "Bearer" else None


def hang_up():
    request.environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR)
    return "", 502


def failure(mishap):
    return hang_up() if mishap == HANG_UP else ("<h1>Down for maintenance</h1>", mishap)


class Routes:
    def __init__(self, platform):
        self.platform = platform
        self._scoring = threading.Lock()
        self.app = app = Flask(__name__, template_folder="pages", static_folder=None)
        app.before_request(self.admit)
        app.after_request(self.note_status)
        app.register_error_handler(RefusedError, self.refuse)
        app.get(platform.paths["configuration"])(self.configuration)
        app.post(platform.paths["register"])(self.register)
        app.route(platform.paths["authorise"], methods=["GET", "POST"])(self.authorise)
        app.get(platform.paths["keys"])(self.keys)
        app.post(platform.paths["token"])(self.token)
        app.post(platform.paths["score"])(self.score)
        app.post("/chosen")(self.chosen)
        app.get("/registering")(self.registering)
        app.get("/launches/<launch_id>")(self.course)
        app.get("/framing")(self.framing)
        app.get("/storage")(self.storage)

    def admit(self):
        body = request.get_json(silent=True) or request.form.to_dict()
        g.entry = Request(request.endpoint, request.method, request.url, dict(request.headers), body)
        self.platform.requests.append(g.entry)
        if request.endpoint not in FROM_THE_TOOL:
            return None
        if self.platform.down:
            return failure(self.platform.down)
        has_agent = request.headers.get("User-Agent")
        require(has_agent or not self.platform.needs_user_agent, 403, "a User-Agent is required")
        return None

    def note_status(self, response):
        g.entry.status = response.status_code
        return response

    def refuse(self, error):
        g.entry.refusal = error.reason
        return self.platform.error_body(error.reason), error.status

    def configuration(self):
        return self.platform.configuration(bearer())

    def register(self):
        return self.platform.register(bearer(), request.json)

    def keys(self):
        return self.platform.key_set()

    def token(self):
        return self.platform.gradebook.grant(request.form), self.platform.token_status

    def score(self, course_id, link_id):
        platform, link = self.platform, self.platform.links.get(link_id)
        with self._scoring:
            mishap = platform.mishaps.pop(0) if platform.mishaps else None
            if mishap not in (None, ANSWER_LOST):
                return failure(mishap)
            if link:
                query = platform.line_item(link).partition("?")[2]
                is_whole = (course_id, request.query_string.decode()) == (link.course.id, query)
                require(is_whole, 401, "the line item's address was altered")
            platform.gradebook.record(link, bearer(), request.mimetype, g.entry.body)
        return hang_up() if mishap else platform.score_receipt(link)

    def authorise(self):
        asked = request.values.to_dict()
        launches = list(self.platform.launches.values())
        launch = next((each for each in launches if each.hint == asked.get("lti_message_hint")), None)
        require(launch, 400, "lti_message_hint is unknown")
        form = launch.answer(asked)
        self.platform.spend_hint(launch)
        return render_template("submit.html", form=form)

    def chosen(self):
        launch = self.platform.launches.get(request.args.get("launch"))
        require(launch and "JWT" in request.form, 400, "the return address was altered, or JWT is missing")
        return render_template("chosen.html", links=launch.accept(request.form["JWT"]))

    def registering(self):
        return render_template("registering.html", address=request.args["tool"])

    def course(self, launch_id):
        return render_template(
            "course.html", platform=self.platform, launch=self.platform.launches[launch_id]
        )

    def framing(self):
        return render_template("frame.html", address=request.args["address"])

    def storage(self):
        return render_template("storage.html")
