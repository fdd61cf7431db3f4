"""Builds the embedded models (see their model card) and the spell extractor's weights (docs/spells.md)."""
