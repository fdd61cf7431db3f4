"""The one-machine host."""
