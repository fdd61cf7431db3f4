"""The roster, which says what character each player has, and finding the game master among the speakers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Annotated

from pydantic import Field, RootModel

from grammar_quest.common import documents
from grammar_quest.common.documents import DocumentError, DocumentFault
from grammar_quest.common.files import decode
from grammar_quest.common.values import Value
from grammar_quest.spells.transcripts.segments import Segment
from grammar_quest.spells.words import fold

MOST_PLAYERS = 100
MOST_NAMES_SHOWN = 6
_GAME_MASTER_TITLES = {"gm", "dm", "game master", "gamemaster", "dungeon master", "narrator"}
_HEADING = re.compile(r"^(?:players|party|roster|characters): *$", re.IGNORECASE)
_WITHOUT_A_COLON = re.compile(r"^([- ]{0,9}\w[^:]{0,79}?)(?: [-–—] | ?(?:=|->|→)|\t| plays )(?=[^:]+$)")
_REMARK = re.compile(r"(?<=\S) \([^()]*\)$")
_ADVICE = "Write one player on each line, then a colon, a space and the character: `Priya: Thessaly`."

_Person = Annotated[str, Field(min_length=1, max_length=80)]
_RosterFile = RootModel[Annotated[dict[_Person, _Person], Field(max_length=MOST_PLAYERS)]]


class Party(Value):
    characters: dict[str, str] = {}
    """By the folded name of the player."""
    game_master: str | None = None

    def character_of(self, player: str) -> str:
        return self.characters.get(fold(player), player)


def read_roster(data: bytes, name: str) -> dict[str, str]:
    """Reads YAML, or lines such as `Priya - Thessaly (wizard)`. The remark in brackets is left out."""
    lines = [
        _WITHOUT_A_COLON.sub(r"\1: ", _HEADING.sub("", line)) for line in decode(data, name).splitlines()
    ]
    for number, line in enumerate(lines, 1):
        if line[:1].isalpha() and ":" not in line:
            raise DocumentError([DocumentFault(name, number, _ADVICE)])
    document = documents.read("\n".join(lines).encode(), name)
    pairs = document.data
    if isinstance(pairs, list) and all(isinstance(each, dict) for each in pairs):
        pairs = {player: character for each in pairs for player, character in each.items()}
    if not isinstance(pairs, dict):
        raise DocumentError([document.fault((), _ADVICE)])
    roster = replace(document, data=pairs).parse(_RosterFile).root
    return {player: _REMARK.sub("", character) for player, character in roster.items()}


def absentees(segments: Sequence[Segment], roster: dict[str, str]) -> Iterator[str]:
    """A warning for each player in the roster who never speaks, since the name may be misspelt."""
    turns = Counter(each.speaker for each in segments)
    speakers = {fold(name): name for name, _ in turns.most_common() if name}
    listed = {*map(fold, roster)}
    unlisted = [name for name in speakers if name not in listed][:MOST_PLAYERS]
    for player in roster:
        if fold(player) not in speakers:
            close = get_close_matches(fold(player), unlisted, n=1)
            others = ", ".join(speakers[name] for name in close or unlisted[:MOST_NAMES_SHOWN])
            advice = f" Did you mean {others}?" if close else others and f" Not in the roster: {others}."
            yield f"The roster has {player}, but nobody of that name speaks.{advice}"


def gather(segments: Sequence[Segment], roster: dict[str, str]) -> Party:
    """The game master is the speaker with that title or, failing that, the one who keeps saying "you"."""
    party = Party(characters={fold(player): character for player, character in roster.items()})
    yous: Counter[str] = Counter()
    for segment in segments:
        if segment.speaker:
            yous[segment.speaker] += segment.text.lower().split().count("you")
    ranked = [speaker for speaker, _ in yous.most_common()]
    titled = [
        speaker
        for speaker in ranked
        if {fold(speaker), fold(party.character_of(speaker))} & _GAME_MASTER_TITLES
    ]
    likely = [
        speaker
        for speaker in ranked[:1]
        if len(ranked) > 1 and yous[speaker] > yous[ranked[1]] and fold(speaker) not in party.characters
    ]
    return party.model_copy(update={"game_master": next(iter(titled + likely), None)})
