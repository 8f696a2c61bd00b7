"""Game theory with no football in it."""
