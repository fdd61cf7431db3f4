import pytest

from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.verb_phrase import verb_phrase

FLAGS = ("perfect", "continuous", "passive", "negated", "question")


def phrase_of(text, verb):
    [sentence] = parse(text)
    return verb_phrase(sentence, next(node for node in sentence.nodes if node.text == verb))


def described(text, verb):
    phrase = phrase_of(text, verb)
    words = [phrase.tense, phrase.modal, *(flag for flag in FLAGS if getattr(phrase, flag))]
    return " ".join(word for word in words if word)


@pytest.mark.parametrize(
    ("text", "verb", "expected"),
    [
        ("The cat sleeps.", "sleeps", "present"),
        ("The cat slept.", "slept", "past"),
        ("The cat will sleep.", "sleep", "future will"),
        ("The cat must sleep.", "sleep", "present must"),
        ("The cat was sleeping.", "sleeping", "past continuous"),
        ("The cat has been sleeping.", "sleeping", "present perfect continuous"),
        ("The fish had been eaten.", "eaten", "past perfect passive"),
        ("The fish is being eaten.", "eaten", "present continuous passive"),
        ("The cat would have eaten it.", "eaten", "present would perfect"),
        ("The cat wants to sleep.", "sleep", ""),
    ],
)
def test_the_first_verb_gives_the_tense_and_each_auxiliary_adds_its_part(text, verb, expected):
    assert described(text, verb) == expected


@pytest.mark.parametrize(
    ("text", "verb", "expected"),
    [
        ("She's eaten the fish.", "eaten", "present perfect"),
        ("It's eaten by bears.", "eaten", "present passive"),
        ("She's eating.", "eating", "present continuous"),
        ("She'd eaten the fish.", "eaten", "past perfect"),
        ("She'd eat the fish.", "eat", "present would"),
    ],
)
def test_a_clitic_means_what_the_rest_of_the_phrase_requires(text, verb, expected):
    assert described(text, verb) == expected


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("The owls don't sing.", True),
        ("The owls never sing.", True),
        ("The owls no longer sing.", True),
        ("The owls sing longer.", False),
        ("The owls not only sing but also dance.", False),
    ],
)
def test_not_never_and_no_longer_negate(text, negated):
    assert phrase_of(text, "sing").negated is negated


@pytest.mark.parametrize(
    ("text", "verb", "question"),
    [
        ("Does the owl sing?", "sing", True),
        ("Does the owl sing", "sing", True),
        ("Who sings?", "sings", True),
        ("Do you know who sings?", "sings", False),
        ("Had I known, I would have come.", "known", False),
        ("On the table is a cake.", "is", False),
    ],
)
def test_only_the_clause_that_asks_is_a_question(text, verb, question):
    assert phrase_of(text, verb).question is question


@pytest.mark.parametrize(
    ("text", "verb", "expected"),
    [
        ("She is singing and dancing.", "dancing", "present continuous"),
        ("She will eat and sleep.", "sleep", "future will"),
        ("The fish was caught and eaten.", "eaten", "past passive"),
        ("She doesn't eat or sleep.", "sleep", "present negated"),
        ("Can she sing and dance?", "dance", "present can question"),
        ("She is singing and wears a hat.", "wears", "present"),
        ("She didn't eat but slept.", "slept", "past"),
        ("She will sing and they dance.", "dance", "present"),
    ],
)
def test_a_conjoined_verb_shares_the_auxiliaries_that_its_form_can_follow(text, verb, expected):
    assert described(text, verb) == expected


def test_shared_auxiliaries_are_listed_in_reading_order():
    phrase = phrase_of("She has been singing and dancing.", "dancing")
    assert [node.text for node in phrase.auxiliaries] == ["has", "been"]
