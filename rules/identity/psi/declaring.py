"""A sleight as a player calls it: from typed words to an attempt that the rules allow."""

from dataclasses import dataclass

from rules.core.base.lists import items_in
from rules.core.base.names import clean, unquoted
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters import points
from rules.core.characters.catalog import SleightEntry, Special
from rules.core.characters.character import Character
from rules.core.characters.terms import Pool
from rules.core.engine.consent import Proposal
from rules.core.engine.events import Event, Notice
from rules.core.engine.table import Table
from rules.identity.psi.attempts import UNITS, Aim, Attempt, Stance, immunity
from rules.identity.psi.chi import push_chi, show_chi
from rules.identity.psi.links import insiders, is_secret, peer, propose
from rules.identity.psi.possession import cannot_possess
from rules.identity.psi.pushes import Push, free_push
from rules.identity.psi.ranges import Band, Creature, read_distance
from rules.identity.psi.relaying import flags_for_relaying, note_use, start_relaying
from rules.identity.psi.resolving import lockout_key, resolve_attempt
from rules.identity.psi.sleights import PSI, REMOTE_TARGETING, require
from rules.play.checks.calling import draft_of
from rules.play.checks.check import Check, Spend, situational
from rules.play.checks.preparing import prepare
from rules.play.checks.spends import pay
from rules.play.checks.subjects import is_skill_test
from rules.play.roster.aliases import targeted

MAX_DETAIL = 40
_DETAILS = {
    Special.IMPLANT_SKILL: "the skill",
    Special.BLOCK_SKILL: "the skill",
    Special.BEHAVIOR: "the behavior, such as Curiosity, or “not Violence” to restrict one,",
}


@dataclass(frozen=True)
class Declaration:
    """What was typed."""

    sleight: str
    target: str | None = None
    also: str | None = None
    distance: str | None = None
    stance: Stance = Stance.RESISTS
    creature: Creature | None = None
    push: Push | None = None
    moxie: int = 0
    via: str | None = None
    detail: str = ""
    modifier: int = 0
    spend: Spend | None = None


class UseSleight(Tagged, Proposal):
    """A sleight that waits only on a willing target, or on the async who relays it."""

    attempt: Attempt

    async def describe(self, table: Table) -> Event:
        attempt = self.attempt
        user = await table.character(attempt.user)
        require(user, attempt.sleight)
        egos = [await table.ego(aim.ego_id) for aim in attempt.aims if aim.ego_id]
        lines = [f"On {ego.public_name}." for ego in egos]
        if willing := attempt.stance is Stance.WILLING:
            lines.append("A willing target does not resist.")
        # A willing target reads this too, and may be outside a secret swarm.
        if attempt.via and not (willing and await is_secret(table, user.id)):
            remote = await table.ego(attempt.via)
            lines.append(f"Through {remote.name}, who can use no other Psi this turn.")
        return Notice(f"{user.name} uses {attempt.sleight}", tuple(lines), about=(user.who,))

    async def carry_out(self, table: Table) -> None:
        attempt = self.attempt
        user = await table.character(attempt.user)
        table.save(points.spend(user, Pool.MOXIE, attempt.moxie))
        if attempt.via:
            await start_relaying(table, attempt.via)
        with table.addressing(attempt.audience):
            await note_use(table, user)
            await resolve_attempt(table, attempt)


async def use_sleight(table: Table, user: Character, said: Declaration) -> None:
    if table.catalog.sleights.get(said.sleight) is None and said.sleight in user.sleights:
        raise Refusal(
            f"{said.sleight} is homebrew. Roll it with /test skill:Psi, then /psi infection."
        )
    sleight = require(user, said.sleight)
    if sleight.level == "chi":
        await _use_chi(table, user, sleight, said)
        return
    possesses = sleight.use.special is Special.POSSESS
    remote = await _remote(table, user, said.via) if said.via and not possesses else None
    aims = [await _host(table, user, said)] if possesses else await _aims(table, user, said)
    pushes = _pushes(user, sleight, said)
    _refuse_wasted_moxie(user, said)
    attempt = Attempt(
        user.id,
        sleight.name,
        tuple(aims),
        await insiders(table, user.id) if possesses else table.audience,
        await _declared_test(table, user, said, remote),
        read_distance(said.distance) if said.distance and not possesses else Band.CLOSE,
        said.stance,
        said.creature,
        pushes,
        pushed=said.push is not None,
        moxie=said.moxie,
        via=remote.id if remote else None,
        detail=_detail(table, user, sleight, said.detail),
        spend=said.spend,
    )
    await _require_asyncs(table, attempt)
    await _propose(table, attempt)


async def _declared_test(
    table: Table, user: Character, said: Declaration, remote: Character | None
) -> Check:
    """The Psi Test that was declared. Refuses a pool point that could not be paid."""
    check = Check(
        user.id,
        PSI,
        label=PSI if user.ego.alias else table.catalog.sleights[said.sleight].name,
        modifiers=situational(said.modifier),
        remarks=await flags_for_relaying(table, remote.id) if remote else (),
    )
    check = (await prepare(table, check, said.spend)).check
    if said.spend:
        pay(check, points.spend(user, Pool.MOXIE, said.moxie), said.spend)
    return check


