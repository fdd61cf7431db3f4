"""Removes markup from cues, and turns the labels in their text (`Ana: Run!`) into speakers."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator

from grammar_quest.spells.transcripts.segments import Cue
from grammar_quest.spells.words import fold

RECURRING = 3
MOST_REGULARS = 30
MOST_WORDS_IN_A_NAME = 4

_MARKUP = re.compile(
    r"""</?[A-Za-z\d][^<>]{0,200}>           # HTML and WebVTT
      | \{(?:\\|[A-Za-z]:)[^{}]{0,200}\}     # SubStation
      | \*\*                                 # Markdown
      | \x1b\[[\d;]{0,20}m                   # a terminal's colours
      | [\u00ad\u200b\ufeff]""",
    re.VERBOSE,
)
_SPACES = re.compile(r"\\[Nh]|[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_LABEL = re.compile(
    r"(?:[-–•*] ?|>> ?)?\[?(?P<name>[^\s:\[\]()\"!?][^:\[\]()\"!?]{0,47}?)\]?"
    r"(?: ?\([^()]{1,40}\))? ?[:：](?!//|\d) ?(?P<said>.*)"
)
_ASIDE = re.compile(r" ?\([^()]{1,40}\)")
_NAME = re.compile(rf"[^\W\d_][\w'’.,@ -]{{0,59}}(?<![., -])(?:{_ASIDE.pattern})?")
_WHISPER_CPP_LABEL = re.compile(r"^\(speaker (\d)\)")
_JOINERS = {"and", "&", "the", "of", "de", "van", "von"}


def attribute(cues: list[Cue], *, line_by_line: bool) -> list[Cue]:
    """Splits cues where a name opens a line. Whoever spoke last goes on until another is named.

    `line_by_line` says that each line is a whole message, as in a log. A caption may break in mid-sentence.
    """
    lines = [[text for line in cue.text.splitlines() if (text := plain(line))] for cue in cues]
    lines = [[_WHISPER_CPP_LABEL.sub(r"Speaker \1: ", line) for line in cue] for cue in lines]
    if not line_by_line:
        lines = _with_labels_mended(lines)
    is_name = _name_test([line for cue in lines for line in cue], line_by_line)
    spoken = []
    speaker = None
    for cue, its_lines in zip(cues, lines, strict=True):
        turns = [(plain(cue.speaker), its_lines)] if cue.speaker else _turns(its_lines, is_name)
        for named, said in turns:
            speaker = named or speaker
            if text := " ".join(said).strip():
                spoken.append(Cue(text, cue.start, speaker, cue.medium))
    return _one_spelling_each(spoken)


def label_in(line: str) -> re.Match[str] | None:
    """The `name` and what is `said`, if the line has the shape `Name: text`."""
    # Most lines have no colon, and the pattern is slow to find that out.
    return _LABEL.fullmatch(line) if ":" in line or "：" in line else None


def looks_like_a_name(text: str) -> bool:
    """Whether it is a few capitalized words with no sentence's punctuation, as `Speaker 2` is."""
    if not _NAME.fullmatch(text):
        return False
    words = _ASIDE.sub("", text).split()
    return len(words) <= MOST_WORDS_IN_A_NAME and not text[0].islower() and _are_capitalized(words)


def _are_capitalized(words: list[str]) -> bool:
    """A capital inside a word will do, because people join calls as `Jo's iPhone`."""
    return all(not (word[0].islower() and word.islower()) or word in _JOINERS for word in words)


def plain(line: str) -> str:
    """The line without tags, control characters or repeated spaces."""
    text = unicodedata.normalize("NFC", html.unescape(_MARKUP.sub("", line)))
    return " ".join(_SPACES.sub(" ", text).split())


def _with_labels_mended(cues: list[list[str]]) -> list[list[str]]:
    """Repairs frequent speakers' labels in capitals that lack their colon, or stand in mid-line."""
    labels = (label_in(line) for lines in cues for line in lines)
    counts = Counter(label["name"] for label in labels if label and label["name"].isupper())
    regulars = [name for name, count in counts.most_common(MOST_REGULARS) if count >= RECURRING]
    if not regulars:
        return cues
    name = f"({'|'.join(map(re.escape, regulars))})"
    slip = re.compile(rf'^{name}[.;]? (?=[A-Z\d])(?!.*:)(?=.*[a-z]|\d+\W*$)|(?<=[.!?)"-]) {name}: ')

    def mended(line: str) -> list[str]:
        return slip.sub(lambda found: f"\n{found[1] or found[2]}: ", line).split("\n")

    return [[part for line in cue for part in mended(line) if part] for cue in cues]


def _name_test(lines: list[str], line_by_line: bool) -> Callable[[str], bool]:
    """A test of whether the words before a colon are a speaker in this file, as "and he says:" is not."""
    counts = Counter(fold(label["name"]) for line in lines if (label := label_in(line)))
    capitals_say_nothing = line_by_line or all(line == line.lower() for line in lines)

    def is_name(name: str) -> bool:
        words = name.split()
        if capitals_say_nothing and (len(words) == 1 or (len(words) <= 3 and counts[fold(name)] > 1)):
            return True
        return (_are_capitalized(words) and not name[0].islower()) or (
            len(words) <= 2 and counts[fold(name)] >= RECURRING
        )

    return is_name


def _turns(lines: list[str], is_name: Callable[[str], bool]) -> Iterator[tuple[str | None, list[str]]]:
    named: str | None = None
    said: list[str] = []
    for line in lines:
        if (label := label_in(line)) and is_name(label["name"]):
            yield named, said
            named, said = label["name"].strip(), [label["said"]]
        else:
            said.append(line)
    yield named, said


def _one_spelling_each(cues: list[Cue]) -> list[Cue]:
    firsts: dict[str, str] = {}
    names = dict.fromkeys(cue.speaker for cue in cues if cue.speaker)
    spellings = {name: firsts.setdefault(fold(name), name) for name in names}
    return [Cue(text, start, name and spellings[name], medium) for text, start, name, medium in cues]
