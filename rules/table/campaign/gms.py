"""Who the GMs are, and the options that they set."""

from rules.core.base.durations import MINUTE, MONTH, spoken
from rules.core.base.names import fold
from rules.core.base.people import Person
from rules.core.base.refusal import Refusal
from rules.core.engine.campaign import Campaign
from rules.core.engine.events import Change, Notice
from rules.core.engine.table import NO_GM, Table
from rules.core.engine.timing import read_duration

MAX_GMS = 25
OFF = "off"
_WAYS_TO_SAY_OFF = {OFF, "never", "no", "none", "0"}


async def appoint(table: Table, person: Person) -> None:
    _require_right(table)
    gms = table.campaign.gms
    if table.campaign.has_gm(person.id):
        raise Refusal(f"{person.name} is a GM already.")
    if len(gms) >= MAX_GMS:
        raise Refusal(f"A campaign has {MAX_GMS} GMs at most.")
    table.change_campaign(gms=(*gms, person))
    powers = "A GM sees every secret roll, moves the clock, and can act as any character."
    table.tell(Notice(f"{person.name} is now a GM", (powers,), people=(person,)))


async def dismiss(table: Table, person: Person) -> None:
    _require_right(table)
    if not table.campaign.has_gm(person.id):
        raise Refusal(f"{person.name} is not a GM.")
    table.change_campaign(gms=tuple(gm for gm in table.campaign.gms if gm.id != person.id))
    lines = () if table.campaign.has_gms else (NO_GM,)
    table.tell(Notice(f"{person.name} is no longer a GM", lines, people=(person,)))


async def list_gms(table: Table) -> None:
    table.answer_privately()
    gms = table.campaign.gms
    lines = [gm.name for gm in gms]
    if table.campaign.gm_role:
        lines.append("Everyone with the GM role, which /campaign gm-role sets")
    table.tell(Notice("GMs", tuple(lines) or (NO_GM,), people=gms))


async def set_options(
    table: Table,
    clinic_skill: int | None,
    frequent_merging: bool | None,
    remind_after: str | None = None,
    roll_after: str | None = None,
) -> None:
    """Change the options that are given, and show them all."""
    before = table.campaign
    if any(o is not None for o in (clinic_skill, frequent_merging, remind_after, roll_after)):
        table.require_gm("change the campaign's options")
    else:
        table.answer_privately()
    given = {
        "clinic_skill": clinic_skill,
        "frequent_merging": frequent_merging,
        "remind_after": None if remind_after is None else _real_time(table, remind_after),
        "roll_after": None if roll_after is None else _real_time(table, roll_after),
    }
    table.change_campaign(**{option: value for option, value in given.items() if value is not None})
    after = table.campaign
    if after.remind_after >= after.roll_after > 0:
        raise Refusal(
            f"A reminder after {spoken(after.remind_after)} would be too late for a roll after "
            f"{spoken(after.roll_after)}. Make remind_after the shorter, or turn it off."
        )
    was, now = _options(before), _options(after)
    changes = tuple(Change(label, was[label], now[label]) for label in now)
    table.tell(Notice("Campaign options", changes=changes))


def _options(campaign: Campaign) -> dict[str, int | str]:
    def wait(seconds: int) -> str:
        return f"after {spoken(seconds)}" if seconds else OFF

    return {
        "Clinic's Psychosurgery": campaign.clinic_skill,
        "Frequent merging": "on" if campaign.frequent_merging else OFF,
        "Remind the absent": wait(campaign.remind_after),
        "Roll for the absent": wait(campaign.roll_after),
    }


def _real_time(table: Table, typed: str) -> int:
    if fold(typed) in _WAYS_TO_SAY_OFF:
        return 0
    seconds = read_duration(table, typed)
    if not MINUTE <= seconds <= MONTH:
        raise Refusal("Give a real time from 1 minute to 1 month, such as 12 hours, or off.")
    return seconds


def _require_right(table: Table) -> None:
    if not (table.manages_server or table.is_gm):
        raise Refusal("Only a GM, or someone with Manage Server, can change who the GMs are.")
