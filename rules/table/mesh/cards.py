"""The live card of an intrusion: a board for all to see, or a panel for one who looks."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.base.durations import spoken
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import muse_id
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.boards import Board, put_up
from rules.core.engine.events import Button, Choice, Notice
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.prompts import Prompt, answer_prompt, let_lapse, settle_open_rolls
from rules.core.engine.table import Table
from rules.play import clock
from rules.play.health.conditions import is_helpless
from rules.table.mesh.countermeasures import is_out_of_order
from rules.table.mesh.hacks import Hack, hack_at, hack_of
from rules.table.mesh.mindware import can_reach_the_mind
from rules.table.mesh.offers import OTHER, SET_UP, forms_on_offer, moves_on_offer, rulings_on_offer
from rules.table.mesh.playing import MOVES, make, record, stake_of, undecided
from rules.table.mesh.preparing import improvise, set_up
from rules.table.mesh.records import Intrusion, Mark, Preparation, Step, System, intrusion_of
from rules.table.mesh.showing import IntrusionShown, alarm_of, shown
from rules.table.mesh.systems import system_in
from rules.table.mesh.terms import Anonymity, Vantage

_TRUTH = Button("truth", "GM", gm_only=True)
_DEFEND = Button("defend", "Defend", "main")
_SWITCH = "switch"
_REFRESH = Button("refresh", "Refresh")
_CLOCK = "clock"
_DEEPER = "deeper"
_BACK = Button("hack-back", "Hack them back")
_STAMP = 6  # Letters of a prompt's id in its keys, so that a second press settles no other roll.


class IntrusionBoard(Tagged, Board):
    """One side's card in the channel. It is the same whoever looks, and so holds no secret.

    The hacker may be reading the defender's, which is only the alarm and a way to the panel.
    """

    intrusion_id: str
    side: Vantage

    async def pose(self, table: Table) -> Posed:
        try:
            hack = await hack_at(table, self.intrusion_id)
        except Refusal:
            return Posed(Notice("This hack is over"), ())
        if self.side is Vantage.DEFENDER:
            return await _alarm(hack)
        if hack.intrusion.is_secret:
            return Posed(Notice("This hack is over"), ())
        posed = await _pose(hack, self.side, truth=False, in_public=True)
        return _while_live(posed, _TRUTH)

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key in (_TRUTH.key, _DEFEND.key):
            await show_panel(table, IntrusionPanel(self.intrusion_id, Vantage.DEFENDER))
        else:
            await _answer(table, self.intrusion_id, self.side, answer)


class IntrusionPanel(Panel):
    """One side's card in private. A GM's shows the truth."""

    intrusion_id: str
    side: str

    async def pose(self, table: Table) -> Posed:
        hack, side = await hack_at(table, self.intrusion_id), Vantage(self.side)
        _require_side(hack, side)
        posed = await _pose(hack, side, truth=table.is_gm)
        if not table.is_gm:
            return _while_live(posed, _REFRESH)
        is_hacker = side is Vantage.HACKER
        switch = Button(_SWITCH, "Defender's moves" if is_hacker else "Hacker's moves")
        is_free = not (is_hacker or await undecided(table, hack.intrusion))
        rulings = rulings_on_offer(hack) if is_free else ()
        return Posed(posed.event, (*rulings, *posed.choices, switch, _REFRESH))

    async def answer(self, table: Table, answer: Answer) -> Panel:
        if answer.key == _SWITCH:
            return IntrusionPanel(self.intrusion_id, next(v for v in Vantage if v != self.side))
        if answer.key == _REFRESH.key:
            return self
        await _answer(table, self.intrusion_id, Vantage(self.side), answer)
        return self


async def opened(table: Table, hacker: Character, system: System, *, secretly: bool) -> Hack:
    """A hacker's intrusion into a system, begun afresh if it was over.

    It is a secret if the hacker is an NPC, or the system is in another player's care.
    """
    await settle_open_rolls(table, hacker.id)
    hack = await hack_of(table, await intrusion_of(table, hacker.id, system.id))
    hack.require_foreign_to(hacker)
    is_secret = secretly or hacker.ego.owner is None or hack.is_anothers(hacker)
    if not hack.intrusion.is_open:
        hack.note(is_open=True, spent=0, steps=(), known={}, helpers=0, prepared=Preparation())
        hack.note(answered_at=hack.moment, defended_at=hack.moment - 1, is_secret=is_secret)
        if any(item.name == "Anonymizer" for item in hacker.gear):
            hack.note(anonymity=Anonymity.ANONYMIZER)
    hack.note(channel=table.channels[0], is_secret=hack.intrusion.is_secret or is_secret)
    return await hack_of(table, hack.intrusion)


async def show_card(table: Table, intrusion: Intrusion) -> None:
    """Put up the hacker's card: in the channel, unless the hack is a secret."""
    if intrusion.is_secret:
        await show_panel(table, IntrusionPanel(intrusion.id, Vantage.HACKER))
    else:
        await put_up(table, intrusion.id, IntrusionBoard(intrusion.id, Vantage.HACKER))


