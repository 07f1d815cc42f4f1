"""A psi-gamma sleight from the first roll to its price: contact, the Psi Test, the infection."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.durations import HOUR
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.characters.catalog import Special
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.engine.events import Event, Notice
from rules.core.engine.table import Table
from rules.identity.psi.active import impose
from rules.identity.psi.attempts import (
    Attempt,
    Stance,
    immunity,
    psi_check,
    reach_scale,
    resistance,
    same_roll,
    target_of_attempt,
)
from rules.identity.psi.harm import backlash, toll
from rules.identity.psi.infection import infect
from rules.identity.psi.links import is_secret
from rules.identity.psi.possession import cannot_possess
from rules.identity.psi.pushes import Push
from rules.identity.psi.ranges import CLOSE_METERS, LEASH_METERS, Band
from rules.identity.psi.sleight_effects import SleightEffect, take_effect, work_out
from rules.identity.psi.sleights import cannot_use, labelled
from rules.play.checks.check import Check, Modifier, TestResult, Use
from rules.play.checks.flow import Consequence, roll_check, roll_test
from rules.play.checks.opposed import Opposed, Prize, Side, meet, oppose, winner
from rules.play.checks.preparing import forecast
from rules.play.checks.spends import payers
from rules.play.health.conditions import is_helpless

TOUCH_ATTACK = 20


class SleightVerdict(StrEnum):
    """How a sleight went."""

    WORKS = auto()
    FAILS = auto()
    RESISTED = auto()
    LOCKED_OUT = auto()
    NO_HOLD = auto()  # The roll was good, but there was nothing for it to work on.


class ContactMade(Tagged, Event):
    """The Melee Test to lay a hand on a target."""

    test: TestResult
    dodge: TestResult | None
    touched: bool

    @property
    def survives_masking(self) -> bool:
        return True


class SleightUsed(Tagged, Event):
    """One Psi Test on one target. `leash` is the distance at which a sustained sleight ends."""

    user: Who
    sleight: str
    target: Who | None
    test: TestResult
    defense: TestResult | None
    verdict: SleightVerdict
    working: SleightEffect | None
    pushes: tuple[Push, ...] = ()
    via: Who | None = None
    leash: int = 0
    noticed: bool | None = None  # By the target. If not given, on a successful defense.

    @property
    def takes(self) -> int:
        return self.working.use.hours * HOUR if self.working else 0

    @property
    def survives_masking(self) -> bool:
        return not self.user.alias


class Touching(Tagged, Prize):
    """What hangs on an async's touch.

    A touch gives the best range. A miss still leaves the async at point-blank.
    """

    attempt: Attempt

    async def award(self, table: Table, outcome: Opposed) -> None:
        await self._go_on(table, ContactMade(outcome.first, outcome.second, outcome.winner == 0))

    async def unopposed(self, table: Table, result: TestResult) -> None:
        await self._go_on(table, ContactMade(result, None, result.grade.success))

    async def _go_on(self, table: Table, contact: ContactMade) -> None:
        table.tell(contact)
        await _test_psi(table, self.attempt, Band.TOUCH if contact.touched else Band.POINT_BLANK)


class TouchingUndodged(Tagged, Consequence):
    """A touch on someone with no sheet, and so no Fray."""

    attempt: Attempt

    @property
    def stakes(self) -> str:
        return "On a miss, the sleight is used at point-blank range."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        await Touching(self.attempt).unopposed(table, result)


class ResistedSleight(Tagged, Prize):
    """The Psi Test against a WIL Check."""

    attempt: Attempt

    async def award(self, table: Table, outcome: Opposed) -> None:
        await _conclude(table, self.attempt, outcome.first, outcome.second)

    async def unopposed(self, table: Table, result: TestResult) -> None:
        await _conclude(table, self.attempt, result, None)


class UnresistedSleight(Tagged, Consequence):
    """The Psi Test on oneself, or on a mind that is willing or helpless."""

    attempt: Attempt

    @property
    def stakes(self) -> str:
        return "The sleight takes hold on a success. The infection rises either way."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        grade = result.grade
        return grade.success, grade.rank if grade.success else not grade.is_critical_failure

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        await _conclude(table, self.attempt, result, None)


def lockout_key(target_id: str) -> str:
    return f"lockout:{target_id}"


async def resolve_attempt(table: Table, attempt: Attempt) -> None:
    """Use the sleight on its next target or, when none is left, pay for it."""
    if not attempt.aims:
        await _pay_the_price(table, attempt)
        return
    target = await target_of_attempt(table, attempt)
    if target and not target.ego.is_active:
        await resolve_attempt(table, replace(attempt, aims=attempt.aims[1:]))
    elif attempt.distance is Band.TOUCH and _resists(attempt, target):
        melee = await _melee(table, attempt)
        if target:
            await oppose(table, melee, Check(target.id, "Fray"), Touching(attempt))
        else:
            await roll_test(table, melee, TouchingUndodged(attempt), about=(attempt.user,))
    else:
        await _test_psi(table, attempt, attempt.distance)


async def _melee(table: Table, attempt: Attempt) -> Check:
    """The remote async of a secret swarm rolls unnamed, on a bare number."""
    bonus = Modifier("Touch only", TOUCH_ATTACK)
    melee = Check(attempt.via or attempt.user, "Melee", label="Touch", modifiers=(bonus,))
    if attempt.via and await is_secret(table, attempt.user, attempt.via):
        return Check(None, base=(await forecast(table, melee)).value, label=melee.label)
    return melee


def _resists(attempt: Attempt, target: Character | None) -> bool:
    willing = attempt.is_on_self or attempt.stance is Stance.WILLING
    return not willing and not (target and is_helpless(target))


async def _test_psi(table: Table, attempt: Attempt, distance: Band | int) -> None:
    if not (await table.ego(attempt.user)).is_active:
        return  # They left play while a remote touch was being dodged.
    attempt = await _affordable(table, attempt)
    check, spend = await psi_check(table, attempt, distance), attempt.spend
    paid = replace(attempt, spend=None, aimed=check.modifiers)
    user = await table.character(attempt.user)
    rolled = same_roll(attempt, check, user)
    if _resists(attempt, await target_of_attempt(table, attempt)):
        against = resistance(attempt, table.catalog.sleights[attempt.sleight].use)
        result = rolled or await roll_check(table, check, spend, against=against)
        first = Side(check, result, decided=rolled is not None)
        await meet(table, first, against, ResistedSleight(paid), covert=bool(user.ego.alias))
    elif rolled:
        await _conclude(table, paid, rolled, None)
    else:
        about = (attempt.aim.ego_id,) if attempt.aim.ego_id else ()
        await roll_test(table, check, UnresistedSleight(paid), spend, about=about)


async def _affordable(table: Table, attempt: Attempt) -> Attempt:
    """The attempt, less a point that can't be paid.

    The point may have gone on something else while another player's roll was awaited.
    """
    check, spend = attempt.check, attempt.spend
    if spend is None:
        return attempt
    able = payers(check, await table.character(attempt.user), spend.use)
    if able and spend.pool in (None, *able):
        return attempt
    if spend.use is Use.BORROW:
        check = replace(check, base=None, remarks=())
    return replace(attempt, check=check, spend=None)


async def _conclude(
    table: Table, attempt: Attempt, test: TestResult, defense: TestResult | None
) -> None:
    user, target = await table.character(attempt.user), await target_of_attempt(table, attempt)
    verdict = _verdict(test, defense)
    if verdict is SleightVerdict.WORKS and await _is_futile(table, attempt, target):
        verdict = SleightVerdict.NO_HOLD
    working = (
        work_out(table, attempt, user, test.grade) if verdict is SleightVerdict.WORKS else None
    )
    noticed = _is_noticed(user, test, defense)
    via = await table.ego(attempt.via) if attempt.via else None
    # Whether a hidden NPC is an async is theirs to keep, so the distance is that for anyone.
    times = reach_scale(attempt, None if target and target.ego.alias else target)
    table.tell(
        SleightUsed(
            user.who,
            attempt.sleight,
            target.who if target else None,
            test,
            defense,
            verdict,
            working and replace(working, effects=labelled(working.effects)),
            attempt.pushes,
            via.who if via and not await is_secret(table, user.id, via.id) else None,
            leash=0 if attempt.is_on_self else CLOSE_METERS * times + LEASH_METERS,
            noticed=noticed,
        )
    )
    if user.ego.alias and noticed and target and target.ego.owner:
        table.tell(Notice(f"{target.name} notices an attempt on their mind", about=(target.who,)))
    if working:
        await take_effect(table, attempt, working)
    if verdict is SleightVerdict.LOCKED_OUT and target:
        name = f"Locked out of {target.ego.public_name}'s mind"
        lockout = Condition(name, ends_at_recharge=True, key=lockout_key(target.id))
        await impose(table, user.id, lockout, user.id)
    if test.grade.is_critical_failure and attempt.rolled is None:
        await backlash(table, user.id, "A critical failure")
    await resolve_attempt(table, replace(attempt, aims=attempt.aims[1:], rolled=test))


def _is_noticed(user: Character, test: TestResult, defense: TestResult | None) -> bool:
    showing = user.bonus(Stat.SLEIGHTS_NOTICED)
    if defense is None or showing > 0:
        return defense is not None
    return defense.grade.success and (showing == 0 or test.grade.superior_failures > 0)


def _verdict(test: TestResult, defense: TestResult | None) -> SleightVerdict:
    won = winner(test, defense) if defense else 0
    if defense and won == 1 and defense.grade.critical:
        return SleightVerdict.LOCKED_OUT
    if not test.grade.success:
        return SleightVerdict.FAILS
    return SleightVerdict.WORKS if won == 0 else SleightVerdict.RESISTED


async def _is_futile(table: Table, attempt: Attempt, target: Character | None) -> bool:
    """Whether a sleight can no longer work.

    Things can change between a declaration and the last roll.
    """
    user = await table.at_home(await table.ego(attempt.user))
    if cannot_use(user, attempt.sleight) or attempt.via not in (None, *user.ego.swarm_links):
        return True
    if target and table.catalog.sleights[attempt.sleight].use.special is Special.POSSESS:
        return bool(await cannot_possess(table, user, target) or await immunity(table, target))
    return bool(target and not attempt.is_on_self and await immunity(table, target))


async def _pay_the_price(table: Table, attempt: Attempt) -> None:
    if attempt.pushed and not attempt.moxie:
        await toll(table, attempt.user, "Pushing")
    mod = table.catalog.sleights[attempt.sleight].infection_mod
    if mod and (await table.character(attempt.user)).psi_level:  # A drug's user has no infection.
        await infect(table, attempt.user, mod * (1 + attempt.pushed), skip_test=attempt.skips_test)
