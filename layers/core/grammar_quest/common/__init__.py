"""Small tools that every part uses, and that know nothing of games."""
