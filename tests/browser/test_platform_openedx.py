"""Against a platform side that we did not write. tests/platforms/openedx says which parts are Open edX's."""

import pytest
from playwright.sync_api import expect

from tests.platforms.browsing import administer, blocks_third_party_cookies, choose_the_quest, play, tool_in
from tests.platforms.loopback import fetch
from tests.platforms.openedx.process import open_edx
from tests.support import marker
from tests.support.launching import OPERATOR_KEY
from tests.support.teacher_page import LAPTOP, follow, press

# Our form's fields, and what Studio calls them.
DETAILS = {
    "Client ID": "Client ID",
    "Deployment IDs": "Deployment ID",
    "Keyset URL": "Keyset URL",
    "Token URL": "Access Token URL",
    "Authorization URL": "Login URL",
}


@pytest.fixture
def services(launch):
    return launch(operator_key=OPERATOR_KEY, replacing={"engines.embedded.analyze": marker.analyze})


@pytest.fixture
def edx(address, tmp_path):
    tool = f"{address}/lti"
    with open_edx(
        tmp_path, login_url=f"{tool}/login", launch_url=f"{tool}/launch", jwks_url=f"{tool}/keys"
    ) as url:
        yield url


def test_open_edx_is_registered_links_a_quest_launches_it_and_gets_the_grade(edx, services, visit):
    studio = visit(f"{edx}/studio", viewport=LAPTOP)
    settings = administer(studio.context.new_page())
    settings.get_by_text("Paste a platform's details").press("Enter")
    settings.get_by_label("Name", exact=True).fill("Riverside")
    settings.get_by_label("Issuer").fill(edx)
    for ours, theirs in DETAILS.items():
        settings.get_by_label(ours).fill(studio.locator(f"p:has-text('{theirs}:')").inner_text().split()[-1])
    press(settings, "Register")
    expect(settings.get_by_role("listitem").filter(has_text="Riverside")).to_be_visible()

    with studio.expect_popup() as opened:
        follow(studio, "Deep Linking Launch")
    choose_the_quest(opened.value)
    expect(opened.value.get_by_text("successfully saved in the LMS")).to_be_visible()

    tool = tool_in(visit(f"{edx}/unit"))
    score = play(tool)
    assert blocks_third_party_cookies(tool)
    services.lti.send_scores()
    grades = fetch("GET", f"{edx}/grades").json()
    assert grades == {"pupil": {"points": pytest.approx(score / 10), "out_of": 10}}
