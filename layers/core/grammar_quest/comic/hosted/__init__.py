"""The engines of a comic that ask a hosted model. `comic.rules` has the last word on their answers."""
