"""Quests that teachers write in the browser."""
