"""Game files: reading, checking and writing them."""
