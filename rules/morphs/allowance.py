"""What a character has had from the body bank on this mission, and is due next."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.ego import Ego
from rules.characters.morph import Morph, keeper_key
from rules.engine.events import Change, Notice
from rules.engine.records import Document, Record
from rules.engine.table import Table
from rules.forks.lineage import line_of
from rules.morphs.bank import bank_of
from rules.morphs.specs import specs_of


class BankAccount(Document):
    """One ego's dealings with one mission's bank. Its id is the ego's."""

    mission: int = 0
    cut: int = 0  # How far deaths have brought its points below the bank's.
    ruling: int | None = None  # The GM's figure for the next acquisition.
    has_acquired: bool = False
    several: tuple[str, ...] = ()  # The morphs that were bought together.

    # By model. These outlast a cancelled acquisition, and end with a confirmed one.
    rolls: dict[str, bool] = {}
    favors: dict[str, int] = {}
    granted: tuple[str, ...] = ()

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
    grounds = Grounds.DEATH if died else Grounds.MISSION
    return MorphPoints(max(0, bank.points - cut), grounds, repeat=account.has_acquired and not died)


async def is_one_of_several(table: Table, ego: Ego, morph: Morph) -> bool:
    """Whether the ego, or one that it was forked from, bought that morph along with others."""
    accounts = [await account_of(table, older.id) for older in await line_of(table, ego)]
    return any(morph.id in account.several for account in accounts)


async def count_death(table: Table, character: Character) -> None:
    """Note that a character who has died is being resleeved."""
    if await _died_on_mission(table, character):
        account = await account_of(table, character.id)
        table.store.put(replace(account, cut=account.cut + 1))


async def close_account(table: Table, ego_id: str, due: MorphPoints, bought: list[Morph]) -> None:
    """Note a confirmed acquisition. The next one starts from what this one gave."""
    bank, account = await bank_of(table), await account_of(table, ego_id)
    ruled = due.grounds is Grounds.RULING and not due.replaces
    together = tuple(morph.id for morph in bought) if len(bought) > 1 or due.replaces else ()
    cut = bank.points - due.points if ruled else account.cut
    table.store.put(BankAccount(ego_id, bank.mission, cut, None, True, account.several + together))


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


async def _died_on_mission(table: Table, character: Character) -> bool:
    return character.is_dead and character.sleeve.morph.id not in (await bank_of(table)).fallen


async def _lost_of_several(table: Table, character: Character) -> Morph | None:
    """The dead morph that an acquisition would replace, if it was not the character's only one."""
    if await _died_on_mission(table, character):
        worn = character.sleeve.morph
        return worn if await is_one_of_several(table, character.ego, worn) else None
    fallen = (await bank_of(table)).fallen
    stored = await table.store.find(Morph, keeper_key(character.id))
    dead = (m for m in stored if m.id not in fallen and specs_of(m, table.catalog).is_dead)
    return next(dead, None)
