"""From a grader's verdict to damage, a score and feedback."""

from collections.abc import Sequence

from pydantic import Field

from grammar_quest.adventure.engines import (
    PHRASES,
    QUEST_LAYER,
    WARNINGS,
    Attempt,
    Category,
    Grader,
    Objection,
    Verdict,
)
from grammar_quest.adventure.scoring import Scoring
from grammar_quest.common.values import EMBEDDED, Value
from grammar_quest.language.mistakes import Mistake, MistakeType, corrected
from grammar_quest.language.prevalidation import Flaw, flaw_in
from grammar_quest.language.safety import Concern, Screen, kind_answer

FULL_MARKS = 100
MARKS_PER_HIT_POINT = 10
PIECES_OF_FEEDBACK = 3

_FLAW_CATEGORIES = {
    Flaw.EMPTY: Category.TOO_SHORT,
    Flaw.TOO_SHORT: Category.TOO_SHORT,
    Flaw.REPEATED: Category.REPEATED_TURN,
}


class Finding(Value):
    layer: int = Field(description="0 is pre-validation, 1 grammar, 2 the quest and 3 the narrative.")
    category: MistakeType | Category
    explanation: str
    blocks: bool = False
    substring: str | None = Field(None, description="Layer 1: the faulty words.")
    fix: str | None = Field(None, description="Layer 1: what replaces them.")
    point: str | None = Field(None, description="Layer 1: the id of the grammar point, if any.")
    hint_only: bool = Field(False, description="Layer 1: no fix is claimed, and `fix` is the substring.")
    suggestion: str | None = Field(None, description="Layer 3: what to do instead.")


class Grade(Value):
    text: str
    accepted: bool
    hp_damage: int = Field(description="Zero or below. A blocked turn costs nothing.")
    score: int = Field(description="100, less 10 for each point of damage.")
    errors: tuple[Finding, ...] = Field(description="All of them, the most important first.")
    feedback: tuple[Finding, ...] = Field(description="The three most important.")
    feedback_summary: str
    mistakes: tuple[Mistake, ...] = Field(description="Layer 1 again, in reading order and with spans.")
    corrected: str = Field(description="Still wrong wherever a mistake is `hint_only`.")
    engine: str
    concern: Concern | None = Field(
        None, description="Why it is `INAPPROPRIATE_CONTENT`. Null where only a hosted model objected."
    )


def grade(attempt: Attempt, grader: Grader, scoring: Scoring, screen: Screen) -> Grade:
    return flagged(attempt, screen) or prevalidate(attempt) or weigh(attempt, grader(attempt), scoring)


def flagged(attempt: Attempt, screen: Screen) -> Grade | None:
    """The grade of a turn that needs a teacher's eye, whatever else is wrong with it."""
    concern = screen(attempt.text, attempt.cast)
    if concern is None:
        return None
    needs_care, language = concern is Concern.SELF_HARM, attempt.language
    answer = kind_answer(language) if needs_care else PHRASES.say(language, "why.unfit")
    finding = _objection_finding(Objection(category=Category.INAPPROPRIATE_CONTENT, explanation=answer))
    blocked = _grade(attempt.text, [finding], (), damage=0, language=language, engine=EMBEDDED)
    summary = answer if needs_care else blocked.feedback_summary
    return blocked.model_copy(update={"concern": concern, "feedback_summary": summary})


def prevalidate(attempt: Attempt) -> Grade | None:
    """The grade of a turn that is blocked before any engine sees it."""
    flaw = flaw_in(attempt.text, attempt.context.previous_turn)
    if flaw is None:
        return None
    finding = Finding(
        layer=0,
        category=_FLAW_CATEGORIES.get(flaw, Category.GIBBERISH_INPUT),
        explanation=PHRASES.say(attempt.language, f"flaw.{flaw}"),
        blocks=True,
    )
    return _grade(attempt.text, [finding], (), damage=0, language=attempt.language, engine=EMBEDDED)


