"""Asking a network for a favor."""

from msgspec.structs import replace

from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.character import Character
from rules.core.characters.terms import Network
from rules.core.engine.events import Change, Event, Notice
from rules.core.engine.prompts import settle_open_rolls
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier, Spend, TestResult, Use, situational
from rules.play.checks.flow import Consequence, TestRolled, roll_test
from rules.play.checks.tasks import Task
from rules.play.rep.families import save_with_rep
from rules.play.rep.favors import Favor, FavorSpent, favors_left, is_used_up, rep_check, spend_favor
from rules.play.rep.scores import require_rep, score, shifted

NO_ROLL_AT = 60
BONUS_PER_BURN = 2
MAX_BURN = 15


class FavorRequest(Record):
    """A favor, and how it is asked for."""

    network: Network
    favor: Favor
    burn: int = 0  # For a bonus.
    quiet: int = 0  # The penalty taken, which anyone who snoops takes too.
    extra: bool = False  # Burns rep in place of one of the limited favors.
    stand_in: Favor | None = None

    @property
    def charged(self) -> Favor:
        return self.stand_in or self.favor

    @property
    def extra_cost(self) -> int:
        return self.favor.burn if self.extra else 0


class FavorAnswered(Tagged, Event):
    """A Rep Test for a favor, and what it cost."""

    request: FavorRequest
    test: TestRolled
    rep: Change
    spent: FavorSpent | None = None
    bought: bool = False  # The extra favor's rep was burned.

    @property
    def takes(self) -> int:
        return self.test.takes


class FavorAtStake(Tagged, Consequence):
    """The favor that hangs on a Rep Test."""

    request: FavorRequest

    @property
    def stakes(self) -> str:
        request = self.request
        if request.favor is Favor.TRIVIAL:
            return "A success gets the favor."
        price = (
            f"burns {request.extra_cost} {request.network}"
            if request.extra
            else f"uses a {request.charged.label} favor"
        )
        return f"A success, or a critical failure, {price}."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return (result.grade.rank,)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        request, network = self.request, self.request.network
        character, spent = await table.character(check.ego_id), None
        is_charged = is_used_up(result.grade)
        bought = is_charged and request.extra
        if bought:
            character = shifted(character, network, -request.extra_cost)
            await save_with_rep(table, character)
        elif is_charged:
            spent = await spend_favor(table, character.id, network, request.charged)
        timeframe = request.favor.timeframe
        test = TestRolled(result, time=Task(timeframe).time(result.grade) if timeframe else None)
        rep = Change(network.value, result.target.base.value, score(character, network))
        table.tell(FavorAnswered(request, test, rep, spent, bought))


async def ask_favor(
    table: Table, ego_id: str, request: FavorRequest, modifier: int, spend: Spend | None
) -> None:
    """Roll against the score as it stood before any burn."""
    _check_terms(request, spend)
    if request.burn or request.extra:
        await settle_open_rolls(table, ego_id)  # An earlier request may yet take the same rep.
    character, network = await table.character(ego_id), request.network
    held = score(character, network)
    if request.favor is Favor.TRIVIAL and held >= NO_ROLL_AT and not request.quiet:
        title = f"{character.name} gets a Trivial {network} favor"
        why = f"No roll is needed at {network} {held}, and nothing is spent."
        table.tell(Notice(title, (why,), about=(character.who,)))
        return
    await _check_means(table, character, request)
    await save_with_rep(table, shifted(character, network, -request.burn))
    modifiers = (
        *situational(modifier),
        Modifier(f"Burned {request.burn} rep", BONUS_PER_BURN * request.burn),
        Modifier("Keeping quiet", -request.quiet),
    )
    check = replace(rep_check(character, network, request.favor, modifiers), base=held)
    await roll_test(table, check, FavorAtStake(request), spend)


def _check_terms(request: FavorRequest, spend: Spend | None) -> None:
    favor = request.favor
    if favor is Favor.TRIVIAL and (request.extra or request.stand_in):
        raise Refusal("Trivial favors have no limit, so leave out extra and using.")
    if request.extra and request.stand_in:
        raise Refusal("Either burn rep for an extra favor, or use a higher one, but not both.")
    if request.stand_in and request.stand_in.rank <= favor.rank:
        raise Refusal(f"Only a higher favor can stand in for a {favor.label} one.")
    if spend and spend.use is Use.IGNORE and (request.burn or request.quiet):
        raise Refusal("Ignoring all modifiers would cancel burn and quiet too. Choose one.")


async def _check_means(table: Table, character: Character, request: FavorRequest) -> None:
    network, favor = request.network, request.favor
    if request.extra and (left := await favors_left(table, character.id, network, favor)):
        favors = counted(left, f"{favor.label} {network} favor")
        raise Refusal(f"{character.name} still has {favors}, so leave out extra.")
    require_rep(character, network, request.burn + request.extra_cost)
