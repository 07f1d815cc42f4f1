"""A system read together with its owner and its defender, while an action changes it."""

from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from rules.core.base.durations import HOUR, MINUTE
from rules.core.base.people import Who
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.ego import Ego
from rules.core.characters.terms import MorphKind
from rules.core.dice import Roll
from rules.core.engine.secrets import players_of
from rules.core.engine.table import Table
from rules.play.checks.check import PENALTY, Check, Modifier
from rules.play.health.conditions import is_helpless
from rules.table.mesh.defenders import alis_in, check_by, defender_of
from rules.table.mesh.puppets import let_go
from rules.table.mesh.records import (
    OF_ONE_CONNECTION,
    Finding,
    Harm,
    Intrusion,
    Step,
    System,
    intrusions_into,
)
from rules.table.mesh.systems import mindware_of
from rules.table.mesh.terms import (
    ACCOUNT_SHELL,
    APPS,
    CYBERBRAIN,
    RESIDENT_ALI,
    Alert,
    Ali,
    Software,
    Sturdiness,
    Vantage,
)

TRAPPED = "trap"
BOTH = tuple(Vantage)
_ALERT_LASTS = {Alert.NONE: 0, Alert.PASSIVE: 10 * MINUTE, Alert.ACTIVE: HOUR}


class SystemName(Record):
    """What a result calls a system: its name, or with an `owner` which part of them it is."""

    name: str
    owner: Who | None = None

    @property
    def label(self) -> str:
        return f"{self.owner.name}'s {self.name}" if self.owner else self.name


