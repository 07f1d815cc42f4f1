"""What every rule stands on: values, dice, characters and the engine."""
