"""What each try at a panel shows of a learner."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from grammar_quest.classroom.sentences import Sentence, sentences
from grammar_quest.classroom.writings import Evidence, LeftOut, Writing
from grammar_quest.common.values import digest
from grammar_quest.language.mistakes import Mistake, MistakeType
from grammar_quest.players.played import PlayedTurn

REMEMBERED = 500
"""A sentence is a repeat if it is in one of the learner's last so many texts."""
FEWEST_WORDS = 3
"""For a sentence to enter the trend by being right."""

_USED_UNTRULY = {
    "place": {"place_prepositions", "movement_prepositions"},
    "number": {"plurals", "quantifiers", "time_prepositions"},
    "size": {"comparatives", "superlatives", "too_enough"},
    "actor": {"pronouns", "possessives", "passive", "comparatives", "superlatives"},
}
"""The points that each kind of untruth can be blamed on. A wrong colour says nothing of the past simple."""


def writing_of(played: PlayedTurn, had_before: Collection[str], now: float) -> Writing:
    """`had_before` are the fingerprints of the learner's earlier sentences."""
    own = [sentence.fingerprint for sentence in sentences(played.text)]
    repeated = (place for place, each in enumerate(own) if each in had_before or own.index(each) < place)
    return Writing(**dict(played), repeated=tuple(repeated), counts=False, written_at=now)


def weighed(tries: Sequence[Writing]) -> list[Writing]:
    """The tries at one panel, oldest first, each with its evidence."""
    panel = _Panel()
    return [
        each.model_copy(update={"evidence": evidence, "counts": evidence.left_out is None})
        for each, evidence in zip(tries, map(panel.weigh, tries), strict=True)
    ]


@dataclass
class _Panel:
    """What the tries so far have shown, so that a rewrite adds only what is new."""

    helped: bool = False
    words: Counter[str] = field(default_factory=Counter)
    marks: Counter[tuple[MistakeType, str]] = field(default_factory=Counter)
    unrepaired: list[tuple[Mistake, Sentence]] = field(default_factory=list)
    wrong: set[str] = field(default_factory=set)

    def weigh(self, writing: Writing) -> Evidence:
        if not writing.accepted:
            return Evidence(left_out=LeftOut.TURNED_BACK)
        written = sentences(writing.text, writing.mistakes)
        # So short that it says nothing of the text, which the record outlives.
        faultless = None if writing.mistakes or not written else digest(written[0].fingerprint)[:3]
        self.helped |= writing.helped and writing.is_rewrite
        if self.helped:
            return Evidence(left_out=LeftOut.HELPED, faultless=faultless)

        fresh = [each for place, each in enumerate(written) if place not in writing.repeated and each.words]
        repairs = self._repairs(written)
        words = self._new_words(written, fresh, [sentence for _, sentence in repairs])
        mistakes = self._new_mistakes(fresh)
        if not (words or mistakes):
            return Evidence(left_out=LeftOut.REPEATED, faultless=faultless)

        is_first = not writing.is_rewrite
        is_all_new = is_first and len(fresh) == sum(bool(each.words) for each in written)
        broken = {mistake.point for mistake in mistakes if mistake.point}
        wrong = (broken | _used_untruly(writing) if is_all_new else broken) - self.wrong
        self.wrong |= wrong
        in_trend = [each for each in fresh if is_first and (each.mistakes or len(each.words) >= FEWEST_WORDS)]
        return Evidence(
            words=words,
            mistakes={mistake.id: mistake.type for mistake in mistakes},
            repaired=tuple(mistake.type for mistake, _ in repairs),
            right=_used_rightly(writing) if is_all_new else (),
            wrong=tuple(sorted(wrong)),
            sentences=tuple(tuple(mistake.type for mistake in each.mistakes) for each in in_trend),
            faultless=faultless,
        )

    def _repairs(self, written: Sequence[Sentence]) -> list[tuple[Mistake, Sentence]]:
        """Each mistake that is now repaired, with the sentence that does it."""
        repairs = []
        for mistake, faulty in list(self.unrepaired):
            nearest = max(written, key=lambda each: len(set(each.words) & set(faulty.words)), default=None)
            if nearest and nearest.repairs(mistake, faulty):
                repairs.append((mistake, nearest))
                self.unrepaired.remove((mistake, faulty))
        return repairs

    def _new_words(self, written: list[Sentence], fresh: list[Sentence], repairing: list[Sentence]) -> int:
        """A sentence that repairs something counts whole."""
        others = Counter(word for each in fresh if each not in repairing for word in each.words)
        count = (others - self.words).total() + sum(len(each.words) for each in written if each in repairing)
        self.words |= Counter(word for each in written for word in each.words)
        return count

    def _new_mistakes(self, fresh: Sequence[Sentence]) -> list[Mistake]:
        new, marks = [], Counter[tuple[MistakeType, str]]()
        for sentence in fresh:
            for mistake in sentence.mistakes:
                mark = (mistake.type, mistake.fragment.casefold())
                marks[mark] += 1
                if marks[mark] > self.marks[mark]:
                    new.append(mistake)
                    self.unrepaired.append((mistake, sentence))
        self.marks |= marks
        return new


def _used_rightly(writing: Writing) -> tuple[str, ...]:
    judged, broken = writing.judged, {mistake.point for mistake in writing.mistakes}
    if judged.answers is False or judged.untrue:
        return ()
    return tuple(point for point in judged.points if point not in broken)


def _used_untruly(writing: Writing) -> set[str]:
    blamed = {point for each in writing.judged.untrue for point in _USED_UNTRULY.get(each.kind, ())}
    return blamed.intersection(writing.wanted_points, writing.judged.points)