@dataclass
class Site:
    """A system, whose it is, and who defends it. `save` keeps what was changed."""

    table: Table
    system: System
    owner: Character | None
    defender: Character | Ali | None
    findings: list[Finding] = field(default_factory=list, kw_only=True)

    @property
    def moment(self) -> int:
        return self.table.now

    @property
    def name(self) -> SystemName:
        if self.owner is None:
            return SystemName(self.system.name)
        part = mindware_of(self.owner) if self.system.is_mind else "PAN"
        return SystemName(part, self.owner.who)

    @property
    def keepers(self) -> list[Ego]:
        """Those who are told of its alerts, and may order its defense."""
        return [c.ego for c in (self.owner, self.defender) if isinstance(c, Character)]

    @property
    def players(self) -> tuple[int, ...]:
        return players_of(*self.keepers)

    @property
    def is_actors(self) -> bool:
        return self.table.is_gm or self.table.actor.id in self.players

    @property
    def is_online(self) -> bool:
        is_down = self.system.up_at is not None and self.system.down_at is None
        return not is_down and not self.is_crashed(self.core)

    @property
    def is_defended(self) -> bool:
        """Whether it has a defender who can act."""
        defender = self.defender
        if defender is None or self.is_crashed(Software.DEFENDER):
            return False
        if isinstance(defender, Ali):
            return True
        is_caged = self.system.has(TRAPPED) and defender.ego.morph_id == self.system.morph_id
        return not (is_caged or is_helpless(defender))

    @property
    def core(self) -> Software:
        """The software that takes all else down with it."""
        return Software.MIND if self.system.is_mind else Software.OS

    def is_anothers(self, hacker: Character) -> bool:
        """Whether it is in the care of a player other than the hacker's."""
        return bool(set(self.players) - {hacker.ego.owner_id})

    def require_foreign_to(self, hacker: Character) -> None:
        if self.system.morph_id and self.system.morph_id == hacker.ego.morph_id:
            raise Refusal(f"That is {hacker.name}'s own system.")

    def change(self, **changes: Any) -> None:  # noqa: ANN401
        self.system = replace(self.system, **changes)

    def say(self, text: str, *known_to: Vantage, roll: Roll | None = None) -> None:
        """Note something for those sides, and for the GM. It names no character."""
        self.findings.append(Finding(text, known_to, roll))

    def raise_alert(self, alert: Alert) -> None:
        if alert > self.system.alert:
            self.say(f"The system goes on {alert.name.lower()} alert.", *BOTH)
        if alert >= self.system.alert:
            self.set_alert(alert)

    def set_alert(self, alert: Alert) -> None:
        launched = self.system.launched if alert else ()
        self.change(alert=alert, alert_until=self.moment + _ALERT_LASTS[alert], launched=launched)

    def sturdiness(self, software: Software) -> Sturdiness:
        if mind := {Software.MIND: self.infomorph, Software.DEFENDER: self.resident}.get(software):
            threshold = mind.wound_threshold or mind.durability
            return Sturdiness(threshold, mind.durability, mind.death_rating)
        rows = APPS | {Software.OS: self.system.hardware.os, Software.MIND: CYBERBRAIN}
        if self.has_ali:
            rows[Software.DEFENDER] = RESIDENT_ALI
        return rows.get(software, ACCOUNT_SHELL)

    def armor(self, software: Software) -> int:
        if software is Software.MIND and self.owner:
            return self.system.armor + self.owner.bonus(Stat.MESH_ARMOR) * self.has_meshware
        if software is Software.DEFENDER and self.resident:
            return self.system.armor + self.resident.bonus(Stat.MESH_ARMOR)
        return 0 if software is Software.SHELL else self.system.armor

    @property
    def has_meshware(self) -> bool:
        return self.system.is_mind and not self.system.has("meshware")

    @property
    def infomorph(self) -> Character | None:
        """The owner, if mesh damage goes on their own sheet."""
        return self.owner if self.owner and self.owner.sleeve.kind is MorphKind.INFO else None

    @property
    def has_ali(self) -> bool:
        """Whether its defender is an ALI, as a muse and a drone's mind are."""
        defender = self.defender
        return bool(defender and (isinstance(defender, Ali) or defender.ego.serves))

    @property
    def resident(self) -> Character | None:
        """The defender, if that is an infomorph NPC, who runs on the system and is hit there."""
        defender = self.defender
        if not isinstance(defender, Character) or defender.ego.owner or defender.body is None:
            return None
        return defender if defender.body.kind is MorphKind.INFO else None

    def harm(self, software: Software) -> Harm:
        harm = self.system.harm.get(software, Harm())
        if software is Software.MIND and self.infomorph:
            morph = self.infomorph.sleeve.morph
            return replace(harm, points=morph.damage, wounds=morph.wounds)
        return harm

    def set_harm(self, software: Software, harm: Harm) -> None:
        others = {other: held for other, held in self.system.harm.items() if other != software}
        self.change(harm=others | {software: harm} if harm.points or harm.wounds else others)
        if software is not Software.MIND:
            return
        if self.infomorph:
            self._keep(self.infomorph.with_morph(damage=harm.points, wounds=harm.wounds))
            return
        for key in ("mesh-wounds", "crashed"):
            self.relieve(key)
        if harm.wounds:
            penalty = {Stat.ALL_TESTS.value: PENALTY * harm.wounds}
            name = counted(harm.wounds, "mesh wound")
            self.afflict(Condition(name, penalty, key="mesh-wounds", bodily=True))
        if self.is_crashed(software):
            self.afflict(Condition("Incapacitated", key="crashed", bodily=True))

    def is_crashed(self, software: Software) -> bool:
        return self.harm(software).points >= self.sturdiness(software).durability

    def is_corrupted(self, software: Software) -> bool:
        limit = self.sturdiness(software).death_rating
        return limit is not None and self.harm(software).points >= limit

    def wounds_of(self, *software: Software) -> tuple[Modifier, ...]:
        wounds = sum(self.harm(each).wounds for each in software)
        return (Modifier(counted(wounds, "mesh wound"), PENALTY * wounds),)

    def defenders_check(self, skill: str, *modifiers: Modifier) -> Check:
        """A test by the defender or, where there is none, by the device's own ALI."""
        defender = self.defender or alis_in(self.table.catalog)[self.system.hardware.defender]
        wounds = self.wounds_of(Software.DEFENDER, Software.OS)
        return check_by(defender, skill, *modifiers, *wounds)

    def afflict(self, condition: Condition) -> None:
        assert self.owner is not None
        self._keep(self.owner.with_condition(condition))

    def relieve(self, key: str) -> None:
        if self.owner and self.owner.condition(key):
            self._keep(self.owner.without_condition(key))

    async def drop_everyone(self, why: str) -> None:
        for intrusion in await intrusions_into(self.table, self.system.id):
            if intrusion.foothold:
                step = Step(None, findings=(Finding(why, (Vantage.HACKER,)),))
                self.table.store.put((await self.without_foothold(intrusion)).with_step(step))

    async def without_foothold(self, intrusion: Intrusion) -> Intrusion:
        await let_go(self.table, intrusion)
        await self.reread()
        marks = tuple(mark for mark in intrusion.marks if mark not in OF_ONE_CONNECTION)
        return replace(intrusion, foothold=None, marks=marks)

    async def reread(self) -> None:
        """Catch up with what another rule has done to the owner."""
        if self.owner:
            self._see(await self.table.at_home(await self.table.ego(self.owner.id)))

    def save(self) -> None:
        self.table.store.put(self.system)

    def _keep(self, owner: Character) -> None:
        self._see(owner)
        self.table.save(owner)

    def _see(self, owner: Character) -> None:
        self.owner = owner
        if isinstance(self.defender, Character) and self.defender.id == owner.id:
            self.defender = owner


async def site_of(table: Table, system: System) -> Site:
    owner = None
    if system.morph_id:
        ego = await table.occupant(system.morph_id)
        if ego is None or not ego.is_active:
            raise Refusal("That morph is empty or packed away, and its systems are off.")
        owner = await table.at_home(ego)
    return Site(table, system, owner, await defender_of(table, system, owner))
