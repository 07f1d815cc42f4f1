"""How sleights and influence effects bear on an ordinary test."""

import re

from msgspec.structs import replace

from rules.core.base.names import fold
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.catalog import Special
from rules.core.characters.effects import Stat
from rules.core.characters.skills import skill_total
from rules.core.engine.table import Table
from rules.identity.psi.active import running
from rules.identity.psi.links import is_secret
from rules.identity.psi.relaying import flags_after_relaying
from rules.identity.psi.sleights import PSI, SYNCHRONEITY, require
from rules.identity.psi.synchroneity import partners
from rules.play.checks.claims import offer
from rules.play.checks.drafts import Draft
from rules.play.checks.extras import Vocabulary
from rules.play.checks.subjects import is_skill_test

EXTRAS = Vocabulary[Draft]()


@EXTRAS.extra(r"in sync|coordinat(?:ed|ing)|(?:sleight:? )?synchron(?:e|ic)ity", "in sync")
async def _coordinate(draft: Draft, _: re.Match[str]) -> None:
    roller = draft.roller
    require(roller, SYNCHRONEITY)
    others = await partners(draft.table, roller.ego)
    if not others:
        raise Refusal(
            f"{roller.name} is in sync with nobody. That takes a fork who is near (/psi near) or "
            f"a linked async (/swarm link), who has {SYNCHRONEITY} too."
        )
    covert = any(ego.is_secret_fork for ego in (roller.ego, *others))
    secret = covert or await is_secret(draft.table, roller.id, *(ego.id for ego in others))
    draft.add(SYNCHRONEITY, roller.bonus(Stat.COORDINATION), secret=secret)


@EXTRAS.extra(r"thwarted(?: (\D.*))?", "thwarted", "thwarted <behavior>")
async def _thwarted(draft: Draft, found: re.Match[str]) -> None:
    roller, wanted = draft.roller, fold(found[1] or "")
    hidden = {c.name for c in roller.ego.conditions if c.secret and not draft.table.is_gm}
    behaviors = [s for s in roller.having(Stat.THWARTED) if s.name not in hidden]
    fitting = [s for s in behaviors if wanted in fold(s.name)]
    if len(fitting) != 1:
        held = listed(s.name for s in behaviors) or "no Enhanced or Restricted Behavior"
        raise Refusal(f"Name one behavior, as in “thwarted Curiosity”. {roller.name} has {held}.")
    draft.add(fitting[0].name, fitting[0].effects[Stat.THWARTED], secret=fitting[0].secret)


async def apply_sleights(table: Table, draft: Draft) -> None:
    roller, check = draft.character, draft.check
    if roller is None or not roller.ego.conditions:
        return
    remarks = list(flags_after_relaying(roller) if check.skill == PSI else ())
    for active in await running(table, roller.id):
        if not is_skill_test(check) or (active.target, active.detail) != (roller.id, check.skill):
            continue
        special, told = table.catalog.sleights[active.sleight].use.special, active.audience
        own = check.base or skill_total(roller.ego, check.skill, table.catalog)
        if special is Special.BLOCK_SKILL:
            remarks.append("⚠ This skill can't be used just now.")
        elif check.skill == PSI and not roller.psi_level:
            continue
        elif special is Special.IMPLANT_SKILL and own < active.value:
            check = replace(check, base=active.value)
            remarks += ["Uses an implanted skill."] if told.is_public else []
    draft.check = check
    for remark in remarks:
        draft.remark(remark)


async def offer_sleights(table: Table, draft: Draft) -> None:
    """Offer the bonus of each psi-gamma sleight that is at work for the roller."""
    roller = draft.character
    if roller is None or not (roller.psi_level or roller.ego.conditions):
        return
    opponent = draft.opposition.ego_id if draft.opposition else draft.check.opponent
    at_work = sorted(await running(table, roller.id), key=lambda active: active.target == opponent)
    held = {
        active.sleight: (active, bonus)
        for active in at_work
        if (bonus := table.catalog.sleights[active.sleight].bonus)
        and roller.id == (active.target if bonus.for_target else active.user)
    }
    for name, (active, bonus) in held.items():
        offer(draft, name, replace(bonus, value=active.value), secret=active.audience.is_secret)
