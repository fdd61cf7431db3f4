"""Builds the embedded analyzer's model from clean text. See docs/analyzer.md."""
