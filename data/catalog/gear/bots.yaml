# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Guardian Angel
  book: EP2
  category: bot
  summary: A hovering bodyguard.
  complexity: moderate
  gp: 2

- name: Parisphere
  book: EP2
  category: bot
  summary: An uncrewed space fighter.
  complexity: rare

- name: Sentry
  aliases: [Sentry Bot]
  book: EP2
  category: bot
  summary: An armed and armored guard on treads.
  complexity: rare

- name: Shield Drone
  book: EP2
  category: bot
  summary: Rolling cover, worth +6/+12 armor.
  complexity: minor
  gp: 1

- name: Explorenaut
  book: EP2
  category: bot
  summary: A small rover full of sensors, which takes samples.
  complexity: major
  gp: 3

- name: Squishbot
  book: EP2
  category: bot
  summary: A soft scout that squeezes through gaps.
  complexity: minor
  gp: 1

- name: Docbot
  book: EP2
  category: bot
  summary: A surgeon, pharmacy and stretcher on wheels.
  complexity: major
  gp: 3

- name: Retriever
  book: EP2
  category: bot
  summary: Finds one casualty and flies them out.
  complexity: major
  gp: 3

- name: Creepy
  aliases: [Creepy Bot]
  book: EP2
  category: bot
  summary: A pet that runs errands.
  complexity: minor
  gp: 1

- name: Manipulator
  book: EP2
  category: bot
  summary: A spare arm that you wear, or send off alone.
  complexity: major
  gp: 3

- name: Servitor
  aliases: [Servitor Bot]
  book: EP2
  category: bot
  summary: The household help.
  complexity: minor
  gp: 1

- name: Spider Hand
  book: EP2
  category: bot
  summary: A hand that walks.
  complexity: minor
  gp: 1

- name: Aerostat
  book: EP2
  category: bot
  summary: A balloon that watches from high up for a long time.
  complexity: moderate
  gp: 2

- name: Gnat
  aliases: [Gnat Bot]
  book: EP2
  category: bot
  summary: A small flying camera.
  complexity: minor
  gp: 1

- name: Saucer
  book: EP2
  category: bot
  summary: A silent flying scout that you launch with a throw.
  complexity: minor
  gp: 1

- name: Speck
  book: EP2
  category: bot
  summary: A spy the size of a fly, noticed at −30.
  complexity: minor
  gp: 1

- name: Zephyr
  book: EP2
  category: bot
  summary: A stealthy plane for scouting or striking far off.
  complexity: moderate
  gp: 2

- name: Automech
  book: EP2
  category: bot
  summary: A mechanic for one kind of machine.
  complexity: moderate
  gp: 2

- name: Barracuda
  book: EP2
  category: bot
  summary: An underwater mechanic and scout.
  complexity: moderate
  gp: 2

- name: Dwarf
  aliases: [Dwarf Bot]
  book: EP2
  category: bot
  summary: A big walker that digs and builds.
  complexity: major
  gp: 3

- name: Robomule
  book: EP2
  category: bot
  summary: Carries the heavy gear, on six legs.
  complexity: moderate
  gp: 2
