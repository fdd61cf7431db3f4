"""A mock that accepted anything would prove nothing, so these put a careless tool in front of them."""

import time
import uuid
from types import SimpleNamespace

import httpx
import jwt
import pytest
from flask import Flask

from tests.platforms.canvas import Canvas
from tests.platforms.gradebook import ASSERTION, SCORE_TYPE
from tests.platforms.keys import key_called
from tests.platforms.launches import FIXED
from tests.platforms.loopback import fetch, origin_serving
from tests.platforms.moodle import Moodle
from tests.platforms.refusals import RefusedError
from tests.platforms.routes import ANSWER_LOST
from tests.platforms.vocabulary import GRADES, LINKING, LTI, SCORE_SCOPE


@pytest.fixture(params=[Moodle, Canvas])
def school(request):
    published = key_called("tool").public | {"alg": "RS256", "use": "sig"}
    tool = Flask(__name__)
    tool.get("/keys", endpoint="keys")(lambda: {"keys": [published]})
    with origin_serving(tool) as url, request.param() as platform:
        platform.add_tool(login_url=f"{url}/login", launch_url=f"{url}/launch", jwks_url=f"{url}/keys")
        yield SimpleNamespace(platform=platform, course=platform.add_course(), published=published)


def authorisation(launch):
    echoed = {name: launch.login.fields[name] for name in ("client_id", "login_hint", "lti_message_hint")}
    return FIXED | echoed | {"redirect_uri": launch.target, "state": "s", "nonce": "n"}


def claims_of(launch):
    token = launch.answer(authorisation(launch)).fields["id_token"]
    keys = jwt.PyJWKSet.from_dict(fetch("GET", launch.platform.jwks_url).json())
    key = keys[jwt.get_unverified_header(token)["kid"]]
    return jwt.decode(token, key, ["RS256"], audience=launch.client.id, leeway=10)


def signed_by_tool(client, **claims):
    now, once = int(time.time()), uuid.uuid4().hex
    usual = {"iss": client.id, "sub": client.id, "iat": now, "exp": now + 300, "jti": once, "nonce": once}
    return key_called("tool").sign(usual | claims)


def test_a_launch_is_signed_without_names_and_only_for_an_exact_request(school):
    link, ana = school.course.add_link(), school.course.add_pupil()
    school.platform.rotate_keys()
    assert not claims_of(link.launch(ana)).keys() & {"name", "given_name", "email"}
    with pytest.raises(jwt.InvalidSignatureError):
        claims_of(link.launch(ana, forged=True))

    launch = link.launch(ana)
    changes = [{"utm": "1"}, {"redirect_uri": f"{launch.target}/"}, {"prompt": "login"}, {"nonce": ""}, {}]
    answers = [
        fetch("GET", school.platform.auth_url, params=authorisation(launch) | each) for each in changes
    ]
    assert [answer.status_code for answer in answers] == [400, 400, 400, 400, 200]
    assert launch.login.action in fetch("GET", launch.page).text


def test_a_deep_link_needs_a_single_audience_and_its_data_back(school):
    launch, issuer = school.course.choose(school.course.add_teacher()), school.platform.issuer
    good = {
        "aud": issuer,
        f"{LTI}message_type": "LtiDeepLinkingResponse",
        f"{LTI}version": "1.3.0",
        f"{LTI}deployment_id": school.course.deployment,
        f"{LINKING}data": claims_of(launch)[f"{LINKING}deep_linking_settings"]["data"],
        f"{LINKING}content_items": [{"type": "ltiResourceLink", "custom": {"quest": "detective"}}],
    }
    for fault in ({"aud": [issuer]}, {f"{LINKING}data": None}, {"iss": "another"}):
        with pytest.raises(RefusedError):
            launch.accept(signed_by_tool(launch.client, **good | fault))
    (link,) = launch.accept(signed_by_tool(launch.client, **good))
    (copied,) = school.course.copy("Next year").links
    assert copied.id != link.id
    assert copied.custom == {"quest": "detective"}

    del school.published["alg"]
    if isinstance(school.platform, Canvas):
        with pytest.raises(RefusedError, match="has no alg"):
            launch.accept(signed_by_tool(launch.client, **good))


def test_scores_are_refused_as_each_platform_refuses_them(school):
    platform, course = school.platform, school.course
    link, ana, teacher = course.add_link(maximum=10), course.add_pupil(), course.add_teacher()
    form = {"grant_type": "client_credentials", "client_assertion_type": ASSERTION, "scope": SCORE_SCOPE}
    form["client_assertion"] = signed_by_tool(course.client, aud=platform.token_url)
    token = fetch("POST", platform.token_url, data=form).json()["access_token"]
    assert fetch("POST", platform.token_url, data=form).status_code == 400
    item = httpx.URL(claims_of(link.launch(ana))[GRADES]["lineitem"])
    scores = item.copy_with(path=f"{item.path}/scores")

    def post(second, *, url=scores, agent="tool", **changes):
        score = {
            "userId": ana.sub,
            "timestamp": f"2030-01-01T00:00:{second}Z",
            "scoreGiven": 3,
            "scoreMaximum": 4,
        }
        score |= {"activityProgress": "Completed", "gradingProgress": "FullyGraded"} | changes
        headers = {"Authorization": f"Bearer {token}", "Content-Type": SCORE_TYPE, "User-Agent": agent}
        return fetch("POST", str(url), json=score, headers=headers).status_code

    statuses = [
        post("10.1"),
        post("10.2"),
        post("09"),
        post("20", userId=teacher.sub),
        post("20", scoreMaximum=0),
    ]
    statuses += [post("30", agent=""), post("40", url=f"{item}/scores")]
    expected = {"moodle": [200, 409, 409, 400, 400, 200, 404], "canvas": [200, 200, 400, 422, 422, 403, 200]}
    assert statuses == expected[platform.family]
    assert link.grade(ana) == 0.75

    platform.mishaps += [503, ANSWER_LOST]
    assert post("50", scoreGiven=1) == 503
    with pytest.raises(httpx.TransportError):
        post("50", scoreGiven=4)
    assert link.grade(ana) == 1
