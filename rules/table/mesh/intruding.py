"""Beginning a hack, finding its card again, and keeping it in step with the clock and a fight."""

from contextlib import suppress
from functools import partial

from rules.core.base.records import Record
from rules.core.base.refusal import Refusal, first_obstacle
from rules.core.characters.character import Character
from rules.core.engine.panels import show_panel
from rules.core.engine.signals import Awakening
from rules.core.engine.table import Table
from rules.play.checks.check import Spend
from rules.play.health.conditions import is_helpless
from rules.play.roster.finding import acting
from rules.table.initiative.turn_card import TurnOffer
from rules.table.mesh.account_moves import log_off
from rules.table.mesh.cards import IntrusionPanel, call_if_waited_on, opened, show_card
from rules.table.mesh.countermeasures import is_out_of_order
from rules.table.mesh.entering import Method
from rules.table.mesh.hacks import Hack, hack_at, hack_of
from rules.table.mesh.playing import MOVES, make, play_on, record, undecided
from rules.table.mesh.preparing import prepare_move
from rules.table.mesh.reactions import acts_unasked
from rules.table.mesh.records import (
    UNDER_WAY,
    UNSETTLED,
    Intrusion,
    Mark,
    Step,
    System,
    intrusions_by,
    intrusions_into,
)
from rules.table.mesh.setting_up import SystemPanel
from rules.table.mesh.sites import Site, site_of
from rules.table.mesh.systems import system_named
from rules.table.mesh.terms import Vantage
from rules.table.mesh.upkeep import catch_up, put_right

LOOK = "look first"
OPENINGS = (*(method.value for method in Method), "backdoor", "sniff", LOOK)
"""What a hack can begin with: the key of a move, or its card alone."""

CARDS_AT_ONCE = 3


class IntrusionOrder(Record):
    """How a hack is to begin."""

    opening: str = Method.SUBTLE.value
    extras: str = ""
    modifier: int = 0
    spend: Spend | None = None
    secretly: bool = False


async def intrude(table: Table, system: str, order: IntrusionOrder, who: str | None = None) -> None:
    hacker = await acting(table, who)
    target = await system_named(table, system)
    hack = await opened(table, hacker, target, secretly=order.secretly or target.hidden)
    if hack.intrusion.is_secret:
        table.answer_privately()
    await prepare_move(hack, order.extras, order.spend, order.modifier)
    if target.is_mind and not await _is_in_their_pan(hack):
        hack.say("⚠ From outside its PAN, this takes a cable to its access jacks.", Vantage.HACKER)
    if order.opening == LOOK:
        hack.save()
    elif why := _obstacle(hack, order.opening):
        raise Refusal(why)
    else:
        await make(hack, MOVES[order.opening])
    await call_if_waited_on(table, hack.intrusion.id)
    await show_card(table, (await hack_at(table, hack.intrusion.id)).intrusion)
    if hack.intrusion.is_secret:  # Discord heads a command's first reply with who used it.
        table.retell(sorted(table.reports, key=lambda report: report.audience.is_public))


async def show_status(table: Table, typed: str) -> None:
    """Show the actor, in private, all that they know of a system."""
    site = await site_of(table, await system_named(table, typed))
    intrusions = await intrusions_into(table, site.system.id)
    if table.is_gm:
        cards = [(i, Vantage.DEFENDER) for i in intrusions if i.is_open]
    else:
        cards = [
            (intrusion, Vantage.HACKER)
            for intrusion in intrusions
            if (ego := await table.ego(intrusion.hacker_id)).is_active and table.controls(ego)
        ]
        if site.is_actors and (site.system.alert or any(t.is_felt for t in site.system.tampering)):
            cards += [(i, Vantage.DEFENDER) for i in intrusions if Vantage.DEFENDER in i.known]
    shown = [card for card in cards if (await table.ego(card[0].hacker_id)).is_active]
    if not (shown or site.is_actors):
        raise Refusal("No character of yours has tried that system. /hack intrude begins.")
    if site.is_actors:
        await show_panel(table, SystemPanel(site.system.id))
    for intrusion, side in shown[-CARDS_AT_ONCE:]:
        await show_panel(table, IntrusionPanel(intrusion.id, side))


