"""Getting gear during a mission: by a favor, with Resources, or out of a nanofabricator."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.base.durations import MINUTE
from rules.core.base.lists import items_in
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.terms import Network
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Change, Choice, Event, Menu, Notice, Option
from rules.core.engine.prompts import CANCEL, Question, ask, settle_open_rolls
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.core.gear.entries import Complexity
from rules.identity.morphs.bill import Charge, Pledge, Till, require_room, till_for
from rules.identity.morphs.departures import departure_of
from rules.identity.morphs.jobs import (
    Job,
    Product,
    deliver,
    shortened,
)
from rules.identity.morphs.modifying import TIMEFRAMES
from rules.identity.morphs.visits import arranged, favors_note
from rules.play.checks.check import Check, Modifier, TestResult, situational
from rules.play.checks.flow import Consequence, TestRolled, roll_test
from rules.play.checks.tasks import Task
from rules.play.rep.favors import Favor, FavorSpent, is_used_up, rep_check
from rules.play.rep.scores import score
from rules.table.gear.keeping import GearHandled, Handling
from rules.table.missions.egocasting import leave_behind
from rules.table.missions.fabrication import (
    Blueprinting,
    BlueprintOffer,
    add_blueprint,
    fabbers_of,
    lacks_blueprint,
    with_blueprints_used,
    writing_stages,
)
from rules.table.missions.orders import Blueprint, Cart, combined, filled, read_order
from rules.table.missions.resources import spend_resources, weekly_points_left, why_unaffordable

UNRELIABLE = 20  # Percent of the blueprints that research turns up.
_FAVOR = "favor"
_BUY = Button("buy", "Buy with Resources", "main")
_PRINT = Button("print", "Print", "main")
_RESEARCH = Button("research", "Find an open blueprint")
_WRITE = Button("write", "Write a blueprint")
_ARRANGED = Button("arranged", "Arranged (GM)", gm_only=True)


class Consignment(Tagged, Product):
    """Gear that is on its way."""

    orders: Cart
    names: tuple[str, ...]
    printed: bool = False
    abroad: bool = False  # It was ordered after an egocast, and comes to that end.

    @property
    def label(self) -> str:
        first, *rest = self.names
        more = f" and {len(rest)} more" * bool(rest)
        return f"{'Printing' if self.printed else 'Getting'} {first}{more}"

    async def happen(self, table: Table, ego_id: str) -> None:
        character = await table.character(ego_id)
        departure, notes = await departure_of(table, ego_id), tuple[str, ...]()
        if self.abroad == bool(departure):
            table.save(filled(character, self.orders))
        else:
            goods = filled(character.with_ego(gear=()), self.orders).ego.gear
            if await leave_behind(table, character.ego, goods, departure):
                notes = ("It is stashed at the other end of the egocast, where it was ordered.",)
        table.tell(GearHandled(character.who, Handling.GETS, self.names, notes=notes))
        await ALTERED.send(table, ego_id)


class GearSought(Tagged, Event):
    """Gear that is wanted, and how each way of getting it stands."""

    who: Who
    charges: tuple[Charge, ...]
    time: int
    favors: tuple[Favor, ...]
    unaffordable: str
    weekly_left: int
    can_be_printed: bool
    unprinted: tuple[str, ...]  # For want of a blueprint.
    fabbers: tuple[str, ...]


class FavorsCalledIn(Tagged, Event):
    """One Rep Test for several things, and the favors that it used."""

    test: TestRolled
    spent: tuple[FavorSpent, ...]

    @property
    def takes(self) -> int:
        return self.test.takes


class Procurement(Tagged, Question):
    """Asks how some gear is to be got."""

    ego_id: str
    orders: Cart
    modifier: int = 0
    lost: int = 0  # The time at which failed tries are over.

    def time(self, catalog: Catalog) -> int:
        """The timeframes of all its lots, added up. What is digital takes a minute."""
        total = 0
        for order in self.orders:
            is_file = order.goods(catalog).is_a_file or order.blueprint is Blueprint.SINGLE_USE
            total += order.lots * (MINUTE if is_file else TIMEFRAMES[order.complexity(catalog)])
        return total

    def favors(self, catalog: Catalog) -> tuple[Favor, ...]:
        """One for each lot, the highest first."""
        each = (Favor(o.complexity(catalog)) for o in self.orders for _ in range(o.lots))
        return tuple(sorted(each, key=lambda favor: -favor.rank))

    async def pose(self, table: Table) -> Posed:
        character, catalog = await table.character(self.ego_id), table.catalog
        sought = GearSought(
            character.who,
            tuple(order.charge(catalog) for order in self.orders),
            self.time(catalog),
            self.favors(catalog),
            await why_unaffordable(table, character, self.orders),
            await weekly_points_left(table, character),
            all(o.goods(catalog).can_be_printed and not o.blueprint for o in self.orders),
            tuple(order.name for order in self.orders if lacks_blueprint(character, order)),
            fabbers_of(character),
        )
        return Posed(sought, arranged(self._ways(sought, await till_for(table, character, ()))))

    async def answer(self, table: Table, answer: Answer) -> None:
        await settle_open_rolls(table, self.ego_id)
        character, catalog = await table.character(self.ego_id), table.catalog
        time, modifiers = self.time(catalog), situational(self.modifier)
        lacking = next((o for o in self.orders if lacks_blueprint(character, o)), self.orders[0])
        match answer.key:
            case _BUY.key:
                await self._pay(table, character)
                await self.send(table, time)
            case _PRINT.key:
                table.save(with_blueprints_used(character, self.orders))
                await self.send(table, time, printed=True)
            case _ARRANGED.key:
                await self.send(table, time)
            case _RESEARCH.key:
                is_minor = lacking.complexity(catalog) is Complexity.MINOR
                level = Favor.MODERATE if is_minor else Favor.MAJOR
                modifiers += (Modifier(f"As a {level.label} favor", level.modifier),)
                check = Check(self.ego_id, "Research", modifiers=modifiers)
                await roll_test(table, check, BlueprintSearch(self, lacking.name))
            case _WRITE.key:
                stages = writing_stages(character, lacking.goods(catalog))
                job = Job(self.ego_id, Blueprinting(lacking.name), stages, self.modifier)
                await BlueprintOffer(job).put(table)
            case _:
                network = Network(answer.values[0])
                check = rep_check(character, network, self.favors(catalog)[0], modifiers)
                await roll_test(table, check, GearFavor(self, network))

    async def put(self, table: Table) -> None:
        await ask(table, self, ego_id=self.ego_id)

    async def send(self, table: Table, time: int, *, printed: bool = False) -> None:
        names = tuple(order.label(table.catalog) for order in self.orders)
        after = max(0, self.lost - table.now) + time
        abroad = await departure_of(table, self.ego_id) is not None
        await deliver(table, self.ego_id, Consignment(self.orders, names, printed, abroad), after)

    async def _pay(self, table: Table, character: Character) -> None:
        price = sum(order.charge(table.catalog).points for order in self.orders)
        left, who = await weekly_points_left(table, character), character.who
        await spend_resources(table, character, price)
        over = ("That is over the week's limit: the GM's call.",) * (price > left)
        change = Change("GP left this week", left, max(0, left - price))
        table.tell(Notice(f"{who.name} pays {price} GP", over, (change,), (who,)))

    def _ways(self, sought: GearSought, till: Till) -> Iterator[Choice]:
        highest = sought.favors[0]
        options = (
            Option(
                pledge.network.value,
                f"{pledge.network} · Rep Test at {target + highest.modifier + self.modifier}",
                f"{highest.label}: {favors_note(till, pledge)}",
            )
            for pledge in till.favors_left
            if pledge.favor is highest and (target := score(till.character, pledge.network))
        )
        yield Menu(_FAVOR, "Ask a favor", tuple(options))
        if not sought.unaffordable:
            yield _BUY
        if sought.can_be_printed:
            yield from (_RESEARCH, _WRITE) if sought.unprinted else (_PRINT,)
        yield from (_ARRANGED, CANCEL)


class GearFavor(Tagged, Consequence):
    """The gear that hangs on a Rep Test."""

    procurement: Procurement
    network: Network

    @property
    def stakes(self) -> str:
        return "A success gets the gear. It, or a critical failure, uses a favor for each item."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return (result.grade.rank,)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        wanted, grade = self.procurement, result.grade
        favors = wanted.favors(table.catalog) if is_used_up(grade) else ()
        pledges = tuple(Pledge(self.network, favor) for favor in favors)
        till = await till_for(table, await table.character(wanted.ego_id), pledges)
        time = wanted.time(table.catalog)
        wasted = None if grade.success else Task(time).time(grade)
        rolled = TestRolled(result, time=wasted, hastens=True)
        table.tell(FavorsCalledIn(rolled, await till.call_in(table)))
        if wasted:
            await replace(wanted, lost=max(table.now, wanted.lost) + wasted.spent).put(table)
        else:
            await wanted.send(table, shortened(time, grade))


class BlueprintSearch(Tagged, Consequence):
    """The open-source blueprint that hangs on a Research Test."""

    procurement: Procurement
    name: str

    @property
    def stakes(self) -> str:
        return f"A success finds an open-source blueprint for {self.name}."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        table.tell(TestRolled(result))
        if result.grade.success:
            who = await add_blueprint(table, self.procurement.ego_id, self.name)
            is_flawed = table.dice.d100() < UNRELIABLE
            word = "It is unreliable: the GM says how." if is_flawed else "It looks sound."
            title = f"{who.name} finds a blueprint for {self.name}"
            table.tell(Notice(title, (word,), about=(who,)))
        await self.procurement.put(table)


async def procure(table: Table, character: Character, typed: str, modifier: int = 0) -> None:
    """Offer the ways of getting a typed list of gear and blueprints."""
    orders = combined(read_order(text, table.catalog) for text in items_in(typed))
    if not orders:
        raise Refusal("Name an item.")
    if ware := next((o.name for o in orders if o.goods(table.catalog).is_ware), None):
        raise Refusal(f"{ware} is ware. /morph modify has it installed.")
    require_room(sum(order.lots for order in orders))
    await Procurement(character.id, orders, modifier).put(table)
