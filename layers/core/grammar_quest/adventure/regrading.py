"""A teacher's ruling gives back or takes what its marks cost. It can undo a faint, and causes none."""

from collections.abc import Sequence

from grammar_quest.adventure.game import Progress, Sequel, Turn, advance
from grammar_quest.adventure.grading import Grade
from grammar_quest.adventure.stories import Story

STUMBLE = "You stumble, but you stay on your feet, and you keep all that you had."


def regraded(story: Story, now: Progress, turns: Sequence[Turn], grade: Grade) -> tuple[Progress, list[Turn]]:
    """`turns` start with the one that gets the new grade. Returns those of them that change."""
    refund = grade.hp_damage - turns[0].grade.hp_damage
    ruled = turns[0].model_copy(update={"grade": grade})
    healed = _with_hp(now, now.hp + refund)
    fall = next((turn for turn in (ruled, *turns[1:]) if turn.sequel.fainted), None)
    if fall is None or (faint := fall.sequel.faint) is None:
        return healed, [ruled]

    before = faint.before if fall is ruled else _with_hp(faint.before, faint.before.hp + refund)
    again = advance(story, before, fall.grade, faint.narration)
    if again.fainted:
        sequel = fall.sequel.model_copy(update={"faint": faint.model_copy(update={"before": before})})
        progress = healed
    elif any(turn.grade.accepted and turn.number > fall.number for turn in turns):
        # The story has gone on from the faint, so only what it took can be put right.
        kept = before.model_copy(update={"hp": again.progress.hp})
        sequel = Sequel(narration=STUMBLE, narrator=fall.sequel.narrator, progress=kept)
        worlds = {
            "world": now.world.regaining(before.world),
            "checkpoint": now.checkpoint.regaining(before.world),
        }
        progress = healed.model_copy(update=worlds)
    else:
        sequel, progress = again, again.progress
    evidence = {"points": fall.sequel.points, "helped": fall.sequel.helped}
    fall = fall.model_copy(update={"sequel": sequel.model_copy(update=evidence)})
    return progress, list({ruled.id: ruled, fall.id: fall}.values())


def _with_hp(progress: Progress, hp: int) -> Progress:
    return progress.model_copy(update={"hp": max(1, min(progress.max_hp, hp))})
