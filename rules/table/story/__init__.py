"""What is worth keeping of a campaign: continuity records, diaries, speech and recaps."""
