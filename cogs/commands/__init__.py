"""The slash commands, a cog for each subject."""
