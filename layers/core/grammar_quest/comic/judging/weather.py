"""Weather that the picture or the story contradicts."""

from collections.abc import Iterator

from grammar_quest.comic.depiction.vocabulary import scenery
from grammar_quest.comic.engines import UntrueKind
from grammar_quest.comic.judging.events import Event, Finding
from grammar_quest.comic.judging.facts import Facts
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.language.reading import Term


def weathers(event: Event, facts: Facts) -> Iterator[Finding]:
    """What is stated is held against what is stated, and a condition against the story's conditions."""
    clause = event.clause
    stories = (facts.story, *(inset.facts.story for inset in facts.insets))
    known = {weather for story in stories for told in story for _, weather in _named(told)}
    alike = (told for answer in facts.answers for told in answer.clauses if told.force is clause.force)
    if clause.is_negative or not (event.is_stated or any(alike)):
        return
    for word, weather in _named(event):
        rivals = {each for group in knowledge().weathers if weather in group for each in group}
        if weather not in known and known & rivals:
            yield word, UntrueKind.ACTION


def _named(event: Event) -> Iterator[tuple[Term, str]]:
    for word in (event.clause.verb, *event.clause.qualities):
        if weather := scenery().weather.get(word.lemma):
            yield word, weather
