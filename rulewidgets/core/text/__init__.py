"""Reading and writing English: moves, card text and narration."""
