"""Finds the names, keeps those that were said as casts, and folds repeats into the cast they repeat."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, takewhile

from grammar_quest.spells.embedded import cues
from grammar_quest.spells.embedded.casters import caster_of
from grammar_quest.spells.embedded.effects import Effect, effect_of
from grammar_quest.spells.embedded.mentions import Mention, Sentence, mentions_in, sentences_of
from grammar_quest.spells.extractor import Extractor, Finding, Findings, Reply, Request
from grammar_quest.spells.roster import Party
from grammar_quest.spells.validators import LONGEST_TEXT, MOST_CITED
from grammar_quest.spells.words import shortened
from grammar_quest.values import EMBEDDED

VERSION = "1"
"""Raise it when the rules change."""
REPEAT_SECONDS = 180
MOST_REPEATS = 20
MOST_DIGRESSIONS = 4


@dataclass
class _Cast:
    declared: Mention
    caster: str
    said: list[Mention]
    """The declaration and its repeats."""
    afterwards: list[Mention]
    """The next mentions of its spell, whether or not they sound like casts."""

    def named(self, stops: set[int]) -> list[Mention]:
        """The declaration, and the talk of this spell until it is cast again or forgotten."""
        until = self.declared.segment.clock + REPEAT_SECONDS
        later = (each for each in self.afterwards if each.sentence_number > self.declared.sentence_number)
        own = takewhile(lambda each: each.sentence_number not in stops and each.segment.clock <= until, later)
        return [self.declared, *islice(own, MOST_DIGRESSIONS)]

    @property
    def is_outright(self) -> bool:
        said_so = cues.sign("outright").search(cues.context(self.declared))
        return bool(said_so) and not self.declared.sentence.is_question

    def absorb(self, repeat: "_Cast", game_master: str | None) -> None:
        """One player may call for a spell before another declares it, and then it is the second's."""
        answers_the_master = self.caster == game_master and self.declared.sentence.is_question
        if (
            (repeat.is_outright or answers_the_master)
            and not self.is_outright
            and repeat.caster != game_master
        ):
            self.declared, self.caster = repeat.declared, repeat.caster
        self.said += repeat.said


def extract(request: Request) -> Reply:
    sentences = sentences_of(request.segments)
    mentions = list(mentions_in(sentences, request.catalog))
    casts = _casts(mentions, sentences, request)
    stops = {cast.declared.sentence_number for cast in casts}
    findings = [_finding(cast, effect_of(cast.named(stops), sentences, request, stops)) for cast in casts]
    return Reply(text=Findings(casts=findings).model_dump_json())


def _casts(mentions: list[Mention], sentences: Sequence[Sentence], request: Request) -> list[_Cast]:
    casts: list[_Cast] = []
    latest: dict[str, _Cast] = {}
    for at, mention in enumerate(mentions, 1):
        repeats = [later for later in mentions[at : at + MOST_REPEATS] if later.spell == mention.spell]
        weight = cues.weigh(mention, repeats, cues.answers(mention, sentences), request.party.game_master)
        if weight < cues.rules().threshold:
            continue
        cast = _Cast(mention, caster_of(mention, sentences, request.party), [mention], repeats)
        if mention.spell in latest and _repeats(cast, latest[mention.spell], request.party):
            latest[mention.spell].absorb(cast, request.party.game_master)
        else:
            latest[mention.spell] = cast
            casts.append(cast)
    return sorted(casts, key=lambda cast: cast.declared.sentence_number)


def _repeats(cast: _Cast, earlier: _Cast, party: Party) -> bool:
    """A table says one cast over and over while it looks up the range and finds the dice."""
    now, last = cast.declared.segment, earlier.said[-1].segment
    if now.clock - last.clock > REPEAT_SECONDS:
        return False
    if not (cast.is_outright and earlier.is_outright):
        return True
    if party.character_of(cast.caster) != party.character_of(earlier.caster):
        return cast.caster == party.game_master
    # A log without times leaves out the wait between turns, and nobody types a declaration twice.
    next_turn = now.start_seconds is None and now.number > earlier.declared.segment.number + 1
    return not (next_turn or cues.sign("once more").search(cues.context(cast.declared)))


def _finding(cast: _Cast, effect: Effect) -> Finding:
    shown = [*cast.declared.before(2), *effect.words, *(word for said in cast.said for word in said.name)]
    numbers = sorted({word.segment.number for word in shown})
    return Finding(
        spell=cast.declared.spell,
        caster=shortened(cast.caster, LONGEST_TEXT["caster"]),
        effect=effect.text,
        segments=numbers[: MOST_CITED - 1] + numbers[MOST_CITED - 1 :][-1:],
    )


EMBEDDED_EXTRACTOR = Extractor(EMBEDDED, VERSION, extract)