async def _require_asyncs(table: Table, attempt: Attempt) -> None:
    """Refuse to implant Psi in one who lacks the trait, unless that would tell of a hidden NPC."""
    implants = table.catalog.sleights[attempt.sleight].use.special is Special.IMPLANT_SKILL
    for aim in attempt.aims if implants and attempt.detail == PSI else ():
        target = await table.character(aim.ego_id) if aim.ego_id else None
        if target and not (target.psi_level or target.incognito):
            raise Refusal(f"Psi can be implanted only in an async, and {target.name} is none.")


async def _propose(table: Table, attempt: Attempt) -> None:
    willing = attempt.stance is Stance.WILLING
    asked = [aim.ego_id for aim in attempt.aims if aim.ego_id and willing]
    audience = attempt.audience
    if attempt.via and await _needs_asking(table, attempt.via):
        asked.insert(0, attempt.via)
        audience = await insiders(table, attempt.user)
    await propose(table, UseSleight(attempt), [attempt.user, *asked], audience)


async def _needs_asking(table: Table, ego_id: str) -> bool:
    """An NPC of the Swarm lends its senses unasked."""
    ego = await table.ego(ego_id)
    return ego.owner is not None and not table.controls(ego)


async def _use_chi(table: Table, user: Character, sleight: SleightEntry, said: Declaration) -> None:
    if said.target or said.also or said.via:
        raise Refusal(f"{sleight.name} is psi-chi: it works on the async alone.")
    if said.push is None:
        show_chi(table, user, sleight)
    elif said.push is Push.EFFECT:
        await push_chi(table, user, sleight, said.moxie)
    else:
        raise Refusal("A psi-chi sleight can be pushed only for double effect.")


async def _remote(table: Table, user: Character, typed: str) -> Character:
    require(user, REMOTE_TARGETING)
    return await peer(table, user, typed)


async def _host(table: Table, user: Character, said: Declaration) -> Aim:
    if said.target is None or said.also:
        raise Refusal("Name one directly linked async as the target.")
    host = await peer(table, user, said.target)
    if reason := await cannot_possess(table, user, host):
        raise Refusal(f"{user.name} can't possess {host.name}: {reason}.")
    return await _aim_at(table, user, host)


async def _aims(table: Table, user: Character, said: Declaration) -> list[Aim]:
    if said.target is None and (said.via or not table.catalog.sleights[said.sleight].on_self):
        raise Refusal("Name a target: a character, or the WIL Check of someone with no sheet.")
    aims = [await _aim(table, user, said.target) if said.target else Aim(user.id)]
    aims += [await _aim(table, user, typed) for typed in _further(said)]
    named = [aim.ego_id for aim in aims if aim.ego_id]
    if user.id in named and (sleight := table.catalog.sleights[said.sleight]).others_only:
        raise Refusal(f"{sleight.name} works only on someone else.")
    if len(set(named)) < len(named):
        raise Refusal("Each target can be named only once.")
    return aims


def _further(said: Declaration) -> list[str]:
    return [unquoted(name) for name in items_in(said.also or "")]


async def _aim(table: Table, user: Character, typed: str) -> Aim:
    typed = typed.strip()
    if typed.isdecimal() and len(typed) <= len("999"):
        return Aim(wil_check=int(typed))
    return await _aim_at(table, user, await targeted(table, typed))


async def _aim_at(table: Table, user: Character, target: Character) -> Aim:
    if user.condition(lockout_key(target.id)):
        raise Refusal(f"{user.name} is locked out of {target.name}'s mind until a recharge.")
    # A refusal would tell, for free, what a hidden NPC is made of.
    known = target.id != user.id and not target.incognito
    if known and (reason := await immunity(table, await table.at_home(target.ego))):
        raise Refusal(f"{target.name} is immune: {reason}.")
    return Aim(target.id)


def _pushes(user: Character, sleight: SleightEntry, said: Declaration) -> tuple[Push, ...]:
    free = free_push(user)
    if said.push is free and free not in (None, Push.TARGET):
        raise Refusal(f"{user.name} has that push for free, and it can't be taken twice.")
    if said.push is Push.DURATION and sleight.duration not in UNITS:
        raise Refusal(f"{sleight.name} is {sleight.duration}, so it has no duration to double.")
    pushes = tuple(push for push in (free, said.push) if push)
    more = len(_further(said))
    if more > pushes.count(Push.TARGET):
        raise Refusal(f"Each further target takes the push “{Push.TARGET.label}”.")
    if said.push is Push.TARGET and more < pushes.count(Push.TARGET):
        raise Refusal("Name the further target in the also option. Separate two with a comma.")
    return pushes


def _refuse_wasted_moxie(user: Character, said: Declaration) -> None:
    if said.moxie > 1 and said.push is None:
        raise Refusal("Without a push, 1 Moxie is enough to skip the Infection Test.")
    points.spend(user, Pool.MOXIE, said.moxie)


def _detail(table: Table, user: Character, sleight: SleightEntry, typed: str) -> str:
    special = sleight.use.special
    if not typed.strip():
        if special in _DETAILS:
            raise Refusal(f"{sleight.name} needs {_DETAILS[special]} in the detail option.")
        return ""
    if special not in (Special.IMPLANT_SKILL, Special.BLOCK_SKILL):
        return clean(typed, "detail", MAX_DETAIL)
    check = draft_of(table, user, typed).check
    if not is_skill_test(check):
        raise Refusal(f"“{typed}” is not a skill.")
    if special is Special.IMPLANT_SKILL and check.skill not in user.ego.skills:
        raise Refusal(f"{user.name} has no {check.skill} to implant.")
    return check.skill
