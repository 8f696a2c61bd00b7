"""A table with the clock stopped: the three orders of play, which switch it favours, and tables close to it."""
