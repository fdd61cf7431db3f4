"""From what an author writes, a manifest and perhaps some art, to a quest that can be played."""
