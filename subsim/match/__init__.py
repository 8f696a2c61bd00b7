"""The match as a Markov game, minute by minute, after Hirotsu and Wright."""
