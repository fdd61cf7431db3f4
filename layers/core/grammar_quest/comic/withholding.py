"""What a game's answers leave out until a correction is revealed."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from grammar_quest.comic.edits import Add, Depiction, Mood, Pose, Recolour, Resize
from grammar_quest.comic.game import Game, Turn
from grammar_quest.comic.quests import Quest
from grammar_quest.comic.views import EntityView, PanelView, TurnView
from grammar_quest.common.phrasebook import closest
from grammar_quest.common.values import digest
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.mistakes import Mistake, corrected
from grammar_quest.language.points import points

_WORD = re.compile(r"[A-Za-z]+(?:['’][A-Za-z]+)*")
_INFLECTED = ("NNS", "VBZ", "VBG", "VBD")


def gives_away(text: str, fixes: Sequence[Mistake]) -> bool:
    """Whether it has one of the corrections, or a word that one of them brings."""
    words = _words(text)
    phrases = (" ".join(_words(fix.correction)) for fix in fixes)
    brought = {word for fix in fixes for word in _brought_by(fix)}
    return not brought.isdisjoint(words) or any(
        each and f" {each} " in f" {' '.join(words)} " for each in phrases
    )


def without_quotations(game: Game) -> Game:
    """A hosted model is told the corrections. Where it repeats one, the embedded wording stands in."""
    for turn in filter(game.withholds, game.turns):
        if done := turn.damage:
            discreet = {
                "narration": {k: v for k, v in done.narration.items() if not gives_away(v, turn.fixes)},
                "wording": {k: v for k, v in done.wording.items() if not gives_away(v.after, turn.fixes)},
            }
            game = game.with_turn(turn.model_copy(update={"damage": done.model_copy(update=discreet)}))
    return game


@dataclass(frozen=True)
class Veil:
    """Takes the fixes out of a game's views."""

    game: Game
    secrets: Collection[str]
    """A picture shows what was meant, so its words would spell out `elephant` for `elefant`."""

    @classmethod
    def over(cls, game: Game, quest: Quest) -> "Veil":
        secrets = {word for turn in filter(game.withholds, game.turns) for word in _drawn_fixes(turn)}
        if secrets:
            shown = (corrected(turn.text, turn.fixes) for turn in game.turns if not game.withholds(turn))
            seen = _words(" ".join([*quest.names, *(turn.text for turn in game.turns), *shown]))
            secrets -= {*seen, *_lemmas(seen)}
        return cls(game, secrets)

    def turn(self, view: TurnView, turn: Turn) -> TurnView:
        changes: dict[str, object] = {
            "covered": tuple(map(self._id, view.covered)),
            "missing": tuple(map(self._id, view.missing)),
        }
        if self.game.withholds(turn):
            mistakes = tuple(self._mistake(mistake, turn.fixes) for mistake in turn.mistakes)
            undrawn = tuple(words for words in view.meaning.undrawn if not gives_away(words, turn.fixes))
            meaning = view.meaning.model_copy(update={"undrawn": undrawn})
            changes |= {"withheld": True, "mistakes": mistakes, "corrected": turn.text, "meaning": meaning}
        return view.model_copy(update=changes)

    def panel(self, view: PanelView) -> PanelView:
        if not self.secrets:
            return view
        parts = (
            part.model_copy(update={"name": self._masked(part.name), "entity": self._id(part.entity)})
            for part in view.parts
        )
        changes = {
            "narration": self._masked(view.narration),
            "must_name": tuple(map(self._id, view.must_name)),
            "entities": tuple(map(self._entity, view.entities)),
            "parts": tuple(parts),
        }
        return view.model_copy(update=changes)

    def _mistake(self, mistake: Mistake, fixes: Sequence[Mistake]) -> Mistake:
        if mistake.hint_only:
            return mistake
        point = points().get(mistake.point or "")
        rule = point.rule[closest(self.game.language)] if point else ""
        explanation = "" if gives_away(rule, fixes) else rule
        return mistake.model_copy(update={"correction": mistake.fragment, "explanation": explanation})

    def _entity(self, view: EntityView) -> EntityView:
        worded = view.model_dump(include={"name", "noun", "colour", "size", "action", "mood", "effects"})
        signature = tuple(
            effect.model_copy(update={"target": effect.target and self._id(effect.target)})
            for effect in view.signature
        )
        masked = {field: text and self._masked(text) for field, text in worded.items()}
        return view.model_copy(update=masked | {"id": self._id(view.id), "signature": signature})

    def _masked(self, text: str) -> str:
        return _WORD.sub(lambda word: f"{word[0][0]}…" if word[0].lower() in self.secrets else word[0], text)

    def _id(self, entity_id: str) -> str:
        is_plain = self._masked(entity_id) == entity_id
        return entity_id if is_plain else f"thing-{digest(self.game.token_hash, entity_id)[:8]}"


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


def _brought_by(fix: Mistake) -> set[str]:
    """`Elephants` for `elefants` brings `elephant` too, but `walks` for `walked` doesn't bring `walk`."""
    meant, typed = set(_words(fix.correction)), set(_words(fix.fragment))
    return (meant | (_lemmas(meant) - _lemmas(typed))) - typed


def _lemmas(words: Collection[str]) -> set[str]:
    return {lexicon().lemma(word, tag) for word in words for tag in _INFLECTED}


def _drawn_fixes(turn: Turn) -> set[str]:
    drawn = set(_words(" ".join(_labels(turn.depiction))))
    return {word for fix in turn.fixes for word in _brought_by(fix) & drawn}


def _labels(depiction: Depiction) -> Iterator[str]:
    for edit in depiction.edits:
        match edit:
            case Add():
                yield f"{edit.entity_id} {edit.noun}"
            case Recolour(colour=word) | Resize(size=word) | Pose(action=word) | Mood(mood=word):
                yield word
