"""What every rule stands on: records, the table, prompts, secrets and undo."""
