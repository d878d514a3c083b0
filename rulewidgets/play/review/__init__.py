"""Finding where a game went wrong for one player, and saying what that cost."""
