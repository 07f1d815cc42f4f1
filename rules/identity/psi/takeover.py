"""A critical success on the Infection Test: the virus gets its choice, and a hold for later."""

from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.characters.terms import Aptitude
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Audience, Button, Event, Menu, Notice, Option, Visibility
from rules.core.engine.menus import MENU_SIZE
from rules.core.engine.prompts import Question, ask
from rules.core.engine.table import Table
from rules.identity.psi.influence import influence_by_die, take_hold
from rules.identity.psi.strains import influences_of
from rules.play.checks.check import Check, Modifier, Target, TestResult
from rules.play.checks.flow import Consequence, ask_test
from rules.play.checks.opposed import winner
from rules.play.pools.recharge import Rest

CHECKOUT = Condition("Checkout Time", secret=True, key="checkout")
INTERFERENCE = Condition("Interference", secret=True, key="interference")
INTERFERENCE_BONUS = 30
_HOLDS = {hold.key: hold for hold in (CHECKOUT, INTERFERENCE)}
_MEANINGS = {
    CHECKOUT.key: "When they next take a long recharge or pass out, the virus takes over.",
    INTERFERENCE.key: "Before a test of your choosing, call for it with /psi interfere.",
}
_GMS = Audience(Visibility.BLIND)
_ROLL = Button("roll", "Roll 1d6 instead")


class Interfered(Tagged, Event):
    """The async's WIL Check against the virus."""

    test: TestResult
    virus: TestResult
    lost: bool


class PickInfluence(Tagged, Question):
    """Which influence effect the virus brings."""

    ego_id: str

    async def pose(self, table: Table) -> Posed:
        ego = await table.ego(self.ego_id)
        options = tuple(Option(label, label) for label in influences_of(ego.psi.strain))
        menu = Menu("pick", "Influence effect (GM)", options[:MENU_SIZE], gm_only=True)
        title = f"The virus has its way with {ego.name}"
        return Posed(Notice(title, ("The GM picks the effect.",), about=(ego.who,)), (menu, _ROLL))

    async def answer(self, table: Table, answer: Answer) -> None:
        character = await table.character(self.ego_id)
        if answer.key == _ROLL.key:
            await influence_by_die(table, character.id, character, table.dice.die(6))
        else:
            chosen = influences_of(character.ego.psi.strain)[answer.values[0]]
            await take_hold(table, character.id, chosen, character.infection)


class PickHold(Tagged, Question):
    """Checkout Time or Interference. Only the GMs learn which."""

    ego_id: str

    async def pose(self, table: Table) -> Posed:
        who = (await table.ego(self.ego_id)).who
        title = f"The virus gains a hold on {who.name}"
        buttons = tuple(Button(key, f"{h.name} (GM)", gm_only=True) for key, h in _HOLDS.items())
        return Posed(Notice(title, ("The GM picks which, in secret.",), about=(who,)), buttons)

    async def answer(self, table: Table, answer: Answer) -> None:
        character, hold = await table.character(self.ego_id), _HOLDS[answer.key]
        table.save(character.with_condition(hold))
        with table.addressing(_GMS):
            title = f"{hold.name} hangs over {character.name}"
            table.tell(Notice(title, (_MEANINGS[hold.key],), about=(character.who,)))


class Reminder(Tagged, Question):
    """Keeps word for the GMs in /pending, since a player's action shows them nothing."""

    notice: Notice

    async def pose(self, table: Table) -> Posed:
        return Posed(self.notice, (Button("noted", "Noted"),))

    async def answer(self, table: Table, answer: Answer) -> None:
        table.tell(self.notice)


class Interference(Tagged, Consequence):
    """The virus has rolled, and the async must not lose to it."""

    virus: TestResult

    @property
    def stakes(self) -> str:
        virus = f"The virus rolled {self.virus.roll:02}: {self.virus.grade.label}."
        return f"{virus} If it wins, the coming test is a critical failure."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return (not self._loses(result),)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        table.tell(Interfered(result, self.virus, self._loses(result)))

    def _loses(self, result: TestResult) -> bool:
        return winner(result, self.virus) == 1


async def let_the_virus_choose(table: Table, ego_id: str) -> None:
    await ask(table, PickInfluence(ego_id), ego_id=ego_id)
    if table.campaign.has_gms:
        await ask(table, PickHold(ego_id), about=(ego_id,))


async def interfere(table: Table, character: Character) -> None:
    table.require_gm("have the virus interfere")
    if not character.condition(INTERFERENCE.key):
        raise Refusal(
            f"No Interference hangs over {character.name}. It comes of a critical Infection Test."
        )
    table.save(character.without_condition(INTERFERENCE.key))
    bonus = Modifier(INTERFERENCE.name, INTERFERENCE_BONUS)
    target = Target(None, "The virus", Modifier("Infection Rating", character.infection), (bonus,))
    virus = TestResult.of(target, table.dice.d100())
    check = Check(character.id, Aptitude.WIL, label=INTERFERENCE.name)
    await ask_test(table, check, Interference(virus))


async def check_out(table: Table, rest: Rest) -> None:
    character = await table.character(rest.ego_id)
    if rest.long and character.condition(CHECKOUT.key):
        table.save(character.without_condition(CHECKOUT.key))
        title = f"Checkout Time: the virus had {character.name}'s body during that rest"
        with table.addressing(_GMS):
            await ask(table, Reminder(Notice(title, about=(character.who,))))
