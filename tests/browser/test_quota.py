"""What a visitor sees at the end of the quota."""

from playwright.sync_api import expect

from grammar_quest.players.visitors import Cost

SENTENCE = "The detective examines the desk."


def test_a_refused_sentence_stays_in_the_box_with_the_reason_in_the_players_words(player, services):
    player.start()
    services.platform.visitors.charge(Cost(stored_bytes=1e12))
    player.write(SENTENCE)
    expect(player.page.locator("#objection")).to_contain_text("no more room here for players without a class")
    expect(player.box).to_have_value(SENTENCE)
