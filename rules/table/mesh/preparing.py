"""What a hacker sets up before a move: modifiers, a pool point, helpers and a hidden trail."""

from msgspec.structs import replace

from rules.core.base.names import clean
from rules.core.base.refusal import Refusal
from rules.core.engine.signals import Union
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Spend, Use
from rules.play.checks.drafts import Draft
from rules.play.checks.extras import apply_extras
from rules.play.checks.spends import pay
from rules.play.roster.finding import named
from rules.table.mesh.account_moves import IMPROVISED
from rules.table.mesh.hacks import Hack
from rules.table.mesh.moves import Move
from rules.table.mesh.offers import NO_SPEND
from rules.table.mesh.records import Intrusion, Mark, Preparation, intrusion_of, intrusions_by
from rules.table.mesh.terms import INFOSEC, Anonymity, Vantage

MAX_LABEL = 80

_WAYS_IN = (Mark.EXPLOIT, Mark.CREDENTIALS)


async def prepare_move(hack: Hack, extras: str, spend: Spend | None, modifier: int = 0) -> None:
    """Read what was typed for the next test. Helpers stay for the whole hack."""
    check = Check(hack.hacker.id, INFOSEC)
    draft = Draft(hack.table, check, hack.hacker)
    draft.add("Modifier", modifier)
    await apply_extras(draft, extras)
    if spend:
        pay(check, hack.hacker, spend)  # Refuses now what would be refused at the roll.
    modifiers = draft.check.modifiers[:-1] if draft.helpers else draft.check.modifiers
    counted = tuple(modifier for modifier in modifiers if modifier.value)
    prepared = Preparation(counted, spend, draft.timeframe, draft.time_change)
    hack.note(prepared=prepared, helpers=draft.helpers or hack.intrusion.helpers)


async def set_up(hack: Hack, filled: dict[str, str]) -> None:
    try:
        anonymity = Anonymity(filled["anonymity"] or Anonymity.NONE)
        spend = None if filled["spend"] in ("", NO_SPEND) else Spend(Use(filled["spend"]))
        hack.note(helpers=int(filled["helpers"] or 0), anonymity=anonymity)
    except ValueError:
        raise Refusal("Pick from the lists on the form.") from None
    await prepare_move(hack, filled["extras"], spend)
    if filled["share"].strip():
        await _share(hack, filled["share"])


async def improvise(hack: Hack, filled: dict[str, str]) -> Move:
    """The move for something that no menu has, set up in the hacker's own words."""
    move = next((m for m in IMPROVISED.values() if m.key == filled["needs"]), None)
    if move is None:
        raise Refusal("Pick what it takes from the list on the form.")
    if filled["extras"].strip():
        await prepare_move(hack, filled["extras"], hack.intrusion.prepared.spend)
    label = clean(filled["what"], "description", MAX_LABEL)
    hack.note(prepared=replace(hack.intrusion.prepared, label=label[0].upper() + label[1:]))
    return move


async def _share(hack: Hack, typed: str) -> None:
    friend, own = await named(hack.table, typed), hack.intrusion
    if friend.id == hack.hacker.id:
        raise Refusal("Name someone else to share with.")
    if not _has_way_in(own):
        raise Refusal("There is no exploit, backdoor or credentials to share yet.")
    await _pass_on(hack.table, own, friend.id)
    hack.say("The ways in are shared.", Vantage.HACKER)


async def inherit_ways_in(table: Table, union: Union) -> None:
    """Give the survivor of a merge the other's exploits, credentials and backdoors.

    A hidden NPC's stay with it, as its journal does.
    """
    if (await table.ego(union.other)).alias:
        return
    for intrusion in filter(_has_way_in, await intrusions_by(table, union.other)):
        await _pass_on(table, intrusion, union.survivor)


def _has_way_in(intrusion: Intrusion) -> bool:
    return bool(intrusion.backdoor) or any(mark in _WAYS_IN for mark in intrusion.marks)


async def _pass_on(table: Table, own: Intrusion, ego_id: str) -> None:
    theirs = await intrusion_of(table, ego_id, own.system_id)
    marks = tuple(dict.fromkeys([*theirs.marks, *(m for m in own.marks if m in _WAYS_IN)]))
    table.store.put(replace(theirs, marks=marks, backdoor=own.backdoor or theirs.backdoor))
