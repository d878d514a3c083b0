"""Positions as pictures: frames for the page, and plain HTML for where there is no kernel."""
