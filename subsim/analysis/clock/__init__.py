"""The rest of a match as a game: states, moves and backward induction. It gives no advice."""
