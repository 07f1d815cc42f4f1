"""Dice that fall as a test says."""

import random


class ScriptedRng(random.Random):
    """Gives the scripted values in order, then fails, or rolls seeded dice if `free` is set."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.left = []
        self.free = False

    def script(self, *values):
        self.left.extend(values)

    def randint(self, low, high):
        if not self.left:
            assert self.free, f"A die ({low} to {high}) was rolled, but no scripted value is left"
            return super().randint(low, high)
        value = self.left.pop(0)
        assert low <= value <= high, f"The scripted {value} is not on a die of {low} to {high}"
        return value
