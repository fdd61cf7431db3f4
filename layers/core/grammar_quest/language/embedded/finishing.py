"""Rules that need to know what part each word plays, and the rule for the final stop."""

import re

from grammar_quest.language.embedded.clauses import clauses_of
from grammar_quest.language.embedded.diagnosis import is_finite
from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.sentence import Sentence
from grammar_quest.language.embedded.tagger import Tagging
from grammar_quest.language.embedded.tags import AUXILIARIES, Action, Role
from grammar_quest.language.lexicon import COMMON, lexicon

_SUBORDINATORS = ("because", "although", "whereas", "while", "when")
_ASKING = ("who", "what", "where", "when", "why", "how", "which", "whose")
_COMMANDING = ("be", "being", "been", "have", "do", "don't")
_DETERMINERS = ("a", "an", "the", "two", "three", "some", "many")
_MAY_BE_NAMES = [Role.NOUN, Role.NAME, Role.ADJECTIVE, Role.OTHER]
_LONGEST_SUBJECT = 6
_STARTS_A_SUBJECT = (Role.DETERMINER, Role.PRONOUN, Role.NAME, Role.NOUN)


def lower_stray_capitals(sentence: Sentence, tagging: Tagging, things: frozenset[str]) -> Sentence:
    """A capital on a word that can't be a name, or on one of the scene's `things`, outside any title."""
    capitals = [index for index in range(len(sentence)) if sentence.looks_like_name(index)]
    for index in capitals:
        token, word = sentence.tokens[index], sentence[index]
        in_title = any(0 < abs(other - index) <= 2 for other in capitals) or sentence.is_quoted(index)
        if in_title or token.is_name or not re.fullmatch("[A-Z][a-z]+", token.text):
            continue
        common = lexicon().frequency(word) > 10 * COMMON and not lexicon().capitalized(word)
        never_a_name = common and tagging.role[index, _MAY_BE_NAMES].sum() < 0.05
        # After a comma, a capital may start what somebody says.
        if (word in things or never_a_name) and sentence.is_word(index - 1):
            sentence = sentence.respell(index, word, Fault(Reason.EXTRA_CAPITAL, token.text, word, "larger"))
    return sentence


def correct_plurals(sentence: Sentence, tagging: Tagging) -> Sentence:
    """The lexicon lists "mouses" and "knifes", but only as verbs."""
    for index, word in enumerate(sentence.words):
        meant = (
            lexicon().form(word[:-1], "NNS") if word.endswith("s") and lexicon().is_a(word, "VBZ") else None
        )
        irregular = meant and meant != word[:-1] and not lexicon().is_a(word, "NNS")
        several = tagging.role[index, Role.NOUN] > 0.9 and tagging.action[index, Action.SINGULAR] < 0.5
        if meant and irregular and several:
            fault = Fault(Reason.IRREGULAR_PLURAL, word, meant, "more")
            sentence = sentence.rewrite(index, index + 1, [meant], fault, settle=False)
    return sentence


def put_oneself_last(sentence: Sentence, tagging: Tagging) -> Sentence:
    """From "me and my friend go" to "my friend and I go"."""
    if sentence.words[:2] != ["me", "and"]:
        return sentence
    verb = next((index for index in range(3, min(6, len(sentence))) if is_finite(tagging, index)), None)
    if verb is None or not all(tagging.role_of(index) in _STARTS_A_SUBJECT for index in range(2, verb)):
        return sentence
    return sentence.rewrite(0, verb, [*range(2, verb), 1, "I"], Fault(Reason.WRONG_PRONOUN, "me", "I"))


def complete_fragment(sentence: Sentence, tagging: Tagging, *, in_scene: bool) -> Sentence:
    last = len(sentence) - 1
    plain = all(sentence.is_word(index) and "'ll" not in sentence[index] for index in range(last))
    statement = plain and (sentence.is_word(last) or sentence[last] == ".")
    roles = [tagging.role_of(index) for index in range(len(sentence))]
    if last < 2 or not statement or Role.INFINITIVE in roles:
        return sentence
    verbs = [index for index in range(len(sentence)) if is_finite(tagging, index)]
    if sentence[0] in _SUBORDINATORS and len(verbs) == 1 and verbs[0] > 1 and roles[1] in _STARTS_A_SUBJECT:
        return sentence.rewrite(0, 1, [], Fault(Reason.HALF_A_SENTENCE, sentence[0], ""))
    # Outside a scene, a line without a verb may be a heading or an answer.
    if (
        in_scene
        and not verbs
        and sentence[0] in _DETERMINERS
        and Role.NOUN in roles
        and _is_verbless(sentence)
    ):
        one = sentence[0] in ("a", "an") or lexicon().is_a(sentence[roles.index(Role.NOUN)], "NN")
        verb = "is" if one else "are"
        return sentence.rewrite(
            0, 1, ["there", verb, 0], Fault(Reason.MISSING_VERB, sentence[0], f"there {verb}")
        )
    return sentence


def _is_verbless(sentence: Sentence) -> bool:
    """The tagger doesn't see the verb in "the cat's sleeping", and the parser does."""
    return not any(clauses_of(tree) for tree in parse(sentence.spelt_out()[0]))


def join_helper_to_verb(sentence: Sentence) -> Sentence:
    """ "What the cat sees?" gains a "does" and loses an -s, and that is one mistake."""
    reasons = [{fault.reason for fault in token.faults} for token in sentence.tokens]
    for start, own in enumerate(reasons):
        later = range(start + 1, min(start + _LONGEST_SUBJECT, len(sentence)))
        verbs = (index for index in later if any(each.is_of_a_verb for each in reasons[index]))
        if own & {Reason.MISSING_HELPER, Reason.EXTRA_HELPER} and (end := next(verbs, None)):
            linked = {"and", "but", ","}.intersection(sentence.words[start:end])
            sentence = sentence if linked else sentence.as_one(start, end + 1)
    return sentence


def add_stop(sentence: Sentence) -> Sentence:
    last = len(sentence) - 1
    if last < 2 or not re.fullmatch(r"[\w'-]*\w", sentence[last]):
        return sentence
    inverted = sentence[0] in AUXILIARIES and (sentence[0] not in _COMMANDING or sentence[1] == "you")
    asks = inverted or (sentence[0] in _ASKING and sentence[1] in AUXILIARIES)
    reason, mark = (Reason.QUESTION_MARK, "?") if asks else (Reason.MISSING_STOP, ".")
    return sentence.rewrite(last, last + 1, [last, mark], Fault(reason, sentence[last], mark))
