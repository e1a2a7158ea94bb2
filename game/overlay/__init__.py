"""The overlay, or Thinking time on screen: a decision of O, searched with pruning and without."""
