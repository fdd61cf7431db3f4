"""Access tokens, and the scores that they let a tool post."""

import secrets
from datetime import datetime

import jwt

from tests.platforms.refusals import RefusedError, require
from tests.platforms.vocabulary import PUPIL, SCORE_SCOPE

ASSERTION = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
SCORE_TYPE = "application/vnd.ims.lis.v1.score+json"
ACTIVITY = ("Initialized", "Started", "InProgress", "Submitted", "Completed")
GRADING = ("FullyGraded", "Pending", "PendingManual", "Failed", "NotReady")


def moment(score):
    try:
        when = datetime.fromisoformat(score["timestamp"])
    except (KeyError, TypeError, ValueError) as error:
        raise RefusedError(400, "timestamp must be in ISO 8601") from error
    require(when.tzinfo, 400, "timestamp has no time zone")
    return when


class Gradebook:
    def __init__(self, platform):
        self._platform = platform
        self._grants = {}

    def revoke_tokens(self):
        self._grants.clear()

    def grant(self, form):
        require(form.get("grant_type") == "client_credentials", 400, "unsupported_grant_type")
        require(form.get("client_assertion_type") == ASSERTION, 400, "invalid_request")
        assertion = form.get("client_assertion", "")
        subject = jwt.decode(assertion, options={"verify_signature": False}).get("sub")
        client = next((each for each in self._platform.clients if each.id == subject and each.active), None)
        require(client, 401, "invalid_client")
        client.verified(assertion, audience=self._platform.token_audience, once="jti")
        scopes = form.get("scope", "").split()
        require(scopes and set(scopes) <= set(client.scopes), 400, "invalid_scope")
        token = secrets.token_hex()
        self._grants[token] = client, scopes
        return {"access_token": token, "token_type": "Bearer", "expires_in": 3600, "scope": " ".join(scopes)}

    def record(self, link, token, media_type, score):
        platform = self._platform
        client, scopes = self._grants.get(token, (None, ()))
        require(SCORE_SCOPE in scopes, 401, "the access token is not valid for scores")
        require(link and link.maximum, 404, "there is no such line item")
        require(client is link.course.client, 403, "the line item is another tool's")
        require(media_type == SCORE_TYPE, 400, f"the content type must be {SCORE_TYPE}")
        require(score.get("activityProgress") in ACTIVITY, 400, "activityProgress is not valid")
        require(score.get("gradingProgress") in GRADING, 400, "gradingProgress is not valid")
        when = moment(score)

        roles = link.course.roles.get(score.get("userId"), ())
        require(PUPIL in roles, platform.unfit_status, "User not found in course or is not a student")
        if "scoreGiven" in score:
            require(score.get("scoreMaximum", 0) > 0, platform.unfit_status, "scoreMaximum is missing")
            require(score["scoreGiven"] >= 0, platform.unfit_status, "scoreGiven is below zero")
        require(link.published or platform.grades_unpublished, 422, "The assignment is not published")
        earlier = [moment(each) for each in link.scores if each["userId"] == score["userId"]]
        is_stale = earlier and platform.is_stale(when, earlier[-1])
        require(not is_stale, platform.stale_status, "A score with a later timestamp is on record")
        link.scores.append(score)
