"""Each fighter's last open attack, which a button repeats, and whether their turn is used."""

from msgspec.structs import replace

from rules.core.base.records import Document
from rules.core.engine.table import Table
from rules.table.combat.firing import Mode
from rules.table.initiative.fight import Fight


class LastAttack(Document):
    """Kept under its ego's id, and apart from the fight, so that undoing it moves no turn."""

    fight: str  # Its tracker's id.
    turn: str
    targets: tuple[str, ...]
    weapon: str
    mode: Mode | None = None
    distance: int | None = None
    extras: str = ""
    modifier: int = 0
    busy: str = ""  # The last turn that went on another complex action.

    @property
    def caption(self) -> str:
        return ""


async def last_attack(table: Table, fight: Fight, ego_id: str) -> LastAttack | None:
    last = await table.store.get(LastAttack, ego_id)
    return last if last and last.fight == fight.board_id else None


async def has_acted(table: Table, fight: Fight, ego_id: str) -> bool:
    """Whether they have used the complex action of the turn that is under way."""
    last = await last_attack(table, fight, ego_id)
    return last is not None and fight.stamp in (last.turn, last.busy)


async def use_up_turn(table: Table, fight: Fight, ego_id: str) -> None:
    """Note a complex action that is no attack."""
    last = await last_attack(table, fight, ego_id) or LastAttack(ego_id, fight.board_id, "", (), "")
    table.store.put(replace(last, busy=fight.stamp))


async def forget_attack(table: Table, ego_id: str) -> None:
    if not (await table.ego(ego_id)).is_active and (
        last := await table.store.get(LastAttack, ego_id)
    ):
        table.store.remove(last)
