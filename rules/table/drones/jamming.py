"""An operator going into their drone, and coming out."""

from msgspec.structs import replace

from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.characters.control import Control, ControlMode
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.identity.morphs.jamming import STAKES, immerse, jamming_penalty, settle_in
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence
from rules.play.health.conditions import Ailment, suffers
from rules.play.roster.alis import jammer_of
from rules.table.mesh.puppets import is_puppeted

_JAMMING = "drone:jamming"
_INTEGRATING = "drone:integration"


class Acclimating(Tagged, Consequence):
    """The Integration Test for a drone. Its penalty goes when the jamming ends."""

    drone_id: str

    @property
    def stakes(self) -> str:
        return STAKES

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        penalty = settle_in(table, result, _INTEGRATING)
        if penalty and (jammer := await jammer_of(table, await table.ego(self.drone_id))):
            table.store.put((await table.at_home(jammer)).with_condition(penalty).ego)


def is_out(character: Character) -> bool:
    """Whether they are in no state to jam, or to be jammed."""
    is_gone = not character.ego.is_active or character.is_lost or is_puppeted(character)
    return is_gone or character.is_down or bool(suffers(character, Ailment.UNCONSCIOUS))


async def jam(table: Table, operator_id: str, drone: Character) -> None:
    control = Control(drone.sleeve.morph.id, ControlMode.JAMMING)
    jammer = await immerse(table, operator_id, control, Acclimating(drone.id))
    table.store.put(jammer.with_condition(jamming_penalty(jammer, _JAMMING)).ego)


async def disengage(table: Table, drone_id: str) -> None:
    """Put whoever jams a drone back in their own morph."""
    if ego := await jammer_of(table, await table.ego(drone_id)):
        jammer = await table.at_home(ego)
        eased = jammer.without_condition(_JAMMING).without_condition(_INTEGRATING)
        table.store.put(replace(eased.ego, remote=None))


async def review_jamming(table: Table, drone_id: str) -> None:
    """Jamming ends when the drone or its operator goes down, or leaves play."""
    drone = await table.at_home(await table.ego(drone_id))
    jammer = await jammer_of(table, drone.ego)
    if jammer and (is_out(drone) or is_out(await table.at_home(jammer))):
        await disengage(table, drone_id)
        if jammer.is_active:
            title = f"{jammer.name} is no longer jamming {drone.ego.name}"
            table.tell(Notice(title, about=(jammer.who, drone.who)))
