"""Initiative: who acts when, round by round, in one tracker for each channel."""
