"""Simulations and tournaments, and how they show in a notebook."""
