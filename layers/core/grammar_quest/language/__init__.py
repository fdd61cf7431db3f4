"""The grammar vocabulary that comics and adventures share."""
