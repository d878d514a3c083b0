"""The widgets that only a teacher needs."""
