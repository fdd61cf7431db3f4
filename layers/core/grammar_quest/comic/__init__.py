"""Comic quests: a learner describes a panel, and it is redrawn from the sentence."""
