"""Rep scores: burning them, the GM's awards and losses, and working on one in downtime."""

from rules.core.base.arithmetic import clamp, half
from rules.core.base.durations import WEEK
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.limits import MAX_REP
from rules.core.characters.skills import network_named, skill_meant
from rules.core.characters.terms import Network
from rules.core.engine.events import Change, Event, Notice
from rules.core.engine.prompts import settle_open_rolls
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Spend, TestResult, situational
from rules.play.checks.flow import Consequence, roll_test
from rules.play.rep.families import save_with_rep


class RepCultivated(Tagged, Event):
    """A week of downtime spent on a reputation."""

    who: Who
    test: TestResult
    gained: int
    change: Change

    @property
    def takes(self) -> int:
        return WEEK


class RepGain(Tagged, Consequence):
    """The rep that hangs on a downtime test."""

    network: Network

    @property
    def stakes(self) -> str:
        return f"A success gives +1 {self.network}, and +1 for each superior."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return (_earned(result),)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        before = await table.character(check.ego_id)
        after = shifted(before, self.network, _earned(result))
        await save_with_rep(table, after)
        gained = score(after, self.network) - score(before, self.network)
        table.tell(RepCultivated(after.who, result, gained, change_of(self.network, before, after)))


def score(character: Character, network: Network) -> int:
    return character.ego.rep_in_use.get(network, 0)


def shifted(character: Character, network: Network, by: int) -> Character:
    """With that much more or less rep, as far as the scale goes."""
    if not by:
        return character
    moved = clamp(score(character, network) + by, 0, MAX_REP)
    ego = character.ego.with_rep_in_use(character.ego.rep_in_use | {network: moved})
    return character.with_ego(rep=ego.rep, fake_ids=ego.fake_ids)


def change_of(network: Network, before: Character, after: Character) -> Change:
    return Change(network.value, score(before, network), score(after, network))


def require_rep(character: Character, network: Network, points: int) -> None:
    if (held := score(character, network)) < points:
        raise Refusal(f"That burns {points} {network}, and {character.name} has {held}.")


async def burn_rep(table: Table, ego_id: str, network: Network, points: int, reason: str) -> None:
    await settle_open_rolls(table, ego_id)
    character = await table.character(ego_id)
    require_rep(character, network, points)
    await _move(table, character, network, -points, "burns", reason)


async def award_rep(
    table: Table, character: Character, network: Network, points: int, reason: str
) -> None:
    table.require_gm("award rep")
    await _move(table, character, network, points, "gains", reason)


async def lose_rep(
    table: Table, character: Character, network: Network, points: int, reason: str
) -> None:
    table.require_gm("take rep away")
    for source in character.having(Stat.REP_LOSS_HALVED):
        if network_named(source.detail) is network and not character.ego.cover:
            points, reason = half(points), f"{reason} (halved by {source.name})".strip()
    await _move(table, character, network, -points, "loses", reason)


async def cultivate(
    table: Table,
    character: Character,
    network: Network,
    skill: str,
    modifier: int,
    spend: Spend | None,
) -> None:
    """Test the skill with which a character makes themself useful to a network."""
    if score(character, network) >= MAX_REP:
        raise Refusal(f"{character.name}'s {network} is {MAX_REP}, and can go no higher.")
    skill = skill_meant(skill, character.catalog, character.ego.skills)
    check = Check(character.id, skill, None, f"{skill} for {network}", situational(modifier))
    await roll_test(table, check, RepGain(network), spend)


def _earned(result: TestResult) -> int:
    return result.grade.success + result.grade.superior_successes


async def _move(
    table: Table, before: Character, network: Network, by: int, verb: str, reason: str
) -> None:
    after = shifted(before, network, by)
    points = abs(score(after, network) - score(before, network))
    if not points:
        raise Refusal(f"{before.name}'s {network} is {score(before, network)} already.")
    await save_with_rep(table, after)
    title = f"{after.name} {verb} {points} {network}"
    table.tell(Notice(title, (reason,), (change_of(network, before, after),), (after.who,)))
