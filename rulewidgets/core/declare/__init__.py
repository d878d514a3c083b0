"""What a game declares: its rules, rulebook, settings, table, tactics and teaching."""
