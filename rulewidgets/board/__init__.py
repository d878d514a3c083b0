"""What a board shows and how it answers clicks, in plain Python with no widget."""
