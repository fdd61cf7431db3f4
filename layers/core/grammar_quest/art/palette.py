"""The colours that every drawing shares, and those that a learner can ask for."""

INK = "#3a2430"
SHADE = "#6b2a5c"
EYE_WHITE = "#fffffe"
"""Used for nothing else, so that recolouring a white animal leaves its eyes alone."""

COLOURS = {
    "red": "#e5533f",
    "orange": "#f5913a",
    "yellow": "#fcd53f",
    "green": "#62b257",
    "blue": "#4388d1",
    "purple": "#9569c4",
    "pink": "#f79bb0",
    "brown": "#9a5f3e",
    "black": "#4a4452",
    "white": "#fffdf6",
    "grey": "#9d9bab",
    "gold": "#eab42f",
    "silver": "#cdd0dc",
}
