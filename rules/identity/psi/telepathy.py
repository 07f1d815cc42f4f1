"""What linked minds share: thoughts, and a sense of each other's state."""

from rules.core.base.names import clean, fold
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.events import Event, SecretRoll
from rules.core.engine.secrets import players_of, private_to
from rules.core.engine.table import Table
from rules.identity.psi.links import insiders, is_secret, peer, reach
from rules.identity.psi.sleights import SWARM_MIND, require
from rules.play.checks.check import Check, Spend, situational
from rules.play.checks.flow import roll_test

MAX_THOUGHT = 1500


class Thought(Tagged, Event):
    """A telepathic message."""

    sender: Who
    receivers: tuple[Who, ...]
    text: str

    @property
    def survives_masking(self) -> bool:
        return True


class ThoughtSent(SecretRoll):
    """What the channel learns of a thought. Like any secret's note, it has a View button."""

    sender: Who


async def send_thought(table: Table, sender: Character, text: str, to: str | None) -> None:
    """Send a thought to everyone linked, directly or through others, or to one of them."""
    require(sender, SWARM_MIND)
    receivers = (await reach(table, sender.id))[1:]
    if not receivers:
        raise Refusal(f"{sender.name} is linked to nobody. /swarm link makes a link.")
    if to:
        receivers = [e for e in receivers if to == e.id or fold(to) == fold(table.name_of(e))]
        if not receivers:
            raise Refusal(f"No mind called “{to}” is linked to {sender.name}.")
    thought = Thought(
        sender.who, tuple(e.who for e in receivers), clean(text, "thought", MAX_THOUGHT)
    )
    readers = private_to(sender.ego, *receivers)
    with table.addressing(readers):
        table.tell(thought)
    if not await is_secret(table, sender.id):
        table.tell(ThoughtSent(table.actor, blind=False, sender=sender.who))
        table.ping(*players_of(*receivers))
    elif readers.users or not table.is_gm:
        table.tell(SecretRoll(table.actor, blind=False))


async def sense_state(
    table: Table, character: Character, typed: str, modifier: int, spend: Spend | None
) -> None:
    require(character, SWARM_MIND)
    other = await peer(table, character, typed)
    check = Check(
        character.id,
        "Perceive",
        label=f"Sensing {other.ego.public_name}'s state of mind",
        modifiers=situational(modifier),
        remarks=("A success picks up any change in how they think or feel.",),
    )
    narrow = table.audience if table.audience.is_secret else await insiders(table, character.id)
    with table.addressing(narrow):
        await roll_test(table, check, spend=spend)
