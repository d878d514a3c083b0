"""Who is learning, what they have done, and a class's results."""
