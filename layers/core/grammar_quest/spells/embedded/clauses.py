"""Cuts speech into clauses, so that a quotation can stop where the chatter starts."""

import re
from collections.abc import Sequence

from grammar_quest.spells.embedded.mentions import Sentence, Word, heard
from grammar_quest.spells.embedded.signs import sign, vocabulary

MOST_WORDS = 40
ENOUGH_WORDS = 7
"""A passage this long makes sense without the clause before it."""

_PAUSE = re.compile(r"(?:[,;:–—]|--| -|\.\.\.|…)\W*$")
_BREAK = re.compile(r"(?:[–—]|--| -)\W*$")


def clauses(words: Sequence[Word]) -> list[list[Word]]:
    """Without punctuation, the words that join clauses still show where one begins."""
    found: list[list[Word]] = []
    for at, word in enumerate(words):
        if not at or _PAUSE.search(words[at - 1].written) or opens_with("a new clause", words[at : at + 3]):
            found.append([])
        found[-1].append(word)
    return found


def passage(words: Sequence[Word], tie: re.Pattern[str]) -> list[Word]:
    """The first clause that has the tie, with as much around it as is free of table talk."""
    if not tie.search(heard(words)):
        return []
    parts = clauses(words)
    tied = (at for at, part in enumerate(parts) if tie.search(heard(part)) and not _is_talk(part))
    at = next(tied, None)
    if at is None:
        return []
    kept = parts[at][:MOST_WORDS]
    for part in reversed(parts[:at]):
        if (len(kept) >= ENOUGH_WORDS and _stands_alone(kept)) or not _fits(kept, part):
            break
        kept = part + kept
    for part in parts[at + 1 :]:
        if not _fits(kept, part):
            break
        kept = kept + part
    kept = without_opening("a false start", kept)
    return [] if opens_with("a preamble", kept) and len(clauses(kept)) == 1 else kept


def passages(sentence: Sentence) -> list[list[Word]]:
    """A sentence in pieces that are short enough to quote, and that have one deed of the speaker's each."""
    pieces: list[list[Word]] = [[]]
    for clause in clauses(without_opening("a false start", sentence.words)):
        if pieces[-1] and (len(pieces[-1]) + len(clause) > MOST_WORDS or opens_with("and I", clause)):
            pieces.append([])
        pieces[-1] += clause
    return [piece[:MOST_WORDS] for piece in pieces]


def plainly(sentence: Sentence) -> list[Word]:
    return without_opening("a false start", sentence.words[:MOST_WORDS])


def to_the_point(words: list[Word]) -> list[Word]:
    """Without the bookkeeping, and up to the first aside. Empty if that leaves nothing to tell."""
    kept: list[Word] = []
    for clause in clauses(without_opening("bookkeeping", words)):
        told = _tells(kept)
        if opens_with("an aside", clause) or (told and opens_with("a further deed", clause)):
            break
        if _tells(without_opening("bookkeeping", clause)):
            kept += clause
        if _breaks_off(clause) and (_tells(kept) or opens_with("a dangling word", clause)):
            break
    return kept if _tells(kept) else []


def opens_with(name: str, words: Sequence[Word]) -> bool:
    return bool(sign(name).match(heard(words)))


def without_opening(name: str, words: list[Word]) -> list[Word]:
    opening = sign(name).match(heard(words))
    return words[opening[0].count(" ") :] if opening else words


def onwards_from(name: str, words: Sequence[Word]) -> list[Word]:
    """The words from where a sign is first found."""
    found = sign(name).search(heard(words))
    return list(words[found.string[: found.start()].count(" ") :]) if found else []


def _breaks_off(clause: Sequence[Word]) -> bool:
    return bool(_BREAK.search(clause[-1].written))


def _stands_alone(words: list[Word]) -> bool:
    return opens_with("a subject", without_opening("a false start", words))


def _fits(words: list[Word], part: list[Word]) -> bool:
    return len(words) + len(part) <= MOST_WORDS and not _is_talk(part)


def _is_talk(clause: list[Word]) -> bool:
    is_cut_short = _breaks_off(clause) and len(clause) < ENOUGH_WORDS
    return is_cut_short or bool(sign("table talk").search(heard(clause)))


def _tells(words: Sequence[Word]) -> bool:
    return any(word.heard not in vocabulary().empty_words for word in words)
