import pytest

from grammar_quest.language.lexicon import lexicon


def lemmas(cases):
    return pytest.mark.parametrize(("word", "tag", "lemma"), [case.split("/") for case in cases.split()])


@lemmas("""
    thieves/NNS/thief mice/NNS/mouse Children/NNS/child leaves/NNS/leaf leaves/VBZ/leave glasses/NNS/glass
    better/JJR/good worst/JJS/bad bigger/JJR/big saw/VBD/see saw/NN/saw saw/VB/saw found/VBD/find
    lying/VBG/lie lay/VBD/lie lay/VB/lay were/VBD/be are/VBP/be am/VBP/be has/VBZ/have singing/VBG/sing
    dancing/VBG/dance building/NN/building could/MD/could
""")
def test_the_tag_decides_which_word_a_form_belongs_to(word, tag, lemma):
    assert lexicon().lemma(word, tag) == lemma


@lemmas("ca/MD/can wo/MD/will n't/RB/not 'll/MD/will 're/VBP/be 'm/VBP/be 've/VBP/have AI/NNP/ai")
def test_a_part_of_a_contraction_has_the_full_word_for_its_lemma(word, tag, lemma):
    assert lexicon().lemma(word, tag) == lemma


@lemmas("""
    thiefs/NNS/thief mouses/NNS/mouse childs/NNS/child childrens/NNS/child babys/NNS/baby eated/VBD/eat
    runned/VBD/run taked/VBD/take went/VBN/go gooder/JJR/good zorps/NNS/zorp zorpies/NNS/zorpy
    zorping/VBG/zorp
""")
def test_a_form_that_a_learner_made_up_still_has_its_lemma(word, tag, lemma):
    assert lexicon().lemma(word, tag) == lemma


@pytest.mark.parametrize("noun", ["cat", "bus", "glass", "octopus", "sheep", "news", "dress", "gas", "lens"])
def test_a_singular_noun_is_its_own_singular(noun):
    assert lexicon().lemma(noun, "NNS") == noun
