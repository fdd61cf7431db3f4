"""What speaks for a draft or against it. `weights.csv` says how much."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from grammar_quest.spells.embedded.aftermath import Aftermath
from grammar_quest.spells.embedded.drafts import Draft, Kind
from grammar_quest.spells.embedded.mentions import Sentence, heard
from grammar_quest.spells.embedded.signs import sign, vocabulary

LONGEST_SPEECH = 12
AROUND = 2

_RESULT, _NAME = "1+ words of its result", "has the name"


def evidence_for(drafts: Sequence[Draft], cast: Aftermath) -> list[set[str]]:
    """Some of it depends on what else there is to choose from."""
    found = [{*_wording(each, cast), *_distance(each, cast), *_company(each, cast)} for each in drafts]
    in_order = sorted(zip(drafts, found, strict=True), key=lambda pair: pair[0].sentence_number)
    later = [names for draft, names in in_order if draft.sentence_number > cast.declared.sentence_number]
    if first := next((names for names in later if _RESULT in names), None):
        first.add("the first to tell of its result")
    of_the_cast = {
        "any draft": True,
        "an aim is read": any(each.kind is Kind.AIM for each in drafts),
        "the spell is named again": any(_NAME in names for names in later),
        "the spell heals": cast.lore.heals,
        "the spell is resisted": cast.lore.is_resisted,
        "the spell is an attack": cast.lore.is_attack,
        "the spell carries words": cast.lore.is_spoken,
        "the spell asks": cast.lore.asks,
        "the spell is quiet": cast.lore.is_quiet,
    }
    common = set(_those_that_hold(of_the_cast))
    return [names | common for names in found]


def _wording(draft: Draft, cast: Aftermath) -> Iterator[str]:
    words, known = draft.account.words, vocabulary()
    text = _nameless(heard(words), cast)
    telling = {word for word in text.split() if len(word) > 3} - known.idle_words
    yield f"from {draft.source}"
    yield from (f"has {name}" for name in known.weighed_anywhere if sign(name).search(text))
    yield from (f"opens with {name}" for name in known.weighed_at_the_start if sign(name).match(text))
    yield from _steps(len(words), "words", 5, 8, 14, 25)
    yield from _steps(len(telling), "telling words", 1, 2, 4, 7)
    yield from _steps(len(set(cast.results.findall(text))), "words of its result", 1, 2)
    yield from _steps(cast.lore.hints_in(text), "hints", 1, 2, 3)


def _distance(draft: Draft, cast: Aftermath) -> Iterator[str]:
    """How far the table has gone since the declaration."""
    at, declared = draft.sentence_number, cast.declared.sentence_number
    sentence, between = cast.table.sentences[at], cast.table.sentences[declared + 1 : at]
    named = max((each.sentence_number for each in cast.mentions if each.sentence_number <= at), default=at)
    turns = [
        speaker for speaker, _ in groupby(each.speaker for each in cast.table.sentences[declared : at + 1])
    ]
    stories = sum(cast.table.may_be_masters(each) and each.is_a_story for each in between)
    yield from _steps(at - declared, "sentences on", 1, 2, 4, 8, 16, 30)
    yield from _steps(at - named, "sentences since the name", 1, 2, 4, 8, 16)
    yield from _steps(sum(len(each.words) for each in between), "words between", 20, 50, 100, 200)
    yield from _steps(stories, "stories between", 1, 2, 4, 8)
    yield from _steps(turns[1:].count(cast.player), "more turns of the caster's", 1, 3)
    yield from _those_that_hold(
        {
            "it comes before": at < declared,
            "it is in the speech that declares": len(turns) == 1,
            "nothing else has begun": any(each.sentence is sentence for each in cast.own),
            "a roll was just called out": any(each.shows("a bare roll") for each in between[-3:]),
        }
    )


def _company(draft: Draft, cast: Aftermath) -> Iterator[str]:
    """What is said next to it."""
    at, sentences = draft.sentence_number, cast.table.sentences
    sentence, name = sentences[at], heard(cast.declared.name)

    def is_same_voice(other: Sentence) -> bool:
        return other.speaker == sentence.speaker

    before = sentences[max(at - LONGEST_SPEECH, 0) : at][::-1]
    speech = list(takewhile(is_same_voice, before))
    around = filter(is_same_voice, (*before[:AROUND], *sentences[at + 1 : at + 1 + AROUND]))
    answered = before[len(speech) :][:1]
    named_here = (each for each in cast.table.mentions if each.sentence_number == at)
    hints = cast.lore.hints_in(_nameless("".join(each.heard for each in around), cast))
    yield from _steps(hints, "hints around it", 1, 2, 4)
    yield from _those_that_hold(
        {
            "it is cut off": sentence.is_cut_off,
            "another spell is named": any(each.spell != cast.declared.spell for each in named_here),
            "it follows words of its result": any(cast.results.search(each.heard) for each in before[:1]),
            "its speech has named the spell": any(name in each.heard for each in speech),
            "its speech has told the casting": any(each.shows("the casting is told") for each in speech),
            "its speech answers someone else": any(
                each.speaker not in (cast.player, cast.table.master) for each in answered
            ),
        }
    )


def _nameless(text: str, cast: Aftermath) -> str:
    return text.replace(heard(cast.declared.name), "@ ")


def _steps(count: int, things: str, *steps: int) -> Iterator[str]:
    return (f"{step}+ {things}" for step in steps if count >= step)


def _those_that_hold(facts: dict[str, bool]) -> Iterator[str]:
    return (name for name, holds in facts.items() if holds)
