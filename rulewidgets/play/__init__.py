"""Ways to play and to try things out: free play, the review, decks and cards."""
