import re

import pytest

from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.mistakes import Mistake, corrected
from grammar_quest.language.points import points
from grammar_quest.language.points.attribution import needs_a_parse, with_points

BRACKET = re.compile(r"\[(.+?)>(.*?)\]")

BROKEN = [
    ("be", "verb_form", "He [has>is] hungry."),
    ("be", "agreement", "The sailors [was>were] wet."),
    ("there_is", "verb_form", "There [have>is] a cup on the desk."),
    ("have_got", "agreement", "The witch [have>has] got a bicycle."),
    ("present_simple", "agreement", "The detective [walk>walks] to the door."),
    ("present_simple", "agreement", "She [say>says] that the cat is hungry."),
    ("present_continuous", "verb_form", "The clown [riding>is riding] a horse."),
    ("articles", "article", "If it rains, [cat>the cat] will stay inside."),
    ("articles", "article", "They travelled to [the Portugal>Portugal]."),
    ("plurals", "number", "Three [childs>children] are painting."),
    ("pronouns", "pronoun", "The doctor [he is>is] listening."),
    ("possessives", "punctuation", "My [sister>sister's] bicycle is red."),
    ("place_prepositions", "preposition", "The picture is [in>on] the wall."),
    ("can", "verb_form", "The seal can [to swim>swim]."),
    ("questions", "verb_form", "What [the cat sees>does the cat see]?"),
    ("questions", "word_order", "Where [the old pirate is>is the old pirate] going?"),
    ("past_simple", "verb_form", "The pirate [goed>went] home."),
    ("past_continuous", "verb_form", "Lena was [wash>washing] her hair."),
    ("going_to", "verb_form", "Julia is going to [buys>buy] a telescope."),
    ("will", "verb_form", "The tortoise will [wins>win]."),
    ("comparatives", "word_choice", "A piano is [more heavier>heavier] than a guitar."),
    ("superlatives", "word_choice", "It was the [baddest>worst] haircut."),
    ("quantifiers", "word_choice", "He doesn't see [nobody>anybody]."),
    ("movement_prepositions", "preposition", "The detective goes [at>to] the door."),
    ("time_prepositions", "preposition", "The parade starts [in>at] six o'clock."),
    ("adverbs", "word_choice", "She closed the door [quiet>quietly]."),
    ("adjective_order", "word_order", "He opens the [door green>green door]."),
    ("present_perfect", "verb_form", "The puppy has [ate>eaten] my homework."),
    ("obligation", "preposition", "You [must to>must] wear a helmet."),
    ("verb_patterns", "verb_form", "The panda enjoys [to roll>rolling] down the hill."),
    ("first_conditional", "tense", "If it [will rain>rains], we will stay inside."),
    ("first_conditional", "tense", "When she [will come>comes], we will eat."),
    ("linking", "word_choice", "Although he is afraid, [but he>he] opens it."),
    ("linking", "run_on", "The door is [open, he>open. He] goes in."),
    ("second_conditional", "tense", "If I [would have>had] wings, I would fly."),
    ("past_perfect", "verb_form", "The ship had already [leave>left]."),
    ("present_perfect_continuous", "verb_form", "The baby has been [cry>crying] for hours."),
    ("passive", "verb_form", "The bridge was [build>built] by beavers."),
    ("relative_clauses", "pronoun", "This is the cake that I [baked it>baked]."),
    ("reported_speech", "word_choice", "The pilot [said>told] us that the plane was full."),
    ("used_to", "verb_form", "We used to [climbing>climb] that oak."),
    ("too_enough", "word_order", "The boy isn't [enough tall>tall enough]."),
    ("deduction", "verb_form", "The fox might have [took>taken] the eggs."),
    ("third_conditional", "tense", "If you [would have>had] called, I would have come."),
    ("wish", "tense", "I wish I [have>had] an umbrella."),
    ("causative", "verb_form", "The king had his portrait [paint>painted]."),
]


def mistakes_in(written, *types):
    """The text and the mistakes that its `[wrong>right]` brackets stand for."""
    mistakes = []
    for number, (bracket, type) in enumerate(zip(BRACKET.finditer(written), types, strict=True)):
        start = len(BRACKET.sub(r"\1", written[: bracket.start()]))
        span = {"start": start, "end": start + len(bracket[1]), "fragment": bracket[1]}
        mistakes.append(
            Mistake(
                id=f"m{number}", type=type, correction=bracket[2], severity=0.5, explanation="No.", **span
            )
        )
    return BRACKET.sub(r"\1", written), mistakes


def attributed(written, *types, language="en"):
    text, mistakes = mistakes_in(written, *types)
    return with_points(mistakes, parse(corrected(text, mistakes)), language)


@pytest.mark.parametrize(("point", "type", "written"), BROKEN)
def test_a_mistake_names_the_point_that_it_breaks(point, type, written):
    [mistake] = attributed(written, type)
    assert mistake.point == point


def test_every_point_has_a_mistake_here():
    assert {point for point, _, _ in BROKEN} == set(points())


@pytest.mark.parametrize("type", ["tense", "verb_form", "agreement", "word_choice"])
def test_the_point_does_not_hang_on_what_a_verbs_fault_is_called(type):
    assert attributed("If it [will rain>rains], we will stay inside.", type)[0].point == "first_conditional"
    assert attributed("There [have>is] a cup on the desk.", type)[0].point == "there_is"


@pytest.mark.parametrize(
    ("type", "written"),
    [
        ("spelling", "The detective [opns>opens] the door."),
        ("capitalization", "[the>The] detective opens the door."),
        ("punctuation", "The detective sees [them>them.]"),
        ("word_choice", "The chef [does>makes] a cake."),
        ("word_choice", "He rides two [houses>horses]."),
        ("word_choice", "She opens [the the>the] door."),
        ("preposition", "It depends [of>on] the weather."),
        ("preposition", "She listens [music>to music]."),
        ("preposition", "She believes [on>in] ghosts."),
    ],
)
def test_a_mistake_that_is_no_grammar_point_is_left_as_it_was(type, written):
    assert list(attributed(written, type)) == mistakes_in(written, type)[1]


def test_each_mistake_is_found_though_earlier_corrections_have_moved_it():
    written = "[Detective>The detective] [is walk>walks] in. He sees two [mouses>mice] [in>on] the desk."
    found = attributed(written, "article", "verb_form", "number", "preposition")
    assert [each.point for each in found] == ["articles", "present_simple", "plurals", "place_prepositions"]


@pytest.mark.parametrize(("language", "spoken"), [("uk", "uk"), ("pt-BR", "pt"), ("sw", "en")])
def test_the_rule_follows_the_explanation_in_the_learners_language(language, spoken):
    [mistake] = attributed("The pirate [goed>went] home.", "verb_form", language=language)
    assert mistake.explanation == f"No. {points()['past_simple'].rule[spoken]}"


def test_a_rule_is_given_once():
    once = attributed("The pirate [goed>went] home.", "verb_form")
    assert with_points(once, parse("The pirate went home."), "en") == once


@pytest.mark.parametrize(
    ("type", "written", "needed"),
    [
        ("capitalization", "[the>The] door", False),
        ("punctuation", "the [door>door.]", False),
        ("verb_form", "he [goed>goed]", False),
        ("spelling", "[it's>its] tail", True),
        ("spelling", "the [happyest>happiest] dog", True),
        ("agreement", "he [walk>walks]", True),
    ],
)
def test_no_parse_is_needed_for_a_mistake_that_no_point_could_claim(type, written, needed):
    _, [mistake] = mistakes_in(written, type)
    assert needs_a_parse(mistake) is needed
