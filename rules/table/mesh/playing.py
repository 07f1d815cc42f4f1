"""Making a move: its dice, any pool point, what comes of it, and the system's answer.

A move can wait on a pool point, so nothing is held across its dice: each stage loads the hack,
saves it, and ends by calling the next.
"""

from typing import Self

from msgspec.structs import replace

from rules.core.base.durations import TURN
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.engine.events import Audience, Concealable, Event, Visibility
from rules.core.engine.prompts import Prompt, prompts_about
from rules.core.engine.secrets import players_of
from rules.core.engine.signals import Signal
from rules.core.engine.table import Table
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence, RolledTest, TestRolled, follow_roll, roll_check
from rules.play.checks.opposed import Contest, ContestSpend, Opposed, Prize, Side, resolve
from rules.table.mesh import contests
from rules.table.mesh.account_moves import EXITS, USES
from rules.table.mesh.countermeasures import COUNTERMEASURES, RULINGS
from rules.table.mesh.entering import APPROACHES
from rules.table.mesh.fighting import ATTACKS
from rules.table.mesh.hacks import Hack, hack_at
from rules.table.mesh.mindware import MINDWARE
from rules.table.mesh.moves import Move, Repertoire, Trial
from rules.table.mesh.reactions import ordered_move, reactions
from rules.table.mesh.records import Intrusion, Mark, Preparation, Step, unbiased
from rules.table.mesh.sites import SystemName
from rules.table.mesh.subversions import SUBVERSIONS, is_blocked
from rules.table.mesh.terms import Alert, Posture, Vantage
from rules.table.mesh.turn_taking import take_turn
from rules.table.mesh.upkeep import catch_up

MOVES = {
    move.key: move
    for moves in (APPROACHES, USES, SUBVERSIONS, MINDWARE, ATTACKS, EXITS, COUNTERMEASURES, RULINGS)
    for move in moves
}

ALERTED: Signal[str] = Signal()
"""The intrusion of that id has put a system on alert."""

_ON_THE_CARD = Audience(Visibility.PRIVATE, unsent=True)


class MoveMade(Tagged, Event, Concealable):
    """One step of a hack, for the record. A player sees it as the hacker does."""

    hacker: Who
    system: SystemName
    step: Step
    is_secret: bool = False

    @property
    def hides_its_actor(self) -> bool:
        return self.is_secret

    @property
    def survives_masking(self) -> bool:
        return True

    def masked(self, user_id: int | None) -> Self:
        return replace(self, step=self.step.seen_from(Vantage.HACKER) or Step(None))


class MoveAtStake(Tagged, Consequence):
    """The move that hangs on a test."""

    intrusion_id: str
    move: str
    exposes: bool  # Whether a bad failure gives the hacker away.
    warning: str = ""  # For the hacker, of the turn in which it was begun.

    @property
    def stakes(self) -> str:
        return "Spend a point, or accept."

    def merit(self, trial: Trial) -> tuple[int, ...]:
        move = MOVES[self.move]
        return (move.is_won(trial), -trial.exposure * self.exposes, *move.degree(trial))

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return self.merit(Trial(result))

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        await self.conclude(table, Trial(result))

    async def conclude(self, table: Table, trial: Trial) -> None:
        await _conclude(await hack_at(table, self.intrusion_id), self, trial)


class MoveContested(Tagged, Prize):
    """The move that hangs on an opposed test. Whoever is deciding sees only their own roll."""

    at_stake: MoveAtStake

    def worth(self, outcome: Opposed, index: int) -> tuple[int, ...]:
        merit = self.at_stake.merit(Trial(outcome.first, outcome.second))
        return (not merit[0],) if index else merit

    def pending(self, outcome: Opposed) -> Event:
        index = int(outcome.deciding != outcome.first.target)
        standing = "That will do." if self.worth(outcome, index)[0] else "That is not enough."
        own = (outcome.first, outcome.second)[index]
        return TestRolled(unbiased(own) or own, f"{standing} {self.at_stake.stakes}")

    async def award(self, table: Table, outcome: Opposed) -> None:
        await self.at_stake.conclude(table, Trial(outcome.first, outcome.second))


