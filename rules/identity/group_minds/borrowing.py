"""Using the skill of another mind in the hypermesh."""

import re

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.characters.points import Gauge, gauge
from rules.core.characters.skills import skill_total
from rules.core.characters.terms import Pool
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.identity.group_minds.bleed import noted
from rules.identity.group_minds.meshes import Hypermesh, fellows, link_of, linked_mesh, mesh_of
from rules.play.checks.check import Check, Spend, Use
from rules.play.checks.drafts import Draft
from rules.play.checks.extras import Vocabulary
from rules.play.checks.offering import Offering
from rules.play.checks.spends import payers
from rules.play.checks.subjects import is_skill_test
from rules.play.roster.finding import named

NPC_SKILL = 50
_BORROW = Spend(Use.BORROW)

EXTRAS = Vocabulary[Draft]()


class Loan(Record):
    """A skill, the total that it can be borrowed at, and from whom."""

    skill: str
    total: int
    lender: str


class LoansShown(Tagged, Event):
    """What a member would gain by borrowing. With `any_skill`, an NPC lends all the rest."""

    who: Who
    mesh: str
    loans: tuple[Loan, ...]
    any_skill: bool
    barred: tuple[str, ...]
    insight: Gauge


async def show_loans(table: Table, character: Character) -> None:
    mesh = await linked_mesh(table, character)
    others = await fellows(table, mesh, character.id)
    skills = {skill for ego in others if ego.owner for skill in ego.skills} - set(mesh.barred)
    best = (_best_loan(character, others, skill) for skill in sorted(skills))
    any_skill = any(ego.owner is None for ego in others)
    loans = tuple(loan for loan in best if loan)
    table.answer_privately()
    insight = gauge(character, Pool.INSIGHT)
    table.tell(LoansShown(character.who, mesh.name, loans, any_skill, mesh.barred, insight))


def _loan(lender: Ego, skill: str) -> Loan | None:
    name = "another mind" if lender.alias else lender.name
    if lender.owner is None:
        return Loan(skill, NPC_SKILL, name)
    return Loan(skill, lender.skills[skill].total, name) if skill in lender.skills else None


def _best_loan(borrower: Character, others: list[Ego], skill: str) -> Loan | None:
    own = skill_total(borrower.ego, skill, borrower.catalog)
    loans = (loan for ego in others if (loan := _loan(ego, skill)) and loan.total > own)
    return max(loans, key=lambda loan: loan.total, default=None)


async def _lenders(draft: Draft) -> tuple[Hypermesh, list[Ego]]:
    mesh = await linked_mesh(draft.table, draft.roller)
    if not is_skill_test(draft.check):
        raise Refusal("Only a skill can be borrowed: not an aptitude, rep or a bare number.")
    if draft.check.skill in mesh.barred:
        raise Refusal(f"The GM has ruled that {draft.check.skill} can't be borrowed in this mesh.")
    return mesh, await fellows(draft.table, mesh, draft.roller.id)


def _take(draft: Draft, mesh: Hypermesh, loan: Loan) -> None:
    remark = f"{loan.skill} borrowed from {loan.lender}"
    check = replace(draft.check, base=loan.total)
    draft.check = noted(draft.table, check, remark, mesh, draft.roller.ego)


@EXTRAS.extra(r"borrow(?:ed|ing)?(?: from (.+))?", "borrow", "borrow from <character>")
async def _borrow(draft: Draft, found: re.Match[str]) -> None:
    if draft.spend not in (None, _BORROW):
        raise Refusal("Borrowing a skill is the test's one pool point. Leave out the spend option.")
    draft.spend = _BORROW
    if not found[1]:
        return
    mesh, others = await _lenders(draft)
    lender = await named(draft.table, found[1])
    if lender.ego not in others:
        raise Refusal(f"{lender.name} is not another mind in {mesh.name}.")
    loan = _loan(lender.ego, draft.check.skill)
    if loan is None:
        raise Refusal(f"{lender.name} is not trained in {draft.check.skill}.")
    _take(draft, mesh, loan)


async def borrow_the_best(table: Table, draft: Draft) -> None:
    has_lender = is_skill_test(draft.check) and draft.check.base is not None
    if draft.spend is None or draft.spend.use is not Use.BORROW or has_lender:
        return
    mesh, others = await _lenders(draft)
    loan = _best_loan(draft.roller, others, draft.check.skill)
    if loan is None:
        raise Refusal(
            f"Nobody in {mesh.name} is better at {draft.check.skill} than {draft.roller.name}. "
            "/hypermesh skills shows what they can borrow."
        )
    _take(draft, mesh, loan)


async def offer_the_best(table: Table, offering: Offering) -> None:
    """Offer to borrow the mesh's best skill.

    Not in a secret mesh, since the channel can read a button.
    """
    check, roller = offering.check, offering.roller
    if check.base is not None or not is_skill_test(check) or roller.ego.owner is None:
        return
    link = await link_of(table, roller.id)
    if link is None or not payers(check, roller, Use.BORROW):
        return
    mesh = await mesh_of(table, link)
    loan = _best_loan(roller, await fellows(table, mesh, roller.id), check.skill)
    if loan and not mesh.secret and check.skill not in mesh.barred:
        offering.add(f"Borrow skill {loan.total}", Use.BORROW, Pool.INSIGHT)


async def raise_npc_skills(table: Table, draft: Draft) -> None:
    draft.check = await _as_npc(table, draft.check)


async def _as_npc(table: Table, check: Check) -> Check:
    """The check with a linked NPC's skill raised to 50, which costs no point."""
    if check.ego_id is None or check.base is not None or not is_skill_test(check):
        return check
    ego = await table.ego(check.ego_id)
    link = None if ego.owner else await link_of(table, ego.id)
    if link is None or skill_total(ego, check.skill, table.catalog) >= NPC_SKILL:
        return check
    mesh = await mesh_of(table, link)
    if check.skill in mesh.barred:
        return check
    # Players see nothing of a hidden NPC's target, so there the remark reaches the GMs alone.
    told = [f"{check.skill} drawn from the hypermesh"] if ego.alias or not mesh.secret else []
    return replace(check, base=NPC_SKILL, remarks=(*check.remarks, *told))
