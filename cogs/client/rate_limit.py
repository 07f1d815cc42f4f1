"""Each user's command rate, so that one person can't slow every server's game."""

from collections import Counter

from rules.core.base.refusal import Refusal


class RateLimit:
    """Counts what each user sends in the present minute of the clock. None allows anything."""

    def __init__(self, per_minute: int | None) -> None:
        self._per_minute = per_minute
        self._minute = 0
        self._sent: Counter[int] = Counter()

    def admit(self, user_id: int, now: float) -> None:
        if self._per_minute is None:
            return
        if now // 60 > self._minute:
            self._minute, self._sent = int(now // 60), Counter()
        self._sent[user_id] += 1
        if self._sent[user_id] > self._per_minute:
            raise Refusal(
                f"That is more than {self._per_minute} commands in a minute, so nothing was done. "
                f"Try again in {60 - int(now % 60)} s."
            )
