"""The widgets for playing, and for trying cards and settings out."""
