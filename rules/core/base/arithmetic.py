"""The book's rounding."""


def divide(number: int, by: int) -> int:
    """Divide to the nearest whole number with halves going up, which `round` does not do."""
    return (2 * number + by) // (2 * by)


def divide_up(number: int, by: int) -> int:
    """Divide, counting any part as a whole."""
    return -(-number // by)


def half(number: int) -> int:
    return divide(number, 2)


def clamp(number: int, low: int, high: int) -> int:
    return max(low, min(high, number))
