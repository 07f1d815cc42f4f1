# Copy this file to config.yaml. Every key is optional. See docs/hosting.md.

# The bot's token, from the Bot page of your application at
# https://discord.com/developers/applications. Keep it secret.
# The environment variable DISCORD_TOKEN, if set, is used instead.
token:

# The SQLite file, made on first start. A relative path starts from this file's folder.
database: ep2bot.db

# A server's id, while you work on the bot. Commands then go to that server alone, and
# change there at once.
dev_guild:

# debug, info, warning or error. The invite link is logged at info.
log_level: info

# How many commands and button presses one user may send in a minute.
commands_per_minute: 120

# Only for a bot that has outgrown one process: the shards that this process serves, such as
# [0, 1], and how many there are in all. Each process needs its own database, which records
# its shards and refuses any others.
shard_ids:
shard_count:

# How many days a server's data is kept once the bot has been removed from it. Adding the bot
# back within that time keeps everything.
purge_after_days: 30
