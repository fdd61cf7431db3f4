"""The parts of the `mutation` suite: its cases, checkers, rubric and pictures."""
