# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: Combat
topics:
- name: Initiative
  book: EP2
  aliases: [INIT, turn order, action turn, actions, round, delaying, act first, extra action]
  rules:
  - Roll 1d6 + Initiative once for the fight, −1 for each wound and trauma. The highest acts first.
  - A turn is 3 seconds, for a complex or task action and a quick one, or for three quick ones.
  - Whoever delays keeps the count at which they act.
  - A point of Vigor, or Insight for mental and mesh actions, buys going first or an extra action,
    up to two a turn.
  commands: [/initiative start, /initiative join, /initiative next, /pool spend]
  readings:
  - A tie goes to the higher REF, and then to whoever joined first.
  - A wound changes the order at once, but nobody acts twice for it.
  - Everyone's first extra action comes before anyone's second.
  see: [Ambush]

- name: Ambush
  book: EP2
  aliases: [surprise]
  rules:
  - Infiltrate is opposed by Perceive. Those who notice are at −3 Initiative.
  - Against those who don't, each attacker gets a free action with no defense.
  commands: [/initiative start]
  readings:
  - The least stealthy attacker rolls, with no pool points, and a deadlock goes to the ambush.
  gm: ['Who notices, whatever the dice say.']
  see: [Initiative]
