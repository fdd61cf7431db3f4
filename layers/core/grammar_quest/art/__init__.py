"""Every drawing that the game has, and the words for them."""
