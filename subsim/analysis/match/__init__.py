"""What `subsim match` adds to the advice: the exact game, habits and beliefs, and simulation."""
