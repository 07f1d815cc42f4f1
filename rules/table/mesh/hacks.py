"""An intrusion read together with its system and its hacker, while a move changes it."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from rules.core.base.durations import TURN
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.engine.table import Table
from rules.table.initiative.fight import Fight, fight_in
from rules.table.mesh.defenders import muse_for
from rules.table.mesh.puppets import let_go
from rules.table.mesh.records import Foothold, Harm, Intrusion, Mark, Tampering
from rules.table.mesh.sites import BOTH, Site, site_of
from rules.table.mesh.systems import system_at
from rules.table.mesh.terms import (
    Alert,
    Ali,
    Countermeasure,
    IntruderStatus,
    Privilege,
    Software,
    Vantage,
)


@dataclass
class Hack(Site):
    """A site, and one hacker's intrusion into it."""

    intrusion: Intrusion
    hacker: Character
    muse: Character | Ali | None  # The hacker's.
    fight: Fight | None  # The one that the hacker is in, whose rounds then keep the time.

    @property
    def moment(self) -> int:
        """The hack's own present, which runs ahead of the clock until a GM moves that."""
        return max(self.table.now, self.intrusion.at)

    @property
    def has_defender_in_fight(self) -> bool:
        """Whether the defender is on the hacker's tracker, and so acts when that says."""
        defender = self.defender
        return bool(
            self.fight and isinstance(defender, Character) and defender.id in self.fight.present
        )

    @property
    def is_inside(self) -> bool:
        return self.intrusion.foothold is not None

    @property
    def foothold(self) -> Foothold:
        assert self.intrusion.foothold is not None
        return self.intrusion.foothold

    @property
    def status(self) -> IntruderStatus | None:
        return self.foothold.status if self.is_inside else None

    @property
    def is_spotted(self) -> bool:
        return self.status is IntruderStatus.SPOTTED

    @property
    def privileges(self) -> Privilege:
        """What the hacker may do with no test. One who spoofs passes for a user."""
        if not self.is_inside:
            return Privilege.USER if self.has(Mark.SPOOFING) else Privilege.PUBLIC
        held = self.foothold.privileges
        is_reduced = held is Privilege.USER and self.system.runs(Countermeasure.REDUCE)
        return Privilege.PUBLIC if is_reduced else held

    def has(self, mark: Mark) -> bool:
        return mark in self.intrusion.marks

    def note(self, **changes: Any) -> None:  # noqa: ANN401
        self.intrusion = replace(self.intrusion, **changes)

    def hold(self, **changes: Any) -> None:  # noqa: ANN401
        self.note(foothold=replace(self.foothold, **changes))

    def mark(self, *marks: Mark) -> None:
        self.note(marks=tuple(dict.fromkeys((*self.intrusion.marks, *marks))))

    def unmark(self, *marks: Mark) -> None:
        self.note(marks=tuple(mark for mark in self.intrusion.marks if mark not in marks))

    def then(self, key: str) -> None:
        """Have a move follow this one, ahead of any others."""
        self.note(coming=(key, *self.intrusion.coming))

    def take(self, seconds: int) -> None:
        passes = 0 if self.fight and seconds <= TURN else seconds
        self.note(at=self.moment + passes, spent=self.intrusion.spent + seconds)

    def spot(self, how: str) -> None:
        if not self.is_spotted:
            self.hold(status=IntruderStatus.SPOTTED)
            self.say(how, *BOTH)
        self.raise_alert(Alert.ACTIVE)

    def tamper(
        self, key: str, label: str, condition: Condition | None = None, *, felt: bool = False
    ) -> None:
        """Leave something running until it is undone. What the owner feels raises an alert."""
        if condition:
            self.afflict(condition)
        left = Tampering(key, label, self.intrusion.id, condition.key if condition else "", felt)
        others = (other for other in self.system.tampering if other.key != key)
        self.change(tampering=(*others, left))
        if felt:
            self.say(f"Something is wrong: {label}.", Vantage.DEFENDER)
            self.raise_alert(Alert.PASSIVE)

    def harm(self, software: Software) -> Harm:
        if software is Software.SHELL:
            return self.foothold.shell if self.is_inside else Harm()
        return super().harm(software)

    def set_harm(self, software: Software, harm: Harm) -> None:
        if software is Software.SHELL:
            self.hold(shell=harm)
        else:
            super().set_harm(software, harm)

    async def reread(self) -> None:
        await super().reread()
        self.hacker = await self.table.at_home(await self.table.ego(self.hacker.id))

    async def release(self) -> None:
        """End any hold on the owner's morph."""
        await let_go(self.table, self.intrusion)
        self.unmark(Mark.PUPPETEER)
        await self.reread()

    async def leave(self) -> None:
        self.intrusion = await self.without_foothold(self.intrusion)

    async def drop_everyone(self, why: str) -> None:
        if self.is_inside:
            self.say(why, Vantage.HACKER)
            await self.leave()
        self.unmark(Mark.SPOOFING)
        self.save()
        await super().drop_everyone(why)

    def save(self) -> None:
        super().save()
        self.table.store.put(self.intrusion)


async def hack_of(table: Table, intrusion: Intrusion) -> Hack:
    site = await site_of(table, await system_at(table, intrusion.system_id))
    hacker = await table.at_home((await table.character(intrusion.hacker_id)).ego)
    fight = await fight_in(table, intrusion.channel)
    fight = fight if fight and fight.current and hacker.id in fight.present else None
    muse = await muse_for(table, hacker.ego)
    return Hack(table, site.system, site.owner, site.defender, intrusion, hacker, muse, fight)


async def hack_at(table: Table, intrusion_id: str) -> Hack:
    if (intrusion := await table.store.get(Intrusion, intrusion_id)) is None:
        raise Refusal("That hack is over.")
    return await hack_of(table, intrusion)
