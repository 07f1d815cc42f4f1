"""The bot as it stops."""

import asyncio


async def test_becoming_ready_just_after_a_stop_starts_no_timer(newcomers, simcord_bot, caplog):
    await simcord_bot.close()
    await simcord_bot.on_ready()
    await asyncio.sleep(0.05)
    assert "Error in the timer's" not in caplog.text
