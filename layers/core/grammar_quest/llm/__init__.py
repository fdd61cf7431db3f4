"""The way to hosted models."""
