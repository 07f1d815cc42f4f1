"""A disposable launcher fires the missile that it came with, once."""

import pytest

STUN = "Disposable Launcher (Stun)"


@pytest.fixture(autouse=True)
async def _armed(ivo):
    await (await ivo("gear shop", item=f"{STUN} x2")).press("Confirm")


@pytest.mark.parametrize("typed", [STUN, "Disposable Launcher", "Disposable Launcher with Stun"])
async def test_it_needs_no_telling_what_it_holds(ivo, typed):
    assert "Disposable Launcher with Stun" in await ivo("attack", 12, 4, weapon=typed)


async def test_it_fires_no_other_missile_but_takes_either_setting(ivo):
    seen = await ivo("attack", weapon="Disposable Launcher with Thermobaric")
    assert seen.refused
    assert "Stun" in seen
    offered = (await ivo.suggest("attack", "weapon", "Disposable")).values()
    assert sorted(offered) == [f"Disposable Launcher with {m}" for m in ("Overload", "Stun")]
    assert "Overload" in await ivo("attack", 12, weapon="Disposable Launcher with Overload")


async def test_each_is_used_up_and_none_is_reloaded(ivo):
    for _ in range(2):
        await ivo("attack", 12, 4, weapon=STUN)
        assert "can't be reloaded" in await ivo("reload")
    assert "no Disposable Launcher with Stun left" in await ivo("attack", weapon=STUN)


async def test_of_two_kinds_the_one_named_is_used_up(ivo):
    await ivo("gear add", item="Disposable Launcher (Frag)")
    assert "Say what it fires" in await ivo("attack", weapon="Disposable Launcher")
    await ivo("attack", 12, *[1] * 6, weapon="Disposable Launcher with Frag")
    assert {f"{STUN} (2)", "Disposable Launcher (Frag) (0)"} <= set((await ivo.export())["gear"])


async def test_one_with_no_missile_named_fires_any(una):
    await una("gear add", item="Disposable Launcher")
    assert "Frag" in await una("attack", 12, *[1] * 6, weapon="Disposable Launcher with Frag")
