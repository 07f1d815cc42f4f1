"""Runs a script with discord.py pointed at the stand-in: launch.py URL SCRIPT [ARGUMENTS]."""

import runpy
import sys

import discord.gateway
import discord.http
import yarl

_, url, *sys.argv = sys.argv
assert yarl.URL(url).host == "127.0.0.1"
discord.http.Route.BASE = url
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url).with_scheme("ws")
runpy.run_path(sys.argv[0], run_name="__main__")
