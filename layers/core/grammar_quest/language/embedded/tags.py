"""What the tagger can say about a word. Training and the analyzer both count on this order."""

from enum import IntEnum, auto

from grammar_quest.language.words import listed


class Action(IntEnum):
    KEEP = 0
    DELETE = auto()
    REPLACE = auto()
    """With one of `SMALL_WORDS`."""
    MOVE = auto()
    MOVE_PAIR = auto()
    """Together with the next word, as "very much" does."""
    JOIN = auto()
    """With the next word: "some times"."""
    RESPELL = auto()
    """A real word in place of one that looks like it: "form" for "from"."""
    DERIVE = auto()
    """The wrong member of a family: "success" for "successful"."""
    BASE = auto()
    PRESENT = auto()
    THIRD_PERSON = auto()
    PAST = auto()
    PARTICIPLE = auto()
    GERUND = auto()
    SINGULAR = auto()
    PLURAL = auto()
    POSSESSIVE = auto()
    POSITIVE = auto()
    COMPARATIVE = auto()
    SUPERLATIVE = auto()


class Role(IntEnum):
    """The part that a word was meant to play, however it was written."""

    OTHER = 0
    NOUN = auto()
    NAME = auto()
    PRONOUN = auto()
    DETERMINER = auto()
    ADJECTIVE = auto()
    ADVERB = auto()
    PREPOSITION = auto()
    CONJUNCTION = auto()
    INFINITIVE_TO = auto()
    INFINITIVE = auto()
    PARTICIPLE = auto()
    GERUND = auto()
    MODAL = auto()
    MAIN_PRESENT = auto()
    MAIN_PAST = auto()
    SUBORDINATE_PRESENT = auto()
    SUBORDINATE_PAST = auto()


ARTICLES = ("a", "the")
PREPOSITIONS = listed(
    "about above across after against along among around as at away back before behind below between by "
    "down during for from in inside into like near of off on onto out over since through to towards under "
    "until up with within without"
)
PRONOUNS = listed(
    "i me my mine myself you your yours yourself he him his himself she her hers herself it its itself "
    "we us our ours ourselves they them their theirs themselves who whom whose which that what there "
    "this these those something anything nothing someone anyone everyone everything "
    "somebody anybody nobody everybody somewhere anywhere"
)
AUXILIARIES = listed(
    "am is are was were be been being have has had do does did will would can could should "
    "isn't aren't wasn't weren't haven't hasn't hadn't don't doesn't didn't won't wouldn't can't couldn't "
    "must might shouldn't mustn't"
)
CONTRACTIONS = listed("it's i'm you're they're we're he's she's there's that's who's let's")
OTHERS = listed(
    "and or but so because if when while where how than then although despite not no any some many much "
    "few little fewer less more most very too also either other another others all every each both such "
    "ever never ago good well one people make take get go come give say tell speak talk see look watch "
    "hear listen learn teach know lend borrow bring spend play ride put live leave lose miss win earn "
    "raise rise lie lay meet stay wear job work fun high tall big great long home "
    "whether unless however why enough yet already still just always here next front lot lots none neither "
    "nor several whole same own last better best worse worst badly really quite even only used going got "
    "let want need hope wish think feel find become keep turn pass pay catch carry hold drive steal rob "
    "remember remind wait expect ask call show understand reach arrive cause happen able time way place "
    "thing person trip journey house room"
)
OTHER_WORD = "[UNK]"
"""Stands for any word that is not in these lists. The tagger then knows the place, but not the fix."""
SMALL_WORDS = (
    *(*ARTICLES, *PREPOSITIONS, *PRONOUNS, *AUXILIARIES, *CONTRACTIONS, *OTHERS),
    *(",", ".", "?", OTHER_WORD),
)
"""What the tagger can put in. "a" stands for "an" too, and a verb for all its forms."""
