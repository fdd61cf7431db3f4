"""The generated painter. It always starts from the canonical art, never from an earlier mutation."""

from dataclasses import dataclass
from pathlib import Path

from grammar_quest.comic.engines import SpriteOrder
from grammar_quest.comic.sprites import frames
from grammar_quest.common.values import digest
from grammar_quest.ink.art import to_png
from grammar_quest.llm import prompts
from grammar_quest.llm.gateway import Gateway

MUTATION = Path(__file__).with_name("mutation.md")
NEWCOMER = Path(__file__).with_name("newcomer.md")
MASK = Path(__file__).with_name("mask.md")


@dataclass(frozen=True)
class GeneratedPainter:
    gateway: Gateway

    @property
    def identity(self) -> str:
        """Changes with anything that would change the painting."""
        wording = (prompt.read_text(encoding="utf-8") for prompt in (MUTATION, MASK))
        return digest(self.gateway.model("painter").name, str(frames.ROOM), *wording)

    def __call__(self, order: SpriteOrder) -> bytes:
        """A PNG. The gateway does all the retrying, so a rejected picture is not paid for again."""
        entity, figure = order.entity, order.figure
        if order.noun:
            prompt = prompts.render(NEWCOMER, noun=order.noun, effects=order.effects)
        else:
            described = {"description": entity.description, "background": entity.is_background}
            prompt = prompts.render(MUTATION, effects=order.effects, **described)
        shape = "4:3" if entity.is_background else "1:1"
        reply = self.gateway.paint(
            prompt, to_png(frames.on_black(figure)), temperature=2.0, aspect_ratio=shape
        )
        edit = frames.require_subject(frames.opened(reply))
        if entity.is_background:
            return to_png(frames.backdrop(edit, figure))
        mask = self.gateway.paint(prompts.render(MASK), to_png(edit), temperature=0, aspect_ratio=shape)
        return to_png(frames.cut_out(edit, frames.opened(mask), figure))