def is_open(hack: Hack, move: Move) -> bool:
    """Whether a move can be made now."""
    needs_defender = move.by is Vantage.DEFENDER and _is_an_action(move)
    return bool(move.when(hack)) and (hack.is_defended or not needs_defender)


async def undecided(table: Table, intrusion: Intrusion) -> Prompt | None:
    """The prompt on which a move of this intrusion waits."""
    for prompt in await prompts_about(table, intrusion.hacker_id):
        at_stake = stake_of(prompt)
        if at_stake and at_stake.intrusion_id == intrusion.id:
            return prompt
    return None


def stake_of(prompt: Prompt) -> MoveAtStake | None:
    match prompt.question:
        case ContestSpend(prize=MoveContested(at_stake=at_stake)):
            return at_stake
        case RolledTest(consequence=MoveAtStake() as at_stake):
            return at_stake
    return None


async def make(hack: Hack, move: Move) -> None:
    """Roll a move that is open, and play on until someone has a choice to make."""
    if _is_a_task(move) and ordered_move(hack) == "lockout":  # The defender needs only a turn.
        hack.then(move.key)
        move = MOVES["lockout"]
    table, intrusion = hack.table, hack.intrusion
    checks = () if is_blocked(hack, move) else move.tests(hack, move)
    exposes = hack.is_inside and move.tests in (contests.hacking_test, contests.download_test)
    warning = await take_turn(hack) if _is_the_hackers_choice(move) and move.takes else ""
    at_stake = MoveAtStake(intrusion.id, move.key, exposes, warning)
    spend = intrusion.prepared.spend if _is_the_hackers_choice(move) else None
    hack.save()
    with table.addressing(_ON_THE_CARD):
        if not checks:
            await _conclude(hack, at_stake, Trial())
            return
        own = replace(checks[0], is_forced=move.is_forced, in_fight=bool(hack.fight))
        result = await roll_check(table, own, spend, unasked=True)
        if len(checks) == 1:
            await follow_roll(table, own, result, at_stake, about=(hack.hacker.id,))
            return
        other = replace(checks[1], is_forced=True, in_fight=bool(hack.fight))
        sides = Side(own, result), Side(other, await roll_check(table, other, unasked=True))
        await resolve(table, Contest(sides, MoveContested(at_stake)))


async def play_on(hack: Hack, *, defenders_turn: bool = False) -> None:
    """Make what follows unasked: the rest of a move, the system's turn, and its defender's."""
    await catch_up(hack)
    record(hack, Step(None))
    if not hack.intrusion.coming and hack.intrusion.answered_at < hack.moment:
        hack.note(answered_at=hack.moment)
        coming = tuple(reactions(hack))
        hack.note(coming=coming)
    while hack.intrusion.coming and hack.intrusion.is_open:
        key, *rest = hack.intrusion.coming
        hack.note(coming=tuple(rest))
        if is_open(hack, MOVES[key]):
            await make(hack, MOVES[key])
            return
    has_turn = hack.intrusion.defended_at < hack.moment and not hack.has_defender_in_fight
    if (defenders_turn or has_turn) and hack.intrusion.is_open and (ordered := ordered_move(hack)):
        await make(hack, MOVES[ordered])
    else:
        hack.note(defended_at=hack.moment if has_turn else hack.intrusion.defended_at)
        hack.save()


