"""The course: practice on each grammar point, placement, and what to do today."""
