"""The anywidget classes, and their stills."""
