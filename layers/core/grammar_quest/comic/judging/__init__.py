"""Whether a sentence tells what a panel shows, and what in it the picture contradicts."""
