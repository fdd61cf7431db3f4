"""Commands that make the files in `docs/`, each run as `python -m tools.<name>`."""
