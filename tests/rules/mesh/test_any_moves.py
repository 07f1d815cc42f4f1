"""Whatever is pressed, in whatever order, the cards can be drawn and fit a message."""

import random
from contextlib import suppress

import pytest

from cogs.replies.components import view_of
from cogs.replies.messages import message_of
from rules.core.base.refusal import Refusal
from rules.core.engine.answers import Answer
from rules.core.engine.events import Form, Menu
from rules.core.engine.panels import answer_panel
from rules.play.clock import advance
from tests.support.hacking import Run

POOLS = {"insight": 9}
DRASTIC = ("close", "logoff", "wipe", "delete", "rule-out", "switch", "refresh")


@pytest.mark.parametrize("system", ["Vault", "Una", "Una's cyberbrain", "Kit's infomorph"])
async def test_a_random_hack(group, gm, alice, bob, cara, system):
    await alice.bring("Ivo", skills={"Infosec": 100}, morph={"model": "Flat", "pools": POOLS})
    await bob.bring("Una", morph={"model": "Synth"}, gear=["Medium Pistol"])
    await cara.bring("Kit", morph={"model": "Digimorph", "pools": POOLS}, skills={"Infosec": 60})
    run, chooser = Run(alice, system), random.Random(1)
    await run.set(glitches=True, countermeasures="re-authenticate, trace, egress filtering")
    group.rng.free = True
    group.rng.seed(1)
    await run.enter((), modifier=60)
    made = set()
    for _ in range(60):
        told = await run.card("hacker" if chooser.random() < 0.8 else "defender", by=gm)
        offer = told.reports[-1].offer
        answers = [
            Answer(choice.key, values)
            for choice in offer.choices
            if not isinstance(choice, Form)
            for values in ([(o.value,) for o in choice.options] if type(choice) is Menu else [()])
            if not {choice.key, *values} & set(DRASTIC)
        ]
        if not answers:
            await gm(advance, 600)
            continue
        answer = chooser.choice(answers)
        with suppress(Refusal):
            told = await gm(answer_panel, offer.prompt_id, answer)
            made.add(answer.values or answer.key)
        for report in told.reports:
            assert len(view_of(message_of(report, gm.viewer).items).to_components()) <= 5
    assert len(made) > 10
