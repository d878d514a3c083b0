"""Exercises, false rules and progress: plain Python, with no widget."""
