"""The saving throw against a cast, as far as the table tells of it."""

from grammar_quest.spells.embedded.accounts import Account
from grammar_quest.spells.embedded.aftermath import Aftermath
from grammar_quest.spells.embedded.mentions import Sentence

TOGETHER = 7
"""The sentences within which two verdicts are both on this cast."""


def outcome(cast: Aftermath) -> Account | None:
    """It is seldom clear whose each one is."""
    verdicts = _verdicts(cast) if cast.lore.is_resisted else []
    failed = [each for each in verdicts if each.shows("a failed save")]
    made = [each for each in verdicts if each.shows("a made save")]
    if failed and made:
        return Account("One saving throw fails and another succeeds.", failed[0].words + made[0].words)
    if failed or made:
        return Account(f"A saving throw {'fails' if failed else 'succeeds'}.", (failed or made)[0].words)
    return None


def _verdicts(cast: Aftermath) -> list[Sentence]:
    """Those of the game master's that come together or, failing those, the caster's first."""
    verdicts = [each for each in cast.statements if _is_a_verdict(each.sentence)]
    verdicts = [each for each in verdicts if each.by_master] or verdicts[:1]
    return [each.sentence for each in verdicts if each.distance - verdicts[0].distance <= TOGETHER]


def _is_a_verdict(sentence: Sentence) -> bool:
    return sentence.shows("a failed save") or sentence.shows("a made save")
