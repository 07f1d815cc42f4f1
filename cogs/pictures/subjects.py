"""Which events show a portrait, and which have a picture."""

from cogs.pictures import fork_tree, links, odds
from cogs.pictures.drawing import Picture
from rules.core.base.people import Who
from rules.core.base.records import walk
from rules.core.engine.events import Event
from rules.identity.forks.frequent_merging import MonthlyTestDue
from rules.identity.forks.merge_plan import MergeForecast
from rules.identity.forks.tree import FamilyTree
from rules.identity.group_minds.mesh_status import MeshShown
from rules.identity.morphs.resleeving import Resleeved
from rules.identity.psi.swarm import SwarmShown
from rules.play.checks.check import Target, TestResult
from rules.play.rolls.rolling import DiceRolled
from rules.play.sheets.portraits import PortraitShown
from rules.play.sheets.sheet import Sheet
from rules.table.story.speech import Said

_WEB = 3  # Minds. A change among fewer reads better in words.


def sitter_of(event: Event) -> Who | None:
    """Whose portrait heads an event: for any with a test in it, whoever rolled first, or is to."""
    if isinstance(event, Sheet | Said | PortraitShown | DiceRolled | Resleeved):
        return event.who
    parts = walk(event)
    targets = [part.target for part in parts if type(part) is TestResult]
    targets += (part for part in parts if type(part) is Target)
    return targets[0].who if targets else None


def picture_of(event: Event) -> Picture | None:
    match event:
        case FamilyTree():
            return fork_tree.picture(event)
        case SwarmShown() if len(event.members) >= (_WEB if event.made or event.broken else 1):
            return links.of_swarm(event)
        case MeshShown() if event.minds:
            return links.of_mesh(event)
        case MergeForecast() | MonthlyTestDue() if event.prospects:
            return odds.picture(event.prospects)
    return None
