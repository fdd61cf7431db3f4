"""Puts the verbs that tell the story into the tense of the scene."""

from collections.abc import Sequence

from grammar_quest.language.analysis import Passage, Tense
from grammar_quest.language.embedded.binding import strays
from grammar_quest.language.embedded.clauses import FiniteClause, clauses_of
from grammar_quest.language.embedded.conjugation import conjugate
from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.sentence import Sentence
from grammar_quest.language.embedded.tagger import Tagging
from grammar_quest.language.embedded.tags import Action, Role
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.words import CONTRACTED, listed

_ORDER = (Tense.PAST, Tense.PRESENT, Tense.FUTURE)
_REASONS = {
    Tense.PAST: Reason.NEEDS_PAST,
    Tense.PRESENT: Reason.NEEDS_PRESENT,
    Tense.FUTURE: Reason.NEEDS_FUTURE,
}
_DATES = listed("yesterday ago last tomorrow next")
_LIKELY = 0.3


def tense_fault(written: str, meant: str, used: Tense, wanted: Tense) -> Fault:
    direction = "earlier" if _ORDER.index(used) < _ORDER.index(wanted) else "later"
    return Fault(_REASONS[wanted], written, meant, direction)


def correct_tense(sentence: Sentence, tagging: Tagging, passage: Passage) -> Sentence:
    if not _may_stray(sentence, tagging, passage.tense):
        return sentence
    text, token_at = sentence.spelt_out()
    found: dict[int, tuple[FiniteClause, Tense]] = {}
    for tree in parse(text):
        told = _told(passage.answers) if any(each.is_a_state for each in clauses_of(tree)) else ()
        for clause, wanted in strays(tree, passage.tense, told).items():
            # A verb that shares an earlier one's "will" needs a tense of its own once that has gone.
            shares = token_at[clause.operator.start] in found
            if not shares or clause.phrase.modal == "will":
                found[token_at[(clause.verb if shares else clause.operator).start]] = clause, wanted
    for index, (clause, wanted) in sorted(found.items(), key=lambda item: -item[0]):
        if not sentence.is_quoted(index):
            takes_s = _takes_s(clause, tagging, token_at[clause.operator.start])
            alone = index != token_at[clause.operator.start]
            sentence = (_retell_alone if alone else _retell)(sentence, index, clause, wanted, takes_s)
    return sentence


def _may_stray(sentence: Sentence, tagging: Tagging, scene: Tense | None) -> bool:
    """A quick look, which spares most sentences their parse."""
    if any(word in _DATES for word in sentence.words):
        return True
    used = {
        Tense.PAST: tagging.role[:, Role.MAIN_PAST].max() > _LIKELY,
        Tense.PRESENT: tagging.role[:, Role.MAIN_PRESENT].max() > _LIKELY,
        Tense.FUTURE: any(word in ("will", "won't") or word.endswith("'ll") for word in sentence.words),
    }
    used[Tense.PRESENT] |= tagging.action[:, Action.PAST].max() > _LIKELY
    # The tagger doesn't see a verb that leans on its subject, and after "while" it gives the tense meant.
    used[Tense.PRESENT] |= any(
        word.endswith(("'s", "'re", "'m", "'ve")) or word in ("while", "when") for word in sentence.words
    )
    return scene is not None and any(used[tense] for tense in Tense if tense is not scene)


def _told(answers: Sequence[str]) -> set[tuple[str, ...]]:
    """States that the model answers tell, such as "was shocked". Without answers, none."""
    clauses = (each for answer in answers for tree in parse(answer) for each in clauses_of(tree))
    return {clause.gist for clause in clauses if clause.is_main and clause.is_a_state}


def _takes_s(clause: FiniteClause, tagging: Tagging, index: int) -> bool:
    if clause.operator.lower == "'ll":
        subject = clause.parse.nodes[clause.operator.index - 1]
        return subject.lower not in ("i", "you", "we", "they") and subject.tag != "NNS"
    return clause.operator.tag == "VBZ" or (clause.operator.tag != "VBP" and tagging.takes_s[index] > 0.5)


def _retell(sentence: Sentence, index: int, clause: FiniteClause, wanted: Tense, takes_s: bool) -> Sentence:
    """`index` is that of the word with the tense, which may lean on its subject as in "he's"."""
    operator, phrase = clause.operator, clause.phrase
    # "They cut" is in the past as much as in the present.
    either = lexicon().form(operator.lower, "VBD") == operator.lower == operator.lemma
    if either and wanted is not Tense.FUTURE and not takes_s:
        return sentence
    host = sentence.tokens[index].text.removesuffix(operator.text) if operator.text[0] == "'" else ""
    verb, end = CONTRACTED.get(operator.lower, operator.lemma) if host else sentence[index], index + 1
    adverbs: list[str] = []
    negated = verb.endswith("n't")
    if wanted is Tense.FUTURE and sentence[end] == "not":
        verb, end = "isn't" if operator.lemma == "be" else "doesn't", end + 1
    elif phrase.tense is Tense.FUTURE or (phrase.perfect and wanted is Tense.PAST and clause.is_main):
        # "Will" or "has" goes, and the next verb takes the tense.
        following = (*phrase.auxiliaries, clause.verb)[1]
        if following.lower not in sentence.words[end:]:
            return sentence
        end = sentence.words.index(following.lower, end) + 1
        between = sentence.words[index + 1 : end - 1]
        verb, adverbs = following.lemma, [word for word in between if word != "not"]
        if negated or "not" in between:
            verb, adverbs = ("isn't", adverbs) if verb == "be" else ("doesn't", [*adverbs, verb])
    meant = conjugate(verb, wanted, takes_s, for_i=clause.is_of_i)
    if not meant:
        return sentence
    words = [meant, *adverbs] if verb in ("be", "isn't", "doesn't") else [*adverbs, meant]
    return _rewrite(sentence, index, end, " ".join([host, *words]), clause, wanted)


def _retell_alone(
    sentence: Sentence, index: int, clause: FiniteClause, wanted: Tense, takes_s: bool
) -> Sentence:
    verb = sentence[index]
    if sentence[index - 1] == "not":
        return _rewrite(
            sentence, index - 1, index + 1, f"{conjugate('do', wanted, takes_s)} not {verb}", clause, wanted
        )
    plain = len(clause.phrase.auxiliaries) == 1 and not clause.phrase.negated
    meant = conjugate(verb, wanted, takes_s, for_i=clause.is_of_i) if plain else None
    return _rewrite(sentence, index, index + 1, meant or verb, clause, wanted)


def _rewrite(
    sentence: Sentence, start: int, end: int, meant: str, clause: FiniteClause, wanted: Tense
) -> Sentence:
    written, meant = " ".join(sentence.words[start:end]), meant.strip()
    if meant.lower() == written or clause.tense is None:
        return sentence
    return sentence.rewrite(start, end, meant.split(), tense_fault(written, meant, clause.tense, wanted))
