"""The card for a portrait."""

from cogs.embeds.cards import Card, render
from rules.play.sheets.portraits import Likeness, PortraitShown

_WORN = {
    None: "They wear none. Attach an image to /character portrait to give them one.",
    Likeness.EGO: "They wear their ego's, in any morph that has none.",
    Likeness.MORPH: "They wear their morph's, which stays with the body when they resleeve.",
}


@render.register
def portrait_shown(event: PortraitShown) -> Card:
    title = f"{event.who.name} · Portrait"
    if event.given:
        title = f"{event.who.name}'s {event.given} has a new portrait"
    elif event.removed:
        title = f"The portrait of {event.who.name}'s {event.removed} is removed"
    hidden = "Players won't see it while they are hidden." if event.who.alias and event.worn else ""
    footer = "/undo passes over portraits." if event.given or event.removed else ""
    return Card(title, [_WORN[event.worn], hidden], footer=footer)
