"""What being so close does to tests: moods, personality bleed, and no lies."""

import re

from msgspec.structs import replace

from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.identity.group_minds.meshes import (
    Hypermesh,
    confiding,
    fellows,
    is_discreet,
    link_of,
    linked_mesh,
    mesh_of,
)
from rules.play.checks.check import Check, Modifier, Spend, situational
from rules.play.checks.drafts import Draft
from rules.play.checks.extras import Vocabulary
from rules.play.checks.flow import roll_test
from rules.play.roster.finding import named

BLEED = 30
_BLEED = "Personality bleed"
_NO_LIES = "Impossible: minds in one hypermesh can't deceive each other."

EXTRAS = Vocabulary[Draft]()


def noted(table: Table, check: Check, remark: str, mesh: Hypermesh, *egos: Ego) -> Check:
    """With a remark for all who see the roll, or if that gives away a secret, told aside."""
    if not is_discreet(mesh, *egos):
        return replace(check, remarks=(*check.remarks, remark))
    with confiding(table, replace(mesh, secret=True), egos[0]):
        table.tell(Notice(f"{egos[0].name} and {mesh.name}", (remark,), about=(egos[0].who,)))
    return check


async def read_mood(
    table: Table, character: Character, typed: str, modifier: int, spend: Spend | None
) -> None:
    mesh, other = await _fellow(table, character, typed)
    check = Check(
        character.id,
        "Perceive",
        label=f"Sensing {other.public_name}'s mood",
        modifiers=situational(modifier),
        remarks=("A success picks up any change in how they feel.",),
    )
    with confiding(table, replace(mesh, secret=is_discreet(mesh, other)), character.ego):
        await roll_test(table, check, spend=spend)


async def _fellow(table: Table, character: Character, typed: str) -> tuple[Hypermesh, Ego]:
    mesh, other = await linked_mesh(table, character), await named(table, typed)
    if other.ego not in await fellows(table, mesh, character.id):
        raise Refusal(f"{other.name} is not another mind in {mesh.name}.")
    return mesh, other.ego


@EXTRAS.extra(r"impersonat(?:e|ing) (.+)", "impersonate <character>")
async def _impersonate(draft: Draft, found: re.Match[str]) -> None:
    mesh, other = await _fellow(draft.table, draft.roller, found[1])
    draft.add(_BLEED, BLEED, secret=is_discreet(mesh, draft.roller.ego, other))


@EXTRAS.extra(r"identify(?:ing)?(?: (\D.*))?", "identify", "identify <character>")
async def _identify(draft: Draft, found: re.Match[str]) -> None:
    """Add the modifier for telling minds apart.

    Whichever side rolls Kinesics is trying to tell who the other is.
    """
    table, opposition = draft.table, draft.opposition
    if draft.check.skill == "Kinesics":
        subject = (await named(table, found[1])).id if found[1] else None
        draft.check = await _blurred(
            table, draft.check, subject or (opposition.ego_id if opposition else None)
        )
    elif opposition and opposition.skill == "Kinesics" and not found[1]:
        draft.opposition = await _blurred(table, opposition, draft.check.ego_id)
    else:
        raise Refusal("Identifying someone is a Kinesics test.")


async def _blurred(table: Table, check: Check, ego_id: str | None) -> Check:
    """Make one side's test against a blurred mind.

    Someone outside every mesh is no error: a refusal would tell who is inside a secret one.
    """
    if ego_id is None:
        raise Refusal("Say who is being identified, as in “identify Hex”.")
    link = await link_of(table, ego_id)
    if link is None:
        return check
    secret = is_discreet(await mesh_of(table, link), await table.ego(ego_id))
    return replace(check, modifiers=(*check.modifiers, Modifier(_BLEED, -BLEED, secret)))


async def flag_deceit(table: Table, draft: Draft) -> None:
    one, other = draft.check, draft.opposition
    if not (other and one.ego_id and other.ego_id and "Deceive" in (one.skill, other.skill)):
        return
    first, second = await link_of(table, one.ego_id), await link_of(table, other.ego_id)
    if first and second and first.mesh_id == second.mesh_id:
        egos = await table.ego(first.id), await table.ego(second.id)
        draft.check = noted(table, one, _NO_LIES, await mesh_of(table, first), *egos)
