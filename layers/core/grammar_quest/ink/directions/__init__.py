"""The visual directions. Each is a function that changes a cel according to one effect."""
