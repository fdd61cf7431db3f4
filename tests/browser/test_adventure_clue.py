from playwright.sync_api import expect


def test_a_clue_asked_for_at_the_foot_of_a_phone_stays_in_view_with_the_buttons(visit):
    page = visit("/adventure")
    page.set_viewport_size({"width": 390, "height": 844})
    page.locator("#stories button").first.click()
    expect(page.locator("#turn")).to_be_visible()
    page.locator("#ask-clue").evaluate("button => button.scrollIntoView({ block: 'end' })")
    page.locator("#ask-clue").press("Enter")
    expect(page.locator("#clue")).to_be_in_viewport(ratio=1)
    expect(page.locator("#send")).to_be_in_viewport(ratio=0.9)