async def call_the_defense(table: Table, intrusion_id: str) -> None:
    """Tell the players whose system it is of an alert, with a card to defend it from."""
    hack, board_id = await hack_at(table, intrusion_id), f"{intrusion_id}d"
    is_up = any(report.offer and report.offer.prompt_id == board_id for report in table.reports)
    if hack.players and not is_up:
        await put_up(table, board_id, IntrusionBoard(intrusion_id, Vantage.DEFENDER))
        table.ping(*hack.players)


async def call_if_waited_on(table: Table, intrusion_id: str) -> None:
    """Call a defender whose choice about a pool point holds up the hacker's move."""
    hack = await hack_at(table, intrusion_id)
    if table.actor.id not in hack.players and await _holds_up_the_hacker(hack):
        await call_the_defense(table, intrusion_id)


async def _holds_up_the_hacker(hack: Hack) -> bool:
    prompt = await undecided(hack.table, hack.intrusion)
    at_stake = stake_of(prompt) if prompt else None
    is_hackers = at_stake is not None and MOVES[at_stake.move].by is Vantage.HACKER
    return bool(prompt and is_hackers and _side_of(hack, prompt) is Vantage.DEFENDER)


async def _alarm(hack: Hack) -> Posed:
    if await _holds_up_the_hacker(hack):
        return Posed(alarm_of(hack), (replace(_DEFEND, label="Defend: your roll waits"),))
    return Posed(alarm_of(hack), (_DEFEND,) * _needs_defending(hack))


def _needs_defending(hack: Hack) -> bool:
    return bool(hack.system.alert) or is_out_of_order(hack) or hack.has(Mark.PUPPETEER)


def _while_live(posed: Posed, button: Button) -> Posed:
    """A card with one more button, unless nothing more can come of it."""
    is_waiting = isinstance(posed.event, IntrusionShown) and posed.event.is_waiting
    return Posed(posed.event, (*posed.choices, button) if posed.choices or is_waiting else ())


async def _pose(hack: Hack, side: Vantage, *, truth: bool, in_public: bool = False) -> Posed:
    event = await shown(hack, side, truth=truth, in_public=in_public)
    prompt = await undecided(hack.table, hack.intrusion)
    if prompt and (truth or _side_of(hack, prompt) is side):
        posed = await prompt.question.pose(hack.table)
        stamped = (replace(c, key=f"{c.key}.{prompt.id[:_STAMP]}") for c in posed.choices)
        return Posed(replace(event, undecided=posed.event), tuple(stamped))
    at_stake = stake_of(prompt) if prompt else None
    if at_stake and (side is Vantage.HACKER or MOVES[at_stake.move].by is side):
        return Posed(replace(event, is_waiting=True), ())
    return Posed(event, tuple(_choices(hack, side, truth=truth)))


