"""The CEFR levels at which a game is played."""

from enum import StrEnum


class Level(StrEnum):
    A2 = "A2"
    B1 = "B1"
    B2 = "B2"
    C1 = "C1"
    C2 = "C2"
