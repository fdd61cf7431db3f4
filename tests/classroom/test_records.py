"""What counts as evidence, and what the sums of it say."""

from itertools import product

import pytest

from grammar_quest.classroom.evidence import weighed, writing_of
from grammar_quest.classroom.records import Sums
from grammar_quest.classroom.sentences import fingerprints
from grammar_quest.players.played import PlayedTurn
from tests.support import marker

FAULTY, CLEAN = "The detective examine the desk.", "The detective examines the desk."
SLIPS = marker.SLIPS | {
    "examining": ("verb_form", "examines", 0.5),
    "he(?= sits)": ("capitalization", "He", 0.2),
    "go": ("agreement", "goes", 0.5),
}


class Learner:
    def __init__(self):
        self.panels, self.had, self.sums = [], set(), Sums()
        self._topics = product(
            ["cat", "dog", "cook", "girl", "robot", "queen"], ["map", "key", "cup", "hat", "box"]
        )

    def write(self, text, **more):
        self.panels.append([])
        return self._try(text, **more)

    def rewrite(self, text, **more):
        return self._try(text, is_rewrite=True, **more)

    def go_on(self, pattern):
        """A new sentence for each letter: `x` has a mistake and `.` has none."""
        for letter, (who, what) in zip(pattern, self._topics, strict=False):
            self.write(f"The {who} examine{'' if letter == 'x' else 's'} the {what}.")
        return self.sums.record()

    def _try(self, text, **more):
        ids = dict.fromkeys(("turn_id", "game_id", "pupil_id"), "x")
        usual = {"activity": "comic", "level": "B1", "accepted": True, "unfit": False}
        played = PlayedTurn(**ids, **usual | more, text=text, mistakes=marker.mark(text, SLIPS))
        self.panels[-1].append(writing_of(played, self.had, 0))
        self.had |= fingerprints(text, played.mistakes)
        evidence = weighed(self.panels[-1])[-1].evidence
        self.sums = self.sums.plus([(evidence, 0)])
        return evidence


@pytest.fixture
def learner():
    return Learner()


@pytest.mark.parametrize(
    ("pattern", "trend"),
    [
        ("xxxxx", None),
        ("xxxx....", "better"),
        ("....xxxx", "worse"),
        ("x.x.x.x.", "steady"),
        (".......x", "steady"),
        ("x" * 10 + "." * 20, "steady"),
    ],
)
def test_the_trend_compares_recent_sentences_with_those_before(learner, pattern, trend):
    record = learner.go_on(pattern)
    assert record.overall.trend == record.types["agreement"].trend == trend


def test_worse_is_old_news_after_a_run_of_right_tries_even_if_they_were_helped(learner):
    learner.go_on("....xxxx")
    for colour in ["red", "blue", "green", "pink", "grey", "black", "white", "brown", "purple", "yellow"]:
        assert learner.sums.record().overall.trend == "worse"
        learner.rewrite(f"The cat sits on a {colour} mat.", helped=True)
    assert learner.sums.record().overall.trend is None


@pytest.mark.parametrize(
    "again",
    [
        lambda n: CLEAN,
        lambda n: f"the  detective EXAMINES the desk{'!' * n}",
        lambda n: f"{CLEAN[:-1]} {' '.join(map(str, range(n, 50)))}.",
        lambda n: f"{n}. {CLEAN} one two three four",
        lambda n: f"{CLEAN} " * n,
        lambda n: f"{CLEAN[:-1]}{' desk' * n}.",
    ],
)
def test_repeating_and_padding_change_nothing(learner, again):
    learner.write(CLEAN)
    before = learner.go_on("...xxxx")
    assert {learner.write(again(n)).left_out for n in range(1, 13)} == {"repeated"}
    assert (learner.sums.record(), before.overall.trend) == (before, "worse")


def test_padding_does_not_water_a_mistake_down(learner):
    evidence = learner.write(f"{FAULTY} 1 2 3 4 5 6. It is very very very big. It is very big.")
    assert (evidence.words, evidence.sentences) == (9, (("agreement",), ()))


def test_a_mistake_counts_once_however_often_it_is_sent(learner):
    learner.write(FAULTY)
    assert learner.rewrite(FAULTY).left_out == learner.write(FAULTY).left_out == "repeated"
    learner.write("The cat examine the map.")
    longer = learner.rewrite("The cat examine the old map.")
    assert (longer.words, longer.mistakes, learner.sums.record().overall.mistakes) == (1, {}, 2)


@pytest.mark.parametrize(
    ("first", "second", "repaired"),
    [
        (FAULTY, CLEAN, ["agreement"]),
        (FAULTY, "The detective is looking at it, and examines the desk.", ["agreement"]),
        (FAULTY, "The detective examines the dessk.", ["agreement"]),
        ("Detective examine the desk.", FAULTY, ["article"]),
        ("Detective examine the dessk.", CLEAN, ["article", "agreement", "spelling"]),
        ("he sits down.", "He sits down.", ["capitalization"]),
        ("I go.", "She goes.", ["agreement"]),
        (FAULTY, "The detective examining the desk.", []),
        (FAULTY, "A cat sleeps under the chair.", []),
        (FAULTY, "The detective sits at the desk.", []),
        (FAULTY, "A cook examines a soup.", []),
        (f"The cat sleeps. {FAULTY}", "The cat sleeps.", []),
        ("The detective opens the big desk and she go.", "The detective opens the big desk.", []),
    ],
)
def test_a_repair_says_the_same_thing_rightly(learner, first, second, repaired):
    learner.write(first)
    assert list(learner.rewrite(second).repaired) == repaired


def test_a_mistake_is_repaired_once(learner):
    learner.write(FAULTY)
    for text in (CLEAN, FAULTY, CLEAN):
        learner.rewrite(text)
    overall = learner.sums.record().overall
    assert (overall.mistakes, overall.repaired_unaided) == (1, 1)


def test_help_hides_no_first_try_and_lasts_for_the_panel(learner):
    assert learner.write(FAULTY, helped=True).wrong == ("present_simple",)
    learner.rewrite("The detective examining the desk.", helped=True)
    assert learner.rewrite(CLEAN).left_out == "helped"


def test_a_correction_that_is_copied_elsewhere_is_no_evidence(learner):
    learner.write(FAULTY)
    assert learner.write(CLEAN, findings={"points": ["present_simple"]}).left_out == "repeated"


def untrue(kind):
    return {"answers": True, "untrue": [{"start": 0, "end": 3, "kind": kind}]}


@pytest.mark.parametrize(
    ("text", "findings", "right", "wrong"),
    [
        (CLEAN, {"answers": True}, ["present_simple", "place_prepositions"], []),
        (CLEAN, {"answers": None}, ["present_simple", "place_prepositions"], []),
        (CLEAN, {"answers": False}, [], []),
        (FAULTY, {"answers": True}, ["place_prepositions"], ["present_simple"]),
        (CLEAN, untrue("place"), [], ["place_prepositions"]),
        (CLEAN, untrue("colour"), [], []),
    ],
)
def test_what_is_evidence_on_a_point(learner, text, findings, right, wrong):
    used = {"points": ["present_simple", "place_prepositions"]}
    evidence = learner.write(text, findings=used | findings, wanted_points=["place_prepositions"])
    assert (list(evidence.right), list(evidence.wrong)) == (right, wrong)
    assert learner.rewrite("A cat sits on a mat.", findings=used).right == ()
