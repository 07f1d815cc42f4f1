"""Cards for missions, egocasting and fake IDs."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.wording import changed, dotted
from rules.core.base.durations import spoken
from rules.core.base.refusal import counted, listed
from rules.core.characters.ego import FakeId
from rules.identity.morphs.bank import EVERYTHING
from rules.table.missions.debriefing import MissionEnded
from rules.table.missions.egocasting import Egocast
from rules.table.missions.fake_ids import FAKE_EGO_ID, PapersShown
from rules.table.missions.missions import Agent, MissionShown, Readiness

_STEPS = {
    Readiness.TO_EGOCAST: "yet to egocast",
    Readiness.TO_SLEEVE: "needs a morph",
    Readiness.TO_SHOP: "needs gear",
    Readiness.READY: "ready",
}


@render.register
def mission_shown(event: MissionShown) -> Card:
    if event.is_over:
        return Card("This mission is over", tone=Tone.QUIET)
    bank, agents = event.bank, event.agents
    ready = sum(agent.readiness is Readiness.READY for agent in agents)
    unsaved = [agent.who.name for agent in agents if not agent.backed_up]
    provisos = [
        "By egocast" * event.egocast,
        "Every morph in stock" * (EVERYTHING in bank.always),
        "No Resources" * (not bank.resources),
        "No favors" * (not bank.networks),
        "No sharing GP" * (not bank.sharing),
    ]
    lines = [
        f"**{bank.points}** Morph Points and **{bank.gear_allowance}** Gear Points each",
        dotted(provisos),
        f"Not to be had: {dotted((*bank.banned, *bank.never))}" * bool(bank.banned or bank.never),
        f"No backup taken of {listed(unsaved)}" if unsaved else "Everyone is backed up.",
    ]
    title = dotted(["Mission", ", ".join(bank.places), f"{ready} of {len(agents)} ready"])
    tone = Tone.GOOD if ready == len(agents) else Tone.WAITING
    return Card(title, lines, [Field("The team", list(map(_agent, agents)))], tone)


def _agent(agent: Agent) -> str:
    mark = "✅" if agent.readiness is Readiness.READY else "⏳"
    is_there = agent.readiness in (Readiness.TO_SHOP, Readiness.READY)
    state = [_STEPS[agent.readiness], agent.morph * is_there, f"{agent.gear_points} GP left"]
    return f"{mark} **{agent.who.name}** {dotted(state)}"


@render.register
def mission_ended(event: MissionEnded) -> Card:
    lines = [
        f"**{reward.who.name}** {dotted(map(changed, reward.changes))}"
        for reward in event.rewards
        if reward.changes
    ]
    title = dotted(["The mission is over", ", ".join(event.places)])
    return Card(title, [event.reason, *lines], tone=Tone.GOOD, footer="Unspent GP is lost.")


@render.register
def egocast(event: Egocast) -> Card:
    stashed = counted(len(event.stashed), "item") * bool(event.stashed)
    if event.home:
        lines = [
            "" if event.morph else "⚠ The morph that they left is gone, so they are as they were.",
            f"Takes up {counted(len(event.taken), 'item')} left at home." * bool(event.taken),
            f"Stashed from the field: {dotted(event.stashed)}" * bool(stashed),
        ]
        return Card(f"{event.who.name} egocasts home", lines)
    left = [part for part in (f"the {event.morph}" * bool(event.morph), stashed) if part]
    lines = [
        f"Leaves {listed(left)} in storage." * bool(left),
        f"Takes along: {dotted(event.taken)}" * bool(event.taken),
        f"It takes {spoken(event.time)}." if event.time else "",
    ]
    return Card(f"{event.who.name} egocasts out", lines)


@render.register
def papers_shown(event: PapersShown) -> Card:
    lines = [_fake_id(fake) for fake in event.fake_ids]
    if event.blank:
        lines.append(f"{counted(event.blank, FAKE_EGO_ID)} to set up")
    none = f"No fake ID yet. /gear shop and /gear get sell the {FAKE_EGO_ID}."
    title = f"{event.who.name} goes by {event.posing_as or 'their own name'}"
    footer = "Rep Tests, favors and changes of rep are those of the name in use."
    return Card(title, lines or [none], footer=footer)


def _fake_id(fake: FakeId) -> str:
    scores = dotted(f"{network} {score}" for network, score in fake.rep.items())
    return f"**{fake.name}** {'blown' if fake.is_blown else scores}"
