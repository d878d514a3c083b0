"""What a notebook shows: a board and a replay here, and the rest in a folder for each use."""
