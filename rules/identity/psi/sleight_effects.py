"""What a psi-gamma sleight does once it has taken hold."""

from msgspec.structs import replace

from rules.core.base.arithmetic import half
from rules.core.base.bonuses import AptBonus
from rules.core.base.durations import MINUTE, TURN
from rules.core.base.records import Record, Tagged
from rules.core.characters.catalog import SleightEntry, SleightUse, Special
from rules.core.characters.character import Character, Tier
from rules.core.characters.effects import Condition, Effects, Stat
from rules.core.characters.skills import skill_total
from rules.core.characters.terms import POOLS, Aptitude
from rules.core.dice import Roll, roll
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.identity.psi.active import (
    SUSTAINING,
    ActiveSleight,
    Jam,
    describe,
    impose,
    running,
    start,
    stop,
)
from rules.identity.psi.attempts import UNITS, Attempt, span
from rules.identity.psi.harm import mental_armor, soothe_mind, wound_brain, wound_mind
from rules.identity.psi.influence import behavior, influence_by_die
from rules.identity.psi.possession import move_in
from rules.identity.psi.pushes import Push
from rules.identity.psi.sleights import citation
from rules.identity.psi.strains import Urge
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence, TestRolled, call_test
from rules.play.checks.grading import Grade
from rules.play.health.conditions import Ailment, condition_named, is_immune
from rules.play.health.resisting import pain_check
from rules.play.pools.recharge import recharge

INFLUENCE_LEVEL = 2
MAX_BEHAVIOR = 3
STUNNED_FOR = 3 * MINUTE
_NOT = "not "


class SleightEffect(Record):
    """A sleight's figures for one use. `times` is what a critical and a push multiply them by."""

    source: str
    use: SleightUse
    bonus: AptBonus | None
    times: int
    detail: str = ""
    dice: Roll | None = None
    effects: Effects = {}
    value: int = 0  # A bonus to claim, an implanted skill, a behavior's level, or turns out cold.
    lasts: int = 0
    sustained: bool = False
    summary: str = ""

    @property
    def points(self) -> int:
        return self.dice.total * self.times if self.dice else 0


class Contagion(Tagged, Consequence):
    """Hours inside an async's mind can leave one of their influence effects behind."""

    source: str

    @property
    def stakes(self) -> str:
        return "On a failure, one of the async's influence effects takes hold."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        table.tell(TestRolled(result))
        if not result.grade.success:
            source = await table.character(self.source)
            await influence_by_die(table, check.ego_id, source, table.dice.die(6))


def work_out(table: Table, attempt: Attempt, user: Character, grade: Grade) -> SleightEffect:
    sleight, superiors = user.catalog.sleights[attempt.sleight], grade.superiors
    use, times = sleight.use, (1 + grade.critical) * (1 + (Push.EFFECT in attempt.pushes))
    notation = use.damage or use.stress or use.mental_armor or use.heals_stress
    d6 = superiors + (user.bonus(Stat.PSI_ATTACK_D6) if use.damage or use.stress else 0)
    more = f"+{d6}d6" if d6 else ""
    dice = roll(notation + more, table.dice) if notation else None
    effects = {
        effect: times * (n + superiors * use.per_superior.get(effect, 0))
        for effect, n in use.effects.items()
    }
    if dice and use.mental_armor:
        effects[Stat.MENTAL_ARMOR] = times * dice.total
    lasts = span(user) * UNITS.get(sleight.duration, 0) * (1 + (Push.DURATION in attempt.pushes))
    value = _value(sleight, user, attempt.detail, superiors, times)
    sustained = sleight.duration == "sustained" and not use.hours
    facts = citation(sleight), use, sleight.bonus
    return SleightEffect(
        *facts, times, attempt.detail, dice, effects, value, lasts, sustained, sleight.summary
    )


async def take_effect(table: Table, attempt: Attempt, working: SleightEffect) -> None:
    use, target = working.use, attempt.aim.ego_id
    if working.lasts or working.sustained or working.bonus:
        await _set_running(table, attempt, working)
    if target is None:
        return
    if use.damage or use.stress:
        mind = await table.at_home(await table.ego(target))
        armor = mental_armor(mind, pierced=Push.PENETRATION in attempt.pushes)
        harm = wound_brain if use.damage else wound_mind
        await harm(table, target, working.points, armor)
    if use.heals_stress:
        await soothe_mind(table, target, working.points)
        if not attempt.is_on_self:
            check = Check(target, Aptitude.WIL, label="Warding off the infection")
            await call_test(table, check, Contagion(attempt.user), about=(attempt.user,))
    if use.special is Special.RECHARGE:
        await recharge(table, target, long=False, time=TURN)
    elif use.special is Special.STUN:
        await _stun(table, attempt.user, target, working.value)
    elif use.special is Special.PAIN:
        victim = await table.at_home(await table.ego(target))
        if victim.morph and (forced := pain_check(victim, working.times)):
            await call_test(table, *forced)


