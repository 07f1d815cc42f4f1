"""A running bill, in Morph Points or Gear Points: what it comes to, and what pays for it."""

from dataclasses import dataclass

from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.terms import Network
from rules.core.engine.menus import MENU_SIZE
from rules.core.engine.table import Table
from rules.identity.morphs.bank import BodyBank, bank_of
from rules.play.rep.favors import LIMITED, Favor, FavorSpent, favors_left, spend_favor
from rules.play.rep.scores import score

FAVOR_POINTS = {Favor.MINOR: 1, Favor.MODERATE: 2, Favor.MAJOR: 3}
REP_FOR_POINTS = 40
MP, GP = "MP", "GP"


class Pledge(Record):
    """A favor that is to be called in."""

    network: Network
    favor: Favor

    @property
    def label(self) -> str:
        return f"{self.favor.label} {self.network} favor"


class Charge(Record):
    """One line of a bill."""

    name: str
    points: int
    restricted: bool = False


class Bill(Record):
    """The points in hand and those spent. `geared` is what a bill in MP puts down to GP."""

    allowance: int
    boosts: tuple[Charge, ...]
    costs: tuple[Charge, ...]
    geared: tuple[Charge, ...]
    unit: str = MP

    @property
    def funds(self) -> int:
        return self.allowance + sum(item.points for item in self.boosts)

    @property
    def spent(self) -> int:
        return sum(item.points for item in self.costs)

    @property
    def left(self) -> int:
        return self.funds - self.spent

    @property
    def gear_points(self) -> int:
        return sum(item.points for item in self.geared)

    def require_funds(self) -> None:
        if self.left < 0:
            raise Refusal(
                f"The bill is {-self.left} {self.unit} short. "
                f"Press Raise {self.unit}, or take something off the bill."
            )


@dataclass(frozen=True)
class Till:
    """What a buyer can add to an allowance, and the favors that they have pledged."""

    character: Character
    bank: BodyBank
    pledges: tuple[Pledge, ...]
    favors_left: dict[Pledge, int]

    @property
    def boosts(self) -> tuple[Charge, ...]:
        level = resources_of(self.character, self.bank)
        favors = (Charge(pledge.label, FAVOR_POINTS[pledge.favor]) for pledge in self.pledges)
        return (*[Charge("Resources", level)] * bool(level), *favors)

    @property
    def over_limit(self) -> tuple[Pledge, ...]:
        return tuple(p for p in dict.fromkeys(self.pledges) if self.unpledged(p) < 0)

    def unpledged(self, pledge: Pledge) -> int:
        """The favors of that kind that would be left. Below zero the bill is over the limit."""
        return self.favors_left.get(pledge, 0) - self.pledges.count(pledge)

    def pledge_for(self, label: str) -> Pledge:
        return next(pledge for pledge in self.favors_left if pledge.label == label)

    async def call_in(self, table: Table) -> tuple[FavorSpent, ...]:
        ego_id = self.character.id
        return tuple([await spend_favor(table, ego_id, p.network, p.favor) for p in self.pledges])


async def till_for(table: Table, character: Character, pledges: tuple[Pledge, ...]) -> Till:
    bank = await bank_of(table)
    left = {
        Pledge(network, favor): await favors_left(table, character.id, network, favor)
        for network in bank.networks
        if score(character, network)
        for favor in LIMITED
    }
    return Till(character, bank, pledges, left)


def resources_of(character: Character, bank: BodyBank) -> int:
    """Their level of Resources, where money counts."""
    return character.ego.trait_level("Resources") if bank.resources else 0


def backers(character: Character, bank: BodyBank) -> list[Network]:
    """The networks whose favors give points here."""
    return [network for network in bank.networks if score(character, network) >= REP_FOR_POINTS]


def require_backed(pledges: tuple[Pledge, ...], character: Character, bank: BodyBank) -> None:
    for pledge in pledges:
        if pledge.network not in backers(character, bank):
            raise Refusal(
                f"Take the {pledge.label} off the bill: points take rep {REP_FOR_POINTS} "
                "in a network that counts here."
            )


def require_room(things: int) -> None:
    """Refuse a bill that the menu for taking things off could not list."""
    if things > MENU_SIZE:
        raise Refusal(f"A bill holds {MENU_SIZE} things at most.")
