"""A character's sheet: every number as it stands now."""

from typing import Self

from rules.core.base.people import Person, Who
from rules.core.base.records import Record, Tagged
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, effect_label
from rules.core.characters.ego import Ego, MemoryLoss, State
from rules.core.characters.points import Gauge, gauges
from rules.core.characters.terms import Aptitude, ForkKind, Network
from rules.core.characters.tracks import Track, damage_track, stress_track
from rules.core.engine.events import Concealable, Event
from rules.core.engine.recall import View
from rules.core.engine.signals import Signal
from rules.core.engine.table import Table
from rules.core.gear.items import lines_of
from rules.play.checks.check import Modifier
from rules.play.checks.preparing import standing_target
from rules.play.roster.finding import controlled
from rules.play.roster.lineage import origin_of


class Rating(Record):
    """A skill or an aptitude check, and its target once the standing modifiers are counted."""

    name: str
    base: int
    target: int
    specialization: str = ""


class Ongoing(Record, Concealable):
    """A condition, with the time that it has left."""

    name: str
    effects: tuple[Modifier, ...]
    left: int | None
    ends_at_recharge: bool
    secret: bool
    discreet: bool
    by_turns: bool = False

    def masked(self, user_id: int | None) -> Self | None:
        return None if self.secret or (self.discreet and user_id is None) else self


class Remark(Record, Concealable):
    """A line that another rule puts on a sheet. A discreet one is for its own player alone."""

    heading: str
    text: str
    discreet: bool = False

    def masked(self, user_id: int | None) -> Self | None:
        return None if self.discreet and user_id is None else self


SHEET_DRAWN: Signal[tuple[Ego, list[Remark]]] = Signal()
"""A sheet is being drawn up. Followers add to the list, and change nothing."""


class Origin(Record, Concealable):
    """The ego that a fork left, and how long ago."""

    parent: str
    kind: ForkKind
    apart: int
    secret: bool

    def masked(self, user_id: int | None) -> Self | None:
        return None if self.secret else self


class Sleeve(Record):
    """The morph's part of a sheet."""

    model: str
    category: str
    health: Track
    ware: tuple[str, ...]
    traits: tuple[str, ...]
    movement: tuple[str, ...]


class Infection(Record):
    """An async's part of a sheet."""

    level: int
    rating: int
    strain: str
    sleights: tuple[str, ...]
    works: bool


class Sheet(Tagged, View):
    """Everything about one character."""

    who: Who
    owner: Person | None
    stored: bool
    kind: ForkKind
    origins: tuple[Origin, ...]
    aptitudes: dict[Aptitude, int]
    checks: tuple[Rating, ...]
    skills: tuple[Rating, ...]
    initiative: int
    current_initiative: int
    pools: tuple[Gauge, ...]
    ego_flex: int
    mind: Track
    sleeve: Sleeve | None
    infection: Infection | None
    ongoing: tuple[Ongoing, ...]
    remarks: tuple[Remark, ...]
    rep: dict[Network, int]
    rez: int
    traits: tuple[str, ...]
    hardening: dict[str, int]
    memory_losses: tuple[MemoryLoss, ...]
    quirks: tuple[str, ...]
    motivations: tuple[str, ...]
    languages: tuple[str, ...]
    gear: tuple[str, ...]
    profile: dict[str, str]
    notes: str
    mindless: bool = False

    @property
    def confidant(self) -> int | None:
        return self.owner.id if self.owner else None

    @property
    def subject(self) -> str:
        return self.who.id

    @classmethod
    async def drawn(cls, table: Table, subject: str, leaf: int) -> Event:
        return await sheet_of(table, await controlled(table, subject))


async def show_sheet(table: Table, typed: str | None, *, share: bool) -> None:
    ego = await controlled(table, typed)
    if not share:
        table.answer_privately()
    table.tell(await sheet_of(table, ego))


async def sheet_of(table: Table, ego: Ego) -> Sheet:
    whole = await table.sleeved(ego)
    # The numbers leave out the GM's secrets, which could be worked out from them.
    character = whole.without_secrets()
    now = table.campaign.now
    remarks: list[Remark] = []
    await SHEET_DRAWN.send(table, (ego, remarks))
    return Sheet(
        who=ego.who,
        owner=ego.owner,
        stored=ego.state is State.STORED,
        kind=character.ego.kind,
        origins=await _origins(table, ego),
        aptitudes={aptitude: character.aptitudes[aptitude] for aptitude in Aptitude},
        checks=tuple(_rating(character, aptitude) for aptitude in Aptitude),
        skills=tuple(_rating(character, name) for name in sorted(ego.skills)),
        initiative=character.initiative,
        current_initiative=character.current_initiative,
        pools=gauges(character),
        ego_flex=ego.flex,
        mind=stress_track(character),
        sleeve=_sleeve(character),
        infection=_infection(character),
        ongoing=tuple(ongoing(condition, now) for condition in whole.conditions),
        remarks=tuple(remarks),
        rep={network: ego.rep.get(network, 0) for network in Network},
        rez=ego.rez,
        traits=tuple(trait.label for trait in ego.traits),
        hardening={kind.value: steps for kind, steps in ego.hardening.items()},
        memory_losses=ego.memory_losses,
        quirks=(await table.ego(ego.family)).quirks,
        motivations=ego.motivations,
        languages=ego.languages,
        gear=lines_of(ego.gear),
        profile=ego.profile,
        notes=ego.notes,
        mindless=ego.mindless,
    )


def ongoing(condition: Condition, now: int) -> Ongoing:
    left = None if condition.until is None else condition.until - now
    effects = tuple(Modifier(effect_label(e), n) for e, n in condition.effects.items())
    return Ongoing(
        condition.name,
        effects,
        left,
        condition.ends_at_recharge,
        condition.secret,
        condition.discreet,
        condition.by_turns,
    )


async def _origins(table: Table, ego: Ego) -> tuple[Origin, ...]:
    origin = await origin_of(table, ego)
    if origin is None or ego.lineage is None:
        return ()
    ancestor, left_at = origin
    secret = ego.lineage.secret or bool(ancestor.alias)
    return (Origin(ancestor.name, ego.kind, table.campaign.now - left_at, secret),)


def _rating(character: Character, subject: str) -> Rating:
    target = standing_target(character, subject)
    skill = character.ego.skills.get(subject)
    return Rating(
        target.base.name, target.base.value, target.value, skill.specialization if skill else ""
    )


def _sleeve(character: Character) -> Sleeve | None:
    if (body := character.body) is None:
        return None
    return Sleeve(
        body.morph.model,
        body.model.category,
        damage_track(character),
        tuple(sorted(body.ware)),
        tuple(trait.label for trait in body.traits),
        body.model.movement,
    )


def _infection(character: Character) -> Infection | None:
    psi = character.ego.psi
    if not (character.psi_level or psi.sleights):
        return None
    return Infection(
        character.psi_level, character.infection, psi.strain, psi.sleights, character.psi_works
    )
