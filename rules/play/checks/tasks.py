"""Task actions: how long one takes, and how much of that a failure wastes."""

from rules.core.base.arithmetic import divide
from rules.core.base.records import Record
from rules.play.checks.grading import Grade

STEP = 25  # Percent. Time is taken, cut and lost in quarters of the timeframe.
MAX_CUT = 75


class TaskTime(Record):
    """The time that a task used, and what its superiors could bring that down to."""

    spent: int
    finished: bool
    quickest: int | None = None


class Task(Record):
    """A timeframe, and the percentage by which taking time or rushing changes it."""

    timeframe: int
    change: int = 0

    def time(self, grade: Grade, *, won: bool = True) -> TaskTime:
        """The time for a result. A success that loses an opposed test counts as a failure."""
        planned = self._at(self.change)
        if not (grade.success and won):
            quarters = 1 + grade.superior_failures
            return TaskTime(divide(planned * STEP * quarters, 100), finished=False)
        quickest = self._at(max(-MAX_CUT, self.change - STEP * grade.superiors))
        return TaskTime(planned, finished=True, quickest=quickest if quickest < planned else None)

    def _at(self, change: int) -> int:
        return divide(self.timeframe * (100 + change), 100)
