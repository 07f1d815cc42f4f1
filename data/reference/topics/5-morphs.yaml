# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: Morphs
topics:
- name: Resleeving
  book: EP2
  aliases: [resleeve, sleeving, Integration Test, resleeving stress, continuity, lack]
  rules:
  - It takes a turn with a cyberbrain or an infomorph, and an hour with a biological brain.
  - Two tests follow, on which only ego Flex can be spent.
  - Integration is a SOM Check. A failure is −10 to everything for a day, and a day more for each
    superior failure.
  - Then comes a WIL Check against SV 1d6, or 1d10/1 if you remember dying or lack 3 months or more.
  - Points that were spent in the old morph are missing from the new one until a recharge.
  commands: [/morph resleeve, /morph acquire, /morph store]
  readings: ['The two tests are made together, so a failed Integration does not lower the second.']
  see: [Death and backups, Exotic Morphology, Adaptability, Morphing Disorder, Morph Familiarity]

- name: Death and backups
  book: EP2
  aliases: [backup, die, dead, stack, popping a stack, uploading, restore from backup]
  rules:
  - A cortical stack holds everything up to the death, and the death too. An older backup takes the
    ego back to its date.
  - Popping a stack under pressure is a Paramedic or Robotics test of 4 turns. It does 3d10+10 to the
    living, and calls for a test against SV 1d6.
  - A biomorph's corpse with no stack can be uploaded within 2 hours, for −5 to a skill every
    15 minutes.
  commands: [/morph pop, /morph upload, /morph resleeve, /morph kill, /fork store]
  readings: ['Waking from a backup leaves rep, gear and the name as they are.']
  see: [Resleeving, Cortical Stack]

- name: Morph Points
  book: EP2
  aliases: [MP, acquiring morphs, buying a morph, body bank]
  rules:
  - The GM hands out MP for each mission, 6 as a rule. They buy morphs, positive morph traits and
    ware, and what is left buys Flex at 2 MP a point, up to 3.
  - Resources adds its level, and negative morph traits add up to 6. With 40 rep in a fitting
    network, a favor adds more with no test.
  - With several morphs, none has negative traits, and each costs 1 MP at least.
  tables: [Favors for Morph Points]
  commands: [/morph acquire, /bank open, /bank change, /bank points, /bank show]
  readings:
  - Each resleeving after a death has 1 MP less before boosts, down to 0. One of several morphs is
    replaced for its cost less 1.
  - A favor that is spent here is one of that week's.
  - The limit of 3 is on bought Flex alone, which is not ego Flex. An odd MP is lost.
  gm: ['The points, and whether Resources and each network count here.']
  see: [Availability, Resleeving, Resources]
  explains: [morph]

- name: Availability
  book: EP2
  aliases: [Availability Test, morph availability, in stock]
  rules:
  - A morph is in stock on a d100 at or under its Availability, with up to ±30 for the place.
  - A favor raises the target, if its Rep Test succeeds.
  tables: [Favors for Availability]
  commands: [/morph acquire, /bank change, /morph grant]
  readings:
  - The roll is the bank's, so no wound, trait or pool point bears on it.
  - Each model gets one Rep Test, and a failed one gives nothing. A favor that is spent here is one of that week's.
  - A morph that was out of stock stays so until the next acquisition.
  gm: [What is always or never in stock., Any morph that has no Availability.]
  explains: [morph]

- name: Modifying a morph
  book: EP2
  aliases: [installing ware, modding, implant surgery]
  rules:
  - Ware that is bought with a morph comes installed. Later it takes a skill test and a shop, or a
    service hired with rep or Resources.
  tables: [Who can modify a morph, Ware by complexity]
  commands: [/morph modify, /morph finish, /morph abandon]
  readings:
  - An infomorph is modified with Program.
  - A service needs no test. It costs a favor of the ware's complexity, or Resources 1, 2 or 3.
  gm: ['Getting the ware itself, and finding a shop for what is restricted.']
  explains: [ware]

- name: Making a morph
  book: EP2
  aliases: [growing a morph, building a morph, blueprints, exowomb]
  rules:
  - Each test is a long task, which needs your attention for 25% of its time. Accelerated VR saves
    none of it.
  tables: [Making a morph]
  commands: [/morph make, /morph finish, /morph abandon]
  readings:
  - With no blueprints it takes 5 to 10 times as long, at 50% attention.
  - Two tests can run side by side, each by a different character.
  gm: [How much longer it takes with no blueprints., Whether the gear is at hand.]
