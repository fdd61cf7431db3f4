"""The grammar analyzer that asks a hosted model."""
