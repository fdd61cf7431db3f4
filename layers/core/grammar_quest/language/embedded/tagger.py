"""The tagger, which says of each word what is wrong with it and what it does in the sentence."""

from collections.abc import Sequence
from dataclasses import dataclass

from grammar_quest.language.embedded.encoder import AdaptedEncoder, encoder
from grammar_quest.language.embedded.runtime import MODEL, Chances
from grammar_quest.language.embedded.tags import Action, Role
from grammar_quest.language.loading import once


@dataclass(frozen=True)
class Tagging:
    """Probabilities, with a row for each word."""

    action: Chances
    replacement: Chances
    gap: Chances
    """That a word is missing before this one."""
    missing: Chances
    destination: Chances
    role: Chances
    takes_s: Chances
    """That a verb's subject is third person singular."""

    @property
    def doubt(self) -> Chances:
        """How many faults to expect at each word."""
        doubt: Chances = 1 - self.action[:, Action.KEEP] + self.gap
        return doubt

    def fix_of(self, index: int) -> Action:
        """The likeliest action, if the word is wrong."""
        return Action(int(self.action[index, 1:].argmax()) + 1)

    def role_of(self, index: int) -> Role:
        return Role(self.role[index].argmax())


def tag(words: Sequence[str]) -> Tagging:
    action, replacement, gap, missing, destination, role, takes_s = _tagger().run(words)
    return Tagging(action, replacement, gap[:, 0], missing, destination, role, takes_s[:, 0])


@once
def _tagger() -> AdaptedEncoder:
    return AdaptedEncoder(encoder(), MODEL, "tagger")
