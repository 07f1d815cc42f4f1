"""Runs a script with discord.py pointed at the stand-in: launch.py URL MISSING SCRIPT [ARGUMENTS].

MISSING is a list of modules, with commas, that the script will fail to import.
With LOADED_DICE set, every die falls an eighth of the way up: 12 on a d100, and 1 on a d6.
"""

import os
import random
import runpy
import sys

import discord.gateway
import discord.http
import yarl

_, url, missing, *sys.argv = sys.argv
assert yarl.URL(url).host == "127.0.0.1"
if "demo" not in sys.argv:  # simcord replaces the network, and expects Discord's own paths.
    discord.http.Route.BASE = url
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url).with_scheme("ws")
if os.environ.get("LOADED_DICE"):
    random.SystemRandom.randint = lambda _, low, high: low + (high - low) // 8
sys.modules.update(dict.fromkeys(filter(None, missing.split(","))))
runpy.run_path(sys.argv[0], run_name="__main__")
