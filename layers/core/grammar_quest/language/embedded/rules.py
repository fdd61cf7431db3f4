"""Faults that a rule finds exactly, and that would confuse the tagger if they were left in."""

import re

from grammar_quest.language.embedded.panel import PanelWords
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.sentence import Sentence, capitalize
from grammar_quest.language.embedded.sounds import article_for
from grammar_quest.language.lexicon import COMMON, lexicon
from grammar_quest.language.mistakes import MistakeType
from grammar_quest.language.words import listed

_CONTRACTIONS = {
    contraction.replace("'", "").lower(): contraction
    for contraction in listed(
        "don't doesn't didn't isn't aren't wasn't weren't hasn't haven't hadn't can't won't couldn't "
        "wouldn't shouldn't mustn't I'm I've you're you've you'll they're they've they'll we've he's "
        "she's that's there's what's who's where's here's o'clock"
    )
}
_ENDINGS = (
    ("ed", "VBD", Reason.IRREGULAR_VERB),
    ("s", "NNS", Reason.IRREGULAR_PLURAL),
    ("er", "JJR", Reason.COMPARISON),
    ("est", "JJS", Reason.COMPARISON),
)
_SPELT_OUT = {"JJR": "more", "JJS": "most"}
_MODALS = listed("will won't would wouldn't must should might may")
_STAND_INS = {"can": "be able to", "could": "be able to", "must": "have to"}
_OF_DUTY = listed("must mustn't should shouldn't")
_OPEN_ENDED = frozenset({"what", "whatever", "as", "all", "everything", "anything", "than"})
_TELLING = {"say": "tell", "says": "tells", "said": "told"}
_BEFORE_A_NOUN = listed("a the my your his her our their free good")
_HAVE = listed("have has had haven't hasn't hadn't i've we've they've you've been")
_NEVER_AFTER_AN_ARTICLE = listed("and or is are was in on of at as if it to")
_CAPITAL_AS_A_RULE = listed("i i'm i've i'll i'd")


def add_apostrophes(sentence: Sentence) -> Sentence:
    for index, word in enumerate(sentence.words):
        meant = _CONTRACTIONS.get(word.replace("'", ""))
        habit = word == "wont" and sentence[index + 1] == "to"
        if meant and meant.lower() != word and not habit and not sentence.looks_like_name(index):
            fault = Fault(Reason.APOSTROPHE, sentence.tokens[index].text, meant)
            sentence = sentence.rewrite(index, index + 1, [meant], fault, settle=False)
    return sentence


def correct_irregular_forms(sentence: Sentence, known: frozenset[str]) -> Sentence:
    """A regular ending on an irregular word: "goed", "childs", "gooder"."""
    for index, word in reversed(list(enumerate(sentence.words))):
        if lexicon().paradigms(word) or lexicon().frequency(word) >= COMMON:
            continue
        if word in known or sentence.looks_like_name(index) or lexicon().capitalized(word):
            continue
        owns = sentence[index + 1] == "'" and sentence.words.count("'") == 1
        if owns and word.endswith("s") and lexicon().form(word[:-1], "NNS") == word[:-1]:
            fault = Fault(Reason.POSSESSIVE, word, f"{word[:-1]}'s")
            sentence = sentence.rewrite(index, index + 2, [fault.meant], fault)
        elif found := _irregular_form(word, known):
            reason, meant = found
            if reason is Reason.IRREGULAR_VERB and sentence[index - 1] in _HAVE:
                meant = lexicon().form(meant, "VBN") or meant
            direction = "more" if reason.type is MistakeType.NUMBER else None
            fault = Fault(reason, sentence.tokens[index].text, meant, direction)
            # To the tagger, the "read" of "he readed" would look like a verb without its ending.
            sentence = sentence.rewrite(index, index + 1, meant.split(), fault, settle=word.startswith(meant))
    return sentence


def replace_second_modal(sentence: Sentence) -> Sentence:
    """From "will can fly" to "will be able to fly"."""
    for index in reversed(range(1, len(sentence))):
        written, before = sentence[index], sentence[index - 1]
        after_a_modal = (before in _MODALS or before.endswith("'ll")) and before != written
        # "His will can wait."
        a_noun = sentence[index - 2] in _BEFORE_A_NOUN or sentence.looks_like_name(index - 1) or index == 1
        if (
            written in _STAND_INS
            and after_a_modal
            and not a_noun
            and lexicon().is_a(sentence[index + 1], "VB")
        ):
            fault = Fault(Reason.WRONG_HELPER, written, _STAND_INS[written])
            sentence = sentence.rewrite(index, index + 1, fault.meant.split(), fault)
    return sentence


