"""Several campaigns on one server, each tied to channels or categories.

What is done here is above any one campaign, so no campaign's undo reaches it.
"""

from rules.core.base.names import clean, match, pick
from rules.core.base.people import Person
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.engine.campaign import CAMPAIGN_ID, Campaign
from rules.core.engine.events import Event
from rules.core.engine.store import Venue
from rules.core.engine.table import Table

MAX_CAMPAIGNS = 50
_STAY_BEHIND = "Characters that were made there before stay in the campaign that had it."


class CampaignsShown(Tagged, Event):
    """A server's campaigns. The first has every channel that no other is tied to."""

    headline: str
    venues: tuple[Venue, ...]
    here: int | None = None
    remarks: tuple[str, ...] = ()
    gm: Person | None = None  # Whom the headline names.


class SecretsRouted(Tagged, Event):
    """The role whose holders are GMs, and the channel that gets a copy of each secret roll."""

    role: int | None
    channel: int | None


async def create_campaign(table: Table, name: str, place: int, gm: Person | None) -> None:
    table.require_manager()
    name = await _free_name(table, name)
    if holder := await _tied_to(table, place):
        raise Refusal(
            f"{holder.name} is played there. Choose another place, or /campaign untie it first."
        )
    if len(await table.server.venues()) >= MAX_CAMPAIGNS:
        raise Refusal(f"A server holds {MAX_CAMPAIGNS} campaigns at most.")
    campaign_id = await table.server.create_campaign(
        name, Campaign(CAMPAIGN_ID, (gm,) if gm else ())
    )
    await table.server.tie(place, campaign_id)
    headline = f"{name} begins, with {gm.name} as GM" if gm else f"{name} begins"
    next_step = "" if gm else "Name its GM there with /gm add."
    await _show(table, headline, _STAY_BEHIND, next_step, gm=gm)


async def tie(table: Table, typed: str, place: int) -> None:
    table.require_manager()
    venues = {venue.name: venue for venue in await table.server.venues()}
    venue = venues[pick(typed, venues, "campaign")]
    if place in venue.places:
        raise Refusal(f"{venue.name} is tied to that already.")
    await table.server.tie(place, venue.id)
    await _show(table, f"{venue.name} has another place to play", _STAY_BEHIND)


async def untie(table: Table, place: int) -> None:
    table.require_manager()
    venue = await _tied_to(table, place)
    if venue is None:
        raise Refusal("No campaign is tied to that. /campaign list shows the ties.")
    await table.server.tie(place, None)
    await _show(table, f"{venue.name} has left a place, and keeps all that it holds")


async def rename(table: Table, name: str) -> None:
    table.require_manager()
    name = await _free_name(table, name, but=table.campaign_id)
    await table.server.rename(table.campaign_id, name)
    await _show(table, f"This campaign is now {name}")


async def list_campaigns(table: Table) -> None:
    table.answer_privately()
    table.tell(CampaignsShown("Campaigns", tuple(await table.server.venues()), table.campaign_id))


async def set_gm_role(table: Table, role: int | None) -> None:
    table.require_manager()
    table.change_campaign(gm_role=role)
    table.tell(SecretsRouted(role, table.campaign.gm_channel))


async def set_gm_channel(table: Table, channel: int | None) -> None:
    table.require_gm("choose where secret rolls are copied")
    table.change_campaign(gm_channel=channel)
    table.tell(SecretsRouted(table.campaign.gm_role, channel))


async def _free_name(table: Table, typed: str, but: int | None = None) -> str:
    name = clean(typed)
    if match(name, (venue.name for venue in await table.server.venues() if venue.id != but)):
        raise Refusal(f"This server already has a campaign called {name}.")
    return name


async def _tied_to(table: Table, place: int) -> Venue | None:
    return next((venue for venue in await table.server.venues() if place in venue.places), None)


async def _show(table: Table, headline: str, *remarks: str, gm: Person | None = None) -> None:
    table.tell(CampaignsShown(headline, tuple(await table.server.venues()), None, remarks, gm))
