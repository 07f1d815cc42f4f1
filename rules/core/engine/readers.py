"""The end of an action: who may read each of its secret reports, and the options that it took."""

from collections.abc import Iterable, Mapping
from string import digits

from msgspec.structs import replace

from rules.core.base.names import fold
from rules.core.base.records import Address, Document
from rules.core.characters.ego import Ego, as_known
from rules.core.engine.events import Report, SecretRoll
from rules.core.engine.table import Table

THE_GMS = "the GMs"

Earlier = Mapping[Address, Document | None]  # What an action changed, as it was before.


async def settle_readers(table: Table, earlier: Earlier) -> None:
    """Let in the players whose sheets have changed, and name the readers of each secret."""
    secret = [report.audience for report in table.reports if report.audience.is_secret]
    if not secret:
        return
    for ego_id in dict.fromkeys(ego_id for audience in secret for ego_id in audience.kept_from):
        ego = await table.store.get(Ego, ego_id)
        if ego and _is_changed(ego, earlier):
            table.let_in(ego)
    players = await _players(table, earlier)

    def named(report: Report) -> Report:
        names = (players[user] for user in report.audience.users if user in players)
        return replace(report, readers=(*names, THE_GMS))

    table.retell([named(r) if r.audience.is_secret else r for r in table.reports])


def has_secret_options(table: Table, typed: str, egos: Iterable[Ego]) -> bool:
    """Whether a command was a secret roll, or a GM typed the name of a hidden one of those egos.

    A player who types such a name knows of no such character, and must not learn otherwise.
    """
    events = (event for report in table.reports for event in report.events)
    if table.audience.is_secret or any(isinstance(event, SecretRoll) for event in events):
        return True
    hidden = (ego for ego in egos if ego.alias and table.is_gm)
    # Less its number, a name is also that of its group.
    names = (name for ego in hidden for name in (ego.id, ego.name.rstrip(digits) or ego.name))
    return any(fold(name) in fold(typed) for name in names)


def _is_changed(ego: Ego, earlier: Earlier) -> bool:
    """Whether its player could see a change: to it, its morph, or what is kept under their ids."""
    return any(
        not (isinstance(was, Ego) and as_known(was) == as_known(ego))
        for (_, document_id), was in earlier.items()
        if document_id in (ego.id, ego.morph_id)
    )


async def _players(table: Table, earlier: Earlier) -> dict[int, str]:
    """The names of the players who could be in an audience of this action's."""
    people = {table.actor.id: table.actor}
    if any(user not in people for report in table.reports for user in report.audience.users):
        changed = [await table.store.get(Ego, at[1]) for at in earlier if at[0] == Ego.stored_as]
        owners = (ego.owner for ego in (*await table.store.roster(), *changed) if ego)
        people = {owner.id: owner for owner in owners if owner} | people
    if table.is_gm:
        del people[table.actor.id]
    return {user: p.name for user, p in people.items() if not table.campaign.has_gm(user)}
