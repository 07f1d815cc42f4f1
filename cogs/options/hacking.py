"""The options of /hack."""

from discord.app_commands import Namespace, Transform

from cogs.options.choices import members
from cogs.options.kinds import OneOf, Suggested, Suggestions, among
from cogs.options.lists import next_in_list
from rules.core.base.names import match
from rules.core.engine.table import Table
from rules.play.roster.aliases import targeted
from rules.play.roster.finding import typed_names, visible
from rules.table.mesh.defenders import alis_in
from rules.table.mesh.entering import Method
from rules.table.mesh.intruding import OPENINGS
from rules.table.mesh.research import FACTORS, INQUIRIES
from rules.table.mesh.setting_up import NOBODY
from rules.table.mesh.systems import made_systems, mindware_of, system_names
from rules.table.mesh.terms import Countermeasure, Device, Tactic


async def _names(table: Table, typed: str) -> list[str]:
    """Every system, and the mind of a character whose name has been typed in full."""
    names = await system_names(table)
    name = match(typed.replace("’", "'").partition("'")[0], names)
    if name and name not in await made_systems(table):
        owner = await table.at_home((await targeted(table, name)).ego)
        names += [f"{name}'s {part}" for part in [mindware_of(owner)] if part]
    return names


async def _systems(table: Table, typed: str, _: Namespace) -> Suggestions:
    return among(typed, await _names(table, typed))


async def _new_systems(table: Table, typed: str, _: Namespace) -> Suggestions:
    return among(typed, await _names(table, typed), or_new=True)


async def _any_systems(table: Table, typed: str, _: Namespace) -> Suggestions:
    return among(typed, [*(device.value for device in Device), *await _names(table, typed)])


async def _defenders(table: Table, typed: str, _: Namespace) -> Suggestions:
    if typed.strip().isdecimal():
        return [(f"{typed.strip()} · an ALI with that Infosec", typed.strip())]
    return among(typed, [*alis_in(table.catalog), NOBODY, *typed_names(await visible(table))])


async def _countermeasures(_: Table, typed: str, __: Namespace) -> Suggestions:
    return next_in_list(typed, [*(each.value for each in Countermeasure), NOBODY])


async def _factors(_: Table, typed: str, __: Namespace) -> Suggestions:
    return next_in_list(typed, FACTORS)


SystemOption = Transform[str, Suggested(_systems)]
NewSystem = Transform[str, Suggested(_new_systems)]
AnySystem = Transform[str, Suggested(_any_systems)]
DefenderOption = Transform[str, Suggested(_defenders)]
Countermeasures = Transform[str, Suggested(_countermeasures)]
Factors = Transform[str, Suggested(_factors, longest=400)]
DeviceOption = Transform[Device, members(Device)]
TacticOption = Transform[Tactic, members(Tactic)]
MethodOption = Transform[Method, members(Method)]
Opening = Transform[str, OneOf({opening: opening for opening in OPENINGS})]
InquiryOption = Transform[str, OneOf({name: name for name in INQUIRIES})]
