"""The search, the evaluator and the speed-ups. Nothing here knows of game/ or pygame."""
