"""The kinds of exercise, their marking and their feedback."""
