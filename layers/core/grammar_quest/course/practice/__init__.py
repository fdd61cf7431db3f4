"""Practice without end: manifests made from a point's exercises and a seed."""

from grammar_quest.course.practice.manifests import contrast, generate, panel, played_at, sound_panels

__all__ = ["contrast", "generate", "panel", "played_at", "sound_panels"]
