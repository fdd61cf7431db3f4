"""Grammar Quest as an LTI 1.3 tool, which Moodle, Canvas and other learning platforms launch."""
