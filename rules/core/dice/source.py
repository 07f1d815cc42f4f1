"""Where every random number in the game comes from."""

import random


class Dice:
    """A source of rolls that counts them. Each die is exactly one call of `randint`."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self.rolled = 0

    def die(self, sides: int) -> int:
        self.rolled += 1
        return self._rng.randint(1, sides)

    def d100(self) -> int:
        """Percentile dice, which this game reads from 00 to 99."""
        self.rolled += 1
        return self._rng.randint(0, 99)
