"""The `grammar-quest` commands."""