def _choices(hack: Hack, side: Vantage, *, truth: bool) -> Iterator[Choice]:
    if side is Vantage.DEFENDER:
        if truth or _needs_defending(hack):
            yield from moves_on_offer(hack, side)
            yield from [_BACK] * (hack.has(Mark.TRACED) and isinstance(hack.defender, Character))
    elif hack.intrusion.is_open:
        yield from moves_on_offer(hack, side)
        if can_reach_the_mind(hack):
            yield Button(_DEEPER, "On to the mind")
    ahead = hack.intrusion.at - hack.table.now
    if ahead > 0 and not hack.fight and (truth or side is Vantage.HACKER):
        yield Button(_CLOCK, f"Advance clock {spoken(ahead)} (GM)", gm_only=True)


async def _answer(table: Table, intrusion_id: str, side: Vantage, answer: Answer) -> None:
    if other := await _act(table, intrusion_id, side, answer):
        await show_card(table, other)
    else:
        await call_if_waited_on(table, intrusion_id)


async def _act(table: Table, intrusion_id: str, side: Vantage, answer: Answer) -> Intrusion | None:
    """Act on a choice of a card. Returns another intrusion, if the choice has opened one."""
    hack = await hack_at(table, intrusion_id)
    _require_side(hack, side)
    key, is_stamped, _ = answer.key.partition(".")
    if is_stamped and (prompt := await undecided(table, hack.intrusion)):
        await answer_prompt(table, prompt.id, Answer(key, answer.values))
        return None
    if key == _CLOCK:
        await clock.advance(table, hack.intrusion.at - table.now)
        return None
    forms = forms_on_offer(hack)
    await settle_open_rolls(table, hack.hacker.id)
    if waiting := await undecided(table, hack.intrusion):
        await let_lapse(table, waiting)
    hack = await hack_at(table, intrusion_id)
    if key in (_DEEPER, _BACK.key):
        return await _open_another(hack, key)
    form = next((form for form in forms if form.key == key), None)
    if form and key == SET_UP:
        await set_up(hack, form.read(answer.values))
        record(hack, Step(None))
        hack.save()
    elif form and key == OTHER:
        await _make_if_open(hack, (await improvise(hack, form.read(answer.values))).key)
    else:
        await _make_if_open(hack, answer.values[0] if answer.values else key)
    return None


async def _make_if_open(hack: Hack, key: str) -> None:
    move = MOVES[key]
    if not move.when(hack) or await undecided(hack.table, hack.intrusion):
        raise Refusal("That no longer applies.")
    is_own_choice = move.by is Vantage.HACKER and move.takes and not move.is_forced
    if is_own_choice and is_helpless(hack.hacker) and not hack.table.is_gm and key != "logoff":
        raise Refusal(f"{hack.hacker.name} can't act. A GM can make the move for them.")
    await make(hack, move)


async def _open_another(hack: Hack, key: str) -> Intrusion:
    table = hack.table
    if key == _DEEPER:
        assert hack.owner is not None
        hacker, system = hack.hacker, await system_in(table, hack.owner, mind=True)
    else:
        assert isinstance(hack.defender, Character)
        hacker, system = hack.defender, await system_in(table, hack.hacker)
        if not table.controls(hacker.ego):
            raise Refusal(f"Only {hacker.name}, who defends it, can do that.")
    other = await opened(table, hacker, system, secretly=hack.intrusion.is_secret)
    other.save()
    return other.intrusion


def _side_of(hack: Hack, prompt: Prompt) -> Vantage:
    is_hackers = prompt.ego_id in (hack.hacker.id, muse_id(hack.hacker.id))
    return Vantage.HACKER if is_hackers else Vantage.DEFENDER


def _require_side(hack: Hack, side: Vantage) -> None:
    if side is Vantage.HACKER and not hack.table.controls(hack.hacker.ego):
        raise Refusal("Only the hacker's player, or a GM, can do that.")
    if side is Vantage.DEFENDER and not hack.is_actors:
        raise Refusal("Only the system's owner, its defender or a GM can do that.")
