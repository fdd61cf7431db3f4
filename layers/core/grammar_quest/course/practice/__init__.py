"""Practice without end: manifests made from a point's exercises and a seed."""

from grammar_quest.course.practice.manifests import contrast, generate, played_at, sound_panels

__all__ = ["contrast", "generate", "played_at", "sound_panels"]
