"""The embedded extractor. It finds spells' names, keeps those said as casts, and merges their repeats."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from grammar_quest.common.values import EMBEDDED
from grammar_quest.spells.embedded import cues
from grammar_quest.spells.embedded.aftermath import Aftermath
from grammar_quest.spells.embedded.casters import Caster, caster_of
from grammar_quest.spells.embedded.effects import effect_of
from grammar_quest.spells.embedded.mentions import Mention, mentions_in, sentences_of
from grammar_quest.spells.embedded.table import Table
from grammar_quest.spells.extractor import Extractor, Finding, Findings, Reply, Request
from grammar_quest.spells.validators import LONGEST_TEXT, MOST_CITED
from grammar_quest.spells.words import shortened

VERSION = "4"
"""Raise it when the rules change."""
REPEAT_SECONDS = 180
PROPOSAL_SECONDS = 60
MOST_REPEATS = 20
SURE = 7
"""A cast is doubtful unless a mention of it has this weight in `cues.yaml`, or a player typed "I cast"."""


@dataclass
class HeardCast:
    declared: Mention
    caster: Caster
    said: list[Mention]
    """The declaration and its repeats."""
    weight: int
    """How strongly the strongest of those says that it was cast."""

    @property
    def is_outright(self) -> bool:
        return self.declared.shows("outright") and not self.declared.sentence.is_question

    def absorb(self, repeat: "HeardCast", game_master: str | None) -> None:
        """Adds a repeat to this cast. If this only called for the spell, the repeat names the caster."""
        answers_the_master = self.caster.name == game_master and self.declared.sentence.is_question
        is_own_word = (
            self.declared.speaker == repeat.declared.speaker and not self.declared.sentence.is_question
        )
        if (
            (repeat.is_outright or answers_the_master)
            and not (self.is_outright or (is_own_word and self.declared.shows("it is being cast")))
            and repeat.caster.name != game_master
        ):
            is_stand_in = self.caster.player == repeat.caster.name != self.caster.name
            self.declared, self.caster = repeat.declared, self.caster if is_stand_in else repeat.caster
        self.said += repeat.said
        self.weight = max(self.weight, repeat.weight)


def extract(request: Request) -> Reply:
    findings = [_finding(cast, aftermath) for cast, aftermath in casts_heard(request)]
    return Reply(text=Findings(casts=findings).model_dump_json())


def casts_heard(request: Request) -> Iterator[tuple[HeardCast, Aftermath]]:
    sentences = sentences_of(request.segments)
    mentions = filter(cues.means_the_spell, mentions_in(sentences, request.catalog))
    table = Table(sentences, list(mentions), request.party, request.catalog)
    casts = _casts(table, request)
    declarations = {cast.declared.sentence_number: cast.declared for cast in casts}
    for cast in casts:
        request.heed_stop()
        talk = _talk_of(cast.declared, table.mentions, declarations)
        yield cast, Aftermath(cast.declared, cast.caster.player, talk, table, declarations)


def _casts(table: Table, request: Request) -> list[HeardCast]:
    casts: list[HeardCast] = []
    latest: dict[str, HeardCast] = {}
    master = table.master
    for at, mention in enumerate(table.mentions, 1):
        request.heed_stop()
        repeats = [later for later in table.mentions[at : at + MOST_REPEATS] if later.spell == mention.spell]
        if (weight := cues.weigh(mention, repeats, table)) < cues.rules().threshold:
            continue
        cast = HeardCast(mention, caster_of(mention, table), [mention], weight)
        if mention.spell in latest and _repeats(cast, latest[mention.spell], table):
            latest[mention.spell].absorb(cast, master)
        else:
            latest[mention.spell] = cast
            casts.append(cast)
    return sorted(casts, key=lambda cast: cast.declared.sentence_number)


def _repeats(cast: HeardCast, earlier: HeardCast, table: Table) -> bool:
    """Whether `cast` only says `earlier` again, as players do while they look for the range and dice."""
    now, last = cast.declared.segment, earlier.said[-1].segment
    if now.clock - last.clock > REPEAT_SECONDS:
        return False
    if not (cast.is_outright and earlier.is_outright):
        return True
    character_of = table.party.character_of
    if character_of(cast.caster.player or "") != character_of(earlier.caster.player or ""):
        return cast.caster.name == table.master
    # A typed log leaves out the wait between turns, and nobody types a declaration twice.
    next_turn = table.is_typed and now.number > earlier.declared.segment.number + 1
    return not (next_turn or cast.declared.shows("once more"))


def _talk_of(
    declared: Mention, mentions: Sequence[Mention], declarations: Mapping[int, Mention]
) -> list[Mention]:
    """The mentions of a cast's spell, from its proposal until it is cast again or forgotten."""
    at, clock = declared.sentence_number, declared.segment.clock
    again = [number for number, other in declarations.items() if other.spell == declared.spell]
    until = min((number for number in again if number > at), default=None)
    is_first = all(
        number >= at or clock - declarations[number].segment.clock > REPEAT_SECONDS for number in again
    )
    return [
        each
        for each in mentions
        if each.spell == declared.spell
        and -PROPOSAL_SECONDS <= each.segment.clock - clock <= REPEAT_SECONDS
        and (is_first or each.sentence_number >= at)
        and (until is None or each.sentence_number < until)
    ][:MOST_REPEATS]


def _finding(cast: HeardCast, aftermath: Aftermath) -> Finding:
    effect = effect_of(aftermath)
    shown = [*cast.declared.before(2), *effect.words, *(word for said in cast.said for word in said.name)]
    numbers = sorted({word.segment.number for word in shown})
    return Finding(
        spell=cast.declared.spell,
        caster=shortened(cast.caster.name, LONGEST_TEXT["caster"]),
        effect=shortened(effect.text, LONGEST_TEXT["effect"]),
        segments=numbers[: MOST_CITED - 1] + numbers[MOST_CITED - 1 :][-1:],
        doubtful=cast.weight < SURE and not (cast.is_outright and aftermath.table.is_typed),
    )


EMBEDDED_EXTRACTOR = Extractor(EMBEDDED, VERSION, extract)
