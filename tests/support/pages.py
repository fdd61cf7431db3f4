"""Checks that hold for every page."""

from axe_playwright_python.sync_playwright import Axe

# To preload, axe copies imported style sheets inline, which our content policy forbids.
OPTIONS = {"resultTypes": ["violations"], "preload": False}


def serious_violations(page):
    """What axe-core finds serious or critical on the screen as it stands, once nothing moves."""
    page.evaluate(
        """Promise.allSettled(document.getAnimations()
            .filter((animation) => animation.effect.getTiming().iterations !== Infinity)
            .map((animation) => animation.finished))"""
    )
    return [
        f"{violation['id']}: {node['html']}"
        for violation in Axe().run(page, options=OPTIONS).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
