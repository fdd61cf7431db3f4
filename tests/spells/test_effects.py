import pytest

from grammar_quest.spells.embedded.effects import HEDGE, UNTOLD
from tests.support.transcripts import casts_in, run_of


def effect_in(*lines):
    [cast] = casts_in(*lines)
    return cast.effect


@pytest.mark.parametrize(
    ("declaration", "effect"),
    [
        ("I cast Haste on Dorn, because that's all I have left.", "Haste on Dorn."),
        ("i cast haste on dorn because thats all i have left", "Haste on dorn."),
        ("I cast Haste at third level on Dorn and then I hide.", "Haste on Dorn."),
        ("I cast Haste on Dorn with my bonus action.", "Haste on Dorn."),
        ("I cast Haste on Dorn and run for the door.", "Haste on Dorn."),
        ("I cast Disguise Self as a palace guard.", "Disguise Self as a palace guard."),
        ("I cast Haste, oh wait, yes, on Dorn.", "Haste on Dorn."),
        ("I give her a Healing Word at second level.", "I give her a Healing Word."),
        ("I touch Dorn and cast Haste.", "I touch Dorn."),
        ("I cast Telekinesis. I lift the bomb into the cave.", "I lift the bomb into the cave."),
        ('I cast Light on the sign "No entry. Go away."', "Light on the sign No entry."),
    ],
)
def test_an_aim_is_quoted_without_the_chatter_around_it(declaration, effect):
    assert effect_in(f"Priya: {declaration}") == effect


@pytest.mark.parametrize(
    ("lines", "effect"),
    [
        (["Priya: I cast Haste.", "GM: On yourself?", "Priya: Yes, please."], "Haste on yourself."),
        (["Priya: I cast Haste.", "Yuki: On whom?", "Priya: Dorn."], "Haste: Dorn."),
        (["Priya: I could put Haste on Dorn.", "GM: Sure.", "Priya: I cast Haste."], "Haste on Dorn."),
        (["Priya: I cast Haste on Dorn. No, on Wren."], "Haste on Wren."),
    ],
)
def test_the_talk_of_a_cast_gives_its_aim(lines, effect):
    assert effect_in(*lines) == effect


@pytest.mark.parametrize(
    ("lines", "effect"),
    [
        (["Priya: I cast Disguise Self. A grey cloak and a beard."], "A grey cloak and a beard."),
        (["Priya: I cast Message. Dorn, the coast is clear."], "Dorn, the coast is clear."),
        (["Priya: I cast Fog Cloud. Yes. So they can't see us."], "They can't see us."),
        (["Yuki: I'm pretty hurt.", "Priya: I cast Cure Wounds."], "Cure Wounds on Yuki."),
        (["Priya: I run over to Dorn. I cast Cure Wounds."], "I run over to Dorn."),
        (
            ["Priya: I cast Hunter's Mark.", "GM: Okay.", "Priya: I shoot the ogre."],
            "Hunter's Mark, for this attack: I shoot the ogre.",
        ),
    ],
)
def test_the_lines_around_a_bare_declaration_suggest_its_aim(lines, effect):
    assert effect_in(*lines) == HEDGE + effect


def test_an_effect_that_is_less_likely_than_not_says_so():
    unsure = "You see a cart come slowly round the corner of the street."
    sure = "You feel your whole body speed up, and your movement is doubled."

    assert effect_in("Priya: I cast Haste.", f"GM: {unsure}") == HEDGE + unsure
    assert effect_in("Priya: I cast Haste.", f"GM: {sure}") == sure


@pytest.mark.parametrize(
    "lines",
    [
        ["Priya: I cast Haste.", "GM: On yourself?", "Priya: No."],
        ["Yuki: I run over to Dorn.", "Priya: I cast Haste."],
        ["Priya: I cast Haste.", "Yuki: Initiative?", "Priya: 13."],
        ["Priya: I cast Bless.", "GM: As you move, you take 5 points of fire damage."],
        ["Priya: I cast Fireball.", "GM: Dorn, you're up.", "GM: It takes 9 damage."],
        ["Priya: I cast Fireball.", "GM: What's your DC?", "Priya: 17.", "GM: 17."],
        ["Priya: I cast Thunderwave.", "GM: Con saves."],
        ["Priya: I cast Fireball.", "GM: Dorn.", "Marcus: Hi, Dorn here.", "GM: It takes 9 damage."],
        ["Priya: I cast Fireball.", "Marcus: I shoot it.", "GM: It takes 9 damage."],
        ["Priya: I cast Hold Person.", "GM: If it fails, you will know."],
    ],
)
def test_other_talk_nearby_is_no_effect(lines):
    assert effect_in(*lines) == UNTOLD