def drop_to_after_modal(sentence: Sentence) -> Sentence:
    """The tagger would rather turn "must to ride" into "must have ridden"."""
    for index in reversed(range(2, len(sentence))):
        after_a_modal = sentence[index] == "to" and sentence[index - 1] in _OF_DUTY
        # "It is a must to see", and "he does what he must to win".
        is_whole = sentence[index - 2] in _BEFORE_A_NOUN or not _OPEN_ENDED.isdisjoint(sentence.words[:index])
        if after_a_modal and not is_whole and lexicon().is_a(sentence[index + 1], "VB"):
            sentence = sentence.rewrite(
                index, index + 2, [sentence[index + 1]], Fault(Reason.EXTRA_HELPER, "to", "")
            )
    return sentence


def tell_for_say(sentence: Sentence) -> Sentence:
    """One tells somebody that it is so, and doesn't say them that."""
    for index, word in enumerate(sentence.words):
        hearer, following = sentence[index + 1], sentence[index + 2]
        is_told = hearer in ("me", "us", "him") or (hearer in ("her", "them") and following == "that")
        if word in _TELLING and is_told and sentence.is_word(index + 2) and following != "and":
            meant = _TELLING[word]
            sentence = sentence.rewrite(index, index + 1, [meant], Fault(Reason.WRONG_WORD, word, meant))
    return sentence


def agree_as_in_an_answer(sentence: Sentence, panel: PanelWords) -> Sentence:
    """After a model answer's own subject, "is" can't stand for its "are". The tagger misses rare plurals."""
    words = sentence.words
    if len(words) < 4 or words[0] != "the" or words[2] != "is":
        return sentence
    is_plural = lexicon().is_a(words[1], "NNS") and not lexicon().is_a(words[1], "NN")
    if not (is_plural and panel.quotes([*words[:2], "are"])):
        return sentence
    return sentence.rewrite(2, 3, ["are"], Fault(Reason.AGREEMENT, "is", "are"))


def match_articles_to_sounds(sentence: Sentence) -> Sentence:
    for index, token in enumerate(sentence.tokens[:-1]):
        written, following = sentence[index], sentence.tokens[index + 1]
        if written not in ("a", "an") or sentence.looks_like_name(index):
            continue
        if following.text.lower() in _NEVER_AFTER_AN_ARTICLE:
            continue
        meant = article_for(following.text.lower() if sentence.is_shouted else following.text)
        if meant and meant != written:
            # Where our own change brought the two together, the learner is not to blame.
            ours = token.settled or token.start == following.start
            fault = None if ours else Fault(Reason.A_OR_AN, following.text, meant)
            sentence = sentence.respell(index, token.text[0] + meant[1:], fault)
    return sentence


def capitalize_names(sentence: Sentence, names: frozenset[str]) -> Sentence:
    """`names` are the scene's proper names."""
    for index, token in enumerate(sentence.tokens):
        word = token.text.removesuffix("'s")
        ours = capitalize(word) in names and word not in lexicon()
        known = lexicon().frequency(word) >= COMMON and (len(word) > 3 or word in ("uk", "usa"))
        famous = lexicon().capitalized(word) if known else None
        if token.text.islower() and (ours or famous or word in _CAPITAL_AS_A_RULE):
            meant = (famous or capitalize(word)) + token.text[len(word) :]
            fault = Fault(Reason.NAME_CAPITAL, token.text, meant, "smaller")
            sentence = sentence.respell(index, meant, fault)
    return sentence


def capitalize_opening(sentence: Sentence) -> Sentence:
    index = 1 if sentence[0] in ('"', "'") else 0
    if len(sentence) > index and re.fullmatch(r"[a-z][a-z'-]*", written := sentence.tokens[index].text):
        fault = Fault(Reason.FIRST_CAPITAL, written, capitalize(written), "smaller")
        return sentence.respell(index, fault.meant, fault)
    return sentence


def _irregular_form(word: str, known: frozenset[str]) -> tuple[Reason, str] | None:
    for ending, tag, reason in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem == word:
            continue
        roots = [stem] if ending == "s" else [stem, re.sub(r"(.)\1$", r"\1", stem), stem + "e"]
        # "Rided" is more likely from "ride" than from "rid".
        roots.sort(key=lambda root: (known.isdisjoint(lexicon().forms(root)), -lexicon().frequency(root)))
        forms = (lexicon().form(root, tag) for root in roots if lexicon().frequency(root) >= 2 * COMMON)
        meant = next(filter(None, forms), "")
        if meant == stem and lexicon().is_a(stem, "NN") and tag == "NNS":
            return Reason.NEEDS_SINGULAR, meant
        if meant and (not meant.endswith(ending) or meant.endswith("ves") or meant[0] != word[0]):
            return reason, meant
        long = (root for root in roots if len(root) > 5 and lexicon().is_a(root, "JJ"))
        if not meant and tag in _SPELT_OUT and (adjective := next(long, None)):
            return reason, f"{_SPELT_OUT[tag]} {adjective}"
    return None