def weigh(attempt: Attempt, verdict: Verdict, scoring: Scoring) -> Grade:
    objections = [_objection_finding(objection) for objection in _upheld(verdict.objections)]
    # What is no turn at all isn't worth correcting.
    mistakes = () if any(finding.layer == 2 for finding in objections) else verdict.mistakes
    return _tally(attempt.text, objections, mistakes, scoring, attempt.language, verdict.engine)


def with_mistakes(graded: Grade, mistakes: tuple[Mistake, ...], scoring: Scoring, language: str) -> Grade:
    objections = [finding for finding in graded.errors if finding.layer != 1]
    return _tally(graded.text, objections, mistakes, scoring, language, graded.engine)


def _upheld(objections: Sequence[Objection]) -> list[Objection]:
    """One for each category. The quest layer gives at most one, and leaves nothing more to judge."""
    by_category = {objection.category: objection for objection in reversed(objections)}
    if Category.ANACHRONISM in by_category:
        by_category.pop(Category.IMPOSSIBLE_ACTION, None)
    ranked = [by_category[category] for category in Category if category in by_category]
    return ranked[:1] if ranked and ranked[0].category in QUEST_LAYER else ranked


def _tally(
    text: str,
    objections: list[Finding],
    mistakes: tuple[Mistake, ...],
    scoring: Scoring,
    language: str,
    engine: str,
) -> Grade:
    gravest_first = sorted(mistakes, key=lambda mistake: -mistake.severity)
    findings = objections + [_mistake_finding(mistake) for mistake in gravest_first]
    findings.sort(key=lambda finding: (not finding.blocks, -_cost(finding.category, scoring)))
    grammar = min(scoring.grammar_cap, sum(_cost(mistake.type, scoring) for mistake in mistakes))
    warnings = sum(_cost(finding.category, scoring) for finding in objections)
    damage = 0 if any(finding.blocks for finding in findings) else grammar + warnings
    return _grade(text, findings, mistakes, damage=damage, language=language, engine=engine)


def _grade(
    text: str,
    findings: list[Finding],
    mistakes: tuple[Mistake, ...],
    *,
    damage: int,
    language: str,
    engine: str,
) -> Grade:
    feedback = findings[:PIECES_OF_FEEDBACK]
    return Grade(
        text=text,
        accepted=not any(finding.blocks for finding in findings),
        hp_damage=-damage,
        score=max(0, FULL_MARKS - MARKS_PER_HIT_POINT * damage),
        errors=tuple(findings),
        feedback=tuple(feedback),
        feedback_summary=_summary(feedback, damage, language),
        mistakes=mistakes,
        corrected=corrected(text, mistakes),
        engine=engine,
    )


def _summary(feedback: list[Finding], damage: int, language: str) -> str:
    if not feedback:
        return PHRASES.say(language, "summary.clean")
    headline = PHRASES.say(language, "summary.blocked" if feedback[0].blocks else "summary.damage", hp=damage)
    return "\n".join([headline, *(f"• {_line(finding)}" for finding in feedback)])


def _line(finding: Finding) -> str:
    if finding.hint_only:
        return f"“{finding.substring}”: {finding.explanation}"
    if finding.substring is not None:
        return f"“{finding.substring}” → “{finding.fix}”: {finding.explanation}"
    return f"{finding.explanation} {finding.suggestion or ''}".strip()


def _objection_finding(objection: Objection) -> Finding:
    return Finding(
        layer=2 if objection.category in QUEST_LAYER else 3,
        category=objection.category,
        explanation=objection.explanation,
        blocks=objection.category not in WARNINGS,
        suggestion=objection.suggestion,
    )


def _mistake_finding(mistake: Mistake) -> Finding:
    return Finding(
        layer=1,
        category=mistake.type,
        explanation=mistake.explanation,
        substring=mistake.fragment,
        fix=mistake.correction,
        point=mistake.point,
        hint_only=mistake.hint_only,
    )


def _cost(category: MistakeType | Category, scoring: Scoring) -> int:
    if isinstance(category, MistakeType):
        return scoring.major if category in scoring.major_types else scoring.minor
    warnings = {
        Category.OUT_OF_CHARACTER: scoring.out_of_character,
        Category.META_GAMING: scoring.meta_gaming,
    }
    return warnings.get(category, 0)
