# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: Drones and muses
topics:
- name: Drones
  book: EP2
  aliases: [drone, bots, robots, vehicles, autonomous mode, remote operations, remote control]
  rules:
  - A bot or a vehicle has an ALI that follows your orders. It rolls its own initiative and skills,
    and spends the shell's pools.
  - A short order is a quick action, however many drones hear it.
  commands: [/drone deploy, /drone recall]
  readings:
  - Remote control has the book's two modes and no third. You give orders, or you jam.
  - The ALI of a bot with a built-in melee weapon has Melee 30.
  - Your drones' pools refill when yours do after a long rest. A drone can also take its own rests.
  - A drone that is past its Death Rating is scrap, and leaves your gear when it is recalled.
  gm:
  - Signal range, what an ALI makes of an order, and how much a drone can carry or mount.
  - Passengers, chases, collisions and space combat.

- name: Jamming a drone
  book: EP2
  aliases: [jamming, jam, teleoperation, dumpshock]
  rules:
  - You act as if sleeved in the drone, with your own skills and initiative. Its pools replace your
    morph's.
  - Going in takes an Integration Test, unless you have Drone Affinity. All your actions are −10,
    unless you have a Drone Rig.
  - Perceive and physical actions with your own morph are −30.
  commands: [/drone deploy mode:jammed, /test extras:own body]
  readings:
  - The Integration Test is made each time that you go in, before the −10. Its penalty ends when you
    come out.
  - The Drone Rig must be in your own morph. The −30 comes on top of the −10.
  - You defend for the drone, and it has no turn of its own. The shell makes its own wound checks.
  - Jamming ends if you or the drone go down. The book has no dumpshock, so that costs no stress.

- name: Muses and ALIs
  book: EP2
  aliases: [muse, muses, AI, ALI]
  rules:
  - Everyone has a muse, with Interface 60, Know in Accounting and Psychology at 60, and 30 in
    Infosec, Perceive, Program, Research, Electronics and Psychosurgery.
  - An ALI can't default, earns no Rez, and has only the pools of what it runs.
  commands: [/test character:muse, /sheet character:muse, /character set character:muse]
  readings:
  - A muse's one further Know skill, at 40, is yours to add.
  - A fork has a muse of its own, with the same name and the book's numbers.
  - An Exceptional Muse has Insight, unless the trait's detail is Flex.
  gm:
  - An ALI's personality, and its Obedient and Real-World Naiveté traits.
