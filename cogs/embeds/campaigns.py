"""Cards for a server's campaigns."""

from cogs.embeds.cards import Card, Field, render
from cogs.embeds.wording import dotted
from rules.table.campaign.campaigns import CampaignsShown, SecretsRouted


@render.register
def campaigns_shown(event: CampaignsShown) -> Card:
    fields = []
    for at, venue in enumerate(event.venues):
        places = [*(f"<#{place}>" for place in venue.places), "" if at else "every other channel"]
        name = f"{venue.name} (here)" if venue.id == event.here else venue.name
        fields.append(Field(name, [dotted(places) or "No channel. /campaign tie gives it one."]))
    return Card(
        event.headline,
        event.remarks,
        fields,
        footer="A thread follows its channel, and a channel its category.",
    )


@render.register
def secrets_routed(event: SecretsRouted) -> Card:
    lines = [
        f"Everyone with <@&{event.role}> is a GM." if event.role else "There is no GM role.",
        f"Each secret roll is copied to <#{event.channel}>. "
        "The server's owner and administrators can read it too."
        if event.channel
        else "Secret rolls are not copied anywhere.",
    ]
    return Card("Who sees this campaign's secrets", lines)
