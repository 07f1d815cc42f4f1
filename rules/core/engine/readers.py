"""The end of an action: who may read each of its secret reports, and the options that it took."""

from collections.abc import Iterable, Mapping
from itertools import filterfalse
from string import digits

from msgspec.structs import replace

from rules.core.base.names import fold, is_picture
from rules.core.base.records import Address, Document
from rules.core.characters.ego import Ego, as_known
from rules.core.engine.events import Audience, Report, SecretRoll, Visibility
from rules.core.engine.prompts import Prompt
from rules.core.engine.secrets import names_the_hidden
from rules.core.engine.table import Table

THE_GMS = "the GMs"

Earlier = Mapping[Address, Document | None]  # What an action changed, as it was before.


async def settle_readers(table: Table, earlier: Earlier) -> None:
    """Let in the players whose sheets have changed, and name the readers of each secret."""
    for ego_id in dict.fromkeys(kept for r in table.reports for kept in r.audience.kept_from):
        ego = await table.store.get(Ego, ego_id)
        if ego and _is_changed(ego, earlier):
            table.let_in(ego)
    audiences = {report.id: await _audience_of(table, report) for report in table.reports}
    if not (secret := {id_: its.users for id_, its in audiences.items() if its.is_secret}):
        return
    players = await _players(table, earlier, {user for users in secret.values() for user in users})

    def named(report: Report) -> Report:
        names = (players[user] for user in secret[report.id] if user in players)
        return replace(report, readers=(*names, THE_GMS))

    table.retell([named(r) if r.id in secret else r for r in table.reports])


def has_secret_options(table: Table, typed: str, egos: Iterable[Ego]) -> bool:
    """Whether a command was a secret roll, or a GM typed the name of a hidden one of those egos.

    So is whatever a GM typed for a result that is masked, such as a hidden attacker's weapon.
    A player who types such a name knows of no such character, and must not learn otherwise.
    """
    events = (event for report in table.reports for event in report.events)
    if table.audience.is_secret or any(isinstance(event, SecretRoll) for event in events):
        return True
    if not (typed and table.is_gm):
        return False
    if any(map(_is_masked, table.reports)):
        return True
    hidden = (ego for ego in egos if ego.alias)
    return any(name in fold(typed) for ego in hidden for name in (fold(ego.id), _stem(ego.name)))


def _stem(name: str) -> str:
    """The least that names a character: no emoji, and no number, which leaves its group."""
    return "".join(filterfalse(is_picture, fold(name))).rstrip(digits) or fold(name)


def _is_masked(report: Report) -> bool:
    """Whether it tells of a hidden character, other than by listing one on a board."""
    is_board = report.offer and report.offer.standing
    return any(map(names_the_hidden, report.events[:-1] if is_board else report.events))


async def _audience_of(table: Table, report: Report) -> Audience:
    """Its own or, where it puts a prompt to one person again, the prompt's."""
    offer = report.offer
    if offer is None or offer.panel or report.audience.visibility is not Visibility.PERSONAL:
        return report.audience
    prompt = await table.store.get(Prompt, offer.prompt_id)
    return prompt.audience if prompt else report.audience


def _is_changed(ego: Ego, earlier: Earlier) -> bool:
    """Whether its player could see a change: to it, its morph, or what is kept under their ids."""
    return any(
        not (isinstance(was, Ego) and as_known(was) == as_known(ego))
        for (_, document_id), was in earlier.items()
        if document_id in (ego.id, ego.morph_id)
    )


async def _players(table: Table, earlier: Earlier, users: set[int]) -> dict[int, str]:
    """The names of the players, of whom those users are wanted."""
    people = {table.actor.id: table.actor}
    if users - people.keys():
        changed = [await table.store.get(Ego, at[1]) for at in earlier if at[0] == Ego.stored_as]
        owners = (ego.owner for ego in (*await table.store.roster(), *changed) if ego)
        people = {owner.id: owner for owner in owners if owner} | people
    if table.is_gm:
        del people[table.actor.id]
    return {user: p.name for user, p in people.items() if not table.campaign.has_gm(user)}
