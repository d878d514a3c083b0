"""Pages that need no kernel: things to print, and exported games."""
