"""Classes, and what a teacher learns from what the pupils write."""
