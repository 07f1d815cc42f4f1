"""How long a `/roll` waits on one server, while another at the limits does its costliest."""

import asyncio

from tests.benchmarks.worlds import BUSY, GM, PLAYER
from tests.standin.payloads import User
from tests.support.sheet_files import sheet_file

_OTHER = BUSY + 1
_LONGEST_SHEET = sheet_file(
    "Packrat",
    skills={f"Know: Subject {n}": 40 for n in range(150)},
    gear=[f"Curio {n} " + "of no known use " * 10 for n in range(200)],
)
# Who, the command, its options, and the button that confirms it.
COSTLY = (
    (GM, "odds", {"of": "22d1000"}, ""),
    (GM, "help", {"task": "the first use reads the manual"}, ""),
    (GM, "test", {"skill": "Guns", "character": ", ".join(f"Node {n + 1}" for n in range(25))}, ""),
    (GM, "npc list", {}, ""),
    (GM, "gm party", {}, ""),
    (GM, "history", {"last": 100, "search": "nothing like it"}, ""),
    (GM, "history", {"export": True}, ""),
    (GM, "recap", {}, ""),
    (GM, "hypermesh jam", {"mesh": "Choir"}, ""),
    (GM, "clock advance", {"by": "1 year"}, ""),
    (GM, "npc delete", {"npc": "Async"}, ""),
    (GM, "undo", {}, "Undo"),
    (GM, "campaign export", {}, ""),
    (PLAYER, "erase me", {}, "Erase"),
    (GM, "erase campaign", {}, "Erase"),
    (GM, "gm add", {"user": User(GM.id)}, ""),
    (GM, "campaign import", {"file": "campaign.json"}, ""),
    (GM, "npc delete", {"npc": "Cadet 1"}, ""),
    (GM, "character import", {"file": "sheet.yaml"}, ""),
    (GM, "character print", {"character": "Packrat"}, ""),
)


async def _carry_out(discord, person, command, options, button):
    if name := options.get("file"):
        options = {"file": discord.upload(name, discord.rest.files[name])}
    exchange = await discord.command(BUSY, person.id, command, **options)
    await exchange.until(lambda: '"title"' in exchange.text or exchange.response.get("type") == 4)
    assert '"title"' in exchange.text, f"/{command} was refused: {exchange.text}"
    if button:
        pressed = await discord.press(exchange, button)
        await pressed.until(lambda: pressed.text, 120)


async def rows(host):
    discord, longest = host.discord, {}
    discord.upload("sheet.yaml", _LONGEST_SHEET)
    await discord.answer(_OTHER, PLAYER.id, "roll", dice="1d100")
    for person, command, options, button in COSTLY:
        work = asyncio.create_task(_carry_out(discord, person, command, options, button))
        while not work.done():
            rolled = await (await discord.command(_OTHER, PLAYER.id, "roll", dice="1d100")).wait()
            longest[command] = max(longest.get(command, 0), rolled.seconds * 1000)
            await asyncio.sleep(0.01)
        await work
    first, second, *_ = sorted(longest, key=longest.get, reverse=True)
    return [
        (
            "Longest wait of a `/roll`, beside a campaign at the limits",
            f"{longest[first]:.0f} ms",
            f"`/{first}`",
            f"next: {longest[second]:.0f} ms, `/{second}`",
            "250 ms",
        )
    ]
