"""A class at work while its server is killed. `run.py` is the way in."""
