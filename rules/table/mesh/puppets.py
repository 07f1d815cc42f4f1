"""Running a hacked morph through its puppet sock."""

from msgspec.structs import replace

from rules.core.characters.character import Character
from rules.core.characters.control import Control, ControlMode
from rules.core.characters.effects import Condition
from rules.core.engine.table import Table
from rules.identity.morphs.jamming import jamming_penalty
from rules.play.checks.drafts import Draft
from rules.play.checks.subjects import is_skill_test
from rules.table.mesh.records import UNDER_WAY, Intrusion, Mark

PUPPETED = Condition("Puppeted", key="puppeted")
_PUPPETEERING = "puppeteering"


def is_puppeted(character: Character) -> bool:
    return character.condition(PUPPETED.key) is not None


async def flag_the_puppeted(_: Table, draft: Draft) -> None:
    """Flag a skill test by one whose morph is in other hands. On the mesh they are still free."""
    character, check = draft.character, draft.check
    if character and is_puppeted(character) and is_skill_test(check) and not check.at_home:
        draft.remark("⚠ Puppeted: a hacker is moving this morph. /hack status can fight them.")


def take_hold(table: Table, hacker: Character, puppet: Character) -> None:
    control = Control(puppet.sleeve.morph.id, ControlMode.JAMMING)
    jamming = jamming_penalty(hacker, _PUPPETEERING)
    table.store.put(replace(hacker.with_condition(jamming).ego, remote=control))
    table.store.put(puppet.with_condition(PUPPETED).ego)


async def let_go(table: Table, intrusion: Intrusion) -> None:
    """Put a puppeteer back in their own morph. The caller takes the mark off."""
    if Mark.PUPPETEER not in intrusion.marks:
        return
    hacker, morph_id = await table.at_home(await table.ego(intrusion.hacker_id)), _morph(intrusion)
    remote = None if hacker.ego.remote == _hold(intrusion) else hacker.ego.remote
    table.store.put(replace(hacker.without_condition(_PUPPETEERING).ego, remote=remote))
    if ego := await table.occupant(morph_id):
        table.store.put((await table.at_home(ego)).without_condition(PUPPETED.key).ego)


async def review_puppets(table: Table, ego_id: str) -> None:
    """End a hold if either side has left play or their morph, or that morph is down."""
    altered = await table.at_home(await table.ego(ego_id))
    if not (is_puppeted(altered) or altered.condition(_PUPPETEERING)):
        return
    is_held = False
    for intrusion in await table.store.find(Intrusion, UNDER_WAY):
        if Mark.PUPPETEER not in intrusion.marks:
            continue
        hacker = await table.at_home(await table.ego(intrusion.hacker_id))
        ego = await table.occupant(_morph(intrusion))
        holds = hacker.ego.is_active and hacker.ego.remote == _hold(intrusion)
        is_up = ego and ego.is_active and not (await table.at_home(ego)).is_down
        if holds and ego and is_up and not hacker.is_down:
            is_held |= ego.id == ego_id
            continue
        await let_go(table, intrusion)
        marks = tuple(mark for mark in intrusion.marks if mark is not Mark.PUPPETEER)
        table.store.put(replace(intrusion, marks=marks))
    if not is_held:
        freed = await table.at_home(await table.ego(ego_id))
        table.store.put(freed.without_condition(PUPPETED.key).ego)


def _morph(intrusion: Intrusion) -> str:
    return intrusion.system_id.partition("-")[2]


def _hold(intrusion: Intrusion) -> Control:
    return Control(_morph(intrusion), ControlMode.JAMMING)
