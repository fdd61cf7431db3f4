"""A pupil's place in a class, as far as a game needs to know it."""

from grammar_quest.llm.allowance import Payer
from grammar_quest.values import Value


class Seat(Value):
    pupil_id: str
    payer: Payer
    generated_art: bool = False
