"""Grammar Quest: learn English through play. `docs/interface.md` names the public surface."""
