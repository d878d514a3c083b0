"""Setting up a position, playing on from it and writing it up, with no widget."""
