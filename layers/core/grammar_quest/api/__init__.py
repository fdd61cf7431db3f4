"""The HTTP routes, which both hosts serve."""
