"""Rules that need to know what part each word plays, and so come after the tagger."""

from grammar_quest.language.embedded.diagnosis import is_finite
from grammar_quest.language.embedded.lexicon import COMMON, lexicon
from grammar_quest.language.embedded.reader import Reading
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.sentence import Sentence
from grammar_quest.language.embedded.tags import AUXILIARIES, Role

SUBORDINATORS = ("because", "although", "whereas", "while", "when")
_ASKING = ("who", "what", "where", "when", "why", "how", "which", "whose")
_DETERMINERS = ("a", "an", "the", "two", "three", "some", "many")


def lower_stray_capitals(sentence: Sentence, reading: Reading, things: frozenset[str]) -> Sentence:
    """A capital on a verb, an adjective or one of the scene's `things`, unless it may be part of a title."""
    for index, token in enumerate(sentence.tokens[: len(reading.role)]):
        word = sentence[index]
        if not token.text.istitle() or not sentence.looks_like_name(index) or token.is_name or len(word) < 2:
            continue
        titled = any(
            0 < other < len(sentence) and sentence.looks_like_name(other)
            for other in (index - 2, index - 1, index + 1, index + 2)
        )
        never_a_name = reading.role[index, [Role.NOUN, Role.NAME, Role.ADJECTIVE, Role.OTHER]].sum() < 0.05
        plain = (
            lexicon().frequency(word) > 10 * COMMON
            and not lexicon().capitalized(word)
            and sentence[index - 1] != ","
        )
        if not titled and not sentence.is_quoted(index) and (word in things or (plain and never_a_name)):
            sentence = sentence.respell(index, word, Fault(Reason.EXTRA_CAPITAL, token.text, word, "larger"))
    return sentence


def complete_fragment(sentence: Sentence, reading: Reading, *, describes_scene: bool) -> Sentence:
    verbs = sum(is_finite(reading, index) for index in range(len(sentence)))
    bare = (
        all(word[0].isalnum() for word in sentence.words[:-1]) and sentence[len(sentence) - 1] not in '?!",'
    )
    if not bare or len(sentence) < 3:
        return sentence
    if sentence[0] in SUBORDINATORS and verbs == 1 and not is_finite(reading, 1) and sentence[1] != "of":
        commands = any(reading.role_of(index) is Role.INFINITIVE for index in range(len(sentence)))
        return (
            sentence
            if commands
            else sentence.rewrite(0, 1, [], Fault(Reason.HALF_A_SENTENCE, sentence[0], ""))
        )
    # Outside a scene, a line without a verb may be a heading or an answer.
    if describes_scene and not verbs and sentence[0] in _DETERMINERS:
        noun = next(
            (word for index, word in enumerate(sentence.words) if reading.role_of(index) is Role.NOUN), ""
        )
        verb = "is" if sentence[0] in ("a", "an") or lexicon().is_a(noun, "NN") else "are"
        return sentence.rewrite(
            0, 1, ["there", verb, 0], Fault(Reason.MISSING_VERB, sentence[0], f"there {verb}")
        )
    return sentence


def add_stop(sentence: Sentence) -> Sentence:
    last = len(sentence) - 1
    if (
        last < 2
        or not sentence[last][-1].isalnum()
        or not sentence[last].replace("'", "").replace("-", "").isalnum()
    ):
        return sentence
    helper = sentence[0] in AUXILIARIES and sentence[0] not in ("be", "being", "have", "do", "don't")
    asks = helper or (sentence[0] in (*_ASKING, "do", "have") and sentence[1] in (*AUXILIARIES, "you"))
    reason, mark = (Reason.QUESTION_MARK, "?") if asks else (Reason.MISSING_STOP, ".")
    return sentence.rewrite(last, last + 1, [last, mark], Fault(reason, sentence[last], mark))
