"""Which verbs of a sentence are in the wrong tense for its panel, or for its own words of time.

A panel's tense binds only a clause that tells its event, and only when nothing in the sentence gives that
clause another time. States, causes, conditions, wishes and reports keep their own.
"""

from collections.abc import Collection, Iterator

from grammar_quest.language.analysis import Tense
from grammar_quest.language.embedded.clauses import FiniteClause, clauses_of
from grammar_quest.language.parse import Parse


def strays(parse: Parse, scene: Tense | None, told: Collection[tuple[str, ...]]) -> dict[FiniteClause, Tense]:
    """Clauses and the tense that each needs. `told` has the gists of states that are the panel's event."""
    clauses = clauses_of(parse)
    main = [clause for clause in clauses if clause.is_main]
    dated = {clause: wanted for clause in main if (wanted := _against_its_date(clause))}
    if dated or scene is None or any(_is_no_story(clause) for clause in clauses):
        return dated
    events = [
        each for each in main if not each.has_its_own_time and (not each.is_a_state or each.gist in told)
    ]
    if any(clause.tense is scene for clause in main):
        broken = [clause for clause in events if _breaks_the_chain(clause, main, scene)]
        return dict.fromkeys([*broken, *(each for each in clauses if _is_out_of_step(each, scene))], scene)
    bound = [
        each for each in events if not _is_a_cause(each, main) and not _is_a_plan_or_perfect(each, scene)
    ]
    return dict(_retold(bound, clauses, scene))


def _against_its_date(clause: FiniteClause) -> Tense | None:
    if clause.phrase.modal not in (None, "will") or clause.phrase.perfect or clause.has("xcomp", "ccomp"):
        return None
    # "We leave tomorrow" is good English, and so is "We were leaving tomorrow".
    ahead = clause.stated is Tense.FUTURE and clause.tense is Tense.PAST and not clause.phrase.continuous
    # "The film is set a hundred years ago", and there its story starts.
    setting = clause.phrase.passive or clause.verb.lemma in ("start", "begin")
    behind = clause.stated is Tense.PAST and clause.tense is not Tense.PAST and not setting
    return clause.stated if (ahead and not clause.is_a_state) or behind else None


def _is_no_story(clause: FiniteClause) -> bool:
    supposed = clause.verb.relation != "ccomp" and clause.opens_with("if", "unless")
    used_to = clause.verb.lemma == "use" and clause.has("xcomp") and not clause.has("dobj")
    return supposed or used_to or (clause.is_main and clause.phrase.question) or clause.verb.lemma == "wish"


def _breaks_the_chain(clause: FiniteClause, main: list[FiniteClause], scene: Tense) -> bool:
    """Whether it is one of several like events, beside another that is in the scene's tense."""
    if clause.tense is scene or clause.tense is Tense.FUTURE or any(each.turns_the_time for each in main):
        return False
    partners = [each for each in main if each.tense is scene]
    if scene is Tense.PAST:
        return not clause.phrase.perfect
    # What came first may be told as past: "The bell rang and he is running to the door."
    leads_up = all(each.verb.index > clause.verb.index for each in partners)
    if scene is Tense.FUTURE:
        return not leads_up and clause.is_plain
    return not leads_up or all(each.is_plain and not each.is_a_state and not each.times for each in partners)


def _is_out_of_step(clause: FiniteClause, scene: Tense) -> bool:
    """What happens "while" or "when" a past event does is past too."""
    event = FiniteClause(clause.parse, clause.parse.head(clause.verb))
    meanwhile = (
        clause.verb.relation == "advcl" and clause.opens_with("while", "when") and not clause.is_a_state
    )
    told = event.is_main and event.tense is scene is Tense.PAST and not event.has_its_own_time
    return meanwhile and told and clause.tense is Tense.PRESENT and not clause.has_its_own_time


def _is_a_cause(clause: FiniteClause, main: list[FiniteClause]) -> bool:
    return any(
        each.turns_the_time and each.tense is not clause.tense for each in main[main.index(clause) + 1 :]
    )


def _is_a_plan_or_perfect(clause: FiniteClause, scene: Tense) -> bool:
    """Either has a time of its own, but a present perfect can't tell the event of a story in the past."""
    plan = clause.verb.lower == "going" and clause.tense is Tense.FUTURE
    return plan or (clause.phrase.perfect and scene is not Tense.PAST)


def _retold(
    bound: list[FiniteClause], clauses: list[FiniteClause], scene: Tense
) -> Iterator[tuple[FiniteClause, Tense]]:
    """The clauses around the event move with it, or the sentence would be left in two tenses."""
    background = Tense.PAST if scene is Tense.PAST else Tense.PRESENT
    left = {Tense.PRESENT if each.tense is Tense.FUTURE else each.tense for each in bound} - {background}
    for clause in clauses:
        if clause in bound:
            yield clause, scene
        elif clause.tense in left and not clause.times and clause.phrase.modal in (None, "can"):
            yield clause, background
