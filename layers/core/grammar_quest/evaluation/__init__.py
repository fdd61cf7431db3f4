"""Whether a change to a prompt, a model or a rule made the game better or worse, case by case."""
