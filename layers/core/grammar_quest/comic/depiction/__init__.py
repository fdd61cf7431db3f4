"""From a reading to the edits that draw it."""
