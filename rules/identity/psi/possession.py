"""Possess: running a linked async's body as one jams a drone."""

import re

from msgspec.structs import replace

from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal, first_obstacle
from rules.core.characters.character import Character
from rules.core.characters.control import Control, ControlMode
from rules.core.characters.terms import Pool
from rules.core.engine.table import Table
from rules.identity.morphs.jamming import OWN_BODY, STAKES, immerse, jamming_penalty, settle_in
from rules.identity.psi.active import ActiveSleight, impose, running
from rules.identity.psi.links import is_secret
from rules.play.checks.check import Check, TestResult
from rules.play.checks.drafts import Draft
from rules.play.checks.extras import Vocabulary
from rules.play.checks.flow import Consequence
from rules.play.checks.subjects import aptitude_of

EXTRAS = Vocabulary[Draft]()


class SettlingIn(Tagged, Consequence):
    """The Integration Test for a host's body. Its penalty goes when the possession does."""

    possession: str

    @property
    def stakes(self) -> str:
        return STAKES

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        active = await table.store.get(ActiveSleight, self.possession)
        penalty = settle_in(table, result, f"{active.tag}:integration" if active else "")
        if active and penalty:
            await impose(table, active.user, penalty, active.user)


async def possession_of(table: Table, ego_id: str) -> ActiveSleight | None:
    """The possession that an ego is either side of."""
    return next((active for active in await running(table, ego_id) if active.jam), None)


async def cannot_possess(table: Table, user: Character, host: Character) -> str:
    obstacles = {
        "they have no direct link": host.id not in user.ego.swarm_links,
        "they share that body already": user.ego.morph_id == host.ego.morph_id,
        "one of the two is in a possession already": any(
            [e.ego.remote or await possession_of(table, e.id) for e in (user, host)]
        ),
    }
    return first_obstacle(obstacles)


async def move_in(table: Table, active: ActiveSleight) -> None:
    """Take the host's body. The Integration Test comes before the penalty for jamming."""
    assert active.jam is not None
    assert active.jam.host is not None
    control = Control(active.jam.host, ControlMode.POSSESSING)
    jammer = await immerse(table, active.user, control, SettlingIn(active.id))
    jamming = jamming_penalty(jammer, f"{active.tag}:jamming")
    if jamming.effects and await table.store.get(ActiveSleight, active.id):
        await impose(table, active.user, jamming, active.user)


def _is_bodily(check: Check, character: Character) -> bool:
    aptitude = aptitude_of(check, character)
    return check.skill == "Perceive" or (aptitude is not None and aptitude.pool is Pool.VIGOR)


@EXTRAS.extra(r"(?:in )?own (?:body|morph)", "own body")
async def _own_body(draft: Draft, _: re.Match[str]) -> None:
    table, roller = draft.table, draft.roller
    if not roller.ego.remote:
        raise Refusal(f"{roller.name} is in no body but their own.")
    if not _is_bodily(draft.check, roller):
        raise Refusal("Only Perceive and physical tests are made with one body or the other.")
    draft.add("Own body", OWN_BODY, secret=await is_secret(table, roller.id))
    draft.check = replace(draft.check, at_home=True)


async def flag_the_possessed(table: Table, draft: Draft) -> None:
    roller = draft.character
    if roller is None or not roller.ego.swarm_links or not _is_bodily(draft.check, roller):
        return
    active = await possession_of(table, roller.id)
    is_host = active and active.target == roller.id and active.audience.is_public
    if is_host and not await is_secret(table, roller.id):
        draft.remark("⚠ Another async has control of this body.")
