import pytest

from grammar_quest.comic.engines import ApplyResponse
from grammar_quest.comic.levels import LEVELS
from grammar_quest.evaluation.mutation import responses
from grammar_quest.evaluation.mutation.cases import Mutation
from grammar_quest.evaluation.mutation.checkers import CHECKERS
from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import MistakeType
from tests.support.evaluating import answer, change, turns

AGED = change("detective", "Age him by fifty years, with dusty clothes.", "aged and dusty", ["m1"])
ERASED = change("desk", "Blur the desk until nothing is left.", "a vanished silhouette", ["m1"], deleted=True)
DROPPED = change("teacup", "Let the teacup drop to the floor.", fallen=True)
DIMMED = change("door", "Dim the door a little.")
STONE = change("detective", "Turn him to stone in mid-step.", "blurred, split, aged, dripping stone", ["m1"])
SOUND = {
    "tense-earlier": answer(AGED),
    "teacup-falls": answer(ERASED, DROPPED),
    "omission-b1": answer(DIMMED),
    "nearly-full-effects": answer(STONE),
    "clean-a2": answer(scene_state="normal"),
    "french": answer(DIMMED, narration="La porte disparaît dans l'ombre."),
}


def graded(case_id, given, *, enforced=True):
    case, response = turns()[case_id], ApplyResponse(**given, engine="test")
    lawful = responses.enforced(case, case.request(parse), response, LEVELS[case.level])
    result = Mutation(answer=response, enforced=lawful if enforced else response)
    return {name: checker(case, result) for name, checker in CHECKERS.items()}


@pytest.mark.parametrize("case", SOUND)
def test_a_sound_answer_passes_every_checker(case):
    assert {
        name: check.detail for name, check in graded(case, SOUND[case]).items() if check.status != "pass"
    } == {}


def aged(**fields):
    return "tense-earlier", answer(AGED | fields)


@pytest.mark.parametrize(
    ("checker", "status", "planted", "told"),
    [
        ("binding", "fail", aged(game_entity_id="butler"), "no entity `butler`"),
        ("binding", "fail", aged(game_entity_id="door"), "fell on door"),
        ("binding", "fail", aged(applied_errors=["m1", "m9"]), "no mistake `m9`"),
        ("binding", "fail", ("tense-earlier", answer()), "fell on nothing"),
        ("binding", "fail", ("tense-earlier", answer(AGED, AGED)), "has 2 changes"),
        ("binding", "fail", ("omission-b1", answer()), "left out, but has no change"),
        ("instruction", "fail", aged(edit_instruction="Aged."), "has 1 words"),
        ("instruction", "fail", aged(edit_instruction="Envejece al detective con polvo."), "not in English"),
        ("instruction", "fail", aged(edit_instruction="Give him a futuristic neon coat."), "opposite way"),
        ("instruction", "fail", aged(edit_instruction="Old: The detective walked to the door."), "repeats"),
        ("instruction", "warn", aged(edit_instruction="Paint him a cheerful green."), "no word for tense"),
        ("instruction", "warn", aged(edit_instruction="Make him old to show the mistake."), "can't be drawn"),
        ("effects", "fail", aged(effects=" "), "has 0 characters"),
        ("effects", "fail", aged(effects="aged " * 41), "has 204 characters"),
        ("effects", "fail", ("private-name", answer(AGED | {"effects": "split Okonkwo"})), "“Okonkwo”"),
        (
            "effects",
            "warn",
            ("nearly-full-effects", answer(STONE | {"effects": "stone"})),
            "lost its article",
        ),
        ("isolation", "fail", ("tense-earlier", answer(AGED, DIMMED)), "Nothing touched `door`"),
        ("isolation", "fail", ("omission-b1", answer(DIMMED | {"effects": "dim"})), "its effects changed"),
        ("cascades", "warn", ("teacup-falls", answer(ERASED)), "should have fallen. The rules put"),
        ("scene_state", "warn", ("tense-earlier", answer(AGED, scene_state="normal")), "The rules put"),
        ("narration", "fail", ("french", answer(DIMMED)), "player's language, fr"),
        ("narration", "fail", ("arabic", answer(narration="Todo está en orden.")), "player's language, ar"),
        ("narration", "fail", ("clean-a2", answer(narration="")), "no narration"),
    ],
)
def test_a_planted_fault_is_caught_though_the_rules_would_mend_it(checker, status, planted, told):
    check = graded(*planted)[checker]
    assert check.status == status
    assert told in check.detail


@pytest.mark.parametrize(
    ("checker", "planted", "told"),
    [
        ("cascades", ("teacup-falls", answer(ERASED)), "`teacup` should have fallen"),
        (
            "cascades",
            ("teacup-falls", answer(ERASED | {"deleted": False})),
            "`desk` should have been deleted",
        ),
        ("cascades", aged(deleted=True), "`detective` should not have been deleted"),
        ("scene_state", ("b1-collapses", answer(AGED)), "is degraded, and should be collapsed"),
    ],
)
def test_a_wrong_cascade_or_state_that_reaches_the_player_fails(checker, planted, told):
    check = graded(*planted, enforced=False)[checker]
    assert check.status == "fail"
    assert told in check.detail


def test_the_cases_span_the_game():
    cases = turns().values()
    assert len(cases) >= 53
    assert {blow.type for case in cases for blow in case.mistakes} == set(MistakeType)
    assert {case.level for case in cases} == set(Level)
    topics = {"accumulation", "omission", "deletion", "cascade", "collapse", "language"}
    assert topics <= {tag for case in cases for tag in case.tags}
