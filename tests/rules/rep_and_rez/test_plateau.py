"""Skills of 60 or more gain one point a week in all."""

from rules.core.base.durations import WEEK
from rules.play.clock import advance
from rules.play.training.orders import Goods, PurchaseOrder
from rules.table.rez.spending import spend_rez


async def test_skills_past_60_wait_their_turn(alice, gm, group):
    await alice.bring("Ivo", rez=2, skills={"Guns": 60, "Fray": 70})
    await alice.acts(spend_rez, PurchaseOrder(Goods.SKILL, "Guns 3, Fray 2"))
    await alice.acts(spend_rez, PurchaseOrder(Goods.SKILL, "Guns"))
    for week in range(1, 11):
        await gm(advance, WEEK)
        ivo = await group.character("Ivo")
        assert ivo.skill("Guns") + ivo.skill("Fray") == 130 + week
    assert (ivo.skill("Guns"), ivo.skill("Fray")) == (68, 72)
