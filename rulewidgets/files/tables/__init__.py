"""Deck lists and card tables, as text or as spreadsheets."""
