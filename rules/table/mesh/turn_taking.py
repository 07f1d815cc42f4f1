"""What a hacker's move costs them in a fight."""

from rules.table.combat.last_attacks import has_acted, use_up_turn
from rules.table.mesh.hacks import Hack


async def take_turn(hack: Hack) -> str:
    """Spend the hacker's complex action, and give the warning if they had none to spend.

    A secret hack leaves the turn's card as it is, since everyone reads that.
    """
    table, fight, hacker_id = hack.table, hack.fight, hack.hacker.id
    if fight is None or fight.current is None:
        return ""
    turn = f"{fight.board_id}:{fight.stamp}"
    is_second = hack.intrusion.moved_in == turn or await has_acted(table, fight, hacker_id)
    hack.note(moved_in=turn)
    if not hack.intrusion.is_secret:
        await use_up_turn(table, fight, hacker_id)
    if hacker_id not in fight.current.egos:
        return "⚠ That move is out of turn."
    return "⚠ That is a second complex action in one turn." if is_second else ""
