"""Reading a d100 roll against its target."""

from rules.core.base.records import Record
from rules.core.base.refusal import counted

MAX_SUPERIORS = 2
ROLLS = range(100)


class Grade(Record):
    """How a test went. A critical has no superiors."""

    success: bool
    critical: bool = False
    superiors: int = 0

    @property
    def rank(self) -> int:
        """Orders grades, from -4 for a critical failure to 3 for a critical success."""
        degree = MAX_SUPERIORS + 1 if self.critical else self.superiors
        return degree if self.success else -1 - degree

    @property
    def superior_successes(self) -> int:
        return self.superiors if self.success else 0

    @property
    def superior_failures(self) -> int:
        return 0 if self.success else self.superiors

    @property
    def degrees_of_failure(self) -> int:
        """One for a failure, and one more for each superior."""
        return 0 if self.success else 1 + self.superiors

    @property
    def is_critical_success(self) -> bool:
        return self.critical and self.success

    @property
    def is_critical_failure(self) -> bool:
        return self.critical and not self.success

    @property
    def label(self) -> str:
        noun = "success" if self.success else "failure"
        if self.superiors:
            return counted(self.superiors, f"superior {noun}")
        return f"critical {noun}" if self.critical else noun


def grade(roll: int, target: int, *, defaulting: bool = False) -> Grade:
    """Grade a roll.

    00 always succeeds and 99 always fails. Defaulting allows no critical success.
    """
    success = roll == 0 or (roll <= target and roll != 99)
    if roll % 11 == 0 and not (success and defaulting):
        return Grade(success, critical=True)
    thirds = min(MAX_SUPERIORS, roll // 33)
    return Grade(success, superiors=thirds if success else MAX_SUPERIORS - thirds)


def chance(target: int) -> int:
    """The chance of success, in percent."""
    return max(0, min(98, target)) + 1


def flipped(roll: int) -> int:
    return roll % 10 * 10 + roll // 10
