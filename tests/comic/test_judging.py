"""The embedded judge, on the bundled panels and on panels staged from model answers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammar_quest.comic.bundled import bundled
from grammar_quest.comic.depiction.vocabulary import actions, scenery
from grammar_quest.comic.edits import Add, Count, Recolour, Resize
from grammar_quest.comic.embedded.coverage import EmbeddedCoverage
from grammar_quest.comic.judging.judge import PictureJudge
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.comic.marking import Marker, Writer
from grammar_quest.comic.scene import Scene, as_written
from grammar_quest.comic.stages import empty_stage
from grammar_quest.language.analysis import Analysis
from grammar_quest.language.embedded.models import LocalModels

SCENES = {
    f"{package.quest.meta.id} {scene.number}": scene
    for package in bundled()
    for scene in as_written(package.quest)
}


class Models(LocalModels):
    """Takes every text as written, and keeps what the entailment model is asked."""

    def __init__(self):
        self.asked = []

    def analyze(self, _passage):
        return Analysis(mistakes=(), engine="embedded")

    def infer(self, premise, hypotheses):
        self.asked.append(hypotheses)
        return super().infer(premise, hypotheses)


MODELS = Models()
MARKER = Marker(MODELS.analyze, MODELS.parse, EmbeddedCoverage(PictureJudge(MODELS)), MODELS.screen)


def judged(scene, text):
    MODELS.asked.clear()
    return MARKER.mark(text, SCENES[scene] if isinstance(scene, str) else scene, Writer("B1")).coverage


def untrue(scene, text):
    coverage = judged(scene, text)
    assert coverage.objection is None
    return [(each.kind, text[each.start : each.end]) for each in coverage.untrue]


def staged(*answers):
    return Scene.of(MARKER.staged_from(answers, empty_stage()))


# `quest check` proves every answer of every quest, so a sample is enough here.
@pytest.mark.parametrize("panel", list(SCENES)[::4])
def test_a_model_answer_answers_and_is_true_without_the_entailment_model(panel):
    for answer in SCENES[panel].panel.answers:
        coverage = judged(panel, answer)
        assert (answer, coverage.answers, coverage.untrue, MODELS.asked) == (answer, True, (), [])


@pytest.mark.parametrize(
    ("panel", "text"),
    [
        ("detective 1", "He inspects the table."),
        ("detective 1", "The man looks at the crumbs."),
        ("detective 3", "The door is opened by the detective."),
        ("detective 5", "A puppy is sleeping on the bench."),
        ("moon 3", "They will travel to the moon."),
        ("moon 5", "Her new friend will chew the umbrella."),
    ],
)
def test_the_same_event_in_other_words_answers_without_the_entailment_model(panel, text):
    assert (judged(panel, text).answers, MODELS.asked) == (True, [])


@pytest.mark.parametrize(
    ("text", "answers"), [("The boy is wolfing down an apple.", True), ("The boy is near an apple.", False)]
)
def test_a_doubt_is_settled_by_one_call_about_the_two_nearest_answers(text, answers):
    scene = staged("The boy is eating an apple.", "The boy is biting an apple.", "A girl is hungry.")
    assert judged(scene, text).answers is answers
    assert MODELS.asked == [("The boy is eating an apple.", "The boy is biting an apple.")]


@pytest.mark.parametrize(
    ("panel", "text"),
    [
        *((f"pirate {number}", "It was an octopus.") for number in range(2, 7)),
        ("detective 2", "The detective leaves his desk."),
        ("moon 5", "Grandma will bring a cake."),
        ("detective 3", "The detective does not open the door."),
        ("pirate 3", "The octopus chased the pirate."),
        ("pirate 6", "The octopus got the gold, and the pirate took a bath."),
    ],
)
def test_a_name_a_side_event_a_denial_or_swapped_roles_do_not_answer(panel, text):
    coverage = judged(panel, text)
    assert (coverage.objection, coverage.answers) == (None, False)


@pytest.mark.parametrize(
    ("panel", "text"), [("moon 6", "Everyone will be happy."), ("detective 1", "He is sleeping now.")]
)
def test_a_mood_or_a_deed_that_the_picture_can_judge_is_on_topic(panel, text):
    assert judged(panel, text).objection is None


@pytest.mark.parametrize(
    ("panel", "text", "kind", "words"),
    [
        ("detective 5", "The dog is sleeping under the bench.", "place", "under the bench"),
        ("detective 5", "He finds a dog in the bench.", "place", "in the bench"),
        ("detective 5", "The dog is not on the bench.", "place", "on the bench"),
        ("detective 1", "The crumbs are on the floor.", "place", "on the floor"),
        ("detective 2", "He walks to the bookcase.", "place", "to the bookcase"),
        ("detective 6", "The mouse is on the chef's head.", "place", "on the chef's head"),
        ("moon 1", "She will build a rocket in the kitchen.", "place", "the kitchen"),
        ("moon 4", "The alien will stand behind Grandma.", "place", "behind Grandma"),
        ("moon 1", "Grandma will build two rockets.", "number", "two rockets"),
        ("moon 4", "The alien will have five eyes.", "number", "five eyes"),
        ("detective 2", "He walks to the red door.", "colour", "red"),
        ("detective 1", "The detective wears a green coat.", "colour", "green"),
        ("detective 4", "The chef's hat is blue.", "colour", "blue"),
        ("detective 6", "The chef sees a giant mouse.", "size", "giant"),
        ("detective 1", "The cup is bigger than the desk.", "size", "bigger"),
        ("detective 1", "The detective eats the desk.", "action", "eats"),
        ("detective 3", "The detective does not open the door.", "action", "open"),
        ("pirate 4", "The octopus was happy.", "action", "happy"),
        ("detective 1", "The desk examines the detective.", "actor", "The desk"),
        ("moon 5", "Grandma will eat the umbrella.", "actor", "Grandma"),
        ("moon 5", "The alien will eat the cake.", "thing", "the cake"),
        ("detective 5", "He finds a cat on the bench.", "thing", "a cat"),
        ("detective 4", "The jar is full.", "thing", "full"),
    ],
)
def test_what_the_picture_contradicts_is_found_with_its_kind_and_its_words(panel, text, kind, words):
    assert untrue(panel, text) == [(kind, words)]


@pytest.mark.parametrize(
    ("panel", "text"),
    [
        ("detective 1", "The man in the brown hat stands on the rug."),
        ("detective 1", "The detective wants to eat a pizza."),
        ("detective 1", "Is the elephant under the desk?"),
        ("detective 1", "The detective is not sleeping."),
        ("detective 1", "The detective is sad because a horse has eaten the biscuit."),
        ("detective 2", "The detective goes to the blue door."),
        ("moon 1", "Grandma will build a rocket with nails and fly to the moon."),
        ("moon 5", "The alien will hold the umbrella."),
        ("pirate 1", "The parrot sat on a barrel."),
        ("pirate 2", "The pirate threw up her hands."),
        ("pirate 6", "The octopus jumped into the bath."),
    ],
)
def test_details_wishes_questions_true_denials_and_other_times_are_not_untrue(panel, text):
    assert untrue(panel, text) == []


def test_what_earlier_sentences_changed_is_part_of_the_picture():
    edits = [
        Recolour(entity_id="desk", colour="blue"),
        Count(entity_id="teacup", count=3),
        Resize(entity_id="crumbs", size="huge", scale=2),
        Add(entity_id="elephant", item="elephant", noun="elephant"),
    ]
    changed = SCENES["detective 1"].edited(edits)
    for text in (
        "He examines the blue desk.",
        "He sees three cups.",
        "He sees the huge crumbs.",
        "The elephant sees the desk.",
    ):
        assert (bool(untrue("detective 1", text)), untrue(changed, text)) == (True, [])
    assert untrue(changed, "He examines the brown desk.") == [("colour", "brown")]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("A tiny pink dog with a hat is sleeping on a white bench in the park.", []),
        ("The dog is sleeping on the bench and a boy is singing.", []),
        ("The dog is sleeping under the bench.", [("place", "under the bench")]),
        ("The bench is on the dog.", [("place", "on the dog")]),
        ("Three dogs are sleeping on the bench.", [("number", "Three dogs")]),
        ("The dog is running.", [("action", "running")]),
        ("A cow is sleeping on the bench.", [("actor", "A cow")]),
        ("The dog is sleeping on a sofa.", [("thing", "a sofa")]),
    ],
)
def test_where_nobody_saw_a_picture_only_the_answers_contradict(text, found):
    assert untrue(staged("The dog is sleeping on the bench."), text) == found


def test_roles_the_other_way_round_are_untrue_unless_the_action_is_mutual():
    swapped = judged(staged("The girl is helping the doctor."), "The doctor is helping the girl.")
    assert (swapped.answers, [each.kind for each in swapped.untrue]) == (False, ["actor"])
    assert untrue(staged("The girl is meeting the doctor."), "The doctor is meeting the girl.") == []


def test_a_colour_and_a_size_that_an_answer_states_can_be_contradicted():
    scene = staged("A big green bird is flying.")
    assert untrue(scene, "A tiny red bird is flying.") == [("size", "tiny"), ("colour", "red")]


def test_an_authors_own_drawing_has_no_colour_to_contradict():
    scene = SCENES["detective 1"]
    entities = tuple(entity.model_copy(update={"item": None}) for entity in scene.panel.entities)
    own = Scene.of(scene.panel.model_copy(update={"entities": entities}))
    assert untrue(own, "He examines the blue desk.") == []


def test_an_empty_stage_is_not_judged():
    coverage = judged(Scene.of(empty_stage()), "Three purple elephants eat a desk.")
    assert (coverage.objection, coverage.answers, coverage.untrue) == (None, None, ())


def test_every_doing_that_the_judge_knows_of_is_an_action_a_mood_or_a_state():
    words = knowledge()
    groups = [*words.paraphrases, *words.alike, *words.ruled_out_by.values(), words.ruled_out_by.keys()]
    groups += [
        words.unmistakable,
        words.postures,
        words.anyones,
        words.mutual,
        words.locating,
        words.of_things,
    ]
    known = {*actions(), *scenery().moods, *scenery().states, "empty", "full"}
    assert set().union(*groups) - known == set()


WORDS = (
    "the detective his head dog two bench not is sleeps finds under on than bigger red hat it and that 's ,"
)


@given(st.sampled_from(["detective 5", "detective 6"]), st.lists(st.sampled_from(WORDS.split()), max_size=12))
def test_findings_lie_within_the_text_in_order_and_apart(panel, words):
    text = " ".join(words)
    edges = [edge for each in judged(panel, text).untrue for edge in (each.start, each.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])
