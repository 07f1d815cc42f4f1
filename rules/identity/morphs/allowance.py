"""What a character has had from the body bank on this mission, and is due next."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.records import Document, Record
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.characters.morph import Morph
from rules.core.engine.events import Change, Notice
from rules.core.engine.secrets import CHANNEL
from rules.core.engine.table import Table
from rules.identity.morphs.bank import bank_of
from rules.identity.morphs.specs import specs_of
from rules.play.roster.lineage import known_kin, line_of
from rules.play.sheets.membership import stored_morphs


class BankAccount(Document):
    """One ego's dealings with one mission's bank. Its id is the ego's."""

    mission: int = 0
    cut: int = 0  # How far deaths have brought its points below the bank's.
    ruling: int | None = None  # The GM's figure for the next acquisition.
    has_acquired: bool = False
    is_owed: bool = False  # It came back from a death without calling on the bank.
    several: tuple[str, ...] = ()  # The morphs that were bought together.

    # By model. These outlast a cancelled acquisition, and end with a confirmed one.
    found: tuple[str, ...] = ()
    sold_out: tuple[str, ...] = ()
    granted: tuple[str, ...] = ()
    favors: dict[str, int] = {}

    @property
    def caption(self) -> str:
        return "Morph Points and Availability rolls"


class Grounds(StrEnum):
    """Why an allowance is what it is."""

    MISSION = auto()
    DEATH = auto()
    REPLACEMENT = auto()
    RULING = auto()


class MorphPoints(Record):
    """An allowance before any boost. A `repeat` is one that nothing has called for."""

    points: int
    grounds: Grounds
    replaces: Morph | None = None
    repeat: bool = False


async def account_of(table: Table, ego_id: str) -> BankAccount:
    mission = (await bank_of(table)).mission
    account = await table.store.get(BankAccount, ego_id)
    return account if account and account.mission == mission else BankAccount(ego_id, mission)


async def points_due(table: Table, character: Character) -> MorphPoints:
    bank, account = await bank_of(table), await account_of(table, character.id)
    lost = await _lost_of_several(table, character)
    if account.ruling is not None:
        return MorphPoints(account.ruling, Grounds.RULING, lost)
    if lost:
        cost = specs_of(lost, table.catalog).cost
        return MorphPoints(max(0, cost - 1), Grounds.REPLACEMENT, lost)
    died = await _died_on_mission(table, character)
    cut = account.cut + died
    grounds = Grounds.DEATH if died or account.is_owed else Grounds.MISSION
    repeat = grounds is Grounds.MISSION and await _has_had_share(table, character.ego)
    return MorphPoints(max(0, bank.points - cut), grounds, repeat=repeat)


async def is_one_of_several(table: Table, ego: Ego, morph: Morph) -> bool:
    """Whether the ego, or one that it was forked from, bought that morph along with others."""
    accounts = [await account_of(table, older.id) for older in await line_of(table, ego)]
    return any(morph.id in account.several for account in accounts)


async def count_death(table: Table, character: Character) -> None:
    """Note that a character who has died is being resleeved."""
    if await _died_on_mission(table, character):
        account = await account_of(table, character.id)
        table.store.put(replace(account, cut=account.cut + 1, is_owed=True))


async def close_account(table: Table, ego_id: str, due: MorphPoints, bought: list[Morph]) -> None:
    """Note a confirmed acquisition. The next one starts from what this one gave."""
    bank, account = await bank_of(table), await account_of(table, ego_id)
    ruled = due.grounds is Grounds.RULING and not due.replaces
    together = tuple(morph.id for morph in bought) if len(bought) > 1 or due.replaces else ()
    cut = bank.points - due.points if ruled else account.cut
    several = account.several + together
    table.store.put(BankAccount(ego_id, bank.mission, cut, has_acquired=True, several=several))


async def set_points(table: Table, character: Character, points: int) -> None:
    table.require_gm("set a character's Morph Points")
    before = (await points_due(table, character)).points
    table.store.put(replace(await account_of(table, character.id), ruling=points))
    table.tell(
        Notice(
            f"{character.name} has {points} MP for their next morph",
            ("Resources, favors and negative traits add to that.",),
            (Change("Morph Points", before, points),),
            (character.who,),
        )
    )


async def sharers(table: Table, ego: Ego) -> list[Ego]:
    """An ego and its player's ancestors of it, which draw on one allowance, but for secret kin."""
    return [
        older
        for older in await line_of(table, ego)
        if older.owner == ego.owner and await known_kin(table, ego, older, CHANNEL)
    ]


async def _has_had_share(table: Table, ego: Ego) -> bool:
    return any([(await account_of(table, e.id)).has_acquired for e in await sharers(table, ego)])


async def _died_on_mission(table: Table, character: Character) -> bool:
    return character.is_dead and character.sleeve.morph.id not in (await bank_of(table)).fallen


async def _lost_of_several(table: Table, character: Character) -> Morph | None:
    """The dead morph that an acquisition would replace, if it was not the character's only one."""
    if await _died_on_mission(table, character):
        worn = character.sleeve.morph
        return worn if await is_one_of_several(table, character.ego, worn) else None
    fallen = (await bank_of(table)).fallen
    stored = await stored_morphs(table, character.id)
    dead = (m for m in stored if m.id not in fallen and specs_of(m, table.catalog).is_dead)
    return next(dead, None)
