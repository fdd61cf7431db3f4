"""The weights are fitted apart from the rules, and evidence without one would silently count for nothing."""

import json
from pathlib import Path

from grammar_quest.spells.embedded.drafts import Kind, drafts_of
from grammar_quest.spells.embedded.evidence import evidence_for
from grammar_quest.spells.embedded.extractor import casts_heard
from grammar_quest.spells.embedded.lore import hints
from grammar_quest.spells.embedded.odds import Claim, weights
from grammar_quest.spells.embedded.signs import vocabulary
from grammar_quest.spells.extractor import Request
from tests.support.transcripts import run_of

CASES = Path(__file__).parents[2] / "evals/spells/dataset.jsonl"


def evidence_in(transcript):
    run = run_of(transcript)
    for _, cast in casts_heard(Request(run.transcript.segments, run.catalog, run.party)):
        yield from evidence_for(drafts_of(cast), cast)


def test_all_evidence_has_a_weight():
    transcripts = [json.loads(line)["transcript"] for line in CASES.read_text("utf-8").splitlines()]
    met = {name for transcript in transcripts for names in evidence_in(transcript) for name in names}
    signs = {f"has {name}" for name in vocabulary().weighed_anywhere}
    signs |= {f"opens with {name}" for name in vocabulary().weighed_at_the_start}

    assert len(met) > 50
    for claim in Claim:
        for kind in Kind:
            assert met | signs <= weights()[claim, kind].keys()


def test_every_spell_of_the_srd_has_hints_and_no_other_does():
    catalog = run_of("Priya: Hello.").catalog

    assert len(hints()) == 319
    assert [spell for spell in hints() if not catalog.is_in_srd(spell)] == []