def test_a_late_ruling_is_told_from_other_damage_by_its_kind_and_is_cited():
    [cast] = casts_in(
        "Priya: I cast Fireball at the ogre.",
        "GM: The arrow does 6 points of piercing damage.",
        "Marcus: Pass the crisps.",
        "GM: Okay, it takes 28 points of fire damage, and let me check the map.",
    )

    assert cast.effect == "Fireball at the ogre. It takes 28 points of fire damage."
    assert [ref.segment for ref in cast.source_refs] == [1, 4]


def test_damage_that_is_halved_is_given_as_halved():
    lines = ["Priya: I cast Fireball.", "GM: That's 28 fire damage.", "GM: It takes 14 fire damage."]

    assert effect_in(*lines) == "It takes 14 fire damage."


@pytest.mark.parametrize(
    ("lines", "effect"),
    [
        (["Priya: I cast Cure Wounds.", "Yuki: Oh.", "Priya: That's 13."], "Heals 13 hit points."),
        (["Priya: I cast Cure Wounds.", "GM: What level?", "Priya: First. Eight."], "Heals 8 hit points."),
        (["Priya: I cast Cure Wounds.", "Priya: Seven. Twelve. Twenty-one."], "Heals 21 hit points."),
        (["Priya: I cast Cure Wounds.", "GM: That's 2d8 plus 4."], "Heals 2d8 plus 4 hit points."),
        (
            ["Priya: I cast Fire Bolt.", "GM: Roll to hit.", "Priya: 22.", "GM: Roll damage.", "Priya: 9."],
            "The roll for damage is 9.",
        ),
    ],
)
def test_of_the_numbers_that_are_called_out_the_sum_of_the_spells_own_dice_counts(lines, effect):
    assert effect_in(*lines) == effect


def test_a_sum_that_other_numbers_follow_is_left_out_where_the_aim_is_known():
    lines = ["Priya: I cast Cure Wounds on Dorn.", "Priya: Eight."]

    assert effect_in(*lines) == "Cure Wounds on Dorn. Heals 8 hit points."
    assert effect_in(*lines, "Priya: And I forgot the necklace, so call it 11.") == "Cure Wounds on Dorn."


@pytest.mark.parametrize(
    ("spell", "ruling", "effect"),
    [
        ("Hold Person", "That's a failure.", "A saving throw fails."),
        ("Hold Person", "He makes his saving throw.", "He makes his saving throw."),
        ("Bane", "One fails. The other succeeds.", "One saving throw fails and another succeeds."),
        ("Hold Person", "The spell has no effect.", "The spell has no effect."),
        ("Fire Bolt", "12 does not hit.", "The attack misses."),
        ("Fire Bolt", "That hits. The other arrow, 12, misses.", "The attack hits."),
        ("Feather Fall", "Okay. You land softly on your feet.", "You land softly on your feet."),
    ],
)
def test_a_verdict_says_whether_the_spell_took_hold(spell, ruling, effect):
    assert effect_in(f"Priya: I cast {spell}.", f"GM: {ruling}") == effect


def test_a_saving_throw_that_comes_much_later_is_for_something_else():
    meanwhile = [f"Yuki: {word}." for word in ["Oh", "no", "what", "a", "pity", "that", "is", "so", "sad"]]
    lines = ["Priya: I cast Hold Person.", "GM: She resists.", *meanwhile, "GM: That's a failure."]

    assert effect_in(*lines) == "A saving throw succeeds."


def test_the_caster_may_be_the_one_who_says_how_it_went():
    assert (
        effect_in("Priya: I cast Bane.", "GM: Eighteen.", "Priya: That saves.") == "A saving throw succeeds."
    )
    assert effect_in("Priya: I cast Fire Bolt. No, it doesn't hit.") == "The attack misses."


def test_narration_belongs_to_the_spell_that_has_that_kind_of_result():
    ruling = "GM: The guard shrinks into a toad."

    assert effect_in("Yuki: I cast Polymorph.", ruling) == "The guard shrinks into a toad."
    assert effect_in("Yuki: I cast Bless on Dorn.", ruling) == "Bless on Dorn."


def test_narration_of_the_casting_is_better_than_nothing():
    told = "You touch the wall and it parts like wet clay."

    assert effect_in("Priya: I cast Stone Shape.", f"GM: {told}") == told