def _value(sleight: SleightEntry, user: Character, detail: str, superiors: int, times: int) -> int:
    match sleight.use.special:
        case Special.IMPLANT_SKILL:
            own = skill_total(user.ego, detail, user.catalog)
            return own if times > 1 else half(own)
        case Special.BEHAVIOR:
            return min(MAX_BEHAVIOR, INFLUENCE_LEVEL * times)
        case Special.STUN:
            return (1 + 2 * superiors) * times
        case _ if bonus := sleight.bonus:
            return (
                bonus.value
                * (1 + superiors * bonus.per_level)
                * (times if _is_the_effect(bonus) else 1)
            )
        case _:
            return 0


def _is_the_effect(bonus: AptBonus) -> bool:
    """Whether a push or a critical doubles it. A penalty on the async is only a side effect."""
    return bonus.value > 0 or bonus.for_target


async def _set_running(table: Table, attempt: Attempt, working: SleightEffect) -> None:
    """Start a lasting sleight.

    The same sleight does not stack on one mind: a new use takes the old one's place.
    """
    sleight, target = attempt.sleight, attempt.aim.ego_id
    borne = _borne_by_target(sleight, working) if target else None
    for old in await running(table, target) if target else ():
        same = (old.sleight, old.target, old.detail) == (sleight, target, working.detail)
        if same and (borne or old.user == attempt.user):
            await stop(table, old)
    jam = None
    if target and working.use.special is Special.POSSESS:
        jam = Jam((await table.ego(attempt.user)).morph_id, (await table.ego(target)).morph_id)
    active = ActiveSleight(
        table.store.new_id(),
        sleight,
        attempt.user,
        target,
        table.audience,
        sustained=working.sustained,
        until=table.now + working.lasts if working.lasts else None,
        via=attempt.via,
        detail=working.detail,
        value=working.value,
        jam=jam,
    )
    conditions = [(target, borne)] if target and borne else []
    if working.sustained:
        cost = Condition(f"Sustaining {sleight}", {Stat.SKILL_TESTS: SUSTAINING})
        conditions.append((attempt.user, cost))
    elif not borne:  # It shows on the async's sheet, since the target may never know of it.
        conditions.append((attempt.user, Condition(await describe(table, active))))
    if target:
        table.save(_with_fresh_points(await table.character(target), working.effects))
    await start(table, active, *conditions)
    if jam:
        await move_in(table, active)


def _borne_by_target(sleight: str, working: SleightEffect) -> Condition | None:
    detail = working.detail
    match working.use.special:
        case Special.BEHAVIOR if detail.lower().startswith(_NOT):
            return behavior(Urge.RESTRICTED, working.value, detail[len(_NOT) :])
        case Special.BEHAVIOR:
            return behavior(Urge.ENHANCED, working.value, detail)
        case Special.POSSESS:
            return Condition("Possessed")
        case Special.IMPLANT_SKILL | Special.BLOCK_SKILL:
            return Condition(f"{sleight} ({detail})")
        case _:
            felt = working.effects or (working.bonus and working.bonus.for_target)
            return Condition(sleight, working.effects) if felt else None


def _with_fresh_points(character: Character, effects: Effects) -> Character:
    """Give temporary points afresh.

    Temporary points that were spent, and have since expired, don't eat the new ones.
    """
    spent = dict(character.ego.spent_temporary)
    for pool in (pool for pool in POOLS if pool in effects and pool in spent):
        held = sum(s.effects[pool] for s in character.having(pool) if s.tier is Tier.TEMPORARY)
        spent[pool] = min(spent[pool], held)
    return character.with_ego(spent_temporary={pool: n for pool, n in spent.items() if n})


async def _stun(table: Table, user: str, target: str, turns: int) -> None:
    out, victim = turns * TURN, await table.character(target)
    spans = {Ailment.PRONE: None, Ailment.INCAPACITATED: out, Ailment.STUNNED: out + STUNNED_FOR}
    for name, lasts in spans.items():
        if not is_immune(victim, name):
            bodily = name is Ailment.PRONE and victim.morph is not None
            condition = replace(condition_named(table, name, lasts), bodily=bodily)
            await impose(table, target, condition, user)
    await ALTERED.send(table, target)  # They drop whatever they sustain.
