"""Who the GMs are, and the options that they set."""

from rules.core.base.people import Person
from rules.core.base.refusal import Refusal
from rules.core.engine.events import Change, Notice
from rules.core.engine.table import NO_GM, Table

MAX_GMS = 25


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
    table: Table, clinic_skill: int | None, frequent_merging: bool | None
) -> None:
    """Change the options that are given, and show them all."""
    before = table.campaign
    if clinic_skill is None and frequent_merging is None:
        table.answer_privately()
    else:
        table.require_gm("change the campaign's options")
        table.change_campaign(
            clinic_skill=before.clinic_skill if clinic_skill is None else clinic_skill,
            frequent_merging=before.frequent_merging
            if frequent_merging is None
            else frequent_merging,
        )
    after, state = table.campaign, ("off", "on")
    changes = (
        Change("Clinic's Psychosurgery", before.clinic_skill, after.clinic_skill),
        Change("Frequent merging", state[before.frequent_merging], state[after.frequent_merging]),
    )
    table.tell(Notice("Campaign options", changes=changes))


def _require_right(table: Table) -> None:
    if not (table.manages_server or table.is_gm):
        raise Refusal("Only a GM, or someone with Manage Server, can change who the GMs are.")
