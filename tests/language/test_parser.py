from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.embedded.tagger import tag
from grammar_quest.language.words import LONGEST_SENTENCE, plain

PIECES = (
    "The a he I and is won't cannot she's they’d've 's n't to on if cat cats eats eating red Xiadani 8 "
    "[MASK] , . ? ! \" ' ( - … 🐉 \u00ad \u0301 ß İ ½ ﬁ ¨ ´ ŉt _ 猫"
)
jumbles = st.lists(
    st.tuples(st.sampled_from(PIECES.split()), st.sampled_from([" "] * 5 + ["", "\n"])), max_size=14
).map(lambda pairs: "".join(piece + space for piece, space in pairs))


def arcs(text):
    (sentence,) = parse(text)
    return {f"{sentence.head(node).lemma}-{node.relation}-{node.lemma}" for node in sentence.nodes}


@seed(15)
@settings(max_examples=120, deadline=None)
@given(jumbles | st.text(max_size=40))
def test_any_text_gives_trees_whose_words_point_into_it(text):
    sentences = parse(text)
    for sentence in sentences:
        assert [node.index for node in sentence.nodes] == list(range(len(sentence.nodes)))
        assert [node for node in sentence.nodes if node.relation == "ROOT"] == [sentence.root]
        for node in sentence.nodes:
            assert node.text == plain(text[node.start : node.end])
            for _ in sentence.nodes:
                node = sentence.head(node)
            assert node == sentence.root
    nodes = [node for sentence in sentences for node in sentence.nodes]
    assert all(first.start < first.end <= second.start for first, second in pairwise(nodes))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The desk eats the detective.", "eat-nsubj-desk eat-dobj-detective"),
        ("The frog bites the horse.", "bite-nsubj-frog bite-dobj-horse"),
        (
            "Three purple elephants are dancing on the desk.",
            "dance-nsubj-elephant elephant-nummod-three elephant-amod-purple dance-prep-on on-pobj-desk",
        ),
        ("The mice weren't caught by the thieves.", "catch-nsubjpass-mouse catch-neg-not by-pobj-thief"),
        ("What did the pirate hide?", "hide-dobj-what hide-nsubj-pirate"),
        ("The girl who found the key opens the door.", "girl-relcl-find open-nsubj-girl"),
        ("If it rained, we would stay.", "stay-advcl-rain rain-mark-if stay-aux-would"),
        ("Detective examine desk", "examine-nsubj-detective examine-dobj-desk"),
    ],
)
def test_it_finds_who_does_what_to_whom(text, wanted):
    assert set(wanted.split()) <= arcs(text)


@pytest.mark.parametrize(
    "text", ["THE CAT CHASES A DOG.", "the cat chases a dog", "The cat 🐈 chases a dog 🐕"]
)
def test_capitals_emoji_and_a_missing_stop_change_nothing(text):
    assert arcs(text) - {"chase-punct-."} == arcs("The cat chases a dog")


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("She's happy.", "be"),
        ("She’s eating a pear.", "be"),
        ("It's made of wood.", "be"),
        ("She's eaten the pear.", "have"),
        ("She's been running.", "have"),
        ("She's got a pear.", "have"),
        ("She'd like a pear.", "would"),
        ("She'd have eaten it.", "would"),
        ("She'd already eaten it.", "have"),
        ("She'd better go.", "have"),
        ("Let's go.", "us"),
        ("Anna's pear is green.", "'s"),
    ],
)
def test_the_tree_tells_what_a_clitic_stands_for(text, lemma):
    assert parse(text)[0].nodes[1].lemma == lemma


def test_each_sentence_has_its_own_tree():
    assert [each.root.lemma for each in parse("The cat sleeps. Is it tired?\nRun!")] == ["sleep", "be", "run"]


@pytest.mark.parametrize("text", ["", " \n ", "🐉🐉"])
def test_a_text_with_no_words_has_no_trees(text):
    assert parse(text) == ()


def test_an_endless_sentence_is_parsed_in_parts_and_loses_no_word():
    parts = parse("shouldn't've " * (LONGEST_SENTENCE + 1))
    assert [len(part.nodes) for part in parts] == [3 * LONGEST_SENTENCE, 3]


def test_the_tagger_and_the_parser_do_not_disturb_each_other():
    jobs = [lambda: parse("A dog sleeps."), lambda: tag(["a", "dog", "sleep"]).doubt.tolist()] * 6
    alone = [job() for job in jobs]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda job: job(), jobs)) == alone
