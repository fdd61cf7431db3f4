"""Reads a text, as its writer meant it, once for all that need to understand it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import starmap

from grammar_quest.language.mistakes import Mistake, corrected
from grammar_quest.language.parse import Parse, Parser
from grammar_quest.language.points import Use, points, uses
from grammar_quest.language.reading import Reading, Thing
from grammar_quest.language.reading.cast import Cast
from grammar_quest.language.reading.clauses import Clauses
from grammar_quest.language.reading.discourse import Reference
from grammar_quest.language.reading.phrases import Phrase, is_amount, phrases_of, quality
from grammar_quest.language.reading.references import resolve
from grammar_quest.language.reading.spans import Spans

LINKING = "linking"


def read(text: str, mistakes: Sequence[Mistake], cast: Cast, parser: Parser) -> Reading:
    parses, spans = parser(corrected(text, mistakes)), Spans(mistakes)
    phrases = [phrase for parse in parses for phrase in phrases_of(parse)]
    references = resolve(phrases, cast)
    things = {phrase: _thing(phrase, references, cast, spans) for phrase in phrases}

    def clauses(parse: Parse) -> Clauses:
        own = {each.anchor.index: thing for each, thing in things.items() if each.parse is parse}
        return Clauses(parse, own, spans)

    right = [use for parse in parses for use in _used_rightly(parse, spans)]
    used = {use.point for use in right}
    links = (span for use in right if use.point == LINKING for span in use.spans)
    return Reading(
        things=tuple(things.values()),
        clauses=tuple(clause for parse in parses for clause in clauses(parse)),
        points=tuple(point for point in points() if point in used),
        linking_words=tuple(text[each.start : each.end].lower() for each in starmap(spans.typed, links)),
    )


def _thing(phrase: Phrase, references: Mapping[Phrase, Reference], cast: Cast, spans: Spans) -> Thing:
    reference, modifiers = references[phrase], phrase.modifiers
    describing = modifiers[: len(modifiers) - reference.modifiers_in_name]
    owner = next((other for other in references if other.anchor is phrase.owner), None)
    return Thing(
        **spans.of(*phrase.nodes),
        head=spans.term(phrase.head),
        noun=reference.name or phrase.head.lemma,
        ids=tuple(referent.id for referent in reference.referents),
        is_new=any(referent not in cast.present for referent in reference.referents),
        is_pronoun=phrase.is_pronoun,
        is_definite=phrase.is_definite or phrase.is_pronoun or phrase.head.tag == "NNP",
        called=phrase.called,
        quantity=phrase.quantity(spans),
        qualities=tuple(quality(phrase.parse, node, spans) for node in describing if not is_amount(node)),
        owner=_thing(owner, references, cast, spans) if owner else None,
    )


def _used_rightly(parse: Parse, spans: Spans) -> Iterator[Use]:
    """A point that a correction had to supply is not the writer's."""
    faults = [mistake for mistake in spans.mistakes if mistake.type.is_of_grammar]
    for use in uses(parse):
        words = [spans.typed(start, end) for start, end in use.spans]
        if not any(word.overlaps(fault.start, fault.end) for word in words for fault in faults):
            yield use
