# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: Running the table
topics:
- name: NPCs
  book: EP2
  aliases: [Threat, Threat pool, enemies, mooks, boss, encounter balance]
  rules:
  - An NPC can have one Threat pool in place of all four, which its group shares.
  - Some have no Lucidity, and take no stress.
  tables: [Guides to an opponent]
  commands: [/npc create, /npc sample, /npc import, /npc encounter, /npc threat, /npc hide]
  readings:
  - An NPC made from a guide has numbers within its ranges, and aptitudes of our choosing.
  - A stat block's DV counts its size and ware. Its skills and aptitude checks don't, so ware adds to them.
  - Minimum damage from kinetic weapons and blades holds for whatever meets kinetic armor.
  - Meeting a threat is stress from the unknown.

- name: Game time
  aliases: [clock, time, durations, timed effects]
  rules:
  - Only a GM, or the end of a round, moves the clock. Effects end and checks fall due as it moves.
  - A turn is 3 seconds, and a month 30 days.
  - A limit that depends on time is flagged and never refused, so a group can leave the clock alone.
  commands: [/clock advance by:3 days, /clock show, /gm effect, /gm end-effect]

- name: Secret rolls
  aliases: [private roll, blind roll, hidden roll, visibility, whisper, GM roll]
  rules:
  - A private roll is for its player and the GMs, and a blind one for the GMs alone.
  - The channel gets the same note whatever the dice, and none for a GM's own roll.
  - A GM's private roll for your character reaches you only once it waits on you or changes your sheet.
  - What a blind test does reaches the sheet only when a GM accepts it.
  commands: [/test visibility:private, /gm request, /pending, /history]
  gm: [Whether to reveal a roll.]

- name: Undo
  aliases: [take back, mistake, history]
  rules:
  - A GM can undo any action. A player can undo their own last one, if it rolled no dice, spent no
    point on a roll and needed nobody's consent.
  - An action that a later one relied on stays until that one is undone.
  commands: [/undo, /history]

- name: What the bot does not run
  aliases: [chases, movement, movement rate, running, encumbrance, radiation, microgravity, zero g,
    collisions, structures, social attacks, turrets, nanoswarms]
  rules:
  - The book's rules for these are played by hand, with plain tests, damage, and timed effects for
    any modifier.
  - Of a rule that the bot does run, what is still the GM's is listed with that rule. A trait, ware or
    sleight that the bot only names says that it is run by the GM.
  commands: [/test, /damage take, /gm effect, /character set field:Gear]
  gm:
  - Movement, rushing and jumping, in any gravity.
  - Chases, space combat, and turrets and other weapon systems.
  - Keeping a vehicle under control, collisions, attacks on its passengers, and what an exoskeleton
    gives besides armor.
  - Damage to objects and structures, shooting through them, and building or altering them by hand.
  - An NPC's attitude and the other social modifiers, canvassing, and Provoke as an attack.
  - Radiation, pressure, decompression, weather, microgravity, extremes of heat and cold, and being
    underwater, apart from the lack of air.
  - Demolitions, traps, security systems, and finding or slipping past surveillance.
  - Concealing gear, and what each sense or sensor can pick up.
  - What a nanoswarm or a microswarm does as gear, apart from fixers.
  - Simulspaces, and hacking a ship or a habitat.
  - Stealthed signals, laser links, forged authentication and quantum codebreaking.
  - The device that an infomorph runs on, and moving to another.
  - Psychosurgery other than pruning, merging, therapy and removing an infection.
  - Space travel, getting into a habitat, and the Pandora gates.
  - Backup insurance, and what becomes of the uninsured.
  - Joining flexbot modules, identifying or designing a morph, knock-offs, morph variety, limited
    editions, and the ware packages of enhanced and elite morphs.
  - Downtime spent on responsibilities or on changing a motivation.
