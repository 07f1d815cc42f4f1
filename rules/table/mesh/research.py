"""Online research and tracking: a Research Test with the book's modifiers and timeframes."""

from fractions import Fraction

from rules.core.base.durations import HOUR
from rules.core.base.lists import items_in
from rules.core.base.names import clean, pick
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.table import Table
from rules.core.engine.timing import read_duration
from rules.play.checks.check import Check, Spend
from rules.play.checks.drafts import Draft
from rules.play.checks.extras import apply_extras
from rules.play.checks.flow import roll_test
from rules.play.checks.opposed import oppose
from rules.play.roster.aliases import targeted
from rules.table.mesh.contests import mesh_task
from rules.table.mesh.preparing import MAX_LABEL

ONLINE = "Online research"


class Inquiry(Record):
    """A kind of search: its timeframe, its modifier, and the skill that can evade it."""

    timeframe: str = ""
    modifier: int = 0
    evaded_by: str = ""
    skill: str = "Research"


class Factor(Record):
    """A row of the research or the biometric table."""

    modifier: int = 0
    time: Fraction = Fraction(1)


INQUIRIES = {
    ONLINE: Inquiry("1 hour"),
    "Search a mote or a host": Inquiry("1 turn"),
    "Search a PAN": Inquiry("1d6 turns"),
    "Search a small server": Inquiry("1d6 turns"),
    "Search a large server": Inquiry("1d6 minutes"),
    "Search a tacnet": Inquiry("1d6 minutes"),
    "Search a small network": Inquiry("1d6*5 minutes"),
    "Search a large network": Inquiry("1d6*10 minutes"),
    "Browse a system for clues": Inquiry("1 hour"),
    "Trace a mesh ID": Inquiry(evaded_by="Infosec"),
    "Trace a mesh ID in privacy mode": Inquiry(modifier=-30, evaded_by="Infosec"),
    "Trace a discarded burner ID": Inquiry(modifier=-30, evaded_by="Infosec"),
    "Track by biometrics": Inquiry(evaded_by="Infiltrate"),
    "Track by eye on the feeds": Inquiry(evaded_by="Infiltrate", skill="Perceive"),
    "Track mesh activity": Inquiry("1 hour", -30),
    "Track one service by hacking": Inquiry("1 hour", skill="Infosec"),
}

FACTORS = {
    "Conflicting sources": Factor(-10),
    "A hint": Factor(10),
    "Several hints": Factor(20),
    "Corroborating details": Factor(30),
    "Widespread": Factor(time=Fraction(1, 2)),
    "Buried": Factor(time=Fraction(2)),
    "Unusual": Factor(-10),
    "Obscure": Factor(-20),
    "Very obscure": Factor(-30),
    "Private data": Factor(-30),
    "Small data set": Factor(time=Fraction(1, 2)),
    "Large data set": Factor(time=Fraction(4)),
    "Massive data set": Factor(time=Fraction(20)),
    "Forecast from a week": Factor(-30),
    "Forecast from a year": Factor(10),
    "Forecast from five years": Factor(30),
    "Live scan of a neighborhood": Factor(-10),
    "Live scan of a city": Factor(-30),
    "Small habitat": Factor(-10),
    "Medium habitat": Factor(-20),
    "Large habitat": Factor(-30),
    "Heavy traffic": Factor(-10),
    "Multiple biometrics": Factor(10),
    "Scarce sensors": Factor(-10),
    "Private sensor net": Factor(10),
    "Several private sensor nets": Factor(20),
    "Every private sensor net": Factor(30),
    "Quarry in privacy mode": Factor(-10),
}


class ResearchOrder(Record):
    """What is looked for, and how."""

    inquiry: str = ONLINE
    topic: str = ""
    factors: str = ""
    evader: str | None = None
    extras: str = ""
    modifier: int = 0
    spend: Spend | None = None


async def research(table: Table, searcher: Character, order: ResearchOrder) -> None:
    inquiry = INQUIRIES[order.inquiry]
    label = clean(order.topic, "topic", MAX_LABEL) if order.topic.strip() else order.inquiry
    draft = Draft(table, Check(searcher.id, inquiry.skill, label=label, at_home=True), searcher)
    draft.add(order.inquiry, inquiry.modifier)
    draft.add("Modifier", order.modifier)
    scale = Fraction(1)
    for name in dict.fromkeys(pick(item, FACTORS, "factor") for item in items_in(order.factors)):
        draft.add(name, FACTORS[name].modifier)
        scale *= FACTORS[name].time
    evasion = await _evasion(table, searcher, order)
    await apply_extras(draft, order.extras)
    usual = (
        read_duration(table, inquiry.timeframe) if inquiry.timeframe and not draft.timeframe else 0
    )
    if evasion and evasion.skill == "Infosec":
        usual = HOUR
    timeframe = int((draft.timeframe or usual) * scale)
    task = mesh_task(searcher, timeframe, draft.time_change) if timeframe else None
    if evasion:
        await oppose(table, draft.check, evasion, spend=order.spend, task=task)
    else:
        await roll_test(table, draft.check, spend=order.spend, task=task)


async def _evasion(table: Table, searcher: Character, order: ResearchOrder) -> Check | None:
    if order.evader is None:
        return None
    if not (skill := INQUIRIES[order.inquiry].evaded_by):
        raise Refusal("Only a trace, or tracking by biometrics or by eye, can be evaded.")
    if (evader := await targeted(table, order.evader)).id == searcher.id:
        raise Refusal("A character can't evade themself.")
    return Check(evader.id, skill, at_home=True)
