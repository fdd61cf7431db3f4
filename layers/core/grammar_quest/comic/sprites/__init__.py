"""Sprites that an image model paints, and the cache that shares them among players."""
