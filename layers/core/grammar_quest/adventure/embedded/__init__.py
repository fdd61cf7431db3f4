"""The grader and the narrator that need no key."""
