"""From places in the corrected text, which is what is parsed, to places in the text as typed."""

from collections.abc import Sequence
from dataclasses import dataclass

from grammar_quest.language.mistakes import Mistake
from grammar_quest.language.parse import Node
from grammar_quest.language.reading import Span, Term


@dataclass(frozen=True)
class Spans:
    mistakes: Sequence[Mistake]
    """In reading order."""

    def typed(self, start: int, end: int) -> Span:
        return Span(start=self._typed(start)[0], end=self._typed(end - 1)[1])

    def of(self, *nodes: Node) -> dict[str, int]:
        """The fields of the span that covers them all."""
        return dict(self.typed(min(node.start for node in nodes), max(node.end for node in nodes)))

    def term(self, *nodes: Node, lemma: str | None = None) -> Term:
        text = " ".join(node.text for node in nodes)
        lemma = lemma or " ".join(node.lemma for node in nodes)
        return Term(**self.of(*nodes), text=text, lemma=lemma, tag=nodes[0].tag)

    def _typed(self, position: int) -> tuple[int, int]:
        """Where one character came from."""
        for mistake in self.mistakes:
            if position < mistake.start:
                break
            if mistake.hint_only:
                continue
            if position < mistake.start + len(mistake.correction):
                return mistake.start, mistake.end
            position += mistake.end - mistake.start - len(mistake.correction)
        return position, position + 1
