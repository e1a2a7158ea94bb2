"""The overlay, called Thinking time on screen: one of O's decisions, searched with pruning and without."""
