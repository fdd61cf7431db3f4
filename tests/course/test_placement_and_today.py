from benchmarks import learners
from grammar_quest.classroom.mastery import DAY, Mastery
from grammar_quest.classroom.records import Record
from grammar_quest.course import placement, today
from grammar_quest.language.points import points

RIGHT, WRONG = True, False


def placement_of(passes, seed=1):
    tries = []
    while point := placement.next_point(tries, seed):
        tries.append((point, passes(points()[point])))
    return tries


def mastery(*tries, every=60):
    known = Mastery()
    for number, is_right in enumerate(tries):
        known = known.after(is_right, number * every)
    return known.record()


def test_a_true_beginner_gets_a_few_easy_panels():
    tries = placement_of(lambda point: False)
    assert [points()[point].level for point, _ in tries] == ["A1"] * placement.FEWEST_PANELS
    assert placement.level(tries) == "A1"


def test_the_level_is_the_first_that_the_learner_lacks():
    for level in placement.LEVELS:
        tries = placement_of(lambda point, level=level: point.level < level)
        assert placement.level(tries) == level
        assert len(dict(tries)) == len(tries) <= 12
    assert placement.level(placement_of(lambda point: True)) == "B2"


def test_simulated_learners_are_placed_and_then_work_on_what_they_lack():
    figures = learners.measure(200, first_seed=50_000)
    assert figures["placed exactly"] >= 0.7
    assert figures["off by two or more"] <= 0.02
    assert figures["Today's panels on lacking points"] > 0.5


def test_cramming_earns_two_stars_and_the_third_takes_days():
    crammed, spaced = mastery(*[RIGHT] * 20), mastery(*[RIGHT] * 4, every=3 * DAY)
    assert (crammed.stars, crammed.due, spaced.stars) == (2, mastery(RIGHT).due, 3)


def test_a_lapse_is_due_the_next_day_and_three_right_tries_end_a_weakness():
    lapsed = mastery(RIGHT, WRONG, WRONG, RIGHT)
    assert (lapsed.standing, lapsed.is_due(3600), lapsed.is_due(0.9 * DAY)) == ("weak", False, True)
    assert mastery(WRONG, WRONG, WRONG, RIGHT, RIGHT, RIGHT).standing == "learning"


def test_today_is_the_weak_then_the_due_then_the_next_new_point():
    known = {"plurals": mastery(WRONG, WRONG), "past_simple": mastery(RIGHT, RIGHT), "wish": mastery(WRONG)}
    plan = today.plan(Record(points=known), "A2", 5 * DAY)
    assert plan.panels == ("plurals",) * 3 + ("past_simple",) + ("past_continuous",) * 2
    assert (plan.review, plan.new) == (("plurals", "past_simple"), "past_continuous")


def test_today_has_six_panels_before_the_course_and_after_it():
    assert today.plan(Record(), None, 0).panels == ("be",) * 6
    done = today.plan(Record(points=dict.fromkeys(points(), mastery(*[RIGHT] * 4))), "B2", 0)
    assert (done.new, len(done.review)) == (None, 6)