async def offer_hacks(table: Table, offer: TurnOffer) -> None:
    """Put a button to their cards on the turn of anyone whose hack is no secret."""
    under_way = [i for hacker in offer.able for i in await intrusions_by(table, hacker.id)]
    if public := [i.id for i in under_way if i.is_open and not i.is_secret]:
        offer.add("hack", "Hack", partial(_show_hacks, public[-CARDS_AT_ONCE:]))


async def _show_hacks(intrusion_ids: list[str], table: Table) -> None:
    for intrusion_id in intrusion_ids:
        await show_panel(table, IntrusionPanel(intrusion_id, Vantage.HACKER))


async def keep_time(table: Table, since: int) -> None:
    """Give each system with an intruder a turn, and bring the rest up to the clock."""
    for intrusion in await table.store.find(Intrusion, UNDER_WAY):
        with suppress(Refusal), table.attempt():
            hack = await hack_at(table, intrusion.id)
            if hack.fight:  # Its rounds pass for the hack too, however far ahead that has run.
                hack.note(at=max(hack.intrusion.at, since) + table.now - since)
            if not await undecided(table, intrusion):
                await play_on(hack)
    for system in await table.store.find(System, UNSETTLED):
        with suppress(Refusal), table.attempt():
            site = await site_of(table, system)
            await _clear_up(site)
            await catch_up(site)
            if site.system != system:
                site.save()


async def defend_in_turn(table: Table, ego_id: str) -> None:
    """Have a defender whose turn has come in a fight follow their standing orders."""
    for intrusion in await table.store.find(Intrusion, UNDER_WAY):
        with suppress(Refusal), table.attempt():
            hack = await hack_of(table, intrusion)
            is_theirs = isinstance(hack.defender, Character) and hack.defender.id == ego_id
            is_due = hack.has_defender_in_fight and intrusion.defended_at < hack.moment
            if is_theirs and is_due and not await undecided(table, intrusion):
                await play_on(hack, defenders_turn=True)


async def drop_the_dead(table: Table, ego_id: str) -> None:
    ego = await table.ego(ego_id)
    if ego.is_active and (await table.at_home(ego)).is_dead:
        await hang_up(table, ego_id)


async def drop_the_resleeved(table: Table, woken: Awakening) -> None:
    await hang_up(table, woken.ego_id)


async def hang_up(table: Table, ego_id: str) -> None:
    """End a hacker's connections, which were their body's. What they left in a system stays."""
    for intrusion in filter(lambda i: i.is_open, await intrusions_by(table, ego_id)):
        with suppress(Refusal), table.attempt():
            hack = await hack_at(table, intrusion.id)
            if waiting := await undecided(table, intrusion):
                table.store.remove(waiting)
            hack.say("The connection ends.", Vantage.HACKER)
            await log_off(hack)
            record(hack, Step(None))
            hack.save()


async def _clear_up(site: Site) -> None:
    """Have a defender who needs no telling undo what a hacker has left behind."""
    if not (acts_unasked(site) and site.is_defended and is_out_of_order(site)):
        return
    if not any(i.is_open for i in await intrusions_into(site.table, site.system.id)):
        await put_right(site)


def _obstacle(hack: Hack, key: str) -> str:
    name, card = hack.hacker.name, "/hack status has the card."
    return first_obstacle(
        {
            f"{name} can't act. A GM can make the move for them.": (
                is_helpless(hack.hacker) and not hack.table.is_gm
            ),
            f"{name} is in that system already. {card}": hack.is_inside,
            f"{name}'s mesh ID is locked out. Use method:{LOOK}, and take a new one.": (
                hack.has(Mark.LOCKED_OUT)
            ),
            f"That system is offline. Use method:{LOOK}, and wait for it.": not hack.is_online,
            f"{name} has no backdoor there.": key == "backdoor" and not hack.intrusion.backdoor,
            f"{name} is sniffing it already. {card}": not MOVES[key].when(hack),
        }
    )


async def _is_in_their_pan(hack: Hack) -> bool:
    pan = f"pan-{hack.system.morph_id}"
    own = await intrusions_by(hack.table, hack.hacker.id)
    return any(intrusion.system_id == pan and intrusion.foothold for intrusion in own)
