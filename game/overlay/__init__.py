"""The Thinking time card: one of O's decisions, searched with pruning and without."""
