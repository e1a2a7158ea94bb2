"""Drawing and controls, with no knowledge of the game."""
