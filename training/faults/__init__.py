"""The faults that learners make, put into clean sentences."""
