import threading
import time

import pytest
import sqlalchemy as sa

from grammar_quest.adapters.database.adventures import SqlAdventures, turns
from grammar_quest.adventure import play
from grammar_quest.adventure.embedded.grader import EmbeddedGrader
from grammar_quest.adventure.embedded.narrator import EmbeddedNarrator
from grammar_quest.adventure.grading import with_mistakes
from grammar_quest.adventure.play import Adventures
from grammar_quest.adventure.regrading import regraded
from grammar_quest.adventure.scoring import Scoring
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.common.errors import ConflictError, NotFoundError, TooManyError
from grammar_quest.language.embedded.models import LocalModels
from grammar_quest.players.player import Entitlement, Player
from tests.support.adventuring import FIVE_MISTAKES, FRIENDLY_WAY, analyze


class Table:
    """One game on a real store."""

    def __init__(self, database, story, analyzer=analyze, **scoring):
        self.store = SqlAdventures(database)
        self.adventures = Adventures(
            store=self.store,
            stories=lambda: {story.id: story},
            screen=LocalModels.screen,
            grader=EmbeddedGrader(analyzer, LocalModels.parse),
            hosted_narrator=lambda _: None,
            parser=LocalModels.parse,
            illustrate=lambda *_: "",
            scoring=Scoring(**scoring),
            embedded_narrator=EmbeddedNarrator(LocalModels.parse, LocalModels().infer),
            admit=lambda *_: Entitlement(),
            rulings=lambda _: (),
        )
        self.game = self.adventures.start(None, Player(language="de"))

    def do(self, *texts, key=None):
        return [self.adventures.play(self.game.id, self.game.token, text, key) for text in texts][-1]

    def view(self):
        return self.adventures.view(self.game.id, self.game.token)


@pytest.fixture
def table(sqlite, story):
    return Table(sqlite, story)


def test_the_analyzer_is_given_the_storys_own_words_before_their_scene_is_reached(sqlite, story):
    asked = []
    Table(sqlite, story, lambda passage: (asked.append(passage), analyze(passage))[1]).do("I look around.")
    assert "moonflower" in asked[0].names
    assert "dragon" not in asked[0].names


def all_at_once(count):
    """An analyzer that answers only when that many turns are being graded."""
    barrier = threading.Barrier(count)
    return lambda passage: (barrier.wait(30), analyze(passage))[1]


def test_an_item_that_the_narrator_hands_over_can_be_used_in_the_next_turn(table):
    assert table.do("I use the key.").errors[0].category == "IMPOSSIBLE_ACTION"
    assert "iron key" in table.do("I talk to the baker.").situation.inventory
    assert table.do("I use the key.").situation.location == "The top of the bell tower"


def test_a_blocked_turn_drops_its_narration_and_leaves_the_game_as_it_was(table):
    turn = table.do("I looks at teh road and follow the road on my motorbike.")
    assert (turn.accepted, turn.narration, turn.situation) == (False, "", table.game.situation)


def test_mistakes_cost_hit_points_and_the_story_reads_past_them(table):
    turn = table.do(FRIENDLY_WAY[0], "I pick teh flwer.")
    assert (turn.situation.hp, turn.situation.inventory[-1]) == (18, "moonflower")


def test_only_the_last_accepted_turn_may_not_be_repeated(table):
    assert table.do("I look around me.", "zzz", "I look around me.").errors[0].category == "REPEATED_TURN"
    assert table.do("I wait a little.", "I look around me.").accepted


def test_at_zero_the_character_wakes_as_the_scene_began(sqlite, story):
    table = Table(sqlite, story, starting_hp=5)
    entered = table.do("I talk to Marta.", FRIENDLY_WAY[0]).situation
    turn = table.do("I pick the moonflower.", FIVE_MISTAKES)
    assert (turn.fainted, turn.situation) == (True, entered)
    assert story.waking in turn.narration


def test_the_story_can_hurt_and_heal_but_never_past_full_health(table):
    assert table.do("I jump into the well.").situation.hp == 16
    assert table.do("I ask for a cake.", "I eat the cake.").situation.hp == 20


def test_a_player_who_is_stuck_gets_a_nudge_and_then_an_example(table):
    assert "Marta looks as if" in table.do("I paint my face blue.").narration
    assert table.do("I wait a little.", "I wait some more.").hint is None
    assert table.do("I wait again, sadly.").hint == "Du könntest schreiben:\nI ask the baker about the bell."


