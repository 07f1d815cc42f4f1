"""One use of a psi-gamma sleight as it was declared, and the two tests that it comes to."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.arithmetic import divide
from rules.core.base.durations import DAY, HOUR, MINUTE, TURN
from rules.core.base.records import Record
from rules.core.characters.catalog import SleightUse, Special
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.terms import Aptitude
from rules.core.engine.events import Audience
from rules.core.engine.table import Table
from rules.identity.group_minds.crews import is_in_background
from rules.identity.psi.active import is_organic
from rules.identity.psi.pushes import Push
from rules.identity.psi.ranges import CREATURES, CYBERBRAIN, Band, Creature, range_modifier, scale
from rules.play.checks.check import CAP, Check, Modifier, Spend, TestResult, Use, capped
from rules.play.checks.spends import alterations

FULL_DEFENSE = 30
_TOO_FAR = "⚠ The range alone is past the cap. The GM may rule it out of reach."
UNITS = {"action_turns": TURN, "minutes": MINUTE, "hours": HOUR, "days": DAY}


class Stance(StrEnum):
    """How a target meets a sleight."""

    RESISTS = auto()
    FULL_DEFENSE = auto()
    WILLING = auto()


class Aim(Record):
    """A target: a character, or a mind with no sheet and only a WIL Check."""

    ego_id: str | None = None
    wil_check: int = 0


class Attempt(Record):
    """`aims` are the targets that are still to come, and `pushes` counts a free one."""

    user: str
    sleight: str
    aims: tuple[Aim, ...]
    audience: Audience
    check: Check  # The Psi Test, less all that depends on a target.
    distance: Band | int = Band.CLOSE
    stance: Stance = Stance.RESISTS
    creature: Creature | None = None
    pushes: tuple[Push, ...] = ()
    pushed: bool = False
    moxie: int = 0
    via: str | None = None
    detail: str = ""
    spend: Spend | None = None
    rolled: TestResult | None = None  # Against an earlier target. It is the roll for all.
    aimed: tuple[Modifier, ...] = ()  # The check's modifiers for the target last rolled against.

    @property
    def aim(self) -> Aim:
        return self.aims[0]

    @property
    def is_on_self(self) -> bool:
        return self.aim.ego_id == self.user

    @property
    def skips_test(self) -> bool:
        return self.moxie > self.pushed


def span(character: Character) -> int:
    """How many turns, minutes or hours a temporary sleight lasts."""
    return max(1, divide(character.aptitudes[Aptitude.WIL], 5))


async def target_of_attempt(table: Table, attempt: Attempt) -> Character | None:
    """The target in their own morph, since that is where their brain is."""
    return await table.at_home(await table.ego(attempt.aim.ego_id)) if attempt.aim.ego_id else None


async def immunity(table: Table, target: Character) -> str:
    """Why psi can't touch a mind, or nothing."""
    if not is_organic(target):
        return "psi has no hold on a synthmorph or an infomorph"
    if await is_in_background(table, target):
        return "only the personality at the fore is open to psi"
    return ""


def reach_scale(attempt: Attempt, target: Character | None) -> int:
    against_async = target is not None and target.psi_level > 0
    return scale(against_async=against_async, pushed=Push.RANGE in attempt.pushes)


async def psi_check(table: Table, attempt: Attempt, distance: Band | int) -> Check:
    """The declared test, with what the present target and their distance add to it."""
    target, check = await target_of_attempt(table, attempt), attempt.check
    if attempt.is_on_self or table.catalog.sleights[attempt.sleight].use.special is Special.POSSESS:
        return check
    reach = range_modifier(distance, reach_scale(attempt, target))
    modifiers = [*check.modifiers, reach]
    if distance is not Band.TOUCH:
        modifiers += _static(await table.character(attempt.via or attempt.user), target)
    modifiers += _of_the_creature(attempt.creature, await table.character(attempt.user))
    modifiers += _of_the_mind(attempt, target)
    too_far = (_TOO_FAR,) if reach.value < -CAP else ()
    return replace(check, modifiers=tuple(modifiers), remarks=check.remarks + too_far)


def resistance(attempt: Attempt, use: SleightUse) -> Check:
    aim, braced = attempt.aim, attempt.stance is Stance.FULL_DEFENSE
    return Check(
        aim.ego_id,
        Aptitude.WIL,
        base=None if aim.ego_id else aim.wil_check,
        label="Resisting psi",
        modifiers=(Modifier("Full defense", FULL_DEFENSE),) if braced else (),
        situations=tuple(filter(None, (Stat.RESIST_PSI, use.resisted_as))),
        halved=Push.POWER in attempt.pushes,
    )


def _static(source: Character, target: Character | None) -> list[Modifier]:
    """The modifier for Static. Static at either end counts, and only once."""
    ends = [source, target] if target else [source]
    found = [
        Modifier(s.name, s.effects[Stat.RANGED_PSI], s.secret or bool(end.ego.alias))
        for end in ends
        for s in end.having(Stat.RANGED_PSI)
    ]
    return sorted(found, key=lambda modifier: modifier.value)[:1]


def _of_the_creature(creature: Creature | None, user: Character) -> list[Modifier]:
    if creature is None or (creature is not Creature.ALIEN and user.having(Stat.PSI_ON_ANIMALS)):
        return []
    return [Modifier(creature.value, CREATURES[creature])]


def _of_the_mind(attempt: Attempt, target: Character | None) -> list[Modifier]:
    if target is None or not is_organic(target):
        return []
    hidden, modifiers = bool(target.ego.alias), []
    if not target.sleeve.has_biological_brain:
        modifiers.append(Modifier("Cyberbrain", CYBERBRAIN, hidden))
    hindrance = target.catalog.sleights[attempt.sleight].use.hindered_by
    return modifiers + [
        Modifier(s.name, s.effects[effect], hidden or s.secret)
        for effect in (hindrance, Stat.BEING_TARGETED)
        for s in target.having(effect)
    ]


def same_roll(attempt: Attempt, check: Check, user: Character) -> TestResult | None:
    """The roll that was made for an earlier target, read against this one's range and mind."""
    if (rolled := attempt.rolled) is None:
        return None
    use, target = rolled.spent and rolled.spent.use, rolled.target
    if use is not Use.IGNORE:
        shared = (modifier for modifier in target.modifiers if modifier not in attempt.aimed)
        target = replace(target, modifiers=capped((*shared, *check.modifiers)))
    result = replace(TestResult.of(target, rolled.roll), rolled=rolled.rolled)
    if use in (Use.UPGRADE, Use.DOWNGRADE):
        result = next((after for how, after in alterations(result, user) if how is use), result)
    return replace(result, spent=rolled.spent)
