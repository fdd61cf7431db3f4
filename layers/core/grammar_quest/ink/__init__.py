"""How mistakes look: the visual directions, and the composition of a panel."""