def test_a_won_adventure_takes_no_more_turns_but_still_answers_a_resent_one(table):
    table.do(*FRIENDLY_WAY[:-1])
    won = table.do(FRIENDLY_WAY[-1], key="last")
    assert table.do(FRIENDLY_WAY[-1], key="last") == won
    with pytest.raises(ConflictError, match="is won"):
        table.do("I dance for joy.")


def test_a_game_has_a_limit_of_turns(table, monkeypatch):
    monkeypatch.setattr(play, "MOST_TURNS", 2)
    table.do("?", "!")
    with pytest.raises(TooManyError, match="at most 2 turns"):
        table.do("I look around me.")


def test_a_turn_sent_eight_times_at_once_costs_once(database, story):
    table = Table(database, story, all_at_once(8))
    answers = in_parallel(lambda _: table.do(FIVE_MISTAKES, key="same"), range(8))
    assert answers == [answers[0]] * 8
    assert (table.view().turns, table.view().situation.hp) == ((answers[0],), 15)


def test_of_two_turns_at_once_one_is_told_to_look_again(database, story):
    table = Table(database, story, all_at_once(2))
    with pytest.raises(ConflictError, match="Look again"):
        in_parallel(table.do, ["I looks at the well.", "I looks at the road."])
    assert (len(table.view().turns), table.view().situation.hp) == (1, 19)


def test_a_crash_halfway_through_saving_loses_nothing_and_the_resent_turn_costs_once(database, story):
    def die(_connection, statement, *_):
        if getattr(statement, "table", None) is turns:
            raise SystemExit

    table = Table(database, story)
    table.do("I talk to Marta.")
    before = table.view()
    sa.event.listen(sa.Engine, "before_execute", die)
    try:
        with pytest.raises(SystemExit):
            table.do(FIVE_MISTAKES, key="once")
    finally:
        sa.event.remove(sa.Engine, "before_execute", die)

    assert table.view() == before
    assert table.do(FIVE_MISTAKES, FIVE_MISTAKES, key="once").situation.hp == 15


def test_a_game_expires_from_its_last_turn(database, story):
    idle, busy = Table(database, story), Table(database, story)
    idle.do("I look around me.")
    time.sleep(0.02)
    moment = time.time()
    busy.do("I look around me.")
    busy.store.delete_older_than(moment)

    assert len(busy.view().turns) == 1
    assert idle.store.turns(idle.game.id) == []
    with pytest.raises(NotFoundError):
        idle.view()


def withdraw(table, turn):
    """The game's side of a ruling, with no class behind it."""
    turns = [each for each in table.store.turns(table.game.id) if each.number >= turn.number]
    story, game = table.adventures.stories()[table.game.story.id], table.store.game(table.game.id)
    return regraded(story, game.progress, turns, with_mistakes(turns[0].grade, (), Scoring(), "en"))


def test_the_same_words_are_no_repeat_in_a_new_scene(table):
    assert table.do("I go north.", "I go north.").situation.location == "The troll's bridge"


def test_a_turn_tells_the_grammar_points_that_it_uses(table):
    assert "present_continuous" in table.do("I am walking to the well.").points


def test_a_faint_says_what_it_takes_back(sqlite, story):
    table = Table(sqlite, story, starting_hp=5)
    assert "You no longer have: iron key." in table.do("I talk to Marta.", FIVE_MISTAKES).narration


@pytest.mark.parametrize("withdrawn", [0, 1])
def test_withdrawing_any_mistakes_behind_a_faint_lets_its_turn_happen(sqlite, story, withdrawn):
    table = Table(sqlite, story, starting_hp=2)
    turns = [table.do("I talk to teh baker."), table.do("I open teh door.")]
    assert turns[1].fainted
    progress, changed = withdraw(table, turns[withdrawn])
    assert (progress.world.scene, progress.hp, changed[-1].sequel.fainted) == ("tower", 1, False)


def test_a_faint_that_is_undone_later_gives_back_what_it_took(sqlite, story):
    table = Table(sqlite, story, starting_hp=5)
    fall = table.do("I talk to Marta.", FIVE_MISTAKES)
    table.do(FRIENDLY_WAY[0])
    progress, _ = withdraw(table, fall)
    assert (progress.world.scene, progress.world.holds[-1], progress.checkpoint) == (
        "forest",
        "key",
        progress.world,
    )
