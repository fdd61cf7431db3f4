"""The grammar analyzer that needs no key: spelling, a small tagger, and rules."""
