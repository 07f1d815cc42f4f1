"""Remote Targeting's price: the remote async uses no other Psi in that turn.

The limit is flagged and not refused, since the clock may be standing still.
"""

from rules.core.base.durations import TURN
from rules.core.base.records import Document
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.identity.psi.active import impose
from rules.identity.psi.links import insiders, is_secret
from rules.identity.psi.sleights import SWARM_MIND, knows

_RELAYING = "relaying"
_NOT_NOW = "⚠ Not allowed this turn."


class LastSleight(Document):
    """When a Swarm async last used a psi-gamma sleight, kept under their id."""

    at: int
    public: bool

    @property
    def caption(self) -> str:
        return "This turn's use of Psi"


async def note_use(table: Table, user: Character) -> None:
    """Record a use of psi, for the flag on relaying.

    A blind use is not kept, since a later flag would tell of it.
    """
    if knows(user, SWARM_MIND) and table.audience.visibility is not Visibility.BLIND:
        await table.store.get(LastSleight, user.id)  # Undo needs the version that this replaces.
        table.store.put(LastSleight(user.id, table.now, table.audience.is_public))


async def start_relaying(table: Table, remote_id: str) -> None:
    busy = Condition("No other Psi this turn", until=table.now + TURN, key=_RELAYING)
    with table.addressing(await insiders(table, remote_id)):
        await impose(table, remote_id, busy, remote_id)


def flags_after_relaying(character: Character) -> tuple[str, ...]:
    """The warnings for a Psi Test of the remote async's own."""
    relaying = character.condition(_RELAYING)
    if relaying is None:
        return ()
    if relaying.discreet or relaying.secret:
        return (_NOT_NOW,)
    return ("⚠ After relaying a sleight, no other use of Psi is allowed this turn.",)


async def flags_for_relaying(table: Table, remote_id: str) -> tuple[str, ...]:
    """The warnings for a Psi Test that goes through the remote async."""
    last = await table.store.get(LastSleight, remote_id)
    if last is None or last.at + TURN <= table.now:
        return ()
    if not last.public or await is_secret(table, remote_id):
        return (_NOT_NOW,)
    return ("⚠ The remote async has used Psi this turn, and so can't relay.",)