def record(hack: Hack, step: Step) -> None:
    """Put a step, with all that has been found since the last, on the card and on the record."""
    step = replace(step, findings=tuple(hack.findings))
    if not (step.move or step.findings):
        return
    hack.findings.clear()
    hack.intrusion = hack.intrusion.with_step(step)
    users = players_of(hack.hacker.ego) if step.seen_from(Vantage.HACKER) else ()
    with hack.table.addressing(replace(_ON_THE_CARD, users=users)):
        hack.table.tell(MoveMade(hack.hacker.who, hack.name, step, hack.intrusion.is_secret))


async def _conclude(hack: Hack, at_stake: MoveAtStake, trial: Trial) -> None:
    move, alert = MOVES[at_stake.move], hack.system.alert
    if not move.when(hack):  # It has waited on a point, and things have moved on.
        await play_on(hack)
        return
    blocked = is_blocked(hack, move)
    is_in_vain = move.tests is contests.zeroing_test and not hack.is_inside
    won, label = move.is_won(trial) and not (blocked or is_in_vain), move.label
    if _is_the_hackers_choice(move):
        label = hack.intrusion.prepared.label or label
        if at_stake.warning:
            hack.say(at_stake.warning, Vantage.HACKER)
        await _spend_hackers_action(hack, move, trial)
        alert = hack.system.alert
    elif _is_an_action(move):
        _spend_defenders_action(hack)
    if blocked:
        hack.mark(Mark.BLOCKER_MET)
        hack.say("A blocker stops it.", Vantage.DEFENDER)
    elif won:
        await _win(hack, move, trial)
    elif move.otherwise:
        await move.otherwise(hack, trial)
    if at_stake.exposes and hack.is_inside:
        _expose(hack, trial)
    rolls = (trial.own, trial.other) if move.by is Vantage.HACKER else (trial.other, trial.own)
    record(hack, Step(move.by, label, won, *rolls))
    if hack.system.alert > alert:
        hack.save()
        await ALERTED.send(hack.table, hack.intrusion.id)
    await play_on(hack)


async def _win(hack: Hack, move: Move, trial: Trial) -> None:
    hack.mark(*move.marks)
    if move.done:
        hack.say(move.done, move.by)
    if move.leaves:
        hack.tamper(move.key, move.leaves)
    if move.on_win:
        await move.on_win(hack, trial)


def _expose(hack: Hack, trial: Trial) -> None:
    if trial.exposure > 1:
        hack.spot("A blunder gives the intruder away: they are spotted.")
    elif trial.exposure:
        hack.raise_alert(Alert.PASSIVE)


async def _spend_hackers_action(hack: Hack, move: Move, trial: Trial) -> None:
    prepared = hack.intrusion.prepared
    seconds = move.takes(hack) if callable(move.takes) else move.takes
    if trial.own and (seconds > TURN or prepared.timeframe):
        task = contests.mesh_task(hack.hacker, prepared.timeframe or seconds, prepared.time_change)
        hack.take(task.time(trial.own.grade, won=trial.won).spent)
        if hack.fight:
            hack.say("⚠ That is a task, and takes far longer than a round.", Vantage.HACKER)
        await catch_up(hack)
    else:
        hack.take(seconds)
    # What was set up for a test waits for one.
    hack.note(prepared=Preparation() if trial.own else replace(prepared, label=""))
    if seconds:
        hack.unmark(Mark.SHIELDING, *([] if move in EXITS else [Mark.CLEAN]))


def _spend_defenders_action(hack: Hack) -> None:
    """Use up the defender's action.

    A defender who moves twice running, outside a fight, takes a turn over the second.
    """
    if hack.intrusion.defended_at >= hack.moment and not hack.fight:
        hack.take(TURN)
    hack.note(defended_at=hack.moment)
    hack.change(posture=Posture.NONE)


def _is_the_hackers_choice(move: Move) -> bool:
    return move.by is Vantage.HACKER and not move.is_forced


def _is_a_task(move: Move) -> bool:
    return isinstance(move.takes, int) and move.takes > TURN


def _is_an_action(move: Move) -> bool:
    return bool(move.takes) and move.among is not Repertoire.RULE
