"""How long an interaction took to arrive. After a lost connection, Discord replays old ones."""

import discord

_DOUBTFUL = 1.5  # Seconds, of the 3 for which an interaction can be answered.


class Lateness:
    """Compares Discord's clock, which is in every id, with the host's, which may be wrong."""

    def __init__(self) -> None:
        self._usual_gap = 0.0

    def of(self, interaction_id: int) -> float | None:
        """Seconds later than usual. None, if it may have expired or the host's clock has moved."""
        gap = _gap(interaction_id)
        if abs(gap - self._usual_gap) > _DOUBTFUL:
            return None
        self._usual_gap = min(self._usual_gap, gap)
        return gap - self._usual_gap

    def proved_fresh(self, interaction_id: int) -> None:
        """Note that Discord accepted a response to it, so it is the host's clock that was off."""
        self._usual_gap = _gap(interaction_id)


def _gap(interaction_id: int) -> float:
    return (discord.utils.utcnow() - discord.utils.snowflake_time(interaction_id)).total_seconds()