def test_of_several_sentences_the_one_that_tells_of_the_spells_own_work_is_quoted():
    told = "A faint aura of abjuration glows around the chest."
    ruling = f"GM: Okay, give me a second. The innkeeper goes back to wiping his tables. {told}"

    assert effect_in("Priya: I cast Detect Magic.", ruling) == told


def test_an_aim_that_tells_little_does_not_crowd_out_the_answer():
    told = "You see two invisible figures standing by the door."

    assert told in effect_in("Priya: I cast See Invisibility for the next hour.", f"GM: {told}")


def test_without_speakers_the_narration_is_still_found():
    told = "The guard shrinks and turns into a toad."

    assert effect_in("I cast Polymorph.", "Who has the crisps?", told, "I love this game.") == told


def test_the_casters_next_deed_is_no_part_of_the_quotation():
    declaration = "Priya: I point at the ogre to cast Slow and then I climb back up into the cart."

    assert "cart" not in effect_in(declaration)
    assert "ogre" in effect_in(declaration)


def test_a_spell_of_several_bolts_has_not_missed_while_one_hits():
    lines = ["Priya: I cast Scorching Ray.", "GM: 12 does not hit.", "Priya: And 19?", "GM: That hits."]

    assert "The attack misses." in effect_in(*lines[:2])
    assert "The attack misses." not in effect_in(*lines)


def test_a_monsters_hit_does_not_undo_a_single_bolts_miss():
    lines = ["Priya: I cast Fire Bolt.", "GM: That misses.", "GM: The ogre hits you with its club."]

    assert "misses" in effect_in(*lines)


def test_damage_is_reported_rather_than_the_hit():
    lines = ["Priya: I cast Fire Bolt at the rat. 17 to hit.", "GM: Hit.", "Priya: 7 damage."]

    assert effect_in(*lines) == "Fire Bolt at the rat. The roll for damage is 7."


def test_in_a_typed_game_a_nod_is_no_effect():
    [cast] = run_of("Priya: I cast Haste on Dorn.\nGM: Got it.").extract_all().casts

    assert cast.effect == "Haste on Dorn."


def test_a_guess_is_not_added_to_what_is_sure():
    approach = "Priya: I walk over to Wren."

    assert effect_in(approach, "Priya: I cast Fly.") == f"{HEDGE}I walk over to Wren."
    assert effect_in(approach, "Priya: I cast Fly on Dorn.") == "Fly on Dorn."


@pytest.mark.parametrize("run", ["and ", "level ", "twenty one ", "2 d6 "])
def test_speech_recognition_that_is_stuck_on_a_word_does_not_hide_the_cast(run):
    lines = ["Priya: I cast Fireball at the ogre.", f"Priya: I {run * 60}banana.", f"GM: {run * 60}banana."]

    assert effect_in(*lines) == "Fireball at the ogre."


@pytest.mark.parametrize(
    "declaration",
    [
        "I cast “Haste” on the- on the mule.",
        "I cast Haste, uhhh, on the—the mule.",
        "I cast Haste [a long pause, and everybody at the table laughs] on the mule.",
    ],
)
def test_stutters_and_a_transcribers_marks_are_left_out(declaration):
    assert effect_in(f"Priya: {declaration}").replace(",", "") == "Haste on the mule."


def test_speech_without_times_is_not_taken_for_a_typed_game():
    lines = ["Priya: I cast Haste on Dorn.", "GM: Bold choice there.", "Priya: I cast Haste on Dorn."]
    nods = ["Yuki: Okay.", "Marcus: Oh no.", "Yuki: Sure."] * 2

    def effects(lines):
        return [cast.effect for cast in run_of("\n".join(lines)).extract_all().casts]

    assert effects(lines) == ["Haste on Dorn. Bold choice there.", "Haste on Dorn."]
    assert effects(nods + lines) == ["Haste on Dorn."]


def test_a_counterspell_and_the_spell_that_it_answers_name_each_other():
    fireball, counterspell = casts_in("GM: The hag casts Fireball.", "Priya: I cast Counterspell.")

    assert fireball.effect == "It is met with a Counterspell."
    assert counterspell.effect == "Counterspell against Fireball."
    assert [ref.segment for ref in counterspell.source_refs] == [1, 2]


def test_without_punctuation_a_sentence_runs_on_over_a_line_break_until_a_fresh_start():
    lines = ["i cast haste on", "the big dwarf", "okay who has the snacks"]

    assert effect_in(*lines) == "Haste on the big dwarf."
