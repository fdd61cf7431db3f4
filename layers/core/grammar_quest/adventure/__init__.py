"""Adventures: a role-playing game whose turns are graded in three layers."""
