"""What a spell did: the one or two drafts that are likeliest to be true of it and to tell something."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import combinations
from math import prod
from typing import NamedTuple

from grammar_quest.spells.embedded.accounts import Account, joined
from grammar_quest.spells.embedded.aftermath import Aftermath
from grammar_quest.spells.embedded.drafts import Draft, drafts_of, trusted_drafts_of
from grammar_quest.spells.embedded.evidence import evidence_for
from grammar_quest.spells.embedded.odds import Claim, chance

UNTOLD = "No effect was found in the lines that follow."
HEDGE = "Perhaps: "

LIKELY = 0.5
POSSIBLE = 0.2
WHOLE_STORY = 0.15
"""What it adds to have both an aim and an outcome, where either alone is worth 1."""
BREVITY = 0.04
"""What a second part must add to be worth reading."""
SHORTLIST = 6


class _Part(NamedTuple):
    draft: Draft
    belongs: float
    tells: float


def effect_of(cast: Aftermath) -> Account:
    shortlist = nlargest(SHORTLIST, _parts(cast), key=lambda part: _worth([part]))
    pairs = (pair for pair in combinations(shortlist, 2) if not pair[0].draft.repeats(pair[1].draft))
    best = max((*combinations(shortlist, 1), *pairs), key=_worth, default=())
    worth = _worth(best) if best else 0
    if worth < POSSIBLE:
        return Account(UNTOLD, [])
    drafts = sorted((part.draft for part in best), key=lambda each: (not each.is_aim, each.sentence_number))
    effect = joined([each.account for each in drafts])
    return effect if worth >= LIKELY else effect._replace(text=HEDGE + effect.text)


def _parts(cast: Aftermath) -> Iterator[_Part]:
    yield from (_Part(draft, belongs=1, tells=1) for draft in trusted_drafts_of(cast))
    drafts = drafts_of(cast)
    for draft, evidence in zip(drafts, evidence_for(drafts, cast), strict=True):
        yield _Part(draft, *(chance(claim, draft.kind, evidence) for claim in (Claim.BELONGS, Claim.TELLS)))


def _worth(parts: Sequence[_Part]) -> float:
    """The chance that all of them belong and that one at least tells something, with a little for both."""
    one_tells = 1 - prod(1 - part.tells for part in parts)
    is_whole = {part.draft.is_aim for part in parts} == {True, False}
    both_tell = prod(part.tells for part in parts) if is_whole else 0
    belongs = prod(part.belongs for part in parts)
    return belongs * (one_tells + WHOLE_STORY * both_tell) - BREVITY * (len(parts) - 1)
