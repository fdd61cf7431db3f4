import re
from collections import Counter

import pytest

from grammar_quest.common.documents import DocumentError
from grammar_quest.common.phrasebook import LANGUAGES
from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.points import points, uses
from grammar_quest.language.points.patterns import Matcher, WordPattern

POINT = """\
level: A2
order: 1
titles: &titles {{en: Barking, es: Ladrar, pt: Latir, fr: Aboyer, de: Bellen, uk: Гавкіт, zh: 吠, ar: النباح}}
patterns:
  - {pattern}
examples: [The dog barks.]
counterexamples: [The dog sleeps.]
mistakes: [{{types: tense verb_form}}]
rule: {{{rule}}}
contrast: [{{text: The dog barks.}}, {{text: The dog sleeps.}}]
practice:
  exercises:
    - {{slots: {{}}, prompt: *titles, answers: [It barks.], cues: [it], fault: It bark., miss: I bark.}}
"""


def marked(text):
    """The words that make each point."""
    found = (use for sentence in parse(text) for use in uses(sentence))
    return {use.point: " ".join(text[start:end] for start, end in use.spans) for use in found}


def folder_with(tmp_path, pattern, languages=LANGUAGES):
    (tmp_path / "_terms.yaml").write_text("dog: {lemma: dog}")
    rule = ", ".join(f"{language}: Dogs bark." for language in languages)
    (tmp_path / "barking.yaml").write_text(POINT.format(pattern=pattern, rule=rule))
    return tmp_path


def test_the_course_has_forty_points_from_the_easiest_to_the_hardest():
    levels = [point.level for point in points().values()]
    assert levels == sorted(levels)
    assert Counter(levels) == {"A1": 12, "A2": 16, "B1": 9, "B2": 3}
    assert list(points())[:3] == ["be", "there_is", "have_got"]


@pytest.mark.parametrize("point", points().values(), ids=points())
def test_a_point_is_found_in_its_examples(point):
    assert [text for text in point.examples if point.id not in marked(text)] == []


@pytest.mark.parametrize("point", points().values(), ids=points())
def test_a_point_is_not_found_in_its_look_alikes(point):
    assert [text for text in point.counterexamples if point.id in marked(text)] == []


@pytest.mark.parametrize(
    ("text", "point", "words"),
    [
        ("The detective examines a desk.", "articles", "The a"),
        ("The detective examines a desk.", "present_simple", "examines"),
        ("The cake has been eaten by the dog.", "passive", "has been eaten"),
        ("The cat sits next to the jar.", "place_prepositions", "next to"),
        ("If I had a boat, I would sail away.", "second_conditional", "If had would sail"),
        ("It is late. The dogs bark.", "plurals", "dogs"),
    ],
)
def test_a_use_marks_only_the_words_that_make_the_point(text, point, words):
    assert marked(text)[point] == words


def test_a_sentence_uses_each_point_once_in_the_order_of_the_course():
    [sentence] = parse("The dogs chased the cats.")
    assert [use.point for use in uses(sentence)] == ["articles", "plurals", "past_simple"]


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ({"tag": "NN NNS"}, "dog cats"),
        ({"ending": "ed"}, "chased"),
        ({"tag": "NN NNS", "side": "after"}, "cats"),
        ({"head": {"lemma": "dog"}}, "The old"),
        ({"head": {"lemma": "chase"}, "tag": "VBD"}, ""),
        ({"previous": {"word": "."}}, ""),
        ({"next": {"lemma": "cat"}}, "two"),
        ({"with": [{"relation": "det"}, {"relation": "amod"}]}, "dog"),
        ({"tag": "NN NNS", "without": [{"relation": "det"}]}, "cats"),
        ({"either": [{"word": "old"}, {"tag": "CD"}]}, "old two"),
        ({"tag": "NN NNS", "unless": [{"lemma": "dog"}]}, "cats"),
        ({"verb": {"tense": "past", "modal": "none"}}, "chased"),
        ({"verb": {"passive": True}}, ""),
    ],
)
def test_a_pattern_fits_the_words_of_which_all_that_it_says_is_true(pattern, words):
    [sentence] = parse("The old dog chased two cats.")
    matcher, pattern = Matcher(sentence), WordPattern.model_validate(pattern)
    assert [node.text for node in sentence.nodes if matcher.match(pattern, node) is not None] == words.split()


def test_a_new_file_is_a_new_point(tmp_path):
    [point] = points(folder_with(tmp_path, "{lemma: bark, with: [dog], mark: yes}")).values()
    [sentence] = parse(point.examples[0])
    assert point.id == "barking"
    assert Matcher(sentence).match(point.patterns[0], sentence.root) == [sentence.root]


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("{lemma: bark, with: [cat], mark: yes}", "`cat` is not a term"),
        ("{lema: bark, mark: yes}", "`lema` is not a known field"),
        ("{tag: VERB, mark: yes}", "`tag`"),
        ("{mark: yes}", "would fit every word"),
        ("{lemma: bark, with: [dog]}", "marks no word"),
    ],
)
def test_a_faulty_pattern_is_refused_with_its_file_and_line(tmp_path, pattern, cause):
    with pytest.raises(DocumentError, match=rf"barking\.yaml:\d: .*{cause}"):
        points(folder_with(tmp_path, pattern))


@pytest.mark.parametrize(
    ("languages", "cause"), [(LANGUAGES[:-1], "missing in ar"), ((*LANGUAGES, "ua"), "does not speak ua")]
)
def test_a_rule_is_refused_unless_it_is_in_the_languages_of_the_game(tmp_path, languages, cause):
    with pytest.raises(DocumentError, match=rf"barking\.yaml:9: `rule`: .*{cause}"):
        points(folder_with(tmp_path, "{lemma: bark, mark: yes}", languages))


@pytest.mark.parametrize("point", points().values(), ids=points())
def test_a_rule_ends_in_the_same_english_example_in_every_language(point):
    [example] = re.findall(r"“([^“]+)”\.?$", point.rule["en"])
    assert [
        language for language, rule in point.rule.items() if example not in rule[-len(example) - 3 :]
    ] == []
    assert len(set(point.rule.values())) == len(LANGUAGES)
