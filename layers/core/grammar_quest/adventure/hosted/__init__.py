"""The grader and the narrator that ask a hosted model."""
