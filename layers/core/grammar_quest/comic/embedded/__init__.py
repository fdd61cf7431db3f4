"""The engines of a comic that need no key."""
