"""Spell extraction: who cast what in the transcript of a game, and the lines that show it."""
