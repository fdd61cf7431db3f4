"""Builds the analyzer's model (docs/analyzer.md) and the spell extractor's weights (docs/spells.md)."""
