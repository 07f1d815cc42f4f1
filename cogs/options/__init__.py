"""The options of each subject, which several cogs may share. They build on `kinds`."""
