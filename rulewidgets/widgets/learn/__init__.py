"""The widgets of a lesson and of the front door."""
