"""What the game keeps and starts outside itself: database, files, workflows."""
